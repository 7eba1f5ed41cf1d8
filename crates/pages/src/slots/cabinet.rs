//! The machine itself: marquee, window, meters and buttons.

use maud::{Markup, html};
use oddsroom_core::figures::{counted, grouped};
use oddsroom_core::{Credits, Game};
use oddsroom_slots::{Motion, Picture, RoundResult, Slot, View, amount};

use super::drawing;
use super::reels::{Reels, tint};
use super::round::Frame;
use crate::visit::Visit;

/// The most bets that get a button each.
const BET_BUTTONS: u64 = 5;
/// The most wins that are listed.
const WINS_LISTED: usize = 8;
/// How long a picture stays once it is at rest, with a pay and without, in milliseconds.
const LINGER: (u32, u32) = (1_300, 500);

/// When a frame's result is first seen, in milliseconds.
pub(super) fn telling_time(reels: &Reels, picture: &Picture) -> u32 {
    let is_drawn = picture.wins.iter().any(|win| win.drawing.is_some());
    reels.stopping_time(picture) + if is_drawn { drawing::TURNING } else { 0 }
}

pub(super) fn draw(game: &Slot, reels: &Reels, frame: Option<&Frame>, visit: &Visit) -> Markup {
    let view = game.view();
    let picture = frame.map_or(Picture::at_rest(&view.window), |frame| frame.picture.clone());
    let is_free = frame.is_some_and(|frame| frame.number > 0);
    let is_won = frame.is_some_and(|it| !it.is_last() || it.round.result == RoundResult::Won);
    html! {
        // The number of spins makes this differ from the last spin's, even if the reels do not.
        .slot-body.moving[frame.is_some_and(|frame| frame.moves)].free[is_free].won[is_won] data-spins=(view.spins)
            style={ "--stopped:" (reels.stopping_time(&picture)) "ms;--told:" (telling_time(reels, &picture)) "ms" } {
            h2.slot-marquee { (frame.and_then(Frame::title).as_deref().unwrap_or(game.machine().name())) }
            .slot-glass {
                (reels.draw(&picture, frame))
                @if !picture.caption.is_empty() { p.slot-caption.slot-late[picture.motion == Motion::Lock] { (picture.caption) } }
                @if let Some(drawing) = picture.wins.iter().find_map(|win| win.drawing.as_ref()) { (drawing::draw(drawing)) }
            }
            (meters(&view, frame))
            p.slot-verdict.slot-later { (frame.map_or_else(|| "Choose a bet to spin.".to_owned(), Frame::words)) }
            @match frame.filter(|frame| !frame.is_last()) {
                Some(frame) => (onward(frame, reels, visit)),
                None if game.to_move().is_some() => (bets(&view, visit)),
                None => (ending(&view, visit)),
            }
            @if let Some(frame) = frame { (wins(frame, game)) }
        }
    }
}

fn meters(view: &View, frame: Option<&Frame>) -> Markup {
    let [before, paid] = frame.map(Frame::paid).unwrap_or_default();
    let staked = frame.map_or(view.credits, |frame| frame.round.staked_credits);
    let credits = if frame.is_none_or(Frame::is_last) { view.credits } else { staked };
    html! {
        dl.slot-meters {
            (meter("Credits", staked, credits))
            (meter("Stake", view.stake, view.stake))
            (meter("Paid", before, paid))
        }
    }
}

/// A figure that keeps its earlier value until the reels stop.
fn meter(label: &str, earlier: Credits, now: Credits) -> Markup {
    html! {
        div {
            dt { (label) }
            dd id={ "meter-" (label.to_lowercase()) } data-earlier=(amount(earlier)) {
                span.slot-later { (amount(now)) }
            }
        }
    }
}

fn bets(view: &View, visit: &Visit) -> Markup {
    let buttons = html! {
        @for bet in 1..=view.max_bet.min(BET_BUTTONS) {
            button.slot-bet name="move" value=(bet) data-key=(bet) aria-keyshortcuts=(bet)
                aria-current=[(bet == view.bet).then_some("true")] disabled[bet > view.covered_bet] {
                small { "Bet " } (bet)
            }
        }
        button.slot-spin name="move" value="spin" data-key="Space" aria-keyshortcuts="Space" data-start {
            "Spin" kbd aria-hidden="true" { "Space" }
        }
    };
    let any_bet = html! {
        label.slot-any { "Any bet up to " (grouped(view.max_bet))
            input #any-bet name="move" type="number" min="1" value=(view.bet) required;
        }
        button.quiet { "Bet and spin" }
    };
    html! { (visit.moves(buttons)) @if view.max_bet > BET_BUTTONS { (visit.moves(any_bet)) } }
}

fn onward(frame: &Frame, reels: &Reels, visit: &Visit) -> Markup {
    let [next, last] = frame.onward(visit);
    let linger = if frame.picture.marked.is_empty() { LINGER.1 } else { LINGER.0 };
    let wait = (!frame.waits()).then(|| telling_time(reels, &frame.picture) + linger);
    html! {
        .moves.slot-late[frame.is_first()] {
            button #onward.slot-spin data-swap=(next) data-auto=[wait] data-key="Space" aria-keyshortcuts="Space" data-start {
                (if frame.waits() { "Play them" } else { "Next" }) kbd aria-hidden="true" { "Space" }
            }
            button #skip.quiet data-swap=(last) data-key="s" aria-keyshortcuts="s" {
                "Skip to the end" kbd aria-hidden="true" { "s" }
            }
        }
    }
}

fn ending(view: &View, visit: &Visit) -> Markup {
    html! {
        form.moves.slot-later method="post" action=(visit.next_url()) {
            p { "After " (counted(view.spins, "spin")) " you cannot cover another." }
            button.primary name="again" value="new" data-start { "Play again" }
        }
    }
}

fn wins(frame: &Frame, game: &Slot) -> Markup {
    // On one row the reels and the verdict say it all.
    let listed = if game.machine().rows() > 1 { &frame.picture.wins[..] } else { &[] };
    html! {
        ul.slot-wins.slot-later {
            @if let Some(lowering) = frame.round.lowering.as_ref().filter(|_| frame.is_first()) { li { (lowering) } }
            @for (index, win) in listed.iter().enumerate().take(WINS_LISTED) {
                li.(tint(index)) { (win) }
            }
            @if listed.len() > WINS_LISTED { li { "and " (listed.len() - WINS_LISTED) " more" } }
        }
    }
}
