//! A blackjack strategy of your own, scored beside the built-in ones.
//!
//! `cargo run --release --example strategy`

use oddsroom_blackjack::sim::Conditions;
use oddsroom_blackjack::table::{Move, Phase, Table, View};
use oddsroom_blackjack::{Play, Points, TableContest};
use oddsroom_core::{Dice, Strategy, UNWATCHED};
use oddsroom_host::{Challenge, Result};

/// Stands on 12 against a weak upcard, and on 17 against any other.
struct RuleOfThumb;

impl Strategy<Table> for RuleOfThumb {
    fn choose(&mut self, view: &View, _: &mut Dice) -> Option<Move> {
        let Some(turn) = view.turn() else {
            return Some(if view.phase == Phase::Insurance {
                Move::Decline
            } else {
                Move::Bet(None)
            });
        };
        let enough = if (2..=6).contains(&turn.upcard.pips()) { 12 } else { 17 };
        let total = turn.cards.into_iter().collect::<Points>().total();
        Some(Move::Play(if total < enough { Play::Hit } else { Play::Stand }))
    }
}

fn main() -> Result<()> {
    let contest = TableContest::new(&Conditions::default())?;
    let standings = Challenge::new(20_000, 1).strategy(contest, || RuleOfThumb, UNWATCHED)?.report;
    println!("It wins {} of a bet a round.", standings.measure.percent());
    for rival in standings.rivals {
        println!("Its lead over {} is {}.", rival.name, rival.difference.percent());
    }
    println!("Its mistakes cost {:.4} of a bet a round.", standings.notes.mistake_cost_per_round);
    Ok(())
}
