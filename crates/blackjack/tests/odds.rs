//! The analyzer against published figures, a plain enumeration, and its own invariants.

use oddsroom_blackjack::chart::{Cell, Chart, Row, UPCARDS};
use oddsroom_blackjack::odds::{HandOdds, Question, house_edge, parse_cards};
use oddsroom_blackjack::{HoleCard, Play, Points, Rules, Value};
use proptest::prelude::*;

const ANY_RULES: &str = "[1268]D (S17|H17) N?DAS (DOA|D9|D10) SP[234] N?RSA N?HSA (NS|LS) \
                         (PEEK|ENHC|OBO) (3:2|6:5|1:1|7:5|2:1) (NES|ES10|ES) \
                         (NCHARLIE|CHARLIE5|CHARLIE6) N?DAN N?DSA";

fn rules(words: &str) -> Rules {
    words.parse().unwrap()
}

fn cards(text: &str) -> Vec<Value> {
    parse_cards(text).unwrap()
}

fn hand(words: &str, hand: &str, up: &str, seen: &[Value]) -> Result<HandOdds, String> {
    HandOdds::new(rules(words), &cards(hand), cards(up)[0], seen).map_err(|e| e.to_string())
}

/// The cards that must leave a shoe for only `kept` to remain.
fn all_but(rules: Rules, kept: &[Value]) -> Vec<Value> {
    let gone = |card: Value| {
        let kept = kept.iter().filter(|&&other| other == card).count();
        vec![card; usize::from(card.per_deck() * u16::from(rules.decks())) - kept]
    };
    Value::ALL.into_iter().flat_map(gone).collect()
}

/// Figures from Eric Farmer's analyzer (possibly-wrong/blackjack 7.6).
#[test]
fn house_edges_match_an_independent_analyzer() {
    let figures = [
        ("6D S17 DAS", 0.004_028_702_361_15),
        ("1D H17 NDAS D10", 0.004_285_007_665_72),
        ("8D H17 DAS RSA LS", 0.004_828_272_883_18),
        ("6D H17 DAS 6:5", 0.019_750_787_544_07),
    ];
    for (words, edge) in figures {
        assert!((house_edge(rules(words), &[], None).unwrap() - edge).abs() < 1e-12, "{words}");
    }
}

/// Figures from Eric Farmer's analyzer.
#[test]
fn a_pair_of_tens_is_valued_with_its_resplits() {
    let odds = hand("1D", "T K", "6", &[]).unwrap();
    let figures = [0.697_402_789_715, -0.845_026_577_396, -1.690_053_154_793, 0.363_571_294_016];
    assert!(odds.ev.keys().eq(&Play::ALL[..4]));
    assert!(odds.ev.values().zip(figures).all(|(found, figure)| (found - figure).abs() < 1e-11));
    assert_eq!(odds.best, Play::Stand);
}

/// A round played out card by card in the table's order, by a chart, over every possible deal.
#[derive(Clone)]
struct Round<'a> {
    rules: Rules,
    chart: &'a Chart,
    shoe: [u8; 10],
    dealer: Vec<Value>,
    /// Cards and stake. A surrendered hand has no cards.
    hands: Vec<(Vec<Value>, f64)>,
    /// What is averaged of the net result.
    measure: fn(f64) -> f64,
}

impl Round<'_> {
    fn draw(&self, then: impl Fn(Self, Value) -> f64) -> f64 {
        let size = f64::from(self.shoe.iter().sum::<u8>());
        let draw = |card: Value| {
            let mut next = self.clone();
            next.shoe[card.index()] -= 1;
            f64::from(self.shoe[card.index()]) / size * then(next, card)
        };
        Value::ALL.into_iter().filter(|card| self.shoe[card.index()] > 0).map(draw).sum()
    }

    fn deal_to(&self, hand: usize, then: usize) -> f64 {
        self.draw(|mut next, card| {
            next.hands[hand].0.push(card);
            next.play(then)
        })
    }

    fn deal_to_dealer(&self, then: usize) -> f64 {
        self.draw(|mut next, card| {
            next.dealer.push(card);
            next.play(then)
        })
    }

    fn play(mut self, at: usize) -> f64 {
        if self.dealer.len() < 1 + usize::from(self.rules.peeks()) {
            return self.deal_to_dealer(at);
        }
        let Some((cards, _)) = self.hands.get(at) else { return self.settle() };
        if cards.len() < 2 {
            return self.deal_to(at, at);
        }
        let open = self.rules.plays_against(cards, self.dealer[0], self.hands.len() as u8);
        match self.chart.play(cards, self.dealer[0], open) {
            Play::Surrender if self.rules.surrenders_early(self.dealer[0]) => (self.measure)(-0.5),
            _ if is_natural(&self.dealer) => self.settle(),
            Play::Stand => self.play(at + 1),
            Play::Hit => self.deal_to(at, at),
            Play::Double => {
                self.hands[at].1 = 2.0;
                self.deal_to(at, at + 1)
            }
            Play::Split => {
                let moved = self.hands[at].0.split_off(1);
                self.hands.insert(at + 1, (moved, 1.0));
                self.play(at)
            }
            Play::Surrender => {
                self.hands[at].0.clear();
                self.play(at + 1)
            }
        }
    }

    fn settle(&self) -> f64 {
        let dealer: Points = self.dealer.iter().copied().collect();
        if self.rules.dealer_hits(dealer) {
            return self.deal_to_dealer(self.hands.len());
        }
        let win = |(place, (cards, stake)): (usize, &(Vec<Value>, f64))| {
            let points: Points = cards.iter().copied().collect();
            let charlie = self.rules.charlie().is_some_and(|wins| cards.len() == usize::from(wins));
            match (is_natural(cards) && self.hands.len() == 1, is_natural(&self.dealer)) {
                (true, true) => 0.0,
                (true, false) => self.rules.natural_tenths() as f64 / 10.0,
                _ if charlie && !points.is_bust() => *stake,
                (false, true) if self.rules.hole_card() == HoleCard::OriginalBetsOnly => {
                    -f64::from(place == 0)
                }
                (false, true) => -stake,
                _ if cards.is_empty() => -0.5,
                _ if points.is_bust() => -stake,
                _ if dealer.is_bust() => *stake,
                _ => stake * f64::from(points.total().cmp(&dealer.total()) as i8),
            }
        };
        (self.measure)(self.hands.iter().enumerate().map(win).sum())
    }
}

