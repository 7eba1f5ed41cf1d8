use oddsroom_input::{Argument, Arguments, InputError, Options, Source};

use crate::{CaveMap, Rules, Setup, Simulation, StrategyKind};

/// What a user may ask of Hunt the Wumpus, in any view.
///
/// ```
/// use oddsroom_input::Arguments;
/// use oddsroom_wumpus::HuntOptions;
///
/// let options: HuntOptions = Arguments::of([("rules", "yob"), ("caves", "torus")]).options()?;
/// assert_eq!(options.setup()?.maze().built_in_name(), Some("torus"));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct HuntOptions {
    caves: Option<Argument>,
    rules: Rules,
    /// Where a fair game was asked for, if it was.
    fair: Option<Argument>,
    open_map: bool,
    strategy: StrategyKind,
}

impl Options for HuntOptions {
    const SETTINGS: &'static [&'static str] = &["caves", "rules", "fair", "open_map"];

    fn read(arguments: &Arguments) -> Result<Self, InputError> {
        let is_fair = arguments.switch("fair")? == Some(true);
        Ok(Self {
            caves: arguments.get("caves"),
            rules: arguments.read("rules", str::parse)?.unwrap_or_default(),
            fair: arguments.get("fair").filter(|_| is_fair),
            open_map: arguments.switch("open_map")?.unwrap_or_default(),
            strategy: arguments.read("strategy", str::parse)?.map_or("bayes".parse(), Ok)?,
        })
    }
}

impl HuntOptions {
    /// The map that was named, or else the rules' usual one. It may be too small to play on.
    pub fn map(&self) -> Result<CaveMap, InputError> {
        self.with_map(Ok)
    }

    /// The game to play.
    pub fn setup(&self) -> Result<Setup, InputError> {
        self.finish(self.with_map(|map| Setup::new(self.rules, map))?)
    }

    /// The game to play on the map of an earlier one.
    pub fn setup_on_map_of(&self, earlier: &Setup) -> Result<Setup, InputError> {
        self.finish(Setup::new(self.rules, earlier.shared_map())?)
    }

    /// Many such games, by the strategy that was named or else by `bayes`.
    pub fn simulation(&self) -> Result<Simulation, InputError> {
        Ok(Simulation::new(self.setup()?.with_open_map(false), self.strategy))
    }

    /// Makes something of the map, with errors that name its file.
    fn with_map<T>(
        &self,
        make: impl FnOnce(CaveMap) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let Some(caves) = &self.caves else {
            return make(CaveMap::built_in(self.rules.default_map())?);
        };
        match caves.source()? {
            Source::Name(_) => make(caves.read(CaveMap::built_in)?),
            Source::File(file) => {
                let map = CaveMap::read_file(&file)?;
                file.read(|_| make(map))
            }
        }
    }

    fn finish(&self, setup: Setup) -> Result<Setup, InputError> {
        let setup = setup.with_open_map(self.open_map);
        match &self.fair {
            Some(asked) => setup.with_fair(true).map_err(|error| asked.place(error)),
            None => Ok(setup),
        }
    }
}
