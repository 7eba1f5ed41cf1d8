use oddsroom_core::UNWATCHED;
use oddsroom_slots::{Brief, Family, Machine, Target, Tuned};

use crate::{assert_near, machine, sheet, shipped};

fn to(rtp: f64) -> Target {
    Target { rtp, ..Target::default() }
}

/// Tunes a machine, and checks the file that results rather than the tuner's own account.
fn tune(machine: &Machine, target: Target) -> Tuned {
    let tuned = Tuned::new(machine, target.clone(), UNWATCHED).unwrap();
    let written: Machine = tuned.machine.to_string().parse().unwrap();
    assert_near(written.rtp(), target.rtp, 1e-4);
    target.hit_frequency.inspect(|&due| assert_near(sheet(&written).hit_frequency, due, 1e-3));
    assert_eq!(written.paytable(), machine.paytable());
    tuned
}

#[test]
fn a_machine_on_target_is_left_alone() {
    assert_eq!(tune(&shipped("lucky7-95"), to(0.95)).changes, []);
}

#[test]
fn short_strips_are_lengthened_if_they_must_be() {
    let tuned = tune(&Machine::default(), to(0.95));
    assert!(tuned.changes.len() <= 6 && tuned.after.stops != [8, 8, 8], "{tuned:?}");
}

#[test]
fn long_strips_keep_their_length_and_a_kept_symbol_its_stops() {
    let tuned = tune(&shipped("starlight"), Target { keep: vec!["Wild".into()], ..to(0.92) });
    assert!(tuned.changes.len() <= 3 && tuned.after.stops == tuned.before.stops, "{tuned:?}");
    assert!(tuned.changes.iter().all(|it| it.to != "Wild" && it.from.as_deref() != Some("Wild")));
}

#[test]
fn a_weighted_machine_has_only_its_weights_changed() {
    let machine = shipped("double-gem");
    let tuned = tune(&machine, Target { hit_frequency: Some(0.15), ..to(0.9) });
    assert_eq!(tuned.machine.strips(), machine.strips());
}

#[test]
fn an_unreachable_target_is_an_error_that_gives_the_nearest() {
    let target = Target { max_stops: Some(8), ..to(0.5) };
    let error = Tuned::new(&Machine::default(), target, UNWATCHED).unwrap_err().to_string();
    assert!(error.contains("the nearest returns 1"), "{error}");
}

/// Three reels with free spins, and any further rules.
fn small(rules: &str) -> Machine {
    let strip = "a c b d c S d b c d z a d z c b z d z z".split(' ').collect::<Vec<_>>();
    machine(&format!(
        "rows = 3\ncost = 3\nreels = [{strip:?}, {strip:?}, {strip:?}]\nlines = [[0, 0, 0], [1, 1, 1], [0, 1, 2]]\n\
         runs = {{ a = [0, 0, 150], b = [0, 2, 50], c = [0, 1, 20], d = [0, 1, 8] }}\n\
         scatter.symbol = 'S'\nfree_spins.awarded = [0, 0, 10]\n{rules}"
    ))
}

#[test]
fn a_better_symbol_never_becomes_commoner_than_a_worse() {
    for rtp in [0.6, 1.3] {
        for strip in tune(&small(""), to(rtp)).machine.strips() {
            let counts =
                ["a", "b", "c", "d"].map(|name| strip.iter().filter(|&&it| it == name).count());
            assert!(counts.is_sorted() && counts[0] > 0, "{counts:?}");
        }
    }
}

#[test]
fn a_whole_brief_is_met_on_a_cascading_machine() {
    let mut brief = Brief::new(Target { hit_frequency: Some(0.3), ..to(0.96) });
    (brief.bonus_frequency, brief.volatility) = (Some(1.0 / 150.0), Some(8.0));
    let sheet = sheet(&Tuned::to(&small("[cascade]"), brief, UNWATCHED).unwrap().machine);
    assert_near(sheet.rtp, 0.96, 1e-4);
    assert_near(sheet.hit_frequency, 0.3, 1e-3);
    assert_near(1.0 / sheet.free_spins.unwrap().trigger, 150.0, 1.5);
    assert_near(sheet.volatility_index, 8.0, 0.08);
}

#[test]
fn a_family_holds_the_other_figures_steady() {
    let (machine, returns) = (shipped("double-gem"), [0.88, 0.945]);
    let family = Family::new(&machine, returns.map(to).map(Brief::new).into(), UNWATCHED).unwrap();
    assert_eq!(family.variants.len(), 2);
    let own = sheet(&machine);
    for (variant, rtp) in family.variants.iter().map(|it| sheet(&it.machine)).zip(returns) {
        assert_near(variant.rtp, rtp, 1e-4);
        assert_near(variant.hit_frequency, own.hit_frequency, 1e-3);
    }
}

#[test]
fn sticky_wilds_leave_no_exact_return_to_tune() {
    let sticky = small("wild = { symbol = 'a', sticky = true }");
    assert!(
        Tuned::new(&sticky, to(0.9), UNWATCHED).unwrap_err().to_string().contains("sticky wilds")
    );
}

#[test]
fn a_hit_frequency_far_from_the_machines_own_is_met_with_the_rest_of_a_brief() {
    let mut brief = Brief::new(Target { hit_frequency: Some(1.0 / 3.5), ..to(0.96) });
    brief.bonus_frequency = Some(1.0 / 150.0);
    let sheet = sheet(&Tuned::to(&shipped("starlight"), brief, UNWATCHED).unwrap().machine);
    assert_near(sheet.rtp, 0.96, 1e-4);
    assert_near(sheet.hit_frequency, 1.0 / 3.5, 1e-3);
    assert_near(1.0 / sheet.free_spins.unwrap().trigger, 150.0, 1.5);
}
