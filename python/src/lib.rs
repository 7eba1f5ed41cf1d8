//! The native half of the Python package.
//!
//! It is a view like the terminal: it turns arguments into a model's types and hands the report
//! back. Reports cross as JSON, so Python has the command line's fields by construction. Defaults
//! and documentation are in the Python half.

mod arguments;
mod blackjack;
mod bridge;
mod counting;
mod gym;
mod mind;
mod simulation;
mod slots;
mod wumpus;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::blackjack::{
        blackjack_chart, blackjack_hand, blackjack_odds, blackjack_side, blackjack_tabulate,
    };
    #[pymodule_export]
    use crate::bridge::InputError;
    #[pymodule_export]
    use crate::counting::{
        blackjack_compare, blackjack_experiment, blackjack_indices, blackjack_ramp,
    };
    #[pymodule_export]
    use crate::gym::{BlackjackTable, BlackjackTables, Hunts};
    #[pymodule_export]
    use crate::mind::{mind_predictors, mind_report, mind_score};
    #[pymodule_export]
    use crate::simulation::{count, fresh_seed, merge, simulate};
    #[pymodule_export]
    use crate::slots::{slots_experiment, slots_odds, slots_ruin, slots_tune};
    #[pymodule_export]
    use crate::wumpus::{wumpus_check, wumpus_experiment};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
