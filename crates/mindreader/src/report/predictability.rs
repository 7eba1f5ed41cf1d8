use oddsroom_core::{Stopped, Watch};
use serde::Serialize;

use crate::predictors::Crowd;
use crate::{Model, Sequence, Side};

/// How well `crowd` reads a sequence that is played back to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Predictability {
    /// The mean chance of a right guess.
    pub accuracy: f64,
    /// The standard deviation of a coin's accuracy over as many choices.
    pub std_error: f64,
    /// In bits, how much likelier the sequence is from a person than from a coin. A coin reaches
    /// `n` bits at most once in 2 to the power `n` tries.
    pub evidence: f64,
    /// Where that accuracy stands; none for fewer than twenty choices.
    pub standing: Option<Percentile>,
}

/// An accuracy beside those of the people studied, each read by a network that never saw them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Percentile {
    /// How many people it is compared with.
    pub people: u64,
    /// Over how many of their first choices.
    pub choices: usize,
    /// The share of them who were easier to read, a tie counting half.
    pub harder_than: f64,
    /// How many were read 0 to 5% of the time, 5 to 10%, and so on: twenty bands.
    pub histogram: Vec<u64>,
    /// The band that this accuracy falls in.
    pub band: usize,
}

impl Predictability {
    pub(super) fn of(choices: &[Side], model: &Model, watch: Watch) -> Result<Self, Stopped> {
        let (mut crowd, mut hits, mut evidence) = (Crowd::new(model), 0.0, 0.0);
        let length = choices.len() as f64;
        for (done, &choice) in choices.iter().enumerate() {
            if done % 4096 == 0 {
                watch(done as f64 / length)?;
            }
            let (right, bits) = crowd.hear(choice);
            hits += right;
            evidence += bits;
        }
        let accuracy = hits / length;
        let others = model
            .hits_in_about(choices.len())
            .filter(|_| choices.len() >= Sequence::ENOUGH_CHOICES);
        let standing = others.map(|others| Percentile::of(accuracy, others));
        Ok(Self { accuracy, std_error: 0.5 / length.sqrt(), evidence, standing })
    }
}

impl Percentile {
    const BANDS: usize = 20;

    fn of(accuracy: f64, people_by_hits: &[u32]) -> Self {
        let choices = people_by_hits.len() - 1;
        let band = |share: f64| ((share * Self::BANDS as f64 + 1e-9) as usize).min(Self::BANDS - 1);
        let (mut histogram, mut easier) = (vec![0; Self::BANDS], 0.0);
        for (hits, &people) in people_by_hits.iter().enumerate() {
            histogram[band(hits as f64 / choices as f64)] += u64::from(people);
            let ahead = hits as f64 - accuracy * choices as f64;
            easier += f64::from(people) * (ahead + 0.5).clamp(0.0, 1.0);
        }
        let people = histogram.iter().sum();
        Self {
            people,
            choices,
            harder_than: easier / people as f64,
            histogram,
            band: band(accuracy),
        }
    }
}
