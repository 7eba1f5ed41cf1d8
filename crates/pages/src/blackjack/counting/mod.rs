//! The counting page: simulate a game, and see its edge by count and its best ramp.

mod form;
mod report;

use std::num::NonZero;

use maud::{Markup, html};
use oddsroom_blackjack::indexing::Derivation;
use oddsroom_blackjack::sim::Sim;
use oddsroom_core::Watch;
use oddsroom_host::Simulation;

pub use report::{blackjack_ramp_page, blackjack_sim_page};

use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Services, Tool};
use form::Asked;

pub(super) const COUNTING: Tool = Tool { name: "counting", title: "Counting", draw };

fn draw(form: &Form, services: &Services) -> Result<Markup> {
    let answer = if form.posted {
        let asked = form::read(form)?;
        let threads = services.jobs.threads();
        services.jobs.start(move |watch| answer(asked, threads, watch))?
    } else {
        html! {
            p.note {
                "Small cards help the dealer, so a shoe that has lost many favours the player. "
                "Simulate a game to see what each count is worth, and how much to bet at it."
            }
        }
    };
    Ok(html! { .stack { (form::draw()) #counting data-region aria-live="polite" { (answer) } } })
}

/// A simulation that is stopped still gives the figures for the rounds that it dealt.
fn answer(
    Asked { sim, derives, limits, rounds, seed }: Asked,
    threads: Option<NonZero<usize>>,
    watch: Watch,
) -> Result<Markup> {
    let mut conditions = sim.conditions().clone();
    if derives {
        let derivation =
            Derivation::new(conditions.rules, conditions.penetration, &conditions.plan)?;
        conditions.plan.indices = Some(derivation.run(&|_| watch(0.0))?.to_indices());
    }
    let sim = Sim::new(conditions)?;
    let result = Simulation::new(rounds, seed).threads(threads).run(&sim, watch)?;
    Ok(report::ramp(&result.map(|report| sim.best_ramp(&report, limits))))
}
