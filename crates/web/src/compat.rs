//! What earlier releases had here.

/// Reports as self-contained pages. `oddsroom_pages::report_page` makes one of any report.
pub mod reports {
    use oddsroom_blackjack::odds::{GameOdds, HandOdds, StrategyCard};
    use oddsroom_blackjack::sim::{BestRamp, SimReport};
    use oddsroom_core::document::ToDocument;
    use oddsroom_host::Simulated;
    use oddsroom_mindreader::Report;
    use oddsroom_slots::{ParSheet, Ruin};

    macro_rules! pages {
        ($($name:ident($game:literal, $report:ty);)*) => {$(
            /// A report as one self-contained page.
            pub fn $name(report: &$report) -> String {
                oddsroom_pages::report_page($game, &report.document())
            }
        )*};
    }

    pages! {
        blackjack_hand_page("blackjack", HandOdds);
        blackjack_odds_page("blackjack", GameOdds);
        blackjack_ramp_page("blackjack", Simulated<BestRamp>);
        blackjack_sim_page("blackjack", Simulated<SimReport>);
        mind_report_page("mind", Report);
        slots_odds_page("slots", ParSheet);
        slots_ruin_page("slots", Ruin);
    }

    /// A strategy chart as a page that prints as a pocket card.
    pub fn blackjack_chart_page(card: &StrategyCard) -> String {
        oddsroom_pages::blackjack_chart_page(card)
    }
}
