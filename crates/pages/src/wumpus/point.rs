//! A little plane geometry.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The point at distance 1 in a direction, in turns.
    pub fn heading(turns: f64) -> Self {
        let (y, x) = (turns * std::f64::consts::TAU).sin_cos();
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction at length 1, or any direction for the origin.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 1e-9 { self * (1.0 / length) } else { Self::new(0.6, 0.8) }
    }

    pub fn degrees(self) -> f64 {
        self.y.atan2(self.x).to_degrees().round()
    }

    /// Turned about the origin by the angle of a heading.
    pub fn turned(self, by: Self) -> Self {
        Self::new(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    pub fn scaled(self, by: Self) -> Self {
        Self::new(self.x * by.x, self.y * by.y)
    }

    /// The way to this point from the nearest one on a segment.
    pub fn off(self, [from, to]: [Self; 2]) -> Self {
        let along = to - from;
        let share = ((self - from).dot(along) / along.dot(along).max(1e-9)).clamp(0.0, 1.0);
        self - (from + along * share)
    }

    /// The middle and the size of the box round some points.
    pub fn bounds(points: &[Self]) -> (Self, Self) {
        let corner = |pick: fn(f64, f64) -> f64| {
            let further = |a: Self, b: Self| Self::new(pick(a.x, b.x), pick(a.y, b.y));
            points.iter().copied().reduce(further).unwrap_or_default()
        };
        let (low, high) = (corner(f64::min), corner(f64::max));
        ((low + high) * 0.5, high - low)
    }

    fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }
}

/// Whether two segments cross, other than by touching.
pub(super) fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let normal = (to - from).turned(Point::new(0.0, 1.0));
        normal.dot(ends[0] - from) * normal.dot(ends[1] - from) < -1e-6
    };
    parts(one, other) && parts(other, one)
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// As SVG writes a pair of coordinates.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}
