//! The page while the hunt is on.

use maud::{Markup, html};
use oddsroom_wumpus::{Danger, Event, Hazard, Move, MoveOdds, Rules, View, Words};

use super::art;
use super::chamber::Chamber;
use super::map::Map;
use super::sketch::Spot;
use super::state::{HuntScene, heading};
use crate::draw::field;
use crate::visit::Visit;

/// The keys that attack down each tunnel: the home row, as the digits walk.
const ATTACK_KEYS: [char; 8] = ['a', 's', 'd', 'f', 'g', 'h', 'j', 'k'];
/// The keys that walk under Yob's rules, where a digit would be taken for a room's number.
const ROOM_KEYS: [char; 8] = ['q', 'w', 'e', 'r', 't', 'y', 'u', 'i'];

impl HuntScene {
    pub(super) fn hunt(&self, view: &View, visit: &Visit) -> Markup {
        let (words, rules) = (self.words(), self.setup.rules());
        let events = self.turns.last().map_or(&[][..], |turn| &turn.events);
        let aim = self.turns.last().and_then(|turn| words.aim(turn.played.as_ref()?));
        let news: Vec<String> =
            aim.into_iter().chain(events.iter().filter_map(|it| words.event(it))).collect();
        let is_capture = events.iter().any(|e| matches!(e, Event::Tossed { captured: true, .. }));
        html! {
            header.whereabouts {
                div {
                    h2 { (heading(words, rules, view.cave)) }
                    ul.senses {
                        @for &hazard in &view.senses { li { (art::icon(art::sign(hazard))) (words.warning(hazard)) } }
                        @if view.senses.is_empty() { li.still { "All is still." } }
                    }
                }
                ul.kit {
                    li { (art::icon(art::wumpus(false))) (words.wumpi(view.wumpi)) }
                    li { (art::icon(art::weapon(rules))) (words.shots(view.ammunition.left())) }
                }
            }
            p.tidings.good[is_capture] { (news.join(" ")) }
            (self.map(view, visit.is_on("coach", false)).draw("A map of the caves that you have explored"))
        }
    }

