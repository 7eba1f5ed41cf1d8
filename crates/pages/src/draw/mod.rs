//! The pieces that every page is made of. Nothing here knows of requests.

mod controls;
mod document;
mod plot;

pub(crate) use controls::{choice, dialog, facts, field, key_button, table_fields, teacher_fields};
pub(crate) use document::{blocks, document, document_body};
