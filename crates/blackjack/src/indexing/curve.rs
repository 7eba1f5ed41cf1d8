//! How much each play gains over the next best, as the shoe grows richer.

use std::collections::BTreeMap;

use super::tilt::{Tilt, whole_shoes};
use crate::chart::{Kind, Row};
use crate::counting::{Indices, PRECEDENCE};
use crate::odds::{Holding, holdings};
use crate::{Play, Rules, Value};

/// The richnesses that are solved, in deviations of a tag. They reach a Hi-Lo count of ±14.
const GRID: [f64; 13] =
    [-0.3, -0.24, -0.19, -0.14, -0.09, -0.04, 0.0, 0.04, 0.09, 0.14, 0.19, 0.24, 0.3];

/// One decision at one richness of the shoe.
#[derive(Clone, Copy, Default)]
struct Point {
    /// The chance that a round comes to the decision.
    chance: f64,
    /// The richness by then.
    richness: f64,
    /// What the play gains over the best of those that are weighed after it.
    margin: f64,
}

/// One decision, from the poorest shoe to the richest. It has at least one point.
#[derive(Default)]
pub(super) struct Curve(Vec<Point>);

impl Curve {
    /// What making the play gains per round dealt.
    pub fn gain(&self, richness: f64) -> f64 {
        let next = self.0.partition_point(|point| point.richness < richness);
        let [low, high] = [next.saturating_sub(1), next.min(self.0.len() - 1)].map(|at| self.0[at]);
        let way = if high.richness > low.richness {
            (richness - low.richness) / (high.richness - low.richness)
        } else {
            0.0
        };
        let between = |low: f64, high: f64| low + way * (high - low);
        between(low.chance, high.chance) * between(low.margin, high.margin)
    }
}

/// Insurance stakes half a bet and pays two to one on a ten.
pub(super) fn insurance(tilt: &Tilt) -> Curve {
    let point = |deviations: f64| {
        let richness = deviations * tilt.sd();
        let [aces, .., tens] = tilt.shoe(richness);
        Point {
            chance: aces / tilt.size(),
            richness: tilt.after(richness, Value::ACE, [0; 10]),
            margin: (3.0 * tens / (tilt.size() - 1.0) - 1.0) / 2.0,
        }
    };
    Curve(GRID.map(point).into())
}

/// The curve of each play of each row against an upcard.
pub(super) fn plays(rules: Rules, tilt: &Tilt, upcard: Value) -> BTreeMap<(Row, Play), Curve> {
    let mut curves = BTreeMap::<_, Curve>::new();
    for richness in GRID.map(|deviations| deviations * tilt.sd()) {
        let mut sums = BTreeMap::<_, Point>::new();
        for (shoe, weight) in whole_shoes(tilt.shoe(richness)) {
            let Some(left) = shoe.without(upcard) else { continue };
            let is_indexed =
                |it: &Holding| it.counts.iter().sum::<u8>() <= Indices::most_cards(rules);
            for holding in holdings(rules, upcard, left).into_iter().filter(is_indexed) {
                let chance = weight * shoe.chance(upcard) * holding.chance;
                for (decision, margin) in decisions(&holding) {
                    let sum = sums.entry(decision).or_default();
                    sum.chance += chance;
                    sum.richness += chance * tilt.after(richness, upcard, holding.counts);
                    sum.margin += chance * margin;
                }
            }
        }
        for (decision, Point { chance, richness, margin }) in sums {
            let mean = Point { chance, richness: richness / chance, margin: margin / chance };
            curves.entry(decision).or_default().0.push(mean);
        }
    }
    curves.values_mut().for_each(|curve| curve.0.sort_by(|a, b| a.richness.total_cmp(&b.richness)));
    curves
}

/// The plays that a hand weighs, down to the one that it takes, each with its margin.
fn decisions(holding: &Holding) -> Vec<((Row, Play), f64)> {
    let gain = |play: Play| holding.gains[play as usize];
    let mut found = Vec::new();
    for (place, play) in PRECEDENCE.into_iter().enumerate() {
        let later = PRECEDENCE[place + 1..].iter().chain([&Play::Hit]);
        let best_later = later.filter_map(|&other| gain(other)).fold(f64::MIN, f64::max);
        let Some(margin) = gain(play).map(|gain| gain - best_later) else { continue };
        // A pair that is neither surrendered nor split plays as its total.
        let as_total =
            holding.row.kind() == Kind::Pair && matches!(play, Play::Double | Play::Stand);
        found.push((
            (if as_total { Row::total(holding.row.points()) } else { holding.row }, play),
            margin,
        ));
        if margin > 0.0 {
            break;
        }
    }
    found
}
