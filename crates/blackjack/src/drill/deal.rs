//! Deals flash cards: missed ones that are due, and fresh ones.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use oddsroom_core::Dice;

use super::deck::Drill;
use super::flashcard::{Flashcard, Topic};
use super::progress::Progress;
use crate::chart::{Chart, Kind, Row, UPCARDS};
use crate::counting::{DeckEstimate, Index, Situation};
use crate::{Card, Rules, Value};

impl Drill {
    /// The next card, after so many `answered` in this session: a missed one that is due, or else
    /// a fresh one. It comes with the drill that marks it, which has the rules it was missed under.
    pub fn next(
        &self,
        progress: &Progress,
        answered: u64,
        dice: &mut Dice,
    ) -> (Cow<'_, Self>, Flashcard) {
        let asked = |(card, rules): (&Flashcard, Option<Rules>)| {
            let drill = self.under(rules.unwrap_or(self.rules)).ok()?;
            drill.solve(card).is_some().then(|| (drill, card.clone()))
        };
        let missed = progress.due(self.topic, answered).find_map(asked);
        missed.unwrap_or_else(|| (Cow::Borrowed(self), self.fresh(answered, dice)))
    }

    /// The same, passing over the cards that were missed under other rules.
    pub fn deal(&self, progress: &Progress, answered: u64, dice: &mut Dice) -> Flashcard {
        let mut due = progress.due(self.topic, answered);
        let missed = due.find(|(card, rules)| {
            rules.is_none_or(|it| it == self.rules) && self.solve(card).is_some()
        });
        missed.map_or_else(|| self.fresh(answered, dice), |(card, _)| card.clone())
    }

    /// This drill under some rules.
    pub fn under(&self, rules: Rules) -> Result<Cow<'_, Self>, oddsroom_input::InputError> {
        match rules == self.rules {
            true => Ok(Cow::Borrowed(self)),
            false => Self::new(self.topic, rules, self.penetration, &self.plan).map(Cow::Owned),
        }
    }

    fn fresh(&self, answered: u64, dice: &mut Dice) -> Flashcard {
        match (self.topic, answered % 3) {
            (Topic::Plays, _) => self.play_card(dice),
            (Topic::Indices, _) => self.index_card(dice),
            (Topic::Count, 1) if self.counting.system.is_balanced() => self.true_count_card(dice),
            (Topic::Count, 2) if self.ramp().is_some() => self.bet_card(dice),
            (Topic::Count, _) => self.running_count_card(dice),
        }
    }

    /// Every cell is as likely as another, so the rare hands get their practice.
    fn play_card(&self, dice: &mut Dice) -> Flashcard {
        let takes_thought = |row: &Row| match row.kind() {
            Kind::Hard => (8..=17).contains(&row.points().total()),
            Kind::Soft => (13..=20).contains(&row.points().total()),
            Kind::Pair => true,
        };
        let by_cards = self.playbook.chart().rows().filter(|row| row.cards().is_some());
        let row = pick(Row::all().filter(takes_thought).chain(by_cards), dice);
        let hand =
            if row.cards().is_some() { row.example() } else { pick(self.hands(row, 2), dice) };
        hand_card(&hand, pick(UPCARDS, dice), None, dice)
    }

    /// Asks just below or just above an index.
    fn index_card(&self, dice: &mut Dice) -> Flashcard {
        let (index, hands) = pick(self.index_cards(), dice);
        let count = Some(index.index + between(-2..=1, dice));
        match index.hand {
            Situation::Insurance => Flashcard::Insurance { count },
            Situation::Hand(_) => hand_card(&pick(hands, dice), index.up, count, dice),
        }
    }

    /// Each index that matters under the rules, with the shortest hands whose play it changes.
    pub(super) fn index_cards(&self) -> Vec<(Index, Vec<Vec<Value>>)> {
        let with_hands = |&index: &Index| {
            let Situation::Hand(row) = index.hand else { return Some((index, Vec::new())) };
            let changes = |hand: &Vec<Value>| {
                let at = |count| {
                    self.playbook.play(
                        hand,
                        index.up,
                        self.rules.plays_against(hand, index.up, 1),
                        count,
                    )
                };
                at(index.index) != at(index.index - 1)
            };
            let changed = |size| self.hands(row, size).filter(changes).collect::<Vec<_>>();
            [2, 3].map(changed).into_iter().find(|hands| !hands.is_empty()).map(|h| (index, h))
        };
        self.playbook.indices().iter().filter_map(with_hands).collect()
    }

    /// The hands of so many cards that play by a row.
    fn hands(&self, row: Row, size: u32) -> impl Iterator<Item = Vec<Value>> {
        let hand = move |number: usize| {
            (0..size).map(|place| Value::ALL[number / 10usize.pow(place) % 10]).collect::<Vec<_>>()
        };
        let hands = (0..10usize.pow(size)).map(hand);
        hands.filter(move |hand| Chart::row_for(hand, self.rules.plays(hand, 1)) == row)
    }

    fn running_count_card(&self, dice: &mut Dice) -> Flashcard {
        let mut cards: Vec<Card> = Card::all().collect();
        dice.shuffle(&mut cards);
        cards.truncate(between(5..=9, dice) as usize);
        let start = self.counting.system.start(self.rules.decks()) as i32;
        Flashcard::RunningCount { running: start + between(-4..=6, dice), cards }
    }

    /// Decks are left in halves, or in wholes for an eye that judges them so.
    fn true_count_card(&self, dice: &mut Dice) -> Flashcard {
        let decks = self.rules.decks();
        let step = if self.counting.deck_estimate == DeckEstimate::Whole { 52 } else { 26 };
        let full = 52 * i32::from(decks);
        let behind_the_cut = full - i32::from(self.penetration.cut(decks));
        let cards = step * between((behind_the_cut / step).max(1)..=full / step, dice);
        let running = between(-cards / 16 - 1..=cards / 9 + 2, dice);
        Flashcard::TrueCount { running, decks_left: f64::from(cards) / 52.0 }
    }

    /// Asks at or just below a step of the ramp.
    fn bet_card(&self, dice: &mut Dice) -> Flashcard {
        let (ramp, most) = (self.playbook.ramp(), crate::counting::MAX_COUNT);
        let steps =
            (-most..=most).filter(|&count| ramp.hundredths(count) != ramp.hundredths(count - 1));
        let step = dice.pick(&steps.collect::<Vec<_>>()).copied().unwrap_or(0);
        Flashcard::Bet { count: step + between(-1..=1, dice) }
    }
}

fn hand_card(hand: &[Value], up: Value, count: Option<i32>, dice: &mut Dice) -> Flashcard {
    let mut cards: Vec<Card> = Vec::new();
    for &value in hand.iter().chain([&up]) {
        let uses = |card: &Card| cards.iter().filter(|&other| other == card).count();
        let alike = || Card::all().filter(|card| card.value() == value);
        let least = alike().map(|card| uses(&card)).min();
        cards.push(pick(alike().filter(|card| Some(uses(card)) == least), dice));
    }
    Flashcard::Play { up: cards.remove(hand.len()), cards, count }
}

/// One of some items, of which there must be at least one.
fn pick<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> T {
    let mut items: Vec<T> = items.into_iter().collect();
    items.swap_remove(dice.below(items.len()))
}

fn between(range: RangeInclusive<i32>, dice: &mut Dice) -> i32 {
    pick(range, dice)
}
