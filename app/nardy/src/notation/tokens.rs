//! The words and signs of a written play, in English or Russian.

use crate::{BAR, OFF};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Point(u8),
    /// A slash, a dash or an arrow between two points.
    To,
    /// A number in brackets.
    Times(u8),
}

/// `None` if anything in the text is no part of a play.
pub(super) fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '0'..='9' => {
                length = leading_length(rest, |sign| sign.is_ascii_digit());
                tokens.push(read_point(&rest[..length])?);
            }
            '(' => {
                length = rest.find(')')? + 1;
                tokens.push(read_times(&rest[1..length - 1])?);
            }
            '/' | '-' | '–' | '—' | '−' | '→' => tokens.push(Token::To),
            '*' | ',' | ';' => {}
            _ if first.is_whitespace() => {}
            _ => {
                length = leading_length(rest, |sign| matches!(sign, 'a'..='z' | 'а'..='я'));
                match &rest[..length] {
                    "bar" | "бар" => tokens.push(Token::Point(BAR)),
                    "off" | "снять" => tokens.push(Token::Point(OFF)),
                    "и" => {}
                    _ => return None,
                }
            }
        }
        rest = &rest[length..];
    }
    Some(tokens)
}

/// How many bytes at the start of the text are signs of one kind.
fn leading_length(text: &str, is_of_kind: fn(char) -> bool) -> usize {
    text.find(|sign: char| !is_of_kind(sign))
        .unwrap_or(text.len())
}

fn read_point(digits: &str) -> Option<Token> {
    match digits.parse::<u8>() {
        Ok(point @ OFF..=BAR) => Some(Token::Point(point)),
        _ => None,
    }
}

fn read_times(text: &str) -> Option<Token> {
    match text.trim().parse::<u8>() {
        Ok(times @ 1..=4) => Some(Token::Times(times)),
        _ => None,
    }
}
