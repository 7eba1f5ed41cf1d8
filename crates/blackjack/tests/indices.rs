//! Indices: the built-in ones against the analyzer, the derived ones against those, and files.

use oddsroom_blackjack::counting::{Indices, Situation, System};
use oddsroom_blackjack::indexing::Derivation;
use oddsroom_blackjack::odds::HandOdds;
use oddsroom_blackjack::strategy::{Named, Plan};
use oddsroom_blackjack::{Penetration, Play, Rules, Value};
use oddsroom_core::UNWATCHED;
use oddsroom_core::document::{Block, ToDocument};

const HEADER: &str = "hand,up,at_or_above,below,index";

/// Cards whose removal leaves a typical shoe of about a Hi-Lo count, once a hand is dealt too.
fn seen_for(count: i32, rules: Rules, dealt: &[Value]) -> Vec<Value> {
    let tag = |card: &Value| [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1][card.index()];
    let is_spare = |seen: &[Value], card: Value| {
        let gone = seen.iter().chain(dealt).filter(|&&other| other == card).count();
        gone < usize::from(card.per_deck() * u16::from(rules.decks()))
    };
    let (low, high) = ([2, 5, 3, 6, 4], [10, 10, 1, 10, 10]);
    let mut seen = Vec::new();
    let off = |seen: &[Value]| {
        let running: i32 = seen.iter().chain(dealt).map(tag).sum();
        let decks = f64::from(rules.decks()) - (seen.len() + dealt.len()) as f64 / 52.0;
        f64::from(running) - (f64::from(count) + 0.5) * decks
    };
    let pips = if off(&[]) < 0.0 { low } else { high };
    for card in pips.into_iter().cycle().filter_map(Value::new) {
        if off(&[&seen[..], &[card]].concat()).abs() >= off(&seen).abs() {
            break;
        }
        seen.extend(is_spare(&seen, card).then_some(card));
    }
    seen
}

