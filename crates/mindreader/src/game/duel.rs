use oddsroom_core::{Chance, Dice, Estimate, Game, Strategy, UNWATCHED};
use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use super::{Event, Expectation, Move, Refusal, Score, Seat, Setup, View};
use crate::{GuessRound, MindReader, Model, RandomnessReport, Sequence, Side};

/// How many rounds a view shows.
const RECENT_ROUNDS: usize = 20;

/// The computer seals a guess, the player picks a side, and the first to the target wins.
///
/// ```
/// use oddsroom_core::{Chance, Dice, Game};
/// use oddsroom_mindreader::{Duel, Setup};
///
/// let mut chance = Chance::new(Dice::new(1));
/// let (mut duel, _) = Duel::start(&Setup::default(), &mut chance);
/// duel.apply(&"h".parse()?, &mut chance)?; // The computer seals heads,
/// duel.apply(&"t".parse()?, &mut chance)?; // and the player picks tails.
/// assert_eq!(duel.view().score.player, 1);
/// # Ok::<(), oddsroom_mindreader::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Duel {
    setup: Setup,
    rounds: Vec<GuessRound>,
    score: Score,
    sealed: Option<Side>,
    peeked: bool,
}

/// The rules leave nothing to chance. The computer's tosses are part of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoChance {}

impl Duel {
    /// What was settled before play.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The player's choices so far, those after a peek included.
    pub fn choices(&self) -> Vec<Side> {
        self.rounds.iter().map(|round| round.choice).collect()
    }

    /// The habit behind the last guess that was revealed, in a sentence or two.
    ///
    /// The reason for the sealed guess would give it away.
    pub fn why(&self) -> String {
        let Some((last, earlier)) = self.rounds.split_last() else {
            return "I have not seen you choose yet, so I know none of your habits.".to_owned();
        };
        let mut reader = self.setup.reader();
        earlier.iter().for_each(|&round| reader.store_round(round));
        let method = self.setup.method();
        let habit = reader.why().unwrap_or_else(|| format!("My rule: {}", method.about()));
        let tossed =
            (0.0 < reader.prediction() && reader.prediction() < 1.0).then_some(" by a toss");
        format!("Last round I guessed {}{}. {habit}", last.guess.word(), tossed.unwrap_or(""))
    }

    /// How random the player's choices were, once there are any.
    pub fn report(&self) -> Option<RandomnessReport> {
        let player = Sequence::new("your game", self.choices()).ok()?;
        RandomnessReport::of(&[player], self.setup.model().unwrap_or(Model::shipped()), UNWATCHED)
            .ok()
    }

    /// The score beside what a player with a real coin could expect.
    pub fn expectation(&self) -> Expectation {
        Expectation::of(self.score)
    }

    fn winner(&self) -> Option<Seat> {
        let reached = |points| self.setup.rounds().is_none() && points >= self.setup.target();
        let player = reached(self.score.player).then_some(Seat::Player);
        player.or(reached(self.score.computer).then_some(Seat::Computer))
    }

    fn reveal(&mut self, round: GuessRound) -> Vec<Event> {
        let point = if round.hit() { Seat::Computer } else { Seat::Player };
        let point = (!self.peeked).then_some(point);
        match point {
            Some(Seat::Computer) => self.score.computer += 1,
            Some(Seat::Player) => self.score.player += 1,
            None => {}
        }
        self.rounds.push(round);
        (self.sealed, self.peeked) = (None, false);
        let revealed = Event::Revealed { guess: round.guess, choice: round.choice, point };
        [revealed].into_iter().chain(self.winner().map(|winner| Event::Won { winner })).collect()
    }
}

impl Game for Duel {
    const NAME: &'static str = "mind";

    type Setup = Setup;
    type View = View;
    type Move = Move;
    type Event = Event;
    type Outcome = NoChance;
    type Refusal = Refusal;

    fn start(setup: &Setup, _: &mut Chance<NoChance>) -> (Self, Vec<Event>) {
        let (setup, score) = (setup.clone(), Score::default());
        (Self { setup, rounds: Vec::new(), score, sealed: None, peeked: false }, Vec::new())
    }

    fn stage(_: &Setup, text: &str) -> Result<Vec<NoChance>, InputError> {
        if text.trim().is_empty() {
            return Ok(Vec::new());
        }
        Err(InputError::new("the mind reader has no cards or reels to stage")
            .mend("fix its tosses with a seed"))
    }

    fn to_move(&self) -> Option<usize> {
        let seat = if self.sealed.is_some() { Seat::Player } else { Seat::Computer };
        let is_over = self.winner().is_some() || self.setup.rounds() == Some(self.rounds.len());
        (!is_over).then_some(seat as usize)
    }

    fn view(&self) -> View {
        let Score { player, computer } = self.score;
        let scored = u64::from(player + computer);
        View {
            score: self.score,
            target: self.setup.target(),
            rounds: self.rounds.len(),
            recent: self.rounds[self.rounds.len().saturating_sub(RECENT_ROUNDS)..].to_vec(),
            peeked: self.sealed.filter(|_| self.peeked),
            accuracy: (scored >= Sequence::ENOUGH_CHOICES as u64)
                .then(|| Estimate::share(computer.into(), scored)),
            winner: self.winner(),
        }
    }

    fn legal(&self) -> Vec<Move> {
        self.to_move()
            .map_or(Vec::new(), |_| vec![Move::Pick(Side::Heads), Move::Pick(Side::Tails)])
    }

    fn apply(&mut self, chosen: &Move, _: &mut Chance<NoChance>) -> Result<Vec<Event>, Refusal> {
        self.to_move().ok_or(Refusal::Over)?;
        match (*chosen, self.sealed) {
            (Move::Pick(guess), None) => {
                self.sealed = Some(guess);
                Ok(vec![Event::Sealed])
            }
            (Move::Pick(choice), Some(guess)) => Ok(self.reveal(GuessRound { guess, choice })),
            (Move::Peek, Some(guess)) => {
                self.peeked = true;
                Ok(vec![Event::Peeked { guess }])
            }
            (Move::Peek, None) => Err(Refusal::NothingSealed),
        }
    }

    fn computer(setup: &Setup, seat: usize) -> Option<Box<dyn Strategy<Self>>> {
        (seat == Seat::Computer as usize).then(|| Box::new(setup.reader()) as _)
    }

    fn seats(_: &Setup) -> usize {
        2
    }

    fn is_practice(chosen: &Move) -> bool {
        *chosen == Move::Peek
    }
}

impl Strategy<Duel> for MindReader {
    fn hear(&mut self, event: &Event) {
        if let Event::Revealed { guess, choice, .. } = *event {
            self.store_round(GuessRound { guess, choice });
        }
    }

    fn choose(&mut self, _view: &View, dice: &mut Dice) -> Option<Move> {
        Some(Move::Pick(self.guess(dice)))
    }
}
