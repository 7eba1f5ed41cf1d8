//! Spins that a user fixes beforehand.

use oddsroom_input::{InputError, quote};

use super::Stops;
use crate::Machine;
use crate::pays::Phase;
use crate::reel::Reel;

/// Reads spins such as `1,1,1 3,5,7`. Free spins take their turn among them.
pub(super) fn read(machine: &Machine, text: &str) -> Result<Vec<Stops>, InputError> {
    let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let mut free_spins: u64 = 0;
    let spin = |word: &str| {
        let stops =
            word.split(',').map(str::parse).collect::<Result<Stops, _>>().map_err(|_| {
                InputError::new(format!("{} is not a spin", quote(word)))
                    .mend("give a stop number from 0 for each reel, as in \"1,1,1 3,5,7\"")
            })?;
        let phase = if free_spins > 0 { Phase::Free } else { Phase::Paid };
        check(machine.reels(phase), &stops)?;
        let scatters = machine.pays.scatters(&machine.window(phase, &stops));
        free_spins = free_spins.saturating_sub(1) + machine.pays.award(scatters, phase);
        Ok(stops)
    };
    text.split_whitespace().map(spin).collect()
}

/// Refuses stops at which the reels cannot rest.
pub(super) fn check(reels: &[Reel], stops: &[usize]) -> Result<(), InputError> {
    if stops.len() != reels.len() {
        let cause = format!("a spin has {} stops for {} reels", stops.len(), reels.len());
        return Err(InputError::new(cause).mend("give one for each reel, with commas between"));
    }
    reels.iter().zip(stops).zip(1..).try_for_each(|((reel, &stop), number)| {
        match reel.weights.get(stop) {
            None => Err(InputError::new(format!("reel {number} has no stop {stop}"))
                .mend(format!("use 0 to {}", reel.len() - 1))),
            Some(0) => Err(InputError::new(format!("reel {number} never rests at stop {stop}"))
                .mend("choose one whose weight is not 0")),
            Some(_) => Ok(()),
        }
    })
}
