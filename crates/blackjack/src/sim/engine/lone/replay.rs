//! A round that the automaton does not follow, played again from its first card.

use crate::sim::engine::counter::Counter;
use crate::sim::engine::dealer::{DRAWS, is_ace};
use crate::sim::engine::decisions::Felt;
use crate::sim::engine::game::Game;
use crate::sim::engine::plain::Plain;
use crate::sim::engine::shoes::{Kind, Shoes, place, value_of};
use crate::sim::tally::Counts;

/// One shoe, counted as it is dealt.
struct Cursor<'a> {
    shoes: &'a mut Shoes,
    counter: &'a Counter,
    lane: usize,
    dealt: usize,
    seen: usize,
    running: i32,
}

/// Tallies the round that began at a depth and a running count, and tells where it ends.
#[inline(never)]
pub(super) fn replay(
    game: &Game,
    shoes: &mut Shoes,
    (lane, start): (usize, usize),
    running: i32,
    counts: &mut Counts,
) -> usize {
    let (decisions, counter) = (&game.seats[0].decisions, &game.counters[0]);
    let mut shoe = Cursor { shoes, counter, lane, dealt: start, seen: start, running };
    let bet = shoe.level();
    let [first, upcard, second] = [shoe.deal(), shoe.deal(), shoe.deal()];
    let (hole, level) = (game.rules.peeks().then(|| shoe.draw()), shoe.level());
    let hand = game.hands.dealt(first, second, 1);
    let given_up = game
        .offers_early
        .then(|| decisions.surrenders_early(hand, value_of(upcard), level))
        .flatten();
    let insured = is_ace(upcard) && given_up.is_none() && decisions.insures(level);

    let (mut outcomes, mut hands) = ([given_up.unwrap_or_default().outcome(), 0, 0, 0], 0);
    let note = |outcome| (outcomes[hands % 4], hands) = (outcome, hands + 1);
    let (_, column) = game.dealer.dealt(upcard, hole.unwrap_or(upcard));
    let contests =
        given_up.is_none() && decisions.play(&game.hands, [first, second], column, &mut shoe, note);
    let (mut dealer, _) = game.dealer.dealt(upcard, hole.unwrap_or_else(|| shoe.draw()));
    while contests && dealer >= DRAWS {
        dealer = game.dealer.after(dealer, shoe.draw());
    }
    let won: i32 = outcomes.map(|outcome| game.dealer.pays(outcome, dealer)).iter().sum();
    let net = match shoe.dealt > shoe.shoes.size() {
        true => Plain::new(game, shoe.shoes, lane, start, true).round().net,
        false => won + i32::from(insured) * game.dealer.pays_insurance(dealer),
    };
    counts.note(bet, true, net);
    shoe.dealt.min(shoe.shoes.size())
}

impl Cursor<'_> {
    #[inline(always)]
    fn draw(&mut self) -> Kind {
        self.dealt += 1;
        self.shoes.deal_rows(self.dealt);
        self.shoes.card(place(self.dealt - 1, self.lane))
    }
}

impl Felt for Cursor<'_> {
    #[inline(always)]
    fn deal(&mut self) -> Kind {
        let card = self.draw();
        self.running += i32::from(self.counter.tags[usize::from(card % 16)]);
        self.seen += 1;
        card
    }

    #[inline(always)]
    fn level(&self) -> u8 {
        self.counter.level(self.running, self.seen)
    }
}
