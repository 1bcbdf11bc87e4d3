//! Points, rectangles and outlines. There is no trigonometry, whose last bit differs by platform.

use std::ops::{Add, Mul, Sub};

/// A point, or a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Point {
        self + Point::new(right, down)
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction, with a length of 1.
    pub(crate) fn unit(self) -> Point {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// A quarter turn clockwise.
    pub(crate) fn turned(self) -> Point {
        Point::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
}

impl Rect {
    pub(crate) fn new(origin: Point, width: f32, height: f32) -> Rect {
        Rect { left: origin.x, top: origin.y, right: origin.x + width, bottom: origin.y + height }
    }

    /// The square that reaches `radius` from its centre.
    pub(crate) fn around(centre: Point, radius: f32) -> Rect {
        Rect::new(centre.moved(-radius, -radius), 2.0 * radius, 2.0 * radius)
    }

    pub(crate) fn centre(self) -> Point {
        Point::new(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub(crate) fn width(self) -> f32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> f32 {
        self.bottom - self.top
    }

    /// Whether the two overlap.
    pub(crate) fn meets(self, other: Rect) -> bool {
        (self.left < other.right && other.left < self.right)
            && (self.top < other.bottom && other.top < self.bottom)
    }

    /// The least rectangle around both.
    pub(crate) fn with(self, other: Rect) -> Rect {
        Rect {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(crate) fn inset(self, by: f32) -> Rect {
        let origin = Point::new(self.left + by, self.top + by);
        Rect::new(origin, self.width() - 2.0 * by, self.height() - 2.0 * by)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve's two control points, and its end.
    Curve([Point; 3]),
    Close,
}

/// Any number of outlines. Collecting paths joins them into one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path(pub(crate) Vec<Segment>);

impl Path {
    pub(crate) fn line(from: Point, to: Point) -> Path {
        Path(vec![Segment::Move(from), Segment::Line(to)])
    }

    /// Straight lines from each point to the next.
    pub(crate) fn through(points: impl IntoIterator<Item = Point>) -> Path {
        let mut points = points.into_iter();
        let start = points.next().map(Segment::Move);
        Path(start.into_iter().chain(points.map(Segment::Line)).collect())
    }

    /// A parabola that leaves `from`, and reaches `to`, in line with `towards`.
    pub(crate) fn arc(from: Point, towards: Point, to: Point) -> Path {
        let [first, second] = [from, to].map(|end| end + (towards - end) * (2.0 / 3.0));
        Path(vec![Segment::Move(from), Segment::Curve([first, second, to])])
    }

    pub(crate) fn polygon([first, rest @ ..]: [Point; 4]) -> Path {
        let sides = rest.map(Segment::Line);
        Path([Segment::Move(first)].into_iter().chain(sides).chain([Segment::Close]).collect())
    }

    pub(crate) fn rect(Rect { left, top, right, bottom }: Rect) -> Path {
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        Path::polygon(corners.map(|(x, y)| Point::new(x, y)))
    }

    pub(crate) fn circle(centre: Point, radius: f32) -> Path {
        Path::stadium(centre, centre, radius)
    }

    /// A star of five points, of which one is at the top.
    pub(crate) fn star(centre: Point, radius: f32) -> Path {
        /// The sine and the cosine of each multiple of 36 degrees, up to the half turn.
        const SPOKES: [(f32, f32); 5] =
            [(0.0, 1.0), (0.588, 0.809), (0.951, 0.309), (0.951, -0.309), (0.588, -0.809)];
        let corner = |index: usize| {
            let (sine, cosine) = SPOKES[index % 5];
            let length = if index.is_multiple_of(2) { radius } else { 0.44 * radius };
            centre + Point::new(sine, -cosine) * if index < 5 { length } else { -length }
        };
        let mut star = Path::through((0..10).map(corner));
        star.0.push(Segment::Close);
        star
    }

    /// The outline of all that is within `radius` of a straight line.
    pub(crate) fn stadium(from: Point, to: Point, radius: f32) -> Path {
        /// How far along the tangents a quarter circle has its control points.
        const KAPPA: f32 = 0.552_284_8;
        let across = if from == to { Point::new(1.0, 0.0) } else { (to - from).unit().turned() };
        let mut spoke = across * radius;
        let mut segments = vec![Segment::Move(from + spoke)];
        for (quarter, centre) in [from, from, to, to].into_iter().enumerate() {
            if quarter == 2 && from != to {
                segments.push(Segment::Line(to + spoke));
            }
            let next = spoke.turned();
            let curve = [spoke + next * KAPPA, next + spoke * KAPPA, next];
            segments.push(Segment::Curve(curve.map(|point| centre + point)));
            spoke = next;
        }
        segments.push(Segment::Close);
        Path(segments)
    }

    /// This path with each point somewhere else.
    pub(crate) fn map(mut self, place: impl Fn(Point) -> Point) -> Path {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(point) | Segment::Line(point) => *point = place(*point),
                Segment::Curve(points) => *points = points.map(&place),
                Segment::Close => {}
            }
        }
        self
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Path {
        Path(paths.into_iter().flat_map(|path| path.0).collect())
    }
}
