/// Some words, and how they matter.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// Plain text, with no markup.
    pub words: String,
    /// What a view may show by colour or weight.
    pub tone: Tone,
    /// In a table, a bar beside the words, from -1 to 1 of its full length.
    pub bar: Option<f64>,
}

/// How some words or a line in a plot matter. The words must say as much without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Neither more nor less than the rest.
    #[default]
    Plain,
    /// The figure that was asked for.
    Strong,
    /// What can be skipped.
    Muted,
    /// In the game's own colour.
    Accent,
    /// In the player's favour.
    Good,
    /// Against the player.
    Bad,
    /// A doubt or a caveat.
    Warning,
}

impl Text {
    /// Words in a tone.
    pub fn new(words: impl ToString, tone: Tone) -> Self {
        Self { words: words.to_string(), tone, bar: None }
    }

    /// Words with a bar of some share of the full length, which is negative for a loss.
    pub fn with_bar(words: impl ToString, share: f64) -> Self {
        Self { bar: Some(share.clamp(-1.0, 1.0)), ..Self::from(words) }
    }

    /// The same in another tone.
    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl<T: ToString> From<T> for Text {
    fn from(words: T) -> Self {
        Self::new(words, Tone::Plain)
    }
}
