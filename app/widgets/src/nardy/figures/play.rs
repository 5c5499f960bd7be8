//! A board on which the reader tries out the rules.

use i18n::t;
use leptos::prelude::*;
use nardy::{Dice, Side};

use crate::{
    chance::throw_dice,
    nardy::{Diagram, EntryEvent, NardyBoard, NardyPicture, PlayEntry},
    ui::{Button, Reply, Status, Tone, shown_if},
};

enum Event {
    Throw(Dice),
    Enter(EntryEvent),
    Restart,
}

struct FreePlay {
    start: NardyPicture,
    given_dice: Option<Dice>,
    /// `None` until the first throw.
    entry: Option<PlayEntry>,
}

impl FreePlay {
    fn new(start: NardyPicture, given_dice: Option<Dice>) -> Self {
        let entry = given_dice.map(|dice| PlayEntry::new(start.clone(), dice));
        Self {
            start,
            given_dice,
            entry,
        }
    }

    fn update(&mut self, event: Event) {
        match event {
            Event::Throw(dice) => {
                let picture = match &self.entry {
                    Some(entry) => other_sides_turn(entry),
                    None => self.start.clone(),
                };
                self.entry = Some(PlayEntry::new(picture, dice));
            }
            Event::Enter(event) => {
                if let Some(entry) = &mut self.entry {
                    entry.update(event);
                }
            }
            Event::Restart => *self = Self::new(self.start.clone(), self.given_dice),
        }
    }

    fn can_throw(&self) -> bool {
        match &self.entry {
            Some(entry) => entry.is_complete() && entry.position().points_won().is_none(),
            None => true,
        }
    }

    fn can_undo(&self) -> bool {
        self.entry.as_ref().is_some_and(PlayEntry::has_moved)
    }

    fn picture(&self) -> NardyPicture {
        match &self.entry {
            Some(entry) => entry.picture(),
            None => self.start.clone(),
        }
    }

    fn reply(&self) -> Reply {
        match &self.entry {
            Some(entry) => entry.prompt().unwrap_or_else(|| outcome(entry)),
            None => Reply::plain(t!("nardy-throw-first")),
        }
    }
}

/// The same board, with the other side on roll.
fn other_sides_turn(entry: &PlayEntry) -> NardyPicture {
    let mut picture = NardyPicture::of(entry.position().flipped(), !entry.start.black_on_roll);
    picture.home_on_top = !entry.start.home_on_top;
    picture
}

/// What is said once the roll is played.
fn outcome(entry: &PlayEntry) -> Reply {
    let side = entry.start.colour(Side::Us).name();
    if let Some(points) = entry.position().points_won() {
        return Reply::new(Tone::Right, t!("nardy-won", side = side, points = points));
    }
    if !entry.has_moved() {
        return Reply::plain(t!(
            "nardy-no-move",
            side = side,
            dice = entry.dice.to_string()
        ));
    }
    let hits = entry.turn.steps().iter().filter(|step| step.hit).count();
    let unplayed = entry.turn.dice_left().len();
    let text = t!(
        "nardy-played",
        play = entry.written(),
        hits = hits,
        unplayed = unplayed
    );
    Reply::new(Tone::Right, text)
}

/// Plays the given roll; with none, throws for each side in turn.
#[island(lazy)]
pub fn NardyPlay(diagram: Diagram, dice: Option<Dice>) -> impl IntoView {
    let play = RwSignal::new(FreePlay::new(diagram.picture(), dice));
    let send = move |event: Event| play.update(|play| play.update(event));
    let enter = move |event: EntryEvent| send(Event::Enter(event));
    view! {
        <NardyBoard
            picture=Signal::derive(move || play.read().picture())
            on_choice=Callback::new(move |choice| enter(EntryEvent::Choose(choice)))
        />
        <div class="panel">
            <Status reply=Signal::derive(move || play.read().reply()) />
            <div class="controls">
                <Button
                    class=shown_if(dice.is_none(), "button primary")
                    label=t!("throw")
                    enabled=Signal::derive(move || play.read().can_throw())
                    on_press=Callback::new(move |()| send(Event::Throw(throw_dice())))
                />
                <Button
                    label=t!("undo")
                    enabled=Signal::derive(move || play.read().can_undo())
                    on_press=Callback::new(move |()| enter(EntryEvent::Undo))
                />
                <Button
                    label=t!("restart")
                    on_press=Callback::new(move |()| send(Event::Restart))
                />
            </div>
        </div>
    }
}
