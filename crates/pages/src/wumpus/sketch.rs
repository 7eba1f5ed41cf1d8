//! Which caves and tunnels a map shows.

use oddsroom_wumpus::{CaveMap, Explored};

/// The most places on one map. Beyond that it shows those nearest to the player.
const MAX_SPOTS: usize = 36;

/// How much of the maze a map may give away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Knowledge {
    /// Only what was seen: two unexplored tunnels are never shown to meet.
    Seen,
    /// Also which unexplored tunnels meet.
    Mapped,
    /// Everything.
    Whole,
}

/// A place on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub cave: usize,
    /// For the far end of an unexplored tunnel, the cave that it leaves and its place there.
    pub beyond: Option<(usize, usize)>,
}

/// A line between two spots, by their places in the sketch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LinkKind {
    Tunnel,
    /// A tunnel that is known to have no twin coming back.
    OneWay,
    /// Bats carried the player this way.
    Flight,
}

/// The graph to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sketch {
    pub spots: Vec<Spot>,
    pub links: Vec<Link>,
}

/// What a sketch is made from.
#[derive(Clone, Copy)]
pub(super) struct Survey<'a> {
    pub maze: &'a CaveMap,
    pub explored: &'a Explored,
    /// The flights that ended somewhere new, which hold the explored parts together.
    pub flights: &'a [(usize, usize)],
    pub knowledge: Knowledge,
}

impl Survey<'_> {
    pub fn sketch(self, here: usize) -> Sketch {
        let mut spots = vec![Spot::at(here)];
        let mut done = 0;
        while let Some(&spot) = spots.get(done) {
            for next in self.around(spot) {
                if spots.len() < MAX_SPOTS && !spots.contains(&next) {
                    spots.push(next);
                }
            }
            done += 1;
        }
        if self.knowledge == Knowledge::Whole && self.maze.size() <= MAX_SPOTS {
            spots = (0..self.maze.size()).map(Spot::at).collect();
        }
        Sketch { links: self.links(&spots), spots }
    }

    /// The spots at the ends of a cave's tunnels, in order, if the map shows its tunnels.
    pub fn exits(self, cave: usize) -> Vec<Spot> {
        let end = |(tunnel, &to): (usize, &usize)| {
            let is_known = self.knowledge != Knowledge::Seen || self.explored.is_visited(to);
            Spot { cave: to, beyond: (!is_known).then_some((cave, tunnel)) }
        };
        let tunnels = self.maze.tunnels(cave).iter().enumerate();
        tunnels.filter(|_| self.shows_tunnels(cave)).map(end).collect()
    }

    fn shows_tunnels(self, cave: usize) -> bool {
        self.knowledge == Knowledge::Whole || self.explored.has_stood_in(cave)
    }

    fn around(self, spot: Spot) -> impl Iterator<Item = Spot> {
        let Spot { cave, beyond } = spot;
        let entrances = self.maze.entrances(cave).iter().copied();
        let entrances = entrances.filter(move |&from| self.shows_tunnels(from));
        let flown = self.flights.iter().flat_map(|&(from, to)| [(from, to), (to, from)]);
        let flown = flown.filter(move |flight| flight.0 == cave).map(|flight| flight.1);
        let all = self.exits(cave).into_iter().chain(entrances.chain(flown).map(Spot::at));
        all.take_while(move |_| beyond.is_none())
    }

    fn links(self, spots: &[Spot]) -> Vec<Link> {
        let place = |spot: Spot| spots.iter().position(|&other| other == spot);
        let mut links: Vec<Link> = Vec::new();
        let mut join = |from: Spot, to: Spot, kind| {
            let Some((from, to)) = place(from).zip(place(to)) else { return };
            if !links.iter().any(|old| [(from, to), (to, from)].contains(&(old.from, old.to))) {
                links.push(Link { from, to, kind });
            }
        };
        for &from in spots.iter().filter(|spot| spot.beyond.is_none()) {
            for to in self.exits(from.cave) {
                let is_one_way =
                    self.shows_tunnels(to.cave) && !self.maze.leads(to.cave, from.cave);
                join(from, to, if is_one_way { LinkKind::OneWay } else { LinkKind::Tunnel });
            }
        }
        for &(from, to) in self.flights.iter().filter(|_| self.knowledge != Knowledge::Whole) {
            join(Spot::at(from), Spot::at(to), LinkKind::Flight);
        }
        links
    }
}

impl Spot {
    pub fn at(cave: usize) -> Self {
        Self { cave, beyond: None }
    }
}

impl Sketch {
    /// Whether the two would look the same, wherever the player stands.
    pub fn is_like(&self, other: &Self) -> bool {
        self.links.len() == other.links.len()
            && self.spots.len() == other.spots.len()
            && self.spots.iter().all(|spot| other.spots.contains(spot))
    }
}
