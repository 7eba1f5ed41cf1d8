//! Placing a sketch on the page.
//!
//! Distances on the page are made to follow distances through the tunnels, by the stochastic
//! descent of Zheng, Pawar and Goodman. It starts once from the last layout and a few times from
//! scratch, and a fresh start wins only if it is clearly tidier, so the map grows without jumping.

use oddsroom_core::Dice;

use super::point::{Point, cross};
use super::sketch::{Link, LinkKind, Sketch, Spot};

/// The box, centred on the origin, in which the middles of the caves lie.
pub(super) const FIELD: Point = Point::new(760.0, 440.0);
/// The longest that a tunnel is drawn while there is room to spare.
const STRIDE: f64 = 150.0;
/// How far a cave keeps from the others, and from tunnels that are not its own.
const ELBOW_ROOM: (f64, f64) = (96.0, 44.0);

#[derive(Clone, Default)]
pub(super) struct Layout {
    pub sketch: Sketch,
    /// Where each of the sketch's spots is.
    pub points: Vec<Point>,
}

impl Layout {
    /// Lays out a sketch so that it looks as much like this layout as is tidy.
    pub fn grown(&self, sketch: Sketch, fresh_starts: usize) -> Self {
        let before: Vec<Option<Point>> =
            sketch.spots.iter().map(|&spot| self.trace(spot)).collect();
        if sketch.is_like(&self.sketch) {
            return Self { sketch, points: before.into_iter().flatten().collect() };
        }
        let (mut dice, mut pairs) = (Dice::new(0), distances(&sketch));
        dice.shuffle(&mut pairs);
        let mut best = (f64::INFINITY, Vec::new());
        for attempt in 0..=fresh_starts {
            let start = |old: &Option<Point>| {
                let anywhere = Point::heading(dice.fraction()) * (2.0 * dice.fraction());
                old.filter(|_| attempt == 0).map_or(anywhere, |point| point * (1.0 / STRIDE))
            };
            let boldness = if attempt == 0 { 3.0 } else { 30.0 };
            let points = relaxed(before.iter().map(start).collect(), &pairs, boldness);
            let points = fitted(&points, &before);
            let clutter = clutter(&points, &sketch.links);
            let cost = clutter + upheaval(&points, &before);
            if cost < best.0 {
                best = (cost, points);
            }
            if clutter < 1.0 {
                break;
            }
        }
        Self { points: spread(best.1, &sketch.links), sketch }
    }

    /// Where a spot is, or was while it was still the far end of an unexplored tunnel.
    pub fn trace(&self, spot: Spot) -> Option<Point> {
        let spots = &self.sketch.spots;
        let entered =
            || spots.iter().position(|old| spot.beyond.is_none() && old.cave == spot.cave);
        spots.iter().position(|&old| old == spot).or_else(entered).map(|place| self.points[place])
    }
}

/// Every pair of spots, with how many tunnels apart they are.
fn distances(sketch: &Sketch) -> Vec<(usize, usize, f64)> {
    let count = sketch.spots.len();
    let mut apart = vec![f64::INFINITY; count * count];
    for &Link { from, to, kind } in &sketch.links {
        let length = match kind {
            LinkKind::Flight => 1.6,
            _ if sketch.spots[to].beyond.is_some() => 0.8,
            _ => 1.0,
        };
        (apart[from * count + to], apart[to * count + from]) = (length, length);
    }
    for via in 0..count {
        for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))) {
            let detour = apart[a * count + via] + apart[via * count + b];
            apart[a * count + b] = apart[a * count + b].min(detour);
        }
    }
    let finite = |distance: f64| if distance.is_finite() { distance } else { 3.0 };
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| (a, b, finite(apart[a * count + b]))).collect()
}

/// Moves each pair towards its distance, near pairs most firmly, by ever smaller steps.
fn relaxed(mut points: Vec<Point>, pairs: &[(usize, usize, f64)], first_step: f64) -> Vec<Point> {
    for step in
        std::iter::successors(Some(first_step), |step| (*step > 0.04).then_some(step * 0.75))
    {
        for &(a, b, distance) in pairs {
            let gap = points[a] - points[b];
            let firmness = (step / (distance * distance)).min(1.0);
            let shift = (gap - gap.unit() * distance) * (firmness / 2.0);
            (points[a], points[b]) = (points[a] - shift, points[b] + shift);
        }
    }
    points
}

