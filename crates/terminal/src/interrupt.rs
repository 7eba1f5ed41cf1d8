//! What Ctrl-C means: the end of the program, unless some work can stop and still report.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use oddsroom_core::Stopped;

/// Whether such work is running and has not been asked to stop.
static LISTENING: AtomicBool = AtomicBool::new(false);

/// For the signal handler. `Continue` means that the work in hand will stop by itself; `Break`
/// that the program should end now, the terminal being as it was found and no bot left running.
pub fn interrupt() -> ControlFlow<()> {
    if LISTENING.swap(false, SeqCst) {
        return ControlFlow::Continue(());
    }
    oddsroom_host::dismiss_bots();
    // There is nobody left to tell if this fails.
    let _ = crossterm::terminal::disable_raw_mode();
    ControlFlow::Break(())
}

/// While this lives, the first interrupt is only a request to stop.
pub(crate) struct Listener(());

impl Listener {
    pub fn new() -> Self {
        LISTENING.store(true, SeqCst);
        Self(())
    }

    pub fn check(&self) -> Result<(), Stopped> {
        LISTENING.load(SeqCst).then_some(()).ok_or(Stopped)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        LISTENING.store(false, SeqCst);
    }
}
