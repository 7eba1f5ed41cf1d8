//! What a fair coin would do.

use std::f64::consts::LN_2;

/// The chance that so many tosses split at least this unevenly, either way.
pub(crate) fn split_p(hits: usize, tosses: usize) -> f64 {
    let (fewer, all) = (hits.min(tosses - hits), tosses as f64);
    let (mut chance, mut tail) = (libm::exp(ln_choose(tosses, fewer) - all * LN_2), 0.0);
    for hits in (0..=fewer).rev() {
        tail += chance;
        chance *= hits as f64 / (all - hits as f64 + 1.0);
    }
    (2.0 * tail).min(1.0)
}

/// The chance of fewer than so many heads.
pub(crate) fn heads_below(heads: usize, tosses: usize) -> f64 {
    let chance = |heads| libm::exp(ln_choose(tosses, heads) - tosses as f64 * LN_2);
    (0..heads).map(chance).fold(0.0, |sum, chance| sum + chance).min(1.0)
}

fn ln_choose(all: usize, some: usize) -> f64 {
    let ln_factorial = |number: usize| libm::lgamma(number as f64 + 1.0);
    let rest = all.checked_sub(some);
    rest.map_or(f64::NEG_INFINITY, |rest| {
        ln_factorial(all) - ln_factorial(some) - ln_factorial(rest)
    })
}

/// The share of all orders of these heads and tails whose number of runs is at least this far
/// from the mean, either way (Wald and Wolfowitz's distribution).
pub(super) fn exact_runs_p(length: usize, heads: usize, runs: usize) -> f64 {
    let (tails, orders) = (length - heads, ln_choose(length, heads));
    if heads.min(tails) == 0 {
        return 1.0;
    }
    // Times the length, the mean is a whole number, so a tie in distance is exact.
    let [all, product] = [length as u64, heads as u64 * tails as u64];
    let distance = |runs: usize| ((runs as u64 - 1) * all).abs_diff(2 * product);
    let share = |of_heads: usize, of_tails: usize| {
        libm::exp(ln_choose(heads - 1, of_heads - 1) + ln_choose(tails - 1, of_tails - 1) - orders)
    };
    let as_far = (2..=length).filter(|&other| distance(other) >= distance(runs));
    let each = |runs: usize| share(runs / 2, runs.div_ceil(2)) + share(runs.div_ceil(2), runs / 2);
    as_far.map(each).sum::<f64>().min(1.0)
}

/// How many runs a coin makes with this balance, as NIST SP 800-22 approximates it.
pub(super) fn expected_runs(length: usize, heads: usize) -> f64 {
    2.0 * heads as f64 * (length - heads) as f64 / length as f64
}

/// The p-value of that standard's runs test, whether or not the test applies.
pub(super) fn runs_p(length: usize, heads: usize, runs: usize) -> f64 {
    let expected = expected_runs(length, heads);
    libm::erfc((runs as f64 / expected - 1.0).abs() * (length as f64 / 2.0).sqrt())
}

/// The runs test asks for a share of heads within `2 / sqrt(length)` of a half.
pub(super) fn runs_test_applies(length: usize, heads: usize) -> bool {
    let gap = (2 * heads).abs_diff(length) as u64;
    gap * gap < 16 * length as u64 && 0 < heads && heads < length
}

/// The chances that a run of `run` or more of either side does and does not occur.
///
/// Each is summed on its own, since one minus the other would lose a small one to rounding.
pub(super) fn run_occurs(run: usize, tosses: usize) -> (f64, f64) {
    if run > tosses {
        return (0.0, 1.0);
    } else if run <= 1 {
        return (1.0, 0.0);
    }
    // The first such run ends at toss n if there is none in the first n - run, and then come
    // `run` tosses that all differ from the one before them.
    let one_way = libm::exp2(-(run as f64));
    let mut occurs = 2.0 * one_way;
    let mut not_yet = vec![1.0; run];
    not_yet.push(1.0 - occurs);
    for toss in run + 1..=tosses {
        let now = one_way * not_yet[toss - run];
        if not_yet[toss - 1] - now < f64::MIN_POSITIVE {
            return (1.0, 0.0);
        }
        occurs += now;
        not_yet.push(not_yet[toss - 1] - now);
    }
    (occurs.min(1.0), not_yet[tosses])
}

