//! Series for tests, written briefly.

use jiff::{Timestamp, civil::date};

use super::{Away, Entry, GameNumber, Play, Seat, Series, SeriesId, Slot, SlotId, Team, TeamId};
use crate::{
    rules::Scoring,
    text::{Name, join},
};

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// Makes a seat from three indexes, each of which counts from 0.
pub fn seat(team: usize, slot: usize, game: usize) -> Seat {
    Seat {
        game: GameNumber::from_index(game),
        team: TeamId::from_index(team),
        slot: SlotId::from_index(slot),
    }
}

/// Makes an entry from a line of notation, `=181` for a total, `absent` or `vacant`.
pub fn entry(text: &str) -> Entry {
    let play = if text == "absent" {
        Play::Away(Away::Absent)
    } else if text == "vacant" {
        Play::Away(Away::Vacant)
    } else if let Some(total) = text.strip_prefix('=') {
        Play::Total { score: total.parse().unwrap(), scoring: Scoring::default() }
    } else {
        Play::Bowled(text.parse().unwrap())
    };
    Entry::from(play)
}

/// Makes a team from rows like `Ann: X 9/ | =181`. With an empty name, the team has none.
pub fn team(team_name: &str, rows: &[&str]) -> Team {
    Team::new(Name::new(team_name), rows.iter().map(|row| parse_row(row)).collect())
}

fn parse_row(row: &str) -> Slot {
    let (bowler, games) = row.split_once(':').unwrap_or((row, ""));
    Slot { name: name(bowler), games: games.split('|').map(str::trim).map(entry).collect() }
}

/// Makes a series on the given day of March 2026.
pub fn on(day: i8, teams: Vec<Team>) -> Series {
    let id = SeriesId::random(&mut fastrand::Rng::with_seed(day as u64));
    Series::new(id, Timestamp::UNIX_EPOCH, Some(date(2026, 3, day)), teams)
}

/// Makes a series of one team without a name, on 17 March 2026.
pub fn open_play(rows: &[&str]) -> Series {
    on(17, vec![team("", rows)])
}

/// Lends an entry to set a test up with, past the rules of editing.
pub fn entry_at(series: &mut Series, seat: Seat) -> &mut Entry {
    series.entry_mut(seat)
}

/// Writes each slot's games as a row like `Ann: X 9/ | total 181`.
pub fn rows(series: &Series) -> Vec<String> {
    series.teams().iter().flat_map(Team::slots).map(format_row).collect()
}

fn format_row(slot: &Slot) -> String {
    let games = join(slot.games.iter().map(|entry| entry.play), " | ");
    format!("{}: {games}", slot.name).trim_end().to_string()
}
