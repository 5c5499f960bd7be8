use std::io::{Cursor, Write};

use roster::{BadRoster, Entry, read};

const TWO: [&str; 2] = ["Ёжиков Пётр", "Ли Анна"];

fn names(text: &str) -> Vec<String> {
    read(text.as_bytes()).unwrap().names
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    archive.start_file(name, options).unwrap();
    archive.write_all(content).unwrap();
    archive.finish().unwrap().into_inner()
}

/// A workbook from the XML of each sheet's rows.
fn ods(sheets: &[&str]) -> Vec<u8> {
    let mut xml = String::from("<office:spreadsheet>");
    for rows in sheets {
        xml += &format!("<table:table>{rows}</table:table>");
    }
    xml += "</office:spreadsheet>";
    zipped("content.xml", xml.as_bytes())
}

/// The XML of rows with one cell each.
fn ods_column(cells: &[&str]) -> String {
    let mut rows = String::new();
    for text in cells {
        rows += &format!(
            "<table:table-row><table:table-cell>{text}</table:table-cell></table:table-row>"
        );
    }
    rows
}

fn refusal(bytes: &[u8]) -> BadRoster {
    read(bytes).unwrap_err()
}

#[test]
fn one_list_reads_the_same_however_it_was_typed() {
    for text in [
        "Ёжиков Пётр\nЛи Анна",
        "Е\u{308}жиков\u{a0} Пётр \r\n\r\nЛи Анна\r\n",
        "7 «Б», весь класс\r1.Ёжиков Пётр\r2)\tЛи Анна\rИтого: 2",
        "1\tЁжиков\tПётр\n2\tЛи\tАнна",
        "1;Ёжиков Пётр;03.01.2013\n2;Ли Анна;04.02.2013",
        "Список;;\n№;Ф. И. О. ученика;ФИО родителя\n\
         1;Ёжиков Пётр;Ёжикова Ольга\n2;;\n3;Ли Анна;Ли Мин\n\
         ;Классный руководитель: Орлова;",
        "№;ФИО\n1;Ёжиков Пётр\n2;Ли Анна\nКлассный руководитель;Орлова М. И.",
        "№;ФИО;Балл\n1;Ёжиков Пётр;4\n2;Ли Анна;5\nИтого;;9\n;Орлова М. И.;",
        "Имя,Пол,Фамилия\nПётр,м,Ёжиков\nАнна,ж,Ли",
        "sep=;\n\"Фамилия,\nимя\";Балл\nЁжиков Пётр;4,5\nЛи Анна;5",
    ] {
        assert_eq!(names(text), TWO, "{text}");
    }
}

#[test]
fn a_list_may_be_in_utf_16() {
    let utf16: Vec<u8> = "\u{feff}Ёжиков Пётр\r\nЛи Анна"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(read(&utf16).unwrap().names, TWO);
}

#[test]
fn a_list_may_be_in_windows_1251() {
    let list = read(b"\xcb\xe8 \xc0\xed\xed\xe0").unwrap();
    assert_eq!(list.names, ["Ли Анна"]);
}

#[test]
fn a_surname_that_begins_like_a_footer_is_a_name() {
    assert_eq!(
        names("Учительская Вера\nВсеголов Иван"),
        ["Учительская Вера", "Всеголов Иван"]
    );
}

#[test]
fn a_styled_cell_of_an_ods_sheet_is_its_whole_text() {
    let mut rows = String::new();
    for text in ["<text:span>Ёжи</text:span>ков<text:s/>Пётр", "Д&apos;Арк"] {
        rows += &format!(
            "<table:table-row>\
             <table:table-cell table:number-columns-repeated=\"3\"/>\
             <table:table-cell><text:p>{text}</text:p></table:table-cell>\
             </table:table-row>"
        );
    }
    rows += "<table:table-row table:number-rows-repeated=\"1048000\">\
             <table:table-cell/>\
             </table:table-row>";
    let list = read(&ods(&[&rows])).unwrap();
    assert_eq!(list.names, ["Ёжиков Пётр", "Д'Арк"]);
}

#[test]
fn a_sheet_of_notes_is_not_a_second_list() {
    let pupils = ods_column(&["Ученик", "Ёжиков Пётр"]);
    let notes = ods_column(&["Заметки", "выгружено из журнала"]);
    let list = read(&ods(&[&pupils, &notes])).unwrap();
    assert_eq!(list.names, ["Ёжиков Пётр"]);
}

#[test]
fn a_sheet_of_names_with_no_header_is_a_second_list() {
    let pupils = ods_column(&["Ученик", "Ёжиков Пётр"]);
    let others = ods_column(&["Ким Олег", "Ли Анна"]);
    let file = ods(&[&pupils, &others]);
    assert!(matches!(refusal(&file), BadRoster::Several(_)));
}

const AWKWARD_NAMES: [&str; 6] = [
    "=Комета=",
    "+7",
    "@ёж",
    "Кот \"Учёный\"; младший",
    "Ли Анна",
    "Ли Анна",
];

fn awkward_export() -> Vec<Vec<Entry>> {
    let row = |text: &str| vec![Entry::Text(text.into()), Entry::Number(7), Entry::Blank];
    let mut rows = vec![row("Ученик")];
    rows.extend(AWKWARD_NAMES.map(row));
    rows
}

#[test]
fn our_own_exports_read_back() {
    let rows = awkward_export();
    for file in [roster::csv(&rows), roster::xlsx(&rows).unwrap()] {
        assert_eq!(read(&file).unwrap().names, AWKWARD_NAMES);
    }
}

#[test]
fn a_csv_export_holds_no_formula() {
    let text = String::from_utf8(roster::csv(&awkward_export())).unwrap();
    assert!(text.contains("\r\n\"\t=Комета=\";7;\r\n"));
}

#[test]
fn two_lists_side_by_side_are_both_reported() {
    let BadRoster::Several(lists) = refusal("ФИО;;ФИО\nЛи Анна;;Ким Олег".as_bytes())
    else {
        panic!("expected several lists")
    };
    assert_eq!(lists[1].names, ["Ким Олег"]);
}

#[test]
fn a_file_with_no_names_is_refused() {
    for text in ["", "1\n2\n", "ФИО\n"] {
        assert_eq!(refusal(text.as_bytes()), BadRoster::NoNames, "{text}");
    }
}

#[test]
fn a_list_whose_letters_were_lost_is_refused() {
    assert_eq!(refusal(b"?????? ????\n?? ????"), BadRoster::LostLetters);
}

#[test]
fn a_file_of_another_format_is_refused() {
    let word_document = zipped("word/document.xml", b"<w/>");
    assert_eq!(refusal(b"%PDF-1.7"), BadRoster::Format);
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0"), BadRoster::Format);
    assert_eq!(refusal(&word_document), BadRoster::Format);
}

#[test]
fn more_than_200_names_are_refused() {
    let text = "Ли Анна\n".repeat(201);
    assert_eq!(refusal(text.as_bytes()), BadRoster::TooMany);
}

#[test]
fn a_file_that_is_huge_or_unpacks_to_be_is_refused() {
    let repeated = "<table:table-row table:number-rows-repeated=\"1000000\">\
                    <table:table-cell table:number-columns-repeated=\"16000\">\
                    <text:p>я</text:p>\
                    </table:table-cell>\
                    </table:table-row>";
    for bomb in [
        vec![b'a'; 3 << 20],
        zipped("xl/sharedStrings.xml", &vec![b' '; 21 << 20]),
        ods(&[repeated]),
    ] {
        assert_eq!(read(&bomb), Err(BadRoster::TooLarge));
    }
}
