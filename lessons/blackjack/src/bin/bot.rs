//! Lets a strategy of yours play at oddsroom's table.

#[path = "../given/mod.rs"]
mod given;

use blackjack::{ByTheUpcard, Card, Hand, Play, Strategy};
use given::json::Json;

fn card(name: &Json) -> Card {
    let rank = "A234567891JQK".find(&name.text[..1]).expect("a card begins with its rank");
    Card(rank as u8 + 1)
}

fn main() {
    let mut strategy = ByTheUpcard;
    for message in given::messages().filter(|message| !message["legal"].items.is_empty()) {
        let (legal, view) = (&message["legal"], &message["view"]);
        if legal.has("bet") {
            println!("bet");
            continue;
        }
        let seat = &view["seats"].items[view["seat"].number()];
        let mut hand = Hand::default();
        for name in &seat["hands"].items[view["hand"].number()]["cards"].items {
            hand.push(card(name));
        }
        let upcard = card(&view["dealer"]["cards"].items[0]);
        let answer = if legal.has("decline") {
            if legal.has("insure") && strategy.insures(&hand) { "insure" } else { "decline" }
        } else {
            match strategy.choose(&hand, upcard, legal.has("split")) {
                Play::Hit if legal.has("hit") => "hit",
                Play::Split => "split",
                _ => "stand",
            }
        };
        println!("{answer}");
    }
}
