//! The best gamble in a game as it stands, and each one's chance of winning.

use oddsroom_core::{Dice, Estimate};

use super::board::{Board, Caves, each, only, set};
use super::book::Book;
use super::gamble::{Gamble, ranked};
use super::position::{Position, State, Survey};
use super::tree::{SLACK, Tree};
use super::world::{World, deals, merge, spaced};
use crate::{Belief, Hazard, Hazards, Setup};

/// The most gambles in a row that are followed.
const DEPTH: usize = 40;
/// The most worlds that sampling starts from.
const WORLDS: usize = 600;

/// The looks at a world that one choice may take. It is some tens of milliseconds.
const WORK: usize = 2_000_000;
/// The deals in a round of sampling, and the most rounds.
const DEALS: usize = 32;
const ROUNDS: u64 = 200;
/// How many attacks and how many walks are sampled.
const FIELD: [usize; 2] = [8, 5];
/// On a map of so few caves, most positions can be solved.
const SMALL: usize = 8;

pub(crate) struct Solver<'a> {
    board: Board<'a>,
    root: Position,
    survey: Survey,
    unexamined: Caves,
}

impl<'a> Solver<'a> {
    /// `None` if the map is too large. `is_fresh` tells the caves whose warnings are no news.
    pub fn new(
        setup: &'a Setup,
        belief: &Belief,
        [here, shots, wumpi]: [usize; 3],
        is_fresh: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let board = Board::new(setup.maze(), setup.rules())?;
        let unexamined = set(each(board.all).filter(|&cave| !belief.has_examined(cave)));
        let world = |(hazards, lair, weight): (Hazards, Option<usize>, f64)| {
            let placed = |kind| hazards.caves(kind).filter(|&cave| cave < setup.maze().size());
            let hidden =
                Hazard::ALL.map(|kind| (hazards.caves(kind).count() - placed(kind).count()) as u8);
            let open = if hidden == [0; 3] { 0 } else { unexamined & !set(lair) };
            World { at: Hazard::ALL.map(|kind| set(placed(kind))), hidden, open, weight }
        };
        let mut worlds: Vec<World> = belief.worlds().map(world).collect();
        merge(&mut worlds);
        // Without its last few bits, a belief is the same by whichever way the player came to it.
        worlds.iter_mut().for_each(|it| {
            it.weight = f64::from_bits((it.weight.to_bits() + (1 << 13)) >> 14 << 14)
        });
        let state = State { here, shots, wumpi, sensed: 0, smelled: 0, tried: 0 };
        let mut root = Position { worlds, deals: Vec::new(), state };
        let survey = Survey::of(&board, &root);
        let sensed = set(each(survey.home).filter(|&cave| is_fresh(cave)));
        let sensed = if survey.look(&board, &State { sensed, smelled: sensed, ..state }).is_none() {
            survey.home
        } else {
            sensed
        };
        root.state = State { sensed, smelled: sensed, tried: survey.home, ..state };
        Some(Self { board, root, survey, unexamined })
    }

    /// The rooms of a [`Gamble::Shoot`].
    pub fn path(&self, from: usize, rooms: Caves) -> Vec<usize> {
        let paths = self.board.paths(from).list.iter();
        paths.filter(|path| path.0 == rooms).flat_map(|path| path.1.clone()).collect()
    }

    /// The chance of losing after each gamble and then after the best, and whether all are exact.
    pub fn losses(&self, gambles: &[Gamble], book: &Book) -> (Vec<Estimate>, bool) {
        // A walk at home gives nothing up.
        let is_free = |gamble: &Gamble| matches!(*gamble, Gamble::Walk(to) if self.survey.home & only(to) != 0);
        let risks: Vec<Gamble> = gambles.iter().copied().filter(|it| !is_free(it)).collect();
        let (mut losses, is_exact) = match self.solved(&risks) {
            Some((losses, is_whole)) => (losses, is_whole),
            None => (self.sampled(&risks, book), false),
        };
        let best = losses.iter().copied().min_by(|a, b| a.value.total_cmp(&b.value));
        losses.reverse();
        let each = gambles.iter().map(|it| if is_free(it) { best } else { losses.pop() });
        (each.chain([best]).flatten().collect(), is_exact)
    }

    /// The least chance of losing within so many gambles, if that takes no more than some work.
    pub fn bound(&self, gambles: usize, work: usize) -> Option<f64> {
        let mut tree = Tree::new(&self.board, work, gambles);
        let loss = tree.loss(&mut self.root.clone(), 1.0);
        (tree.work > 0).then_some(loss)
    }

    fn solved(&self, gambles: &[Gamble]) -> Option<(Vec<Estimate>, bool)> {
        let mut tree = Tree::new(&self.board, 4 * self.patience(), DEPTH);
        let mut losses: Vec<f64> =
            gambles.iter().map(|&it| tree.gamble(&self.root, it, 1.0)).collect();
        losses.push(tree.loss(&mut self.root.clone(), 1.0));
        let losses = losses.into_iter().map(|value| Estimate { value, std_error: 0.0 });
        (tree.work > 0).then(|| (losses.collect(), tree.is_whole))
    }

