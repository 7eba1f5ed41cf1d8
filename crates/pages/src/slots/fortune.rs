//! The player's credits, over the band of what was to be expected.

use maud::{Markup, html};
use oddsroom_core::Credits;
use oddsroom_slots::{Ledger, Outlook, ParSheet};

use crate::draw::{Axis, Plot, facts, grouped};

/// The most points of a game that are drawn.
const POINTS: usize = 240;
/// The fewest spins that the chart spans.
const SHORTEST: u64 = 40;
/// The points of the band beyond the last spin.
const AHEAD: u64 = 20;

/// An even choice of a long game's accounts, with the last.
pub(super) fn thinned(ledgers: &[Ledger]) -> Vec<Ledger> {
    let earlier = ledgers[..ledgers.len() - 1].iter().step_by(ledgers.len().div_ceil(POINTS));
    earlier.chain(ledgers.last()).copied().collect()
}

/// The game so far, and the band a little further, as if the stake stayed the same.
pub(super) fn draw(
    past: &[Ledger],
    start: Credits,
    stake: Credits,
    sheet: &ParSheet,
    outlook: &Outlook,
) -> Markup {
    let now = past[past.len() - 1];
    let more = SHORTEST.max(now.spins + now.spins / 4) - now.spins;
    let ahead = (1..=AHEAD).map(|step| now.ahead((more * step).div_ceil(AHEAD), stake));
    let ledgers: Vec<_> = past.iter().copied().chain(ahead).collect();
    let credits = |net: f64| (start.to_f64() + net).max(0.0);

    let band: Vec<_> = (ledgers.iter().map(|it| (it.spins as f64, outlook.net(it).map(credits))))
        .map(|(spins, [low, high])| (spins, low, high))
        .collect();
    let mean = ledgers.iter().map(|it| (it.spins as f64, credits(it.expected(sheet).net)));
    let played: Vec<_> =
        past.iter().map(|it| (it.spins as f64, credits(it.net().to_f64()))).collect();
    let heights = band.iter().flat_map(|&(_, low, high)| [low, high]);
    let heights = heights.chain(played.iter().copied().chain(mean.clone()).map(|point| point.1));
    let spins = Axis::over("Spins", band.iter().map(|point| point.0)).whole();
    let plot = Plot::new(spins, Axis::over("Credits", heights).whole())
        .band("accent", band)
        .line("accent dashed", mean)
        .line("gold", played);
    html! {
        (plot.figure("The gold line is you. The dashes are the average, and nine games in ten are within the band."))
        (facts([
            ("Your result", signed(now.net().to_f64())),
            ("To be expected", signed(now.expected(sheet).net)),
        ]))
    }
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
