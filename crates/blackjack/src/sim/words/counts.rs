//! The results at each count: as pictures, as a table, and for a spreadsheet.

use oddsroom_core::document::{Axis, Document, Plot, Table, Text, Tone};
use oddsroom_core::figures::percent;

use crate::sim::report::Described;
use crate::sim::worth::AtCount;

pub(super) fn add(
    document: Document,
    game: &Described,
    by_count: &[AtCount],
    money: &str,
) -> Document {
    let common = AtCount::common(by_count);
    let bars = |of: fn(&AtCount) -> f64| {
        common.iter().map(move |at| (f64::from(at.count), of(at))).filter(|bar| bar.1.is_finite())
    };
    let plot = |caption, title: &str, of, scale: fn(Axis) -> Axis| {
        let across = common.iter().flat_map(|at| [-0.6, 0.6].map(|by| f64::from(at.count) + by));
        let up = bars(of).map(|(_, height)| height).chain([0.0]);
        let (x, y) = (Axis::over(game.count_name(), across).whole(), scale(Axis::over(title, up)));
        Plot::new(caption, x, y).optional()
    };
    let (edge, frequency) = (|at: &AtCount| at.edge, |at: &AtCount| at.frequency);
    let edges = plot("Edge by count: what a bet wins.", "Your edge", edge, Axis::percent)
        .bars(Tone::Bad, 0.8, bars(edge).filter(|&(_, edge)| edge < 0.0))
        .bars(Tone::Good, 0.8, bars(edge).filter(|&(_, edge)| edge >= 0.0));
    let bets = plot(
        "The ramp: the bet at each count.",
        &format!("Bet in {money}"),
        AtCount::stake,
        |it| it,
    );
    let shares = plot("How often each count comes up.", "Rounds", frequency, Axis::percent);
    document
        .plot(edges)
        .plot(bets.bars(Tone::Warning, 0.8, bars(AtCount::stake)))
        .plot(shares.bars(Tone::Accent, 0.8, bars(frequency)))
        .table(table(game, common))
        .data(data(by_count))
}

/// Such as `25`, or `2 x 25` on two spots.
pub(super) fn bet(at: &AtCount) -> String {
    if at.spots > 1 && at.bet > 0.0 {
        format!("{} x {}", at.spots, at.bet)
    } else {
        at.bet.to_string()
    }
}

fn table(game: &Described, common: &[AtCount]) -> Table {
    let widest = common.iter().map(|at| at.edge.abs()).fold(f64::MIN_POSITIVE, f64::max);
    let row = |at: &AtCount| {
        let variance =
            if at.variance.is_finite() { format!("{:.2}", at.variance) } else { String::new() };
        let words = [format!("{:+}", at.count), percent(at.frequency, 1), bet(at), variance];
        let edge =
            at.edge.is_finite().then(|| Text::with_bar(at.edge().percent(), at.edge / widest));
        words.map(Text::from).into_iter().chain(edge)
    };
    Table::new([game.count_name(), "Rounds", "Bet", "Variance", "Edge"])
        .rows(common.iter().map(row))
}

fn data(by_count: &[AtCount]) -> Table {
    let is_plain = by_count.iter().all(|at| at.spots == 1 && at.watched == 0);
    let width = if is_plain { 7 } else { 9 };
    let known = |figure: f64| if figure.is_finite() { figure.to_string() } else { String::new() };
    let row = |at: &AtCount| {
        let figures = [at.frequency, at.edge, at.std_error, at.variance, at.bet].map(known);
        let row = [at.count.to_string(), at.rounds.to_string()].into_iter().chain(figures);
        row.chain([at.spots.to_string(), at.watched.to_string()]).take(width)
    };
    let header = [
        "count",
        "rounds",
        "frequency",
        "edge",
        "std_error",
        "variance",
        "bet",
        "spots",
        "watched",
    ];
    Table::new(&header[..width]).rows(by_count.iter().map(row))
}
