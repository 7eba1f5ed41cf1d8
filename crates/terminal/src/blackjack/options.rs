//! The flags that say which game is played and how. Every command that plays takes the same.

use std::path::{Path, PathBuf};

use clap::Args;
use oddsroom_blackjack::chart::Reading;
use oddsroom_blackjack::counting::{DeckEstimate, Indices, Ramp, System};
use oddsroom_blackjack::strategy::{Method, Plan};
use oddsroom_blackjack::{Penetration, Rules};
use oddsroom_host::{Result, is_a_name};
use oddsroom_input::{InputError, Spanned, plain};

use super::Blackjack;
use super::settings::{SeatSettings, Settings};
use crate::context::Context;
use crate::show::note;

pub(super) type Input<T> = std::result::Result<T, InputError>;

pub(super) const RULES_HELP: &str = "Any of: 1D to 8D, S17|H17, DAS|NDAS, DOA|D9|D10, SP4|SP3|SP2, \
    NRSA|RSA, NHSA|HSA, NS|LS, PEEK|ENHC, 3:2|6:5|1:1 [default: 6D and the first of each]";

#[derive(Args, Clone, Default)]
pub(super) struct TableArgs {
    #[arg(long, value_name = "WORDS", help = RULES_HELP)]
    pub rules: Option<Rules>,
    /// The share of the shoe dealt before a shuffle, such as 234/312; 0 shuffles every round
    /// [default: 0.75]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    pub penetration: Option<Penetration>,
    /// How you play: basic, hi-lo, dealer, never-bust, or a chart file [default: basic]
    #[arg(long, value_name = "NAME|FILE")]
    pub strategy: Option<String>,
    /// How you count: Hi-Lo, KO, Hi-Opt-I, Hi-Opt-II, Omega-II, Zen, Wong-Halves, Red-Seven, or
    /// ten tags for A, 2 to 9 and the tens [default: Hi-Lo]
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    pub count: Option<System>,
    /// How finely you judge the decks left: exact, half or whole [default: exact]
    #[arg(long, value_name = "STEP")]
    pub deck_estimate: Option<DeckEstimate>,
    /// Change plays with the count by this file, such as `indices --csv` writes
    #[arg(long, value_name = "FILE")]
    pub indices: Option<PathBuf>,
    /// The units bet at or above each count, such as "1:2 2:4 3:8 4:12"; one unit below
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    pub ramp: Option<Ramp>,
}

/// What the flags, the settings and the defaults come to.
pub(super) struct Chosen {
    pub rules: Rules,
    pub penetration: Penetration,
    /// The user's own way of playing.
    pub plan: Plan,
}

impl TableArgs {
    pub fn resolve(&self, context: &Context) -> Result<Chosen> {
        let settings = context.settings::<Blackjack>()?;
        let plan = self.plan(&SeatSettings::default(), &settings, context)?;
        Ok(Chosen { rules: self.rules(&settings), penetration: self.penetration(&settings), plan })
    }

    pub fn rules(&self, settings: &Settings) -> Rules {
        self.rules.or(settings.rules).unwrap_or_default()
    }

    pub fn penetration(&self, settings: &Settings) -> Penetration {
        self.penetration.or(settings.penetration).unwrap_or_default()
    }

    /// A seat's plan: by the flags, then by the seat's own settings, then by the game's.
    pub fn plan(&self, seat: &SeatSettings, settings: &Settings, context: &Context) -> Input<Plan> {
        let plan = self.unchecked_plan(seat, settings, context)?;
        let set_count = seat.count.as_ref().or(settings.count.as_ref());
        plan.check(self.rules(settings)).map_err(|error| match set_count {
            Some(count) if self.count.is_none() => context.at_setting(count.span())(error),
            _ => error,
        })?;
        Ok(plan)
    }

    fn unchecked_plan(
        &self,
        seat: &SeatSettings,
        settings: &Settings,
        context: &Context,
    ) -> Input<Plan> {
        let rules = self.rules(settings);
        let strategy = match (&self.strategy, seat.strategy.as_ref().or(settings.strategy.as_ref()))
        {
            (Some(name), _) => method(name, Path::new(name), context)?,
            (None, Some(name)) => method_in_settings(name, context)?,
            (None, None) => Method::default(),
        };
        let mut plan = Plan { strategy, ..Plan::default() };
        let set_count = seat.count.as_ref().or(settings.count.as_ref());
        plan.counting.system =
            self.count.or(set_count.map(|count| *count.get_ref())).unwrap_or_default();
        plan.counting.deck_estimate =
            self.deck_estimate.or(settings.deck_estimate).unwrap_or_default();
        plan.ramp = self.ramp.as_ref().or(seat.ramp.as_ref()).or(settings.ramp.as_ref()).cloned();

        let set_indices = seat.indices.as_ref().or(settings.indices.as_ref());
        if let Some(path) =
            self.indices.clone().or(set_indices.map(|path| context.beside_settings(path)))
        {
            let system = plan.counting.system;
            plan.indices = Some(context.read(&path, |bytes| Indices::read(bytes, rules, system))?);
        }
        Ok(plan)
    }
}

/// The chart in the file at `path`, or else the strategy of this name.
pub(super) fn method(name: &str, path: &Path, context: &Context) -> Input<Method> {
    if is_a_name(name, path) {
        return name.parse().map(Method::Named);
    }
    let reading = context.read(path, Reading::new)?;
    note(format!("{}: {}", path.display(), reading.notes.join("; ")));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(Method::Chart { name: plain(&name).into_owned(), chart: reading.chart })
}

fn method_in_settings(name: &Spanned<String>, context: &Context) -> Input<Method> {
    let path = context.beside_settings(name.get_ref());
    method(name.get_ref(), &path, context).map_err(context.at_setting(name.span()))
}

/// The flags that name some rules, for a command that is suggested.
pub(super) fn rules_flag(rules: Rules) -> String {
    if rules == Rules::default() { String::new() } else { format!(" --rules \"{rules}\"") }
}
