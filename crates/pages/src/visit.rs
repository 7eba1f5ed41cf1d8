use maud::{Markup, html};

/// One look at a game's page: its address, its turn, and the viewer's options.
///
/// Options, such as a coach being on, are kept in the address. They survive a reload and are no
/// part of the game or its record.
#[derive(Clone)]
pub(crate) struct Visit {
    path: String,
    /// The moves made so far. A move is taken only from a page that saw them all.
    turn: u64,
    options: Vec<(String, String)>,
}

impl Visit {
    pub fn new(path: String, turn: u64, options: Vec<(String, String)>) -> Self {
        Self { path, turn, options }
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        let is_it = |(option, value): &&(String, String)| option == name && !value.is_empty();
        self.options.iter().rfind(is_it).map(|(_, value)| value.trim())
    }

    /// Whether a [`Visit::switch`] is on.
    pub fn is_on(&self, name: &str, at_first: bool) -> bool {
        self.option(name).map_or(at_first, |value| value == "on")
    }

    /// The same visit without an option, for one that must not carry over to the next game.
    pub fn without(&self, name: &str) -> Self {
        let mut visit = self.clone();
        visit.options.retain(|(option, _)| option != name);
        visit
    }

    /// This page's address.
    pub fn url(&self) -> String {
        self.address("", None)
    }

    /// This page's address with one option changed, for a link with `data-swap`.
    pub fn url_with(&self, name: &str, value: impl ToString) -> String {
        self.address("", Some((name, &value.to_string())))
    }

    /// Where a form starts the next game: by `Scene::setup`, or
    /// with this set-up if its field `again` is `same` (the same opening) or `new`.
    pub fn next_url(&self) -> String {
        self.address("/next", None)
    }

    /// What gives a link to this game's set-up.
    pub fn link_url(&self) -> String {
        self.address("/link", None)
    }

    /// What gives its record.
    pub fn record_url(&self) -> String {
        format!("{}/record", self.path)
    }

    /// A form whose buttons are moves. The values of its fields called `move` are joined.
    pub fn moves(&self, buttons: Markup) -> Markup {
        html! {
            form.moves method="post" action=(self.url()) {
                input type="hidden" name="turn" value=(self.turn);
                (buttons)
            }
        }
    }

    /// An option that is on or off.
    pub fn switch(&self, name: &str, label: &str, at_first: bool) -> Markup {
        let on = self.is_on(name, at_first);
        let flipped = self.url_with(name, if on { "off" } else { "on" });
        html! {
            button.switch id={ "switch-" (name) } type="button" role="switch" aria-checked=(on)
                data-swap=(flipped) data-region { (label) }
        }
    }

    /// A place for `Scene::panel`, fetched after each move.
    pub fn panel(&self, name: &str) -> Markup {
        let url = self.address(&format!("/panels/{name}"), Some(("turn", &self.turn.to_string())));
        html! { div id={ "panel-" (name) } data-region data-load=(url) {} }
    }

    /// As [`Visit::panel`], for one that no move or option changes.
    pub fn fixed_panel(&self, name: &str) -> Markup {
        html! { div id={ "panel-" (name) } data-region data-load={ (self.path) "/panels/" (name) } {} }
    }

    fn address(&self, tail: &str, change: Option<(&str, &str)>) -> String {
        let options = self.options.iter().map(|(name, value)| (&**name, &**value));
        let kept = options.filter(|(name, _)| change.is_none_or(|(changed, _)| changed != *name));
        with_query(&format!("{}{tail}", self.path), kept.chain(change))
    }
}

/// An address with some fields.
pub(crate) fn with_query<'a>(
    path: &str,
    fields: impl Iterator<Item = (&'a str, &'a str)>,
) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    format!("{path}{}{query}", if query.is_empty() { "" } else { "?" })
}
