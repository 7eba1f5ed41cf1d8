//! Exact odds for any rules and any shoe.
//!
//! Nothing is simulated or looked up. Against each upcard the analyzer values all 3,083 hands
//! that are not bust, from the highest total down. Most of that work is the dealer's chances,
//! which depend only on the cards left, so they are written as one formula and worked out for
//! many hands at once.
//!
//! The best play is by composition: it knows the hand's own cards and not just their total.
//! After a split the same play is reused, and a pair is resplit whenever the rules allow.
//!
//! ```
//! use oddsroom_blackjack::odds::{HandOdds, house_edge, parse_cards};
//! use oddsroom_blackjack::{Play, Rules, Value};
//!
//! let rules: Rules = "6D H17 DAS LS".parse()?;
//! assert!((house_edge(rules, &[], None)? - 0.00527).abs() < 1e-5);
//!
//! let sixteen = HandOdds::new(rules, &parse_cards("T 6")?, Value::TEN, &[])?;
//! assert_eq!(sixteen.best, Play::Surrender);
//! # Ok::<(), oddsroom_input::InputError>(())
//! ```

mod card;
mod dealer;
mod game;
mod hand;
mod hands;
mod holdings;
mod matchup;
mod outcomes;
mod prices;
mod resplits;
mod split;
mod totals;
mod unseen;
mod words;

pub use card::StrategyCard;
pub use dealer::DealerChances;
pub(crate) use dealer::{MOST_CARDS, busts_by_cards};
pub(crate) use game::full_shoe_edge;
pub use game::{ChartFaults, GameOdds, Question, Removal, RuleChange, WrongCell, house_edge};
pub use hand::{HandOdds, parse_cards};
pub(crate) use holdings::{Holding, holdings};
pub use outcomes::{Outcome, Outcomes};
pub(crate) use prices::Prices;
pub(crate) use unseen::Unseen;
