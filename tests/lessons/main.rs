//! Each lesson's solution agrees with our own model, on games that are staged for both.

#![allow(dead_code, reason = "the lessons' drivers use the rest")]

#[path = "../../lessons/blackjack/src/lib.rs"]
mod blackjack;
#[path = "../common/mod.rs"]
mod common;
#[path = "../../lessons/mind/src/lib.rs"]
mod mind;
#[path = "../../lessons/slots/src/lib.rs"]
mod slots;
#[path = "../../lessons/wumpus/src/lib.rs"]
mod wumpus;

use std::cell::RefCell;
use std::rc::Rc;

use oddsroom_blackjack::strategy::Plan;
use oddsroom_blackjack::table::{Seat, Table};
use oddsroom_core::{Credits, Dice, Game};
use oddsroom_host::{Session, Start};
use oddsroom_mindreader::{MindReader, Side, predictors};
use oddsroom_wumpus::{Ending, Hunt};

use common::Desk;

fn staged<G: Game>(setup: G::Setup, staging: &str, seed: u64) -> Session<G> {
    Start::new(setup, seed).stage(staging).unwrap().begin().unwrap().0
}

#[test]
fn a_lesson_is_never_written_over_a_file() {
    let desk = Desk::new();
    assert!(desk.write("README.md", "mine").run("lesson slots .").refusal().contains("README.md"));
    assert_eq!((desk.read("README.md").as_str(), desk.path("src").exists()), ("mine", false));
}

#[test]
fn the_slot_pays_as_lucky_7_does_at_every_stop() {
    for stops in (0..512).map(|all| [all / 64, all / 8 % 8, all % 8]) {
        let (mut slot, mut rolls) = (slots::Slot::new(100), stops.into_iter());
        slot.set_bet(3).and_then(|()| slot.spin(&mut |_| rolls.next().unwrap())).unwrap();
        let staging = stops.map(|stop| stop.to_string()).join(",");
        let mut ours = staged::<oddsroom_slots::Slot>(Default::default(), &staging, 0);
        let credits = ours.play("bet 3").unwrap().unwrap().view.credits;
        assert_eq!(credits, Credits::whole(slot.credits().into()), "{stops:?}");
    }
}

