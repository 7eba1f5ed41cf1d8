//! No staging and no moves, a line each, cause a panic in any game.

#![no_main]

use oddsroom_blackjack::strategy::Plan;
use oddsroom_blackjack::table::{self, Seat, Table};
use oddsroom_core::Game;
use oddsroom_host::{Result, Start};
use oddsroom_mindreader::Duel;
use oddsroom_slots::Slot;
use oddsroom_wumpus::{Hunt, Rules};

fn play<G: Game>(setup: G::Setup, text: &str) -> Result<()> {
    let (stage, moves) = text.split_once('\n').unwrap_or_default();
    let start = Start::<G>::new(setup, 1);
    let (mut session, _) = if stage.is_empty() { start } else { start.stage(stage)? }.begin()?;
    for line in moves.lines() {
        while session.play_computer()?.is_some() {}
        let _ = session.play(line)?;
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let seats = vec![Seat::person(Plan::default()); 2];
    let table = table::Setup::new("1D LS RSA".parse().unwrap(), Default::default(), seats);
    let _ = play::<Table>(table.unwrap(), text);
    let _ = play::<Slot>(Default::default(), text);
    let _ = play::<Duel>(Default::default(), text);
    for rules in [Rules::Classic, Rules::Yob] {
        let _ = play::<Hunt>(oddsroom_wumpus::Setup::standard(rules), text);
    }
});
