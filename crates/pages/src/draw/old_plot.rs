//! Line, band and bar charts in SVG.

use maud::{Markup, html};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 250.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 18.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = HEIGHT - 42.0;
const TICKS: f64 = 5.0;

/// What one direction of a chart measures.
pub(crate) struct Axis {
    title: String,
    low: f64,
    high: f64,
    label: fn(f64) -> String,
    finest: f64,
}

impl Axis {
    /// An axis wide enough for all these values.
    pub fn over(title: &str, values: impl IntoIterator<Item = f64>) -> Self {
        let widen = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
        let finite = values.into_iter().filter(|value| value.is_finite());
        let (low, high) = match finite.fold((f64::INFINITY, f64::NEG_INFINITY), widen) {
            (low, high) if low < high => (low, high),
            (only, _) if only.is_finite() => (only, only + only.abs().max(1.0)),
            _ => (0.0, 1.0),
        };
        Self { title: title.to_owned(), low, high, label: short, finest: 0.0 }
    }

    /// Labels fractions of 1 as percentages.
    pub fn percent(self) -> Self {
        Self { label: |value| short(value * 100.0) + "%", ..self }
    }

    /// Puts ticks only at whole numbers.
    pub fn whole(self) -> Self {
        Self { finest: 1.0, ..self }
    }

    /// Round values: steps of 1, 2 or 5 times a power of ten.
    fn ticks(&self) -> impl Iterator<Item = f64> {
        let rough = (self.high - self.low) / TICKS;
        let unit = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|step| step * unit >= rough).unwrap_or(10.0);
        let step = (step * unit).max(self.finest);
        let (first, last) = ((self.low / step).ceil(), (self.high / step + 1e-9).floor());
        (first as i64..=last as i64).map(move |count| count as f64 * step)
    }

    fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        ((from + share * (to - from)) * 10.0).round() / 10.0
    }
}

/// A tick's label: `0.25`, `500`, `20k`, `1.5M`.
fn short(value: f64) -> String {
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (unit, suffix) =
        units.into_iter().find(|(unit, _)| value.abs() >= *unit).unwrap_or((1.0, ""));
    format!("{}{suffix}", (value / unit * 1e6).round() / 1e6 + 0.0)
}

/// A chart, built up a layer at a time. A layer's `tone` is a class: `accent`, `gold`, `good`,
/// `bad` or `muted`, and for a line also `dashed`.
pub(crate) struct Plot {
    x: Axis,
    y: Axis,
    layers: Vec<Markup>,
}

impl Plot {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self { x, y, layers: Vec::new() }
    }

    pub fn line(self, tone: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let points = self.points(points);
        self.layer(html! { polyline.line.(tone) points=(points) {} })
    }

    /// The area between a low and a high value at each `x`.
    pub fn band(self, tone: &str, spans: impl IntoIterator<Item = (f64, f64, f64)>) -> Self {
        let (lows, highs): (Vec<_>, Vec<_>) =
            spans.into_iter().map(|(x, low, high)| ((x, low), (x, high))).unzip();
        let points = self.points(lows.into_iter().chain(highs.into_iter().rev()));
        self.layer(html! { polygon.band.(tone) points=(points) {} })
    }

    /// Bars from zero, each `width` wide in the units of `x`.
    pub fn bars(self, tone: &str, width: f64, bars: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let outline = |(x, y): (f64, f64)| {
            let (left, right) = (x - width / 2.0, x + width / 2.0);
            self.points([(left, 0.0), (left, y), (right, y), (right, 0.0)])
        };
        let bars =
            html! { g.bars.(tone) { @for bar in bars { polygon points=(outline(bar)) {} } } };
        self.layer(bars)
    }

    /// An upright line with a word over it.
    pub fn mark(self, tone: &str, x: f64, label: &str) -> Self {
        let x = self.x.place(x, LEFT, RIGHT);
        self.layer(html! {
            g.mark.(tone) { line x1=(x) x2=(x) y1=(TOP) y2=(BOTTOM) {} text x=(x) y=(TOP - 6.0) { (label) } }
        })
    }

    /// The chart over its caption, which should say in words what it shows.
    pub fn figure(self, caption: &str) -> Markup {
        html! {
            figure.plot {
                svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img"
                    aria-label={ (self.y.title) " by " (self.x.title) } {
                    (self.axes())
                    @for layer in &self.layers { (layer) }
                }
                figcaption { (caption) }
            }
        }
    }

    fn axes(&self) -> Markup {
        html! {
            @for tick in self.y.ticks() {
                @let y = self.y.place(tick, BOTTOM, TOP);
                line.grid.zero[tick == 0.0] x1=(LEFT) x2=(RIGHT) y1=(y) y2=(y) {}
                text.left x=(LEFT - 8.0) y=(y + 4.0) { ((self.y.label)(tick)) }
            }
            @for tick in self.x.ticks() {
                text x=(self.x.place(tick, LEFT, RIGHT)) y=(BOTTOM + 18.0) { ((self.x.label)(tick)) }
            }
            text x=((LEFT + RIGHT) / 2.0) y=(HEIGHT - 5.0) { (self.x.title) }
            text transform={ "translate(11 " ((TOP + BOTTOM) / 2.0) ") rotate(-90)" } { (self.y.title) }
        }
    }

    fn points(&self, points: impl IntoIterator<Item = (f64, f64)>) -> String {
        let point =
            |(x, y)| format!("{},{} ", self.x.place(x, LEFT, RIGHT), self.y.place(y, BOTTOM, TOP));
        points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite()).map(point).collect()
    }

    fn layer(mut self, layer: Markup) -> Self {
        self.layers.push(layer);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis) -> Vec<String> {
        axis.ticks().map(axis.label).collect()
    }

    #[test]
    fn ticks_are_round_numbers_within_the_data() {
        assert_eq!(labels(&Axis::over("", [-300.0, 4100.0])), ["0", "1k", "2k", "3k", "4k"]);
        assert_eq!(labels(&Axis::over("", [0.0, 0.3]).percent()), ["0%", "10%", "20%", "30%"]);
        assert_eq!(labels(&Axis::over("", [0.0, 2.0]).whole()), ["0", "1", "2"]);
    }

    #[test]
    fn an_axis_over_nothing_still_has_a_length() {
        assert_eq!(labels(&Axis::over("", [f64::NAN]).whole()), ["0", "1"]);
    }
}
