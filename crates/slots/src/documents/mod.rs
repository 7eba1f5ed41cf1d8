//! Each report in words, once for every view.

mod machines;
mod paytable;
mod ruin;
mod sheet;
mod sheet_tables;
mod sim;
mod tune;

pub use self::machines::MachineList;
