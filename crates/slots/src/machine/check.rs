//! The one way from a machine file to a [`Machine`].

use oddsroom_core::{Dice, Estimate};
use oddsroom_input::InputError;

use super::alphabet::Alphabet;
use super::fault::{Fault, Path, at};
use super::file::{FreeSpinsTable, MachineFile};
use super::model::Machine;
use super::numbers::{Money, length};
use super::spelling::{Name, Shape, Whole};
use super::table::Checker;
use super::{combinations, features};
use crate::draw::Draw;
use crate::odds::{to_f64, trigger};
use crate::reel::{Face, Reel};
use crate::round::Round;
use crate::rules::{Phase, Reading, Rules};
use crate::symbols::Symbols;

const MAX_NAME: u64 = 100;
const MAX_BET: u64 = 1_000_000;
/// The most credits that one window could pay at the top bet, which leaves room to add many.
const MAX_WINDOW_PAY: f64 = 1e15;
/// The most free spins that a trigger may lead to on average.
pub(crate) const MAX_MEAN_FREE_SPINS: f64 = 10_000.0;
/// The most free spins in a round if they cascade, since only a sample shows that those end.
const MAX_CASCADING_SPINS: u64 = 100_000;

pub(super) fn machine(file: MachineFile) -> Result<Machine, Fault> {
    length(&at("name"), "the length of the name", file.name.0.chars().count(), 1..=MAX_NAME)?;
    at("max_bet").within("max_bet", file.max_bet, 1..=MAX_BET)?;
    let mut alphabet = Alphabet::default();
    let reels = alphabet.reels(&Path::default(), &file.reels, file.weights.as_ref())?;
    let free_reels = free_reels(&file, &mut alphabet, &reels)?;
    let money = Money::new(&file)?;
    let checker = Checker { file: &file, alphabet: &alphabet, money, reels: reels.len() };
    let heights = checker.heights()?;
    combinations::check(&file, &heights)?;
    let paid = checker.rules(reels, heights.clone(), None)?;

    let (mut free, mut round_multiplier, mut book) = (paid.clone(), Draw::fixed(1), None);
    if let Some(table) = &file.free_spins {
        if paid.scatters.is_empty() {
            let mend = "add a [scatter] with its symbol";
            return Err(at("free_spins").fault("nothing awards the free spins", mend));
        }
        free = checker.rules(free_reels, heights, Some((table, &paid)))?;
        round_multiplier = features::free_multipliers(table)?.1;
        book = table.book.as_ref().map(|it| features::book(it, &free.pays)).transpose()?;
    }
    let cap = file.max_win.map(|cap| money.stakes(&at("max_win"), cap)).transpose()?;
    if cap == Some(0) {
        return Err(at("max_win").fault("max_win cannot be 0", "leave it out for no cap"));
    }
    if ![&paid, &free].into_iter().any(has_pays) {
        return Err(at("reels").fault("the machine has no pays", "add patterns or [runs]"));
    }
    let scale = file.max_bet.0 as f64 / money.credit as f64;
    check_ceiling(&paid, scale)?;
    check_ceiling(&free, scale * round_multiplier.top() as f64)?;
    let most_free_spins = if free.cascade.is_some() { MAX_CASCADING_SPINS } else { u64::MAX };
    let (rules, known_rtp) = ([paid, free], Default::default());
    let machine = Machine {
        file,
        alphabet,
        money,
        rules,
        round_multiplier,
        book,
        cap,
        most_free_spins,
        known_rtp,
    };
    check_free_spins_end(&machine).map(|()| machine)
}

fn free_reels(
    file: &MachineFile,
    alphabet: &mut Alphabet,
    paid: &[Reel],
) -> Result<Vec<Reel>, Fault> {
    let here = at("free_spins");
    let own = |table: &&FreeSpinsTable| table.reels.is_some() || table.weights.is_some();
    let Some(table) = file.free_spins.as_ref().filter(own) else { return Ok(paid.to_vec()) };
    let strips = table.reels.as_ref().unwrap_or(&file.reels);
    let reels = alphabet.reels(&here, strips, table.weights.as_ref())?;
    if reels.len() != paid.len() {
        let cause =
            format!("the free spins have {} reels and the machine {}", reels.len(), paid.len());
        return Err(here.then("reels").fault(cause, "give them the same number"));
    }
    Ok(reels)
}

