//! The table and who sits at it.

use oddsroom_core::Credits;
use oddsroom_input::{Argument, Arguments, InputError, Options, parse_count, parse_number};

use super::game::TableOptions;
use crate::side::PayTable;
use crate::strategy::Plan;
use crate::table::{BetLimits, MAX_BET, MIN_BET, Seat, Setup, check_seat_count};

const DEFAULT_SEATS: &str = "you,basic,hi-lo";
/// The name of the seat that a bot plays.
const BOT: &str = "bot";
const SEAT_SETTINGS: &[&str] =
    &["name", "person", "strategy", "count", "indices", "ramp", "bank", "bet"];

impl TableOptions {
    /// The table, with the seats that were listed or described, or else `you,basic,hi-lo`.
    pub fn setup(&self) -> Result<Setup, InputError> {
        let (arguments, limits) = (&self.arguments, self.limits()?);
        let (tables, list) = (arguments.tables("seats"), arguments.get("seats"));
        let described = |(place, own): &(Argument, Arguments)| {
            self.described(own, limits).map_err(|error| place.place(error))
        };
        let mut seats = match tables.is_empty() {
            true => self.listed(list.as_ref(), DEFAULT_SEATS, limits)?,
            false => tables.iter().map(described).collect::<Result<_, _>>()?,
        };
        let (bank, bet) = (arguments.read("bank", credits)?, arguments.number("bet")?);
        for seat in &mut seats {
            (seat.bank, seat.bet) = (bank.unwrap_or(seat.bank), bet.unwrap_or(seat.bet));
        }
        check_seat_count(seats.len())
            .map_err(|error| list.iter().fold(error, |error, it| it.place(error)))?;
        self.setup_with(seats)
    }

    /// The table with these seats.
    pub fn setup_with(&self, seats: Vec<Seat>) -> Result<Setup, InputError> {
        let lists = self.arguments.all("side_bets");
        let side_bets = lists.iter().map(|list| list.read(PayTable::parse_list));
        let side_bets = side_bets.collect::<Result<Vec<_>, _>>()?.concat();
        Setup::with_limits(self.rules(), self.penetration(), seats, self.limits()?)?
            .with_side_bets(side_bets)
    }

    /// The table, and if it `has_bot` the place of the seat called `bot`, or else of a new last one.
    pub fn setup_and_bot(&self, has_bot: bool) -> Result<(Setup, usize), InputError> {
        let setup = self.setup()?;
        let mut seats = setup.seats().to_vec();
        let place = match seats.iter().position(|seat| seat.name == BOT && !seat.computer) {
            None if !has_bot => return Ok((setup, 0)),
            Some(_) if !has_bot => {
                return Err(
                    InputError::new("a seat is for a bot").mend("name its command with --bot")
                );
            }
            place => place.unwrap_or(seats.len()),
        };
        if place == seats.len() {
            seats.push(Seat {
                name: BOT.to_owned(),
                ..Seat::person(Plan::default()).at(setup.limits())
            });
        }
        // To the table it is a computer, since nobody is to be prompted for its moves.
        seats[place].computer = true;
        Ok((self.setup_with(seats)?, place))
    }

    /// The seats for a simulation: those that the command lists, or else the user alone.
    pub fn simulated_seats(&self) -> Result<Vec<Seat>, InputError> {
        let list = self.arguments.get("seats").filter(|list| !list.is_setting());
        self.listed(list.as_ref(), "you", BetLimits::default())
    }

    /// The table's limits. The highest is 500, or for a lowest above that a hundred times it.
    pub fn limits(&self) -> Result<BetLimits, InputError> {
        let min = self.arguments.number("min_bet")?.unwrap_or(MIN_BET);
        let usual = if min > MAX_BET { min.saturating_mul(100) } else { MAX_BET };
        let limits = BetLimits::new(min, self.arguments.number("max_bet")?.unwrap_or(usual));
        let given = self.arguments.get("max_bet").or_else(|| self.arguments.get("min_bet"));
        limits.map_err(|error| given.iter().fold(error, |error, it| it.place(error)))
    }

    /// The seats in a list such as `you,basic`, or so many people's for a number.
    ///
    /// The user's count, indices and ramp are a person's. Computers share them if no person is
    /// seated, and otherwise only those that count and can play by them.
    fn listed(
        &self,
        list: Option<&Argument>,
        default: &str,
        limits: BetLimits,
    ) -> Result<Vec<Seat>, InputError> {
        let usual = Arguments::of([("seats", default)]).all("seats");
        let list = list.unwrap_or(&usual[0]);
        let names: Vec<&str> = match list.text().parse() {
            Ok(people) => check_seat_count(people)
                .map(|()| vec!["you"; people])
                .map_err(|it| list.place(it))?,
            Err(_) => list.text().split(',').map(str::trim).collect(),
        };
        let (own, alone) = (self.plan()?, !names.iter().any(|name| is_person(name)));
        let seat = |name: &str| {
            if name.eq_ignore_ascii_case(BOT) {
                return Ok(Seat { name: BOT.to_owned(), ..Seat::person(own.clone()) });
            }
            if is_person(name) {
                return Ok(Seat::person(own.clone()));
            }
            let strategy = self.method(&list.part(name))?;
            let shared = Plan { strategy: strategy.clone(), ..own.clone() };
            let shares = alone || strategy.counts() && shared.check(self.rules()).is_ok();
            Ok(Seat::computer(if shares { shared } else { Plan { strategy, ..Plan::default() } }))
        };
        names.iter().map(|name| seat(name).map(|seat| seat.at(limits))).collect()
    }

    /// A seat is a person's if it says so, is called `you`, or names no strategy. A person's plan
    /// is by the command, then by the seat's own settings, then by the game's.
    fn described(&self, own: &Arguments, limits: BetLimits) -> Result<Seat, InputError> {
        own.check_settings(SEAT_SETTINGS)?;
        let names_person = own.get("strategy").is_some_and(|it| is_person(it.text()));
        let own = own.clone().without(if names_person { &["strategy"] } else { &[] });
        let name = own.parse::<String>("name")?;
        let is_own = !own.has("strategy") || name.as_deref().is_some_and(is_person);
        let seat = if own.switch("person")?.unwrap_or(is_own) {
            let is_setting =
                |name: &&str| self.arguments.get(name).is_some_and(|it| it.is_setting());
            let settings: Vec<_> = Self::SETTINGS.iter().copied().filter(is_setting).collect();
            let asked = self.arguments.clone().without(&settings);
            Seat::person(self.plan_of(&asked.or(own.clone()).or(self.arguments.clone()))?)
        } else {
            Seat::computer(self.plan_of(&own)?)
        };
        let seat = seat.at(limits);
        let seat = Seat {
            name: name.unwrap_or(seat.name),
            bank: own.read("bank", credits)?.unwrap_or(seat.bank),
            bet: own.number("bet")?.unwrap_or(seat.bet),
            ..seat
        };
        seat.check_at(self.rules(), limits)?;
        Ok(seat)
    }
}

/// Reads a bank, such as `7.5` or `1M`.
fn credits(text: &str) -> Result<Credits, InputError> {
    let credits = parse_count(text).map(|count| count as f64).or_else(|_| parse_number(text))?;
    serde_json::from_value(credits.into()).map_err(InputError::new)
}

fn is_person(name: &str) -> bool {
    ["you", "me", "person", "human"].iter().any(|word| word.eq_ignore_ascii_case(name))
}
