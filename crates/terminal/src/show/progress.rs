use indicatif::{ProgressBar, ProgressStyle};
use oddsroom_core::Watch;

use crate::interrupt::Listener;

const STEPS: u64 = 1000;

/// Does long work under a progress bar, if standard error is a terminal. Ctrl-C asks it to stop.
pub(crate) fn watched<T>(work: impl FnOnce(Watch) -> T) -> T {
    let style = ProgressStyle::with_template("{bar:40} {percent}%, {eta} left. Ctrl-C stops.");
    let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is well formed"));
    let listener = Listener::new();
    let result = work(&|share| {
        bar.set_position((share * STEPS as f64) as u64);
        listener.check()
    });
    bar.finish_and_clear();
    result
}
