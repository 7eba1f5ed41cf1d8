//! The fields that choose a machine and the credits, and what they ask for.

use std::sync::{Arc, LazyLock};

use maud::{Markup, html};
use oddsroom_input::{Arguments, InputError};
use oddsroom_slots::{Machine, SHIPPED, Setup, SlotOptions};

use crate::draw::{choice, field, table_fields};
use crate::form::Form;

/// The stakes that a player starts with unless the form or the settings name the credits.
const STAKES: u64 = 100;
/// The menu's value for a user's own machine, and the field that carries its file from page to page.
const OWN: &str = "own";

static MACHINES: LazyLock<Vec<Machine>> =
    LazyLock::new(|| SHIPPED.iter().map(|it| it.machine()).collect());

pub(super) fn key(machine: &Machine) -> Option<&'static str> {
    SHIPPED.iter().zip(&*MACHINES).find(|(_, shipped)| *shipped == machine).map(|(it, _)| it.key)
}

pub(super) fn machine_field(current: &Machine) -> Markup {
    let shipped =
        SHIPPED.iter().zip(&*MACHINES).map(|(it, machine)| (it.key, machine.name().to_owned()));
    let own = key(current).is_none().then(|| (OWN, format!("{} (your own)", current.name())));
    html! {
        (field("Machine", choice("machine", shipped.chain(own), key(current).unwrap_or(OWN))))
        (own_file(current))
    }
}

/// The same choice, for a form that shows none.
pub(super) fn hidden(machine: &Machine) -> Markup {
    html! { input type="hidden" name="machine" value=(key(machine).unwrap_or(OWN)); (own_file(machine)) }
}

fn own_file(machine: &Machine) -> Markup {
    html! { @if key(machine).is_none() { input type="hidden" name=(OWN) value=(machine); } }
}

pub(super) fn credits_field() -> Markup {
    field(
        "Credits",
        html! { input name="credits" inputmode="numeric" placeholder={ (STAKES) " stakes" }; },
    )
}

pub(super) fn upload_field() -> Markup {
    let input = html! { input name="files" type="file" multiple data-overrides="machine"; };
    field("Or your own machine file, with any strips that it names", input)
}

pub(super) fn strips_fields() -> Markup {
    html! { details { summary { "Point at the strips in a spreadsheet" } .fields { (table_fields(None, None)) } } }
}

/// The uploaded machine, or else the one in the menu, or else the one before: of this game, of
/// any page, or of the settings.
pub(super) fn read(
    form: &Form,
    before: Option<&Arc<Machine>>,
) -> Result<(SlotOptions, Setup), InputError> {
    let mut arguments = form.arguments().or(Arguments::of([("stakes", STAKES)]));
    let upload = form.files("files").min_by_key(|it| !it.name.to_lowercase().ends_with(".toml"));
    let text = |name| arguments.get(name).map(|argument| argument.text().to_owned());
    let kept = match (
        upload,
        before.filter(|_| form.text("machine").is_none()),
        text("machine"),
        text(OWN),
    ) {
        (Some(upload), ..) => {
            arguments.push_file("machine", &upload.name, &upload.bytes);
            None
        }
        (None, Some(before), ..) => Some(before.clone()),
        (None, None, Some(chosen), Some(file)) if chosen == OWN => Some(Arc::new(file.parse()?)),
        _ => None,
    };
    let options: SlotOptions = arguments.options()?;
    let setup = kept.map_or_else(|| options.setup(), |it| options.with_credits(Setup::new(it)))?;
    if upload.is_some() || form.text("machine").is_some() {
        let key = key(setup.machine());
        form.remember("machine", key.unwrap_or(OWN));
        key.is_none().then(|| form.remember(OWN, setup.machine()));
    }
    Ok((options, setup))
}
