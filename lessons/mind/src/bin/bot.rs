//! Lets a predictor of yours guess in oddsroom.

#[path = "../given/mod.rs"]
mod given;

use mind::{MindReader, Side, TimeSeries};

fn new_reader() -> MindReader {
    MindReader::new(4, TimeSeries)
}

fn main() {
    let mut reader = new_reader();
    for message in given::messages() {
        for event in
            message["events"].items.iter().filter(|event| event["event"].text == "revealed")
        {
            reader.store(if event["choice"].text == "h" { Side::Heads } else { Side::Tails });
        }
        if message["over"].text == "true" {
            reader = new_reader();
        } else if message["legal"].has("h") {
            println!("{:?}", reader.guess(&mut given::roll));
        }
    }
}
