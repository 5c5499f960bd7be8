//! Tables in web pages, Excel's XML, Word documents and old workbooks.

use std::io::{Cursor, Write};

use roster::{BadRoster, read};

const TWO: [&str; 2] = ["Ёжиков Пётр", "Ли-Ким Анна"];

fn names(file: impl AsRef<[u8]>) -> Vec<String> {
    read(file.as_ref()).unwrap().names
}

#[test]
fn a_web_page_gives_the_text_of_its_cells() {
    let page = "<!DOCTYPE html><title>Журнал</title><style>td { color: red }</style>\
                <h1>Осенний поход</h1><TABLE><tr><th>№<th>Фамилия,<br>имя\
                <tr><td>1<td><b>&#1025;жи</b>ков&nbsp;\n Пётр<script>f('<td>')</script>\
                <tr><td>2<td><p>Ли-Ким</p><p>Анна</p></TABLE>";
    assert_eq!(names(page), TWO);
}

#[test]
fn merged_cells_of_a_web_page_do_not_shift_the_names() {
    let page = "<table><tr><td colspan=2>Класс и номер</td><td>ФИО</td><td>Мама</td></tr>\
                <tr><td rowspan=2>7Б</td><td>1</td><td>Ёжиков Пётр</td><td>Ёжикова Ольга</td></tr>\
                <tr><td>2</td><td>Ли-Ким Анна</td><td>Ли Мин</td></tr></table>";
    assert_eq!(names(page), TWO);
}

#[test]
fn a_table_that_lays_a_page_out_is_no_list() {
    let page = "<table><tr><td>Главная страница<td>\
                <table><tr><td>Ученик<tr><td>Ёжиков Пётр<tr><td>Ли-Ким Анна</table>\
                <tr><td>Выйти</table>";
    assert_eq!(names(page), TWO);
}

#[test]
fn tables_are_one_list_only_if_their_count_goes_on() {
    let page = |second_number: u8| {
        format!(
            "<table><tr><td>№<td>ФИО<tr><td>1<td>Ёжиков Пётр</table>\
             <table><tr><td>№<td>ФИО<tr><td>{second_number}<td>Ли-Ким Анна</table>"
        )
    };
    assert_eq!(names(page(2)), TWO);
    let two_classes = read(page(1).as_bytes());
    assert!(matches!(two_classes, Err(BadRoster::Several(_))));
}

#[test]
fn markup_with_no_list_is_refused() {
    for text in [
        "<html><body><p>Сеанс истёк</p><p>Войдите снова</p></body></html>",
        "<?xml version=\"1.0\"?><settings><theme>тёмная</theme></settings>",
    ] {
        assert_eq!(read(text.as_bytes()), Err(BadRoster::Format), "{text}");
    }
}

#[test]
fn a_name_that_looks_like_a_tag_is_text() {
    assert_eq!(names("<i>Ёж</i>\nЛи Анна"), ["<i>Ёж</i>", "Ли Анна"]);
}

#[test]
fn excels_xml_may_skip_and_merge_cells() {
    let xml = r#"<?xml version="1.0"?><ss:Workbook><ss:Worksheet/><ss:Worksheet><ss:Table>
        <Row ss:Index="4"><Cell ss:Index="3"><Data>ФИО</Data></Cell></Row>
        <Row>
            <Cell ss:MergeAcross="1"><Data>Труд & отдых</Data></Cell>
            <Cell><Data><B>Ёжи</B>ков&#10;Пётр</Data><Comment><Data>болел</Data></Comment></Cell>
        </Row>
        <Row><Cell/><Cell/><Cell><Data><![CDATA[Ли-Ким Анна]]></Data></Cell></Row>
        </ss:Table></ss:Worksheet></ss:Workbook>"#;
    assert_eq!(names(xml), TWO);
}

fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    archive.start_file("word/document.xml", options).unwrap();
    write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_cell_of_a_word_table_is_its_whole_present_text() {
    let body = r#"<w:p><w:r><w:t>Осенний Поход</w:t></w:r></w:p><w:tbl>
        <w:tr><w:tc/><w:tc/><w:tc><w:p><w:r><w:t>ФИО</w:t></w:r></w:p></w:tc></w:tr>
        <w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr></w:tc><w:tc>
            <w:p><w:r><w:t>Ёжи</w:t></w:r><w:r><w:t>ков</w:t></w:r></w:p>
            <w:p><w:del><w:r><w:delText>Иван</w:delText></w:r></w:del>
            <w:r><w:t>Пётр</w:t></w:r></w:p>
        </w:tc></w:tr>
        <w:tr><w:trPr><w:gridBefore w:val="2"/></w:trPr><w:tc>
            <w:p><w:r><w:t>Ли</w:t><w:noBreakHyphen/><w:t>Ким Анна</w:t></w:r></w:p>
        </w:tc></w:tr></w:tbl>"#;
    assert_eq!(names(docx(body)), TWO);
}

#[test]
fn a_word_document_with_no_table_may_hold_a_numbered_list() {
    let mut body = String::from("<w:p><w:r><w:t>Осенний поход</w:t></w:r></w:p>");
    for name in TWO {
        body += &format!("<w:p><w:pPr><w:numPr/></w:pPr><w:r><w:t>{name}</w:t></w:r></w:p>");
    }
    assert_eq!(names(docx(&body)), TWO);
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    let mut record = kind.to_le_bytes().to_vec();
    record.extend((data.len() as u16).to_le_bytes());
    record.extend_from_slice(data);
    record
}

/// A workbook of one sheet, from the row, the column and the text of each cell.
fn xls(cells: &[(u16, u16, &str)]) -> Vec<u8> {
    let beginning = record(0x809, &[0, 6]);
    let end = record(0x0a, &[]);
    // The sheet «A», which begins at byte 23.
    let sheet = record(0x85, &[23, 0, 0, 0, 0, 0, 1, 0, b'A']);
    let mut records = [&beginning[..], &sheet[..], &end[..], &beginning[..]].concat();
    for &(row, column, text) in cells {
        let length = text.encode_utf16().count() as u16;
        let mut label = [row, column, 0, length].map(u16::to_le_bytes).concat();
        // The text is in UTF-16.
        label.push(1);
        label.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        records.extend(record(0x204, &label));
    }
    records.extend(end);

    let empty = Cursor::new(Vec::new());
    let mut file = cfb::CompoundFile::create_with_version(cfb::Version::V3, empty).unwrap();
    let mut stream = file.create_stream("Workbook").unwrap();
    stream.write_all(&records).unwrap();
    stream.flush().unwrap();
    drop(stream);
    file.into_inner().into_inner()
}

#[test]
fn an_xls_may_mark_sectors_past_its_end_as_used() {
    let mut file = xls(&[(0, 0, TWO[0]), (1, 0, TWO[1])]);
    // The sector table follows the header. Its last entry changes from "free" to "end of chain".
    file[1020..1024].copy_from_slice(&0xffff_fffe_u32.to_le_bytes());
    assert!(cfb::CompoundFile::open_strict(Cursor::new(&file)).is_err());
    assert_eq!(names(file), TWO);
}

#[test]
fn a_stray_cell_in_the_last_corner_of_an_xls_changes_nothing() {
    let file = xls(&[(0, 0, TWO[0]), (1, 0, TWO[1]), (65_535, 255, "Проверено")]);
    assert_eq!(names(file), TWO);
}
