//! Strategy charts: a play for each total against each upcard.
