use std::sync::Arc;

use crate::{Ending, Event, Hazard, Move, Reveal, Rules, Setup};

/// Sentences about a game. Until it ends, they name no cave that the player has not been in.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub(super) setup: &'a Setup,
}

impl<'a> Words<'a> {
    /// The words for a set-up's rules and map.
    pub fn new(setup: &'a Setup) -> Self {
        Self { setup }
    }

    /// A cave as its rules call it: by name, or `room 7`.
    pub fn cave(self, cave: usize) -> String {
        match self.setup.rules() {
            Rules::Classic => self.setup.maze().name(cave).to_owned(),
            Rules::Yob => format!("room {cave}"),
        }
    }

    /// `1 wumpus` or `2 wumpi`.
    pub fn wumpi(self, count: usize) -> String {
        format!("{count} {}", if count == 1 { "wumpus" } else { "wumpi" })
    }

    /// `3 grenades` or `1 arrow`.
    pub fn shots(self, count: usize) -> String {
        format!("{count} {}{}", self.weapon(), if count == 1 { "" } else { "s" })
    }

    /// `grenade` or `arrow`.
    pub fn weapon(self) -> &'static str {
        match self.setup.rules() {
            Rules::Classic => "grenade",
            Rules::Yob => "arrow",
        }
    }

    /// The warning of a hazard nearby.
    pub fn warning(self, hazard: Hazard) -> &'static str {
        match hazard {
            Hazard::Wumpus => "You smell a wumpus.",
            Hazard::Pit => "You feel a draft from a pit.",
            Hazard::Bats => "You hear bats.",
        }
    }

    /// Where the player is, and then each warning there.
    pub fn surroundings(self, cave: usize, senses: &[Hazard]) -> Vec<String> {
        let warnings = senses.iter().map(|&hazard| self.warning(hazard).to_owned());
        [format!("You are in {}.", self.cave(cave))].into_iter().chain(warnings).collect()
    }

    /// Where some tunnels lead, in lines, given the names that a view has for their ends.
    pub fn tunnels(self, names: &[Arc<str>]) -> Vec<String> {
        match self.setup.rules() {
            _ if names.is_empty() => vec!["No tunnel leads out.".to_owned()],
            Rules::Classic => {
                (1..).zip(names).map(|(way, name)| format!("  ({way}) {name}")).collect()
            }
            Rules::Yob => vec![format!("Tunnels lead to rooms {}.", names.join(", "))],
        }
    }

    /// What happened, unless it is only that the player is somewhere and senses something.
    pub fn event(self, event: &Event) -> Option<String> {
        Some(match *event {
            Event::Began { wumpi, shots, .. } => {
                format!("You are hunting {}, with {}.", self.wumpi(wumpi), self.shots(shots))
            }
            Event::Walked { .. } | Event::Sensed { .. } => return None,
            Event::Carried { from, to } => {
                format!("Bats seize you in {} and drop you in {}.", self.cave(from), self.cave(to))
            }
            Event::Bumped { cave } => format!("You bump into the wumpus in {}!", self.cave(cave)),
            Event::Tossed { captured: true, .. } => "The grenade stuns a wumpus. Captured!".into(),
            Event::Tossed { .. } => "The grenade goes off and captures nothing.".into(),
            Event::Shot { captured: true, .. } => "The arrow finds the wumpus!".into(),
            Event::Shot { .. } => "The arrow misses the wumpus.".into(),
            Event::Ended { outcome, .. } => self.ending(outcome).into(),
            Event::GaveUp { .. } => "You give up the hunt.".into(),
        })
    }

    /// Where an attack was aimed, which its events do not say.
    pub fn aim(self, chosen: &Move) -> Option<String> {
        match chosen {
            Move::Toss(tunnel) => Some(format!("You toss a grenade down tunnel {tunnel}.")),
            Move::Shoot(rooms) if !rooms.is_empty() => {
                let rooms: Vec<String> = rooms.iter().map(|&room| self.cave(room)).collect();
                Some(format!("You aim an arrow through {}.", rooms.join(", ")))
            }
            _ => None,
        }
    }

    /// How the game ended.
    pub fn ending(self, ending: Ending) -> &'static str {
        match (ending, self.setup.rules()) {
            (Ending::Won, _) => "The caves are safe again. You win!",
            (Ending::Pit, _) => "The floor is not there. You have fallen into a pit.",
            (Ending::WalkedIntoWumpus, Rules::Classic) => {
                "You walk into a wumpus, and it mauls you."
            }
            (Ending::WalkedIntoWumpus, Rules::Yob) => "It stands its ground, and eats you.",
            (Ending::Charged, Rules::Classic) => "A startled wumpus charges in and mauls you.",
            (Ending::Charged, Rules::Yob) => "The wumpus wakes, comes for you, and eats you.",
            (Ending::OutOfGrenades, _) => "That was your last grenade. The hunt is lost.",
            (Ending::OutOfArrows, _) => "That was your last arrow. The hunt is lost.",
            (Ending::ShotSelf, _) => "It comes round behind you. You have shot yourself.",
        }
    }

    /// Where everything was, as labels and lists of caves.
    pub fn reveal(self, reveal: &Reveal) -> Vec<(&'static str, String)> {
        let place = |cave| match self.setup.rules() {
            Rules::Classic => format!("{} (cave {cave})", self.cave(cave)),
            Rules::Yob => self.cave(cave),
        };
        let [free, pits, bats] = Hazard::ALL.map(|kind| reveal.hazards.caves(kind).collect());
        [("Wumpus", free), ("Captured", reveal.captured.clone()), ("Pit", pits), ("Bats", bats)]
            .into_iter()
            .filter(|(_, caves)| !caves.is_empty())
            .map(|(label, caves)| {
                (label, caves.into_iter().map(place).collect::<Vec<_>>().join(", "))
            })
            .collect()
    }
}
