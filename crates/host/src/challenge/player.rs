use oddsroom_core::{Game, Step, Strategy, Watch};

use crate::{Bot, Result, Session};

/// Whoever sits in a contest's seat: a bot, or a strategy.
pub(super) trait Player<G: Game> {
    fn hear(&mut self, step: &Step<G>);

    /// Makes the next move, or gives the game up with `None`.
    fn play(&mut self, session: &mut Session<G>, watch: Watch) -> Result<Option<Step<G>>>;

    fn end_game(&mut self, _game: &G) {}
}

impl<G: Game> Player<G> for Bot<G> {
    fn hear(&mut self, step: &Step<G>) {
        Bot::hear(self, step);
    }

    fn play(&mut self, session: &mut Session<G>, watch: Watch) -> Result<Option<Step<G>>> {
        Bot::play(self, session, watch)
    }

    fn end_game(&mut self, game: &G) {
        Bot::end_game(self, game);
    }
}

impl<G: Game> Player<G> for Box<dyn Strategy<G>> {
    fn hear(&mut self, step: &Step<G>) {
        step.events.iter().for_each(|event| Strategy::hear(&mut **self, event));
    }

    fn play(&mut self, session: &mut Session<G>, _: Watch) -> Result<Option<Step<G>>> {
        let chosen = self.choose(&session.game().view(), &mut session.strategy_dice());
        chosen.map(|chosen| session.play_for_strategy(chosen)).transpose()
    }
}
