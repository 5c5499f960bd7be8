//! LaTeX to markup.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::html::stacked_fraction;
use crate::{
    limits::{DEEPEST_NESTING, MOST_FORMULA_BYTES},
    model::Html,
};

/// A formula inside a line.
pub(super) fn inline(latex: &str) -> Result<Html, String> {
    match simple_fraction(latex.trim()) {
        Some(fraction) => Ok(fraction),
        None => mathml(latex, MathDisplay::Inline),
    }
}

/// A formula on a line of its own.
pub(super) fn block(latex: &str) -> Result<Html, String> {
    let mathml = mathml(latex, MathDisplay::Block)?;
    Ok(format!(
        r#"<span class="formula" tabindex="0">{mathml}</span>"#
    ))
}

fn mathml(latex: &str, display: MathDisplay) -> Result<Html, String> {
    if latex.len() > MOST_FORMULA_BYTES || nesting(latex) > DEEPEST_NESTING {
        return Err(format!(
            "a formula has at most {MOST_FORMULA_BYTES} bytes and {DEEPEST_NESTING} levels of \
             nesting"
        ));
    }
    let Ok(converter) = LatexToMathML::new(MathCoreConfig::default()) else {
        return Err("the formula converter did not start".into());
    };
    let converted = converter
        .convert_with_local_state(latex, display)
        .map_err(|error| error.error_message())?;
    Ok(converted.mathml)
}

/// How deep the braces go.
fn nesting(latex: &str) -> usize {
    let mut depth: usize = 0;
    let mut deepest: usize = 0;
    for sign in latex.chars() {
        match sign {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// `\frac{11}{36}` and `8\frac{1}{6}` need no MathML, which older browsers lack.
fn simple_fraction(latex: &str) -> Option<Html> {
    let (whole, fraction) = latex.split_once("\\frac{")?;
    let (numerator, denominator) = fraction.strip_suffix('}')?.split_once("}{")?;
    let has_only_digits = |part: &str| part.bytes().all(|digit| digit.is_ascii_digit());
    if has_only_digits(whole) && has_only_digits(numerator) && has_only_digits(denominator) {
        Some(stacked_fraction(whole, numerator, denominator))
    } else {
        None
    }
}
