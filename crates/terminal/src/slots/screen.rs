use oddsroom_core::document::ToDocument;
use oddsroom_core::figures::{counted, percent};
use oddsroom_core::{Game, Step};
use oddsroom_slots::{
    Event, Ledger, Picture, RoundResult, SHIPPED, Setup, Shipped, Slot, Spin, View, in_credits,
};

use super::reels::Reels;
use crate::play::{Input, Look, Screen};
use crate::show::{ACCENT, BAD, BOLD, DIM, GOOD, WARN, paint, shell_word, text, width};

/// The machine in words: the reels, what they won, and what the round came to.
pub(crate) struct SlotScreen {
    setup: Setup,
    look: Look,
    reels: Reels,
    ledger: Ledger,
}

impl SlotScreen {
    fn event(&self, event: &Event) -> Option<String> {
        match event {
            Event::Spun(spin) => Some(self.spin(spin)),
            Event::FreeSpin { number, left, spin } => {
                let title = paint(ACCENT, format!("Free spin {number} of {}", number + left));
                Some(format!("{title}\n{}", self.spin(spin)))
            }
            Event::BetLowered { .. } => event.words().map(|words| paint(WARN, words)),
            Event::Settled { verdict: RoundResult::Lost, .. } => {
                event.words().map(|it| paint(DIM, it))
            }
            Event::Settled { verdict: RoundResult::Won, .. } => {
                event.words().map(|it| paint(GOOD, it))
            }
            _ => event.words(),
        }
    }

    fn spin(&self, spin: &Spin) -> String {
        let (machine, pictures, mut lines) = (self.setup.machine(), spin.pictures(), Vec::new());
        // With one row and no free spins, the reels and the verdict say it all.
        let lists_wins = machine.rows() > 1 || spin.wins.len() > 1 || machine.has_free_spins();
        for picture in &pictures {
            lines.extend((!picture.caption.is_empty()).then(|| paint(ACCENT, &picture.caption)));
            lines.push(self.reels.draw(picture));
            for win in &picture.wins {
                lines.extend(win.drawing.as_ref().map(|drawing| format!("  {drawing}")));
                lines.extend(lists_wins.then(|| format!("  {win}")));
            }
        }
        lines.extend(
            (spin.awarded > 0)
                .then(|| paint(GOOD, format!("{}!", counted(spin.awarded, "free spin")))),
        );
        lines.extend(spin.capped.then(|| paint(GOOD, "That is the most that a round can pay.")));
        lines.join("\n")
    }

    /// What was staked and paid, beside the machine's return if that is quick to know.
    fn account(&self) -> String {
        let (Ledger { spins, staked, paid, .. }, machine) = (self.ledger, self.setup.machine());
        let rtp = machine
            .known_rtp()
            .map(|_| format!(" On average this machine gives back {}.", percent(machine.rtp(), 2)));
        format!(
            "In {} you staked {staked} and got back {paid}.{}",
            counted(spins, "spin"),
            rtp.unwrap_or_default()
        )
    }
}

impl Screen for SlotScreen {
    type Game = Slot;

    const WORDS: &[&str] = &["spin", "bet", "paytable"];

    fn new(setup: &Setup, look: Look) -> Self {
        let reels = Reels::new(setup.machine(), look.drawn);
        Self { setup: setup.clone(), look, reels, ledger: Ledger::default() }
    }

    fn welcome(&self) -> String {
        let machine = self.setup.machine();
        format!(
            "{}\nType a bet from 1 to {} to spin, or press Enter to repeat it. Each step of the bet\n\
             costs {}. Type paytable to see what pays; ? helps and q leaves.\n\n",
            paint(ACCENT, machine.name()),
            machine.max_bet(),
            counted(machine.cost(), "credit"),
        )
    }

    fn help(&self) -> String {
        "2, bet 2       bet so much, and spin\n\
         Enter, spin    spin at the same bet\n\
         p, paytable    see what pays\n\
         q              leave"
            .to_owned()
    }

    fn tell(&mut self, step: &Step<Slot>, _: &Slot) -> String {
        step.events.iter().for_each(|event| self.ledger.hear(event));
        let mut lines: Vec<_> = step.events.iter().filter_map(|event| self.event(event)).collect();
        lines
            .extend((self.look.coach && step.played.is_some()).then(|| paint(DIM, self.account())));
        lines.join("\n")
    }

    fn recap(&mut self, game: &Slot) -> String {
        format!("{}\n{}", self.reels.draw(&Picture::at_rest(&game.view().window)), self.account())
    }

    fn prompt(&self, game: &Slot) -> String {
        let View { credits, max_bet, bet, stake, .. } = game.view();
        let costs =
            if game.machine().cost() > 1 { format!(" (costs {stake})") } else { String::new() };
        format!("Credits {}, top bet {max_bet}, bet {bet}{costs}", paint(BOLD, credits))
    }

    fn read(&mut self, line: &str, game: &Slot) -> Input {
        match line {
            "p" | "pays" | "paytable" | "pay table" => {
                Input::Reply(text(&game.machine().paytable().document(), width()))
            }
            _ => Input::Move(line.to_owned()),
        }
    }

    fn farewell(&mut self, game: &Slot) -> String {
        let credits = in_credits(game.credits());
        let count = match game.to_move() {
            Some(_) => paint(BOLD, format!("You leave with {credits}.")),
            None => paint(BAD, format!("You cannot cover a spin, and end with {credits}.")),
        };
        if self.ledger.spins == 0 { count } else { format!("{count}\n{}", self.account()) }
    }

    fn odds_command(&self) -> String {
        let is_this = |shipped: &&Shipped| shipped.machine() == **self.setup.machine();
        let shipped = || SHIPPED.iter().find(is_this).map(|shipped| shipped.key);
        match self.setup.origin().or_else(shipped).unwrap_or("FILE") {
            name if name == SHIPPED[0].key => "oddsroom slots odds".to_owned(),
            name => format!("oddsroom slots odds --machine {}", shell_word(name)),
        }
    }
}
