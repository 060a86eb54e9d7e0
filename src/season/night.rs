//! Setting a week's match up from the rosters.

use jiff::{Timestamp, civil::Date};

use super::{Ledger, Roster, Season, is_a_bye, ledger::Scheduled};
use crate::{
    rules::Game,
    series::{
        Arrival, Away, Details, Edit, Lanes, Play, Progress, Seat, Series, SeriesId, Slot, Team,
        Week, is_vacancy,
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

impl Season {
    /// The first of a roster, and vacancies for any who are lacking. A team without one is a bye if
    /// it is called so, and otherwise has numbered rows.
    fn lineup(&self, name: &Name, size: usize) -> Team {
        let roster = self.team(name).map_or(&[][..], |Roster { bowlers, .. }| bowlers);

        let slot = |place: usize| {
            let bowler = match roster.get(place) {
                None if roster.is_empty() && !is_a_bye(name) => {
                    Name::numbered(name.as_str(), place)
                }
                member => member.map_or(Name::vacancy(), |member| member.name.clone()),
            };
            let play = if is_vacancy(&bowler) {
                Play::Away(Away::Vacant)
            } else {
                Play::Bowled(Game::new(self.rules.scoring))
            };
            Slot { name: bowler, games: vec![play.into()] }
        };
        let mut team = Team::new(Some(name.clone()), (0..size).map(slot).collect());
        if let Some(own) = self.team(name) {
            (team.roster, team.name) = (Some(own.id), Some(own.name.clone()));
        }
        team
    }
}

impl<'a> Ledger<'a> {
    /// The week of a team's unfinished match, or else the one after its last. A team that has not
    /// bowled lately joins the week that the others are in.
    pub fn next_week(&self, team: &Name) -> Week {
        let is_over = |own: &&Scheduled| {
            own.series.ruling.is_some() || own.series.progress() == Progress::Over
        };
        let after_its_last = self
            .matches
            .iter()
            .filter(|own| self.has_team(own.series, team))
            .rfind(is_over)
            .map(|own| own.week.next());
        after_its_last.max(self.last_week()).unwrap_or_default()
    }

    /// The first team of the latest match that was scored throw by throw.
    pub fn team_last_scored(&self) -> Option<Name> {
        let has_throws = |series: &Series| {
            series.starters().any(|seat| series[seat].game().is_some_and(|game| !game.is_empty()))
        };
        self.matches.iter().rfind(|own| has_throws(own.series))?.series.teams()[0].name.clone()
    }

    /// The match, if it has been set up already.
    pub fn find(&self, week: Week, teams: &[Name]) -> Option<&'a Series> {
        let mut matches = self.matches.iter().filter(|own| own.week == week).map(|own| own.series);
        matches.find(|series| teams.iter().all(|team| self.has_team(series, team)))
    }

    /// The match, if only one of its teams has come in so far, with the other's usual lineup added.
    pub fn completed(&self, pairing: &Pairing) -> Option<Series> {
        let mut halves = self
            .in_week(pairing.week)
            .iter()
            .map(|own| own.series)
            .filter(|own| own.teams().len() == 1);
        let (half, at) = halves.find_map(|own| {
            Some((own, pairing.teams.iter().position(|team| self.has_team(own, team))?))
        })?;
        let whole = self.set_up(pairing, half.id, half.created);
        let mut teams = whole.teams().to_vec();
        teams[at] = half.teams()[0].clone();
        let books = whole.books().iter().filter(|(name, _)| !half.has_name(name));
        let mut series = half.clone().with_teams(teams).with_books(books.cloned());
        series.details.lanes = pairing.lanes.or(half.details.lanes);
        Some(series)
    }

    /// A match with the season's rules, the usual lineups and that week's averages.
    pub fn set_up(&self, pairing: &Pairing, id: SeriesId, now: Timestamp) -> Series {
        let season = self.season;
        let books = self.books(self.moment(pairing.week, Some(pairing.date)));
        let longest =
            pairing.teams.iter().filter_map(|team| Some(season.team(team)?.bowlers.len())).max();
        let size =
            season.rules.lineup.map(|size| size.get().into()).or(longest).unwrap_or(0).max(1);
        let mut series = Series::new(
            id,
            now,
            Some(pairing.date),
            pairing.teams.iter().map(|team| season.lineup(team, size)).collect(),
        );
        let Details { centre, pattern, .. } =
            self.matches.last().map(|last| last.series.details.clone()).unwrap_or_default();
        series.details = Details {
            event: Some(season.name.clone()),
            centre,
            pattern,
            lanes: pairing.lanes,
            ..Details::default()
        };
        series.league = season.rules.league;
        series.fixture = Some(season.fixture(pairing.week));
        let own: Vec<_> = series
            .bowlers()
            .filter_map(|bowler| Some((bowler.clone(), *books.get(&bowler.key())?)))
            .collect();
        series.with_books(own)
    }

    /// Brings a match that was set up ahead of its night up to date.
    pub fn renewing(&self, series: &Series, pairing: &Pairing) -> Vec<Edit> {
        if series.progress() == Progress::Over {
            return Vec::new();
        }
        let others = self.matches.iter().map(|own| own.series).filter(|own| own.id != series.id);
        let others = Ledger::new(self.season, others);
        let books = others.books(others.moment(pairing.week, Some(pairing.date)));
        let averages = series.bowlers().filter_map(|bowler| {
            Some(Edit::SetAverage(
                bowler.clone(),
                books.get(&bowler.key())?.amended(series.book(bowler)),
            ))
        });
        averages.chain([Edit::Redate(series.created, pairing.date), Edit::Resume]).collect()
    }
}

/// The edits by which a team forfeits each game that it has not begun.
pub fn forfeiting(series: &Series, team: crate::series::TeamId) -> Vec<Edit> {
    let games = series.games_in_a_match();
    let starts = (series.team(team).game_count()..games).map(|_| Edit::StartGame(team));
    let rows =
        series.lineup(team, Default::default()).filter(|&row| !is_vacancy(&series.slot(row).name));
    let seats = rows.flat_map(|row| {
        crate::series::GameNumber::first(games).map(move |game| Seat { game, ..row })
    });
    let seats = seats.filter(|&seat| series.get(seat).is_none_or(|entry| !entry.has_begun()));
    starts.chain(seats.map(|seat| Edit::StandDown(seat, Away::Absent))).collect()
}

/// The edits that put into a match the games of `ahead`, if it has a finished game and
/// everybody who bowled in it has an unbowled row there.
pub fn taking_in(series: &Series, ahead: &Series) -> Option<Vec<Edit>> {
    let bowled =
        ahead.seats().filter(|&seat| ahead[seat].has_begun() && series.is_scheduled(seat.game));
    let edits = |from: Seat| {
        let row = series.starters().find(|&seat| series.bowler(seat).is(ahead.bowler(from)))?;
        let seat = Seat { game: from.game, ..row };
        if series.row(row).any(|seat| series[seat].has_begun()) {
            return None;
        }
        let score = match ahead[from].play {
            Play::Bowled(game) if game.is_finished() => Edit::Fill(seat, game),
            Play::Total(score, _) => Edit::Total(seat, score),
            _ => return None,
        };
        Some([Edit::Arrive(seat, Arrival::CatchUp), score])
    };
    let edits = bowled.map(edits).collect::<Option<Vec<_>>>()?.concat();
    (!edits.is_empty() && ahead.fixture.is_none() && !ahead.details.uncounted).then_some(edits)
}
