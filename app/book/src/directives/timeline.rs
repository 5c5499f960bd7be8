//! The keys of a timeline.

use crate::{
    model::{FigureKind, Milestone},
    reading::{Field, Fields},
};

pub(super) fn read(fields: &Fields) -> Option<FigureKind> {
    let list = fields.required("event")?;
    let milestones = list.each(milestone)?;
    if !milestones.is_sorted_by_key(|milestone| milestone.year) {
        list.report("события должны идти по порядку, от ранних к поздним");
        return None;
    }
    Some(FigureKind::Timeline { milestones })
}

fn milestone(item: &Field) -> Option<Milestone> {
    let fields = item.table()?;
    let year = fields.number("year", -9999..=9999);
    let title = fields.string("title");
    let text = fields.html("text");
    Some(Milestone {
        year: year?,
        title: title?,
        text: text?,
    })
}

/// What search finds a timeline by, after its caption.
pub(super) fn plain_text(milestones: &[Milestone]) -> String {
    let mut text = String::new();
    for milestone in milestones {
        text += &format!(" {} — {}.", milestone.year, milestone.title);
    }
    text
}
