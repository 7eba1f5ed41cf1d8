//! Choosing a move: whatever is free first, and then the cheapest gamble.

use super::routes::{Stop, WaysBack, safe_stops};
use super::{Advice, Aim, Coach, MoveOdds};
use crate::{Chances, Move, Rules};

/// The most caves from which attacks are weighed.
const VANTAGES: usize = 24;

// The odds of a move are exact, but what it costs later on is a judgement, in chances of losing.
// These weights were tuned by simulation, and the win rate changes little around them.

/// How much of the hazard on the way back from a cave is expected to cost the game.
const STRANDING: f64 = 0.85;
/// The price of a flight with the bats, so that a walk which is as good comes first.
const FLIGHT: f64 = 0.01;
/// The price of having no shot to spare, and the share of it that remains with each spare one.
const SHORTAGE: (f64, f64) = (0.1, 0.4);
/// What a capture is worth: the risks that this wumpus would have caused later.
const CAPTURE: f64 = 0.1;

pub(super) struct Planner<'a> {
    coach: &'a Coach,
    chances: &'a Chances<'a>,
    stops: Vec<Stop>,
    ways_back: WaysBack,
}

impl Coach {
    /// The best move that the coach can find, or `None` if no move can help.
    pub fn advice(&self) -> Option<Advice> {
        if self.over {
            return None;
        }
        let chances = self.belief.chances();
        let planner = Planner::new(self, &chances);
        planner
            .sure_capture(|_| true)
            .or_else(|| planner.free_look())
            .or_else(|| planner.best_gamble())
    }
}

impl<'a> Planner<'a> {
    pub fn new(coach: &'a Coach, chances: &'a Chances<'a>) -> Self {
        let (maze, here) = (coach.setup.maze(), coach.here);
        let (stops, ways_back) =
            (safe_stops(maze, chances, here), WaysBack::to(maze, chances, here));
        Self { coach, chances, stops, ways_back }
    }

    /// A move that gives nothing up: a sure capture that startles no other wumpus, or a look.
    pub fn free_move(&self) -> Option<Advice> {
        let suspects =
            |stop: &Stop| self.near(stop).filter(|&cave| self.wumpus(cave) > 0.0).count();
        let is_quiet = |stop: &Stop| self.coach.wumpi == 1 || suspects(stop) == 1;
        self.sure_capture(is_quiet).or_else(|| self.free_look())
    }

    /// The way into a cave, from the nearest safe one beside it.
    pub fn venture(&self, to: usize) -> Option<Advice> {
        let stop = self.stops.iter().find(|stop| self.near(stop).any(|cave| cave == to))?;
        let aim = if self.chances.at(to).bats == 1.0 { Aim::Fly } else { Aim::Venture };
        self.plan(*stop, self.coach.setup.walk(stop.cave, to)?, aim)
    }

    /// The way to an attack from a safe cave.
    pub fn attack_from(&self, from: usize, attack: Move) -> Option<Advice> {
        self.plan(*self.stops.iter().find(|stop| stop.cave == from)?, attack, Aim::Attack)
    }

    fn sure_capture(&self, is_fit: impl Fn(&Stop) -> bool) -> Option<Advice> {
        let is_beside_wumpus = |stop: &Stop| self.near(stop).any(|cave| self.wumpus(cave) == 1.0);
        let can_return = |stop: &Stop| self.coach.wumpi == 1 || self.stranding(stop.cave) == 0.0;
        let vantages = (self.stops.iter())
            .filter(|stop| stop.steps == 0 || (is_beside_wumpus(stop) && can_return(stop)));
        let mut attacks =
            vantages.filter(|stop| is_fit(stop)).flat_map(|stop| self.attacks(*stop, 1.0));
        attacks.find(Advice::is_sure)
    }

    fn free_look(&self) -> Option<Advice> {
        self.looks().find(|(cost, _)| *cost == 0.0).map(|(_, advice)| advice)
    }

