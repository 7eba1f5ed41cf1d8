use oddsroom_core::document::Document;
use oddsroom_core::{Game, Step};
use oddsroom_wumpus::{
    Ending, Event, Explored, Hazard, Hunt, Move, Refusal, Reviewer, Rules, Setup, View, Words,
};
use serde_json::{Map, Value, json};

use super::chart;
use crate::play::{Input, Look, Screen};
use crate::show::{ACCENT, BAD, BOLD, DIM, GOOD, WARN, paint, text, width};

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
        let (words, mut styles) = (
            self.words(),
            view.senses.iter().map(|&it| if it == Hazard::Bats { WARN } else { BAD }),
        );
        let mut lines = words.surroundings(view.cave, &view.senses);
        for (at, line) in lines.iter_mut().enumerate() {
            *line = paint(if at == 0 { BOLD } else { styles.next().unwrap_or(BAD) }, &line);
        }
        match view.tunnels.is_empty() {
            true => {
                lines.push(paint(WARN, "No tunnel leads out. Type \"give up\" to see the caves."))
            }
            false if self.look.coach => lines.push(self.odds(view)),
            false => lines.extend(words.tunnels(&view.tunnels)),
        }
        lines.join("\n")
    }

    fn odds(&self, view: &View) -> String {
        text(&self.words().odds(&self.reviewer.coach().forecast(), view), width())
    }

    fn chart(&self, here: usize) -> String {
        chart::draw(
            &self.setup,
            &self.explored,
            here,
            self.look.coach.then(|| self.reviewer.coach()),
        )
    }

    /// At a terminal, a word such as `tunnel` or `step` is not taken for an attack without asking.
    fn doubt(&self, line: &str) -> Option<Input> {
        let (attack, sure): (_, &[&str]) = match self.setup.rules() {
            Rules::Classic => ("toss", &["t", "toss", "throw"]),
            Rules::Yob => ("shoot", &["s", "shoot"]),
        };
        let (word, rest) = line.split_at(line.find(|it: char| !it.is_alphabetic())?);
        let (way, answer) = rest.trim().split_once(' ').unwrap_or((rest.trim(), ""));
        let is_odd = self.look.drawn && word.starts_with(&attack[..1]) && !sure.contains(&word);
        let is_answer = answer.chars().all(char::is_alphabetic);
        (is_odd && is_answer && way.parse::<usize>().is_ok()).then(|| match answer {
            "" => Input::More(format!("Move or {attack} that way?")),
            _ if "move".starts_with(answer) || attack.starts_with(answer) => {
                Input::Move(format!("{answer} {way}"))
            }
            _ => Input::Reply("You stay where you are.".to_owned()),
        })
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
    const WORDS: &[&str] = &["move", "toss", "shoot", "look", "map", "odds", "hint"];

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
            ("odds", "ask the coach for each move's chances, and that of winning"),
            ("hint", "ask the coach for the best move, and why"),
            ("give up", "end the hunt, and see where everything is"),
            ("q", "leave, to go on later"),
        ];
        text(&Document::default().facts(moves.into_iter().chain(words)), width())
    }

    fn tell(&mut self, step: &Step<Hunt>, _: &Hunt) -> String {
        step.events.iter().for_each(|event| self.explored.hear(event));
        let gamble = self.reviewer.hear(step).filter(|_| self.look.replay || self.look.coach);
        let mut lines = Vec::from_iter(step.played.as_ref().map(|_| String::new()));
        lines.extend(
            gamble.map(|it| paint(if it.needless { WARN } else { DIM }, self.words().gamble(&it))),
        );
        lines.extend(step.events.iter().filter_map(|event| self.event(event)));
        let shows_map = step.played.is_none() && self.setup.has_open_map();
        lines.extend(shows_map.then(|| self.chart(step.view.cave)));
        lines.extend(step.view.revealed.is_none().then(|| self.scene(&step.view)));
        lines.join("\n")
    }

    fn recap(&mut self, game: &Hunt) -> String {
        let view = game.view();
        let ending = view.outcome.map_or("You gave up the hunt.", |it| self.words().ending(it));
        if view.revealed.is_some() { ending.to_owned() } else { self.scene(&view) }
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
            "map" => self.chart(view.cave),
            "odds" => format!("{}\n{}", self.odds(&view), self.basis()),
            "hint" => format!("{}\n{}", self.words().hint(coach.hint().as_ref()), self.basis()),
            _ => {
                let question = self.question(line).map(Input::More).or_else(|| self.doubt(line));
                return question.unwrap_or(Input::Move(line.to_owned()));
            }
        })
    }

    fn annotate(&mut self, view: &mut Map<String, Value>, game: &Hunt) {
        if self.look.coach {
            view.insert("odds".into(), json!(self.reviewer.coach().forecast()));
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
        let places = Document::new("Where everything was").facts(words.reveal(reveal));
        let review = text(&words.review(&self.reviewer.review()), width());
        format!("{}\n\n{review}", text(&places, width()))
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_a_terminal_an_odd_word_throws_nothing_until_it_is_meant() {
        let read = |drawn, line| {
            let screen = HuntScreen::new(
                &Setup::standard(Rules::Classic),
                Look { drawn, ..Look::default() },
            );
            screen
                .doubt(line)
                .map(|(Input::Move(text) | Input::More(text) | Input::Reply(text))| text)
        };
        let answers = ["tunnel 1", "tunnel 1 m", "tunnel 1 toss", "tunnel 1 no"]
            .map(|it| read(true, it).unwrap());
        assert_eq!(answers, ["Move or toss that way?", "m 1", "toss 1", "You stay where you are."]);
        assert_eq!(
            [read(true, "t 1"), read(true, "toss 1"), read(false, "tunnel 1")],
            [None, None, None]
        );
    }
}
