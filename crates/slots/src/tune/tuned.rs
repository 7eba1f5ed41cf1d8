use oddsroom_core::{Stopped, Watch};
use oddsroom_input::InputError;
use serde::Serialize;

use super::brief::{Brief, Figures, Target};
use super::edit::Freedom;
use super::gauge::Gauge;
use super::{arrange, beam, blend};
use crate::error::OddsError;
use crate::machine::Machine;
use crate::odds::ParSheet;
use crate::reel::Reel;
use crate::rules::Phase;

const MAX_VARIANTS: usize = 20;

/// A machine that meets a target, and how it differs from the one it was made from.
///
/// ```
/// use oddsroom_core::UNWATCHED;
/// use oddsroom_slots::{Machine, Target, Tuned};
///
/// let tuned = Tuned::new(&Machine::default(), Target { rtp: 0.95, ..Target::default() }, UNWATCHED)?;
/// assert!((tuned.machine.rtp() - 0.95).abs() <= 1e-4);
/// # Ok::<(), oddsroom_slots::OddsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuned {
    /// The new machine, which prints as its file.
    #[serde(skip)]
    pub machine: Machine,
    /// The return and the hit frequency that were asked for.
    #[serde(skip)]
    pub target: Target,
    /// All that was asked for.
    #[serde(rename = "target")]
    pub brief: Brief,
    /// The new machine's figures.
    #[serde(flatten)]
    pub after: Figures,
    /// The old machine's.
    pub before: Figures,
    /// Every stop that differs.
    pub changes: Vec<Change>,
    /// The return that the new machine's cap takes away. The other figures are without the cap.
    pub cap_cost: Option<f64>,
}

/// One machine tuned to several returns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Family {
    /// The variants, in the order in which they were asked for.
    pub variants: Vec<Tuned>,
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
    /// a symbol, none becomes commoner than one that pays less unless it was, and
    /// reels that free spins have to themselves are left alone.
    pub fn new(machine: &Machine, target: Target, watch: Watch) -> Result<Self, OddsError> {
        Self::to(machine, Brief::new(target), watch)
    }

    /// The same for a whole brief.
    pub fn to(machine: &Machine, brief: Brief, watch: Watch) -> Result<Self, OddsError> {
        Self::from(machine, machine, brief, watch)
    }

    /// Starts the search at the reels of a machine that was tuned from the same one.
    fn from(
        machine: &Machine,
        start: &Machine,
        brief: Brief,
        watch: Watch,
    ) -> Result<Self, OddsError> {
        let before = Gauge::figures(machine, watch)?;
        let freedom = Freedom::new(machine, &brief, &before)?;
        let mut reels = start.rules(Phase::Paid).reels.clone();
        let renumber = |face: &mut u8| {
            *face = machine.faces().position(|it| it == start.face_name(*face)).unwrap_or(0) as u8
        };
        reels.iter_mut().flat_map(|reel| &mut reel.faces).for_each(renumber);
        let reels = search(machine, &brief, &freedom, reels, watch)?;
        let tuned = machine.with_reels(&reels)?;
        let after = Gauge::figures(&tuned, watch)?;
        if !brief.is_met(after.measures()) {
            return Err(brief.unreachable(machine, &after).into());
        }
        let sheet = tuned.cap.map(|_| ParSheet::new(&tuned, watch)).transpose()?;
        let (cap_cost, target) =
            (sheet.and_then(|sheet| sheet.cap).map(|cap| cap.cost), brief.target.clone());
        Ok(Self {
            changes: changes(machine, &reels),
            machine: tuned,
            target,
            brief,
            after,
            before,
            cap_cost,
        })
    }
}

impl Family {
    /// Tunes a machine to each brief. If there are several, a hit frequency or a bonus frequency
    /// that they leave open is held at the machine's own, where the strips leave room for that.
    pub fn new(machine: &Machine, briefs: Vec<Brief>, watch: Watch) -> Result<Self, OddsError> {
        let (own, count) = (Gauge::figures(machine, watch)?, briefs.len());
        let is_twice =
            |at: usize| briefs[..at].iter().any(|it| it.target.rtp == briefs[at].target.rtp);
        if !(1..=MAX_VARIANTS).contains(&count) || (0..count).any(is_twice) {
            let cause = format!("a family has 1 to {MAX_VARIANTS} different returns");
            return Err(InputError::new(cause).mend("write them like 88%,92%,96%").into());
        }
        // Each starts from the nearest that is done, so that the variants differ little.
        let mut briefs: Vec<_> = briefs.into_iter().enumerate().collect();
        let apart = |brief: &Brief, rtp: f64| (brief.target.rtp - rtp).abs();
        briefs.sort_by(|a, b| apart(&a.1, own.rtp).total_cmp(&apart(&b.1, own.rtp)));
        let mut done: Vec<(usize, Tuned)> = Vec::new();
        for (place, brief) in briefs {
            let nearest = done
                .iter()
                .map(|it| &it.1)
                .min_by(|a, b| apart(&brief, a.after.rtp).total_cmp(&apart(&brief, b.after.rtp)));
            let (start, finished) = (nearest.map_or(machine, |it| &it.machine), done.len() as f64);
            let mut held = vec![brief];
            for holds_bonus in [false, true].into_iter().filter(|_| count > 1) {
                let mut more = held[0].clone();
                more.target.hit_frequency = more.target.hit_frequency.or(own.hit_frequency);
                more.bonus_frequency =
                    more.bonus_frequency.or(own.bonus_frequency.filter(|_| holds_bonus));
                held.push(more);
            }
            held.dedup();
            let tuned = loop {
                let brief = held.pop().unwrap_or_default();
                match Tuned::from(machine, start, brief, &|it| {
                    watch((finished + it) / count as f64)
                }) {
                    Err(OddsError::Input(_)) if !held.is_empty() => {}
                    tuned => break tuned?,
                }
            };
            done.push((place, tuned));
        }
        done.sort_by_key(|&(place, _)| place);
        Ok(Self { variants: done.into_iter().map(|(_, tuned)| tuned).collect() })
    }
}

/// The reels that meet the brief, or else the nearest that were found.
fn search(
    machine: &Machine,
    brief: &Brief,
    freedom: &Freedom,
    mut reels: Vec<Reel>,
    watch: Watch,
) -> Result<Vec<Reel>, Stopped> {
    let (mut gauge, by_census) = (Gauge::new(machine, brief, watch), brief.for_census());
    // The beam finds the fewest changes, but is slow unless a census tells all that is asked.
    let suits_beam = gauge.has_census() && brief.bonus_frequency.or(brief.volatility).is_none();
    let wants_hits = brief.target.hit_frequency.is_some();
    if suits_beam && !wants_hits {
        reels = beam::search(&mut gauge, freedom, &reels)?;
    } else if gauge.has_census() && wants_hits && freedom.swaps && !machine.is_weighted() {
        let counted = search(machine, &by_census, &freedom.without_swaps(), reels, watch)?;
        reels = arrange::search(&mut gauge, freedom, counted)?;
    }
    match blend::search(&mut gauge, freedom, reels)? {
        (nearest, false) if suits_beam && wants_hits => beam::search(&mut gauge, freedom, &nearest),
        (reels, _) => Ok(reels),
    }
}

fn changes(machine: &Machine, reels: &[Reel]) -> Vec<Change> {
    let mut changes = Vec::new();
    for ((old, new), reel) in machine.rules(Phase::Paid).reels.iter().zip(reels).zip(1..) {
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
