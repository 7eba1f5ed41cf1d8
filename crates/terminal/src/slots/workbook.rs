//! The PAR sheet as an xlsx workbook. Names are written as text, so none can become a formula.

use std::io;

use oddsroom_core::Credits;
use oddsroom_host::{Error, Result};
use oddsroom_slots::{BigRational, ParSheet, ReelSet};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use Cell::{Number, Share};

/// The most pays that are listed, which is within a worksheet's rows.
const MAX_PAYS: usize = 100_000;

enum Cell {
    Text(String),
    Number(f64),
    Share(f64),
}

/// A worksheet's name and rows, of which the first is the header.
type Page = (String, Vec<Vec<Cell>>);

pub(super) fn bytes(sheet: &ParSheet) -> Result<Vec<u8>> {
    let mut pages = vec![summary(sheet), symbols("", &sheet.reels), hits("", &sheet.reels)];
    if let Some(free) = &sheet.free_spins {
        pages.extend([symbols(" in free spins", &free.reels), hits(" in free spins", &free.reels)]);
    }
    let bands = sheet.distribution.iter().map(|band| {
        let to = band.highest.map_or(text(""), credits);
        vec![text(&band.label), credits(band.lowest), to, Share(band.chance)]
    });
    pages.push(page("Rounds", ["A round pays", "From", "To", "Chance"], bands));
    let pays =
        sheet.pays.iter().take(MAX_PAYS).map(|it| vec![credits(it.credits), Number(it.chance)]);
    pages.push(page("Pays", ["A paid spin pays", "Chance"], pays));
    let likely = sheet.likely_returns.iter().enumerate().map(|(place, it)| {
        let ranges =
            [it].into_iter().chain(sheet.confidence.iter().map(|it| &it.likely_returns[place]));
        [whole(it.spins)]
            .into_iter()
            .chain(ranges.flat_map(|it| [Share(it.low), Share(it.high)]))
            .collect()
    });
    let ends =
        [90, 95, 99].into_iter().flat_map(|it| [format!("From ({it}%)"), format!("To ({it}%)")]);
    pages.push(page("Likely return", ["Spins".to_owned()].into_iter().chain(ends), likely));
    pages.push(page("Rules", ["Rule"], sheet.rules.iter().map(|rule| vec![text(rule)])));
    pages.push(strips("", &sheet.reels));
    pages.extend(
        sheet
            .free_spins
            .iter()
            .filter(|it| it.own_reels)
            .map(|it| strips(" in free spins", &it.reels)),
    );
    let lines = sheet.lines.iter().zip(1..).map(|(rows, line)| {
        [line].into_iter().chain(rows.iter().map(|&row| row as u64 + 1)).map(whole).collect()
    });
    let reels = (1..=sheet.reels.stops.len()).map(|reel| format!("Row on reel {reel}"));
    pages.push(page("Lines", ["Line".to_owned()].into_iter().chain(reels), lines));
    write(pages).map_err(io::Error::other).map_err(Error::system("make the workbook"))
}

fn summary(sheet: &ParSheet) -> Page {
    let exact = |fraction: Option<&BigRational>| fraction.map_or(text("simulated"), text);
    let mut rows = vec![
        vec![text("Machine"), text(&sheet.machine)],
        vec![text("Cost of a spin"), whole(sheet.cost)],
        vec![text("Cycle"), Number(sheet.reels.cycle as f64), text(sheet.reels.cycle)],
        vec![text("Return to player"), Share(sheet.rtp), exact(sheet.exact.known_rtp.as_ref())],
        vec![
            text("Return from free spins"),
            Share(sheet.bonus_rtp),
            exact(sheet.exact.known_bonus_rtp.as_ref()),
        ],
        vec![
            text("Hit frequency"),
            Share(sheet.hit_frequency),
            exact(sheet.exact.hit_frequency.as_ref()),
        ],
        vec![text("Variance"), Number(sheet.variance), exact(sheet.exact.variance.as_ref())],
        vec![text("Standard deviation"), Number(sheet.std_dev)],
        vec![text("Volatility index (90%)"), Number(sheet.volatility_index)],
        vec![text("Pays below the stake"), Share(sheet.below_stake)],
        vec![text("Top win of a spin"), credits(sheet.top_win.credits)],
        vec![text("Chance of the top win"), Number(sheet.top_win.chance)],
    ];
    if let Some(free) = &sheet.free_spins {
        rows.push(vec![text("Chance of free spins"), Share(free.trigger)]);
        rows.push(vec![text("Chance of a retrigger"), Share(free.retrigger)]);
        rows.push(vec![text("Mean free spins"), Number(free.mean_spins)]);
    }
    if let Some(top) = sheet.top_round {
        rows.push(vec![text("Top win of a round"), credits(top.pay)]);
        rows.extend(top.chance.map(|chance| vec![text("Chance of that"), Number(chance)]));
    }
    rows.extend(
        sheet.cap.iter().map(|cap| vec![text("Return that the cap costs"), Share(cap.cost)]),
    );
    rows.push(vec![text("SHA-256"), text(""), text(&sheet.checksum)]);
    let notes = sheet.caveat().into_iter().chain(sheet.warnings.iter().cloned());
    rows.extend(notes.map(|note| vec![text("Note"), text(""), text(note)]));
    page("Summary", ["Figure", "Value", "Exact"], rows)
}

