//! The window: strips that turn and stop, with the winning lines traced over them.

use maud::{Markup, html};
use oddsroom_slots::{Machine, Spin};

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

pub(super) struct Reels {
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
    pub fn new(machine: &Machine, faces: &Faces) -> Self {
        let numbered = |strips: Vec<Vec<&str>>| {
            strips
                .iter()
                .map(|strip| strip.iter().map(|name| faces.number(name)).collect())
                .collect()
        };
        let strips = [machine.strips(), machine.free_strips()].map(numbered);
        Self { strips, rows: machine.rows() as i64, lines: machine.paytable().lines }
    }

    /// When the last reel stops, in milliseconds.
    pub fn stopping_time(&self) -> u32 {
        turning_time(self.strips[0].len() - 1)
    }

    /// The window after a spin, or before any.
    pub fn draw(&self, frame: Option<&Frame>) -> Markup {
        let strips = &self.strips[usize::from(frame.is_some_and(|frame| frame.index > 0))];
        let spin = frame.map(Frame::spin);
        // A single row is shown as on a real drum, with its neighbours half in view.
        let margin = if self.rows == 1 { 52 } else { 6 };
        let (width, height) = (left(strips.len()) - GAP, self.rows * CELL + 2 * margin);
        html! {
            .slot-window style={ "--shape:" (width as f64 / height as f64) } {
                svg viewBox={ "0 " (-margin) " " (width) " " (height) } role="img" aria-label=(label(spin)) {
                    @for (reel, strip) in strips.iter().enumerate() {
                        @let place = (left(reel), -margin);
                        rect.slot-drum x=(place.0) y=(place.1) width=(WIDTH) height=(height) {}
                        (self.strip(reel, strip, frame))
                        rect.slot-curve x=(place.0) y=(place.1) width=(WIDTH) height=(height) {}
                    }
                    @if self.rows == 1 {
                        path.slot-payline d={ "M0 41l11 9l-11 9zM" (width) " 41l-11 9l11 9z" } {}
                    }
                    @if let Some(spin) = spin { g.slot-late { (self.marks(spin)) } }
                }
            }
        }
    }

    /// A reel at rest, with the stops that passed the window on the way below it.
    fn strip(&self, reel: usize, strip: &[usize], frame: Option<&Frame>) -> Markup {
        let stop = frame.map_or(1, |frame| frame.spin().stops[reel] as i64);
        let moves = frame.is_some_and(|frame| frame.moves);
        let passing = if moves { PASSING.0 + PASSING.1 * reel as i64 } else { 0 };
        html! {
            g.slot-strip style={ "--from:" (-passing * CELL) "px;--turning:" (turning_time(reel)) "ms" } {
                @for row in -1..=self.rows + passing {
                    @let number = strip[(stop + row).rem_euclid(strip.len() as i64) as usize];
                    (face(number, left(reel) + WIDTH / 2, row * CELL + CELL / 2))
                }
            }
        }
    }

    /// A veil on what lost, a frame on what won, and the winning lines.
    fn marks(&self, spin: &Spin) -> Markup {
        let any = !spin.wins.is_empty() || spin.awarded > 0;
        let reels = if any { 0..spin.stops.len() } else { 0..0 };
        let cells = reels.flat_map(|reel| (0..self.rows).map(move |row| (reel, row)));
        let traced = spin.wins.iter().enumerate().filter(|_| self.rows > 1);
        html! {
            @for (reel, row) in cells {
                @if spin.is_winning(reel, row as usize) {
                    rect.slot-won x=(left(reel) + 5) y=(row * CELL + 2) width=(WIDTH - 10) height=(CELL - 4) rx="12" {}
                } @else {
                    rect.slot-veil x=(left(reel)) y=(row * CELL) width=(WIDTH) height=(CELL) {}
                }
            }
            @for (index, line) in traced.filter_map(|(index, win)| Some((index, win.line?))) {
                polyline.slot-line.(tint(index)) pathLength="1" points=(self.path(line, index)) {}
            }
        }
    }

    /// A line from edge to edge, nudged so that lines through the same cell stay apart.
    fn path(&self, line: usize, index: usize) -> String {
        let rows = &self.lines[line];
        let y = |row: usize| row as i64 * CELL + CELL / 2 + [0, 7, -7, 14, -14][index % 5];
        let middles = rows.iter().enumerate().map(|(reel, &row)| (left(reel) + WIDTH / 2, y(row)));
        let end = (left(rows.len()) - GAP, y(rows[rows.len() - 1]));
        let points = [(0, y(rows[0]))].into_iter().chain(middles).chain([end]);
        points.map(|(x, y)| format!("{x},{y} ")).collect()
    }
}

fn left(reel: usize) -> i64 {
    reel as i64 * (WIDTH + GAP)
}

fn turning_time(reel: usize) -> u32 {
    TURNING.0 + TURNING.1 * reel as u32
}

fn label(spin: Option<&Spin>) -> String {
    let Some(Spin { window, .. }) = spin else { return "The reels, not yet spun".to_owned() };
    let row = |row: usize| window.iter().map(|reel| &*reel[row]).collect::<Vec<_>>().join(", ");
    format!("The reels show {}", (0..window[0].len()).map(row).collect::<Vec<_>>().join("; "))
}
