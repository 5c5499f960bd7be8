//! A formula on one line of plain text, for the places that cannot hold markup.

const DIGITS: &str = "0123456789";
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LOWERED_DIGITS: &str = "₀₁₂₃₄₅₆₇₈₉";
const OVERLINE: char = '\u{305}';
const SPACED_SIGNS: &str = "=≠≈<>≤≥⩽⩾+·⋅×∪∩∈∉⊂⊆→⇒⇔";

struct Element<'a> {
    /// With its attributes.
    tag: &'a str,
    children: Vec<String>,
}

/// `mathml` is the converter's own, so its tags are balanced.
pub(super) fn text_of(mathml: &str) -> String {
    let mut open: Vec<Element> = Vec::new();
    let mut text = String::new();
    // The converter leaves the sign «less» unescaped.
    let mathml = mathml.replace("><<", ">&lt;<");
    for piece in mathml.split('<') {
        let Some((tag, content)) = piece.split_once('>') else {
            continue;
        };
        if tag.starts_with('/') {
            text = open.pop().map(Element::text).unwrap_or_default();
            if let Some(parent) = open.last_mut() {
                parent.children.push(text.clone());
            }
        } else if !tag.ends_with('/') {
            let own_text = (!content.is_empty()).then(|| unescaped(content));
            open.push(Element {
                tag,
                children: Vec::from_iter(own_text),
            });
        }
    }
    text.trim().into()
}

impl Element<'_> {
    fn text(self) -> String {
        let name = self.tag.split(' ').next().unwrap_or_default();
        match (name, self.children.as_slice()) {
            ("mo", [sign]) if SPACED_SIGNS.contains(sign.as_str()) => format!(" {sign} "),
            ("mfrac", [top, bottom]) if self.tag.contains("linethickness") => {
                format!("{top}; {bottom}")
            }
            ("mfrac", [top, bottom]) => format!("{}/{}", grouped(top), grouped(bottom)),
            ("msup", [base, power]) => format!("{base}{}", raised(power)),
            ("msub" | "munder", [base, index]) => format!("{base}{}", lowered(index)),
            ("msubsup" | "munderover", [base, index, power]) => {
                format!("{base}{}{}", lowered(index), raised(power))
            }
            ("mover", [base, _]) => base.chars().flat_map(|sign| [sign, OVERLINE]).collect(),
            ("mroot", [base, degree]) => format!("{}√{}", raised(degree), grouped(base)),
            ("msqrt", parts) => format!("√{}", grouped(&parts.concat())),
            ("mtr", cells) => cells.join(" "),
            ("mtable", rows) => rows.join("; "),
            (_, parts) => joined(parts),
        }
    }
}

/// Keeps the whole part of `2 1/3` apart.
fn joined(parts: &[String]) -> String {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let mut text = String::new();
    for part in parts {
        if text.ends_with(is_digit) && part.starts_with(is_digit) {
            text.push(' ');
        }
        text.push_str(part);
    }
    text
}

fn grouped(text: &str) -> String {
    let is_number = text.chars().all(|sign| sign.is_numeric() || sign == ',');
    let is_one_name = text
        .chars()
        .skip(1)
        .all(|sign| sign.is_numeric() || sign == '!');
    if is_number || is_one_name {
        text.into()
    } else {
        format!("({text})")
    }
}

fn raised(text: &str) -> String {
    match text {
        "∘" | "◦" => "°".into(),
        "′" | "″" => text.into(),
        _ => in_digits(text, RAISED_DIGITS).unwrap_or_else(|| format!("^{}", grouped(text))),
    }
}

fn lowered(text: &str) -> String {
    in_digits(text, LOWERED_DIGITS).unwrap_or_else(|| format!("_{}", grouped(text)))
}

fn in_digits(text: &str, digits: &str) -> Option<String> {
    text.chars()
        .map(|sign| digits.chars().nth(DIGITS.find(sign)?))
        .collect()
}

fn unescaped(text: &str) -> String {
    text.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&amp;", "&")
}
