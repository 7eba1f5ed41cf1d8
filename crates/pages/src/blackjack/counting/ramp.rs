//! The counting page: simulate a game, and see its edge by count and its best ramp.

use maud::{Markup, html};
use oddsroom_blackjack::sim::{BestRamp, SimOptions, SimReport};
use oddsroom_core::Watch;
use oddsroom_core::document::{Block, Document, ToDocument, Tone};
use oddsroom_host::{Error, Simulated, Simulation};
use oddsroom_input::{Arguments, InputError};

use super::fields::arguments;
use super::form::{self, DERIVED};
use crate::draw::{blocks, document};
use crate::failure::Result;
use crate::form::Form;
use crate::scene::{Services, Tool};

pub(in crate::blackjack) const COUNTING: Tool = Tool { name: "counting", title: "Counting", draw };

fn draw(form: &Form, services: &Services) -> Result<Markup> {
    let answer = if form.posted {
        start(form, services)?
    } else {
        html! {
            p.note {
                "Small cards help the dealer, so a shoe that has lost many favours the player. "
                "Simulate a game to see what each count is worth, and how much your bankroll can "
                "bet at it. With the risk left blank, the ramp is the one with the highest SCORE."
            }
        }
    };
    let asked = form::draw(form, &form.arguments().options()?);
    Ok(
        html! { .stack { (asked) #counting data-region aria-live="polite" { (form.notes()) (answer) } } },
    )
}

/// A simulation that is stopped still gives the figures for the rounds that it dealt.
fn start(form: &Form, services: &Services) -> Result<Markup> {
    let options: SimOptions = asked(form)?.options()?;
    let search = options.ramp().map_err(in_own_words)?;
    let derives = form.text("strategy") == Some(DERIVED) && !form.arguments().has("indices");
    let simulation = Simulation::new(options.rounds(), form.seed()?);
    let prepare = move |watch: Watch| {
        let mut search = search.with_spots(options.spots())?;
        if derives {
            search = search.with_own_indices::<Error>(options.top(), watch)?;
        }
        let sim = search.sim().clone();
        Ok((sim, move |result: Simulated<SimReport>| report(&result.map(|it| search.answer(&it)))))
    };
    Ok(services.jobs.simulate(simulation, prepare))
}

/// The user's own tags and chart take the places of the menus beside them.
fn asked(form: &Form) -> Result<Arguments> {
    let mut arguments = arguments(form)?;
    if let Some(tags) = form.text("tags") {
        arguments.push("count", tags);
        arguments.note(format!("Counting by your own tags, {tags}."));
    }
    if form.text("strategy") == Some(DERIVED) {
        arguments.push("strategy", "basic");
    }
    for chart in form.files("chart") {
        arguments.push_file("strategy", &chart.name, &chart.bytes);
    }
    Ok(arguments.or(Arguments::of([("bankroll", "10,000")])))
}

/// The page can derive indices, so it has no need to name the command that does.
fn in_own_words(error: InputError) -> InputError {
    match error.to_string().contains("blackjack indices") {
        true => error.mend("choose the strategy “basic, with indices for this count”"),
        false => error,
    }
}

/// The report, with the ramp as chips in place of its line of words.
fn report(result: &Simulated<BestRamp>) -> Markup {
    let mut head = result.document();
    let is_ramp = |block: &Block| matches!(block, Block::Text(text) if text.tone == Tone::Strong);
    let is_figure = |block: &Block| matches!(block, Block::Plot(_));
    let mut rest = Document::default();
    rest.blocks = head.blocks.split_off(head.blocks.iter().position(is_figure).unwrap_or(0));
    html! {
        .stack.counting {
            section.panel {
                p.note { (head.title) }
                @for block in &head.blocks {
                    @if is_ramp(block) {
                        ol.counting-steps {
                            @for (bet, counts) in result.report.bets() { li { b { (bet) } " " (counts) } }
                        }
                    } @else {
                        (blocks(std::slice::from_ref(block)))
                    }
                }
            }
            (document(&rest))
        }
    }
}
