//! The explored caves, drawn as trees that grow from where the player stands.

use std::collections::{BTreeMap, VecDeque};

use oddsroom_wumpus::{Chances, Coach, Explored, Hazard, Rules, Setup, Words};

use crate::show::{ACCENT, BOLD, DIM, WARN, paint};

/// A cave deeper than this starts a tree of its own, so that lines stay short.
const DEPTH: usize = 6;

/// An open map is drawn as far as the trees of so many caves reach.
const WHOLE: usize = 64;

struct Chart<'a> {
    setup: &'a Setup,
    explored: &'a Explored,
    here: usize,
    chances: Option<Chances<'a>>,
    /// For each cave that has its place, the cave and tunnel that it hangs from.
    parents: BTreeMap<usize, Option<(usize, usize)>>,
    lines: Vec<String>,
}

/// With a coach, the caves not yet visited carry their chances.
pub(super) fn draw(
    setup: &Setup,
    explored: &Explored,
    here: usize,
    coach: Option<&Coach>,
) -> String {
    let chances = coach.map(|coach| coach.belief().chances());
    let (parents, lines) = Default::default();
    let mut chart = Chart { setup, explored, here, chances, parents, lines };
    let rest = (0..setup.maze().size().min(WHOLE)).filter(|_| setup.has_open_map());
    for root in [here].iter().chain(explored.caves()).copied().chain(rest) {
        if !chart.parents.contains_key(&root) {
            chart.plant(root);
            chart.lines.push(chart.label(root));
            chart.branch(root, "");
        }
    }
    chart.lines.join("\n")
}

impl Chart<'_> {
    fn is_named(&self, cave: usize) -> bool {
        self.setup.has_open_map() || self.explored.is_visited(cave)
    }

    fn shows_tunnels(&self, cave: usize) -> bool {
        self.setup.has_open_map() || self.explored.has_stood_in(cave)
    }

    /// The tunnels of a cave, if the player stayed long enough to see them.
    fn tunnels(&self, cave: usize) -> Vec<usize> {
        let seen = self.shows_tunnels(cave);
        self.setup.maze().tunnels(cave).iter().copied().filter(|_| seen).collect()
    }

    /// Hangs each cave from its shortest way to the root.
    fn plant(&mut self, root: usize) {
        self.parents.insert(root, None);
        let mut queue = VecDeque::from([(root, 0)]);
        while let Some((cave, depth)) = queue.pop_front().filter(|&(_, depth)| depth < DEPTH) {
            for (tunnel, next) in self.tunnels(cave).into_iter().enumerate() {
                if self.is_named(next) && !self.parents.contains_key(&next) {
                    self.parents.insert(next, Some((cave, tunnel)));
                    queue.push_back((next, depth + 1));
                }
            }
        }
    }

    fn branch(&mut self, cave: usize, indent: &str) {
        let tunnels = self.tunnels(cave);
        for (tunnel, &next) in tunnels.iter().enumerate() {
            let (fork, trunk) =
                if tunnel + 1 == tunnels.len() { ('└', ' ') } else { ('├', '│') };
            let number = match self.setup.rules() {
                Rules::Classic => (tunnel + 1).to_string(),
                Rules::Yob => "─".to_owned(),
            };
            let is_one_way = self.shows_tunnels(next) && !self.setup.maze().leads(next, cave);
            let twig = paint(
                DIM,
                format!("{indent}{fork}─{number}{}", if is_one_way { '→' } else { '─' }),
            );
            let hangs_here = self.parents.get(&next) == Some(&Some((cave, tunnel)));
            let label = if hangs_here { self.label(next) } else { self.mention(next) };
            self.lines.push(format!("{twig} {label}"));
            if hangs_here {
                self.branch(next, &format!("{indent}{trunk}    "));
            }
        }
    }

    fn name(&self, cave: usize) -> String {
        let name = Words::new(self.setup).cave(cave);
        if self.setup.rules() == Rules::Yob { name } else { format!("{name} [{cave}]") }
    }

    /// A cave in its own place, with what was noticed there.
    fn label(&self, cave: usize) -> String {
        let senses = self.explored.senses(cave).iter().map(|hazard| match hazard {
            Hazard::Wumpus => "stench",
            Hazard::Pit => "draft",
            Hazard::Bats => "rustling",
        });
        let notes = senses.chain(self.explored.has_bats(cave).then_some("bats live here"));
        let notes = notes.map(|note| format!("  {}", paint(WARN, note)));
        let you = (cave == self.here).then(|| format!("  {}", paint(ACCENT, "← you")));
        let is_visited = self.explored.is_visited(cave);
        let chances = self.chances.as_ref().filter(|_| !is_visited);
        let danger = chances.map(|it| format!(": {}", Words::new(self.setup).danger(it.at(cave))));
        let name = if is_visited { paint(BOLD, self.name(cave)) } else { self.name(cave) };
        [name].into_iter().chain(danger).chain(notes).chain(you).collect()
    }

    /// A cave that is drawn elsewhere, or has not been visited.
    fn mention(&self, cave: usize) -> String {
        if self.is_named(cave) {
            return paint(DIM, format!("to {}", self.name(cave)));
        }
        let name =
            if self.setup.rules() == Rules::Yob { self.name(cave) } else { "unknown".into() };
        let Some(danger) = self.chances.as_ref().map(|chances| chances.at(cave)) else {
            return name;
        };
        format!("{name}: {}", Words::new(self.setup).danger(danger))
    }
}
