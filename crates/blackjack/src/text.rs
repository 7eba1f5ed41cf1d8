use oddsroom_core::document::Text;
use oddsroom_core::figures::signed_percent;

/// Gives types that print and parse the two conversions behind
/// `#[serde(into = "String", try_from = "String")]`, so that JSON spells them as people do.
macro_rules! serde_as_text {
    ($($type:ty),+) => {$(
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = oddsroom_input::InputError;
            fn try_from(text: String) -> Result<Self, oddsroom_input::InputError> {
                text.parse()
            }
        }
    )+};
}

/// The words of a list, which spaces or commas set apart.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// Some cards with spaces between them.
pub(crate) fn spaced(cards: &[impl ToString]) -> String {
    cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// The rules, and the cards that are gone.
pub(crate) fn conditions(rules: impl ToString, seen: &[impl ToString]) -> String {
    match seen.len() {
        0 => rules.to_string(),
        1..=12 => format!("{}, without {}", rules.to_string(), spaced(seen)),
        many => format!("{}, without {many} cards", rules.to_string()),
    }
}

/// What some changes are worth to the player, each with a bar to their scale.
pub(crate) fn gains(gains: impl Iterator<Item = f64> + Clone) -> impl Iterator<Item = Text> {
    let widest = gains.clone().map(f64::abs).fold(f64::MIN_POSITIVE, f64::max);
    gains.map(move |gain| Text::with_bar(signed_percent(gain, 4), gain / widest))
}
