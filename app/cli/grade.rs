use exercises::{Key, Kind, Verdict};
use serde_json::json;

use crate::lines::Answer;

pub(crate) fn answer(line: &str) -> Answer {
    let [kind, expected, typed] = *line.splitn(3, '\t').collect::<Vec<_>>() else {
        return Err("expected KIND, EXPECTED and TYPED, parted by tabs".into());
    };
    let graded = Key::new(
        serde_json::from_value::<Kind>(kind.trim().into())?,
        expected,
    )?
    .grade(typed);
    let verdict = match graded.verdict {
        Verdict::Right => "right",
        Verdict::Wrong | Verdict::Reversed => "wrong",
        Verdict::Unclear(_) => "unclear",
    };
    Ok(json!({ "verdict": verdict, "read_as": graded.read_as }))
}
