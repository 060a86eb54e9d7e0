//! Finding each of a file's matches among its season's.

use std::collections::HashSet;

use jiff::civil::Date;

use crate::{
    import::{
        plan::{
            games::{GameIn, RUN_LENGTH, games_of},
            overlap::OverlapDoubt,
            plays::agrees,
        },
        source_key::SourceKey,
        spreadsheet::season_scores::odd_lane,
    },
    season::{Season, is_a_bye},
    series::{Series, SeriesId, Team, Week},
    store::{Library, Shelf},
    text::Name,
};

/// What a match in the file turns out to be.
#[derive(Clone, Copy)]
pub enum Finding<'a> {
    /// It is this match, which may be in the bin.
    Here(&'a Series),
    /// It may be this match.
    InDoubt(&'a Series, OverlapDoubt),
    New,
}

/// Returns what is found for each match of the file. No two are given the same match.
pub fn find_all<'a>(in_file: &[Series], season: &Season, library: &'a Library) -> Vec<Finding<'a>> {
    let is_of_season = |series: &&Series| {
        !series.details().uncounted
            && series.fixture().is_some_and(|fixture| fixture.season == season.id)
    };
    let mut open: Vec<_> = library.counted().filter(is_of_season).collect();
    // A second file for a match is here too, though it does not count until it is settled.
    for id in library.doubled_matches().keys() {
        open.extend(library.series.get(id).map(|series| &**series).filter(is_of_season));
    }
    let binned: Vec<_> =
        library.series.on(Shelf::Bin).map(|series| &**series).filter(is_of_season).collect();

    let mut findings = vec![Finding::New; in_file.len()];
    let mut claimed = HashSet::<SeriesId>::new();
    for clue in MatchClue::ALL {
        let candidates = if clue == MatchClue::Deleted { &binned } else { &open };
        for (series, finding) in in_file.iter().zip(&mut findings) {
            if !matches!(finding, Finding::New) {
                continue;
            }
            for &here in candidates {
                if !claimed.contains(&here.id())
                    && let Some(found) = clue.finding(series, here, season)
                {
                    claimed.insert(here.id());
                    *finding = found;
                    break;
                }
            }
        }
    }
    findings
}

/// The ways to recognise a match, from the surest.
#[derive(Clone, Copy, PartialEq)]
enum MatchClue {
    /// The same week, date and teams, and a game that is the same.
    SameGames,
    /// The same, but in the bin.
    Deleted,
    /// The same week, date and teams.
    SameNight,
    /// Each has one of the two teams that meet.
    OtherHalf,
    /// The same teams and every game the same, in another week.
    RepeatedScores,
    /// A team that has a match that week already.
    SameWeek,
}

impl MatchClue {
    const ALL: [MatchClue; 6] = [
        MatchClue::SameGames,
        MatchClue::Deleted,
        MatchClue::SameNight,
        MatchClue::OtherHalf,
        MatchClue::RepeatedScores,
        MatchClue::SameWeek,
    ];

    fn finding<'a>(
        self,
        in_file: &Series,
        here: &'a Series,
        season: &Season,
    ) -> Option<Finding<'a>> {
        let is_same_week = week_of(in_file) == week_of(here);
        let is_same_night =
            || has_the_night_of(here, in_file) && have_the_same_teams(in_file, here, season);
        match self {
            MatchClue::SameGames | MatchClue::Deleted
                if is_same_night() && agreeing_games(in_file, here) > 0 =>
            {
                Some(Finding::Here(here))
            }
            MatchClue::SameNight if is_same_night() && have_a_game_in_one_place(in_file, here) => {
                Some(Finding::InDoubt(here, OverlapDoubt::OtherScores))
            }
            MatchClue::SameNight if is_same_night() => Some(Finding::Here(here)),
            MatchClue::OtherHalf if is_same_week && are_halves(in_file, here, season) => {
                Some(Finding::Here(here))
            }
            MatchClue::RepeatedScores if !is_same_week && is_repeated_in(in_file, here, season) => {
                Some(Finding::InDoubt(here, OverlapDoubt::OtherWeek))
            }
            MatchClue::SameWeek if is_same_week && share_a_team(in_file, here, season) => {
                Some(Finding::InDoubt(here, OverlapDoubt::OtherMatchThatWeek))
            }
            _ => None,
        }
    }
}

pub fn week_of(series: &Series) -> Option<Week> {
    series.fixture().map(|fixture| fixture.week)
}

