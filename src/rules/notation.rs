//! Games as one line of text.

use std::{fmt, str::FromStr};

use super::{
    Ball, Count, FrameNumber, Game, Pin, Pins, PinsError, Place, Scoring, Shot, Throw, ThrowError,
    game::MOST_THROWS, pins::is_dash,
};

/// Why a line is not a game, and in which frame.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("frame {frame}: {reason}")]
pub struct NotationError {
    frame: FrameNumber,
    reason: UnreadThrow,
}

impl NotationError {
    /// The frame in which reading stopped.
    pub const fn frame(&self) -> FrameNumber {
        self.frame
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UnreadThrow {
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
    apart: bool,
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
        game.read(line).map(|()| game).map_err(|reason| {
            let frame = game.due().map_or(FrameNumber::TENTH, |due| due.place().frame);
            NotationError { frame, reason }
        })
    }

    fn read(&mut self, line: &str) -> Result<(), UnreadThrow> {
        // One token too many is enough to be refused.
        let all = |test: fn(Token) -> bool| {
            tokens(line).map_while(Result::ok).take(MOST_THROWS + 1).all(test)
        };
        let only_numbers = || all(|token| token.apart && matches!(token.throw, Throw::Count(_)));
        let mut previous = None;
        for token in tokens(line) {
            let token = token?;
            if token.throw == Throw::Count(Count::TEN) && !only_numbers()
                || previous.is_some_and(|shot| spells_ten(shot, token))
            {
                return Err(UnreadThrow::AmbiguousTen);
            }
            if token.apart
                && previous.is_some_and(|shot| self.is_short(shot))
                && !all(|token| token.apart)
            {
                return Err(UnreadThrow::Short);
            }
            previous = Some(self.throw(token.throw)?);
        }
        Ok(())
    }

    /// Whether the frame of the `last` throw still needs one that is not an extra throw.
    fn is_short(&self, last: Shot) -> bool {
        let second = Place { ball: Ball::Second, ..last.place() };
        self.due().is_some_and(|due| due.place() == second) && !last.mark().clears()
    }
}

/// Whether a `1` at ten standing pins is run together with a `0`.
fn spells_ten(one: Shot, zero: Token) -> bool {
    !zero.apart
        && zero.throw == Throw::Count(Count::ZERO)
        && matches!(one.throw(), Throw::Count(count) if count.get() == 1)
        && one.rack().count() == Some(Count::TEN)
}

pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '|') || c.is_whitespace()
}

/// The pins up to a `]`, and what follows it. Pins as pindeck writes them are read in one pass.
#[inline]
fn leave(text: &str) -> Result<(Pins, &str), UnreadThrow> {
    let mut pins = Pins::NONE;
    let mut number = 0;
    for (at, byte) in text.bytes().enumerate() {
        match (byte, Pin::new(number).filter(|&pin| !pins.contains(pin))) {
            (b'0'..=b'9', _) if number < 10 => number = number * 10 + (byte - b'0'),
            (b'-', Some(pin)) => (pins, number) = (pins | pin, 0),
            (b']', Some(pin)) => return Ok((pins | pin, &text[at + 1..])),
            _ => break,
        }
    }
    let (pins, after) = text.split_once(']').ok_or(UnreadThrow::Unclosed)?;
    Ok((pins.parse()?, after))
}

fn tokens(mut text: &str) -> impl Iterator<Item = Result<Token, UnreadThrow>> {
    let mut first = true;
    std::iter::from_fn(move || next_token(&mut text, std::mem::take(&mut first)).transpose())
}

#[inline(always)]
fn next_token(rest: &mut &str, first: bool) -> Result<Option<Token>, UnreadThrow> {
    let text = match rest.as_bytes() {
        // As pindeck writes them, throws are parted by one space or none.
        [b' ', b'X' | b'[', ..] => &rest[1..],
        [b'X' | b'[' | b'/', ..] => rest,
        _ => rest.trim_start_matches(is_separator),
    };
    let apart = first || text.len() < rest.len();
    let mut chars = text.chars();
    let Some(c) = chars.next() else { return Ok(None) };
    let digit = |c: char| Count::new(c.to_digit(10)? as u8);
    let ends_word = |after: &str| after.chars().next().is_none_or(is_separator);
    let throw = match c {
        'X' | 'x' | '×' => Throw::Strike,
        '/' => Throw::Spare,
        '[' => {
            let (pins, after) = leave(chars.as_str())?;
            chars = after.chars();
            Throw::Left(pins)
        }
        'F' | 'f' => Throw::Foul,
        'G' | 'g' => Throw::Miss,
        '?' => Throw::Gap,
        'S' | 's' => Throw::Split(chars.next().and_then(digit).ok_or(UnreadThrow::NoCount(c))?),
        'W' | 'w' => Throw::Washout(chars.next().and_then(digit).ok_or(UnreadThrow::NoCount(c))?),
        '(' => match (chars.next().and_then(digit), chars.next()) {
            (Some(count), Some(')')) => Throw::Split(count),
            _ => return Err(UnreadThrow::NoCount(c)),
        },
        '①'..='⑩' => {
            Throw::Split(Count::new((c as u32 - '①' as u32) as u8 + 1).unwrap_or_default())
        }
        '1' if apart && chars.as_str().strip_prefix('0').is_some_and(ends_word) => {
            chars.next();
            Throw::Count(Count::TEN)
        }
        _ if is_dash(c) => Throw::Miss,
        _ => Throw::Count(digit(c).ok_or(UnreadThrow::Unknown(c))?),
    };
    *rest = chars.as_str();
    Ok(Some(Token { throw, apart }))
}

impl Throw {
    /// The throws written in `text`, whatever rack they may meet: one cell of a spreadsheet.
    pub(crate) fn parse_each(text: &str) -> Result<Vec<Throw>, UnreadThrow> {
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
