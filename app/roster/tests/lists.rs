use std::io::{Cursor, Write};

use roster::{BadRoster, Entry, read};

const TWO: [&str; 2] = ["Ёжиков Пётр", "Ли Анна"];

fn names(text: &str) -> Vec<String> {
    read(text.as_bytes()).unwrap().names
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive
        .start_file(name, zip::write::SimpleFileOptions::default())
        .unwrap();
    archive.write_all(content).unwrap();
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(
        "content.xml",
        format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>")
            .as_bytes(),
    )
}

#[test]
fn one_list_reads_the_same_however_it_was_typed() {
    for text in [
        "Ёжиков Пётр\nЛи Анна",
        "Е\u{308}жиков\u{a0} Пётр \r\n\r\nЛи Анна\r\n",
        "7 «Б», весь класс\r1.Ёжиков Пётр\r2)\tЛи Анна\rИтого: 2",
        "1\tЁжиков\tПётр\n2\tЛи\tАнна",
        "1;Ёжиков Пётр;03.01.2013\n2;Ли Анна;04.02.2013",
        "Список;;\n№;Ф. И. О. ученика;ФИО родителя\n1;Ёжиков Пётр;Ёжикова Ольга\n2;;\n3;Ли Анна;Ли Мин\n;Классный руководитель: Орлова;",
        "№;ФИО\n1;Ёжиков Пётр\n2;Ли Анна\nКлассный руководитель;Орлова М. И.",
        "№;ФИО;Балл\n1;Ёжиков Пётр;4\n2;Ли Анна;5\nИтого;;9\n;Орлова М. И.;",
        "Имя,Пол,Фамилия\nПётр,м,Ёжиков\nАнна,ж,Ли",
        "sep=;\n\"Фамилия,\nимя\";Балл\nЁжиков Пётр;4,5\nЛи Анна;5",
    ] {
        assert_eq!(names(text), TWO, "{text}");
    }
    let utf16: Vec<u8> = "\u{feff}Ёжиков Пётр\r\nЛи Анна"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(read(&utf16).unwrap().names, TWO);
    assert_eq!(read(b"\xcb\xe8 \xc0\xed\xed\xe0").unwrap().names, TWO[1..]);
    assert_eq!(
        names("Учительская Вера\nВсеголов Иван"),
        ["Учительская Вера", "Всеголов Иван"]
    );
}

#[test]
fn a_styled_cell_of_an_ods_sheet_is_its_whole_text() {
    let cell = |text| {
        format!(
            "<table:table-row><table:table-cell table:number-columns-repeated=\"3\"/><table:table-cell><text:p>{text}</text:p></table:table-cell></table:table-row>"
        )
    };
    let rows = cell("<text:span>Ёжи</text:span>ков<text:s/>Пётр")
        + &cell("Д&apos;Арк")
        + "<table:table-row table:number-rows-repeated=\"1048000\"><table:table-cell/></table:table-row>";
    assert_eq!(read(&ods(&rows)).unwrap().names, [TWO[0], "Д'Арк"]);
}

#[test]
fn a_sheet_of_notes_is_not_a_second_list_but_a_sheet_of_names_is() {
    let rows = |cells: [&str; 2]| {
        cells
            .map(|text| {
                format!(
                    "<table:table-row><table:table-cell>{text}</table:table-cell></table:table-row>"
                )
            })
            .concat()
    };
    let with_second = |cells| {
        read(&ods(&(rows(["Ученик", TWO[0]])
            + "</table:table><table:table>"
            + &rows(cells))))
    };
    assert_eq!(
        with_second(["Заметки", "выгружено из журнала"])
            .unwrap()
            .names,
        TWO[..1]
    );
    assert!(matches!(
        with_second(["Ким Олег", "Ли Анна"]),
        Err(BadRoster::Several(_))
    ));
}

#[test]
fn our_own_exports_read_back_and_hold_no_formula() {
    let list = [
        "=Комета=",
        "+7",
        "@ёж",
        "Кот \"Учёный\"; младший",
        "Ли Анна",
        "Ли Анна",
    ];
    let rows: Vec<Vec<Entry>> = ["Ученик"]
        .iter()
        .chain(&list)
        .map(|name| {
            vec![
                Entry::Text(name.to_string()),
                Entry::Number(7),
                Entry::Blank,
            ]
        })
        .collect();
    for file in [roster::csv(&rows), roster::xlsx(&rows).unwrap()] {
        assert_eq!(read(&file).unwrap().names, list);
    }
    assert!(
        String::from_utf8(roster::csv(&rows))
            .unwrap()
            .contains("\r\n\"\t=Комета=\";7;\r\n")
    );
}

#[test]
fn a_bad_list_names_its_cause() {
    let cause = |bytes: &[u8]| read(bytes).unwrap_err();
    assert!(
        matches!(cause("ФИО;;ФИО\nЛи Анна;;Ким Олег".as_bytes()), BadRoster::Several(lists) if lists[1].names == ["Ким Олег"])
    );
    assert_eq!(
        [&b""[..], b"1\n2\n", "ФИО\n".as_bytes()].map(cause),
        [BadRoster::NoNames, BadRoster::NoNames, BadRoster::NoNames]
    );
    assert_eq!(cause(b"?????? ????\n?? ????"), BadRoster::LostLetters);
    assert_eq!(
        [
            &b"%PDF-1.7"[..],
            b"\x89PNG\r\n\x1a\n\0",
            &zipped("word/document.xml", b"<w/>")
        ]
        .map(cause),
        [BadRoster::Format, BadRoster::Format, BadRoster::Format]
    );
    assert_eq!(
        cause("Ли Анна\n".repeat(201).as_bytes()),
        BadRoster::TooMany
    );
}

#[test]
fn bombs_are_refused() {
    let repeated = "<table:table-row table:number-rows-repeated=\"1000000\"><table:table-cell table:number-columns-repeated=\"16000\"><text:p>я</text:p></table:table-cell></table:table-row>";
    for bomb in [
        vec![b'a'; 3 << 20],
        zipped("xl/sharedStrings.xml", &vec![b' '; 21 << 20]),
        ods(repeated),
    ] {
        assert_eq!(read(&bomb), Err(BadRoster::TooLarge));
    }
}
