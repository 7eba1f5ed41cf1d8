use oddsroom_input::{InputError, quote};

use crate::{Card, Rank, Suit, Value};

/// Reads the first cards of a shoe, such as `A K 7h T`.
///
/// A card without a suit is given one that is left. `T` is a 10, or once those are all taken,
/// any other card that counts ten.
pub(super) fn cards(text: &str, decks: u8) -> Result<Vec<Card>, InputError> {
    // One card more than the shoe holds is enough to be refused below.
    let words = crate::text::words(text).take(52 * usize::from(decks) + 1).enumerate();
    let mut wishes = words
        .map(|(place, word)| Ok((place, word, candidates(word, place)?)))
        .collect::<Result<Vec<_>, InputError>>()?;

    // The choosiest go first, so that a vague card never takes what an exact one needs.
    wishes.sort_by_key(|(_, _, candidates)| candidates.len());
    let mut left = [decks; 52];
    let mut staged = Vec::new();
    for (place, word, candidates) in wishes {
        let card = candidates.into_iter().find(|card| left[card.index()] > 0).ok_or_else(|| {
            InputError::new(format!("a {decks}-deck shoe has too few of {}", quote(word)))
                .mend("stage fewer of them, or use more decks")
        })?;
        left[card.index()] -= 1;
        staged.push((place, card));
    }
    staged.sort();
    Ok(staged.into_iter().map(|(_, card)| card).collect())
}

/// The cards that a word could mean. Suits take turns from place to place, for variety.
fn candidates(word: &str, place: usize) -> Result<Vec<Card>, InputError> {
    let Ok(rank) = word.parse::<Rank>() else {
        return Ok(vec![word.parse()?]);
    };
    let any_ten = word.eq_ignore_ascii_case("T");
    let ranks =
        Rank::all().filter(|&other| other == rank || any_ten && other.value() == Value::TEN);
    let suits = Suit::ALL.into_iter().cycle().skip(place % 4).take(4);
    Ok(ranks.flat_map(|rank| suits.clone().map(move |suit| Card::new(rank, suit))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn staged(text: &str) -> Result<String, InputError> {
        Ok(cards(text, 1)?.iter().map(Card::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_vague_card_leaves_an_exact_one_its_suit() {
        assert_eq!(staged("a, AS 10 t").unwrap(), "Ah As 10c 10d");
        assert_eq!(staged("T T T T T").unwrap(), "10s 10h 10c 10d Js");
    }

    #[test]
    fn more_of_a_card_than_the_shoe_holds_is_refused() {
        for text in ["A A A A A", "7h 7h", "1", "Ax", &"T ".repeat(17)] {
            assert!(staged(text).is_err(), "{text}");
        }
    }
}
