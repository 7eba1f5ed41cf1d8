use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use oddsroom_core::{Chance, Credits, Dice, Experiment, Game, Stopped};
use oddsroom_slots::{Ledger, Machine, Outlook, ParSheet, SHIPPED, Setup, Simulation, Slot};

use crate::{assert_near, machine, sheet, shipped};

#[test]
fn lucky_7_has_its_known_figures() {
    let sheet = sheet(&Machine::default());
    let exact = serde_json::to_value(&sheet.exact).unwrap();
    let figures = ["rtp", "bonus_rtp", "hit_frequency", "variance"].map(|name| exact[name].clone());
    assert_eq!(figures, ["717/512", "0", "23/128", "131062231/262144"]);
    assert_eq!((sheet.top_win.credits, sheet.top_win.chance), (Credits::whole(500), 1.0 / 512.0));
    let hits: Vec<_> = sheet.reels.combinations.iter().map(|it| it.hits.as_str()).collect();
    assert_eq!(hits, ["1", "1", "1", "1", "24", "64"]);
    assert!(sheet.favours_player && sheet.warnings[0].contains("717/512"));
}

#[test]
fn the_variance_includes_that_of_triggering() {
    // Half the rounds pay nothing, and half win two free spins that each pay 3 for certain.
    let text = "reels = [['S', 'blank']]\nruns.a = [1]\nscatter.symbol = 'S'\n\
                free_spins = { awarded = [2], multiplier = 3, reels = [['a']] }";
    let sheet = sheet(&machine(text));
    assert_eq!(
        [sheet.rtp, sheet.bonus_rtp, sheet.variance, sheet.hit_frequency],
        [3.0, 3.0, 9.0, 0.5]
    );
}

#[test]
fn the_parts_of_a_sheet_add_up() {
    let sheet = sheet(&shipped("starlight"));
    let free = sheet.free_spins.as_ref().unwrap();
    let parts = sheet.reels.combinations.iter().chain(&free.reels.combinations);
    assert_near(parts.map(|it| it.rtp).sum(), sheet.rtp, 1e-12);
    assert_near(free.trigger * free.mean_pay, sheet.bonus_rtp, 1e-12);
    assert_near(sheet.distribution.iter().map(|band| band.chance).sum(), 1.0, 1e-12);
    assert_eq!(sheet.below_stake, sheet.distribution[1].chance);
}

#[test]
fn a_sheet_can_be_stopped() {
    assert_eq!(ParSheet::new(&shipped("starlight"), &|_| Err(Stopped)), Err(Stopped));
}

#[test]
fn simulations_agree_with_the_sheets() {
    let own_reels = "reels = [['a', 'S'], ['a', 'S', 'S']]\nweights = [[90001, 20000], [5, 1, 1]]\n\
                     runs.a = [0, 1]\nscatter.symbol = 'S'\n\
                     free_spins = { awarded = [1], multiplier = 2, reels = [['a'], ['a', 'S']] }";
    for machine in SHIPPED.iter().map(|it| it.machine()).chain([machine(own_reels)]) {
        let (sheet, simulation) = (sheet(&machine), Simulation::new(machine));
        let report = simulation.report(&simulation.prepare()(500_000, Dice::new(1)).unwrap());
        assert!(report.errors_off().abs() < 4.0, "{report:?}");
        assert_near(
            report.hit_frequency,
            sheet.hit_frequency,
            4.0 * report.hit_frequency_std_error,
        );
        assert_near(report.variance / sheet.variance, 1.0, 0.4);
    }
}

#[test]
fn the_outlook_holds_about_nine_games_in_ten() {
    let machine = shipped("starlight");
    let outlook = Outlook::new(&sheet(&machine));
    let setup = Setup::new(machine).with_credits(Credits::whole(9_999)).unwrap();
    let is_within = |&seed: &u64| {
        let mut chance = Chance::new(Dice::new(seed));
        let (mut slot, _) = Slot::start(&setup, &mut chance);
        let events: Vec<_> = (0..40).flat_map(|_| slot.spin(&mut chance).unwrap()).collect();
        let ledger = Ledger::from_iter(&events);
        let [low, high] = outlook.net(&ledger);
        (low..=high).contains(&ledger.net().to_f64())
    };
    assert_near((0..1_000).filter(is_within).count() as f64, 900.0, 35.0);
}

#[test]
fn the_sheet_gives_a_test_lab_its_rules_strips_and_checksum() {
    let text = "reels = [['a', 'S', 'S', 'S']]\nruns.a = [3]\nscatter.symbol = 'S'\n\
                free_spins = { awarded = [2], retrigger = false }";
    let (first, again) = (sheet(&machine(text)), sheet(&machine(&format!("# A remark.\n{text}"))));
    assert_eq!(first.checksum, again.checksum);
    assert_ne!(first.checksum, sheet(&machine(&text.replace("[3]", "[4]"))).checksum);
    assert_eq!(first.reels.strips, [["a", "S", "S", "S"]]);
    assert!(first.rules.join(" ").contains("S anywhere awards free spins: 2 for 1 or more"));
    let top = first.top_round.unwrap();
    assert_eq!(top.pay, Credits::whole(6));
    assert_near(top.chance.unwrap(), 3.0 / 64.0, 1e-15);
    assert_near(first.confidence[0].volatility_index, 1.96 * first.std_dev, 1e-3);
}

#[test]
fn a_huge_window_is_stopped_at_the_second_look() {
    let mut dice = Dice::new(1);
    let mut table = |rows: usize, columns: usize| -> Vec<Vec<usize>> {
        (0..rows).map(|_| (0..columns).map(|_| dice.below(12)).collect()).collect()
    };
    let (reels, lines) = (table(12, 100), table(1_000, 12));
    let huge = machine(&format!(
        "rows = 12\nreels = {reels:?}\nlines = {lines:?}\nruns.1 = {:?}",
        [1; 12]
    ));
    let looks = AtomicU32::new(0);
    let watch = |_| if looks.fetch_add(1, Relaxed) == 0 { Ok(()) } else { Err(Stopped) };
    assert_eq!(ParSheet::new(&huge, &watch), Err(Stopped));
    assert!(Simulation::new(huge).chunk_size() <= 1 << 14);
}
