use oddsroom_core::Estimate;
use serde::Serialize;

/// The rounds that began at one count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AtCount {
    /// The true count, or an unbalanced system's running count.
    pub count: i32,
    /// How many rounds there were.
    pub rounds: u64,
    /// Their share of all rounds.
    pub frequency: f64,
    /// What a bet of one won in the mean.
    pub edge: f64,
    /// The standard error of the edge.
    pub std_error: f64,
    /// The variance of what a bet of one won.
    pub variance: f64,
    /// The bet at this count, on each spot.
    pub bet: f64,
    /// The spots played. With several, the edge and the variance are of their mean.
    #[serde(skip_serializing_if = "is_one")]
    pub spots: u8,
    /// Those of the rounds in which the seat was dealt no cards. The edge is of the others.
    #[serde(skip_serializing_if = "is_zero")]
    pub watched: u64,
}

fn is_one(spots: &u8) -> bool {
    *spots == 1
}

fn is_zero(rounds: &u64) -> bool {
    *rounds == 0
}

impl AtCount {
    /// The share of all rounds that began at this count and were dealt to the seat.
    pub(super) fn weight(&self) -> f64 {
        self.frequency * (self.dealt() / self.rounds as f64)
    }

    /// The bets on all spots.
    pub(super) fn stake(&self) -> f64 {
        self.bet * f64::from(self.spots)
    }

    fn dealt(&self) -> f64 {
        (self.rounds - self.watched) as f64
    }

    /// The edge with its error.
    pub fn edge(&self) -> Estimate {
        Estimate { value: self.edge, std_error: self.std_error }
    }

    /// The mean square of what a bet of one won.
    pub(super) fn mean_square(&self) -> f64 {
        let spread =
            if self.dealt() > 1.0 { self.variance * (1.0 - 1.0 / self.dealt()) } else { 0.0 };
        spread + self.edge * self.edge
    }

    /// The counts that are common enough to show: from the first to the last that makes up
    /// a five-hundredth of the rounds.
    pub fn common(by_count: &[Self]) -> &[Self] {
        let is_common = |at: &Self| at.frequency >= 0.002;
        let ends = by_count.iter().position(is_common).zip(by_count.iter().rposition(is_common));
        ends.map_or(by_count, |(first, last)| &by_count[first..=last])
    }
}

/// What a way of betting is worth. Means are over every round dealt, those sat out too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Worth {
    /// The mean win of a round.
    pub win_per_round: f64,
    /// Its standard error.
    pub std_error: f64,
    /// The standard deviation of a round.
    pub sd_per_round: f64,
    /// The mean first bet, on all spots together.
    pub average_bet: f64,
    /// The share of rounds in which something is bet.
    pub share_played: f64,
    /// The mean win of an hour.
    pub win_per_hour: f64,
    /// Its standard error.
    pub win_per_hour_std_error: f64,
    /// The rounds until the expected win is one standard deviation. A losing game has none.
    pub n0: Option<f64>,
    /// Its standard error.
    pub n0_std_error: Option<f64>,
    /// A million over N0: what 10,000 credits, best bet, win in 100 rounds.
    pub score: Option<f64>,
    /// Its standard error.
    pub score_std_error: Option<f64>,
}

impl Worth {
    pub(super) fn of(by_count: &[AtCount], rounds_per_hour: f64) -> Self {
        let mean = |of: fn(&AtCount) -> f64| {
            let dealt = by_count.iter().filter(|at| at.rounds > at.watched);
            dealt.map(|at| at.weight() * of(at)).sum::<f64>() + 0.0
        };
        let rounds: f64 = by_count.iter().map(|at| at.rounds as f64).sum();
        let win = mean(|at| at.stake() * at.edge);
        let spread = (mean(|at| at.stake() * at.stake() * at.mean_square()) - win * win).max(0.0);
        let variance = if rounds > 1.0 { spread * rounds / (rounds - 1.0) } else { f64::NAN };
        let std_error = (variance / rounds).sqrt();
        let n0 = (win > 0.0 && variance > 0.0).then(|| variance / (win * win));
        let score = n0.map(|n0| 1e6 / n0);
        // Both go with the square of the win, beside whose error the variance's is nothing.
        let error_of = |figure: f64| 2.0 * figure * std_error / win;
        Self {
            win_per_round: win,
            std_error,
            sd_per_round: variance.sqrt(),
            average_bet: mean(AtCount::stake),
            share_played: mean(|at| f64::from(at.bet > 0.0)).min(1.0),
            win_per_hour: win * rounds_per_hour,
            win_per_hour_std_error: std_error * rounds_per_hour,
            n0,
            n0_std_error: n0.map(error_of),
            score,
            score_std_error: score.map(error_of),
        }
    }

    /// The same game with every bet so many times as large.
    #[must_use]
    pub fn times(&self, factor: f64) -> Self {
        Self {
            win_per_round: self.win_per_round * factor,
            std_error: self.std_error * factor,
            sd_per_round: self.sd_per_round * factor,
            average_bet: self.average_bet * factor,
            win_per_hour: self.win_per_hour * factor,
            win_per_hour_std_error: self.win_per_hour_std_error * factor,
            ..*self
        }
    }

    /// The win of a round, with its error.
    pub fn per_round(&self) -> Estimate {
        Estimate { value: self.win_per_round, std_error: self.std_error }
    }

    /// The win of an hour, with its error.
    pub(super) fn per_hour(&self) -> Estimate {
        Estimate { value: self.win_per_hour, std_error: self.win_per_hour_std_error }
    }

    /// The win as a share of the first bets, with its error.
    pub fn edge(&self) -> Estimate {
        self.per_round().times(1.0 / self.average_bet)
    }

    /// The bankroll for which these bets are Kelly's, if the game wins.
    pub(super) fn kelly_bankroll(&self) -> Option<Estimate> {
        self.n0.map(|n0| self.per_round().times(n0))
    }

    /// N0 with its error, if the game wins.
    pub fn n0(&self) -> Option<Estimate> {
        Some(Estimate { value: self.n0?, std_error: self.n0_std_error? })
    }

    /// SCORE with its error, if the game wins.
    pub fn score(&self) -> Option<Estimate> {
        Some(Estimate { value: self.score?, std_error: self.score_std_error? })
    }
}
