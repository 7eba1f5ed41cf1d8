use std::fs;
use std::path::PathBuf;

use oddsroom_core::{Contest, Game, Score, Step, Strategy, Watch};

use super::player::Player;
use super::standings::{Pairs, Standings};
use crate::record::RecordFile;
use crate::seed::seed_in_series;
use crate::{Bot, Error, Result, Simulated, Start};

/// How many lost games are kept.
const LOSSES: usize = 10;

/// How much of a contest to play.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub(super) trials: u64,
    pub(super) seed: u64,
    losses: Option<PathBuf>,
}

type Moves<C> = Vec<<<C as Contest>::Game as Game>::Move>;

impl Challenge {
    /// So many trials for the player. Each rival plays the same games.
    pub fn new(trials: u64, seed: u64) -> Self {
        Self { trials, seed, losses: None }
    }

    /// Keeps the player's first ten lost games as records in a folder.
    pub fn keeping_losses(self, folder: Option<PathBuf>) -> Self {
        Self { losses: folder, ..self }
    }

    /// Tests an outside bot. A stop gives the result of the games that were finished.
    pub fn bot<C: Contest>(
        &self,
        contest: C,
        bot: &mut Bot<C::Game>,
        watch: Watch,
    ) -> Result<Simulated<Standings<C>>> {
        self.run(contest, watch, |game| game.play(bot))
    }

    /// Tests a strategy, of which `build` makes a fresh one for each game.
    pub fn strategy<C: Contest, S: Strategy<C::Game> + 'static>(
        &self,
        contest: C,
        mut build: impl FnMut() -> S,
        watch: Watch,
    ) -> Result<Simulated<Standings<C>>> {
        self.run(contest, watch, |game| game.play(&mut (Box::new(build()) as Box<dyn Strategy<_>>)))
    }

    fn run<C: Contest>(
        &self,
        mut contest: C,
        watch: Watch,
        mut play: impl FnMut(&mut Match<C>) -> Result<Score>,
    ) -> Result<Simulated<Standings<C>>> {
        let mut pairs: Vec<_> =
            contest.rivals().into_iter().map(|(name, _)| Pairs::new(name)).collect();
        let (mut trials, mut kept) = (0, 0);
        for number in 0.. {
            let share = trials as f64 / self.trials as f64;
            if trials >= self.trials || watch(share).is_err() {
                break;
            }
            let mut game = Match {
                contest: &mut contest,
                seed: seed_in_series(self.seed, number),
                trials: self.trials - trials,
                watch: &|_| watch(share),
                noted: Some(Vec::new()),
            };
            let score = match play(&mut game) {
                Err(Error::Stopped(_)) => break,
                score => score?,
            };
            let moves = game.noted.take().unwrap_or_default();
            if score.lost && kept < LOSSES {
                self.keep(&game, moves)?;
                kept += 1;
            }
            for (pair, (_, mut rival)) in pairs.iter_mut().zip(game.contest.rivals()) {
                pair.add(score, game.play(&mut rival)?);
            }
            // A game that was given up still counts, so that a run always ends.
            trials += score.trials.max(1);
        }
        let report = Standings::new(trials, &pairs, contest.notes());
        Ok(Simulated { report, seed: self.seed, partial: trials < self.trials })
    }

    /// Plays a lost game once more, this time into a record.
    fn keep<C: Contest>(&self, game: &Match<C>, moves: Moves<C>) -> Result<()> {
        let Some(folder) = &self.losses else { return Ok(()) };
        fs::create_dir_all(folder)
            .map_err(Error::system(format!("create {}", folder.display())))?;
        let names = (1..).map(|number| folder.join(format!("loss-{number}.jsonl")));
        let free = names.into_iter().find(|path| !path.exists()).expect("numbers do not run out");
        let (mut session, _) = game.start().begin()?;
        session.record_to(RecordFile::create(&free)?);
        for chosen in moves {
            session.play_move(chosen)?.map_err(Error::Player)?;
        }
        session.take_warnings().pop().map_or(Ok(()), |warning| Err(Error::Player(warning)))
    }
}

/// One game of a contest, which the player and then each rival plays.
struct Match<'a, C: Contest> {
    contest: &'a mut C,
    seed: u64,
    /// The most trials that the game may have.
    trials: u64,
    watch: Watch<'a>,
    /// Every seat's moves, while it is the player who is playing.
    noted: Option<Moves<C>>,
}

impl<C: Contest> Match<'_, C> {
    fn start(&self) -> Start<C::Game> {
        Start::new(self.contest.setup().clone(), self.seed)
    }

    fn play(&mut self, player: &mut impl Player<C::Game>) -> Result<Score> {
        let (mut session, opening) = self.start().begin()?;
        session.vacate(self.contest.seat());
        let (mut score, mut next) = (Score::default(), Some(opening));
        while let Some(step) = next {
            score.moves = session.moves();
            self.contest.score(&mut score, &step);
            player.hear(&step);
            self.note(step);
            next = match session.is_computers_turn() {
                _ if score.done || score.trials >= self.trials || session.is_over() => None,
                true => session.play_computer()?,
                false => player.play(&mut session, self.watch)?,
            };
        }
        player.end_game(session.game());
        Ok(score)
    }

    fn note(&mut self, step: Step<C::Game>) {
        if let Some(moves) = &mut self.noted {
            self.contest.note(&step);
            moves.extend(step.played.map(|(_, chosen)| chosen));
        }
    }
}
