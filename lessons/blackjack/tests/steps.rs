use blackjack::*;

fn hand(ranks: &[u8]) -> Hand {
    let mut hand = Hand::default();
    ranks.iter().for_each(|&rank| hand.push(Card(rank)));
    hand
}

/// What a strategy wins on these cards, every one of which must be used.
fn round(strategy: impl Strategy + 'static, ranks: &[u8]) -> i32 {
    let mut shoe = Shoe::stacked(ranks);
    let won = play_round(&mut Player::new(strategy), &mut Dealer::default(), &mut shoe);
    assert_eq!(shoe.left(), 0, "some cards were not drawn");
    won
}

#[test]
fn step_1_a_card_has_points_and_a_name() {
    assert_eq!([1, 7, 10, 13].map(|rank| Card(rank).points()), [1, 7, 10, 10]);
    assert_eq!([1, 7, 10, 12].map(|rank| Card(rank).to_string()), ["A", "7", "10", "Q"]);
}

#[test]
fn step_2_an_ace_counts_eleven_while_it_can() {
    let totals = [&[1, 6][..], &[1, 6, 9], &[1, 1], &[13, 12, 2]].map(|ranks| hand(ranks).total());
    assert_eq!(totals, [17, 16, 12, 22]);
    assert!(hand(&[1, 6]).is_soft() && !hand(&[1, 6, 9]).is_soft());
    assert!(hand(&[1, 11]).is_natural() && !hand(&[7, 7, 7]).is_natural());
    assert!(hand(&[10, 13]).is_pair() && !hand(&[2, 2, 2]).is_pair());
    assert_eq!(hand(&[4, 9])[1], Card(9));
}

#[test]
fn step_3_a_shoe_has_every_card_in_an_order_that_the_dice_choose() {
    let order = |roll: &mut dyn FnMut(usize) -> usize| {
        let mut shoe = Shoe::new(2, roll);
        (0..shoe.left()).map(|_| shoe.draw().0).collect::<Vec<_>>()
    };
    let ranks = order(&mut |_| 0);
    assert!((1..=13).all(|rank| ranks.iter().filter(|&&other| other == rank).count() == 8));
    assert_ne!(ranks, order(&mut |sides| sides / 2));
    assert_eq!(Shoe::stacked(&[5, 6]).draw(), Card(5));
}

#[test]
fn step_4_the_dealer_draws_to_any_seventeen() {
    let mut dealer = Dealer { hand: hand(&[2, 4]) };
    dealer.play(&mut Shoe::stacked(&[1, 9]));
    assert_eq!((dealer.upcard(), dealer.hand.total()), (Card(2), 17));
}

#[test]
fn step_5_the_strategies_differ_against_a_weak_upcard() {
    assert_eq!(LikeTheDealer.choose(&hand(&[10, 6]), Card(6), false), Play::Hit);
    assert_eq!(LikeTheDealer.choose(&hand(&[10, 7]), Card(6), false), Play::Stand);
    assert_eq!(ByTheUpcard.choose(&hand(&[10, 6]), Card(6), false), Play::Stand);
    assert_eq!(ByTheUpcard.choose(&hand(&[10, 6]), Card(7), false), Play::Hit);
    assert_eq!(ByTheUpcard.choose(&hand(&[1, 5]), Card(6), false), Play::Hit);
    assert_eq!(ByTheUpcard.choose(&hand(&[8, 8]), Card(7), true), Play::Split);
    assert_eq!(ByTheUpcard.choose(&hand(&[8, 8]), Card(7), false), Play::Hit);
}

#[test]
fn step_6_the_deal_goes_round_twice() {
    let (mut player, mut dealer) = (Player::new(LikeTheDealer), Dealer { hand: hand(&[9]) });
    deal(&mut player, &mut dealer, &mut Shoe::stacked(&[2, 3, 4, 5]));
    assert_eq!(player.hands[0].cards(), [Card(2), Card(4)]);
    assert_eq!(dealer.hand.cards(), [Card(3), Card(5)]);
}

#[test]
fn step_7_a_round_is_won_lost_or_pushed() {
    assert_eq!(round(LikeTheDealer, &[10, 10, 9, 8]), 10);
    assert_eq!(round(LikeTheDealer, &[10, 10, 2, 8, 6]), 0);
    assert_eq!(round(LikeTheDealer, &[10, 6, 6, 10, 10]), -10, "a bust loses first");
    assert_eq!(round(ByTheUpcard, &[10, 6, 6, 10, 10]), 10);
    assert_eq!(round(LikeTheDealer, &[1, 9, 13, 9]), 15);
}

#[test]
fn step_8_each_split_hand_is_played_in_turn() {
    assert_eq!(round(ByTheUpcard, &[8, 10, 8, 8, 3, 10, 9]), 0, "21 wins and 17 loses");
    assert_eq!(round(ByTheUpcard, &[1, 10, 1, 9, 13, 2]), 0, "aces get one card, and 21 pays 10");
    assert_eq!(round(ByTheUpcard, &[8, 10, 8, 7, 8, 10, 10, 10]), 30);
}

struct Insured;

impl Strategy for Insured {
    fn choose(&mut self, _: &Hand, _: Card, _: bool) -> Play {
        Play::Stand
    }

    fn insures(&mut self, _: &Hand) -> bool {
        true
    }
}

#[test]
fn step_9_insurance_pays_two_to_one() {
    assert_eq!(round(Insured, &[10, 1, 9, 13]), 0);
    assert_eq!(round(Insured, &[10, 1, 10, 8]), 5);
    assert_eq!(round(Insured, &[10, 13, 9, 1]), -10, "it is offered only against an ace");
}
