//! LaTeX to markup.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::{Html, page::DEEPEST};

const LONGEST: usize = 2000;

pub(crate) fn render(latex: &str, is_block: bool) -> Result<Html, String> {
    if let Some(fraction) = simple_fraction(latex.trim()).filter(|_| !is_block) {
        return Ok(fraction);
    }
    let depths = latex.chars().scan(0, |depth: &mut usize, sign| {
        *depth = (*depth + usize::from(sign == '{')).saturating_sub(usize::from(sign == '}'));
        Some(*depth)
    });
    if latex.len() > LONGEST || depths.max() > Some(DEEPEST) {
        return Err(format!(
            "a formula has at most {LONGEST} bytes and {DEEPEST} levels of nesting"
        ));
    }
    let converter = LatexToMathML::new(MathCoreConfig::default())
        .map_err(|_| "the formula converter did not start")?;
    let display = if is_block {
        MathDisplay::Block
    } else {
        MathDisplay::Inline
    };
    let mathml = converter
        .convert_with_local_state(latex, display)
        .map_err(|error| error.error_message())?
        .mathml;
    Ok(if is_block {
        format!(r#"<span class="formula" tabindex="0">{mathml}</span>"#)
    } else {
        mathml
    })
}

/// `\frac{11}{36}` and `8\frac{1}{6}` need no MathML, which older browsers lack.
fn simple_fraction(latex: &str) -> Option<Html> {
    let (whole, fraction) = latex.split_once("\\frac{")?;
    let (numerator, denominator) = fraction.strip_suffix('}')?.split_once("}{")?;
    let is_digits = |part: &&str| part.bytes().all(|digit| digit.is_ascii_digit());
    [whole, numerator, denominator]
        .iter()
        .all(is_digits)
        .then(|| stacked(whole, numerator, denominator))
}

/// The hidden space and slash keep `8 1/6` right when it is copied or read aloud.
pub(crate) fn stacked(whole: &str, numerator: &str, denominator: &str) -> Html {
    let gap = if whole.is_empty() {
        ""
    } else {
        r#"<span class="unseen"> </span>"#
    };
    format!(
        r#"<span class="whole">{whole}{gap}<span class="fraction"><span>{numerator}</span><span class="unseen">/</span><span>{denominator}</span></span></span>"#
    )
}
