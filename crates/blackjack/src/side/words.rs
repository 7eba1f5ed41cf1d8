//! Side bets' odds in words.

use oddsroom_core::document::{Document, Fact, Table, Text, ToDocument, cell};
use oddsroom_core::figures::{grouped, percent, signed_percent};

use super::odds::{CardRemoval, SideOdds, SideRanking};
use crate::text::conditions;
use crate::{Card, Rank, Suit};

const SWING: &str = "The swing is the standard deviation of your edge at half a shoe, as a count by \
                     these effects would see it. Counting pays where it nears the house edge.";

impl ToDocument for SideOdds {
    fn document(&self) -> Document {
        let rows = self.events.iter().map(|it| {
            let pay = if it.pay < 0.0 { String::new() } else { format!("{} to 1", it.pay) };
            let once = (it.chance > 0.0).then(|| one_in(1.0 / it.chance));
            [
                it.event.to_owned(),
                pay,
                percent(it.chance, 6),
                cell(once),
                signed_percent(it.chance * it.pay, 4),
            ]
        });
        let document =
            Document::new(format!("{}, {}", self.bet, conditions(self.rules, &self.seen)))
                .note(format!("It wins when {}.", self.bet.about()))
                .facts([
                    Fact::new("House edge", percent(self.house_edge, 4)).strong(),
                    Fact::new("Variance", format!("{:.4}", self.variance)),
                    Fact::new("Hit frequency", percent(self.hit_frequency, 4)),
                ])
                .table(Table::new(["Event", "Pays", "Chance", "One in", "Return"]).rows(rows))
                .warnings(self.unpaid())
                .data_note(format!("The house edge is {}.", self.house_edge));
        let Some(removal) = &self.removal else {
            let data = self
                .events
                .iter()
                .map(|it| [it.event.into(), it.chance.to_string(), it.pay.to_string()]);
            return document.data(Table::new(["event", "chance", "pay"]).rows(data));
        };
        let data = removal.iter().map(|it| [it.removed.into(), it.change_in_player_ev.to_string()]);
        document
            .heading("What one card's removal is worth to you")
            .table(removals(removal))
            .facts(self.swing_at_half_shoe().map(|swing| ("Swing", percent(swing, 2))))
            .note(SWING)
            .data(Table::new(["removed", "change_in_player_ev"]).rows(data))
    }
}

impl SideOdds {
    /// Names the events that a common table pays and this one does not.
    fn unpaid(&self) -> Option<String> {
        let usual =
            self.bet.events().iter().filter(|event| !event.is_bonus).map(|event| event.name);
        let unpaid: Vec<_> =
            usual.filter(|&name| self.events.iter().all(|it| it.event != name)).collect();
        (!unpaid.is_empty())
            .then(|| format!("Left out of the pays, and so lost: {}.", unpaid.join(", ")))
    }
}

fn one_in(rounds: f64) -> String {
    if rounds < 100.0 { format!("{rounds:.1}") } else { grouped(rounds.round()) }
}

/// A row for each rank, with a column for each suit if they differ.
fn removals(removal: &[CardRemoval]) -> Table {
    let of = |card: Card| {
        removal
            .iter()
            .find(|it| it.removed == card)
            .map(|it| signed_percent(it.change_in_player_ev, 4))
    };
    let rows: Vec<_> = Rank::all()
        .map(|rank| (rank, Suit::ALL.map(|suit| cell(of(Card::new(rank, suit))))))
        .collect();
    let by_suit = rows.iter().any(|(_, suits)| suits.iter().any(|suit| *suit != suits[0]));
    let header = if by_suit {
        Suit::ALL.map(|suit| suit.symbol().to_string()).to_vec()
    } else {
        vec!["Any suit".into()]
    };
    let row = |(rank, suits): (Rank, [String; 4])| {
        [rank.to_string()].into_iter().chain(suits.into_iter().take(header.len()))
    };
    Table::new(["Card".to_owned()].iter().chain(&header)).rows(rows.into_iter().map(row))
}

impl ToDocument for SideRanking {
    fn document(&self) -> Document {
        let swings = self.bets.iter().all(|bet| bet.removal.is_some());
        let rows = self.bets.iter().map(|it| {
            let figures = [
                percent(it.house_edge, 4),
                format!("{:.2}", it.variance),
                percent(it.hit_frequency, 2),
            ];
            let swing = it.swing_at_half_shoe().map(|swing| percent(swing, 2));
            [it.bet.to_string()].into_iter().chain(figures).chain(swing).map(Text::from)
        });
        let data = self.bets.iter().map(|it| {
            [it.bet.to_string()]
                .into_iter()
                .chain([it.house_edge, it.variance, it.hit_frequency].map(|it| it.to_string()))
        });
        let header = ["Side bet", "House edge", "Variance", "Hit frequency"]
            .into_iter()
            .chain(swings.then_some("Swing"));
        Document::new(format!("Side bets, {}", conditions(self.rules, &self.seen)))
            .table(Table::new(header).rows(rows))
            .note("Each has a common pay table, which its own report shows.")
            .note(if swings { SWING } else { "" })
            .data(Table::new(["bet", "house_edge", "variance", "hit_frequency"]).rows(data))
    }
}
