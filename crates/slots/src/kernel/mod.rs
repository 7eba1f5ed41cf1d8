//! Spins at a few nanoseconds each, for rules that a track can follow and that draw nothing.
//!
//! Spins go through in batches, a reel at a time, so that no look-up waits for another and no
//! branch depends on chance. Nothing here depends on the CPU.

mod cascades;
mod extras;
mod sampler;
mod screen;
mod spins;
mod tables;

pub(crate) use self::cascades::Cascades;
pub(crate) use self::extras::Extras;
pub(crate) use self::sampler::BATCH;
pub(crate) use self::spins::{Kernel, Kernels};
