//! The coach's panels, which take a search and so are fetched after the move is shown.

use maud::{Markup, html};
use oddsroom_wumpus::{Coach, Setup, View, Words};

use crate::draw::{blocks, key_button};
use crate::visit::Visit;

pub(super) fn hint(setup: &Setup, coach: &Coach, visit: &Visit) -> Markup {
    let advice = coach.hint();
    html! {
        p.advice { (Words::new(setup).hint(advice.as_ref())) }
        @if let Some(advice) = &advice {
            (visit.moves(key_button("Take it", &advice.chosen.to_string(), "c", "quiet")))
        }
    }
}

pub(super) fn odds(setup: &Setup, coach: &Coach, view: &View) -> Markup {
    let words = Words::new(setup);
    html! {
        (blocks(&words.odds(&coach.forecast(), view).blocks))
        p.note { (words.basis(coach.belief().is_exact())) }
    }
}
