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
    assert!(refusal("A,,B\nB,,A\n").contains("has no stops"));
    assert!(refusal(&"A,".repeat(40)).contains("running down a column"));
    assert!(refusal("").contains("0 columns"));
}

#[test]
fn a_column_of_remarks_is_not_taken_for_a_reel() {
    let error = Strips::read(b"Reel 1,Reel 2,Notes\na,b,ok\nb,a,ok\n", None).unwrap_err();
    assert!(error.to_string().contains("\"Notes\" is not headed as a reel"), "{error}");
}
