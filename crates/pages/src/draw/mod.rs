//! The pieces that every page is made of. Nothing here knows of requests.

#![allow(dead_code, unused_imports)]

mod controls;
mod document;
mod old_plot;
mod plot;

pub(crate) use crate::page::Page;
pub(crate) use controls::{choice, dialog, facts, field, key_button, table, teacher_fields};
pub(crate) use document::document_body;
pub(crate) use oddsroom_core::figures::{counted, grouped, percent, signed_percent};
pub(crate) use old_plot::{Axis, Plot};
pub(crate) use {
    controls::table_fields,
    document::{blocks, document},
    plot::plot,
};
