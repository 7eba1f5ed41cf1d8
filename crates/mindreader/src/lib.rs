//! A heads-or-tails mind reader, its predictors and tests of randomness.
