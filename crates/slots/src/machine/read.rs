//! Machines from bytes, and the ones that are built in.

use std::str::FromStr;

use oddsroom_input::{File, InputError, Selection, Sheet, TomlFile, plain, quote, suggest};

use super::check;
use super::fault::{Fault, Path, at};
use super::file::{MachineFile, Reels, StripsFile};
use super::model::Machine;
use super::spelling::Shape;
use crate::strips::Strips;
use crate::words::joined;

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
    Shipped {
        key: "orchard-falls",
        about: "clusters that cascade, as the multiplier climbs",
        text: include_str!("../../machines/orchard-falls.toml"),
    },
    Shipped {
        key: "skyline",
        about: "reels of changing height, with ways and a wheel",
        text: include_str!("../../machines/skyline.toml"),
    },
    Shipped {
        key: "coin-vault",
        about: "wilds that spread, and coins to hold and win",
        text: include_str!("../../machines/coin-vault.toml"),
    },
];

impl Machine {
    /// Reads a user's machine file, and tells how any files of strips beside it were read.
    pub fn open(file: &File) -> Result<Self, InputError> {
        file.read(|bytes| parse(bytes, |source| strips(file.beside(&source.file)?, source)))
    }

    /// Reads a machine file. `open` is asked for the bytes of any file of strips that it names.
    pub fn read(
        bytes: &[u8],
        mut open: impl FnMut(&str) -> Result<Vec<u8>, InputError>,
    ) -> Result<Loaded, InputError> {
        let mut notes = Vec::new();
        let machine = parse(bytes, |source| {
            let strips = strips(File::new(&source.file, &open(&source.file)?), source)?;
            notes.push(format!("{}: {strips}", plain(&source.file)));
            Ok(strips)
        })?;
        Ok(Loaded { machine, notes })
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

fn parse(
    bytes: &[u8],
    mut open: impl FnMut(&StripsFile) -> Result<Strips, InputError>,
) -> Result<Machine, InputError> {
    if Sheet::is_workbook(bytes) {
        return Err(InputError::new("this is a workbook, not a machine file")
            .mend("name it in one, as reels = \"strips.xlsx\""));
    }
    let mut file: MachineFile = TomlFile::read(bytes)?.parse()?;
    let mut write_out = |reels: &mut Reels, here: Path| {
        let source = match &*reels {
            Shape::List(_) => return Ok(()),
            Shape::Plain(name) => StripsFile { file: name.clone(), ..StripsFile::default() },
            Shape::Table(source) => source.clone(),
        };
        *reels =
            Shape::List(open(&source).map_err(|error| here.blame(error).located(bytes))?.reels);
        Ok::<_, InputError>(())
    };
    write_out(&mut file.reels, at("reels"))?;
    if let Some(reels) = file.free_spins.as_mut().and_then(|table| table.reels.as_mut()) {
        write_out(reels, at("free_spins").then("reels"))?;
    }
    check::machine(file).map_err(|fault: Fault| fault.located(bytes))
}

/// The machine file's own choice of sheet and cells comes before the user's.
fn strips(file: File, source: &StripsFile) -> Result<Strips, InputError> {
    if source.sheet.is_none() && source.range.is_none() {
        return Strips::open_as(&file, source);
    }
    let selection = Selection::new(source.sheet.as_deref(), source.range.as_deref())?;
    let own = file.read(|bytes| Ok(File::new(file.path(), bytes).select(selection)))?;
    let chosen = joined(source.sheet.iter().chain(&source.range), ", ");
    Strips::open_as(&own, source).inspect(|strips| file.note(format!("{chosen}; {strips}")))
}
