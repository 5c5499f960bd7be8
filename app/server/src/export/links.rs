//! Makes a page's links work wherever its folder is put, a disk included.

use book::paths;

use crate::edition::file_of;

const LINKING: [&str; 4] = [" href=\"", " src=\"", " action=\"", " data-corpus=\""];

/// `root` leads from the page to the top of the export. In our own markup `<` and `>` only ever bound a tag.
pub(super) fn rebased(html: &str, root: &str) -> String {
    let piece = |piece: &str| match piece.split_once('<') {
        Some((text, tag)) => format!(
            "{text}<{}",
            LINKING
                .iter()
                .fold(tag.into(), |tag, name| mended(tag, name, root))
        ),
        None => piece.into(),
    };
    html.split_inclusive('>').map(piece).collect()
}

fn mended(tag: String, attribute: &str, root: &str) -> String {
    let parts = tag
        .split_once(attribute)
        .and_then(|(before, rest)| Some((before, rest.split_once('"')?)));
    let Some((before, (target, after))) = parts.filter(|(_, (target, _))| target.starts_with('/'))
    else {
        return tag;
    };
    let (path, rest) = target.split_at(target.find(['?', '#']).unwrap_or(target.len()));
    if paths::SERVED.contains(&path) {
        return format!("{before}{after}");
    }
    format!("{before}{attribute}{root}{}{rest}\"{after}", file_of(path))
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
