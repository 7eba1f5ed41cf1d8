use std::collections::BTreeMap;

use oddsroom_core::{Chance, Dice, Estimate, Experiment, Game, Overflow, Strategy, Tally, Total};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Ending, Hunt, Rules, Setup, StrategyKind};

/// The moves after which a simulated player gives up.
pub const MOVE_LIMIT: usize = 1000;

pub(crate) const GAVE_UP: &str = "gave_up";

/// How many games ended each way, by the ending's name.
pub(crate) type Endings = BTreeMap<String, Total>;

/// Many games by one strategy.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Simulation {
    setup: Setup,
    strategy: StrategyKind,
}

/// How a strategy fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SimulationReport {
    /// The strategy's name.
    pub strategy: &'static str,
    /// The rule set.
    pub rules: Rules,
    /// How many caves the map has.
    pub caves: usize,
    /// Whether only fair games were dealt.
    pub fair: bool,
    /// How many games were played.
    pub games: u64,
    /// The share of them that were won.
    pub win_rate: f64,
    /// Its standard error.
    pub std_error: f64,
    /// The share of each ending by its name, and of `gave_up`. In JSON it is an object.
    #[serde(serialize_with = "shares")]
    pub outcomes: Vec<(&'static str, Estimate)>,
}

impl Simulation {
    /// Games of a set-up, played by a strategy.
    pub fn new(setup: Setup, strategy: StrategyKind) -> Self {
        Self { setup, strategy }
    }

    /// Plays one game with any strategy. `None` means that it gave up, made a move that was
    /// refused, or reached [`MOVE_LIMIT`].
    pub fn play(setup: &Setup, player: &mut dyn Strategy<Hunt>, dice: &mut Dice) -> Option<Ending> {
        // The game and the player get dice of their own, so every strategy meets the same deals.
        let (mut chance, mut dice) = (Chance::new(Dice::new(dice.word())), Dice::new(dice.word()));
        let (mut hunt, mut events) = Hunt::start(setup, &mut chance);
        for _ in 0..MOVE_LIMIT {
            events.iter().for_each(|event| player.hear(event));
            events = hunt.apply(&player.choose(&hunt.view(), &mut dice)?, &mut chance).ok()?;
            if hunt.to_move().is_none() {
                break;
            }
        }
        hunt.view().outcome
    }
}

impl Experiment for Simulation {
    const GAME: &'static str = Hunt::NAME;

    type Tally = Endings;
    type Report = SimulationReport;

    fn chunk_size(&self) -> u64 {
        (20 * self.strategy.chunk / self.setup.maze().size() as u64).max(1)
    }

    fn prepare(&self) -> impl Fn(u64, Dice) -> Result<Self::Tally, Overflow> + Sync {
        let (setup, player) = (&self.setup, self.strategy.players(&self.setup));
        move |games, mut dice| {
            let mut tally = Self::Tally::new();
            for _ in 0..games {
                let ending = Self::play(setup, &mut *player(), &mut dice);
                tally
                    .entry(ending.map_or(GAVE_UP, Ending::name).into())
                    .or_default()
                    .add(Total(1))?;
            }
            Ok(tally)
        }
    }

    fn report(&self, tally: &Self::Tally) -> SimulationReport {
        let (games, outcomes) = outcomes(self.setup.rules(), tally);
        let won = Estimate::share(count(tally, Ending::Won.name()), games);
        SimulationReport {
            strategy: self.strategy.name(),
            rules: self.setup.rules(),
            caves: self.setup.maze().size(),
            fair: self.setup.is_fair(),
            games,
            win_rate: won.value,
            std_error: won.std_error,
            outcomes,
        }
    }
}

/// How many games there were, and the share of each ending that the rules have.
pub(crate) fn outcomes(rules: Rules, tally: &Endings) -> (u64, Vec<(&'static str, Estimate)>) {
    let names = Ending::under(rules).iter().map(|ending| ending.name()).chain([GAVE_UP]);
    let games = names.clone().map(|name| count(tally, name)).fold(0, u64::saturating_add);
    (games, names.map(|name| (name, Estimate::share(count(tally, name), games))).collect())
}

fn count(tally: &Endings, ending: &str) -> u64 {
    tally.get(ending).map_or(0, |total| total.0 as u64)
}

pub(crate) fn shares<S: Serializer>(
    outcomes: &[(&str, Estimate)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(outcomes.iter().map(|(name, share)| (name, share.value)))
}
