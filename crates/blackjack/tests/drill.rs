//! Flash cards: their answers, and how missed ones come back.

use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::drill::{Answer, Day, Drill, Flashcard, Progress, Score, Topic};
use oddsroom_blackjack::strategy::Plan;
use oddsroom_blackjack::{Card, Penetration};
use oddsroom_core::Dice;
use oddsroom_input::InputError;

fn counted(topic: Topic, rules: &str, system: System) -> Result<Drill, InputError> {
    let plan = Plan { counting: system.into(), ..Plan::default() };
    Drill::new(topic, rules.parse().unwrap(), Penetration::default(), &plan)
}

fn drill(topic: Topic, rules: &str) -> Drill {
    counted(topic, rules, System::HI_LO).unwrap()
}

fn cards(text: &str) -> Vec<Card> {
    text.split(' ').map(|card| card.parse().unwrap()).collect()
}

/// The right answer to a card, and a wrong one, as they are typed.
fn answers(drill: &Drill, card: &Flashcard) -> [String; 2] {
    let mut typed: Vec<String> = drill.choices(card).iter().map(ToString::to_string).collect();
    match drill.mark(card, typed.first().map_or("0", String::as_str)).unwrap().answer {
        Answer::Count(number) | Answer::Units(number) => {
            [number, number + 1.0].map(|n| n.to_string())
        }
        Answer::Action(action) => {
            typed.retain(|text| *text != action.to_string());
            [action.to_string(), typed.remove(0)]
        }
    }
}

/// Answers cards rightly or wrongly, and tells which they were.
fn session(drill: &Drill, progress: &mut Progress, day: u64, rights: &[bool]) -> Vec<Flashcard> {
    let mut dice = Dice::new(day);
    let answer = |(answered, &right): (u64, &bool)| {
        let card = drill.deal(progress, answered, &mut dice);
        let marked = drill.mark(&card, &answers(drill, &card)[usize::from(!right)]).unwrap();
        assert_eq!(marked.right, right);
        progress.note(&marked, Day::from_unix_time(day * 86_400));
        card
    };
    (0..).zip(rights).map(answer).collect()
}

#[test]
fn a_missed_card_returns_soon_and_in_the_next_session_and_is_then_dropped() {
    for topic in Topic::ALL {
        let (drill, mut progress) = (drill(topic, "6D"), Progress::default());
        let first = session(&drill, &mut progress, 1, &[false, true, true, true, true, true, true]);
        assert_eq!(first[3], first[0]);
        assert!(!first[4..].contains(&first[0]));
        assert_eq!(session(&drill, &mut progress, 2, &[true]), first[..1]);

        let standing = progress.standing(topic);
        assert_eq!(standing.to_review, []);
        let scores = [Score { asked: 7, right: 6 }, Score { asked: 1, right: 1 }];
        assert!(standing.days.into_values().eq(scores));
    }
}

#[test]
fn every_card_that_is_dealt_can_be_answered() {
    for (rules, system) in ["1D H17 LS", "8D D10 ENHC"].iter().cycle().zip(System::published()) {
        for drill in Topic::ALL.into_iter().filter_map(|topic| counted(topic, rules, system).ok()) {
            assert_eq!(session(&drill, &mut Progress::default(), 3, &[true; 60]).len(), 60);
        }
    }
}

#[test]
fn an_index_card_turns_at_its_index() {
    let drill = drill(Topic::Indices, "6D");
    let at =
        |count| Flashcard::Play { cards: cards("Kh 2s"), up: cards("3d")[0], count: Some(count) };
    assert_eq!([1, 2].map(|count| answers(&drill, &at(count))[0].clone()), ["hit", "stand"]);
    let why = drill.mark(&at(2), "H").unwrap().why;
    assert_eq!(why, "hard 12 against 3: stand at +2 or more, else hit");
    assert!(drill.mark(&Flashcard::Insurance { count: Some(3) }, "y").unwrap().right);
}

#[test]
fn counting_cards_add_tags_floor_the_true_count_and_follow_the_ramp() {
    let drill = drill(Topic::Count, "6D");
    let right = |card, text| drill.mark(&card, text).unwrap().right;
    assert!(right(Flashcard::RunningCount { running: 2, cards: cards("2h 5s Kd 7c 6c") }, "+4"));
    assert!(right(Flashcard::TrueCount { running: -3, decks_left: 2.0 }, "-2"));
    assert!(right(Flashcard::TrueCount { running: 7, decks_left: 2.5 }, "2"));
    assert!(right(Flashcard::Bet { count: 3 }, "8"));
}

#[test]
fn what_is_no_answer_is_refused_rather_than_marked() {
    let card = Flashcard::Play { cards: cards("Kh 6s"), up: cards("3d")[0], count: None };
    let plays = drill(Topic::Plays, "6D");
    assert!(["split", "r", "", "5"].iter().all(|text| plays.mark(&card, text).is_err()));
    assert!(drill(Topic::Count, "6D").mark(&Flashcard::Bet { count: 1 }, "nan").is_err());
}

#[test]
fn another_count_needs_indices_of_its_own() {
    let error = counted(Topic::Indices, "6D", "KO".parse().unwrap()).unwrap_err();
    assert!(error.to_string().contains("blackjack indices"));
}

#[test]
fn stored_progress_of_the_first_format_opens() {
    let progress = Progress::read(include_bytes!("drill-progress-1.json")).unwrap();
    assert_eq!(progress.standing(Topic::Plays).to_review[0].to_string(), "hard 16 against 10");
    assert_eq!(Progress::read(&serde_json::to_vec(&progress).unwrap()), Ok(progress));
}

#[test]
fn a_later_format_and_a_damaged_file_are_told_apart() {
    let refusal = |text: &str| Progress::read(text.as_bytes()).unwrap_err().to_string();
    assert!(refusal(r#"{"format": 2}"#).contains("format 2"));
    assert!(refusal(r#"{"format": 1, "days"#).contains("damaged"));
}

#[test]
fn a_card_comes_back_under_the_rules_that_it_was_missed_under() {
    let (hitting, standing) = (drill(Topic::Plays, "H17"), drill(Topic::Plays, "S17"));
    let card = Flashcard::Play { cards: cards("5h 6s"), up: cards("Ad")[0], count: None };
    let mut progress = Progress::default();
    progress.note(&hitting.mark(&card, "hit").unwrap(), Day::since_1970(0));
    assert!(standing.mark(&card, "hit").unwrap().right);

    let (marker, next) = standing.next(&progress, 0, &mut Dice::new(1));
    assert!(next == card && !marker.mark(&card, "hit").unwrap().right);
    assert_ne!(standing.deal(&progress, 0, &mut Dice::new(1)), card);
}

#[test]
fn the_rows_by_number_of_cards_are_drilled() {
    let cards =
        session(&drill(Topic::Plays, "CHARLIE7 ES10"), &mut Progress::default(), 1, &[true; 200]);
    assert!(
        cards.iter().any(|card| matches!(card, Flashcard::Play { cards, .. } if cards.len() == 6))
    );
}

#[test]
fn the_counting_drill_begins_with_the_tags() {
    let tags = "Hi-Lo counts 2 3 4 5 6 as +1, 7 8 9 as 0, A 10 as -1.";
    assert!(drill(Topic::Count, "6D").instructions().starts_with(tags));
    let red_seven = counted(Topic::Count, "6D", "Red-Seven".parse().unwrap()).unwrap();
    assert!(red_seven.tags().contains("6 red 7 as +1, black 7 8 9 as 0"));
}
