use serde::Serialize;

use super::plot::Plot;
use super::table::Table;
use super::text::{Text, Tone};

/// A report: figures that serialize for a program, and words for a person.
pub trait ToDocument: Serialize {
    /// The report in words, with chances as percentages.
    fn document(&self) -> Document;
}

/// A title and what follows it, in reading order. Empty blocks are left out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Document {
    /// What the report is of; may be empty.
    pub title: String,
    /// The rest.
    pub blocks: Vec<Block>,
    /// The main table for a spreadsheet, with the JSON's names and chances as fractions of 1.
    pub data: Table,
    /// What a reader of that table must know and it has no place for.
    pub data_note: Option<String>,
}

/// One part of a document.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Block {
    /// Begins a section.
    Heading(String),
    /// A paragraph.
    Text(Text),
    /// Headline figures.
    Facts(Vec<Fact>),
    /// Figures in rows.
    Table(Table),
    /// Figures in a picture.
    Plot(Plot),
}

/// A figure with its label.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fact {
    /// What it is.
    pub label: String,
    /// The figure, kept short.
    pub value: Text,
    /// More about it, such as its exact fraction; may be empty.
    pub detail: String,
}

impl Fact {
    /// A figure with no detail.
    pub fn new(label: impl ToString, value: impl Into<Text>) -> Self {
        Self { label: label.to_string(), value: value.into(), detail: String::new() }
    }

    /// Marks it as the figure that was asked for.
    pub fn strong(self) -> Self {
        Self { value: self.value.tone(Tone::Strong), ..self }
    }

    /// Adds more about it.
    pub fn detail(self, detail: impl ToString) -> Self {
        Self { detail: detail.to_string(), ..self }
    }
}

impl<L: ToString, V: Into<Text>> From<(L, V)> for Fact {
    fn from((label, value): (L, V)) -> Self {
        Self::new(label, value)
    }
}

impl Document {
    /// A title with nothing under it yet.
    pub fn new(title: impl ToString) -> Self {
        Self { title: title.to_string(), ..Self::default() }
    }

    /// Begins a section.
    pub fn heading(self, heading: impl ToString) -> Self {
        self.block(true, Block::Heading(heading.to_string()))
    }

    /// Adds a paragraph.
    pub fn text(self, text: impl Into<Text>) -> Self {
        let text = text.into();
        self.block(!text.words.is_empty(), Block::Text(text))
    }

    /// Adds a paragraph that can be skipped.
    pub fn note(self, note: impl ToString) -> Self {
        self.text(Text::new(note, Tone::Muted))
    }

    /// Adds a paragraph for each caveat, so an `Option` will do.
    pub fn warnings(self, warnings: impl IntoIterator<Item: ToString>) -> Self {
        warnings.into_iter().map(|warning| Text::new(warning, Tone::Warning)).fold(self, Self::text)
    }

    /// Adds headline figures: [`Fact`]s, or pairs of a label and a value.
    pub fn facts(self, facts: impl IntoIterator<Item: Into<Fact>>) -> Self {
        let facts: Vec<Fact> = facts.into_iter().map(Into::into).collect();
        self.block(!facts.is_empty(), Block::Facts(facts))
    }

    /// Adds a table.
    pub fn table(self, table: Table) -> Self {
        self.block(!table.rows.is_empty(), Block::Table(table))
    }

    /// Adds a plot.
    pub fn plot(self, plot: Plot) -> Self {
        self.block(true, Block::Plot(plot))
    }

    /// Adds other documents as sections, so an `Option` will do.
    pub fn sections(mut self, sections: impl IntoIterator<Item = Self>) -> Self {
        for section in sections {
            self = self.block(!section.title.is_empty(), Block::Heading(section.title));
            self.blocks.extend(section.blocks);
        }
        self
    }

    /// Sets the table that a spreadsheet gets.
    pub fn data(self, data: Table) -> Self {
        Self { data, ..self }
    }

    /// Sets what must be said beside that table.
    pub fn data_note(self, note: impl ToString) -> Self {
        Self { data_note: Some(note.to_string()), ..self }
    }

    fn block(mut self, wanted: bool, block: Block) -> Self {
        self.blocks.extend(wanted.then_some(block));
        self
    }
}
