//! A second, plain statement of the rules, which lists every world. It shares no code with the
//! belief that it checks.

use std::collections::BTreeMap;

use oddsroom_wumpus::{CaveMap, Event, Hazard, Move, Rules, Setup};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct World {
    pub wumpi: Vec<usize>,
    pub pits: Vec<usize>,
    pub bats: Vec<usize>,
}

impl World {
    fn of(&self, hazard: Hazard) -> &[usize] {
        [&self.wumpi, &self.pits, &self.bats][hazard as usize]
    }

    pub fn is_empty(&self, cave: usize) -> bool {
        Hazard::ALL.iter().all(|&hazard| !self.of(hazard).contains(&cave))
    }

    /// The same world with a wumpus moved, or captured.
    pub fn moved(&self, from: usize, to: Option<usize>) -> Self {
        let mut wumpi: Vec<usize> = self.wumpi.iter().copied().filter(|&at| at != from).collect();
        wumpi.extend(to);
        wumpi.sort_unstable();
        Self { wumpi, ..self.clone() }
    }
}

pub type Cases = Vec<(World, f64)>;

pub struct BruteForce<'a> {
    setup: &'a Setup,
    maze: &'a CaveMap,
    pub here: usize,
    pub worlds: BTreeMap<World, f64>,
}

fn choices(caves: &[usize], count: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return vec![vec![]];
    }
    let ending_at = |at: usize| {
        choices(&caves[..at], count - 1)
            .into_iter()
            .map(move |rest| [rest, vec![caves[at]]].concat())
    };
    (0..caves.len()).flat_map(ending_at).collect()
}

fn only_if(possible: bool, world: &World) -> Cases {
    if possible { vec![(world.clone(), 1.0)] } else { vec![] }
}

