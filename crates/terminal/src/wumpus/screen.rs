use oddsroom_core::{Game, Step};
use oddsroom_wumpus::{
    Ending, Event, Explored, Hazard, Hunt, Move, Refusal, Reviewer, Rules, Setup, View, Words,
};
use serde_json::{Map, Value, json};

use super::{chart, coaching};
use crate::play::{Input, Look, Screen, Summary};
use crate::show::{ACCENT, BAD, BOLD, DIM, GOOD, Table, WARN, paint};

const FACE: &str = r"  (\,,,,,/)
  ( \o o/ )
 <  VvvvV  >
  (_)---(_)
";

/// The hunt in words: what happened, and then where the player stands.
pub(crate) struct HuntScreen {
    setup: Setup,
    look: Look,
    explored: Explored,
    reviewer: Reviewer,
}

impl HuntScreen {
    fn words(&self) -> Words<'_> {
        Words::new(&self.setup)
    }

    fn event(&self, event: &Event) -> Option<String> {
        let text = self.words().event(event)?;
        Some(match event {
            Event::Ended { outcome: Ending::Won, .. }
            | Event::Tossed { captured: true, .. }
            | Event::Shot { captured: true, .. } => paint(GOOD, text),
            Event::Ended { .. } => paint(BAD, text),
            Event::Carried { .. } | Event::Bumped { .. } => paint(WARN, text),
            _ => text,
        })
    }

    fn scene(&self, view: &View) -> String {
        let words = self.words();
        let mut lines = vec![format!("You are in {}.", paint(BOLD, words.cave(view.cave)))];
        lines.extend(view.senses.iter().map(|&hazard| {
            paint(if hazard == Hazard::Bats { WARN } else { BAD }, words.warning(hazard))
        }));
        lines.push(match self.setup.rules() {
            _ if view.tunnels.is_empty() => paint(WARN, "No tunnel leads out. Type q to give up."),
            _ if self.look.coach => coaching::odds(&self.setup, self.reviewer.coach(), view),
            Rules::Classic => self.tunnels(view),
            Rules::Yob => format!("Tunnels lead to rooms {}.", view.tunnels.join(", ")),
        });
        lines.join("\n")
    }

    fn tunnels(&self, view: &View) -> String {
        let line = |(index, (name, &cave))| {
            let name =
                if self.explored.is_visited(cave) { paint(BOLD, name) } else { paint(DIM, name) };
            format!("  {} {name}", paint(ACCENT, format!("({})", index + 1_usize)))
        };
        let tunnels = view.tunnels.iter().zip(&view.leads_to).enumerate();
        tunnels.map(line).collect::<Vec<_>>().join("\n")
    }

    fn basis(&self) -> String {
        paint(DIM, self.words().basis(self.reviewer.coach().belief().is_exact()))
    }

    /// What to ask if a line is a move's word without its number.
    fn question(&self, line: &str) -> Option<String> {
        let question = match (self.setup.rules(), line.chars().next()?) {
            (Rules::Classic, 'm' | 't') => "Which tunnel?",
            (Rules::Yob, 'm') => "Which room?",
            (Rules::Yob, 's') => "Through which rooms?",
            _ => return None,
        };
        (line.parse::<Move>() == Err(Refusal::NoNumber)).then(|| question.to_owned())
    }
}

impl Screen for HuntScreen {
    type Game = Hunt;

    const REMATCH: bool = true;

    fn new(setup: &Setup, look: Look) -> Self {
        let (explored, reviewer) = (Explored::default(), Reviewer::new(setup));
        Self { setup: setup.clone(), look, explored, reviewer }
    }

    fn welcome(&self) -> String {
        let how = match self.setup.rules() {
            Rules::Classic => {
                "Capture every wumpus with stun grenades, and keep out of the pit. You sense\n\
                 what is one tunnel away, but not which way, and a grenade may make a wumpus\n\
                 charge. m 1 moves down tunnel 1 and t 1 tosses; ? helps and q leaves."
            }
            Rules::Yob => {
                "Shoot the wumpus with a crooked arrow, and keep clear of two pits and two\n\
                 colonies of bats. You sense what is one tunnel away, and a miss wakes the wumpus.\n\
                 m 4 moves to room 4 and s 4 3 2 shoots through rooms; ? helps and q leaves."
            }
        };
        let coach = if self.look.coach { format!("{}\n", self.basis()) } else { String::new() };
        let face = if self.look.drawn { paint(GOOD, FACE) } else { String::new() };
        format!("{face}{}\n{how}\n{coach}\n", paint(ACCENT, "Hunt the Wumpus"))
    }

