use oddsroom_blackjack::coach::{Mistake, Prospects, Review, Standard};
use oddsroom_blackjack::{TableContest, TableNotes};
use oddsroom_input::{InputError, plain};

use crate::blackjack::analysis::play_values;
use crate::bot::Judged;
use crate::show::{BOLD, Table, WARN, counted, paint, percent, signed_percent};

/// The answer to `odds`.
pub(super) fn prospects(prospects: Result<Prospects, InputError>) -> String {
    match prospects {
        Ok(Prospects::Bet { house_edge }) => format!(
            "With the cards still unseen and the best play, the next round wins {} per bet.",
            paint(BOLD, signed_percent(-house_edge, 4))
        ),
        Ok(Prospects::Insurance { natural, ev }) => format!(
            "The dealer has a natural {} of the time. To insure wins {} per bet; to decline, 0.",
            percent(natural, 2),
            paint(BOLD, signed_percent(ev, 4))
        ),
        Ok(Prospects::Play(odds)) => {
            format!("With the cards still unseen:\n{}", play_values(&odds))
        }
        Err(why) => format!("No odds: {why}."),
    }
}

pub(super) fn remark(mistake: &Mistake) -> String {
    format!("{} {}", paint(WARN, "Coach:"), mistake.remark())
}

pub(super) fn review(review: &Review) -> String {
    let flawless = match review.standard {
        Standard::Strategy => format!("Expected of {}", plain(&review.strategy)),
        Standard::Exact => "Expected of the best play".to_owned(),
    };
    let parts = [
        (
            format!("{flawless}, at a house edge of {}", percent(review.house_edge, 2)),
            review.expected,
        ),
        (format!("The cost of {}", counted(review.mistakes, "mistake")), 0.0 - review.cost),
        ("Luck".to_owned(), review.luck),
        (paint(BOLD, "Result"), review.result.to_f64()),
    ];
    let title =
        format!("{}: {}, {} bet", review.name, counted(review.rounds, "round"), review.wagered);
    let rows = parts.map(|(part, credits)| [part, format!("{credits:+.2}")]);
    let text = Table::new([title.as_str(), "Credits"]).rows(rows).text();
    if review.worst.is_empty() {
        return text;
    }
    let worst = review.worst.iter().map(|mistake| {
        let [played, better] = [mistake.played, mistake.better].map(|action| action.to_string());
        [
            mistake.situation(),
            mistake.round.to_string(),
            played,
            better,
            format!("{:.2}", mistake.cost),
        ]
    });
    let header = ["Dearest mistakes", "Round", "Played", "Better", "Cost"];
    format!("{text}\n\n{}", Table::new(header).rows(worst).text())
}

impl Judged for TableContest {
    const HEADING: &'static str = "Win a round, in lowest bets";

    fn notes_text(notes: &TableNotes) -> String {
        let cost = percent(notes.mistake_cost_per_round, 3);
        format!("Its mistakes cost {cost} of the lowest bet a round.\n\n{}", review(&notes.review))
    }
}
