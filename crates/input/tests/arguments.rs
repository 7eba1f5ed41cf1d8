//! What a user asks for, and the tables that they point into.

use std::io::{self, Cursor, Write};
use std::path::Path;
use std::sync::{Arc, mpsc};

use oddsroom_input::{Arguments, CellKind, File, Files, InputError, Sheet, Source, TomlFile};
use rust_xlsxwriter::{Chart, ChartType, ExcelDateTime, Format, Workbook};

/// Every path with a dot is a file, which holds its path.
struct Echo;

impl Files for Echo {
    fn has(&self, path: &Path) -> bool {
        path.extension().is_some()
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, InputError> {
        Ok(path.to_string_lossy().replace('\\', "/").into())
    }
}

fn settings(text: &str) -> Arguments {
    let mut arguments = Arguments::new(Arc::new(Echo), drop);
    let file = TomlFile::read(text.as_bytes()).unwrap();
    arguments.push_settings(&file, "conf/my.toml", "game").map(|()| arguments).unwrap()
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let mut chart = Chart::new(ChartType::Bar);
    chart.add_series().set_values((sheets[0].0, 0, 0, 1, 0));
    workbook.add_chartsheet().insert_chart(0, 0, &chart).unwrap();
    for (name, text) in sheets {
        workbook.add_worksheet().set_name(*name).unwrap().write(1, 1, *text).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

fn number(sheet: &Sheet) -> Result<(u32, String), InputError> {
    let row = sheet.rows().first().ok_or(InputError::new("no cells"))?;
    let number = row.cell(0).parse().map_err(|_| row.error("no number"))?;
    Ok((number, format!("a number in {}", sheet.cell_name(row, 0))))
}

/// The number in a file, or the refusal, and what the user was told.
fn read(bytes: &[u8], pointing: &[(&str, &str)]) -> (Result<u32, String>, Vec<String>) {
    let (tell, told) = mpsc::channel();
    let mut arguments = Arguments::new(Arc::new(Echo), move |note| tell.send(note.text).unwrap());
    arguments.push_file("table", "t", bytes);
    pointing.iter().for_each(|(name, value)| arguments.push(name, value));
    let result = arguments.get("table").unwrap().file().and_then(|file| file.table(number));
    (result.map_err(|error| error.to_string()), told.try_iter().collect())
}

#[test]
fn a_setting_yields_to_a_flag_and_its_fault_has_its_line() {
    let set = settings("[Game]\nMax-Bet = 1_000\nbank = \"lots\"");
    assert_eq!(set.count("max_bet"), Ok(Some(1000)));
    assert!(set.count("bank").unwrap_err().to_string().starts_with("conf/my.toml, line 3"));
    assert_eq!(Arguments::of([("bank", 5)]).or(set.clone()).count("bank"), Ok(Some(5)));
    assert!(set.check_settings(&["max_bet", "banks"]).unwrap_err().to_string().contains("banks"));
}

#[test]
fn a_settings_path_is_taken_from_its_folder_and_a_word_is_a_name() {
    let set = settings("[[game.seats]]\nchart = \"a.csv\"\n[[game.seats]]\nchart = \"basic\"");
    let source = |seat: usize| set.tables("seats")[seat].1.get("chart").unwrap().source().unwrap();
    let Source::File(file) = source(0) else { panic!("a.csv is a file") };
    assert_eq!(
        file.beside("b.csv").unwrap().read(|bytes| Ok(bytes.to_vec())).unwrap(),
        b"conf/b.csv"
    );
    assert!(matches!(source(1), Source::Name(name) if name == "basic"));
}

#[test]
fn the_only_sheet_that_fits_is_read_and_the_rest_are_accounted_for() {
    let (result, told) = read(&workbook(&[("Notes", "hello"), ("Data", "7")]), &[]);
    assert_eq!(result, Ok(7));
    assert_eq!(told, ["t: sheet \"Data\"; a number in B2; sheets left out: \"Notes\""]);
}

#[test]
fn two_later_sheets_that_fit_are_refused_until_one_is_chosen() {
    let bytes = workbook(&[("Notes", "hello"), ("A", "1"), ("B", "2")]);
    assert!(read(&bytes, &[]).0.unwrap_err().ends_with("\"A\", \"B\"; choose with --sheet"));
    assert_eq!(read(&bytes, &[("sheet", "b")]).0, Ok(2));
}

#[test]
fn a_range_cuts_a_table_out_and_keeps_its_cells_names() {
    let (result, told) = read(b"title\nx,y,z\nx,y,9\n", &[("range", "C3:D9")]);
    assert_eq!((result, told), (Ok(9), vec!["t: cells C3:D9; a number in C3".to_owned()]));
}

#[test]
fn a_range_is_refused_when_two_tables_are_given() {
    let mut arguments = Arguments::of([("range", "A:B")]);
    ["a", "b"].iter().for_each(|name| arguments.push_file("table", name, b"1"));
    let read = |index: usize| arguments.all("table")[index].file()?.table(number);
    assert_eq!(read(0), Ok(1));
    assert!(read(1).unwrap_err().to_string().contains("could mean \"a\" or \"b\""));
}

#[test]
fn a_refusal_names_a_date_or_a_merged_cell_on_its_line() {
    let mut dated = Workbook::new();
    let (date, format) = (ExcelDateTime::from_ymd(2024, 5, 8).unwrap(), Format::new());
    let as_date = format.clone().set_num_format("d-m");
    dated.add_worksheet().write_with_format(0, 0, &date, &as_date).unwrap().write(0, 1, 5).unwrap();
    let bytes = dated.save_to_buffer().unwrap();
    assert!(read(&bytes, &[]).0.unwrap_err().contains("A1 holds a date"));
    let sheet = &File::new("", &bytes).sheets().unwrap()[0];
    assert_eq!(sheet.kind(&sheet.rows()[0], 1), CellKind::Number);

    let mut merged = Workbook::new();
    merged.add_worksheet().merge_range(0, 0, 0, 2, "x", &format).unwrap();
    let refusal = read(&merged.save_to_buffer().unwrap(), &[]).0.unwrap_err();
    assert!(refusal.contains("A1:C1 is merged"));
}

#[test]
fn a_formula_without_a_value_is_named() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, 1).unwrap().write_formula(0, 1, "=A1").unwrap();
    // Programs that cannot compute leave the value out.
    let mut saved = zip::ZipArchive::new(Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();
    let mut edited = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..saved.len() {
        let part = saved.by_index(index).unwrap();
        let name = part.enclosed_name().unwrap();
        edited.start_file_from_path(name, zip::write::SimpleFileOptions::default()).unwrap();
        let text = io::read_to_string(part).unwrap().replace("</f><v>0</v>", "</f><v/>");
        edited.write_all(text.as_bytes()).unwrap();
    }
    let bytes = edited.finish().unwrap().into_inner();
    assert!(read(&bytes, &[]).0.unwrap_err().contains("B1 holds a formula without a value"));
    assert_eq!(read(&bytes, &[("range", "A:A")]).0, Ok(1));
}
