use oddsroom_input::{InputError, quote};

use super::draft::splits;
use super::grid::Entry;
use super::label::ACE;
use crate::chart::{Kind, Row};

/// What the numbers in some rows' names stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    /// Totals of a kind, or pairs by their card.
    Rows(Kind),
    /// The card beside an ace.
    Kicker,
}

/// Rows that are named alike, and so mean the same.
struct Family<'a> {
    entries: Vec<(usize, &'a Entry<'a>)>,
}

/// The rows of the chart that each entry fills.
pub(super) fn rows(
    entries: &[Entry],
    notes: &mut Vec<String>,
) -> Result<Vec<Vec<Row>>, InputError> {
    let mut rows = vec![Vec::new(); entries.len()];
    let families = families(entries);
    let is_soft = |meaning| matches!(meaning, Meaning::Kicker | Meaning::Rows(Kind::Soft));
    let mut soft = families.iter().find(|family| family.stated().is_some_and(is_soft));
    for family in &families {
        let meaning = match (family.stated(), soft) {
            (Some(meaning), _) => meaning,
            (None, None) => {
                soft = Some(family);
                Meaning::Rows(Kind::Soft)
            }
            (None, Some(soft)) if soft.stated().is_some() => Meaning::Rows(Kind::Hard),
            (None, Some(soft)) => {
                let cause =
                    format!("{} and {} could each be hard or soft", soft.name(), family.name());
                let error = InputError::new(cause).mend("name them hard and soft, or H and S");
                return Err(family.first().place(error));
            }
        };
        let kind = if let Meaning::Rows(kind) = meaning { kind } else { Kind::Soft };
        let plural = if kind == Kind::Pair { "pairs".to_owned() } else { format!("{kind} totals") };
        notes.push(format!("{} as {plural}", family.name()));
        for &(place, entry) in &family.entries {
            rows[place] = entry.rows(meaning).map_err(|error| entry.place(error))?;
        }
    }
    Ok(rows)
}

fn families<'a>(entries: &'a [Entry]) -> Vec<Family<'a>> {
    let mut families: Vec<Family> = Vec::new();
    for (place, entry) in entries.iter().enumerate() {
        let is_alike = |family: &&mut Family| {
            let (other, label) = (family.first(), &entry.label);
            let is_bare = label.kind.is_none() && label.prefix.is_empty();
            (other.label.kind, &other.label.prefix) == (label.kind, &label.prefix)
                && (!is_bare || other.section == entry.section)
        };
        match families.iter_mut().rfind(is_alike).filter(|family| !family.is_ended_by(entry)) {
            Some(family) => family.entries.push((place, entry)),
            None => families.push(Family { entries: vec![(place, entry)] }),
        }
    }
    families
}

impl Family<'_> {
    fn first(&self) -> &Entry<'_> {
        self.entries[0].1
    }

    fn name(&self) -> String {
        match self.entries[..] {
            [(_, first), .., (_, last)] => {
                format!("rows {} to {}", quote(&first.name), quote(&last.name))
            }
            _ => format!("row {}", quote(&self.first().name)),
        }
    }

    /// Where nothing else parts the sections, a new one begins when an earlier number returns.
    fn is_ended_by(&self, next: &Entry) -> bool {
        let is_unnamed = next.heading.or(next.label.kind).is_none() && next.label.prefix.is_empty();
        let mut earlier = self.entries.iter().rev().skip(1);
        is_unnamed && earlier.any(|(_, entry)| entry.label == next.label)
    }

    /// What the rows' words or their range say. Totals from 12 up may be hard or soft.
    fn stated(&self) -> Option<Meaning> {
        let first = self.first();
        let numbers = || self.entries.iter().map(|(_, entry)| entry.label.numbers);
        let (lowest, highest) = (numbers().map(|n| n.0).min()?, numbers().map(|n| n.1).max()?);
        let prefix = first.label.prefix.as_str();
        let named = first.label.kind.or(first.heading.filter(|_| prefix.is_empty()));
        let has_splits = self.entries.iter().any(|(_, entry)| splits(&entry.cells));
        let kind = match (named, prefix, lowest, highest) {
            (Some(Kind::Soft), .., ..ACE) => return Some(Meaning::Kicker),
            (None, "A", _, ..=ACE) if !has_splits => return Some(Meaning::Kicker),
            (Some(kind), ..) => kind,
            (None, _, ..ACE, 12..) | (None, "H", ..) => Kind::Hard,
            (None, _, ..=3, _) | (None, "P", _, ..=ACE) => Kind::Pair,
            (None, .., ..=ACE) if has_splits => Kind::Pair,
            (None, .., ..=ACE) => Kind::Hard,
            (None, "S" | "A", ..) => Kind::Soft,
            (None, ..) => return first.heading.map(Meaning::Rows),
        };
        Some(Meaning::Rows(kind))
    }
}

impl Entry<'_> {
    fn rows(&self, meaning: Meaning) -> Result<Vec<Row>, InputError> {
        let (first, last) = self.label.numbers;
        // Two aces among the soft totals, and never split, are soft 12.
        let is_soft_12 = self.heading == Some(Kind::Soft) && first == ACE && !splits(&self.cells);
        let (kind, first, last) = match meaning {
            Meaning::Kicker => (Kind::Soft, first + ACE, last + ACE),
            Meaning::Rows(Kind::Pair) if is_soft_12 => (Kind::Soft, 12, 12),
            Meaning::Rows(Kind::Pair) if last == 1 => (Kind::Pair, ACE, ACE),
            Meaning::Rows(kind) => (kind, first, last),
        };
        let (lowest, highest) = kind.numbers().into_inner();
        // Programs often write rows for the totals of one card, which no play is made on.
        if last > highest || last + 2 < lowest {
            return Err(InputError::new(format!("{} is no {kind} hand", quote(&self.name))).mend(
                "a total is 21 at most, a soft one 12 at least, and a pair goes by its card",
            ));
        }
        let first = if self.label.open.0 { lowest } else { first };
        let last = if self.label.open.1 { highest } else { last };
        let rows = (first..=last).filter_map(|number| Row::new(kind, number));
        Ok(rows.filter_map(|row| self.label.sized(row)).collect())
    }
}
