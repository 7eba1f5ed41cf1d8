//! The coach at a staged table, and the drills that follow from it.

use oddsroom_blackjack::coach::{ChoiceOdds, Coach, Mistake, Standard};
use oddsroom_blackjack::drill::{Drill, Progress, Topic};
use oddsroom_blackjack::odds::{HandOdds, house_edge, parse_cards};
use oddsroom_blackjack::strategy::{Named, Plan};
use oddsroom_blackjack::table::{Move, Seat, Setup, Table};
use oddsroom_blackjack::{Card, Penetration, Play, Rules};
use oddsroom_core::{Chance, Credits, Dice, Game, Step, Summarize};

struct Lesson {
    rules: Rules,
    table: Table,
    chance: Chance<Card>,
    coach: Coach,
}

impl Lesson {
    fn new(rules: &str, strategy: &str, standard: Standard, stage: &str) -> Self {
        let rules = rules.parse().unwrap();
        let seat = Seat::person(strategy.parse::<Named>().unwrap().into());
        let seats = vec![Seat { bank: Credits::whole(1_000_000), ..seat }];
        let setup = Setup::new(rules, Penetration::default(), seats).unwrap();
        let staged = if stage.is_empty() { vec![] } else { Table::stage(&setup, stage).unwrap() };
        let mut chance = Chance::staged(Dice::new(1), staged);
        let (table, _) = Table::start(&setup, &mut chance);
        Self { rules, table, chance, coach: Coach::judging(&setup, standard) }
    }

    fn basic(stage: &str) -> Self {
        Self::new("6D", "basic", Standard::Strategy, stage)
    }

    fn make(&mut self, chosen: Move) -> Option<Mistake> {
        let events = self.table.apply(&chosen, &mut self.chance).unwrap();
        self.coach.hear(&Step { played: Some((0, chosen)), events, view: self.table.view() })
    }

    fn play(&mut self, moves: &str) -> Vec<Mistake> {
        moves.split(' ').filter_map(|text| self.make(text.parse().unwrap())).collect()
    }

    fn choice_odds(&self) -> ChoiceOdds {
        ChoiceOdds::new(self.rules, &self.table.view()).unwrap()
    }
}

fn odds(rules: &str, hand: &str, up: &str, seen: &str) -> HandOdds {
    let [hand, up, seen] = [hand, up, seen].map(|cards| parse_cards(cards).unwrap());
    HandOdds::new(rules.parse().unwrap(), &hand, up[0], &seen).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-12, "{found} is not {expected}");
}

#[test]
fn a_mistake_is_priced_from_a_full_shoe_whatever_has_been_dealt() {
    let mut lesson = Lesson::basic("T T T 9 5 6 6 T 9");
    let [mistake] = &lesson.play("10 s 20 s")[..] else { panic!() };
    let ev = odds("6D", "5 6", "6", "").ev;
    assert_eq!((mistake.round, mistake.better.to_string()), (2, "double".to_owned()));
    assert_near(mistake.cost, 20.0 * (ev[&Play::Double] - ev[&Play::Stand]));

    let review = &lesson.coach.reviews()[0];
    assert_eq!((review.rounds, review.mistakes, review.result), (2, 1, Credits::whole(30)));
    assert_near(review.expected - review.cost + review.luck, 30.0);
    assert_near(review.expected, -30.0 * review.house_edge);
}

#[test]
fn following_the_chart_is_wrong_only_by_the_exact_standard() {
    let hit_ten_two = |standard| Lesson::new("6D", "basic", standard, "T 4 2 T").play("10 s");
    assert_eq!(hit_ten_two(Standard::Strategy), []);
    assert_eq!(hit_ten_two(Standard::Exact)[0].better.to_string(), "hit");
}

#[test]
fn leaving_the_chart_for_a_better_play_is_no_mistake() {
    assert_eq!(Lesson::basic("T 4 2 T 9").play("10 h"), []);
}

#[test]
fn insuring_without_a_count_is_a_mistake() {
    let mistakes = Lesson::basic("T A 9 5").play("10 y");
    assert_near(mistakes[0].cost, 5.0 * (1.0 - 3.0 * 95.0 / 309.0));
}

#[test]
fn a_missed_index_is_priced_for_the_unseen_cards() {
    let mut lesson = Lesson::new("1D", "hi-lo", Standard::Strategy, "5 6 6 5 4 6 T 2 2 9 T");
    let [mistake] = &lesson.play("10 d 10 h")[..] else { panic!() };
    let ev = odds("1D", "T 2", "2", "5 6 6 5 4 6").ev;
    assert_eq!((mistake.better.to_string(), mistake.count), ("stand".to_owned(), Some(8)));
    assert_near(mistake.cost_per_bet, ev[&Play::Stand] - ev[&Play::Hit]);
}

