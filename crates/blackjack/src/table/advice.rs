use super::moves::Move;
use super::view::{Phase, View};
use crate::Play;
use crate::strategy::Playbook;

impl Playbook {
    /// The move for the seat whose turn it is, by that seat's count; none if it is no seat's.
    pub fn advise(&self, view: &View) -> Option<Move> {
        let seat = view.seats.get(view.seat?)?;
        let count = seat.count.value;
        let play = view.turn().map(|turn| self.play(&turn.cards, turn.upcard, turn.open, count));
        Some(match view.phase {
            Phase::Betting => {
                let wanted =
                    u64::from(seat.base_bet) * u64::from(self.ramp().hundredths(count)) / 100;
                Move::Bet(Some(wanted.min(view.max_bet.into()).max(view.min_bet.into()) as u32))
            }
            Phase::Insurance if play == Some(Play::Surrender) => Move::Play(Play::Surrender),
            Phase::Insurance if !view.early_surrender && self.insures(count) => Move::Insure,
            Phase::Insurance => Move::Decline,
            Phase::Playing => Move::Play(play?),
            Phase::Waiting | Phase::Over => return None,
        })
    }
}
