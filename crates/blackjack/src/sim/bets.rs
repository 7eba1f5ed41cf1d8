//! The best bet at each count, from the results there.
//!
//! Both the ramp with the highest SCORE and the one that wins most within a risk stake in
//! proportion to each count's edge over its mean square, held within the limits. Only the factor
//! is unknown, and it is found by trying each.

use super::conditions::Conditions;
use super::limits::Limits;
use super::worth::{AtCount, Worth};
use crate::counting::MAX_COUNT;

/// The counts of a simulation, ready to be bet on.
pub(super) struct Bets<'a> {
    by_count: &'a [AtCount],
    /// None where nothing is bet.
    ratios: Vec<Option<f64>>,
}

impl<'a> Bets<'a> {
    pub fn new(by_count: &'a [AtCount], conditions: &Conditions) -> Self {
        let bets = |at: &AtCount| at.rounds > at.watched && !conditions.sits_out(at.count);
        let ratios = by_count.iter().zip(rising_ratios(by_count));
        Self { by_count, ratios: ratios.map(|(at, ratio)| bets(at).then_some(ratio)).collect() }
    }

    /// The bets with the highest SCORE; or if all lose, those that lose least.
    pub fn highest_score(&self, limits: Limits) -> Vec<AtCount> {
        let merit = |worth: Worth| worth.score.unwrap_or(worth.win_per_round.min(0.0));
        self.best(limits, 1.002, merit).1
    }

    /// The bets that win most while their Kelly bankroll is at most `kelly`, and their limits. If
    /// there are none, the bets that need the least bankroll.
    pub fn most_won(&self, limits: Limits, kelly: f64) -> (Limits, Vec<AtCount>) {
        // Ramps that fit rank above those that do not, and those above ramps that lose.
        let merit = |worth: Worth| match worth.kelly_bankroll() {
            Some(needed) if needed.value <= kelly => 1.0 + worth.win_per_round,
            Some(needed) => kelly / needed.value,
            None => worth.win_per_round.min(0.0),
        };
        let mut best = (limits, self.best(limits, 1.002, merit));
        for raised in limits.raised().skip(1) {
            match self.best(raised, 1.02, merit) {
                (..=1.0, _) => break,
                found if found.0 > best.1.0 => best = (raised, found),
                _ => {}
            }
        }
        let (limits, (mut most, mut bets)) = best;
        // Whole chips leave some of the risk unused, which a chip here and there can take up.
        while let Some(better) = neighbours(&bets, limits)
            .map(|bets| (merit(Worth::of(&bets, 1.0)), bets))
            .filter(|(merit, _)| *merit > most * (1.0 + 1e-4))
            .filter(|_| most > 0.0)
            .max_by(|a, b| a.0.total_cmp(&b.0))
        {
            (most, bets) = better;
        }
        (limits, bets)
    }

    /// Tries factors from a flat bet to one that is at the top wherever the edge is a thousandth
    /// of a percent, each so many times the last.
    fn best(
        &self,
        limits: Limits,
        fineness: f64,
        merit: impl Fn(Worth) -> f64,
    ) -> (f64, Vec<AtCount>) {
        let bets = |factor: f64| -> Vec<AtCount> {
            let bet = |(at, ratio): (&AtCount, &Option<f64>)| {
                let bet = ratio.map(|ratio| limits.nearest(factor * ratio / f64::from(at.spots)));
                AtCount { bet: bet.unwrap_or(0.0), ..*at }
            };
            self.by_count.iter().zip(&self.ratios).map(bet).collect()
        };
        let factors = std::iter::successors(Some(f64::from(limits.min_bet()) / 2.0), |it| {
            Some(it * fineness)
        });
        let tried = factors.take_while(|factor| factor * 1e-5 < limits.max_bet().into());
        let rated = tried.map(|factor| (merit(Worth::of(&bets(factor), 1.0)), factor));
        let (most, factor) = rated.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        (most, bets(factor))
    }
}

/// The ramps that move one count's bet by a chip, or one up and another down, and never fall.
fn neighbours(bets: &[AtCount], limits: Limits) -> impl Iterator<Item = Vec<AtCount>> {
    let movable = bets.iter().enumerate().filter(|(_, at)| at.bet > 0.0 && at.edge > 0.0);
    let movable = movable.filter(|(_, at)| at.frequency >= 0.002).map(|(place, _)| Some(place));
    let places = movable.chain([None]);
    let moves = places.clone().flat_map(move |up| places.clone().map(move |down| (up, down)));
    moves.filter_map(move |(up, down)| {
        let mut bets = bets.to_vec();
        for (place, by) in [(up, limits.chip()), (down, -limits.chip())] {
            if let Some(at) = place.map(|place| &mut bets[place]) {
                at.bet = limits.nearest(at.bet + by);
            }
        }
        let staked = bets.iter().filter(|at| at.bet > 0.0);
        staked.is_sorted_by(|a, b| a.bet <= b.bet || a.spots != b.spots).then_some(bets)
    })
}

/// Each count's edge over its mean square, with neighbours pooled wherever it would fall.
///
/// Rare counts are noisy, and a ramp that followed them would only be fitting this one run.
fn rising_ratios(by_count: &[AtCount]) -> Vec<f64> {
    struct Pool {
        counts: usize,
        win: f64,
        squares: f64,
    }
    let ratio = |pool: &Pool| pool.win / pool.squares.max(f64::MIN_POSITIVE);
    let mut pools: Vec<Pool> = Vec::new();
    for at in by_count {
        let is_dealt = at.rounds > at.watched;
        let mut pool = Pool {
            counts: 1,
            win: if is_dealt { at.weight() * at.edge } else { 0.0 },
            squares: if is_dealt { at.weight() * at.mean_square() } else { 0.0 },
        };
        // No step may stand past the highest count that a ramp can name.
        let mut unnamed = at.count > MAX_COUNT;
        while let Some(last) =
            pools.pop_if(|last| std::mem::take(&mut unnamed) || ratio(last) >= ratio(&pool))
        {
            pool = Pool {
                counts: last.counts + pool.counts,
                win: last.win + pool.win,
                squares: last.squares + pool.squares,
            };
        }
        pools.push(pool);
    }
    pools.iter().flat_map(|pool| std::iter::repeat_n(ratio(pool), pool.counts)).collect()
}
