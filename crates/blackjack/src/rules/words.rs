//! The words for the rules. A new rule is a field of [`Rules`] and an entry here.

use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote, suggest};

use super::fields::{Doubling, EarlySurrender, HoleCard, Rules};

/// One thing in which tables differ, with its label and its words.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rule {
    /// What a form calls it.
    pub label: &'static str,
    /// Whether players usually ask about it, so that a short form shows it.
    pub is_common: bool,
    /// What it can be, the default first.
    pub choices: &'static [RuleChoice],
    words: &'static [&'static str],
    is_always_written: bool,
}

/// One thing that a [`Rule`] can be.
#[derive(Debug)]
#[non_exhaustive]
pub struct RuleChoice {
    /// The players' word, such as `H17`.
    pub word: &'static str,
    /// What it means, in a few words that follow the rule's label.
    pub meaning: &'static str,
    set: fn(Rules) -> Rules,
}

/// How much a rule is asked about: it is always written, shown in a short form, or neither.
const ALWAYS: (bool, bool) = (true, true);
const COMMON: (bool, bool) = (false, true);
const RARE: (bool, bool) = (false, false);

macro_rules! rules {
    ($($use:ident $label:literal, $field:ident: $($word:literal $meaning:literal => $value:expr),+;)+) => {
        &[$(Rule {
            label: $label,
            is_always_written: $use.0,
            is_common: $use.1,
            words: &[$($word),+],
            choices: &[$(RuleChoice {
                word: $word,
                meaning: $meaning,
                set: |rules| Rules { $field: $value, ..rules },
            }),+],
        }),+]
    };
}

const RULES: &[Rule] = rules! {
    ALWAYS "Decks", decks:
        "6D" "six" => 6, "1D" "one" => 1, "2D" "two" => 2, "3D" "three" => 3,
        "4D" "four" => 4, "5D" "five" => 5, "7D" "seven" => 7, "8D" "eight" => 8;
    ALWAYS "Dealer on soft 17", hits_soft_17: "S17" "stands" => false, "H17" "hits" => true;
    ALWAYS "Double after a split", double_after_split: "DAS" "yes" => true, "NDAS" "no" => false;
    RARE "Double on", doubling:
        "DOA" "any total" => Doubling::Any,
        "D9" "9 to 11" => Doubling::NineToEleven,
        "D10" "10 and 11" => Doubling::TenAndEleven;
    RARE "Split to", max_hands: "SP4" "4 hands" => 4, "SP3" "3 hands" => 3, "SP2" "2 hands" => 2;
    RARE "Resplit aces", resplit_aces: "NRSA" "no" => false, "RSA" "yes" => true;
    RARE "Hit split aces", hit_split_aces: "NHSA" "no" => false, "HSA" "yes" => true;
    COMMON "Late surrender", late_surrender: "NS" "no" => false, "LS" "yes" => true;
    RARE "Hole card", hole_card:
        "PEEK" "the dealer peeks" => HoleCard::Peek,
        "ENHC" "none; a natural takes all" => HoleCard::European,
        "OBO" "none; original bets only" => HoleCard::OriginalBetsOnly;
    COMMON "A natural pays", natural_tenths:
        "3:2" "3 to 2" => 15, "6:5" "6 to 5" => 12, "1:1" "1 to 1" => 10,
        "7:5" "7 to 5" => 14, "2:1" "2 to 1" => 20;
    RARE "Early surrender", early_surrender:
        "NES" "no" => EarlySurrender::Never,
        "ES10" "not against an ace" => EarlySurrender::ExceptAgainstAce,
        "ES" "against any card" => EarlySurrender::Always;
    RARE "Charlie", charlie:
        "NCHARLIE" "no" => None, "CHARLIE5" "5 cards win" => Some(5),
        "CHARLIE6" "6 cards win" => Some(6), "CHARLIE7" "7 cards win" => Some(7);
    RARE "Double after a hit", doubles_any_number: "NDAN" "no" => false, "DAN" "yes" => true;
    RARE "Double split aces", double_split_aces: "NDSA" "no" => false, "DSA" "yes" => true;
};

/// How casino surveys and other programs write some of the words.
const SPELLINGS: [(&str, &str); 20] = [
    ("DA2", "DOA"),
    ("D9-11", "D9"),
    ("D10-11", "D10"),
    ("DS", "DAS"),
    ("NODAS", "NDAS"),
    ("SD", "1D"),
    ("DD", "2D"),
    ("SPL1", "SP2"),
    ("SPL2", "SP3"),
    ("SPL3", "SP4"),
    ("NRS", "SP2"),
    ("LSR", "LS"),
    ("SUR", "LS"),
    ("ESR", "ES"),
    ("NHC", "ENHC"),
    ("5CC", "CHARLIE5"),
    ("6CC", "CHARLIE6"),
    ("7CC", "CHARLIE7"),
    ("3/2", "3:2"),
    ("6/5", "6:5"),
];

