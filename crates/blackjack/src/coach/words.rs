//! The coach's figures in words.

use oddsroom_core::document::{Document, Table, Text, ToDocument, Tone};
use oddsroom_core::figures::{counted, percent, signed_percent};
use serde::Serialize;

use super::choice::ChoiceOdds;
use super::mistake::{Mistake, Standard};
use super::review::Review;

/// How each coached seat has done.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reviews {
    /// By seat.
    pub reviews: Vec<Review>,
}

impl From<Vec<Review>> for Reviews {
    fn from(reviews: Vec<Review>) -> Self {
        Self { reviews }
    }
}

impl ToDocument for Reviews {
    fn document(&self) -> Document {
        let data = self.reviews.iter().map(|review| {
            let Review { name, rounds, wagered, result, expected, mistakes, cost, luck, .. } =
                review;
            let cells: [&dyn ToString; 8] =
                [name, rounds, wagered, result, expected, mistakes, cost, luck];
            cells.map(ToString::to_string)
        });
        let header =
            ["name", "rounds", "wagered", "result", "expected", "mistakes", "cost", "luck"];
        Document::default()
            .sections(self.reviews.iter().map(Review::document))
            .data(Table::new(header).rows(data))
    }
}

impl ToDocument for Review {
    fn document(&self) -> Document {
        self.ledger().table(Mistake::table("Costliest mistakes", &self.worst))
    }
}

impl Review {
    /// The result in its parts, with any side bets apart.
    pub fn ledger(&self) -> Document {
        let signed = |credits: f64| format!("{:+.2}", credits + 0.0);
        let flawless = match self.standard {
            Standard::Strategy => &self.strategy,
            Standard::Exact => "the best play",
        };
        let parts = [
            (
                format!(
                    "Expected of {flawless}, at a house edge of {}",
                    percent(self.house_edge, 2)
                )
                .into(),
                self.expected,
            ),
            (format!("The cost of {}", counted(self.mistakes, "mistake")).into(), 0.0 - self.cost),
            ("Luck".into(), self.luck),
            (Text::new("Result", Tone::Strong), self.result.to_f64()),
        ];
        let title =
            format!("{}: {}, {} bet", self.name, counted(self.rounds, "round"), self.wagered);
        let side_bets = self.side_bets.iter().map(|it| {
            let name = format!("{} ({})", it.bet, percent(it.house_edge, 2));
            [name, it.wagered.to_string(), signed(it.expected), signed(it.result.to_f64())]
        });
        Document::default()
            .table(
                Table::new([&title, "Credits"])
                    .rows(parts.map(|(part, credits)| [part, signed(credits).into()])),
            )
            .table(Table::new(["Side bet (edge)", "Bet", "Expected", "Result"]).rows(side_bets))
    }
}

impl Mistake {
    fn table(title: &str, mistakes: &[Self]) -> Table {
        let rows = mistakes.iter().map(|it| {
            [
                it.situation(),
                it.round.to_string(),
                it.played.to_string(),
                it.better.to_string(),
                format!("{:.2}", it.cost),
            ]
        });
        Table::new([title, "Round", "Played", "Better", "Cost"]).rows(rows)
    }
}

impl ToDocument for ChoiceOdds {
    fn document(&self) -> Document {
        match self {
            Self::Bet { house_edge } => Document::default().text(format!(
                "With the cards still unseen and the best play, the next round wins {} per bet.",
                signed_percent(-house_edge, 4)
            )),
            Self::Insurance { natural, ev } => Document::default().text(format!(
                "The dealer has a natural {} of the time. To insure wins {} per bet; to decline, 0.",
                percent(*natural, 2),
                signed_percent(*ev, 4)
            )),
            Self::Play(odds) => Document::default().table(odds.plays_table().caption("With the cards still unseen")),
        }
    }
}
