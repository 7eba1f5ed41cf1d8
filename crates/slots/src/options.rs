//! What a user can ask of a slot machine, from any view.

use oddsroom_core::Credits;
use oddsroom_input::{Argument, Arguments, InputError, Options, Source, parse_count, parse_share};

use crate::game::Setup;
use crate::machine::Machine;
use crate::ruin::Bankroll;
use crate::strips::Strips;
use crate::tune::{Brief, Target};

/// The machine, the credits, and what is asked of ruin and of the tuner.
///
/// ```
/// use oddsroom_input::Arguments;
/// use oddsroom_slots::SlotOptions;
///
/// let options: SlotOptions = Arguments::of([("machine", "starlight"), ("stakes", "50")]).options()?;
/// assert_eq!(options.setup()?.credits().to_string(), "1000");
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SlotOptions(Arguments);

impl Options for SlotOptions {
    const SETTINGS: &'static [&'static str] = &["machine", "credits"];

    fn read(arguments: &Arguments) -> Result<Self, InputError> {
        Ok(Self(arguments.clone()))
    }
}

impl SlotOptions {
    /// A game on `machine`, a name or a file, with `credits`: by default so many `stakes`, or 100.
    pub fn setup(&self) -> Result<Setup, InputError> {
        self.with_credits(self.machine()?)
    }

    /// A game on that machine, whatever the credits. It warns of symbols that can never pay.
    pub fn machine(&self) -> Result<Setup, InputError> {
        let setup = self.0.get("machine").map_or_else(|| Ok(Setup::default()), |it| open(&it))?;
        setup.machine().idle_symbols().iter().for_each(|warning| self.0.warn(warning));
        Ok(setup)
    }

    /// The same credits, on a machine that was chosen before.
    pub fn with_credits(&self, setup: Setup) -> Result<Setup, InputError> {
        let stakes =
            self.0.count("stakes")?.map(|stakes| stakes.saturating_mul(setup.machine().cost()));
        match (self.0.get("credits"), stakes) {
            (Some(given), _) => given.read(|text| {
                setup.with_credits(credits(if text == "0" { 0 } else { parse_count(text)? }))
            }),
            (None, Some(count)) => setup.with_credits(credits(count)),
            (None, None) => Ok(setup),
        }
    }

    /// A player with the set-up's credits, who makes one `bet` for some `spins` or until a `goal`.
    pub fn bankroll(&self, setup: &Setup) -> Result<Bankroll, InputError> {
        let usual = Bankroll::default();
        Ok(Bankroll {
            credits: setup.credits(),
            bet: self.0.count("bet")?.unwrap_or(usual.bet),
            spins: self.0.count("spins")?.unwrap_or(usual.spins),
            goal: self.0.count("goal")?.map(credits),
        })
    }

    /// The `strips` in a table, or those that its `counts` make with each `scatter` kept apart;
    /// and what the user called the file.
    pub fn strips(&self) -> Result<(Strips, String), InputError> {
        let (counts, none) = (self.0.get("counts"), || InputError::new("no table was given"));
        let file = self.0.get("strips").or(counts.clone()).ok_or_else(none)?.file()?;
        let strips = match counts {
            Some(_) => Strips::from_counts(&file, &self.names("scatter"))?,
            None => Strips::open(&file)?,
        };
        Ok((strips, file.path().to_owned()))
    }

    fn names(&self, name: &str) -> Vec<String> {
        self.0.all(name).iter().map(|name| name.text().to_owned()).collect()
    }

    /// What to tune to: a brief for each `rtp`, of which there may be several with commas between.
    pub fn briefs(&self) -> Result<Vec<Brief>, InputError> {
        let target = Target {
            rtp: 0.0,
            hit_frequency: self.0.read("hit_frequency", parse_share)?,
            max_stops: self.0.number("max_stops")?,
            keep: self.names("keep"),
        };
        let (bonus_frequency, volatility) =
            (self.0.read("bonus_frequency", parse_share)?, self.0.number("volatility")?);
        let returns = self.0.all("rtp");
        let returns =
            returns.iter().flat_map(|list| list.text().split(',').map(|it| list.part(it)));
        let brief =
            |rtp| Brief { target: Target { rtp, ..target.clone() }, bonus_frequency, volatility };
        returns.map(|rtp| rtp.read(parse_share).map(brief)).collect()
    }
}

fn open(argument: &Argument) -> Result<Setup, InputError> {
    match argument.source()? {
        Source::Name(name) => {
            Machine::shipped(&name).map(Setup::new).map_err(|it| argument.place(it))
        }
        Source::File(file) => Ok(Setup::new(Machine::open(&file)?).with_origin(file.path())),
    }
}

fn credits(count: u64) -> Credits {
    Credits::whole(count.try_into().unwrap_or(i64::MAX))
}