/// The range that holds a coin's longest run at least nine times in ten.
pub(super) fn usual_longest_run(tosses: usize) -> [usize; 2] {
    let quantile = |share| (1..tosses).find(|&run| run_occurs(run + 1, tosses).1 > share);
    [0.05, 0.95].map(|share| quantile(share).unwrap_or(tosses))
}

/// How many runs of `run` or more a coin makes on average.
pub(super) fn expected_runs_from(run: usize, tosses: usize) -> f64 {
    if run > tosses { 0.0 } else { (tosses - run + 2) as f64 * libm::exp2(-(run as f64)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chance_is_what_counting_all_sequences_gives() {
        for tosses in 1..=12 {
            let runs_of = |bits: u32| -> Vec<usize> {
                let sides: Vec<u32> = (0..tosses).map(|toss| bits >> toss & 1).collect();
                sides.chunk_by(|a, b| a == b).map(<[u32]>::len).collect()
            };
            let mean = |value: &dyn Fn(u32) -> usize| {
                (0..1 << tosses).map(value).sum::<usize>() as f64 / f64::from(1 << tosses)
            };
            for n in 0..=tosses {
                let long = |bits| runs_of(bits).into_iter().filter(|&run| run > n).count();
                let occurs = mean(&|bits| long(bits).min(1));
                assert_eq!(run_occurs(n + 1, tosses), (occurs, 1.0 - occurs));
                assert_eq!(expected_runs_from(n + 1, tosses), mean(&long));

                let below = mean(&|bits| usize::from((bits.count_ones() as usize) < n));
                assert!((heads_below(n, tosses) - below).abs() < 1e-12);

                let gap = |heads: usize| (2 * heads).abs_diff(tosses);
                let as_uneven =
                    mean(&|bits| usize::from(gap(bits.count_ones() as usize) >= gap(n)));
                assert!((split_p(n, tosses) - as_uneven).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn the_chance_of_so_many_runs_is_what_counting_all_orders_gives() {
        let runs_of = |bits: u32| 1 + ((bits ^ bits >> 1) & 0x7ff).count_ones() as usize;
        for heads in 0..=12 {
            let orders = || (0..1u32 << 12).filter(|bits| bits.count_ones() as usize == heads);
            let (sum, count) = (orders().map(runs_of).sum::<usize>(), orders().count());
            let distance = |bits| (runs_of(bits) * count).abs_diff(sum);
            for bits in orders().step_by(7) {
                let as_far = orders().filter(|&other| distance(other) >= distance(bits)).count();
                let found = exact_runs_p(12, heads, runs_of(bits));
                assert!((found - as_far as f64 / count as f64).abs() < 1e-12);
            }
        }
        assert_eq!((1.0 / exact_runs_p(40, 21, 31)).round(), 865.0);
    }

    #[test]
    fn six_in_a_row_is_nearly_sure_in_200_tosses() {
        assert!((run_occurs(6, 200).0 - 0.965_313).abs() < 1e-6);
    }

    #[test]
    fn tiny_chances_keep_their_digits() {
        assert_eq!(run_occurs(2, 200).1, libm::exp2(-199.0));
        assert_eq!(run_occurs(200, 200).0, libm::exp2(-199.0));
        assert_eq!(run_occurs(2, 5000), (1.0, 0.0));
    }

    #[test]
    fn the_runs_test_stops_exactly_at_its_limit_of_balance() {
        assert!(runs_test_applies(100, 69) && !runs_test_applies(100, 70));
    }
}