#[test]
fn no_built_in_index_makes_a_play_that_the_analyzer_finds_clearly_wrong() {
    let tables = ["", "H17 LS", "LS", "ENHC", "H17 ENHC LS", "OBO ES10", "ES", "CHARLIE5 DAN"];
    let mut faults = Vec::new();
    for (decks, table) in
        ["1D", "2D", "3D", "8D"].into_iter().flat_map(|it| tables.map(|table| (it, table)))
    {
        let rules: Rules = format!("{decks} {table}").parse().unwrap();
        let playbook = Plan::from("hi-lo".parse::<Named>().unwrap()).playbook(rules);
        for index in playbook.indices().iter() {
            let Situation::Hand(row) = index.hand else { continue };
            let (cards, up) = (row.example(), index.up);
            let open = rules.plays_against(&cards, up, 1);
            for count in [index.index - 1, index.index] {
                let play = playbook.play(&cards, up, open, count);
                if play != playbook.chart().play(&cards, up, open) {
                    let seen = seen_for(count, rules, &[&cards[..], &[up]].concat());
                    let odds = HandOdds::new(rules, &cards, up, &seen).unwrap();
                    let loss = odds.ev[&odds.best] - odds.ev[&play];
                    // One hand of a total strays further from the total's mean in fewer decks.
                    let allowed = 0.02 + 0.03 / f64::from(rules.decks());
                    faults
                        .extend((loss > allowed).then(|| {
                            format!("{rules}: {play} {row} v {up} at {count}: {loss:.3}")
                        }));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn hi_lo_surrenders_sixteen_in_two_decks_and_never_doubles_into_a_european_natural() {
    let play = |rules: &str, cards: [u8; 2], up: u8, count: i32| {
        let (rules, cards): (Rules, _) =
            (rules.parse().unwrap(), cards.map(|it| Value::new(it).unwrap()));
        let playbook = Plan::from("hi-lo".parse::<Named>().unwrap()).playbook(rules);
        playbook.play(&cards, Value::new(up).unwrap(), rules.plays(&cards, 1), count)
    };
    assert_eq!(play("2D LS", [10, 6], 9, 5), Play::Surrender);
    assert_eq!(["ENHC", "OBO"].map(|rules| play(rules, [6, 5], 1, 1)), [Play::Hit, Play::Double]);
}

#[test]
fn derived_indices_are_within_one_of_the_published() {
    for (rules, published) in [("6D S17 DAS", 0..18), ("6D S17 DAS LS", 18..22)] {
        let rules = rules.parse().unwrap();
        let derived = Derivation::new(rules, Penetration::default(), &Plan::default());
        let derived = derived.unwrap().run(UNWATCHED).unwrap();
        let Block::Table(top) = &derived.clone().top(8).document().blocks[0] else { panic!() };
        assert!(
            top.rows[7][6].words.trim_end_matches('%').parse::<u8>().unwrap() < 80,
            "so far, of all"
        );
        let derived = derived.to_indices();
        for known in Indices::hi_lo(rules).iter().take(published.end).skip(published.start) {
            let mut found = derived
                .iter()
                .filter(|own| (own.hand, own.up, own.play) == (known.hand, known.up, known.play));
            let found = found.next().unwrap_or_else(|| panic!("no index like {known:?}"));
            assert!((found.index - known.index).abs() <= 1, "{found:?} against {known:?}");
        }
    }
}

#[test]
fn a_counters_chart_has_no_surrender_where_the_table_has_none() {
    let surrenders = |rules: &str| {
        let playbook =
            Plan::from("hi-lo".parse::<Named>().unwrap()).playbook(rules.parse().unwrap());
        playbook.chart_at(5).to_csv().contains('R')
    };
    assert_eq!([surrenders("NS"), surrenders("LS")], [false, true]);
}

fn read(text: &str) -> Result<Vec<String>, String> {
    let indices = Indices::read(text.as_bytes(), Rules::default(), System::HI_LO);
    let rows =
        |indices: Indices| indices.rows(System::HI_LO).map(|row| row[1..].join(",")).collect();
    indices.map(rows).map_err(|error| error.to_string())
}

#[test]
fn tables_of_indices_are_read_as_people_write_them() {
    let tables = [
        "Illustrious 18\n#,Play,Index,Basic Strategy,Deviation\n1,Insurance,+3,No Insurance,Take Insurance\n\
         2,16 vs 10,+0,Hit,Stand\n3,\"10,10 vs 5\",+5,Stand,Split\n4,13 vs. 2,-1,Stand,Hit\nby Don",
        "Player hand;Dealer hand;True count;Action\nAny;A;3+;Insure\n16;T;0+;S\nTT;5;5+;P\n13;2;-2-;H",
        "type,total,dealer_up,op,threshold,move\ninsurance,,11,>,2,yes\nhard,16,10,<,0,hit\n\
         pair,10,5,>=,5,split\nhard,13,2,<=,-2,hit",
        "Insurance,3\n16v10,0,stand\nT-T v 5,5,split\n13v2,-1,hit",
        "stand,16,10,0\nsplit,P10,5,5\ninsure,,A,3\nstand,13,2,-1",
    ];
    for table in tables {
        let mut rows = read(table).unwrap_or_else(|error| panic!("{table}: {error}"));
        rows.sort();
        let wanted = [
            "hard 13,2,stand,hit,-1",
            "hard 16,10,stand,hit,0",
            "insurance,A,insure,decline,3",
            "pair 10,5,split,stand,5",
        ];
        assert_eq!(rows.join("\n").replace("play on", "stand"), wanted.join("\n"), "{table}");
    }
    let headed = read(include_str!("files/index_headings.csv")).unwrap();
    assert_eq!(
        headed,
        ["hard 12,2,stand,hit,3", "hard 9,2,double,play on,1", "hard 15,10,stand,hit,4"]
    );
}

#[test]
fn the_rule_for_soft_17_picks_the_column() {
    let table = "hand,up,play,index_s17,index_h17\n11,A,double,1,-1\n17,A,surrender,,0";
    let indices = |rules: &str| {
        let indices =
            Indices::read(table.as_bytes(), rules.parse().unwrap(), System::HI_LO).unwrap();
        Vec::from_iter(indices.iter().map(|index| index.index))
    };
    assert_eq!([indices("S17"), indices("H17")], [vec![1], vec![-1, 0]]);
}

#[test]
fn a_written_file_is_read_back_for_its_own_system_only() {
    let (rules, own) = (Rules::default(), "-2 1 1 2 2 1 1 0 -2 -1".parse().unwrap());
    let rows: Vec<_> = Indices::hi_lo(rules).rows(own).map(|row| row.join(",")).collect();
    let csv = format!("{}\n{}", Indices::COLUMNS.join(","), rows.join("\n"));
    assert_eq!(Indices::read(csv.as_bytes(), rules, own), Ok(Indices::hi_lo(rules)));
    assert!(read(&csv).unwrap_err().contains("but the count is Hi-Lo"));
    assert_eq!(read(&format!("{HEADER}\n{}", "insurance,A,insure,decline,2")).unwrap().len(), 1);
}

#[test]
fn a_bad_row_is_refused_at_its_line_and_a_doubtful_table_with_its_cause() {
    let rows = [
        "hard 16,10,stand,hit,1",
        "hard 26,10,stand,hit,0",
        "hard 12,10,split,hit,0",
        "hard 12,10,stand,stand,0",
        "hard 12,10,stand,hit,0.5",
        "hard 12,10,stand,hit,0,5",
        "hard 12,10,stand,hit",
        "insurance,10,insure,decline,3",
    ];
    for row in rows {
        let error = read(&format!("{HEADER}\nHard 16,T,Stand,Hit,+0\n{row}")).unwrap_err();
        assert!(error.starts_with("line 3"), "{row}: {error}");
    }
    assert!(
        read("12,3,2,stand\n12,2,3,stand").unwrap_err().contains("could each hold the upcards")
    );
    assert!(read("Play,Index\n16 vs 10,0\n14 vs 10,3").unwrap_err().contains("no column of plays"));
}
