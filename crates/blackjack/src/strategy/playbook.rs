use oddsroom_core::{Dice, Strategy};

use crate::chart::Chart;
use crate::counting::{Indices, Ramp};
use crate::table::{MIN_BET, Move, Phase, Table, View};
use crate::{Play, Plays, Value};

/// Every decision of a seat, at every count. It is the [`Strategy`] of the table's computers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playbook {
    chart: Chart,
    indices: Indices,
    ramp: Ramp,
}

impl Playbook {
    pub(crate) fn new(chart: Chart, indices: Indices, ramp: Ramp) -> Self {
        Self { chart, indices, ramp }
    }

    /// The chart, before any index.
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The indices, which may be none.
    pub fn indices(&self) -> &Indices {
        &self.indices
    }

    /// The bet at each count.
    pub fn ramp(&self) -> &Ramp {
        &self.ramp
    }

    /// The chart as the indices leave it at a count.
    pub fn chart_at(&self, count: i32) -> Chart {
        Chart::from_fn(|cards, upcard, open| self.play(cards, upcard, open, count))
    }

    /// The play for a hand at a count, among those that are open.
    pub fn play(&self, cards: &[Value], upcard: Value, open: Plays, count: i32) -> Play {
        self.indices.play(&self.chart, cards, upcard, open, count)
    }

    /// Whether to insure at a count.
    pub fn insures(&self, count: i32) -> bool {
        self.indices.insures(count)
    }

    /// The move for the seat whose turn it is, by that seat's count; none if it is no seat's.
    pub fn advise(&self, view: &View) -> Option<Move> {
        let seat = view.seats.get(view.seat?)?;
        let count = seat.count.value;
        Some(match view.phase {
            Phase::Betting => {
                let wanted =
                    u64::from(seat.base_bet) * u64::from(self.ramp.hundredths(count)) / 100;
                Move::Bet(Some(wanted.clamp(MIN_BET.into(), view.max_bet.into()) as u32))
            }
            Phase::Insurance if self.insures(count) => Move::Insure,
            Phase::Insurance => Move::Decline,
            Phase::Playing => {
                let turn = view.turn()?;
                Move::Play(self.play(&turn.cards, turn.upcard, turn.open, count))
            }
            Phase::Waiting | Phase::Over => return None,
        })
    }
}

impl Strategy<Table> for Playbook {
    fn choose(&mut self, view: &View, _: &mut Dice) -> Option<Move> {
        self.advise(view)
    }
}
