use oddsroom_blackjack::drill::Progress;
use oddsroom_host::{Home, Result};

/// Changes the drills' stored progress, which other drills and tables may be changing too.
pub(super) fn update(home: &Home, change: impl FnOnce(&mut Progress)) -> Result<Progress> {
    home.update(Progress::FILE, Progress::read, change)
}
