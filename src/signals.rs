//! A signal lets long work report what it has, and then ends the program as it would have.

use std::process;
use std::sync::OnceLock;

/// The first signal that arrived.
static CAUGHT: OnceLock<i32> = OnceLock::new();

/// Ends the program by the signal that stopped its work, so that a script sees a failure.
pub fn end_if_caught() {
    if let Some(&signal) = CAUGHT.get() {
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        process::exit(128 + signal);
    }
}

fn catch(signal: i32) {
    CAUGHT.get_or_init(|| signal);
    if oddsroom_terminal::interrupt().is_break() {
        end_if_caught();
    }
}

/// Starts to catch signals. If that fails they still end the program, with no partial result.
#[cfg(unix)]
pub fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Where the system does not tell, a hang-up is left as it is, which keeps `nohup` working.
    let ignored = ignored_signals().unwrap_or(1 << (SIGHUP - 1));
    let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
    let wanted = wanted.filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            catch(signal);
            // Ctrl-\ does not wait for a result, so it counts as a second signal too.
            if signal == SIGQUIT {
                catch(signal);
            }
        }
    });
}

/// A bit for each signal that the parent process chose to ignore, signal 1 being the lowest.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// Starts to catch Ctrl-C. If that fails it still ends the program, with no partial result.
#[cfg(not(unix))]
pub fn listen() {
    const SIGINT: i32 = 2;
    let _ = ctrlc::set_handler(|| catch(SIGINT));
}
