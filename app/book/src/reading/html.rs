//! Small pieces of markup that prose, links and formulas share.

use crate::model::Html;

pub(crate) fn escape(text: &str) -> Html {
    let mut escaped = String::with_capacity(text.len());
    // Writing to a `String` cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut escaped, text);
    escaped
}

/// `None` unless the text is a roll, such as `3-1`.
pub(super) fn roll_chip(text: &str) -> Option<Html> {
    match text.as_bytes() {
        [b'1'..=b'6', b'-', b'1'..=b'6'] => Some(format!(r#"<span class="roll">{text}</span>"#)),
        _ => None,
    }
}

/// The hidden space and slash keep `8 1/6` right when it is copied or read aloud.
pub(super) fn stacked_fraction(whole: &str, numerator: &str, denominator: &str) -> Html {
    let gap = if whole.is_empty() {
        ""
    } else {
        r#"<span class="unseen"> </span>"#
    };
    let slash = r#"<span class="unseen">/</span>"#;
    let parts = format!("<span>{numerator}</span>{slash}<span>{denominator}</span>");
    format!(r#"<span class="whole">{whole}{gap}<span class="fraction">{parts}</span></span>"#)
}
