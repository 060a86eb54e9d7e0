//! Plain text: one game a line in notation, optionally after a date.

use super::{Batch, Calendar, Refusal, batch::Found, dates::is_date, no_header};
use crate::{rules::Game, series::Play};

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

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

fn game(line: &str, date: &str, rest: &str) -> Result<Game, String> {
    if (2..=3).contains(&rest.len()) && rest.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("{rest} could be a total or throws: totals need a header, Score"));
    }
    let has_full_year = super::columns::words(date).iter().any(|word| word.len() == 4);
    if !date.is_empty() && !has_full_year && line.parse::<Game>().is_ok() {
        return Err(format!("{date} could be a date or throws: write the year in full"));
    }
    let (notation, stated) =
        rest.split_once('=').map_or((rest, None), |(n, s)| (n, Some(s.trim())));
    let game: Game = notation.trim_matches('"').parse().map_err(|error| format!("{error}"))?;
    match stated {
        Some(stated) if stated != game.score().to_string() => {
            Err(format!("the throws score {}, but the file says {stated}", game.score()))
        }
        _ => Ok(game),
    }
}

pub fn read(text: &str, batch: &mut Batch) -> Result<(), Refusal> {
    batch.format = "plain text";
    let lines = (1..).zip(text.lines().map(str::trim));
    let lines: Vec<_> = (lines
        .filter(|(_, line)| !line.trim_matches(is_separator).is_empty() && !line.starts_with('#')))
    .take(super::table::MOST_ROWS + 1)
    .map(|(number, line)| (format!("line {number}"), line, split_date(line)))
    .collect();
    if lines.len() > super::table::MOST_ROWS {
        return Err(Refusal::TooLarge("500,000 rows"));
    }
    let dates = lines.iter().map(|(place, _, (date, _))| (place.clone(), *date));
    let calendar = Calendar::settle(dates, batch.options.date_order)?;
    let (mut heading, mut games, mut meant_as_games) = (None, 0, 0);
    for (place, line, (date, rest)) in lines {
        let is_prose =
            has_words(rest) && !rest.contains(['/', '[']) && rest.matches(['X', 'x']).count() < 2;
        match (calendar.date(date), game(line, date, rest)) {
            // A date on a line of its own heads the games below it.
            (Ok(date), _) if rest.is_empty() => heading = date,
            (Ok(date), Ok(game)) if !game.is_empty() => {
                let (date, bowler, entry) =
                    (date.or(heading), batch.default_bowler()?, Play::Bowled(game).into());
                let (details, team, number, game) = Default::default();
                batch.add(Found { date, details, team, bowler, number, game, entry })?;
                games += 1;
            }
            (Err(reason), _) | (_, Err(reason)) if !is_prose => {
                meant_as_games += 1;
                batch.reject(place, reason);
            }
            _ => batch.pass_over(place, "not a game"),
        }
    }
    if games == 0 && (meant_as_games == 0 || meant_as_games > 20) {
        Err(no_header())
    } else {
        Ok(())
    }
}
