//! The set-up that the lobby or a menu asks for.

use oddsroom_blackjack::strategy::{Method, Plan};
use oddsroom_blackjack::table::{Account, MAX_SEATS, Seat, Setup, View};
use oddsroom_input::{Arguments, InputError};

use crate::blackjack::rules;
use crate::form::Form;

/// The fields of a seat's menu, and `seats`, which here says how many the table is to have.
const NOT_OPTIONS: [&str; 4] = ["seats", "strategy", "count", "bet"];

/// A table that is being left, with what each seat takes from it.
pub(super) struct Before<'a> {
    pub setup: &'a Setup,
    pub view: View,
    pub accounts: Vec<Account>,
}

/// The table of the settings, or the one before with its banks and ledgers, with the form's changes.
pub(super) fn setup(form: &Form, before: Option<Before>) -> Result<Setup, InputError> {
    let (old, seats, mut accounts) = match before {
        Some(Before { setup, view, accounts }) => {
            let seats = setup.seats_carried(&view).ok_or_else(|| {
                InputError::new("the table changes only between rounds")
                    .mend("finish this one first")
            })?;
            (setup.clone(), seats, accounts)
        }
        None => {
            let is_field = |name: &&str| form.text(name).is_some();
            let fields: Vec<_> = NOT_OPTIONS.into_iter().filter(is_field).collect();
            let setup =
                rules::options(form, form.arguments().without(&fields).or(form.settings.clone()))?
                    .setup()?;
            (setup.clone(), setup.seats().to_vec(), Vec::new())
        }
    };
    let options = rules::options(form, changes(form, &old))?;
    let (limits, mut seats) = (options.limits()?, seats);
    let fresh = Seat::person(Plan::default()).at(limits);
    for seat in &mut seats {
        if form.text("refill").is_some() {
            seat.bank = fresh.bank;
        }
        let was_lowest = seat.bet == old.limits().min();
        seat.bet =
            if was_lowest { limits.min() } else { seat.bet.clamp(limits.min(), limits.max()) };
    }
    accounts.resize(seats.len(), Account::default());
    if let Some(place) = form.number::<usize>("seat")?.filter(|&place| place < seats.len()) {
        match form.text("leave") {
            Some(_) => drop((seats.remove(place), accounts.remove(place))),
            None => change_seat(&mut seats[place], form)?,
        }
    }
    let wanted = form.number::<usize>("seats")?.unwrap_or(seats.len());
    seats.resize(wanted.min(MAX_SEATS + 1), Seat::computer(Plan::default()).at(limits));
    accounts.truncate(seats.len());
    Ok(options.setup_with(seats)?.with_accounts(accounts))
}

/// The form's fields for the table itself, and the old table's values where it has none.
fn changes(form: &Form, old: &Setup) -> Arguments {
    let kept = [
        ("rules", old.rules().to_string()),
        ("min_bet", old.limits().min().to_string()),
        ("max_bet", old.limits().max().to_string()),
    ];
    let mut arguments =
        Arguments::of(kept.map(|(name, old)| (name, form.text(name).map_or(old, str::to_owned))));
    match form.text("cut_off") {
        Some(decks) => arguments.push("cut_off", decks),
        None => arguments.push(
            "penetration",
            form.text("penetration").map_or(old.penetration().to_string(), str::to_owned),
        ),
    }
    match form.text("side_bets") {
        Some(_) => form.all("side_bets").for_each(|bet| arguments.push("side_bets", bet)),
        None => old.side_bets().iter().for_each(|bet| arguments.push("side_bets", bet)),
    }
    arguments
}

fn change_seat(seat: &mut Seat, form: &Form) -> Result<(), InputError> {
    let was = seat.clone();
    seat.computer = form.text("player").map_or(was.computer, |player| player == "computer");
    if form.text("strategy") != Some(was.plan.strategy.name())
        && let Some(named) = form.parse("strategy")?
    {
        seat.plan =
            Plan { strategy: Method::Named(named), counting: was.plan.counting, ..Plan::default() };
    }
    seat.plan.counting.system = form.parse("count")?.unwrap_or(was.plan.counting.system);
    seat.bet = form.number("bet")?.unwrap_or(was.bet);
    // A seat that still has the name it was given, perhaps numbered, follows whoever now sits in it.
    let given = |seat: &Seat| {
        let sit = if seat.computer { Seat::computer } else { Seat::person };
        sit(seat.plan.clone()).name
    };
    let is_number = |rest: &str| rest.strip_prefix(' ').is_some_and(|it| it.parse::<u8>().is_ok());
    let was_given =
        was.name.strip_prefix(&given(&was)).is_some_and(|it| it.is_empty() || is_number(it));
    let typed = form.text("name").filter(|&name| name != was.name || !was_given);
    seat.name = typed.map_or_else(|| given(seat), str::to_owned);
    Ok(())
}
