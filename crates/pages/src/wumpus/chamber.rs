//! One cave on the map, drawn about the origin.

use maud::{Markup, html};
use oddsroom_wumpus::{Danger, Hazard, Rules, Words};

use super::art;
use super::point::Point;

pub(super) const RADIUS: f64 = 26.0;
/// The characters in a line of a cave's name.
const LINE: usize = 14;

/// What may be shown of a cave.
#[derive(Default)]
pub(super) struct Chamber {
    /// Its number, if the player may know which cave it is.
    pub number: Option<usize>,
    pub visited: bool,
    /// Whether the player is in it.
    pub here: bool,
    /// Whether the last grenade or arrow was aimed at it.
    pub aimed: bool,
    /// What is seen in it.
    pub figures: Vec<Markup>,
    /// The warnings that were noticed in it.
    pub signs: Vec<Hazard>,
    /// The coach's chances.
    pub danger: Option<Danger>,
    /// The tunnel that leads to it from the player's cave, from 1.
    pub tunnel: Option<usize>,
    /// Where it was on the last map, if it is to slide from there.
    pub was: Option<Point>,
}

impl Chamber {
    /// The rough rock round a cave that has been lit.
    pub fn wall(&self) -> Markup {
        html! { path.wall d=(art::chamber(self.number.unwrap_or(0) + 1, RADIUS + 11.0)) {} }
    }

    pub fn floor(&self, words: Words, rules: Rules) -> Markup {
        let radius = if self.visited { RADIUS } else { RADIUS - 2.0 };
        let shade = self.danger.map(|Danger { wumpus, pit, bats, .. }| {
            let strength = |chance: f64| (chance.min(1.0).sqrt() * 100.0).round();
            format!("--deadly:{}%;--bats:{}%", strength(wumpus + pit), strength(bats))
        });
        let press = self.tunnel.map(|tunnel| format!("walk-{tunnel}"));
        let name = self.number.map_or("unknown".into(), |cave| words.cave(cave));
        html! {
            g.chamber.visited[self.visited].here[self.here].open[press.is_some()]
                .shaded[shade.is_some()].clear[self.danger.is_some_and(|danger| danger.is_clear())]
                .occupied[!self.figures.is_empty()] style=[shade] data-press=[press] {
                title { (name) @if let Some(danger) = self.danger { ": " (words.danger(danger)) } }
                path.floor d=(art::chamber(self.number.unwrap_or(0), radius)) {}
                @if self.aimed { circle.aimed r=(RADIUS + 9.0) { title { "Your last shot went here" } } }
                @for (index, figure) in self.figures.iter().enumerate() {
                    @let aside = 22 * index as i32 - 11 * (self.figures.len() as i32 - 1);
                    g transform={ "translate(" (aside) ")" } { (figure) }
                }
                @if self.is_vacant() { text.numeral { (self.numeral(rules)) } }
            }
        }
    }

    /// Its warnings and the words under it. On a crowded phone only near caves are named.
    ///
    /// The words go `above` if a tunnel's button is in the way below.
    pub fn labels(&self, words: Words, rules: Rules, crowded: bool, above: bool) -> Markup {
        let is_minor = crowded && self.tunnel.is_none() && self.figures.is_empty();
        let lines = match (self.danger, self.number) {
            (Some(danger), _) if !self.visited => worst(words, danger),
            (_, Some(cave)) if !self.here && (rules == Rules::Classic || !self.is_vacant()) => {
                wrapped(&words.cave(cave))
            }
            _ => Vec::new(),
        };
        let (edge, first) = match above {
            true => (-RADIUS - 8.0, 0.7 - 1.1 * lines.len() as f64),
            false => (RADIUS + 5.0, 1.0),
        };
        html! {
            @for (index, &sign) in self.signs.iter().enumerate() {
                @let place = Point::heading(-0.11 - 0.125 * index as f64) * (RADIUS + 6.0);
                g.omen transform={ "translate(" (place) ")" } {
                    circle r="12.5" {}
                    g transform="scale(.48)" { (art::sign(sign)) }
                }
            }
            @for (index, line) in lines.iter().enumerate() {
                text.caption.minor[is_minor] y=(edge) dy=(format!("{:.1}em", first + 1.1 * index as f64)) { (line) }
            }
        }
    }

    fn is_vacant(&self) -> bool {
        self.figures.is_empty() && !self.here
    }

    /// What a move calls it: the room's number, or else the tunnel's.
    fn numeral(&self, rules: Rules) -> String {
        let shown = if rules == Rules::Yob { self.number } else { self.tunnel };
        let blank = if self.number.is_some() { "" } else { "?" };
        shown.map_or(blank.to_owned(), |shown| shown.to_string())
    }
}

/// The two likeliest hazards.
fn worst(words: Words, danger: Danger) -> Vec<String> {
    words.danger(danger).split(", ").take(2).map(str::to_owned).collect()
}

/// A name in one or two short lines, cut if it needs more.
fn wrapped(name: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in name.split_whitespace() {
        let is_last = lines.len() == 2;
        match lines.last_mut() {
            Some(line) if is_last || line.chars().count() + word.chars().count() < LINE => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    let cut = |line: String| match line.chars().nth(LINE + 1) {
        Some(_) => line.chars().take(LINE).chain(['…']).collect(),
        None => line,
    };
    lines.into_iter().map(cut).collect()
}
