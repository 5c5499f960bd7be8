//! One term as a spreadsheet. The year has its terms in place of works.

use gradebook::{Column, Journal, Mean, Proposal, Term, TermGrade};
use i18n::t;
use live::{ClassId, Pupil};
use pages::cabinet::{
    journal::{
        JournalQuery,
        paths::{TermCsvPath, TermXlsxPath},
        proposal_words, term_title,
    },
    shown_date,
};
use roster::Entry;

use super::load::with_journal;
use crate::{
    classroom::{
        Teacher,
        exports::{Format, Table, download},
    },
    forms::Query,
    refusal::Outcome,
};

pub(super) async fn csv(
    teacher: Teacher,
    path: TermCsvPath,
    Query(query): Query<JournalQuery>,
) -> Outcome {
    export(&teacher, path.class, query, Format::Csv).await
}

pub(super) async fn xlsx(
    teacher: Teacher,
    path: TermXlsxPath,
    Query(query): Query<JournalQuery>,
) -> Outcome {
    export(&teacher, path.class, query, Format::Xlsx).await
}

async fn export(teacher: &Teacher, class: ClassId, query: JournalQuery, format: Format) -> Outcome {
    let journal = with_journal(teacher, class, query, |_, journal| Ok(journal)).await?;
    download(teacher, format, move || table(&journal)).await
}

fn table(journal: &Journal) -> Table {
    let mut columns: Vec<&Column> = Vec::new();
    let mut terms = Vec::new();
    if journal.is_year() {
        terms = journal.terms();
    } else {
        columns.extend(&journal.gradebook.columns);
        columns.retain(|column| !column.is_idle_lesson());
    }
    let mut rows = vec![headings(journal, &columns, &terms)];
    for pupil in journal.gradebook.present_pupils() {
        rows.push(row(journal, &columns, &terms, pupil));
    }
    // The weights come last, so that the pupils' rows line up with those of the other exports.
    if !columns.is_empty() {
        let mut weights = vec![Entry::Text(t!("journal-weight"))];
        for column in &columns {
            weights.push(Entry::Number(column.weight().into()));
        }
        weights.resize(rows[0].len(), Entry::Blank);
        rows.push(weights);
    }
    let span = journal.span;
    Table {
        class: journal.class.name.clone(),
        stem: format!("zhurnal-{}-{}", span.year.0, span.term.name()),
        rows,
    }
}

fn headings(journal: &Journal, columns: &[&Column], terms: &[Term]) -> Vec<Entry> {
    let mut headings = vec![t!("pupil-name")];
    for column in columns {
        let work = &column.original.work;
        let date = shown_date(work.created, journal.class.zone);
        headings.push(match &work.state.assignment.brought_from {
            Some(class) => format!("{} ({class}), {date}", work.title),
            None => format!("{}, {date}", work.title),
        });
    }
    for &term in terms {
        headings.push(format!("{}: {}", term_title(term), t!("journal-mean")));
        headings.push(term_title(term));
    }
    headings.push(t!("journal-export-mean"));
    headings.push(t!("journal-export-proposed"));
    headings.push(t!("journal-export-confirmed"));
    headings.into_iter().map(Entry::Text).collect()
}

fn row(journal: &Journal, columns: &[&Column], terms: &[Term], pupil: &Pupil) -> Vec<Entry> {
    let mut row = vec![Entry::Text(pupil.name.clone())];
    for column in columns {
        row.push(match column.cell(pupil.id).entry {
            Some(gradebook::Entry::Mark(mark)) => Entry::Number(mark.into()),
            Some(gradebook::Entry::Absent) => Entry::Text(t!("mark-absent")),
            None => Entry::Blank,
        });
    }
    for &term in terms {
        let standing = journal.standing_in(term, pupil.id);
        row.push(mean(standing.mean));
        row.push(grade(standing.confirmed));
    }
    let standing = journal.standing(pupil.id);
    row.push(mean(standing.mean));
    row.push(match standing.mean.proposal() {
        Some(Proposal::Mark(mark)) => Entry::Number(mark.into()),
        Some(either) => Entry::Text(proposal_words(either)),
        None => Entry::Blank,
    });
    row.push(grade(standing.confirmed));
    row
}

fn mean(mean: Mean) -> Entry {
    mean.hundredths().map_or(Entry::Blank, Entry::Hundredths)
}

fn grade(grade: Option<TermGrade>) -> Entry {
    match grade {
        Some(TermGrade::Mark(mark)) => Entry::Number(mark.into()),
        Some(TermGrade::Unrated) => Entry::Text(t!("journal-unrated")),
        None => Entry::Blank,
    }
}