/// Well-known tables to start from.
const TABLES: [(&str, &str); 6] = [
    ("Las Vegas Strip", "6D S17 DAS RSA LS"),
    ("Downtown Las Vegas", "2D H17 DAS"),
    ("Atlantic City", "8D S17 DAS LS"),
    ("Reno", "1D H17 NDAS D10"),
    ("European", "6D S17 DAS D9 ENHC ES10"),
    ("Macau", "6D S17 DAS OBO ES10"),
];

impl Rule {
    /// Every rule, in the order in which they are written.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        RULES.iter()
    }

    /// What this rule is at a table.
    pub fn choice(&self, rules: Rules) -> &'static RuleChoice {
        let choices = self.choices;
        choices.iter().find(|choice| (choice.set)(rules) == rules).unwrap_or(&choices[0])
    }
}

impl Rules {
    /// Some well-known tables, by name.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> {
        TABLES.into_iter().filter_map(|(name, words)| Some((name, words.parse().ok()?)))
    }

    /// For each rule, the word that these rules have and all that it could be.
    pub fn words(self) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        Rule::all().map(move |rule| (rule.choice(self).word, rule.words))
    }

    /// These rules with one word changed.
    pub fn with(self, word: &str) -> Result<Self, InputError> {
        Ok((look_up(word)?.1.set)(self))
    }

    /// A remark on rules that are probably not the ones meant.
    pub fn caution(self) -> Option<&'static str> {
        let is_late_only = self.late_surrender && self.early_surrender == EarlySurrender::Never;
        (self.hole_card == HoleCard::European && is_late_only).then_some(
            "With ENHC LS a dealer natural takes the whole of a surrendered bet. \
             A European table usually means ES10.",
        )
    }
}

fn look_up(written: &str) -> Result<(&'static Rule, &'static RuleChoice), InputError> {
    let spelling = SPELLINGS.iter().find(|(other, _)| other.eq_ignore_ascii_case(written));
    let word = spelling.map_or(written, |(_, word)| word);
    let choices = || Rule::all().flat_map(|rule| rule.choices.iter().map(move |it| (rule, it)));
    choices().find(|(_, choice)| choice.word.eq_ignore_ascii_case(word)).ok_or_else(|| {
        InputError::new(format!("{} is not a rule", quote(word)))
            .mend(suggest(word, choices().map(|(_, choice)| choice.word)))
    })
}

impl FromStr for Rules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (mut rules, mut said) = (Self::default(), Vec::new());
        for word in crate::text::words(text) {
            let (rule, choice) = look_up(word)?;
            let earlier = rule.choice(rules).word;
            if said.contains(&rule.label) && earlier != choice.word {
                let contradiction = format!("{earlier} and {} contradict each other", choice.word);
                return Err(InputError::new(contradiction).mend("keep one of them"));
            }
            rules = (choice.set)(rules);
            said.push(rule.label);
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |rule: &Rule| {
            let word = rule.choice(*self).word;
            (rule.is_always_written || word != rule.words[0]).then_some(word)
        };
        f.pad(&Rule::all().filter_map(written).collect::<Vec<_>>().join(" "))
    }
}

serde_as_text!(Rules);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rules_first_word_is_its_default() {
        assert!(Rules::default().words().all(|(word, all)| word == all[0]));
    }

    #[test]
    fn every_word_spelling_and_named_table_is_read() {
        for word in RULES.iter().flat_map(|rule| rule.words) {
            let rules: Rules = word.to_lowercase().parse().unwrap();
            assert!(rules.words().any(|(chosen, _)| chosen == *word));
            assert_eq!(rules.to_string().parse(), Ok(rules));
        }
        assert!(
            SPELLINGS
                .iter()
                .all(|(other, word)| other.parse() == Ok(word.parse::<Rules>().unwrap()))
        );
        assert_eq!(Rules::named().count(), TABLES.len());
    }

    #[test]
    fn two_words_for_one_rule_are_refused() {
        for text in ["PEEK OBO", "ES ES10", "DA2 D9", "CHARLIE5 CHARLIE6"] {
            assert!(text.parse::<Rules>().unwrap_err().to_string().contains("contradict"));
        }
    }
}
