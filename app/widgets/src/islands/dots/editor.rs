//! A small editor for a network of one's own.

use dots::{Board, Ends};
use i18n::t;
use leptos::prelude::*;

use crate::{
    dots_board::{Paper, distance},
    kit::{Button, CopyDirective, Drawing, Gesture, Point, Reply, Status, Surface, Target, circle},
};

const MOST_COINS: usize = 12;
const MOST_STRINGS: usize = 40;

#[derive(Clone, PartialEq)]
struct Draft {
    coins: usize,
    strings: Vec<Ends>,
    held: Option<usize>,
}

impl Draft {
    fn of(Board { position, .. }: &Board) -> Self {
        Self {
            coins: position.box_count(),
            strings: position.undrawn().map(|line| position.ends(line)).collect(),
            held: None,
        }
    }

    fn tie(&mut self, coin: usize, other: Option<usize>) {
        if self.strings.len() < MOST_STRINGS {
            self.strings
                .push([Some(coin), other.filter(|&other| other != coin)]);
        }
        self.held = None;
    }

    fn tap(&mut self, coin: Option<usize>, string: Option<usize>) {
        match (self.held, coin, string) {
            (Some(held), other, _) => self.tie(held, other),
            (None, None, Some(string)) => drop(self.strings.remove(string)),
            (None, coin, _) => self.held = coin,
        }
    }

    fn remove_last_coin(&mut self) {
        self.coins -= 1;
        self.strings
            .retain(|ends| !ends.contains(&Some(self.coins)));
        self.held = None;
    }

    /// Coins that nothing holds are left out.
    fn board(&self) -> Option<Board> {
        let is_tied = |coin: &usize| self.strings.iter().any(|ends| ends.contains(&Some(*coin)));
        let renumbered =
            |ends: &Ends| ends.map(|end| end.map(|coin| (0..coin).filter(is_tied).count()));
        Board::network(&self.strings.iter().map(renumbered).collect::<Vec<_>>()).ok()
    }

    fn draw(&self, paper: &Paper) -> Drawing {
        let mut drawing = Drawing::default();
        for (index, ends) in self.strings.iter().enumerate() {
            let bar = if ends.contains(&None) {
                paper.ground_bar(index)
            } else {
                String::new()
            };
            drawing.shape("string", paper.strokes[index].outline() + &bar);
        }
        for (coin, &centre) in paper.centres.iter().enumerate() {
            drawing.place(
                if self.held == Some(coin) {
                    "coin held"
                } else {
                    "coin"
                },
                circle((0, 0), 21),
                centre,
            );
            drawing.label("coin-text", (coin + 1).to_string(), centre);
        }
        drawing
    }
}

#[component]
pub(crate) fn NetworkEditor(start: Memo<Board>, on_done: Callback<Board>) -> impl IntoView {
    let draft = RwSignal::new(Draft::of(&start.read_untracked()));
    Effect::new(move || draft.set(Draft::of(&start.read())));
    let paper = Memo::new(move |_| draft.with(|draft| Paper::ring(draft.coins, &draft.strings)));
    let coin_at = move |at: Point| {
        paper
            .read_untracked()
            .centres
            .iter()
            .position(|&centre| distance(centre, at) < 27 * 27)
    };
    let on_gesture = move |gesture| match gesture {
        Gesture::Tap(at) => {
            let (coin, paper) = (coin_at(at), paper.get_untracked());
            let is_near = |&string: &usize| {
                (2..10).any(|way| distance(paper.strokes[string].at(10 * way), at) < 24 * 24)
            };
            draft.write().tap(coin, paper.nearest(at).filter(is_near));
        }
        Gesture::Drop { from, at } => coin_at(from)
            .zip(Some(coin_at(at)))
            .into_iter()
            .for_each(|(coin, other)| draft.write().tie(coin, other)),
        Gesture::Escape => draft.write().held = None,
        _ => {}
    };
    let targets = move || {
        let paper = paper.read();
        let coin = |(coin, &centre): (usize, &Point)| Target {
            centre,
            outline: circle(centre, 21),
            name: t!("coins-coin", coin = coin + 1),
        };
        let string = |index: usize| {
            let stroke = &paper.strokes[index];
            Target {
                centre: paper.handle(index),
                outline: stroke.outline(),
                name: t!("coins-untie", name = &stroke.name),
            }
        };
        paper
            .centres
            .iter()
            .enumerate()
            .map(coin)
            .chain((0..paper.strokes.len()).map(string))
            .collect()
    };
    let reply = move || {
        let draft = draft.read();
        Reply::plain(match draft.held {
            _ if draft.strings.len() >= MOST_STRINGS => t!("coins-full", most = MOST_STRINGS),
            Some(coin) => t!("coins-held", coin = coin + 1),
            None => t!("coins-how"),
        })
    };
    let directive = move |()| {
        let board = draft
            .read_untracked()
            .board()
            .unwrap_or_else(|| start.get_untracked());
        ("dots", format!("position = \"{board}\""))
    };
    view! {
        <div class="dots-game">
            <div class="boards">
                <Surface class="dots-board" size=Signal::derive(move || paper.read().size) name=Signal::stored(t!("coins-editor"))
                    drawing=Signal::derive(move || draft.read().draw(&paper.read())) targets=Signal::derive(targets)
                    grabs=Callback::new(move |at| coin_at(at).is_some()) on_gesture=Callback::new(on_gesture) />
            </div>
            <div class="panel">
                <Status reply=Signal::derive(reply) />
                <div class="controls">
                    <Button label=t!("coins-add") enabled=Signal::derive(move || draft.read().coins < MOST_COINS) on_press=Callback::new(move |()| draft.write().coins += 1) />
                    <Button label=t!("coins-remove") enabled=Signal::derive(move || draft.read().coins > 1) on_press=Callback::new(move |()| draft.write().remove_last_coin()) />
                    <Button label=t!("coins-clear") on_press=Callback::new(move |()| draft.write().strings.clear()) />
                    <Button class="button primary" label=t!("coins-play") enabled=Signal::derive(move || !draft.read().strings.is_empty())
                        on_press=Callback::new(move |()| draft.get_untracked().board().into_iter().for_each(|board| on_done.run(board))) />
                    <CopyDirective figure=Callback::new(directive) />
                </div>
            </div>
        </div>
    }
}
