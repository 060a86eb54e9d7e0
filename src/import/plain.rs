//! Plain text: one game a line in notation, optionally after a date and a name.

use super::{
    Batch, Calendar, Refusal,
    batch::Found,
    dates::is_date,
    fault::Fault,
    spreadsheet::{
        columns::headers::{Role, classify},
        table::TITLE_ROWS,
        vocabulary::{KNOWN, words},
    },
};
use crate::{
    limits,
    rules::{Game, is_separator},
    series::{Details, Play},
    text::Name,
};

/// Whether there are letters that notation does not have.
fn has_words(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic() && !"xfgsw".contains(c.to_ascii_lowercase())).count()
        > 1
}

/// A line's date, which may be empty, and the rest of it.
fn split_date(line: &str) -> (&str, &str) {
    let ends = line.match_indices(is_separator).map(|(at, _)| at).take(8).chain([line.len()]);
    let dates = ends.filter(|&end| {
        let text = line[..end].trim_end_matches(':');
        // Bare numbers are throws, so a date has a month's name, or is one punctuated word.
        let punctuated = text.matches(['-', '/', '.']).count() >= 2 && !text.contains(is_separator);
        (punctuated || has_words(text) && !text.contains(':'))
            && text.ends_with(char::is_numeric)
            && is_date(text)
    });
    let Some(end) = dates.min() else { return ("", line) };
    let mut rest = line[end..].trim_start_matches(is_separator);
    if let Some((time, after)) =
        rest.split_once(is_separator).filter(|(word, _)| word.contains(':'))
    {
        rest = if time.starts_with(char::is_numeric) || time == ":" { after } else { rest };
    }
    (line[..end].trim_end_matches(':'), rest)
}

/// A name without a colon, as in `Ann 9 0 10 7 3`. Only a whole game after it shows that it is one.
fn name_and_game(line: &str) -> Option<(&str, &str)> {
    if line.parse::<Game>().is_ok() {
        return None;
    }
    let is_whole = |game: &str| game.parse::<Game>().is_ok_and(|game| game.is_finished());
    let mut splits = line
        .match_indices(is_separator)
        .take(6)
        .map(|(at, _)| (line[..at].trim_matches('"'), line[at..].trim_start_matches(is_separator)));
    splits.find(|&(name, game)| {
        KNOWN.could_be_a_name(name)
            && (is_whole(game)
                || game.rsplit_once(is_separator).is_some_and(|(game, _)| is_whole(game)))
    })
}

/// A line, taken apart.
struct TextLine<'a> {
    place: String,
    text: &'a str,
    /// Empty if there is none.
    date: &'a str,
    bowler: Option<Name>,
    rest: &'a str,
}

