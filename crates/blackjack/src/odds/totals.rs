//! Finds the best chart by totals.
//!
//! A cell serves every hand of its total, so its plays are judged over those hands, each
//! weighted by how often it is held. Those weights depend on the other cells, so the column is
//! improved until it settles. They leave out split hands, which can tip a close call; close
//! calls are therefore decided last, by the exact value of the whole column.

use super::hands::{self, HANDS};
use super::matchup::{Matchup, best};
use super::unseen::Unseen;
use crate::chart::{Cell, Chart, Column, Kind, Row};
use crate::rules::Held;
use crate::{Play, Plays, Rules, Value};

/// The weight of a hand that the column never leads to, so that its cell is still well chosen.
const RARELY: f64 = 1e-6;
/// Two cells are a close call within this share of a bet for each hand that they serve.
const CLOSE: f64 = 0.01;
/// A column settles in five or six passes; the limit only rules out a cycle.
const PASSES: usize = 16;

impl Chart {
    /// The chart by totals with the lowest house edge for some rules, from a full shoe.
    pub fn best(rules: &Rules) -> Self {
        let full = Unseen::full(*rules);
        Self::from_columns(|upcard| {
            let shoe = full.without(upcard).unwrap_or(full);
            Matchup::new(*rules, upcard, shoe, None).best_column()
        })
    }
}

/// The weighted gains of a row's hands, by play.
#[derive(Clone, Copy, Default)]
struct Gains {
    weight: f64,
    two_cards: [f64; Play::ALL.len()],
    more_cards: [f64; Play::ALL.len()],
    /// The plays open to its hands of more than two cards.
    open_later: Plays,
}

impl Gains {
    fn of(&self, cell: Cell) -> f64 {
        let (first, last) = (cell.first() as usize, cell.last() as usize);
        let later = cell.play(self.open_later) as usize;
        self.two_cards[first]
            + self.more_cards[later]
            + RARELY * (self.two_cards[last] + self.undoubled(cell))
    }

    /// What a doubling cell falls back on gains, in a row that has no hand of two cards.
    fn undoubled(&self, cell: Cell) -> f64 {
        let has_two_cards = self.two_cards != [0.0; Play::ALL.len()];
        if has_two_cards { 0.0 } else { self.more_cards[cell.last() as usize] }
    }
}

impl Matchup {
    /// The best column against this upcard, which the matchup is left following.
    pub fn best_column(&mut self) -> Column {
        let mut column = Column::obvious();
        let mut close_calls = Vec::new();
        for _ in 0..PASSES {
            let before = column;
            close_calls = self.improve_totals(&mut column);
            self.follow(Some(&column));
            if column == before {
                break;
            }
        }
        self.choose_pairs(&mut column);
        self.follow(Some(&column));
        let mut value = self.round();
        for (row, cell) in close_calls {
            let mut other = column;
            other.set(row, cell);
            self.follow(Some(&other));
            let other_value = self.round();
            if other_value > value {
                (column, value) = (other, other_value);
            }
        }
        self.follow(Some(&column));
        self.choose_pairs(&mut column);
        self.follow(Some(&column));
        column
    }

    /// Gives each total its best cell as the hands are now played. Returns the close seconds.
    fn improve_totals(&self, column: &mut Column) -> Vec<(Row, Cell)> {
        let gains = self.gains_by_row();
        let chosen = |row: &Row| row.kind() != Kind::Pair && !row.is_obvious();
        let mut close_calls = Vec::new();
        let rows = Row::all().filter(chosen).chain(Row::by_cards());
        for row in rows.filter(|row| gains[row.index()].weight > 0.0) {
            let gains = &gains[row.index()];
            let mut cells = self.candidates(row);
            cells.sort_by(|&a, &b| gains.of(b).total_cmp(&gains.of(a)));
            // A number of cards has a cell of its own only where it changes the play.
            let plain = column.cell(row.plain());
            let plays = |cell: Cell| [cell.play(gains.open_later), cell.last()];
            let is_said = row.cards().is_some() && plays(plain) == plays(cells[0]);
            column.set(row, if is_said { plain } else { cells[0] });
            let is_close =
                |&&cell: &&Cell| gains.of(cells[0]) - gains.of(cell) < CLOSE * gains.weight;
            let others = cells[1..].iter().filter(|_| row.cards().is_none());
            close_calls.extend(others.filter(is_close).map(|&cell| (row, cell)));
        }
        close_calls
    }

    /// Every cell that the rules allow a total.
    fn candidates(&self, row: Row) -> Vec<Cell> {
        let open = self.rules.plays_against(&row.example(), self.upcard, 1).without(Play::Split);
        let endings = |first| [Play::Hit, Play::Stand].map(|last| Cell::new(first).or(last));
        let mut cells: Vec<Cell> = open.iter().flat_map(endings).collect();
        cells.dedup();
        cells
    }

    fn gains_by_row(&self) -> Vec<Gains> {
        let mut gains = vec![Gains::default(); Row::COUNT_BY_CARDS];
        let mut held = vec![0.0; HANDS.len()];
        let mut hitting = vec![false; HANDS.len()];
        for (cards, chance, _) in self.deals() {
            let id = hands::find(cards).unwrap_or_default();
            let open = self.open(cards, 1).without(Play::Split);
            // A pair has a row of its own.
            held[id] = if cards[0] == cards[1] { chance * RARELY } else { chance };
            hitting[id] = self.choose(cards, open).0 == Play::Hit;
            for play in open.iter() {
                gains[HANDS[id].row.index()].two_cards[play as usize] +=
                    held[id] * self.gain(id, play, 1);
            }
        }
        for (id, hand) in HANDS.iter().enumerate() {
            if held[id] == 0.0 || self.rules.is_charlie(hand.size) {
                continue;
            }
            // Within two cards of a Charlie, the number of cards changes plays.
            let is_near = hand.size > 2 && self.rules.is_charlie(hand.size + 2);
            let gains = &mut gains[if is_near { hand.row_by_cards } else { hand.row }.index()];
            gains.weight += held[id];
            if hand.size > 2 {
                hitting[id] = self.next_play(id, None) == Play::Hit;
                gains.open_later = self.rules.open_to(Held::drawn(hand.points, hand.size, None));
                for play in gains.open_later.iter() {
                    gains.more_cards[play as usize] += held[id] * self.gain(id, play, 1);
                }
            }
            let going_on = if hitting[id] { held[id] } else { held[id] * RARELY };
            let each = going_on * self.shoe.share_after(hand);
            hand.draws()
                .for_each(|(card, next)| held[next] += each * self.shoe.left_after(hand, card));
        }
        gains
    }

    /// Gives each pair its plays, the best first.
    fn choose_pairs(&self, column: &mut Column) {
        for card in Value::ALL.into_iter().filter(|&card| self.shoe.count(card) >= 2) {
            let id = hands::find([card; 2]).unwrap_or_default();
            let open = self.open([card; 2], 1).iter();
            let mut plays: Vec<_> = open.map(|play| (play, self.gain(id, play, 1))).collect();
            plays.sort_by(|a, b| b.1.total_cmp(&a.1));
            let mut cell = Cell::new(best(plays.iter().copied()).0);
            for (play, _) in plays {
                // What follows a split is for the total's row to say, and a double needs no
                // fallback that costs as much.
                let stakes_more = |play| matches!(play, Play::Double | Play::Split);
                if cell.last() != Play::Split && !(stakes_more(cell.last()) && stakes_more(play)) {
                    cell = cell.or(play);
                }
            }
            column.set(Row::pair(card), cell);
        }
    }
}
