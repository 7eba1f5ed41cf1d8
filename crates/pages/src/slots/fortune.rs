//! The player's credits, over the band of what was to be expected.

use std::sync::{Arc, OnceLock};

use maud::{Markup, html};
use oddsroom_core::document::{Axis, Document, Plot, Tone};
use oddsroom_core::figures::{grouped, percent};
use oddsroom_core::{Credits, Watch};
use oddsroom_slots::{Ledger, Machine, Outlook, ParSheet};

use crate::draw::blocks;
use crate::failure::Result;

/// The most points of a game that are drawn.
const POINTS: usize = 240;
/// The fewest spins that the chart spans.
const SHORTEST: u64 = 40;
/// The points of the band beyond the last spin.
const AHEAD: u64 = 20;

/// A machine's figures, worked out once. Only the sheet's own panel ever waits long for them.
pub(super) struct Odds {
    machine: Arc<Machine>,
    quick: OnceLock<Option<(ParSheet, Outlook)>>,
    slow: OnceLock<(ParSheet, Outlook)>,
}

impl Odds {
    pub fn new(machine: Arc<Machine>) -> Self {
        Self { machine, quick: OnceLock::new(), slow: OnceLock::new() }
    }

    fn known(&self) -> Option<&(ParSheet, Outlook)> {
        let quick = || ParSheet::if_quick(&self.machine).map(|sheet| (Outlook::new(&sheet), sheet));
        self.slow
            .get()
            .or_else(|| self.quick.get_or_init(|| quick().map(|it| (it.1, it.0))).as_ref())
    }

    pub fn sheet(&self, watch: Watch) -> Result<Markup> {
        let (sheet, _) = match self.known() {
            Some(known) => known,
            None => {
                let sheet = ParSheet::new(&self.machine, watch)?;
                let outlook = Outlook::watched(&sheet, watch)?;
                self.slow.get_or_init(|| (sheet, outlook))
            }
        };
        let warnings = sheet.warnings.iter().map(|warning| format!("Note that {warning}."));
        Ok(blocks(&sheet.summary().warnings(warnings).blocks))
    }

    /// The game so far, and the band a little further, as if the stake stayed the same.
    pub fn fortune(&self, past: &[Ledger], start: Credits, stake: Credits) -> Markup {
        let (now, known) = (past[past.len() - 1], self.known());
        let more = SHORTEST.max(now.spins + now.spins / 4) - now.spins;
        let ahead = (1..=AHEAD).map(|step| now.ahead((more * step).div_ceil(AHEAD), stake));
        let ledgers: Vec<_> = past.iter().copied().chain(ahead).collect();
        let credits = |net: f64| (start.to_f64() + net).max(0.0);
        let rtp = known
            .map(|(sheet, _)| sheet.rtp)
            .or_else(|| self.machine.known_rtp().map(|_| self.machine.rtp()));
        let expected = |it: &Ledger| rtp.map(|rtp| it.staked.to_f64() * (rtp - 1.0));

        let range =
            |it: &Ledger| known.map(|(_, outlook)| (it.spins as f64, outlook.net(it).map(credits)));
        let band: Vec<_> = ledgers
            .iter()
            .filter_map(range)
            .map(|(spins, [low, high])| (spins, low, high))
            .collect();
        let mean = ledgers.iter().filter_map(|it| Some((it.spins as f64, credits(expected(it)?))));
        let played = past.iter().map(|it| (it.spins as f64, credits(it.net().to_f64())));
        let heights = band.iter().flat_map(|&(_, low, high)| [low, high]);
        let heights = heights.chain(played.clone().chain(mean.clone()).map(|point| point.1));
        let caption = match known {
            Some(_) => {
                "The solid line is you. The dashes are the average, and nine games in ten are within the band."
            }
            None => "The solid line is you. What to expect joins it once the sheet is ready.",
        };
        let spins = Axis::over("Spins", ledgers.iter().map(|it| it.spins as f64)).whole();
        let plot = Plot::new(caption, spins, Axis::over("Credits", heights).whole());
        let plot = if band.is_empty() { plot } else { plot.band(Tone::Accent, band) };
        let facts = [
            Some(("Your result, in credits", signed(now.net().to_f64()))),
            expected(&now).map(|net| ("To be expected", signed(net))),
            rtp.filter(|_| known.is_none()).map(|rtp| ("Return to player", percent(rtp, 2))),
        ];
        let plot = plot.dashes(Tone::Accent, mean).line(Tone::Strong, played);
        html! { (blocks(&Document::default().plot(plot).facts(facts.into_iter().flatten()).blocks)) }
    }
}

/// An even choice of a long game's accounts, with the last.
pub(super) fn thinned(ledgers: &[Ledger]) -> Vec<Ledger> {
    let earlier = ledgers[..ledgers.len() - 1].iter().step_by(ledgers.len().div_ceil(POINTS));
    earlier.chain(ledgers.last()).copied().collect()
}

fn signed(credits: f64) -> String {
    let sign = if credits <= -0.5 {
        "−"
    } else if credits >= 0.5 {
        "+"
    } else {
        ""
    };
    format!("{sign}{}", grouped(format!("{:.0}", credits.abs())))
}
