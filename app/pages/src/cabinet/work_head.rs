//! The top of the page of a work that is not a running lesson: what it is, and how pupils get it.

use i18n::{message, t};
use leptos::prelude::*;
use live::{ADDED_MINUTES, Mode, Origin, TestWindow, Work, WorkKind};

use super::{
    commands::{TestCommand, WorkCommand},
    console::new_window,
    icon::{Icon, icon_link},
    live_parts::{WorkProgress, invitation},
    paths::{
        JoinPath, JournalPath, MakeUpPath, NewDraftPath, PointsPath, ProjectorPath, SetAgainPath,
        WorkPath, WorksheetsPath,
    },
    shown_date, shown_time,
    test_console::{Turnout, time_controls, window_words},
};
use crate::{
    forms::{Part, button, complaint, content, copyable, folded, form, row, text},
    markup::{IntoMarkup, Markup},
};

/// One line under the title.
pub(super) fn facts(progress: &WorkProgress) -> Markup {
    let work = &progress.work;
    let state = &work.state;
    let assignment = &state.assignment;
    let kind = match state.kind() {
        WorkKind::Lesson => "lesson",
        WorkKind::Homework => "homework",
        WorkKind::Test => "test",
        WorkKind::Paper => "paper",
        WorkKind::Oral => "oral",
    };
    let mut facts = vec![
        t!("work-page-kind", kind = kind),
        shown_date(work.created, progress.class.zone),
    ];
    if !state.tasks.is_empty() {
        facts.push(t!("work-page-tasks", count = state.tasks.len()));
    }
    if let Mode::Paper { variants } = assignment.mode {
        facts.push(t!("work-page-variants", count = variants));
    }
    if assignment.weight != 1 {
        facts.push(t!("work-page-weight", weight = assignment.weight));
    }
    if assignment.makes_up_for.is_some() {
        facts.push(t!("work-page-make-up"));
    }
    if let Some(class) = &assignment.brought_from {
        facts.push(t!("work-page-brought", class = class));
    } else if let Some(audience) = &assignment.audience {
        facts.push(t!("work-page-audience", count = audience.len()));
    }
    text("facts-of-work", facts.join(" · "))
}

pub(super) fn controls(progress: &WorkProgress, is_lan: bool) -> Option<Markup> {
    let work = &progress.work;
    if work.state.assignment.brought_from.is_some() {
        return None;
    }
    let parts = match work.state.kind() {
        WorkKind::Lesson => return None,
        WorkKind::Homework => homework(progress, is_lan)?,
        WorkKind::Test => test(progress, work.state.test_window()?)?,
        WorkKind::Paper => paper(work),
        WorkKind::Oral => oral(work),
    };
    Some(view! { <div class="pane pane-body work-controls">{parts}</div> }.into_markup())
}

/// For the pupils' diaries. `None` for a work with no code.
fn diary_line(progress: &WorkProgress) -> Option<Markup> {
    let work = &progress.work;
    let origin = progress.addresses.first()?;
    let code = work.code.clone()?;
    let line = t!(
        "work-line-text",
        title = &work.title,
        link = format!("{origin}{}", JoinPath { code }),
        deadline = shown_time(work.state.deadline?, progress.class.zone)
    );
    Some(copyable(message!("work-line"), &line))
}

/// Two ways to look at the tasks.
fn looks(work: &Work) -> Vec<Part> {
    vec![
        button(t!("work-try"), &WorkCommand::Try),
        content(printing(work)),
    ]
}

fn printing(work: &Work) -> Markup {
    let words = if work.state.is_printed_by_name() {
        t!("work-own-sheets")
    } else {
        t!("work-paper")
    };
    icon_link(
        "button",
        Icon::PRINTER,
        words,
        WorksheetsPath { work: work.id },
    )
}

fn homework(progress: &WorkProgress, is_lan: bool) -> Option<Vec<Markup>> {
    let work = &progress.work;
    let mut parts = Vec::from_iter(is_lan.then(|| complaint(message!("work-lan-warning"))));
    parts.push(diary_line(progress)?);
    parts.push(form(&WorkPath { work: work.id }, looks(work)));
    Some(parts)
}

