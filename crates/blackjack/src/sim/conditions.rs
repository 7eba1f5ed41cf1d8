use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use crate::counting::{MAX_COUNT, Seen};
use crate::strategy::Plan;
use crate::table::{MAX_SEATS, check_seat_count};
use crate::{Penetration, Rules};

/// The most that a sum of money, a number of hours or a pace may be.
const MAX_AMOUNT: f64 = 1e12;

/// The half of the question of ruin that is given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Funds {
    /// A bankroll in credits, whose risk is wanted.
    Bankroll(f64),
    /// A risk of ruin, whose bankroll is wanted.
    Risk(f64),
}

/// What to simulate. The default is `basic`, alone, betting flat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conditions {
    /// The rules.
    pub rules: Rules,
    /// How much of the shoe is dealt.
    pub penetration: Penetration,
    /// The seat that is measured. Without a ramp of its own it bets flat, whatever its strategy.
    pub plan: Plan,
    /// The seats that are dealt before it.
    pub before: Vec<Plan>,
    /// The seats that are dealt after it.
    pub after: Vec<Plan>,
    /// Below this count the seat bets nothing. Its hand is still dealt and played.
    pub sit_out_below: Option<i32>,
    /// The pace of the game.
    pub rounds_per_hour: f64,
    /// The credits in one unit.
    pub unit: f64,
    /// The money at risk, if the risk is wanted.
    pub funds: Option<Funds>,
    /// The length of a trip, in hours.
    pub hours: f64,
    /// The seat is dealt no cards until this count, and again after each shuffle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sit_in_at: Option<i32>,
    /// Having sat in, it stands up below this count. Either count stands for the other if missing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_up_below: Option<i32>,
    /// At this count or less it goes to a fresh shoe.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leave_at: Option<i32>,
    /// The time that going takes, in rounds.
    #[serde(default = "usual_move", skip_serializing_if = "is_usual_move")]
    pub rounds_to_move: f64,
    /// Whether its count for bets is corrected for the aces that are left.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ace_side_count: bool,
}

fn usual_move() -> f64 {
    5.0
}

fn is_usual_move(rounds: &f64) -> bool {
    *rounds == usual_move()
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            penetration: Penetration::default(),
            plan: Plan::default(),
            before: Vec::new(),
            after: Vec::new(),
            sit_out_below: None,
            rounds_per_hour: 100.0,
            unit: 1.0,
            funds: None,
            hours: 100.0,
            sit_in_at: None,
            stand_up_below: None,
            leave_at: None,
            rounds_to_move: usual_move(),
            ace_side_count: false,
        }
    }
}

impl Conditions {
    /// How many seats are dealt to.
    pub fn seats(&self) -> usize {
        self.before.len() + 1 + self.after.len()
    }

    pub(super) fn sits_out(&self, count: i32) -> bool {
        self.sit_out_below.is_some_and(|lowest| count < lowest)
    }

    /// The counts to sit in at and to stand up below, if the seat watches at all.
    pub(super) fn back_counting(&self) -> Option<(i32, i32)> {
        self.sit_in_at.or(self.stand_up_below).zip(self.stand_up_below.or(self.sit_in_at))
    }

    /// The spots that the seat is dealt at a count, given whether it played the last round.
    pub(super) fn spots(&self, count: i32, is_seated: bool) -> u8 {
        match self.back_counting() {
            Some((sits, stands)) if count < if is_seated { stands } else { sits } => 0,
            _ => self.plan.ramp.as_ref().map_or(1, |ramp| ramp.spots(count)),
        }
    }

    fn check_table(&self) -> Result<(), InputError> {
        let refuse = |cause: String, mend: &str| Err(InputError::new(cause).mend(mend));
        let counts = [self.sit_out_below, self.sit_in_at, self.stand_up_below, self.leave_at];
        if let Some(count) =
            counts.into_iter().flatten().find(|it| it.unsigned_abs() > MAX_COUNT as u32)
        {
            return refuse(
                format!("a count of {count} is too far from 0"),
                &format!("use -{MAX_COUNT} to {MAX_COUNT}"),
            );
        }
        let spots = self.plan.ramp.as_ref().map_or(1, |ramp| ramp.most_spots().into());
        let others = self.seats() - 1;
        let fresh = self.plan.counting.count(&Seen::none(self.rules.decks())).value;
        match self.back_counting() {
            _ if others + spots > MAX_SEATS => refuse(
                format!("{spots} spots and {others} other seats are more than {MAX_SEATS} places"),
                "use fewer of either",
            ),
            Some(_) if others == 0 => refuse(
                "a watcher is dealt no cards, so others must be playing".into(),
                "give --seats more than your own",
            ),
            Some((sits, stands)) if stands > sits => refuse(
                format!(
                    "to sit in at {sits} and stand up below {stands} would be to stand at once"
                ),
                "make --stand-up-below no higher than --sit-in-at",
            ),
            _ if self.leave_at.is_some_and(|count| count >= fresh) => refuse(
                format!("a fresh shoe counts {fresh}, so every shoe would be left at once"),
                "make --leave-at lower",
            ),
            _ if self.rounds_to_move == 0.0 => Ok(()),
            _ => check_amount("the rounds to move", self.rounds_to_move),
        }
    }

    pub(super) fn check(&self) -> Result<(), InputError> {
        check_seat_count(self.seats())?;
        let mut plans = self.before.iter().chain([&self.plan]).chain(&self.after);
        plans.try_for_each(|plan| plan.check(self.rules))?;
        self.check_table()?;
        check_amount("the rounds per hour", self.rounds_per_hour)?;
        check_amount("the unit", self.unit)?;
        check_amount("the hours", self.hours)?;
        match self.funds {
            Some(Funds::Bankroll(bankroll)) => check_amount("the bankroll", bankroll),
            Some(Funds::Risk(risk)) if !(risk > 0.0 && risk < 1.0) => {
                Err(InputError::new("a risk of ruin must be above 0 and below 100%")
                    .mend("write it like 5% or 0.05"))
            }
            _ => Ok(()),
        }
    }
}

fn check_amount(what: &str, amount: f64) -> Result<(), InputError> {
    if (0.01..=MAX_AMOUNT).contains(&amount) {
        return Ok(());
    }
    Err(InputError::new(format!("{what} cannot be {amount:?}"))
        .mend(format!("use a number from 0.01 to {MAX_AMOUNT:e}")))
}
