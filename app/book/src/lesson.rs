//! A lesson: its plan in the front matter, and the figures that a class does together.

use crate::{
    FigureKind, Html,
    directive::labelled_event,
    fields::{Field, Fields},
};

const MINUTES: i32 = 45;
/// The sanitary limits for grades 7 to 9: at a stretch, and in one lesson.
const MOST_SCREEN_MINUTES: (i32, i32) = (15, 30);

pub struct Lesson {
    pub grades: String,
    /// As the school programme names it.
    pub topic: String,
    pub needs: Html,
    pub goals: Vec<Html>,
    pub mistakes: Vec<Html>,
    /// What to leave out of a 40-minute lesson.
    pub cut: Html,
    pub steps: Vec<Step>,
}

pub struct Step {
    pub minutes: i32,
    pub screen_minutes: i32,
    pub class: Html,
    pub teacher: Html,
}

impl Lesson {
    pub fn screen_minutes(&self) -> i32 {
        self.steps.iter().map(|step| step.screen_minutes).sum()
    }
}

fn step(item: Field) -> Option<Step> {
    let fields = item.table()?;
    let (minutes, screen) = (
        fields.number("minutes", 1..=MINUTES),
        fields.number("screen", 0..=MOST_SCREEN_MINUTES.0),
    );
    let (class, teacher) = (fields.markdown("class"), fields.markdown("teacher"));
    let step = Step {
        minutes: minutes?,
        screen_minutes: screen?,
        class: class?,
        teacher: teacher?,
    };
    item.accept(if step.screen_minutes > step.minutes {
        Err("`screen` is a part of the step's `minutes`")
    } else {
        Ok(step)
    })
}

pub(crate) fn read(field: &Field) -> Option<Lesson> {
    let fields = field.table()?;
    let list = |key| fields.required(key)?.each(|item| Some(item.markdown()?.0));
    let (grades, topic, needs, cut) = (
        fields.text("grades"),
        fields.text("topic"),
        fields.markdown("needs"),
        fields.markdown("cut"),
    );
    let (goals, mistakes, steps) = (
        list("goals"),
        list("mistakes"),
        fields.required("step")?.each(step),
    );
    let lesson = Lesson {
        grades: grades?,
        topic: topic?,
        needs: needs?,
        goals: goals?,
        mistakes: mistakes?,
        cut: cut?,
        steps: steps?,
    };
    field.accept(
        match (
            lesson.steps.iter().map(|step| step.minutes).sum::<i32>(),
            lesson.screen_minutes(),
        ) {
            (minutes, _) if minutes != MINUTES => {
                Err(format!("the steps take {minutes} minutes, not {MINUTES}"))
            }
            (_, screen) if screen > MOST_SCREEN_MINUTES.1 => Err(format!(
                "{screen} minutes at a screen is more than {}",
                MOST_SCREEN_MINUTES.1
            )),
            _ => Ok(lesson),
        },
    )
}

pub(crate) fn poll(fields: &Fields) -> Option<FigureKind> {
    let (question, why, answer) = (
        fields.text("question"),
        fields.optional("why").and_then(|why| why.markdown()),
        fields.optional("answer"),
    );
    let options = fields
        .required("options")?
        .each(|option| option.text().map(String::from))?;
    let place = |answer: Field| {
        answer.accept(
            options
                .iter()
                .position(|option| Some(option.as_str()) == answer.text())
                .ok_or("the answer is one of the options"),
        )
    };
    Some(FigureKind::Poll {
        answer: answer.and_then(place),
        question: question?,
        options,
        why: why.unwrap_or_default().0,
    })
}

pub(crate) fn tally(fields: &Fields) -> Option<FigureKind> {
    let (event, throws) = (
        labelled_event(fields, "event"),
        fields.number("throws", 1..=100),
    );
    Some(FigureKind::Tally {
        event: event?,
        throws: throws? as u32,
    })
}
