//! The page of sheets to print: what to print, the sheets, and their keys on pages of their own.

use drafts::MOST_VARIANTS;
use i18n::{message, t};
use leptos::prelude::*;
use serde::Deserialize;
use url::form_urlencoded::Serializer;

use super::{
    Sheet, SheetHead, Subject, checkbox, growing_list,
    leaf::{key, leaf, solutions},
    next_batch,
};
use crate::{
    Site,
    cabinet::{
        icon::{Icon, icon},
        paper_page,
    },
    forms::{Choice, field, link, select, text},
    markup::{IntoMarkup, Markup},
};

/// The values of `otvety`. Any other asks for the keys alone, as it always has.
const SHEETS_AND_KEYS: &str = "vse";
const ONLY_SHEETS: &str = "0";
const ONLY_KEYS: &str = "1";
const TWO_TO_A_PAGE: &str = "2";

/// An empty field leaves the choice to the page.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct PrintQuery {
    pub variantov: String,
    pub otvety: String,
    /// Anything here adds solutions to the keys.
    pub resheniya: String,
    /// How many sheets go on a page.
    pub listov: String,
    /// Anything here asks for a sheet for each pupil.
    pub imena: String,
    /// Where the batch starts.
    pub s: String,
}

impl PrintQuery {
    pub fn start(&self) -> usize {
        self.s.parse().unwrap_or_default()
    }

    pub fn variants(&self, usual: u8) -> u8 {
        let asked: Option<u8> = self.variantov.parse().ok();
        asked.unwrap_or(usual).clamp(1, MOST_VARIANTS)
    }

    pub(super) fn starting_at(&self, start: usize) -> String {
        Serializer::new(String::new())
            .append_pair("variantov", &self.variantov)
            .append_pair("otvety", &self.otvety)
            .append_pair("resheniya", &self.resheniya)
            .append_pair("listov", &self.listov)
            .append_pair("imena", &self.imena)
            .append_pair("s", &start.to_string())
            .finish()
    }
}

/// One batch of a printout.
pub struct Printout {
    pub head: SheetHead,
    pub sheets: Vec<Sheet>,
    /// In all the batches.
    pub count: usize,
    /// Where the next batch starts.
    pub next: Option<usize>,
    /// Batches of different editions must not be joined.
    pub edition: u64,
    /// Whether the teacher chooses how many variants there are.
    pub has_free_count: bool,
    /// Whether the work can be printed both in variants and by name.
    pub has_both_kinds: bool,
    pub query: PrintQuery,
}

impl Printout {
    fn is_by_name(&self) -> bool {
        self.sheets.iter().any(|sheet| sheet.pupil.is_some())
    }

    /// Named sheets go straight to pupils, so their keys wait to be asked for.
    fn shown_parts(&self) -> &'static str {
        match self.query.otvety.as_str() {
            "" if self.is_by_name() => ONLY_SHEETS,
            "" | SHEETS_AND_KEYS => SHEETS_AND_KEYS,
            ONLY_SHEETS => ONLY_SHEETS,
            _ => ONLY_KEYS,
        }
    }

    fn is_two_to_a_page(&self) -> bool {
        if !self.query.listov.is_empty() {
            return self.query.listov == TWO_TO_A_PAGE;
        }
        self.count > 1 && self.sheets.iter().all(Sheet::fits_half_a_page)
    }
}

pub fn printout_page(site: &Site, subject: &Subject, content: Markup) -> Markup {
    let title = t!("setting-print-title");
    paper_page(site, &title, subject.trail(), vec![content])
}

pub fn no_sheets(is_work_on_mistakes: bool) -> Markup {
    if is_work_on_mistakes {
        text("", t!("work-no-mistakes"))
    } else {
        text("", t!("setting-no-sheets"))
    }
}

