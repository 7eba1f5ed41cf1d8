//! Reads the JSON that oddsroom writes, and trusts it to be well formed.

use std::iter::Peekable;
use std::ops::Index;
use std::str::Chars;

/// Any value. A string, a number, `true` and `null` are all kept as `text`.
#[derive(Debug, Default)]
pub struct Json {
    pub text: String,
    /// An array's items, or an object's names and values in turn.
    pub items: Vec<Json>,
}

static NOTHING: Json = Json { text: String::new(), items: Vec::new() };

impl Json {
    pub fn number(&self) -> usize {
        self.text.parse().unwrap_or(0)
    }

    /// Whether an array holds this string.
    pub fn has(&self, text: &str) -> bool {
        self.items.iter().any(|item| item.text == text)
    }
}

impl Index<&str> for Json {
    type Output = Json;

    fn index(&self, name: &str) -> &Json {
        self.items.chunks(2).find(|pair| pair[0].text == name).map_or(&NOTHING, |pair| &pair[1])
    }
}

pub fn parse(line: &str) -> Json {
    value(&mut line.chars().peekable())
}

fn value(rest: &mut Peekable<Chars>) -> Json {
    let mut json = Json::default();
    if rest.next_if(|c| "[{".contains(*c)).is_some() {
        while rest.peek().is_some_and(|c| !"]}".contains(*c)) {
            json.items.push(value(rest));
            rest.next_if(|c| ",:".contains(*c));
        }
        rest.next();
    } else if rest.next_if_eq(&'"').is_some() {
        while let Some(c) = rest.next().filter(|c| *c != '"') {
            json.text.extend(if c == '\\' { rest.next() } else { Some(c) });
        }
    } else {
        json.text.extend(std::iter::from_fn(|| rest.next_if(|c| !",]}".contains(*c))));
    }
    json
}
