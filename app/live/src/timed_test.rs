//! A timed test: when it begins and ends for each pupil, and what he may learn of it afterwards.

use crate::{Millis, Mode, Participation, PupilId, WorkKind, WorkState};

const MINUTE: Millis = 60_000;
/// What was typed at the bell has this long to reach the server.
const GRACE: Millis = 10_000;
/// What one press of the teacher's button adds.
pub const ADDED_MINUTES: u16 = 5;
/// How long a teacher's try of her own test stays open.
const TRIAL_LASTS: Millis = 12 * 60 * MINUTE;

/// Where one pupil is in a test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TestPhase {
    NotOpen {
        opens: Millis,
    },
    Ready {
        closes: Millis,
    },
    /// It lasts a few seconds past `ends`, for the answers that are on their way.
    Running {
        ends: Millis,
    },
    Over,
    /// It closed before he began.
    Missed,
}

/// When a test can be written, and for how long.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TestWindow {
    pub opens: Millis,
    pub closes: Millis,
    pub minutes: u16,
}

/// A part of a minute counts as one.
pub fn minutes_in(interval: Millis) -> u32 {
    let minutes = (interval.max(0) + MINUTE - 1) / MINUTE;
    u32::try_from(minutes).unwrap_or(u32::MAX)
}

impl WorkState {
    /// `None` unless it is a timed test.
    pub fn test_window(&self) -> Option<TestWindow> {
        let Mode::Test { opens, minutes } = self.assignment.mode else {
            return None;
        };
        Some(TestWindow {
            opens,
            closes: self.deadline?,
            minutes,
        })
    }

    pub fn set_test_window(&mut self, window: TestWindow) {
        self.deadline = Some(window.closes);
        self.assignment.mode = Mode::Test {
            opens: window.opens,
            minutes: window.minutes,
        };
    }

    /// Ends it for everyone, whatever time they were given.
    pub fn close_test(&mut self, participations: &mut [Participation], now: Millis) {
        let Some(mut window) = self.test_window() else {
            return;
        };
        window.opens = window.opens.min(now);
        window.closes = window.closes.min(now);
        self.set_test_window(window);
        for participation in participations {
            participation.extension = participation.extension.map(|date| date.min(now));
        }
    }

    /// Whether this pupil may see keys and solutions. A lesson shows those of closed tasks.
    pub fn shows_keys(&self, participation: &Participation, now: Millis) -> bool {
        let is_time = match self.kind() {
            WorkKind::Lesson => return true,
            // Until it is due, a solution could be passed round the class.
            WorkKind::Homework => participation.is_late_at(self, now),
            WorkKind::Test => participation.is_late_at(self, now - GRACE),
            WorkKind::Paper | WorkKind::Oral => true,
        };
        is_time && !self.assignment.withholds_keys
    }

    /// Whether this pupil may see his points and his mark.
    pub fn shows_mark(&self, participation: &Participation, now: Millis) -> bool {
        let is_approved = !self.assignment.awaits_approval;
        match self.kind() {
            WorkKind::Test => is_approved && !participation.is_writing_test(self, now),
            WorkKind::Paper => is_approved,
            WorkKind::Lesson | WorkKind::Homework | WorkKind::Oral => true,
        }
    }
}

impl Participation {
    /// For a teacher who tries her own work. She can write a test outside its window.
    pub fn on_trial(pupil: PupilId, work: &WorkState, now: Millis) -> Self {
        let mut trial = Self::new(pupil);
        if let Some(window) = work.test_window() {
            trial.extension = Some(now + TRIAL_LASTS);
            trial.started = (now < window.opens).then_some(now);
        }
        trial
    }

    /// The test's own, and those that the teacher added.
    fn test_minutes(&self, work: &WorkState) -> Option<Millis> {
        let window = work.test_window()?;
        Some(Millis::from(window.minutes) + Millis::from(self.extra_minutes))
    }

    fn time_limit_from(&self, work: &WorkState, start: Millis) -> Option<Millis> {
        let end = start + self.test_minutes(work)? * MINUTE;
        Some(end.min(self.deadline(work)?))
    }

    /// How many minutes he would have if he began now.
    pub fn minutes_from(&self, work: &WorkState, start: Millis) -> Option<u32> {
        let limit = self.time_limit_from(work, start)?;
        Some(minutes_in(limit - start))
    }

    /// When his test ends or ended. `None` if he has not begun.
    pub fn test_end(&self, work: &WorkState) -> Option<Millis> {
        let limit = self.time_limit_from(work, self.started?)?;
        Some(limit.min(self.handed_in.unwrap_or(limit)))
    }

    /// `None` unless the work is a timed test.
    pub fn test_phase(&self, work: &WorkState, now: Millis) -> Option<TestPhase> {
        let opens = work.test_window()?.opens;
        let closes = self.deadline(work)?;
        Some(match self.test_end(work) {
            Some(ends) if self.handed_in.is_none() && now <= ends + GRACE => {
                TestPhase::Running { ends }
            }
            Some(_) => TestPhase::Over,
            None if now >= closes => TestPhase::Missed,
            None if now < opens => TestPhase::NotOpen { opens },
            None => TestPhase::Ready { closes },
        })
    }

    pub fn is_writing_test(&self, work: &WorkState, now: Millis) -> bool {
        matches!(self.test_phase(work, now), Some(TestPhase::Running { .. }))
    }

    /// A second press changes nothing.
    pub fn start_test(&mut self, work: &WorkState, now: Millis) {
        if let Some(TestPhase::Ready { .. }) = self.test_phase(work, now) {
            self.started = Some(now);
        }
    }

    pub fn hand_in_test(&mut self, work: &WorkState, now: Millis) {
        if self.is_writing_test(work, now) {
            self.handed_in = Some(now);
        }
    }

    /// They count from now if his time is up, go on past the test's closing if they must, and
    /// give back a work that he has handed in.
    pub fn add_minutes(&mut self, work: &WorkState, now: Millis) {
        self.handed_in = None;
        let former_end = self.test_end(work);
        self.extra_minutes = self.extra_minutes.saturating_add(ADDED_MINUTES);
        if let Some(started) = self.started
            && let Some(former_end) = former_end
            && let Some(allowed) = self.test_minutes(work)
        {
            let end = former_end.max(now) + Millis::from(ADDED_MINUTES) * MINUTE;
            let lacking = (Millis::from(minutes_in(end - started)) - allowed).max(0);
            let lacking = u16::try_from(lacking).unwrap_or(u16::MAX);
            self.extra_minutes = self.extra_minutes.saturating_add(lacking);
            if self.is_late_at(work, end) {
                self.extension = Some(end);
            }
        }
    }

    /// Whether minutes for the whole class are for him too: he has not handed in, and the bell,
    /// if it has rung, has only just done so.
    pub fn shares_added_minutes(&self, work: &WorkState, now: Millis) -> bool {
        let added = Millis::from(ADDED_MINUTES) * MINUTE;
        match self.test_end(work) {
            Some(end) => self.handed_in.is_none() && now < end + added,
            None => self.test_phase(work, now) != Some(TestPhase::Missed),
        }
    }

    /// Opens a missed test again for as long as it takes to write it.
    pub fn admit_to_test(&mut self, work: &WorkState, now: Millis) {
        if self.test_phase(work, now) == Some(TestPhase::Missed)
            && let Some(minutes) = self.test_minutes(work)
        {
            let with_time_to_sign_in = minutes + Millis::from(ADDED_MINUTES);
            self.extension = Some(now + with_time_to_sign_in * MINUTE);
        }
    }
}
