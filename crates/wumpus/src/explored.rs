use std::collections::BTreeMap;

use crate::{Event, Hazard};

/// The caves that the player has been in, and what was noticed there: a map without the coach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explored {
    order: Vec<usize>,
    notes: BTreeMap<usize, Note>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Note {
    senses: Option<Vec<Hazard>>,
    bats: bool,
}

impl Explored {
    /// What a game's events have shown.
    pub fn of<'a>(events: impl IntoIterator<Item = &'a Event>) -> Self {
        let mut explored = Self::default();
        events.into_iter().for_each(|event| explored.hear(event));
        explored
    }

    /// Takes in one more event.
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Began { cave, .. } | Event::Walked { cave } => _ = self.note(*cave),
            Event::Sensed { cave, senses } => self.note(*cave).senses = Some(senses.clone()),
            Event::Carried { from, to } => {
                self.note(*from).bats = true;
                self.note(*to);
            }
            _ => {}
        }
    }

    /// The caves visited, in the order of their first visits.
    pub fn caves(&self) -> &[usize] {
        &self.order
    }

    /// Whether the player has been in a cave.
    pub fn is_visited(&self, cave: usize) -> bool {
        self.notes.contains_key(&cave)
    }

    /// Whether bats have carried the player off from a cave.
    pub fn has_bats(&self, cave: usize) -> bool {
        self.notes.get(&cave).is_some_and(|note| note.bats)
    }

    /// The warnings when the player last stood in a cave.
    pub fn senses(&self, cave: usize) -> &[Hazard] {
        self.notes.get(&cave).and_then(|note| note.senses.as_deref()).unwrap_or(&[])
    }

    /// Whether the player has stayed in a cave long enough to sense anything.
    pub fn has_stood_in(&self, cave: usize) -> bool {
        self.notes.get(&cave).is_some_and(|note| note.senses.is_some())
    }

    fn note(&mut self, cave: usize) -> &mut Note {
        self.notes.entry(cave).or_insert_with(|| {
            self.order.push(cave);
            Note::default()
        })
    }
}
