//! The chance of losing from a position.
//!
//! Each function takes a `cutoff`, and may stop at any figure that reaches it, since the caller
//! has a better gamble by then.

use std::collections::HashMap;

use oddsroom_core::Dice;

use super::board::{Board, each, only};
use super::gamble::{Gamble, ranked};
use super::position::{Position, State, Survey};
use super::step::{BUMPED, Result, SEIZED, Step};
use super::world::{World, deals, merge};
use crate::Rules;

/// Chances that differ by less than this are the same.
pub(super) const SLACK: f64 = 1e-9;
/// What a step costs beside its worlds, in worlds.
const OVERHEAD: usize = 16;

/// So many deals are worth following into every branch of a gamble.
const MANY: usize = 8;

pub(super) struct Tree<'a> {
    board: &'a Board<'a>,
    pub dice: Dice,
    /// How many more worlds may be looked at. At 0 every figure is void.
    pub work: usize,
    /// How many more gambles in a row are followed. Beyond them the game counts as won.
    pub depth: usize,
    /// Whether no branch has been cut short or left out, where there are no deals.
    pub is_whole: bool,
    /// For positions that were solved: the loss or a bound below it, and whether it is the loss.
    solved: HashMap<(u64, usize), (f64, bool)>,
}

/// One result of a step, after which play goes on.
struct Branch {
    shown: usize,
    share: f64,
    position: Position,
}

impl<'a> Tree<'a> {
    pub fn new(board: &'a Board<'a>, work: usize, depth: usize) -> Self {
        Self { board, dice: Dice::new(0), work, depth, is_whole: true, solved: HashMap::new() }
    }

    /// With the best play, or where there are deals, by the rule of thumb.
    pub fn loss(&mut self, position: &mut Position, cutoff: f64) -> f64 {
        let (board, state, is_sampled) = (self.board, position.state, !position.deals.is_empty());
        if state.shots < state.wumpi || self.work == 0 {
            return 1.0;
        }
        let survey = Survey::of(board, position);
        if survey.is_won(board, &state) {
            0.0
        } else if let Some((from, to)) = survey.free_capture(board).filter(|_| is_sampled) {
            self.step(position, Step::Toss(from, to), cutoff)
        } else if let Some(cave) = survey.look(board, &state) {
            self.step(position, Step::look(cave), cutoff)
        } else if self.depth == 0 {
            self.is_whole = false;
            0.0
        } else {
            position.state.tried |= survey.home;
            self.choose(position, &survey, cutoff)
        }
    }

    fn choose(&mut self, position: &mut Position, survey: &Survey, cutoff: f64) -> f64 {
        self.spend(position.worlds.len() + self.weighing(survey));
        if !position.deals.is_empty() {
            let cheapest = ranked(self.board, position, survey, false).first().copied();
            return cheapest.map_or(1.0, |gamble| self.gamble(position, gamble, cutoff));
        }
        merge(&mut position.worlds);
        let key = (position.key(survey.home), if self.is_whole { 0 } else { self.depth });
        if let Some(&(loss, _)) = self.solved.get(&key).filter(|it| it.1 || it.0 >= cutoff) {
            return loss;
        }
        let mut best = cutoff.min(1.0);
        for gamble in self.all(position, survey) {
            if best > SLACK {
                best = best.min(self.gamble(position, gamble, best));
            }
        }
        self.solved.insert(key, (best, best < cutoff));
        best
    }

    /// Every gamble that could be the best.
    pub fn all(&mut self, position: &Position, survey: &Survey) -> Vec<Gamble> {
        self.spend(4 * self.weighing(survey));
        let is_yob = self.board.rules == Rules::Yob;
        self.is_whole &= !is_yob || each(survey.home).all(|from| self.board.paths(from).is_whole);
        ranked(self.board, position, survey, true)
    }

    /// After making a gamble.
    pub fn gamble(&mut self, position: &Position, gamble: Gamble, cutoff: f64) -> f64 {
        let step = match gamble {
            Gamble::Walk(to) => Step::Enter(to),
            Gamble::Toss(from, to) => Step::Toss(from, to),
            Gamble::Shoot(from, rooms) => Step::Shoot(from, rooms, position.deals.is_empty()),
        };
        self.deeper(|tree| tree.step(position, step, cutoff))
    }

    fn deeper(&mut self, go: impl FnOnce(&mut Self) -> f64) -> f64 {
        let Some(depth) = self.depth.checked_sub(1) else {
            self.is_whole = false;
            return 0.0;
        };
        self.depth = depth;
        let loss = go(self);
        self.depth += 1;
        loss
    }

