//! The analyzer's pages.

mod figures;
mod own_chart;
mod page;
mod pocket;

pub(super) use own_chart::OWN_CHART;
pub(super) use page::ODDS;
pub(crate) use pocket::pocket_card;
