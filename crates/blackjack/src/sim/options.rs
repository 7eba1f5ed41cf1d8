//! What a user asked of the workbench. Flags, settings, forms and Python all fill this one type.

use std::time::Duration;

use oddsroom_input::{Arguments, InputError, Options, parse_count, parse_number, parse_share};

use super::compare::{Comparison, MAX_GAMES, read_games};
use super::conditions::{Conditions, Funds};
use super::experiment::Sim;
use super::limits::Limits;
use super::ramp_search::RampSearch;
use crate::TableOptions;
use crate::counting::parse_threshold;
use crate::indexing::Derivation;

const ROUNDS: u64 = 100_000_000;
/// How long a comparison may deal.
const SECONDS: f64 = 50.0;
/// The indices that each game of a comparison is given.
const TOP: usize = 18;

/// A game, a way of playing it and the money, which resolve to a simulation, a search for the
/// best ramp, a derivation of indices or a comparison.
///
/// ```
/// use oddsroom_blackjack::sim::SimOptions;
/// use oddsroom_input::Arguments;
///
/// let asked = Arguments::of([("seats", "basic,you"), ("sit_in_at", "+2"), ("rounds", "5M")]);
/// let options: SimOptions = asked.options()?;
/// assert_eq!((options.sim()?.conditions().before.len(), options.rounds()), (1, 5_000_000));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SimOptions {
    arguments: Arguments,
    rounds: Option<u64>,
    spots: Option<u8>,
    top: Option<usize>,
    bankroll: Option<f64>,
    risk: Option<f64>,
}

impl Options for SimOptions {
    const SETTINGS: &'static [&'static str] = TableOptions::SETTINGS;

    fn read(arguments: &Arguments) -> Result<Self, InputError> {
        Ok(Self {
            arguments: arguments.clone(),
            rounds: arguments.count("rounds")?,
            spots: arguments.number("spots")?,
            top: arguments.count("top")?.map(|top| top.try_into().unwrap_or(usize::MAX)),
            bankroll: arguments.read("bankroll", credits)?,
            risk: arguments.read("risk", parse_share)?,
        })
    }
}

impl SimOptions {
    /// The lowest bet of a ramp, unless the table's limits give one.
    pub const MIN_BET: u32 = 10;
    /// How many times the lowest bet the highest may be, unless that is given.
    pub const SPREAD: f64 = 12.0;

    /// How many rounds to deal.
    pub fn rounds(&self) -> u64 {
        self.rounds.unwrap_or(ROUNDS)
    }

    /// How many of the derived indices to keep.
    pub fn top(&self) -> usize {
        self.top.unwrap_or(usize::MAX)
    }

    /// The spots that a best ramp is to spread to, for [`RampSearch::with_spots`].
    pub fn spots(&self) -> Option<u8> {
        self.spots
    }

    /// How long a comparison may go on, which whoever has a clock sees to.
    pub fn budget(&self) -> Result<Duration, InputError> {
        let seconds = self.arguments.number("seconds")?.unwrap_or(SECONDS);
        let budget = Duration::try_from_secs_f64(seconds).ok().filter(|it| !it.is_zero());
        budget.ok_or_else(|| {
            InputError::new(format!("--seconds cannot be {seconds}")).mend("use a number above 0")
        })
    }

    /// The simulation of the user's own ramp.
    pub fn sim(&self) -> Result<Sim, InputError> {
        if self.bankroll.is_some() && self.risk.is_some() {
            return Err(InputError::new(
                "--bankroll and --risk each give the other for a set ramp",
            )
            .mend("keep one, or ask for the best ramp with both"));
        }
        self.sim_of(&self.arguments)
    }

    /// The search for the best ramp. With a bankroll and a risk, it is fitted to them.
    pub fn ramp(&self) -> Result<RampSearch, InputError> {
        let search = self.search_of(&self.arguments)?;
        if self.spots.is_some() && self.arguments.has("ramp") {
            self.arguments.warn("your own ramp is left out, since --spots changes what is dealt");
        }
        match self.bankroll.and(self.risk) {
            Some(risk) => search.within_risk(risk),
            None => Ok(search),
        }
    }

    /// The derivation of the count's indices.
    pub fn indices(&self) -> Result<Derivation, InputError> {
        let table = TableOptions::read(&self.arguments)?;
        Derivation::new(table.rules(), table.penetration(), &table.plan_without_indices()?)
    }

