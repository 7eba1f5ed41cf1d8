//! The map in SVG, once for a wide screen and once turned upright for a phone.

use maud::{Markup, html};
use oddsroom_wumpus::{Hazard, Rules};

use super::art;
use super::layout::{FIELD, Layout};
use super::point::Point;
use super::sketch::{Link, LinkKind};

/// What is drawn at one spot.
#[derive(Default)]
pub(super) struct Chamber {
    /// Its number and name, if they may be shown.
    pub number: Option<usize>,
    pub name: Option<String>,
    pub visited: bool,
    /// What is seen in it.
    pub figures: Vec<Markup>,
    /// The warnings that were noticed in it.
    pub signs: Vec<Hazard>,
    /// With the coach, the chances of something deadly and of bats, and the same in words.
    pub danger: Option<(f64, f64, String)>,
    /// The tunnel that leads to it from the player's cave, from 1.
    pub tunnel: Option<usize>,
    /// Where it was on the last map, if it is to slide from there.
    pub was: Option<Point>,
}

pub(super) struct Map<'a> {
    pub layout: &'a Layout,
    /// One for each of the layout's spots.
    pub chambers: Vec<Chamber>,
    /// The player's spot, and where the lantern slides from.
    pub here: usize,
    pub came_from: Option<Point>,
    pub rules: Rules,
}

/// A shape of page.
#[derive(Clone, Copy)]
struct Frame {
    class: &'static str,
    size: Point,
    upright: bool,
}

const WIDE: Frame = Frame { class: "wide", size: Point::new(880.0, 560.0), upright: false };
const TALL: Frame = Frame { class: "tall", size: Point::new(560.0, 760.0), upright: true };

const RADIUS: f64 = 26.0;
/// The characters in a line of a cave's name.
const LINE: usize = 14;

impl Frame {
    fn place(self, point: Point) -> Point {
        let upright = Point::new(point.y, point.x * (self.size.y - 120.0) / FIELD.x);
        (if self.upright { upright } else { point }) + self.size * 0.5 - Point::new(0.0, 8.0)
    }
}

