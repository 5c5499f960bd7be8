//! A board from its text, or from a link to one of the site's own boards.

use dots::{Board, Record};
use exercises::{DotsScene, NardyScene, Picture};
use nardy::CopiedPosition;

/// As the laboratory's links end.
const BLACK_ON_ROLL: &str = "&black";
const ESCAPES: [(&str, &str); 4] = [("%3A", ":"), ("%2F", "/"), ("%2B", "+"), ("%26", "&")];

pub(super) fn read(typed: &str) -> Option<Picture> {
    let mut text = typed.rsplit('#').next()?.trim().to_string();
    for (escape, sign) in ESCAPES {
        text = text.replace(escape, sign);
    }
    let text = text.trim_end_matches(['.', ',']);
    dots_picture(text).or_else(|| nardy_picture(text))
}

fn dots_picture(text: &str) -> Option<Picture> {
    let board: Board = match text.parse::<Record>() {
        Ok(record) => record.current(),
        Err(_) => text.parse().ok()?,
    };
    Some(Picture::Dots(DotsScene {
        board: board.to_string(),
        labels: Vec::new(),
    }))
}

fn nardy_picture(text: &str) -> Option<Picture> {
    let without_turn = text.strip_suffix(BLACK_ON_ROLL);
    let copied: CopiedPosition = without_turn.unwrap_or(text).parse().ok()?;
    Some(Picture::Nardy(NardyScene {
        position: copied.position,
        black_on_roll: without_turn.is_some() || copied.is_top_on_roll == Some(true),
        dice: None,
    }))
}
