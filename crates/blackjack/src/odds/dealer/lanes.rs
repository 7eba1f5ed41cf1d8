use std::ops::{Add, Mul, Sub};

/// How many hands are worked on at once, on every CPU.
pub(super) const LANES: usize = 16;

/// A number for each of several hands. The compiler turns its loops into vector code.
///
/// No multiplication is fused with an addition, so every CPU gives the same bits.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f64; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn all(number: f64) -> Self {
        Self([number; LANES])
    }

    #[inline(always)]
    pub(super) fn new(number: impl Fn(usize) -> f64) -> Self {
        let mut lanes = Self::all(0.0);
        for lane in 0..LANES {
            lanes.0[lane] = number(lane);
        }
        lanes
    }
}

macro_rules! lane_by_lane {
    ($($trait:ident $method:ident),+) => {$(
        impl $trait for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::new(|lane| self.0[lane].$method(other.0[lane]))
            }
        }
    )+};
}

lane_by_lane!(Add add, Sub sub, Mul mul);
