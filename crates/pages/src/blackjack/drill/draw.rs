use maud::{Markup, html};
use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::drill::{Flashcard, Marked, Standing, Topic};
use oddsroom_blackjack::{Card, Rules};
use oddsroom_input::InputError;

use super::Sitting;
use crate::blackjack::odds::one_way;
use crate::blackjack::{cards, chart, rules};
use crate::draw::{choice, counted, facts, field, key_button, percent};

/// How many of the latest days, and of the cards to come back, are shown.
const DAYS: usize = 10;
const TO_REVIEW: usize = 8;

/// The choice of drill, around its stage and its progress.
pub(super) fn page(
    topic: Topic,
    rules: Rules,
    system: System,
    [stage, progress]: [Markup; 2],
) -> Markup {
    let titles = ["Plays", "Indices", "Counting"];
    html! {
        form.drill-choice method="get" data-live {
            fieldset.topics {
                legend.unseen { "What to drill" }
                @for (other, title) in Topic::ALL.into_iter().zip(titles) {
                    label { input type="radio" name="topic" value=(other) checked[other == topic]; (title) }
                }
            }
            details {
                summary { "Rules and counting system" }
                .fields {
                    (rules::fields(rules))
                    (field("Counting system", choice("count", System::published().map(|one| (one, one)), system)))
                }
            }
        }
        .play {
            div aria-live="polite" { #flashcard.stack data-region { (stage) } }
            #drill-progress.stack data-region { (progress) }
        }
    }
}

pub(super) fn refusal(why: &InputError) -> [Markup; 2] {
    [html! { p.problem { (why) } }, html! {}]
}

/// A right answer goes straight on to the `next` card. A wrong one stays, with its reason.
pub(super) fn sitting(sitting: &Sitting, next: &Flashcard) -> [Markup; 2] {
    let stage = match &sitting.marked {
        Some(marked) if !marked.right => correction(sitting, marked),
        marked => question(sitting, next, marked.as_ref()),
    };
    [stage, progress(sitting, &sitting.progress.standing(sitting.drill.topic()))]
}

fn question(sitting: &Sitting, card: &Flashcard, last: Option<&Marked>) -> Markup {
    let choices = sitting.drill.choices(card);
    let answers = html! {
        input type="hidden" name="card" value=(serde_json::json!(card));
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
                @else { (sitting.drill.instructions()) }
            }
            (face(card))
            h2 { (card.question()) }
            (form(sitting, answers))
        }
    }
}

fn correction(sitting: &Sitting, marked: &Marked) -> Markup {
    let playbook = sitting.drill.playbook();
    html! {
        .stage.flashcard.missed {
            p.drill-verdict { b.bad { "Not " (marked.given) } " · " (marked.why) }
            (face(&marked.card))
            h2 { "The answer is " span.gold { (marked.answer) } }
            (form(sitting, html! {
                button.primary data-key="Enter" aria-keyshortcuts="Enter" data-start { "Next card" kbd aria-hidden="true" { "Enter" } }
            }))
        }
        @if let Flashcard::Play { count, .. } = marked.card {
            @let chart = count.map_or_else(|| playbook.chart().clone(), |count| playbook.chart_at(count));
            .panel aria-live="off" { (chart::draw(&chart, marked.card.cell())) }
        }
    }
}

/// A form that carries the drill and its score on to the next request.
fn form(Sitting { drill, score, .. }: &Sitting, controls: Markup) -> Markup {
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

fn progress(Sitting { score, drill, unkept, .. }: &Sitting, standing: &Standing) -> Markup {
    let Standing { days, to_review, .. } = standing;
    html! {
        section.panel {
            h2 { "Progress" }
            @if let Some(why) = unkept { p.problem { "Your progress is not being kept: " (why) } }
            (facts([
                ("Right this sitting", format!("{} of {}", score.right, score.asked)),
                ("To come back", counted(to_review.len(), "card")),
            ]))
            @if !days.is_empty() {
                table.bars {
                    caption.unseen { "The share right on each day" }
                    @for (day, score) in days.iter().rev().take(DAYS) {
                        tr {
                            th scope="row" { (day) }
                            td { (one_way(score.share())) }
                            td { (percent(score.share(), 0)) small { " of " (score.asked) } }
                        }
                    }
                }
            }
            ul.to-review { @for card in to_review.iter().take(TO_REVIEW) { li { (card) } } }
            p.note {
                "What you miss, here or at the table, comes back until you have it right in two sittings. "
                "The answers are for " (drill.rules())
                @if drill.topic() != Topic::Plays { " and " (drill.system()) } "."
            }
        }
    }
}
