//! What the reader is told of the faults in a match file.

use i18n::t;
use nardy::{BadFile, Flaw, Remedy, Warning};

const MOST_WARNINGS_SHOWN: usize = 5;

pub(super) fn describe_fault(fault: BadFile) -> String {
    let flaw = match fault.flaw {
        Flaw::TooLarge => "too-large",
        Flaw::NoGames => "no-games",
        Flaw::OtherGame => "other-game",
        Flaw::Unreadable => "unreadable",
        Flaw::IllegalPlay => "illegal",
        Flaw::NoPlay => "no-play",
        Flaw::AmbiguousPlay => "ambiguous",
        Flaw::OutOfTurn => "out-of-turn",
    };
    t!("review-bad-file", line = fault.line, flaw = flaw)
}

fn describe_remedy(remedy: Remedy) -> String {
    let name = match remedy {
        Remedy::LineSkipped => "skipped",
        Remedy::GameGoesOn => "goes-on",
        Remedy::PlayStands => "stands",
        Remedy::OnlyPlayMade => "only-play",
        Remedy::PositionSet => "position",
        Remedy::GameCutShort => "cut-short",
    };
    t!("review-remedy", remedy = name)
}

/// The first few, each with what was done about it, and a count of the rest.
pub(super) fn warning_sentences(warnings: &[Warning]) -> Vec<String> {
    let mut sentences = Vec::new();
    for warning in warnings.iter().take(MOST_WARNINGS_SHOWN) {
        sentences.push(describe_fault(warning.fault));
        sentences.push(describe_remedy(warning.remedy));
    }
    if warnings.len() > MOST_WARNINGS_SHOWN {
        let count = warnings.len() - MOST_WARNINGS_SHOWN;
        sentences.push(t!("review-more-warnings", count = count));
    }
    sentences
}
