use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use oddsroom_input::{InputError, decode, plain};
use serde::{Deserialize, Serialize};

use super::network::Network;
use crate::experts::INPUTS;

const FORMAT: u32 = 1;
const MAX_FILE_BYTES: usize = 4 << 20;
const MAX_MEMBERS: usize = 16;

/// A file holds each weight as a whole number of these.
const GRAIN: f32 = 1.0 / 128.0;

/// What `crowd` has learned from other people. It is cheap to clone, and serializes as its file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Model(Arc<Learned>);

#[derive(Debug)]
struct Learned {
    origin: Origin,
    members: Vec<Member>,
}

/// Whom a model learned from, and how readable they were.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Origin {
    pub credit: String,
    pub seed: u64,
    pub people: usize,
    pub choices: usize,
    /// For a number of opening choices: how many people had none guessed right, one, and so on.
    pub hits: BTreeMap<usize, Vec<u32>>,
}

/// What was learned from one share of the people.
#[derive(Clone, Debug)]
pub(super) struct Member {
    pub network: Network,
    pub logistic: Vec<f32>,
}

impl Model {
    /// The model that comes with oddsroom.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Model> = LazyLock::new(|| {
            Model::read(include_bytes!("../../crowd.json")).expect("the shipped model is valid")
        });
        &SHIPPED
    }

    /// Reads a model file.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(not_a_model(format!("it is over {} MB", MAX_FILE_BYTES >> 20)));
        }
        let text = decode(bytes)?;
        let damaged = |error: serde_json::Error| {
            not_a_model(error.to_string().chars().take(200).collect::<String>())
                .at_line(error.line())
        };
        check_format(serde_json::from_str::<Versioned>(&text).map_err(damaged)?.format)?;
        serde_json::from_str::<Written>(&text).map_err(damaged)?.try_into()
    }

    /// The contents of its file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a model is plain data") + "\n"
    }

    /// Whose data it learned from, in its trainer's words.
    pub fn credit(&self) -> &str {
        &self.0.origin.credit
    }

    /// How many people it learned from.
    pub fn people(&self) -> usize {
        self.0.origin.people
    }

    /// Rounds the weights as a file would, so a model plays the same before and after saving.
    pub(super) fn new(origin: Origin, members: Vec<Member>) -> Self {
        let members = members.iter().map(|member| WrittenMember::from(member).into()).collect();
        Self(Arc::new(Learned { origin, members }))
    }

    pub(super) fn members(&self) -> &[Member] {
        &self.0.members
    }

    /// How many of the people had none guessed right, one, and so on, over the opening that is
    /// nearest in length to `choices`. Short games scatter more, so like is compared with like.
    pub(crate) fn hits_in_about(&self, choices: usize) -> Option<&[u32]> {
        let known = self.0.origin.hits.iter().filter(|(_, people)| people.iter().any(|&n| n > 0));
        known.min_by_key(|(opening, _)| opening.abs_diff(choices)).map(|(_, people)| &people[..])
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    format: u32,
    origin: Origin,
    members: Vec<WrittenMember>,
}

#[derive(Serialize, Deserialize)]
struct WrittenMember {
    network: Vec<i16>,
    logistic: Vec<i16>,
}

impl TryFrom<Written> for Model {
    type Error = InputError;
    fn try_from(Written { format, mut origin, members }: Written) -> Result<Self, InputError> {
        check_format(format)?;
        if !(1..=MAX_MEMBERS).contains(&members.len()) {
            return Err(not_a_model(format!("it must have 1 to {MAX_MEMBERS} members")));
        }
        if members.iter().any(|m| (m.network.len(), m.logistic.len()) != (Network::WEIGHTS, INPUTS))
        {
            return Err(not_a_model("a member has the wrong number of weights"));
        }
        if origin
            .hits
            .iter()
            .any(|(&opening, people)| people.len() < 2 || people.len() - 1 != opening)
        {
            return Err(not_a_model("a list of hits has the wrong length"));
        }
        origin.credit = plain(&origin.credit).into_owned();
        let members = members.into_iter().map(Member::from).collect();
        Ok(Self(Arc::new(Learned { origin, members })))
    }
}

impl From<Model> for Written {
    fn from(model: Model) -> Self {
        let members = model.members().iter().map(WrittenMember::from).collect();
        Self { format: FORMAT, origin: model.0.origin.clone(), members }
    }
}

impl From<&Member> for WrittenMember {
    fn from(member: &Member) -> Self {
        let grains = |weights: &[f32]| weights.iter().map(|w| (w / GRAIN).round() as i16).collect();
        Self { network: grains(&member.network.weights), logistic: grains(&member.logistic) }
    }
}

impl From<WrittenMember> for Member {
    fn from(member: WrittenMember) -> Self {
        let weights = |grains: Vec<i16>| grains.into_iter().map(|g| f32::from(g) * GRAIN).collect();
        let network = Network { weights: weights(member.network) };
        Self { network, logistic: weights(member.logistic) }
    }
}

fn check_format(format: u32) -> Result<(), InputError> {
    if format != FORMAT {
        return Err(InputError::new(format!("this model is of format {format}, not {FORMAT}"))
            .mend("train it again, or use the oddsroom that made it"));
    }
    Ok(())
}

fn not_a_model(why: impl std::fmt::Display) -> InputError {
    InputError::new(format!("this is not a model for crowd: {why}"))
        .mend("make one with `oddsroom mind train`")
}
