use oddsroom_input::InputError;

use super::answer::Answer;
use super::flashcard::Topic;
use crate::counting::{Counting, Indices, Ramp, System};
use crate::strategy::{Plan, Playbook};
use crate::{Card, Penetration, Rules};

/// The flash cards of one topic, for one game and one way of playing it.
#[derive(Clone, Debug)]
pub struct Drill {
    pub(super) topic: Topic,
    pub(super) rules: Rules,
    pub(super) penetration: Penetration,
    pub(super) counting: Counting,
    pub(super) playbook: Playbook,
    /// As it was given, for cards that were missed under other rules.
    pub(super) plan: Plan,
}

impl Drill {
    /// The drill for a plan. Where a Hi-Lo plan has no indices or no ramp, `hi-lo`'s are drilled.
    pub fn new(
        topic: Topic,
        rules: Rules,
        penetration: Penetration,
        plan: &Plan,
    ) -> Result<Self, InputError> {
        let (given, mut plan) = (plan.clone(), plan.clone());
        if plan.counting.system == System::HI_LO {
            plan.indices.get_or_insert_with(|| Indices::hi_lo(rules));
            plan.ramp.get_or_insert_with(Ramp::hi_lo);
        }
        let playbook = plan.playbook(rules);
        let drill =
            Self { topic, rules, penetration, counting: plan.counting, playbook, plan: given };
        if topic == Topic::Indices && drill.index_cards().is_empty() {
            let system = plan.counting.system;
            return Err(InputError::new(format!("{system} has no indices to drill in this game"))
                .mend(
                    "use Hi-Lo, or give --indices that `oddsroom blackjack indices --csv` derived",
                ));
        }
        Ok(drill)
    }

    /// What is drilled.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The rules that the answers are for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The counting system that the answers are for.
    pub fn system(&self) -> System {
        self.counting.system
    }

    /// The chart, indices and ramp that the answers come from.
    pub fn playbook(&self) -> &Playbook {
        &self.playbook
    }

    /// What to do, in a sentence or two.
    pub fn instructions(&self) -> String {
        match (self.topic, self.ramp()) {
            (Topic::Plays, _) => "Name the chart's play for each hand.".to_owned(),
            (Topic::Indices, _) => "Name the play for each hand at its count.".to_owned(),
            (Topic::Count, None) => format!("{} Keep the count.", self.tags()),
            (Topic::Count, Some(ramp)) => {
                format!("{} Keep the count, and bet by the ramp {ramp} (count:units).", self.tags())
            }
        }
    }

    /// What each card counts, such as `Hi-Lo counts 2 3 4 5 6 as +1, 7 8 9 as 0, A 10 as -1.`
    pub fn tags(&self) -> String {
        let system = self.counting.system;
        let name = |card: Card| {
            let by_colour = Card::all()
                .any(|it| it.rank() == card.rank() && system.tag(it) != system.tag(card));
            let colour = if card.suit().is_red() { "red " } else { "black " };
            format!("{}{}", if by_colour { colour } else { "" }, card.value())
        };
        let mut cards: Vec<Card> = Card::all().collect();
        cards.sort_by(|&a, &b| system.tag(b).total_cmp(&system.tag(a)));
        let group = |cards: &[Card]| {
            let mut names: Vec<_> = cards.iter().copied().map(name).collect();
            names.dedup();
            format!("{} as {}", names.join(" "), Answer::Count(system.tag(cards[0])))
        };
        let groups: Vec<_> =
            cards.chunk_by(|&a, &b| system.tag(a) == system.tag(b)).map(group).collect();
        format!("{system} counts {}.", groups.join(", "))
    }

    /// The ramp that is drilled, unless bets are flat.
    pub(super) fn ramp(&self) -> Option<&Ramp> {
        Some(self.playbook.ramp()).filter(|ramp| !ramp.is_flat())
    }
}
