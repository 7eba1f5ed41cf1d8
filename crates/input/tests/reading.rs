//! Tables and TOML, saved in the ways that people save them.

use std::collections::BTreeMap;
use std::io::Write;

use oddsroom_input::{Sheet, TomlFile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

fn cells(bytes: &[u8]) -> Vec<Vec<String>> {
    Sheet::read(bytes).unwrap().rows().iter().map(|row| row.cells().to_vec()).collect()
}

#[test]
fn every_separator_and_padding_gives_the_same_cells() {
    for text in [
        "a,\"b, c\"\n1,2\n",
        "a;b, c\r\n1;2",
        "\n\ta\tb, c\t\t\n\n\t 1 \t2\n\t\t\n",
        "sep=|\na|b, c\n1|2",
        ",,a,\"b, c\",\n,,1, \"2\",\n",
    ] {
        assert_eq!(cells(text.as_bytes()), [["a", "b, c"], ["1", "2"]], "{text:?}");
    }
}

#[test]
fn rows_keep_their_lines_across_blank_ones() {
    let sheet = Sheet::read(b"\na\r\n\r\n\r\n\"b\nb\"\nc").unwrap();
    assert_eq!(sheet.rows().iter().map(|row| row.line()).collect::<Vec<_>>(), [2, 5, 7]);
}

#[test]
fn an_open_quote_does_not_swallow_the_file() {
    assert_eq!(Sheet::read(b"a,b\n\"c,d\ne,f\n").unwrap_err().line(), Some(2));
}

#[test]
fn a_workbook_gives_its_first_sheet_or_the_one_named() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(2, 1, "é").unwrap().write(2, 2, 7.0).unwrap();
    workbook.add_worksheet().set_name("Bonus").unwrap().write(0, 0, -1).unwrap();
    let bytes = workbook.save_to_buffer().unwrap();

    assert_eq!(cells(&bytes), [["é", "7"]]);
    assert_eq!(Sheet::read_named(&bytes, Some("bonus")).unwrap().rows()[0].cell(0), "-1");
    let error = Sheet::read_named(&bytes, Some("Bonsu")).unwrap_err();
    assert!(error.to_string().contains("did you mean \"Bonus\""));
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    archive.start_file("xl/sharedStrings.xml", options).unwrap();
    archive.write_all(&vec![b' '; oddsroom_input::MAX_BYTES + 1]).unwrap();
    let error = Sheet::read(&archive.finish().unwrap().into_inner()).unwrap_err();
    assert!(error.to_string().contains("unpacks to over"));
}

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(deny_unknown_fields, default)]
struct Limits {
    max_bet: u32,
    pays: BTreeMap<String, u32>,
}

#[test]
fn keywords_match_in_any_case_and_the_users_own_keys_keep_theirs() {
    let document = TomlFile::read(b"[Slots]\nMax-Bet = 4\nPAYS = { Bell = 2 }").unwrap();
    let expected = Limits { max_bet: 4, pays: [("Bell".to_owned(), 2)].into() };
    assert_eq!(document.section::<Limits>("slots").unwrap(), expected);
}

#[test]
fn an_unknown_key_gets_its_line_and_the_nearest_known_one() {
    let error = TomlFile::read(b"\nmax_bat = 4").unwrap().parse::<Limits>().unwrap_err();
    assert_eq!(error.to_string(), "line 2: unknown key \"max_bat\"; did you mean \"max_bet\"?");
}

#[test]
fn one_key_in_two_spellings_is_refused() {
    assert!(TomlFile::read(b"max_bet = 1\nMAX_BET = 2").unwrap().parse::<Limits>().is_err());
}

#[test]
fn deep_nesting_is_an_error_and_not_a_crash() {
    assert!(TomlFile::read(format!("a = {}", "[".repeat(100_000)).as_bytes()).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_written_table_reads_back(
        table in prop::collection::vec(prop::collection::vec("[a-zé][a-z ,;\"]{0,4}[0-9]", 2..5), 1..6),
        separator in prop::sample::select(b",;\t".to_vec()),
    ) {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .flexible(true)
            .quote_style(csv::QuoteStyle::Always)
            .from_writer(Vec::new());
        table.iter().for_each(|row| writer.write_record(row).unwrap());
        prop_assert_eq!(cells(&writer.into_inner().unwrap()), table);
    }
}

#[test]
fn a_code_fence_around_a_table_is_no_part_of_it() {
    assert_eq!(cells(b"```csv\na,b\n```\n"), [["a", "b"]]);
}

#[test]
fn a_symbol_keeps_its_case_beside_a_keyword_spelled_alike() {
    let file = TomlFile::read(b"Max_Bet = 4\n[pays]\nMax_Bet = 2").unwrap();
    let expected = Limits { max_bet: 4, pays: [("Max_Bet".to_owned(), 2)].into() };
    assert_eq!(file.parse::<Limits>().unwrap(), expected);
}

#[test]
fn millions_of_rows_are_refused_before_they_are_built() {
    let error = Sheet::read("h\n".repeat(1_100_000).as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.to_string().contains("1048576 rows")), (None, true));
}
