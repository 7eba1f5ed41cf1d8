//! Spins that a user fixes beforehand, or that a record holds.

use oddsroom_core::Dice;
use oddsroom_input::{InputError, quote};

use super::spin::Stops;
use crate::draw::{Source, Weights};
use crate::machine::Machine;
use crate::round::Round;

/// Makes a spin's choices as they were staged, and leaves the rest to the dice.
pub(super) struct Script<'a> {
    staged: &'a [usize],
    dice: &'a mut Dice,
    made: Stops,
    /// The first staged choice that cannot be made, and how many there were to choose from.
    fault: Option<(usize, usize)>,
}

impl<'a> Script<'a> {
    pub(super) fn new(staged: &'a [usize], dice: &'a mut Dice) -> Self {
        Self { staged, dice, made: Vec::new(), fault: None }
    }

    /// All the choices of a round's next spin.
    pub(super) fn complete(mut self, round: &Round) -> Stops {
        round.clone().spin(&mut self, &mut ());
        self.made
    }

    /// The same after playing it, unless what was staged cannot happen on so many reels.
    pub(super) fn check(mut self, round: &mut Round, reels: usize) -> Result<Stops, InputError> {
        round.spin(&mut self, &mut ());
        let (cause, mend) = match self.fault.map(|(at, count)| (at + 1, self.staged[at], count)) {
            _ if self.staged.len() < reels || self.staged.len() > self.made.len() => (
                format!("a spin has {} stops for {reels} reels", self.staged.len()),
                "give one for each reel, with commas between".to_owned(),
            ),
            None => return Ok(self.made),
            Some((number, entry, count)) if number > reels => (
                format!("draw {} of the spin cannot take entry {entry}", number - reels),
                format!("use 0 to {}, of those whose weight is not 0", count - 1),
            ),
            Some((reel, stop, count)) if stop >= count => {
                (format!("reel {reel} has no stop {stop}"), format!("use 0 to {}", count - 1))
            }
            Some((reel, stop, _)) => (
                format!("reel {reel} never rests at stop {stop}"),
                "choose one whose weight is not 0".to_owned(),
            ),
        };
        Err(InputError::new(cause).mend(mend))
    }
}

impl Source for Script<'_> {
    fn choose(&mut self, weights: &Weights) -> usize {
        let staged = self.staged.get(self.made.len()).copied();
        let possible = staged.filter(|&choice| weights.of(choice) > 0);
        if staged != possible {
            self.fault.get_or_insert((self.made.len(), weights.len()));
        }
        let choice = possible.unwrap_or_else(|| self.dice.choose(weights));
        self.made.push(choice);
        choice
    }
}

/// Reads spins such as `1,1,1 3,5,7`. Free spins take their turn among them.
pub(super) fn read(machine: &Machine, text: &str) -> Result<Vec<Stops>, InputError> {
    let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let (mut round, mut is_certain) = (Round::new(machine), true);
    let spin = |word: &str| {
        let stops =
            word.split(',').map(str::parse).collect::<Result<Stops, _>>().map_err(|_| {
                InputError::new(format!("{} is not a spin", quote(word)))
                    .mend("give a stop number from 0 for each reel, as in \"1,1,1 3,5,7\"")
            })?;
        // Once a draw is left to the dice, only play can tell which later spins are free ones.
        if is_certain {
            let reels = machine.rules[0].reels.len();
            is_certain = Script::new(&stops, &mut Dice::new(0)).check(&mut round, reels)? == stops;
        }
        if round.phase().is_none() {
            round = Round::new(machine);
        }
        Ok(stops)
    };
    text.split_whitespace().map(spin).collect()
}