/// Plays at random, and writes down its moves.
struct Noted(Dice, Rc<RefCell<Vec<&'static str>>>);

impl blackjack::Strategy for Noted {
    fn choose(
        &mut self,
        _: &blackjack::Hand,
        _: blackjack::Card,
        may_split: bool,
    ) -> blackjack::Play {
        use blackjack::Play::{Hit, Split, Stand};
        let plays = [(Hit, "hit"), (Stand, "stand"), (Split, "split")];
        let (play, text) = plays[if may_split { 2 } else { self.0.below(2) }];
        self.1.borrow_mut().push(text);
        play
    }

    fn insures(&mut self, _: &blackjack::Hand) -> bool {
        let insures = self.0.below(2) == 0;
        self.1.borrow_mut().push(if insures { "insure" } else { "decline" });
        insures
    }
}

#[test]
fn a_round_of_blackjack_ends_as_at_our_table() {
    for seed in 0..2000 {
        // Few ranks make many splits and naturals.
        let dice = &mut Dice::new(seed);
        let ranks: Vec<u8> = (0..24).map(|_| [1, 2, 5, 8, 9, 10, 13][dice.below(7)]).collect();
        let moves = Rc::new(RefCell::new(vec!["bet 10"]));
        let mut player = blackjack::Player::new(Noted(Dice::new(seed), moves.clone()));
        let mut shoe = blackjack::Shoe::stacked(&[&ranks[..], &[12; 20]].concat());
        let won = blackjack::play_round(&mut player, &mut Default::default(), &mut shoe);

        let cards: Vec<_> = ranks.iter().map(|&rank| blackjack::Card(rank).to_string()).collect();
        let seats = vec![Seat::person(Plan::default())];
        let setup =
            oddsroom_blackjack::table::Setup::new(Default::default(), Default::default(), seats);
        let mut ours = staged::<Table>(setup.unwrap(), &(cards.join(" ") + &" Q".repeat(20)), 0);
        moves.borrow().iter().for_each(|text| drop(ours.play(text).unwrap().unwrap()));
        assert_eq!(ours.game().view().seats[0].net, Some(Credits::whole(won.into())), "{cards:?}");
    }
}

#[test]
fn both_predictors_guess_as_ours_do() {
    for (mut theirs, mut ours) in [
        (mind::MindReader::new(4, mind::TimeSeries), MindReader::new(4, predictors::TimeSeries)),
        (mind::MindReader::new(4, mind::MoreRecent), MindReader::new(4, predictors::MoreRecent)),
    ] {
        let dice = &mut Dice::new(1);
        for choice in (0..500).map(|_| dice.below(2)) {
            let heads = (0..2).filter(|&toss| theirs.guess(&mut |_| toss) == mind::Side::Heads);
            assert_eq!(heads.count() as f64 / 2.0, ours.prediction());
            theirs.store([mind::Side::Heads, mind::Side::Tails][choice]);
            ours.store_guess([Side::Heads, Side::Tails][choice]);
        }
    }
}

#[test]
fn a_hunt_goes_as_in_our_caves() {
    use wumpus::CaveContents::{Bats, Empty, Pit, Wumpus};
    for seed in 0..500 {
        let (dice, mut free) = (&mut Dice::new(seed), Vec::from_iter(1..20));
        let [den, pit, bats] = [(); 3].map(|()| free.remove(dice.below(free.len())));
        let mut maze =
            wumpus::CaveMaze::parse(include_str!("../../lessons/wumpus/caves.txt")).unwrap();
        [(den, Wumpus), (pit, Pit), (bats, Bats)]
            .into_iter()
            .for_each(|(cave, it)| maze.place(cave, it));
        let setup = oddsroom_wumpus::Setup::standard(Default::default());
        let mut ours = staged::<Hunt>(setup, &format!("wumpus={den} pit={pit} bats={bats}"), seed);
        let mut ended = None;
        while ended.is_none() {
            let tunnel = dice.below(maze.caves()[maze.here()].tunnels.len());
            let tosses = maze.senses().contains(&Wumpus) && dice.below(3) > 0;
            let text = format!("{} {}", if tosses { "toss" } else { "move" }, tunnel + 1);
            let view = ours.play(&text).unwrap().unwrap().view;
            // The lesson's dice are loaded to fall as ours did.
            let mut given_up = ours.game().clone();
            let _ = given_up
                .apply(&"give up".parse().unwrap(), &mut oddsroom_core::Chance::new(Dice::new(0)));
            let wumpi = given_up
                .view()
                .revealed
                .unwrap()
                .hazards
                .caves(oddsroom_wumpus::Hazard::Wumpus)
                .next();
            let all = Vec::from_iter(0..20);
            let among =
                if tosses { &maze.caves()[maze.holding(Wumpus, &all)[0]].tunnels } else { &all };
            let fell_on = if tosses { wumpi } else { Some(view.cave) };
            let roll = maze.holding(Empty, among).iter().position(|&cave| Some(cave) == fell_on);
            let roll = &mut |_| roll.expect("ours chose among the same caves");
            ended = if tosses { maze.toss(tunnel, roll) } else { maze.walk(tunnel, roll) };
            let expected = view.outcome.map(|ending| match ending {
                Ending::Won => wumpus::Outcome::Won,
                Ending::Pit => wumpus::Outcome::Fell,
                Ending::OutOfGrenades => wumpus::Outcome::OutOfGrenades,
                _ => wumpus::Outcome::Mauled,
            });
            assert_eq!((ended, maze.here()), (expected, view.cave), "seed {seed}");
            assert!(ended.is_some() || maze.senses().len() == view.senses.len());
        }
    }
}
