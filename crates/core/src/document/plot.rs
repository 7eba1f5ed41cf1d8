//! Line, band and bar charts, in the units of their data.

use super::text::Tone;

const TICKS: f64 = 5.0;

/// What one direction of a plot measures.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    title: String,
    low: f64,
    high: f64,
    is_percent: bool,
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
        Self { title: title.to_owned(), low, high, is_percent: false, finest: 0.0 }
    }

    /// Labels fractions of 1 as percentages.
    pub fn percent(self) -> Self {
        Self { is_percent: true, ..self }
    }

    /// Puts ticks only at whole numbers.
    pub fn whole(self) -> Self {
        Self { finest: 1.0, ..self }
    }

    /// What it measures.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    /// Round values, in steps of 1, 2 or 5 times a power of ten, with their labels.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let rough = (self.high - self.low) / TICKS;
        let unit = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|step| step * unit >= rough).unwrap_or(10.0);
        let step = (step * unit).max(self.finest);
        let (first, last) = ((self.low / step).ceil(), (self.high / step + 1e-9).floor());
        let label = |value| if self.is_percent { short(value * 100.0) + "%" } else { short(value) };
        (first as i64..=last as i64)
            .map(move |count| count as f64 * step)
            .map(move |at| (at, label(at)))
    }
}

/// A tick's label: `0.25`, `500`, `20k`, `1.5M`.
fn short(value: f64) -> String {
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (unit, suffix) =
        units.into_iter().find(|(unit, _)| value.abs() >= *unit).unwrap_or((1.0, ""));
    format!("{}{suffix}", (value / unit * 1e6).round() / 1e6 + 0.0)
}

/// A chart, built up a layer at a time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plot {
    /// What it shows, in words that hold without colour.
    pub caption: String,
    /// Across.
    pub x: Axis,
    /// Up.
    pub y: Axis,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// Whether it only pictures a table beside it, so that a view short of room may skip it.
    pub is_optional: bool,
}

/// A shape in a tone.
pub type Layer = (Tone, Shape);

/// What a plot can show.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// Points from left to right, joined.
    Line(Vec<(f64, f64)>),
    /// The same, for a level to compare with.
    Dashes(Vec<(f64, f64)>),
    /// The area between a low and a high value at each `x`.
    Band(Vec<(f64, f64, f64)>),
    /// Bars from zero, so wide in the units of `x`.
    Bars(f64, Vec<(f64, f64)>),
    /// An upright line with a word over it.
    Mark(f64, String),
}

impl Plot {
    /// Two axes with nothing on them yet.
    pub fn new(caption: impl ToString, x: Axis, y: Axis) -> Self {
        Self { caption: caption.to_string(), x, y, layers: Vec::new(), is_optional: false }
    }

    /// Says that it only pictures a table beside it.
    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    /// Adds a [`Shape::Line`].
    pub fn line(self, tone: Tone, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.layer(tone, Shape::Line(points.into_iter().collect()))
    }

    /// Adds [`Shape::Dashes`].
    pub fn dashes(self, tone: Tone, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.layer(tone, Shape::Dashes(points.into_iter().collect()))
    }

    /// Adds a [`Shape::Band`].
    pub fn band(self, tone: Tone, spans: impl IntoIterator<Item = (f64, f64, f64)>) -> Self {
        self.layer(tone, Shape::Band(spans.into_iter().collect()))
    }

    /// Adds [`Shape::Bars`].
    pub fn bars(self, tone: Tone, width: f64, bars: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.layer(tone, Shape::Bars(width, bars.into_iter().collect()))
    }

    /// Adds a [`Shape::Mark`].
    pub fn mark(self, tone: Tone, x: f64, label: &str) -> Self {
        self.layer(tone, Shape::Mark(x, label.to_owned()))
    }

    fn layer(mut self, tone: Tone, shape: Shape) -> Self {
        self.layers.push((tone, shape));
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis) -> Vec<String> {
        axis.ticks().map(|(_, label)| label).collect()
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
