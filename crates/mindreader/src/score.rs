use oddsroom_core::{Dice, Estimate, Stopped, Watch};
use oddsroom_input::InputError;

use crate::reader::toss;
use crate::{GuessRound, Method, MindReader, Model, Predictor, Rank, Scoreboard, Sequence, Setup};

/// How many choices are replayed between two calls of the watch.
const WATCH_EVERY: usize = 4096;

/// Recorded people, played back to predictors.
///
/// A person's accuracy is the mean *chance* of a right guess, so a toss counts half and adds no
/// noise. The seed matters only to predictors that react to their own wins and losses.
///
/// ```
/// use oddsroom_core::UNWATCHED;
/// use oddsroom_mindreader::predictors::{Alternate, Repeat};
/// use oddsroom_mindreader::{Scoring, Sequence};
///
/// let people = Sequence::read(b"ththt\nhthtt\n", "class.txt")?;
/// let scoring = Scoring::new(&people, 0);
/// let board = scoring.rank([
///     ("repeat".to_owned(), scoring.predictor(|| Repeat, UNWATCHED)?),
///     ("alternate".to_owned(), scoring.predictor(|| Alternate, UNWATCHED)?),
/// ]);
/// assert_eq!((&*board.predictors[0].name, board.predictors[0].accuracy), ("alternate", 0.8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scoring<'a> {
    people: &'a [Sequence],
    seed: u64,
    setup: Setup,
}

impl<'a> Scoring<'a> {
    /// A scoring with a context of four and the shipped model.
    pub fn new(people: &'a [Sequence], seed: u64) -> Self {
        Self { people, seed, setup: Setup::default() }
    }

    /// Sets how many choices the reader's context holds.
    pub fn with_size(self, size: usize) -> Result<Self, InputError> {
        Ok(Self { setup: self.setup.with_size(size)?, ..self })
    }

    /// Gives the trained predictors another model than the shipped one.
    pub fn with_model(self, model: Model) -> Self {
        Self { setup: self.setup.with_model(model), ..self }
    }

    /// Each person's accuracy under a built-in predictor.
    pub fn method(&self, method: Method, watch: Watch) -> Result<Vec<f64>, Stopped> {
        self.predictor(|| method.build(self.setup.model()), watch)
    }

    /// That for several, each with its name, as [`Scoring::rank`] takes them.
    pub fn methods(
        &self,
        methods: &[Method],
        watch: Watch,
    ) -> Result<Vec<(String, Vec<f64>)>, Stopped> {
        let entry = |(done, &method): (usize, &Method)| {
            let watch = |part| watch((done as f64 + part) / methods.len() as f64);
            Ok((method.name().to_owned(), self.method(method, &watch)?))
        };
        methods.iter().enumerate().map(entry).collect()
    }

    /// Each person's accuracy under a predictor that `build` makes afresh for them.
    pub fn predictor<P: Predictor + 'static>(
        &self,
        mut build: impl FnMut() -> P,
        watch: Watch,
    ) -> Result<Vec<f64>, Stopped> {
        let (mut done, total) = (0, self.choices());
        let mut accuracies = Vec::with_capacity(self.people.len());
        for (number, person) in (0..).zip(self.people) {
            let mut reader = MindReader::new(self.setup.size(), build());
            let mut dice = Dice::stream(self.seed, &[number]);
            let mut hits = 0.0;
            for &choice in person.choices() {
                if done % WATCH_EVERY == 0 {
                    watch(done as f64 / total as f64)?;
                }
                let heads = reader.prediction();
                hits += choice.with_chance(heads);
                reader.store_round(GuessRound { guess: toss(heads, &mut dice), choice });
                done += 1;
            }
            accuracies.push(hits / person.choices().len() as f64);
        }
        Ok(accuracies)
    }

    /// Ranks named lists of each person's accuracy, however they were come by.
    pub fn rank(&self, entries: impl IntoIterator<Item = (String, Vec<f64>)>) -> Scoreboard {
        let with_mean = |(name, each): (_, Vec<f64>)| (name, Estimate::mean_of(&each), each);
        let mut entries: Vec<_> = entries.into_iter().map(with_mean).collect();
        entries.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        let rank = |(name, mean, each): &(String, Estimate, Vec<f64>)| {
            let gaps: Vec<f64> =
                entries[0].2.iter().zip(each).map(|(best, own)| best - own).collect();
            let behind_best = Estimate::mean_of(&gaps);
            Rank {
                name: name.clone(),
                accuracy: mean.value,
                std_error: mean.std_error,
                behind_best,
            }
        };
        let predictors = entries.iter().map(rank).collect();
        Scoreboard {
            people: self.people.len(),
            choices: self.choices(),
            seed: self.seed,
            predictors,
        }
    }

    fn choices(&self) -> usize {
        self.people.iter().map(|person| person.choices().len()).sum()
    }
}
