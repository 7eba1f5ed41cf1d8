use std::fmt;
use std::sync::Arc;

use oddsroom_core::Dice;

use super::links::Links;

/// A map of caves, numbered from 0. Every tunnel leads to one of them.
///
/// It holds no hazards, so a strategy may be given it whole. It prints as a cave file. Methods
/// that take a cave's number panic if there is no such cave.
///
/// ```
/// use oddsroom_wumpus::CaveMap;
///
/// let map = CaveMap::read(b"0 2 1 2 Porch\n1 1 0 Stair\n2 0 Well")?;
/// assert_eq!((map.size(), map.name(1), map.tunnels(0)), (3, "Stair", &[1, 2][..]));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaveMap {
    names: Vec<Arc<str>>,
    tunnels: Links,
    neighbours: Links,
    pub(super) entrances: Links,
}

/// A cave's name and tunnels, before it is part of a map.
pub(super) struct Plan {
    pub name: Arc<str>,
    pub tunnels: Vec<usize>,
}

impl CaveMap {
    /// The fewest caves that hold the player and five hazards.
    pub(crate) const PLAYABLE: usize = 6;
    /// The most caves in a map.
    pub const MAX_CAVES: usize = 500_000;
    /// The most tunnels out of one cave.
    pub const MAX_TUNNELS: usize = 8;
    /// The most characters in a cave's name.
    pub const MAX_NAME: usize = 200;

    /// Joins caves that have been checked.
    pub(super) fn join(plans: Vec<Plan>) -> Self {
        let tunnels = Links::new(plans.iter().map(|plan| plan.tunnels.iter().copied()));
        let neighbours = tunnels.without_repeats();
        let entrances = neighbours.reversed();
        let names = plans.into_iter().map(|plan| plan.name).collect();
        Self { names, tunnels, neighbours, entrances }
    }

    /// How many caves there are.
    pub fn size(&self) -> usize {
        self.names.len()
    }

    /// A cave's name.
    pub fn name(&self, cave: usize) -> &str {
        &self.names[cave]
    }

    /// Where a cave's tunnels lead, in order. Two may lead to the same cave.
    #[inline]
    pub fn tunnels(&self, cave: usize) -> &[usize] {
        self.tunnels.of(cave)
    }

    /// The caves at the end of a cave's tunnels, in order, each once.
    #[inline]
    pub fn neighbours(&self, cave: usize) -> &[usize] {
        self.neighbours.of(cave)
    }

    /// The caves that have a tunnel to a cave.
    #[inline]
    pub fn entrances(&self, cave: usize) -> &[usize] {
        self.entrances.of(cave)
    }

    /// Whether a tunnel leads from one cave to another.
    #[inline]
    pub fn leads(&self, from: usize, to: usize) -> bool {
        self.neighbours(from).contains(&to)
    }

    pub(crate) fn shared_name(&self, cave: usize) -> Arc<str> {
        self.names[cave].clone()
    }

    /// For each cave, whether it can be reached through open ones.
    pub(crate) fn reachable(&self, start: usize, is_open: impl Fn(usize) -> bool) -> Vec<bool> {
        self.neighbours.flood(start, is_open)
    }

    /// Any cave but a few, evenly, or `None` if that leaves none.
    pub(crate) fn draw_cave(
        &self,
        except: impl Iterator<Item = usize>,
        dice: &mut Dice,
    ) -> Option<usize> {
        let mut except: Vec<usize> = except.collect();
        except.sort_unstable();
        except.dedup();
        let free = self.size() - except.len();
        let rank = (free > 0).then(|| dice.below(free))?;
        Some(except.into_iter().fold(rank, |cave, skipped| cave + usize::from(skipped <= cave)))
    }
}

impl fmt::Display for CaveMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = (self.size() - 1).to_string().len();
        let most = (0..self.size()).map(|cave| self.tunnels(cave).len()).max().unwrap_or(0);
        writeln!(f, "{}", self.size())?;
        for cave in 0..self.size() {
            let tunnels = self.tunnels(cave);
            write!(f, "{cave:width$}  {} ", tunnels.len())?;
            tunnels.iter().try_for_each(|to| write!(f, " {to:width$}"))?;
            let padding = (most - tunnels.len()) * (width + 1);
            writeln!(f, "{:padding$}  {}", "", self.name(cave))?;
        }
        Ok(())
    }
}
