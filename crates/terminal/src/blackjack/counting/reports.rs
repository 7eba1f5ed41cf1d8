//! A simulation and a ramp, as text and as CSV.

use oddsroom_blackjack::counting::DeckEstimate;
use oddsroom_blackjack::sim::{AtCount, BestRamp, Described, Funds, Risk, SimReport, Worth};
use oddsroom_blackjack::{Penetration, Rules};
use oddsroom_core::Estimate;

use crate::show::{
    BAD, BOLD, DIM, GOOD, Present, Table, WARN, bar, counted, grouped, paint, percent,
};

/// The columns on each side of the bar chart's axis.
const BAR_WIDTH: usize = 12;

type Facts = Vec<(String, String)>;

impl Present for SimReport {
    fn text(&self) -> String {
        let mut facts = vec![("Ramp".to_owned(), self.ramp.to_string())];
        facts.extend(worth(&self.worth, "units"));
        if self.unit != 1.0 {
            let hourly = self.worth.per_hour().times(self.unit);
            facts
                .insert(3, (String::new(), format!("{hourly:+} credits, at {} a unit", self.unit)));
        }
        facts.extend(self.risk.iter().flat_map(risk));
        let notes = notes(&self.worth, self.risk.is_some());
        let (game, by_count) =
            (heading(&self.game, self.rounds), by_count(&self.game, &self.by_count));
        format!("{game}\n\n{}\n{notes}\n{by_count}", Table::facts(facts).text())
    }

    fn csv(&self) -> Table {
        by_count_csv(&self.by_count)
    }
}

impl Present for BestRamp {
    fn text(&self) -> String {
        let mut facts = worth(&self.worth, "credits");
        facts.extend(self.risk.iter().flat_map(risk));
        facts.extend(
            self.kelly_bankroll.map(|kelly| ("Kelly bankroll".into(), format!("{kelly} credits"))),
        );
        facts.extend(self.own.iter().map(|own| {
            let score = own.worth.score().map_or("none".to_owned(), |score| score.to_string());
            ("Your own ramp".into(), format!("{:+} an hour, SCORE {score}", own.worth.per_hour()))
        }));
        let (lowest, highest) = (self.limits.min_bet(), self.limits.max_bet());
        format!(
            "{}\n\n{}\n{}\n\n{}\n{}\nTo simulate or practise it: --ramp \"{}\", with a unit of {lowest}",
            heading(&self.game, self.rounds),
            paint(BOLD, format!("The best ramp from {lowest} to {highest}")),
            by_count(&self.game, &self.by_count),
            Table::facts(facts).text(),
            notes(&self.worth, self.risk.is_some()),
            self.ramp,
        )
    }

    fn csv(&self) -> Table {
        by_count_csv(&self.by_count)
    }
}

/// Such as `234 of 312 cards dealt`.
pub(super) fn shoe(rules: Rules, penetration: Penetration) -> String {
    match penetration.cut(rules.decks()) {
        0 => "shuffled every round".to_owned(),
        cut => format!("{cut} of {} cards dealt", 52 * u16::from(rules.decks())),
    }
}

fn heading(game: &Described, rounds: u64) -> String {
    let Described { rules, penetration, strategy, count, .. } = game;
    let dealt = shoe(*rules, *penetration);
    let mut play = format!("{strategy}, counting {count}");
    if game.indices > 0 {
        play +=
            &format!(", {} {}", game.indices, if game.indices == 1 { "index" } else { "indices" });
    }
    if game.deck_estimate != DeckEstimate::Exact {
        play += &format!(", to the {} deck", game.deck_estimate);
    }
    play.extend(game.sit_out_below.map(|count| format!(", sitting out below {count}")));
    let title = paint(BOLD, format!("{rules}, {dealt}, {}", counted(game.seats, "seat")));
    format!("{title}\n{play}; {}", counted(rounds, "round"))
}

