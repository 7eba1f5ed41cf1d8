//! Any [`Plot`] in characters.

use oddsroom_core::document::{Axis, Plot, Shape, Tone};

use super::style::{paint, style};

const COLUMNS: usize = 60;
const ROWS: usize = 8;
/// The columns left of the picture, for the labels and the axis.
const MARGIN: usize = 7;

pub(super) fn plot(plot: &Plot, width: Option<usize>) -> String {
    let columns = width.map_or(COLUMNS, |width| COLUMNS.min(width - MARGIN - 1));
    let row_of = |y: f64| ((plot.y.share(y) * ROWS as f64).ceil() as usize).max(1) - 1;
    let mut lines = Vec::new();
    for row in (0..ROWS).rev() {
        let label =
            plot.y.ticks().filter(|(y, _)| row_of(*y) == row).last().map(|(_, label)| label);
        let mark = |column| {
            let layers = plot.layers.iter().rev();
            let marks = layers.filter_map(|(tone, shape)| {
                Some((*tone, mark(plot, shape, (column, columns), row)?))
            });
            // A fill is finer than a line along its edge.
            marks.min_by_key(|(_, mark)| !BLOCKS.contains(mark)).unwrap_or((Tone::Plain, ' '))
        };
        let marks: Vec<_> = (0..columns).map(mark).collect();
        let run = |run: &[(Tone, char)]| {
            paint(style(run[0].0), String::from_iter(run.iter().map(|it| it.1)))
        };
        let picture: String = marks.chunk_by(|a, b| a.0 == b.0).map(run).collect();
        lines.push(format!("{:>5} │{}", label.unwrap_or_default(), picture.trim_end()));
    }
    lines.push(format!("{:>MARGIN$}{}", '└', "─".repeat(columns)));
    lines.push(labels(&plot.x, columns));
    lines.push(format!("{:>MARGIN$}{:^columns$}", "", plot.x.title()).trim_end().to_owned());
    lines.join("\n")
}

const BLOCKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// What a shape puts in one place, if anything.
fn mark(plot: &Plot, shape: &Shape, (column, columns): (usize, usize), row: usize) -> Option<char> {
    let across = (column as f64 + 0.5) / columns as f64;
    // How far a value reaches above this row's floor, in rows.
    let reach = |y: f64| plot.y.share(y) * ROWS as f64 - row as f64;
    let fill = |low: f64, high: f64| {
        let eighths = (reach(high).min(1.0) * 8.0).round() as usize;
        (reach(low) < 0.5 && eighths > 0).then(|| BLOCKS[eighths - 1])
    };
    let passes = |y: f64| (0.0..1.0).contains(&reach(y).min((ROWS - row) as f64 - 0.5));
    let along = |points: &mut dyn Iterator<Item = (f64, f64)>| {
        height(points.map(|(x, y)| (plot.x.share(x), y)), across)
    };
    match shape {
        Shape::Line(line) => passes(along(&mut line.iter().copied())?).then_some('•'),
        Shape::Dashes(line) => passes(along(&mut line.iter().copied())?).then_some('╌'),
        Shape::Band(spans) => {
            let low = along(&mut spans.iter().map(|it| (it.0, it.1)))?;
            fill(low, along(&mut spans.iter().map(|it| (it.0, it.2)))?)
        }
        Shape::Bars(width, bars) => {
            let covers = |x: f64| {
                (plot.x.share(x - width / 2.0)..plot.x.share(x + width / 2.0)).contains(&across)
            };
            bars.iter().find(|bar| covers(bar.0)).and_then(|&(_, y)| fill(y.min(0.0), y.max(0.0)))
        }
        Shape::Mark(x, _) => (place(&plot.x, *x, columns) == column).then_some('┊'),
        _ => None,
    }
}

/// The height at `x` of the line through some points.
fn height(mut points: impl Iterator<Item = (f64, f64)>, x: f64) -> Option<f64> {
    let mut before = points.next().filter(|first| first.0 <= x)?;
    for after in points {
        if after.0 > x {
            return Some(before.1 + (after.1 - before.1) * (x - before.0) / (after.0 - before.0));
        }
        before = after;
    }
    None
}

fn place(axis: &Axis, value: f64, columns: usize) -> usize {
    ((axis.share(value) * columns as f64) as usize).min(columns - 1)
}

/// Each tick's label ends under its place, if the one before leaves it room.
fn labels(axis: &Axis, columns: usize) -> String {
    axis.ticks().fold(String::new(), |line, (tick, label)| {
        let room = (MARGIN + 1 + place(axis, tick, columns)).saturating_sub(line.len());
        if room > label.len() { format!("{line}{label:>room$}") } else { line }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_as_tall_as_its_value() {
        let (x, y) = (Axis::over("Face", [0.0, 2.0]).whole(), Axis::over("", [0.0, 8.0]));
        let bars = Plot::new("", x, y).bars(Tone::Plain, 1.0, [(0.5, 8.0), (1.5, 2.5)]);
        let text = plot(&bars, Some(20));
        let lines: Vec<_> = text.lines().collect();
        assert_eq!(
            [lines[0], lines[5], lines[7]],
            ["    8 │██████", "      │██████▄▄▄▄▄▄", "    0 │████████████"]
        );
    }
}
