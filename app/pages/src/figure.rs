//! The book's figures and questions as islands.

use crate::markup::{IntoMarkup, Markup};
use book::{
    DotsLook, Exercise, Figure, FigureKind, Generated, Html, Milestone, PipMethod, Tempting,
};
use i18n::t;
use leptos::prelude::*;
use nardy::{Dice, Event, Play};
use widgets::*;

use crate::{Submitted, race_figures};

pub(crate) fn figure(figure: &Figure) -> Markup {
    let (layout, island) = island(&figure.kind);
    view! {
        <figure id=figure.id.clone()>
            {sheet(layout, island)}
            <figcaption><b>{t!("figure-number", number = figure.number)}</b>" "<span inner_html=figure.caption.clone()></span>{play_on(&figure.kind)}</figcaption>
            {written_analysis(&figure.kind)}
        </figure>
    }
    .into_markup()
}

/// A link to a game from a backgammon figure's position.
fn play_on(kind: &FigureKind) -> Option<Markup> {
    let (diagram, dice) = match kind {
        FigureKind::NardyPlay { diagram, dice } => (diagram, *dice),
        FigureKind::NardyChoice { diagram, dice, .. } => (diagram, Some(*dice)),
        FigureKind::Pips { diagram, .. }
        | FigureKind::Wastage { diagram }
        | FigureKind::Shots { diagram } => (diagram, None),
        _ => return None,
    };
    nardy::Game::new(Default::default(), nardy::State::new(diagram.position, 0)).ok()?;
    let (dice, side) = (
        dice.map(|dice| format!("&dice={dice}")).unwrap_or_default(),
        if diagram.black_on_roll { "&black" } else { "" },
    );
    let address = format!(
        "{}#position={}{dice}{side}",
        book::paths::PLAY_NARDY,
        diagram.position.id()
    );
    Some(view! { " "<a class="play-on" href=address>{t!("game-play-on")}</a> }.into_markup())
}

/// The squared paper that a figure lies on.
pub(crate) fn sheet(layout: &'static str, island: Markup) -> Markup {
    view! { <div class=format!("sheet {layout}") translate="no">{island}<p class="asleep">{t!("figure-asleep")}</p></div> }.into_markup()
}

fn attempt(submitted: Option<&Submitted>) -> Option<Attempt> {
    // One character past the limit is enough for the island to refuse the answer.
    let typed = submitted?
        .typed
        .as_ref()?
        .chars()
        .take(exercises::LONGEST_ANSWER + 1)
        .collect();
    Some(Attempt {
        typed,
        misses: submitted?.misses,
    })
}

pub(crate) fn generated(task: &Generated, submitted: Option<&Submitted>) -> Markup {
    let submitted = submitted.filter(|submitted| submitted.question == task.id);
    let (skill, level, seed) = (
        task.skill,
        task.level,
        submitted.and_then(|sent| sent.seed).unwrap_or(task.seed),
    );
    let title = t!("exercise-number", number = task.number);
    view! {
        <div class="exercise" id=task.id.clone() role="group" aria-label=title.clone()>
            <p class="eyebrow" aria-hidden="true">{title.clone()}" · "{t!("skill", skill = skill.name())}</p>
            <div translate="no">
                <GeneratedTask id=task.id.clone() skill level seed first=skill.task(level, seed.into()) attempt=attempt(submitted) />
            </div>
        </div>
    }
    .into_markup()
}

pub(crate) fn exercise(exercise: &Exercise, submitted: Option<&Submitted>) -> Markup {
    let attempt = attempt(submitted.filter(|submitted| submitted.question == exercise.id));
    let title = t!("exercise-number", number = exercise.number);
    view! {
        <div class="exercise" id=exercise.id.clone() role="group" aria-label=title.clone()>
            <p class="eyebrow" aria-hidden="true">{title.clone()}</p>
            <p inner_html=exercise.text.clone()></p>
            {exercise.dots.as_ref().map(|dots| dots_diagram(&dots.board, dots.labels.clone()))}
            <div translate="no">
                <QuestionForm id=exercise.id.clone() question=exercise.question.clone() diagram=exercise.diagram.as_ref().map(props)
                    dice=exercise.dice.map(|dice| dice.to_string()) attempt />
            </div>
        </div>
    }
    .into_markup()
}

