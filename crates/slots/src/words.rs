//! Amounts and lists as the reports write them.

use oddsroom_core::Credits;
use oddsroom_core::figures::grouped;

/// Credits with their thousands apart, and their tenths if they have any: `1,200.5`.
pub fn amount(credits: Credits) -> String {
    let text = credits.to_string();
    let (whole, tenths) = text.split_at(text.find('.').unwrap_or(text.len()));
    grouped(whole) + tenths
}

/// The same with its unit: `1 credit`, `1,200.5 credits`.
pub fn in_credits(credits: Credits) -> String {
    format!("{} credit{}", amount(credits), if credits == Credits::whole(1) { "" } else { "s" })
}

pub(crate) fn joined(items: impl IntoIterator<Item: ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