    fn help(&self) -> String {
        let moves = match self.setup.rules() {
            Rules::Classic => [
                ("m N, move N", "go through tunnel N"),
                ("t N, toss N", "toss a stun grenade down tunnel N; wumpi nearby run"),
            ],
            Rules::Yob => [
                ("m N, move N", "go to room N"),
                ("s A B, shoot A B", "shoot through one to five rooms; a miss wakes the wumpus"),
            ],
        };
        let words = [
            ("look", "see where you are again"),
            ("map", "draw what you have explored"),
            ("odds", "ask the coach for each move's chance of a capture and of death"),
            ("hint", "ask the coach for the best move, and why"),
            ("q", "leave"),
        ];
        Table::facts(moves.into_iter().chain(words)).text()
    }

    fn tell(&mut self, step: &Step<Hunt>, _: &Hunt) -> String {
        step.events.iter().for_each(|event| self.explored.hear(event));
        let gamble = self.reviewer.hear(step).filter(|_| self.look.replay || self.look.coach);
        let mut lines = Vec::from_iter(step.played.as_ref().map(|_| String::new()));
        lines.extend(gamble.map(|gamble| coaching::gamble(self.words(), &gamble)));
        lines.extend(step.events.iter().filter_map(|event| self.event(event)));
        lines.extend(step.view.outcome.is_none().then(|| self.scene(&step.view)));
        lines.join("\n")
    }

    fn recap(&mut self, game: &Hunt) -> String {
        let view = game.view();
        view.outcome.map_or_else(|| self.scene(&view), |ending| self.words().ending(ending).into())
    }

    fn prompt(&self, game: &Hunt) -> String {
        let (view, words) = (game.view(), self.words());
        let attack = if self.setup.rules() == Rules::Yob { "shoot" } else { "toss" };
        let (wumpi, shots) = (words.wumpi(view.wumpi), words.shots(view.ammunition.left()));
        format!("{wumpi}, {shots}. Move or {attack}?")
    }

    fn read(&mut self, line: &str, game: &Hunt) -> Input {
        let (coach, view) = (self.reviewer.coach(), game.view());
        Input::Reply(match line {
            "" | "look" => self.scene(&view),
            "map" => chart::draw(
                &self.setup,
                &self.explored,
                view.cave,
                self.look.coach.then_some(coach),
            ),
            "odds" => format!("{}\n{}", coaching::odds(&self.setup, coach, &view), self.basis()),
            "hint" => format!("{}\n{}", coaching::hint(self.words(), coach), self.basis()),
            _ => return self.question(line).map_or(Input::Move(line.to_owned()), Input::More),
        })
    }

    fn annotate(&mut self, view: &mut Map<String, Value>, game: &Hunt) {
        if self.look.coach {
            view.insert("odds".into(), json!(self.reviewer.coach().odds()));
        }
        if game.to_move().is_none() {
            view.insert("review".into(), json!(self.reviewer.review()));
        }
    }

    fn farewell(&mut self, game: &Hunt) -> String {
        let (view, words) = (game.view(), self.words());
        let Some(reveal) = &view.revealed else {
            return format!("You leave the caves with {} still free.", words.wumpi(view.wumpi));
        };
        let places = Table::facts(words.reveal(reveal)).text();
        let review = coaching::review(words, &self.reviewer.review());
        format!("{}\n{places}\n\n{review}", paint(BOLD, "Where everything was"))
    }

    fn odds_command(&self) -> String {
        let rules = self.setup.rules();
        let flags = [
            (rules != Rules::default()).then(|| format!(" --rules {rules}")),
            self.setup.is_fair().then(|| " --fair".to_owned()),
            match self.setup.maze().built_in_name() {
                Some(name) => (name != rules.default_map()).then(|| format!(" --caves {name}")),
                None => Some(" --caves FILE".to_owned()),
            },
        ];
        format!("oddsroom wumpus sim{}", flags.into_iter().flatten().collect::<String>())
    }

    fn summary(&mut self, game: &Hunt) -> Summary {
        let (outcome, review) = (game.view().outcome, self.reviewer.review());
        let expected = outcome.map(|_| review.survival);
        Summary {
            rounds: review.moves as u64,
            measure: "games won",
            result: f64::from(outcome == Some(Ending::Won)),
            expected,
            sd: expected.map(|chance| (chance * (1.0 - chance)).sqrt()),
        }
    }
}
