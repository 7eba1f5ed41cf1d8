use oddsroom_input::{Argument, Arguments, InputError, Options, parse_number};

use crate::{Method, Model, Scoring, Sequence, Setup, TableOptions};

/// What a user may ask of the mind reader, in any view.
///
/// ```
/// use oddsroom_input::Arguments;
/// use oddsroom_mindreader::MindOptions;
///
/// let mut arguments = Arguments::of([("target", "10"), ("people", "columns")]);
/// arguments.push_file("files", "class.csv", b"h,t,t\nh,h,t\n");
/// let options: MindOptions = arguments.options()?;
/// assert_eq!((options.setup()?.target(), options.people()?.len()), (10, 3));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct MindOptions {
    target: Option<Argument>,
    size: Option<Argument>,
    predictors: Vec<Argument>,
    model: Option<Argument>,
    files: Vec<Argument>,
    table: TableOptions,
}

impl Options for MindOptions {
    const SETTINGS: &'static [&'static str] = &["target", "predictor", "size", "model"];

    fn read(arguments: &Arguments) -> Result<Self, InputError> {
        Ok(Self {
            target: arguments.get("target"),
            size: arguments.get("size"),
            predictors: arguments.all("predictor"),
            model: arguments.get("model"),
            files: arguments.all("files"),
            table: TableOptions::read(arguments)?,
        })
    }
}

impl MindOptions {
    /// The game to play.
    pub fn setup(&self) -> Result<Setup, InputError> {
        self.change(Setup::default())
    }

    /// A game like an earlier one, but for what was asked.
    pub fn change(&self, mut setup: Setup) -> Result<Setup, InputError> {
        if let Some(target) = &self.target {
            setup = target.read(|text| setup.with_target(parse_number(text)?))?;
        }
        if let Some(size) = &self.size {
            setup = size.read(|text| setup.with_size(parse_number(text)?))?;
        }
        if let Some(name) = self.predictors.last() {
            setup = name.read(|name| setup.with_predictor(name))?;
        }
        Ok(if self.model.is_some() { setup.with_model(self.model()?) } else { setup })
    }

    /// The model that was named, or else the shipped one.
    pub fn model(&self) -> Result<Model, InputError> {
        let named = self.model.as_ref().map(|model| model.file()?.read(Model::read));
        named.unwrap_or_else(|| Ok(Model::shipped().clone()))
    }

    /// Everyone in the files, in order.
    pub fn people(&self) -> Result<Vec<Sequence>, InputError> {
        let mut people = Vec::new();
        for file in &self.files {
            people.extend(Sequence::read_file(&file.file()?, &self.table)?);
        }
        let none =
            || InputError::new("there are no choices here").mend("type some, or give a file");
        Some(people).filter(|people| !people.is_empty()).ok_or_else(none)
    }

    /// The predictors to score: those named, or else all. The setting is only for play.
    pub fn methods(&self) -> Result<Vec<Method>, InputError> {
        let lists = self.predictors.iter().filter(|list| !list.is_setting());
        let names = lists.flat_map(|list| list.text().split(',')).map(str::to_owned);
        Method::chosen(&names.collect::<Vec<_>>())
    }

    /// The scoring of some people.
    pub fn scoring<'a>(
        &self,
        people: &'a [Sequence],
        seed: u64,
    ) -> Result<Scoring<'a>, InputError> {
        let scoring = Scoring::new(people, seed).with_model(self.model()?);
        match &self.size {
            Some(size) => size.read(|text| scoring.with_size(parse_number(text)?)),
            None => Ok(scoring),
        }
    }
}
