use std::fs;
use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use oddsroom_host::{Error, Result, write_file};
use oddsroom_input::InputError;
use oddsroom_lessons::Lesson;

use crate::show::{examples, note, shell_word};

/// Write a lesson in object design, as a small Cargo project
#[derive(Args)]
#[command(after_help = examples(&["oddsroom lesson slots my-slots", "oddsroom lesson mind answers --solved"]))]
pub(crate) struct WriteLesson {
    /// The game that it builds
    #[arg(value_parser = PossibleValuesParser::new(Lesson::names()))]
    game: String,
    /// The folder to write it in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write it with every step done, and the questions answered
    #[arg(long)]
    solved: bool,
}

impl WriteLesson {
    pub fn run(self) -> Result<()> {
        let lesson = Lesson::named(&self.game).expect("only a lesson's name is accepted");
        let files = if self.solved { lesson.solved() } else { lesson.skeleton() };
        let mut paths = files.iter().map(|(name, _)| self.folder.join(name));
        let taken = paths.find(|path| path.symlink_metadata().is_ok());
        if let Some(path) = taken.or_else(|| self.folder.is_file().then(|| self.folder.clone())) {
            let refusal = InputError::new("this is there already, so nothing was written");
            return Err(refusal.mend("name a new folder").in_file(path.display()).into());
        }
        for (name, text) in files {
            let path = self.folder.join(name);
            let folder = path.with_file_name("");
            fs::create_dir_all(&folder)
                .map_err(Error::system(format!("create {}", folder.display())))?;
            write_file(&path, text.as_bytes())?;
        }
        note(format!(
            "Read README.md, and begin with: cd {} && cargo test step_1",
            shell_word(self.folder)
        ));
        Ok(())
    }
}
