use std::sync::{Arc, OnceLock};

use num_rational::BigRational;
use oddsroom_core::Credits;
use serde::{Deserialize, Serialize};

use super::alphabet::Alphabet;
use super::file::MachineFile;
use super::numbers::Money;
use crate::draw::Draw;
use crate::reel::{Face, Reel};
use crate::rules::{Phase, Rules};

/// A slot machine that is known to be playable. The default is Lucky 7.
///
/// It parses from the text of its file and prints as one. It serializes with the same keys, and
/// is checked again when it is deserialized.
///
/// ```
/// use oddsroom_slots::Machine;
///
/// let machine: Machine = "reels = [['a', 'b'], ['a', 'b']]\nruns.a = [0, 3.5]".parse()?;
/// assert_eq!(machine.known_rtp().unwrap().to_string(), "7/8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "MachineFile", into = "MachineFile")]
pub struct Machine {
    pub(super) file: MachineFile,
    pub(crate) alphabet: Alphabet,
    pub(crate) money: Money,
    /// For a paid spin, and for a free one.
    pub(crate) rules: [Rules; 2],
    /// Drawn once a round, for all its free spins.
    pub(crate) round_multiplier: Draw,
    /// Likewise: the run of the book symbol.
    pub(crate) book: Option<Draw>,
    /// The most that a round pays.
    pub(crate) cap: Option<u64>,
    pub(crate) most_free_spins: u64,
    pub(crate) known_rtp: Arc<OnceLock<Option<BigRational>>>,
}

impl Machine {
    /// The machine's name.
    pub fn name(&self) -> &str {
        &self.file.name.0
    }

    /// The credits that a spin takes at bet 1.
    pub fn cost(&self) -> u64 {
        self.file.cost.0
    }

    /// The top bet.
    pub fn max_bet(&self) -> u64 {
        self.file.max_bet.0
    }

    /// How many symbols of each reel show; the most, if that differs.
    pub fn rows(&self) -> usize {
        self.rules(Phase::Paid).pays.rows
    }

    /// The symbols' names.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.alphabet.symbols.iter().map(String::as_str)
    }

    /// The names of the different stops, such as `bar` and `bell+bar`.
    pub fn faces(&self) -> impl Iterator<Item = &str> {
        self.alphabet.faces.keys().map(String::as_str)
    }

    /// Whether any number of scatters awards free spins.
    pub fn has_free_spins(&self) -> bool {
        self.rules(Phase::Paid).awarded.iter().any(|award| award.top() > 0)
    }

    /// The stops of each reel that a paid spin turns.
    pub fn strips(&self) -> Vec<Vec<&str>> {
        self.named_strips(Phase::Paid)
    }

    /// The stops of each reel that a free spin turns.
    pub fn free_strips(&self) -> Vec<Vec<&str>> {
        self.named_strips(Phase::Free)
    }

    #[inline]
    pub(crate) fn rules(&self, phase: Phase) -> &Rules {
        &self.rules[phase as usize]
    }

    pub(crate) fn named_strips(&self, phase: Phase) -> Vec<Vec<&str>> {
        let strip = |reel: &Reel| reel.faces.iter().map(|&face| self.face_name(face)).collect();
        self.rules(phase).reels.iter().map(strip).collect()
    }

    pub(crate) fn has_free_reels(&self) -> bool {
        self.file.free_spins.as_ref().is_some_and(|it| it.reels.is_some() || it.weights.is_some())
    }

    /// Whether a window can win otherwise in a free spin than in a paid one.
    pub(crate) fn has_free_rules(&self) -> bool {
        self.file.free_spins.as_ref().is_some_and(|it| !it.reads_alike() || it.book.is_some())
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.file.weights.is_some()
    }

    /// Whether one free spin can leave wilds for the next.
    pub(crate) fn is_sticky(&self) -> bool {
        self.has_free_spins() && self.rules(Phase::Free).pays.wilds.iter().any(|it| it.is_sticky)
    }

    pub(crate) fn face_name(&self, face: Face) -> &str {
        &self.rules(Phase::Paid).pays.face(face).name
    }

    /// An amount in the machine's units, as credits.
    pub(crate) fn credits(&self, units: u64) -> Credits {
        let tenths = units.saturating_mul(10 / self.money.credit);
        Credits::from_tenths(tenths.try_into().unwrap_or(i64::MAX))
    }
}

impl PartialEq for Machine {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}

impl From<Machine> for MachineFile {
    fn from(machine: Machine) -> Self {
        machine.file
    }
}
