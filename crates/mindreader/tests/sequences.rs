//! Sequences as people type them and as spreadsheets and forms export them.

use std::path::Path;
use std::sync::{Arc, Mutex};

use oddsroom_input::{Arguments, Files, InputError};
use oddsroom_mindreader::{MindOptions, Sequence, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

struct NoFiles;

impl Files for NoFiles {
    fn has(&self, _: &Path) -> bool {
        false
    }

    fn read(&self, _: &Path) -> Result<Vec<u8>, InputError> {
        Err(InputError::new("no such file"))
    }
}

/// Everyone in the text as `name=marks`, or the error; and what the user is told besides.
fn read_with(text: &str, options: &[(&str, &str)]) -> (String, String) {
    let told = Arc::new(Mutex::new(String::new()));
    let notes = told.clone();
    let mut arguments = Arguments::new(Arc::new(NoFiles), move |note| {
        *notes.lock().unwrap() += &format!("{}\n", note.text);
    });
    arguments.push_file("files", "f", text.as_bytes());
    options.iter().for_each(|(name, value)| arguments.push(name, value));
    let written = |person: &Sequence| {
        let marks: String = person.choices().iter().map(Side::to_string).collect();
        format!("{}={marks}", person.name())
    };
    let read = match arguments.options().and_then(|options: MindOptions| options.people()) {
        Ok(people) => people.iter().map(written).collect::<Vec<_>>().join(" | "),
        Err(error) => error.to_string(),
    };
    (read, told.lock().unwrap().clone())
}

fn read(text: &str) -> String {
    read_with(text, &[]).0
}

#[test]
fn one_person_is_read_however_the_marks_are_written() {
    for text in [
        "hhtht",
        "H H T H T\r\n",
        "1,1,0,1,0",
        "11010",
        "heads, Heads; TAILS head tail",
        "hht, ht,",
        "h\nh\nt\n\nh\nt\n",
        "1.0\n1.0\n0.0\n1.0\n0.0",
        "0,h\n1,h\n2,t\n3,h\n4,t",
        "My flips\n\nh\th\tt\th\tt",
        "Heads or tails?\nh\nh\nt\nh\nt",
        "H/T\nh\nh\nt\nh\nt",
        "1,2,3,4,5\n1,1,0,1,0",
        "TRUE\nTRUE\nFALSE\nTRUE\nFALSE",
        "heads\n1\n1\n0\n1\n0",
        "Tails\nH\nH\nT\nH\nT",
        ",0\n0,1\n1,1\n2,0\n3,1\n4,0",
        "Name\nh\nh\nt\nh\nt",
        "Flip,Correct\nH,1\nH,0\nT,0\nH,1\nT,1",
        "Class 10\n2011-10-11\n11010",
        "h,h,t,h,t,NA,NA",
    ] {
        let read = read(text);
        assert!(read.ends_with("=hhtht") && !read.contains('|'), "{text:?} gave {read}");
    }
}

#[test]
fn people_without_names_are_called_by_their_place() {
    assert_eq!(read("hht"), "f=hht");
    assert_eq!(read("hht\n\nt h"), "f line 1=hht | f line 3=th");
    assert_eq!(read("h,t\nh,t\nt,h"), "f column 1=hht | f column 2=tth");
    assert_eq!(read("h,t\nh,t,t\nt,h"), "f line 1=ht | f line 2=htt | f line 3=th");
}

#[test]
fn a_class_is_read_from_rows_columns_or_a_form() {
    for text in [
        "Ada,hhth\nZoë,tth",
        "Ada,h,h,t,h\nZoë,t,t,h",
        "name;1;2;3;4\nAda;1;1;0;1\nZoë;0;0;1;",
        "Period 3\n\nAda,Zoë\nh,t\nh,t\nt,h\nh,",
        "Flip,Ada,Zoë\n1,1,0\n2,1,0\n3,0,1\n4,1",
        "Ada,Zoë\nhhth,tth",
        "Timestamp,Email,Your name,Flips\n2011/10/10 10:11:01,a@b.c,Ada,\"h, h, t, h\"\n2011/10/11 9:00:00,z@b.c,Zoë,TTH",
        "Ada: hhth\nZoë: tth",
        "Ada: h, h, t, h\nZoë: t, t, h",
        "Ada h h t h\nZoë,tth",
        "Ada,1101\nZoë,tth",
        "Ada,1,1,0,1\nZoë,t,t,h",
        "Ada,Zoë\nTRUE,FALSE\nTRUE,FALSE\nFALSE,TRUE\nTRUE,NA",
        "Name,Flips,Age\nAda,hhth,10\nZoë,tth,11",
        "Name,Age,1,2,3,4\nAda,10,1,1,0,1\nZoë,11,0,0,1",
        "Name,Q1,Q2,Q3,Q4,Left-handed\nAda,h,h,t,h,0\nZoë,t,t,h,,1",
        "Name,Consent,Q1,Q2,Q3,Q4\nAda,TRUE,1,1,0,1\nZoë,TRUE,0,0,1,",
        "Name,Flips this time\nAda,hhth\nZoë,tth",
        "\tAda\tZoë\n1\th\tt\n2\th\tt\n3\tt\th\n4\th",
        "flips,name\nhhth,Ada\ntth,Zoë",
        "name,trial,choice\nAda,1,h\nZoë,1,t\nAda,2,h\nZoë,2,t\nAda,3,t\nZoë,3,h\nAda,4,h",
        "ID,Name,Toss 1,Toss 2,Toss 3,Toss 4\n10,Ada,h,h,t,h\n11,Zoë,t,t,h,",
    ] {
        assert_eq!(read(text), "Ada=hhth | Zoë=tth", "{text:?}");
    }
}

#[test]
fn names_and_numbers_that_look_like_marks_stay_labels_under_a_heading() {
    assert_eq!(read("Name,Flips\nTH,hhth\nAda,tth"), "TH=hhth | Ada=tth");
    assert_eq!(read("id,flips\n1001,0011\n1010,1100"), "1001=tthh | 1010=hhtt");
    assert_eq!(read("Student A,Student B\nh,t\nh,t"), "Student A=hh | Student B=tt");
    assert_eq!(read("Student 1,Student 2\nh,t\nh,t"), "Student 1=hh | Student 2=tt");
}

#[test]
fn a_form_with_two_questions_gives_two_sequences_each() {
    assert_eq!(read("Name,Faked,Real\nAda,htht,hhht"), "Ada (Faked)=htht | Ada (Real)=hhht");
}

#[test]
fn any_other_mark_is_an_error_with_its_position() {
    for (text, start) in [
        ("hhtxht\nhhth", "f, line 1, column 4: \"x\" in \"hhtxht\" at A1 is"),
        ("hhth\nhello", "f, line 2, column 2: \"e\""),
        ("h, t, é, h", "f, line 1: \"é\" at C1"),
        ("h,t,h,x", "f, line 1: \"x\" at D1"),
        ("x,t,h,h", "f, line 1: \"x\" at A1"),
        ("h,t,h\nx,t,h", "f, line 2: \"x\" at A2"),
        ("h,t,h\nh,t,h,x", "f, line 2: \"x\" at D2"),
        ("1,0,h,1", "f, line 1: \"h\" at C1"),
        ("1,0,1,10", "f, line 1: \"10\" at D1"),
        ("h\nt\n?\nh", "f, line 3, column 1"),
        ("h\nt\nhh\nh", "f, line 3, column 1"),
        ("10201\n1100", "f, line 1, column 3"),
        ("hth1t", "f, line 1, column 4"),
        ("Ada hhthxhth\nBo hhth", "f, line 1, column 9"),
        ("Ada,hhth\nBo,absent", "f, line 2: \"a\" in \"absent\" at B2 (Bo)"),
        ("Name,Flips\nBo,absent\nAda,hhth", "f, line 2: \"a\" in \"absent\" at B2 (Bo)"),
        ("heads tials heads\nheads tails", "f, line 1, column 8"),
        ("hello", "f, line 1, column 2"),
        (" \n", "f: there are no choices"),
    ] {
        assert!(read(text).starts_with(start), "{text:?} gave {}", read(text));
    }
}

#[test]
fn all_bad_cells_are_told_at_once_by_name_and_cell() {
    let error = read("Ada,Bo,Cy\nh,t,h\ny,t,h\nh,t,g\nh,t,h");
    assert!(error.contains("\"y\" at A3 (Ada), \"g\" at C4 (Cy) are not heads"), "{error}");
}

#[test]
fn a_grid_that_could_be_read_either_way_is_refused_until_the_user_says() {
    let grid = "h,t,h,t,h,h\n".repeat(8);
    assert!(read(&grid).contains("say --people rows for 8 people, or --people columns for 6"));
    let count = |people| read_with(&grid, &[("people", people)]).0.split('|').count();
    assert_eq!(["rows", "columns", "one"].map(count), [8, 6, 1]);
}

#[test]
fn columns_are_chosen_by_heading_letter_or_range() {
    let table = ",Ada,Bo,\"Cy, late\"\n,h,t,1\n,h,h,0";
    let chosen = |columns| read_with(table, &[("columns", columns)]).0;
    for columns in ["ada, BO", "B,C", "B:C", "Ada-Bo"] {
        assert_eq!(chosen(columns), "Ada=hh | Bo=th");
    }
    assert_eq!(chosen("Cy, late"), "Cy, late=ht");
    assert!(chosen("Adda").contains("did you mean \"Ada\""));
}

#[test]
fn rows_with_one_name_are_one_person_where_the_user_or_the_table_says_so() {
    let table = "who,mine,guess\nAda,h,t\nBo,t,t\nAda,h,h\nBo,h,t";
    assert!(read(table).contains("--columns and add --names A"), "{}", read(table));
    assert!(read_with(table, &[("columns", "mine")]).0.contains("--names A"));
    assert_eq!(read_with(table, &[("columns", "mine"), ("names", "who")]).0, "Ada=hh | Bo=th");
    assert_eq!(read("Ada,hhth\nAda,tt"), "Ada=hhth | Ada=tt");
    assert_eq!(read_with("Ada,hhth\nAda,tt", &[("names", "A")]).0, "Ada=hhthtt");
}

#[test]
fn everything_that_is_left_out_is_accounted_for() {
    let table = "Year 9\nName,Age,Q1,Q2,Q3,Late\nAda,11,h,,t,1\nKit,10\nBo,10,t,t,h,0";
    let told = [
        "f: 2 people, a row each, with 2 to 3 flips; headings in row 2; names in column A (\"Name\"); \
         left out: row 1 (\"Year 9\"), column B (\"Age\"), column F (\"Late\")",
        "f: left out, with no flips: row 4 (\"Kit\")",
        "f: blanks were passed over at D3 (Ada)",
        "f: nobody has over 3 flips; if all are one person's, say --people one",
    ];
    let (people, notes) = read_with(table, &[]);
    assert_eq!((&*people, notes.lines().collect()), ("Ada=ht | Bo=tth", told.to_vec()));
}

#[test]
fn digits_that_went_through_a_number_are_refused() {
    for flips in ["1.011E+48", "\"1,011E+48\"", "1011000011001100000000000000000000000"] {
        let error = read(&format!("Ada,{flips}\nBo,0110101101011010110101"));
        assert!(error.contains("B1 (Ada) were stored as numbers"), "{error}");
    }
    assert!(read("10110000110011000000").starts_with("f=h"));
}

#[test]
fn a_record_gives_the_players_choices_and_not_the_computers() {
    let moves = [(0, "t"), (1, "h"), (0, "t"), (1, "peek"), (1, "t")];
    let moves = moves.map(|(seat, it)| format!("{{\"seat\":{seat},\"move\":\"{it}\"}}\n")).concat();
    assert_eq!(read(&format!("{{\"format\":1,\"game\":\"mind\"}}\n{moves}{{\"se")), "f=ht");
    assert!(read("{\"format\":1,\"game\":\"slots\"}\n").contains("a record of \"slots\""));
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    assert_eq!(read("Ada\x1b[2J,hhth"), "Ada\u{fffd}[2J=hhth");
}

#[test]
fn people_in_columns_keep_their_order_beside_a_remark_and_a_late_start() {
    let people = Sequence::read(b"Ada,Bo,Note\n,0,ok\n1,0,ok\n1,1,ok\n", "class.csv").unwrap();
    let read: Vec<_> = people.iter().map(|one| (one.name(), one.choices().len())).collect();
    assert_eq!(read, [("Ada", 2), ("Bo", 3)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_class_reads_the_same_in_every_shape_whatever_its_names(
        names in proptest::sample::subsequence(
            vec!["Heath", "Ada", "Thoth", "Red group", "Matt H", "Tim", "Ruth T.", "Bo", "Seth"], 2..7),
        flips in proptest::collection::vec("[ht]{20,30}", 7),
        in_digits: bool,
    ) {
        let people = || names.iter().zip(&flips);
        let mark = |side: char| if in_digits { u8::from(side == 'h').to_string() } else { side.into() };
        let marks = |flips: &str, gap: &str| flips.chars().map(mark).collect::<Vec<_>>().join(gap);
        let lines = |after: &str, gap: &str| -> String {
            people().map(|(name, flips)| format!("{name}{after}{}\n", marks(flips, gap))).collect()
        };
        let toss = |at: usize| people().map(move |it| it.1.chars().nth(at).map(mark).unwrap_or_default());
        let columns: String = (0..30).map(|at| toss(at).collect::<Vec<_>>().join(",") + "\n").collect();
        let long: String = people().flat_map(|(name, flips)| flips.chars().map(move |it| format!("{name},{}\n", mark(it)))).collect();
        let expected: Vec<String> = people().map(|(name, flips)| format!("{name}={flips}")).collect();
        let columns = format!("{}\n{columns}", names.join(","));
        for text in [lines(",", ""), lines(",", ","), lines(": ", " "), lines(" ", ""), columns, long] {
            prop_assert_eq!(read(&text), expected.join(" | "), "{}", text);
        }
    }
}
