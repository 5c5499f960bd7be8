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
        "Ёжиков Пётр\u{2028}Ли Анна",
        "Школа\nЖурнал\nАлгебра\nОсень\n№;ФИО\n1;Ёжиков Пётр\n2;Ли Анна",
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
fn a_short_list_may_be_in_windows_1251_or_cp866() {
    for encoding in [encoding_rs::WINDOWS_1251, encoding_rs::IBM866] {
        for text in [
            "Ёжиков Пётр\r\nЛи Анна",
            "№;ФИО\r\n1;Ёжиков Пётр\r\n2;Ли Анна\r\n",
        ] {
            let (bytes, _, _) = encoding.encode(text);
            assert_eq!(read(&bytes).unwrap().names, TWO, "{}", encoding.name());
        }
    }
}

#[test]
fn one_short_name_in_windows_1251_is_not_taken_for_another_encoding() {
    for name in ["Ли Ян", "Ан Е.", "ЦОЙ ОЛЕГ"] {
        let line = format!("{name}\r\n");
        let (bytes, _, _) = encoding_rs::WINDOWS_1251.encode(&line);
        assert_eq!(read(&bytes).unwrap().names, [name]);
    }
}

#[test]
fn a_title_over_the_list_numbers_is_no_header() {
    for title in ["Ученики;\nОсень;", "Ученики;3\nКласс;7Б"] {
        let text = format!("{title}\n№;ФИО\n1;Ёжиков Пётр\n2;Ли Анна\n3;Ким Олег");
        assert_eq!(names(&text), [TWO[0], TWO[1], "Ким Олег"], "{title}");
    }
}

#[test]
fn a_number_among_names_is_no_pupil() {
    for text in [
        "ФИО\n1. Ёжиков Пётр\n2. Ли Анна\n3.\n4.",
        "ФИО;Балл\nЁжиков Пётр;4\nЛи Анна;5\n0;\n01.09.2025;",
    ] {
        assert_eq!(names(text), TWO, "{text}");
    }
    assert_eq!(names("Ученик\n11\n12"), ["11", "12"]);
}

#[test]
fn a_surname_that_could_begin_a_footer_is_a_name() {
    let pupils = ["Сумма Олег", "Средняя Анна"];
    assert_eq!(names(&pupils.join("\n")), pupils);
}

#[test]
fn a_column_of_schools_does_not_end_the_list() {
    let text = "Школа;ФИО\nЛицей;Ёжиков Пётр\nСредняя школа 5;Ли Анна";
    assert_eq!(names(text), TWO);
}

#[test]
fn a_table_with_the_schools_name_is_not_a_second_list() {
    let html = "<table><tr><td>МБОУ СОШ</table>\
                <table><tr><td>ФИО<tr><td>Ёжиков Пётр<tr><td>Ли Анна</table>";
    assert_eq!(names(html), TWO);
}

#[test]
fn a_title_above_paragraphs_in_words_list_style_is_dropped() {
    let mut xml = String::from("<w:document><w:p><w:t>Осенний поход</w:t></w:p>");
    for name in TWO {
        xml += &format!("<w:p><w:pStyle w:val=\"ListNumber\"/><w:t>{name}</w:t></w:p>");
    }
    xml += "</w:document>";
    let file = zipped("word/document.xml", xml.as_bytes());
    assert_eq!(read(&file).unwrap().names, TWO);
}

#[test]
fn a_list_in_two_encodings_is_refused_and_not_garbled() {
    let mixed = ["Ёжиков Пётр\n".as_bytes(), b"\xca\xe8\xec \xce\xeb\xe5\xe3"].concat();
    assert_eq!(refusal(&mixed), BadRoster::Format);
}

#[test]
fn a_header_may_have_its_words_in_any_form_and_order() {
    for header in [
        "Фамилия, имя учащегося",
        "Фамилия и имя",
        "ИМЯ И ФАМИЛИЯ РЕБЁНКА",
        "Фамилии, имена обучающихся",
        "Фамилия, имя, отчество (при наличии)",
        "Фамилия И. О.",
        "Ф.И. учащегося(ейся)",
        "Ученики",
        "Ученица:",
        "Полное имя",
    ] {
        let text = format!("Осенний поход\n{header}\nЁжиков Пётр\nЛи Анна");
        assert_eq!(names(&text), TWO, "{header}");
    }
}

