//! Hunt the Wumpus: a map that grows, and at the end a walk back through the game.

mod art;
mod chamber;
mod debrief;
mod hunting;
mod layout;
mod map;
mod new_game;
mod point;
mod sketch;

use maud::{Markup, html};
use oddsroom_core::{Game, Step};
use oddsroom_input::InputError;
use oddsroom_wumpus::{Event, Explored, Gamble, Hazard, Hunt, Reviewer, Rules, Setup, Words};

use crate::draw::dialog;
use crate::form::Form;
use crate::scene::{Scene, Tool, Work};
use crate::visit::Visit;
use layout::Layout;
use sketch::{Knowledge, Survey};

/// The most turns that the log shows.
const LOG: usize = 60;

pub(crate) struct HuntScene {
    setup: Setup,
    explored: Explored,
    reviewer: Reviewer,
    /// The opening, then each move.
    turns: Vec<Turn>,
    flights: Vec<(usize, usize)>,
    /// The map without the coach, and with it.
    maps: [Growing; 2],
    /// Whether the last turn has yet to be shown.
    fresh: bool,
}

struct Turn {
    /// Where the player was afterwards.
    cave: usize,
    senses: Vec<Hazard>,
    events: Vec<Event>,
    gamble: Option<Gamble>,
}

/// A map as it is, and as it was a move ago.
#[derive(Default)]
struct Growing {
    now: Layout,
    before: Layout,
}

impl Scene for HuntScene {
    type Game = Hunt;

    const TITLE: &'static str = "Hunt the Wumpus";
    const ABOUT: &'static str = "Reason from clues in the dark, and tell bad luck from bad play.";
    const STYLE: &'static str = include_str!("wumpus.css");
    const TOOLS: &'static [Tool] = &[];

    fn art() -> Markup {
        art::lobby()
    }

    fn setup(form: &Form, before: Option<(&Self, &Hunt)>) -> Result<Setup, InputError> {
        new_game::setup(form, before.map(|(scene, _)| &scene.setup))
    }

    fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            explored: Explored::default(),
            reviewer: Reviewer::new(setup),
            turns: Vec::new(),
            flights: Vec::new(),
            maps: Default::default(),
            fresh: false,
        }
    }

    fn hear(&mut self, step: &Step<Hunt>, _: &Hunt) {
        for event in &step.events {
            if let Event::Carried { from, to } = *event {
                self.flights.extend((!self.explored.is_visited(to)).then_some((from, to)));
            }
            self.explored.hear(event);
        }
        let (cave, senses) = (step.view.cave, step.view.senses.clone());
        let gamble = self.reviewer.hear(step);
        self.turns.push(Turn { cave, senses, events: step.events.clone(), gamble });
        // A finished game shows the whole map instead.
        for coached in [false, true].into_iter().filter(|_| step.view.outcome.is_none()) {
            let sketch = self.survey(self.knowledge(coached)).sketch(cave);
            let map = &mut self.maps[usize::from(coached)];
            let grown = map.now.grown(sketch, 4);
            map.before = std::mem::replace(&mut map.now, grown);
        }
        self.fresh = true;
    }

    fn settle(&mut self) {
        self.fresh = false;
    }

    fn announce(&self, _: &Hunt) -> String {
        self.turns.last().filter(|_| self.fresh).map(|turn| self.story(turn)).unwrap_or_default()
    }

    fn draw(&self, game: &Hunt, visit: &Visit) -> Markup {
        let view = game.view();
        let (stage, side) = match &view.revealed {
            None => (self.hunt(&view, visit), self.choices(&view, visit)),
            Some(reveal) => (self.look_back(reveal, visit), self.result(&view, reveal, visit)),
        };
        let new_game = dialog("new-game", "New game", new_game::form(&self.setup, visit));
        html! {
            .titlebar {
                h1 { (Self::TITLE) }
                (visit.switch("coach", "Coach", false))
                button.quiet data-open="new-game" { "New game" }
            }
            .play {
                section #caves.stage.caves.fresh[self.fresh] data-region aria-label="The caves" {
                    (art::cavern())
                    (stage)
                }
                #hunt-side.stack data-region { (side) (self.log()) }
            }
            div #new-game-region data-region { (new_game) }
        }
    }

    fn panel(&self, name: &str, _: &Hunt, visit: &Visit) -> Option<Work> {
        let visit = visit.clone();
        let (setup, coach) = (self.setup.clone(), self.reviewer.coach().clone());
        (name == "hint").then(|| {
            Box::new(move |_: oddsroom_core::Watch| Ok(hunting::hint(&setup, &coach, &visit)))
                as Work
        })
    }
}

impl HuntScene {
    fn words(&self) -> Words<'_> {
        Words::new(&self.setup)
    }

    /// Yob's tunnels show the numbers of their rooms, so anyone can tell where they meet.
    fn knowledge(&self, coached: bool) -> Knowledge {
        if coached || self.setup.rules() == Rules::Yob {
            Knowledge::Mapped
        } else {
            Knowledge::Seen
        }
    }

    fn survey(&self, knowledge: Knowledge) -> Survey<'_> {
        Survey {
            maze: self.setup.maze(),
            explored: &self.explored,
            flights: &self.flights,
            knowledge,
        }
    }

    /// All that happened in a turn.
    fn story(&self, turn: &Turn) -> String {
        let words = self.words();
        let sentences = |event: &Event| match event {
            Event::Sensed { cave, senses } => {
                let warnings = senses.iter().map(|&hazard| words.warning(hazard).to_owned());
                [format!("You are in {}.", words.cave(*cave))].into_iter().chain(warnings).collect()
            }
            _ => Vec::from_iter(words.event(event)),
        };
        turn.events.iter().flat_map(sentences).collect::<Vec<_>>().join(" ")
    }

    fn log(&self) -> Markup {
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
fn heading(words: Words, rules: Rules, cave: usize) -> String {
    if rules == Rules::Yob { format!("Room {cave}") } else { words.cave(cave) }
}
