use oddsroom_blackjack::drill::Progress;
use oddsroom_host::{Result, Store};

/// Changes the drills' stored progress, which other drills and tables may be changing too.
pub(super) fn update(store: &dyn Store, change: impl FnOnce(&mut Progress)) -> Result<Progress> {
    store.update(Progress::FILE, Progress::read, change)
}
