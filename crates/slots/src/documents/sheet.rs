use num_rational::BigRational;
use oddsroom_core::Estimate;
use oddsroom_core::document::{Document, Fact, Table, Text, ToDocument};
use oddsroom_core::figures::{counted, grouped, percent};

use super::paytable::line_map;
use super::sheet_tables::{combinations, data, strips, symbols};
use crate::odds::{CapOdds, FreeSpinsOdds, ParSheet, PayChance, Sampled, one_in, to_f64};
use crate::words::{in_credits, joined};

impl ToDocument for ParSheet {
    fn document(&self) -> Document {
        let (stops, cycle) = (joined(&self.reels.stops, ", "), counted(self.reels.cycle, "spin"));
        let free = self.free_spins.as_ref();
        let own_reels = free.filter(|free| free.own_reels).map(|free| &free.reels);
        let mut reels = Document::new("Reels").table(strips("Strips", &self.reels));
        reels = own_reels
            .into_iter()
            .fold(reels, |it, reels| it.table(strips("Strips in free spins", reels)));
        Document::new(&self.machine)
            .note(format!(
                "Reels of {stops} stops, a cycle of {cycle}, {} a spin",
                counted(self.cost, "credit")
            ))
            .warnings(self.caveat())
            .facts(self.facts())
            .heading("Symbols")
            .table(symbols(&self.reels))
            .heading("Hits")
            .table(combinations(&self.reels))
            .sections(free.map(|free| self.free_spins_section(free)))
            .sections(self.cap.as_ref().map(cap))
            .heading("What a round pays")
            .table(self.bands(true))
            .heading("Likely return")
            .table(self.likely())
            .heading("Rules")
            .text(self.rules.join(" "))
            .sections([reels.table(line_map(&self.lines))])
            .note(format!("SHA-256 {}", self.checksum))
            .data(data(self))
    }
}

impl ParSheet {
    /// The main figures and what a round pays, for a place beside the game.
    pub fn summary(&self) -> Document {
        let is_main = |fact: &Fact| {
            ["Return", "Hit", "Volatility", "Top win of a spin"]
                .iter()
                .any(|it| fact.label.starts_with(it))
        };
        let facts = self.facts().into_iter().filter(is_main).map(|fact| fact.detail(""));
        Document::default()
            .facts(facts)
            .warnings(self.caveat())
            .table(self.bands(false).caption("What a round pays"))
    }

    /// Which figures are simulated, if any are.
    pub fn caveat(&self) -> Option<String> {
        let (sample, exact) = (self.simulated?, &self.exact);
        let free = self.free_spins.as_ref();
        let figures = [
            (exact.known_rtp.is_none(), "the return"),
            (exact.hit_frequency.is_none(), "the hit frequency"),
            (exact.variance.is_none(), "the variance"),
            (self.reels.combinations_simulated, "the hits"),
            (
                free.is_some_and(|free| free.reels.combinations_simulated),
                "the figures of free spins",
            ),
            (sample.pays || sample.distribution, "how often each pay comes"),
        ];
        let figures = joined(figures.iter().filter(|it| it.0).map(|it| it.1), ", ");
        let spins = counted(sample.spins, "spin");
        Some(format!(
            "Not all of this machine can be counted. Simulated from {spins}: {figures}. The rest is exact."
        ))
    }

    fn facts(&self) -> Vec<Fact> {
        let (exact, error) = (&self.exact, |of: fn(Sampled) -> f64| self.simulated.map_or(0.0, of));
        let fraction = |it: &BigRational| {
            Some(format!("= {it}")).filter(|it| it.len() <= 42).unwrap_or_default()
        };
        let share =
            |label: &str, value: f64, exact: &Option<BigRational>, std_error: f64| match exact {
                Some(exact) => Fact::new(label, percent(value, 4)).detail(fraction(exact)),
                None => Fact::new(label, Estimate { value, std_error }.percent()),
            };
        let (variance, decimals) = match &exact.variance {
            Some(exact) => {
                (Fact::new("Variance", format!("{:.4}", self.variance)).detail(fraction(exact)), 4)
            }
            None => (
                Fact::new(
                    "Variance",
                    Estimate { value: self.variance, std_error: error(|it| it.variance_std_error) },
                ),
                1,
            ),
        };
        let indexes = self
            .confidence
            .iter()
            .map(|it| format!("{:.decimals$} at {}", it.volatility_index, percent(it.level, 0)));
        let bonus = || {
            share(
                "From free spins",
                self.bonus_rtp,
                &exact.known_bonus_rtp,
                error(|it| it.bonus_rtp_std_error),
            )
        };
        let facts = [
            Some(
                share("Return to player", self.rtp, &exact.known_rtp, error(|it| it.rtp_std_error))
                    .strong(),
            ),
            self.free_spins.as_ref().map(|_| bonus()),
            Some(share(
                "Hit frequency",
                self.hit_frequency,
                &exact.hit_frequency,
                error(|it| it.hit_frequency_std_error),
            )),
            Some(
                Fact::new("Pays below the stake", self.chance(self.below_stake))
                    .detail("of rounds"),
            ),
            Some(variance),
            Some(Fact::new("Standard deviation", format!("{:.decimals$} stakes", self.std_dev))),
            Some(
                Fact::new("Volatility index", format!("{:.decimals$}", self.volatility_index))
                    .detail(format!("at 90% confidence, {}", joined(indexes, ", "))),
            ),
            Some(top_win(self.top_win, self.simulated.is_some_and(|it| it.pays))),
            (self.free_spins.is_some() || self.cap.is_some()).then(|| self.top_round_fact()),
        ];
        facts.into_iter().flatten().collect()
    }

