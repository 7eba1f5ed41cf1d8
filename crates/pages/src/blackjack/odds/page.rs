//! The odds page: some rules, and at once their edge, their chart, any hand and the side bets.

use maud::{Markup, html};
use oddsroom_blackjack::chart::Row;
use oddsroom_blackjack::odds::parse_cards;
use oddsroom_blackjack::side::{PayTable, SideBet};
use oddsroom_blackjack::strategy::Named;
use oddsroom_blackjack::{Rules, TableOptions, Value};
use oddsroom_core::document::ToDocument;
use oddsroom_input::{Arguments, InputError};

use super::figures;
use super::pocket;
use crate::blackjack::chart::Marks;
use crate::blackjack::rules;
use crate::draw::{blocks, choice, field};
use crate::failure::or_problem;
use crate::form::Form;
use crate::scene::Tool;

pub(in crate::blackjack) const ODDS: Tool =
    Tool { name: "odds", title: "Exact odds", draw: |form, _| Ok(draw(form)?) };

/// The extra tables that may be ticked.
const EXTRAS: [(&str, &str); 3] = [
    ("compare", "Price each change of rule"),
    ("removal", "Show the effects of removal"),
    ("outcomes", "Show the chance of each result"),
];

fn draw(form: &Form) -> Result<Markup, InputError> {
    let cards = form.all("card").collect::<Vec<_>>().join(" ");
    let held = parse_cards(if form.all("card").count() == 0 { "T 6" } else { &cards })?;
    let up = form.parse("up")?.unwrap_or(Value::TEN);
    let shown = held.iter().map(|&card| ("cards", card)).chain([("up", up)]);
    let options = rules::options(form, form.arguments().or(Arguments::of(shown)))?;
    let (rules, hand, card) = (options.rules(), options.hand_odds(), options.strategy_card());
    let game = options.game_odds().map(|odds| odds.document());

    let strategy = form
        .arguments()
        .get("strategy")
        .map_or(Named::default().to_string(), |it| it.text().to_owned());
    let own = strategy.parse::<Named>().is_err().then_some(&*strategy);
    let strategies = Named::all().map(|named| -> &str { named.name() }).chain(own);
    let ticked = EXTRAS.iter().filter(|(name, _)| form.text(name).is_some()).count();
    let link = |place| link(form, rules, place);
    let pocket = card.as_ref().map(|card| {
        let row = card.chart.row_of(&held, rules.plays_against(&held, up, 1));
        pocket::draw(
            card,
            Marks {
                current: hand.is_ok().then_some((row, up)),
                link: Some(&link),
                ..Marks::default()
            },
        )
    });
    Ok(html! {
        form.odds-page method="get" data-live {
            .stack {
                section.stage aria-label="The house's edge" aria-live="polite" {
                    #edge data-region { input type="hidden" name="shown_extras" value=(ticked); (or_problem(game.as_ref().map(figures::headline))) (form.notes()) }
                }
                section.panel aria-label="The rules and the shoe" {
                    .fields {
                        (rules::live_fields(form, rules))
                        .whole { (field("Cards already seen", text(form, "seen", "such as 5 5 K"))) }
                    }
                    @for (name, label) in EXTRAS {
                        label.tick { input type="checkbox" name=(name) checked[form.text(name).is_some()]; (label) }
                    }
                }
            }
            .stack {
                section.panel aria-label="One hand" {
                    #hand-menus.fields data-region { (hand_menus(&held, up)) }
                    div aria-live="polite" {
                        #hand data-region data-reveal[form.text("clicked").is_some()] {
                            (or_problem(hand.as_ref().map(figures::hand)))
                        }
                    }
                }
                section.panel.pocket aria-label="The chart" {
                    #best-chart data-region { (or_problem(pocket)) }
                    .row.pocket-controls {
                        (field("Strategy", choice("strategy", strategies.map(|name| (name, name)), &strategy)))
                        button type="button" data-print { "Print a pocket card" }
                        span.note { "Click a cell to price a hand of it." }
                    }
                }
            }
            #extras.columns data-region data-reveal[ticked > form.number("shown_extras")?.unwrap_or(ticked)] { @if let Ok(game) = &game { (figures::sections(game)) } }
            (side_bets(form, rules))
        }
    })
}

fn text(form: &Form, name: &str, example: &str) -> Markup {
    html! { input name=(name) value=[form.text(name)] placeholder=(example) autocomplete="off"; }
}

/// A menu for each card held, and one more to take another.
fn hand_menus(held: &[Value], up: Value) -> Markup {
    let held = held.iter().take(21).copied().map(Some).chain([None]);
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
        (field("Dealer", choice("up", Value::ALL.map(|card| (card, card)), up)))
    }
}

/// This page with a hand of a cell.
fn link(form: &Form, rules: Rules, (row, up): (Row, Value)) -> String {
    let replaced = ["rules", "rule", "table", "shown_rules", "card", "up", "clicked"];
    let kept = form
        .fields
        .iter()
        .filter(|(name, value)| !value.is_empty() && !replaced.contains(&&**name));
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("rules", &rules.to_string());
    query.extend_pairs(row.example().into_iter().map(|card| ("card", card.to_string())));
    query.append_pair("up", &up.to_string()).append_pair("clicked", "on");
    format!("?{}", query.extend_pairs(kept).finish())
}

/// Every side bet ranked, or one in full. Their seen cards need suits, so they have a field apart.
fn side_bets(form: &Form, rules: Rules) -> Markup {
    let bet = form.parse::<SideBet>("side_bet").ok().flatten();
    let is_for_this_bet = form.text("pays_of") == bet.map(SideBet::name);
    let pays = form.text("pays").filter(|_| is_for_this_bet && bet.is_some());
    let asked = [
        ("pays", pays),
        ("seen", form.text("side_seen")),
        ("side_bet", form.text("side_bet")),
        ("removal", form.text("removal")),
    ];
    let mut arguments =
        Arguments::of(asked.into_iter().filter_map(|(name, value)| Some((name, value?))));
    arguments.push("rules", rules);
    let report =
        arguments.options().and_then(|options: TableOptions| match options.side_odds()? {
            Some(odds) => Ok(odds.document()),
            None => Ok(options.side_ranking()?.document()),
        });
    let bets =
        [("", "all, ranked")].into_iter().chain(SideBet::all().map(|it| (it.name(), it.name())));
    html! {
        section.panel.whole aria-labelledby="side-title" {
            h2 #side-title { "Side bets" }
            .fields {
                (field("Side bet", choice("side_bet", bets, bet.map_or("", SideBet::name))))
                (field("Seen, with suits", text(form, "side_seen", "Qh Qh 5c")))
                #side-pays.whole data-region {
                    @if let Some(bet) = bet {
                        input type="hidden" name="pays_of" value=(bet);
                        (field("Pays, to one", html! { input #pays name="pays" placeholder=(PayTable::from(bet).in_words()) autocomplete="off"; }))
                    }
                }
            }
            div aria-live="polite" { #side-odds data-region { (or_problem(report.as_ref().map(|it| blocks(&it.blocks)))) } }
        }
    }
}
