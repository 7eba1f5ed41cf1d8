use oddsroom_input::{Argument, Arguments, InputError, Options, Source, plain};

use crate::chart::Reading;
use crate::counting::{Counting, Indices, Ramp};
use crate::strategy::{Method, Plan};
use crate::{Penetration, Rules};

/// Which game is played and how: its rules, its cut card, its seats and the user's own plan.
///
/// Its methods resolve it to a table, a plan or a report, and read only the names that they need.
///
/// ```
/// use oddsroom_blackjack::TableOptions;
/// use oddsroom_input::Arguments;
///
/// let asked = Arguments::of([("rules", "8D"), ("cut_off", "2"), ("min_bet", "25")]);
/// let setup = asked.options::<TableOptions>()?.setup()?;
/// assert_eq!((setup.penetration().cut(8), setup.seats()[0].bet), (312, 25));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TableOptions {
    rules: Rules,
    penetration: Penetration,
    pub(super) arguments: Arguments,
}

impl Options for TableOptions {
    const SETTINGS: &'static [&'static str] = &[
        "rules",
        "penetration",
        "cut_off",
        "strategy",
        "count",
        "deck_estimate",
        "indices",
        "ramp",
        "seats",
        "min_bet",
        "max_bet",
        "side_bets",
    ];

    /// Each `rule` changes one word of the `rules`.
    fn read(arguments: &Arguments) -> Result<Self, InputError> {
        let rules: Rules = arguments.parse("rules")?.unwrap_or_default();
        let change = |rules: Rules, word: &Argument| word.read(|word| rules.with(word));
        let rules = arguments.all("rule").iter().try_fold(rules, change)?;
        rules.caution().inspect(|caution| arguments.note(caution));
        Ok(Self {
            rules,
            penetration: penetration(arguments, rules)?,
            arguments: arguments.clone(),
        })
    }
}

impl TableOptions {
    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How much of the shoe is dealt, by `penetration` or `cut_off`.
    pub fn penetration(&self) -> Penetration {
        self.penetration
    }

    /// The user's own way of playing.
    pub fn plan(&self) -> Result<Plan, InputError> {
        self.plan_of(&self.arguments)
    }

    /// The same for making indices, when none that were chosen before can be in the way.
    pub fn plan_without_indices(&self) -> Result<Plan, InputError> {
        self.unchecked_plan(&self.arguments.clone().without(&["indices"]))
    }

    pub(super) fn plan_of(&self, arguments: &Arguments) -> Result<Plan, InputError> {
        let plan = self.unchecked_plan(arguments)?;
        let at_count =
            |error| arguments.get("count").iter().fold(error, |error, it| it.place(error));
        plan.check(self.rules).map_err(at_count)?;
        Ok(plan)
    }

    fn unchecked_plan(&self, arguments: &Arguments) -> Result<Plan, InputError> {
        let strategy = arguments.get("strategy").map(|it| self.method(&it)).transpose()?;
        let system = arguments.parse("count")?.unwrap_or_default();
        let deck_estimate = arguments.parse("deck_estimate")?.unwrap_or_default();
        let open = |it: Argument| Indices::open(&it.file()?, self.rules, system);
        let ramp: Option<Ramp> = arguments.parse("ramp")?;
        ramp.iter().filter_map(Ramp::warning).for_each(|warning| arguments.warn(warning));
        Ok(Plan {
            strategy: strategy.unwrap_or_default(),
            counting: Counting { system, deck_estimate },
            indices: arguments.get("indices").map(open).transpose()?,
            ramp,
        })
    }

    /// The chart in a file, or else the built-in strategy of this name.
    pub(super) fn method(&self, argument: &Argument) -> Result<Method, InputError> {
        match argument.source()? {
            Source::Name(name) => name.parse().map(Method::Named).map_err(|it| argument.place(it)),
            Source::File(file) => {
                let reading = Reading::open(&file, self.rules)?;
                Ok(Method::Chart { name: plain(file.name()).into_owned(), chart: reading.chart })
            }
        }
    }
}

/// Either way of placing the cut card overrides a setting of the other.
fn penetration(arguments: &Arguments, rules: Rules) -> Result<Penetration, InputError> {
    let in_decks =
        |text: &str| Penetration::cutting_off(oddsroom_input::parse_number(text)?, rules.decks());
    match (arguments.get("penetration"), arguments.get("cut_off")) {
        (Some(share), Some(decks)) if share.is_setting() == decks.is_setting() => {
            let both = InputError::new("--penetration and --cut-off both place the cut card");
            Err(decks.place(both.mend("keep one of them")))
        }
        (share, Some(decks)) if share.as_ref().is_none_or(Argument::is_setting) => {
            decks.read(in_decks)
        }
        (share, _) => share.map_or(Ok(Penetration::default()), |share| share.parse()),
    }
}