    /// The plan with the least estimated chance of losing, and of those the nearest.
    fn best_gamble(&self) -> Option<Advice> {
        let now = self.shortage(self.coach.shots, self.coach.wumpi);
        let walks = self.looks().chain(self.ventures());
        let walks = walks.map(|(cost, advice)| (cost + (1.0 - cost) * now, advice));
        let mut plans: Vec<_> = walks.filter(|(_, advice)| advice.goal.loss < 1.0).collect();
        let least = plans.iter().map(|plan| plan.0).fold(f64::INFINITY, f64::min);
        plans.extend(self.gambles_on_attack(least));
        let rank = |(cost, advice): &(f64, Advice)| ((cost * 1e9).round() as i64, advice.detour);
        plans.into_iter().min_by_key(rank).map(|(_, advice)| advice)
    }

    /// Whether the warnings in a cave may tell something new.
    fn is_news(&self, stop: &Stop) -> bool {
        self.coach.sensed[stop.cave] != self.coach.era
            && self.near(stop).any(|cave| self.chances.at(cave).is_doubtful())
    }

    /// The caves to plan gambles from. Any other is worth a look before deciding.
    fn bases(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(|stop| !self.is_news(stop))
    }

    /// Walks to empty caves whose warnings may be news, each with its cost.
    fn looks(&self) -> impl Iterator<Item = (f64, Advice)> {
        let coach = self.coach;
        self.stops.iter().filter(|stop| self.is_news(stop)).filter_map(move |stop| {
            let chosen = coach.setup.walk(coach.here, stop.via?)?;
            let goal = coach.weigh(self.chances, coach.here, chosen.clone())?;
            let advice = Advice { chosen, aim: Aim::Scout, detour: stop.steps - 1, goal };
            Some((self.stranding(stop.cave), advice))
        })
    }

    /// Walks into caves that may not be empty, each with its cost.
    fn ventures(&self) -> impl Iterator<Item = (f64, Advice)> {
        let edges = self.bases().flat_map(|stop| self.near(stop).map(move |to| (*stop, to)));
        let mut tried = Vec::new();
        let edges = edges.filter(move |&(_, to)| {
            let is_new = !self.chances.at(to).is_clear() && !tried.contains(&to);
            tried.extend(is_new.then_some(to));
            is_new
        });
        edges.take(4 * VANTAGES).filter_map(|(stop, to)| {
            let flies = self.chances.at(to).bats == 1.0;
            if flies && !self.flight_may_help() {
                return None;
            }
            let aim = if flies { Aim::Fly } else { Aim::Venture };
            let advice = self.plan(stop, self.coach.setup.walk(stop.cave, to)?, aim)?;
            let MoveOdds { loss, bats, .. } = advice.goal;
            let lost = STRANDING * self.ways_back.mean_hazard() + FLIGHT;
            Some((loss + bats * lost + (1.0 - loss - bats).max(0.0) * self.stranding(to), advice))
        })
    }

    /// Whether the bats could drop the player somewhere new that is out of safe reach.
    fn flight_may_help(&self) -> bool {
        let coach = self.coach;
        (0..coach.setup.maze().size()).any(|cave| {
            let danger = self.chances.at(cave);
            let may_be_empty = danger.wumpus + danger.pit + danger.bats < 1.0 - 1e-9;
            let has_shot = || {
                let stop = Stop { cave, steps: 0, via: None };
                danger.is_clear() && self.attacks(stop, 1.0).any(|advice| advice.is_sure())
            };
            may_be_empty
                && self.stops.iter().all(|stop| stop.cave != cave)
                && (coach.sensed[cave] != coach.era || has_shot())
        })
    }

    /// Attacks from caves within safe reach, each with its cost. An exact risk is dear where much is
    /// in doubt, so those are left out that must cost more than `least`, or than another.
    fn gambles_on_attack(&self, mut least: f64) -> Vec<(f64, Advice)> {
        let has_target = |stop: &&Stop| {
            self.coach.setup.rules() == Rules::Yob || self.near(stop).any(|c| self.wumpus(c) > 0.0)
        };
        let attacks = self.bases().filter(has_target).take(VANTAGES).flat_map(|&stop| {
            let attacks = self.coach.attacks(self.chances, stop.cave).into_iter();
            attacks.map(move |attack| (self.least_cost(stop, &attack), stop, attack))
        });
        let mut attacks: Vec<_> = attacks.enumerate().collect();
        attacks.sort_by(|a, b| a.1.0.total_cmp(&b.1.0));
        let mut plans = Vec::new();
        for (place, (floor, stop, attack)) in attacks {
            let advice = (floor < least + 1e-6).then(|| self.plan(stop, attack, Aim::Attack));
            if let Some(advice) = advice.flatten().filter(|advice| advice.goal.loss < 1.0) {
                let cost = self.attack_cost(stop, advice.goal.capture, advice.goal.loss);
                least = least.min(cost);
                plans.push((place, (cost, advice)));
            }
        }
        plans.sort_by_key(|plan| plan.0);
        plans.into_iter().map(|plan| plan.1).collect()
    }

