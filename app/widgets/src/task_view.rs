//! A generated task as the reader meets it: its words, its board or grid, and a way to answer.
//! It is never told the key, so set work can use it too.

use dots::Board;
use exercises::{Kind, Marks, Prompt};
use i18n::t;
use leptos::{ev::SubmitEvent, prelude::*};
use nardy::{Dice, Event, Position};

use crate::{
    dots_board::{DotsBoard, Mark, Paper, Scene},
    islands::Playing,
    kit::{AnswerField, Button, Status, shown_if},
    nardy_board::{NardyBoard, Picture, Spot, Trail},
    roll_table::{Cell, Light, RollTable},
};

pub(crate) fn answer_field_name(kind: Kind) -> String {
    t!(
        "answer-field",
        kind = [
            "integer",
            "signed",
            "probability",
            "decimal",
            "odds",
            "move",
            "choice"
        ][kind as usize]
    )
}

fn playing(prompt: &Prompt) -> Option<Playing> {
    let scene = prompt.nardy?;
    Some(Playing::new(
        Picture::of(scene.position, scene.black_on_roll),
        scene.dice?,
    ))
}

pub(crate) fn marked_picture(prompt: &Prompt, marks: &Marks) -> Picture {
    let (start, black_on_roll) = prompt.nardy.map_or((Position::start(), false), |scene| {
        (scene.position, scene.black_on_roll)
    });
    let legs = marks
        .arrows
        .iter()
        .map(|&(_, from, to)| (from, to))
        .collect();
    Picture {
        dice: playing(prompt)
            .map(|playing| playing.picture().dice)
            .unwrap_or_default(),
        tags: marks
            .tags
            .iter()
            .map(|&(side, point, number)| (Spot { side, point }, number.to_string()))
            .collect(),
        struck: marks
            .struck
            .iter()
            .map(|&(side, point, count)| (Spot { side, point }, count))
            .collect(),
        trail: marks
            .arrows
            .first()
            .map(|&(side, ..)| Trail { start, side, legs }),
        ..Picture::of(start, black_on_roll)
    }
}

/// `hidden` are the fields that the form sends to `#anchor` with scripts off.
#[component]
pub(crate) fn TaskView(
    prompt: Memo<Prompt>,
    marks: Signal<Marks>,
    typed: RwSignal<String>,
    on_answer: Callback<String>,
    #[prop(optional)] anchor: String,
    #[prop(optional)] hidden: Vec<(&'static str, String)>,
) -> impl IntoView {
    let (play, marked) = (
        RwSignal::new(playing(&prompt.read_untracked())),
        RwSignal::new(Event::default()),
    );
    Effect::new(move || {
        play.set(playing(&prompt.read()));
        marked.set(Event::default());
    });
    let is = move |kind: Kind| prompt.read().kind == kind;

    // The board shows the reader's own play until there is something to show on it.
    let answered_play = RwSignal::new(String::new());
    let picture = move || match &*play.read() {
        Some(play)
            if is(Kind::Move)
                && (marks.read().arrows.is_empty() || *answered_play.read() != *typed.read()) =>
        {
            play.picture()
        }
        _ => marked_picture(&prompt.read(), &marks.read()),
    };
    Effect::new(move || {
        marks.track();
        answered_play.set(typed.get_untracked());
    });
    let change_play = move |action: &dyn Fn(&mut Playing)| {
        if let Some(play) = play.write().as_mut().filter(|_| is(Kind::Move)) {
            action(play);
            typed.set(play.written());
        }
    };
    let nardy = move || {
        prompt.read().nardy?;
        Some(
            view! { <NardyBoard picture=Signal::derive(picture) on_choice=Callback::new(move |choice| change_play(&|play| play.choose(choice))) /> },
        )
    };

    let dots = move || {
        let (board, labels) = prompt.get().dots?;
        let (board, letters) = (board.parse::<Board>().ok()?, labels.clone());
        let paper = Signal::stored(Paper::of(&board, false));
        let scene = move || {
            let Marks {
                line, shows_chains, ..
            } = marks.get();
            let marks = line.map(|line| (line, Mark::Advised)).into_iter().collect();
            Scene {
                marks,
                shows_chains,
                labels: labels.clone(),
                ..Scene::still(board.position.clone())
            }
        };
        let choose = move |line| {
            letters
                .iter()
                .filter(|label| label.0 == line)
                .for_each(|label| on_answer.run(label.1.clone()))
        };
        Some(
            view! { <DotsBoard paper scene=Signal::derive(scene) on_line=Callback::new(choose) /> },
        )
    };

    let cells = move || {
        let [lit, flagged] = marks.read().cells;
        let cell = |dice: Dice| {
            let (light, meaning) = match if lit.count() > 0 { lit } else { marked.get() } {
                _ if flagged.contains(dice) => (Light::Marker, "grid-flagged"),
                lit if lit.contains(dice) => (Light::Full, "grid-marked"),
                _ => (Light::Off, "grid-unmarked"),
            };
            Cell {
                light,
                text: dice.to_string(),
                meaning: t!(meaning),
            }
        };
        Dice::all().map(cell).collect()
    };
    let mark = move |dice| {
        marked.update(|marked| *marked = marked.toggled(dice));
        if untrack(|| is(Kind::Integer)) {
            typed.set(marked.get_untracked().count().to_string());
        }
    };
    let has_grid = Memo::new(move |_| prompt.read().has_grid || marks.read().cells[0].count() > 0);
    let grid = move || {
        has_grid.get().then(|| view! { <RollTable cells=Signal::derive(cells) picked=Signal::stored(None) on_pick=Callback::new(mark) /> })
    };

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (text, cells) = (typed.get_untracked(), marked.get_untracked());
        let is_from_grid =
            untrack(|| is(Kind::Integer)) && cells.count() > 0 && text == cells.count().to_string();
        on_answer.run(if is_from_grid {
            Prompt::grid_answer(cells)
        } else {
            text
        });
    };
    let option = move |(value, words): (String, exercises::Phrase)| {
        let chosen = value.clone();
        view! { <button class="button" name="answer" value=value on:click=move |_| typed.set(chosen.clone())>{words.text()}</button> }
    };
    let field = move || {
        (!is(Kind::Choice))
            .then(|| view! { <AnswerField name=answer_field_name(prompt.read().kind) typed /> })
    };
    view! {
        <p class="task-text">{move || prompt.read().text.text()}</p>
        <div class="task-stage">{nardy}{dots}{grid}</div>
        <div class=move || shown_if(is(Kind::Move), "footing")>
            <Status reply=Signal::derive(move || play.read().as_ref().and_then(Playing::prompt).unwrap_or_default()) />
            <div class="controls"><Button label=t!("undo") on_press=Callback::new(move |()| change_play(&Playing::undo)) /></div>
        </div>
        <form action=format!("#{anchor}") on:submit=submit>
            {hidden.into_iter().map(|(name, value)| view! { <input type="hidden" name=name value=value /> }).collect_view()}
            <div class="options abreast">{move || prompt.get().options.into_iter().map(option).collect_view()}</div>
            {field}
        </form>
    }
}
