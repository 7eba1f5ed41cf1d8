//! What a machine is tuned to, and the figures that tell whether it is.

use oddsroom_core::figures::percent;
use oddsroom_input::InputError;
use serde::Serialize;

use crate::machine::Machine;
use crate::odds::one_in;
use crate::words::joined;

/// The return, the hit frequency, and the logarithms of the bonus frequency and the volatility,
/// in which the effects of edits add best.
pub(super) type Measures = [Option<f64>; 4];

/// How near each must come: 0.01 points, 0.1 points, and within 1%.
pub(super) const TOLERANCES: [f64; 4] = [1e-4, 1e-3, 0.0099, 0.0099];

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

/// A target with the further figures that a designer is given.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Brief {
    /// The return, the hit frequency, and what may be changed.
    #[serde(flatten)]
    pub target: Target,
    /// The chance that a paid spin starts a bonus, which is met within a hundredth of itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus_frequency: Option<f64>,
    /// The volatility index at 90% confidence, which is met likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub volatility: Option<f64>,
}

/// The figures by which a machine is tuned, all without its cap.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// The exact return.
    pub rtp: f64,
    /// The exact hit frequency, unless it takes long to count.
    pub hit_frequency: Option<f64>,
    /// The stops on each reel.
    pub stops: Vec<usize>,
    /// The chance that a paid spin awards free spins, or on a machine without them starts hold and win.
    pub bonus_frequency: Option<f64>,
    /// The volatility index at 90% confidence, unless it takes long to count.
    pub volatility: Option<f64>,
}

impl Figures {
    pub(super) fn measures(&self) -> Measures {
        [
            Some(self.rtp),
            self.hit_frequency,
            self.bonus_frequency.map(libm::log),
            self.volatility.map(libm::log),
        ]
    }
}

impl Brief {
    /// A target and nothing more.
    pub fn new(target: Target) -> Self {
        Self { target, ..Self::default() }
    }

    /// The same without the figures that are slow to count.
    pub(super) fn for_census(&self) -> Self {
        let target = Target { hit_frequency: None, ..self.target.clone() };
        Self { target, volatility: None, ..*self }
    }

    fn figures(&self) -> Figures {
        let Self { target: Target { rtp, hit_frequency, .. }, bonus_frequency, volatility } = *self;
        Figures { rtp, hit_frequency, stops: Vec::new(), bonus_frequency, volatility }
    }

    /// How far each measure is from what is asked; 0 where nothing is.
    pub(super) fn offsets(&self, found: Measures) -> [f64; 4] {
        let due = self.figures().measures();
        std::array::from_fn(|it| {
            due[it].map_or(0.0, |due| found[it].map_or(f64::INFINITY, |it| it - due))
        })
    }

    pub(super) fn is_met(&self, found: Measures) -> bool {
        self.offsets(found).iter().zip(TOLERANCES).all(|(off, tolerance)| off.abs() <= tolerance)
    }

    pub(super) fn check(&self, machine: &Machine, before: &Figures) -> Result<(), InputError> {
        let Figures { rtp, hit_frequency, bonus_frequency, volatility, .. } = self.figures();
        let is_outside =
            |figure: Option<f64>, most: f64| figure.is_some_and(|it| !(it > 0.0 && it <= most));
        let has_bonus = machine.has_free_spins() || machine.rules[0].hold.is_some();
        #[rustfmt::skip]
        let refusals = [
            (is_outside(Some(rtp), 10.0), "the return must be above 0 and at most 1000%", "write it like 95% or 0.95"),
            (is_outside(hit_frequency, 1.0), "the hit frequency must be above 0 and at most 100%", "write it like 30% or 1/3.5"),
            (is_outside(bonus_frequency, 1.0), "the bonus frequency must be above 0 and at most 100%", "write it like 1/150"),
            (is_outside(volatility, f64::MAX), "the volatility must be above 0", "give the volatility index of the sheet, such as 8"),
            (bonus_frequency.is_some() && !has_bonus, "this machine has neither free spins nor hold and win", "leave out the bonus frequency"),
            (bonus_frequency.is_some() && before.bonus_frequency.is_none(), "no spin of this machine starts its bonus", "put its symbol on more reels"),
            (hit_frequency.is_some() && before.hit_frequency.is_none(), "this machine's hit frequency takes too long to count", "tune its return alone"),
            (volatility.is_some() && before.volatility.is_none(), "this machine's volatility takes too long to count", "tune without it"),
        ];
        let refusal = refusals.into_iter().find(|&(holds, ..)| holds);
        refusal.map_or(Ok(()), |(_, cause, mend)| Err(InputError::new(cause).mend(mend)))
    }

    pub(super) fn unreachable(&self, machine: &Machine, nearest: &Figures) -> InputError {
        let due = self.figures();
        let words = |it: &Figures| {
            let more = [
                due.hit_frequency
                    .and(it.hit_frequency)
                    .map(|it| format!("a hit frequency of {}", percent(it, 2))),
                due.bonus_frequency
                    .and(it.bonus_frequency)
                    .map(|it| format!("a bonus in {}", one_in(it))),
                due.volatility.and(it.volatility).map(|it| format!("a volatility of {it:.2}")),
            ];
            let more = joined(more.iter().flatten(), " and ");
            format!("{}{}{more}", percent(it.rtp, 3), if more.is_empty() { "" } else { " with " })
        };
        let mends = [
            (!machine.is_weighted()).then_some("allow more stops"),
            (!self.target.keep.is_empty()).then_some("keep fewer symbols"),
            Some("change the pays"),
        ];
        InputError::new(format!(
            "no machine was found that returns {}: the nearest returns {}",
            words(&due),
            words(nearest)
        ))
        .mend(joined(mends.iter().flatten(), ", or "))
    }
}
