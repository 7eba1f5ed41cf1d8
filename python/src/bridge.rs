//! How errors, reports and long work cross between Rust and Python.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use oddsroom_core::{Stopped, Watch};
use oddsroom_host::Error;
use pyo3::exceptions::{PyKeyboardInterrupt, PyOSError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;

/// How long Ctrl-C may go unheard.
const SIGNAL_PAUSE: Duration = Duration::from_millis(20);

pyo3::create_exception!(
    oddsroom,
    InputError,
    PyValueError,
    "Bad input. The message names the cause, and any file and line."
);

/// An exception, which any of the models' errors becomes by `?`.
pub struct Raised(PyErr);

pub type Answer<T = String> = Result<T, Raised>;

impl From<Raised> for PyErr {
    fn from(raised: Raised) -> Self {
        raised.0
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<oddsroom_input::InputError> for Raised {
    fn from(error: oddsroom_input::InputError) -> Self {
        Self(InputError::new_err(in_python_words(&error.to_string())))
    }
}

impl From<Stopped> for Raised {
    fn from(_: Stopped) -> Self {
        Self(PyKeyboardInterrupt::new_err(()))
    }
}

impl From<Error> for Raised {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => error.into(),
            Error::Stopped(stopped) => stopped.into(),
            other => Self(PyOSError::new_err(other.to_string())),
        }
    }
}

/// A message in which `--min-bet` has become `min_bet=`.
pub fn in_python_words(message: &str) -> String {
    oddsroom_input::reword_flags(message, |flag| flag.replace('-', "_") + "=")
}

pub fn json(report: &impl Serialize) -> Answer {
    Ok(serde_json::to_string(report).expect("a report has only text for keys"))
}

/// Does some work without the interpreter's lock, and stops it if a signal's handler raises.
///
/// Python hears signals only on its main thread, so the work goes on another.
pub fn watched<T: Send>(py: Python, work: impl FnOnce(Watch) -> Answer<T> + Send) -> Answer<T> {
    let halt = AtomicBool::new(false);
    let watch = |_| if halt.load(Relaxed) { Err(Stopped) } else { Ok(()) };
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let worker = scope.spawn(move || {
                let _alive = alive;
                work(&watch)
            });
            while ended.recv_timeout(SIGNAL_PAUSE) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals())
                    .inspect_err(|_| halt.store(true, Relaxed))?;
            }
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}
