//! A playbook's answer to every question, asked once so that a simulation only looks it up.

use super::dealer::{ADDED, ENDED, Outcome, outcome};
use super::hands::{Example, HandId, Hands};
use super::shoes::Kind;
use crate::rules::Held;
use crate::settlement::Finish;
use crate::sim::tally::{LEVELS, count_at};
use crate::strategy::Playbook;
use crate::{Play, Rules, Value};

/// What a hand does next: draw from a [`HandId`], split, or stop with an [`Outcome`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Step(pub u16);

impl Step {
    const STOPS: u16 = 1 << 15;
    /// Set in a stop that the dealer must draw to beat. No hand's id has this bit.
    pub const CONTESTS: u16 = 1 << 0;
    pub const SPLIT: Self = Self(Self::STOPS | 1 << 1);

    pub fn stop(finish: Finish, is_doubled: bool) -> Self {
        let contests = Self::CONTESTS * u16::from(finish.needs_beating());
        Self(Self::STOPS | u16::from(outcome(finish, is_doubled)) << 8 | contests)
    }

    #[inline(always)]
    pub fn draws(self) -> bool {
        self.0 < Self::STOPS
    }

    #[inline(always)]
    pub fn outcome(self) -> Outcome {
        (self.0 >> 8) as Outcome & !(1 << 7)
    }
}

/// The cards of a round, as one seat meets them.
pub(super) trait Felt {
    fn deal(&mut self) -> Kind;
    /// The level of the seat's count.
    fn level(&self) -> u8;
}

/// One seat's way of playing.
pub(super) struct Decisions {
    /// By level, where its steps begin. Levels between two indices share theirs.
    bands: [u32; LEVELS],
    /// At a band plus a hand plus a column. After the dealer's columns come those of [`EARLY`].
    steps: Vec<Step>,
    insures: [bool; LEVELS],
    early_surrender: Step,
    /// Whether any play depends on the count.
    pub has_indices: bool,
    /// The levels at which a decision may differ from the level below.
    pub thresholds: Vec<u8>,
}

/// The columns for the offers of early surrender under an ace and a ten, before a peek.
const EARLY: [(usize, Value); 2] = [(11, Value::ACE), (12, Value::TEN)];

impl Decisions {
    pub fn new(rules: Rules, hands: &Hands, playbook: &Playbook) -> Self {
        let (mut steps, band) = (Vec::new(), 16 * hands.examples.len());
        let bands: [u32; LEVELS] = std::array::from_fn(|level| {
            let count = count_at(level);
            let passed = || playbook.indices().iter().filter(|index| index.index == count);
            if level == 0 {
                steps.resize(band, Step::default());
            } else if passed().next().is_some() {
                steps.extend_from_within(steps.len() - band..);
            }
            let start = steps.len() - band;
            for upcard in
                Value::ALL.into_iter().filter(|&up| level == 0 || passed().any(|it| it.up == up))
            {
                let rows = steps[start..].chunks_mut(16).zip(&hands.examples);
                for (row, hand) in rows {
                    let ask = |early| step(rules, playbook, hand, (upcard, early), count);
                    row[upcard.index()] = ask(!rules.peeks_under(upcard));
                    row[usize::from(ENDED)] = Step::stop(finish(rules, hand), false);
                    if let Some(&(column, _)) = EARLY.iter().find(|(_, up)| *up == upcard) {
                        row[column] = ask(true);
                    }
                }
            }
            start as u32
        });
        let insures = std::array::from_fn(|level| playbook.insures(count_at(level)));
        let early_surrender = Step::stop(Finish::SurrenderedEarly, false);
        let differs = |&level: &u8| bands[usize::from(level)] != bands[usize::from(level) - 1];
        let thresholds = (1..=u8::MAX).filter(differs).collect();
        Self { bands, thresholds, has_indices: steps.len() > band, steps, insures, early_surrender }
    }

    #[inline(always)]
    pub fn step(&self, hand: HandId, column: u8, level: u8) -> Step {
        self.steps[self.bands[usize::from(level)] as usize + usize::from(hand | u16::from(column))]
    }

    /// The step that gives a hand up before the dealer peeks, if the seat takes it.
    #[inline]
    pub fn surrenders_early(&self, hand: HandId, upcard: Value, level: u8) -> Option<Step> {
        let &(column, _) = EARLY.iter().find(|(_, up)| *up == upcard)?;
        let step = self.step(hand, column as u8, level);
        (step == self.early_surrender).then_some(step)
    }

    #[inline(always)]
    pub fn insures(&self, level: u8) -> bool {
        self.insures[usize::from(level)]
    }

    /// Plays a spot and all the hands split from it. Gives their outcomes to `note`, and tells
    /// whether the dealer must draw.
    #[inline(always)]
    pub fn play<F: Felt>(
        &self,
        hands: &Hands,
        [first, mut second]: [Kind; 2],
        column: u8,
        felt: &mut F,
        mut note: impl FnMut(Outcome),
    ) -> bool {
        let (mut held, mut done, mut contests) = (1, 0, false);
        let next = |hand, felt: &F| {
            self.step(hand, column, if self.has_indices { felt.level() } else { 0 })
        };
        loop {
            let mut step = next(hands.dealt(first, second, held), felt);
            while step.draws() {
                step = next(hands.after(step.0, felt.deal()), felt);
            }
            // Every split hand begins with the same value, so only their number matters.
            if step == Step::SPLIT {
                held += 1;
            } else {
                note(step.outcome() | if done > 0 { ADDED } else { 0 });
                contests |= step.0 & Step::CONTESTS != 0;
                done += 1;
            }
            if done == held {
                return contests;
            }
            second = felt.deal();
        }
    }
}

fn finish(rules: Rules, hand: &Example) -> Finish {
    let held = Held::new(hand.cards.iter().copied(), hand.hands, None);
    if held.is_natural() { Finish::Natural } else { rules.finish(held.points, held.cards) }
}

/// What a playbook does with a hand, while early surrender may still be had or after.
fn step(
    rules: Rules,
    playbook: &Playbook,
    hand: &Example,
    (upcard, is_early): (Value, bool),
    count: i32,
) -> Step {
    let open = rules.open_to(Held::new(
        hand.cards.iter().copied(),
        hand.hands,
        is_early.then_some(upcard),
    ));
    let has_choice = !hand.is_doubled && open.iter().count() > 1;
    match if has_choice { playbook.play(&hand.cards, upcard, open, count) } else { Play::Stand } {
        Play::Hit => Step(hand.hitting),
        Play::Double => Step(hand.doubling),
        Play::Split => Step::SPLIT,
        Play::Surrender if is_early => Step::stop(rules.surrender(upcard), false),
        Play::Surrender => Step::stop(Finish::Surrendered, false),
        Play::Stand => Step::stop(finish(rules, hand), hand.is_doubled),
    }
}
