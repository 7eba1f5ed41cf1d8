//! What the coach says.

use super::Words;
use crate::{Advice, Aim, Danger, Gamble, HuntVerdict, MoveOdds, Review};

impl Words<'_> {
    /// What the coach goes by, and whether its figures are exact.
    pub fn basis(self, exact: bool) -> &'static str {
        if exact {
            "The coach knows the map and what you have sensed, but not where anything is."
        } else {
            "The coach knows the map. Too much is in doubt here to be exact, so these chances are estimates."
        }
    }

    /// A chance as a percentage, which reads 0% or 100% only when it is certain.
    pub fn chance(self, chance: f64) -> String {
        match chance * 100.0 {
            percent if percent <= 0.0 => "0%".into(),
            ..0.1 => "<0.1%".into(),
            100.0.. => "100%".into(),
            99.9.. => ">99.9%".into(),
            percent => format!("{percent:.1}%"),
        }
    }

    /// The chances in a cave, likeliest first, such as `wumpus 50.0%, pit 5.9%`, or `safe`.
    pub fn danger(self, danger: Danger) -> String {
        let mut kinds = [("wumpus", danger.wumpus), ("pit", danger.pit), ("bats", danger.bats)];
        kinds.sort_by(|a, b| b.1.total_cmp(&a.1));
        let possible = kinds.into_iter().filter(|&(_, chance)| chance > 0.0);
        let parts = possible.map(|(kind, chance)| format!("{kind} {}", self.chance(chance)));
        if danger.is_clear() { "safe".into() } else { parts.collect::<Vec<_>>().join(", ") }
    }

    /// Why the coach advises a move, or that it has none.
    pub fn reason(self, advice: Option<&Advice>) -> String {
        let Some(Advice { aim, detour, goal, .. }) = advice else {
            return "No move can lead to a capture from here.".into();
        };
        let (capture, risk) = (self.chance(goal.capture), self.risk(goal));
        let way = match detour {
            1 => "It is safe, and leads to".to_owned(),
            _ => format!("It is the first of {detour} safe moves to"),
        };
        match (aim, detour) {
            (Aim::Scout, 0) => "It is certainly safe, and you will learn something there.".into(),
            (Aim::Scout, _) => "It is safe, and on the way to where you can learn more.".into(),
            (Aim::Attack, 0) if goal.capture == 1.0 => format!("It cannot miss, and has {risk}."),
            (Aim::Attack, 0) => {
                format!("It is the best gamble: it captures {capture} of the time, with {risk}.")
            }
            (Aim::Attack, _) if goal.capture == 1.0 => {
                format!("{way} a sure capture, with {risk}.")
            }
            (Aim::Attack, _) => {
                format!("{way} an attack that captures {capture} of the time, with {risk}.")
            }
            (Aim::Venture, 0) => format!("It is the best way to learn more, and has {risk}."),
            (Aim::Venture, _) => format!("{way} the best way to learn more, which has {risk}."),
            (Aim::Fly, 0) => format!("The bats may carry you somewhere new, with {risk}."),
            (Aim::Fly, _) => format!("{way} the bats, who may carry you somewhere new."),
        }
    }

    /// What a gamble risked, and whether there was a safer move.
    pub fn gamble(self, gamble: &Gamble) -> String {
        let Gamble { played, safer, planned_risk, needless, .. } = gamble;
        let other = match safer {
            None => "There was no safer move.".to_owned(),
            Some(safer) => {
                let safer = format!("\"{}\" was safer, with {}", safer.chosen, self.risk(safer));
                match (needless, self.chance(*planned_risk)) {
                    (true, _) if *planned_risk == 0.0 => format!("{safer}."),
                    (true, planned) => format!("{safer}; the coach's plan risked {planned}."),
                    (false, planned) => format!("{safer}, but the coach too would risk {planned}."),
                }
            }
        };
        format!("\"{}\" had {}. {other}", played.chosen, self.risk(played))
    }

    /// Whether luck or play decided a game that is over.
    pub fn verdict(self, review: &Review) -> Option<String> {
        let survival = self.chance(review.survival);
        Some(match review.verdict? {
            HuntVerdict::WellPlayed if review.gambles.is_empty() => {
                "Well played: you never took a risk.".into()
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

    fn risk(self, odds: &MoveOdds) -> String {
        let about = if odds.exact { "" } else { "about " };
        let stake = if odds.loss > odds.death { "losing" } else { "death" };
        if odds.loss == 0.0 {
            "no risk".into()
        } else {
            format!("{about}{} risk of {stake}", self.chance(odds.loss))
        }
    }
}
