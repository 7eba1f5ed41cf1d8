use oddsroom_core::{Stopped, Watch};
use serde::Serialize;

use super::{Count, Predictability, chances, patterns};
use crate::{Model, Sequence, Side};

/// What the tests found in one sequence. Each `_p` is a chance for a fair coin.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// Whose sequence it is.
    pub name: String,
    /// How many choices it has.
    pub length: usize,
    /// How many are heads.
    pub heads: usize,
    /// Of a balance at least this uneven, either way.
    pub balance_p: f64,
    /// The share of choices after the first that were switches. A coin's is a half.
    pub alternation: Option<f64>,
    /// Of a share at least this far from what the balance implies, either way, by the exact
    /// distribution of runs.
    pub alternation_p: f64,
    /// How many runs of one side there are.
    pub runs: usize,
    /// The runs test of NIST SP 800-22, which gives 0 where it does not apply.
    pub runs_p: f64,
    /// False when the balance is too far off for the runs test.
    pub runs_test_applies: bool,
    /// The longest run of either side.
    pub longest_run: usize,
    /// Of a longest run at least this long.
    pub longest_run_p: f64,
    /// Of a longest run at most this long.
    pub longest_run_p_low: f64,
    /// The range that holds a coin's longest run at least nine times in ten.
    pub usual_longest_run: [usize; 2],
    /// Runs of length 1 to 5, and of 6 or more.
    pub run_lengths: Vec<Count>,
    /// The eight patterns of three choices, the commonest first.
    pub patterns: Vec<Count>,
    /// How well `crowd` did.
    pub crowd: Predictability,
    /// Person or coin; none for fewer than twenty choices.
    pub verdict: Option<Randomness>,
    /// Why there is no verdict.
    pub note: Option<String>,
    /// The verdict or the note, as a sentence.
    pub headline: String,
    /// Each test in plain words.
    pub remarks: Vec<Remark>,
}

/// One test, in a sentence or two.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Remark {
    /// `Balance`, `Alternation`, `Runs test`, `Longest run`, `Patterns` or `Mind reader`.
    pub topic: &'static str,
    /// What was found.
    pub text: String,
    /// What is unlike a coin, in a few words, if anything is.
    pub tell: Option<&'static str>,
}

/// Whether a fair coin could have made a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Randomness {
    /// Nothing tells it from a coin.
    Random,
    /// It fits a person at least 5 times better, or a test has a chance under 1 in 100.
    Suspicious,
    /// It fits a person at least 100 times better, or a test has a chance under 1 in 1,000.
    Human,
}

impl Randomness {
    /// The verdict in a word, as JSON has it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Suspicious => "suspicious",
            Self::Human => "human",
        }
    }
}

impl Findings {
    /// The runs test's p for a table. A star marks a balance too far off for the test.
    pub fn runs_p_in_brief(&self) -> String {
        match self.runs_p {
            _ if !self.runs_test_applies => "0*".to_owned(),
            ..0.001 => "<0.001".to_owned(),
            p => format!("{p:.3}"),
        }
    }

    /// The figures, with no words yet.
    pub(super) fn of(person: &Sequence, model: &Model, watch: Watch) -> Result<Self, Stopped> {
        let (choices, length) = (person.choices(), person.choices().len());
        let heads = choices.iter().filter(|&&choice| choice == Side::Heads).count();
        let each_run: Vec<usize> = choices.chunk_by(|a, b| a == b).map(<[Side]>::len).collect();
        let (runs, longest_run) = (each_run.len(), each_run.iter().copied().max().unwrap_or(0));
        let runs_test_applies = chances::runs_test_applies(length, heads);
        let mut findings = Self {
            name: person.name().to_owned(),
            length,
            heads,
            balance_p: chances::split_p(heads, length),
            alternation: (length > 1).then(|| (runs - 1) as f64 / (length - 1) as f64),
            alternation_p: chances::exact_runs_p(length, heads, runs),
            runs,
            runs_p: if runs_test_applies { chances::runs_p(length, heads, runs) } else { 0.0 },
            runs_test_applies,
            longest_run,
            longest_run_p: chances::run_occurs(longest_run, length).0,
            longest_run_p_low: chances::run_occurs(longest_run + 1, length).1,
            usual_longest_run: chances::usual_longest_run(length),
            run_lengths: patterns::run_lengths(&each_run, length),
            patterns: patterns::triples(choices),
            crowd: Predictability::of(choices, model, watch)?,
            verdict: None,
            note: None,
            headline: String::new(),
            remarks: Vec::new(),
        };
        findings.verdict = (length >= Sequence::ENOUGH_CHOICES).then(|| findings.judge());
        Ok(findings)
    }

    /// Of a longest run at least this unusual, either way.
    pub(super) fn longest_run_p_either(&self) -> f64 {
        (2.0 * self.longest_run_p.min(self.longest_run_p_low)).min(1.0)
    }

    /// The tests' thresholds are strict because there are several, and a class has many coins.
    fn judge(&self) -> Randomness {
        let rarest = self.balance_p.min(self.alternation_p).min(self.longest_run_p_either());
        let odds = libm::exp2(self.crowd.evidence);
        if odds >= 100.0 || rarest < 0.001 {
            Randomness::Human
        } else if odds >= 5.0 || rarest < 0.01 {
            Randomness::Suspicious
        } else {
            Randomness::Random
        }
    }
}