/// Whether a match has the file's week and date, or had them when it was imported.
fn has_the_night_of(here: &Series, in_file: &Series) -> bool {
    let is_the_night = |week: Option<Week>, date: Option<Date>| {
        week == week_of(in_file)
            && (date == in_file.date() || date.is_none() || in_file.date().is_none())
    };
    // A match that has only been set up has no date that matters yet.
    let date = if here.has_begun() { here.date() } else { None };
    if is_the_night(week_of(here), date) {
        return true;
    }
    if here.date().is_some() && here.id() == in_file.id() && here.date() == in_file.date() {
        // An id comes from the week that the file gave, so the match was moved here.
        return true;
    }
    games_of(here).any(|game| match game.source_key() {
        Some(SourceKey::Match { week, date, .. }) => is_the_night(Some(week), date),
        _ => false,
    })
}

/// Whether two teams of matches are the same team of the season.
pub fn is_same_team(one: &Team, other: &Team, season: &Season) -> bool {
    match (season.current_name_of(one), season.current_name_of(other)) {
        (Some(one), Some(other)) => one.is_same_as(other) || (is_a_bye(one) && is_a_bye(other)),
        _ => false,
    }
}

/// Whether one match has every team of the other. Either may lack one of the two.
pub fn have_the_same_teams(one: &Series, other: &Series, season: &Season) -> bool {
    has_every_team_of(one, other, season) || has_every_team_of(other, one, season)
}

fn has_every_team_of(one: &Series, other: &Series, season: &Season) -> bool {
    other.teams().iter().all(|team| has_team(one, team, season))
}

fn has_team(series: &Series, team: &Team, season: &Season) -> bool {
    series.teams().iter().any(|other| is_same_team(team, other, season))
}

fn share_a_team(one: &Series, other: &Series, season: &Season) -> bool {
    let mut real_teams =
        one.teams().iter().filter(|team| !team.name.as_ref().is_some_and(is_a_bye));
    real_teams.any(|team| has_team(other, team, season))
}

/// Whether each has one team of a match: they share their lanes, or the schedule pairs them.
fn are_halves(one: &Series, other: &Series, season: &Season) -> bool {
    let ([one_team], [other_team]) = (one.teams(), other.teams()) else { return false };
    if is_same_team(one_team, other_team, season) {
        return false;
    }
    let lane = one.details().lanes.and_then(odd_lane);
    if lane.is_some() && lane == other.details().lanes.and_then(odd_lane) {
        return true;
    }
    let (Some(one_roster), Some(other_roster)) =
        (season.roster_of(one_team), season.roster_of(other_team))
    else {
        return false;
    };
    let scheduled = week_of(one).and_then(|week| season.schedule.week(week));
    let mut meetings = scheduled.into_iter().flat_map(|week| &week.meetings);
    meetings.any(|meeting| {
        meeting.teams.contains(&Some(one_roster.id))
            && meeting.teams.contains(&Some(other_roster.id))
    })
}

/// The same bowler's game of the same number in another series.
pub fn counterpart<'a>(game: GameIn, other: &'a Series) -> Option<GameIn<'a>> {
    games_of(other).find(|candidate| {
        candidate.seat.game == game.seat.game && is_named(*candidate, game.bowler())
    })
}

/// Whether a game is this bowler's, or was when it was imported. It may have been respelt since.
pub fn is_named(game: GameIn, bowler: &Name) -> bool {
    game.bowler().is_same_as(bowler)
        || game.source_key().is_some_and(|key| key.bowler() == Some(&bowler.key()))
}

fn bowled_games(series: &Series) -> impl Iterator<Item = GameIn<'_>> {
    games_of(series).filter(|game| game.entry().has_begun())
}

fn agreeing_games(in_file: &Series, here: &Series) -> usize {
    let is_here = |game: &GameIn| {
        counterpart(*game, here).is_some_and(|other| agrees(&game.entry().play, other.entry()))
    };
    bowled_games(in_file).filter(is_here).count()
}

fn have_a_game_in_one_place(in_file: &Series, here: &Series) -> bool {
    bowled_games(in_file)
        .any(|game| counterpart(game, here).is_some_and(|other| other.entry().has_begun()))
}

/// Whether the same teams bowled the file's games in this match: any of them on the same date, or
/// else all of them.
fn is_repeated_in(in_file: &Series, here: &Series, season: &Season) -> bool {
    if !have_the_same_teams(in_file, here, season) {
        return false;
    }
    let agreeing = agreeing_games(in_file, here);
    if in_file.date().is_some() && in_file.date() == here.date() {
        agreeing > 0
    } else {
        agreeing == bowled_games(in_file).count() && agreeing >= RUN_LENGTH
    }
}
