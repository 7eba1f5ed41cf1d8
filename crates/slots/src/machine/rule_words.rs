//! A machine's rules in words, for a player and for a test lab.

use oddsroom_core::figures::{counted, grouped};

use super::model::Machine;
use crate::draw::Draw;
use crate::rules::{Cascade, Combine, Direction, Hold, Reading, Rules, Wild};
use crate::symbols::Symbols;
use crate::words::{amount, joined};

/// The most entries of a draw that are spelled out.
const SPELLED: usize = 12;

impl Machine {
    pub(super) fn rules_in_words(&self) -> Vec<String> {
        let [paid, free] = &self.rules;
        let mut rules = Vec::from_iter(heights(paid));
        rules.push(reading(paid));
        rules.extend(
            self.file
                .doubler
                .iter()
                .map(|it| format!("Each {} on the line doubles the pay.", it.0)),
        );
        let own = self.own_rules(paid);
        rules.extend(own.clone());
        rules.extend(paid.stacks.iter().map(|it| {
            let (symbols, times) = (joined(self.alphabet.names(it.symbols), " or "), joined(&it.multipliers, ", "));
            format!("Adjacent reels filled by one of {symbols} multiply the runs' pays: by {times} for 1, 2, 3... reels.")
        }));
        rules.extend(paid.hold.iter().map(|hold| self.hold(hold)));
        let is_plain = paid.multiplier.only() == Some(1);
        rules.extend(
            (!is_plain).then(|| {
                format!("A paid spin's pay is multiplied by {}.", whole(&paid.multiplier))
            }),
        );
        if self.has_free_spins() {
            rules.extend(self.free_spins());
            let theirs = self.own_rules(free);
            let theirs = theirs.iter().filter(|_| theirs != own);
            rules
                .extend(theirs.map(|rule| format!("In free spins, in place of the above: {rule}")));
        }
        rules.extend(self.cap.map(|cap| {
            format!("A round pays at most {} stakes, and ends on reaching that.", self.stakes(cap))
        }));
        rules
    }

    /// The rules that free spins may have their own of.
    fn own_rules(&self, rules: &Rules) -> Vec<String> {
        let (pays, mut words) = (&rules.pays, Vec::new());
        words.extend(pays.wilds.iter().map(|wild| self.wild(wild)));
        let multiplying = pays.wilds.iter().filter(|wild| wild.multiplier.top() > 1);
        words.extend(match (pays.combine, &multiplying.collect::<Vec<_>>()[..]) {
            (_, []) => None,
            (Combine::Highest, [wild]) if wild.multiplier.only().is_some() => None,
            (Combine::Highest, _) => {
                Some("Of several wilds' multipliers in one win, the highest counts.".into())
            }
            (Combine::Product, _) => {
                Some("Several wilds' multipliers in one win multiply together.".into())
            }
            (Combine::Sum, _) => {
                Some("Several wilds' multipliers above 1 in one win add up.".into())
            }
        });
        let runs = pays.runs.iter().map(|it| (&it.name, &it.pays));
        for (name, pays) in runs.chain(rules.scatters.iter().map(|it| (&it.name, &it.pays))) {
            let drawn = pays.iter().zip(1..).filter(|(pay, _)| pay.only().is_none());
            let credits = |pay| draw(pay, |units| amount(self.credits(units)));
            words.extend(
                drawn.map(|(pay, count)| {
                    format!("{count} × {name} pays {}, by chance.", credits(pay))
                }),
            );
        }
        words.extend(rules.cascade.iter().map(|it| cascade(it, !rules.scatters.is_empty())));
        words
    }

    fn wild(&self, wild: &Wild) -> String {
        let but = joined(self.alphabet.names(Symbols::ANY.without(wild.stands_for)), " and ");
        let parts = [
            (!but.is_empty()).then(|| format!(" but {but}")),
            (wild.multiplier.top() > 1)
                .then(|| format!(", and then multiplies the pay by {}", whole(&wild.multiplier))),
            wild.expands.then(|| ". It spreads over its reel".to_owned()),
            wild.is_sticky.then(|| ". In free spins it stays for the rest of the round".to_owned()),
        ];
        format!(
            "{} stands for any symbol{}.",
            self.alphabet.name(wild.symbol),
            joined(parts.iter().flatten(), "")
        )
    }

    fn hold(&self, hold: &Hold) -> String {
        let chance = self.file.hold.as_ref().map_or(0.0, |table| table.chance.0);
        let full = Some(format!(", and a full window {} more", self.stakes(hold.full)))
            .filter(|_| hold.full > 0);
        format!(
            "{} or more {} lock, and start {}. In each, every other cell locks with a chance of {chance}, \
             and any that does restores the count. In stakes, each locked cell pays {}{}.",
            hold.trigger,
            self.alphabet.name(hold.symbol),
            counted(hold.respins, "respin"),
            draw(&hold.values, |units| self.stakes(units)),
            full.unwrap_or_default(),
        )
    }

