use std::str::FromStr;

use crate::error::InputError;
use crate::plain::plain;

/// A user's text in quotes for a message, made [`plain`] and cut short if it is long.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}...\"", plain(&text[..end])),
        None => format!("\"{}\"", plain(text)),
    }
}

/// The mend for an unknown word: the nearest known one if any is near, or else all of them.
pub fn suggest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let word = word.chars().take(40).collect::<String>().to_lowercase();
    let known: Vec<S> = known.into_iter().collect();
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&word, &name.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.75 => format!("did you mean {}?", quote(nearest)),
        _ => format!("use one of: {}", known.join(", ")),
    }
}

/// A message with each flag, such as `--sheet`, called what another view calls it.
pub fn reword_flags(message: &str, call: impl Fn(&str) -> String) -> String {
    let reword = |word: &str| {
        let flag = word
            .strip_prefix("--")
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
        flag.map_or(word.to_owned(), |rest| {
            let end =
                rest.find(|c: char| !c.is_ascii_lowercase() && c != '-').unwrap_or(rest.len());
            call(&rest[..end]) + &rest[end..]
        })
    };
    message.split(' ').map(reword).collect::<Vec<_>>().join(" ")
}

/// Reads a count of at least 1, such as `5000`, `1,000,000`, `50M` or `2.5e9`.
pub fn parse_count(text: &str) -> Result<u64, InputError> {
    let refuse = || {
        InputError::new(format!("{} is not a whole count from 1 to 1e15", quote(text)))
            .mend("write it like 5000, 50M or 1e9")
    };
    let lower = text.trim().to_lowercase().replace('_', "");
    let (number, exponent) = match lower.char_indices().last() {
        Some((at, 'k')) => (&lower[..at], "e3"),
        Some((at, 'm')) => (&lower[..at], "e6"),
        Some((at, 'b' | 'g')) => (&lower[..at], "e9"),
        _ => (&lower[..], ""),
    };
    let number = ungrouped(number).ok_or_else(refuse)?;
    let count: f64 = (number + exponent).parse().map_err(|_| refuse())?;
    let whole = (1.0..=1e15).contains(&count) && count.fract() == 0.0;
    whole.then_some(count as u64).ok_or_else(refuse)
}

/// Reads a number of any of the language's types, which may have commas between its thousands.
pub fn parse_number<T: FromStr>(text: &str) -> Result<T, InputError> {
    let digits = ungrouped(text.trim()).filter(|digits| digits.contains(char::is_numeric));
    digits.as_ref().and_then(|digits| digits.parse().ok()).ok_or_else(|| {
        let fault = match digits.and_then(|digits| digits.parse::<f64>().ok()) {
            None => "is not a number",
            Some(number) if number.fract() != 0.0 => "is not a whole number",
            Some(_) => "is out of range",
        };
        InputError::new(format!("{} {fault}", quote(text)))
    })
}

/// A comma only ever groups thousands: "1,5" is refused rather than read as fifteen.
fn ungrouped(number: &str) -> Option<String> {
    let is_group = |group: &str| group.split('.').next().is_some_and(|digits| digits.len() == 3);
    number.split(',').skip(1).all(is_group).then(|| number.replace(',', ""))
}

/// Reads a share of a whole, such as `0.75`, `75%` or `234/312`. It may exceed 1.
pub fn parse_share(text: &str) -> Result<f64, InputError> {
    let number = |text: &str| text.trim().parse::<f64>().ok();
    let share = match (text.trim().strip_suffix('%'), text.split_once('/')) {
        (Some(percent), _) => number(&format!("{}e-2", percent.trim())),
        (None, Some((part, whole))) => number(part).zip(number(whole)).map(|(a, b)| a / b),
        (None, None) => number(text),
    };
    share.filter(|share| share.is_finite() && *share >= 0.0).ok_or_else(|| {
        InputError::new(format!("{} is not a share", quote(text)))
            .mend("write it like 0.75, 75% or 3/4")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_as_people_write_them() {
        for text in ["1100000", "1,100,000", "1_100_000", "1.1M", "1100k", "1.1e6"] {
            assert_eq!(parse_count(text), Ok(1_100_000), "{text}");
        }
        for text in ["", "0", "-5", "1.5", "1,5M", "1e99", "nan", "many"] {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_number_may_group_its_thousands_and_a_fault_is_told_in_words() {
        assert_eq!(parse_number(" -1,000.5"), Ok(-1000.5));
        let fault = |text| parse_number::<u8>(text).unwrap_err().to_string();
        assert!(fault("1,5").ends_with("not a number") && fault("nan").ends_with("not a number"));
        assert!(fault("1.5").ends_with("not a whole number") && fault("-1").ends_with("range"));
    }

    #[test]
    fn shares_are_decimals_percentages_or_fractions() {
        for text in ["0.75", "75%", "75 %", "234/312"] {
            assert_eq!(parse_share(text), Ok(0.75), "{text}");
        }
        for text in ["1/0", "-1", "nan", "%"] {
            assert!(parse_share(text).is_err(), "{text}");
        }
    }

    #[test]
    fn flags_in_a_message_take_another_views_words() {
        let reworded = reword_flags("--min-bet: a -- b; use --sheet.", str::to_uppercase);
        assert_eq!(reworded, "MIN-BET: a -- b; use SHEET.");
    }

    #[test]
    fn escape_codes_do_not_survive() {
        assert_eq!(plain("a\x1b[2J\tb"), "a\u{fffd}[2J b");
    }

    #[test]
    fn a_near_word_is_suggested_and_a_far_one_gets_the_list() {
        assert_eq!(suggest("credts", ["machine", "credits"]), "did you mean \"credits\"?");
        assert_eq!(suggest("zzz", ["machine", "credits"]), "use one of: machine, credits");
    }
}
