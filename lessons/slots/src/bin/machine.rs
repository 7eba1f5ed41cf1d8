//! Writes your reels and your pay table as a machine file for oddsroom.

use std::collections::BTreeSet;

use slots::{REEL, pay};

fn main() {
    let reel = REEL.map(|symbol| symbol.to_string());
    println!("name = \"My machine\"\nreels = {:?}\npatterns = [", [&reel; 3]);
    let symbols = BTreeSet::from(REEL);
    for &first in &symbols {
        for &second in &symbols {
            for line in symbols.iter().map(|&third| [first, second, third]) {
                if pay(line) > 0 {
                    let names = line.map(|symbol| symbol.to_string());
                    println!("  {{ match = {names:?}, pay = {} }},", pay(line));
                }
            }
        }
    }
    println!("]");
}
