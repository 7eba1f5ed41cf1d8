//! The cost of a choice to each predictor, and whether it grows with a sequence's length.
//!
//! The baselines are `time-series` and the same number of choices in sequences of a thousand.

use cpu_time::ProcessTime;
use oddsroom_core::{Dice, UNWATCHED};
use oddsroom_mindreader::{Method, Scoring, Sequence, Side};

const CHOICES: usize = 1_000_000;

/// People who switch sides three times in five, with `CHOICES` between them.
fn people(length: usize) -> Vec<Sequence> {
    let (mut dice, mut side) = (Dice::new(1), Side::Heads);
    let mut choose = || {
        side = if dice.below(5) < 3 { !side } else { side };
        side
    };
    let person = |_| Sequence::new("", (0..length).map(|_| choose()).collect()).unwrap();
    (0..CHOICES / length).map(person).collect()
}

fn nanoseconds_a_choice(method: Method, people: &[Sequence]) -> f64 {
    let start = ProcessTime::now();
    std::hint::black_box(Scoring::new(people, 0).method(method, UNWATCHED).unwrap());
    start.elapsed().as_secs_f64() * 1e9 / CHOICES as f64
}

fn main() {
    let (short, long) = (people(1000), people(CHOICES));
    let baseline = nanoseconds_a_choice(Method::named("time-series").unwrap(), &short);
    println!("{:20} {:>9} {:>14} {:>20}", "", "ns/choice", "x time-series", "a million at once, x");
    for &method in Method::all() {
        let [short, long] = [&short, &long].map(|people| nanoseconds_a_choice(method, people));
        println!(
            "{:20} {short:9.0} {:14.1} {:20.2}",
            method.name(),
            short / baseline,
            long / short
        );
    }
}