    pub fn step(&mut self, position: &Position, step: Step, cutoff: f64) -> f64 {
        let (mut loss, branches) = self.branches(position, step);
        let is_certain = loss == 0.0
            && branches.len() == 1
            && position.worlds.len() == branches[0].position.worlds.len();
        for Branch { shown, share, position: mut next } in branches {
            if loss >= cutoff || self.work == 0 {
                break;
            }
            let (cutoff, state) = ((cutoff - loss) / share, &mut next.state);
            let is_yob = self.board.rules == Rules::Yob;
            // Whatever is learned may open new ways from the places that were tried.
            let teaches = match step {
                Step::Enter(_) => !is_certain || shown == BUMPED,
                Step::Land(_) => {
                    !is_yob
                        && position
                            .worlds
                            .iter()
                            .any(|it| (it.occupied() | it.open) & only(shown) != 0)
                }
                _ => true,
            };
            state.tried = if teaches { 0 } else { state.tried };
            loss += share
                * match step {
                    Step::Look(cave, _) => {
                        (state.sensed, state.smelled) =
                            (state.sensed | only(cave), state.smelled | only(cave));
                        self.loss(&mut next, cutoff)
                    }
                    Step::Enter(cave) if shown == BUMPED => {
                        state.smelled = 0;
                        merge(&mut next.worlds);
                        self.deeper(|tree| tree.step(&next, Step::Enter(cave), cutoff))
                    }
                    Step::Enter(cave) if shown == SEIZED => {
                        state.tried |= only(cave);
                        let landings = self.board.all & !state.tried;
                        self.step(&next, Step::Land(landings), cutoff)
                    }
                    Step::Land(_) if is_yob => self.step(&next, Step::Enter(shown), cutoff),
                    Step::Enter(_) | Step::Land(_) => {
                        state.here = if let Step::Enter(cave) = step { cave } else { shown };
                        self.loss(&mut next, cutoff)
                    }
                    Step::Toss(from, _) | Step::Shoot(from, ..) => {
                        let (shots, wumpi) = (state.shots - 1, state.wumpi - shown);
                        *state = State { here: from, shots, wumpi, smelled: 0, ..*state };
                        merge(&mut next.worlds);
                        self.loss(&mut next, cutoff)
                    }
                };
        }
        loss
    }

    /// The chance that a step loses at once, and the ways in which play may go on. Deals choose
    /// among those ways, but the risk of the step itself always comes from the whole belief.
    fn branches(&mut self, position: &Position, step: Step) -> (f64, Vec<Branch>) {
        let (mut branches, mut places) = (Vec::<Branch>::new(), [u8::MAX; 64]);
        let mut branch = |branches: &mut Vec<Branch>, shown: usize| {
            if places[shown] == u8::MAX {
                places[shown] = branches.len() as u8;
                let worlds = Vec::with_capacity(position.worlds.len() + 4);
                let position = Position { worlds, deals: Vec::new(), state: position.state };
                branches.push(Branch { shown, share: 0.0, position });
            }
            places[shown] as usize
        };
        let (mut reached, mut survivors) = (0, 0);
        for &deal in &position.deals {
            if let Some((Result::Shows(shown), deal)) = self.draw(step, deal) {
                let at = branch(&mut branches, shown);
                branches[at].position.deals.push(deal);
                (reached, survivors) = (reached | only(shown), survivors + 1);
            }
        }
        let is_led = survivors > 0
            && (position.deals.len() < MANY
                || matches!(step, Step::Look(..)) && position.state.smelled != 0);
        let (narrowed, wanted) =
            if is_led { (step.narrowed(reached), reached) } else { (step, !0) };
        let (mut won, mut lost, mut goes_on, mut work) = (0.0, 0.0, 0.0, OVERHEAD);
        for &world in &position.worlds {
            narrowed.unfold(self.board, world, &mut |result, world| {
                work += 1;
                match result {
                    Result::Won => won += world.weight,
                    Result::Lost => lost += world.weight,
                    Result::Shows(shown) => {
                        goes_on += world.weight;
                        if wanted & only(shown) != 0 {
                            let at = branch(&mut branches, shown);
                            branches[at].share += world.weight;
                            branches[at].position.worlds.push(world);
                        }
                    }
                }
            });
        }
        self.spend(work + 2 * position.deals.len());
        let total = won + lost + goes_on;
        if total == 0.0 {
            return (1.0, Vec::new());
        }
        branches.retain(|branch| branch.share > 0.0);
        for Branch { share, position: next, .. } in &mut branches {
            let scale = 1.0 / *share;
            next.worlds.iter_mut().for_each(|world| world.weight *= scale);
            if is_led {
                *share = goes_on * next.deals.len() as f64 / survivors as f64;
            } else if !position.deals.is_empty() {
                let due = (*share / goes_on * position.deals.len() as f64).ceil() as usize;
                let lacking = if survivors == 0 {
                    1
                } else {
                    (due * survivors / position.deals.len()).max(1).saturating_sub(next.deals.len())
                };
                next.deals.extend(deals(&next.worlds, lacking, &mut self.dice));
            }
            *share /= total;
        }
        (lost / total, branches)
    }

    /// One result of a step in a deal, by its chance.
    fn draw(&mut self, step: Step, deal: World) -> Option<(Result, World)> {
        let (mut drawn, mut total) = (None, 0.0);
        step.unfold(self.board, deal, &mut |result, world| {
            total += world.weight;
            if drawn.is_none() || self.dice.fraction() * total < world.weight {
                drawn = Some((result, World { weight: 1.0, ..world }));
            }
        });
        drawn
    }

    /// The work of ranking a position's gambles.
    fn weighing(&self, survey: &Survey) -> usize {
        let each = if self.board.rules == Rules::Yob { 48 } else { 2 };
        OVERHEAD + each * survey.home.count_ones() as usize
    }

    fn spend(&mut self, work: usize) {
        self.work = self.work.saturating_sub(work);
    }
}
