//! What the page remembers of a hunt.

use maud::{Markup, html};
use oddsroom_wumpus::{Event, Explored, Gamble, Hazard, Move, Reviewer, Rules, Setup, Words};

use super::layout::Layout;
use super::sketch::{Knowledge, Survey};

/// The most turns that the log shows.
const LOG: usize = 60;

pub(crate) struct HuntScene {
    pub(super) setup: Setup,
    pub(super) explored: Explored,
    pub(super) reviewer: Reviewer,
    /// The opening, then each move.
    pub(super) turns: Vec<Turn>,
    pub(super) flights: Vec<(usize, usize)>,
    /// The map without the coach, and with it.
    pub(super) maps: [Growing; 2],
    /// Whether the last turn has yet to be shown.
    pub(super) fresh: bool,
}

pub(super) struct Turn {
    /// Where the player was afterwards.
    pub(super) cave: usize,
    pub(super) senses: Vec<Hazard>,
    pub(super) played: Option<Move>,
    pub(super) events: Vec<Event>,
    pub(super) gamble: Option<Gamble>,
}

impl Turn {
    /// The caves that its attack was aimed at, in order.
    pub(super) fn targets(&self) -> &[usize] {
        let targets = self.events.iter().find_map(|event| match event {
            Event::Tossed { cave, .. } => Some(std::slice::from_ref(cave)),
            Event::Shot { rooms, .. } => Some(&rooms[..]),
            _ => None,
        });
        targets.unwrap_or_default()
    }
}

/// A map as it is, and as it was a move ago.
#[derive(Default)]
pub(super) struct Growing {
    pub(super) now: Layout,
    pub(super) before: Layout,
}

impl HuntScene {
    pub(super) fn words(&self) -> Words<'_> {
        Words::new(&self.setup)
    }

    /// Yob's tunnels show the numbers of their rooms, so anyone can tell where they meet.
    pub(super) fn knowledge(&self, coached: bool) -> Knowledge {
        if self.setup.has_open_map() {
            Knowledge::Whole
        } else if coached || self.setup.rules() == Rules::Yob {
            Knowledge::Mapped
        } else {
            Knowledge::Seen
        }
    }

    pub(super) fn survey(&self, knowledge: Knowledge) -> Survey<'_> {
        Survey {
            maze: self.setup.maze(),
            explored: &self.explored,
            flights: &self.flights,
            knowledge,
        }
    }

    /// All that happened in a turn.
    pub(super) fn story(&self, turn: &Turn) -> String {
        let words = self.words();
        let sentences = |event: &Event| match event {
            Event::Sensed { cave, senses } => words.surroundings(*cave, senses),
            _ => Vec::from_iter(words.event(event)),
        };
        let aim = turn.played.as_ref().and_then(|chosen| words.aim(chosen));
        aim.into_iter().chain(turn.events.iter().flat_map(sentences)).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn log(&self) -> Markup {
        html! {
            section.panel {
                h2 { "Log" }
                ol.log tabindex="0" aria-label="The log, latest first" {
                    @for turn in self.turns.iter().rev().take(LOG) { li { (self.story(turn)) } }
                }
            }
        }
    }
}

/// A cave's name at the start of a line, where `room 7` needs its capital.
pub(super) fn heading(words: Words, rules: Rules, cave: usize) -> String {
    if rules == Rules::Yob { format!("Room {cave}") } else { words.cave(cave) }
}
