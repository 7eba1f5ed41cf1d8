//! Games that go from one person to another, as a link or as a record.

use oddsroom_host::{Record, Store};
use oddsroom_input::InputError;

use crate::entry::GameEntry;
use crate::failure::{Failure, Result};
use crate::form::Form;
use crate::page::Page;
use crate::request::Upload;
use crate::response::Response;
use crate::results::offer;
use crate::visit::with_query;
use crate::{code, games};

/// A game's record, as `oddsroom resume` takes it.
pub(crate) fn record(store: &dyn Store, game: &GameEntry, number: u64) -> Result<String> {
    let unrecorded = || InputError::new("this game is not recorded, so it cannot be handed on");
    let bytes = store.export_record(game.name, number)?.ok_or_else(unrecorded)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The address that starts a recorded game afresh. A record's first line has all that it takes.
pub(crate) fn link(record: &str, options: &[(String, String)]) -> Result<String> {
    let header = record.split_inclusive('\n').next().unwrap_or_default();
    let file = Upload { field: "record".into(), name: "the link".into(), bytes: header.into() };
    let code = code::encode(&[], &[file]).ok_or_else(|| {
        Failure::TooLarge("this set-up is too large for a link; hand out its record instead".into())
    })?;
    let switches = options.iter().filter(|(_, value)| !value.contains(char::is_numeric));
    let query = switches.map(|(name, value)| (&**name, &**value)).chain([("code", &*code)]);
    Ok(with_query("/open", query))
}

/// The page for a link that spells a set-up out, such as `/slots?credits=50`. Without a seed in it,
/// everyone gets a game of their own.
pub(crate) fn offer_game(
    game: &'static GameEntry,
    fields: &[(String, String)],
) -> Result<Response> {
    let code = code::encode(fields, &[]).ok_or(Failure::Missing)?;
    let offer =
        offer(&format!("/{}", game.name), &code, "This link holds a set-up.", "Start the game");
    Ok(Response::page(200, &Page::titled(game.title, offer).in_game(game)))
}

/// Follows a pasted link, or keeps a record as a game of one's own and goes to it.
pub(crate) fn open(
    store: &dyn Store,
    form: &Form,
    options: &[(String, String)],
) -> Result<Response> {
    let switches = || {
        options.iter().filter(|(name, _)| name != "code").map(|(name, value)| (&**name, &**value))
    };
    if !form.posted {
        let code = form.text("code").ok_or(Failure::Missing)?;
        let about = "Everyone who opens this link gets the same set-up and the same luck.";
        let offer = offer(&with_query("/open", switches()), code, about, "Start the game");
        return Ok(Response::page(200, &Page::titled("A game for you", offer)));
    }
    let Some(file) = form.files("record").next() else {
        return Ok(Response::redirect(address(form.text("link").unwrap_or_default())?));
    };
    let record = Record::from_bytes(&file.name, file.bytes.clone())?;
    let game = games::of(&record)?;
    (game.reopen)(record)?;
    let number = store.import_record(game.name, &file.bytes)?;
    Ok(Response::redirect(with_query(&game.path(number), switches())))
}

/// The address within this site that a link to any copy of it names, or a code.
fn address(link: &str) -> std::result::Result<String, InputError> {
    let link: String = link.split_whitespace().collect();
    let after_host =
        || link.split_once("://").and_then(|(_, rest)| rest.find('/').map(|at| &rest[at..]));
    let address =
        link.split_once('#').map(|(_, fragment)| fragment).or_else(after_host).unwrap_or(&link);
    let is_ours =
        address.strip_prefix('/').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    (is_ours && address.bytes().all(|byte| byte.is_ascii_graphic()))
        .then(|| address.to_owned())
        .ok_or_else(|| {
            InputError::new("that is no link or code of oddsroom")
                .mend("paste all of one, or choose a record")
        })
}

#[cfg(test)]
mod tests {
    use super::address;

    #[test]
    fn a_link_to_any_copy_leads_to_the_same_page_here_and_to_no_other_site() {
        for link in [
            "/open?code=A",
            " /open?co\nde=A ",
            "http://localhost:7777/open?code=A",
            "https://a.example/b/c.html#/open?code=A",
        ] {
            assert_eq!(address(link).as_deref(), Ok("/open?code=A"));
        }
        assert!(
            ["", "hello", "//a.example", "/\\a.example", "#//a"]
                .iter()
                .all(|link| address(link).is_err())
        );
    }
}
