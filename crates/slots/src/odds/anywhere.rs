//! Counts every spin of a machine that pays anywhere and cascades.
//!
//! There only the number of each face matters, and not even that if it is too small to pay. So a
//! reel is a row of counts, a fall is a subtraction and a look-up, and the rules are asked about
//! each different window once.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::iter::repeat_n;

use rustc_hash::FxHashMap;

use super::counted::{Extras, Halt};
use super::counting::Counting;
use crate::reel::{Face, MAX_ROWS, Reel};
use crate::rules::{Cascade, Column, Landing, Reading, Rules};
use crate::symbols::bits;

/// A byte for each face, so that they all add at once.
type ByFace = u128;

/// What a spin has paid and brought so far, and the faces that now leave.
type Cascading = (u64, Extras, ByFace);

const FACES: usize = size_of::<ByFace>();
const ONES: ByFace = ByFace::MAX / 0xff;
/// Twice so many still leave a byte's top bit clear.
const MAX_CELLS: usize = 63;
/// The most different windows.
const MAX_VERDICTS: usize = 400_000;
/// The steps for a spin's first window, for a later one, and for asking the rules.
const FIRST_STEPS: u64 = 4;
const LATER_STEPS: u64 = 10;
const ASKING_STEPS: u64 = 200;

/// What a reel shows, and the highest stop that it has used.
#[derive(Clone, Copy)]
struct Shown {
    faces: ByFace,
    top: usize,
}

/// The landings of a reel that show the same faces, each with its weight.
#[derive(Default)]
struct Alike {
    landings: Vec<(Shown, u64)>,
    weight: u64,
}

/// What the rules make of a window, and the weight of the spins that show it.
struct Verdict {
    window: Vec<Column>,
    pay: u64,
    extras: Extras,
    /// All ones for each face that leaves for the next window.
    leaving: ByFace,
    weight: u64,
}

pub(super) struct Anywhere<'a, 'b> {
    counting: &'b mut Counting<'a>,
    cascade: &'a Cascade,
    /// For each reel and highest stop, what falls into 0, 1, 2... empty cells.
    falls: Vec<Vec<[Shown; MAX_ROWS + 1]>>,
    /// For each face, 128 less the fewest that matter.
    margins: ByFace,
    /// All ones for each face that can add to another's number.
    helpers: ByFace,
    /// The place of the verdict for the faces that matter and the window's number.
    places: FxHashMap<([u8; FACES], usize), usize>,
    verdicts: Vec<Verdict>,
    /// The reels as they landed, and as they are after falls.
    landed: Vec<Shown>,
    fallen: Vec<Shown>,
}

impl<'a, 'b> Anywhere<'a, 'b> {
    /// Counts the spins, unless it cannot follow the rules or the stops are too many.
    pub(super) fn count(
        counting: &'b mut Counting<'a>,
        reels: &[Reel],
    ) -> Option<Result<(), Halt>> {
        let (rules, pays) = (counting.rules, &counting.rules.pays);
        let cascade = rules.cascade.as_ref()?;
        let suits = pays.reading == Reading::Anywhere
            && pays.wilds.iter().all(|wild| wild.multiplier.only().is_some())
            && pays.faces.len() <= FACES
            && pays.reels * pays.rows <= MAX_CELLS;
        let (mut landings, mut steps, mut total) = (Vec::new(), FIRST_STEPS, 1u64);
        for (number, reel) in suits.then_some(reels)?.iter().enumerate() {
            let all = rules.landings(number, reel)?;
            steps = steps.checked_mul(all.len() as u64).filter(|&it| it <= counting.limit)?;
            total = total.checked_mul(all.iter().map(|it| it.weight).sum())?;
            let mut alike = BTreeMap::<_, Alike>::new();
            for Landing { faces, top, weight } in all {
                let shown = Shown::new(&faces[..rules.height(&faces)], top);
                let alike = alike.entry(shown.faces).or_default();
                alike.landings.push((shown, weight));
                alike.weight += weight;
            }
            landings.push(alike.into_values().collect());
        }
        counting.total = total as f64;

        let (mut margins, mut helpers) = (0, 0);
        for (face, rule) in pays.faces.iter().enumerate() {
            let fewest = fewest(rules, face).min(128) as ByFace;
            margins |= (128 - fewest) << (8 * face);
            helpers |= (0xff * ByFace::from(fewest == 0 && rule.runs != 0)) << (8 * face);
        }
        let falls = reels.iter().map(falls).collect();
        let [landed, fallen] = from_fn(|_| vec![Shown::new(&[], 0); reels.len()]);
        let (places, verdicts) = Default::default();
        let mut this =
            Self { counting, cascade, falls, margins, helpers, places, verdicts, landed, fallen };
        Some(this.land(&landings, &mut Vec::new(), 0, 1).and_then(|()| this.finish()))
    }

