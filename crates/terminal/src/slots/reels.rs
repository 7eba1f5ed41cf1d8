//! The window of a slot machine, drawn or in plain text.

use anstyle::{AnsiColor, Style};
use oddsroom_slots::{Machine, Spin};
use unicode_width::UnicodeWidthStr;

use crate::show::{DIM, WARN, paint};

/// For the symbols that pay, from the highest down, and round again.
const COLOURS: [AnsiColor; 6] = [
    AnsiColor::Red,
    AnsiColor::Yellow,
    AnsiColor::Magenta,
    AnsiColor::Green,
    AnsiColor::Cyan,
    AnsiColor::Blue,
];

pub(super) struct Reels {
    ranked: Vec<String>,
    /// The columns that the widest stop takes.
    width: usize,
    drawn: bool,
}

impl Reels {
    pub fn new(machine: &Machine, drawn: bool) -> Self {
        let width = machine.faces().map(UnicodeWidthStr::width).max().unwrap_or(0);
        Self { ranked: machine.paytable().ranked_symbols(), width, drawn }
    }

    /// A spin, with the symbols that won marked if it is drawn.
    pub fn spun(&self, spin: &Spin) -> String {
        self.draw(&spin.window, |reel, row| spin.is_winning(reel, row))
    }

    pub fn at_rest(&self, window: &[Vec<String>]) -> String {
        self.draw(window, |_, _| false)
    }

    fn draw(&self, window: &[Vec<String>], won: impl Fn(usize, usize) -> bool) -> String {
        let rows = (0..window[0].len()).map(|row| {
            let cells = window.iter().enumerate();
            cells.map(|(reel, shown)| self.cell(&shown[row], won(reel, row))).collect::<Vec<_>>()
        });
        if !self.drawn {
            return rows
                .map(|cells| format!("| {} |", cells.join(" | ")))
                .collect::<Vec<_>>()
                .join("\n");
        }
        let edge = |[left, middle, right]: [&str; 3]| {
            let spans = vec!["─".repeat(self.width + 4); window.len()];
            paint(WARN, format!("{left}{}{right}", spans.join(middle)))
        };
        let post = paint(WARN, "│");
        let rows: String =
            rows.map(|cells| format!("{post}{}{post}\n", cells.join(&post))).collect();
        format!("{}\n{rows}{}", edge(["╭", "┬", "╮"]), edge(["╰", "┴", "╯"]))
    }

    fn cell(&self, name: &str, won: bool) -> String {
        let spare = self.width - name.width();
        if !self.drawn {
            return format!("{name}{}", " ".repeat(spare));
        }
        let centred = format!("{}{name}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)));
        if won {
            paint(self.style(name).invert(), format!("» {centred} «"))
        } else {
            paint(self.style(name), format!("  {centred}  "))
        }
    }

    fn style(&self, name: &str) -> Style {
        let rank = self.ranked.iter().position(|symbol| name.split('+').any(|it| it == symbol));
        rank.map_or(DIM, |rank| COLOURS[rank % COLOURS.len()].on_default().bold())
    }
}
