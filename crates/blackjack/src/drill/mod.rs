//! Flash cards for plays, indices and counting.
