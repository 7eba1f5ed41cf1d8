//! A first machine file for a designer's strips.

use oddsroom_input::InputError;

use super::read::Strips;
use crate::machine::{Alphabet, Lists, Machine, Name, Path, Shape, list};
use crate::reel::Reel;
use crate::symbols::Symbols;

/// The return that the placeholder pays aim at.
const RTP: f64 = 0.9;
/// The highest placeholder pay.
const TOP_PAY: f64 = 100_000.0;

impl Strips {
    /// A commented machine file with these strips, which plays as it stands.
    pub fn starter(&self, name: &str) -> Result<String, InputError> {
        let mut alphabet = Alphabet::default();
        let reels = alphabet.reels(&Path::default(), &Shape::List(self.reels.clone()), None)?;
        let lines: Vec<_> = [1, 0, 2].map(|row| vec![row; reels.len()]).into();
        let run = |(symbol, name): (usize, &String)| {
            let pays = placeholder_pays(&alphabet, &reels, Symbols::only(symbol));
            format!("{} = {}\n", Name::new(name), list(&pays))
        };
        let name: String = name.chars().take(60).collect();
        let text = format!(
            include_str!("starter.txt"),
            name = Name::new(if name.trim().is_empty() { "New machine" } else { &name }),
            account = self,
            reels = Lists(&self.reels),
            lines = Lists(&lines),
            runs = alphabet.symbols.iter().enumerate().map(run).collect::<String>(),
        );
        text.parse::<Machine>().map(|_| text)
    }
}

/// Pays for three or more alike, with which every symbol and length returns about as much.
fn placeholder_pays(alphabet: &Alphabet, reels: &[Reel], symbol: Symbols) -> Vec<u64> {
    let chance = |reel: &Reel| {
        let shown = reel.faces.iter().filter(|&&face| alphabet.faces[face as usize].meets(symbol));
        shown.count() as f64 / reel.len() as f64
    };
    let shortest = reels.len().min(3);
    let share = RTP / (alphabet.symbols.len() * (reels.len() + 1 - shortest)) as f64;
    let pay = |length: usize| {
        let ends = reels.get(length).map_or(1.0, |next| 1.0 - chance(next));
        let exactly = reels[..length].iter().map(chance).product::<f64>() * ends;
        let pays = length >= shortest && exactly > 0.0;
        if pays { (share / exactly).round().clamp(1.0, TOP_PAY) as u64 } else { 0 }
    };
    (1..=reels.len()).map(pay).collect()
}
