use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, Mutex};

use maud::{Markup, html};
use oddsroom_host::lock;
use oddsroom_input::{Arguments, Files, InputError, Note, parse_number, quote};

use crate::failure::in_page_words;
use crate::request::{Moment, Request, Upload};

/// What a request carries: fields from its address and its body, and uploaded files.
#[derive(Clone, Debug, Default)]
pub(crate) struct Form {
    pub fields: Vec<(String, String)>,
    pub uploads: Arc<Uploads>,
    /// Whether it came by POST. Only then may anything be changed or started.
    pub posted: bool,
    pub moment: Moment,
    /// What was remembered for the game, then its part of the settings file.
    pub settings: Arguments,
    notes: Arc<Mutex<Vec<Note>>>,
    remembered: Arc<Mutex<Vec<(String, String)>>>,
}

/// The only files that a form can name.
#[derive(Debug, Default)]
pub(crate) struct Uploads(Vec<Upload>);

impl Form {
    pub fn new(request: Request, settings: Arguments) -> Self {
        let Request { query, fields, uploads, posted, moment, .. } = request;
        let (fields, uploads) = ([query, fields].concat(), Arc::new(Uploads(uploads)));
        Self {
            fields,
            uploads,
            posted,
            moment,
            settings,
            notes: Arc::default(),
            remembered: Arc::default(),
        }
    }

    /// The fields that are not blank and the files, then the settings, for a model's options.
    pub fn arguments(&self) -> Arguments {
        let notes = self.notes.clone();
        let mut arguments =
            Arguments::new(self.uploads.clone(), move |note| lock(&notes).push(note));
        for (name, value) in self.fields.iter().filter(|(_, value)| !value.trim().is_empty()) {
            arguments.push(name, value);
        }
        for Upload { field, name, bytes } in &self.uploads.0 {
            arguments.push_file(field, name, bytes);
        }
        arguments.or(self.settings.clone())
    }

    /// Makes a choice hold on the game's other pages, for forms that do not make it themselves.
    pub fn remember(&self, name: &str, value: impl ToString) {
        lock(&self.remembered).push((name.to_owned(), value.to_string()));
    }

    pub fn take_remembered(&self) -> Vec<(String, String)> {
        std::mem::take(&mut lock(&self.remembered))
    }

    /// How its files were read so far, and any warnings. It belongs over the result.
    pub fn notes(&self) -> Markup {
        html! {
            @for note in lock(&self.notes).iter() {
                p.note.reading.gold[note.is_warning] { (in_page_words(&note.text)) }
            }
        }
    }

    /// The seed that was asked for, or else a fresh one.
    pub fn seed(&self) -> Result<u64, InputError> {
        Ok(self.number("seed")?.unwrap_or(self.moment.seed))
    }

    /// Every value of a field, in order.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.as_sent(name).map(str::trim)
    }

    /// A field's last value that is not blank.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.pasted(name).map(str::trim)
    }

    /// The same with its spaces, since a pasted table may begin with an empty cell.
    pub fn pasted(&self, name: &str) -> Option<&str> {
        self.as_sent(name).filter(|value| !value.trim().is_empty()).last()
    }

    /// A field as a value that reads itself, with an error that names it.
    pub fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, InputError> {
        let refuse =
            |text, why| InputError::new(format!("{name} cannot be {}: {why}", quote(text)));
        self.text(name).map(|text| text.parse().map_err(|why| refuse(text, why))).transpose()
    }

    /// A field as a number, with an error that names it.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, InputError> {
        self.text(name).map(parse_number).transpose().map_err(|error| error.in_file(name))
    }

    /// The files sent in a field.
    pub fn files(&self, name: &str) -> impl Iterator<Item = &Upload> {
        self.uploads.0.iter().filter(move |upload| upload.field == name)
    }

    fn as_sent(&self, name: &str) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(move |(field, _)| field == name).map(|(_, value)| &**value)
    }
}

impl Uploads {
    pub fn all(&self) -> &[Upload] {
        &self.0
    }
}

impl Files for Uploads {
    fn has(&self, _: &Path) -> bool {
        false
    }

    /// A file that another names is looked for by its last part alone.
    fn read(&self, path: &Path) -> Result<Vec<u8>, InputError> {
        let path = &*path.to_string_lossy();
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let found = self.0.iter().find(|upload| upload.name.eq_ignore_ascii_case(name));
        found.map(|upload| upload.bytes.clone()).ok_or_else(|| {
            InputError::new(format!("{} was not uploaded", quote(name)))
                .mend("choose all the files at once")
        })
    }
}
