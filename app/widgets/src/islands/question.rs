use exercises::{Feedback, Kind, Question};
use i18n::t;
use leptos::{ev::SubmitEvent, prelude::*};
use serde::{Deserialize, Serialize};

use super::{feedback::ask_again, playing::Playing};
use crate::{
    Diagram,
    kit::{AnswerField, Button, Reply, Status, Tone},
    nardy_board::{NardyBoard, Picture},
    task_view::answer_field_name,
};

const MISSES_BEFORE_HINT: u8 = 2;
const MISSES_BEFORE_SOLUTION: u8 = 3;

/// An answer sent to the server by a form with scripts off.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Attempt {
    pub typed: String,
    /// Wrong answers before this one.
    pub misses: u8,
}

#[derive(Clone, Default)]
struct Progress {
    misses: u8,
    solved: bool,
    reply: Reply,
}

impl Progress {
    fn answer(&mut self, question: &Question, typed: &str) {
        let (feedback, read_as) = question.respond(typed);
        let read_as = read_as
            .replace("bar", &t!("point-bar"))
            .replace("off", &t!("point-off"));
        let say = |tone, id| Reply::new(tone, t!(id, answer = &read_as));
        self.reply = match &feedback {
            Feedback::Unclear(cause) => ask_again(*cause),
            Feedback::Right => say(Tone::Right, "answer-right"),
            Feedback::Reversed => say(Tone::Wrong, "answer-reversed"),
            Feedback::Wrong(Some(why)) => say(Tone::Wrong, "answer-wrong").explained(why),
            Feedback::Wrong(None) => say(Tone::Wrong, "answer-try-again"),
        };
        self.solved |= self.reply.tone == Tone::Right;
        self.misses = self
            .misses
            .saturating_add((self.reply.tone == Tone::Wrong).into());
    }
}

fn options(question: &Question) -> Vec<String> {
    let mut options: Vec<String> = Vec::new();
    for option in question
        .mistakes
        .iter()
        .map(|(option, _)| option)
        .chain([&question.answer])
    {
        options.insert(
            options.partition_point(|other| other < option),
            option.clone(),
        );
    }
    options
}

/// The diagram of a question. If a play is asked for, making it on the board writes the answer.
#[component]
fn Illustration(
    start: Picture,
    dice: Option<nardy::Dice>,
    takes_play: bool,
    typed: RwSignal<String>,
) -> impl IntoView {
    let playing = RwSignal::new(dice.map(|dice| Playing::new(start.clone(), dice)));
    let picture = move || match &*playing.read() {
        Some(playing) if takes_play => playing.picture(),
        Some(playing) => Picture {
            dice: playing.picture().dice,
            ..start.clone()
        },
        None => start.clone(),
    };
    let change = move |action: &dyn Fn(&mut Playing)| {
        if let Some(playing) = playing.write().as_mut().filter(|_| takes_play) {
            action(playing);
            typed.set(playing.written());
        }
    };
    let reply = move || {
        playing
            .read()
            .as_ref()
            .and_then(Playing::prompt)
            .unwrap_or_default()
    };
    view! {
        <NardyBoard picture=Signal::derive(picture) on_choice=Callback::new(move |choice| change(&|playing| playing.choose(choice))) />
        <div class=if takes_play { "footing" } else { "absent" }>
            <Status reply=Signal::derive(reply) />
            <div class="controls"><Button label=t!("undo") on_press=Callback::new(move |()| change(&Playing::undo)) /></div>
        </div>
    }
}

#[island(lazy)]
pub fn QuestionForm(
    id: String,
    question: Question,
    diagram: Option<Diagram>,
    dice: Option<String>,
    attempt: Option<Attempt>,
) -> impl IntoView {
    let mut progress = Progress::default();
    if let Some(attempt) = &attempt {
        progress.misses = attempt.misses;
        progress.answer(&question, &attempt.typed);
    }
    let (progress, typed) = (
        RwSignal::new(progress),
        RwSignal::new(attempt.unwrap_or_default().typed),
    );
    let (kind, hint, solution, options) = (
        question.kind,
        question.hint.clone(),
        question.solution.clone(),
        options(&question),
    );
    let respond = Callback::new(move |typed: String| progress.write().answer(&question, &typed));
    let option = move |text: String| {
        let (value, chosen) = (text.clone(), text.clone());
        view! { <button class="button" name="answer" value=value on:click=move |_| typed.set(chosen.clone())>{text}</button> }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        respond.run(typed.get_untracked());
    };
    let spoiler = move |name: String, markup: String, is_open: fn(&Progress) -> bool| {
        view! { <details open=move || is_open(&progress.read())><summary>{name}</summary><p inner_html=markup></p></details> }
    };
    let dice = dice.and_then(|dice| dice.parse().ok());
    let is_choice = kind == Kind::Choice;
    view! {
        {diagram.map(|diagram| view! { <Illustration start=diagram.picture() dice takes_play=kind == Kind::Move typed /> })}
        <form action=format!("#{id}") on:submit=submit>
            <input type="hidden" name="question" value=id.clone() />
            <input type="hidden" name="misses" value=progress.read_untracked().misses.to_string() />
            {is_choice.then(|| view! { <div class="options">{options.into_iter().map(option).collect_view()}</div> })}
            {(!is_choice).then(|| view! { <AnswerField name=answer_field_name(kind) typed /> })}
        </form>
        <Status reply=Signal::derive(move || progress.read().reply.clone()) />
        <div class="spoilers">
            {spoiler(t!("hint"), hint, |progress| !progress.solved && progress.misses >= MISSES_BEFORE_HINT)}
            {spoiler(t!("solution"), solution, |progress| progress.solved || progress.misses >= MISSES_BEFORE_SOLUTION)}
        </div>
    }
}
