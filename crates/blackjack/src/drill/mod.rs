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
//! progress.note(&drill.mark(&card, "99")?, Day::since_1970(0));
//!
//! // The next session begins with the card that was missed.
//! assert_eq!(drill.deal(&progress, 0, &mut dice), card);
//! # Ok::<(), oddsroom_input::InputError>(())
//! ```

mod answer;
mod day;
mod deal;
mod deck;
mod flashcard;
mod mark;
mod progress;
mod words;

pub use answer::Answer;
pub use day::Day;
pub use deck::Drill;
pub use flashcard::{Flashcard, Topic};
pub use mark::Marked;
pub use progress::{Progress, Score, TopicProgress, TopicProgress as Standing};
pub use words::ProgressReport;
