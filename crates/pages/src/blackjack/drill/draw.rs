use maud::{Markup, html};
use oddsroom_blackjack::Card;
use oddsroom_blackjack::drill::{Drill, Flashcard, Marked, Topic};
use oddsroom_core::Dice;
use oddsroom_core::document::{Document, ToDocument};
use oddsroom_input::InputError;

use super::session::Session;
use crate::blackjack::{cards, chart};
use crate::draw::{blocks, key_button};

/// A right answer goes straight on to the next card. A wrong one stays, with its reason.
pub(super) fn stage(session: &Session, dice: &mut Dice) -> Result<Markup, InputError> {
    Ok(match &session.marked {
        Some(marked) if !marked.right => {
            correction(session, &*session.drill.under(marked.rules)?, marked)
        }
        marked => {
            let (marker, card) = session.drill.next(&session.progress, session.score.asked, dice);
            question(session, &marker, &card, marked.as_ref())
        }
    })
}

/// Names a card's rules, if they are not the drill's.
fn other_rules(session: &Session, marker: &Drill) -> Markup {
    html! { @if marker.rules() != session.drill.rules() { p.gold.other-rules { "Under " (marker.rules()) ", where you missed it." } } }
}

fn question(session: &Session, marker: &Drill, card: &Flashcard, last: Option<&Marked>) -> Markup {
    let choices = marker.choices(card);
    let answers = html! {
        input type="hidden" name="card" value=(serde_json::json!(card));
        input type="hidden" name="card_rules" value=(marker.rules());
        @for chosen in &choices { (key_button(chosen.to_string(), &chosen.to_string(), chosen.key(), "")) }
        @if choices.is_empty() {
            input.drill-number #drill-number name="move" type="number" step="any" required data-start
                autocomplete="off" aria-label=(card.question());
            button.primary { "Answer" }
        }
    };
    html! {
        .stage.flashcard {
            p.drill-verdict {
                @if let Some(last) = last { b.good { "Right: " (last.answer) } " · " (last.why) }
                @else { (session.drill.instructions()) }
            }
            (other_rules(session, marker))
            (face(card))
            h2 { (card.question()) }
            (form(session, answers))
        }
    }
}

fn correction(session: &Session, marker: &Drill, marked: &Marked) -> Markup {
    let playbook = marker.playbook();
    html! {
        .stage.flashcard.missed {
            p.drill-verdict { b.bad { "Not " (marked.given) } " · " (marked.why) }
            (other_rules(session, marker))
            (face(&marked.card))
            h2 { "The answer is " span.gold { (marked.answer) } }
            (form(session, html! {
                button.primary data-key="Enter" aria-keyshortcuts="Enter" data-start { "Next card" kbd aria-hidden="true" { "Enter" } }
            }))
        }
        @if let Flashcard::Play { count, cards, up } = &marked.card {
            @let chart = count.map_or_else(|| playbook.chart().clone(), |count| playbook.chart_at(count));
            @let values: Vec<_> = cards.iter().map(|card| card.value()).collect();
            @let row = chart.row_of(&values, marker.rules().plays(&values, 1));
            .panel aria-live="off" { (chart::draw(&chart, Some((row, up.value())))) }
        }
    }
}

/// A form that carries the drill and its score on to the next request.
fn form(Session { drill, score, .. }: &Session, controls: Markup) -> Markup {
    let mut query = form_urlencoded::Serializer::new(String::new());
    let [topic, rules, count] =
        [drill.topic().to_string(), drill.rules().into(), drill.system().into()];
    let query = query.extend_pairs([("topic", topic), ("rules", rules), ("count", count)]).finish();
    html! {
        form.moves method="post" action={ "?" (query) } {
            input type="hidden" name="asked" value=(score.asked);
            input type="hidden" name="right" value=(score.right);
            (controls)
        }
    }
}

fn face(card: &Flashcard) -> Markup {
    let shown = |caption: &str, shown: &[Card], hole: bool| {
        html! {
            figure {
                .dealt-out { @for &card in shown { (cards::card(card)) } @if hole { (cards::back()) } }
                @if !caption.is_empty() { figcaption { (caption) } }
            }
        }
    };
    let ace = Card::all().take(1).collect::<Vec<_>>();
    html! {
        .flashcard-face {
            @if !card.premise().is_empty() { p.premise { (card.premise()) } }
            @match card {
                Flashcard::Play { cards, up, .. } => { (shown("you", cards, false)) (shown("dealer", &[*up], true)) }
                Flashcard::Insurance { .. } => (shown("dealer", &ace, true)),
                Flashcard::RunningCount { cards, .. } => (shown("", cards, false)),
                _ => {}
            }
        }
    }
}

pub(super) fn progress(Session { score, drill, unkept, progress, .. }: &Session) -> Markup {
    let report = Document::default()
        .facts([("Right this session", format!("{} of {}", score.right, score.asked))])
        .sections([progress.report([drill.topic()]).document()]);
    html! {
        @if drill.topic() == Topic::Count { section.panel { h2 { "Tags" } p { (drill.tags()) } } }
        section.panel {
            h2 { "Progress" }
            @if let Some(why) = unkept { p.problem { "Your progress is not being kept: " (why) } }
            (blocks(&report.blocks))
            p.note {
                "What you miss, here or at the table, comes back until you have it right in two sessions. "
                "The answers are for " (drill.rules())
                @if drill.topic() != Topic::Plays { " and " (drill.system()) } "."
            }
        }
    }
}
