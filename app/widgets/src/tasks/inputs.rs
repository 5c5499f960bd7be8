//! Answering without the keyboard. Both ways write into the answer field.

use exercises::{Cells, Kind, Marks, NardyScene, Prompt};
use i18n::t;
use leptos::prelude::*;
use nardy::{Dice, Event};

use super::pictures::{fresh_entry, marked_picture};
use crate::{
    chance::{Cell, Light},
    nardy::{EntryEvent, NardyPicture, PlayEntry},
    ui::Reply,
};

/// A play made on the backgammon board.
#[derive(Clone, Copy)]
pub(super) struct BoardInput {
    prompt: Memo<Prompt>,
    marks: Signal<Marks>,
    typed: RwSignal<String>,
    entry: RwSignal<Option<PlayEntry>>,
    /// What was in the answer field when the marks last changed.
    marked_answer: RwSignal<String>,
}

impl BoardInput {
    pub(super) fn new(prompt: Memo<Prompt>, marks: Signal<Marks>, typed: RwSignal<String>) -> Self {
        let entry = RwSignal::new(entry_for(&prompt.read_untracked()));
        Effect::new(move || entry.set(entry_for(&prompt.read())));

        let marked_answer = RwSignal::new(String::new());
        Effect::new(move || {
            marks.track();
            marked_answer.set(typed.get_untracked());
        });
        Self {
            prompt,
            marks,
            typed,
            entry,
            marked_answer,
        }
    }

    pub(super) fn takes_a_play(self) -> bool {
        self.prompt.read().kind == Kind::Move
    }

    /// The board shows the reader's own play, except while there are arrows about that very play.
    pub(super) fn picture(self, scene: NardyScene) -> NardyPicture {
        let marks = self.marks.get();
        let explains_answer =
            !marks.arrows.is_empty() && self.marked_answer.get() == self.typed.get();
        match &*self.entry.read() {
            Some(entry) if self.takes_a_play() && !explains_answer => entry.picture(),
            _ => marked_picture(scene, &marks),
        }
    }

    pub(super) fn update(self, event: EntryEvent) {
        if self.prompt.read_untracked().kind != Kind::Move {
            return;
        }
        if let Some(entry) = self.entry.write().as_mut() {
            entry.update(event);
            self.typed.set(entry.written());
        }
    }

    /// What to do next, or why the last move was refused.
    pub(super) fn reply(self) -> Reply {
        self.entry
            .read()
            .as_ref()
            .and_then(PlayEntry::prompt)
            .unwrap_or_default()
    }
}

fn entry_for(prompt: &Prompt) -> Option<PlayEntry> {
    fresh_entry(prompt.nardy()?)
}

/// Cells marked on the 6×6 grid.
#[derive(Clone, Copy)]
pub(super) struct GridInput {
    prompt: Memo<Prompt>,
    marks: Signal<Marks>,
    typed: RwSignal<String>,
    picked: RwSignal<Event>,
    /// Whether the reader has typed since last marking a cell.
    is_overtyped: StoredValue<bool>,
}

impl GridInput {
    pub(super) fn new(prompt: Memo<Prompt>, marks: Signal<Marks>, typed: RwSignal<String>) -> Self {
        let picked = RwSignal::new(Event::default());
        Effect::new(move || {
            prompt.track();
            picked.set(Event::default());
        });
        Self {
            prompt,
            marks,
            typed,
            picked,
            is_overtyped: StoredValue::new(false),
        }
    }

    /// A task that has no grid of its own may still be explained on one.
    pub(super) fn is_shown(self) -> bool {
        self.prompt.read().has_grid() || self.marks.read().cells.lit.count() > 0
    }

    pub(super) fn cells(self) -> Vec<Cell> {
        let mut cells = self.marks.read().cells;
        if cells.lit.count() == 0 {
            cells.lit = self.picked.get();
        }
        Dice::all().map(|dice| cell(dice, cells)).collect()
    }

    pub(super) fn toggle(self, dice: Dice) {
        let picked = self.picked.get_untracked().toggled(dice);
        self.picked.set(picked);
        self.is_overtyped.set_value(false);
        if self.takes_a_count() {
            self.typed.set(picked.count().to_string());
        }
    }

    pub(super) fn note_typing(self) {
        self.is_overtyped.set_value(true);
    }

    /// The cells themselves while the field holds the count that they wrote there, and otherwise
    /// what it holds.
    pub(super) fn answer(self) -> String {
        let typed = self.typed.get_untracked();
        let picked = self.picked.get_untracked();
        let is_their_count = !self.is_overtyped.get_value() && typed == picked.count().to_string();
        if self.takes_a_count() && picked.count() > 0 && is_their_count {
            Prompt::grid_answer(picked)
        } else {
            typed
        }
    }

    fn takes_a_count(self) -> bool {
        self.prompt.read_untracked().kind == Kind::Integer
    }
}

fn cell(dice: Dice, cells: Cells) -> Cell {
    let (light, meaning) = if cells.flagged.contains(dice) {
        (Light::Marker, t!("grid-flagged"))
    } else if cells.lit.contains(dice) {
        (Light::Full, t!("grid-marked"))
    } else {
        (Light::Off, t!("grid-unmarked"))
    };
    Cell {
        light,
        text: dice.to_string(),
        meaning,
    }
}
