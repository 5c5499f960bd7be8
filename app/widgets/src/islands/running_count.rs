use exercises::{Key, Kind, Verdict};
use i18n::{Decimal, t};
use leptos::{ev::SubmitEvent, prelude::*};
use nardy::Dice;

use super::feedback::ask_again;
use crate::kit::{
    AnswerField, Button, Chart, Drawing, Point, Readout, Reply, Status, Tone, circle, line,
    throw_dice,
};

const SIZE: Point = (440, 220);
const AXIS: i32 = 156;

#[derive(Clone)]
struct Count {
    rolls: Vec<Dice>,
    played: usize,
    before: i32,
    now: i32,
    misses: u8,
    reply: Reply,
}

impl Count {
    fn is_our_roll(&self) -> bool {
        self.played.is_multiple_of(2)
    }

    fn after(&self, pips: i32) -> i32 {
        self.now + if self.is_our_roll() { -pips } else { pips }
    }

    /// `spare` is thrown next if the given rolls run out.
    fn answer(&mut self, typed: &str, spare: Dice) {
        let dice = self.rolls[self.played];
        let pips = i32::from(dice.pips());
        let verdict = |count: i32| {
            Key::new(Kind::Signed, &count.to_string())
                .map_or(Verdict::Wrong, |key| key.grade(typed).verdict)
        };
        let right = self.after(pips);
        let slips = [
            (self.after(-pips), "count-wrong-way"),
            (self.after(dice.sum().into()), "count-half-double"),
            (-right, "count-wrong-sign"),
        ];
        let slip = slips
            .into_iter()
            .find(|&(count, _)| verdict(count) == Verdict::Right)
            .map_or("count-wrong", |(_, id)| id);
        let sum = format!(
            "{} {} {pips} = {}",
            Decimal::from(self.now),
            if self.is_our_roll() { '−' } else { '+' },
            Decimal::from(right).signed()
        );
        self.reply = match verdict(right) {
            Verdict::Unclear(cause) => return self.reply = ask_again(cause),
            Verdict::Right => Reply::new(Tone::Right, t!("count-right", sum = sum)),
            _ if self.misses == 2 => Reply::new(Tone::Wrong, t!("count-shown", sum = sum)),
            _ => {
                self.misses += 1;
                return self.reply = Reply::new(Tone::Wrong, t!(slip, who = self.mover()));
            }
        };
        (self.before, self.now, self.played, self.misses) = (self.now, right, self.played + 1, 0);
        if self.played == self.rolls.len() {
            self.rolls.push(spare);
        }
    }

    fn mover(&self) -> &'static str {
        if self.is_our_roll() { "you" } else { "rival" }
    }

    fn draw(&self) -> Drawing {
        let reach = (self.now.abs().max(self.before.abs()) / 20 + 1) * 20;
        let x = |count: i32| SIZE.0 / 2 + 196 * count / reach;
        let mut drawing = Drawing::default();
        drawing.shape("axis", line((12, AXIS), (SIZE.0 - 12, AXIS)));
        for tick in (-4..=4).map(|quarter| quarter * reach / 4) {
            drawing.shape("axis", line((x(tick), AXIS - 5), (x(tick), AXIS + 5)));
            drawing.label("tick", Decimal::from(tick).signed(), (x(tick), AXIS + 20));
        }
        drawing.label("note start", t!("count-ahead"), (12, AXIS + 48));
        drawing.label("note end", t!("count-behind"), (SIZE.0 - 12, AXIS + 48));
        drawing.place("now", circle((0, 0), 8), (x(self.now), AXIS));
        if self.played > 0 {
            let (from, to) = (x(self.before), x(self.now));
            drawing.arrow(
                "arrow",
                (from, AXIS - 8),
                ((from + to) / 2, AXIS - 76),
                (to, AXIS - 14),
            );
            drawing.label(
                "note",
                Decimal::from(self.now - self.before).signed(),
                ((from + to) / 2, AXIS - 58),
            );
        }
        drawing.label(
            "invitation end",
            t!("count-rolled", who = self.mover()),
            (SIZE.0 / 2 + 10, 36),
        );
        let class = if self.is_our_roll() {
            "die blue"
        } else {
            "die red"
        };
        self.rolls[self.played]
            .faces()
            .into_iter()
            .zip([42, 86])
            .for_each(|(face, shift)| drawing.die(class, face, (SIZE.0 / 2 + shift, 36)));
        drawing
    }
}

#[island(lazy)]
pub fn RunningCount(start: i32, rolls: Vec<u8>) -> impl IntoView {
    let rolls: Vec<Dice> = rolls
        .into_iter()
        .map(|index| Dice::nth(index.into()))
        .collect();
    let first = Count {
        rolls,
        played: 0,
        before: start,
        now: start,
        misses: 0,
        reply: Reply::default(),
    };
    let (count, typed) = (RwSignal::new(first.clone()), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let played = count.read_untracked().played;
        count.write().answer(&typed.read_untracked(), throw_dice());
        if count.read_untracked().played > played {
            typed.set(String::new());
        }
    };
    let reply = move || {
        let count = count.read();
        let question = t!(
            "count-question",
            who = count.mover(),
            dice = count.rolls[count.played].to_string()
        );
        let text = if count.misses == 0 {
            format!("{} {question}", count.reply.text)
        } else {
            count.reply.text.clone()
        };
        Reply::new(count.reply.tone, text)
    };
    view! {
        <Chart size=SIZE name=Signal::stored(t!("count-chart")) drawing=Signal::derive(move || count.read().draw()) />
        <div class="panel sums">
            <Readout parts=Signal::derive(move || [t!("count-now"), Decimal::from(count.read().now).signed(), String::new()]) />
            <Status reply=Signal::derive(reply) />
            <form class="controls" on:submit=submit>
                <AnswerField name=t!("count-new") typed />
                <Button label=t!("restart") on_press=Callback::new(move |()| count.set(first.clone())) />
            </form>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_slip_is_named_and_the_third_miss_moves_on() {
        let double = Dice::new(2, 2).unwrap();
        let mut count = Count {
            rolls: vec![double],
            played: 0,
            before: -4,
            now: -4,
            misses: 0,
            reply: Reply::default(),
        };
        let replies = ["4", "не знаю", "−8", "12", "впереди на 4"].map(|typed| {
            count.answer(typed, double);
            count.reply.text.clone()
        });
        // With no messages loaded, a message shows as its id.
        assert_eq!(
            replies,
            [
                "count-wrong-way",
                "unclear-number",
                "count-half-double",
                "count-shown",
                "count-right"
            ]
        );
    }
}
