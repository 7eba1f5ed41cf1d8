//! A round as a series of pictures.
//!
//! The game plays free spins within the move. The page then steps through them by an option in
//! its address, so showing them is no move, and a reload keeps its place.

use oddsroom_core::{Credits, Game, Step};
use oddsroom_slots::{BetLimit, Event, Slot, Spin, Verdict};

use crate::draw::counted;
use crate::visit::Visit;

/// The option that holds a round's number and how many of its free spins were shown.
const SHOWN: &str = "shown";

pub(super) struct Round {
    number: u64,
    /// The paid spin, then each free one.
    spins: Vec<Spin>,
    lowered: Option<(u64, BetLimit)>,
    stake: Credits,
    paid: Credits,
    pub verdict: Verdict,
    /// The credits once the stake was taken.
    pub staked_credits: Credits,
}

/// One spin of a round.
pub(super) struct Frame<'a> {
    pub round: &'a Round,
    /// 0 for the paid spin, and then the free spin's number.
    pub index: usize,
    /// Whether the reels should be seen to turn.
    pub moves: bool,
}

impl Round {
    pub fn of(step: &Step<Slot>) -> Option<Self> {
        let (mut spins, mut lowered) = (Vec::new(), None);
        for event in &step.events {
            match *event {
                Event::BetLowered { bet, limit, .. } => lowered = Some((bet, limit)),
                Event::Spun(ref spin) | Event::FreeSpin { ref spin, .. } => {
                    spins.push(spin.clone())
                }
                Event::Settled { stake, paid, verdict, credits } => {
                    let (number, staked_credits) = (step.view.spins, credits - paid);
                    return Some(Self {
                        number,
                        spins,
                        lowered,
                        stake,
                        paid,
                        verdict,
                        staked_credits,
                    });
                }
                _ => {}
            }
        }
        None
    }

    pub fn frame(&self, visit: &Visit, fresh: bool) -> Frame<'_> {
        let shown =
            visit.option(SHOWN).and_then(|it| it.strip_prefix(&format!("{}-", self.number)));
        let index = shown.and_then(|it| it.parse().ok()).unwrap_or(0).min(self.spins.len() - 1);
        Frame { round: self, index, moves: fresh || index > 0 }
    }

    /// The whole round in words, for a screen reader.
    pub fn news(&self, game: &Slot) -> String {
        let spin = &self.spins[0];
        let row =
            |row: usize| spin.window.iter().map(|reel| &*reel[row]).collect::<Vec<_>>().join(", ");
        let mut news = Vec::from_iter(self.lowering());
        news.extend((spin.window[0].len() == 1).then(|| row(0) + "."));
        news.extend(
            spin.wins.iter().filter(|_| spin.window[0].len() > 1).map(|win| format!("{win}.")),
        );
        news.extend((spin.awarded > 0).then(|| counted(self.spins.len() - 1, "free spin") + "."));
        news.extend([self.settlement(), counted(game.credits(), "credit") + "."]);
        news.extend(game.to_move().is_none().then(|| "The game is over.".to_owned()));
        news.join(" ")
    }

    pub fn lowering(&self) -> Option<String> {
        self.lowered.map(|(bet, limit)| match limit {
            BetLimit::TopBet => format!("Your bet was lowered to {bet}, the top bet."),
            BetLimit::Credits => {
                format!("Your bet was lowered to {bet}, all that your credits covered.")
            }
        })
    }

    fn settlement(&self) -> String {
        let Self { stake, paid, .. } = self;
        match self.verdict {
            Verdict::Lost => "No pay.".to_owned(),
            Verdict::PartBack => format!("You get {paid} of your {stake} back."),
            Verdict::StakeBack => "You get your stake back.".to_owned(),
            Verdict::Won => format!("You win {paid}!"),
        }
    }
}

impl Frame<'_> {
    pub fn spin(&self) -> &Spin {
        &self.round.spins[self.index]
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.round.spins.len()
    }

    /// What the round had paid before this spin.
    pub fn paid_before(&self) -> Credits {
        self.before().iter().map(|spin| spin.pay).sum()
    }

    /// Which free spin this is, of those awarded before it.
    pub fn title(&self) -> Option<String> {
        let awarded: u64 = self.before().iter().map(|spin| spin.awarded).sum();
        (self.index > 0).then(|| format!("Free spin {} of {awarded}", self.index))
    }

    pub fn words(&self) -> String {
        match (self.is_last(), self.spin()) {
            (true, _) => self.round.settlement(),
            (_, Spin { awarded: 0, pay: Credits::ZERO, .. }) => "No pay.".to_owned(),
            (_, Spin { awarded: 0, pay, .. }) => format!("That pays {pay}."),
            (_, Spin { awarded, .. }) if self.index == 0 => counted(awarded, "free spin") + "!",
            (_, Spin { awarded, .. }) => counted(awarded, "more free spin") + "!",
        }
    }

    /// The addresses of the next spin and of the last.
    pub fn onward(&self, visit: &Visit) -> [String; 2] {
        let url = |index| visit.url_with(SHOWN, format!("{}-{index}", self.round.number));
        [url(self.index + 1), url(self.round.spins.len() - 1)]
    }

    fn before(&self) -> &[Spin] {
        &self.round.spins[..self.index]
    }
}
