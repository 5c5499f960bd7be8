//! The drawing beside a task that has no picture of its own.

use drafts::plot_name;
use exercises::{Skill, Task};
use gradebook::Topic;

use crate::{
    Site,
    cabinet::topic_drawing::{sprite_drawing, topic_drawing},
    markup::Markup,
};

/// Of what the task is about, or else of its topic.
pub(super) fn story_drawing(site: &Site, skill: Skill, task: &Task) -> Markup {
    match symbol_of(&plot_name(&task.prompt.text)) {
        Some(symbol) => sprite_drawing(site, "stories.svg", symbol),
        None => topic_drawing(site, Topic::of_skill(skill)),
    }
}

fn symbol_of(plot: &str) -> Option<&'static str> {
    Some(match plot {
        "signal" => "aerial",
        "apples" | "melons" => "apple",
        "bag" | "bags" | "beans" | "checkers" | "chips" | "tokens" | "white" => "bag",
        "balloons" => "balloons",
        "basket" | "points" => "basket",
        "book" | "books" | "library" | "pages" | "reading" | "shelf" | "volumes" => "books",
        "bus" | "buses" | "shuttle" | "timetable" | "trains" | "tram" => "bus",
        "cards" | "history" | "problems" | "puzzle" | "puzzles" | "quiz" => "cards",
        "clocks" | "road" | "sprint" => "clock",
        "coin" | "coins" | "move" => "coin",
        "football" | "goals" | "knockout" | "match" | "medals" | "tournament" => "cup",
        "bulbs" | "cuttings" | "flowers" | "saplings" | "seed" | "seeds" => "flower",
        "filter" | "letters" | "parcels" | "postcard" | "postcards" | "stamps" => "letter",
        "light" | "lights" => "lights",
        "chest" | "code" | "codes" | "lock" | "lockers" => "lock",
        "concert" | "playlist" | "song" | "songs" => "music",
        "breakfast" | "buffet" | "buns" | "dumplings" | "lunch" | "pies" => "pies",
        "captain" | "classes" | "club" | "clubs" | "girls" | "hosts" | "museum" => "pupils",
        "bot" | "robot" | "robots" => "robot",
        "spinner" | "spinners" | "spins" | "wheel" => "spinner",
        "gift" | "prizes" | "sweets" => "sweets",
        "rain" | "walk" | "weather" => "umbrella",
        _ => return None,
    })
}
