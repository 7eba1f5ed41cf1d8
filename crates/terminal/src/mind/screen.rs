use oddsroom_core::document::ToDocument;
use oddsroom_core::{Game, Step};
use oddsroom_mindreader::{Coach, Duel, Event, GuessRound, Score, Seat, Setup, View};
use serde_json::{Map, Value, json};

use crate::play::{Input, Look, Screen};
use crate::show::{ACCENT, BAD, DIM, GOOD, bar, paint, percent, text, width, wrapped};

const BAR_WIDTH: usize = 10;

/// The race in words, a line for each round.
pub(crate) struct DuelScreen {
    target: u32,
    look: Look,
    coach: Option<Coach>,
    /// What the coach said of the last round, if anything.
    comment: Option<String>,
}

impl DuelScreen {
    fn event(&self, event: &Event, view: &View) -> Option<String> {
        match *event {
            Event::Peeked { guess } => {
                Some(format!("I have sealed {}. This round will not be scored.", guess.word()))
            }
            Event::Revealed { guess, choice, point } => {
                let verdict = match point {
                    Some(Seat::Player) => paint(GOOD, "your point"),
                    Some(Seat::Computer) => paint(BAD, "my point  "),
                    None => paint(DIM, "no point  "),
                };
                let (choice, guess) = (choice.word(), guess.word());
                let race = self.race(view.score);
                let accuracy =
                    view.accuracy.map(|share| format!(" {} right", percent(share.value, 0)));
                let accuracy = paint(DIM, accuracy.unwrap_or_default());
                Some(format!("You: {choice}. Me: {guess}. {verdict}  {race}{accuracy}"))
            }
            _ => None,
        }
    }

    fn race(&self, Score { player, computer }: Score) -> String {
        if !self.look.drawn {
            return format!("You {player}, me {computer}.");
        }
        let lane = |style, points: u32| {
            let run = bar(f64::from(points) / f64::from(self.target), BAR_WIDTH);
            let rest = "·".repeat(BAR_WIDTH - run.chars().count());
            format!("{points:>2} {}{}", paint(style, run), paint(DIM, rest))
        };
        format!("You {}  Me {}", lane(GOOD, player), lane(BAD, computer))
    }
}

impl Screen for DuelScreen {
    type Game = Duel;

    const ONE_KEY: bool = true;
    const WORDS: &[&str] = &["heads", "tails", "peek", "why"];

    fn new(setup: &Setup, look: Look) -> Self {
        Self {
            target: setup.target(),
            look,
            coach: look.coach.then(|| Coach::new(setup)),
            comment: None,
        }
    }

    fn welcome(&self) -> String {
        format!(
            "{}\nI seal a guess, then you pick heads or tails. A right guess is my point, a wrong\n\
             one is yours, and the first to {} wins. Press h or t. If you think I cheat, p\n\
             peeks at my guess and w asks why; ? helps and q leaves.\n\n",
            paint(ACCENT, "Mind reader"),
            self.target
        )
    }

    fn help(&self) -> String {
        "h, t     pick heads or tails\n\
         p, peek  see my sealed guess; that round is not scored\n\
         w, why   hear what habit of yours was behind my last guess\n\
         q        leave"
            .to_owned()
    }

    fn tell(&mut self, step: &Step<Duel>, _: &Duel) -> String {
        let mut lines: Vec<_> =
            step.events.iter().filter_map(|it| self.event(it, &step.view)).collect();
        if let (Some(coach), Some(&Event::Revealed { guess, choice, .. })) =
            (&mut self.coach, step.events.first())
        {
            self.comment = coach.hear(GuessRound { guess, choice }).map(str::to_owned);
            lines.extend(
                self.comment.iter().map(|it| wrapped(&paint(DIM, format!("Coach: {it}")), width())),
            );
        }
        lines.join("\n")
    }

    fn recap(&mut self, game: &Duel) -> String {
        self.race(game.view().score)
    }

    fn prompt(&self, _: &Duel) -> String {
        "Heads or tails?".to_owned()
    }

    fn read(&mut self, line: &str, game: &Duel) -> Input {
        match line {
            "w" | "why" if self.look.bot => Input::Reply("Only the bot knows why.".to_owned()),
            "w" | "why" => Input::Reply(wrapped(&game.why(), width())),
            _ => Input::Move(line.to_owned()),
        }
    }

    fn annotate(&mut self, view: &mut Map<String, Value>, game: &Duel) {
        if self.coach.is_some() {
            view.insert("coach".to_owned(), json!(self.comment.take()));
        }
        if game.to_move().is_none() {
            view.insert("report".to_owned(), json!(game.report()));
        }
    }

    fn farewell(&mut self, game: &Duel) -> String {
        let View { score: Score { player, computer }, winner, .. } = game.view();
        let result = match winner {
            Some(Seat::Player) => paint(GOOD, format!("You win, {player} to {computer}.")),
            Some(Seat::Computer) => paint(BAD, format!("I win, {computer} to {player}.")),
            None => format!("You leave with {player} to my {computer}."),
        };
        let report = game.report().map(|report| text(&report.document(), width()));
        format!("{result}\n\n{}", report.unwrap_or_default())
    }

    fn odds_command(&self) -> String {
        "oddsroom mind predictors".to_owned()
    }
}
