//! The terminal view of oddsroom.
