//! Who sits at the table, by `--seats` or by the settings.

use std::path::{Path, PathBuf};

use clap::Args;
use oddsroom_blackjack::strategy::Plan;
use oddsroom_blackjack::table::{Seat, Setup, check_seat_count};
use oddsroom_core::Credits;
use oddsroom_host::Result;
use oddsroom_input::{InputError, Spanned, parse_count};

use super::Blackjack;
use super::options::{Input, TableArgs, method};
use super::settings::{SeatSettings, Seats, Settings};
use crate::context::Context;

const DEFAULT_SEATS: &str = "you,basic,hi-lo";
/// The name of the seat that `--bot` plays.
const BOT: &str = "bot";

#[derive(Args)]
pub(super) struct SeatArgs {
    /// One to seven seats in dealing order, each `you`, `bot`, a strategy or a chart file
    /// [default: you,basic,hi-lo]
    #[arg(long, value_name = "LIST")]
    seats: Option<String>,
    /// The credits that each seat starts with [default: 1000]
    #[arg(long, value_name = "CREDITS", value_parser = parse_count)]
    bank: Option<u64>,
    /// Each seat's base bet, which is one unit of a ramp [default: 5]
    #[arg(long, value_name = "CREDITS")]
    bet: Option<u32>,
}

impl SeatArgs {
    pub fn setup(&self, table: &TableArgs, context: &Context) -> Result<Setup> {
        let settings = context.settings::<Blackjack>()?;
        let seating = Seating { table, settings: &settings, context };
        let set = settings.seats.as_ref().filter(|_| self.seats.is_none());
        let placed =
            |error| set.iter().fold(error, |error, set| context.at_setting(set.span())(error));
        let mut seats = match set.map(Spanned::get_ref) {
            None => {
                seating.listed(self.seats.as_deref().unwrap_or(DEFAULT_SEATS), Path::to_owned)?
            }
            Some(Seats::Listed(list)) => {
                seating.listed(list, |path| context.beside_settings(path)).map_err(placed)?
            }
            Some(Seats::Described(seats)) => {
                seats.iter().map(|seat| seating.described(seat)).collect::<Input<_>>()?
            }
        };
        let rules = table.rules(&settings);
        for seat in &mut seats {
            seat.bank = self.bank.map_or(seat.bank, |bank| Credits::whole(bank as i64));
            seat.bet = self.bet.unwrap_or(seat.bet);
            seat.check(rules)?;
        }
        Ok(Setup::new(rules, table.penetration(&settings), seats).map_err(placed)?)
    }
}

pub(super) struct Seating<'a> {
    pub table: &'a TableArgs,
    pub settings: &'a Settings,
    pub context: &'a Context,
}

impl Seating<'_> {
    /// The seats in a list such as `you,basic`, whose files are found by `locate`, or so many
    /// people's for a number.
    ///
    /// The user's count, indices and ramp are a person's. Computers share them if no person is
    /// seated, and otherwise only those that count and can play by them.
    pub fn listed(&self, list: &str, locate: impl Fn(&Path) -> PathBuf) -> Input<Vec<Seat>> {
        let names: Vec<&str> = match list.trim().parse() {
            Ok(people) => check_seat_count(people).map(|()| vec!["you"; people])?,
            Err(_) => list.split(',').map(str::trim).collect(),
        };
        let own = self.table.plan(&SeatSettings::default(), self.settings, self.context)?;
        let alone = !names.iter().any(|name| is_person(name));
        let seat = |name: &&str| {
            if name.eq_ignore_ascii_case(BOT) {
                return Ok(Seat { name: BOT.to_owned(), ..Seat::person(own.clone()) });
            }
            if is_person(name) {
                return Ok(Seat::person(own.clone()));
            }
            let strategy = method(name, &locate(Path::new(name)), self.context)?;
            let shared = Plan { strategy: strategy.clone(), ..own.clone() };
            let shares =
                alone || strategy.counts() && shared.check(self.table.rules(self.settings)).is_ok();
            Ok(Seat::computer(if shares { shared } else { Plan { strategy, ..Plan::default() } }))
        };
        names.iter().map(seat).collect()
    }

    /// A seat is a person's if it says so, is called `you`, or names no strategy.
    fn described(&self, written: &Spanned<SeatSettings>) -> Input<Seat> {
        let mut own = written.get_ref().clone();
        own.strategy.take_if(|strategy| is_person(strategy.get_ref()));
        let person = own
            .person
            .unwrap_or(own.strategy.is_none() || own.name.as_deref().is_some_and(is_person));
        let rules = self.table.rules(self.settings);
        let seat = if person {
            Seat::person(self.table.plan(&own, self.settings, self.context)?)
        } else {
            let rules_only = TableArgs { rules: Some(rules), ..TableArgs::default() };
            Seat::computer(rules_only.plan(&own, &Settings::default(), self.context)?)
        };
        let seat = Seat {
            name: own.name.unwrap_or(seat.name),
            bank: own.bank.unwrap_or(seat.bank),
            bet: own.bet.unwrap_or(seat.bet),
            ..seat
        };
        seat.check(rules).map_err(self.context.at_setting(written.span()))?;
        Ok(seat)
    }
}

/// Gives a bot the seat called `bot`, or else a new last one, and tells which.
pub(super) fn seat_bot(setup: Setup, wanted: bool) -> Input<(Setup, usize)> {
    let mut seats = setup.seats().to_vec();
    let place = match (seats.iter().position(|seat| seat.name == BOT && !seat.computer), wanted) {
        (None, false) => return Ok((setup, 0)),
        (Some(_), false) => {
            return Err(InputError::new("a seat is for a bot").mend("name its command with --bot"));
        }
        (Some(place), true) => place,
        (None, true) => {
            seats.push(Seat { name: BOT.to_owned(), ..Seat::person(Plan::default()) });
            seats.len() - 1
        }
    };
    // To the table it is a computer, since nobody is to be prompted for its moves.
    seats[place].computer = true;
    Ok((Setup::new(setup.rules(), setup.penetration(), seats)?, place))
}

fn is_person(name: &str) -> bool {
    ["you", "me", "person", "human"].iter().any(|word| word.eq_ignore_ascii_case(name))
}
