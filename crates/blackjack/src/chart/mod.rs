//! Strategy charts: a play for each total against each upcard.
//!
//! A [`Chart`] is always whole, so playing one cannot fail. It is computed for some rules, read
//! from a file in any of the layouts that people use, or tabulated from any other strategy.

mod band;
mod cell;
mod column;
mod lines;
pub(crate) mod read;
mod row;

pub use band::Band;
pub use cell::Cell;
pub(crate) use column::Column;
pub use lines::{Chart, Line, UPCARDS};
pub use read::Reading;
pub use row::{Kind, Row};
