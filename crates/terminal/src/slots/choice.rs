//! Choosing a machine, listing those that are shipped, and starting a new one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use oddsroom_host::{Result, is_a_name};
use oddsroom_input::InputError;
use oddsroom_slots::{Machine, SHIPPED, Setup, Strips};
use serde::Serialize;

use super::Slots;
use crate::context::Context;
use crate::show::{Present, Table, cell, examples, note, percent, print, warn};

#[derive(Args)]
pub(super) struct MachineFlag {
    /// A machine file, or a name from `oddsroom slots machines` [default: lucky7]
    #[arg(long, value_name = "FILE")]
    machine: Option<PathBuf>,
}

impl MachineFlag {
    /// A game on the machine that the flag or the settings choose, warning of idle symbols.
    pub fn setup(self, context: &Context) -> Result<Setup> {
        let setup = self.quiet_setup(context)?;
        setup.machine().idle_symbols().iter().for_each(warn);
        Ok(setup)
    }

    pub fn load(self, context: &Context) -> Result<Arc<Machine>> {
        self.setup(context).map(|setup| Arc::clone(setup.machine()))
    }

    fn quiet_setup(self, context: &Context) -> Result<Setup> {
        Ok(match (self.machine, context.settings::<Slots>()?.machine) {
            (Some(path), _) => open(&path.to_string_lossy(), &path, context)?,
            (None, Some(name)) => {
                let path = context.beside_settings(name.get_ref());
                open(name.get_ref(), &path, context).map_err(context.at_setting(name.span()))?
            }
            (None, None) => Setup::default(),
        })
    }
}

/// The file at `path` if there is one, or else the shipped machine of this name.
fn open(name: &str, path: &Path, context: &Context) -> std::result::Result<Setup, InputError> {
    if is_a_name(name, path) {
        return Machine::shipped(name).map(Setup::new);
    }
    let beside =
        |name: &str| context.read(&path.with_file_name("").join(name), |it| Ok(it.to_vec()));
    let loaded = context.read(path, |bytes| Machine::read(bytes, beside))?;
    loaded.notes.iter().for_each(note);
    Ok(Setup::new(loaded.machine).with_origin(path.to_string_lossy()))
}

/// Start a commented machine file from reel strips in a spreadsheet
#[derive(Args)]
#[command(after_help = examples(&["oddsroom slots new --strips strips.csv --out mine.toml"]))]
pub(crate) struct New {
    /// A CSV file or an xlsx workbook, with a column for each reel
    #[arg(long, value_name = "FILE")]
    strips: PathBuf,
    /// The workbook's sheet [default: the first]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Write the machine file here [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl New {
    pub fn run(self, context: &Context) -> Result<()> {
        let name = self.out.as_ref().unwrap_or(&self.strips).file_stem().unwrap_or_default();
        let text = context.read(&self.strips, |bytes| {
            let strips = Strips::read(bytes, self.sheet.as_deref())?;
            note(format!("{}: {strips}", self.strips.display()));
            strips.starter(&name.to_string_lossy())
        })?;
        self.out.map_or_else(|| print(&text), |path| context.write(&path, &text))
    }
}

#[derive(Serialize)]
pub(super) struct Machines {
    machines: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    name: &'static str,
    cost: u64,
    rtp: f64,
    about: &'static str,
}

impl Machines {
    pub fn shipped() -> Self {
        let machines = SHIPPED.iter().map(|shipped| {
            let machine = shipped.machine();
            Listed {
                name: shipped.key,
                cost: machine.cost(),
                rtp: machine.rtp(),
                about: shipped.about,
            }
        });
        Self { machines: machines.collect() }
    }

    fn table(&self, header: [&str; 4], share: fn(f64) -> String) -> Table {
        let row = |it: &Listed| [cell(it.name), cell(it.cost), share(it.rtp), cell(it.about)];
        Table::new(header).rows(self.machines.iter().map(row))
    }
}

impl Present for Machines {
    fn text(&self) -> String {
        self.table(["Machine", "Cost", "Return", "What it is"], |rtp| percent(rtp, 2)).text()
    }

    fn csv(&self) -> Table {
        self.table(["name", "cost", "rtp", "about"], cell)
    }
}
