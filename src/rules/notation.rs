//! Reading and writing a game as one line of text, such as `X 7/ [3-10]-`.

use std::{
    fmt, iter,
    str::{Chars, FromStr},
};

use super::{
    Ball, Count, FrameNumber, Game, Pin, Pins, PinsError, Place, Scoring, Shot, Throw, ThrowError,
    game::MOST_THROWS, pins::is_dash,
};

/// Why a line is not a game, and in which frame.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("frame {frame}: {reason}")]
pub struct NotationError {
    frame: FrameNumber,
    reason: ThrowParseError,
}

impl NotationError {
    /// The frame in which reading stopped.
    pub const fn frame(&self) -> FrameNumber {
        self.frame
    }
}

/// Why some text is not a throw, or not one that can come next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ThrowParseError {
    #[error(transparent)]
    Throw(#[from] ThrowError),
    #[error(transparent)]
    Pins(#[from] PinsError),
    #[error("{0:?} is not a throw: use X, /, -, F, a count, or the pins left as in [3-10]")]
    Unknown(char),
    #[error("a [ has no ]")]
    Unclosed,
    #[error("{0:?} needs a count, as in s8, (8) or w6")]
    NoCount(char),
    #[error("10 could be ten pins or a 1 and a miss: write X, / or 1-")]
    AmbiguousTen,
    #[error("its second throw is missing: write - for a miss, or ? if it is not known")]
    Short,
}

/// A throw as it was written.
#[derive(Clone, Copy)]
struct Token {
    throw: Throw,
    /// Whether a separator, or the start of the line, came before it.
    follows_separator: bool,
}

impl Game {
    /// Reads a game, or the start of one, in notation.
    ///
    /// | Throw | Written |
    /// |---|---|
    /// | strike, spare, miss, foul | `X` `/` `-` `F` |
    /// | a count | `7`; with a mark `s8` `⑧` `(8)` `w6` |
    /// | the pins left standing | `[3-10]` |
    /// | a gap | `?`; a whole missing frame is `??` |
    ///
    /// Frames are separated by spaces, commas, semicolons, `|` or nothing. A line may instead
    /// separate every throw: `10 7 3 9 0`.
    ///
    /// ```
    /// use pindeck::rules::{Game, Scoring};
    ///
    /// let game = Game::parse("X X X 72 s8/ F9 X 7/ 9- XX8", Scoring::Standard)?;
    /// assert_eq!(game.score(), 180);
    /// # Ok::<(), pindeck::rules::NotationError>(())
    /// ```
    ///
    /// # Errors
    /// If the line cannot happen, or could be read two ways.
    pub fn parse(line: &str, scoring: Scoring) -> Result<Game, NotationError> {
        let mut game = Game::new(scoring);
        if let Err(reason) = game.read_throws(line) {
            let frame = game.due().map_or(FrameNumber::TENTH, |due| due.place().frame);
            return Err(NotationError { frame, reason });
        }
        Ok(game)
    }

    /// Makes each throw of `line`, and stops at the first that is wrong.
    fn read_throws(&mut self, line: &str) -> Result<(), ThrowParseError> {
        let mut previous = None;
        for token in tokens(line) {
            let token = token?;
            if token.throw == Throw::Count(Count::TEN) && !is_a_list_of_counts(line) {
                return Err(ThrowParseError::AmbiguousTen);
            }
            if let Some(previous) = previous {
                if spells_ten(previous, token) {
                    return Err(ThrowParseError::AmbiguousTen);
                }
                let splits_a_frame = token.follows_separator && self.needs_second_throw(previous);
                if splits_a_frame && !separates_every_throw(line) {
                    return Err(ThrowParseError::Short);
                }
            }
            previous = Some(self.throw(token.throw)?);
        }
        Ok(())
    }

    /// Whether the frame of the `last` throw still needs one that is not an extra throw.
    fn needs_second_throw(&self, last: Shot) -> bool {
        let second = Place { ball: Ball::Second, ..last.place() };
        self.due().is_some_and(|due| due.place() == second) && !last.mark().clears()
    }
}

/// Whether the line is all numbers with separators between them, as in `10 7 3 9 0`.
fn is_a_list_of_counts(line: &str) -> bool {
    readable_tokens(line)
        .all(|token| token.follows_separator && matches!(token.throw, Throw::Count(_)))
}

/// Whether the line's separators stand between throws, rather than only between frames.
fn separates_every_throw(line: &str) -> bool {
    readable_tokens(line).all(|token| token.follows_separator)
}

/// The tokens up to the first that cannot be read. One more than a game can have is enough for the
/// line to be refused, so the rest are not looked at.
fn readable_tokens(line: &str) -> impl Iterator<Item = Token> {
    tokens(line).map_while(Result::ok).take(MOST_THROWS + 1)
}

/// Whether a `1` at ten standing pins is run together with a `0`.
fn spells_ten(previous: Shot, next: Token) -> bool {
    !next.follows_separator
        && next.throw == Throw::Count(Count::ZERO)
        && matches!(previous.throw(), Throw::Count(count) if count.get() == 1)
        && previous.rack().count() == Some(Count::TEN)
}

/// Whether this character may stand between two frames, or two throws.
pub(crate) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | ',' | ';' | '|') || character.is_whitespace()
}

