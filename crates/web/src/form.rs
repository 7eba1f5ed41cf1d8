use std::fmt::Display;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};

/// What a request carries: fields from its address and its body, and uploaded files.
#[derive(Clone, Debug, Default)]
pub(crate) struct Form {
    pub fields: Vec<(String, String)>,
    pub uploads: Vec<Upload>,
    /// Whether it came by POST. Only then may anything be changed or started.
    pub posted: bool,
}

/// A file from the browser. Its name is only a label, never a path to open.
#[derive(Clone, Debug)]
pub(crate) struct Upload {
    pub field: String,
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Form {
    /// Every value of a field, in order.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.fields.iter().filter(move |(field, _)| field == name);
        named.map(|(_, value)| value.trim())
    }

    /// A field's last value that is not blank.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.all(name).filter(|value| !value.is_empty()).last()
    }

    /// A field as a number or any other value, with an error that names it.
    pub fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, InputError> {
        let refuse =
            |text, why| InputError::new(format!("{name} cannot be {}: {why}", quote(text)));
        self.text(name).map(|text| text.parse().map_err(|why| refuse(text, why))).transpose()
    }

    /// The files sent in a field.
    pub fn files(&self, name: &str) -> impl Iterator<Item = &Upload> {
        self.uploads.iter().filter(move |upload| upload.field == name)
    }
}

impl Upload {
    /// Parses the file. Errors get its name, as they would at the command line.
    pub fn read<T>(
        &self,
        parse: impl FnOnce(&[u8]) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        parse(&self.bytes).map_err(|error| error.in_file(&self.name))
    }
}
