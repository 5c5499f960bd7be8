use exercises::WalkKind;

/// A figure that plays a game of chance out many times, or in every way that it can go.
#[derive(Clone)]
pub enum TrialsFigure {
    /// The sides' pips at the start.
    RaceHistogram { ours: usize, theirs: usize },
    /// `percent` is the chance with which both sides take.
    ThresholdWalk { kind: WalkKind, percent: i32 },
    /// The wins that the sides still need.
    UnfinishedMatch { ours: i32, theirs: i32 },
}
