//! Series for tests, written briefly.

use jiff::{Timestamp, civil::date};

use super::{Away, Entry, GameNumber, Play, Seat, Series, SeriesId, Slot, SlotId, Team, TeamId};
use crate::text::Name;

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn seat(team: usize, slot: usize, game: usize) -> Seat {
    Seat { game: GameNumber::at(game), team: TeamId::at(team), slot: SlotId::at(slot) }
}

/// A line of notation, `=181` for a total, `absent` or `vacant`.
pub fn entry(text: &str) -> Entry {
    let play = match (text, text.strip_prefix('=')) {
        ("absent", _) => Play::Away(Away::Absent),
        ("vacant", _) => Play::Away(Away::Vacant),
        (_, Some(total)) => Play::Total(total.parse().unwrap(), Default::default()),
        _ => Play::Bowled(text.parse().unwrap()),
    };
    play.into()
}

/// A team from rows like `Ann: X 9/ | =181`.
pub fn team(team: &str, rows: &[&str]) -> Team {
    let slot = |row: &&str| {
        let (bowler, games) = row.split_once(':').unwrap_or((row, ""));
        Slot { name: name(bowler), games: games.split('|').map(str::trim).map(entry).collect() }
    };
    Team::new(Name::new(team), rows.iter().map(slot).collect())
}

/// A series on the given day of March 2026.
pub fn on(day: i8, teams: Vec<Team>) -> Series {
    let id = SeriesId::random(&mut fastrand::Rng::with_seed(day as u64));
    Series::new(id, Timestamp::UNIX_EPOCH, Some(date(2026, 3, day)), teams)
}

pub fn open_play(rows: &[&str]) -> Series {
    on(17, vec![team("", rows)])
}

/// An entry to set a test up with, past the rules of editing.
pub fn entry_at(series: &mut Series, seat: Seat) -> &mut Entry {
    series.entry_mut(seat)
}

/// Each slot's games, as [`team`] reads them.
pub fn rows(series: &Series) -> Vec<String> {
    let row = |slot: &Slot| {
        format!("{}: {}", slot.name, crate::text::listed(slot.games.iter().map(|e| e.play), " | "))
    };
    let slots = series.teams().iter().flat_map(Team::slots);
    slots.map(|slot| row(slot).trim_end().to_string()).collect()
}