    /// Goes through what the reels after the chosen ones can show. Spins that do not cascade are
    /// taken in at the finish.
    fn land<'r>(
        &mut self,
        reels: &'r [Vec<Alike>],
        chosen: &mut Vec<&'r Alike>,
        faces: ByFace,
        weight: u64,
    ) -> Result<(), Halt> {
        let reel = chosen.len();
        for alike in &reels[reel] {
            self.landed[reel] = alike.landings[0].0;
            chosen.push(alike);
            let (faces, weight) = (faces + self.landed[reel].faces, weight * alike.weight);
            if chosen.len() < reels.len() {
                self.land(reels, chosen, faces, weight)?;
            } else {
                let &Verdict { pay, ref extras, leaving, .. } = self.judge(faces, 0, weight)?;
                if leaving != 0 {
                    let first = (pay, extras.clone(), leaving);
                    self.tell_apart(chosen, &first, 1)?;
                }
                self.counting.done += weight as f64;
                self.counting.work(FIRST_STEPS)?;
            }
            chosen.pop();
        }
        Ok(())
    }

    /// Goes through the landings of the last reels, since different cells lie above them.
    fn tell_apart(&mut self, reels: &[&Alike], first: &Cascading, weight: u64) -> Result<(), Halt> {
        let [alike, later @ ..] = reels else { return self.follow(first.clone(), weight) };
        let reel = self.landed.len() - reels.len();
        alike.landings.iter().try_for_each(|&(shown, share)| {
            self.landed[reel] = shown;
            self.tell_apart(later, first, weight * share)
        })
    }

    /// Follows the spin that has landed to its end.
    #[inline]
    fn follow(
        &mut self,
        (mut pay, mut extras, mut leaving): Cascading,
        weight: u64,
    ) -> Result<(), Halt> {
        self.fallen.copy_from_slice(&self.landed);
        let mut number = 0;
        while leaving != 0 {
            let mut faces = 0;
            for (shown, falls) in self.fallen.iter_mut().zip(&self.falls) {
                let new = falls[shown.top][sum(shown.faces & leaving) as usize];
                *shown = Shown { faces: (shown.faces & !leaving) + new.faces, top: new.top };
                faces += shown.faces;
            }
            number += 1;
            self.counting.work(LATER_STEPS)?;
            let verdict = self.judge(faces, self.cascade.same_as(number), weight)?;
            (pay, leaving) = (pay.saturating_add(verdict.pay), verdict.leaving);
            extras.add(&verdict.extras);
        }
        self.counting.end((pay, extras), weight.into(), 1)
    }

    #[inline(always)]
    fn judge(&mut self, faces: ByFace, number: usize, weight: u64) -> Result<&Verdict, Halt> {
        let helped = faces + ONES * ByFace::from(sum(faces & self.helpers));
        let matters = ((helped + self.margins) >> 7 & ONES) * 0xff;
        let key = ((faces & matters).to_le_bytes(), number);
        let place = self.places.get(&key).copied().map_or_else(|| self.ask(key), Ok)?;
        let verdict = &mut self.verdicts[place];
        verdict.weight += weight;
        Ok(verdict)
    }

    #[cold]
    fn ask(&mut self, key: ([u8; FACES], usize)) -> Result<usize, Halt> {
        let (rules, number, mut extras) = (self.counting.rules, key.1, Extras::default());
        let reels = if number == 0 { &self.landed } else { &self.fallen };
        let window: Vec<_> = reels.iter().map(|shown| shown.column(rules)).collect();
        let (pay, judged) = self.counting.judge(&window, number, 0.0, &mut extras);
        let (mut cells, mut leaving) = (judged.won, 0);
        cells |= rules.pays.cells_with(judged.scattered, &window);
        for (reel, row) in cells.iter().filter(|_| judged.cascades) {
            leaving |= 0xff << (8 * window[reel].landed[row]);
        }
        self.counting.steps += ASKING_STEPS;
        let place = self.verdicts.len();
        self.verdicts.push(Verdict { window, pay, extras, leaving, weight: 0 });
        self.places.insert(key, place);
        if place < MAX_VERDICTS { Ok(place) } else { Err(Halt::TooLarge) }
    }

    fn finish(self) -> Result<(), Halt> {
        for ((_, number), place) in self.places {
            let Verdict { window, pay, extras, leaving, weight } = &self.verdicts[place];
            self.counting.judge(window, number, *weight as f64, &mut Extras::default());
            if number == 0 && *leaving == 0 {
                self.counting.end((*pay, extras.clone()), (*weight).into(), 1)?;
            }
        }
        Ok(())
    }
}

impl Shown {
    fn new(cells: &[Face], top: usize) -> Self {
        Self { faces: cells.iter().map(|face| 1 << (8 * face)).sum(), top }
    }

    fn column(&self, rules: &Rules) -> Column {
        let counts = (0..).zip(self.faces.to_le_bytes());
        let mut cells = counts.flat_map(|(face, count)| repeat_n(face, count.into()));
        rules.column(from_fn(|_| cells.next().unwrap_or(rules.empty)))
    }
}

fn falls(reel: &Reel) -> Vec<[Shown; MAX_ROWS + 1]> {
    let fall = |mut top: usize, count: usize| {
        let cells = &mut [0; MAX_ROWS][..count];
        Cascade::fall(reel, &mut top, cells, u16::MAX);
        Shown::new(cells, top)
    };
    (0..reel.len()).map(|top| from_fn(|count| fall(top, count))).collect()
}

/// How many of a face and its helpers it takes to matter. Scatters always do, and so do helpers:
/// the faces that serve several runs, or the same one as an earlier face.
fn fewest(rules: &Rules, face: usize) -> usize {
    let (pays, rule) = (&rules.pays, &rules.pays.faces[face]);
    let is_first = pays.faces[..face].iter().all(|it| it.runs != rule.runs);
    match bits(rule.runs).collect::<Vec<_>>()[..] {
        _ if rules.scatters.iter().any(|it| rule.shown.meets(it.symbol)) => 0,
        [] => usize::MAX,
        [run] if is_first => pays.runs[run].fewest,
        _ => 0,
    }
}

#[inline]
fn sum(counts: ByFace) -> u64 {
    (counts as u64 + (counts >> 64) as u64).wrapping_mul(ONES as u64) >> 56
}
