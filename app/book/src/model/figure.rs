use dots::{Board, Seat};
use exercises::LineLabel;
use nardy::{Dice, Event, Play, Position, RaceRule};

use super::GraphsFigure;
use super::Html;

#[derive(Clone)]
pub struct Figure {
    pub id: String,
    pub number: usize,
    pub caption: Html,
    pub kind: FigureKind,
    /// What follows it in its step stays shut until the reader has touched it.
    pub waits: bool,
    pub class: Option<ClassTrials>,
}

/// What the pupils of a live lesson send, to be shown in a figure in place of its own data.
#[derive(Clone)]
pub struct ClassTrials {
    pub ask: Html,
    pub least: i32,
    pub most: i32,
    /// One, or two for a pair.
    pub numbers_in_trial: usize,
    /// The most trials from one desk.
    pub each: usize,
}

#[derive(Clone)]
pub enum FigureKind {
    Graphs(GraphsFigure),
    Events(super::EventsFigure),
    Dots {
        look: DotsLook,
        seats: Vec<Seat>,
        counts_turns: bool,
        /// In a live lesson, the class plays this board in pairs.
        is_for_pairs: bool,
    },
    DotsPuzzle(DotsPuzzle),
    Statistics(super::StatisticsFigure),
    Strategy(super::StrategyFigure),
    DotsSymmetry {
        board: Board,
    },
    CoinsEditor {
        board: Board,
    },
    GameTree {
        board: Board,
    },
    NardyPlay {
        diagram: Diagram,
        dice: Option<Dice>,
    },
    NardyChoice(NardyChoice),
    Foresight(super::ForesightFigure),
    Pips {
        diagram: Diagram,
        method: PipMethod,
    },
    RunningCount {
        start: i32,
        rolls: Vec<Dice>,
    },
    MeanRoll,
    RaceTrack {
        ours: i32,
        theirs: i32,
        /// The text has yet to say what being on roll is worth.
        hides_turn_value: bool,
    },
    DoublingRule {
        length: i32,
        lead: i32,
        rules: Vec<RaceRule>,
        shows_truth: bool,
    },
    RaceOdds {
        length: i32,
        lead: i32,
    },
    Wastage {
        diagram: Diagram,
    },
    RulesContest,
    Outcomes(super::OutcomesFigure),
    Trials(super::TrialsFigure),
    Series(super::SeriesFigure),
    RollGrid {
        events: Vec<LabelledEvent>,
        is_blank: bool,
    },
    /// With no event, the mean of the pips is measured.
    DiceExperiment {
        event: Option<LabelledEvent>,
    },
    Shots {
        diagram: Diagram,
    },
    Poll {
        question: String,
        options: Vec<String>,
        /// The index of the right option, if one is right.
        answer: Option<usize>,
        why: Html,
    },
    Tally {
        event: LabelledEvent,
        throws: u32,
    },
    Timeline {
        milestones: Vec<Milestone>,
    },
    Drawing(Html),
}

#[derive(Clone)]
pub struct DotsDiagram {
    pub board: Board,
    /// Letters on undrawn lines, by which the text names them.
    pub labels: Vec<LineLabel>,
}

#[derive(Clone)]
pub struct DotsLook {
    pub diagram: DotsDiagram,
    pub view: DotsView,
    pub shows_chains: bool,
}

/// A position is drawn as dots and lines, as coins and strings, or both ways.
#[derive(Clone, Copy)]
pub enum DotsView {
    Lines,
    Coins,
    Both,
}

#[derive(Clone)]
pub struct DotsPuzzle {
    pub look: DotsLook,
    pub best: PuzzleReply,
    pub tempting: Vec<PuzzleReply>,
    pub hint: Html,
}

/// What a puzzle says when one of these lines is drawn.
#[derive(Clone)]
pub struct PuzzleReply {
    pub lines: Vec<usize>,
    pub why: Html,
}

/// A backgammon position, and the colour of the side that is to move.
#[derive(Clone, Copy)]
pub struct Diagram {
    pub position: Position,
    pub black_on_roll: bool,
}

/// "What would you play?"
#[derive(Clone)]
pub struct NardyChoice {
    pub diagram: Diagram,
    pub dice: Dice,
    /// One or more.
    pub best: Vec<Play>,
    /// Why the best plays are best.
    pub why: Html,
    pub hint: Html,
    /// The reply to a play that is neither best nor tempting.
    pub other: Html,
    pub tempting: Vec<Tempting>,
}

#[derive(Clone)]
pub struct Tempting {
    pub play: Play,
    pub why: Html,
    /// The equity that it loses, as the author wrote it.
    pub loss: Option<String>,
}

#[derive(Clone)]
pub enum PipMethod {
    Direct,
    Compare,
    /// With one way to make their side match ours.
    Shift(Vec<Slide>),
}

/// One of their checkers moved between two points, in their numbers.
#[derive(Clone, Copy)]
pub struct Slide {
    pub from: u8,
    pub to: u8,
}

/// A set of rolls, and what the figure calls it.
#[derive(Clone)]
pub struct LabelledEvent {
    pub event: Event,
    pub label: String,
}

#[derive(Clone)]
pub struct Milestone {
    pub year: i32,
    pub title: String,
    pub text: Html,
}
