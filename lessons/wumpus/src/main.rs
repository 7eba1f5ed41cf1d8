//! The driver, and two views of one model. `cargo run -- table` chooses the second.

mod given;

use wumpus::{CaveContents, CaveMaze};

fn in_words(maze: &CaveMaze) {
    let cave = &maze.caves()[maze.here()];
    println!("You are in {}, with {} grenades.", cave.name(), maze.grenades());
    maze.senses()
        .iter()
        .filter_map(|hazard| hazard.warning())
        .for_each(|warning| println!("{warning}"));
    for (&to, number) in cave.tunnels.iter().zip(1..) {
        println!("  ({number}) {}", maze.caves()[to].name());
    }
}

fn as_table(maze: &CaveMaze) {
    for (number, cave) in
        maze.caves().iter().enumerate().filter(|(_, cave)| cave.name() != "unknown")
    {
        let mark = if number == maze.here() { '@' } else { ' ' };
        println!("{mark} {number:2}  {:24} {:?}", cave.name(), cave.tunnels);
    }
    println!("near: {:?}  grenades: {}", maze.senses(), maze.grenades());
}

fn main() -> Result<(), String> {
    let view = if std::env::args().any(|word| word == "table") { as_table } else { in_words };
    let mut maze = CaveMaze::parse(include_str!("../caves.txt"))?;
    let mut free: Vec<usize> = (1..maze.caves().len()).collect();
    for hazard in [CaveContents::Wumpus, CaveContents::Pit, CaveContents::Bats] {
        maze.place(free.remove(given::roll(free.len())), hazard);
    }
    loop {
        view(&maze);
        let Some(line) = given::ask("m 1 moves, t 1 tosses") else { return Ok(()) };
        let tunnels = 1..=maze.caves()[maze.here()].tunnels.len();
        let number = line.trim_start_matches(char::is_alphabetic).trim().parse();
        let outcome = match (line.chars().next(), number) {
            (Some('m'), Ok(number)) if tunnels.contains(&number) => {
                maze.walk(number - 1, &mut given::roll)
            }
            (Some('t'), Ok(number)) if tunnels.contains(&number) => {
                maze.toss(number - 1, &mut given::roll)
            }
            _ => None,
        };
        if let Some(outcome) = outcome {
            println!("The hunt is over: {outcome:?}.");
            return Ok(());
        }
    }
}
