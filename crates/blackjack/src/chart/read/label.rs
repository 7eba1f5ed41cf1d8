use crate::chart::{Kind, Row};
use crate::{Points, Value};

/// Words that add nothing to a row's name or a section's heading.
const FILLERS: [&str; 9] =
    ["total", "totals", "hand", "hands", "of", "player", "your", "table", "strategy"];
const AND_UP: [&str; 7] = ["+", "or more", "or higher", "and up", "and above", ">=", "≥"];
const AND_DOWN: [&str; 7] =
    ["or less", "or lower", "and under", "and below", "or under", "<=", "≤"];
/// The number that a pair of aces goes by.
pub(super) const ACE: u8 = 11;

/// A row's name, such as `hard 16`, `S18`, `A,7`, `88`, `13-16` or `17+`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    /// The kind, where the name itself settles it.
    pub kind: Option<Kind>,
    /// Any other letters beside the number, in upper case.
    pub prefix: String,
    /// The first and last numbers written.
    pub numbers: (u8, u8),
    /// Whether the row also stands for all lower numbers, and for all higher ones.
    pub open: (bool, bool),
    /// The number of cards, as in `16 (4 cards)`.
    cards: Option<usize>,
}

/// The kind that a heading such as `Soft totals` names. A longer title names none.
pub(crate) fn heading(text: &str) -> Option<Kind> {
    let lower = text.to_lowercase();
    let mut kinds = words(&lower).into_iter().filter(|word| !FILLERS.contains(word)).map(kind);
    let first = kinds.next()??;
    kinds.all(|kind| kind == Some(first)).then_some(first)
}

fn kind(word: &str) -> Option<Kind> {
    match word {
        "hard" => Some(Kind::Hard),
        "soft" => Some(Kind::Soft),
        "pair" | "pairs" | "split" | "splits" | "splitting" => Some(Kind::Pair),
        _ => None,
    }
}

/// The runs of letters and the runs of digits.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| !c.is_alphanumeric()) {
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit());
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            words.push(word);
            rest = after;
        }
    }
    words
}

/// A total, or a card as the number of its pair.
fn number(word: &str) -> Option<u8> {
    let card = || word.parse().ok().map(|card| Points::default().with(card).total());
    word.parse().ok().filter(|number| (1..=21).contains(number)).or_else(card)
}

impl Label {
    /// The one row that a name means by itself, a bare number being a hard total.
    pub(crate) fn row(text: &str) -> Option<Row> {
        let label = Self::read(text).filter(|label| label.open == (false, false))?;
        let number = Some(label.numbers.0).filter(|&first| first == label.numbers.1)?;
        match (label.kind, label.prefix.as_str()) {
            (None | Some(Kind::Soft), "A") if number < ACE => Row::new(Kind::Soft, number + ACE),
            (Some(kind), _) => Row::new(kind, number),
            (None, "" | "H") => Row::new(Kind::Hard, number),
            (None, "S" | "A") => Row::new(Kind::Soft, number),
            (None, "P") => Row::new(Kind::Pair, number),
            _ => None,
        }
        .filter(|_| label.cards.is_none())
    }

    /// A row, for the number of cards that the name gives.
    pub(super) fn sized(&self, row: Row) -> Option<Row> {
        self.cards.map_or(Some(row), |cards| row.with_cards(cards))
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        if let Some((name, cards)) =
            text.to_lowercase().strip_suffix("cards)").and_then(|it| it.split_once('('))
        {
            return Some(Self { cards: Some(cards.trim().parse().ok()?), ..Self::read(name)? });
        }
        // A data frame with gaps in a column writes 16 as 16.0.
        let text = text.trim_end_matches(".0");
        let mut text = text.to_lowercase().replace(['–', '—'], "-").replace(" to ", "-");
        let mut strip = |marks: &[&str], at_the_end: bool| {
            let mark = marks.iter().find(|&mark| match *mark {
                "+" | "-" => at_the_end && text.ends_with(mark),
                mark => text.contains(mark),
            });
            mark.map(|mark| text = text.replacen(mark, " ", 1)).is_some()
        };
        let open = (strip(&AND_DOWN, false) || strip(&["-"], true), strip(&AND_UP, true));
        let (below, above) = (strip(&["<"], false), strip(&[">"], false));
        let label = Self::one(&text).or_else(|| Self::range(&text))?;
        let [first, last] =
            <[u8; 2]>::from(label.numbers).map(|n| n + u8::from(above) - u8::from(below));
        Some(Self { numbers: (first, last), open: (open.0 || below, open.1 || above), ..label })
    }

    fn range(text: &str) -> Option<Self> {
        let (first, last) = text.split_once('-')?;
        let (first, last) = (Self::one(first)?, Self::one(last)?);
        let numbers = (first.numbers.0, last.numbers.0);
        // A falling pair of cards, such as 10-6, is one hand and not a range.
        let is_range = numbers.0 < numbers.1 || numbers.1 > ACE;
        let matches = (last.prefix.is_empty() || last.prefix == first.prefix)
            && (last.kind.is_none() || last.kind == first.kind);
        let numbers = (numbers.0.min(numbers.1), numbers.0.max(numbers.1));
        (is_range && matches).then_some(Self { numbers, ..first })
    }

    fn one(text: &str) -> Option<Self> {
        let mut words = words(text);
        let named = words.iter().find_map(|word| kind(word));
        words.retain(|word| !FILLERS.contains(word) && (named.is_none() || kind(word) != named));
        let label = |kind, prefix: &str, number| {
            let (prefix, open) = (prefix.to_uppercase(), (false, false));
            Some(Self { kind, prefix, numbers: (number, number), open, cards: None })
        };
        let words = match words[..] {
            [word] if number(word).is_none() => halves(word)?.to_vec(),
            _ => words,
        };
        let is_letters = |word: &str| word.chars().all(char::is_alphabetic);
        let card = |word: &str| word.parse::<Value>().ok();
        match words[..] {
            [only] => label(named, "", number(only)?),
            // T10 is the total of ten where T is a prefix, so a pair is spelled one way.
            [a, b] if card(a).is_some() && card(a) == card(b) && is_letters(a) == is_letters(b) => {
                label(Some(Kind::Pair), "", number(a)?)
            }
            [ace, other] | [other, ace] if ace == "ace" => label(named, "a", number(other)?),
            ["a", "s"] => label(named, "s", ACE),
            [letters, other] if is_letters(letters) && number(other).is_some() => {
                label(named, letters, number(other)?)
            }
            [other, letters] if is_letters(letters) => label(named, letters, number(other)?),
            [letter, a, b] if is_letters(letter) && a == b => {
                label(Some(Kind::Pair), "", number(a)?)
            }
            _ => None,
        }
    }
}

/// Two things that were run together, as in `88`, `1010`, `AT`, `PA` or `aces`.
fn halves(word: &str) -> Option<[&str; 2]> {
    match word {
        "aces" => Some(["a", "a"]),
        "tens" => Some(["t", "t"]),
        _ if matches!(word.len(), 2 | 4) => word.split_at_checked(word.len() / 2).map(Into::into),
        _ => None,
    }
}
