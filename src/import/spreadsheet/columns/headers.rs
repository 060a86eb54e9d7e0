//! What one header names, however a person would spell it.

use super::role::Role;
use crate::{
    import::spreadsheet::vocabulary::{VOCABULARY, WordList, split_words},
    rules::{Ball, FrameNumber, Place},
    text::fold_for_search,
};

/// A cell with more bytes than this is no header.
const LONGEST_HEADER: usize = 59;

/// Beside a word for handicap, these say that it is left out. The `o` is from `w/o`.
const WITHOUT_WORDS: [&str; 9] =
    ["without", "no", "o", "before", "excl", "excluding", "sin", "ohne", "sans"];
/// Beside a word for handicap, these say that it is included.
const WITH_WORDS: [&str; 7] = ["with", "w", "incl", "plus", "con", "mit", "avec"];

/// How far a header is trusted, among those for the same thing. The first is trusted most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// The user has said what the column holds.
    Chosen,
    /// The header says that its figure has no handicap in it.
    Scratch,
    Plain,
    /// The header is a word with other meanings, such as `Day`.
    Loose,
}

/// What a header says that its column holds, and how far that is trusted.
#[derive(Clone, Copy)]
pub struct HeaderMeaning {
    pub role: Role,
    pub trust: Trust,
}

impl HeaderMeaning {
    pub const UNKNOWN: HeaderMeaning = HeaderMeaning { role: Role::Unknown, trust: Trust::Loose };

    fn plain(role: Role) -> HeaderMeaning {
        HeaderMeaning { role, trust: Trust::Plain }
    }

    fn loose(role: Role) -> HeaderMeaning {
        HeaderMeaning { role, trust: Trust::Loose }
    }
}

/// Returns the role that a header names, if pindeck knows it.
pub fn role_of_header(header: &str) -> Option<Role> {
    meaning_of_header(header).map(|meaning| meaning.role)
}

/// Returns what a header means, if pindeck knows it.
pub fn meaning_of_header(header: &str) -> Option<HeaderMeaning> {
    if header.len() > LONGEST_HEADER {
        return None;
    }
    let header = fold_for_search(header);
    // Brackets hold a hint, as in `Date (dd/mm/yyyy)`, which matters only if it is about handicap.
    let words_with_hint = split_words(&header);
    let words = split_words(header.split('(').next().unwrap_or_default());
    let mut usual_words: Vec<_> = words.iter().map(|word| VOCABULARY.usual_word(word)).collect();

    let mentions_handicap =
        words_with_hint.len() > 1 && words_with_hint.iter().any(|word| is_handicap_word(word));
    let says_without_handicap =
        mentions_handicap && words_with_hint.iter().any(|word| WITHOUT_WORDS.contains(word));
    let says_scratch = says_without_handicap
        || words_with_hint.iter().any(|word| VOCABULARY.usual_word(word) == "scratch");
    if !mentions_handicap && !says_scratch {
        return look_up(&words).or_else(|| interpret(&usual_words));
    }

    usual_words.retain(|word| !is_about_handicap(word));
    if says_scratch && let Some(meaning) = interpret_as_scratch(&usual_words) {
        return Some(meaning);
    }
    if !mentions_handicap {
        return None;
    }
    match interpret(&usual_words).map(|meaning| meaning.role) {
        Some(Role::Score(_) | Role::Total | Role::Pinfall | Role::Points | Role::Series) => {
            Some(HeaderMeaning::plain(Role::WithHandicap))
        }
        _ => look_up(&words).or(Some(HeaderMeaning::loose(Role::Ignore))),
    }
}

fn is_handicap_word(word: &str) -> bool {
    look_up(&[word]).is_some_and(|meaning| meaning.role == Role::Handicap)
}

/// Tells whether a word helps to say that a figure has handicap in it, or has none.
fn is_about_handicap(word: &str) -> bool {
    word == "scratch"
        || WITH_WORDS.contains(&word)
        || WITHOUT_WORDS.contains(&word)
        || is_handicap_word(word)
}

/// Reads the other words of a header that says that its figure has no handicap in it.
fn interpret_as_scratch(other_words: &[&str]) -> Option<HeaderMeaning> {
    if other_words.is_empty() {
        return Some(HeaderMeaning { role: Role::Score(None), trust: Trust::Scratch });
    }
    match interpret(other_words)?.role {
        Role::Total | Role::Pinfall | Role::Points => Some(HeaderMeaning::plain(Role::Score(None))),
        role => Some(HeaderMeaning { role, trust: Trust::Scratch }),
    }
}

/// Finds a header in the vocabulary, just as it is spelt.
fn look_up(words: &[&str]) -> Option<HeaderMeaning> {
    let header = words.concat();
    if let Some(role) = find_role(&VOCABULARY.roles, &header) {
        return Some(HeaderMeaning::plain(role));
    }
    find_role(&VOCABULARY.loose_roles, &header).map(HeaderMeaning::loose)
}

fn find_role(headers_by_role: &[(Role, WordList)], header: &str) -> Option<Role> {
    headers_by_role.iter().find(|(_, headers)| headers.has(header)).map(|&(role, _)| role)
}