/// The throws written in `text`. The caller must stop at the first error, which would repeat.
fn tokens(text: &str) -> impl Iterator<Item = Result<Token, ThrowParseError>> {
    let mut reader = TokenReader { unread: text, is_at_start: true };
    iter::from_fn(move || reader.next_token().transpose())
}

/// Reads a line one throw at a time.
struct TokenReader<'a> {
    unread: &'a str,
    is_at_start: bool,
}

impl TokenReader<'_> {
    /// Returns `None` at the end of the line.
    #[inline(always)]
    fn next_token(&mut self) -> Result<Option<Token>, ThrowParseError> {
        let text = skip_separators(self.unread);
        let follows_separator = self.is_at_start || text.len() < self.unread.len();
        self.is_at_start = false;

        let mut chars = text.chars();
        let Some(symbol) = chars.next() else { return Ok(None) };
        let throw = match symbol {
            'X' | 'x' | '×' => Throw::Strike,
            '/' => Throw::Spare,
            '[' => {
                let (pins, after_bracket) = read_leave(chars.as_str())?;
                chars = after_bracket.chars();
                Throw::Left(pins)
            }
            'F' | 'f' => Throw::Foul,
            'G' | 'g' => Throw::Miss,
            '?' => Throw::Gap,
            'S' | 's' => Throw::Split(read_count_after(symbol, &mut chars)?),
            'W' | 'w' => Throw::Washout(read_count_after(symbol, &mut chars)?),
            '(' => {
                let count = read_count_after(symbol, &mut chars)?;
                if chars.next() != Some(')') {
                    return Err(ThrowParseError::NoCount(symbol));
                }
                Throw::Split(count)
            }
            '①'..='⑩' => Throw::Split(count_of_circled_number(symbol)),
            '1' if follows_separator && starts_with_lone_zero(chars.as_str()) => {
                chars.next();
                Throw::Count(Count::TEN)
            }
            _ if is_dash(symbol) => Throw::Miss,
            _ => Throw::Count(count_of_digit(symbol).ok_or(ThrowParseError::Unknown(symbol))?),
        };
        self.unread = chars.as_str();
        Ok(Some(Token { throw, follows_separator }))
    }
}

#[inline(always)]
fn skip_separators(text: &str) -> &str {
    match text.as_bytes() {
        // These two are shortcuts for what pindeck writes, which has one space or none before a throw.
        [b' ', b'X' | b'[', ..] => &text[1..],
        [b'X' | b'[' | b'/', ..] => text,
        _ => text.trim_start_matches(is_separator),
    }
}

/// Reads the pins up to a `]`, and returns them with the text that follows it.
#[inline]
fn read_leave(text: &str) -> Result<(Pins, &str), ThrowParseError> {
    if let Some(leave_and_rest) = read_leave_quickly(text) {
        return Ok(leave_and_rest);
    }
    let (list, rest) = text.split_once(']').ok_or(ThrowParseError::Unclosed)?;
    Ok((list.parse()?, rest))
}

/// Does the work of [`read_leave`] in one pass, if the pins are written as pindeck writes them.
#[inline]
fn read_leave_quickly(text: &str) -> Option<(Pins, &str)> {
    let mut pins = Pins::NONE;
    let mut number = 0;
    for (index, byte) in text.bytes().enumerate() {
        if byte.is_ascii_digit() && number < 10 {
            number = number * 10 + (byte - b'0');
            continue;
        }
        let pin = Pin::new(number)?;
        if pins.contains(pin) {
            return None;
        }
        pins = pins | pin;
        match byte {
            b'-' => number = 0,
            b']' => return Some((pins, &text[index + 1..])),
            _ => return None,
        }
    }
    None
}

/// Reads the digit that has to follow the `mark` of a split or a washout.
fn read_count_after(mark: char, chars: &mut Chars) -> Result<Count, ThrowParseError> {
    chars.next().and_then(count_of_digit).ok_or(ThrowParseError::NoCount(mark))
}

fn count_of_digit(digit: char) -> Option<Count> {
    Count::new(digit.to_digit(10)? as u8)
}

/// The count that one of `①` to `⑩` stands for.
fn count_of_circled_number(circled: char) -> Count {
    let number = circled as u32 - '①' as u32 + 1;
    Count::new(number as u8).unwrap_or_default()
}

/// Whether `text` starts with a `0` that a separator, or the end of the line, follows.
fn starts_with_lone_zero(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('0') else { return false };
    rest.chars().next().is_none_or(is_separator)
}

impl Throw {
    /// Reads the throws in `text`, such as a spreadsheet's cell, without checking them against a rack.
    pub(crate) fn parse_all(text: &str) -> Result<Vec<Throw>, ThrowParseError> {
        tokens(text).map(|token| Ok(token?.throw)).collect()
    }
}

/// Reads a game in standard scoring. See [`Game::parse`].
impl FromStr for Game {
    type Err = NotationError;

    fn from_str(line: &str) -> Result<Game, NotationError> {
        Game::parse(line, Scoring::Standard)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for shot in self.shots() {
            if shot.place().ball == Ball::First && shot.place() != Place::START {
                f.write_str(" ")?;
            }
            shot.throw().fmt(f)?;
        }
        Ok(())
    }
}
