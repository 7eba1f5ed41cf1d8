//! The chance of going broke.

use maud::{Markup, html};
use oddsroom_slots::{Bankroll, CurvePoint, Ruin};

use crate::draw::{Axis, Page, Plot, counted, facts, grouped, percent};

/// The odds of ruin as one self-contained page.
pub fn slots_ruin_page(ruin: &Ruin) -> String {
    Page::standalone("slots", &format!("{}: risk of ruin", ruin.machine), draw(ruin))
}

pub(super) fn draw(ruin: &Ruin) -> Markup {
    let Bankroll { credits, bet, spins, goal } = ruin.bankroll;
    let (within, share) =
        (counted(spins, "spin"), |chance| percent(chance, ruin.decimals().min(2)));
    let mut figures = vec![
        (format!("Broke within {within}"), share(ruin.ruin)),
        ("Broke ever".to_owned(), share(ruin.ruin_ever)),
        (
            "Median life".to_owned(),
            ruin.median_life
                .map_or(format!("over {}", grouped(spins)), |life| counted(life, "spin")),
        ),
    ];
    figures
        .extend(ruin.goal_reached.map(|chance| (format!("Goal within {within}"), share(chance))));
    html! {
        section.panel.slot-ruin {
            div {
                h2 { "How long " (counted(credits, "credit")) " last" }
                p.note {
                    "At bet " (bet) ", which stakes " (grouped(ruin.stake)) " a spin"
                    @if let Some(goal) = goal { ", leaving at " (counted(goal, "credit")) } "."
                }
                (facts(figures))
                @match ruin.error_bound {
                    Some(bound) => p.note { "Computed, not simulated. The error is at most " (format!("{bound:.1e}")) "." },
                    None => p.slot-warning { "The machine is too large to count, so these rest on simulated pays." },
                }
            }
            (curve(ruin))
        }
    }
}

fn curve(ruin: &Ruin) -> Markup {
    let points = |chance: fn(&CurvePoint) -> f64| {
        ruin.curve.iter().map(move |it| (it.spins as f64, chance(it)))
    };
    let last = ruin.bankroll.spins as f64;
    let mut plot = Plot::new(
        Axis::over("Spins", [0.0, last]).whole(),
        Axis::over("Chance", [0.0, 1.0]).percent(),
    )
    .band("bad", points(|it| it.ruin).map(|(spins, chance)| (spins, 0.0, chance)))
    .line("muted dashed", [(0.0, ruin.ruin_ever), (last, ruin.ruin_ever)])
    .line("bad", points(|it| it.ruin));
    let mut caption =
        "The shaded curve is the chance of being broke by each spin. It rises towards the dashes."
            .to_owned();
    if ruin.goal_reached.is_some() {
        plot = plot.line("good", points(|it| it.goal_reached));
        caption += " The plain green one is the chance of having reached the goal.";
    }
    if let Some(life) = ruin.median_life {
        plot = plot.mark("gold", life as f64, "median");
    }
    plot.figure(&caption)
}
