//! What a machine pays, for a player.

use oddsroom_slots::{Machine, Paytable, SymbolPays};

use crate::show::{BOLD, Table, counted, grouped, paint};

pub(super) fn text(machine: &Machine) -> String {
    let table = machine.paytable();
    let cost = counted(machine.cost(), "credit");
    let mut parts = vec![format!("{} at bet 1, which costs {cost}", paint(BOLD, "Pays"))];
    parts.extend((!table.patterns.is_empty()).then(|| patterns(&table)));
    parts.extend((!table.runs.is_empty()).then(|| by_count("From the left", &table.runs)));
    let scatter = table.scatter.iter().filter(|it| it.pays.iter().any(|&pay| pay > 0));
    parts.extend(scatter.map(|it| by_count("Anywhere", std::slice::from_ref(it))));
    parts.extend((table.lines.len() > 1 || machine.rows() > 1).then(|| lines(&table)));
    parts.push(table.rules().join("\n"));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn patterns(table: &Paytable) -> String {
    let reels = table.patterns[0].places.len();
    let header = (1..=reels).map(|reel| format!("Reel {reel}")).chain(["Pay".to_owned()]);
    let place = |names: &Vec<String>| if names.is_empty() { "any".into() } else { names.join("|") };
    let rows = table.patterns.iter().map(|it| it.places.iter().map(place).chain([grouped(it.pay)]));
    Table::new(header).rows(rows).text()
}

fn by_count(title: &str, symbols: &[SymbolPays]) -> String {
    let shortest = symbols.iter().filter_map(|it| it.pays.iter().position(|&pay| pay > 0)).min();
    let counts = shortest.unwrap_or(0)..symbols[0].pays.len();
    let header = [title.to_owned()].into_iter().chain(counts.clone().map(|n| (n + 1).to_string()));
    let pay = |&pay: &u64| if pay == 0 { String::new() } else { grouped(pay) };
    let rows = symbols
        .iter()
        .map(|it| [it.symbol.clone()].into_iter().chain(it.pays[counts.clone()].iter().map(pay)));
    Table::new(header).rows(rows).text()
}

/// Each line as the rows that it takes, five lines abreast.
fn lines(table: &Paytable) -> String {
    if table.lines.is_empty() {
        return String::new();
    }
    let line = |(rows, number): (&Vec<usize>, usize)| {
        let rows: Vec<_> = rows.iter().map(|row| (row + 1).to_string()).collect();
        format!("{number:>3}: {}", rows.join("-"))
    };
    let lines: Vec<_> = table.lines.iter().zip(1..).map(line).collect();
    let abreast: Vec<_> = lines.chunks(5).map(|lines| lines.join(" ")).collect();
    format!("{}, by row from the top\n{}", paint(BOLD, "Lines"), abreast.join("\n"))
}
