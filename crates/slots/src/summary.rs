//! A game in one row, for marking a class's records.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use oddsroom_core::{Step, Summarize, Summary, Watch};

use crate::game::{Event, Ledger, Setup, Slot};
use crate::machine::Machine;
use crate::odds::ParSheet;

/// The most different totals below a result, for its percentile to be computed.
const MAX_TOTALS: usize = 1 << 16;
/// The most different bets in a game, likewise.
const MAX_BETS: usize = 10;
const SHEETS_KEPT: usize = 16;

/// The latest sheets, since a class's records share their machines.
static SHEETS: Mutex<Vec<(Arc<Machine>, Arc<ParSheet>)>> = Mutex::new(Vec::new());

/// What a game has staked and paid, and how many spins it made at each bet.
#[derive(Clone, Debug, Default)]
pub struct Stakes {
    ledger: Ledger,
    spins: BTreeMap<u64, u32>,
}

impl Summarize for Slot {
    type Notes = Stakes;

    fn notes(_: &Setup) -> Stakes {
        Stakes::default()
    }

    fn note(&self, stakes: &mut Stakes, step: &Step<Self>) {
        for event in &step.events {
            stakes.ledger.hear(event);
            if let Event::Staked { bet, .. } = *event {
                *stakes.spins.entry(bet).or_default() += 1;
            }
        }
    }

    fn summary(&self, stakes: Stakes, watch: Watch) -> Summary {
        let (ledger, sheet) = (stakes.ledger, sheet(self.machine(), watch));
        let mut summary = Summary::new(ledger.spins, "credits won", ledger.net().to_f64());
        (summary.expected, summary.sd) =
            sheet.as_ref().map(|it| ledger.expected(it)).map(|it| (it.net, it.std_dev)).unzip();
        summary.percentile = sheet.and_then(|sheet| stakes.percentile(&sheet, watch));
        summary
    }
}

fn sheet(machine: &Arc<Machine>, watch: Watch) -> Option<Arc<ParSheet>> {
    let mut sheets = SHEETS.lock().unwrap_or_else(PoisonError::into_inner);
    if !sheets.iter().any(|(known, _)| known == machine) {
        sheets.truncate(SHEETS_KEPT - 1);
        sheets.insert(0, (machine.clone(), ParSheet::new(machine, watch).ok()?.into()));
    }
    sheets.iter().find(|(known, _)| known == machine).map(|(_, sheet)| sheet.clone())
}

impl Stakes {
    /// The chances that the same bets are paid less than these were, and no more.
    fn percentile(&self, sheet: &ParSheet, watch: Watch) -> Option<[f64; 2]> {
        let unit = sheet.round.unit(sheet.money.stake);
        let paid = self.ledger.paid.tenths() as u64 * sheet.money.credit / 10 / unit;
        let paid = usize::try_from(paid).ok().filter(|&paid| paid < MAX_TOTALS)?;
        (sheet.simulated.is_none_or(|it| !it.distribution)
            && (1..=MAX_BETS).contains(&self.spins.len()))
        .then_some(())?;
        let mut totals = vec![0.0; paid + 1];
        totals[0] = 1.0;
        for (&bet, &spins) in &self.spins {
            let (bet, before) = (bet as usize, std::mem::replace(&mut totals, vec![0.0; paid + 1]));
            let pays = sheet.round.chances(spins, unit as f64, paid / bet + 1, watch).ok()?.each;
            for (total, chance) in before.into_iter().enumerate().filter(|it| it.1 != 0.0) {
                totals[total..]
                    .iter_mut()
                    .step_by(bet)
                    .zip(&pays)
                    .for_each(|(sum, pay)| *sum += chance * pay);
            }
        }
        let below: f64 = totals[..paid].iter().sum();
        Some([below, below + totals[paid]].map(|chance| chance.clamp(0.0, 1.0)))
    }
}
