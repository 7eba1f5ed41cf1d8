//! From a file to its people.

use oddsroom_core::figures::counted;
use oddsroom_input::{File, InputError, decode, quote};
use serde::Deserialize;

use super::options::TableOptions;
use super::people;
use super::person::Sequence;
use crate::Side;

impl Sequence {
    /// Reads everyone in a text file, a workbook or a record of the game.
    ///
    /// `source` names the file in errors, and those people whom the file does not name.
    ///
    /// ```
    /// use oddsroom_mindreader::Sequence;
    ///
    /// let class = Sequence::read(b"Ada;Bo\nheads;0\ntails;1\nheads;\n", "class.csv")?;
    /// assert_eq!((class[0].name(), class[0].choices().len()), ("Ada", 3));
    /// assert_eq!((class[1].name(), class[1].choices().len()), ("Bo", 2));
    /// # Ok::<(), oddsroom_input::InputError>(())
    /// ```
    pub fn read(bytes: &[u8], source: &str) -> Result<Vec<Self>, InputError> {
        Self::read_file(&File::new(source, bytes), &TableOptions::default())
    }

    /// As [`Sequence::read`], where the user points, and telling them how the file was read.
    pub fn read_file(file: &File, options: &TableOptions) -> Result<Vec<Self>, InputError> {
        if let Some(player) = file.read(|bytes| player(bytes, file.path()))? {
            file.note(format!(
                "a game's record, with {}",
                counted(player.choices().len(), "choice")
            ));
            return Ok(vec![player]);
        }
        let class = file.table(|sheet| people::read(sheet, file.path(), options))?;
        class.warnings.iter().for_each(|warning| file.warn(warning));
        Ok(class.people)
    }
}

/// As much of a record's line as tells who picked what.
#[derive(Deserialize)]
struct RecordLine {
    game: Option<String>,
    seat: Option<usize>,
    #[serde(rename = "move")]
    chosen: Option<serde_json::Value>,
}

/// The player's choices, if the file is a record.
fn player(bytes: &[u8], source: &str) -> Result<Option<Sequence>, InputError> {
    let Some(text) = bytes[..bytes.len().min(4)].contains(&b'{').then(|| decode(bytes)) else {
        return Ok(None);
    };
    let (text, mut choices) = (text?, Vec::new());
    let mut lines = (1..).zip(text.split_inclusive('\n')).filter(|(_, it)| !it.trim().is_empty());
    let header = lines.next().and_then(|(_, line)| serde_json::from_str::<RecordLine>(line).ok());
    match header.and_then(|header| header.game).as_deref() {
        None => return Ok(None),
        Some("mind") => {}
        Some(game) => {
            let cause = format!("this is a record of {}, which has no flips", quote(game));
            return Err(InputError::new(cause).mend("give one of the mind reader"));
        }
    }
    for (at, line) in lines {
        match serde_json::from_str(line) {
            Ok(RecordLine { seat: Some(1), chosen: Some(chosen), .. }) => {
                choices.extend(Side::deserialize(chosen).ok());
            }
            // A game that was killed may have left its last line torn.
            Err(_) if line.ends_with('\n') => {
                return Err(InputError::new("this line of the record is damaged").at_line(at));
            }
            _ => {}
        }
    }
    Sequence::new(source, choices).map(Some)
}
