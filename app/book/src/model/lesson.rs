use super::Html;

/// A lesson's plan.
#[derive(Clone)]
pub struct Lesson {
    pub grades: String,
    pub purpose: Purpose,
    /// As the school programme names it; for a club, what the tasks assess.
    pub topic: String,
    pub needs: Html,
    pub goals: Vec<Html>,
    pub mistakes: Vec<Html>,
    /// What to leave out of a 40-minute lesson.
    pub cut: Html,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Lesson,
    /// It assesses a whole grade.
    Test,
    /// It teaches a game's technique.
    Club,
}

#[derive(Clone)]
pub struct Step {
    pub minutes: i32,
    /// How many of those minutes the pupils spend at a screen.
    pub screen_minutes: i32,
    /// What the class does.
    pub class: Html,
    /// What the teacher does.
    pub teacher: Html,
}

impl Lesson {
    pub fn screen_minutes(&self) -> i32 {
        self.steps.iter().map(|step| step.screen_minutes).sum()
    }
}
