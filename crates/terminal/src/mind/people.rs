//! The flags of the commands that read recorded people.

use std::path::{Path, PathBuf};

use clap::Args;
use oddsroom_host::Result;
use oddsroom_mindreader::{Model, Sequence};

use super::Mind;
use crate::context::Context;

#[derive(Args)]
pub(crate) struct Files {
    /// Choices as h/t, 1/0 or heads/tails: a line, row or column for each person; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

impl Files {
    /// Everyone in the files, in order.
    pub fn people(&self, context: &Context) -> Result<Vec<Sequence>> {
        let mut people = Vec::new();
        for path in &self.files {
            let source = if path == "-" { Path::new("standard input") } else { path };
            people.extend(
                context.read(path, |bytes| Sequence::read(bytes, &source.to_string_lossy()))?,
            );
        }
        Ok(people)
    }
}

#[derive(Args)]
pub(crate) struct ModelFlag {
    /// A model from `oddsroom mind train` [default: the shipped one]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

impl ModelFlag {
    /// The model that the flag or else the settings name, if either does.
    pub fn read(self, context: &Context) -> Result<Option<Model>> {
        let setting = context.settings::<Mind>()?.model.map(|path| context.beside_settings(path));
        Ok(self.model.or(setting).map(|path| context.read(&path, Model::read)).transpose()?)
    }

    pub fn or_shipped(self, context: &Context) -> Result<Model> {
        Ok(self.read(context)?.unwrap_or_else(|| Model::shipped().clone()))
    }
}