#[test]
fn a_header_may_take_two_rows_or_come_again() {
    for text in [
        "№;ФИО\n1;Ёжиков Пётр\n№;Ф.И.О.\n2;Ли Анна",
        "Фамилия;Имя\nЁжиков;Пётр\nФамилия;Имя\nЛи;Анна",
        "Ученики;\n№;ФИО\n1;Ёжиков Пётр\n2;Ли Анна",
        "№;ФИО;Пол\n1;2;3\n1;Ёжиков Пётр;м\n2;Ли Анна;ж",
        "№;ФИО;Четверть\n;;Средний балл\n1;Ёжиков Пётр;4\n2;Ли Анна;5",
        "Ученик;;Родитель;\nФамилия;Имя;Фамилия;Имя\nЁжиков;Пётр;Ёжикова;Ольга\nЛи;Анна;Ли;Мин",
        "Ученик;Родитель;\n;Фамилия;Имя\nЁжиков Пётр;Ёжикова;Ольга\nЛи Анна;Ли;Мин",
    ] {
        assert_eq!(names(text), TWO, "{text}");
    }
}

#[test]
fn a_total_an_average_or_a_signature_ends_the_list() {
    for footer in [
        "Общее среднее",
        "Среднее по группе",
        "Средняя оценка",
        "ИТОГО:",
        "Кл. руководитель ______",
        "Преподаватель: Орлова М. И.",
        "Средняя успеваемость",
        "Итоговый балл",
        "Ср.значение",
        "Кол-во учащихся",
        "Куратор: Орлова",
        "Директор Орлова М. И.",
    ] {
        let text = format!("Фамилия;Имя\nЁжиков;Пётр\nЛи;Анна\n{footer};\nВыгружено;вчера");
        assert_eq!(names(&text), TWO, "{footer}");
    }
}

#[test]
fn list_numbers_and_the_title_above_them_are_dropped() {
    for text in [
        "1 Ёжиков Пётр\n2 Ли Анна",
        "7 Б\n1 Ёжиков Пётр\n2 Ли Анна",
        "7 класс\n15 Ёжиков Пётр\n16 Ли Анна",
        "1 группа\n1 - Ёжиков Пётр\n2 - Ли Анна",
        "№ ФИО\n1 Ёжиков Пётр\n2 Ли Анна",
        "7 «Б» класс\nУчитель: Орлова\nЁжиков Пётр\nЛи Анна",
    ] {
        assert_eq!(names(text), TWO, "{text}");
    }
}

#[test]
fn a_number_in_one_name_is_a_part_of_it() {
    assert_eq!(names("Ли Анна\n7 Гномов"), ["Ли Анна", "7 Гномов"]);
}

#[test]
fn one_line_of_whole_names_is_a_list() {
    for text in [
        "Ёжиков Пётр, Ли Анна",
        "Ёжиков Пётр;Ли Анна;\n",
        "1. Ёжиков Пётр, 2. Ли Анна",
        "Список:\nЁжиков Пётр\tЛи Анна",
        "Ученики:\nЁжиков Пётр, Ли Анна",
    ] {
        assert_eq!(names(text), TWO, "{text}");
    }
    assert_eq!(names("Ли;Анна;Олеговна"), ["Ли Анна Олеговна"]);
}

#[test]
fn a_surname_that_is_like_a_heading_is_a_name() {
    assert_eq!(names("Ли\nУчеников\nКим"), ["Ли", "Учеников", "Ким"]);
}

#[test]
fn a_stray_cell_in_the_last_row_or_column_changes_nothing() {
    for header in ["ФИО", ""] {
        for (row, column) in [(1_048_575, 0), (1_048_575, 16_383), (1, 16_383)] {
            let mut workbook = rust_xlsxwriter::Workbook::new();
            let sheet = workbook.add_worksheet();
            sheet.write_column(0, 0, [header, TWO[0], TWO[1]]).unwrap();
            sheet.write_string(row, column, "Проверено").unwrap();
            let file = workbook.save_to_buffer().unwrap();
            assert_eq!(read(&file).unwrap().names, TWO, "{header} {row} {column}");
        }
    }
}

#[test]
fn a_table_may_start_anywhere_on_its_sheet() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_string(0, 0, "Журнал").unwrap();
    sheet.write_column(90_000, 700, TWO).unwrap();
    let file = workbook.save_to_buffer().unwrap();
    assert_eq!(read(&file).unwrap().names, TWO);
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
    let slides = zipped("ppt/presentation.xml", b"<p/>");
    assert_eq!(refusal(b"MIME-Version: 1.0\n"), BadRoster::Format);
    assert_eq!(refusal(b"%PDF-1.7"), BadRoster::Format);
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0"), BadRoster::Format);
    assert_eq!(refusal(&slides), BadRoster::Format);
}

#[test]
fn more_than_200_names_are_refused() {
    for count in [201, 6000] {
        let text = "Ли Анна\n".repeat(count);
        assert_eq!(refusal(text.as_bytes()), BadRoster::TooMany);
    }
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
