//! A table of the settings file, as arguments.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::argument::Argument;
use super::list::Arguments;
use crate::error::InputError;
use crate::toml_file::{TomlFile, folded};
use crate::words::quote;

impl Arguments {
    /// Adds the values in one section of the settings file at `path`.
    pub fn push_settings(
        &mut self,
        settings: &TomlFile,
        path: &str,
        section: &str,
    ) -> Result<(), InputError> {
        let reader = Reader { arguments: self, settings, path };
        let table = settings.table()?;
        let found = table.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case(section));
        let given = match found.map(|(key, value)| (key, value.get_ref())) {
            None => Vec::new(),
            Some((_, DeValue::Table(table))) => reader.table(table)?,
            Some((key, _)) => {
                let error = settings.error(key.span(), format!("{section} is a section"));
                return Err(error.mend(format!("write [{section}]")).in_file(path));
            }
        };
        self.given.extend(given);
        Ok(())
    }
}

struct Reader<'a> {
    arguments: &'a Arguments,
    settings: &'a TomlFile,
    path: &'a str,
}

impl Reader<'_> {
    fn table(&self, table: &DeTable) -> Result<Vec<Argument>, InputError> {
        let mut given: Vec<Argument> = Vec::new();
        for (key, value) in table {
            if given.iter().any(|earlier| earlier.name == folded(key.get_ref())) {
                let twice = format!("{} is given twice", quote(key.get_ref()));
                return Err(self.settings.error(key.span(), twice).in_file(self.path));
            }
            let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |all| all);
            for item in items {
                given.push(self.value(key.get_ref(), item)?);
            }
        }
        Ok(given)
    }

    fn value(&self, name: &str, value: &Spanned<DeValue>) -> Result<Argument, InputError> {
        let text = match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(switch) => switch.to_string(),
            other => format!("a {}", other.type_str()),
        };
        Ok(Argument {
            table: value.get_ref().as_table().map(|table| self.table(table)).transpose()?,
            setting: Some((self.path.to_owned(), self.settings.line(value.span()))),
            ..self.arguments.argument(name, text)
        })
    }
}
