//! The tables of a season's weekly sheet.

use super::{Align, Cell, Section, Table};
use crate::{
    season::{
        BowlerLine, HighList, HighScore, Listing, MatchReport, MatchState, Reports, Season,
        Standings, TeamLine, WeekPlan,
    },
    series::{Away, GameNumber, Lanes, Play, Points, Seat, Series, TeamId},
    text::{Name, listed, or_dash},
};

pub fn teams_table(standings: &Standings) -> Table {
    ranking(standings, &standings.teams, standings.is_second_half)
}

fn ranking(standings: &Standings, teams: &[TeamLine], has_two_halves: bool) -> Table {
    let percent = |share: f64| Cell::Decimal((1000.0 * share).round() / 10.0, 1);
    Table::of(teams)
        .column("#", Align::Left, |team| team.place)
        .words("Team", |team| &team.name)
        .figures("Won", |team| team.record.points.won)
        .figures("Lost", |team| team.record.points.lost)
        .figures("Unearned", |team| team.record.points.unearned)
        .only_if(teams.iter().any(|team| team.record.points.unearned > Points::default()))
        .figures("%", |team| team.record.points.share_won().map(percent))
        .figures("Season", |team| team.in_all.won)
        .only_if(has_two_halves)
        .figures("With hcp", |team| team.record.handicap_pins)
        .only_if(standings.has_handicap)
        .figures("Pins", |team| team.record.pins)
        .figures("No.", |team| team.number)
        .build()
}

/// As the first half ended, if it has.
pub fn first_half(standings: &Standings) -> Option<Section> {
    let table = ranking(standings, &standings.first_half, false);
    (!table.rows.is_empty()).then(|| Section { title: "First half".into(), table })
}

pub fn report_of<'r, 'a>(
    reports: &'r Reports<'a>,
    listing: &Listing,
) -> Option<&'r MatchReport<'a>> {
    reports.in_week(listing.week).iter().find(|own| Some(own.series.id) == listing.series)
}

/// What is unusual about a match, in a word or two.
pub fn remark(plan: &WeekPlan, listing: &Listing, report: Option<&MatchReport>) -> String {
    let moved = listing.date.filter(|_| listing.date != plan.date);
    match listing.state {
        _ if plan.strays().any(|own| own.series == listing.series) => "not on the schedule".into(),
        _ if report.is_some_and(|own| own.ruling.is_some()) => "by hand".into(),
        MatchState::Finished => moved.map(|day| format!("bowled {day}")).unwrap_or_default(),
        MatchState::Scheduled => moved.map_or("to come".into(), |day| format!("on {day}")),
        MatchState::Postponed if let Some(day) = moved => format!("postponed to {day}"),
        state => state.to_string(),
    }
}

/// Two rows for each match of a week. What holds for the whole match is on the first.
pub fn matches_table(reports: &Reports, plan: &WeekPlan) -> Table {
    let rows = plan.matches.iter().flat_map(|listing| {
        let report = report_of(reports, listing);
        listing.teams.iter().enumerate().map(move |(at, team)| {
            let mut sides = report
                .iter()
                .filter(|own| own.series.has_begun() || own.ruling.is_some())
                .flat_map(|own| &own.sides);
            let side = sides.find(|side| {
                team.as_ref().map_or(!listing.has_team(side.name), |name| side.name.is(name))
            });
            ((at == 0).then_some((listing, report)), team, side)
        })
    });
    let rows: Vec<_> = rows.collect();
    let games = rows.iter().filter_map(|(.., side)| Some(side.as_ref()?.games.len())).max();
    let mut table = Table::of(&rows)
        .column("Lanes", Align::Left, |(first, ..)| {
            first.map_or(Cell::Empty, |(own, _)| own.lanes.map(lanes).into())
        })
        .words("Team", |(_, team, _)| team.as_ref().map_or("Bye", Name::as_str));
    for game in 0..games.unwrap_or(0) {
        table = table.figures(&format!("Game {}", game + 1), |(.., side)| {
            side.map_or(Cell::Empty, |side| {
                side.games.get(game).map(|own| own.with_handicap()).into()
            })
        });
    }
    table
        .figures("Total", |(.., side)| {
            side.map_or(Cell::Empty, |side| side.total().with_handicap().into())
        })
        .only_if(games.is_some())
        .figures("Points", |(.., side)| side.map_or(Cell::Empty, |side| side.points.won.into()))
        .only_if(games.is_some())
        .words("", |(first, ..)| {
            first.map(|(own, report)| remark(plan, own, report)).unwrap_or_default()
        })
        .build()
}

