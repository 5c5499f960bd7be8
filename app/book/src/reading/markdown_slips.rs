//! Slips that are valid Markdown, and would quietly print a figure, a heading or a claim as plain
//! text.

use std::ops::Range;

use pulldown_cmark::CodeBlockKind;

use super::reader::Reader;

const OWN_LINKS: [&str; 5] = ["check:", "term:", "figure:", "move:", "illegal:"];
/// What is typed for three backticks by mistake, or with a Russian keyboard.
const FALSE_FENCES: [&str; 4] = ["'''", "’’’", "‘‘‘", "ёёё"];

/// `before` is the plain text so far.
pub(super) fn in_text(before: &str, text: &str, starts_line: bool) -> Option<&'static str> {
    if before.ends_with(']') && text.starts_with('(') {
        Some(
            "ссылка или картинка не читается; адрес с пробелами заключите в <…>, а размер картинки уберите",
        )
    } else if before.ends_with(']') && starts_as_own_target(text.trim_start()) {
        Some("ссылка не читается; уберите пробел между ] и (")
    } else if before.ends_with('[') && text.starts_with('^') {
        Some("у сноски нет текста; добавьте строку вида `[^imya]: …`")
    } else if starts_line && text.starts_with("##") {
        Some("в заголовке после ## нужен обычный пробел")
    } else if starts_line && FALSE_FENCES.iter().any(|fence| text.starts_with(fence)) {
        Some("блок открывают и закрывают обратными кавычками: ```")
    } else {
        None
    }
}

fn starts_as_own_target(text: &str) -> bool {
    match text.strip_prefix('(') {
        Some(target) => OWN_LINKS.iter().any(|kind| target.starts_with(kind)),
        None => false,
    }
}

/// Reports a listing that was not meant as one, or that runs on over the text below it.
pub(crate) fn check_block(reader: &Reader, kind: &CodeBlockKind, span: Range<usize>) {
    if let Some(cause) = in_block(kind, &reader.source[span.clone()]) {
        reader.report(span.start, cause);
        reader.silence(span);
    }
}

fn in_block(kind: &CodeBlockKind, block: &str) -> Option<&'static str> {
    let CodeBlockKind::Fenced(language) = kind else {
        return Some("отступ превращает абзац в листинг; уберите табуляцию или пробелы");
    };
    if !is_closed(block) {
        Some("блок не закрыт; поставьте после него строку ```")
    } else if language.is_empty() && block.contains("\nid = ") {
        Some("после кавычек укажите вид рисунка, например ```dots; для листинга — ```text")
    } else {
        None
    }
}

/// An open block takes in the rest of the file, or everything up to the end of the next block.
/// So a block is closed if the first fence below its opening is its last line.
fn is_closed(block: &str) -> bool {
    let fence_length = block.len() - block.trim_start_matches(['`', '~']).len();
    let fence = &block[..fence_length];
    let mut lines = block.lines().skip(1);
    let has_fence = lines.any(|line| line.trim_start_matches([' ', '\t', '>']).starts_with(fence));
    has_fence && lines.next().is_none()
}