    fn sampled(&self, gambles: &[Gamble], book: &Book) -> Vec<Estimate> {
        let is_due = self.survey.look(&self.board, &self.root.state).is_none();
        let best = is_due.then(|| self.best(book)).flatten();
        let field: Vec<_> = gambles.iter().copied().map(Some).chain([best]).collect();
        let (mut losses, mut root) = (vec![Vec::new(); field.len()], self.thinned());
        // Two rounds are the fewest that show an error.
        let mut tree = Tree::new(&self.board, usize::MAX, DEPTH);
        for round in 1..=ROUNDS {
            for (gamble, losses) in field.iter().zip(&mut losses) {
                losses.push(play_out(&mut tree, &mut root, *gamble, round));
            }
            if round >= 2 && usize::MAX - tree.work > WORK {
                break;
            }
        }
        losses.iter().map(|losses| Estimate::mean_of(losses)).collect()
    }

    /// The work that is spent on trying to solve a position, before it is sampled.
    fn patience(&self) -> usize {
        if self.board.map.size() <= SMALL { WORK } else { WORK / 20 }
    }

    /// The gamble to make when there is no more to learn for free, or `None` if all are hopeless.
    pub fn best(&self, book: &Book) -> Option<Gamble> {
        book.look_up(self.root.key(self.survey.home), || {
            self.solve().unwrap_or_else(|| self.race())
        })
    }

    fn solve(&self) -> Option<Option<Gamble>> {
        let (mut tree, mut best) = (Tree::new(&self.board, self.patience(), DEPTH), (1.0, None));
        for gamble in tree.all(&self.root, &self.survey) {
            let loss = tree.gamble(&self.root, gamble, best.0 - SLACK);
            best = if loss < best.0 - SLACK { (loss, Some(gamble)) } else { best };
        }
        (tree.work > 0).then_some(best.1)
    }

    /// Plays the likeliest gambles out on the same deals, round after round, and drops each as it
    /// falls clearly behind or proves to be as good as the same.
    fn race(&self) -> Option<Gamble> {
        let mut room = FIELD;
        let enters = |gamble: &Gamble| {
            let room = &mut room[usize::from(matches!(gamble, Gamble::Walk(_)))];
            room.checked_sub(1).inspect(|&less| *room = less).is_some()
        };
        let gambles =
            ranked(&self.board, &self.root, &self.survey, true).into_iter().filter(enters);
        let mut field: Vec<(Gamble, Vec<f64>)> = gambles.map(|it| (it, Vec::new())).collect();
        let (mut tree, mut root) = (Tree::new(&self.board, WORK, DEPTH), self.thinned());
        for round in 1..=ROUNDS {
            if field.len() <= 1 {
                break;
            }
            let losses: Vec<f64> =
                field.iter().map(|it| play_out(&mut tree, &mut root, Some(it.0), round)).collect();
            if tree.work == 0 {
                break;
            }
            field.iter_mut().zip(losses).for_each(|(it, loss)| it.1.push(loss));
            if round > 1 {
                field.sort_by_key(|it| (it.1.iter().sum::<f64>() / SLACK) as i64);
                let leader = field[0].clone();
                field.retain(|it| it.0 == leader.0 || may_be_better(&it.1, &leader.1));
            }
        }
        field.first().map(|it| it.0)
    }

    /// The root with few enough worlds to play out often.
    fn thinned(&self) -> Position {
        let mut root = self.root.clone();
        root.worlds.iter_mut().filter(|it| it.open != 0).for_each(|it| it.open = self.unexamined);
        merge(&mut root.worlds);
        if root.worlds.len() > WORLDS {
            root.worlds = spaced(&root.worlds, WORLDS, &mut Dice::new(0));
            merge(&mut root.worlds);
        }
        root
    }
}

/// The chance of losing in one round's deals, after a gamble or else by the rule of thumb.
fn play_out(tree: &mut Tree, root: &mut Position, gamble: Option<Gamble>, round: u64) -> f64 {
    tree.dice = Dice::new(round);
    root.deals = deals(&root.worlds, DEALS, &mut tree.dice);
    match gamble {
        Some(gamble) => tree.gamble(root, gamble, f64::INFINITY),
        None => tree.loss(root, f64::INFINITY),
    }
}

/// Whether a gamble may yet prove a tenth of a point better than the leader.
fn may_be_better(losses: &[f64], leader: &[f64]) -> bool {
    let gap = Estimate::mean_of(
        &losses.iter().zip(leader).map(|(own, best)| own - best).collect::<Vec<_>>(),
    );
    // A few rounds may have missed a rare loss altogether.
    let std_error = gap.std_error.max(0.02 / losses.len() as f64);
    gap.value + 0.001 < 2.0 * std_error
}
