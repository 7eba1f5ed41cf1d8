use oddsroom_input::File;
use oddsroom_slots::Strips;

use crate::machine;

fn read(text: &str) -> Vec<String> {
    let starter = Strips::read(text.as_bytes(), None).unwrap().starter("test").unwrap();
    machine(&starter).strips().iter().map(|strip| strip.join(" ")).collect()
}

fn refusal(text: &str) -> String {
    Strips::read(text.as_bytes(), None).unwrap_err().to_string()
}

#[test]
fn titles_headers_indexes_and_padding_are_left_out() {
    for text in [
        "A,K,Q\nK,A,A\nQ,,K\n",
        "A;K;Q\r\nK;A;A\r\nQ;-1;K\r\n",
        "Reel 1,Reel 2,Reel 3\nA,K,Q\nK,A,A\nQ,,K\n",
        "left\tmiddle\tright\nA\tK\tQ\nK\tA\tA\nQ\t\tK\n",
        "0,A,K,Q\n1,K,A,A\n2,Q,-1,K\n",
        "Base game\n\n,R1,R2,R3\n1,A,K,Q\n2,K,A,A\n3,Q,,K\n",
        "stop,1,2,3\n0,A,K,Q\n1,K,A,A\n2,Q,,K\n3,-1,-1,-1\n",
    ] {
        assert_eq!(read(text), ["A K Q", "K A", "Q A K"], "{text:?}");
    }
}

#[test]
fn symbols_may_be_numbers() {
    assert_eq!(read("7,3.0,0\n0,7.0,3\n3,,7\n"), ["7 0 3", "3 7", "0 3 7"]);
    assert_eq!(read("R1,R2\n0,2\n1,0\n2,1\n"), ["0 1 2", "2 0 1"]);
    assert_eq!(read("line,R1\n0,2\n1,0\n2,1\n"), ["2 0 1"]);
}

#[test]
fn a_first_row_of_symbols_is_no_header() {
    assert_eq!(read("L1,L2,L3\nL3,L1,L2\n"), ["L1 L3", "L2 L1", "L3 L2"]);
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    assert!(refusal("1,2,3\n3,1,2\n1,3,3\n").contains("reels' numbers or their first stops"));
    assert!(refusal("0,2\n1,0\n2,1\n").contains("stop numbers or a reel"));
    assert!(refusal("1,A\n2,B\n3,A\n4,B\n5,A\nTotal,5\n").contains("break off at \"Total\""));
    assert!(
        refusal("A,,B\nB,,A\nA,,A\n")
            .contains("2 tables of strips; choose one with --range A1:A3 or C1:C3")
    );
    assert!(refusal(&"A,".repeat(40)).contains("running down a column"));
    assert!(refusal("").contains("0 columns"));
}

const TABLE: &str = "R1,R2,R3\nA,K,Q\nK,A,A\nQ,K,K\nA,,Q\n";

#[test]
fn remarks_and_other_tables_are_left_out_and_named() {
    for (text, left_out) in [
        ("R1,R2,R3,Notes\nA,K,Q,ok\nK,A,A,ok\nQ,K,K\nA,,Q\n".to_owned(), "column D"),
        ("R1,Weight,R2,R3\nA,5,K,Q\nK,1,A,A\nQ,2,K,K\nA,9,,Q\n".to_owned(), "column B"),
        ("R1,R2,R3,,Icon,R1\nA,K,Q,,A,2\nK,A,A,,K,1\nQ,K,K,,Q,1\nA,,Q\n".to_owned(), "E1:F4"),
        (format!("{TABLE}\nSymbol,R1,R2,R3\nA,2,1,1\nK,1,2,1\nQ,1,0,2\n"), "A7:D10"),
        (format!("Symbol,3,4\nA,5,20\nK,5,10\nQ,2,5\n\n{TABLE}"), "A1:C4"),
        (format!("{TABLE}\nChecked by Ada\n"), "A7"),
        (TABLE.replace("K,A,A\n", "K,A,A\n\n"), "the blank row 4"),
    ] {
        assert_eq!(read(&text), ["A K Q A", "K A K", "Q A K Q"], "{text:?}");
        let account = Strips::read(text.as_bytes(), None).unwrap().to_string();
        assert!(account.contains(left_out), "{account}");
    }
}

#[test]
fn two_tables_of_strips_are_never_joined() {
    for between in ["\n", "\nFree spins\n", "\n\n", ""] {
        let error = refusal(&format!("{TABLE}{between}{TABLE}"));
        assert!(error.contains("2 tables of strips; choose one with --range A1:C5 or"), "{error}");
    }
}

#[test]
fn counts_and_pays_are_never_taken_for_strips() {
    for text in [
        "Icon,R1,R2\nbell,2,1\nplum,5,6\nstar,1,1\n",
        "bell,2,1\nplum,5,6\nstar,1,1\n",
        "ID,Name,3,4,5\n1,bell,5,10.5,50\n2,plum,2,5,\"1,000\"\n3,star,1,2,5\n",
        "Symbol,Reel 1,Reel 2\n0,2,1\n1,1,2\n2,1,1\n",
        ",bell,plum\nReel 1,2,5\nReel 2,1,6\nReel 3,3,4\n",
    ] {
        assert!(refusal(text).contains("such as counts or pays"), "{text:?}");
    }
}

#[test]
fn counts_become_strips_with_their_scatters_apart() {
    let table =
        "Symbol,Reel 1,Reel 2,Total\nA,5,6,11\nMoon,3,2,5\nBonus,1,2,3\nK,3,2,5\nTotal,12,12,24\n";
    let turned = ",A,Moon,Bonus,K\nReel 1,5,3,1,3\nReel 2,6,2,2,2\n";
    let reordered = "R1,R2,Symbol\n5,6,A\n\n3,2,Moon\n1,2,Bonus\n3,2,K\n";
    for text in [table, turned, reordered] {
        let strips =
            Strips::from_counts(&File::new("", text.as_bytes()), &["Moon".into(), "Bonus".into()]);
        let machine = machine(&strips.unwrap().starter("test").unwrap());
        let count = |strip: &[&str], name| strip.iter().filter(|&&it| it == name).count();
        let counts = |strip: &Vec<&str>| ["A", "Moon", "Bonus", "K"].map(|name| count(strip, name));
        assert_eq!(
            machine.strips().iter().map(counts).collect::<Vec<_>>(),
            [[5, 3, 1, 3], [6, 2, 2, 2]]
        );
        for strip in machine.strips() {
            assert!(
                strip.repeat(2).windows(3).all(|it| count(it, "Moon") + count(it, "Bonus") <= 1),
                "{strip:?}"
            );
        }
    }
    let crowded = Strips::from_counts(&File::new("", b"Symbol,R1\nA,2\nK,2\nScatter,3\n"), &[]);
    assert!(crowded.unwrap_err().to_string().contains("cannot be kept apart"));
}
