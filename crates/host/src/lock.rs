use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex even after a panic, which in one request must not lock every later one out.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
