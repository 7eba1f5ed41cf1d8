//! Derives the count at which each play changes, for any rules and any system.
//!
//! Nothing is dealt. The exact analyzer solves the shoe that is to be expected at each of a range
//! of counts, which gives every play's gain as a curve. The curve is averaged over all the depths
//! and running counts that come to one count as the player reckons it, and the index is put where
//! it gains most.
//!
//! The result is a close estimate and not exact: it solves each count's mean shoe rather than
//! every shoe, takes the running count to be normal, and leaves out hands that come from a split.
//!
//! ```
//! use oddsroom_blackjack::indexing::Derivation;
//! use oddsroom_blackjack::strategy::Plan;
//! use oddsroom_blackjack::{Penetration, Rules};
//! use oddsroom_core::UNWATCHED;
//!
//! let derivation = Derivation::new(Rules::default(), Penetration::default(), &Plan::default())?;
//! let derived = derivation.run(UNWATCHED)?;
//! let insurance = derived.indices.iter().find(|ranked| ranked.index.hand.to_string() == "insurance");
//! assert_eq!(insurance.unwrap().index.index, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod curve;
mod derivation;
mod derived;
mod tilt;

pub use derivation::Derivation;
pub use derived::{Derived, Ranked};
