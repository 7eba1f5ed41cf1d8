//! A predictor of your own, ranked beside a built-in one.
//!
//! `cargo run --example predictor`

use std::error::Error;

use oddsroom_core::UNWATCHED;
use oddsroom_mindreader::predictors::TimeSeries;
use oddsroom_mindreader::{Past, Predictor, Scoring, Sequence};

/// People dislike three alike, so after two it guesses the other side.
struct NeverThree;

impl Predictor for NeverThree {
    fn predict(&self, past: &Past) -> f64 {
        match past.rounds() {
            [.., before, last] if before.choice == last.choice => (!last.choice).with_chance(1.0),
            _ => 0.5,
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let made_up = b"hthhthtthhththtthhtthth\ntthhthtthhhthtthhththht\nhtthhthhttthththhtthhtt\n";
    let people = Sequence::read(made_up, "made-up flips")?;
    let scoring = Scoring::new(&people, 0);
    let board = scoring.rank([
        ("never-three".to_owned(), scoring.predictor(|| NeverThree, UNWATCHED)?),
        ("time-series".to_owned(), scoring.predictor(|| TimeSeries, UNWATCHED)?),
    ]);
    for rank in board.predictors {
        println!("{}: {}", rank.name, rank.estimate().percent());
    }
    Ok(())
}
