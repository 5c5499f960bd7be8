//! The keys of each kind of figure. Every key is asked for before any `?`, so none is mistaken for unknown.

use std::cell::RefCell;

use nardy::{Dice, Event, NotARace, Play, Position, RaceRule, Side};

use crate::{
    Diagram, FigureKind, Milestone, PipMethod, Tempting,
    best_play::Choice,
    dots_directive,
    fields::{Field, Fields},
    lesson,
};

type Read = fn(&Fields) -> Option<FigureKind>;

pub(crate) const FIGURES: [(&str, Read); 21] = [
    ("dots", dots_directive::game),
    ("dots-puzzle", dots_directive::puzzle),
    ("dots-symmetry", dots_directive::symmetry),
    ("coins-editor", dots_directive::editor),
    ("game-tree", dots_directive::tree),
    ("nardy-play", nardy_play),
    ("nardy-choice", nardy_choice),
    ("pips", pips),
    ("running-count", running_count),
    ("mean-roll", |_| Some(FigureKind::MeanRoll)),
    ("race-track", race_track),
    ("doubling-rule", doubling_rule),
    ("race-odds", race_odds),
    ("wastage", wastage),
    ("rule-contest", |_| Some(FigureKind::RulesContest)),
    ("roll-grid", roll_grid),
    ("dice-experiment", dice_experiment),
    ("shots", |fields| {
        Some(FigureKind::Shots {
            diagram: diagram(fields)?,
        })
    }),
    ("poll", lesson::poll),
    ("tally", lesson::tally),
    ("timeline", timeline),
];

pub(crate) fn diagram(fields: &Fields) -> Option<Diagram> {
    let side = fields
        .optional("side")
        .and_then(|side| side.one_of(&[("white", false), ("black", true)]));
    Some(Diagram {
        position: fields.parsed("position")?,
        black_on_roll: side.unwrap_or(false),
    })
}

fn nardy_play(fields: &Fields) -> Option<FigureKind> {
    let dice = fields.optional("dice").and_then(|dice| dice.parsed());
    Some(FigureKind::NardyPlay {
        diagram: diagram(fields)?,
        dice,
    })
}

fn nardy_choice(fields: &Fields) -> Option<FigureKind> {
    let (diagram, dice) = (diagram(fields), fields.parsed::<Dice>("dice"));
    let (why, hint, other) = (
        fields.markdown("why"),
        fields.markdown("hint"),
        fields.markdown("other"),
    );
    let plays = RefCell::new(Vec::new());
    let play = |field: Field, is_best| {
        let play = field.accept(diagram?.position.read_play(dice?, field.text()?))?;
        plays
            .borrow_mut()
            .push((field.offset, play.clone(), is_best));
        Some(play)
    };
    let best = fields
        .required("best")
        .and_then(|best| best.each(|field| play(field, true)));
    let is_best = |play: &Play| best.iter().flatten().any(|best| best.result == play.result);
    let tempting = fields.required("tempting")?.each(|item| {
        let fields = item.table()?;
        let (why, loss) = (
            fields.markdown("why"),
            fields
                .optional("loss")
                .and_then(|loss| loss.text().map(String::from)),
        );
        let play = play(fields.required("play")?, false)?;
        item.accept(if is_best(&play) {
            Err("this tempting play is also listed as best")
        } else {
            Ok(())
        })?;
        Some(Tempting {
            play,
            why: why?,
            loss,
        })
    })?;
    let choice = Choice {
        position: best.as_ref().and(diagram)?.position,
        dice: dice?,
        plays: plays.take(),
    };
    fields.reader.found.borrow_mut().choices.push(choice);
    Some(FigureKind::NardyChoice {
        diagram: diagram?,
        dice: dice?,
        best: best?,
        why: why?,
        hint: hint?,
        other: other?,
        tempting,
    })
}

fn pips(fields: &Fields) -> Option<FigureKind> {
    let diagram = diagram(fields);
    let methods = ["direct", "compare", "shift"].map(|name| (name, name));
    let method = match fields.required("method")?.one_of(&methods)? {
        "direct" => PipMethod::Direct,
        "compare" => PipMethod::Compare,
        _ => {
            let field = fields.required("slides")?;
            PipMethod::Shift(field.accept(slides(diagram?.position, field.text()?))?)
        }
    };
    Some(FigureKind::Pips {
        diagram: diagram?,
        method,
    })
}

