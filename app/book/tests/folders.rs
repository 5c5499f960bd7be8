//! Content folders as authors keep them.

use std::{fs, path::Path};

use book::{Block, Book, Checked, Files};
use tempfile::{TempDir, tempdir};

const FRONT: &str = "+++\ntitle = \"Глава\"\ndescription = \"О главе.\"\n+++\n";
/// Only the header is ever read: 3 by 2 pixels.
const GIF: &[u8] = b"GIF89a\x03\x00\x02\x00\x00\x00\x00;";
const SITE_MESSAGES: &str = include_str!("../../../content/messages/site.ftl");

/// A content folder on the disk.
struct Folder {
    directory: TempDir,
}

impl Folder {
    fn empty() -> Self {
        Self {
            directory: tempdir().unwrap(),
        }
    }

    fn copy_of_built_in() -> Self {
        let folder = Self::empty();
        book::write_copy(folder.path()).unwrap();
        folder
    }

    fn with_site_messages(messages: &str) -> Self {
        let folder = Self::empty();
        folder.write("messages/site.ftl", messages);
        folder.write("glava.md", FRONT);
        folder
    }

    fn path(&self) -> &Path {
        self.directory.path()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn files(&self) -> Files {
        Files::read(self.path()).unwrap()
    }

    fn load(&self) -> Book {
        book::load(&self.files()).unwrap_or_else(|problems| panic!("{problems}"))
    }

    fn pass_check(&self) -> Checked {
        book::check(&self.files()).unwrap_or_else(|problems| panic!("{problems}"))
    }

    fn fail_check(&self) -> String {
        book::check(&self.files()).unwrap_err().to_string()
    }
}

#[test]
fn a_new_copy_passes_the_check() {
    let checked = Folder::copy_of_built_in().pass_check();
    assert!(checked.claims > 100);
}

#[test]
fn a_new_copy_adds_a_sample_chapter_and_a_sample_lesson() {
    let copy = Folder::copy_of_built_in().load();
    let built_in = book::load(&Files::built_in()).unwrap();
    assert_eq!(copy.chapters().count(), built_in.chapters().count() + 1);
    assert_eq!(copy.teaching.len(), built_in.teaching.len() + 1);
}

#[test]
fn a_copy_never_overwrites() {
    let folder = Folder::copy_of_built_in();
    let refusal = book::write_copy(folder.path()).unwrap_err();
    assert!(refusal.to_string().contains("is not empty"));
}

/// One page that shows one image twice, beside an unused image and an editor's temporary file.
fn book_with_russian_names() -> Book {
    let folder = Folder::empty();
    let body = "![Доска](<Мои картинки\\Доска 1.gif>) ![Она же](/мои%20картинки/доска%201.GIF)";
    folder.write("Мой кружок.MD", format!("{FRONT}{body}"));
    folder.write("Мои картинки/Доска 1.gif", GIF);
    folder.write("лишняя.gif", [GIF, b"!"].concat());
    folder.write("~$Мой кружок.md", [0xff]);
    folder.load()
}

#[test]
fn a_russian_name_with_spaces_gives_a_latin_address() {
    let book = book_with_russian_names();
    assert_eq!(book.loose_pages[0].path, "/moy-kruzhok");
}

#[test]
fn an_image_is_found_however_its_path_is_spelt() {
    let book = book_with_russian_names();
    let Some(Block::Prose(html)) = book.loose_pages[0].blocks().next() else {
        panic!("no prose")
    };
    assert_eq!(html.concat().matches(r#"width="3" height="2""#).count(), 2);
}

#[test]
fn only_the_images_that_a_page_shows_are_published() {
    assert_eq!(book_with_russian_names().images.len(), 1);
}

#[track_caller]
fn assert_image_problem(body: &str, cause: &str) {
    let folder = Folder::empty();
    folder.write("doska.gif", GIF);
    folder.write("page.png", "<script>alert(1)</script>");
    folder.write("glava.md", format!("{FRONT}{body}"));
    let report = folder.fail_check();
    assert!(report.contains(cause), "{report}");
    assert!(report.contains("glava.md:5:"), "{report}");
    assert!(report.contains(body), "{report}");
}

#[test]
fn a_mistyped_image_is_given_the_nearest_one() {
    assert_image_problem("![а](doski.gif)", "может быть, `doska.gif`?");
}

#[test]
fn an_image_needs_a_description() {
    assert_image_problem("![](doska.gif)", "нужно описание");
}

#[test]
fn an_image_lies_inside_the_folder() {
    let cause = "в папке книги";
    assert_image_problem("![а](../doska.gif)", cause);
    assert_image_problem("![а](https://example.org/a.png)", cause);
    assert_image_problem("![а](C:\\Users\\a.png)", cause);
}

#[test]
fn a_file_that_is_only_named_as_an_image_is_refused() {
    assert_image_problem("![а](page.png)", "— не PNG");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_not_followed() {
    use std::os::unix::fs::symlink;

    let folder = Folder::empty();
    let outside = Folder::empty();
    outside.write("secret.md", FRONT);
    symlink(outside.path().join("secret.md"), folder.path().join("a.md")).unwrap();
    symlink(outside.path(), folder.path().join("b")).unwrap();
    let report = folder.fail_check();
    assert_eq!(report.matches("не читаются").count(), 2, "{report}");
}

#[test]
fn a_page_that_notepad_saved_as_txt_is_named() {
    let folder = Folder::empty();
    folder.write("glava.md.txt", FRONT);
    folder.write("Вторая глава.txt", FRONT);
    folder.write("заметки.txt", "Купить мел.");
    let report = folder.fail_check();
    assert_eq!(
        report.matches("дописал к имени .txt").count(),
        2,
        "{report}"
    );
}

fn messages_with_a_mistyped_id() -> String {
    SITE_MESSAGES.replace("offline-save =", "ofline-save =")
}

#[test]
fn a_lost_message_is_named() {
    let report = Folder::with_site_messages(&messages_with_a_mistyped_id()).fail_check();
    assert!(
        report.contains("пропала надпись `offline-save`"),
        "{report}"
    );
    assert!(report.contains("может быть, `offline-save`?"), "{report}");
}

#[test]
fn a_file_from_another_release_may_lack_a_message() {
    let messages = messages_with_a_mistyped_id().replacen("Edition", "Old edition", 1);
    Folder::with_site_messages(&messages).pass_check();
}

#[test]
fn a_mistyped_variable_of_a_message_is_named() {
    let messages = SITE_MESSAGES.replace("page-title = { $title }", "page-title = {$titel}");
    let report = Folder::with_site_messages(&messages).fail_check();
    assert!(report.contains("нет переменной `titel`; может быть, `title`?"));
}
