//! What a Lanetalk page shows, before any of it is checked. All of its class names are here.

use super::html::Element;
use crate::{
    rules::{Pin, Pins, Throw},
    text::Name,
};

/// A picture of a rack has these rows, with the back row first.
const PIN_ROWS: [&[u8]; 4] = [&[7, 8, 9, 10], &[4, 5, 6], &[2, 3], &[1]];

/// One bowler's night, as a page shows it.
pub struct LanetalkPage {
    /// This is the bowler's name on Lanetalk.
    pub handle: Option<Name>,
    pub centre: Option<Name>,
    /// This is empty if the page has no time.
    pub time: String,
    pub games: Vec<ShownGame>,
}

/// One game, as a page shows it.
pub struct ShownGame {
    /// This is the number in its heading, such as `Game 2`.
    pub number: Option<usize>,
    pub frames: Vec<ShownFrame>,
}

/// One frame, as a page shows it.
pub struct ShownFrame {
    pub throws: Vec<ShownThrow>,
    pub running_total: Option<u16>,
}

/// One throw, as a page shows it.
pub struct ShownThrow {
    /// This is what the scoresheet's box says, or `None` if that is no throw that pindeck knows.
    pub mark: Option<Throw>,
    /// These pins stood after the throw. It is `None` if the picture is missing or is no rack.
    pub standing: Option<Pins>,
}

/// A picture of a rack tells the pins apart by how they are drawn. The rest fell to the first throw.
#[derive(Clone, Copy)]
struct RackPicture {
    /// These are drawn as ovals.
    fell_to_second_throw: Pins,
    /// These are drawn in white.
    still_standing: Pins,
}

impl LanetalkPage {
    pub fn read(document: &Element) -> LanetalkPage {
        let centre = document.first_of_class("name").map(Element::text).unwrap_or_default();
        LanetalkPage {
            handle: Name::new(&heading_text(document, "user", "h1")),
            centre: Name::new(&centre),
            time: heading_text(document, "second-column", "h2"),
            games: read_games(document),
        }
    }
}

impl ShownGame {
    pub fn has_throws(&self) -> bool {
        self.frames.iter().any(|frame| !frame.throws.is_empty())
    }

    /// Tells whether the game has neither a throw nor a score.
    pub fn is_blank(&self) -> bool {
        !self.has_throws() && self.highest_total() == 0
    }

    pub fn highest_total(&self) -> u16 {
        self.frames.iter().filter_map(|frame| frame.running_total).max().unwrap_or(0)
    }
}

/// Returns the text of the first `tag` in the first element of `class`, or else nothing.
fn heading_text(document: &Element, class: &str, tag: &str) -> String {
    let heading = document.first_of_class(class).and_then(|parent| parent.first_of_tag(tag));
    heading.map(Element::text).unwrap_or_default()
}

/// No element holds a whole game. A game is a heading and the frames that follow it.
fn read_games(document: &Element) -> Vec<ShownGame> {
    let mut games = Vec::new();
    for element in document.find_all(&is_heading_or_frame) {
        if element.has_class("title-headlines") {
            let number = element.text().rsplit(' ').next().and_then(|word| word.parse().ok());
            games.push(ShownGame { number, frames: Vec::new() });
        } else if let Some(game) = games.last_mut() {
            game.frames.push(read_frame(element));
        }
    }
    // Other parts of the page, such as its overview, have the same kind of heading.
    games.retain(|game| game.number.is_some() || !game.frames.is_empty());
    games
}

fn is_heading_or_frame(element: &Element) -> bool {
    ["title-headlines", "frame", "lastFrame"].iter().any(|class| element.has_class(class))
}

fn read_frame(frame: &Element) -> ShownFrame {
    let throws =
        if frame.has_class("lastFrame") { throws_of_tenth(frame) } else { throws_of_frame(frame) };
    let running_total = frame.first_of_class("score").and_then(|score| score.text().parse().ok());
    ShownFrame { throws, running_total }
}

/// Each of the first nine frames has one picture for both of its throws.
fn throws_of_frame(frame: &Element) -> Vec<ShownThrow> {
    let picture = read_picture(frame);
    let mut throws = Vec::new();
    for mark in read_marks(frame) {
        let standing = match picture {
            Some(rack) if throws.is_empty() => {
                Some(rack.still_standing | rack.fell_to_second_throw)
            }
            Some(rack) => Some(rack.still_standing),
            None => None,
        };
        throws.push(ShownThrow { mark, standing });
    }
    throws
}

/// The tenth frame has a picture for each throw.
fn throws_of_tenth(frame: &Element) -> Vec<ShownThrow> {
    let mut throws = Vec::new();
    for throw_box in frame.all_of_class("internal-frame") {
        let standing = read_picture(throw_box).map(|rack| rack.still_standing);
        for mark in read_marks(throw_box) {
            throws.push(ShownThrow { mark, standing });
        }
    }
    throws
}

/// A red circle round a count does not always mean a split, so it is not read.
fn read_marks(frame: &Element) -> Vec<Option<Throw>> {
    let Some(boxes) = frame.first_of_class("throws") else { return Vec::new() };
    boxes.find_all(&is_mark).into_iter().map(read_mark).collect()
}

fn is_mark(element: &Element) -> bool {
    element.has_class("triangle") || element.has_direct_text()
}

fn read_mark(mark: &Element) -> Option<Throw> {
    if mark.has_class("triangle") {
        return Some(Throw::Spare);
    }
    match Throw::parse_all(&mark.text()).ok()?[..] {
        [throw] if throw != Throw::Gap => Some(throw),
        _ => None,
    }
}

fn read_picture(frame: &Element) -> Option<RackPicture> {
    let rows = frame.all_of_class("fullGames-row");
    if rows.len() != PIN_ROWS.len() {
        return None;
    }
    let mut picture = RackPicture { fell_to_second_throw: Pins::NONE, still_standing: Pins::NONE };
    for (row, pin_numbers) in rows.into_iter().zip(PIN_ROWS) {
        let drawn_pins = row.all_of_class("fullGames-pin");
        if drawn_pins.len() != pin_numbers.len() {
            return None;
        }
        for (drawn_pin, &number) in drawn_pins.into_iter().zip(pin_numbers) {
            let pin = Pin::new(number)?;
            if drawn_pin.has_class("fullGames-pin-white") {
                picture.still_standing = picture.still_standing | pin;
            } else if drawn_pin.has_class("fullGames-pin-oval") {
                picture.fell_to_second_throw = picture.fell_to_second_throw | pin;
            }
        }
    }
    Some(picture)
}
