//! Flash cards for plays, indices and counting, which bring back what the player got wrong.
//!
//! A [`Drill`] holds no state: it deals a [`Flashcard`] and marks an answer to one. All that is
//! remembered is in [`Progress`], a value that the caller stores, so a terminal, a browser and
//! the table's coach can share it.
//!
//! ```
//! use oddsroom_blackjack::drill::{Day, Drill, Progress, Topic};
//! use oddsroom_blackjack::strategy::Plan;
//! use oddsroom_blackjack::{Penetration, Rules};
//! use oddsroom_core::Dice;
//!
//! let (rules, plan) = (Rules::default(), Plan::default());
//! let drill = Drill::new(Topic::Count, rules, Penetration::default(), &plan)?;
//! let (mut progress, mut dice) = (Progress::default(), Dice::new(1));
//!
//! let card = drill.deal(&progress, 0, &mut dice);
//! progress.note(&drill.mark(&card, "99")?, Day::from_unix_time(0));
//!
//! // The next sitting begins with the card that was missed.
//! assert_eq!(drill.deal(&progress, 0, &mut dice), card);
//! # Ok::<(), oddsroom_input::InputError>(())
//! ```

mod day;
mod deal;
mod flashcard;
mod mark;
mod progress;

use oddsroom_core::Dice;
use oddsroom_input::InputError;

pub use day::Day;
pub use flashcard::{Flashcard, Topic};
pub use mark::{Answer, Marked};
pub use progress::{Progress, Score, TopicProgress};

pub use crate::compat::table::Standing;

use crate::counting::{Counting, Indices, Ramp, System};
use crate::strategy::{Plan, Playbook};
use crate::{Penetration, Rules};

/// The flash cards of one topic, for one game and one way of playing it.
#[derive(Clone, Debug)]
pub struct Drill {
    topic: Topic,
    rules: Rules,
    penetration: Penetration,
    counting: Counting,
    playbook: Playbook,
}

impl Drill {
    /// The drill for a plan. Where a Hi-Lo plan has no indices or no ramp, `hi-lo`'s are drilled.
    pub fn new(
        topic: Topic,
        rules: Rules,
        penetration: Penetration,
        plan: &Plan,
    ) -> Result<Self, InputError> {
        let mut plan = plan.clone();
        if plan.counting.system == System::HI_LO {
            plan.indices.get_or_insert_with(|| Indices::hi_lo(rules));
            plan.ramp.get_or_insert_with(Ramp::hi_lo);
        }
        let playbook = plan.playbook(rules);
        let drill = Self { topic, rules, penetration, counting: plan.counting, playbook };
        if topic == Topic::Indices && drill.index_cards().is_empty() {
            let system = plan.counting.system;
            return Err(InputError::new(format!("{system} has no indices to drill in this game"))
                .mend("derive some with `oddsroom blackjack indices --csv`, and give --indices"));
        }
        Ok(drill)
    }

    /// What is drilled.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The rules that the answers are for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The counting system that the answers are for.
    pub fn system(&self) -> System {
        self.counting.system
    }

    /// The chart, indices and ramp that the answers come from.
    pub fn playbook(&self) -> &Playbook {
        &self.playbook
    }

    /// What to do, in a sentence or two.
    pub fn instructions(&self) -> String {
        match (self.topic, self.ramp()) {
            (Topic::Plays, _) => "Name the chart's play for each hand.".to_owned(),
            (Topic::Indices, _) => "Name the play for each hand at its count.".to_owned(),
            (Topic::Count, None) => "Keep the count.".to_owned(),
            (Topic::Count, Some(ramp)) => {
                format!("Keep the count, and bet by the ramp {ramp} (count:units).")
            }
        }
    }

    /// The ramp that is drilled, unless bets are flat.
    fn ramp(&self) -> Option<&Ramp> {
        Some(self.playbook.ramp()).filter(|ramp| !ramp.is_flat())
    }

    /// The next card, after so many `answered` in this sitting: a missed one that is due, or else
    /// a fresh one.
    pub fn deal(&self, progress: &Progress, answered: u64, dice: &mut Dice) -> Flashcard {
        let mut due = progress.due(self.topic, answered);
        let missed = due.find(|card| self.solve(card).is_some());
        missed.cloned().unwrap_or_else(|| self.fresh(answered, dice))
    }
}
