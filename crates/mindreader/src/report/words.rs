//! The findings in plain words, written once for every view.

use oddsroom_core::figures::counted;

use super::chances::expected_runs;
use super::{Count, Findings, Randomness, Remark};
use crate::Sequence;

/// A test with a smaller chance than this is pointed out.
const UNUSUAL: f64 = 0.05;

/// The findings with their headline and remarks.
pub(super) fn added(found: Findings) -> Findings {
    let headline = headline(&found);
    let note = found.verdict.is_none().then(|| headline.clone());
    Findings { remarks: remarks(&found), headline, note, ..found }
}

fn headline(found: &Findings) -> String {
    match found.verdict {
        Some(Randomness::Human) => "This looks human: a fair coin would hardly ever do it.".into(),
        Some(Randomness::Suspicious) => "This is suspicious: a fair coin seldom does it.".into(),
        Some(Randomness::Random) => "This could pass for a fair coin.".into(),
        None => format!(
            "Too short to judge: a verdict needs {} choices or more.",
            Sequence::ENOUGH_CHOICES
        ),
    }
}

fn remarks(found: &Findings) -> Vec<Remark> {
    if found.verdict.is_none() {
        return plain_counts(found);
    }
    let remarks = [
        ("Balance", Some(balance(found))),
        ("Alternation", found.alternation.map(|share| alternation(found, share))),
        ("Runs test", Some((runs(found), None))),
        ("Longest run", Some(longest_run(found))),
        ("Patterns", patterns(&found.patterns).map(|text| (text, None))),
        ("Mind reader", Some(crowd(found))),
    ];
    let remark =
        |(topic, said): (_, Option<Said>)| said.map(|(text, tell)| Remark { topic, text, tell });
    remarks.into_iter().filter_map(remark).collect()
}

/// A few choices bear no comparison with a coin, so they are only counted.
fn plain_counts(found: &Findings) -> Vec<Remark> {
    let mut remarks = vec![("Balance", format!("{}.", sides(found)))];
    if found.length > 1 {
        let (switches, chances) = (counted(found.runs - 1, "time"), found.length - 1);
        remarks.push(("Alternation", format!("Switched sides {switches} out of {chances}.")));
        remarks.push(("Longest run", format!("{}.", counted(found.longest_run, "choice"))));
    }
    remarks.into_iter().map(|(topic, text)| Remark { topic, text, tell: None }).collect()
}

fn sides(found: &Findings) -> String {
    let side = |count: usize, side| format!("{count} {side}{}", if count == 1 { "" } else { "s" });
    format!("{} to {}", side(found.heads, "head"), side(found.length - found.heads, "tail"))
}

/// A remark's text and its tell.
type Said = (String, Option<&'static str>);

fn tell(p: f64, is_high: bool, [high, low]: [&'static str; 2]) -> Option<&'static str> {
    (p < UNUSUAL).then_some(if is_high { high } else { low })
}

fn balance(found: &Findings) -> Said {
    let (heads, tails, p) = (found.heads, found.length - found.heads, found.balance_p);
    let text = match heads.abs_diff(tails) {
        0 | 1 => format!("{}, as even as can be.", sides(found)),
        _ => format!("{}. A coin is this uneven {}.", sides(found), how_often(p)),
    };
    (text, tell(p, heads > tails, ["too many heads", "too many tails"]))
}

fn alternation(found: &Findings, share: f64) -> Said {
    let expected = expected_runs(found.length, found.heads);
    if found.runs == 1 {
        return ("Never switched sides.".to_owned(), Some("repeats too much"));
    }
    let (percent, usual) = (100.0 * share, 100.0 * expected / found.length as f64);
    let p = found.alternation_p;
    let text = format!(
        "Switched sides {percent:.0}% of the time. A coin with this balance switches about \
         {usual:.0}%, and strays this far {}.",
        how_often(p)
    );
    (text, tell(p, found.runs as f64 > expected + 1.0, ["alternates too much", "repeats too much"]))
}

fn runs(found: &Findings) -> String {
    let Findings { runs, runs_p, heads, length, .. } = *found;
    let counted = if runs == 1 { "1 run".to_owned() } else { format!("{runs} runs") };
    if !found.runs_test_applies {
        return format!("{counted}, but the balance is too far off for this test, so p = 0.");
    }
    let p = if runs_p < 0.001 { "p < 0.001".to_owned() } else { format!("p = {runs_p:.3}") };
    format!("{counted}, where about {:.0} are expected ({p}).", expected_runs(length, heads))
}

fn longest_run(found: &Findings) -> Said {
    let ([low, high], run) = (found.usual_longest_run, found.longest_run);
    let is_long = found.longest_run_p <= found.longest_run_p_low;
    let (way, p) =
        if is_long { ("long", found.longest_run_p) } else { ("short", found.longest_run_p_low) };
    let text = format!(
        "{run} in a row. A coin's is usually {low} to {high}, and at least this {way} {}.",
        how_often(p)
    );
    (text, tell(found.longest_run_p_either(), is_long, ["a very long run", "no long run"]))
}

fn patterns(counts: &[Count]) -> Option<String> {
    let (most, least) = (counts.first()?, counts.last()?);
    let tied = |with: &Count| {
        let tied = counts.iter().filter(|count| count.seen == with.seen);
        let labels: Vec<&str> = tied.map(|count| count.label.as_str()).collect();
        format!("{} ({})", labels.join(", "), with.seen)
    };
    (most.seen > least.seen).then(|| {
        let (common, avoided, each) = (tied(most), tied(least), most.expected);
        format!("Commonest: {common}. Most avoided: {avoided}. A coin averages {each:.1} of each.")
    })
}

fn crowd(found: &Findings) -> Said {
    let crowd = &found.crowd;
    let (percent, spread) = (100.0 * crowd.accuracy, 100.0 * crowd.std_error);
    let decimals = usize::from(spread < 1.0);
    let mut text = format!(
        "crowd guesses {percent:.decimals$}% of these choices, and 50% ± {spread:.decimals$}% of a coin's."
    );
    if let Some(standing) = &crowd.standing {
        let (word, share) = match standing.harder_than {
            share if share >= 0.5 => ("harder", share),
            share => ("easier", 1.0 - share),
        };
        let (percent, people) = ((100.0 * share).floor(), standing.people);
        text += &format!(" That is {word} to read than {percent}% of the {people} people studied.");
    }
    (text, (libm::exp2(crowd.evidence) >= 5.0).then_some("human habits"))
}

/// A chance as people say it.
fn how_often(p: f64) -> String {
    match p {
        0.995.. => "nearly always".to_owned(),
        0.05.. => format!("{:.0}% of the time", 100.0 * p),
        0.001.. => format!("about once in {:.0} tries", 1.0 / p),
        1e-6.. => {
            let unit = libm::exp10(libm::log10(1.0 / p).floor() - 1.0);
            format!("about once in {:.0} tries", (1.0 / p / unit).round() * unit)
        }
        _ => "less than once in a million tries".to_owned(),
    }
}
