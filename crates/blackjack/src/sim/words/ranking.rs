use oddsroom_core::document::{Document, Table, ToDocument, cell};
use oddsroom_core::figures::counted;

use super::reports::SCORE;
use crate::sim::compare::{Compared, Gap, Ranking};

impl ToDocument for Ranking {
    fn document(&self) -> Document {
        let rounds = self.games.iter().map(|game| game.best.rounds).min().unwrap_or(0);
        let row = |(rank, game): (usize, &Compared)| {
            let worth = game.best.worth;
            let score = worth.score().map_or("loses".to_owned(), |score| score.to_string());
            [
                format!("{rank}"),
                game.label(),
                game.best.game.count.to_string(),
                score,
                format!("{:+}", worth.per_hour()),
            ]
        };
        let header = ["Rank", "Game", "Count", "SCORE", "Credits an hour"];
        let ramp = |(rank, game): (usize, &Compared)| [rank.to_string(), game.best.in_words()];
        let doubt = |gap: &Gap| {
            let (rank, by) = (gap.rank, gap.score);
            format!(
                "Ranks {rank} and {} differ by {by}, which is still within the error.",
                rank + 1
            )
        };
        let settled = self.settled && self.games.len() > 1;
        Document::new(format!("{} by SCORE", counted(self.games.len(), "game")))
            .text(format!(
                "Each with its own indices and best ramp, over at least {}",
                counted(rounds, "round")
            ))
            .table(Table::new(header).rows((1..).zip(&self.games).map(row)))
            .text(if settled { "The order is settled." } else { "" })
            .warnings(self.gaps.iter().filter(|gap| !gap.settled).map(doubt))
            .table(Table::new(["Rank", "Ramp"]).rows((1..).zip(&self.games).map(ramp)))
            .note(format!(
                "{SCORE} Games with as many decks play the same shoes, so their differences are \
                 known more closely than their SCOREs."
            ))
            .note(format!("Seed {}", self.seed))
            .data(self.data())
            .data_note(format!("Seed {}.", self.seed))
    }
}

impl Ranking {
    fn data(&self) -> Table {
        let row = |Compared { name, best, .. }: &Compared| {
            let (game, worth) = (&best.game, best.worth);
            let words = [
                cell(name.as_ref()),
                game.rules.to_string(),
                game.penetration.to_string(),
                game.count.to_string(),
            ];
            let figures = [worth.score, worth.score_std_error, Some(worth.win_per_hour)].map(cell);
            words.into_iter().chain(figures).chain([best.ramp.to_string()])
        };
        Table::new([
            "name",
            "rules",
            "penetration",
            "count",
            "score",
            "score_std_error",
            "win_per_hour",
            "ramp",
        ])
        .rows(self.games.iter().map(row))
    }
}

impl Compared {
    fn label(&self) -> String {
        let game = &self.best.game;
        let cut = game.penetration.cut(game.rules.decks());
        let table = format!("{}, {cut}/{}", game.rules, 52 * u16::from(game.rules.decks()));
        self.name.iter().fold(table, |table, name| format!("{name}: {table}"))
    }
}
