//! The analyzer's reports, for the served pages and the saved ones alike.

use maud::{Markup, html};
use oddsroom_blackjack::odds::{ChartFaults, GameOdds, HandOdds};
use oddsroom_blackjack::{Card, Rank, Suit, Value};

use crate::blackjack::cards;
use crate::draw::{counted, facts, percent, signed_percent, table};

pub(super) fn edge(odds: &GameOdds) -> Markup {
    let against = if odds.chart.is_some() { "this chart" } else { "the best play" };
    let (verb, per_thousand) =
        (if odds.house_edge < 0.0 { "win" } else { "lose" }, 1000.0 * odds.house_edge.abs());
    html! {
        p.edge-label { "House edge against " (against) }
        p.edge-figure { (percent(odds.house_edge, 4)) }
        p { "You " (verb) " " (format!("{per_thousand:.2}")) " of every 1,000 bet, on average." }
        p.edge-label {
            (odds.rules)
            @if !odds.seen.is_empty() { ", with " (counted(odds.seen.len(), "card")) " gone" }
        }
    }
}

pub(super) fn hand(odds: &HandOdds) -> Markup {
    let plays = odds.ranked();
    let widest = plays.iter().map(|(_, value)| value.abs()).fold(1.0, f64::max);
    let ends = odds.dealer.ends().filter(|&(end, chance)| end != "natural" || chance > 0.0);
    html! {
        .hand-odds {
            .hand-shown {
                figure {
                    .overlapped { @for (place, &card) in odds.hand.iter().enumerate() { (drawn(card, place)) } }
                    figcaption { @if odds.soft { "soft " } @else { "hard " } (odds.total) }
                }
                figure { .overlapped { (drawn(odds.up, 3)) } figcaption { "dealer" } }
            }
            table.bars {
                caption { "What each play wins per bet" }
                @for (play, value) in plays {
                    tr.best[play == odds.best] {
                        th scope="row" { (play) @if play == odds.best { small { " · best" } } }
                        td { (either_way(value / widest)) }
                        td { (signed_percent(value, 2)) }
                    }
                }
            }
            table.bars {
                caption { @if odds.peeked { "The dealer, after a peek" } @else { "The dealer's chances" } }
                @for (end, chance) in ends {
                    tr { th scope="row" { (end) } td { (one_way(chance * 2.0)) } td { (percent(chance, 1)) } }
                }
            }
        }
    }
}

/// The changes of rule and the effects of removal, where the report has them.
pub(super) fn extras(odds: &GameOdds) -> Markup {
    let changes =
        odds.compare.iter().flatten().map(|change| {
            (format!("{} to {}", change.from, change.to), change.change_in_player_ev)
        });
    let removals =
        odds.removal.iter().flatten().map(|one| (one.removed.into(), one.change_in_player_ev));
    html! {
        (gains("What a change of rule is worth to you", &changes.collect::<Vec<_>>()))
        (gains("What one card's removal is worth to you", &removals.collect::<Vec<_>>()))
    }
}

fn gains(caption: &str, gains: &[(String, f64)]) -> Markup {
    let widest = gains.iter().map(|(_, gain)| gain.abs()).fold(f64::MIN_POSITIVE, f64::max);
    html! {
        @if !gains.is_empty() {
            .panel { table.bars {
                caption { (caption) }
                @for (name, gain) in gains {
                    tr { th scope="row" { (name) } td { (either_way(gain / widest)) } td { (signed_percent(*gain, 4)) } }
                }
            } }
        }
    }
}

pub(super) fn faults(faults: &ChartFaults) -> Markup {
    let rows = faults.wrong_cells.iter().map(|cell| {
        let place = format!("{} against {}", cell.hand, cell.up);
        [place, cell.play.in_words(), cell.best.in_words(), percent(cell.cost, 5)]
    });
    html! {
        (facts([
            ("Wrong cells", faults.wrong_cells.len().to_string()),
            ("Edge with the best chart", percent(faults.best_chart_house_edge, 4)),
            ("Edge with the best play", percent(faults.best_house_edge, 4)),
        ]))
        @if !faults.wrong_cells.is_empty() {
            (table("Each wrong cell, priced as the only one", ["Hand", "The chart says", "Better", "Cost"], rows))
        }
    }
}

/// A card of some value. Its suit is only for the eye.
fn drawn(value: Value, place: usize) -> Markup {
    let rank = Rank::all().find(|rank| rank.value() == value);
    html! { @if let Some(rank) = rank { (cards::card(Card::new(rank, Suit::ALL[place % 4]))) } }
}

/// A bar from the middle, for a share from -1 to 1.
fn either_way(share: f64) -> Markup {
    let style =
        format!("left:{:.1}%;width:{:.1}%", 50.0 + 50.0 * share.min(0.0), 50.0 * share.abs());
    html! { span.track.centred { i.good[share >= 0.0].bad[share < 0.0] style=(style) {} } }
}

/// A bar from the left, for a share up to 1.
pub(in crate::blackjack) fn one_way(share: f64) -> Markup {
    html! { span.track { i.gold style=(format!("width:{:.1}%", 100.0 * share.min(1.0))) {} } }
}