fn lanes(lanes: Lanes) -> Cell {
    match lanes.each().next() {
        Some(lane) if !lanes.is_pair() => lane.get().into(),
        _ => lanes.to_string().into(),
    }
}

/// One team's bowlers in a match, as on its recap.
pub fn recap_table(series: &Series, team: TeamId, length: usize) -> Table {
    let mut rows = Vec::<(Seat, &Name)>::new();
    for row in series.lineup(team, GameNumber::FIRST) {
        for seat in series.row(row).take(length) {
            if rows
                .last()
                .is_none_or(|&(last, name)| last.slot != seat.slot || name != series.bowler(seat))
            {
                rows.push((seat, series.bowler(seat)));
            }
        }
    }
    let theirs = |&(first, name): &(Seat, &Name), game| {
        let seat = Seat { game, ..first };
        (game >= first.game
            && series.get(seat).is_some()
            && series.has_score(seat)
            && series.bowler(seat) == name)
            .then_some(seat)
    };
    let score = |seat: Seat| match (series[seat].play, series.totals(seat).scratch) {
        (Play::Away(Away::Absent), pins) => format!("a{pins}").into(),
        (Play::Away(_), pins) => format!("v{pins}").into(),
        (_, pins) => Cell::from(pins),
    };
    let mut table = Table::of(&rows)
        .words("Bowler", |(_, name)| name)
        .figures("Avg", |&(seat, _)| series.average(seat));
    for game in GameNumber::first(length) {
        table =
            table.figures(&game.to_string(), |row| theirs(row, game).map_or(Cell::Empty, score));
    }
    let total = |row| {
        GameNumber::first(length)
            .filter_map(|game| theirs(row, game))
            .map(|seat| series.totals(seat).scratch)
            .sum::<i32>()
    };
    table.figures("Total", total).build()
}

/// Who bowls where in one week.
pub fn lanes_table(season: &Season, plan: &WeekPlan) -> Table {
    let team = |team: &Option<Name>| match team {
        Some(name)
            if let Some(number) =
                season.number_of(name).filter(|own| name.key() != format!("team {own}")) =>
        {
            format!("{name} ({number})")
        }
        other => other.as_ref().map_or("Bye".into(), Name::to_string),
    };
    Table::of(&plan.matches)
        .column("Lanes", Align::Left, |own| own.lanes.map(lanes))
        .words("Odd lane", |own| team(&own.teams[0]))
        .words("Even lane", |own| team(&own.teams[1]))
        .build()
}

/// A row for each week and a column for each pair of lanes, with the teams by their numbers.
pub fn schedule_table(season: &Season, programme: &[WeekPlan]) -> Table {
    let number = |team: &Option<Name>| {
        team.as_ref().map_or("bye".into(), |own| or_dash(season.number_of(own)))
    };
    let mut table = Table::of(programme)
        .column("Week", Align::Left, |plan| plan.week.number())
        .words("Date", |plan| or_dash(plan.date));
    for pair in season.schedule.lanes() {
        table = table.figures(&pair.to_string(), |plan| {
            let here = plan
                .matches
                .iter()
                .filter(|own| own.meeting.is_some_and(|own| own.lanes.lowest() == pair.lowest()));
            listed(here.map(|own| listed(own.teams.iter().map(number), "-")), " ")
        });
    }
    let remarks = |plan: &WeekPlan| {
        let count = |state| plan.matches.iter().filter(|own| own.state == state).count();
        let unusual = [MatchState::Unfinished, MatchState::Postponed, MatchState::Forfeited];
        let unusual = unusual
            .into_iter()
            .filter(|&state| count(state) > 0)
            .map(|state| format!("{} {state}", count(state)));
        let is_done = !plan.matches.is_empty() && count(MatchState::Finished) == plan.matches.len();
        let usual = [(plan.is_position_round, "position round"), (is_done, "bowled")];
        listed(
            usual
                .into_iter()
                .filter(|&(is_so, _)| is_so)
                .map(|(_, words)| words.into())
                .chain(unusual),
            ", ",
        )
    };
    table.words("", remarks).build()
}

