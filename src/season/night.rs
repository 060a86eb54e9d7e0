//! Setting a week's match up from the rosters, and the edits for a match that is not bowled as usual.

use jiff::{Timestamp, civil::Date};

use super::{Ledger, places::with_books_from};
use crate::{
    series::{
        Arrival, Away, Books, Details, Edit, GameNumber, Lanes, Play, Progress, Seat, Series,
        SeriesId, TeamId, Week, is_vacancy,
    },
    text::Name,
};

/// Who bowls whom, when and where.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub teams: [Name; 2],
    pub week: Week,
    pub date: Date,
    pub lanes: Option<Lanes>,
}

impl<'a> Ledger<'a> {
    /// Returns the first team of the latest match that was scored throw by throw.
    pub fn team_last_scored(&self) -> Option<Name> {
        let series = self.all_series().rfind(|series| has_throws(series))?;
        series.teams()[0].name.clone()
    }

    /// Finds the match of `week` that has all of these teams, if it has been set up already.
    pub fn find_match(&self, week: Week, teams: &[Name]) -> Option<&'a Series> {
        self.series_in(week).find(|series| teams.iter().all(|team| self.has_team(series, team)))
    }

    /// If only one of a match's teams has come in so far, returns that match with the other team's
    /// usual lineup added.
    pub fn complete_half_match(&self, pairing: &Pairing) -> Option<Series> {
        let (half, team_index) = self.find_half_match(pairing)?;
        let fresh = self.set_up_match(pairing, half.id(), half.created());
        let mut teams = fresh.teams().to_vec();
        teams[team_index] = half.teams()[0].clone();
        let added_books = fresh.books().iter().filter(|(name, _)| !half.has_name(name));
        let series = half.clone().with_teams(teams).with_books(added_books.cloned());
        Some(series.with_lanes(pairing.lanes.or(half.details().lanes)))
    }

    /// Finds a series that has just one of a pairing's teams. Returns it with that team's index in
    /// the pairing.
    fn find_half_match(&self, pairing: &Pairing) -> Option<(&'a Series, usize)> {
        for series in self.series_in(pairing.week).filter(|series| series.teams().len() == 1) {
            if let Some(index) = pairing.teams.iter().position(|team| self.has_team(series, team)) {
                return Some((series, index));
            }
        }
        None
    }

    /// Makes a match with the season's rules, the usual lineups and that week's averages.
    pub fn set_up_match(&self, pairing: &Pairing, id: SeriesId, now: Timestamp) -> Series {
        let season = self.season;
        let latest_match = self.matches.last().map(|latest| latest.series);
        let size = season.places_for(&pairing.teams, latest_match);
        let teams = pairing.teams.iter().map(|name| season.usual_lineup(name, size)).collect();
        let mut details = Details {
            event: Some(season.name.clone()),
            lanes: pairing.lanes,
            ..Details::default()
        };
        if let Some(latest) = self.matches.last() {
            details.centre = latest.series.details().centre.clone();
            details.pattern = latest.series.details().pattern.clone();
        }
        let series = Series::new(id, now, Some(pairing.date), teams)
            .with_details(details)
            .with_league(season.rules.league)
            .with_fixture(Some(season.fixture(pairing.week)));
        with_books_from(series, &self.books_for(pairing))
    }

    /// Returns every bowler's book as it stands when a pairing is bowled.
    fn books_for(&self, pairing: &Pairing) -> Books {
        self.books_before(self.moment(pairing.week, Some(pairing.date)))
    }

    /// Returns the edits that bring a match that was set up ahead of its night up to date.
    pub fn edits_to_renew(&self, series: &Series, pairing: &Pairing) -> Vec<Edit> {
        if series.progress() == Progress::Over {
            return Vec::new();
        }
        let other_matches = self.all_series().filter(|other| other.id() != series.id());
        let season_books = Ledger::new(self.season, other_matches).books_for(pairing);

        let mut edits = Vec::new();
        for bowler in series.bowlers() {
            if series.book(bowler).bowled_on.is_none()
                && let Some(book) = season_books.get(&bowler.key())
            {
                edits.push(Edit::SetAverage {
                    bowler: bowler.clone(),
                    book: book.with_match_overrides(series.book(bowler)),
                });
            }
        }
        edits.push(Edit::Redate { now: series.created(), today: pairing.date });
        edits.push(Edit::Resume);
        edits
    }
}

/// Whether anybody's first game has throws, and not just a total.
fn has_throws(series: &Series) -> bool {
    series.starters().any(|seat| series[seat].game().is_some_and(|game| !game.is_empty()))
}

/// Returns the edits by which a team forfeits each game that it has not begun.
pub fn edits_to_forfeit(series: &Series, team: TeamId) -> Vec<Edit> {
    let game_count = series.games_in_a_match();
    let games_to_start = series.team(team).game_count()..game_count;
    let mut edits: Vec<_> = games_to_start.map(|_| Edit::StartGame(team)).collect();
    for first_seat in series.lineup(team, GameNumber::FIRST) {
        if is_vacancy(&series.slot(first_seat).name) {
            continue;
        }
        for game in GameNumber::first(game_count) {
            let seat = Seat { game, ..first_seat };
            let has_begun = series.get(seat).is_some_and(|entry| entry.has_begun());
            if !has_begun {
                edits.push(Edit::StandDown { seat, away: Away::Absent });
            }
        }
    }
    edits
}

/// Returns the edits that put the games of `ahead` into the match `series`.
///
/// `ahead` must count, be in no season and have a game. Each of its games must be finished, and
/// everybody who bowled in it must have an unbowled row in the match.
pub fn edits_to_take_in(series: &Series, ahead: &Series) -> Option<Vec<Edit>> {
    if ahead.fixture().is_some() || ahead.details().uncounted {
        return None;
    }
    let mut edits = Vec::new();
    for source in ahead.seats() {
        if !ahead[source].has_begun() || !series.is_scheduled(source.game) {
            continue;
        }
        let first_seat = unbowled_row_of(series, ahead.bowler(source))?;
        let target = Seat { game: source.game, ..first_seat };
        let enter_score = match ahead[source].play {
            Play::Bowled(game) if game.is_finished() => Edit::Fill { seat: target, game },
            Play::Total { score, .. } => Edit::Total { seat: target, score },
            _ => return None,
        };
        edits.push(Edit::Arrive { seat: target, arrival: Arrival::CatchUp });
        edits.push(enter_score);
    }
    if edits.is_empty() { None } else { Some(edits) }
}

/// Returns a bowler's seat in the first game, if none of the games in their row has begun.
fn unbowled_row_of(series: &Series, bowler: &Name) -> Option<Seat> {
    let first_seat = series.starters().find(|&seat| series.bowler(seat).is_same_as(bowler))?;
    let has_begun = series.row(first_seat).any(|seat| series[seat].has_begun());
    if has_begun { None } else { Some(first_seat) }
}
