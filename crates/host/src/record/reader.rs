use std::io::{self, BufRead, BufReader, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

use oddsroom_core::Game;
use oddsroom_input::{InputError, MAX_BYTES};
use serde::de::DeserializeOwned;

use super::file::RecordFile;
use super::format::{Entry, FORMAT, Header, MAX_HEADER_BYTES};
use crate::error::unreadable;
use crate::label::{Label, explain};
use crate::stream::{Access, Stream, open_file};

pub(crate) trait Source: Read + Send + Sync + UnwindSafe + RefUnwindSafe {}
impl<T: Read + Send + Sync + UnwindSafe + RefUnwindSafe> Source for T {}

/// A record being read, a line at a time, so that its length costs no memory.
pub struct Record {
    path: PathBuf,
    source: BufReader<Box<dyn Source>>,
    game: String,
    /// The line last read, and its number.
    line: Vec<u8>,
    number: usize,
    /// The bytes up to the end of the last good line, and whether that line lacks its newline.
    sound: (u64, bool),
    writer: Option<RecordFile>,
    warnings: Vec<String>,
}

impl Record {
    /// Opens a record only to read it.
    pub fn open(path: &Path) -> Result<Self, InputError> {
        Self::read(path, open_file(path, Access::Read), None)
    }

    /// Reads a record that is in no file, such as an upload. `name` is for messages.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self, InputError> {
        Self::read(Path::new(name), Ok(io::Cursor::new(bytes)), None)
    }

    /// Opens a record to go on with it. One that cannot be written is played on with a warning.
    pub fn open_to_resume(path: &Path) -> Result<Self, InputError> {
        Self::resume(path, |access| open_file(path, access))
    }

    pub(crate) fn resume(
        path: &Path,
        open: impl Fn(Access) -> io::Result<Box<dyn Stream>>,
    ) -> Result<Self, InputError> {
        match RecordFile::new(open(Access::Write), path) {
            Ok(writer) => Self::read(path, writer.reader(), Some(writer)),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                let busy = InputError::new("this game is open in another oddsroom");
                Err(busy.mend("leave it there first").in_file(path.display()))
            }
            Err(error) => {
                let mut record = Self::read(path, open(Access::Read), None)?;
                record.warnings.push(unrecorded(path, &error));
                Ok(record)
            }
        }
    }

    pub(crate) fn read(
        path: &Path,
        file: io::Result<impl Source + 'static>,
        writer: Option<RecordFile>,
    ) -> Result<Self, InputError> {
        let mut record = Self {
            path: path.to_owned(),
            source: BufReader::new(Box::new(file.map_err(|error| unreadable(path, &error))?)),
            game: String::new(),
            line: Vec::new(),
            number: 0,
            sound: (0, false),
            writer,
            warnings: Vec::new(),
        };
        let length = record.next_line()?;
        record.keep(length);
        if let Some(unmarked) = record.line.strip_prefix("\u{feff}".as_bytes()) {
            record.line = unmarked.to_vec();
        }
        let label = Label::read(&record.line, "record", FORMAT);
        record.game = label.map_err(|error| record.place(error))?.game;
        Ok(record)
    }

    /// The name of the game that was played.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// Where the record is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The header, which must be asked for before any entry.
    pub(crate) fn header<G: Game>(&self) -> Result<Header<G>, InputError> {
        if self.game != G::NAME {
            return Err(self.place(InputError::new(format!("this is no game of {}", G::NAME))));
        }
        self.parse()
    }

    /// The next move, or `None` at the end or at a torn last line.
    pub(crate) fn entry<O: DeserializeOwned>(&mut self) -> Result<Option<Entry<O>>, InputError> {
        loop {
            let length = self.next_line()?;
            if length == 0 {
                return Ok(None);
            }
            if self.line.trim_ascii().is_empty() {
                self.keep(length);
                continue;
            }
            let entry = self.parse();
            if entry.is_err() && !self.line.ends_with(b"\n") {
                let torn = InputError::new("the last line was cut short, and is dropped");
                self.warnings.push(self.place(torn).to_string());
                return Ok(None);
            }
            self.keep(length);
            return entry.map(Some);
        }
    }

    /// Gives an error the place of the line last read.
    pub(crate) fn place(&self, error: InputError) -> InputError {
        error.at_line(self.number).in_file(self.path.display())
    }

    /// After the last entry: the file to add to, if it can be written, and any warnings.
    pub(crate) fn finish(mut self) -> (Option<RecordFile>, Vec<String>) {
        let (length, line_is_open) = self.sound;
        let mended = self.writer.as_mut().map(|writer| writer.go_on_from(length, line_is_open));
        if let Some(Err(error)) = mended {
            self.warnings.push(unrecorded(&self.path, &error));
            self.writer = None;
        }
        (self.writer, self.warnings)
    }

    fn next_line(&mut self) -> Result<usize, InputError> {
        self.line.clear();
        self.number += 1;
        let is_header = self.source.fill_buf().is_ok_and(|start| start.starts_with(b"{\"format\""));
        let limit = if is_header { MAX_HEADER_BYTES } else { MAX_BYTES };
        let mut limited = (&mut self.source).take(limit as u64 + 1);
        let read = limited.read_until(b'\n', &mut self.line);
        let length = read.map_err(|error| unreadable(&self.path, &error))?;
        if length > limit {
            let cause = format!("the line is over {} MB, the limit for a record", limit >> 20);
            return Err(self.place(InputError::new(cause)));
        }
        Ok(length)
    }

    fn keep(&mut self, length: usize) {
        self.sound = (self.sound.0 + length as u64, !self.line.ends_with(b"\n"));
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        serde_json::from_slice(&self.line).map_err(|error| self.place(explain("record", &error)))
    }
}

/// The warning that play goes on without its record.
pub(crate) fn unrecorded(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}; play goes on, but is not recorded", path.display())
}
