use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::error::InputError;
use crate::text::decode;
use crate::words::{quote, suggest};

/// The largest TOML file. Its parser takes many times a file's size in memory.
const MAX_TOML_BYTES: usize = 2 << 20;

/// A TOML file that keeps its text, so that a fault found later still gets its line.
///
/// Wrap a field in [`Spanned`] to learn where it stood.
#[derive(Clone, Debug, Default)]
pub struct TomlFile {
    text: String,
}

impl TomlFile {
    /// Decodes the file and checks its syntax.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.len() > MAX_TOML_BYTES {
            let limit = MAX_TOML_BYTES >> 20;
            return Err(InputError::new(format!(
                "the file is over {limit} MB, the limit for TOML"
            ))
            .mend("check that it is the right one"));
        }
        // Text pasted from a page often has no-break spaces, which TOML does not take as spaces.
        let document = Self { text: decode(bytes)?.replace('\u{a0}', " ") };
        document.table()?;
        Ok(document)
    }

    /// The whole file as a value. Keys are matched in any letter case, with `-` for `_`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        self.deserialize(Spanned::new(0..0, DeValue::Table(self.table()?)))
    }

    /// One top-level table as a value, or the default if the file does not have it.
    pub fn section<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, InputError> {
        let mut entries = self.table()?.into_iter();
        let section = entries.find(|(key, _)| key.get_ref().eq_ignore_ascii_case(name));
        section.map_or_else(|| Ok(T::default()), |(_, value)| self.deserialize(value))
    }

    /// Refuses any top-level key but the given ones.
    pub fn check_sections(&self, known: &[&str]) -> Result<(), InputError> {
        let table = self.table()?;
        let is_known = |key: &str| known.iter().any(|name| name.eq_ignore_ascii_case(key));
        table.keys().find(|key| !is_known(key.get_ref())).map_or(Ok(()), |key| {
            let cause = format!("unknown section {}", quote(key.get_ref()));
            Err(self.error(key.span(), cause).mend(suggest(key.get_ref(), known)))
        })
    }

    /// An error at the line where `span` starts.
    pub fn error(&self, span: Range<usize>, cause: impl std::fmt::Display) -> InputError {
        InputError::new(cause).at_line(self.line(span))
    }

    /// The line, from 1, where `span` starts.
    pub fn line(&self, span: Range<usize>) -> usize {
        1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
    }

    pub(crate) fn table(&self) -> Result<DeTable<'_>, InputError> {
        DeTable::parse(&self.text).map(|table| table.into_inner()).map_err(|e| self.explain(&e))
    }

    /// A key is folded only where serde has refused it, so that keys which the user chooses,
    /// such as symbols, keep their case.
    fn deserialize<T: DeserializeOwned>(
        &self,
        mut value: Spanned<DeValue>,
    ) -> Result<T, InputError> {
        loop {
            let error = match T::deserialize(ValueDeserializer::from(value.clone())) {
                Ok(parsed) => return Ok(parsed),
                Err(error) => error,
            };
            if !error.span().is_some_and(|span| fold_key_at(value.get_mut(), &span)) {
                return Err(self.explain(&error));
            }
        }
    }

    fn explain(&self, error: &toml::de::Error) -> InputError {
        let line = error.span().map(|span| self.line(span));
        let written = line.and_then(|line| self.text.lines().nth(line - 1)).unwrap_or("");
        let explained = match unknown_field(error) {
            Some((key, known)) => unknown(key, known),
            None if written.contains(['“', '”', '‘', '’']) => {
                InputError::new(error.message())
                    .mend("if curly quotes surround a value, make them straight")
            }
            None => InputError::new(error.message().chars().take(300).collect::<String>()),
        };
        line.into_iter().fold(explained, InputError::at_line)
    }
}

/// The key and the known keys in serde's "unknown field `a`, expected one of `b`, `c`".
fn unknown_field(error: &toml::de::Error) -> Option<(&str, Vec<&str>)> {
    let (key, rest) =
        error.message().strip_prefix("unknown field `")?.rsplit_once("`, expected")?;
    Some((key, rest.split('`').skip(1).step_by(2).collect()))
}

pub(crate) fn unknown<'a>(key: &str, known: impl IntoIterator<Item = &'a str>) -> InputError {
    InputError::new(format!("unknown key {}", quote(key))).mend(suggest(key, known))
}

/// A key as the formats spell it.
pub(crate) fn folded(key: &str) -> String {
    key.to_ascii_lowercase().replace('-', "_")
}

/// Folds the key that stands at `span`, unless its table has that spelling. Tells whether it did.
fn fold_key_at(value: &mut DeValue, span: &Range<usize>) -> bool {
    match value {
        DeValue::Table(table) => {
            let Some(key) = table.keys().find(|key| key.span() == *span).cloned() else {
                return table.iter_mut().any(|(_, entry)| fold_key_at(entry.get_mut(), span));
            };
            let spelling = folded(key.get_ref());
            let is_free = !table.contains_key(spelling.as_str());
            let entry = is_free.then(|| table.remove(&key)).flatten();
            entry
                .map(|entry| table.insert(Spanned::new(key.span(), spelling.into()), entry))
                .is_some()
        }
        DeValue::Array(items) => items.iter_mut().any(|item| fold_key_at(item.get_mut(), span)),
        _ => false,
    }
}
