//! The page once the hunt is over: everything revealed, a move at a time.

use maud::{Markup, html};
use oddsroom_wumpus::{Ending, Event, Explored, Gamble, Hazard, Reveal, View};

use super::art;
use super::chamber::Chamber;
use super::map::Map;
use super::sketch::{Knowledge, Spot};
use super::state::{HuntScene, heading};
use crate::draw::blocks;
use crate::visit::Visit;

impl HuntScene {
    pub(super) fn look_back(&self, reveal: &Reveal, visit: &Visit) -> Markup {
        let last = self.turns.len() - 1;
        let step =
            visit.option("step").and_then(|step| step.parse().ok()).unwrap_or(last).min(last);
        let (turn, words) = (&self.turns[step], self.words());
        let button = |label: &str, key: &str, to: Option<usize>| {
            html! {
                button.quiet id={ "step-" (key) } type="button" data-key=(key) aria-keyshortcuts=(key)
                    disabled[to.is_none()] data-swap=[to.map(|to| visit.url_with("step", to))] { (label) }
            }
        };
        html! {
            header.whereabouts {
                div {
                    h2 { (heading(words, self.setup.rules(), turn.cave)) }
                    p.muted { @if step == 0 { "At the start" } @else { "After move " (step) " of " (last) } }
                }
                .row {
                    (button("Start", "Home", (step > 0).then_some(0)))
                    (button("← Back", "ArrowLeft", step.checked_sub(1)))
                    (button("Next →", "ArrowRight", (step < last).then_some(step + 1)))
                }
            }
            (self.whole_map(reveal, step))
            p.tidings { (self.story(turn)) }
            @if let Some(gamble) = &turn.gamble { p.tidings.gold { (words.gamble(gamble)) } }
        }
    }

    fn whole_map(&self, reveal: &Reveal, step: usize) -> Markup {
        let turn = &self.turns[step];
        let events = || self.turns[..=step].iter().flat_map(|turn| &turn.events);
        let explored = Explored::of(events());
        let is_capture = |e: &&Event| {
            matches!(e, Event::Tossed { captured: true, .. } | Event::Shot { captured: true, .. })
        };
        let captured = &reveal.captured[..events().filter(is_capture).count()];
        let chamber = |&Spot { cave, .. }: &Spot| {
            let present =
                Hazard::ALL.into_iter().filter(|&kind| reveal.history[step].holds(kind, cave));
            let stunned = captured.contains(&cave).then(|| art::wumpus(true));
            Chamber {
                number: Some(cave),
                here: cave == turn.cave,
                aimed: turn.targets().contains(&cave),
                visited: explored.is_visited(cave),
                figures: present.rev().map(art::hazard).chain(stunned).collect(),
                signs: if cave == turn.cave { turn.senses.clone() } else { Vec::new() },
                ..Chamber::default()
            }
        };
        let layout = self.maps[1].now.grown(self.survey(Knowledge::Whole).sketch(turn.cave), 12);
        let chambers = layout.sketch.spots.iter().map(chamber).collect();
        let map = Map { setup: &self.setup, layout: &layout, chambers, came_from: None };
        map.draw("A map of the caves, with everything that was in them")
    }

    pub(super) fn result(&self, view: &View, reveal: &Reveal, visit: &Visit) -> Markup {
        let (words, review) = (self.words(), self.reviewer.review());
        let told = words.review(&review);
        let won = view.outcome == Some(Ending::Won);
        let figure = if view.outcome == Some(Ending::Pit) {
            art::hazard(Hazard::Pit)
        } else {
            art::wumpus(won)
        };
        html! {
            section.panel.ending {
                header {
                    (art::icon(figure))
                    h2.good[won].bad[!won] { (view.outcome.map_or("You gave up the hunt.", |ending| words.ending(ending))) }
                }
                p { (words.verdict(&review).unwrap_or_default()) }
                form.moves method="post" action=(visit.without("step").next_url()) {
                    button.primary name="again" value="new" data-start { "Play again" }
                    button name="again" value="same" { "Same set-up" }
                }
                dl { @for (label, caves) in words.reveal(reveal) { dt { (label) } dd { (caves) } } }
            }
            @if !review.risks().is_empty() {
                section.panel.risks {
                    h2 { (told.title) }
                    (blocks(&told.blocks[..review.risks().len()]))
                    p.note { "See the caves before" @for Gamble { turn, .. } in review.risks() {
                        " " a href=(visit.url_with("step", turn - 1)) data-swap { "move " (turn) }
                    } }
                }
            }
        }
    }
}
