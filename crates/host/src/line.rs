use oddsroom_core::Game;
use serde::Serialize;

/// One line of `play --json`, which is also what an outside bot is sent.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Line<G: Game> {
    events: Vec<G::Event>,
    view: G::View,
    legal: Vec<String>,
    over: bool,
}

impl<G: Game> Line<G> {
    /// The game as it stands, after some events.
    pub fn new(game: &G, events: Vec<G::Event>) -> Self {
        match game.to_move() {
            Some(_) => {
                let legal = game.legal().iter().map(ToString::to_string).collect();
                Self { events, view: game.view(), legal, over: false }
            }
            None => Self::last(game, events),
        }
    }

    /// The last line of a game, whether it ended or was left.
    pub(crate) fn last(game: &G, events: Vec<G::Event>) -> Self {
        Self { events, view: game.view(), legal: Vec::new(), over: true }
    }
}
