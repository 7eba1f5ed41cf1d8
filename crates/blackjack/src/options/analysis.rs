//! The analyzer's reports, as they were asked for.

use oddsroom_input::{Argument, InputError};

use super::game::TableOptions;
use crate::counting::parse_threshold;
use crate::odds::{GameOdds, HandOdds, Question, StrategyCard, parse_cards};
use crate::side::{PayTable, SideOdds, SideRanking};
use crate::strategy::Method;
use crate::{Card, Value};

impl TableOptions {
    /// The house edge once the `seen` cards are gone, against a `chart` or else the best play,
    /// with what `compare`, `removal` and `outcomes` add.
    pub fn game_odds(&self) -> Result<GameOdds, InputError> {
        let (rules, seen) = (self.rules(), self.values("seen")?);
        let chart = self.chart()?.map(|method| method.chart(rules));
        let (compare, removal) = (self.is_on("compare")?, self.is_on("removal")?);
        let question = Question { rules, seen, chart, compare, removal };
        if self.is_on("outcomes")? { question.answer_with_outcomes() } else { question.answer() }
    }

    /// The `chart` that is to be priced, if one is.
    pub fn chart(&self) -> Result<Option<Method>, InputError> {
        self.arguments.get("chart").map(|chart| self.method(&chart)).transpose()
    }

    /// What each play is worth with some `cards` against the card that is `up`.
    pub fn hand_odds(&self) -> Result<HandOdds, InputError> {
        let up = self
            .arguments
            .parse("up")?
            .ok_or_else(|| InputError::new("the dealer has no upcard").mend("name it with --up"))?;
        HandOdds::new(self.rules(), &self.values("cards")?, up, &self.values("seen")?)
    }

    /// The user's chart, as it stands `at` a count if one is given.
    pub fn strategy_card(&self) -> Result<StrategyCard, InputError> {
        Ok(StrategyCard::new(
            self.rules(),
            &self.plan()?,
            self.arguments.read("at", parse_threshold)?,
        ))
    }

    /// The odds of the `side_bet` with its `pays`, if one is named.
    pub fn side_odds(&self) -> Result<Option<SideOdds>, InputError> {
        let pays = self.words("pays");
        let Some(bet) = self.arguments.parse("side_bet")? else {
            let lost = InputError::new("--pays is for one side bet").mend("name the bet");
            return if pays.is_empty() { Ok(None) } else { Err(lost) };
        };
        let table = PayTable::new(bet, &pays)?;
        SideOdds::new(&table, self.rules(), &self.seen_cards()?, self.is_on("removal")?).map(Some)
    }

    /// The odds of every side bet.
    pub fn side_ranking(&self) -> Result<SideRanking, InputError> {
        SideRanking::new(self.rules(), &self.seen_cards()?, self.is_on("removal")?)
    }

    fn is_on(&self, name: &str) -> Result<bool, InputError> {
        Ok(self.arguments.switch(name)?.unwrap_or(false))
    }

    fn words(&self, name: &str) -> String {
        self.arguments.all(name).iter().map(Argument::text).collect::<Vec<_>>().join(" ")
    }

    fn values(&self, name: &str) -> Result<Vec<Value>, InputError> {
        parse_cards(&self.words(name))
    }

    fn seen_cards(&self) -> Result<Vec<Card>, InputError> {
        let card = |word: &str| match word.parse::<Value>() {
            Ok(_) => {
                Err(InputError::new(format!("the seen {word} has no suit, which a side bet needs"))
                    .mend("add s, h, c or d, as in Qh"))
            }
            Err(_) => word.parse(),
        };
        crate::text::words(&self.words("seen")).map(card).collect()
    }
}
