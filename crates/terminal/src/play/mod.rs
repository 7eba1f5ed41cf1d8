//! Playing, resuming and retelling any game through its [`Screen`].

mod console;
mod keys;
mod narrator;
mod play_loop;
mod screen;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use oddsroom_core::Game;
use oddsroom_host::{Bot, Record, RecordFile, Replay, Result, Session, Start, fresh_seed};

pub(crate) use console::Console;
pub(crate) use screen::{Input, Look, Screen};

use crate::context::Context;
use crate::show::{DIM, paint, warn};
use narrator::Narrator;
use play_loop::PlayLoop;

type Setup<S> = <<S as Screen>::Game as Game>::Setup;

/// The flags that `play`, `resume` and `replay` share.
#[derive(Args, Clone, Copy)]
pub(crate) struct Viewing {
    /// Have the coach comment on your moves
    #[arg(long)]
    pub coach: bool,
    /// For a game's own flags to set: see [`Look::exact`].
    #[arg(skip)]
    pub exact: bool,
    #[arg(skip)]
    bot: bool,
    /// Print a line of JSON before the first move and after each one
    #[arg(long, display_order = 800)]
    pub json: bool,
}

impl Viewing {
    fn narrator<S: Screen>(self, setup: &Setup<S>, replay: bool) -> Narrator<S> {
        let drawn = io::stdout().is_terminal() && !self.json;
        Narrator::new(
            S::new(
                setup,
                Look { drawn, coach: self.coach, exact: self.exact, bot: self.bot, replay },
            ),
            self.json,
        )
    }
}

/// The flags of every game's `play`.
#[derive(Args)]
pub(crate) struct PlayFlags {
    /// Make the game repeatable [default: a fresh seed, shown at the end]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Fix the first outcomes of chance, as in the examples below
    #[arg(long, value_name = "OUTCOMES")]
    pub stage: Option<String>,
    /// Record the game in this new file [default: at a terminal, in the data folder]
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub viewing: Viewing,
}

/// Plays a new game at standard input.
pub(crate) fn play<S: Screen>(setup: Setup<S>, flags: PlayFlags, context: &Context) -> Result<()> {
    play_with::<S>(setup, None, flags, context)
}

/// The same, with a bot in a computer's seat. If the game is resumed, the computer has it back.
pub(crate) fn play_with<S: Screen>(
    setup: Setup<S>,
    bot: Option<Bot<S::Game>>,
    flags: PlayFlags,
    context: &Context,
) -> Result<()> {
    let mut start = Start::new(setup, flags.seed.unwrap_or_else(fresh_seed));
    if let Some(text) = &flags.stage {
        start = start.stage(text)?;
    }
    let viewing = Viewing { bot: bot.is_some(), ..flags.viewing };
    play_on(open::<S>(start, bot, flags.record, viewing, context)?, viewing, context)
}

/// Goes on with a recorded game.
pub(crate) fn resume<S: Screen>(record: Record, viewing: Viewing, context: &Context) -> Result<()> {
    let (replay, opening) = Replay::begin(record)?;
    let mut narrator = viewing.narrator::<S>(replay.session().setup(), false);
    narrator.screen.tell(&opening, replay.session().game());
    let session = replay.finish(|step, game| drop(narrator.screen.tell(&step, game)))?;
    narrator.say(&narrator.screen.welcome())?;
    let recap = narrator.screen.recap(session.game());
    narrator.say(&recap)?;
    play_on(PlayLoop { session, narrator, bot: None, is_coached: viewing.coach }, viewing, context)
}

/// Retells a recorded game. Its JSON is what `play --json` printed for the moves that stood.
pub(crate) fn replay<S: Screen>(record: Record, viewing: Viewing) -> Result<()> {
    let (mut replay, mut step) = Replay::begin(record)?;
    let mut narrator = viewing.narrator::<S>(replay.session().setup(), true);
    loop {
        let game = replay.session().game();
        narrator.tell(step, game)?;
        let waits = !replay.session().is_computers_turn();
        let prompt = waits.then(|| narrator.screen.prompt(game));
        if waits {
            narrator.pause(game)?;
        }
        let Some(next) = replay.next_step()? else { break };
        if let (Some(prompt), Some((_, chosen))) = (prompt, &next.played) {
            narrator.say(&paint(DIM, format!("{prompt} > {chosen}")))?;
        }
        step = next;
    }
    let mut session = replay.finish(|_, _| {})?;
    session.take_warnings().iter().for_each(warn);
    let farewell = narrator.screen.farewell(session.game());
    narrator.say(&format!("\n{}", farewell.trim_matches('\n')))
}

fn open<S: Screen>(
    start: Start<S::Game>,
    bot: Option<Bot<S::Game>>,
    record: Option<PathBuf>,
    viewing: Viewing,
    context: &Context,
) -> Result<PlayLoop<S>> {
    let (mut session, opening) = start.begin()?;
    match record {
        Some(path) => session.record_to(RecordFile::create(&path)?),
        None if console::is_attended() => _ = session.record_in_store(context.home()),
        None => {}
    }
    bot.iter().for_each(|bot| session.vacate(bot.seat()));
    let narrator = viewing.narrator::<S>(session.setup(), false);
    narrator.say(&narrator.screen.welcome())?;
    let mut playing = PlayLoop { session, narrator, bot, is_coached: viewing.coach };
    playing.tell(opening).map(|()| playing)
}

/// Plays the game, and as many rematches as the player wants.
fn play_on<S: Screen>(mut playing: PlayLoop<S>, viewing: Viewing, context: &Context) -> Result<()> {
    loop {
        playing.play()?;
        let offered = S::REMATCH && playing.session.is_over() && !viewing.json;
        let Some(start) = offered.then(|| rematch(&playing.session)).transpose()?.flatten() else {
            return Ok(());
        };
        playing = open(start, None, None, viewing, context)?;
    }
}

fn rematch<G: Game>(session: &Session<G>) -> Result<Option<Start<G>>> {
    let prompt = "\nPlay again with the same set-up? (y)es, (d)eal a new one, (n)o";
    Ok(match Console::lines().ask(prompt)?.as_deref() {
        Some("y" | "yes" | "same") => Some(session.rematch(true)),
        Some("d" | "deal" | "new") => Some(session.rematch(false)),
        _ => None,
    })
}