fn test(progress: &WorkProgress, window: TestWindow) -> Option<Vec<Markup>> {
    let work = &progress.work;
    let code = work.code.as_deref()?;
    let mut parts = Vec::new();
    let mut buttons = Vec::new();
    let is_on = Turnout::of(progress).is_on();
    if is_on {
        parts.push(invitation(&progress.addresses, code, None));
        let words = t!("test-add-minutes-for-all", minutes = ADDED_MINUTES);
        let projector = ProjectorPath { work: work.id }.to_string();
        buttons.push(button(words, &TestCommand::AddMinutesForAll));
        buttons.push(content(new_window(t!("live-projector"), projector)));
    }
    buttons.extend(looks(work));
    parts.push(text("", window_words(window, progress.class.zone)));
    parts.push(form(&WorkPath { work: work.id }, buttons));
    if is_on {
        parts.push(folded(
            t!("test-line"),
            Vec::from_iter(diary_line(progress)),
        ));
    }
    parts.extend(time_controls(progress, window));
    Some(parts)
}

fn paper(work: &Work) -> Vec<Markup> {
    let points = PointsPath { work: work.id };
    let enter = icon_link(
        "button primary",
        Icon::PENCIL,
        t!("work-page-enter-points"),
        points,
    );
    vec![
        text("", t!("work-page-paper-about")),
        row(vec![enter, printing(work)]),
    ]
}

fn oral(work: &Work) -> Vec<Markup> {
    let journal = JournalPath { class: work.class };
    let open = icon_link(
        "button primary",
        Icon::TABLE,
        t!("work-page-to-journal"),
        journal,
    );
    vec![text("", t!("work-page-oral-about")), row(vec![open])]
}

/// The bank is public, and so is the answer to a task that was taken from it as it stands.
pub(super) fn public_key_warning(work: &Work) -> Option<Markup> {
    let mut numbers = Vec::new();
    for (index, spec) in work.state.tasks.iter().enumerate() {
        if matches!(spec.origin, Origin::AsItStands { .. }) {
            numbers.push((index + 1).to_string());
        }
    }
    if numbers.is_empty() || work.code.is_none() {
        return None;
    }
    let words = t!(
        "work-page-public-key",
        count = numbers.len(),
        numbers = numbers.join(", ")
    );
    Some(text("caution", words))
}

/// What else can be made of this work.
pub(super) fn further_uses(progress: &WorkProgress) -> Option<Markup> {
    let state = &progress.work.state;
    let work = progress.work.id;
    if state.tasks.is_empty() {
        return None;
    }
    let copy = format!("{NewDraftPath}?rabota={work}");
    let mut links = vec![icon_link(
        "button soft",
        Icon::SHEET,
        t!("work-page-copy"),
        copy,
    )];
    if state.assignment.brought_from.is_none() {
        let again = SetAgainPath { work };
        links.push(icon_link(
            "button soft",
            Icon::SEND,
            t!("work-page-set-again"),
            again,
        ));
    }
    if progress.takes_new_work() {
        let make_up = MakeUpPath { work };
        links.push(icon_link(
            "button soft",
            Icon::BOOK,
            t!("work-page-set-make-up"),
            make_up,
        ));
    }
    Some(row(links))
}

/// What waits for the teacher on the page of points. Part of the live region.
pub(super) fn next_step(progress: &WorkProgress) -> Option<Markup> {
    let work = &progress.work;
    let assignment = &work.state.assignment;
    if assignment.brought_from.is_some() || progress.class.is_archived {
        return None;
    }
    let listed = || progress.listed_pupils();
    // Points would close an answer that its pupil may still change.
    let finished = listed().filter(|result| {
        !result
            .participation
            .is_writing_test(&work.state, progress.now)
    });
    let unread = finished.filter(|result| result.awaits_marking()).count();
    let marks = listed().filter(|result| result.mark.is_some()).count();
    let has_final_marks = marks > 0 && !progress.is_under_way();
    let (step, count) = if unread > 0 {
        ("read", unread)
    } else if has_final_marks && assignment.awaits_approval {
        ("approve", marks)
    } else if has_final_marks && assignment.withholds_keys {
        ("keys", marks)
    } else {
        return None;
    };
    let is_main = !progress.is_under_way() && work.state.is_at_desks();
    let class = if is_main { "button primary" } else { "button" };
    let points = PointsPath { work: work.id };
    let onward = icon_link(
        class,
        Icon::CHECK,
        t!("work-page-step-action", step = step),
        points,
    );
    let words = t!("work-page-step", step = step, count = count);
    Some(view! { <div class="next-step"><p>{words}</p>{onward}</div> }.into_markup())
}
