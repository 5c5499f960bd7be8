//! An SVG picture that mouse, touch, keyboard and screen reader all operate in the same terms.

use leptos::{ev, prelude::*, svg::Svg};
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};

use super::{Drawing, Point};

/// How far the pointer travels, in the picture's units, before a tap becomes a drag.
const DRAG_DISTANCE: i32 = 14;

/// Something the keyboard can stop on and a screen reader can name.
#[derive(Clone, PartialEq)]
pub(crate) struct Target {
    pub(crate) centre: Point,
    pub(crate) outline: String,
    pub(crate) name: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Gesture {
    /// A click, a tap, or Enter on the target centred here.
    Tap(Point),
    Hover(Point),
    Drag {
        from: Point,
        at: Point,
    },
    Drop {
        from: Point,
        at: Point,
    },
    /// The pointer left, or the browser took it over.
    Leave,
    Escape,
}

/// A picture that only shows.
#[component]
pub(crate) fn Chart(
    #[prop(default = "chart")] class: &'static str,
    size: Point,
    name: Signal<String>,
    drawing: Signal<Drawing>,
) -> impl IntoView {
    view! {
        <svg class=class viewBox=format!("0 0 {} {}", size.0, size.1) role="img" aria-label=name>
            {move || drawing.get().into_view()}
        </svg>
    }
}

#[component]
pub(crate) fn Surface(
    class: &'static str,
    size: Signal<Point>,
    name: Signal<String>,
    drawing: Signal<Drawing>,
    targets: Signal<Vec<Target>>,
    /// Whether a finger put down here drags something; anywhere else it scrolls the page.
    grabs: Callback<Point, bool>,
    on_gesture: Callback<Gesture>,
) -> impl IntoView {
    let svg = NodeRef::<Svg>::new();
    // Without scripts the targets would be buttons that do nothing, so they appear only once the page wakes.
    let awake = RwSignal::new(false);
    Effect::new(move || awake.set(true));
    let cursor = RwSignal::new(0);
    let press = StoredValue::new(None::<(Point, bool)>);

    let locate = move |event: &ev::PointerEvent| {
        let Some(frame) = svg
            .get_untracked()
            .map(|svg| svg.get_bounding_client_rect())
        else {
            return (0, 0);
        };
        // Where its height is capped, the picture is centred in a wider frame.
        let (width, height) = (
            f64::from(size.get_untracked().0),
            f64::from(size.get_untracked().1),
        );
        let scale = (width / frame.width()).max(height / frame.height());
        let along = |from_centre: f64, length: f64| (from_centre * scale + length / 2.0) as i32;
        let centre = (
            frame.left() + frame.width() / 2.0,
            frame.top() + frame.height() / 2.0,
        );
        (
            along(f64::from(event.client_x()) - centre.0, width),
            along(f64::from(event.client_y()) - centre.1, height),
        )
    };
    let on_down = move |event: ev::PointerEvent| {
        if let Some(svg) = svg
            .get_untracked()
            .filter(|_| event.button() == 0 && event.is_primary())
        {
            // Capture keeps a drag alive outside the picture; without it the drag only ends sooner.
            let _ = svg.set_pointer_capture(event.pointer_id());
            press.set_value(Some((locate(&event), false)));
        }
    };
    let on_move = move |event: ev::PointerEvent| match (press.get_value(), locate(&event)) {
        (Some((from, dragging)), at)
            if dragging || (at.0 - from.0).abs() + (at.1 - from.1).abs() > DRAG_DISTANCE =>
        {
            press.set_value(Some((from, true)));
            on_gesture.run(Gesture::Drag { from, at });
        }
        (None, at) => on_gesture.run(Gesture::Hover(at)),
        _ => {}
    };
    let on_up = move |event: ev::PointerEvent| {
        if let Some((from, dragging)) = press.get_value() {
            press.set_value(None);
            on_gesture.run(if dragging {
                Gesture::Drop {
                    from,
                    at: locate(&event),
                }
            } else {
                Gesture::Tap(from)
            });
        }
    };
    let on_leave = move |_: ev::PointerEvent| {
        press.set_value(None);
        on_gesture.run(Gesture::Leave);
    };
    let on_touch = move |event: ev::TouchEvent| {
        if press.get_value().is_some_and(|(at, _)| grabs.run(at)) {
            event.prevent_default();
        }
    };
    let tap_cursor = move || {
        targets
            .get_untracked()
            .get(cursor.get_untracked())
            .map(|target| on_gesture.run(Gesture::Tap(target.centre)))
    };
    let on_key = move |event: ev::KeyboardEvent| {
        let step = |direction| {
            let next = neighbour(&targets.get_untracked(), cursor.get_untracked(), direction)?;
            focus(
                &svg.get_untracked()?
                    .query_selector(&format!(".target:nth-of-type({})", next + 1))
                    .ok()??,
            )
        };
        match event.key().as_str() {
            "ArrowLeft" => step((-1, 0)),
            "ArrowRight" => step((1, 0)),
            "ArrowUp" => step((0, -1)),
            "ArrowDown" => step((0, 1)),
            "Enter" | " " => tap_cursor(),
            "Escape" => return on_gesture.run(Gesture::Escape),
            _ => return,
        };
        event.prevent_default();
    };
    let buttons = move || {
        let targets = if awake.get() {
            targets.get()
        } else {
            Vec::new()
        };
        let stop = cursor.get().min(targets.len().saturating_sub(1));
        let button = |(index, target): (usize, Target)| {
            // A screen reader activates with a click that no pointer made.
            let on_click = move |event: ev::MouseEvent| {
                if event.detail() == 0 {
                    on_gesture.run(Gesture::Tap(target.centre))
                }
            };
            view! {
                <path class="target" d=target.outline role="button" tabindex=if index == stop { "0" } else { "-1" }
                    aria-label=target.name on:focus=move |_| cursor.set(index) on:click=on_click />
            }
        };
        targets.into_iter().enumerate().map(button).collect_view()
    };
    view! {
        <svg node_ref=svg class=class viewBox=move || format!("0 0 {} {}", size.get().0, size.get().1) role="group" aria-label=name
            on:pointerdown=on_down on:pointermove=on_move on:pointerup=on_up on:pointerleave=on_leave on:touchstart=on_touch on:keydown=on_key>
            {move || drawing.get().into_view()}
            <g>{buttons}</g>
        </svg>
    }
}

fn focus(element: &Element) -> Option<()> {
    element.unchecked_ref::<SvgElement>().focus().ok()
}

/// The nearest target that way. Straying sideways costs a little more than going on, so that on a grid of
/// lines the arrows alternate between horizontal and vertical ones and reach them all.
fn neighbour(targets: &[Target], from: usize, (dx, dy): Point) -> Option<usize> {
    let (x, y) = targets.get(from)?.centre;
    let cost = |target: &Target| {
        let (across, down) = (target.centre.0 - x, target.centre.1 - y);
        let (ahead, aside) = (across * dx + down * dy, down * dx - across * dy);
        (ahead > 0).then_some((ahead * ahead + 2 * aside * aside, -aside))
    };
    targets
        .iter()
        .enumerate()
        .filter_map(|(index, target)| Some((cost(target)?, index)))
        .min()
        .map(|(_, index)| index)
}
