//! Content folders as authors keep them.

use std::{fs, path::Path};

use book::{Block, Book, Files};
use tempfile::tempdir;

const FRONT: &str = "+++\ntitle = \"Глава\"\ndescription = \"О главе.\"\n+++\n";
/// Only the header is ever read: 3 by 2 pixels.
const GIF: &[u8] = b"GIF89a\x03\x00\x02\x00\x00\x00\x00;";

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn load(folder: &Path) -> Book {
    book::load(&Files::read(folder).unwrap()).unwrap_or_else(|problems| panic!("{problems}"))
}

fn report(folder: &Path) -> String {
    book::check(&Files::read(folder).unwrap())
        .unwrap_err()
        .to_string()
}

#[test]
fn a_new_copy_passes_the_check_and_never_overwrites() {
    let folder = tempdir().unwrap();
    book::write_copy(folder.path()).unwrap();
    let checked = book::check(&Files::read(folder.path()).unwrap())
        .unwrap_or_else(|problems| panic!("{problems}"));
    let (copy, built_in) = (load(folder.path()), book::load(&Files::built_in()).unwrap());
    assert_eq!(
        (copy.chapters().count(), copy.teaching.len()),
        (built_in.chapters().count() + 1, built_in.teaching.len() + 1)
    );
    assert!(checked.claims > 100);
    assert!(
        book::write_copy(folder.path())
            .unwrap_err()
            .to_string()
            .contains("is not empty")
    );
}

#[test]
fn russian_names_and_spaces_give_a_latin_address_and_find_their_images() {
    let folder = tempdir().unwrap();
    write(
        folder.path(),
        "Мой кружок.MD",
        format!(
            "{FRONT}![Доска](<Мои картинки\\Доска 1.gif>) ![Она же](/мои%20картинки/доска%201.GIF)"
        ),
    );
    write(folder.path(), "Мои картинки/Доска 1.gif", GIF);
    write(folder.path(), "лишняя.gif", [GIF, b"!"].concat());
    write(folder.path(), "~$Мой кружок.md", [0xff]);
    let book = load(folder.path());
    let Some(Block::Prose(html)) = book.loose_pages[0].blocks().next() else {
        panic!("no prose")
    };
    assert_eq!(
        (book.loose_pages[0].path.as_str(), book.images.len()),
        ("/moy-kruzhok", 1)
    );
    assert_eq!(html.concat().matches(r#"width="3" height="2""#).count(), 2);
}

#[test]
fn an_image_lies_inside_the_folder_and_is_what_its_name_says() {
    let cases = [
        ("![а](doski.gif)", "did you mean `doska.gif`?"),
        ("![](doska.gif)", "needs a description"),
        ("![а](../doska.gif)", "inside the content folder"),
        (
            "![а](https://example.org/a.png)",
            "inside the content folder",
        ),
        ("![а](C:\\Users\\a.png)", "inside the content folder"),
        ("![а](page.png)", "is not a PNG"),
    ];
    for (body, cause) in cases {
        let folder = tempdir().unwrap();
        write(folder.path(), "doska.gif", GIF);
        write(folder.path(), "page.png", "<script>alert(1)</script>");
        write(folder.path(), "glava.md", format!("{FRONT}{body}"));
        let report = report(folder.path());
        assert!(
            report.contains(cause) && report.contains("glava.md:5:") && report.contains(body),
            "{report}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_and_a_name_that_notepad_spoiled_are_named() {
    let (folder, outside) = (tempdir().unwrap(), tempdir().unwrap());
    write(outside.path(), "secret.md", FRONT);
    std::os::unix::fs::symlink(outside.path().join("secret.md"), folder.path().join("a.md"))
        .unwrap();
    std::os::unix::fs::symlink(outside.path(), folder.path().join("b")).unwrap();
    write(folder.path(), "glava.md.txt", FRONT);
    write(folder.path(), "Вторая глава.txt", FRONT);
    write(folder.path(), "заметки.txt", "Купить мел.");
    let report = report(folder.path());
    assert!(
        report.matches("are not followed").count() == 2
            && report.matches("added .txt").count() == 2,
        "{report}"
    );
}

#[test]
fn a_lost_message_is_named_unless_the_file_is_from_another_release() {
    let folder = tempdir().unwrap();
    let messages = include_str!("../../../content/messages/site.ftl")
        .replace("offline-save =", "ofline-save =");
    write(folder.path(), "messages/site.ftl", &messages);
    write(folder.path(), "glava.md", FRONT);
    let report = report(folder.path());
    assert!(
        report.contains("`offline-save` is missing")
            && report.contains("did you mean `offline-save`?"),
        "{report}"
    );
    write(
        folder.path(),
        "messages/site.ftl",
        messages.replacen("Edition", "Old edition", 1),
    );
    book::check(&Files::read(folder.path()).unwrap())
        .unwrap_or_else(|problems| panic!("{problems}"));
}

#[test]
fn a_mistyped_variable_of_a_message_is_named() {
    let folder = tempdir().unwrap();
    let messages = include_str!("../../../content/messages/site.ftl");
    write(
        folder.path(),
        "messages/site.ftl",
        messages.replace("page-title = { $title }", "page-title = {$titel}"),
    );
    write(folder.path(), "glava.md", FRONT);
    assert!(report(folder.path()).contains("unknown variable `titel`; did you mean `title`?"));
}