    fn map(&self, view: &View, coached: bool) -> Map<'_> {
        let (growing, rules) = (&self.maps[usize::from(coached)], self.setup.rules());
        let exits = self.survey(self.knowledge(coached)).exits(view.cave);
        let chances = coached.then(|| self.reviewer.coach().belief().chances());
        let was = |spot| growing.before.trace(spot).filter(|_| self.fresh);
        let targets = self.turns.last().map_or(&[][..], |turn| turn.targets());
        let is_aimed = |spot: Spot| {
            targets.contains(&spot.cave) && (spot.beyond.is_none() || exits.contains(&spot))
        };
        let chamber = |&spot: &Spot| {
            let (cave, visited) = (spot.cave, self.explored.is_visited(spot.cave));
            let danger = chances.as_ref().map(|chances| chances.at(cave));
            let danger = danger.filter(|danger| !visited || danger.wumpus > 0.0);
            Chamber {
                number: (visited || rules == Rules::Yob || self.setup.has_open_map())
                    .then_some(cave),
                here: spot == Spot::at(view.cave),
                visited,
                aimed: is_aimed(spot),
                figures: self.known_in(cave, danger).into_iter().map(art::hazard).collect(),
                signs: self.explored.senses(cave).to_vec(),
                danger,
                tunnel: exits.iter().position(|&exit| exit == spot).map(|index| index + 1),
                was: was(spot).or_else(|| was(Spot::at(view.cave))),
            }
        };
        Map {
            layout: &growing.now,
            chambers: growing.now.sketch.spots.iter().map(chamber).collect(),
            came_from: self.turns.iter().nth_back(1).and_then(|turn| was(Spot::at(turn.cave))),
            setup: &self.setup,
        }
    }

    /// The bats that were met in a cave, or whatever the coach is sure of there.
    fn known_in(&self, cave: usize, danger: Option<Danger>) -> Option<Hazard> {
        let sure =
            danger.map_or([false; 3], |d| [d.wumpus, d.pit, d.bats].map(|chance| chance == 1.0));
        let met = self.explored.has_bats(cave).then_some(Hazard::Bats);
        met.or(Hazard::ALL.into_iter().find(|&kind| sure[kind as usize]))
    }

    pub(super) fn choices(&self, view: &View, visit: &Visit) -> Markup {
        let coached = visit.is_on("coach", false);
        let odds = if coached { self.reviewer.coach().odds() } else { Vec::new() };
        let ways = html! { @for index in 0..view.tunnels.len() { (self.way(view, index, &odds)) } };
        html! {
            section.panel.tunnels {
                h2 { "Tunnels" }
                @if coached { .counsel { (visit.panel("hint")) } }
                @if view.tunnels.is_empty() { p { "No tunnel leads out." } }
                (visit.moves(ways))
                @if self.setup.rules() == Rules::Yob { (visit.moves(long_shot())) }
                @if self.turns.len() < 4 && !coached { p.note { (how_to_play(self.setup.rules())) } }
            }
            @if coached { section.panel.forecast { h2 { "Chances" } (visit.panel("odds")) } }
            (visit.moves(html! { button #give-up.quiet name="move" value=(Move::GIVE_UP) { "Give up and see the caves" } }))
        }
    }

    /// One tunnel with its two buttons, and under each the odds if there are any.
    fn way(&self, view: &View, index: usize, odds: &[MoveOdds]) -> Markup {
        let (words, rules) = (self.words(), self.setup.rules());
        let (tunnel, to) = (index + 1, view.leads_to[index]);
        let (name, walk, attack, verb) = match rules {
            Rules::Classic => {
                (view.tunnels[index].to_string(), Move::Walk(tunnel), Move::Toss(tunnel), "Toss")
            }
            Rules::Yob => {
                (heading(words, rules, to), Move::Walk(to), Move::Shoot(vec![to]), "Shoot")
            }
        };
        let walk_key =
            if rules == Rules::Yob { ROOM_KEYS[index].to_string() } else { tunnel.to_string() };
        let button = |id: &str, verb: &str, chosen: Move, key: String| {
            html! {
                div {
                    button id={ (id) "-" (tunnel) } name="move" value=(chosen) data-key=(key)
                        aria-keyshortcuts=(key) data-start[id == "walk" && index == 0] {
                        (verb) span.unseen { " down tunnel " (tunnel) ", to " (name) }
                        kbd aria-hidden="true" { (key) }
                    }
                    @if let Some(odds) = odds.iter().find(|odds| odds.chosen == chosen) { (stakes(words, odds)) }
                }
            }
        };
        html! {
            .tunnel {
                span.muted[!self.explored.is_visited(to)] { (name) }
                (button("walk", "Move", walk, walk_key))
                (button("attack", verb, attack, ATTACK_KEYS[index].to_string()))
            }
        }
    }
}

fn stakes(words: Words, odds: &MoveOdds) -> Markup {
    html! {
        @if odds.capture > 0.0 { small.gold { (words.chance(odds.capture)) " capture" } }
        @if odds.death > 0.0 { small.bad { (words.chance(odds.death)) " death" } }
        @if odds.bats > 0.0 { small.muted { (words.chance(odds.bats)) " bats" } }
        @if odds.capture + odds.death + odds.bats == 0.0 {
            @if let Move::Walk(_) = odds.chosen { small.good { "safe" } } @else { small.muted { "sure to miss" } }
        }
    }
}

fn long_shot() -> Markup {
    let rooms =
        html! { input name="move" required autocomplete="off" placeholder="such as 4 3 2"; };
    html! {
        input type="hidden" name="move" value="shoot";
        (field("A crooked shot: up to five rooms", rooms))
        button #long-shot { "Let fly" }
    }
}

fn how_to_play(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => {
            "Capture every wumpus and keep out of the pit. You sense what is one tunnel away, but \
             not which way. A grenade may make a wumpus charge."
        }
        Rules::Yob => {
            "Shoot the wumpus, and keep clear of two pits and the bats. You sense what is one \
             tunnel away. A miss wakes the wumpus."
        }
    }
}
