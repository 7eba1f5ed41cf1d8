//! The fields that choose a machine and the credits, and what they ask for.

use std::sync::Arc;

use maud::{Markup, html};
use oddsroom_core::Credits;
use oddsroom_input::{InputError, parse_count, quote};
use oddsroom_slots::{Machine, SHIPPED};

use crate::draw::{choice, field};
use crate::form::Form;
use crate::request::Upload;

/// The stakes that a player starts with unless the form names the credits.
const STAKES: u64 = 100;

pub(super) fn machine_field(current: &Machine) -> Markup {
    let shipped: Vec<_> = SHIPPED.iter().map(|shipped| (shipped.key, shipped.machine())).collect();
    let key = shipped.iter().find(|(_, machine)| machine == current).map_or("", |(key, _)| key);
    let own = key.is_empty().then_some(("", current.name()));
    let options = shipped.iter().map(|(key, machine)| (*key, machine.name())).chain(own);
    field("Machine", choice("machine", options, key))
}

pub(super) fn credits_field() -> Markup {
    field(
        "Credits",
        html! { input name="credits" inputmode="numeric" placeholder={ (STAKES) " stakes" }; },
    )
}

pub(super) fn upload_field() -> Markup {
    let input = html! { input name="files" type="file" multiple; };
    field("Or your own machine file, with any strips that it names", input)
}

/// The uploaded machine, or else the one named, or else the one before.
pub(super) fn machine(
    form: &Form,
    before: Option<&Arc<Machine>>,
) -> Result<Arc<Machine>, InputError> {
    let uploads: Vec<_> = form.files("files").collect();
    let is_toml = |upload: &&&Upload| upload.name.to_lowercase().ends_with(".toml");
    if let Some(file) = uploads.iter().find(is_toml).or(uploads.first()) {
        let loaded = file.read(|bytes| Machine::read(bytes, |name| beside(&uploads, name)))?;
        return Ok(loaded.machine.into());
    }
    let Some(name) = form.text("machine") else { return Ok(before.cloned().unwrap_or_default()) };
    Machine::shipped(name).map(Arc::new)
}

pub(super) fn credits(form: &Form, machine: &Machine) -> Result<Credits, InputError> {
    Ok(Credits::whole(count(form, "credits")?.unwrap_or(STAKES * machine.cost()) as i64))
}

pub(super) fn count(form: &Form, name: &str) -> Result<Option<u64>, InputError> {
    form.text(name).map(parse_count).transpose().map_err(|error| error.in_file(name))
}

/// A file that the machine names is looked for only among the uploads.
fn beside(uploads: &[&Upload], path: &str) -> Result<Vec<u8>, InputError> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let found = uploads.iter().find(|upload| upload.name.eq_ignore_ascii_case(name));
    found.map(|upload| upload.bytes.clone()).ok_or_else(|| {
        InputError::new(format!("the strips in {} were not uploaded", quote(name)))
            .mend("choose both files at once")
    })
}
