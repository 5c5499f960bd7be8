//! Tasks and blank boards as they are printed.

use dots::Board;
use exercises::{Kind, Marks, Prompt, Task};
use i18n::t;
use leptos::prelude::*;
use nardy::Dice;

use crate::{
    dots_board::dots_diagram,
    islands::sentences,
    kit::{Chart, Drawing},
    nardy_board::nardy_diagram,
    roll_table::{Cell, Light, SIZE, draw_table},
    task_view::marked_picture,
};

pub(super) fn blank_grid() -> impl IntoView {
    let drawing: Drawing = draw_table(
        Dice::all()
            .map(|_| Cell {
                light: Light::Off,
                text: String::new(),
                meaning: String::new(),
            })
            .collect(),
        None,
    );
    view! { <Chart class="roll-table" size=SIZE name=Signal::stored(t!("roll-table")) drawing=Signal::stored(drawing) /> }
}

/// A task's board, if it has one, with nothing to press.
pub fn task_diagram(prompt: &Prompt, marks: &Marks) -> impl IntoView + use<> {
    let dots = prompt
        .dots
        .clone()
        .and_then(|(board, labels)| Some(dots_diagram(&board.parse::<Board>().ok()?, labels)));
    (
        prompt
            .nardy
            .map(|_| nardy_diagram(&marked_picture(prompt, marks))),
        dots,
    )
}

pub(super) fn printed_task(task: &Task) -> impl IntoView + use<> {
    let prompt = &task.prompt;
    let options: Vec<String> = prompt
        .options
        .iter()
        .map(|option| option.1.text())
        .collect();
    let blank = if prompt.kind == Kind::Choice {
        t!("sheet-options", options = options.join("\u{2003}·\u{2003}"))
    } else {
        t!("sheet-answer")
    };
    view! { <li><div><p>{prompt.text.text()}</p><p class="blank">{blank}</p></div>{task_diagram(prompt, &Marks::default())}</li> }
}

pub(super) fn printed_key(task: &Task, with_working: bool) -> impl IntoView + use<> {
    view! { <li><b>{task.shown_answer()}</b>{with_working.then(|| (" — ", sentences(&task.solution.worked)))}</li> }
}

/// A pair's record of its throws. With `is_thrown`, the throws are printed; a sheet's number always gives the same.
pub(super) fn tally_sheet(
    label: &str,
    throws: u32,
    number: u32,
    is_thrown: bool,
) -> impl IntoView + use<> {
    let dice = exercises::printed_throws(number.into(), throws as usize);
    let cell = |dice: Dice| view! { <span>{is_thrown.then(|| dice.to_string())}</span> };
    view! {
        <p>{t!(if is_thrown { "sheet-tally-thrown" } else { "sheet-tally" }, throws = throws, label = label)}</p>
        <div class="throws">{dice.into_iter().map(cell).collect_view()}</div>
        <p class="blank">{t!("sheet-tally-total", throws = throws)}</p>
        <p>{t!("sheet-grid")}</p>
        {blank_grid()}
    }
}

pub(super) const BLANKS: [(&str, usize); 7] = [
    ("3x3", 12),
    ("4x4", 6),
    ("5x5", 6),
    ("triangles-4", 6),
    ("hexagons-2", 6),
    ("nardy", 6),
    ("grid", 6),
];

pub(super) fn blank_boards((name, count): (&'static str, usize)) -> impl IntoView {
    let board = move |_| {
        let dots = name
            .parse::<Board>()
            .ok()
            .map(|board| dots_diagram(&board, Vec::new()));
        (
            dots,
            (name == "nardy").then(crate::nardy_board::empty_diagram),
            (name == "grid").then(blank_grid),
        )
    };
    view! { <div class={if count > 6 { "leaf blanks many" } else { "leaf blanks" }}>{(0..count).map(board).collect_view()}</div> }
}
