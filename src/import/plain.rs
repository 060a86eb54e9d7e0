//! Plain text: one game a line in notation, optionally after a date and a name.

use jiff::civil::Date;

use super::{
    Batch, Refusal,
    batch::FoundGame,
    date_reader::{DateReader, WrittenDate},
    dates::is_date,
    fault::ReadFault,
    spreadsheet::{
        columns::{headers::role_of_header, role::Role},
        table::TOP_ROWS,
        vocabulary::{VOCABULARY, split_words},
    },
};
use crate::{
    limits,
    rules::{Game, NotationError, is_separator},
    series::{Details, Play},
    text::Name,
};

/// The letters that notation has.
const NOTATION_LETTERS: &str = "xfgsw";
/// These are in throws, and not in a list of numbers.
const MARKS: [char; 4] = ['X', 'x', '/', '['];

/// A date, and a name without a colon, end within this many separators of their start.
const SEPARATORS_IN_A_DATE: usize = 8;
const SEPARATORS_IN_A_NAME: usize = 6;
/// A date in a heading starts within this many separators of the start of its line.
const SEPARATORS_BEFORE_A_DATE: usize = 12;

/// Text was meant as a game if it has this many frames, or this many characters in marked frames.
const CONVINCING_FRAMES: usize = 5;
const CONVINCING_MARKED_CHARACTERS: usize = 2;

/// A number in this range is more than one throw, and could be a game's or a series' total.
const POSSIBLE_TOTALS: std::ops::RangeInclusive<u16> = 11..=900;

/// Tells whether text is games in notation, and not a table.
pub fn is_notation(text: &str) -> bool {
    let mut sure_games = 0;
    let mut other_lines = 0;
    for line in parse_lines(text).take(TOP_ROWS).filter(|line| !line.is_prose()) {
        if line.is_surely_notation() {
            sure_games += 1;
        } else {
            other_lines += 1;
        }
    }
    sure_games > 0 && sure_games * 2 >= other_lines
}

/// Adds the games in some text to the batch.
pub fn read(text: &str, batch: &mut Batch) -> Result<(), Refusal> {
    batch.format = "plain text";
    limits::ROWS.check(text.lines().filter(|line| !line.is_empty()).count())?;
    let lines: Vec<_> = parse_lines(text).collect();
    let written_dates =
        lines.iter().map(|line| WrittenDate { place: line.place(), text: line.date.into() });
    let date_reader = DateReader::infer_and_warn(written_dates, batch)?;

    let mut heading = Heading::default();
    for line in &lines {
        match date_reader.read(line.date) {
            Err(fault) => batch.report_skipped_games(line.place(), 1, fault),
            Ok(date) if !line.is_prose() => add_game(line, date, &heading, batch)?,
            Ok(Some(date)) => heading = Heading { date: Some(date), event: line.event() },
            Ok(None) => batch.report_non_game(line.place(), "not a game"),
        }
    }
    Ok(())
}

/// What a line with a date and no game says about the games below it.
#[derive(Default)]
struct Heading {
    date: Option<Date>,
    event: Option<Name>,
}

/// Adds the game on a line, or reports why there is none.
fn add_game(
    line: &TextLine,
    date_on_line: Option<Date>,
    heading: &Heading,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    let game = match line.game() {
        Ok(game) => game,
        Err(fault) => {
            batch.report_skipped_games(line.place(), 1, fault);
            return Ok(());
        }
    };
    if game.is_empty() {
        batch.report_non_game(line.place(), "not a game");
        return Ok(());
    }
    let bowler = match &line.bowler {
        Some(bowler) => bowler.clone(),
        None => batch.default_bowler()?,
    };
    let date = date_on_line.or(heading.date);
    let event = if date == heading.date { heading.event.clone() } else { None };
    let found = FoundGame {
        date,
        details: Details { event, ..Details::default() },
        team: None,
        bowler,
        number: None,
        index_in_series: None,
        entry: Play::Bowled(game).into(),
    };
    batch.check_text_limits(&found)?;
    // A heading may be reworded between imports, so a game is not known by its event.
    batch.add_game_of_any_event(found)
}

