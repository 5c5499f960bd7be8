//! A draft's variants on paper and on the projector. They are made in queues of their own,
//! a batch to a request.

use drafts::{Batch, Dealer, Draft, Portion};
use live::{DraftId, Genre};
use pages::{
    Markup, Site,
    cabinet::{
        paths::{PrintDraftPath, ShowDraftPath},
        setting::{
            self, Chapter, Deck, PrintQuery, Printout, Sheet, SheetHead, SheetTask, Subject,
            obstacles, title_of,
        },
    },
};

use super::Material;
use crate::{classroom::Teacher, forms::Query, refusal::Outcome, visitor::Visitor};

/// The projector has room for so many side by side.
const MOST_SHOWN: u8 = 2;

/// Which variants to print.
pub(in crate::classroom) enum Variants {
    /// As many as the teacher asks for, or as the draft says.
    Chosen,
    /// Those in which a work was set on paper.
    Fixed(u8),
    /// Each pupil's name with his variant.
    Named(Vec<NamedVariant>),
}

pub(in crate::classroom) struct NamedVariant {
    pub(in crate::classroom) pupil: String,
    pub(in crate::classroom) variant: u8,
}

async fn material(teacher: &Teacher, draft: DraftId) -> Outcome<Material> {
    let account = teacher.account.id;
    let store = &teacher.visitor.app.store;
    store
        .report(move |db| Material::of_draft(db, account, draft))
        .await
}

pub(super) async fn print(
    teacher: Teacher,
    path: PrintDraftPath,
    Query(query): Query<PrintQuery>,
) -> Outcome {
    let material = material(&teacher, path.draft).await?;
    material
        .print(&teacher.visitor, Variants::Chosen, Vec::new(), query)
        .await
}

pub(super) async fn show(
    teacher: Teacher,
    path: ShowDraftPath,
    Query(query): Query<PrintQuery>,
) -> Outcome {
    let material = material(&teacher, path.draft).await?;
    let visitor = teacher.visitor;
    let queue = &visitor.app.queues.variants;
    visitor
        .render(queue, move |site| {
            setting::slides_page(site, material.deck(&query))
        })
        .await
}

pub(super) async fn empty_printout(visitor: Visitor) -> Outcome {
    visitor
        .page(|site| setting::guest_printout_page(site, None))
        .await
}

pub(super) async fn empty_slides(visitor: Visitor) -> Outcome {
    visitor.page(setting::guest_slides_page).await
}

pub(super) async fn print_for_guest(
    visitor: Visitor,
    Query(query): Query<PrintQuery>,
    json: String,
) -> Outcome {
    let view = move |site: &Site| {
        let content = for_guest(&json, |material| {
            material.printout(&Variants::Chosen, Vec::new(), query)
        });
        setting::guest_printout_page(site, Some(content))
    };
    visitor
        .render(&visitor.app.queues.guests_variants, view)
        .await
}

pub(super) async fn show_for_guest(
    visitor: Visitor,
    Query(query): Query<PrintQuery>,
    json: String,
) -> Outcome {
    let view = move |site: &Site| {
        setting::slides_page(site, for_guest(&json, |material| material.deck(&query)))
    };
    visitor
        .render(&visitor.app.queues.guests_variants, view)
        .await
}

fn for_guest(json: &str, draw: impl FnOnce(Material) -> Markup) -> Markup {
    match Draft::from_json(json) {
        Ok(draft) => draw(Material::new(Subject::GuestDraft, draft)),
        Err(bad) => Subject::GuestDraft.obstacle(vec![bad.words()]),
    }
}

impl Material {
    pub(in crate::classroom) async fn print(
        self,
        visitor: &Visitor,
        variants: Variants,
        chapters: Vec<Chapter>,
        query: PrintQuery,
    ) -> Outcome {
        let view = move |site: &Site| {
            let content = self.printout(&variants, chapters, query);
            setting::printout_page(site, &self.subject, content)
        };
        visitor.render(&visitor.app.queues.variants, view).await
    }

    /// Fails with the words that say why there is nothing to deal.
    fn dealer(&self) -> Result<Dealer, Markup> {
        match self.draft.dealer() {
            Ok(dealer) if !self.draft.tasks.is_empty() => Ok(dealer),
            _ => Err(self.subject.obstacle(obstacles(&self.draft))),
        }
    }

    fn printout(&self, variants: &Variants, chapters: Vec<Chapter>, query: PrintQuery) -> Markup {
        let mut dealer = match self.dealer() {
            Ok(dealer) => dealer,
            Err(obstacle) => return obstacle,
        };
        let count = match variants {
            Variants::Chosen => query.variants(self.draft.variants).into(),
            Variants::Fixed(count) => usize::from(*count),
            Variants::Named(named) => named.len(),
        };
        let batch = Batch::new(&self.draft.specs(), count, query.start());
        let sheets = batch.portions.iter();
        let sheets = sheets.map(|portion| self.sheet(&mut dealer, variants, portion));
        let is_chosen = matches!(variants, Variants::Chosen);
        setting::printout(&Printout {
            head: SheetHead {
                title: title_of(&self.draft),
                minutes: (self.draft.genre != Genre::Homework).then_some(self.draft.minutes),
                thresholds: self.draft.thresholds,
                chapters,
            },
            sheets: sheets.collect(),
            count,
            next: batch.next,
            edition: self.edition(),
            has_free_count: is_chosen,
            has_both_kinds: is_chosen && matches!(self.subject, Subject::Work { .. }),
            query,
        })
    }

    fn sheet(&self, dealer: &mut Dealer, variants: &Variants, portion: &Portion) -> Sheet {
        let mut variant = (portion.sheet + 1) as u8;
        let mut pupil = None;
        if let Variants::Named(named) = variants {
            variant = named[portion.sheet].variant;
            pupil = Some(named[portion.sheet].pupil.clone());
        }
        let counts = |number: &usize| !self.dropped.contains(number);
        let points = |number: usize| self.draft.tasks[number].points;
        let dealt = dealer.part(variant, portion.places.clone());
        let tasks = portion
            .places
            .clone()
            .zip(dealt)
            .map(|(number, task)| SheetTask {
                number,
                points: points(number),
                task: counts(&number).then_some(task),
            });
        let counted = (0..self.draft.tasks.len()).filter(counts);
        Sheet {
            place: portion.sheet,
            variant: Some(variant),
            pupil,
            most_points: counted.map(points).map(u32::from).sum(),
            tasks: tasks.collect(),
        }
    }

    fn deck(&self, query: &PrintQuery) -> Markup {
        let mut dealer = match self.dealer() {
            Ok(dealer) => dealer,
            Err(obstacle) => return obstacle,
        };
        let batch = Batch::new(&self.draft.specs(), 1, query.start());
        let places = batch
            .portions
            .first()
            .map_or(0..0, |portion| portion.places.clone());
        let numbers = 1..=query.variants(1).min(MOST_SHOWN);
        let deck = Deck {
            draft: &self.draft,
            first: places.start,
            variants: numbers
                .map(|number| dealer.part(number, places.clone()))
                .collect(),
            next: batch.next,
            edition: self.edition(),
            query,
        };
        setting::deck(&deck, &self.subject)
    }
}
