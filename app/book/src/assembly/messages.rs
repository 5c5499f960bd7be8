//! The interface strings of a content folder.

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use i18n::{Messages, bind_words};

use crate::{built_in, model::Catalog, problem::Problem};

/// The pages' come first, then the server's, those of the course, and the cabinet's.
pub(crate) const FILES: [&str; 32] = [
    "messages/figures.ftl",
    "messages/boards.ftl",
    "messages/tasks.ftl",
    "messages/halls.ftl",
    "messages/site.ftl",
    "messages/classroom.ftl",
    "messages/course-figures.ftl",
    "messages/course/common.ftl",
    "messages/course/data.ftl",
    "messages/course/describing.ftl",
    "messages/course/variability.ftl",
    "messages/course/graphs.ftl",
    "messages/course/frequency.ftl",
    "messages/course/spread.ftl",
    "messages/course/sets.ftl",
    "messages/course/outcomes.ftl",
    "messages/course/trees.ftl",
    "messages/course/events.ftl",
    "messages/course/counting.ftl",
    "messages/course/geometric.ftl",
    "messages/course/bernoulli.ftl",
    "messages/course/variables.ftl",
    "messages/cabinet/common.ftl",
    "messages/cabinet/builder.ftl",
    "messages/cabinet/own-task.ftl",
    "messages/cabinet/setting.ftl",
    "messages/cabinet/test.ftl",
    "messages/cabinet/journal.ftl",
    "messages/cabinet/marking.ftl",
    "messages/cabinet/diary.ftl",
    "messages/cabinet/today.ftl",
    "messages/cabinet/years.ftl",
];
const TASKS_FILE: &str = FILES[2];
/// How the ids begin of the halls and figures that share nothing with a desk.
const NOT_AT_A_DESK: [&str; 35] = [
    "analysis-",
    "calendar-",
    "choice-",
    "coach-",
    "compare-",
    "contest-",
    "count-",
    "course-",
    "cube-",
    "daily-",
    "exam-",
    "experiment-",
    "game-",
    "lab-",
    "mean-",
    "odds-",
    "puzzle-",
    "race-",
    "report-",
    "review-",
    "rule-",
    "share-",
    "sheet-",
    "shift-",
    "shots-",
    "start-",
    "summary-",
    "symmetry-",
    "tally-",
    "trainer-",
    "tree-",
    "variant-",
    "waste-",
    "week-",
    "why-",
];
/// A desk borrows this one from the trainer.
const NEXT_TASK: &str = "trainer-next";
/// Shows a task that has come in words.
const VERBATIM: &str = "task-verbatim";

pub(crate) struct InterfaceStrings {
    pub(crate) messages: Messages,
    pub(crate) catalogs: Vec<Catalog>,
}

pub fn built_in_messages() -> Messages {
    let messages = Messages::new(FILES.map(|name| bind_words(built_in::text(name))));
    messages.make_current();
    messages
}

/// Takes the message files out of `texts`. The messages become this thread's current ones.
pub(crate) fn read(
    texts: &mut BTreeMap<&str, &str>,
    problems: &mut Vec<Problem>,
) -> InterfaceStrings {
    let mut sources = Vec::new();
    for name in FILES {
        let own = texts.remove(name).unwrap_or_default();
        for mistake in Messages::mistakes(own) {
            let cause = explain_syntax(&mistake.cause);
            problems.push(Problem::at(name, own, mistake.offset, cause));
        }
        sources.push(after_built_in(name, own));
    }
    let messages = Messages::new(sources.clone());
    messages.make_current();

    let catalogs = match compile_catalogs(&sources) {
        Ok(catalogs) => catalogs,
        Err(id) => {
            problems.push(too_rich_for_the_browser(&id, &sources));
            Default::default()
        }
    };
    InterfaceStrings { messages, catalogs }
}

/// `message` is Fluent's own.
fn explain_syntax(message: &str) -> &'static str {
    if message.contains("default variant") {
        "среди вариантов надписи ровно один должен быть помечен звёздочкой: *[other]"
    } else if message.contains("message field") {
        "после знака = нет текста надписи"
    } else if message.contains("closing brace") || message.contains("\"}\"") {
        "у фигурной скобки в надписи нет пары"
    } else {
        "надпись не читается; её пишут как `imya = текст`, строки продолжения — с отступом, а \
         вставки — как { $name }"
    }
}

/// The built-in messages with the folder's own after them, so that a folder may lack any.
fn after_built_in(name: &str, own: &str) -> String {
    let built_in = built_in::text(name);
    if own == built_in {
        bind_words(own)
    } else {
        bind_words(&format!("{built_in}\n{own}"))
    }
}

/// The error is the id of a message that cannot be compiled.
fn compile_catalogs(sources: &[String]) -> Result<Vec<Catalog>, String> {
    let compile = |name: &'static str, files: Range<usize>| -> Result<Catalog, String> {
        let text = i18n::compile(&sources[files].join("\n"))?;
        Ok(Catalog { name, text })
    };
    let for_halls = compile("games.txt", 1..4)?;
    Ok(vec![
        for_desks(&for_halls),
        for_halls,
        compile("figures.txt", 0..3)?,
        compile("all-words.txt", 0..4)?,
        compile("course-figures.txt", 6..7)?,
        compile("course.txt", 7..22)?,
    ])
}

fn ids_in(file: &str) -> impl Iterator<Item = &'static str> {
    let lines = built_in::text(file).lines();
    lines.filter_map(|line| Some(line.split_once(" =")?.0))
}

/// A desk is sent its tasks in words, so it needs none of their messages, nor the other halls'.
fn for_desks(for_halls: &Catalog) -> Catalog {
    let of_tasks: HashSet<&str> = ids_in(TASKS_FILE).collect();
    let is_needed = |line: &&str| {
        let id = line.split(' ').next().unwrap_or_default();
        let is_elsewhere = NOT_AT_A_DESK.iter().any(|prefix| id.starts_with(prefix));
        let is_unneeded = is_elsewhere || of_tasks.contains(id);
        !is_unneeded || id == VERBATIM || id == NEXT_TASK
    };
    let lines = for_halls.text.split_inclusive('\n');
    Catalog {
        name: "desk.txt",
        text: lines.filter(is_needed).collect(),
    }
}

fn too_rich_for_the_browser(id: &str, sources: &[String]) -> Problem {
    let definition = format!("{id} =");
    let index = sources
        .iter()
        .position(|source| source.contains(&definition));
    let cause = format!(
        "в надписи `{id}` допустимы только текст, переменные, выбор по переменной и другие \
         надписи из boards.ftl, tasks.ftl и halls.ftl, а в папке course — из неё же"
    );
    Problem::in_file(FILES[index.unwrap_or(0)], cause)
}
