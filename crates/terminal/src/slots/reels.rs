//! The window of a slot machine, drawn or in plain text.

use anstyle::{AnsiColor, Style};
use oddsroom_slots::{Machine, Motion, Picture};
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

    /// A picture, with the symbols that won marked if it is drawn.
    pub fn draw(&self, picture: &Picture) -> String {
        let text = |reel: usize, row: usize| match (
            picture.window[reel].get(row),
            picture.label(reel, row),
        ) {
            (Some(_), Some(pay)) if picture.motion == Motion::Lock => pay.to_owned(),
            (Some(name), Some(times)) => format!("{name}{times}"),
            (Some(&""), None) => "·".to_owned(),
            (name, _) => name.unwrap_or(&"").to_string(),
        };
        let (window, labels) = (&picture.window, picture.labels.iter());
        let width =
            labels.map(|&((reel, row), _)| text(reel, row).width()).fold(self.width, usize::max);
        let rows = (0..picture.rows()).map(|row| {
            let cell = |(reel, names): (usize, &Vec<&str>)| {
                let style = self.style(names.get(row).unwrap_or(&""));
                self.cell(&text(reel, row), width, style, picture.marked.contains(&(reel, row)))
            };
            window.iter().enumerate().map(cell).collect::<Vec<_>>()
        });
        if !self.drawn {
            return rows
                .map(|cells| format!("| {} |", cells.join(" | ")))
                .collect::<Vec<_>>()
                .join("\n");
        }
        let edge = |[left, middle, right]: [&str; 3]| {
            let spans = vec!["─".repeat(width + 4); window.len()];
            paint(WARN, format!("{left}{}{right}", spans.join(middle)))
        };
        let post = paint(WARN, "│");
        let rows: String =
            rows.map(|cells| format!("{post}{}{post}\n", cells.join(&post))).collect();
        format!("{}\n{rows}{}", edge(["╭", "┬", "╮"]), edge(["╰", "┴", "╯"]))
    }

    fn cell(&self, name: &str, width: usize, style: Style, won: bool) -> String {
        let spare = width - name.width();
        if !self.drawn {
            return format!("{name}{}", " ".repeat(spare));
        }
        let centred = format!("{}{name}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)));
        if won {
            paint(style.invert(), format!("» {centred} «"))
        } else {
            paint(style, format!("  {centred}  "))
        }
    }

    fn style(&self, name: &str) -> Style {
        let rank = self.ranked.iter().position(|symbol| name.split('+').any(|it| it == symbol));
        rank.map_or(DIM, |rank| COLOURS[rank % COLOURS.len()].on_default().bold())
    }
}