fn symbols(when: &str, reels: &ReelSet) -> Page {
    let columns = |what| (1..=reels.stops.len()).map(move |reel| format!("Reel {reel} {what}"));
    let weights = if reels.is_weighted() { reels.stops.len() } else { 0 };
    let header = ["Symbol".to_owned()].into_iter().chain(columns("stops"));
    let rows = reels.symbols.iter().map(|it| {
        let counts = it.counts.iter().map(|&count| count as u64);
        let numbers = counts.chain(it.weights[..weights].iter().copied()).map(whole);
        [text(&it.symbol)].into_iter().chain(numbers).collect()
    });
    page(&format!("Symbols{when}"), header.chain(columns("weight").take(weights)), rows)
}

fn strips(when: &str, reels: &ReelSet) -> Page {
    let columns = |what| (1..=reels.stops.len()).map(move |reel| format!("Reel {reel}{what}"));
    let weights = reels.stop_weights.as_deref().unwrap_or_default();
    let rows = (0..reels.stops.iter().copied().max().unwrap_or(0)).map(|stop| {
        let names = reels.strips.iter().map(|strip| strip.get(stop).map_or(text(""), text));
        let weights = weights.iter().map(|reel| reel.get(stop).copied().map_or(text(""), whole));
        [whole(stop as u64)].into_iter().chain(names).chain(weights).collect()
    });
    let header = ["Stop".to_owned()]
        .into_iter()
        .chain(columns(""))
        .chain(columns(" weight").take(weights.len()));
    page(&format!("Strips{when}"), header, rows)
}

fn hits(when: &str, reels: &ReelSet) -> Page {
    let rows = reels.combinations.iter().map(|it| {
        let length = it.length.map_or(text(""), |length| whole(length as u64));
        let hits = it.hits.parse().map_or_else(|_| text(&it.hits), Number);
        vec![
            text(&it.symbol),
            length,
            credits(it.credits),
            hits,
            Number(it.frequency),
            Share(it.rtp),
        ]
    });
    let header = ["Symbol", "Length", "Pay", "Hits in a cycle", "Hits per spin", "Return"];
    page(&format!("Hits{when}"), header, rows)
}

fn page(
    name: &str,
    header: impl IntoIterator<Item: ToString>,
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> Page {
    (name.to_owned(), [header.into_iter().map(text).collect()].into_iter().chain(rows).collect())
}

fn text(text: impl ToString) -> Cell {
    Cell::Text(text.to_string())
}

fn credits(amount: Credits) -> Cell {
    Number(amount.to_f64())
}

fn whole(number: u64) -> Cell {
    Number(number as f64)
}

fn write(pages: Vec<Page>) -> std::result::Result<Vec<u8>, XlsxError> {
    let (bold, share) = (Format::new().set_bold(), Format::new().set_num_format("0.0000%"));
    let mut workbook = Workbook::new();
    for (name, rows) in pages {
        let page = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
        for (cells, row) in rows.into_iter().zip(0..) {
            for (cell, column) in cells.into_iter().zip(0..) {
                match cell {
                    Cell::Text(text) if row == 0 => {
                        page.write_string_with_format(row, column, text, &bold)
                    }
                    Cell::Text(text) => page.write_string(row, column, text),
                    Number(number) => page.write_number(row, column, number),
                    Share(number) => page.write_number_with_format(row, column, number, &share),
                }?;
            }
        }
        page.autofit();
    }
    workbook.save_to_buffer()
}