    fn top_round_fact(&self) -> Fact {
        let label = "Top win of a round";
        let Some(top) = self.top_round else {
            return Fact::new(label, "no limit").detail("(free spins can award more)");
        };
        Fact::new(label, in_credits(top.pay)).detail(match top.log10_chance {
            Some(power) if power > -15.0 => format!("(1 in {})", one_in(libm::exp10(power))),
            Some(power) => {
                format!("(1 in {:.1}e{})", libm::exp10((-power).fract()), (-power).floor())
            }
            None if self.simulated.is_some_and(|it| it.distribution) => {
                "(the most seen)".to_owned()
            }
            None => {
                format!("(rarer than 1 in 1e{})", (-libm::log10(20.0 * self.round.error)).floor())
            }
        })
    }

    fn free_spins_section(&self, free: &FreeSpinsOdds) -> Document {
        let odds = |label: &str, chance: f64, decimals: usize| match chance {
            0.0 => Fact::new(label, "never"),
            _ => Fact::new(label, percent(chance, decimals))
                .detail(format!("(1 in {})", one_in(chance))),
        };
        // A sample supports fewer digits.
        let digits = |is_sampled: bool| if is_sampled { 1 } else { 4 };
        let (spins, pay) = (digits(free.simulated), digits(self.exact.known_bonus_rtp.is_none()));
        let section = Document::new("Free spins").facts([
            odds("Trigger", free.trigger, digits(self.reels.combinations_simulated).max(2)),
            odds("Retrigger", free.retrigger, spins),
            Fact::new("Mean free spins", format!("{:.spins$}", free.mean_spins))
                .detail("after a trigger"),
            Fact::new("Mean pay", format!("{:.pay$} stakes", free.mean_pay))
                .detail("after a trigger"),
            top_win(free.top_win, self.simulated.is_some_and(|it| it.distribution)),
        ]);
        let own = free.own_reels.then(|| {
            Document::default().table(symbols(&free.reels).caption("Symbols in free spins"))
        });
        section.sections(own).table(combinations(&free.reels).caption("Hits in free spins"))
    }

    fn chance(&self, chance: f64) -> String {
        match self.simulated.filter(|sample| sample.distribution) {
            Some(sample) => sample.share(chance).percent(),
            None => percent(chance, 4),
        }
    }

    fn bands(&self, with_odds: bool) -> Table {
        let with_odds = with_odds && self.simulated.is_none_or(|sample| !sample.distribution);
        let rows = self.distribution.iter().filter(|band| band.chance > 0.0).map(|band| {
            let odds = with_odds.then(|| Text::from(one_in(band.chance)));
            [
                Some(Text::from(&band.label)),
                odds,
                Some(Text::with_bar(self.chance(band.chance), band.chance)),
            ]
            .into_iter()
            .flatten()
        });
        Table::new([Some("Pay"), with_odds.then_some("1 in"), Some("Chance")].into_iter().flatten())
            .rows(rows)
    }

    fn likely(&self) -> Table {
        let decimals = if self.exact.variance.is_some() { 2 } else { 0 };
        let levels = || {
            [&self.likely_returns]
                .into_iter()
                .chain(self.confidence.iter().map(|it| &it.likely_returns))
        };
        let row = |(place, spins): (usize, u64)| {
            let ranges = levels().map(|it| {
                format!(
                    "{} to {}",
                    percent(it[place].low, decimals),
                    percent(it[place].high, decimals)
                )
            });
            [grouped(spins)].into_iter().chain(ranges).collect::<Vec<_>>()
        };
        let spins = self.likely_returns.iter().map(|it| it.spins).enumerate();
        Table::new(["Spins", "90% confidence", "95%", "99%"]).rows(spins.map(row))
    }
}

fn top_win(top: PayChance, is_sampled: bool) -> Fact {
    let odds = if is_sampled {
        "(the most seen)".to_owned()
    } else {
        format!("(1 in {})", one_in(top.chance))
    };
    Fact::new("Top win of a spin", in_credits(top.credits)).detail(odds)
}

fn cap(cap: &CapOdds) -> Document {
    let cost = Estimate { value: cap.cost, std_error: cap.cost_std_error };
    let facts = [
        Some(("Cap", format!("{} stakes", cap.max_win))),
        cap.uncapped_rtp.as_ref().map(|rtp| ("Return without it", percent(to_f64(rtp), 4))),
        Some((
            "It costs",
            if cost.std_error > 0.0 { cost.percent() } else { percent(cost.value, 4) },
        )),
    ];
    Document::new("The cap")
        .facts(facts.into_iter().flatten())
        .note("The returns in the tables of hits are without it.")
}
