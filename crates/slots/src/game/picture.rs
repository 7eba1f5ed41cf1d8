//! A spin as the pictures that a player sees, one after another.

use std::fmt;

use oddsroom_core::Credits;
use oddsroom_core::figures::counted;

use super::spin::{Held, Spin, Win};
use crate::words::joined;

/// One moment of a spin.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture<'a> {
    /// How it follows from the one before.
    pub motion: Motion<'a>,
    /// What is happening, in a few words; may be empty.
    pub caption: String,
    /// What each reel shows, from the top. An empty cell of hold and win has no name.
    pub window: Vec<Vec<&'a str>>,
    /// What is written on some cells, by reel and row: a wild's multiplier, or a coin's pay.
    pub labels: Vec<((usize, usize), String)>,
    /// What is won now.
    pub wins: Vec<&'a Win>,
    /// The cells that win, award, or have just locked.
    pub marked: Vec<(usize, usize)>,
}

/// How a picture follows from the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motion<'a> {
    /// The reels turn and stop.
    Spin,
    /// Wilds spread over their reels.
    Expand,
    /// These cells burst, and the rest fall.
    Fall(&'a [(usize, usize)]),
    /// The cells that are not locked turn, and the marked ones lock.
    Lock,
}

impl Spin {
    /// The spin in pictures. There is one unless wilds expand, wins cascade or coins lock.
    pub fn pictures(&self) -> Vec<Picture<'_>> {
        let runs = &self.wins[..self.wins.len() - usize::from(self.held.is_some())];
        let captions = [
            self.book.as_ref().map(|book| format!("The book symbol is {book}.")),
            self.multiplier.map(|times| format!("Everything pays ×{times}.")),
            (!self.sticky.is_empty())
                .then(|| format!("{} stuck.", counted(self.sticky.len(), "wild"))),
        ];
        let caption = captions.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let mut pictures = match &self.landed {
            Some(landed) => vec![
                Picture::new(Motion::Spin, caption, landed, &[]),
                Picture::new(Motion::Expand, "The wilds spread.".into(), &self.window, &self.wilds),
            ],
            None => vec![Picture::new(Motion::Spin, caption, &self.window, &self.wilds)],
        };
        let first = pictures.len() - 1;
        pictures.extend(self.falls.iter().zip(1..).map(|(fall, number)| {
            let times = if fall.multiplier > 1 {
                format!(", at ×{}", fall.multiplier)
            } else {
                String::new()
            };
            Picture::new(
                Motion::Fall(&fall.removed),
                format!("Cascade {number}{times}."),
                &fall.window,
                &fall.wilds,
            )
        }));
        for win in runs {
            pictures[first + win.fall].wins.push(win);
            pictures[first + win.fall].marked.extend(&win.cells);
        }
        let awarding = pictures.last_mut().filter(|_| self.awarded > 0);
        awarding.into_iter().for_each(|picture| picture.marked.extend(&self.scatters));
        pictures.extend(self.held.iter().flat_map(|held| self.respins(held)));
        pictures
    }

    fn respins<'a>(&'a self, held: &'a Held) -> impl Iterator<Item = Picture<'a>> {
        let is_full = held.coins.len() == self.window.iter().map(Vec::len).sum::<usize>();
        let last =
            held.coins.last().map_or(0, |it| it.respin) + if is_full { 0 } else { held.respins };
        (0..=last).map(move |respin| {
            let coins = &held.coins[..held.coins.partition_point(|coin| coin.respin <= respin)];
            let mut window: Vec<_> = self.window.iter().map(|reel| vec![""; reel.len()]).collect();
            coins.iter().for_each(|coin| window[coin.cell.0][coin.cell.1] = &held.symbol);
            let left = held.respins - (respin - coins.last().map_or(0, |coin| coin.respin));
            let caption = match respin {
                _ if respin == last && is_full => "Every cell is locked!".to_owned(),
                0 => format!("Hold and win! {} to lock more.", counted(left, "respin")),
                _ => format!("Respin {respin}: {} locked, {left} left.", coins.len()),
            };
            Picture {
                motion: Motion::Lock,
                caption,
                window,
                labels: coins.iter().map(|coin| (coin.cell, coin.pay.to_string())).collect(),
                wins: self.wins.last().filter(|_| respin == last).into_iter().collect(),
                marked: coins.iter().filter(|it| it.respin == respin).map(|it| it.cell).collect(),
            }
        })
    }
}

impl<'a> Picture<'a> {
    /// Reels that show this, with nothing happening.
    pub fn at_rest(window: &'a [Vec<String>]) -> Self {
        Self::new(Motion::Spin, String::new(), window, &[])
    }

    fn new(
        motion: Motion<'a>,
        caption: String,
        window: &'a [Vec<String>],
        wilds: &[(usize, usize, u64)],
    ) -> Self {
        let window = window.iter().map(|reel| reel.iter().map(String::as_str).collect()).collect();
        let labels = wilds.iter().map(|&(reel, row, times)| ((reel, row), format!("×{times}")));
        Self {
            motion,
            caption,
            window,
            labels: labels.collect(),
            wins: Vec::new(),
            marked: Vec::new(),
        }
    }

    /// What is written on a cell.
    pub fn label(&self, reel: usize, row: usize) -> Option<&str> {
        self.labels.iter().find(|(cell, _)| *cell == (reel, row)).map(|(_, label)| &label[..])
    }

    /// The rows of the tallest reel.
    pub fn rows(&self) -> usize {
        self.window.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The sum of its wins.
    pub fn pay(&self) -> Credits {
        self.wins.iter().map(|win| win.pay).sum()
    }
}

/// Prints the window, a row to a line.
impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            self.window.iter().flatten().map(|name| name.chars().count()).max().unwrap_or(0);
        let row = |row: usize| {
            let cells =
                self.window.iter().map(|reel| format!("{:width$}", reel.get(row).unwrap_or(&"")));
            format!("| {} |", joined(cells, " | "))
        };
        f.write_str(&joined((0..self.rows()).map(row), "\n"))
    }
}
