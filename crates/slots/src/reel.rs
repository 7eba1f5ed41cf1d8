/// The most reels in a machine.
pub(crate) const MAX_REELS: usize = 12;
/// The most rows in its window.
pub(crate) const MAX_ROWS: usize = 12;
/// The most stops on a reel.
pub(crate) const MAX_STOPS: usize = 10_000;
/// The most that the weights of a reel, or of a draw, may add up to.
pub(crate) const MAX_WEIGHT: u64 = 1_000_000_000;
/// The most that the reels' weights may multiply to, so that any count of spins fits 128 bits.
pub(crate) const MAX_CYCLE: f64 = 1e38;

/// What a cell shows, as its number among the machine's different stops.
pub(crate) type Face = u8;

/// The faces in one reel's cells, from the top. Rows below the window hold 0.
pub(crate) type Faces = [Face; MAX_ROWS];

/// A circular strip of stops, each with a weight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reel {
    pub(crate) faces: Vec<Face>,
    pub(crate) weights: Vec<u64>,
}

impl Reel {
    pub(crate) fn len(&self) -> usize {
        self.faces.len()
    }

    pub(crate) fn total_weight(&self) -> u64 {
        self.weights.iter().sum()
    }

    /// Fills cells from `stop` downward.
    #[inline]
    pub(crate) fn show(&self, mut stop: usize, cells: &mut [Face]) {
        for cell in cells {
            *cell = self.faces[stop];
            stop = if stop + 1 == self.len() { 0 } else { stop + 1 };
        }
    }
}

/// How many equally likely stops the reels have together.
pub(crate) fn cycle(reels: &[Reel]) -> u128 {
    reels.iter().map(|reel| u128::from(reel.total_weight())).product()
}
