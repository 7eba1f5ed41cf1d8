//! The browser view of oddsroom.
