//! Works out what each face means under the rules of one kind of spin.

use super::alphabet::Alphabet;
use super::fault::{Fault, at};
use crate::reel::Face;
use crate::rules::{Counts, FaceRule, Pays, Scatter, Tally};
use crate::symbols::{MAX_SYMBOLS, Symbols};

/// Fills in the faces: the stops, an empty cell if heights differ, and what wilds turn into.
pub(super) fn fill(
    pays: &mut Pays,
    alphabet: &Alphabet,
    scatters: &[Scatter],
    coin: Option<Symbols>,
    has_empty: bool,
) -> Result<(), Fault> {
    let face = |name: &str, shown: Symbols| {
        let wild = pays.wilds.iter().position(|wild| shown.meets(wild.symbol));
        let stands_for = wild.map_or(Symbols::NONE, |wild| pays.wilds[wild].stands_for);
        let runs = pays.runs.iter().rev().map(|run| (shown | stands_for).meets(run.symbol));
        let runs = runs.fold(0, |runs, fits| runs << 1 | u64::from(fits));
        let is_coin = coin.is_some_and(|coin| shown.meets(coin));
        let scatters = scatters.iter().map(|scatter| shown.meets(scatter.symbol));
        FaceRule {
            name: name.to_owned(),
            shown,
            wild,
            stands_for,
            multiplier: wild.map_or(1, |wild| pays.wilds[wild].multiplier.values[0].0),
            runs,
            tally: Tally::of_cell(runs),
            counts: Counts::of_cell(scatters, is_coin, coin.is_some() && shown != Symbols::NONE),
            ..FaceRule::default()
        }
    };
    let mut faces: Vec<_> = alphabet.faces.iter().map(|(name, &shown)| face(name, shown)).collect();
    faces.extend(has_empty.then(|| face("", Symbols::NONE)));

    let mut number = 0;
    while let Some(this) = faces.get(number).cloned() {
        if faces.len() > MAX_SYMBOLS {
            let cause =
                format!("the stops and their wilds' multipliers make over {MAX_SYMBOLS} faces");
            return Err(at("wild").fault(cause, "draw from fewer multipliers"));
        }
        if let Some(wild) = this.wild.map(|wild| &pays.wilds[wild]) {
            let is_drawn = wild.multiplier.only().is_none();
            let first = if is_drawn { alphabet.faces.len() } else { 0 };
            let mut place = |name: &str, shown: Symbols, multiplier: u64| {
                let is_it = |it: &FaceRule| (it.shown, it.multiplier) == (shown, multiplier);
                let known = faces[first..].iter().position(is_it).map(|place| first + place);
                faces.extend(known.is_none().then(|| FaceRule { multiplier, ..face(name, shown) }));
                known.unwrap_or(faces.len() - 1) as Face
            };
            if number < first {
                let values = wild.multiplier.values.iter();
                let landings = values.map(|&(it, _)| (it, place(&this.name, this.shown, it)));
                faces[number].landings = landings.collect::<Vec<_>>();
            } else if wild.expands || wild.is_sticky {
                let alone = place(alphabet.name(wild.symbol), wild.symbol, this.multiplier);
                faces[number].expands_as = wild.expands.then_some(alone);
                faces[number].sticks_as = wild.is_sticky.then_some(alone);
            }
        }
        number += 1;
    }
    for (number, run) in pays.runs.iter_mut().enumerate() {
        run.faces = faces.iter().rev().fold(0, |bits, face| bits << 1 | face.runs >> number & 1);
    }
    pays.faces = faces;
    Ok(())
}
