use super::shoes::LANES;

/// Lanes that wait their turn. It is pushed to without a branch.
pub(super) struct Queue {
    lanes: [u8; 256],
    head: u8,
    tail: u8,
}

impl Queue {
    pub const EMPTY: Self = Self { lanes: [0; 256], head: 0, tail: 0 };

    #[inline(always)]
    pub fn push_if(&mut self, lane: usize, wanted: bool) {
        self.lanes[usize::from(self.tail)] = lane as u8;
        self.tail = self.tail.wrapping_add(wanted.into());
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let lane = (self.head != self.tail).then(|| self.lanes[usize::from(self.head)])?;
        self.head = self.head.wrapping_add(1);
        Some(usize::from(lane) % LANES)
    }
}
