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
        let over = game.to_move().is_none();
        let legal = if over { Vec::new() } else { game.legal() };
        let legal = legal.iter().map(ToString::to_string).collect();
        Self { events, view: game.view(), legal, over }
    }
}
