//! Slot machines: rules, exact PAR sheets, ruin and tuning.