/// Reads a header that may have numbers or neutral words in it.
fn interpret(words: &[&str]) -> Option<HeaderMeaning> {
    if let Some(role) = role_for_one_game(words).or_else(|| role_for_one_frame(words)) {
        return Some(HeaderMeaning::plain(role));
    }
    let meaning = look_up(words).or_else(|| look_up(&without_neutral_words(words)))?;
    if !words.contains(&"id") {
        return Some(meaning);
    }
    // An id is a last resort for a name, and no event or centre at all.
    match meaning.role {
        Role::Bowler | Role::Team => Some(HeaderMeaning::loose(meaning.role)),
        _ => Some(HeaderMeaning::plain(Role::Ignore)),
    }
}

fn without_neutral_words<'a>(words: &[&'a str]) -> Vec<&'a str> {
    words.iter().copied().filter(|word| !VOCABULARY.neutral.has(word)).collect()
}

/// Tells whether a word, in its usual form, stands for a game.
pub fn is_game_word(word: &str) -> bool {
    matches!(word, "game" | "g")
}

/// Reads a header such as `Game 2`, `Pins 1` or `Blind 3`.
fn role_for_one_game(words: &[&str]) -> Option<Role> {
    let (numbers, other_words): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| word.parse::<u8>().is_ok());
    let [number] = numbers[..] else { return None };
    let number = number.parse::<u8>().ok().filter(|&number| number > 0)?;

    let mut subject = without_neutral_words(&other_words);
    let says_game = subject.iter().any(|word| is_game_word(word));
    subject.retain(|word| !is_game_word(word));
    if subject.is_empty() {
        return if says_game { Some(Role::Score(Some(number))) } else { None };
    }
    match look_up(&subject)?.role {
        Role::Score(_) | Role::Pinfall | Role::Points => Some(Role::Score(Some(number))),
        Role::Absent(_) => Some(Role::Absent(Some(number))),
        role @ (Role::Bowler | Role::Team | Role::Handicap) => Some(role),
        _ => None,
    }
}

/// Reads a header such as `F3`, `10b` or `Frame 3 Ball 1 Pins`.
fn role_for_one_frame(words: &[&str]) -> Option<Role> {
    match *words {
        [word, "11" | "12", ..] if is_frame_word(word) => role_for_one_frame(&words[1..]),
        // Some sheets give the fill balls an eleventh and a twelfth frame, of two boxes each.
        ["11", ref rest @ ..] => Some(Role::Fill(box_in_extra_frame(rest)?)),
        ["12", ref rest @ ..] => Some(Role::Fill(2 + box_in_extra_frame(rest)?)),
        ["fill" | "bonus" | "extra", ball] | ["fill" | "bonus" | "extra", "ball", ball] => {
            Some(Role::Fill(parse_ball(ball)? as u8))
        }
        [word, number, ref rest @ ..] if is_frame_word(word) => role_within_frame(number, rest),
        [number, word, ref rest @ ..] if is_frame_word(word) => role_within_frame(number, rest),
        [number, ref rest @ ..] => role_within_frame(number, rest),
        [] => None,
    }
}

/// Reads the words after `11` or `12`. It returns 0 for the first box, and 1 for a later one.
fn box_in_extra_frame(words: &[&str]) -> Option<u8> {
    let ball = match *words {
        [] => Ball::First,
        [ball] => parse_ball(ball)?,
        [word, ball] if is_ball_word(word) => parse_ball(ball)?,
        _ => return None,
    };
    if ball == Ball::First { Some(0) } else { Some(1) }
}

/// Reads a frame's number, and the words that follow it.
fn role_within_frame(frame_number: &str, words: &[&str]) -> Option<Role> {
    let frame = FrameNumber::new(frame_number.parse().ok()?)?;
    let (ball, subject) = match *words {
        [] => return Some(Role::Frame(frame)),
        ["score" | "total"] => return Some(Role::RunningTotal(frame)),
        [word, ball, ref rest @ ..] if is_ball_word(word) && parse_ball(ball).is_some() => {
            (ball, rest)
        }
        [ball, word] if is_ball_word(word) => (ball, &[][..]),
        [ball, ref rest @ ..] => (ball, rest),
    };
    let place = Place { frame, ball: parse_ball(ball)? };
    match subject {
        [] => Some(Role::Throw(place)),
        ["pins"] => Some(Role::Standing(place)),
        ["bowler"] => Some(Role::Thrower(place)),
        _ => None,
    }
}

fn is_frame_word(word: &str) -> bool {
    matches!(word, "f" | "frame")
}

/// The letters stand for ball, throw and roll.
fn is_ball_word(word: &str) -> bool {
    matches!(word, "b" | "t" | "r" | "ball")
}

fn parse_ball(word: &str) -> Option<Ball> {
    match word {
        "1" | "a" => Some(Ball::First),
        "2" | "b" => Some(Ball::Second),
        "3" | "c" | "fill" | "bonus" | "extra" => Some(Ball::Third),
        _ => None,
    }
}
