//! Hunt the Wumpus. Nothing here prints or reads: that is a view's job.
// SKELETON #![allow(unused)]

/// Gives a number below its argument.
pub type Roll<'a> = &'a mut dyn FnMut(usize) -> usize;

/// What a cave can hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaveContents {
    Empty,
    Wumpus,
    Pit,
    Bats,
}

impl CaveContents {
    /// What is noticed a tunnel away.
    pub fn warning(self) -> Option<&'static str> {
        // STEP 1
        match self {
            Self::Empty => None,
            Self::Wumpus => Some("You smell a wumpus."),
            Self::Pit => Some("You feel a draft."),
            Self::Bats => Some("You hear wings."),
        }
        // END
    }
}

/// One place in the maze.
#[derive(Debug)]
pub struct Cave {
    name: String,
    is_visited: bool,
    /// The caves that its tunnels lead to.
    pub tunnels: Vec<usize>,
    /// What is in it.
    pub contents: CaveContents,
}

impl Cave {
    /// An empty cave from a line such as `4 2 0 7 Bat Hall`, unless the line is wrong.
    pub fn parse(line: &str) -> Option<Self> {
        // STEP 2
        let words: Vec<&str> = line.split_whitespace().collect();
        let count: usize = words.get(1)?.parse().ok()?;
        let tunnels = words[2..].get(..count)?.iter().map(|word| word.parse().ok());
        Some(Self {
            name: words[2 + count..].join(" "),
            is_visited: false,
            tunnels: tunnels.collect::<Option<_>>()?,
            contents: CaveContents::Empty,
        })
        // END
    }

    /// Notes that the player has been here.
    pub fn visit(&mut self) {
        // STEP 2
        self.is_visited = true;
        // END
    }

    /// Its name, or `unknown` until it has been visited.
    pub fn name(&self) -> &str {
        // STEP 2
        if self.is_visited { &self.name } else { "unknown" }
        // END
    }
}

/// How a hunt ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Fell,
    Mauled,
    OutOfGrenades,
}

/// The caves, and a hunter in them.
pub struct CaveMaze {
    caves: Vec<Cave>,
    here: usize,
    grenades: usize,
}

impl CaveMaze {
    /// An empty maze from a cave file, with the player in cave 0. An error names the line.
    pub fn parse(file: &str) -> Result<Self, String> {
        // STEP 3
        let lines: Vec<&str> = file.trim_end().lines().skip(1).collect();
        let is_sound = |cave: &Cave| cave.tunnels.iter().all(|&to| to < lines.len());
        let mut caves = Vec::new();
        for (line, number) in lines.iter().zip(2..) {
            caves.push(
                Cave::parse(line).filter(is_sound).ok_or(format!("line {number} is no cave"))?,
            );
        }
        caves.first_mut().ok_or("there are no caves")?.visit();
        Ok(Self { caves, here: 0, grenades: 0 })
        // END
    }

    /// Puts something in a cave. Each wumpus brings three grenades.
    pub fn place(&mut self, cave: usize, contents: CaveContents) {
        // STEP 3
        self.caves[cave].contents = contents;
        self.grenades += if contents == CaveContents::Wumpus { 3 } else { 0 };
        // END
    }

    /// Every cave, by its number.
    pub fn caves(&self) -> &[Cave] {
        &self.caves
    }

    /// The number of the player's cave.
    pub fn here(&self) -> usize {
        self.here
    }

    /// How many grenades are left.
    pub fn grenades(&self) -> usize {
        self.grenades
    }

    /// Those of some caves that hold something, in order and each once.
    pub fn holding(&self, contents: CaveContents, among: &[usize]) -> Vec<usize> {
        let is_one = |cave: &usize| among.contains(cave) && self.caves[*cave].contents == contents;
        (0..self.caves.len()).filter(is_one).collect()
    }

    /// The hazards that are a tunnel away, in the order of their enum.
    pub fn senses(&self) -> Vec<CaveContents> {
        // STEP 4
        let is_near = |&hazard: &CaveContents| {
            !self.holding(hazard, &self.caves[self.here].tunnels).is_empty()
        };
        [CaveContents::Wumpus, CaveContents::Pit, CaveContents::Bats]
            .into_iter()
            .filter(is_near)
            .collect()
        // END
    }

    /// Walks through a tunnel, counted from 0, and tells if that ends the hunt. Bats choose among the
    /// empty caves, in order.
    pub fn walk(&mut self, tunnel: usize, roll: Roll) -> Option<Outcome> {
        // STEP 5
        self.here = self.caves[self.here].tunnels[tunnel];
        self.caves[self.here].visit();
        match self.caves[self.here].contents {
            CaveContents::Empty => None,
            CaveContents::Wumpus => Some(Outcome::Mauled),
            CaveContents::Pit => Some(Outcome::Fell),
            CaveContents::Bats => {
                let empty = self.holding(CaveContents::Empty, &Vec::from_iter(0..self.caves.len()));
                self.here = empty[roll(empty.len())];
                self.caves[self.here].visit();
                None
            }
        }
        // END
    }

    /// Tosses a grenade down a tunnel, and tells if that ends the hunt. The wumpi run in the order of
    /// their caves, each choosing among its empty neighbours; one that has none stays.
    pub fn toss(&mut self, tunnel: usize, roll: Roll) -> Option<Outcome> {
        // STEP 6
        let near = self.caves[self.here].tunnels.clone();
        self.grenades -= 1;
        if self.caves[near[tunnel]].contents == CaveContents::Wumpus {
            self.caves[near[tunnel]].contents = CaveContents::Empty;
        }
        for from in self.holding(CaveContents::Wumpus, &near) {
            let ways = self.holding(CaveContents::Empty, &self.caves[from].tunnels);
            if !ways.is_empty() {
                self.caves[from].contents = CaveContents::Empty;
                self.caves[ways[roll(ways.len())]].contents = CaveContents::Wumpus;
            }
        }
        if self.caves[self.here].contents == CaveContents::Wumpus {
            Some(Outcome::Mauled)
        } else if self.caves.iter().all(|cave| cave.contents != CaveContents::Wumpus) {
            Some(Outcome::Won)
        } else {
            (self.grenades == 0).then_some(Outcome::OutOfGrenades)
        }
        // END
    }
}

/// What a hunter can do, with a tunnel counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Walk(usize),
    Toss(usize),
}

/// A hunter's next step. `visits` tells how often each tunnel's cave has been entered or tossed into.
pub fn next_step(senses: &[CaveContents], visits: &[usize]) -> Step {
    // STEP 7
    let tunnels = || 0..visits.len();
    let newest = tunnels().min_by_key(|&tunnel| visits[tunnel]).unwrap_or(0);
    match senses {
        [] => Step::Walk(newest),
        [CaveContents::Wumpus, ..] => Step::Toss(newest),
        _ => Step::Walk(tunnels().max_by_key(|&tunnel| visits[tunnel]).unwrap_or(0)),
    }
    // END
}