impl Map<'_> {
    pub fn draw(&self, description: &str) -> Markup {
        html! {
            @for frame in [WIDE, TALL] {
                svg.cave-map.(frame.class) viewBox={ "0 0 " (frame.size) } role="img" aria-label=(description) {
                    (self.layers(frame))
                }
            }
        }
    }

    fn layers(&self, frame: Frame) -> Markup {
        let (links, spots) = (&self.layout.sketch.links, 0..self.chambers.len());
        let lantern = |inside| moved(frame, self.layout.points[self.here], self.came_from, inside);
        let at = |spot: usize, inside| {
            moved(frame, self.layout.points[spot], self.chambers[spot].was, inside)
        };
        html! {
            (lantern(html! { circle.lamplight r="80" {} }))
            @for link in links { (self.link(frame, link)) }
            @for spot in spots.clone() { (at(spot, self.chamber(spot))) }
            @if self.chambers[self.here].figures.is_empty() { (lantern(art::lantern())) }
            @for spot in spots.clone() { (at(spot, self.labels(spot))) }
            @for spot in spots { (self.trigger(frame, spot)) }
        }
    }

    fn link(&self, frame: Frame, link: &Link) -> Markup {
        let spots = [link.from, link.to];
        let [from, to] = spots.map(|spot| frame.place(self.layout.points[spot]));
        let was = spots.map(|spot| self.chambers[spot].was.map(|point| frame.place(point)));
        let course = |from: Point, to: Point| match link.from == link.to {
            true => format!("M{from}c-78 -4 -40 -80 0 0"),
            false => format!("M{from}L{to}"),
        };
        let slide = was[0].map(|was_from| course(was_from, was[1].unwrap_or(was_from)));
        let is_explored = spots.iter().all(|&spot| self.chambers[spot].visited);
        let class = match link.kind {
            LinkKind::Flight => "flown",
            _ if is_explored => "trodden",
            _ => "untrodden",
        };
        html! {
            path.passage.(class).slides[slide.is_some()] d=(course(from, to))
                style=[slide.map(|course| format!("--was:path('{course}')"))] {}
            @if link.kind != LinkKind::Tunnel {
                @let tip = to - (to - from).unit() * (RADIUS + 12.0);
                path.one-way.(class) d="M-8-9L8 0L-8 9L-4 0Z"
                    transform={ "translate(" (tip) ") rotate(" ((to - from).degrees()) ")" } {}
            }
        }
    }

    fn chamber(&self, spot: usize) -> Markup {
        let Chamber { number, visited, figures, danger, tunnel, .. } = &self.chambers[spot];
        let is_here = spot == self.here;
        let outline =
            art::chamber(number.unwrap_or(0), if *visited { RADIUS } else { RADIUS - 3.0 });
        let shade = danger.as_ref().map(|(deadly, bats, _)| {
            format!("--deadly:{:.0}%;--bats:{:.0}%", deadly.sqrt() * 100.0, bats.sqrt() * 70.0)
        });
        let press = tunnel.map(|tunnel| format!("walk-{tunnel}"));
        html! {
            g.chamber.visited[*visited].here[is_here].shaded[shade.is_some()].open[press.is_some()]
                .clear[danger.as_ref().is_some_and(|danger| danger.0 + danger.1 == 0.0)]
                .occupied[!figures.is_empty()] style=[shade] data-press=[press] {
                title { (self.tooltip(spot)) }
                path.floor d=(outline) {}
                @for (index, figure) in figures.iter().enumerate() {
                    @let aside = 22 * index as i32 - 11 * (figures.len() as i32 - 1);
                    g transform={ "translate(" (aside) ")" } { (figure) }
                }
                @if figures.is_empty() && !is_here { text.numeral y="6" { (self.numeral(spot)) } }
            }
        }
    }

    /// A cave's number, or for an unknown one its tunnel's, which is the key that leads there.
    fn numeral(&self, spot: usize) -> String {
        let Chamber { number, tunnel, .. } = self.chambers[spot];
        let shown = if self.rules == Rules::Yob { number } else { tunnel };
        let blank = if number.is_some() { "" } else { "?" };
        shown.map_or(blank.to_owned(), |shown| shown.to_string())
    }

    fn tooltip(&self, spot: usize) -> String {
        let Chamber { name, number, danger, .. } = &self.chambers[spot];
        let name = name.clone().or(number.map(|room| format!("Room {room}")));
        let danger = danger.as_ref().map(|danger| format!(": {}", danger.2));
        name.unwrap_or("Unknown".into()) + &danger.unwrap_or_default()
    }

    fn labels(&self, spot: usize) -> Markup {
        let Chamber { name, signs, danger, tunnel, visited, .. } = &self.chambers[spot];
        let mut lines = name.as_deref().map(wrapped).unwrap_or_default();
        if let Some(&(deadly, bats, _)) = danger.as_ref().filter(|_| !visited) {
            lines = vec![odds(deadly, bats)];
        }
        let is_minor =
            self.chambers.len() > 14 && spot != self.here && tunnel.is_none() && name.is_some();
        html! {
            @for (index, &sign) in signs.iter().enumerate() {
                g.sign transform={ "translate(" (Point::heading(-0.11 - 0.125 * index as f64) * 31.0) ")" } {
                    circle r="11.5" {}
                    g transform="scale(.44)" { (art::sign(sign)) }
                }
            }
            @for (index, line) in lines.iter().enumerate() {
                text.caption.minor[is_minor] y="31" dy={ (1.0 + 1.1 * index as f64) "em" } { (line) }
            }
        }
    }

    /// The button on a tunnel that tosses or shoots down it.
    fn trigger(&self, frame: Frame, spot: usize) -> Markup {
        let Some(tunnel) = self.chambers[spot].tunnel.filter(|_| spot != self.here) else {
            return html! {};
        };
        let [from, to] = [self.here, spot].map(|spot| frame.place(self.layout.points[spot]));
        html! {
            g.trigger data-press={ "attack-" (tunnel) } transform={ "translate(" ((from + to) * 0.5) ")" } {
                title { @if self.rules == Rules::Yob { "Shoot this way" } @else { "Toss a grenade this way" } }
                circle r="16" {}
                g transform="scale(.55)" { (art::weapon(self.rules)) }
            }
        }
    }
}

/// Something put at a point, which slides there if it was somewhere else.
fn moved(frame: Frame, point: Point, was: Option<Point>, inside: Markup) -> Markup {
    let point = frame.place(point);
    let slide = was.map(|was| frame.place(was) - point).filter(|gap| gap.length() > 1.0);
    html! {
        g.slides[slide.is_some()] transform={ "translate(" (point) ")" }
            style=[slide.map(|gap| format!("--from:{:.0}px {:.0}px", gap.x, gap.y))] { (inside) }
    }
}

fn odds(deadly: f64, bats: f64) -> String {
    let percent = |chance: f64| match chance * 100.0 {
        ..1.0 => "<1%".to_owned(),
        percent => format!("{percent:.0}%"),
    };
    match (deadly > 0.0, bats > 0.0) {
        (true, _) => format!("{} danger", percent(deadly)),
        (false, true) => format!("{} bats", percent(bats)),
        (false, false) => "safe".to_owned(),
    }
}

/// A name in one or two short lines, cut if it needs more.
fn wrapped(name: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in name.split_whitespace() {
        let is_last = lines.len() == 2;
        match lines.last_mut() {
            Some(line) if is_last || line.chars().count() + word.chars().count() < LINE => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    let cut = |line: String| match line.chars().nth(LINE + 1) {
        Some(_) => line.chars().take(LINE).chain(['…']).collect(),
        None => line,
    };
    lines.into_iter().map(cut).collect()
}