/// Each team beside its number.
pub fn numbers_table(season: &Season) -> Table {
    let mut teams: Vec<_> =
        season.teams.iter().map(|team| (season.number_of(&team.name), team)).collect();
    teams.sort_by_key(|&(number, _)| number);
    Table::of(&teams)
        .column("No.", Align::Left, |&(number, _)| number)
        .words("Team", |(_, team)| &team.name)
        .build()
}

/// What the next league needs to know of each bowler.
pub fn final_averages(standings: &Standings) -> Table {
    let bowlers: Vec<_> = standings.bowlers.iter().filter(|own| !own.tally.is_empty()).collect();
    Table::of(&bowlers)
        .words("Bowler", |own| &own.name)
        .words("Team", |own| listed(&own.team, ""))
        .words("Group", |own| listed(&own.group, ""))
        .figures("Average", |own| own.tally.average())
        .figures("Pins", |own| own.tally.pins)
        .figures("Games", |own| own.tally.games)
        .figures("High game", |own| own.high_game)
        .figures("High series", |own| own.high_series)
        .build()
}

pub fn bowlers_table(standings: &Standings) -> Table {
    averages(standings, &standings.bowlers, true)
}

fn averages(standings: &Standings, bowlers: &[BowlerLine], names_the_team: bool) -> Table {
    Table::of(bowlers)
        .words("Bowler", |bowler| &bowler.name)
        .words("Team", |bowler| bowler.team.as_ref().map_or("substitute", Name::as_str))
        .only_if(names_the_team)
        .figures("Avg", |bowler| bowler.average)
        .figures("Hcp", |bowler| bowler.handicap)
        .only_if(standings.has_handicap)
        .figures("Pins", |bowler| bowler.tally.pins)
        .figures("Games", |bowler| bowler.tally.games)
        .figures("High", |bowler| bowler.high_game)
        .figures("Series", |bowler| bowler.high_series)
        .figures("Points", |bowler| bowler.points)
        .only_if(standings.has_bowler_points)
        .build()
}

pub fn rosters(standings: &Standings) -> Vec<Section> {
    let section = |bowlers: &[BowlerLine]| Section {
        title: bowlers[0].team.as_ref().map_or("Substitutes", Name::as_str).into(),
        table: averages(standings, bowlers, false),
    };
    standings.bowlers.chunk_by(|a, b| a.team == b.team).map(section).collect()
}

/// The week's, and the season's.
pub fn highs(standings: &Standings) -> [Section; 2] {
    let [week, season] = &standings.highs;
    [("The week's highs", week), ("The season's highs", season)].map(|(title, lists)| {
        // Three to a row, so that a long tie runs on below.
        let rows = lists.iter().flat_map(|list: &HighList| {
            list.scores.chunks(3).zip([&*list.label].into_iter().chain(std::iter::repeat("")))
        });
        let rows: Vec<_> = rows.collect();
        let mut table = Table::of(&rows).words("", |(_, label)| label);
        for place in 0..3 {
            table = table.words("", |(best, _)| {
                listed(best.get(place).map(|HighScore { pins, name }| format!("{pins} {name}")), "")
            });
        }
        Section { title: title.into(), table: table.build() }
    })
}

pub fn plan_of(programme: &[WeekPlan], week: crate::series::Week) -> Option<&WeekPlan> {
    programme.iter().find(|plan| plan.week == week)
}

/// All of the sheet but the rosters.
pub fn results(reports: &Reports, programme: &[WeekPlan], standings: &Standings) -> Vec<Section> {
    let title = if standings.has_handicap { "Matches, with handicap" } else { "Matches" };
    let matches = plan_of(programme, standings.week).map(|plan| matches_table(reports, plan));
    let tables = [("Standings", teams_table(standings)), (title, matches.unwrap_or_default())];
    let sections = tables.map(|(title, table)| Section { title: title.into(), table });
    let next = next_week(reports.ledger.season, programme, standings);
    sections.into_iter().chain(highs(standings)).chain(first_half(standings)).chain(next).collect()
}

pub fn next_week(
    season: &Season,
    programme: &[WeekPlan],
    standings: &Standings,
) -> Option<Section> {
    let plan = plan_of(programme, standings.week.next())
        .filter(|plan| season.schedule.week(plan.week).is_some())?;
    let about = [
        plan.date.map(|day| day.to_string()),
        plan.is_position_round.then(|| "position round".into()),
    ];
    let title = listed(
        [format!("Lanes for week {}", plan.week)].into_iter().chain(about.into_iter().flatten()),
        " · ",
    );
    Some(Section { title, table: lanes_table(season, plan) })
}
