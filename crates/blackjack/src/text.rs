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
