//! Addresses of the pages that the site makes itself. Content may link to them and may not take
//! them.

pub const FRONT: &str = "/";
pub const CONTENTS: &str = "/oglavlenie";
pub const GLOSSARY: &str = "/slovar";
pub const SEARCH: &str = "/poisk";
pub const PLAY_DOTS: &str = "/igra/tochki";
pub const ANALYSE_DOTS: &str = "/igra/tochki/analiz";
pub const PLAY_NARDY: &str = "/igra/nardy";
pub const REVIEW_NARDY: &str = "/igra/nardy/razbor";
pub const TRAINER: &str = "/trenazhyor";
pub const DAILY_PUZZLE: &str = "/zadacha-dnya";
pub const EXAMS: &str = "/oge";
pub const BANK: &str = "/zadachi";
pub const LABORATORY: &str = "/laboratoriya";
pub const TEACHERS: &str = "/uchitelyu";
pub const BLANK_BOARDS: &str = "/pechat";
pub const CABINET: &str = "/kabinet";
pub const JOIN: &str = "/k";
pub const ONLINE: &str = "/onlayn";
/// Before a page's path: its slides, and its worksheets.
pub const SLIDES: &str = "/slaydy";
pub const SHEETS: &str = "/listy";

pub const ALL: [&str; 15] = [
    FRONT,
    CONTENTS,
    GLOSSARY,
    SEARCH,
    PLAY_DOTS,
    ANALYSE_DOTS,
    PLAY_NARDY,
    REVIEW_NARDY,
    TRAINER,
    DAILY_PUZZLE,
    EXAMS,
    BANK,
    LABORATORY,
    TEACHERS,
    BLANK_BOARDS,
];

/// Addresses that were free in an earlier release, so an author's page may already have them.
pub const YIELDING: [&str; 3] = [DAILY_PUZZLE, EXAMS, BANK];

/// Pages that an export lacks.
pub const SERVED: [&str; 3] = [CABINET, JOIN, ONLINE];

/// First segments that belong to the server.
pub(crate) const RESERVED: [&str; 9] = [
    "assets",
    "healthz",
    "igra",
    "k",
    "kabinet",
    "listy",
    "onlayn",
    "slaydy",
    "trenazhyor",
];
