//! Makes a page's links work wherever its folder is put, a disk included.

use book::paths;

use crate::edition::file_of;

const LINKING: [&str; 4] = [" href=\"", " src=\"", " action=\"", " data-corpus=\""];

/// `root` leads from the page to the top of the export.
pub(super) fn rebased(html: &str, root: &str) -> String {
    let mut rebased = String::new();
    // In our own markup `<` and `>` only ever bound a tag.
    for piece in html.split_inclusive('>') {
        let tag_start = piece.find('<').unwrap_or(piece.len());
        let (text, tag) = piece.split_at(tag_start);
        let mut tag = tag.to_string();
        for attribute in LINKING {
            if let Some(changed) = with_rebased_link(&tag, attribute, root) {
                tag = changed;
            }
        }
        rebased += text;
        rebased += &tag;
    }
    rebased
}

/// `None` if the attribute is not there, or does not lead to the site's top.
fn with_rebased_link(tag: &str, attribute: &str, root: &str) -> Option<String> {
    let (before, value_onwards) = tag.split_once(attribute)?;
    let (target, after) = value_onwards.split_once('"')?;
    if !target.starts_with('/') {
        return None;
    }
    let (path, rest) = target.split_at(target.find(['?', '#']).unwrap_or(target.len()));
    if paths::SERVED.contains(&path) {
        return Some(format!("{before}{after}"));
    }
    let file = file_of(path);
    Some(format!("{before}{attribute}{root}{file}{rest}\"{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_links_inside_tags_change() {
        let html = r##"<a href="/nardy/kub#x">href="/a"</a><a href="/">1</a><a href="/kabinet">2</a><a href="#y">3</a><img src="/assets/a.png">"##;
        let wanted = r##"<a href="../nardy/kub/index.html#x">href="/a"</a><a href="../index.html">1</a><a>2</a><a href="#y">3</a><img src="../assets/a.png">"##;
        assert_eq!(rebased(html, "../"), wanted);
    }
}