fn worth(worth: &Worth, money: &str) -> Facts {
    let or_none = |figure: Option<Estimate>, unit| {
        figure.map_or("none: the game does not win".to_owned(), |figure| format!("{figure}{unit}"))
    };
    // A deviation and a mean bet are known about as closely as the win is.
    let decimals = worth.per_round().decimals().saturating_sub(1);
    let plainly = |value: f64| {
        if value.is_finite() { format!("{value:.decimals$} {money}") } else { "unknown".into() }
    };
    let mut facts = vec![
        ("Win per round", format!("{} {money}", paint(BOLD, format!("{:+}", worth.per_round())))),
        ("Win per hour", format!("{:+} {money}", worth.per_hour())),
        ("Edge on the bets", worth.edge().percent()),
        ("Average bet", plainly(worth.average_bet)),
        ("SD per round", plainly(worth.sd_per_round)),
        ("N0", or_none(worth.n0(), " rounds")),
        ("SCORE", or_none(worth.score(), "")),
    ];
    if worth.share_played < 0.9995 {
        facts.insert(4, ("Rounds played", percent(worth.share_played, 1)));
    }
    facts.into_iter().map(|(label, value)| (label.to_owned(), value)).collect()
}

fn risk(risk: &Risk) -> Facts {
    let trip = format!("in {} hours", risk.hours);
    let chance = |chance: Estimate| match chance.value {
        ..1e-6 => "below 0.0001%".to_owned(),
        1.0 => "100%".to_owned(),
        _ => chance.percent(),
    };
    match risk.given {
        Funds::Bankroll(bankroll) => vec![
            (
                "Bankroll".into(),
                format!(
                    "{} credits",
                    if bankroll.fract() == 0.0 { grouped(bankroll) } else { bankroll.to_string() }
                ),
            ),
            (
                "Risk of ruin*".into(),
                format!("{} for life", risk.for_life().map(chance).unwrap_or_default()),
            ),
            (String::new(), format!("{} {trip}", chance(risk.for_trip()))),
        ],
        Funds::Risk(wanted) => {
            let life = risk
                .for_life()
                .map_or("none is safe".to_owned(), |needed| format!("{needed} credits"));
            vec![
                ("Risk of ruin".into(), format!("{}%", (wanted * 100.0) as f32)),
                ("Bankroll needed*".into(), format!("{life} for life")),
                (String::new(), format!("{} credits {trip}", risk.for_trip())),
            ]
        }
    }
}

fn notes(worth: &Worth, has_risk: bool) -> String {
    let approximate = "* By the normal approximation, with bets that are never resized.\n";
    let doubt = "The win is within two standard errors of zero, so deal more --rounds.\n";
    let notes = [(has_risk, DIM, approximate), (worth.is_in_doubt(), WARN, doubt)];
    notes.into_iter().filter(|note| note.0).map(|(_, style, text)| paint(style, text)).collect()
}

fn by_count(game: &Described, by_count: &[AtCount]) -> String {
    let common = AtCount::common(by_count);
    let widest = common.iter().map(|at| at.edge.abs()).fold(f64::MIN_POSITIVE, f64::max);
    let row = |at: &AtCount| {
        let share = at.edge.abs() / widest;
        let (losing, winning) = match at.edge < 0.0 {
            true => ("█".repeat((share * BAR_WIDTH as f64).round() as usize), String::new()),
            false => (String::new(), bar(share, BAR_WIDTH)),
        };
        let chart =
            format!("{}│{}", paint(BAD, format!("{losing:>BAR_WIDTH$}")), paint(GOOD, winning));
        let variance =
            if at.variance.is_finite() { format!("{:.2}", at.variance) } else { String::new() };
        [
            format!("{:+}", at.count),
            percent(at.frequency, 1),
            at.bet.to_string(),
            variance,
            at.edge().percent(),
            chart,
        ]
    };
    let count = if game.count.is_balanced() { "True count" } else { "Running count" };
    Table::new([count, "Rounds", "Bet", "Variance", "Edge", ""]).rows(common.iter().map(row)).text()
}

fn by_count_csv(by_count: &[AtCount]) -> Table {
    let known = |figure: f64| if figure.is_finite() { figure.to_string() } else { String::new() };
    let row = |at: &AtCount| {
        let figures = [at.frequency, at.edge, at.std_error, at.variance, at.bet].map(known);
        [at.count.to_string(), at.rounds.to_string()].into_iter().chain(figures)
    };
    Table::new(["count", "rounds", "frequency", "edge", "std_error", "variance", "bet"])
        .rows(by_count.iter().map(row))
}
