//! A simulation's figures and charts, for the counting page and for `--html`.

use maud::{Markup, html};
use oddsroom_blackjack::sim::{AtCount, BestRamp, Described, Fact, Risk, SimReport, Worth};
use oddsroom_host::Simulated;

use crate::draw::{Axis, Page, Plot, counted, facts, percent, table};

/// A blackjack simulation as one self-contained page.
pub fn blackjack_sim_page(result: &Simulated<SimReport>) -> String {
    let SimReport { game, rounds, ramp, worth, risk, by_count, .. } = &result.report;
    let report = html! {
        .stack.counting {
            section.panel {
                (heading(&format!("Ramp {ramp}"), game, *rounds, result))
                (figures(result.report.facts(), worth, *risk))
            }
            (counts(game, by_count, "Bet in units"))
        }
    };
    Page::standalone("blackjack", "Blackjack simulation", report)
}

/// The best ramp for a game as one self-contained page.
pub fn blackjack_ramp_page(result: &Simulated<BestRamp>) -> String {
    Page::standalone("blackjack", "Blackjack bet ramp", ramp(result))
}

pub(super) fn ramp(result: &Simulated<BestRamp>) -> Markup {
    let BestRamp { game, rounds, limits, steps, worth, risk, by_count, .. } = &result.report;
    let title = format!("The best ramp from {} to {}", limits.min_bet(), limits.max_bet());
    let lowest =
        steps.first().map_or("at every count".to_owned(), |step| format!("below {:+}", step.count));
    html! {
        .stack.counting {
            section.panel {
                (heading(&title, game, *rounds, result))
                ol.counting-steps {
                    li { b { (limits.min_bet()) } " " (lowest) }
                    @for step in steps { li { b { (step.bet) } (format!(" from {:+}", step.count)) } }
                }
                (figures(result.report.facts(), worth, *risk))
            }
            (counts(game, by_count, "Bet in credits"))
        }
    }
}

fn heading<R>(title: &str, game: &Described, rounds: u64, result: &Simulated<R>) -> Markup {
    html! {
        h2 { (title) }
        p.note { (game.table()) "; " (game.play()) "; " (counted(rounds, "round")) ", seed " (result.seed) }
        @if result.partial { p.gold { "Partial result: the run was stopped early." } }
    }
}

fn figures(all: Vec<Fact>, worth: &Worth, risk: Option<Risk>) -> Markup {
    html! {
        (facts(all.into_iter().map(|fact| (fact.label, fact.value))))
        @if let Some(doubt) = worth.doubt() { p.gold { (doubt) } }
        p.note {
            "N0 is the rounds until the expected win is one standard deviation; SCORE is a million over N0. "
            @if risk.is_some() { (Risk::APPROXIMATION) }
        }
    }
}

fn counts(game: &Described, by_count: &[AtCount], bet: &str) -> Markup {
    let common = AtCount::common(by_count);
    let bars = |of: fn(&AtCount) -> f64| common.iter().map(move |at| (f64::from(at.count), of(at)));
    let plot = |title, of, scale: fn(Axis) -> Axis| {
        let across = bars(of).flat_map(|(count, _)| [count - 0.6, count + 0.6]);
        let up = bars(of).map(|(_, height)| height).chain([0.0]);
        Plot::new(Axis::over(game.count_name(), across).whole(), scale(Axis::over(title, up)))
    };
    let edges = plot("Your edge", |at| at.edge, Axis::percent)
        .bars("bad", 0.8, bars(|at| at.edge).filter(|&(_, edge)| edge < 0.0))
        .bars("good", 0.8, bars(|at| at.edge).filter(|&(_, edge)| edge >= 0.0));
    let bets = plot(bet, |at| at.bet, |axis| axis).bars("gold", 0.8, bars(|at| at.bet));
    let shares = plot("Rounds", |at| at.frequency, Axis::percent).bars(
        "accent",
        0.8,
        bars(|at| at.frequency),
    );
    let row = |at: &AtCount| {
        let variance =
            if at.variance.is_finite() { format!("{:.2}", at.variance) } else { String::new() };
        [
            format!("{:+}", at.count),
            percent(at.frequency, 1),
            at.edge().percent(),
            variance,
            at.bet.to_string(),
        ]
    };
    html! {
        .columns {
            .panel { (edges.figure("Edge by count: what a bet wins.")) }
            .panel { (bets.figure("The ramp: the bet at each count.")) }
            .panel { (shares.figure("How often each count comes up.")) }
        }
        .panel { (table("By count", [game.count_name(), "Rounds", "Edge", "Variance", bet], common.iter().map(row))) }
    }
}
