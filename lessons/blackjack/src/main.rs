//! The driver. A person at the keyboard is just one more strategy.

mod given;

use blackjack::{Card, Dealer, Hand, Play, Player, Shoe, Strategy, play_round};

struct Person;

impl Strategy for Person {
    fn choose(&mut self, hand: &Hand, upcard: Card, may_split: bool) -> Play {
        let split = if may_split { ", s(p)lit" } else { "" };
        loop {
            let question = format!("{} against {upcard}: (h)it, (s)tand{split}", shown(hand));
            match given::ask(&question).as_deref() {
                Some("h") => return Play::Hit,
                Some("p") if may_split => return Play::Split,
                Some("s") | None => return Play::Stand,
                _ => {}
            }
        }
    }

    fn insures(&mut self, hand: &Hand) -> bool {
        given::ask(&format!("{} against an ace: insure? (y/n)", shown(hand))).as_deref()
            == Some("y")
    }
}

fn shown(hand: &Hand) -> String {
    let cards: Vec<String> = hand.cards().iter().map(Card::to_string).collect();
    format!("{} ({})", cards.join(" "), hand.total())
}

fn main() {
    let (mut player, mut dealer) = (Player::new(Person), Dealer::default());
    let (mut shoe, mut bank) = (Shoe::stacked(&[]), 100);
    while bank > 0 && given::ask(&format!("Bank {bank}. Enter deals, q leaves")).is_some() {
        if shoe.left() < 78 {
            shoe = Shoe::new(6, &mut given::roll);
        }
        let won = play_round(&mut player, &mut dealer, &mut shoe);
        let hands: Vec<String> = player.hands.iter().map(shown).collect();
        println!("You {}, dealer {}: {won:+}", hands.join(" and "), shown(&dealer.hand));
        bank += won;
    }
    println!("You leave with {bank}.");
}
