//! What the browser asks for.

/// The most that one request may carry, all its files together.
pub const MAX_UPLOAD_BYTES: usize = 8 << 20;
pub(crate) const MAX_FIELDS: usize = 500;

/// What the pages cannot find out for themselves.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Moment {
    /// The seconds since 1970 began in Greenwich.
    pub unix_time: u64,
    /// The days since 1970 began, by the user's own calendar.
    pub day: i64,
    /// A seed that nobody can foresee.
    pub seed: u64,
}

impl Moment {
    /// The time, the date and a fresh seed.
    pub fn new(unix_time: u64, day: i64, seed: u64) -> Self {
        Self { unix_time, day, seed }
    }
}

/// A file from the browser. Its name is only a label, never a path to open.
#[derive(Clone, Debug)]
pub(crate) struct Upload {
    pub field: String,
    pub name: String,
    pub bytes: Vec<u8>,
}

/// An address, with any form that was posted to it.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) path: String,
    /// The fields in the address.
    pub(crate) query: Vec<(String, String)>,
    /// The fields in the body.
    pub(crate) fields: Vec<(String, String)>,
    pub(crate) uploads: Vec<Upload>,
    pub(crate) posted: bool,
    pub(crate) moment: Moment,
}

impl Request {
    /// A look at an address such as `/blackjack/odds?decks=2`.
    pub fn get(address: &str, moment: Moment) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let (path, query) = (path.to_owned(), pairs(query.as_bytes()).collect());
        Self { path, query, fields: Vec::new(), uploads: Vec::new(), posted: false, moment }
    }

    /// A form, empty so far. Only by one may anything be changed or started.
    pub fn post(address: &str, moment: Moment) -> Self {
        Self { posted: true, ..Self::get(address, moment) }
    }

    /// Adds fields that are written as in an address.
    pub fn add_fields(&mut self, encoded: &[u8]) {
        self.fields.extend(pairs(encoded));
    }

    /// Adds one part of a form: a file if it has a file's name, or else a field.
    pub fn add_part(&mut self, field: String, file_name: Option<String>, bytes: Vec<u8>) {
        match file_name {
            None => self.fields.push((field, String::from_utf8_lossy(&bytes).into_owned())),
            // A file field with nothing chosen still sends a part.
            Some(name) if name.is_empty() => {}
            Some(name) => self.uploads.push(Upload { field, name, bytes }),
        }
    }
}

/// No more is taken than shows that there are too many.
fn pairs(encoded: &[u8]) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(encoded).into_owned().take(MAX_FIELDS + 1)
}
