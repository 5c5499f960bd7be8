//! Russian words that an answer may hold. Text reaches here in lower case, with е for ё.

const UNITS: &str = "один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать \
    четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать";
const TENS: &str =
    "десять двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто";
const HUNDREDS: &str = "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот";

/// Stems of what is counted, then the forms in which a vowel comes and goes.
const MEASURES: &str =
    "шаг пипс очк броск комбинаци исход вариант способ квадрат клетк цепочк бросок клеток цепочек";
const ENDINGS: &str = "а я у ю е и ы о й ом ем ой ей ою ею ов ам ям ах ях ами ями";

/// A whole number from 0 to 999 in words.
pub(crate) fn number(text: &str) -> Option<u64> {
    if matches!(text, "ноль" | "нуль") {
        return Some(0);
    }
    let (mut total, mut room) = (0, 1000);
    for word in text.split(' ') {
        let word = match word {
            "одна" | "одно" => "один",
            "две" => "два",
            other => other,
        };
        let place_in = |list: &str| {
            list.split(' ')
                .position(|known| known == word)
                .map(|index| index as u64 + 1)
        };
        let (value, room_after) = (place_in(UNITS).map(|units| (units, 0)))
            .or_else(|| place_in(TENS).map(|tens| (10 * tens, 10)))
            .or_else(|| place_in(HUNDREDS).map(|hundreds| (100 * hundreds, 100)))?;
        if value >= room {
            return None;
        }
        (total, room) = (total + value, room_after);
    }
    Some(total)
}

pub(crate) fn is_measure(word: &str) -> bool {
    MEASURES.split(' ').any(|stem| is_form_of(stem, word))
}

pub(crate) fn is_form_of(stem: &str, word: &str) -> bool {
    word.strip_prefix(stem)
        .is_some_and(|rest| rest.is_empty() || ENDINGS.split(' ').any(|ending| ending == rest))
}