    fn free_spins(&self) -> Vec<String> {
        let [paid, free] = &self.rules;
        let pay = match (&free.multiplier, &self.round_multiplier) {
            (_, once) if once.top() > 1 => {
                format!("pay times {}, drawn once for the round", whole(once))
            }
            (each, _) if each.only().is_none() => {
                format!("pay times {}, drawn for each", whole(each))
            }
            (each, _) if each.top() > 1 => format!("pay {} times as much", each.top()),
            _ => "pay as others do".to_owned(),
        };
        let more = match free.scatters.first().filter(|_| free.awards) {
            None => "cannot award more".to_owned(),
            Some(it) if it.symbol == paid.scatters[0].symbol && free.awarded == paid.awarded => {
                "can award more".into()
            }
            Some(it) => format!("{} awards more: {}", it.name, awards(free)),
        };
        let book = self.book.iter().map(|book| {
            let symbols = draw(book, |run| free.pays.runs[run as usize].name.clone());
            format!("A round's book symbol is {symbols}. In a free spin it also pays on every line, by the number of reels that show it.")
        });
        let start =
            format!("{} anywhere awards free spins: {}.", paid.scatters[0].name, awards(paid));
        [start, format!("Free spins {pay}, and {more}.")].into_iter().chain(book).collect()
    }

    fn stakes(&self, units: u64) -> String {
        amount(self.credits(units / self.cost()))
    }
}

fn heights(rules: &Rules) -> Option<String> {
    let (first, all) = (&rules.heights[0], &rules.heights);
    match all.iter().all(|height| height == first) {
        true => first
            .only()
            .is_none()
            .then(|| format!("In every spin, each reel's height is {}.", whole(first))),
        false => Some(format!("The reels' heights are: {}.", joined(all.iter().map(whole), "; "))),
    }
}

fn reading(rules: &Rules) -> String {
    let from = |direction: &Direction| match direction {
        Direction::Left => "from the left",
        Direction::Both => "from each end; a run through every reel pays once",
        Direction::Adjacent => "starting on any reel",
    };
    match &rules.pays.reading {
        Reading::Lines(lines, Direction::Left) if lines.len() == 1 => "Only the highest match pays.".into(),
        Reading::Lines(lines, Direction::Left) => format!("Each of the {} lines pays its highest match.", lines.len()),
        Reading::Lines(lines, by) => format!("Each line, of {}, pays its highest run {}.", lines.len(), from(by)),
        Reading::Ways(by) if rules.heights.iter().any(|height| height.only().is_none()) => {
            let most = grouped(rules.heights.iter().map(Draw::top).product::<u64>());
            format!("All ways through adjacent reels pay, up to {most} of them, {}.", from(by))
        }
        Reading::Ways(by) => {
            let ways: u64 = rules.heights.iter().map(Draw::top).product();
            format!("All {ways} ways through adjacent reels pay, {}.", from(by))
        }
        Reading::Anywhere => "Each symbol pays by its number anywhere in the window; the last pay holds for more.".into(),
        Reading::Clusters => "Each cluster of a symbol, joined by edges, pays by its size; the last pay holds for more.".into(),
    }
}

fn cascade(cascade: &Cascade, has_scatters: bool) -> String {
    let ladder = cascade.multipliers.iter().any(|&times| times > 1).then(|| {
        format!(
            " Window by window, runs pay times {}, and then the last of these again.",
            joined(&cascade.multipliers, ", ")
        )
    });
    let scatters = match (has_scatters, cascade.scatters_each) {
        (false, _) => "",
        (true, false) => " Scatters count once, on the last window.",
        (true, true) => " Scatters count on every window, and leave when they pay or award.",
    };
    format!(
        "Winning symbols leave and others fall in, until nothing wins.{}{scatters}",
        ladder.unwrap_or_default()
    )
}

fn awards(rules: &Rules) -> String {
    // The last award holds for any more scatters.
    let repeated = rules.awarded.iter().rev().take_while(|&it| Some(it) == rules.awarded.last());
    let told = rules.awarded.len() + 1 - repeated.count();
    let awards = (1..).zip(rules.awarded.iter().take(told)).filter(|(_, spins)| spins.top() > 0);
    joined(
        awards.map(|(count, it)| {
            format!("{} for {count}{}", whole(it), if count == told { " or more" } else { "" })
        }),
        ", ",
    )
}

fn whole(number: &Draw) -> String {
    draw(number, |value| value.to_string())
}

/// A value, or how it is drawn.
fn draw(draw: &Draw, word: impl Fn(u64) -> String) -> String {
    let weights: Vec<_> = (0..draw.entries.len()).map(|place| draw.weights.of(place)).collect();
    let entries = joined(draw.entries.iter().map(|&entry| word(entry)), ", ");
    match draw.only() {
        Some(value) => word(value),
        None if weights.len() > SPELLED => {
            format!("a draw from {} to {}", word(draw.values[0].0), word(draw.top()))
        }
        None if draw.picks > 1 => format!("the sum of {} picks from {entries}", draw.picks),
        None if weights.iter().all(|&it| it == weights[0]) => format!("one of {entries}"),
        None => format!("one of {entries} (weighted {})", joined(weights, ":")),
    }
}
