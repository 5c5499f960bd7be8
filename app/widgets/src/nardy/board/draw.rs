//! A board's picture as shapes and labels.

use super::{
    checkers::Checkers,
    geometry::{
        BAR_X, COLUMN, HEIGHT, LEFT_FIELD_X, Layout, MIDDLE_Y, RADIUS, RAIL, RIGHT_FIELD_X, SIZE,
        TALLEST,
    },
    hand::Held,
    picture::{Arrow, BoardPicture, Colour, Cube, Die, Place, Slot, Tag},
};
use crate::ui::{Drawing, Point, circle, polygon, rounded_box};

/// The classes of one colour's checkers.
struct CheckerClasses {
    resting: &'static str,
    dragged: &'static str,
    struck: &'static str,
    /// Of the number on a tall stack.
    number: &'static str,
}

fn checker_classes(colour: Colour) -> CheckerClasses {
    match colour {
        Colour::White => CheckerClasses {
            resting: "checker white",
            dragged: "checker white dragged",
            struck: "checker white struck",
            number: "on-white",
        },
        Colour::Black => CheckerClasses {
            resting: "checker black",
            dragged: "checker black dragged",
            struck: "checker black struck",
            number: "on-black",
        },
    }
}

pub(super) fn draw(picture: &BoardPicture, checkers: &Checkers, held: Option<Held>) -> Drawing {
    let layout = picture.layout();
    let mut drawing = draw_empty_board(picture);
    drawing.shape(
        "welcome",
        circles(layout, &welcome_places(picture, held), 9),
    );
    drawing.shape("ghost", circles(layout, &picture.ghosts, RADIUS - 2));
    for &place in checkers.white.iter().chain(&checkers.black) {
        draw_checker(&mut drawing, picture, place, held);
    }
    match held {
        Some(held) => draw_held(&mut drawing, picture, held),
        None => drawing.shape("ring", circles(layout, &picture.rings, RADIUS + 2)),
    }
    for tag in &picture.tags {
        draw_tag(&mut drawing, layout, tag);
    }
    if let Some(cube) = picture.cube {
        draw_cube(&mut drawing, layout, cube);
    }
    draw_dice(&mut drawing, &picture.dice);
    for &arrow in &picture.arrows {
        draw_arrow(&mut drawing, layout, arrow);
    }
    drawing
}

pub(super) fn draw_empty_board(picture: &BoardPicture) -> Drawing {
    let layout = picture.layout();
    let field = |left: i32| rounded_box((left, RAIL), (6 * COLUMN, HEIGHT - 2 * RAIL), 3);
    let tray = |colour: Colour| layout.outline(Slot::Tray(colour));
    let mut drawing = Drawing::default();
    drawing.shape("frame", rounded_box((0, 0), SIZE, 12));
    drawing.shape("field", field(LEFT_FIELD_X) + &field(RIGHT_FIELD_X));
    drawing.shape(
        "tray",
        tray(picture.on_roll) + &tray(picture.on_roll.other()),
    );

    let mut odd_points = String::new();
    let mut even_points = String::new();
    for label in picture.labels.iter().rev() {
        let Slot::Point(point) = label.slot else {
            continue;
        };
        if layout.is_odd(point) {
            odd_points += &triangle(layout, label.slot);
        } else {
            even_points += &triangle(layout, label.slot);
        }
        let on_the_rail = layout.along(label.slot, -RAIL / 2);
        drawing.label("point-number", label.number.to_string(), on_the_rail);
    }
    drawing.shape("point odd", odd_points);
    drawing.shape("point even", even_points);
    drawing
}

fn triangle(layout: Layout, slot: Slot) -> String {
    let (x, y) = layout.along(slot, 0);
    let tip = layout.along(slot, 190);
    polygon(&[(x - RADIUS - 1, y), (x + RADIUS + 1, y), tip])
}

fn circles(layout: Layout, places: &[Place], radius: i32) -> String {
    places
        .iter()
        .map(|&place| circle(layout.centre(place), radius))
        .collect()
}

/// Where the held checker could be put down.
fn welcome_places(picture: &BoardPicture, held: Option<Held>) -> Vec<Place> {
    let Some(stack) = held.and_then(|held| picture.stack(held.slot)) else {
        return Vec::new();
    };
    let on_top = |&slot: &Slot| Place {
        slot,
        index: picture.count(slot, stack.colour),
    };
    stack.destinations.iter().flatten().map(on_top).collect()
}

