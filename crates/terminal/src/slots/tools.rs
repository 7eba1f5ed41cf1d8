//! The commands that price, simulate, tune and start machines.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::ArgPredicate;
use oddsroom_host::{Error, Result};
use oddsroom_input::parse_count;
use oddsroom_slots::{
    Family, MachineList, OddsError, ParSheet, Ruin, Simulation, SlotContest, SlotOptions,
};

use super::flags::{BankrollFlags, BriefFlags, MachineFlag, TableFlag};
use super::workbook;
use crate::bot::ContestFlags;
use crate::context::Context;
use crate::output::{Output, TableFlags};
use crate::show::{examples, print, warn, watched};
use crate::simulate::SimFlags;

#[derive(Subcommand)]
#[expect(private_interfaces, reason = "only clap fills the flags")]
pub(crate) enum Tool {
    /// Print a machine's PAR sheet: its exact return, hit frequency, variance and more
    #[command(after_help = examples(&[
        "oddsroom slots odds",
        "oddsroom slots odds --machine starlight --xlsx sheet.xlsx",
    ]))]
    Odds {
        #[command(flatten)]
        machine: MachineFlag,
        /// Also write the sheet as a workbook
        #[arg(long, value_name = "FILE")]
        xlsx: Option<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
    /// Compute the chance of going broke, within some spins and ever
    #[command(after_help = examples(&[
        "oddsroom slots ruin --credits 100 --bet 1 --spins 1000",
        "oddsroom slots ruin --machine lucky7-95 --goal 200",
    ]))]
    Ruin {
        #[command(flatten)]
        machine: MachineFlag,
        #[command(flatten)]
        bankroll: BankrollFlags,
        #[command(flatten)]
        output: Output,
    },
    /// Simulate spins, with their free spins, and set the return beside the exact one
    #[command(after_help = examples(&[
        "oddsroom slots sim --spins 1M",
        "oddsroom slots sim --machine starlight --spins 1e6 --seed 1 --json",
    ]))]
    Sim {
        #[command(flatten)]
        machine: MachineFlag,
        /// How many paid spins
        #[arg(long, value_name = "N", default_value = "100M", value_parser = parse_count)]
        #[arg(default_value_if("bot", ArgPredicate::IsPresent, "10000"))]
        spins: u64,
        #[command(flatten)]
        flags: SimFlags,
        #[command(flatten)]
        contest: ContestFlags,
    },
    /// Change a machine's strips or weights, as little as possible, to reach a return
    #[command(after_help = examples(&[
        "oddsroom slots tune --rtp 95% --out lucky95.toml",
        "oddsroom slots tune --machine starlight --rtp 92% --keep Wild --out tighter.toml",
    ]))]
    Tune {
        #[command(flatten)]
        machine: MachineFlag,
        #[command(flatten)]
        brief: BriefFlags,
        /// Write the new machine file here; each of a family gets its return, as in mine-92.toml
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[command(flatten)]
        output: Output,
    },
    /// Start a commented machine file from reel strips or symbol counts in a spreadsheet
    #[command(after_help = examples(&["oddsroom slots new --strips strips.csv --out mine.toml"]))]
    New {
        #[command(flatten)]
        table: TableFlag,
        /// With --counts, keep this symbol's stops apart; may be repeated [default: any named like a scatter]
        #[arg(long, value_name = "SYMBOL", conflicts_with = "strips")]
        scatter: Vec<String>,
        #[command(flatten)]
        cells: TableFlags,
        /// Write the machine file here [default: standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// List the machines that `--machine` takes by name
    #[command(after_help = examples(&["oddsroom slots machines"]))]
    Machines(Output),
}

impl Tool {
    pub fn run(self, context: &Context) -> Result<()> {
        let options: SlotOptions = context.options()?;
        match self {
            Self::Odds { xlsx, output, .. } => {
                let setup = options.setup()?;
                let sheet = watched(|watch| ParSheet::new(setup.machine(), watch))?;
                xlsx.map(|path| context.write(&path, workbook::bytes(&sheet)?)).transpose()?;
                output.print(&sheet, context)?;
                sheet.warnings.first().filter(|_| sheet.favours_player).inspect(|it| warn(it));
                Ok(())
            }
            Self::Ruin { output, .. } => {
                let setup = options.setup()?;
                let bankroll = options.bankroll(&setup)?;
                let sheet = watched(|watch| ParSheet::new(setup.machine(), watch))?;
                output.print(
                    &watched(|watch| Ruin::new(&sheet, bankroll, watch)).map_err(failure)?,
                    context,
                )
            }
            Self::Sim { spins, flags, contest, .. } if contest.has_bot() => {
                let setup = options.machine()?;
                contest.run(SlotContest::new(setup), spins, flags, context)
            }
            Self::Sim { spins, flags, .. } => {
                flags.simulate(&Simulation::new(options.setup()?.machine().clone()), spins, context)
            }
            Self::Tune { out, output, .. } => tune(&options, &out, &output, context),
            Self::New { out, .. } => {
                let (strips, file) = options.strips()?;
                let name = out.as_deref().unwrap_or(file.as_ref()).file_stem().unwrap_or_default();
                let text =
                    strips.starter(&name.to_string_lossy()).map_err(|it| it.in_file(&file))?;
                out.map_or_else(|| print(&text), |path| context.write(&path, &text))
            }
            Self::Machines(output) => output.print(&MachineList::shipped(), context),
        }
    }
}

fn tune(options: &SlotOptions, out: &Path, output: &Output, context: &Context) -> Result<()> {
    let (briefs, setup) = (options.briefs()?, options.setup()?);
    let family = watched(|watch| Family::new(setup.machine(), briefs, watch)).map_err(failure)?;
    if let [tuned] = &family.variants[..] {
        context.write(out, tuned.machine.to_string())?;
        return output.print(tuned, context);
    }
    for tuned in &family.variants {
        let mut name = out.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{}.toml", tuned.label()));
        context.write(&out.with_file_name(name), tuned.machine.to_string())?;
    }
    output.print(&family, context)
}

/// Long work that was refused or stopped, as the host tells of it.
fn failure(error: OddsError) -> Error {
    match error {
        OddsError::Input(error) => error.into(),
        OddsError::Stopped(stopped) => stopped.into(),
    }
}
