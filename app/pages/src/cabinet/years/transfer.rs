//! The page that moves a pupil to another class.

use i18n::{message, t};
use live::{Class, Pupil};
use serde::{Deserialize, Serialize};

use crate::{
    Site,
    cabinet::{
        class_trail, page,
        paths::{ClassesPath, TransferPath},
    },
    forms::{Choice, Command, card, field, form, link, primary_button, row, select, text},
    markup::Markup,
};

#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum TransferCommand {
    Transfer(Destination),
}

impl Command for TransferCommand {}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Destination {
    pub class: String,
}

pub fn transfer(site: &Site, class: &Class, pupil: &Pupil, others: &[Class]) -> Markup {
    let parts = if pupil.is_removed {
        vec![text("", t!("transfer-gone"))]
    } else if others.is_empty() {
        vec![
            text("", t!("transfer-no-class")),
            row(vec![link(t!("transfer-classes"), ClassesPath)]),
        ]
    } else {
        vec![
            text("", t!("transfer-lead", class = &class.name)),
            text("", t!("transfer-new-code")),
            choice_of_class(class, pupil, others),
        ]
    };
    let parts = vec![card(pupil.name.clone(), parts)];
    page(site, &t!("transfer-title"), class_trail(class), parts)
}

fn choice_of_class(class: &Class, pupil: &Pupil, others: &[Class]) -> Markup {
    let mut choices = vec![Choice::new("", t!("transfer-choose"))];
    for other in others {
        choices.push(Choice::new(other.id, other.name.clone()));
    }
    let command = TransferCommand::Transfer(Destination::default());
    let path = TransferPath {
        class: class.id,
        pupil: pupil.id,
    };
    let parts = vec![
        select(
            message!("transfer-to"),
            field!(Destination, class),
            choices,
            "",
        ),
        primary_button(t!("transfer-do"), &command),
    ];
    form(&path, parts)
}
