//! What a player without the map has been shown: warnings, and the tunnels of the caves they stood in.

use std::collections::BTreeSet;

use crate::{Event, Explored, Hazard, Move, Rules, Setup};

/// The suspicion of a wumpus where nothing has been smelled since one last may have moved.
const STALE: f64 = 0.1;
/// The share of flights with Yob's bats that end badly.
const FLIGHT: f64 = 0.15;

#[derive(Clone)]
pub(super) struct Shown {
    setup: Setup,
    explored: Explored,
    /// The caves sensed from since a wumpus last may have moved.
    fresh: BTreeSet<usize>,
    here: usize,
}

/// The far end of a tunnel. While it reads "unknown", only the cave that it leaves tells of it.
#[derive(Clone, Copy)]
struct End {
    from: usize,
    to: usize,
}

/// All that tells one move from another: whether it walks, and the suspicion of each hazard there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Appearance {
    walks: bool,
    suspicion: [f64; 3],
}

impl Shown {
    pub fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            explored: Explored::default(),
            fresh: BTreeSet::new(),
            here: 0,
        }
    }

    pub fn hear(&mut self, event: &Event) {
        match *event {
            Event::Sensed { cave, .. } => (self.here, _) = (cave, self.fresh.insert(cave)),
            Event::Tossed { .. } if self.warnings(self.here, Hazard::Wumpus) == 0 => {}
            Event::Tossed { .. } | Event::Shot { .. } | Event::Bumped { .. } => self.fresh.clear(),
            _ => {}
        }
        self.explored.hear(event);
    }

    /// A shot looks like its first room. One that is aimed at no tunnel looks like nothing.
    pub fn appearance(&self, chosen: &Move) -> Option<Appearance> {
        let way = match chosen {
            Move::Walk(way) | Move::Toss(way) => way,
            Move::Shoot(rooms) => rooms.first()?,
        };
        let end = End { from: self.here, to: self.setup.destination(self.here, *way).ok()? };
        Some(Appearance { walks: matches!(chosen, Move::Walk(_)), suspicion: self.suspicion(end) })
    }

    /// Whether what was shown marks another move as safer than one that looks so.
    pub fn marks_safer_than(&self, Appearance { walks, suspicion }: Appearance) -> bool {
        let (wumpus, least) = (suspicion[Hazard::Wumpus as usize], self.least_risk_of_news());
        if walks {
            let smells = wumpus > 0.0 && self.warnings(self.here, Hazard::Wumpus) > 0;
            return smells || least < self.risk(suspicion);
        }
        let is_likelier = |end| self.suspicion(end)[Hazard::Wumpus as usize] > wumpus;
        wumpus < 1.0 && least == 0.0 || self.ends(self.here).any(is_likelier)
    }

    /// Whether an attack goes only where no wumpus was shown to be.
    pub fn is_waste(&self, chosen: &Move) -> bool {
        let goes_further = matches!(chosen, Move::Shoot(rooms) if rooms.len() > 1);
        let is_idle = |it: Appearance| !it.walks && it.suspicion[Hazard::Wumpus as usize] == 0.0;
        !goes_further && self.appearance(chosen).is_some_and(is_idle)
    }

    /// The least risk of going somewhere new, after any walk that was shown to be safe.
    fn least_risk_of_news(&self) -> f64 {
        let (mut least, mut edge, mut seen) =
            (f64::INFINITY, vec![self.here], BTreeSet::from([self.here]));
        while let Some(cave) = edge.pop() {
            for end in self.ends(cave).filter(|end| !self.explored.has_bats(end.to)) {
                if !self.fresh.contains(&end.to) {
                    least = least.min(self.risk(self.suspicion(end)));
                } else if seen.insert(end.to) {
                    edge.push(end.to);
                }
            }
        }
        least
    }

    fn risk(&self, [wumpus, pit, bats]: [f64; 3]) -> f64 {
        wumpus + pit + if self.setup.rules() == Rules::Yob { FLIGHT * bats } else { 0.0 }
    }

    /// For each hazard, the most that any warning puts on this end, shared among its suspects.
    fn suspicion(&self, end: End) -> [f64; 3] {
        Hazard::ALL.map(|hazard| {
            let share = |witness: usize| {
                let suspects = self.ends(witness).filter(|&end| !self.is_cleared(end, hazard));
                (self.warnings(witness, hazard) as f64 / suspects.count() as f64).min(1.0)
            };
            match self.is_cleared(end, hazard) {
                true => 0.0,
                false => self.witnesses(end, hazard).map(share).reduce(f64::max).unwrap_or(STALE),
            }
        })
    }

    fn is_cleared(&self, end: End, hazard: Hazard) -> bool {
        self.has_sensed(end.to, hazard)
            || hazard == Hazard::Pit && self.explored.has_bats(end.to)
            || self.witnesses(end, hazard).any(|witness| self.warnings(witness, hazard) == 0)
    }

    /// The caves that are known to lead there, and whose warnings of a hazard still hold.
    fn witnesses(&self, End { from, to }: End, hazard: Hazard) -> impl Iterator<Item = usize> {
        let is_named = self.setup.rules() == Rules::Yob || self.explored.is_visited(to);
        let entrances = self.setup.maze().entrances(to).iter().copied();
        entrances.filter(move |&cave| (is_named || cave == from) && self.has_sensed(cave, hazard))
    }

    fn has_sensed(&self, cave: usize, hazard: Hazard) -> bool {
        if hazard == Hazard::Wumpus {
            self.fresh.contains(&cave)
        } else {
            self.explored.has_stood_in(cave)
        }
    }

    fn warnings(&self, cave: usize, hazard: Hazard) -> usize {
        self.explored.senses(cave).iter().filter(|&&sense| sense == hazard).count()
    }

    fn ends(&self, from: usize) -> impl Iterator<Item = End> {
        self.setup.maze().tunnels(from).iter().map(move |&to| End { from, to })
    }
}
