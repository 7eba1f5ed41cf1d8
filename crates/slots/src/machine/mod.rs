//! A machine: its strips and pays, read from a file and checked once.

mod alphabet;
mod check;
mod combinations;
mod faces;
mod fault;
mod features;
mod file;
mod model;
mod numbers;
mod paytable;
mod read;
mod rule_words;
mod spelling;
mod table;
mod write;

pub(crate) use self::alphabet::Alphabet;
pub(crate) use self::check::MAX_MEAN_FREE_SPINS;
pub(crate) use self::fault::Path;
pub(crate) use self::file::StripsFile;
pub use self::model::Machine;
pub(crate) use self::numbers::Money;
pub use self::paytable::{FreeSpinsRule, PatternPay, Paytable, Prize, SymbolPays, WildRule};
pub use self::read::{Loaded, SHIPPED, Shipped};
pub(crate) use self::spelling::{Name, Shape};
pub(crate) use self::write::{Lists, list};
