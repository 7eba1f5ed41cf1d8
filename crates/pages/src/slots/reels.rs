//! The window: strips that turn and stop, symbols that spread, fall or lock, and the winning lines.

use maud::{Markup, html};
use oddsroom_slots::{Machine, Motion, Picture};

use super::art::{Faces, face};
use super::round::Frame;

/// A symbol's height, a reel's width, and the gap between reels, in the window's units.
const CELL: i64 = 100;
const WIDTH: i64 = 116;
const GAP: i64 = 6;
/// The symbols that pass on the first reel, and how many more on each later one.
const PASSING: (i64, i64) = (9, 4);
/// When the first reel stops, and how much later each other does, in milliseconds.
const TURNING: (u32, u32) = (550, 170);
/// How long symbols take to spread, fall or lock.
const CHANGING: u32 = 650;

pub(super) struct Reels {
    faces: Faces,
    /// The faces on each strip, for paid spins and for free ones.
    strips: [Vec<Vec<usize>>; 2],
    rows: i64,
    lines: Vec<Vec<usize>>,
}

/// The class that gives a win its colour, on the reels and in the list.
pub(super) fn tint(index: usize) -> String {
    format!("slot-tint-{}", index % 5)
}

impl Reels {
    pub fn new(machine: &Machine, faces: Faces) -> Self {
        let numbered = |strip: &Vec<&str>| strip.iter().map(|name| faces.number(name)).collect();
        let strips =
            [machine.strips(), machine.free_strips()].map(|it| it.iter().map(numbered).collect());
        Self { faces, strips, rows: machine.rows() as i64, lines: machine.paytable().lines }
    }

    /// When a picture comes to rest, in milliseconds.
    pub fn stopping_time(&self, picture: &Picture) -> u32 {
        if picture.motion == Motion::Spin {
            turning_time(self.strips[0].len() - 1)
        } else {
            CHANGING
        }
    }

    /// The window in a frame, or before any spin.
    pub fn draw(&self, picture: &Picture, frame: Option<&Frame>) -> Markup {
        // A single row is shown as on a real drum, with its neighbours half in view.
        let margin = if self.rows == 1 { 52 } else { 6 };
        let (width, height) = (left(picture.window.len()) - GAP, self.rows * CELL + 2 * margin);
        html! {
            .slot-window style={ "--shape:" (width as f64 / height as f64) } {
                svg viewBox={ "0 " (-margin) " " (width) " " (height) } role="img" aria-label=(label(picture)) {
                    @for (reel, names) in picture.window.iter().enumerate() {
                        @let (x, shown) = (left(reel), names.len() as i64);
                        rect.slot-drum x=(x) y=(-margin) width=(WIDTH) height=(height) {}
                        @match frame.and_then(|frame| frame.earlier.last()) {
                            Some(before) => (self.changed(reel, picture, before)),
                            None => (self.strip(reel, picture, frame)),
                        }
                        rect.slot-curve x=(x) y=(-margin) width=(WIDTH) height=(height) {}
                        @if shown < self.rows { rect.slot-shutter x=(x) y=(shown * CELL) width=(WIDTH) height=(height) {} }
                    }
                    @if self.rows == 1 {
                        path.slot-payline d={ "M0 41l11 9l-11 9zM" (width) " 41l-11 9l11 9z" } {}
                    }
                    g.slot-late { (self.marks(picture)) }
                }
            }
        }
    }

    fn cell(&self, name: &str, reel: usize, row: usize) -> Markup {
        html! { @if !name.is_empty() { (face(self.faces.number(name), left(reel) + WIDTH / 2, middle(row as i64))) } }
    }

    /// A reel at rest, with the stops that passed the window on the way below it. Sticky wilds stand still.
    fn strip(&self, reel: usize, picture: &Picture, frame: Option<&Frame>) -> Markup {
        let strip = &self.strips[usize::from(frame.is_some_and(|frame| frame.number > 0))][reel];
        let stop = frame.map_or(0, |frame| frame.spin().stops[reel] as i64);
        let passing =
            if frame.is_some_and(|it| it.moves) { PASSING.0 + PASSING.1 * reel as i64 } else { 0 };
        let (names, stuck) = (&picture.window[reel], frame.map(Frame::stuck).unwrap_or_default());
        html! {
            g.slot-strip style={ "--from:" (-passing * CELL) "px;--turning:" (turning_time(reel)) "ms" } {
                @for row in -1..=self.rows + passing {
                    @let passes = strip[(stop + row).rem_euclid(strip.len() as i64) as usize];
                    @let shown = usize::try_from(row).ok().and_then(|row| names.get(row));
                    (face(shown.map_or(passes, |name| self.faces.number(name)), left(reel) + WIDTH / 2, middle(row)))
                }
            }
            @for &(_, row) in stuck.iter().filter(|cell| cell.0 == reel) {
                (tile("slot-stuck", reel, row)) (self.cell(names[row], reel, row))
            }
        }
    }

