//! Any [`Plot`] in SVG.

use maud::{Markup, html};
use oddsroom_core::document::{Axis, Plot, Shape, Tone};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 250.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 18.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = HEIGHT - 42.0;

/// The chart over its caption.
pub(super) fn plot(plot: &Plot) -> Markup {
    html! {
        figure.plot {
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img"
                aria-label={ (plot.y.title()) " by " (plot.x.title()) } {
                (axes(plot))
                @for (tone, shape) in &plot.layers { g class=[class(*tone)] { (layer(plot, shape)) } }
            }
            figcaption { (plot.caption) }
        }
    }
}

/// A tone's class in the stylesheet.
pub(super) fn class(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Strong | Tone::Warning => Some("gold"),
        Tone::Muted => Some("muted"),
        Tone::Accent => Some("accent"),
        Tone::Good => Some("good"),
        Tone::Bad => Some("bad"),
        _ => None,
    }
}

fn layer(plot: &Plot, shape: &Shape) -> Markup {
    html! {
        @match shape {
            Shape::Line(line) => polyline.line points=(points(plot, line.iter().copied())) {},
            Shape::Dashes(line) => polyline.line.dashed points=(points(plot, line.iter().copied())) {},
            Shape::Band(spans) => {
                @let lows = spans.iter().map(|&(x, low, _)| (x, low));
                @let highs = spans.iter().rev().map(|&(x, _, high)| (x, high));
                polygon.band points=(points(plot, lows.chain(highs))) {}
            }
            Shape::Bars(width, bars) => g.bars {
                @for &(x, y) in bars {
                    @let (left, right) = (x - width / 2.0, x + width / 2.0);
                    polygon points=(points(plot, [(left, 0.0), (left, y), (right, y), (right, 0.0)])) {}
                }
            },
            Shape::Mark(x, label) => g.mark {
                @let x = place(&plot.x, *x, LEFT, RIGHT);
                line x1=(x) x2=(x) y1=(TOP) y2=(BOTTOM) {}
                text x=(x) y=(TOP - 6.0) { (label) }
            },
            _ => {}
        }
    }
}

fn axes(plot: &Plot) -> Markup {
    html! {
        @for (tick, label) in plot.y.ticks() {
            @let y = place(&plot.y, tick, BOTTOM, TOP);
            line.grid.zero[tick == 0.0] x1=(LEFT) x2=(RIGHT) y1=(y) y2=(y) {}
            text.left x=(LEFT - 8.0) y=(y + 4.0) { (label) }
        }
        @for (tick, label) in plot.x.ticks() {
            text x=(place(&plot.x, tick, LEFT, RIGHT)) y=(BOTTOM + 18.0) { (label) }
        }
        text x=((LEFT + RIGHT) / 2.0) y=(HEIGHT - 5.0) { (plot.x.title()) }
        text transform={ "translate(11 " ((TOP + BOTTOM) / 2.0) ") rotate(-90)" } { (plot.y.title()) }
    }
}

fn points(plot: &Plot, points: impl IntoIterator<Item = (f64, f64)>) -> String {
    let point =
        |(x, y)| format!("{},{} ", place(&plot.x, x, LEFT, RIGHT), place(&plot.y, y, BOTTOM, TOP));
    points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite()).map(point).collect()
}

fn place(axis: &Axis, value: f64, from: f64, to: f64) -> f64 {
    ((from + axis.share(value) * (to - from)) * 10.0).round() / 10.0
}
