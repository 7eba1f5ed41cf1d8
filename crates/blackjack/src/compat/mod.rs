//! Released names that the rest of the crate no longer uses.

#![allow(deprecated)]

pub(crate) mod sim;
pub(crate) mod table;