fn is_natural(cards: &[Value]) -> bool {
    cards.len() == 2 && cards.iter().copied().collect::<Points>().total() == 21
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn a_charts_edge_and_variance_are_what_playing_out_every_deal_gives(words in ANY_RULES, low in 2..=8u8) {
        let rules = rules(&words);
        let (chart, low) = (Chart::best(&rules), Value::new(low).unwrap());
        let kept = [vec![Value::ACE; 4], vec![low; 4], vec![Value::TEN; 12]].concat();
        let shoe = Value::ALL.map(|card| kept.iter().filter(|&&other| other == card).count() as u8);
        let mean = |measure| {
            Round { rules, chart: &chart, shoe, dealer: vec![], hands: vec![(vec![], 1.0)], measure }.play(0)
        };
        let question = Question { rules, seen: all_but(rules, &kept), chart: Some(chart.clone()), ..Question::default() };
        let (odds, gain) = (question.answer_with_outcomes().unwrap(), mean(|net| net));
        prop_assert!((odds.house_edge + gain).abs() < 1e-12);
        let spread = odds.outcomes.unwrap();
        let variance = mean(|net| net * net) - gain * gain;
        prop_assert!((spread.variance - variance).abs() < 1e-12 + 5.0 * spread.variance_se);
    }

    #[test]
    fn any_shoe_gives_finite_odds_or_a_message(
        words in ANY_RULES,
        counts in prop::array::uniform10(0..=4usize),
    ) {
        let kept: Vec<Value> = Value::ALL.into_iter().zip(counts).flat_map(|(c, n)| vec![c; n]).collect();
        let seen = all_but(rules(&words), &kept);
        if let Ok(edge) = house_edge(rules(&words), &seen, None) {
            prop_assert!(edge.abs() < 2.0);
        }
        for three in kept.windows(3) {
            if let Ok(odds) = HandOdds::new(rules(&words), &three[1..], three[0], &seen) {
                prop_assert!(odds.ev.values().all(|value| value.abs() <= 8.0));
                prop_assert!((odds.dealer.ends().map(|end| end.1).sum::<f64>() - 1.0).abs() < 1e-12);
            }
        }
    }
}

#[test]
fn no_other_cell_improves_the_best_chart() {
    let rules = rules("2D H17 NDAS LS ENHC");
    let csv = Chart::best(&rules).to_csv();
    let best = house_edge(rules, &[], Some(&Chart::best(&rules))).unwrap();
    for (from, to) in [("Rh", "Rs"), ("Rs", "Rh"), ("Ds", "S"), ("S,H", "S,S"), ("H,Dh", "Dh,Dh")] {
        for (at, _) in csv.match_indices(from) {
            let other = format!("{}{to}{}", &csv[..at], &csv[at + from.len()..]);
            let edge = house_edge(rules, &[], Some(&Chart::read(other.as_bytes()).unwrap()));
            assert!(edge.unwrap() >= best - 1e-15, "{other}");
        }
    }
}

#[test]
fn a_wrong_cell_costs_what_it_adds_to_the_edge() {
    let rules = Rules::default();
    let csv = Chart::best(&rules).to_csv().replace("hard,11,Dh", "hard,11,H");
    let chart = Some(Chart::read(csv.replace("hard,16,S", "hard,16,Rs").as_bytes()).unwrap());
    let odds = Question { rules, chart, ..Question::default() }.answer().unwrap();
    let faults = odds.chart.unwrap();
    let [wrong] = &faults.wrong_cells[..] else { panic!("{:?}", faults.wrong_cells) };
    assert_eq!((wrong.hand.to_string(), wrong.up), ("hard 11".to_owned(), UPCARDS[0]));
    assert!((odds.house_edge - faults.best_chart_house_edge - wrong.cost).abs() < 1e-14);
    assert!(faults.best_house_edge < faults.best_chart_house_edge);
}