/// Takes apart each line that is neither blank nor a comment.
fn parse_lines(text: &str) -> impl Iterator<Item = TextLine<'_>> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.trim_matches(is_separator).is_empty() && !line.starts_with('#'))
        .map(|(number, line)| TextLine::parse(number, line))
}

/// A line, taken apart.
struct TextLine<'a> {
    number: usize,
    /// The whole line, without its comment.
    text: &'a str,
    /// This is empty if the line has no date.
    date: &'a str,
    bowler: Option<Name>,
    /// What follows the date and the name, which should be a game.
    body: &'a str,
}

impl<'a> TextLine<'a> {
    fn parse(number: usize, line: &'a str) -> TextLine<'a> {
        let text = line.split(" #").next().unwrap_or(line).trim_end();
        let (date, after_date) = split_off_date(text);
        let (label, body) = split_off_label(after_date);
        let is_game_number =
            matches!(role_of_header(label), Some(Role::Score(_) | Role::GameNumber));
        let bowler = if is_game_number { None } else { Name::new(label) };
        let mut line = TextLine { number, text, date, bowler, body };
        if date.is_empty() && line.is_prose() {
            line.date = find_later_date(text).unwrap_or_default();
        }
        line
    }

    fn place(&self) -> String {
        format!("line {}", self.number)
    }

    /// Tells whether the line was not meant to hold a game.
    fn is_prose(&self) -> bool {
        if self.body.is_empty() {
            return true;
        }
        has_words(self.body) && !looks_like_a_game(self.body)
    }

    /// Tells whether the line is notation, even if faulty. A few bare numbers could be anything.
    fn is_surely_notation(&self) -> bool {
        let has_marks = self.body.contains(MARKS) || self.body.contains('-');
        let is_set_in_columns = self.body.contains("  ");
        match self.game() {
            Ok(game) => game.is_finished() || has_marks,
            Err(ReadFault::Notation(_)) => {
                has_marks && !is_set_in_columns && looks_like_a_game(self.body)
            }
            Err(_) => false,
        }
    }

    /// Returns the event that a heading names beside its date.
    fn event(&self) -> Option<Name> {
        let without_date = self.text.replacen(self.date, " ", 1);
        let title = without_date.trim_matches(|c: char| !c.is_alphanumeric() && c != ')');
        let event = Name::new(title)?;
        let is_weekday = VOCABULARY.weekdays.has_prefix(&event.key());
        if is_weekday || title.len() > limits::NAME.max { None } else { Some(event) }
    }

    /// Reads the line's game, and checks it against any total that follows it.
    fn game(&self) -> Result<Game, ReadFault> {
        if self.date_could_be_throws() {
            return Err(ReadFault::DateOrThrows(self.date.into()));
        }
        let (notation, stated_total) = split_off_total(self.body);
        let parsed = parse_notation(notation);
        let could_be_totals =
            self.body.split(is_separator).filter(|word| !word.is_empty()).all(could_be_a_total);
        if could_be_totals && !parsed.as_ref().is_ok_and(Game::is_finished) {
            return Err(ReadFault::TotalsOrThrows(self.body.into()));
        }
        let game = parsed?;
        if let Some(stated) = stated_total
            && stated != game.score().to_string()
        {
            return Err(ReadFault::WrongScore { scored: game.score(), stated: stated.into() });
        }
        Ok(game)
    }

    /// A date with a short year, such as `1/2/26`, is also three frames.
    fn date_could_be_throws(&self) -> bool {
        let has_full_year = split_words(self.date).iter().any(|word| word.len() == 4);
        !self.date.is_empty() && !has_full_year && self.text.parse::<Game>().is_ok()
    }
}

/// Returns the date that a line starts with, which may be empty, and the rest of the line.
fn split_off_date(line: &str) -> (&str, &str) {
    let word_ends = line.match_indices(is_separator).map(|(index, _)| index);
    for end in word_ends.take(SEPARATORS_IN_A_DATE).chain([line.len()]) {
        let start_of_line = line[..end].trim_end_matches(':');
        if is_date_and_not_throws(start_of_line) {
            return (start_of_line, skip_time(line[end..].trim_start_matches(is_separator)));
        }
    }
    ("", line)
}

/// Bare numbers are throws, so a date has a month's name, or is one punctuated word.
fn is_date_and_not_throws(text: &str) -> bool {
    let is_punctuated = text.matches(['-', '/', '.']).count() >= 2 && !text.contains(is_separator);
    let is_spelt_out = has_words(text) && !text.contains(':');
    (is_punctuated || is_spelt_out) && text.ends_with(char::is_numeric) && is_date(text)
}

/// Returns the text after any time of day, or lone colon, that it starts with.
fn skip_time(text: &str) -> &str {
    let Some((first_word, rest)) = text.split_once(is_separator) else { return text };
    let is_time = first_word.contains(':') && first_word.starts_with(char::is_numeric);
    if is_time || first_word == ":" { rest } else { text }
}

/// Finds a date that follows other words, as in `Practice, 18 March 2026`.
fn find_later_date(line: &str) -> Option<&str> {
    line.match_indices(is_separator)
        .take(SEPARATORS_BEFORE_A_DATE)
        .map(|(index, separator)| split_off_date(&line[index + separator.len()..]).0)
        .find(|date| !date.is_empty())
}

/// Returns the name or the label such as `Game 2` before a game, which may be empty, and the rest.
fn split_off_label(text: &str) -> (&str, &str) {
    if let Some((label, game)) = text.split_once(':')
        && label.contains(char::is_alphabetic)
        && looks_like_a_game(game)
    {
        return (label, game.trim());
    }
    split_off_bare_name(text).unwrap_or(("", text))
}

/// Splits off a name without a colon, as in `Ann 9 0 10 7 3`. Only a whole game after it shows
/// that it is one.
fn split_off_bare_name(text: &str) -> Option<(&str, &str)> {
    if text.parse::<Game>().is_ok() {
        return None;
    }
    for (end, _) in text.match_indices(is_separator).take(SEPARATORS_IN_A_NAME) {
        let name = text[..end].trim_matches('"');
        let game = text[end..].trim_start_matches(is_separator);
        if VOCABULARY.could_be_a_name(name) && is_finished_game_with_optional_total(game) {
            return Some((name, game.trim()));
        }
    }
    None
}

fn is_finished_game_with_optional_total(text: &str) -> bool {
    is_finished_game(text)
        || text.rsplit_once(is_separator).is_some_and(|(notation, _)| is_finished_game(notation))
}

fn is_finished_game(notation: &str) -> bool {
    notation.parse::<Game>().is_ok_and(|game| game.is_finished())
}

/// Returns a game's notation, and the total after `=` or after its last frame, if there is one.
fn split_off_total(text: &str) -> (&str, Option<&str>) {
    if let Some((notation, total)) = text.split_once('=') {
        return (notation, Some(total.trim()));
    }
    if let Some((notation, total)) = text.rsplit_once(is_separator)
        && total.len() > 1
        && total.parse::<u16>().is_ok()
        && parse_notation(text).is_err()
        && parse_notation(notation).is_ok_and(|game| game.is_finished())
    {
        return (notation, Some(total));
    }
    (text, None)
}

fn parse_notation(notation: &str) -> Result<Game, NotationError> {
    notation.trim().trim_matches('"').parse()
}

fn could_be_a_total(word: &str) -> bool {
    word.parse::<u16>().is_ok_and(|number| POSSIBLE_TOTALS.contains(&number))
}

/// Tells whether there are several letters that notation does not have.
fn has_words(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic());
    letters.filter(|letter| !NOTATION_LETTERS.contains(letter.to_ascii_lowercase())).count() > 1
}

/// Tells whether some text was surely meant to hold throws, whatever else is in it.
fn looks_like_a_game(text: &str) -> bool {
    let mut frames = 0;
    let mut marked_characters = 0;
    for word in text.split(is_separator) {
        if word.is_empty() || is_date(word) || word.parse::<Game>().is_err() {
            continue;
        }
        frames += 1;
        if word.contains(MARKS) {
            marked_characters += word.len();
        }
        if frames >= CONVINCING_FRAMES || marked_characters >= CONVINCING_MARKED_CHARACTERS {
            return true;
        }
    }
    false
}
