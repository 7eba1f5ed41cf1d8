use std::collections::BTreeMap;

use oddsroom_core::{Dice, Stopped, UNWATCHED, Watch};
use oddsroom_input::{InputError, plain};

use super::model::{Member, Origin};
use super::{Crowd, Model, fit};
use crate::{Method, Scoreboard, Scoring, Sequence, Side};

/// How many shares the people are dealt into.
const FOLDS: usize = 5;

/// The numbers of opening choices over which the people's readability is kept.
const OPENINGS: [usize; 5] = [20, 40, 60, 80, 100];

/// The predictors that training reports on.
const COMPARED: [&str; 3] = ["crowd", "logistic-mix", "time-series"];

/// The making of a [`Model`] from recorded people.
///
/// It trains one network afresh for each fifth of the people, on the other four fifths. The model
/// is their average, and the same work is a cross-validation: everyone is scored by the network
/// that never saw them.
#[derive(Clone, Debug)]
pub struct Training<'a> {
    people: &'a [Sequence],
    seed: u64,
    credit: String,
}

impl<'a> Training<'a> {
    /// Refuses fewer than two people, since none could be held out. `credit` says whose data it is.
    pub fn new(people: &'a [Sequence], seed: u64, credit: &str) -> Result<Self, InputError> {
        if people.len() < 2 {
            return Err(InputError::new("training needs at least two people")
                .mend("give one person a line; a few hundred make a good model"));
        }
        Ok(Self { people, seed, credit: plain(credit).into_owned() })
    }

    /// The model, and how its members did on people they never saw.
    pub fn run(&self, watch: Watch) -> Result<(Model, Scoreboard), Stopped> {
        let mut order: Vec<&Sequence> = self.people.iter().collect();
        Dice::new(self.seed).shuffle(&mut order);
        let folds = FOLDS.min(order.len());

        let mut origin = self.origin();
        let mut members = Vec::new();
        let mut accuracies = COMPARED.map(|name| (name.to_owned(), Vec::new()));
        for fold in 0..folds {
            let share = |held_out| {
                let places = (0..order.len()).filter(move |at| (at % folds == fold) == held_out);
                places.map(|at| order[at])
            };
            let taught: Vec<&[Side]> = share(false).map(Sequence::choices).collect();
            let dice = &mut Dice::stream(self.seed, &[fold as u64]);
            let watch = |done| watch((fold as f64 + done) / folds as f64);
            let network = fit::network(&taught, dice, &watch)?;
            let member = Member { network, logistic: fit::logistic(&taught, dice) };

            let alone = Model::new(Origin::default(), vec![member.clone()]);
            let unseen: Vec<Sequence> = share(true).cloned().collect();
            let scoring = Scoring::new(&unseen, self.seed).with_model(alone.clone());
            for (name, accuracies) in &mut accuracies {
                let method = Method::named(name).expect("it is built in");
                accuracies.extend(scoring.method(method, UNWATCHED)?);
            }
            unseen.iter().for_each(|person| count_hits(&alone, person, &mut origin.hits));
            members.push(member);
        }
        Ok((Model::new(origin, members), Scoring::new(self.people, self.seed).rank(accuracies)))
    }

    fn origin(&self) -> Origin {
        Origin {
            credit: self.credit.clone(),
            seed: self.seed,
            people: self.people.len(),
            choices: self.people.iter().map(|person| person.choices().len()).sum(),
            hits: OPENINGS.map(|opening| (opening, vec![0; opening + 1])).into(),
        }
    }
}

fn count_hits(model: &Model, person: &Sequence, people: &mut BTreeMap<usize, Vec<u32>>) {
    let (mut crowd, mut hits) = (Crowd::new(model), 0.0);
    for (made, &choice) in (1..=OPENINGS[OPENINGS.len() - 1]).zip(person.choices()) {
        hits += crowd.hear(choice).0;
        if let Some(people) = people.get_mut(&made) {
            people[hits.round() as usize] += 1;
        }
    }
}