    /// A reel whose symbols spread, fall or lock.
    fn changed(&self, reel: usize, picture: &Picture, before: &Picture) -> Markup {
        let (names, old) = (&picture.window[reel], &before.window[reel]);
        let removed = if let Motion::Fall(removed) = picture.motion { removed } else { &[] };
        let kept: Vec<_> = (0..old.len()).filter(|&row| !removed.contains(&(reel, row))).collect();
        let new = names.len() - kept.len();
        html! {
            @for &(_, row) in removed.iter().filter(|cell| cell.0 == reel) { g.slot-burst { (self.cell(old[row], reel, row)) } }
            @for (row, name) in names.iter().enumerate() {
                @let fallen = row.checked_sub(new).map_or(new, |place| row - kept[place]) as i64;
                @if name.is_empty() { (tile("slot-open", reel, row)) }
                g.slot-fall[fallen > 0].slot-appear[removed.is_empty() && *name != old[row]] style={ "--from:" (-fallen * CELL) "px" } {
                    (self.cell(name, reel, row))
                }
            }
        }
    }

    /// A veil on what lost, a frame on what won, the winning lines, and what is written on cells.
    fn marks(&self, picture: &Picture) -> Markup {
        let cells = picture
            .window
            .iter()
            .enumerate()
            .flat_map(|(reel, it)| (0..it.len()).map(move |row| (reel, row)));
        let traced = picture.wins.iter().enumerate().filter(|_| self.rows > 1);
        html! {
            @for (reel, row) in cells.filter(|_| !picture.marked.is_empty()) {
                @if picture.marked.contains(&(reel, row)) {
                    (tile("slot-won", reel, row))
                } @else if picture.motion != Motion::Lock {
                    rect.slot-veil x=(left(reel)) y=(row as i64 * CELL) width=(WIDTH) height=(CELL) {}
                }
            }
            @for (index, line) in traced.filter_map(|(index, win)| Some((index, win.line?))) {
                polyline.slot-line.(tint(index)) pathLength="1" points=(self.path(line, index)) {}
            }
            @for &((reel, row), ref label) in &picture.labels {
                @let low = if picture.motion == Motion::Lock { 11 } else { 42 };
                text.slot-label x=(left(reel) + WIDTH / 2) y=(middle(row as i64) + low) { (label) }
            }
        }
    }

    /// A line from edge to edge, nudged so that lines through the same cell stay apart.
    fn path(&self, line: usize, index: usize) -> String {
        let rows = &self.lines[line];
        let y = |row: usize| middle(row as i64) + [0, 7, -7, 14, -14][index % 5];
        let middles = rows.iter().enumerate().map(|(reel, &row)| (left(reel) + WIDTH / 2, y(row)));
        let end = (left(rows.len()) - GAP, y(rows[rows.len() - 1]));
        let points = [(0, y(rows[0]))].into_iter().chain(middles).chain([end]);
        points.map(|(x, y)| format!("{x},{y} ")).collect()
    }
}

fn tile(class: &str, reel: usize, row: usize) -> Markup {
    html! { rect class=(class) x=(left(reel) + 5) y=(row as i64 * CELL + 2) width=(WIDTH - 10) height=(CELL - 4) rx="12" {} }
}

fn left(reel: usize) -> i64 {
    reel as i64 * (WIDTH + GAP)
}

fn middle(row: i64) -> i64 {
    row * CELL + CELL / 2
}

fn turning_time(reel: usize) -> u32 {
    TURNING.0 + TURNING.1 * reel as u32
}

fn label(picture: &Picture) -> String {
    let name = |reel: &Vec<&'_ str>, row: usize| {
        reel.get(row).filter(|it| !it.is_empty()).unwrap_or(&"nothing").to_string()
    };
    let row = |row: usize| {
        picture.window.iter().map(|reel| name(reel, row)).collect::<Vec<_>>().join(", ")
    };
    format!("The reels show {}", (0..picture.rows()).map(row).collect::<Vec<_>>().join("; "))
}
