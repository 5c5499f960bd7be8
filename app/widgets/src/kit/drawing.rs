//! A picture as plain data: outlines and labels, styled by class.

use leptos::prelude::*;

pub(crate) type Point = (i32, i32);

/// Later shapes lie over earlier ones, and labels over all. A shape that keeps its place in the list
/// keeps its element, so a change of `at` can be animated.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Drawing {
    shapes: Vec<(&'static str, String, Point)>,
    labels: Vec<(&'static str, String, Point)>,
}

impl Drawing {
    pub(crate) fn shape(&mut self, class: &'static str, outline: String) {
        self.place(class, outline, (0, 0));
    }

    pub(crate) fn place(&mut self, class: &'static str, outline: String, at: Point) {
        self.shapes.push((class, outline, at));
    }

    pub(crate) fn label(&mut self, class: &'static str, text: String, at: Point) {
        self.labels.push((class, text, at));
    }

    /// A die 36 wide, centred on `at`.
    pub(crate) fn die(&mut self, class: &'static str, face: u8, (x, y): Point) {
        let pairs = [
            (face >= 2, 9, -9),
            (face >= 4, 9, 9),
            (face == 6, 9, 0),
            (face % 2 == 1, 0, 0),
        ];
        let spots = pairs
            .into_iter()
            .filter(|pair| pair.0)
            .flat_map(|(_, dx, dy)| [(x + dx, y + dy), (x - dx, y - dy)]);
        self.shape(class, rounded_box((x - 18, y - 18), (36, 36), 7));
        self.shape(
            "die-spots",
            spots.map(|(x, y)| format!("M{x} {y}h0")).collect(),
        );
    }

    /// A curved arrow that bends through the side of `bend`.
    pub(crate) fn arrow(&mut self, class: &'static str, from: Point, bend: Point, to: Point) {
        let (dx, dy) = (bend.0 - to.0, bend.1 - to.1);
        let length = (dx * dx + dy * dy).isqrt().max(1);
        let barb = |side: i32| {
            (
                to.0 + (13 * dx + side * 7 * dy) / length,
                to.1 + (13 * dy - side * 7 * dx) / length,
            )
        };
        let curve = format!(
            "M{} {}Q{} {} {} {}",
            from.0, from.1, bend.0, bend.1, to.0, to.1
        );
        let outline = curve + &polyline(&[barb(1), to, barb(-1)]);
        self.shape("halo", outline.clone());
        self.shape(class, outline);
    }

    pub(crate) fn into_view(self) -> impl IntoView {
        let shift = |(x, y): Point| ((x, y) != (0, 0)).then(|| format!("translate({x} {y})"));
        let shape = |(class, outline, at): (&'static str, String, Point)| view! { <path class=class d=outline transform=shift(at) /> };
        let label = |(class, text, at): (&'static str, String, Point)| view! { <text class=class transform=shift(at)>{text}</text> };
        view! {
            <g>{self.shapes.into_iter().map(shape).collect_view()}</g>
            <g aria-hidden="true">{self.labels.into_iter().map(label).collect_view()}</g>
        }
    }
}

pub(crate) fn polyline(points: &[Point]) -> String {
    points
        .iter()
        .enumerate()
        .map(|(index, (x, y))| format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' }))
        .collect()
}

pub(crate) fn polygon(points: &[Point]) -> String {
    polyline(points) + "z"
}

pub(crate) fn line(from: Point, to: Point) -> String {
    polyline(&[from, to])
}

pub(crate) fn circle((x, y): Point, radius: i32) -> String {
    let arc = |width: i32| format!("a{radius} {radius} 0 0 0 {width} 0");
    format!(
        "M{} {y}{}{}z",
        x - radius,
        arc(2 * radius),
        arc(-2 * radius)
    )
}

pub(crate) fn rounded_box((x, y): Point, (width, height): Point, r: i32) -> String {
    let (across, down) = (width - 2 * r, height - 2 * r);
    format!(
        "M{} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r}-{r} {r}h-{across}q-{r} 0-{r}-{r}v-{down}q0-{r} {r}-{r}z",
        x + r
    )
}
