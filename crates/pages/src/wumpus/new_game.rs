//! Choosing the rules and the map.

use maud::{Markup, html};
use oddsroom_input::InputError;
use oddsroom_wumpus::{CaveMap, HuntOptions, Rules, Setup};

use crate::draw::{choice, field, table_fields, teacher_fields};
use crate::form::Form;
use crate::visit::Visit;

/// The values of `map` that name no built-in one: the rules' usual map, and the last game's.
const USUAL: &str = "usual";
const KEPT: &str = "kept";

pub(super) fn setup(form: &Form, before: Option<&Setup>) -> Result<Setup, InputError> {
    let mut arguments = form.arguments();
    if let Some(deal) = form.text("deal") {
        arguments.push("fair", deal == "fair");
    }
    match (form.text("map").filter(|_| form.files("caves").next().is_none()), before) {
        (Some(KEPT), Some(before)) => {
            return arguments.options::<HuntOptions>()?.setup_on_map_of(before);
        }
        (Some(USUAL), _) => arguments = arguments.without(&["caves"]),
        (Some(name), _) => arguments.push("caves", name),
        (None, _) => {}
    }
    arguments.options::<HuntOptions>()?.setup()
}

pub(super) fn form(setup: &Setup, visit: &Visit) -> Markup {
    let rules = [(Rules::Classic, "Classic"), (Rules::Yob, "Yob's original")];
    let map = match setup.maze().built_in_name() {
        Some(name) if name == setup.rules().default_map() => USUAL,
        name => name.unwrap_or(KEPT),
    };
    let maps = [(USUAL, "The rules' own")]
        .into_iter()
        .chain((map == KEPT).then_some((KEPT, "This game's")))
        .chain(CaveMap::built_in_names().map(|name| (name, name)));
    let shown = [("off", "As you explore"), ("on", "Whole, from the start")];
    let deals = [("any", "Any"), ("fair", "Fair only")];
    html! {
        form method="post" enctype="multipart/form-data" action=(visit.without("step").next_url()) {
            .fields {
                (field("Rules", choice("rules", rules, setup.rules())))
                (field("Map", choice("map", maps, map)))
                (field("Show the map", choice("open_map", shown, if setup.has_open_map() { "on" } else { "off" })))
                (field("Deal", choice("deal", deals, if setup.is_fair() { "fair" } else { "any" })))
                (field("Or a cave file of your own", html! { input name="caves" type="file" data-overrides="map"; }))
                (table_fields(None, None))
            }
            (teacher_fields(Some("wumpus=4,12 pit=9 bats=2")))
            button.primary { "Start" }
        }
    }
}
