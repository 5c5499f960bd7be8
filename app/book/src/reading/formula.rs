//! LaTeX to markup.

use math_core::{LatexError, LatexToMathML, MathCoreConfig, MathDisplay};

use super::html::stacked_fraction;
use crate::{
    limits::{DEEPEST_NESTING, MOST_FORMULA_BYTES},
    model::Html,
};

/// The converter writes an operator's name out unescaped, so these would open a tag there.
const LESS_SIGNS: [&str; 3] = ["<", "\\lt", "\\textless"];

/// A formula inside a line.
pub fn inline(latex: &str) -> Result<Html, String> {
    match simple_fraction(latex.trim()) {
        Some(fraction) => Ok(fraction),
        None => mathml(latex, MathDisplay::Inline),
    }
}

/// A formula on a line of its own.
pub fn block(latex: &str) -> Result<Html, String> {
    let mathml = mathml(latex, MathDisplay::Block)?;
    Ok(format!(
        r#"<span class="formula" tabindex="0">{mathml}</span>"#
    ))
}

fn mathml(latex: &str, display: MathDisplay) -> Result<Html, String> {
    if latex.len() > MOST_FORMULA_BYTES || nesting(latex) > DEEPEST_NESTING {
        return Err(format!(
            "формула слишком велика: допустимо до {MOST_FORMULA_BYTES} байт и до \
             {DEEPEST_NESTING} уровней вложенности"
        ));
    }
    let mut names = latex.split("\\operatorname").skip(1).map(operator_name);
    if names.any(|name| LESS_SIGNS.iter().any(|&sign| name.contains(sign))) {
        return Err("в имени функции после `\\operatorname` нельзя ставить знак `<`".into());
    }
    let Ok(converter) = LatexToMathML::new(MathCoreConfig::default()) else {
        return Err("не удалось запустить разбор формул".into());
    };
    let converted = converter
        .convert_with_local_state(latex, display)
        .map_err(|error| explain(&error))?;
    // Chromium does not stretch the converter's sign for `\overline`, and draws it askew.
    Ok(converted
        .mathml
        .replace("\u{332}</mo></mover>", "\u{203e}</mo></mover>"))
}

/// The group in braces that follows the command. Empty if there is none.
fn operator_name(after_command: &str) -> &str {
    let rest = after_command.trim_start_matches("withlimits");
    let rest = rest.trim_start_matches('*').trim_start();
    let mut depth: usize = 0;
    let mut is_escaped = false;
    for (place, sign) in rest.char_indices() {
        match sign {
            '{' if !is_escaped => depth += 1,
            '}' if !is_escaped => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 {
            return &rest[..place];
        }
        is_escaped = sign == '\\' && !is_escaped;
    }
    rest
}

/// The converter keeps the kind of its error private, and tells it only in words.
fn explain(error: &LatexError) -> String {
    let message = error.error_message();
    let quoted = message.split('"').nth(1).unwrap_or_default();
    match error.label() {
        "unknown command" => format!("в формулах нет команды `{quoted}`"),
        "unknown environment" => format!("в формулах нет окружения `{quoted}`"),
        "unknown color" => format!("в формулах нет цвета `{quoted}`"),
        "a group was never closed" | "expected a different environment name here" => {
            format!("в формуле не хватает `{quoted}`")
        }
        "no matching opening for this" => format!("в формуле нет пары для `{quoted}`"),
        "expected a delimiter here" => format!("в формуле после `{quoted}` нужна скобка"),
        "cannot be used here" => format!("в этом месте формулы нельзя ставить `{quoted}`"),
        "expected an argument here" => {
            "в формуле не хватает аргумента; образцы: \\frac{1}{6}, x^{2}".into()
        }
        "duplicate" | "unexpected bound" => {
            "в формуле два индекса подряд; расставьте фигурные скобки: x^{a^b}".into()
        }
        "unexpected macro parameter" => "знак # в формуле пишут как \\#".into(),
        "this is not valid in text mode" => {
            "внутри \\text{…} бывает только текст; вынесите знаки формулы наружу".into()
        }
        _ => format!("формула не читается; проверьте её запись на LaTeX ({message})"),
    }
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
