//! What the coach says of a game that has been played.

use oddsroom_core::document::{Document, Text, Tone};

use super::Words;
use crate::{Gamble, HuntVerdict, MoveOdds, Review};

impl Words<'_> {
    /// Each risk that was taken, and the verdict.
    pub fn review(self, review: &Review) -> Document {
        let risks = review.risks();
        let title = if risks.is_empty() { "" } else { "The risks you took" };
        let risks = risks.into_iter().map(|gamble| {
            let words = format!(
                "Move {}, in {}: {}",
                gamble.turn,
                self.cave(gamble.cave),
                self.gamble(gamble)
            );
            Text::new(words, if gamble.needless { Tone::Warning } else { Tone::Plain })
        });
        let verdict = self.verdict(review).map(|verdict| Text::new(verdict, Tone::Strong));
        risks.chain(verdict).fold(Document::new(title), Document::text)
    }

    /// What a gamble risked, whether there was a safer move, and what the map would have added.
    pub fn gamble(self, gamble: &Gamble) -> String {
        let Gamble { played, safer, planned_risk, alike, .. } = gamble;
        let had = |odds: &MoveOdds| format!("\"{}\" had {}", odds.chosen, self.risk(odds));
        let by_risk = |a: &&MoveOdds, b: &&MoveOdds| a.loss.total_cmp(&b.loss);
        if let Some(twin) =
            alike.iter().max_by(by_risk).filter(|_| played.loss == 0.0 && !gamble.needless)
        {
            let guess = format!(
                "Nothing you had been shown told \"{}\" from \"{}\".",
                played.chosen, twin.chosen
            );
            return format!(
                "{guess} The map would have shown that {}, and {}.",
                had(played),
                had(twin)
            );
        }
        let planned = self.chance(*planned_risk);
        let other = match safer {
            None => "There was no safer move.".to_owned(),
            Some(safer) if gamble.needless_by_map => {
                let twin =
                    alike.iter().min_by(by_risk).filter(|twin| twin.loss <= planned_risk + 1e-9);
                let shown = match twin {
                    Some(twin) => format!("told it from \"{}\"", twin.chosen),
                    None => "marked it as a mistake".to_owned(),
                };
                format!(
                    "Nothing you had been shown {shown}. The map would have shown that {}.",
                    had(twin.unwrap_or(safer))
                )
            }
            Some(safer) => {
                let safer = format!("\"{}\" was safer, with {}", safer.chosen, self.risk(safer));
                match gamble.needless {
                    true if *planned_risk == 0.0 => format!("{safer}."),
                    true => format!("{safer}; the coach's plan risked {planned}."),
                    false if *planned_risk < played.loss - 1e-9 => {
                        format!("{safer}, but yours was the coach's hint.")
                    }
                    false => format!("{safer}, but the coach too would risk {planned}."),
                }
            }
        };
        let cost = gamble.cost.map(|cost| {
            let (about, decimals) = if cost.std_error == 0.0 { ("", 1) } else { ("about ", 0) };
            format!(
                " It cost {about}{:.decimals$} points of your chance of winning.",
                100.0 * cost.value
            )
        });
        format!("{}. {other}{}", had(played), cost.unwrap_or_default())
    }

    /// Whether luck or play decided a game that is over.
    pub fn verdict(self, review: &Review) -> Option<String> {
        let (risks, survival) = (review.risks(), self.chance(review.survival));
        let is_blind = |gamble: &Gamble| gamble.needless_by_map || gamble.played.loss == 0.0;
        Some(match review.verdict? {
            HuntVerdict::WellPlayed if risks.is_empty() => {
                "Well played: you never took a risk.".into()
            }
            HuntVerdict::WellPlayed if risks.iter().copied().any(is_blind) => {
                "Well played: nothing you had been shown marked a safer way.".into()
            }
            HuntVerdict::BadLuck if review.gambles.last().is_some_and(is_blind) => {
                "Bad luck: nothing you had been shown marked a safer way.".into()
            }
            HuntVerdict::WellPlayed => {
                format!(
                    "Well played: every risk was needed. Your chance of surviving was {survival}."
                )
            }
            HuntVerdict::GoodLuck => {
                format!(
                    "Good luck: you took a needless risk. Your chance of surviving was {survival}."
                )
            }
            HuntVerdict::BadLuck => "Bad luck: the coach would have risked as much.".into(),
            HuntVerdict::BadPlay => "Bad play: there was a safer way.".into(),
        })
    }
}
