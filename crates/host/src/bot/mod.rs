//! Outside bots: programs in any language that play by reading and writing lines.

mod process;

use std::time::Duration;

use oddsroom_core::{Game, Step, Watch};
use oddsroom_input::quote;
use serde_json::json;

pub use process::dismiss_bots;

use crate::{Line, Result, Session};
use process::Process;

/// The version of the exchange, which the greeting names.
const PROTOCOL: u32 = 1;

/// A running program in one seat. It plays every game of a run, and ends when this is dropped.
///
/// It is sent only lines made of a set-up, events, views and legal moves, so it can learn nothing
/// that a built-in strategy could not.
pub struct Bot<G: Game> {
    process: Process,
    seat: usize,
    untold: Vec<G::Event>,
}

impl<G: Game> Bot<G> {
    /// Starts a command, split as a shell would, and greets it. Each answer may take `patience`.
    pub fn start(command: &str, patience: Duration, setup: &G::Setup, seat: usize) -> Result<Self> {
        let mut process = Process::start(command, patience)?;
        process
            .send(&json!({ "protocol": PROTOCOL, "game": G::NAME, "seat": seat, "setup": setup }));
        Ok(Self { process, seat, untold: Vec::new() })
    }

    /// Its seat, from 0.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Keeps a step's events for the bot's next line.
    pub fn hear(&mut self, step: &Step<G>) {
        self.untold.extend_from_slice(&step.events);
    }

    /// Asks for a move and makes it, if it is the bot's turn and there is one to make.
    pub fn play(&mut self, session: &mut Session<G>, watch: Watch) -> Result<Option<Step<G>>> {
        let game = session.game();
        if game.to_move() != Some(self.seat) || game.legal().is_empty() {
            return Ok(None);
        }
        let answer = self.process.ask(&Line::new(game, std::mem::take(&mut self.untold)), watch)?;
        let played = match answer.to_lowercase().parse::<G::Move>() {
            Ok(chosen) if G::is_practice(&chosen) => Err("it is for practice only".to_owned()),
            Ok(chosen) => session.play_move(chosen)?,
            Err(refusal) => Err(refusal.to_string()),
        };
        let illegal = |why| format!("played {}, which is illegal: {why}", quote(&answer));
        played.map(Some).map_err(|why| self.process.fault(&illegal(why)))
    }

    /// Tells the bot that this game is over, whether it ended or is left.
    pub fn end_game(&mut self, game: &G) {
        self.process.send(&Line::last(game, std::mem::take(&mut self.untold)));
    }

    /// Plays a whole game against the other seats' moves as given, and tells how it ended.
    pub fn play_against(
        &mut self,
        (mut session, opening): (Session<G>, Step<G>),
        moves: impl IntoIterator<Item = G::Move>,
        watch: Watch,
    ) -> Result<G::View> {
        session.vacate(self.seat);
        self.hear(&opening);
        for chosen in moves {
            watch(0.0)?;
            while let Some(step) = self.play(&mut session, watch)? {
                self.hear(&step);
            }
            let Ok(step) = session.play_move(chosen)? else { break };
            self.hear(&step);
        }
        self.end_game(session.game());
        Ok(session.game().view())
    }
}