fn slides(position: Position, text: &str) -> Result<Vec<(u8, u8)>, &'static str> {
    let slides = Position::read_legs(text).ok_or("slides are written as in 13/11(2) 8/5")?;
    let slide =
        |position: Position, &(from, to): &(u8, u8)| position.relocated(Side::Them, from, to);
    let end = slides
        .iter()
        .try_fold(position, slide)
        .ok_or("a slide starts from an empty point or ends on the other side's")?;
    if end == end.flipped() {
        Ok(slides)
    } else {
        Err("after these slides the sides do not match")
    }
}

fn running_count(fields: &Fields) -> Option<FigureKind> {
    let start = fields.number("start", -99..=99);
    let rolls = fields.required("rolls")?.each(|roll| roll.parsed())?;
    Some(FigureKind::RunningCount {
        start: start?,
        rolls,
    })
}

fn race_track(fields: &Fields) -> Option<FigureKind> {
    let [ours, theirs] = ["ours", "theirs"].map(|key| fields.number(key, 20..=150));
    Some(FigureKind::RaceTrack {
        ours: ours?,
        theirs: theirs?,
    })
}

fn doubling_rule(fields: &Fields) -> Option<FigureKind> {
    let (length, lead) = (
        fields.number("length", 40..=140),
        fields.number("lead", 0..=25),
    );
    let shows_truth = fields.flag("exact");
    let names = [("magriel", RaceRule::Magriel), ("trice", RaceRule::Trice)];
    let rules = fields.required("rules")?.each(|rule| rule.one_of(&names))?;
    Some(FigureKind::DoublingRule {
        length: length?,
        lead: lead?,
        rules,
        shows_truth,
    })
}

fn race_odds(fields: &Fields) -> Option<FigureKind> {
    let (length, lead) = (
        fields.number("length", 40..=140),
        fields.number("lead", -20..=25),
    );
    if length? % 10 != 0 {
        return fields
            .required("length")?
            .accept(Err("the length goes in tens: 40, 50 and so on to 140"));
    }
    Some(FigureKind::RaceOdds {
        length: length?,
        lead: lead?,
    })
}

fn wastage(fields: &Fields) -> Option<FigureKind> {
    let diagram = diagram(fields)?;
    if diagram.position.has_contact() {
        return fields.required("position")?.accept(Err(NotARace::Contact));
    }
    Some(FigureKind::Wastage { diagram })
}

pub(crate) fn labelled_event(fields: &Fields, key: &'static str) -> Option<(Event, String)> {
    fields.parsed(key).zip(fields.text("label"))
}

fn roll_grid(fields: &Fields) -> Option<FigureKind> {
    let is_blank = fields.flag("blank");
    let events = fields
        .required("events")?
        .each(|item| labelled_event(&item.table()?, "rule"))?;
    Some(FigureKind::RollGrid { events, is_blank })
}

fn dice_experiment(fields: &Fields) -> Option<FigureKind> {
    let is_about_event = fields
        .optional("event")
        .or(fields.optional("label"))
        .is_some();
    Some(FigureKind::DiceExperiment {
        event: if is_about_event {
            Some(labelled_event(fields, "event")?)
        } else {
            None
        },
    })
}

fn timeline(fields: &Fields) -> Option<FigureKind> {
    let list = fields.required("event")?;
    let milestones = list.each(|item| {
        let fields = item.table()?;
        let (year, title, text) = (
            fields.number("year", -9999..=9999),
            fields.text("title"),
            fields.markdown("text"),
        );
        Some(Milestone {
            year: year?,
            title: title?,
            text: text?,
        })
    })?;
    let in_order = milestones.is_sorted_by_key(|milestone| milestone.year);
    list.accept(if in_order {
        Ok(FigureKind::Timeline { milestones })
    } else {
        Err("events go from the earliest year")
    })
}