fn disc() -> String {
    circle((0, 0), RADIUS) + &circle((0, 0), RADIUS - 7)
}

fn draw_checker(drawing: &mut Drawing, picture: &BoardPicture, place: Place, held: Option<Held>) {
    let Some(stack) = picture.stack(place.slot) else {
        return;
    };
    let classes = checker_classes(stack.colour);
    let centre = picture.layout().centre(place);
    let is_top = place.index + 1 == stack.count;
    let is_in_tray = matches!(place.slot, Slot::Tray(_));
    let dragged_to = match held {
        Some(held) if is_top && held.slot == place.slot => held.dragged_to,
        _ => None,
    };

    if let Some(pointer) = dragged_to {
        drawing.place(classes.dragged, disc(), pointer);
    } else {
        let class = if place.index < stack.struck {
            classes.struck
        } else {
            classes.resting
        };
        let outline = if is_in_tray {
            rounded_box((-19, -6), (38, 12), 4)
        } else {
            disc()
        };
        drawing.place(class, outline, centre);
    }
    if is_top && stack.count > TALLEST && !is_in_tray {
        drawing.label(classes.number, stack.count.to_string(), centre);
    }
}

fn draw_held(drawing: &mut Drawing, picture: &BoardPicture, held: Held) {
    let Some(stack) = picture.stack(held.slot) else {
        return;
    };
    if let Some(pointer) = held.dragged_to {
        // Drawn once more, so that it passes over the others.
        drawing.place(checker_classes(stack.colour).dragged, disc(), pointer);
    } else {
        let top = Place {
            slot: stack.slot,
            index: stack.count.saturating_sub(1),
        };
        drawing.shape(
            "ring held",
            circle(picture.layout().centre(top), RADIUS + 1),
        );
    }
}

fn draw_tag(drawing: &mut Drawing, layout: Layout, tag: &Tag) {
    let stack_height = i32::from(tag.height.min(TALLEST)) * 2 * RADIUS;
    let (x, y) = layout.along(tag.slot, stack_height + 16);
    drawing.shape("tag", rounded_box((x - 19, y - 12), (38, 24), 8));
    drawing.label("tag-text", tag.text.clone(), (x, y));
}

fn draw_cube(drawing: &mut Drawing, layout: Layout, cube: Cube) {
    let (x, y) = match cube.owner {
        // The half of the bar on the owner's side is the one where the other side's checkers wait.
        Some(owner) => layout.along(Slot::Bar(owner.other()), RADIUS),
        None => (BAR_X, MIDDLE_Y),
    };
    drawing.shape("tag", rounded_box((x - 18, y - 18), (36, 36), 6));
    drawing.label("tag-text", cube.value.to_string(), (x, y));
}

/// In a row in the middle of the right half.
fn draw_dice(drawing: &mut Drawing, dice: &[Die]) {
    let row_width = COLUMN * (dice.len() as i32 - 1);
    let mut x = RIGHT_FIELD_X + 3 * COLUMN - row_width / 2;
    for die in dice {
        let class = if die.is_used { "die used" } else { "die" };
        drawing.die(class, die.face, (x, MIDDLE_Y));
        x += COLUMN;
    }
}

fn draw_arrow(drawing: &mut Drawing, layout: Layout, arrow: Arrow) {
    let tail = layout.centre(arrow.from);
    let head = layout.centre(arrow.to);
    drawing.arrow("arrow", tail, arrow_bend(tail, head), head);
}

/// An arrow bows towards the middle of the board, or sideways if it crosses the middle.
fn arrow_bend((tail_x, tail_y): Point, (head_x, head_y): Point) -> Point {
    let x = (tail_x + head_x) / 2;
    let y = (tail_y + head_y) / 2;
    let lift = 30 + (tail_x - head_x).abs() / 4;
    let crosses_middle = (tail_y < MIDDLE_Y) != (head_y < MIDDLE_Y);
    if crosses_middle {
        (x + 24, y)
    } else if y < MIDDLE_Y {
        (x, y + lift)
    } else {
        (x, y - lift)
    }
}
