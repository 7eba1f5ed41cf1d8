//! The `oddsroom` command.

fn main() {}