    fn attack_cost(&self, stop: Stop, capture: f64, loss: f64) -> f64 {
        let Coach { shots, wumpi, .. } = *self.coach;
        let miss = (1.0 - capture - loss).max(0.0);
        let goes_on = 1.0 - loss - self.coach.win_by(capture);
        let later =
            capture * self.shortage(shots - 1, wumpi - 1) + miss * self.shortage(shots - 1, wumpi);
        loss + later + goes_on * self.stranding(stop.cave) - CAPTURE * capture
    }

    /// What a toss costs at least, since a wumpus with `n` tunnels charges at least once in `n`.
    fn least_cost(&self, stop: Stop, attack: &Move) -> f64 {
        let (Coach { setup, shots, wumpi, .. }, map) = (self.coach, self.coach.setup.maze());
        let target = match *attack {
            Move::Toss(way) if shots > wumpi => setup.destination(stop.cave, way).ok(),
            _ => None,
        };
        let Some(target) = target else { return f64::NEG_INFINITY };
        let lairs = self.near(&stop).filter(|&lair| lair != target && map.leads(lair, stop.cave));
        let (mut charges, mut likeliest) = (0.0, 0.0f64);
        for lair in lairs {
            let chance = 1.0 / map.neighbours(lair).len() as f64;
            (charges, likeliest) = (charges + self.wumpus(lair) * chance, likeliest.max(chance));
        }
        // Only the first of several to charge counts.
        let overlap = 1.0 - likeliest * (wumpi - 1) as f64 / 2.0;
        self.attack_cost(stop, self.wumpus(target), charges * overlap)
    }

    /// The attacks from a stop, leaving out the tosses with less than some chance of a capture.
    fn attacks(&self, stop: Stop, least: f64) -> impl Iterator<Item = Advice> {
        let is_likely = move |attack: &Move| match *attack {
            Move::Toss(way) => (self.coach.setup.destination(stop.cave, way))
                .is_ok_and(|cave| self.wumpus(cave) >= least),
            _ => true,
        };
        let attacks = self.coach.attacks(self.chances, stop.cave).into_iter().filter(is_likely);
        attacks.filter_map(move |attack| self.plan(stop, attack, Aim::Attack))
    }

    fn plan(&self, stop: Stop, last: Move, aim: Aim) -> Option<Advice> {
        let coach = self.coach;
        let goal = coach.weigh(self.chances, stop.cave, last)?;
        let chosen =
            stop.via.map_or(Some(goal.chosen.clone()), |to| coach.setup.walk(coach.here, to))?;
        Some(Advice { chosen, aim, detour: stop.steps, goal })
    }

    /// The estimated chance of losing through not being able to come back from a cave.
    fn stranding(&self, cave: usize) -> f64 {
        STRANDING * self.ways_back.hazard(cave)
    }

    /// The estimated chance of losing for want of shots, which falls with each spare one.
    fn shortage(&self, shots: usize, wumpi: usize) -> f64 {
        match shots.checked_sub(wumpi) {
            _ if wumpi == 0 => 0.0,
            Some(spare) => (0..spare).fold(SHORTAGE.0, |chance, _| chance * SHORTAGE.1),
            None => 1.0,
        }
    }

    fn near(&self, stop: &Stop) -> impl Iterator<Item = usize> + use<'_> {
        self.coach.setup.maze().neighbours(stop.cave).iter().copied()
    }

    fn wumpus(&self, cave: usize) -> f64 {
        self.chances.at(cave).wumpus
    }
}