impl<'a> TextLine<'a> {
    fn new(number: usize, text: &'a str) -> TextLine<'a> {
        let text = text.split(" #").next().unwrap_or(text).trim_end();
        let (date, rest) = split_date(text);
        let labelled = rest
            .split_once(':')
            .filter(|(label, after)| label.contains(char::is_alphabetic) && is_game_like(after));
        let (label, rest) = labelled
            .or_else(|| name_and_game(rest))
            .map_or(("", rest), |(label, after)| (label, after.trim()));
        let numbers_it = matches!(classify(label), Some((Role::Score(_) | Role::GameNumber, _)));
        let bowler = if numbers_it { None } else { Name::new(label) };
        let mut line = TextLine { place: format!("line {number}"), text, date, bowler, rest };
        if date.is_empty() && line.is_prose() {
            let starts = text.match_indices(is_separator).map(|(at, gap)| at + gap.len()).take(12);
            line.date = starts
                .map(|at| split_date(&text[at..]).0)
                .find(|date| !date.is_empty())
                .unwrap_or_default();
        }
        line
    }

    fn is_prose(&self) -> bool {
        self.rest.is_empty() || has_words(self.rest) && !is_game_like(self.rest)
    }

    fn game(&self) -> Result<Game, Fault> {
        let TextLine { text, date, rest, .. } = *self;
        let has_full_year = words(date).iter().any(|word| word.len() == 4);
        if !date.is_empty() && !has_full_year && text.parse::<Game>().is_ok() {
            return Err(Fault::DateOrThrows(date.into()));
        }
        let parse = |notation: &str| notation.trim().trim_matches('"').parse::<Game>();
        let trailing_total = || {
            let (notation, total) = rest.rsplit_once(is_separator)?;
            let stands_apart = parse(rest).is_err() && parse(notation).ok()?.is_finished();
            (stands_apart && total.len() > 1 && total.parse::<u16>().is_ok())
                .then_some((notation, total))
        };
        let (notation, stated) = rest.split_once('=').or_else(trailing_total).unzip();
        let game = parse(notation.unwrap_or(rest));
        let is_total = |word: &str| {
            word.is_empty() || word.len() > 1 && word.parse().is_ok_and(|n: u16| n > 10 && n <= 900)
        };
        if rest.split(is_separator).all(is_total) && !game.as_ref().is_ok_and(Game::is_finished) {
            return Err(Fault::TotalsOrThrows(rest.into()));
        }
        let game = game?;
        match stated.map(str::trim) {
            Some(stated) if stated != game.score().to_string() => {
                Err(Fault::WrongScore { scored: game.score(), stated: stated.into() })
            }
            _ => Ok(game),
        }
    }
}

/// Whether some text was surely meant to hold throws, whatever else is in it.
fn is_game_like(text: &str) -> bool {
    let frames = text
        .split(is_separator)
        .filter(|word| !word.is_empty() && !is_date(word) && word.parse::<Game>().is_ok());
    let marked = |word: &&str| word.contains(['X', 'x', '/', '[']);
    frames.clone().count() >= 5 || frames.filter(marked).map(str::len).sum::<usize>() >= 2
}

fn lines(text: &str) -> impl Iterator<Item = TextLine<'_>> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines
        .filter(|(_, line)| !line.trim_matches(is_separator).is_empty() && !line.starts_with('#'))
        .map(|(number, text)| TextLine::new(number, text))
}

/// Whether text is games in notation, and not a table. A few bare numbers could be anything.
pub fn is_notation(text: &str) -> bool {
    let games = lines(text).take(TITLE_ROWS).filter(|line| !line.is_prose());
    let (mut surely, mut others) = (0, 0);
    for line in games {
        let is_marked = line.rest.contains(['X', 'x', '/', '[', '-']);
        match line.game() {
            Ok(game) if game.is_finished() || is_marked => surely += 1,
            Err(Fault::Notation(_))
                if is_game_like(line.rest) && is_marked && !line.rest.contains("  ") =>
            {
                surely += 1
            }
            _ => others += 1,
        }
    }
    surely > 0 && surely * 2 >= others
}

pub fn read(text: &str, batch: &mut Batch) -> Result<(), Refusal> {
    batch.format = "plain text";
    limits::ROWS.check(text.lines().filter(|line| !line.is_empty()).count())?;
    let lines: Vec<_> = lines(text).collect();
    let dates = lines.iter().map(|line| (line.place.clone(), line.date));
    let calendar = Calendar::settle(dates, batch)?;
    let mut heading = None;
    let mut event = None;

    for line in lines {
        match (calendar.date(line.date), line.is_prose()) {
            // A date without a game heads the games below it.
            (Ok(Some(date)), true) => {
                let rest = line.text.replacen(line.date, " ", 1);
                let rest = rest.trim_matches(|c: char| !c.is_alphanumeric() && c != ')');
                heading = Some(date);
                event = Name::new(rest).filter(|name| {
                    !KNOWN.weekdays.has_start(&name.key()) && rest.len() <= limits::NAME.most
                });
            }
            (Ok(None), true) => batch.pass_over(line.place, "not a game"),
            (date, _) => match date.and_then(|date| Ok((date.or(heading), line.game()?))) {
                Ok((_, game)) if game.is_empty() => batch.pass_over(line.place, "not a game"),
                Ok((date, game)) => {
                    let bowler = line.bowler.map_or_else(|| batch.default_bowler(), Ok)?;
                    let details = Details {
                        event: if date == heading { event.clone() } else { None },
                        ..Details::default()
                    };
                    let found = Found {
                        date,
                        details,
                        team: None,
                        bowler,
                        number: None,
                        game: None,
                        entry: Play::Bowled(game).into(),
                    };
                    batch.weigh(&found)?;
                    // A heading may be reworded between imports, so a game is not known by its event.
                    batch.add_under(String::new(), found)?;
                }
                Err(reason) => {
                    batch.skip(line.place, 1, reason);
                }
            },
        }
    }
    Ok(())
}