impl<'a> BruteForce<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        Self { setup, maze: setup.maze(), here: 0, worlds: BTreeMap::new() }
    }

    pub fn chance(&self, hazard: Hazard, cave: usize) -> f64 {
        self.mean(|world| f64::from(world.of(hazard).contains(&cave)))
    }

    pub fn hear(&mut self, event: &Event) {
        if let Event::Began { cave, wumpi, .. } = *event {
            return self.deal(cave, wumpi);
        }
        let mut next = BTreeMap::new();
        for (world, weight) in &self.worlds {
            for (world, chance) in self.follow(world, event) {
                *next.entry(world).or_default() += weight * chance;
            }
        }
        self.worlds = next;
        if let Event::Sensed { cave, .. } = *event {
            self.here = cave;
        }
    }

    /// The chances of a capture and of death.
    pub fn odds(&self, chosen: &Move) -> (f64, f64) {
        let end = |way: usize| self.maze.tunnels(self.here)[way - 1];
        match (chosen, self.setup.rules()) {
            (&Move::Walk(way), Rules::Classic) => {
                (0.0, self.chance(Hazard::Wumpus, end(way)) + self.chance(Hazard::Pit, end(way)))
            }
            (&Move::Walk(room), Rules::Yob) => (0.0, self.mean(|world| self.yob_walk(world, room))),
            (&Move::Toss(way), _) => (
                self.chance(Hazard::Wumpus, end(way)),
                self.mean(|world| self.eaten(self.startle(&world.moved(end(way), None)))),
            ),
            (Move::Shoot(rooms), _) => (
                self.mean(|world| self.arrow(world, self.here, rooms)[0]),
                self.mean(|world| {
                    let [_, own, miss] = self.arrow(world, self.here, rooms);
                    own + miss * self.eaten(self.wake(world))
                }),
            ),
        }
    }

    fn mean(&self, value: impl Fn(&World) -> f64) -> f64 {
        let sum: f64 = self.worlds.iter().map(|(world, weight)| weight * value(world)).sum();
        sum / self.worlds.values().sum::<f64>()
    }

    fn deal(&mut self, start: usize, wumpi: usize) {
        let each = if self.setup.rules() == Rules::Yob { 2 } else { 1 };
        let except = |taken: &[usize]| -> Vec<usize> {
            (0..self.maze.size()).filter(|cave| *cave != start && !taken.contains(cave)).collect()
        };
        for wumpi in choices(&except(&[]), wumpi) {
            for pits in choices(&except(&wumpi), each) {
                for bats in choices(&except(&[&wumpi[..], &pits].concat()), each) {
                    let world = World { wumpi: wumpi.clone(), pits: pits.clone(), bats };
                    if !self.setup.is_fair() || self.in_reach(&world, start) {
                        self.worlds.insert(world, 1.0);
                    }
                }
            }
        }
    }

    fn in_reach(&self, world: &World, start: usize) -> bool {
        let mut reached = vec![start];
        for _ in 0..self.maze.size() {
            reached.extend(reached.clone().into_iter().flat_map(|cave| self.maze.tunnels(cave)));
            reached.retain(|cave| !world.pits.contains(cave));
            reached.sort_unstable();
            reached.dedup();
        }
        world.wumpi.iter().all(|cave| reached.contains(cave))
    }

    fn follow(&self, world: &World, event: &Event) -> Cases {
        match *event {
            Event::Sensed { cave, ref senses } => {
                only_if(world.is_empty(cave) && self.senses(world, cave) == *senses, world)
            }
            Event::Carried { from, .. } => {
                only_if(world.bats.contains(&from) && !world.wumpi.contains(&from), world)
            }
            Event::Bumped { cave } if world.wumpi == [cave] => self.wake(world),
            Event::Tossed { cave, captured } if world.wumpi.contains(&cave) == captured => {
                self.startle(&world.moved(cave, None))
            }
            Event::Shot { ref rooms, .. } => {
                let [_, _, miss] = self.arrow(world, self.here, rooms);
                self.wake(world).into_iter().map(|(world, chance)| (world, chance * miss)).collect()
            }
            Event::Bumped { .. } | Event::Tossed { .. } => vec![],
            _ => only_if(true, world),
        }
    }

    pub fn senses(&self, world: &World, cave: usize) -> Vec<Hazard> {
        let near = |hazard: Hazard| {
            let nearby = world.of(hazard).iter().filter(|at| self.maze.tunnels(cave).contains(at));
            vec![hazard; nearby.count()]
        };
        let mut senses = Hazard::ALL.map(near).concat();
        if self.setup.rules() == Rules::Classic {
            senses.dedup();
        }
        senses
    }

    fn eaten(&self, cases: Cases) -> f64 {
        cases.iter().filter(|(world, _)| world.wumpi.contains(&self.here)).map(|case| case.1).sum()
    }

    pub fn startle(&self, world: &World) -> Cases {
        let near = self.maze.neighbours(self.here).iter().filter(|at| world.wumpi.contains(at));
        near.fold(only_if(true, world), |cases, &from| {
            let run = |(world, chance): (World, f64)| -> Cases {
                let mut ways = self.maze.neighbours(from).to_vec();
                ways.retain(|&to| world.is_empty(to));
                if ways.is_empty() {
                    return vec![(world, chance)];
                }
                let each = chance / ways.len() as f64;
                ways.iter().map(|&to| (world.moved(from, Some(to)), each)).collect()
            };
            cases.into_iter().flat_map(run).collect()
        })
    }

    pub fn wake(&self, world: &World) -> Cases {
        let (from, ways) = (world.wumpi[0], self.maze.neighbours(world.wumpi[0]));
        let moves = ways.iter().map(|&to| (world.moved(from, Some(to)), 0.75 / ways.len() as f64));
        moves.chain([(world.clone(), if ways.is_empty() { 1.0 } else { 0.25 })]).collect()
    }

    /// The chances of hitting the wumpus, the archer and nobody.
    fn arrow(&self, world: &World, at: usize, rooms: &[usize]) -> [f64; 3] {
        let tunnels = self.maze.tunnels(at);
        if rooms.is_empty() || tunnels.is_empty() {
            return [0.0, 0.0, 1.0];
        }
        let ways = if tunnels.contains(&rooms[0]) { &rooms[..1] } else { tunnels };
        let end = |&room: &usize| match room {
            _ if world.wumpi == [room] => [1.0, 0.0, 0.0],
            _ if room == self.here => [0.0, 1.0, 0.0],
            _ => self.arrow(world, room, &rooms[1..]),
        };
        let add =
            |sum: [f64; 3], end: [f64; 3]| [0, 1, 2].map(|i| sum[i] + end[i] / ways.len() as f64);
        ways.iter().map(end).fold([0.0; 3], add)
    }

    /// The chance of dying, by iterating the chance of dying in flight until it settles.
    fn yob_walk(&self, world: &World, room: usize) -> f64 {
        let rooms = 0..self.maze.size();
        let enter = |room: usize, wumpus: usize, flight: &[f64]| {
            let beneath = |wumpus: usize| match room {
                _ if wumpus == room || world.pits.contains(&room) => 1.0,
                _ if world.bats.contains(&room) => flight[wumpus],
                _ => 0.0,
            };
            let ways = self.maze.neighbours(room);
            if wumpus != room || ways.is_empty() {
                return beneath(wumpus);
            }
            0.25 + ways.iter().map(|&to| 0.75 * beneath(to) / ways.len() as f64).sum::<f64>()
        };
        let mut flight = vec![0.0; rooms.len()];
        for _ in 0..if world.bats.contains(&room) { 22 } else { 0 } {
            let drop = |wumpus| rooms.clone().map(|to| enter(to, wumpus, &flight)).sum::<f64>();
            flight = rooms.clone().map(|wumpus| drop(wumpus) / rooms.len() as f64).collect();
        }
        enter(room, world.wumpi[0], &flight)
    }
}
