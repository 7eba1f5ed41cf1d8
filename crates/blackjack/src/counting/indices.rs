use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use super::count::MAX_COUNT;
use super::decision::{Action, Situation};
use crate::chart::{Chart, Kind, Row};
use crate::{Play, Plays, Rules, Value};

/// The order in which a player weighs the plays. Hitting is what is left.
pub(crate) const PRECEDENCE: [Play; 4] = [Play::Surrender, Play::Split, Play::Double, Play::Stand];

/// The count at which one decision changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Index {
    /// The hand, or the offer of insurance.
    pub hand: Situation,
    /// The dealer's upcard.
    pub up: Value,
    /// What to do at or above the index.
    pub play: Action,
    /// What to do below it.
    pub below: Action,
    /// The count.
    pub index: i32,
}

impl Index {
    /// What to do at a count.
    pub fn at(&self, count: i32) -> Action {
        if count >= self.index { self.play } else { self.below }
    }

    /// The play that this index takes or passes over; none for insurance.
    pub(crate) fn subject(&self) -> Option<Play> {
        PRECEDENCE.into_iter().find(|&play| [self.play, self.below].contains(&Action::Play(play)))
    }

    fn check(&self) -> Result<(), InputError> {
        let actions = [self.play, self.below];
        let insuring = actions.map(|action| matches!(action, Action::Insure | Action::Decline));
        let (fault, mend) = match (self.hand, self.subject()) {
            _ if self.play == self.below => ("does the same on both sides", "name two plays"),
            _ if !(-MAX_COUNT..=MAX_COUNT).contains(&self.index) => {
                ("is too far from 0", "drop it")
            }
            (Situation::Insurance, _) if insuring == [true; 2] && self.up == Value::ACE => {
                return Ok(());
            }
            (Situation::Insurance, _) => ("is not about an ace", "use A, insure and decline"),
            _ if insuring != [false; 2] => ("insures a hand", "write insurance for the hand"),
            (_, None) => ("names no play but a hit", "write stand for the other play"),
            (Situation::Hand(row), Some(Play::Split)) if row.kind() != Kind::Pair => {
                ("splits a total", "name the pair, as in pair 10")
            }
            _ => return Ok(()),
        };
        Err(InputError::new(format!("the index for {} against {} {fault}", self.hand, self.up))
            .mend(mend))
    }
}

/// A set of indices, no two of them for the same decision. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Index>", try_from = "Vec<Index>")]
pub struct Indices(pub(super) Vec<Index>);

impl Indices {
    /// The indices, in the order in which they were given.
    pub fn iter(&self) -> impl Iterator<Item = &Index> {
        self.0.iter()
    }

    /// These less any for a surrender that the rules do not have.
    pub(crate) fn usable_under(mut self, rules: Rules) -> Self {
        let surrenders = |up| rules.late_surrender() || rules.surrenders_early(up);
        self.0.retain(|index| surrenders(index.up) || index.subject() != Some(Play::Surrender));
        self
    }

    /// The largest hand that goes by an index. Near a Charlie, the number of cards matters more.
    pub(crate) fn most_cards(rules: Rules) -> u8 {
        rules.charlie().map_or(u8::MAX, |wins| wins - 3)
    }

    /// Whether to insure at a count. Without an index, never.
    pub fn insures(&self, count: i32) -> bool {
        self.iter().any(|index| index.at(count) == Action::Insure)
    }

    /// The play at a count: by an index where there is one, and by the chart elsewhere.
    ///
    /// Surrender is weighed first, then splitting, doubling and standing. A pair that the
    /// chart splits goes by no index of its total.
    pub fn play(
        &self,
        chart: &Chart,
        cards: &[Value],
        up: Value,
        mut open: Plays,
        count: i32,
    ) -> Play {
        let own = Chart::row_for(cards, open);
        let total = Row::total(cards.iter().copied().collect());
        for play in PRECEDENCE {
            if !open.contains(play) {
                continue;
            }
            let charted = chart.play(cards, up, open);
            let by_total = || self.find(total, up, play).filter(|_| charted != Play::Split);
            match self.find(own, up, play).or_else(by_total).map(|index| index.at(count)) {
                Some(Action::Play(chosen)) if open.contains(chosen) => return chosen,
                None if charted == play => return play,
                _ => open = open.without(play),
            }
        }
        if open.contains(Play::Hit) { Play::Hit } else { Play::Stand }
    }

    fn find(&self, row: Row, up: Value, play: Play) -> Option<&Index> {
        let hand = Situation::Hand(row);
        self.iter()
            .find(|index| (index.hand, index.up) == (hand, up) && index.subject() == Some(play))
    }

    pub(crate) fn push(&mut self, index: Index) -> Result<(), InputError> {
        index.check()?;
        let decision = |index: &Index| (index.hand, index.up, index.subject());
        if self.iter().any(|earlier| decision(earlier) == decision(&index)) {
            let Index { hand, up, .. } = index;
            return Err(InputError::new(format!("{hand} against {up} has this index twice"))
                .mend("keep one of them"));
        }
        self.0.push(index);
        Ok(())
    }
}

impl From<Indices> for Vec<Index> {
    fn from(indices: Indices) -> Self {
        indices.0
    }
}

impl TryFrom<Vec<Index>> for Indices {
    type Error = InputError;

    fn try_from(list: Vec<Index>) -> Result<Self, InputError> {
        let mut indices = Self::default();
        list.into_iter().try_for_each(|index| indices.push(index))?;
        Ok(indices)
    }
}
