//! Small random machines that use every feature, for property tests.

use oddsroom_core::Dice;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::Machine;

const STOPS: [&str; 9] = ["a", "a", "b", "b", "c", "w", "s", "a+b", "w+s"];
const PLACES: [&str; 7] = ["a", "b", "a|b", "c|w", "s", "*", "*"];

pub(crate) fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..ProptestConfig::default() }
}

pub(crate) fn machines() -> impl Strategy<Value = Machine> {
    let valid = |seed| serde_json::from_value(file(&mut Dice::new(seed))).ok();
    any::<u64>().prop_filter_map("a symbol is missing, or the free spins never end", valid)
}

fn file(dice: &mut Dice) -> Value {
    let (count, rows) = (1 + dice.below(5), 1 + dice.below(3));
    let mut file = reels(dice, count);
    file["rows"] = json!(rows);
    file["cost"] = json!(1 + dice.below(4));
    file["runs"] = json!({});
    for symbol in ["a", "b", "w", "s"] {
        if dice.below(4) > 0 {
            file["runs"][symbol] = list(dice, count, pay);
        }
    }
    match dice.below(3) {
        0 => file["ways"] = json!(true),
        1 => {
            file["lines"] = list(dice, 4, |dice| list(dice, count, |dice| json!(dice.below(rows))))
        }
        _ => {
            let place = |dice: &mut Dice| json!(dice.pick(&PLACES));
            let pattern =
                |dice: &mut Dice| json!({"match": list(dice, count, place), "pay": pay(dice)});
            file["lines"] = list(dice, 2, |dice| list(dice, count, |dice| json!(dice.below(rows))));
            file["patterns"] = list(dice, 3, pattern);
            file["doubler"] = json!(dice.pick(&[None, Some("c"), Some("w")]));
        }
    }
    if dice.below(4) > 0 {
        file["wild"] = json!({"symbol": "w", "multiplier": 1 + dice.below(3)});
    }
    if dice.below(4) > 0 {
        file["scatter"] = json!({"symbol": "s", "pays": list(dice, 3, pay)});
        let mut free = if dice.below(2) == 0 { reels(dice, count) } else { json!({}) };
        free["awarded"] = json!([0, dice.below(2), dice.below(4)]);
        free["multiplier"] = json!(1 + dice.below(3));
        free["retrigger"] = json!(dice.below(3) > 0);
        file["free_spins"] = free;
    }
    file
}

fn reels(dice: &mut Dice, count: usize) -> Value {
    let lengths: Vec<_> = (0..count).map(|_| 2 + dice.below(9 - count)).collect();
    let is_weighted = dice.below(2) == 0;
    let mut each = |item: fn(&mut Dice) -> Value| -> Value {
        lengths.iter().map(|&length| list(dice, length, item)).collect()
    };
    let strips = each(|dice| json!(dice.pick(&STOPS)));
    json!({"reels": strips, "weights": is_weighted.then(|| each(|dice| json!(dice.below(4))))})
}

fn pay(dice: &mut Dice) -> Value {
    json!(dice.below(2) * dice.below(12))
}

fn list(dice: &mut Dice, length: usize, mut item: impl FnMut(&mut Dice) -> Value) -> Value {
    (0..length).map(|_| item(dice)).collect()
}
