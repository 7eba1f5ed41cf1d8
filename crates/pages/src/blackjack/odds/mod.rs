//! The odds page: some rules, and at once their edge, their chart and any hand.

mod figures;
mod own_chart;
mod pages;

use maud::{Markup, html};
use oddsroom_blackjack::chart::{Chart, Row};
use oddsroom_blackjack::odds::{HandOdds, Question, parse_cards};
use oddsroom_blackjack::{Rules, Value};
use oddsroom_input::InputError;

pub(super) use figures::one_way;
pub(super) use own_chart::OWN_CHART;
pub use pages::{blackjack_chart_page, blackjack_hand_page, blackjack_odds_page};

use super::{chart, rules};
use crate::draw::{choice, field};
use crate::form::Form;
use crate::scene::Tool;

pub(super) const ODDS: Tool =
    Tool { name: "odds", title: "Exact odds", draw: |form, _| Ok(Asked::read(form)?.draw()) };

/// The extra tables that may be ticked.
const EXTRAS: [(&str, &str); 2] =
    [("compare", "Price each change of rule"), ("removal", "Show the effects of removal")];

/// What the page's form holds.
struct Asked<'a> {
    rules: Rules,
    seen: &'a str,
    hand: Vec<Value>,
    up: Value,
    extras: [bool; 2],
}

impl<'a> Asked<'a> {
    fn read(form: &'a Form) -> Result<Self, InputError> {
        let cards: Vec<&str> = form.all("card").collect();
        Ok(Self {
            rules: rules::read(form, form.parse("rules")?.unwrap_or_default())?,
            seen: form.text("seen").unwrap_or_default(),
            hand: parse_cards(&if cards.is_empty() { "T 6".to_owned() } else { cards.join(" ") })?,
            up: form.parse("up")?.unwrap_or(Value::TEN),
            extras: EXTRAS.map(|(name, _)| form.text(name).is_some()),
        })
    }

    fn draw(&self) -> Markup {
        let (rules, [compare, removal]) = (self.rules, self.extras);
        let seen = parse_cards(self.seen);
        let hand = seen.clone().and_then(|seen| HandOdds::new(rules, &self.hand, self.up, &seen));
        let game =
            seen.and_then(|seen| Question { rules, seen, chart: None, compare, removal }.answer());
        let row = Chart::row_for(&self.hand, rules.plays(&self.hand, 1));
        let marked = hand.is_ok().then_some((row, self.up));
        html! {
            form.odds-page method="get" data-live {
                .stack {
                    section.stage aria-label="The house's edge" aria-live="polite" {
                        #edge data-region { (or_problem(game.as_ref().map(figures::edge))) }
                    }
                    section.panel aria-label="The rules and the shoe" { (self.fields()) }
                }
                .stack {
                    section.panel aria-label="One hand" {
                        #hand-menus.fields data-region { (self.hand_menus()) }
                        div aria-live="polite" {
                            #hand data-region { (or_problem(hand.as_ref().map(figures::hand))) }
                        }
                    }
                    section.panel #best-chart data-region aria-label="The best chart" {
                        (chart::draw_linked(&Chart::best(&rules), marked, |place| Some(self.link(place))))
                        p.note { "The best chart by totals, from a full shoe. Click a cell to price a hand of it." }
                    }
                }
                #extras.columns data-region { @if let Ok(game) = &game { (figures::extras(game)) } }
            }
        }
    }

    fn fields(&self) -> Markup {
        html! {
            .fields {
                (rules::fields(self.rules))
                .whole { (field("Cards already seen", html! { input name="seen" value=(self.seen) placeholder="such as 5 5 K" autocomplete="off"; })) }
            }
            @for ((name, label), on) in EXTRAS.into_iter().zip(self.extras) {
                label.tick { input type="checkbox" name=(name) checked[on]; (label) }
            }
        }
    }

    /// A menu for each card held, and one more to take another.
    fn hand_menus(&self) -> Markup {
        let held = self.hand.iter().take(21).copied().map(Some).chain([None]);
        html! {
            @for (place, held) in held.enumerate() {
                @let label = if held.is_some() { format!("Card {}", place + 1) } else { "Another".to_owned() };
                (field(&label, html! {
                    select id={ "card-" (place) } name="card" {
                        @if place >= 2 || held.is_none() { option value="" { "none" } }
                        @for card in Value::ALL { option selected[held == Some(card)] { (card) } }
                    }
                }))
            }
            (field("Dealer", choice("up", Value::ALL.map(|card| (card, card)), self.up)))
        }
    }

    /// This page with a hand of that cell.
    fn link(&self, (row, up): (Row, Value)) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("rules", &self.rules.to_string());
        query.extend_pairs(row.example().into_iter().map(|card| ("card", card.to_string())));
        query.append_pair("up", &up.to_string()).append_pair("seen", self.seen);
        let ticked = EXTRAS.into_iter().zip(self.extras).filter(|&(_, on)| on);
        format!("?{}", query.extend_pairs(ticked.map(|((name, _), _)| (name, "on"))).finish())
    }
}

/// A figure, or in its place the reason why there is none.
fn or_problem(figure: Result<Markup, &InputError>) -> Markup {
    figure.unwrap_or_else(|why| html! { p.problem { (why) } })
}