#[test]
fn the_chart_follows_the_rules() {
    let eights = |words| Chart::best(&rules(words)).cell(Row::pair(cards("8")[0]), Value::ACE);
    assert_eq!(eights("6D").first(), Play::Split);
    assert_eq!(eights("6D ENHC"), Cell::new(Play::Hit));
    assert_eq!(eights("6D H17 LS").to_string(), "Rph");
}

#[test]
fn each_change_of_rule_is_priced() {
    let odds = Question { compare: true, ..Question::default() }.answer().unwrap();
    let changes = odds.compare.unwrap();
    assert_eq!(changes.len(), 29);
    let six_to_five = changes.iter().find(|change| change.to == "6:5").unwrap();
    assert!((six_to_five.change_in_player_ev + 0.013_596_896_3).abs() < 1e-9);
}

#[test]
fn impossible_cards_and_empty_shoes_are_refused() {
    let refusal = |held, up, seen: &[Value]| hand("1D", held, up, seen).unwrap_err();
    assert!(refusal("5 5", "5", &cards("5 5")).contains("5 cards of value 5 are named"));
    assert!(refusal("T", "5", &[]).contains("at least two cards"));
    assert!(refusal("T 6 K", "5", &[]).contains("bust"));
    let only = |kept| all_but(rules("1D"), &cards(kept));
    assert!(refusal("T 6", "5", &only("T 6 5 2")).contains("nearly empty"));
    assert!(refusal("9 6", "A", &only("9 6 A T T T T")).contains("gives the dealer a natural"));
    assert!(house_edge(rules("1D"), &only(""), None).is_err());
}

#[test]
fn cards_are_read_apart_or_run_together() {
    assert_eq!(cards("a7"), cards("A, 7"));
    assert_eq!(cards("106 k"), cards("T 6 10"));
    assert!(["1", "11", "T X", "0"].iter().all(|text| parse_cards(text).is_err()));
}

/// Figures from Eric Farmer's analyzer, or for early surrender and Charlie a plain recursion.
#[test]
fn house_edges_under_casino_rules_match() {
    let figures = [
        ("6D H17 DAS OBO", 0.006_153_89, 1e-8),
        ("6D S17 DAS DAN", 0.001_740_00, 1e-8),
        ("6D H17 DAS LS 2:1", -0.017_389_58, 1e-8),
        ("6D S17 DAS ENHC ES10", 0.002_634_38, 2e-5),
        ("6D S17 DAS ES", -0.002_241_38, 2e-5),
        ("6D S17 DAS CHARLIE5", -0.011_141_42, 2e-5),
        ("6D S17 DAS RSA HSA DSA", 0.001_566_40, 2e-5),
    ];
    for (words, edge, within) in figures {
        assert!((house_edge(rules(words), &[], None).unwrap() - edge).abs() < within, "{words}");
    }
}

/// Figures from Eric Farmer's program.
#[test]
fn without_resplits_the_outcomes_are_exact() {
    let odds =
        Question { rules: rules("6D S17 DAS SP2"), ..Question::default() }.answer_with_outcomes();
    let spread = odds.unwrap().outcomes.unwrap();
    let lost = spread.outcomes.iter().find(|outcome| outcome.net == -1.0).unwrap();
    assert_eq!(spread.method, "exact");
    assert!((spread.variance - 1.314_554_10).abs() < 1e-8, "{}", spread.variance);
    assert!((lost.chance - 0.434_424_537_105).abs() < 1e-12, "{}", lost.chance);
}

#[test]
fn early_surrender_is_weighed_before_the_peek() {
    let [early, late] = ["ES", "LS"].map(|words| hand(words, "5 2", "A", &[]).unwrap());
    assert_eq!((early.best, early.peeked, late.best), (Play::Surrender, false, Play::Hit));
    let natural = 96.0 / 309.0;
    assert!(
        (early.ev[&Play::Hit] - (late.ev[&Play::Hit] * (1.0 - natural) - natural)).abs() < 1e-12
    );
    assert!((early.ev[&Play::Surrender] + 0.5).abs() < 1e-12);
}

#[test]
fn near_a_charlie_the_chart_goes_by_the_number_of_cards() {
    let rules = rules("CHARLIE5");
    let chart = Chart::best(&rules);
    let play = |held| chart.play(&cards(held), cards("2")[0], rules.plays(&cards(held), 1));
    assert_eq!(["T 4", "2 3 4 5", "A 2 3 5"].map(play), [Play::Stand, Play::Hit, Play::Hit]);
    assert!(chart.to_csv().contains("\nsoft,21 (4 cards),H,H,"));
    let surrendering = Chart::best(&rules.with("LS").unwrap());
    assert_eq!(Chart::read(surrendering.to_csv().as_bytes()).unwrap(), surrendering);
    assert!(
        surrendering.to_csv().lines().all(|line| !(line.contains("cards") && line.contains('R')))
    );
    let [by_chart, best] = [Some(&chart), None].map(|it| house_edge(rules, &[], it).unwrap());
    assert!((0.0..1e-4).contains(&(by_chart - best)), "{by_chart} {best}");
}
