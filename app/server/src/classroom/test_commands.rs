//! What a teacher does to the time of a test.

use i18n::message;
use live::{Participation, TestWindow};
use pages::cabinet::{
    commands::{TestCommand, WindowFields},
    parse_time,
};

use super::work_commands::WorkEditor;
use crate::{
    forms::optional_number,
    refusal::{Outcome, Refusal},
};

const MOST_MINUTES: u16 = 240;
const BAD_WINDOW: Refusal = Refusal::bad(message!("test-bad-window"));
const BAD_MINUTES: Refusal = Refusal::bad(message!("test-bad-minutes"));

impl WorkEditor<'_> {
    pub(super) fn run_test(&mut self, command: TestCommand) -> Outcome<()> {
        if self.work.state.test_window().is_none() {
            return Err(Refusal::BAD_FORM);
        }
        match command {
            TestCommand::AddMinutes { pupil, had } => {
                let mut participation = self.participation(pupil)?;
                if participation.extra_minutes == had {
                    participation.add_minutes(&self.work.state, self.now);
                }
                self.save(&participation)
            }
            TestCommand::Admit { pupil } => {
                let mut participation = self.participation(pupil)?;
                participation.admit_to_test(&self.work.state, self.now);
                self.save(&participation)
            }
            TestCommand::AddMinutesForAll => self.add_minutes_for_all(),
            TestCommand::CloseTest => self.close_test(),
            TestCommand::SaveWindow(fields) => {
                let window = typed_window(&fields, self.class.zone)?;
                self.work.state.set_test_window(window);
                Ok(self.db.save_work(&self.work)?)
            }
        }
    }

    fn save(&self, participation: &Participation) -> Outcome<()> {
        Ok(self.db.save_participation(self.work.id, participation)?)
    }

    fn add_minutes_for_all(&self) -> Outcome<()> {
        let state = &self.work.state;
        for pupil in self.db.pupils(self.class.id)? {
            if pupil.is_removed || !state.assignment.is_set_to(pupil.id) {
                continue;
            }
            let mut participation = self.db.participation(self.work.id, pupil.id)?;
            if participation.shares_added_minutes(state, self.now) {
                participation.add_minutes(state, self.now);
                self.save(&participation)?;
            }
        }
        Ok(())
    }

    fn close_test(&mut self) -> Outcome<()> {
        let mut extended = self.db.participations(self.work.id)?;
        extended.retain(|participation| participation.extension.is_some());
        self.work.state.close_test(&mut extended, self.now);
        for participation in &extended {
            self.save(participation)?;
        }
        Ok(self.db.save_work(&self.work)?)
    }
}

fn typed_window(fields: &WindowFields, zone: i8) -> Outcome<TestWindow> {
    let minutes = optional_number(&fields.minutes, 1..=MOST_MINUTES, BAD_MINUTES.message)?;
    let window = TestWindow {
        opens: parse_time(&fields.opens, zone).ok_or(BAD_WINDOW)?,
        closes: parse_time(&fields.closes, zone).ok_or(BAD_WINDOW)?,
        minutes: minutes.ok_or(BAD_MINUTES)?,
    };
    if window.closes <= window.opens {
        return Err(BAD_WINDOW);
    }
    Ok(window)
}
