//! From flags and settings to a set-up.

use std::path::{Path, PathBuf};

use clap::Args;
use oddsroom_host::is_a_name;
use oddsroom_input::{InputError, Spanned};
use oddsroom_wumpus::{CaveMaze, Rules, Setup};
use serde::Deserialize;

use super::Wumpus;
use crate::context::Context;

/// The flags that `play` and `sim` share.
#[derive(Args)]
pub(super) struct HuntFlags {
    /// A cave file, or a built-in map: warren, dodecahedron, mobius, torus or beads
    /// [default: warren, or dodecahedron for Yob's rules]
    #[arg(long, value_name = "FILE")]
    caves: Option<PathBuf>,
    /// classic (grenades, up to three wumpi) or yob (the original, with arrows) [default: classic]
    #[arg(long, value_name = "NAME")]
    rules: Option<Rules>,
    /// Deal only games that can be won without a gamble at the start
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", hide_possible_values = true)]
    fair: Option<bool>,
}

/// The `[wumpus]` table of the settings file.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    caves: Option<PathBuf>,
    rules: Option<Rules>,
    fair: Option<Spanned<bool>>,
}

impl HuntFlags {
    pub fn setup(self, context: &Context) -> oddsroom_host::Result<Setup> {
        let settings = context.settings::<Wumpus>()?;
        let rules = self.rules.or(settings.rules).unwrap_or_default();
        let by_rules = |maze| Setup::new(rules, maze);
        let setup = match (self.caves, settings.caves) {
            (Some(name), _) => load_map(&name, &name, context, by_rules)?,
            (None, Some(name)) => {
                load_map(&name, &context.beside_settings(&name), context, by_rules)?
            }
            (None, None) => Setup::standard(rules),
        };
        Ok(context.choose(setup, self.fair, settings.fair, Setup::with_fair)?)
    }
}

/// Makes something of the map in the file at `path`, or if there is none, of the built-in `name`.
pub(super) fn load_map<T>(
    name: &Path,
    path: &Path,
    context: &Context,
    make: impl FnOnce(CaveMaze) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let name = name.to_string_lossy();
    if is_a_name(&name, path) {
        return make(CaveMaze::built_in(&name)?);
    }
    context.read(path, |bytes| make(CaveMaze::read(bytes)?))
}
