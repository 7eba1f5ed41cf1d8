//! Sequences as people type them and as spreadsheets and forms export them.

use oddsroom_mindreader::{Sequence, Side};

/// Everyone in the text as `name=marks`, or the error.
fn read(text: &str) -> String {
    let written = |person: &Sequence| {
        let marks: String = person.choices().iter().map(Side::to_string).collect();
        format!("{}={marks}", person.name())
    };
    match Sequence::read(text.as_bytes(), "f") {
        Ok(people) => people.iter().map(written).collect::<Vec<_>>().join(" | "),
        Err(error) => error.to_string(),
    }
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
        ("hhtxht\nhhth", "f, line 1, column 4: \"x\" in \"hhtxht\""),
        ("hhth\nhello", "f, line 2, column 2: \"e\""),
        ("h, t, é, h", "f, line 1, column 7: \"é\" is"),
        ("h,t,h,x", "f, line 1, column 7"),
        ("x,t,h,h", "f, line 1, column 1"),
        ("h,t,h\nx,t,h", "f, line 2, column 1"),
        ("h\nt\n?\nh", "f, line 3, column 1"),
        ("x\nt\nh\nh", "f, line 1, column 1"),
        ("10201\n1100", "f, line 1, column 3"),
        ("hth1t", "f, line 1, column 4"),
        ("Ada,hhth\nBo,absent", "f, line 2, column 4"),
        ("Name,Flips\nBo,absent\nAda,hhth", "f, line 2, column 4"),
        ("heads tials heads\nheads tails", "f, line 1, column 8"),
        ("hello", "f, line 1, column 2"),
        (" \n", "f: there are no choices"),
    ] {
        assert!(read(text).starts_with(start), "{text:?} gave {}", read(text));
    }
}

#[test]
fn a_grid_that_could_be_read_either_way_is_refused() {
    let grid = format!("{}\n", "h,t,".repeat(15)).repeat(200);
    assert!(read(&grid).contains("200 rows of 30 marks could be read across or down"));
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
