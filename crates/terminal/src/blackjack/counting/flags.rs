//! The flags that these commands share. The model's options read them.

use clap::Args;

/// Who else sits at the table, and when the user does.
#[derive(Args)]
pub(super) struct PlayArgs {
    /// How many seats play your way, or a list such as basic,you,basic; the first `you`, or else
    /// the first seat, is measured [default: 1]
    #[arg(long, value_name = "N|LIST")]
    seats: Option<String>,
    /// Bet nothing below this count, though your hand is still dealt
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    sit_out_below: Option<String>,
    /// Watch the other seats, dealt no cards, until this count; a shuffle stands you up
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    sit_in_at: Option<String>,
    /// Having sat in, stand up below this count [default: the count to sit in at]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    stand_up_below: Option<String>,
    /// Go to a fresh shoe at this count or less
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    leave_at: Option<String>,
    /// The time that going takes, in rounds [default: 5]
    #[arg(long, value_name = "N", requires = "leave_at")]
    rounds_to_move: Option<String>,
    /// Correct the count for bets by the aces that are left
    #[arg(long)]
    ace_side_count: bool,
    /// The pace of the game [default: 100]
    #[arg(long, value_name = "N")]
    rounds_per_hour: Option<String>,
}

/// The length of a simulation, and the money at risk.
#[derive(Args)]
pub(super) struct RiskArgs {
    /// How many rounds to deal, such as 1e9 or 50M [default: 100M]
    #[arg(long, value_name = "N")]
    rounds: Option<String>,
    /// Your bankroll in credits; alone, it gives the risk of ruin
    #[arg(long, value_name = "CREDITS")]
    bankroll: Option<String>,
    /// A risk of ruin, such as 5%; alone, it gives the bankroll
    #[arg(long, value_name = "CHANCE")]
    risk: Option<String>,
    /// The length of a trip, whose risk is given beside that for life [default: 100]
    #[arg(long, value_name = "N")]
    hours: Option<String>,
}

/// The bets that a best ramp may make.
#[derive(Args)]
pub(super) struct BetArgs {
    /// The table's lowest bet [default: 10]
    #[arg(long, value_name = "CREDITS")]
    min_bet: Option<String>,
    /// How many times your lowest bet your highest may be, on each spot [default: 12]
    #[arg(long, value_name = "N")]
    spread: Option<String>,
    /// The table's highest bet, if the spread would pass it
    #[arg(long, value_name = "CREDITS")]
    max_bet: Option<String>,
    /// Bets are whole chips of this size [default: 5, or 1 if the lowest bet needs it]
    #[arg(long, value_name = "CREDITS")]
    chip: Option<String>,
    /// Spread to so many spots, up to 3, from the count at which the bet rises
    #[arg(long, value_name = "N")]
    spots: Option<String>,
}
