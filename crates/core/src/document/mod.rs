//! A report's words, apart from how they are shown.
//!
//! A model words each report once, as a [`Document`]. The terminal, HTML and CSV each have one
//! renderer for any document, so none of them chooses a label or a number of digits.
//!
//! ```
//! use oddsroom_core::document::{Document, Fact, Table};
//!
//! let document = Document::new("A die")
//!     .facts([Fact::new("Mean", "3.5").detail("= 7/2")])
//!     .table(Table::new(["Face", "Chance"]).caption("Faces").rows([["6", "16.7%"]]))
//!     .note("Computed, not simulated.");
//! assert_eq!(document.blocks.len(), 3);
//! ```

mod block;
mod plot;
mod table;
mod text;

pub use block::{Block, Document, Fact, ToDocument};
pub use plot::{Axis, Layer, Plot, Shape};
pub use table::{Table, cell};
pub use text::{Text, Tone};
