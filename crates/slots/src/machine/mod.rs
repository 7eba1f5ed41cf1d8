//! A machine: its strips and pays, read from a file and checked once.

mod alphabet;
mod check;
mod fault;
mod file;
mod paytable;
mod read;
mod starter;
mod strips;
mod write;

use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use self::alphabet::Alphabet;
pub(crate) use self::check::MAX_MEAN_FREE_SPINS;
use self::file::{MachineFile, Name, Reels, Whole};
pub use self::paytable::{FreeSpinsRule, PatternPay, Paytable, SymbolPays, WildRule};
pub use self::read::{Loaded, SHIPPED, Shipped};
pub use self::strips::Strips;
use crate::pays::{Combination, Pays, Phase};
use crate::reel::{Column, Face, Reel};
use crate::track::LineTable;

/// A slot machine that is known to be playable. The default is Lucky 7.
///
/// It serializes with the keys of its file, and is checked again when it is deserialized.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "MachineFile", into = "MachineFile")]
pub struct Machine {
    file: MachineFile,
    pub(crate) alphabet: Alphabet,
    reels: Vec<Reel>,
    free_reels: Option<Vec<Reel>>,
    pub(crate) pays: Pays,
    pub(crate) line_table: LineTable,
}

impl Machine {
    /// The machine's name.
    pub fn name(&self) -> &str {
        &self.file.name.0
    }

    /// The credits that a spin takes at bet 1.
    pub fn cost(&self) -> u64 {
        self.pays.cost
    }

    /// The top bet.
    pub fn max_bet(&self) -> u64 {
        self.file.max_bet.0
    }

    /// How many symbols of each reel show.
    pub fn rows(&self) -> usize {
        self.pays.rows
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
        self.pays.awarded.iter().any(|&award| award > 0)
    }

    /// The stops of each reel that a paid spin turns.
    pub fn strips(&self) -> Vec<Vec<&str>> {
        self.named_strips(Phase::Paid)
    }

    /// The stops of each reel that a free spin turns.
    pub fn free_strips(&self) -> Vec<Vec<&str>> {
        self.named_strips(Phase::Free)
    }

    /// What a paid spin that rests at these stops pays at bet 1, and the free spins it awards.
    /// There is no answer unless each reel is given a stop that it has.
    pub fn evaluate(&self, stops: &[usize]) -> Option<(u64, u64)> {
        let fits = stops.len() == self.reels.len()
            && stops.iter().zip(&self.reels).all(|(&stop, reel)| stop < reel.len());
        fits.then(|| {
            let window = self.window(Phase::Paid, stops);
            let pay = self.pays.hits(&window).map(|hit| hit.pay).sum();
            (pay, self.pays.award(self.pays.scatters(&window), Phase::Paid))
        })
    }

    pub(crate) fn reels(&self, phase: Phase) -> &[Reel] {
        self.free_reels.as_ref().filter(|_| phase == Phase::Free).unwrap_or(&self.reels)
    }

    fn named_strips(&self, phase: Phase) -> Vec<Vec<&str>> {
        let strip = |reel: &Reel| reel.faces.iter().map(|&face| self.face_name(face)).collect();
        self.reels(phase).iter().map(strip).collect()
    }

    pub(crate) fn has_free_reels(&self) -> bool {
        self.free_reels.is_some()
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.file.weights.is_some()
    }

    pub(crate) fn window(&self, phase: Phase, stops: &[usize]) -> Vec<Column> {
        let reels = self.reels(phase).iter().zip(stops);
        reels.map(|(reel, &stop)| reel.column(stop, self.pays.rows)).collect()
    }

    pub(crate) fn face_name(&self, face: Face) -> &str {
        self.alphabet.face_name(face)
    }

    /// A combination's symbol and how many of it there are; for a pattern, its places.
    pub(crate) fn describe(&self, combination: Combination) -> (String, Option<usize>) {
        match combination {
            Combination::Pattern(index) => {
                let places = self.file.patterns[index].places.iter().map(|place| &place.0[..]);
                (places.collect::<Vec<_>>().join(" "), None)
            }
            Combination::Run { run, length } => (self.pays.runs[run].name.clone(), Some(length)),
            Combination::Scatters(count) => {
                let symbol = self.file.scatter.as_ref().map(|scatter| scatter.symbol.0.clone());
                (symbol.unwrap_or_default(), Some(count))
            }
        }
    }

    /// The same machine with other reels for its paid spins.
    pub(crate) fn with_reels(&self, reels: &[Reel]) -> Result<Self, InputError> {
        let mut file = self.file.clone();
        if let Some(table) = file.free_spins.as_mut().filter(|table| table.weights.is_some()) {
            // Weights of their own were made for the old strips.
            table.reels.get_or_insert_with(|| self.file.reels.clone());
        }
        let name = |&face: &Face| Name::new(self.face_name(face));
        let strips = reels.iter().map(|reel| reel.faces.iter().map(name).collect());
        let weights = reels.iter().map(|reel| reel.weights.iter().copied().map(Whole).collect());
        file.reels = Reels::Written(strips.collect());
        file.weights = self.is_weighted().then(|| weights.collect());
        file.try_into()
    }
}

impl PartialEq for Machine {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}

impl TryFrom<MachineFile> for Machine {
    type Error = InputError;
    fn try_from(file: MachineFile) -> Result<Self, InputError> {
        Ok(check::machine(file)?)
    }
}

impl From<Machine> for MachineFile {
    fn from(machine: Machine) -> Self {
        machine.file
    }
}
