use std::time::UNIX_EPOCH;

/// The seconds since 1970 began in Greenwich, for a model that is handed the date.
pub fn unix_time() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// The days since 1970 began, by the user's own calendar.
pub fn local_day() -> i64 {
    chrono::Local::now().date_naive().to_epoch_days().into()
}
