//! A machine's PAR sheet.

use maud::{Markup, html};
use oddsroom_core::Estimate;

use oddsroom_slots::{BigRational, FreeSpinsOdds, ParSheet, ReelSet, one_in};

use crate::draw::{Page, counted, facts, grouped, percent, table};

/// A PAR sheet as one self-contained page.
pub fn slots_odds_page(sheet: &ParSheet) -> String {
    Page::standalone(
        "slots",
        &format!("{}: PAR sheet", sheet.machine),
        html! { .stack { (headline(sheet)) (details(sheet)) } },
    )
}

/// The sheet in a narrow panel, with its tables folded away.
pub(super) fn beside_game(sheet: &ParSheet) -> Markup {
    html! {
        (facts(figures(sheet, 2).into_iter().take(4)))
        (notes(sheet))
        (distribution(sheet))
        details #slot-hits { summary { "Hits and return by combination" } (combinations("Paid spins", &sheet.reels)) }
        details #slot-symbols { summary { "Symbols on each reel" } (symbols("Stops", &sheet.reels)) }
    }
}

pub(super) fn headline(sheet: &ParSheet) -> Markup {
    let stops: Vec<_> = sheet.reels.stops.iter().map(usize::to_string).collect();
    html! {
        section.panel {
            h2 { "What " (sheet.machine) " is worth" }
            p.note {
                "Reels of " (stops.join(", ")) " stops, a cycle of " (counted(sheet.reels.cycle, "spin")) ", "
                (counted(sheet.cost, "credit")) " a spin."
            }
            (facts(figures(sheet, 4)))
            (notes(sheet))
            details #slot-fractions { summary { "As exact fractions" } (fractions(sheet)) }
        }
    }
}

pub(super) fn details(sheet: &ParSheet) -> Markup {
    let own_reels = sheet.free_spins.as_ref().filter(|free| free.own_reels).map(|free| &free.reels);
    html! {
        .columns {
            .stack {
                .panel { (distribution(sheet)) }
                .panel { (likely_returns(sheet)) }
                @if let Some(free) = &sheet.free_spins { section.panel { (free_spins(sheet, free)) } }
                .panel { (symbols("Stops that show each symbol", &sheet.reels)) }
                @if let Some(reels) = own_reels { .panel { (symbols("Stops in free spins", reels)) } }
            }
            .stack {
                .panel { (combinations("Hits and return in paid spins", &sheet.reels)) }
                @if let Some(reels) = own_reels { .panel { (combinations("Hits and return in free spins", reels)) } }
            }
        }
    }
}

fn figures(sheet: &ParSheet, decimals: usize) -> Vec<(&'static str, String)> {
    let spread = if sheet.simulated.is_some() { 1 } else { 2 };
    let variance = sheet.simulated.map_or_else(
        || format!("{:.2}", sheet.variance),
        |sample| {
            Estimate { value: sheet.variance, std_error: sample.variance_std_error }.to_string()
        },
    );
    let top = if sheet.simulated.is_some() { "Top win seen" } else { "Top win of a spin" };
    vec![
        ("Return to player", percent(sheet.rtp, decimals)),
        ("Hit frequency", chance(sheet, sheet.hit_frequency, decimals)),
        ("Volatility index", format!("{:.spread$}", sheet.volatility_index)),
        (top, grouped(sheet.top_win.pay)),
        ("Variance", variance),
        ("Pays below the stake", chance(sheet, sheet.below_stake, 2)),
    ]
}

fn notes(sheet: &ParSheet) -> Markup {
    html! {
        @for warning in &sheet.warnings { p.slot-warning { (warning) "." } }
        @if let Some(sample) = sheet.simulated {
            p.slot-warning {
                "This machine is too large to count. Its returns and hits by combination are exact; the rest is simulated from "
                (counted(sample.spins, "spin")) "."
            }
        }
    }
}

fn fractions(sheet: &ParSheet) -> Markup {
    let exact = &sheet.exact;
    let rows: [(_, Option<&BigRational>); 4] = [
        ("Return to player", Some(&exact.rtp)),
        ("Return from free spins", Some(&exact.bonus_rtp)),
        ("Hit frequency", exact.hit_frequency.as_ref()),
        ("Variance", exact.variance.as_ref()),
    ];
    html! { @for (label, fraction) in rows { @if let Some(fraction) = fraction { p.note { (label) ": " (fraction) } } } }
}

fn free_spins(sheet: &ParSheet, free: &FreeSpinsOdds) -> Markup {
    html! {
        h2 { "Free spins" }
        (facts([
            ("Triggered", if free.trigger > 0.0 { format!("1 in {}", one_in(free.trigger)) } else { "never".to_owned() }),
            ("Mean number", format!("{:.2}", free.mean_spins)),
            ("Mean pay, in stakes", format!("{:.2}", free.mean_pay)),
            ("Their return", percent(sheet.bonus_rtp, 2)),
        ]))
    }
}

fn distribution(sheet: &ParSheet) -> Markup {
    let rows = sheet.distribution.iter().filter(|band| band.chance > 0.0).map(|band| {
        let bar = html! { span.slot-share style={ "--share:" (format!("{:.4}", band.chance)) } { (chance(sheet, band.chance, 2)) } };
        [html! { (band.label) }, bar]
    });
    table("What a round pays", ["Pay", "Chance"], rows)
}

fn likely_returns(sheet: &ParSheet) -> Markup {
    let decimals = if sheet.simulated.is_some() { 0 } else { 2 };
    let rows = (sheet.likely_returns.iter())
        .map(|it| [grouped(it.spins), percent(it.low, decimals), percent(it.high, decimals)]);
    table("Likely return, nine times in ten", ["Spins", "From", "To"], rows)
}

fn combinations(caption: &str, reels: &ReelSet) -> Markup {
    let rows = (reels.combinations.iter())
        .map(|it| [it.name(), grouped(it.pay), one_in(it.frequency), percent(it.rtp, 2)]);
    table(caption, ["Combination", "Pay", "1 in", "Return"], rows)
}

fn symbols(caption: &str, reels: &ReelSet) -> Markup {
    let header =
        ["Reel".to_owned()].into_iter().chain((1..=reels.stops.len()).map(|n| n.to_string()));
    let is_weighted = reels.is_weighted();
    let rows = reels.symbols.iter().map(|it| {
        let share = move |(count, weight)| {
            if is_weighted { format!("{count} ({weight})") } else { format!("{count}") }
        };
        [it.symbol.clone()].into_iter().chain(it.counts.iter().zip(&it.weights).map(share))
    });
    table(&format!("{caption}{}", if is_weighted { " (and weight)" } else { "" }), header, rows)
}

fn chance(sheet: &ParSheet, chance: f64, decimals: usize) -> String {
    sheet
        .simulated
        .map_or_else(|| percent(chance, decimals), |sample| sample.share(chance).percent())
}
