//! `tochki grade`.

use exercises::{Key, Kind, Verdict};
use serde_json::json;

use crate::lines::Answer;

pub(crate) fn answer(line: &str) -> Answer {
    let fields: Vec<&str> = line.splitn(3, '\t').collect();
    let [kind, expected, typed] = fields[..] else {
        return Err("expected KIND, EXPECTED and TYPED, parted by tabs".into());
    };
    let kind: Kind = serde_json::from_value(json!(kind.trim()))?;
    if kind == Kind::Written {
        return Err("a written answer is marked by a teacher".into());
    }
    let graded = Key::new(kind, expected)?.grade(typed);
    let verdict = match graded.verdict {
        Verdict::Right => "right",
        Verdict::Wrong | Verdict::Reversed => "wrong",
        Verdict::Unclear(_) => "unclear",
    };
    Ok(json!({ "verdict": verdict, "read_as": graded.read_as }))
}
