//! The pieces that every page is made of. Nothing here knows of requests.

mod controls;
mod page;
mod plot;

pub(crate) use controls::{choice, dialog, facts, field, key_button, table, teacher_fields};
pub(crate) use oddsroom_core::figures::{counted, grouped, percent, signed_percent};
pub(crate) use page::{ICON, Page, SCRIPT, stylesheet};
pub(crate) use plot::{Axis, Plot};