/// The points turned, flipped and stretched to fill the field with the least upheaval.
fn fitted(points: &[Point], before: &[Option<Point>]) -> Vec<Point> {
    let place = |way: usize| {
        let (flip, turn) =
            (Point::new(1.0, [1.0, -1.0][way % 2]), Point::heading((way / 2) as f64 / 24.0));
        let turned: Vec<Point> =
            points.iter().map(|point| point.scaled(flip).turned(turn)).collect();
        let (middle, size) = Point::bounds(&turned);
        let (across, down) =
            ((FIELD.x / size.x).min(1.25 * STRIDE), (FIELD.y / size.y).min(STRIDE));
        let stretch = Point::new(across.min(down * 1.8), down.min(across * 1.3));
        let placed: Vec<Point> =
            turned.iter().map(|&point| (point - middle).scaled(stretch)).collect();
        (upheaval(&placed, before) - 6.0 * across.min(down).ln(), placed)
    };
    (0..48).map(place).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1).unwrap_or_default()
}

/// How far the old spots have moved, on the scale of [`clutter`].
fn upheaval(points: &[Point], before: &[Option<Point>]) -> f64 {
    let moves = points.iter().zip(before).filter_map(|(&now, &old)| Some((now - old?).length()));
    moves.sum::<f64>() / points.len() as f64 / 50.0
}

/// The crossings, and the caves that are in the way of a tunnel or of each other.
fn clutter(points: &[Point], links: &[Link]) -> f64 {
    let lines: Vec<[Point; 2]> =
        links.iter().map(|link| [points[link.from], points[link.to]]).collect();
    let crossings =
        (0..lines.len()).map(|a| lines[..a].iter().filter(|&&b| cross(lines[a], b)).count());
    let crowding = (0..points.len()).map(|spot| push(spot, points, links).length() / ELBOW_ROOM.1);
    2.0 * crossings.sum::<usize>() as f64 + crowding.sum::<f64>()
}

/// The way that a spot would move to get its elbow room.
fn push(spot: usize, points: &[Point], links: &[Link]) -> Point {
    let here = points[spot];
    let away = |gap: Point, room: f64| {
        let is_near = gap.x.abs() < room && gap.y.abs() < room;
        is_near.then(|| gap.unit() * (room - gap.length()).max(0.0))
    };
    let others = (0..points.len()).filter(|&other| other != spot);
    let foreign = links.iter().filter(|link| link.from != spot && link.to != spot);
    let from_caves = others.filter_map(|other| away(here - points[other], ELBOW_ROOM.0));
    let from_tunnels = foreign
        .filter_map(|link| away(here.off([points[link.from], points[link.to]]), ELBOW_ROOM.1));
    from_caves.chain(from_tunnels).fold(Point::default(), |sum, push| sum + push)
}

fn spread(mut points: Vec<Point>, links: &[Link]) -> Vec<Point> {
    for _ in 0..20 {
        for spot in 0..points.len() {
            let Point { x, y } = points[spot] + push(spot, &points, links) * 0.45;
            let half = FIELD * 0.5;
            points[spot] = Point::new(x.clamp(-half.x, half.x), y.clamp(-half.y, half.y));
        }
    }
    points
}

#[cfg(test)]
mod tests {
    use oddsroom_wumpus::{CaveMap, Explored};

    use super::super::sketch::{Knowledge, Survey};
    use super::*;

    #[test]
    fn no_two_caves_overlap_on_any_map() {
        let built_in = CaveMap::built_in_names().flat_map(CaveMap::built_in);
        let generated =
            [6, 30, 5000].map(|size| CaveMap::generate(size, &mut Dice::new(1)).unwrap());
        for maze in built_in.chain(generated) {
            let (explored, knowledge) = (&Explored::default(), Knowledge::Whole);
            let sketch = Survey { maze: &maze, explored, flights: &[], knowledge }.sketch(0);
            let points = Layout::default().grown(sketch, 4).points;
            for (index, &point) in points.iter().enumerate() {
                assert!(point.x.abs() <= FIELD.x / 2.0 && point.y.abs() <= FIELD.y / 2.0);
                assert!(points[..index].iter().all(|&other| (point - other).length() > 60.0));
            }
        }
    }
}