fn props(diagram: &book::Diagram) -> Diagram {
    Diagram {
        position_id: diagram.position.id(),
        black_on_roll: diagram.black_on_roll,
    }
}

fn outcomes(event: Event) -> Vec<u8> {
    Dice::all()
        .filter(|&dice| event.contains(dice))
        .map(|dice| dice.index() as u8)
        .collect()
}

/// The class that lays a figure out, and the figure.
fn island(kind: &FigureKind) -> (&'static str, Markup) {
    match kind {
        FigureKind::Dots { look, seats, counts_turns, .. } => {
            let options = DotsOptions { counts_turns: *counts_turns, ..dots_options(look) };
            (
                "dots",
                view! { <DotsGame position=look.diagram.board.to_string() seats=seats.clone() options /> }.into_markup(),
            )
        }
        FigureKind::DotsPuzzle { look, replies, hint } => {
            let (position, options) = (look.diagram.board.to_string(), dots_options(look));
            ("dots", view! { <DotsPuzzle position options replies=replies.clone() hint=hint.clone() /> }.into_markup())
        }
        FigureKind::DotsSymmetry { board } => {
            ("halves", view! { <DotsSymmetry position=board.to_string() /> }.into_markup())
        }
        FigureKind::CoinsEditor { board } => ("dots", view! { <CoinsEditor position=board.to_string() /> }.into_markup()),
        FigureKind::GameTree { board } => ("single", view! { <GameTree position=board.to_string() /> }.into_markup()),
        FigureKind::NardyPlay { diagram, dice } => {
            ("wide", view! { <NardyPlay diagram=props(diagram) dice=dice.map(|dice| dice.to_string()) /> }.into_markup())
        }
        FigureKind::NardyChoice { diagram, dice, best, why, hint, other, tempting } => {
            let candidate = |plays: &[Play], why: &Html| Candidate {
                results: plays.iter().map(|play| play.result.id()).collect(),
                why: why.clone(),
            };
            let wrong = tempting.iter().map(|item| candidate(std::slice::from_ref(&item.play), &with_loss(item)));
            let candidates = [candidate(best, why)].into_iter().chain(wrong).collect();
            let answer = best.iter().take(1).flat_map(|play| &play.steps).map(|step| (step.from, step.to)).collect();
            let island = view! { <NardyChoice diagram=props(diagram) dice=dice.to_string() answer candidates other=other.clone() hint=hint.clone() /> };
            ("wide", island.into_markup())
        }
        FigureKind::Pips { diagram, method } => ("wide", pips(props(diagram), method)),
        FigureKind::RunningCount { start, rolls } => (
            "even",
            view! { <RunningCount start=*start rolls=rolls.iter().map(|dice| dice.index() as u8).collect() /> }
                .into_markup(),
        ),
        FigureKind::MeanRoll => ("halves", view! { <MeanRoll /> }.into_markup()),
        FigureKind::RaceTrack { ours, theirs } => {
            ("even", view! { <RaceTrack ours=*ours theirs=*theirs /> }.into_markup())
        }
        FigureKind::DoublingRule { length, lead, rules, shows_truth } => (
            if rules.len() == 1 { "even" } else { "pair" },
            race_figures::doubling_rule(*length, *lead, rules, *shows_truth),
        ),
        FigureKind::RaceOdds { length, lead } => ("even", race_figures::odds(*length, *lead)),
        FigureKind::Wastage { diagram } => ("wide", race_figures::wastage(diagram.position, props(diagram))),
        FigureKind::RulesContest => ("even", view! { <RulesContest /> }.into_markup()),
        FigureKind::RollGrid { events, is_blank } => {
            let (events, labels) = events.iter().map(|(event, label)| (outcomes(*event), label.clone())).unzip();
            ("halves", view! { <RollGrid events labels is_blank=*is_blank /> }.into_markup())
        }
        FigureKind::DiceExperiment { event } => {
            let (event, label) = event.clone().unwrap_or_else(|| (Event::default(), t!("mean-roll")));
            ("even", view! { <DiceExperiment outcomes=outcomes(event) label /> }.into_markup())
        }
        FigureKind::Shots { diagram } => ("wide", view! { <Shots diagram=props(diagram) /> }.into_markup()),
        FigureKind::Poll { question, options, answer, why } => (
            "hall",
            view! { <HandPoll question=question.clone() options=options.clone() answer=*answer why=why.clone() /> }
                .into_markup(),
        ),
        FigureKind::Tally { event: (event, label), throws } => (
            "halves hall",
            view! { <ClassTally label=label.clone() outcomes=event.count() throws=*throws /> }.into_markup(),
        ),
        FigureKind::Timeline { milestones } => ("timeline", timeline(milestones)),
    }
}

