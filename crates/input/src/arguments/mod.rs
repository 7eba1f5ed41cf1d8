//! What a user asked for, on its way from any view to a model.

mod argument;
mod file;
mod list;
mod settings;

pub use argument::{Argument, Source};
pub use file::{File, Files, Note};
pub use list::{Arguments, Options};
