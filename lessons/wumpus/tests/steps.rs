use wumpus::CaveContents::{Bats, Empty, Pit, Wumpus};
use wumpus::*;

/// Six caves in a ring.
const RING: &str =
    "6\n0 2 1 5 Porch\n1 2 2 0 Hall\n2 2 3 1 Well\n3 2 4 2 Den\n4 2 5 3 Pool\n5 2 0 4 Stair\n";

fn ring(hazards: &[(usize, CaveContents)]) -> CaveMaze {
    let mut maze = CaveMaze::parse(RING).unwrap();
    hazards.iter().for_each(|&(cave, contents)| maze.place(cave, contents));
    maze
}

#[test]
fn step_1_each_hazard_has_a_warning_of_its_own() {
    let [wumpus, pit, bats] = [Wumpus, Pit, Bats].map(|hazard| hazard.warning().unwrap());
    assert!(wumpus != pit && pit != bats && bats != wumpus);
    assert_eq!(Empty.warning(), None);
}

#[test]
fn step_2_a_cave_keeps_its_name_until_it_is_visited() {
    let mut cave = Cave::parse("4  2  0 7  Bat Hall").unwrap();
    assert_eq!((cave.name(), &cave.tunnels[..], cave.contents), ("unknown", &[0, 7][..], Empty));
    cave.visit();
    assert_eq!(cave.name(), "Bat Hall");
    assert!(["", "4 2 0", "4 1 north Hall"].iter().all(|line| Cave::parse(line).is_none()));
}

#[test]
fn step_3_a_maze_is_read_and_a_tunnel_to_nowhere_is_refused() {
    let maze = ring(&[(2, Wumpus), (3, Wumpus), (4, Pit)]);
    assert_eq!((maze.caves().len(), maze.caves()[0].name(), maze.grenades()), (6, "Porch", 6));
    assert_eq!(maze.caves()[4].contents, Pit);
    assert!(CaveMaze::parse("2\n0 1 1 A\n1 1 2 B").is_err_and(|why| why.contains("line 3")));
}

#[test]
fn step_4_only_what_is_a_tunnel_away_is_sensed() {
    assert_eq!(ring(&[(1, Bats), (5, Wumpus), (2, Pit)]).senses(), [Wumpus, Bats]);
    assert_eq!(ring(&[(1, Wumpus), (5, Wumpus)]).senses(), [Wumpus]);
}

#[test]
fn step_5_a_walk_may_end_the_hunt_or_end_in_another_cave() {
    assert_eq!(ring(&[(1, Pit)]).walk(0, &mut |_| 0), Some(Outcome::Fell));
    assert_eq!(ring(&[(5, Wumpus)]).walk(1, &mut |_| 0), Some(Outcome::Mauled));
    let mut maze = ring(&[(1, Bats), (2, Pit)]);
    assert_eq!(maze.walk(0, &mut |_| 1), None);
    assert_eq!((maze.here(), maze.caves()[3].name()), (3, "Den"));
}

#[test]
fn step_6_a_miss_sends_the_wumpus_running() {
    assert_eq!(ring(&[(1, Wumpus)]).toss(0, &mut |_| 0), Some(Outcome::Won));
    assert_eq!(ring(&[(1, Wumpus)]).toss(1, &mut |_| 0), Some(Outcome::Mauled));
    let mut maze = ring(&[(1, Wumpus)]);
    let outcomes = [(); 3].map(|()| maze.toss(1, &mut |_| 1));
    assert_eq!(outcomes, [None, None, Some(Outcome::OutOfGrenades)]);
    assert_eq!(maze.caves()[2].contents, Wumpus);
}

#[test]
fn step_7_the_hunter_explores_retreats_and_tosses() {
    assert_eq!(next_step(&[], &[1, 0, 2]), Step::Walk(1));
    assert_eq!(next_step(&[Pit], &[0, 0, 2]), Step::Walk(2));
    assert_eq!(next_step(&[Wumpus, Bats], &[1, 1, 0]), Step::Toss(2));
}