fn dots_options(look: &DotsLook) -> DotsOptions {
    let view = match (look.as_lines, look.as_coins) {
        (true, true) => DotsView::Both,
        (false, true) => DotsView::Coins,
        _ => DotsView::Lines,
    };
    DotsOptions {
        view,
        shows_chains: look.shows_chains,
        counts_turns: false,
        labels: look.diagram.labels.clone(),
    }
}

fn pips(diagram: Diagram, method: &PipMethod) -> Markup {
    match method {
        PipMethod::Direct => view! { <PipsDirect diagram /> }.into_markup(),
        PipMethod::Compare => view! { <PipsCompare diagram /> }.into_markup(),
        PipMethod::Shift(slides) => {
            view! { <PipsShift diagram solution=slides.clone() /> }.into_markup()
        }
    }
}

fn timeline(milestones: &[Milestone]) -> Markup {
    let card = |(index, milestone): (usize, &Milestone)| {
        view! {
            <div class=if index == 0 { "milestone-card current" } else { "milestone-card" }>
                <p class="year">{milestone.year.to_string()}</p>
                <p><b>{milestone.title.clone()}</b><span inner_html=milestone.text.clone()></span></p>
            </div>
        }
    };
    let (years, cards) = (
        milestones.iter().map(|milestone| milestone.year).collect(),
        milestones.iter().enumerate().map(card).collect_view(),
    );
    view! { <Timeline years>{cards}</Timeline> }.into_markup()
}

fn with_loss(tempting: &Tempting) -> Html {
    let loss = tempting
        .loss
        .as_ref()
        .map(|loss| view! { <small>{t!("equity-loss", loss = loss)}</small> }.to_html());
    format!("{} {}", tempting.why, loss.unwrap_or_default())
}

/// What a "what would you play" figure says when asked, for a reader who cannot ask it.
fn written_analysis(kind: &FigureKind) -> Option<Markup> {
    if let FigureKind::DotsPuzzle { replies, .. } = kind {
        let lines = replies
            .iter()
            .map(|(_, why)| view! { <p inner_html=why.clone()></p> })
            .collect_view();
        return Some(
            view! { <details class="analysis"><summary>{t!("solution")}</summary>{lines}</details> }.into_markup(),
        );
    }
    let FigureKind::NardyChoice {
        best,
        why,
        tempting,
        ..
    } = kind
    else {
        return None;
    };
    let line = |id, play: &Play, why: Html| view! { <p>{t!(id, play = write_play(&play.steps))}" "<span inner_html=why></span></p> };
    let lines = view! {
        <details class="analysis">
            <summary>{t!("solution")}</summary>
            {line("choice-answer", best.first()?, why.clone())}
            {tempting.iter().map(|item| line("choice-tempting", &item.play, with_loss(item))).collect_view()}
        </details>
    };
    Some(lines.into_markup())
}
