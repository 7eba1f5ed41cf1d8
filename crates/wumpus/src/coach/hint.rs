//! Advice that looks ahead.

use oddsroom_core::Estimate;

use super::plan::Planner;
use super::{Advice, Coach, MoveOdds, WinChance};
use crate::Move;
use crate::search::{Book, Gamble, Solver};

impl Coach {
    /// The move that `search` makes, or `None` if no move can help. On a map of over 64 caves it
    /// is [`Coach::advice`].
    pub fn hint(&self) -> Option<Advice> {
        self.hint_by(&Book::default())
    }

    pub(crate) fn hint_by(&self, book: &Book) -> Option<Advice> {
        let chances = self.belief.chances();
        let planner = Planner::new(self, &chances);
        let searched = || {
            let solver = self.solver()?;
            match solver.best(book)? {
                Gamble::Walk(to) => planner.venture(to),
                Gamble::Toss(from, to) => planner.attack_from(from, self.setup.attack(from, to)?),
                Gamble::Shoot(from, path) => {
                    planner.attack_from(from, Move::Shoot(solver.path(from, path)))
                }
            }
        };
        planner.free_move().filter(|_| !self.over).or_else(searched).or_else(|| self.advice())
    }

    /// The [`odds`](Coach::odds) and those of the hint, each with its chance of winning the game.
    pub fn forecast(&self) -> Vec<MoveOdds> {
        let (book, mut odds) = (Book::default(), self.odds());
        let hint = self.hint_by(&book).map(|advice| advice.chosen);
        let unlisted = hint.filter(|hint| odds.iter().all(|odds| odds.chosen != *hint));
        odds.extend(unlisted.and_then(|hint| self.odds_of(&hint)));
        let wins = self.wins(&odds, &book);
        odds.into_iter().zip(wins).map(|(odds, win)| MoveOdds { win: Some(win), ..odds }).collect()
    }

    /// A bound above on the chance of winning, for a player who is sure to win after so many more
    /// gambles. `None` if the map is too large, or that takes over `work` looks at a world.
    pub fn win_bound(&self, gambles: usize, work: usize) -> Option<f64> {
        self.solver()?.bound(gambles, work).map(|loss| 1.0 - loss)
    }

    /// What a move takes from the chance of winning.
    pub(super) fn cost(&self, played: &MoveOdds) -> Option<Estimate> {
        let wins = self.wins(std::slice::from_ref(played), &Book::default());
        let [own, best] = wins[..] else { return None };
        let std_error = (own.std_error.powi(2) + best.std_error.powi(2)).sqrt();
        Some(Estimate { value: (best.value - own.value).max(0.0), std_error })
    }

    /// The chance of winning after each move, and last of all after the best.
    fn wins(&self, odds: &[MoveOdds], book: &Book) -> Vec<WinChance> {
        // Where the search cannot go, only the next risk is counted.
        let rough = |risk: f64| WinChance { value: 1.0 - risk, std_error: f64::NAN, exact: false };
        let planned = self.advice().map_or(1.0, |advice| advice.goal.loss);
        let guess = |odds: &MoveOdds| rough(odds.loss.max(planned));
        let Some(solver) = self.solver() else {
            return odds.iter().map(guess).chain([rough(planned)]).collect();
        };
        let gambles: Vec<_> = odds.iter().map(|odds| self.gamble(&odds.chosen)).collect();
        let (losses, is_exact) =
            solver.losses(&gambles.iter().flatten().copied().collect::<Vec<_>>(), book);
        let exact = is_exact && self.belief.is_exact();
        let win = |loss: &Estimate| WinChance {
            value: (1.0 - loss.value).clamp(0.0, 1.0),
            std_error: loss.std_error,
            exact,
        };
        let mut wins = losses.iter().map(win);
        let mut all: Vec<_> = (gambles.iter().zip(odds))
            .map(|(gamble, odds)| gamble.and_then(|_| wins.next()).unwrap_or_else(|| guess(odds)))
            .collect();
        all.extend(wins);
        all
    }

    /// A move as the search knows it, which an arrow that leaves the tunnels or comes back is not.
    fn gamble(&self, chosen: &Move) -> Option<Gamble> {
        let (map, here) = (self.setup.maze(), self.here);
        match chosen {
            Move::Walk(way) => self.setup.destination(here, *way).ok().map(Gamble::Walk),
            Move::Toss(way) => Some(Gamble::Toss(here, self.setup.destination(here, *way).ok()?)),
            Move::Shoot(rooms) => {
                let mut hops = [&here].into_iter().chain(rooms).zip(rooms);
                let is_straight = hops.all(|(&from, &to)| to != here && map.leads(from, to));
                is_straight.then(|| Gamble::shot(here, rooms))
            }
        }
    }

    fn solver(&self) -> Option<Solver<'_>> {
        let is_fresh = |cave| self.sensed[cave] == self.era;
        let state = [self.here, self.shots, self.wumpi];
        Solver::new(&self.setup, &self.belief, state, is_fresh).filter(|_| !self.over)
    }
}
