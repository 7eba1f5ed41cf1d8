//! Machines from bytes, and the ones that are built in.

use std::str::FromStr;

use oddsroom_input::{Document, InputError, Sheet, plain, quote, suggest};

use super::fault::{Fault, Path, at};
use super::file::{MachineFile, Reels};
use super::{Machine, Strips, check};

/// A machine that was read, with what its user should be told of the reading.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The machine.
    pub machine: Machine,
    /// For each file of strips, what was read from it.
    pub notes: Vec<String>,
}

/// A machine that comes with the crate.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Shipped {
    /// The name that chooses it.
    pub key: &'static str,
    /// What kind of machine it is, in a line.
    pub about: &'static str,
    /// Its machine file.
    pub text: &'static str,
}

/// The machines that come with the crate; the first is the default.
pub const SHIPPED: &[Shipped] = &[
    Shipped {
        key: "lucky7",
        about: "three short reels that favour the player",
        text: include_str!("../../machines/lucky7.toml"),
    },
    Shipped {
        key: "lucky7-95",
        about: "the same pays, on strips that return 95%",
        text: include_str!("../../machines/lucky7-95.toml"),
    },
    Shipped {
        key: "double-gem",
        about: "three weighted reels, with a gem that doubles",
        text: include_str!("../../machines/double-gem.toml"),
    },
    Shipped {
        key: "starlight",
        about: "five reels and 20 lines, with wilds and free spins",
        text: include_str!("../../machines/starlight.toml"),
    },
];

type Open<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>, InputError>;

impl Machine {
    /// Reads a machine file. `open` is asked for the bytes of any file of strips that it names.
    pub fn read(
        bytes: &[u8],
        mut open: impl FnMut(&str) -> Result<Vec<u8>, InputError>,
    ) -> Result<Loaded, InputError> {
        if Sheet::is_workbook(bytes) {
            return Err(InputError::new("this is a workbook, not a machine file")
                .mend("`oddsroom slots new --strips FILE` starts a machine file from it"));
        }
        let mut file: MachineFile = Document::read(bytes)?.parse()?;
        let locate = |fault: Fault| fault.located(bytes);
        let mut notes = Vec::new();
        notes.extend(write_out(&mut file.reels, &at("reels"), &mut open).map_err(locate)?);
        if let Some(reels) = file.free_spins.as_mut().and_then(|table| table.reels.as_mut()) {
            let here = at("free_spins").then("reels");
            notes.extend(write_out(reels, &here, &mut open).map_err(locate)?);
        }
        Ok(Loaded { machine: check::machine(file).map_err(locate)?, notes })
    }

    /// One of the [`SHIPPED`] machines. Case, spaces and punctuation in the name do not matter.
    pub fn shipped(name: &str) -> Result<Self, InputError> {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let found = SHIPPED.iter().find(|shipped| letters(shipped.key) == letters(name));
        found.map(Shipped::machine).ok_or_else(|| {
            InputError::new(format!("there is no machine called {}", quote(name)))
                .mend(suggest(name, SHIPPED.iter().map(|shipped| shipped.key)))
        })
    }
}

impl Shipped {
    /// The machine itself.
    pub fn machine(&self) -> Machine {
        self.text.parse().expect("the tests read every shipped machine")
    }
}

impl Default for Machine {
    fn default() -> Self {
        SHIPPED[0].machine()
    }
}

/// Reads a machine file that has its strips written out.
impl FromStr for Machine {
    type Err = InputError;
    fn from_str(text: &str) -> Result<Self, InputError> {
        let refuse = |_: &str| Err(InputError::new("the strips are in another file"));
        Self::read(text.as_bytes(), refuse).map(|loaded| loaded.machine)
    }
}

/// Replaces the name of a file by the strips in it, and tells what was read.
fn write_out(reels: &mut Reels, here: &Path, open: Open) -> Result<Option<String>, Fault> {
    let Reels::Elsewhere(source) = &*reels else { return Ok(None) };
    let bytes = open(&source.file).map_err(|error| here.blame(error))?;
    let strips = Strips::read_as(&bytes, source);
    let strips = strips.map_err(|error| here.blame(error.in_file(&source.file)))?;
    let note = format!("{}: {strips}", plain(&source.file));
    *reels = Reels::Written(strips.reels);
    Ok(Some(note))
}
