use maud::{Markup, html};
use oddsroom_core::{Game, Step};
use oddsroom_input::InputError;
use oddsroom_wumpus::{Event, Explored, Hunt, Reviewer, Setup};

use super::state::{HuntScene, Turn};
use super::{art, counsel, new_game};
use crate::draw::dialog;
use crate::form::Form;
use crate::scene::{Scene, Tool, Work};
use crate::visit::Visit;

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
        let played = step.played.as_ref().map(|(_, chosen)| chosen.clone());
        self.turns.push(Turn { cave, senses, played, events: step.events.clone(), gamble });
        // A finished game shows the whole map instead.
        for coached in [false, true].into_iter().filter(|_| step.view.revealed.is_none()) {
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

    fn is_helping(&self, visit: &Visit) -> bool {
        visit.is_on("coach", false)
    }

    fn label(&self, game: &Hunt) -> String {
        let (view, words) = (game.view(), self.words());
        let map = self.setup.maze().built_in_name().unwrap_or("your own map");
        let (wumpi, shots) = (words.wumpi(view.wumpi), words.shots(view.ammunition.left()));
        format!("{} rules, {map}: {wumpi}, {shots}", self.setup.rules())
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
                #hunt-side.stack.over[view.revealed.is_some()] data-region { (side) (self.log()) }
            }
            div #new-game-region data-region { (new_game) }
        }
    }

    fn panel(&self, name: &str, game: &Hunt, visit: &Visit) -> Option<Work> {
        let (view, visit) = (game.view(), visit.clone());
        let (setup, coach) = (self.setup.clone(), self.reviewer.coach().clone());
        match name {
            "hint" => Some(Box::new(move |_| Ok(counsel::hint(&setup, &coach, &visit)))),
            "odds" => Some(Box::new(move |_| Ok(counsel::odds(&setup, &coach, &view)))),
            _ => None,
        }
    }
}
