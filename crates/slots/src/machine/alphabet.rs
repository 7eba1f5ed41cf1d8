//! Checks a machine's strips, and numbers the symbols and faces on them.

use indexmap::{IndexMap, IndexSet};
use oddsroom_input::{quote, suggest};

use super::fault::{Fault, Path};
use super::file::Reels;
use super::numbers;
use super::spelling::{Name, Shape, Whole};
use crate::reel::{Face, MAX_CYCLE, MAX_REELS, MAX_STOPS, Reel};
use crate::symbols::{MAX_SYMBOLS, Symbols};

/// The most characters in a stop's name.
const MAX_NAME: usize = 60;

/// The names of a machine's symbols and faces, in the order in which the strips first show them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Alphabet {
    pub(crate) symbols: IndexSet<String>,
    pub(crate) faces: IndexMap<String, Symbols>,
}

impl Alphabet {
    /// The reels under the keys `reels` and `weights` of the table at `table`.
    pub(crate) fn reels(
        &mut self,
        table: &Path,
        strips: &Reels,
        weights: Option<&Vec<Vec<Whole>>>,
    ) -> Result<Vec<Reel>, Fault> {
        let (here, at_weights) = (table.then("reels"), table.then("weights"));
        let Shape::List(strips) = strips else {
            return Err(here.fault("the strips are in another file", "write them out"));
        };
        here.within("the number of reels", Whole(strips.len() as u64), 1..=MAX_REELS as u64)?;
        if let Some(weights) = weights.filter(|weights| weights.len() != strips.len()) {
            let cause = format!("{} lists of weights for {} reels", weights.len(), strips.len());
            return Err(at_weights.fault(cause, "give one list for each reel"));
        }
        let mut reels = Vec::new();
        for (reel, strip) in strips.iter().enumerate() {
            let faces = self.strip(&here.then(reel), strip)?;
            let weights = match weights {
                Some(weights) => numbers::weights(
                    &at_weights.then(reel),
                    &weights[reel],
                    "a reel",
                    faces.len(),
                    "stop",
                )?,
                None => vec![1; faces.len()],
            };
            reels.push(Reel { faces, weights });
        }
        if reels.iter().map(|reel| reel.total_weight() as f64).product::<f64>() > MAX_CYCLE {
            let cause = format!("the reels can stop in over {MAX_CYCLE:e} ways");
            return Err(here.fault(cause, "use smaller weights or shorter strips"));
        }
        Ok(reels)
    }

    /// A symbol that some strip shows.
    pub(super) fn symbol(&self, here: &Path, name: &str) -> Result<Symbols, Fault> {
        self.symbols.get_index_of(name.trim()).map(Symbols::only).ok_or_else(|| {
            let cause = format!("unknown symbol {}: it is on no reel", quote(name));
            here.fault(cause, suggest(name, &self.symbols))
        })
    }

    pub(super) fn set(&self, here: &Path, names: &[Name]) -> Result<Symbols, Fault> {
        names.iter().map(|name| self.symbol(here, &name.0)).collect()
    }

    /// The names of some symbols.
    pub(crate) fn names(&self, symbols: Symbols) -> impl Iterator<Item = &str> {
        let names = self.symbols.iter().enumerate();
        names.filter(move |it| symbols.meets(Symbols::only(it.0))).map(|(_, name)| &name[..])
    }

    pub(crate) fn name(&self, symbol: Symbols) -> &str {
        self.names(symbol).next().unwrap_or_default()
    }

    fn strip(&mut self, here: &Path, strip: &[Name]) -> Result<Vec<Face>, Fault> {
        here.within("a reel's number of stops", Whole(strip.len() as u64), 1..=MAX_STOPS as u64)?;
        let faces = strip.iter().enumerate().map(|(stop, Name(name))| {
            let known = self.faces.get_index_of(name);
            known.map_or_else(|| self.new_face(&here.then(stop), name), Ok).map(|face| face as Face)
        });
        faces.collect()
    }

    fn new_face(&mut self, here: &Path, name: &str) -> Result<usize, Fault> {
        let mut shown = Symbols::NONE;
        for symbol in name.split('+').map(str::trim) {
            let is_reserved = symbol.is_empty() || symbol == "*" || symbol.contains('|');
            if is_reserved || name.chars().count() > MAX_NAME {
                let mend = format!(
                    "name it in 1 to {MAX_NAME} characters; *, | and + have meanings of their own"
                );
                return Err(here.fault(format!("{} cannot be a stop", quote(name)), mend));
            }
            let (number, _) = self.symbols.insert_full(symbol.to_owned());
            if number.max(self.faces.len()) >= MAX_SYMBOLS {
                let cause = format!("the reels have over {MAX_SYMBOLS} different symbols");
                return Err(here.fault(cause, "check that the strips hold nothing but symbols"));
            }
            shown = shown | Symbols::only(number);
        }
        Ok(self.faces.insert_full(name.to_owned(), shown).0)
    }
}