pub fn printout(printout: &Printout) -> Markup {
    let draw = |sheet| leaf(&printout.head, sheet);
    let leaves = printout.sheets.iter().map(draw).collect();
    let leaves = growing_list("sheets".into(), "leaves", leaves);
    let per_page = if printout.is_two_to_a_page() {
        "2"
    } else {
        "1"
    };
    view! {
        <div
            class="printout"
            data-script="printout"
            data-edition=printout.edition.to_string()
            data-parts=printout.shown_parts()
            data-per-page=per_page
            data-solutions=!printout.query.resheniya.is_empty()
        >
            {choosers(printout, per_page)}
            {progress(printout).into_markup()}
            {leaves}
            {keys(printout)}
        </div>
    }
    .into_markup()
}

fn progress(printout: &Printout) -> Option<Markup> {
    let address = format!("?{}", printout.query.starting_at(printout.next?));
    let last = printout.sheets.last()?.place + 1;
    let words = t!(
        "setting-making-sheet",
        number = last,
        count = printout.count
    );
    Some(next_batch(address, words, last, printout.count))
}

fn keys(printout: &Printout) -> Markup {
    let rows = printout.sheets.iter().map(key).collect();
    let solved = printout.sheets.iter().map(solutions).collect();
    view! {
        <div class="key">
            <h2>{t!("setting-keys-of", title = &printout.head.title)}</h2>
            {growing_list("keys".into(), "key-rows", rows)}
            <div class="solved-sheets">
                <h2>{t!("setting-solutions")}</h2>
                {growing_list("solutions".into(), "solved-columns", solved)}
            </div>
        </div>
    }
    .into_markup()
}

fn choosers(printout: &Printout, per_page: &str) -> Markup {
    let query = &printout.query;
    let mut selects = Vec::new();
    if printout.has_free_count {
        let counts = (1..=MOST_VARIANTS).map(|count| Choice::new(count, count.to_string()));
        let field = field!(PrintQuery, variantov);
        let count = printout.count.to_string();
        selects.push(select(
            message!("sheet-count"),
            field,
            counts.collect(),
            &count,
        ));
    }
    let parts = vec![
        Choice::new(SHEETS_AND_KEYS, t!("setting-sheets-and-keys")),
        Choice::new(ONLY_SHEETS, t!("setting-only-sheets")),
        Choice::new(ONLY_KEYS, t!("setting-only-keys")),
    ];
    let field = field!(PrintQuery, otvety);
    selects.push(select(
        message!("sheet-part"),
        field,
        parts,
        printout.shown_parts(),
    ));
    let layouts = vec![
        Choice::new(1, t!("setting-one-to-a-page")),
        Choice::new(TWO_TO_A_PAGE, t!("setting-two-to-a-page")),
    ];
    let field = field!(PrintQuery, listov);
    selects.push(select(
        message!("setting-per-page"),
        field,
        layouts,
        per_page,
    ));
    let selects: Vec<Markup> = selects.into_iter().map(|part| part.alone()).collect();
    let with_solutions = checkbox(
        field!(PrintQuery, resheniya).name().into(),
        t!("setting-with-solutions").into_markup(),
        !query.resheniya.is_empty(),
    );
    view! {
        <form class="print-choices" autocomplete="off">
            <input type="hidden" name="imena" value=query.imena.clone() />
            {selects}
            {with_solutions}
            <noscript><button class="button">{t!("setting-apply")}</button></noscript>
            {other_kind(printout).into_markup()}
            <button type="button" class="button primary" data-print-all="" aria-disabled="true">
                {icon(Icon::PRINTER)}
                {t!("sheet-print")}
            </button>
        </form>
    }
    .into_markup()
}

fn other_kind(printout: &Printout) -> Option<Markup> {
    if !printout.has_both_kinds {
        return None;
    }
    Some(if printout.is_by_name() {
        link(t!("setting-to-variants"), "?imena=")
    } else {
        link(t!("setting-to-named"), "?imena=1")
    })
}
