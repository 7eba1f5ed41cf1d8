//! Small random machines that use every feature, for property tests.

use oddsroom_core::Dice;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::machine::Machine;

const STOPS: [&str; 12] = ["a", "a", "a", "b", "b", "c", "w", "x", "s", "s", "a+b", "w+s"];
const PLACES: [&str; 7] = ["a", "b", "a|b", "c|w", "s", "*", "*"];

pub(crate) fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..ProptestConfig::default() }
}

pub(crate) fn machines() -> impl Strategy<Value = Machine> {
    machines_where(|_| true)
}

pub(crate) fn machines_where(is_wanted: fn(&Machine) -> bool) -> impl Strategy<Value = Machine> {
    any::<u64>().prop_map(move |seed| valid(seed, is_wanted))
}

/// Most files are refused: a symbol is missing, mechanics clash, or the free spins never end.
fn valid(seed: u64, is_wanted: fn(&Machine) -> bool) -> Machine {
    let mut dice = Dice::new(seed);
    let files = std::iter::repeat_with(|| serde_json::from_value(file(&mut dice)).ok());
    files.flatten().find(is_wanted).unwrap()
}

fn file(dice: &mut Dice) -> Value {
    let (count, rows) = (1 + dice.below(4), 1 + dice.below(3));
    let mut file = reels(dice, count);
    file["rows"] = json!(rows);
    file["cost"] = json!(1 + dice.below(4));
    let lines = list(dice, 4, |dice| list(dice, count, |dice| json!(dice.below(rows))));
    let mut length = count;
    match dice.below(8) {
        0 | 1 => {
            file["ways"] = json!(true);
            file["reading"] = json!(dice.pick(&["left", "left", "both"]));
            file["rows"] = list(dice, count, |dice| number(dice, 1, 3));
        }
        2..=4 => {
            (file["lines"], file["reading"]) =
                (lines, json!(dice.pick(&["left", "both", "adjacent"])))
        }
        5 => {
            let place = |dice: &mut Dice| json!(dice.pick(&PLACES));
            let pattern =
                |dice: &mut Dice| json!({"match": list(dice, count, place), "pay": dice.below(9)});
            (file["lines"], file["patterns"]) = (lines, list(dice, 3, pattern));
            file["doubler"] = json!(dice.pick(&[None, Some("c"), Some("w")]));
        }
        6 => (file["reading"], length) = (json!("clusters"), 5),
        _ => (file["reading"], file["rows"], length) = (json!("anywhere"), number(dice, 1, 3), 5),
    }
    rules(dice, &mut file, length, 1);
    file["wild_multipliers"] = json!(dice.pick(&["highest", "highest", "product", "sum"]));
    file["multiplier"] = sometimes(dice, 6, |dice| number(dice, 1, 3));
    file["stacks"] = sometimes(dice, 8, |_| json!({"symbols": ["a", "b"], "multipliers": [2, 3]}));
    file["hold"] = sometimes(dice, 8, |dice| {
        json!({"symbol": "c", "trigger": 1 + dice.below(2), "respins": 1 + dice.below(2),
               "chance": 0.25, "values": number(dice, 0, 2), "full": dice.below(3)})
    });
    if dice.below(2) == 0 {
        let mut free = if dice.below(2) == 0 { reels(dice, count) } else { json!({}) };
        free["awarded"] = json!([0, dice.below(2), number(dice, 0, 3)]);
        free["multiplier"] = number(dice, 1, 3);
        free["multiplier"]
            .as_object_mut()
            .map(|it| it.insert("once".into(), json!(dice.below(2) == 0)));
        free["retrigger"] =
            dice.pick(&[json!(true), json!(false), json!([0, 0, 1])]).unwrap().clone();
        free["book"] = sometimes(dice, 6, |_| json!({"draw": ["a", "b"], "weights": [1, 2]}));
        rules(dice, &mut free, length, 6);
        file["free_spins"] = free;
    }
    file
}

/// The keys that free spins may have their own of, each once in `rarity` times.
fn rules(dice: &mut Dice, table: &mut Value, length: usize, rarity: usize) {
    let runs = |dice: &mut Dice| {
        let pays = |dice: &mut Dice| {
            (0..length)
                .map(|at| if 2 * at < length - 1 { json!(0) } else { pay(dice) })
                .collect::<Value>()
        };
        json!({"a": pays(dice), "b": pays(dice), *dice.pick(&["w", "s", "c"]).unwrap(): pays(dice)})
    };
    let wild = |dice: &mut Dice, symbol| {
        json!({"symbol": symbol, "multiplier": number(dice, 1, 3), "expand": dice.below(6) == 0,
               "except": if dice.below(4) == 0 { vec!["a"] } else { vec![] }})
    };
    let scatter =
        |dice: &mut Dice, symbol| json!({"symbol": symbol, "pays": [0, pay(dice), pay(dice)]});
    table["runs"] = sometimes(dice, rarity, runs);
    table["wild"] = sometimes(dice, rarity, |dice| {
        ["w", "x"][..dice.below(3)].iter().map(|it| wild(dice, it)).collect()
    });
    table["scatter"] = sometimes(dice, rarity, |dice| {
        ["s", "c"][..1 + dice.below(5) / 4].iter().map(|it| scatter(dice, it)).collect()
    });
    table["cascade"] = sometimes(
        dice,
        3 * rarity,
        |dice| json!({"multipliers": [1, 2, 5], "scatters": dice.pick(&["last", "each"])}),
    );
    for key in ["wild", "scatter"] {
        table[key] = Some(table[key].take()).filter(|it| *it != json!([])).into();
    }
}

fn sometimes(dice: &mut Dice, rarity: usize, value: impl FnOnce(&mut Dice) -> Value) -> Value {
    if dice.below(rarity) == 0 { value(dice) } else { Value::Null }
}

/// A whole number, or now and then a draw.
fn number(dice: &mut Dice, least: usize, most: usize) -> Value {
    match dice.below(5) {
        0 => json!({"draw": [least, most], "weights": [1 + dice.below(3), 1]}),
        _ => json!(least + dice.below(most + 1 - least)),
    }
}

fn reels(dice: &mut Dice, count: usize) -> Value {
    let lengths: Vec<_> = (0..count).map(|_| 3 + dice.below(8 - count)).collect();
    let is_weighted = dice.below(2) == 0;
    let mut each = |item: fn(&mut Dice) -> Value| -> Value {
        lengths.iter().map(|&length| list(dice, length, item)).collect()
    };
    let strips = each(|dice| json!(dice.pick(&STOPS)));
    json!({"reels": strips, "weights": is_weighted.then(|| each(|dice| json!(dice.below(4))))})
}

fn pay(dice: &mut Dice) -> Value {
    match dice.below(40) {
        0 => json!({"draw": [0, 3, 7], "weights": [1, 2, 1]}),
        1 => json!({"draw": [1, 2, 5], "picks": 2}),
        2 => json!(1.5),
        _ => json!(dice.below(3).min(1) * dice.below(12)),
    }
}

fn list(dice: &mut Dice, length: usize, mut item: impl FnMut(&mut Dice) -> Value) -> Value {
    (0..length).map(|_| item(dice)).collect()
}
