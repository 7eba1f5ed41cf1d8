//! Blackjack from its four objects: a shoe, a dealer, a player and the player's hands.

use std::hash::{BuildHasher, RandomState};

use oddsroom_blackjack::table::{Move, Seat};
use oddsroom_blackjack::{Chance, Dealer, Dice, Player, Rules, Shoe};

fn ask(question: String) -> Option<Move> {
    println!("{question}");
    std::io::stdin().lines().map_while(Result::ok).find_map(|line| line.parse().ok())
}

fn main() {
    let (rules, mut chance) =
        (Rules::default(), Chance::new(Dice::new(RandomState::new().hash_one(0))));
    let (mut shoe, mut dealer) = (Shoe::new(rules.decks()), Dealer::new(rules));
    let mut player = Player::new(&Seat::person(Default::default()), rules);
    while let Some(chosen) = ask(format!("You have {}. Your bet?", player.bank())) {
        let Move::Bet(Some(bet)) = chosen else { continue };
        let Ok(()) = player.bet(&[bet]).inspect_err(|why| println!("{why}")) else { continue };
        player.begin_round();
        dealer.clear();
        player.take(0, shoe.deal(&mut chance));
        dealer.take(shoe.deal(&mut chance));
        player.take(0, shoe.deal(&mut chance));
        dealer.take_hole(shoe.draw(&mut chance));
        while let Some(hand) = player.next_hand(&dealer).filter(|_| dealer.peek() != Some(true)) {
            if player.needs_card(hand) {
                player.take(hand, shoe.deal(&mut chance));
                continue;
            }
            let (own, hint) = (player.hand(hand), player.choose(hand, &dealer, shoe.seen()));
            match ask(format!("{own} against {}. Your play? Try {hint}.", dealer.hand())) {
                Some(Move::Play(play)) => {
                    player.play(hand, play, &dealer).unwrap_or_else(|why| println!("{why}"))
                }
                Some(_) => println!("hit, stand, double or split"),
                None => return,
            }
        }
        dealer.play(&mut shoe, &mut chance, player.needs_dealer());
        player.hands().for_each(|hand| println!("You: {hand}"));
        println!("Dealer: {}. You win {:+}.", dealer.hand(), player.settle(&dealer));
        shoe.end_round(shoe.size() * 3 / 4);
    }
}