#[test]
fn a_move_that_the_unseen_cards_make_worth_more_is_never_a_mistake() {
    // The chart hits 12 against 2, and insures nothing, but the low cards have gone.
    assert_eq!(
        Lesson::new("1D", "basic", Standard::Strategy, "5 6 6 5 4 6 T 2 2 9 T").play("10 d 10 s"),
        []
    );
    assert_eq!(
        Lesson::new("1D", "basic", Standard::Strategy, "5 6 6 5 4 6 9 A 8 7").play("10 d 10 y"),
        []
    );

    let (mut lesson, mut dice) =
        (Lesson::new("1D ENHC LS", "hi-lo", Standard::Strategy, ""), Dice::new(3));
    while lesson.table.view().round < 500 {
        let (view, made) = (lesson.table.view(), *dice.pick(&lesson.table.legal()).unwrap());
        let Some(mistake) = lesson.make(made) else { continue };
        if let (Ok(ChoiceOdds::Play(odds)), Move::Play(play)) =
            (ChoiceOdds::new(lesson.rules, &view), made)
        {
            let Ok(Move::Play(better)) = mistake.better.to_string().parse() else { panic!() };
            assert!(odds.ev[&better] > odds.ev[&play] && mistake.cost > 0.0, "{mistake:?}");
        }
    }
}

#[test]
fn early_surrender_is_judged_before_the_peek() {
    let play = |stage, moves| Lesson::new("6D ES", "basic", Standard::Strategy, stage).play(moves);
    let ev = odds("6D ES", "T 4", "T", "").ev;
    assert_near(play("T T 4 9", "10 n")[0].cost_per_bet, -0.5 - ev[&Play::Hit]);
    assert_eq!(play("T T 4 9", "10 r"), []);
    assert_eq!(play("T T T 9", "10 r")[0].better.to_string(), "decline");
}

#[test]
fn the_odds_at_the_table_count_shown_cards_and_never_the_hole_card() {
    for hole in ["5", "9"] {
        let mut lesson =
            Lesson::new("1D", "basic", Standard::Strategy, &format!("T 9 T T 8 A 7 {hole}"));
        lesson.play("10 s");
        let house_edge = house_edge(lesson.rules, &parse_cards("9 T T T").unwrap(), None).unwrap();
        assert_eq!(lesson.choice_odds(), ChoiceOdds::Bet { house_edge });
        lesson.play("10");
        let ChoiceOdds::Insurance { natural, .. } = lesson.choice_odds() else { panic!() };
        assert_near(natural, 13.0 / 45.0);
        lesson.play("n");
        assert_eq!(lesson.choice_odds(), ChoiceOdds::Play(odds("1D", "8 7", "A", "9 T T T")));
    }
}

#[test]
fn a_seat_that_follows_its_strategy_makes_no_mistake() {
    for (named, rules) in Named::all()
        .flat_map(|it| ["2D H17 LS RSA", "ES10 LS CHARLIE5 DAN DSA"].map(|rules| (it, rules)))
    {
        let mut lesson = Lesson::new(rules, named.name(), Standard::Strategy, "");
        let playbook = Plan::from(named).playbook(lesson.rules);
        while lesson.table.view().round < 500 {
            assert_eq!(lesson.make(playbook.advise(&lesson.table.view()).unwrap()), None);
        }
    }
}

#[test]
fn once_its_mistakes_are_priced_a_random_players_luck_is_near_zero() {
    let (mut lesson, mut dice) =
        (Lesson::new("6D SP2 LS", "basic", Standard::Strategy, ""), Dice::new(2));
    while lesson.table.view().round < 5_000 {
        lesson.make(*dice.pick(&lesson.table.legal()).unwrap());
    }
    let review = &lesson.coach.reviews()[0];
    // A round's standard deviation is under 1.3 bets, so four standard errors are under 0.08.
    let per_bet = |credits: f64| credits / review.wagered.to_f64();
    assert!(per_bet(review.cost) > 0.3 && per_bet(review.luck).abs() < 0.08, "{review:?}");
    assert!(review.worst.len() == 5 && review.worst.is_sorted_by(|a, b| a.cost >= b.cost));
}

#[test]
fn a_mistake_at_the_table_is_the_next_drills_first_card() {
    let mut progress = Progress::default();
    progress.note_mistake(&Lesson::basic("A 5 7 T").play("10 s")[0]);
    let drill =
        Drill::new(Topic::Plays, Rules::default(), Penetration::default(), &Plan::default());
    let card = drill.unwrap().deal(&progress, 0, &mut Dice::new(1));
    assert_eq!(card.to_string(), "soft 18 against 5");
}

#[test]
fn a_summary_has_the_mistakes_and_the_spread_of_one_bet_a_round() {
    let summary = |moves: &[&str]| {
        let seats = vec![Seat::person(Plan::default())];
        let setup = Setup::new("SP2".parse().unwrap(), Penetration::default(), seats).unwrap();
        let mut chance =
            Chance::staged(Dice::new(1), Table::stage(&setup, "5 6 6 T T 9 8").unwrap());
        let (mut table, mut notes) = (Table::start(&setup, &mut chance).0, Table::notes(&setup));
        for chosen in moves.iter().map(|text| text.parse().unwrap()) {
            let events = table.apply(&chosen, &mut chance).unwrap();
            table.note(&mut notes, &Step { played: Some((0, chosen)), events, view: table.view() });
        }
        table.summary(notes, oddsroom_core::UNWATCHED)
    };
    let one = summary(&["10", "s"]);
    assert_eq!((one.rounds, one.result, one.mistakes), (1, 10.0, Some(1)));
    assert!((one.sd.unwrap().powi(2) - 131.455_410).abs() < 1e-5);
    assert_eq!(summary(&["10 10", "s", "s"]).sd, None);
}
