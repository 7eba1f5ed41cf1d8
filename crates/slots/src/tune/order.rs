//! Keeps a symbol that pays better no commoner than one that pays worse, where it was so.

use crate::draw::Draw;
use crate::machine::Machine;
use crate::reel::Reel;
use crate::symbols::Symbols;

#[derive(Clone, Debug)]
pub(super) struct Order {
    symbols: usize,
    /// For each face, the symbols that it shows.
    faces: Vec<Vec<usize>>,
    /// The reel, the better symbol and the worse. The reel after the last is all of them together.
    pairs: Vec<(usize, usize, usize)>,
    /// The reel and the symbol, for each that a reel has and so may not lose.
    present: Vec<(usize, usize)>,
}

impl Order {
    pub(super) fn new(machine: &Machine) -> Self {
        let (rules, symbols) = (&machine.rules[0], machine.symbols().count());
        let top_pay = |symbol: Symbols| {
            let runs =
                rules.pays.runs.iter().filter(|it| it.symbol == symbol).flat_map(|it| &it.pays);
            let names = |place: &Symbols| *place != Symbols::ANY && place.meets(symbol);
            let patterns = rules.pays.patterns.iter().filter(|it| it.places.iter().any(names));
            runs.chain(patterns.map(|it| &it.pay)).map(Draw::average).fold(0.0, f64::max)
        };
        let pays: Vec<_> = (0..symbols).map(Symbols::only).map(top_pay).collect();
        let shown =
            |face: Symbols| (0..symbols).filter(|&it| face.meets(Symbols::only(it))).collect();
        let faces = rules.pays.faces.iter().map(|face| shown(face.shown)).collect();
        let mut order = Self { symbols, faces, pairs: Vec::new(), present: Vec::new() };
        for (reel, weights) in
            order.weights(&rules.reels.iter().collect::<Vec<_>>()).chunks(symbols).enumerate()
        {
            for better in (0..symbols).filter(|&it| weights[it] > 0) {
                let worse = (0..symbols).filter(|&it| {
                    0.0 < pays[it] && pays[it] < pays[better] && weights[better] <= weights[it]
                });
                order.pairs.extend(worse.map(|worse| (reel, better, worse)));
                order.present.push((reel, better));
            }
        }
        order
    }

    pub(super) fn allows(&self, reels: &[&Reel]) -> bool {
        let weights = self.weights(reels);
        let weight = |reel: usize, symbol: usize| weights[reel * self.symbols + symbol];
        self.pairs.iter().all(|&(reel, better, worse)| weight(reel, better) <= weight(reel, worse))
            && self.present.iter().all(|&(reel, symbol)| weight(reel, symbol) > 0)
    }

    /// Each symbol's weight, reel by reel and then in all.
    fn weights(&self, reels: &[&Reel]) -> Vec<u64> {
        let mut weights = vec![0; (reels.len() + 1) * self.symbols];
        for (number, reel) in reels.iter().enumerate() {
            for (&face, weight) in reel.faces.iter().zip(&reel.weights) {
                for symbol in &self.faces[usize::from(face)] {
                    weights[number * self.symbols + symbol] += weight;
                    weights[reels.len() * self.symbols + symbol] += weight;
                }
            }
        }
        weights
    }
}
