use oddsroom_core::{Credits, Game, Step, UNWATCHED};
use oddsroom_input::plain;
use oddsroom_slots::{
    BetLimit, Event, Ledger, ParSheet, SHIPPED, Setup, Shipped, Slot, Spin, Verdict, View,
};

use super::paytable;
use super::reels::Reels;
use crate::play::{Input, Look, Screen, Summary};
use crate::show::{ACCENT, BAD, BOLD, DIM, GOOD, WARN, counted, paint, percent};

/// The machine in words: the reels, what they won, and what the round came to.
pub(crate) struct SlotScreen {
    setup: Setup,
    look: Look,
    reels: Reels,
    ledger: Ledger,
}

impl SlotScreen {
    fn event(&self, event: &Event) -> Option<String> {
        Some(match *event {
            Event::BetLowered { bet, limit: BetLimit::TopBet, .. } => {
                paint(WARN, format!("The top bet is {bet}, so your bet is lowered to {bet}."))
            }
            Event::BetLowered { bet, limit: BetLimit::Credits, .. } => {
                paint(WARN, format!("Your bet is lowered to {bet}, all that your credits cover."))
            }
            Event::Spun(ref spin) => self.spin(spin),
            Event::FreeSpin { number, left, ref spin } => {
                let title = paint(ACCENT, format!("Free spin {number} of {}", number + left));
                format!("{title}\n{}", self.spin(spin))
            }
            Event::Settled { stake, paid, verdict, .. } => settlement(stake, paid, verdict),
            _ => return None,
        })
    }

    fn spin(&self, spin: &Spin) -> String {
        let mut lines = vec![self.reels.spun(spin)];
        // With one row and no free spins, the reels and the verdict say it all.
        if spin.window[0].len() > 1 || spin.wins.len() > 1 || self.setup.machine().has_free_spins()
        {
            lines.extend(spin.wins.iter().map(|win| format!("  {win}")));
        }
        if spin.awarded > 0 {
            lines.push(paint(GOOD, format!("{}!", counted(spin.awarded, "free spin"))));
        }
        lines.join("\n")
    }

    /// What was staked and paid, beside the machine's return.
    fn account(&self) -> String {
        let Ledger { spins, staked, paid, .. } = self.ledger;
        format!(
            "In {} you staked {staked} and got back {paid}. On average this machine gives back {}.",
            counted(spins, "spin"),
            percent(self.setup.machine().rtp(), 2)
        )
    }
}

fn settlement(stake: Credits, paid: Credits, verdict: Verdict) -> String {
    match verdict {
        Verdict::Lost => paint(DIM, "No pay."),
        Verdict::PartBack => format!("You get {paid} of your stake of {stake} back."),
        Verdict::StakeBack => format!("You get your stake back: {paid}."),
        Verdict::Won => paint(GOOD, format!("You win {paid}!")),
    }
}

impl Screen for SlotScreen {
    type Game = Slot;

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
        format!("{}\n{}", self.reels.at_rest(&game.view().window), self.account())
    }

    fn prompt(&self, game: &Slot) -> String {
        let View { credits, max_bet, bet, stake, .. } = game.view();
        let costs =
            if game.machine().cost() > 1 { format!(" (costs {stake})") } else { String::new() };
        format!("Credits {}, top bet {max_bet}, bet {bet}{costs}", paint(BOLD, credits))
    }

    fn read(&mut self, line: &str, game: &Slot) -> Input {
        match line {
            "p" | "pays" | "paytable" | "pay table" => Input::Reply(paytable::text(game.machine())),
            _ => Input::Move(line.to_owned()),
        }
    }

    fn farewell(&mut self, game: &Slot) -> String {
        let credits = counted(game.credits(), "credit");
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
            name => {
                let name = shlex::try_quote(name).unwrap_or(name.into());
                format!("oddsroom slots odds --machine {}", plain(&name))
            }
        }
    }

    fn summary(&mut self, game: &Slot) -> Summary {
        let sheet = ParSheet::new(game.machine(), UNWATCHED).ok();
        let expected = sheet.map(|sheet| self.ledger.expected(&sheet));
        Summary {
            rounds: self.ledger.spins,
            measure: "credits won",
            result: self.ledger.net().to_f64(),
            expected: expected.map(|expected| expected.net),
            sd: expected.map(|expected| expected.std_dev),
        }
    }
}
