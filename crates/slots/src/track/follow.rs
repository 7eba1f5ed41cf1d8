//! What a way of reading must tell, to be followed reel by reel.

use std::hash::Hash;

use crate::reel::Faces;
use crate::rules::Rules;

/// Whether a window's pay is a fixed amount for its runs, plus what one count of scatters brings.
pub(super) fn is_separable(rules: &Rules) -> bool {
    let Rules { stacks, hold, scatters, pays, .. } = rules;
    let is_fixed = pays.runs.iter().flat_map(|run| &run.pays).all(|pay| pay.only().is_some());
    is_fixed && stacks.is_none() && hold.is_none() && scatters.len() <= 1
}

/// Where something stands after one more reel.
pub(crate) enum Step<Open> {
    Open(Open),
    Paid(u64),
}

/// The pays of a machine's lines or ways, reel by reel. Nothing is open after the last reel.
pub(crate) trait Track: Sync {
    /// A line, or a symbol's ways, whose pay depends on the reels to come.
    type Open: Copy + Ord + Hash + Send + Sync;

    fn start(&self) -> Vec<Self::Open>;

    fn step(&self, reel: usize, open: Self::Open, faces: &Faces) -> Step<Self::Open>;

    /// Marks the faces that matter in each row of a reel, a bit each. The rest all act alike.
    fn watch(&self, reel: usize, open: Self::Open, rows: &mut [u64]);

    /// Whether something that is open after this reel will pay whatever follows.
    fn is_sure(&self, reel: usize, open: Self::Open) -> bool;

    /// Steps everything open. Gives the pay that is settled, and leaves the rest in `next`,
    /// in an order that makes equal futures compare equal.
    #[inline]
    fn advance(
        &self,
        reel: usize,
        open: &[Self::Open],
        faces: &Faces,
        next: &mut Vec<Self::Open>,
    ) -> u64 {
        next.clear();
        let mut paid = 0;
        for &open in open {
            match self.step(reel, open, faces) {
                Step::Open(open) => next.push(open),
                Step::Paid(pay) => paid += pay,
            }
        }
        next.sort_unstable();
        paid
    }
}

/// A track that asks only whether a spin pays, and so ends at the first sure win, with a pay of 1.
pub(crate) struct FirstWin<T>(pub(crate) T);

impl<T: Track> Track for FirstWin<T> {
    type Open = T::Open;

    fn start(&self) -> Vec<T::Open> {
        self.0.start()
    }

    fn step(&self, reel: usize, open: T::Open, faces: &Faces) -> Step<T::Open> {
        self.0.step(reel, open, faces)
    }

    fn watch(&self, reel: usize, open: T::Open, rows: &mut [u64]) {
        self.0.watch(reel, open, rows);
    }

    fn is_sure(&self, reel: usize, open: T::Open) -> bool {
        self.0.is_sure(reel, open)
    }

    fn advance(
        &self,
        reel: usize,
        open: &[T::Open],
        faces: &Faces,
        next: &mut Vec<T::Open>,
    ) -> u64 {
        let paid = self.0.advance(reel, open, faces, next);
        let wins = paid > 0 || next.iter().any(|&open| self.is_sure(reel, open));
        if wins {
            next.clear();
        }
        next.dedup();
        wins.into()
    }
}