    /// Each row of the `games` table, with every `rules`, `penetration`, `cut_off` and `count`
    /// that it does not give itself.
    pub fn comparison(&self) -> Result<Comparison, InputError> {
        let own = self.arguments.clone().without(&["strategy", "indices", "ramp"]);
        let mut games = match self.arguments.get("games") {
            Some(table) => read_games(&table.file()?)?,
            None => vec![Arguments::default()],
        };
        for names in [&["rules"][..], &["penetration", "cut_off"], &["count"]] {
            let given =
                names.iter().flat_map(|name| own.all(name).into_iter().map(move |it| (name, it)));
            let mut values: Vec<_> = given.collect();
            if values.iter().any(|(_, value)| !value.is_setting()) {
                values.retain(|(_, value)| !value.is_setting());
            }
            let each = |game: Arguments| {
                let with = |(name, value): &(&&str, oddsroom_input::Argument)| {
                    Arguments::of([(**name, value.text())]).or(game.clone())
                };
                let is_said = values.is_empty() || names.iter().any(|name| game.has(name));
                if is_said { vec![game] } else { values.iter().map(with).collect() }
            };
            games = games.into_iter().flat_map(each).take(MAX_GAMES + 1).collect();
        }
        let shared = own.without(&["rules", "penetration", "cut_off", "count"]);
        let search =
            |game: Arguments| Ok((game.parse("name")?, self.search_of(&game.or(shared.clone()))?));
        let games = games.into_iter().map(search).collect::<Result<_, InputError>>()?;
        Comparison::new(games, self.top.unwrap_or(TOP), self.spots, self.rounds)
    }

    fn search_of(&self, arguments: &Arguments) -> Result<RampSearch, InputError> {
        let limits = Limits::new(
            arguments.number("min_bet")?.unwrap_or(Self::MIN_BET),
            arguments.number("spread")?.unwrap_or(Self::SPREAD),
            arguments.number("max_bet")?,
            arguments.number("chip")?,
        )?;
        Ok(RampSearch::new(self.sim_of(arguments)?, limits))
    }

    fn sim_of(&self, arguments: &Arguments) -> Result<Sim, InputError> {
        let (table, usual) = (TableOptions::read(arguments)?, Conditions::default());
        let seats = table.simulated_seats()?;
        let measured = seats.iter().position(|seat| !seat.computer).unwrap_or(0);
        let is_list = arguments.get("seats").is_some_and(|seats| seats.text().contains(','));
        if is_list && seats.iter().filter(|seat| !seat.computer).count() > 1 {
            arguments.warn(format!(
                "only seat {} is measured; to count several hands as yours, give the ramp spots, \
                 as in \"2x1 1:2x2\"",
                measured + 1
            ));
        }
        let mut before: Vec<_> = seats.into_iter().map(|seat| seat.plan).collect();
        let count = |name| arguments.read(name, parse_threshold);
        let conditions = Conditions {
            rules: table.rules(),
            penetration: table.penetration(),
            after: before.split_off(measured + 1),
            plan: before.remove(measured),
            before,
            sit_out_below: count("sit_out_below")?,
            sit_in_at: count("sit_in_at")?,
            stand_up_below: count("stand_up_below")?,
            leave_at: count("leave_at")?,
            rounds_to_move: arguments.number("rounds_to_move")?.unwrap_or(usual.rounds_to_move),
            ace_side_count: arguments.switch("ace_side_count")?.unwrap_or(false),
            rounds_per_hour: arguments.number("rounds_per_hour")?.unwrap_or(usual.rounds_per_hour),
            unit: arguments.read("unit", credits)?.unwrap_or(usual.unit),
            funds: self.bankroll.map(Funds::Bankroll).or(self.risk.map(Funds::Risk)),
            hours: arguments.number("hours")?.unwrap_or(usual.hours),
        };
        let system = conditions.plan.counting.system;
        if conditions.ace_side_count && system.ace_correction() == 0 {
            arguments
                .warn(format!("{system} counts aces as tens, so a side count changes nothing"));
        }
        Sim::new(conditions)
    }
}

/// Reads a sum such as `2.5`, `10,000` or `20k`.
fn credits(text: &str) -> Result<f64, InputError> {
    parse_count(text).map(|credits| credits as f64).or_else(|_| parse_number(text))
}
