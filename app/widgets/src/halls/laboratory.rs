use i18n::{Decimal, t};
use leptos::{ev::SubmitEvent, prelude::*};
use nardy::{
    BAR, BadPosition, CubeAction, CubeDecision, CubeRule, Dice, OFF, Position, Race, Side,
};

use crate::{
    islands::{effective_pips, race_report, shot_cells, shots_of, winning_chance, write_play},
    kit::{
        AnswerField, Button, CopyButton, CopyDirective, Readout, Reply, Status, Switch, Tone,
        browser, shown_if,
    },
    nardy_board::{Choice, NardyBoard, Picture, Spot, Trail},
    roll_table::RollTable,
};

const EXAMPLE: &str = "11:2 9:2 8:2 6:3 5:3 4:2 3:1 | 13:2 9:2 8:3 6:4 5:2 4:2";
/// After a position in a link.
const BLACK: &str = "&black";

pub(super) fn bad_position(cause: &BadPosition) -> Reply {
    let (cause, point) = match cause {
        BadPosition::TooManyCheckers => ("too-many", 0),
        BadPosition::SharedPoint(point) => ("shared", *point),
        BadPosition::Empty => ("empty", 0),
        BadPosition::XgidBoard | BadPosition::XgidTurn => ("xgid", 0),
        _ => ("unreadable", 0),
    };
    Reply::new(
        Tone::Wrong,
        t!("lab-bad-position", cause = cause, point = point),
    )
}

pub(super) fn action_name(action: CubeAction) -> String {
    t!(
        "cube-action",
        action = ["wait", "take", "pass"][action as usize]
    )
}

fn cube_table(position: &Position, race: Race) -> impl IntoView + use<> {
    let equity = |value: f32| Decimal::rounded(value, 3).signed();
    let decision = |(id, cube): (&str, CubeDecision)| {
        let figures = t!(
            "lab-equities",
            wait = equity(cube.no_double),
            take = equity(cube.double_take)
        );
        view! { <tr><th scope="row">{t!(id)}</th><td><b>{action_name(cube.action())}</b><br />{figures}</td></tr> }
    };
    let rule = |rule: CubeRule| {
        let advice = rule.advice(position);
        let text = t!(
            "lab-advice",
            advice = action_name(advice),
            agrees = u8::from(advice == race.centred.action())
        );
        view! { <tr><th scope="row">{t!("cube-rule", rule = rule.name())}</th><td>{text}</td></tr> }
    };
    view! {
        <table class="verdicts">
            <caption>{t!(if race.method == nardy::Method::Exact { "lab-cube-exact" } else { "lab-cube-estimate" })}</caption>
            <tbody>{[("lab-centred", race.centred), ("lab-owned", race.owned)].map(decision)}{CubeRule::ALL.map(rule)}</tbody>
        </table>
    }
}

