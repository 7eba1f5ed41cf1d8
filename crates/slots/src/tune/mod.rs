//! Changing a machine's strips or weights, never its pays, to reach a return.

mod edit;
mod search;

use oddsroom_core::Watch;
use oddsroom_input::{InputError, quote, suggest};
use serde::Serialize;

use self::edit::Freedom;
use self::search::Search;
use crate::odds::sweep;
use crate::pays::Phase;
use crate::reel::{MAX_STOPS, Reel};
use crate::symbols::Symbols;
use crate::{Machine, OddsError};

/// How near the return must come: 0.01 points.
const RTP_TOLERANCE: f64 = 1e-4;
/// How near the hit frequency must come: 0.1 points.
const HIT_TOLERANCE: f64 = 1e-3;
/// The most steps for one hit frequency: about a second's work.
const HIT_STEPS: u64 = 200_000_000;
/// Short strips may grow to this many stops, and longer ones to twice their length.
const ROOMY: usize = 64;

/// What a machine is tuned to. Shares are fractions of 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Target {
    /// The return, which is met within 0.01 points.
    pub rtp: f64,
    /// The hit frequency, which is met within 0.1 points.
    pub hit_frequency: Option<f64>,
    /// The length to which a strip may grow; by default 64, or twice the longest.
    pub max_stops: Option<usize>,
    /// Symbols whose stops stay as they are, in number, place and weight.
    pub keep: Vec<String>,
}

/// A machine that meets a target, and how it differs from the one it was made from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuned {
    /// The new machine, which prints as its file.
    #[serde(skip)]
    pub machine: Machine,
    /// What was asked for.
    pub target: Target,
    /// The new machine's figures.
    #[serde(flatten)]
    pub after: Standing,
    /// The old machine's.
    pub before: Standing,
    /// Every stop that differs.
    pub changes: Vec<Change>,
}

/// The figures by which a machine is tuned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The exact return.
    pub rtp: f64,
    /// The exact hit frequency, unless it takes long to count.
    pub hit_frequency: Option<f64>,
    /// The stops on each reel.
    pub stops: Vec<usize>,
}

/// A stop that was changed or added.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The reel, from 1.
    pub reel: usize,
    /// The stop, from 0.
    pub stop: usize,
    /// What it showed, unless it is new.
    pub from: Option<String>,
    /// What it shows.
    pub to: String,
    /// Its old and new weights, on a machine with weights.
    pub weights: Option<(u64, u64)>,
}

impl Tuned {
    /// Searches for the fewest changes that meet the target. The same machine and target always
    /// give the same result. If none is found, the error tells the nearest.
    ///
    /// A machine with weights has only its weights changed. Any other has stops replaced by
    /// symbols that their reel already has, and is lengthened only if that fails. No reel loses
    /// a symbol, and reels that free spins have to themselves are left alone.
    pub fn new(machine: &Machine, target: Target, watch: Watch) -> Result<Self, OddsError> {
        let before = Standing::of(machine);
        let freedom = target.freedom(machine, &before)?;
        let reels = Search::new(machine, &target, watch).run(freedom)?;
        let tuned = machine.with_reels(&reels)?;
        let after = Standing::of(&tuned);
        if target.miss(after.rtp, after.hit_frequency) > 0.0 {
            return Err(target.unreachable(machine, &after).into());
        }
        Ok(Self { changes: changes(machine, &reels), machine: tuned, target, after, before })
    }
}

impl Standing {
    fn of(machine: &Machine) -> Self {
        let reels = machine.reels(Phase::Paid);
        Self {
            rtp: machine.rtp(),
            hit_frequency: sweep::hit_frequency(machine, reels, HIT_STEPS).0,
            stops: reels.iter().map(Reel::len).collect(),
        }
    }
}

impl Target {
    /// How far figures are outside the tolerances; 0 if they meet the target.
    fn miss(&self, rtp: f64, hit_frequency: Option<f64>) -> f64 {
        let beyond = |off: f64, tolerance: f64| (off.abs() - tolerance).max(0.0);
        let hits = self.hit_frequency.zip(hit_frequency).map_or(0.0, |(due, found)| found - due);
        // A change moves the return further than the hit frequency, which so counts for more.
        beyond(rtp - self.rtp, RTP_TOLERANCE) + 4.0 * beyond(hits, HIT_TOLERANCE)
    }

    fn freedom(&self, machine: &Machine, before: &Standing) -> Result<Freedom, InputError> {
        let refuse = |cause: &str, mend: &str| Err(InputError::new(cause).mend(mend));
        let longest = before.stops.iter().copied().max().unwrap_or(0);
        let max_stops = self.max_stops.unwrap_or(ROOMY.max(2 * longest).min(MAX_STOPS));
        if !(self.rtp > 0.0 && self.rtp <= 10.0) {
            return refuse(
                "the return must be above 0 and at most 1000%",
                "write it like 95% or 0.95",
            );
        } else if self.hit_frequency.is_some_and(|share| !(share > 0.0 && share <= 1.0)) {
            return refuse(
                "the hit frequency must be above 0 and at most 100%",
                "write it like 30%",
            );
        } else if self.hit_frequency.is_some() && before.hit_frequency.is_none() {
            return refuse(
                "this machine's hit frequency takes too long to count",
                "tune its return alone",
            );
        } else if !(1..=MAX_STOPS).contains(&max_stops) {
            return refuse(
                &format!("a reel cannot have {max_stops} stops"),
                &format!("use 1 to {MAX_STOPS}"),
            );
        }
        let kept = self.keep.iter().try_fold(Symbols::NONE, |kept, name| {
            let number = machine.symbols().position(|symbol| symbol == name.trim());
            number.map(|number| kept | Symbols::only(number)).ok_or_else(|| {
                InputError::new(format!("there is no symbol {} to keep", quote(name)))
                    .mend(suggest(name, machine.symbols()))
            })
        })?;
        Ok(Freedom { kept, max_stops, swaps: self.hit_frequency.is_some() && machine.rows() > 1 })
    }

    fn unreachable(&self, machine: &Machine, nearest: &Standing) -> InputError {
        let figures = |rtp: f64, hits: Option<f64>| match self.hit_frequency.and(hits) {
            Some(hits) => {
                format!("{:.3}% with a hit frequency of {:.2}%", 100.0 * rtp, 100.0 * hits)
            }
            None => format!("{:.3}%", 100.0 * rtp),
        };
        let mends = [
            (!machine.is_weighted()).then_some("allow more stops"),
            (!self.keep.is_empty()).then_some("keep fewer symbols"),
            Some("change the pays"),
        ];
        InputError::new(format!(
            "no machine was found that returns {}: the nearest returns {}",
            figures(self.rtp, self.hit_frequency),
            figures(nearest.rtp, nearest.hit_frequency),
        ))
        .mend(mends.into_iter().flatten().collect::<Vec<_>>().join(", or "))
    }
}

fn changes(machine: &Machine, reels: &[Reel]) -> Vec<Change> {
    let mut changes = Vec::new();
    for ((old, new), reel) in machine.reels(Phase::Paid).iter().zip(reels).zip(1..) {
        let differs = |&stop: &usize| {
            old.faces.get(stop) != new.faces.get(stop) || old.weights[stop] != new.weights[stop]
        };
        changes.extend((0..new.len()).filter(differs).map(|stop| Change {
            reel,
            stop,
            from: old.faces.get(stop).map(|&face| machine.face_name(face).to_owned()),
            to: machine.face_name(new.faces[stop]).to_owned(),
            weights: machine.is_weighted().then(|| (old.weights[stop], new.weights[stop])),
        }));
    }
    changes
}
