use oddsroom_core::{Game, Step, Summarize, Summary, Watch};
use serde::Serialize;

use crate::error::Result;
use crate::record::Record;
use crate::session::{Replay, Session, Start};

/// One record: its result, and how it came about.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Marked {
    /// The game's name.
    pub game: &'static str,
    /// Whether it was played to its end.
    pub over: bool,
    /// Its figures.
    #[serde(flatten)]
    pub summary: Summary,
    /// Whether a hint, the odds or a peek was used. An older record does not tell.
    pub hints: Option<bool>,
    /// Whether any outcome was fixed beforehand.
    pub staged: bool,
    /// Whether its seed, given the people's moves, makes this very game. That catches a careless
    /// edit and is no proof: a seed can be chosen.
    pub matches_seed: bool,
    /// What was wrong with the file, though it could be read.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

impl Marked {
    /// Plays a record through, beside the game that its seed gives.
    pub fn of<G: Summarize>(record: Record, watch: Watch) -> Result<Self> {
        let (mut replay, opening) = Replay::<G>::begin(record)?;
        let header = &replay.session().header;
        let (staged, notes_help) = (!header.chance.staged.is_empty(), header.notes_help);
        let start = Start::<G>::staged(
            header.setup.clone(),
            header.chance.seed,
            header.chance.staged.clone(),
        );
        let mut seeded = start
            .begin()
            .ok()
            .filter(|(seeded, _)| seeded.header.chance.opening == header.chance.opening)
            .map(|(seeded, _)| seeded);
        let mut notes = G::notes(&header.setup);
        replay.session().game().note(&mut notes, &opening);
        while let Some(step) = replay.next_step()? {
            watch(0.0)?;
            replay.session().game().note(&mut notes, &step);
            seeded = seeded.and_then(|seeded| follow(seeded, &step));
        }
        let hints = (notes_help || replay.was_helped).then_some(replay.was_helped);
        let mut session = replay.finish(|_, _| {})?;
        let summary = session.game().summary(notes, watch);
        watch(1.0)?;
        Ok(Self {
            game: G::NAME,
            over: session.is_over(),
            summary,
            hints,
            staged,
            matches_seed: seeded.is_some(),
            warnings: session.take_warnings(),
        })
    }
}

/// Makes the next move of the seed's game, and gives that back if it went as recorded.
fn follow<G: Game>(mut seeded: Session<G>, recorded: &Step<G>) -> Option<Session<G>> {
    let step = match seeded.play_computer().ok()? {
        Some(step) => step,
        None => seeded.play_move(recorded.played.as_ref()?.1.clone()).ok()?.ok()?,
    };
    (step.played == recorded.played && step.events == recorded.events).then_some(seeded)
}
