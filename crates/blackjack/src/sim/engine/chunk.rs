//! Plays a game with whichever simulator suits.

use oddsroom_core::Dice;

use super::game::Game;
use super::lone::{self, Automaton, Histogram};
use super::plain::Plain;
use super::shoes::{LANES, Shoes};
use super::stages::Stages;
use super::stream::{Stream, Sums, sums_for};
use crate::sim::conditions::Conditions;
use crate::sim::tally::{Counts, Results};

/// The tables for some conditions, which all threads share.
pub(in crate::sim) struct Engine {
    pub(super) game: Game,
    pub(super) automaton: Option<Automaton>,
}

impl Engine {
    pub fn new(conditions: &Conditions) -> Self {
        let game = Game::new(conditions);
        Self { automaton: Automaton::new(&game), game }
    }
}

/// A game that is being played on one thread.
pub(in crate::sim) struct Run<'a> {
    game: &'a Game,
    lone: Option<(&'a Automaton, Histogram)>,
    sums: Vec<Sums>,
    counts: Counts,
}

impl<'a> Run<'a> {
    pub fn new(Engine { game, automaton }: &'a Engine) -> Self {
        let lone = automaton.as_ref().map(|automaton| (automaton, Histogram::new()));
        let sums = if lone.is_some() { Vec::new() } else { sums_for(game) };
        Self { game, lone, sums, counts: Counts::new() }
    }

    /// Plays exactly so many rounds. Only the last shoe is left unfinished.
    pub fn rounds(mut self, rounds: u64, dice: Dice) -> Results {
        let mut shoes = Shoes::new(self.game.rules.decks(), dice);
        // A round takes two cards for the dealer, and for each seat but a watcher.
        let hands = self.game.seats.len() + usize::from(self.game.is_steady);
        let most = (LANES * self.game.cut.div_ceil(2 * hands)) as u64;
        while let left @ 1.. = rounds - self.counts.rounds_of_ended_shoes() {
            shoes.shuffle();
            if left >= most {
                self.play(&mut shoes);
            } else if !self.play_plainly(&mut shoes, left) {
                break;
            }
        }
        self.take_results()
    }

    /// Plays some shuffled shoes to their ends. Other games may play the same ones.
    pub fn play(&mut self, shoes: &mut Shoes) {
        if let Some((automaton, histogram)) = &mut self.lone {
            return lone::play(self.game, automaton, shoes, histogram, &mut self.counts);
        }
        let stream = Stream::new(shoes, &mut self.sums, self.game.cut);
        match self.game.is_steady {
            true => Stages::<true>::play(self.game, stream, &mut self.counts),
            false => Stages::<false>::play(self.game, stream, &mut self.counts),
        }
    }

    /// Plays them one after another, up to `most` rounds, and tells if that ended them all.
    pub(super) fn play_plainly(&mut self, shoes: &mut Shoes, mut most: u64) -> bool {
        shoes.deal_rows(self.game.cut);
        for lane in 0..LANES {
            let mut shoe = Plain::new(self.game, shoes, lane, 0, false);
            for played in 1.. {
                let Some(left) = most.checked_sub(1) else { return false };
                let round = shoe.round();
                self.counts.note(round.level, round.spots > 0, round.net);
                most = left;
                let is_cut = shoe.dealt >= self.game.cut;
                if is_cut || shoe.betting_level() < self.game.stays_from {
                    self.counts.note_shoes(1, played, i64::from(!is_cut));
                    break;
                }
            }
        }
        true
    }

    /// The results since they were last taken.
    pub fn take_results(&mut self) -> Results {
        self.lone.iter_mut().for_each(|(_, histogram)| histogram.drain(&mut self.counts));
        std::mem::replace(&mut self.counts, Counts::new()).results()
    }
}
