//! The map in SVG, once for a wide screen and once for a phone, where it leaves room for the buttons.

use maud::{Markup, html};
use oddsroom_wumpus::{Rules, Setup, Words};

use super::art;
use super::chamber::{Chamber, RADIUS};
use super::layout::Layout;
use super::point::Point;
use super::sketch::{Link, LinkKind};

pub(super) struct Map<'a> {
    pub setup: &'a Setup,
    pub layout: &'a Layout,
    /// One for each of the layout's spots.
    pub chambers: Vec<Chamber>,
    /// Where the lantern slides from.
    pub came_from: Option<Point>,
}

/// A shape of page, and how the layout's field is squeezed to fit it.
#[derive(Clone, Copy)]
struct Frame {
    class: &'static str,
    size: Point,
    squeeze: fn(Point) -> Point,
}

const FRAMES: [Frame; 2] = [
    Frame { class: "wide", size: Point::new(880.0, 560.0), squeeze: |point| point },
    Frame {
        class: "narrow",
        size: Point::new(560.0, 400.0),
        squeeze: |point| Point::new(point.x * 0.84, point.y),
    },
];

/// The room that captions need round the middles of the outer caves.
const MARGIN: Point = Point::new(120.0, 136.0);
/// How much larger a small map is drawn, at most.
const MAX_ZOOM: f64 = 1.6;

impl Frame {
    fn zoom(self, points: impl Iterator<Item = Point>) -> f64 {
        let corners = points.map(self.squeeze).flat_map(|point| [point, point * -1.0]);
        let needed = Point::bounds(&corners.collect::<Vec<_>>()).1 + MARGIN;
        (self.size.x / needed.x).min(self.size.y / needed.y).min(MAX_ZOOM)
    }

    /// Something put at a point, which slides there if it was somewhere else.
    fn put(self, point: Point, was: Option<Point>, inside: Markup) -> Markup {
        let slide = was.map(|was| (self.squeeze)(was - point)).filter(|gap| gap.length() > 1.0);
        html! {
            g.slides[slide.is_some()] transform={ "translate(" ((self.squeeze)(point)) ")" }
                style=[slide.map(|gap| format!("--from:{:.0}px {:.0}px", gap.x, gap.y))] { (inside) }
        }
    }
}

impl Map<'_> {
    pub fn draw(&self, description: &str) -> Markup {
        html! {
            @for frame in FRAMES {
                @let corner = frame.size * -0.5;
                @let zoom = frame.zoom(self.layout.points.iter().copied());
                @let was = self.came_from.map_or(zoom, |_| frame.zoom(self.chambers.iter().filter_map(|c| c.was)));
                svg.cave-map.(frame.class) viewBox={ (corner) " " (frame.size) } role="img" aria-label=(description) {
                    g.zoomed style=(format!("scale:{zoom:.2};--was:{was:.2}")) { (self.layers(frame)) }
                }
            }
        }
    }

    fn layers(&self, frame: Frame) -> Markup {
        let (words, rules) = (Words::new(self.setup), self.setup.rules());
        let spots = || self.chambers.iter().zip(self.layout.points.iter().copied());
        let each = |draw: &dyn Fn(&Chamber, Point) -> Option<Markup>| {
            html! {
                @for (chamber, point) in spots() {
                    @if let Some(inside) = draw(chamber, point) { (frame.put(point, chamber.was, inside)) }
                }
            }
        };
        let Some((home, here)) = spots().find(|(chamber, _)| chamber.here) else { return html! {} };
        let labels = |chamber: &Chamber, point: Point| {
            let is_above =
                chamber.tunnel.is_some() && (frame.squeeze)(point - here).unit().y < -0.6;
            Some(chamber.labels(words, rules, self.chambers.len() > 14, is_above))
        };
        let links = &self.layout.sketch.links;
        html! {
            @for link in links.iter().filter(|link| self.look(link) == "trodden") { (self.passage(frame, link, "wall")) }
            (each(&|chamber, _| chamber.visited.then(|| chamber.wall())))
            (frame.put(here, self.came_from, html! { circle.lamplight r="80" {} }))
            @for link in links { (self.passage(frame, link, self.look(link))) }
            @for link in links.iter().filter(|link| link.kind != LinkKind::Tunnel) { (self.arrowhead(frame, link)) }
            (each(&|chamber, _| Some(chamber.floor(words, rules))))
            @if home.figures.is_empty() { (frame.put(here, self.came_from, art::lantern())) }
            (each(&labels))
            @for (chamber, point) in spots().filter(|(chamber, _)| !chamber.here) {
                @if let Some(tunnel) = chamber.tunnel { (frame.put((here + point) * 0.5, None, trigger(rules, tunnel))) }
            }
        }
    }

    fn look(&self, link: &Link) -> &'static str {
        match link.kind {
            LinkKind::Flight => "flown",
            _ if self.chambers[link.from].visited && self.chambers[link.to].visited => "trodden",
            _ => "untrodden",
        }
    }

    fn passage(&self, frame: Frame, link: &Link, class: &str) -> Markup {
        let course = |from: Point, to: Point| match [from, to].map(frame.squeeze) {
            [from, _] if link.from == link.to => format!("M{from}c-104 -6 -50 -100 0 0"),
            [from, to] => format!("M{from}L{to}"),
        };
        let was = self.chambers[link.from].was.zip(self.chambers[link.to].was);
        html! {
            path.passage.(class).slides[was.is_some()]
                d=(course(self.layout.points[link.from], self.layout.points[link.to]))
                style=[was.map(|(from, to)| format!("--was:path('{}')", course(from, to)))] {}
        }
    }

    fn arrowhead(&self, frame: Frame, link: &Link) -> Markup {
        let [from, to] = [link.from, link.to].map(|spot| (frame.squeeze)(self.layout.points[spot]));
        let tip = to - (to - from).unit() * (RADIUS + 12.0);
        html! {
            path.one-way.(self.look(link)) d="M-8-9L8 0L-8 9L-4 0Z"
                transform={ "translate(" (tip) ") rotate(" ((to - from).degrees()) ")" } {
                title { @if link.kind == LinkKind::Flight { "Carried by bats" } @else { "One way" } }
            }
        }
    }
}

/// The button on a tunnel that tosses or shoots down it.
fn trigger(rules: Rules, tunnel: usize) -> Markup {
    html! {
        g.trigger data-press={ "attack-" (tunnel) } {
            title { @if rules == Rules::Yob { "Shoot this way" } @else { "Toss a grenade this way" } }
            circle r="16" {}
            g transform="scale(.55)" { (art::weapon(rules)) }
        }
    }
}