fn directive(position: Position, black_on_roll: bool) -> (&'static str, String) {
    let stacks = |side| {
        position
            .stacks(side)
            .map(|(point, count)| format!("{point}:{count}"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let (kind, side) = (
        if position.has_contact() {
            "shots"
        } else {
            "wastage"
        },
        if black_on_roll { "black" } else { "white" },
    );
    (
        kind,
        format!(
            "position = \"{} | {}\"\nside = \"{side}\"",
            stacks(Side::Us),
            stacks(Side::Them)
        ),
    )
}

/// Any backgammon position, set up by hand or pasted, with all that the engines can say of it.
#[island(lazy)]
pub fn Laboratory() -> impl IntoView {
    let (position, black_on_roll) = (
        RwSignal::new(EXAMPLE.parse::<Position>().ok()?),
        RwSignal::new(false),
    );
    let (typed, complaint, picked) = (
        RwSignal::new(String::new()),
        RwSignal::new(Reply::default()),
        RwSignal::new(None::<Dice>),
    );
    let fragment = move || position.get().id() + if black_on_roll.get() { BLACK } else { "" };
    let open = Callback::new(move |text: String| {
        let text = text.rsplit('#').next().unwrap_or_default();
        match text.trim_end_matches(BLACK).parse() {
            Ok(opened) => {
                (
                    position.set(opened),
                    black_on_roll.set(text.ends_with(BLACK)),
                )
                    .0
            }
            Err(_) if text.is_empty() || text == "main_text" => {}
            Err(cause) => complaint.set(bad_position(&cause)),
        }
    });
    Effect::new(move |awake: Option<()>| {
        if awake.is_none() {
            browser::follow_fragment(move |text| open.run(text));
        } else {
            browser::set_fragment(&fragment());
            complaint.set(Reply::default());
        }
        black_on_roll.track();
        picked.set(None);
        typed.set(position.get().id());
    });
    let (report, shots) = (
        race_report(position, None),
        Memo::new(move |_| shots_of(&position.get())),
    );
    let picked_shot = move || shots.read()[picked.get()?.index()].clone();
    let picture = Signal::derive(move || {
        let (now, picture) = (
            position.get(),
            Picture::of(position.get(), black_on_roll.get()),
        );
        let spots = [Side::Us, Side::Them]
            .into_iter()
            .flat_map(|side| (OFF..=BAR).map(move |point| Spot { side, point }));
        let free = |spot: Spot| {
            (OFF..=BAR)
                .filter(|&to| {
                    to != spot.point && now.relocated(spot.side, spot.point, to).is_some()
                })
                .collect()
        };
        let grips = spots
            .filter(|spot| now.at(spot.side, spot.point) > 0)
            .map(|spot| (spot, free(spot)))
            .collect();
        Picture {
            grips,
            trail: picked_shot().and_then(|shot| Trail::of(now, &shot.path)),
            ..picture
        }
    });
    let on_choice = move |choice| {
        if let Choice::Move { from, to } = choice {
            position.update(|position| {
                *position = position
                    .relocated(from.side, from.point, to)
                    .unwrap_or(*position)
            });
        }
    };
    let pass_turn = move |colour: usize| {
        if black_on_roll.get_untracked() != (colour == 1) {
            black_on_roll.set(colour == 1);
            position.update(|position| *position = position.flipped());
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open.run(typed.get_untracked());
    };
    let sum = move |side| view! { <Readout parts=Signal::derive(move || effective_pips(&picture.read(), side, report.get().done())) /> };
    let chance = move || {
        let report = report.get();
        report.complaint().unwrap_or_else(|| {
            Reply::plain(
                report
                    .done()
                    .map(|report| winning_chance(&picture.read(), report))
                    .unwrap_or_default(),
            )
        })
    };
    let hits = move || {
        let count = shots.read().iter().flatten().count() as i32;
        [
            t!("lab-shots"),
            count.to_string(),
            t!("of-36", percent = Decimal::ratio(100 * count, 36, 0)),
        ]
    };
    let shot = move || {
        picked.get().zip(picked_shot()).map(|(dice, shot)| {
            t!(
                "shots-hit",
                dice = dice.to_string(),
                play = write_play(&shot.path)
            )
        })
    };
    let link = move |()| browser::full_address(&format!("/laboratoriya#{}", untrack(fragment)));
    Some(view! {
        <div class="panel">
            <NardyBoard picture on_choice=Callback::new(on_choice) />
            <form class="controls" on:submit=submit>
                <AnswerField name=t!("lab-field") action=t!("position-open") typed />
                <Switch name=t!("race-turn") options=vec![t!("lab-turn", side = "white"), t!("lab-turn", side = "black")]
                    chosen=Signal::derive(move || black_on_roll.get().into()) on_choose=Callback::new(pass_turn) />
            </form>
            <div class="complaint"><Status reply=complaint.into() /></div>
            <div class="controls">
                <Button label=t!("lab-start") on_press=Callback::new(move |()| position.set(Position::start())) />
                <CopyButton label=t!("position-link") text=Callback::new(link) />
                <a class="button" href=move || format!("/igra/nardy#position={}", fragment())>{t!("game-play-on")}</a>
                <button type="button" class="button" data-script="save-svg" data-save-svg="position.svg">{t!("lab-save-svg")}</button>
                <CopyDirective figure=Callback::new(move |()| directive(position.get_untracked(), black_on_roll.get_untracked())) />
            </div>
        </div>
        <div class="panel sums top">
            {[Side::Us, Side::Them].map(sum)}
            <Status reply=Signal::derive(chance) />
            {move || report.get().done()?.race.map(|race| cube_table(&position.get(), race))}
            <div class=move || shown_if(position.get().has_contact(), "through")>
                <Readout parts=Signal::derive(hits) />
                <RollTable cells=Signal::derive(move || shot_cells(&shots.read())) picked=picked.into() on_pick=Callback::new(move |dice| picked.set(Some(dice))) />
                <p class="notes">{shot}</p>
            </div>
        </div>
    })
}
