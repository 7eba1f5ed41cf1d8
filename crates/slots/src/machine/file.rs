//! A machine as its file spells it, before anything is checked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::spelling::{Decimal, Name, Shape, Whole};
use crate::rules::Combine;

/// A value, or a draw in its place. A list is refused, with the draw that was probably meant.
pub(crate) type Drawn<T> = Shape<T, Vec<T>, DrawTable<T>>;
/// One table, or several.
pub(crate) type Tables<T> = Shape<T, Vec<T>, T>;
/// The name of a file of strips, the strips themselves, or where to find them.
pub(crate) type Reels = Shape<String, Vec<Vec<Name>>, StripsFile>;
pub(crate) type Runs = BTreeMap<Name, Vec<Drawn<Decimal>>>;

/// The keys of a machine file. A record holds the same keys, with the strips written out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MachineFile {
    #[serde(default = "unnamed")]
    pub(crate) name: Name,
    #[serde(default = "whole::<1>")]
    pub(crate) cost: Whole,
    #[serde(default = "whole::<3>")]
    pub(crate) max_bet: Whole,
    #[serde(default = "one")]
    pub(crate) rows: Shape<Whole, Vec<Drawn<Whole>>, DrawTable<Whole>>,
    pub(crate) reels: Reels,
    pub(crate) weights: Option<Vec<Vec<Whole>>>,
    pub(crate) lines: Option<Vec<Vec<Whole>>>,
    #[serde(default)]
    pub(crate) ways: bool,
    #[serde(default)]
    pub(crate) patterns: Vec<PatternEntry>,
    pub(crate) doubler: Option<Name>,
    #[serde(default)]
    pub(crate) runs: Runs,
    pub(crate) wild: Option<Tables<WildTable>>,
    pub(crate) scatter: Option<Tables<ScatterTable>>,
    pub(crate) free_spins: Option<FreeSpinsTable>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reading: Option<ReadingWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) wild_multipliers: Option<Combine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) multiplier: Option<Drawn<Whole>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) max_win: Option<Decimal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stacks: Option<StacksTable>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cascade: Option<CascadeTable>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hold: Option<HoldTable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ReadingWord {
    Left,
    Both,
    Adjacent,
    Anywhere,
    Clusters,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a draw such as { draw = [2, 5], weights = [3, 1] }")]
pub(crate) struct DrawTable<T> {
    pub(crate) draw: Vec<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) weights: Option<Vec<Whole>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) picks: Option<Whole>,
    #[serde(default, skip_serializing_if = "is_off")]
    pub(crate) once: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a pattern such as { match = [...], pay = 5 }")]
pub(crate) struct PatternEntry {
    #[serde(rename = "match")]
    pub(crate) places: Vec<Name>,
    pub(crate) pay: Decimal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [wild] table with a symbol")]
pub(crate) struct WildTable {
    pub(crate) symbol: Name,
    #[serde(default = "one")]
    pub(crate) multiplier: Drawn<Whole>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) except: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_off")]
    pub(crate) expand: bool,
    #[serde(default, skip_serializing_if = "is_off")]
    pub(crate) sticky: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [scatter] table with a symbol")]
pub(crate) struct ScatterTable {
    pub(crate) symbol: Name,
    #[serde(default)]
    pub(crate) pays: Vec<Drawn<Decimal>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [free_spins] table with the spins awarded")]
pub(crate) struct FreeSpinsTable {
    pub(crate) awarded: Vec<Drawn<Whole>>,
    #[serde(default = "one")]
    pub(crate) multiplier: Drawn<Whole>,
    #[serde(default = "yes")]
    pub(crate) retrigger: Shape<bool, Vec<Drawn<Whole>>, bool>,
    pub(crate) reels: Option<Reels>,
    pub(crate) weights: Option<Vec<Vec<Whole>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) book: Option<Drawn<Name>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) runs: Option<Runs>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) wild: Option<Tables<WildTable>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) scatter: Option<Tables<ScatterTable>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cascade: Option<CascadeTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [stacks] table with symbols and multipliers")]
pub(crate) struct StacksTable {
    pub(crate) symbols: Vec<Name>,
    pub(crate) multipliers: Vec<Whole>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [cascade] table")]
pub(crate) struct CascadeTable {
    #[serde(default)]
    pub(crate) multipliers: Vec<Whole>,
    #[serde(default)]
    pub(crate) scatters: ScatterTime,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ScatterTime {
    #[default]
    Last,
    Each,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [hold] table with a symbol")]
pub(crate) struct HoldTable {
    pub(crate) symbol: Name,
    pub(crate) trigger: Whole,
    pub(crate) respins: Whole,
    pub(crate) chance: Decimal,
    pub(crate) values: Drawn<Decimal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) full: Option<Decimal>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StripsFile {
    pub(crate) file: String,
    pub(crate) sheet: Option<String>,
    pub(crate) range: Option<String>,
    pub(crate) header: Option<bool>,
    pub(crate) index: Option<bool>,
}

/// Each of the tables under one key.
pub(crate) fn each<T>(tables: Option<&Tables<T>>) -> &[T] {
    match tables {
        None => &[],
        Some(Shape::Plain(table) | Shape::Table(table)) => std::slice::from_ref(table),
        Some(Shape::List(tables)) => tables,
    }
}

/// Each value that is written in a value or a draw.
pub(crate) fn entries<T>(drawn: &Drawn<T>) -> &[T] {
    match drawn {
        Shape::Plain(value) => std::slice::from_ref(value),
        Shape::List(draw) | Shape::Table(DrawTable { draw, .. }) => draw,
    }
}

fn unnamed() -> Name {
    Name::new("Slot machine")
}

fn whole<const N: u64>() -> Whole {
    Whole(N)
}

fn one<L, T>() -> Shape<Whole, L, T> {
    Shape::Plain(Whole(1))
}

fn yes<L, T>() -> Shape<bool, L, T> {
    Shape::Plain(true)
}

fn is_off(flag: &bool) -> bool {
    !flag
}
