//! The exact sheet against visiting every stop, and the simulator against FreeBJ's rate.
fn main() {}
