//! A round as a series of pictures.
//!
//! The game plays cascades, respins and free spins within the move. The page then steps through
//! them by an option in its address, so showing them is no move, and a reload keeps its place.

use oddsroom_core::figures::counted;
use oddsroom_core::{Credits, Game, Step};
use oddsroom_slots::{Event, Picture, RoundResult, Slot, Spin, in_credits};

use crate::visit::Visit;

/// The option that holds a round's number and how many of its pictures were shown.
const SHOWN: &str = "shown";

pub(super) struct Round {
    number: u64,
    /// The paid spin, then each free one.
    spins: Vec<Spin>,
    /// For each picture, its spin and its place in that.
    pictures: Vec<(usize, usize)>,
    pub lowering: Option<String>,
    settlement: String,
    pub result: RoundResult,
    /// The credits once the stake was taken.
    pub staked_credits: Credits,
}

/// One picture of a round.
pub(super) struct Frame<'a> {
    pub round: &'a Round,
    index: usize,
    /// 0 for the paid spin, and then the free spin's number.
    pub number: usize,
    pub picture: Picture<'a>,
    /// The spin's pictures before it.
    pub earlier: Vec<Picture<'a>>,
    /// Whether it should be seen to happen.
    pub moves: bool,
}

impl Round {
    pub fn of(step: &Step<Slot>) -> Option<Self> {
        let (mut spins, mut lowering) = (Vec::new(), None);
        for event in &step.events {
            match *event {
                Event::BetLowered { .. } => lowering = event.words(),
                Event::Spun(ref spin) | Event::FreeSpin { ref spin, .. } => {
                    spins.push(spin.clone())
                }
                Event::Settled { paid, verdict: result, credits, .. } => {
                    let each = |(number, spin): (usize, &Spin)| {
                        (0..spin.pictures().len()).map(move |it| (number, it))
                    };
                    let (pictures, settlement) =
                        (spins.iter().enumerate().flat_map(each).collect(), event.words()?);
                    let (number, staked_credits) = (step.view.spins, credits - paid);
                    return Some(Self {
                        number,
                        spins,
                        pictures,
                        lowering,
                        settlement,
                        result,
                        staked_credits,
                    });
                }
                _ => {}
            }
        }
        None
    }

    /// The picture that the address names; else the first of a new round, or the last of an old one.
    pub fn frame(&self, visit: &Visit, fresh: bool) -> Frame<'_> {
        let shown = visit
            .option(SHOWN)
            .and_then(|it| it.strip_prefix(&format!("{}-", self.number))?.parse().ok());
        let index =
            shown.unwrap_or(if fresh { 0 } else { usize::MAX }).min(self.pictures.len() - 1);
        let (number, place) = self.pictures[index];
        let mut earlier = self.spins[number].pictures();
        let picture = earlier.split_off(place).swap_remove(0);
        Frame {
            round: self,
            index,
            number,
            picture,
            earlier,
            moves: fresh || shown.is_some_and(|it| it > 0),
        }
    }

    /// The whole round in words, for a screen reader.
    pub fn news(&self, game: &Slot) -> String {
        let (spin, mut news) = (&self.spins[0], Vec::from_iter(self.lowering.clone()));
        match game.machine().rows() {
            1 => news.push(spin.window.concat().join(", ") + "."),
            _ => news.extend(spin.wins.iter().map(|win| format!("{win}."))),
        }
        news.extend((spin.awarded > 0).then(|| counted(self.spins.len() - 1, "free spin") + "."));
        news.extend([self.settlement.clone(), in_credits(game.credits()) + "."]);
        news.extend(game.to_move().is_none().then(|| "The game is over.".to_owned()));
        news.join(" ")
    }
}

impl Frame<'_> {
    pub fn spin(&self) -> &Spin {
        &self.round.spins[self.number]
    }

    /// The wilds that earlier spins left.
    pub fn stuck(&self) -> &[(usize, usize)] {
        self.before().last().map_or(&[], |spin| &spin.sticky)
    }

    pub fn is_first(&self) -> bool {
        self.index == 0
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.round.pictures.len()
    }

    fn ends_spin(&self) -> bool {
        self.round.pictures.get(self.index + 1).is_none_or(|&(number, _)| number != self.number)
    }

    /// Whether free spins are waiting for the player to start them.
    pub fn waits(&self) -> bool {
        self.number == 0 && self.ends_spin() && !self.is_last()
    }

    /// What the round had paid before this picture, and with it.
    pub fn paid(&self) -> [Credits; 2] {
        let spins: Credits = self.before().iter().map(|spin| spin.pay).sum();
        let earlier: Credits = self.earlier.iter().map(Picture::pay).sum();
        [earlier, earlier + self.picture.pay()].map(|it| spins + it.min(self.spin().pay))
    }

    /// Which free spin this is, of those awarded before it.
    pub fn title(&self) -> Option<String> {
        let awarded: u64 = self.before().iter().map(|spin| spin.awarded).sum();
        (self.number > 0).then(|| format!("Free spin {} of {awarded}", self.number))
    }

    pub fn words(&self) -> String {
        let (Spin { awarded, capped, .. }, pay) = (self.spin(), self.picture.pay());
        match if self.ends_spin() { *awarded } else { 0 } {
            _ if self.is_last() && *capped => format!("{} That is the cap.", self.round.settlement),
            _ if self.is_last() => self.round.settlement.clone(),
            0 if pay > Credits::ZERO => format!("That pays {pay}."),
            0 if self.earlier.is_empty() && self.ends_spin() => "No pay.".to_owned(),
            0 => "…".to_owned(),
            spins if self.number == 0 => counted(spins, "free spin") + "!",
            spins => counted(spins, "more free spin") + "!",
        }
    }

    /// The addresses of the next picture and of the last.
    pub fn onward(&self, visit: &Visit) -> [String; 2] {
        let url = |index| visit.url_with(SHOWN, format!("{}-{index}", self.round.number));
        [url(self.index + 1), url(self.round.pictures.len() - 1)]
    }

    fn before(&self) -> &[Spin] {
        &self.round.spins[..self.number]
    }
}