fn has_pays(Rules { pays, scatters, hold, .. }: &Rules) -> bool {
    let scatters = scatters.iter().map(|it| it.pays.len()).sum::<usize>();
    pays.patterns.len() + pays.runs.len() + scatters > 0 || hold.is_some()
}

/// Holds a bound on a window's pay, with one wild's multiplier, to the limit.
fn check_ceiling(rules: &Rules, scale: f64) -> Result<(), Fault> {
    let (pays, top) =
        (&rules.pays, |list: &[Draw]| list.iter().map(Draw::top).max().unwrap_or(0) as f64);
    let power = |base: usize| (base as u64).pow(pays.reels as u32) as f64;
    let runs = pays.runs.iter().map(|run| top(&run.pays));
    let wins = match &pays.reading {
        Reading::Lines(lines, _) => {
            let doubled = if pays.doubler == Symbols::NONE { 1.0 } else { power(2) };
            let patterns = pays.patterns.iter().map(|pattern| pattern.pay.top() as f64 * doubled);
            runs.chain(patterns).fold(0.0, f64::max) * lines.len() as f64
        }
        Reading::Ways(_) => runs.sum::<f64>() * power(pays.rows),
        Reading::Anywhere | Reading::Clusters => runs.sum(),
    };
    let wild = pays.wilds.iter().map(|wild| wild.multiplier.top()).max().unwrap_or(1);
    let window = wins * wild as f64 + rules.scatters.iter().map(|it| top(&it.pays)).sum::<f64>();
    if window * rules.multiplier.top() as f64 * scale > MAX_WINDOW_PAY {
        let cause = format!("one spin at the top bet could pay over {MAX_WINDOW_PAY:e} credits");
        let key = if pays.runs.is_empty() { "patterns" } else { "runs" };
        return Err(at(key).fault(cause, "lower the pays, the multipliers or max_bet"));
    }
    Ok(())
}

fn check_free_spins_end(machine: &Machine) -> Result<(), Fault> {
    let [paid, free] = [Phase::Paid, Phase::Free].map(|phase| machine.rules(phase));
    let ((chance, awarded), (_, more)) = (trigger(paid), trigger(free));
    let more = match free.cascade.is_some() && free.awards && machine.has_free_spins() {
        true => sampled_award(machine),
        false => to_f64(&more),
    };
    let first = if to_f64(&chance) > 0.0 { to_f64(&(awarded / chance)) } else { 0.0 };
    let cause = match first / (1.0 - more) {
        _ if more >= 1.0 => {
            "the free spins never end on average: each awards one more or over".into()
        }
        mean if mean <= MAX_MEAN_FREE_SPINS => return Ok(()),
        mean => format!(
            "a trigger leads to {mean:.0} free spins on average, over {MAX_MEAN_FREE_SPINS}"
        ),
    };
    let mend = "award fewer, show fewer scatters, or set retrigger = false";
    Err(at("free_spins").then("awarded").fault(cause, mend))
}

/// What a free spin awards on average, from a sample that grows until it is clear of 1.
fn sampled_award(machine: &Machine) -> f64 {
    let (mut dice, mut awards, mut free) = (Dice::new(0), Vec::new(), Round::uncapped(machine));
    free.add((0, 1));
    loop {
        awards.extend((0..1_000).map(|_| free.clone().spin(&mut dice, &mut ()).1 as f64));
        let Estimate { value, std_error } = Estimate::mean_of(&awards);
        if (value - 1.0).abs() > 5.0 * std_error || awards.len() >= 20_000 {
            return value;
        }
    }
}

impl Machine {
    /// The same machine with other reels for its paid spins.
    pub(crate) fn with_reels(&self, reels: &[Reel]) -> Result<Self, InputError> {
        let mut file = self.file.clone();
        if let Some(table) = file.free_spins.as_mut().filter(|table| table.weights.is_some()) {
            // Weights of their own were made for the old strips.
            table.reels.get_or_insert_with(|| self.file.reels.clone());
        }
        let name = |&face: &Face| Name::new(self.face_name(face));
        let strips = reels.iter().map(|reel| reel.faces.iter().map(name).collect());
        let weights = reels.iter().map(|reel| reel.weights.iter().copied().map(Whole).collect());
        file.reels = Shape::List(strips.collect());
        file.weights = self.is_weighted().then(|| weights.collect());
        file.try_into()
    }
}

impl TryFrom<MachineFile> for Machine {
    type Error = InputError;
    fn try_from(file: MachineFile) -> Result<Self, InputError> {
        Ok(machine(file)?)
    }
}
