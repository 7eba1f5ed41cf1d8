//! Exact odds for any rules and any shoe.
