//! What the words of a cell say that it is: a heading, a title or the end of the list.

use super::is_like_a_name;

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    WholeName,
    Surname,
    GivenName,
    Patronymic,
}

const PUPIL_STEMS: [&str; 12] = [
    "ученик",
    "учениц",
    "учащ",
    "обучающ",
    "обучаем",
    "воспитанник",
    "воспитанниц",
    "студент",
    "участник",
    "ребенок",
    "ребенк",
    "дет",
];
const ENDINGS: &str = "а е и й у ы я ам ах ев ей ем ии ию ов ой ом ами ого ые ый ых \
                       аяся егося ейся емся емуся иеся ийся имися имся ихся";
/// They may stand in a heading and make none: «Фамилия И. О.», «учащегося(ейся)».
const FILLERS: &str = "ф и о или полное полностью инициалы при его наличии класса группы \
                       ся ейся щейся аяся ца цы";
/// How the first line below a list may begin.
const FOOTERS: &str = "итого,итог,итоги,всего,общий итог,общее количество,количество,кол во,\
                       общая сумма,общий балл,общая средняя,групповое среднее,\
                       среднее,общее среднее,в среднем,средний балл,общий средний,ср балл,\
                       средний результат,средний процент,средний по,средняя оценка,\
                       средняя отметка,средняя по,учитель,учительница,преподаватель,педагог,\
                       классный руководитель,кл руководитель,кл рук,классрук,подпись,\
                       директор";
/// They begin such a line too, unless it reads as a person's name.
const FOOTERS_OR_SURNAMES: &str = "сумма средний средняя средние ср итоговый итоговая итоговое \
                                   зам завуч куратор руководитель";

/// In lower case, without ё or signs.
fn words_of(text: &str) -> Vec<String> {
    text.to_lowercase()
        .replace('ё', "е")
        .replace('\u{ad}', "")
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// `None` unless the cell is made only of words that head a column of pupils.
pub(super) fn heading(text: &str) -> Option<Heading> {
    let words = words_of(text);
    let mut named = Vec::new();
    for word in &words {
        match heading_word(word) {
            Some(heading) => named.push(heading),
            None if FILLERS.split(' ').any(|filler| filler == word) => {}
            None => return None,
        }
    }
    // Alone, «Учеников» and «Студентов» are surnames.
    let is_a_surname = words.len() == 1 && words[0].ends_with("ов");
    if is_a_surname {
        return None;
    }
    let has_both_parts = named.contains(&Heading::Surname) && named.contains(&Heading::GivenName);
    let has_initials = words.windows(2).any(|pair| pair.concat() == "фи");
    if has_both_parts || has_initials {
        return Some(Heading::WholeName);
    }
    // «Имя ученика» heads given names, and «Ученик» whole ones.
    let narrowest_first = [
        Heading::Surname,
        Heading::GivenName,
        Heading::Patronymic,
        Heading::WholeName,
    ];
    narrowest_first
        .into_iter()
        .find(|heading| named.contains(heading))
}

fn heading_word(word: &str) -> Option<Heading> {
    if is_form_of(word, "фамили") {
        Some(Heading::Surname)
    } else if word == "имя" || is_form_of(word, "имен") {
        Some(Heading::GivenName)
    } else if word == "отчество" || is_form_of(word, "отчеств") {
        Some(Heading::Patronymic)
    } else if matches!(word, "фио" | "фи") || PUPIL_STEMS.iter().any(|stem| is_form_of(word, stem))
    {
        Some(Heading::WholeName)
    } else {
        None
    }
}

fn is_form_of(word: &str, stem: &str) -> bool {
    word.strip_prefix(stem)
        .is_some_and(|rest| rest.is_empty() || ENDINGS.split(' ').any(|ending| ending == rest))
}

/// A total, an average or a teacher's signature.
pub(super) fn is_footer(text: &str) -> bool {
    let words = words_of(text);
    let may_be_a_name = is_like_a_name(text) && words.len() <= 3 && !text.contains(':');
    let may_be_a_footer = words
        .first()
        .is_some_and(|first| FOOTERS_OR_SURNAMES.split(' ').any(|word| word == first));
    is_sure_footer(text) || (may_be_a_footer && !may_be_a_name)
}

/// One that is told in any column, unlike «Средняя школа».
pub(super) fn is_sure_footer(text: &str) -> bool {
    let phrase = words_of(text).join(" ");
    FOOTERS.split(',').any(|footer| {
        phrase
            .strip_prefix(footer)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    })
}

/// What may stand above a list that has neither a header nor numbers.
pub(super) fn is_title(text: &str) -> bool {
    let words = words_of(text);
    let is_a_class = text.starts_with(|sign: char| sign.is_ascii_digit())
        && words.last().is_some_and(|word| word == "класс");
    let opens_as_a_title = words
        .first()
        .is_some_and(|word| word == "список" || word == "класс");
    is_a_class || opens_as_a_title || is_footer(text)
}
