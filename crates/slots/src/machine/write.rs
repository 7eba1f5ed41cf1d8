//! A machine as the text of its file.

use std::fmt::{self, Display, Formatter};

use super::Machine;
use super::file::{Name, Reels, Whole};

/// The width at which a long strip goes on to another line.
const WIDTH: usize = 100;

/// Prints a machine file that reads back as this machine, with its strips written out.
impl Display for Machine {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let file = &self.file;
        writeln!(f, "name = {}\ncost = {}", file.name, file.cost)?;
        writeln!(f, "max_bet = {}\nrows = {}", file.max_bet, file.rows)?;
        write_reels(f, Some(&file.reels), file.weights.as_deref())?;
        if let Some(lines) = &file.lines {
            writeln!(f, "lines = {}", Lists(lines))?;
        }
        if file.ways {
            writeln!(f, "ways = true")?;
        }
        if let Some(doubler) = &file.doubler {
            writeln!(f, "doubler = {doubler}")?;
        }
        if !file.patterns.is_empty() {
            writeln!(f, "patterns = [")?;
            for pattern in &file.patterns {
                writeln!(f, "  {{ match = {}, pay = {} }},", list(&pattern.places), pattern.pay)?;
            }
            writeln!(f, "]")?;
        }
        self.write_tables(f)
    }
}

impl Machine {
    fn write_tables(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let file = &self.file;
        if !file.runs.is_empty() {
            writeln!(f, "\n[runs]")?;
            for run in &self.pays.runs {
                writeln!(f, "{} = {}", Name::new(&run.name), list(&run.pays))?;
            }
        }
        if let Some(wild) = &file.wild {
            writeln!(f, "\n[wild]\nsymbol = {}\nmultiplier = {}", wild.symbol, wild.multiplier)?;
        }
        if let Some(scatter) = &file.scatter {
            writeln!(
                f,
                "\n[scatter]\nsymbol = {}\npays = {}",
                scatter.symbol,
                list(&scatter.pays)
            )?;
        }
        if let Some(free) = &file.free_spins {
            writeln!(f, "\n[free_spins]\nawarded = {}", list(&free.awarded))?;
            writeln!(f, "multiplier = {}\nretrigger = {}", free.multiplier, free.retrigger)?;
            write_reels(f, free.reels.as_ref(), free.weights.as_deref())?;
        }
        Ok(())
    }
}

fn write_reels(
    f: &mut Formatter<'_>,
    reels: Option<&Reels>,
    weights: Option<&[Vec<Whole>]>,
) -> fmt::Result {
    if let Some(Reels::Written(strips)) = reels {
        writeln!(f, "reels = {}", Lists(strips))?;
    }
    weights.map_or(Ok(()), |weights| writeln!(f, "weights = {}", Lists(weights)))
}

pub(super) fn list<T: Display>(items: &[T]) -> String {
    format!("[{}]", items.iter().map(T::to_string).collect::<Vec<_>>().join(", "))
}

/// A list of lists, each starting a line.
pub(super) struct Lists<'a, T>(pub(super) &'a [Vec<T>]);

impl<T: Display> Display for Lists<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "[")?;
        for items in self.0 {
            let mut line = "  [".to_owned();
            for item in items.iter().map(T::to_string) {
                if line.len() + item.len() + 2 > WIDTH {
                    writeln!(f, "{}", line.trim_end())?;
                    line = "   ".to_owned();
                }
                line += &format!("{item}, ");
            }
            writeln!(f, "{}],", line.trim_end_matches([',', ' ']))?;
        }
        write!(f, "]")
    }
}

/// Prints as a TOML string or key. A name holds no control characters to escape.
impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

impl Display for Whole {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
