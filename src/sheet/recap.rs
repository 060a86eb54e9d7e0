//! A game or a series in a few lines, for a team chat. Nothing relies on lining up.

use std::{cmp::Ordering, collections::BTreeSet};

use super::sum;
use crate::{
    series::{Play, Seat, Series, Totals},
    text::listed,
};

/// The recap of one game or, without one, of the whole series. Its first line is the heading.
pub fn recap(series: &Series, game: Option<usize>) -> Vec<String> {
    let games: Vec<_> =
        series.games_begun().filter(|&g| game.is_none_or(|game| game == g)).collect();
    let totals = |team| games.iter().map(|&game| series.team_totals(team, game)).sum::<Totals>();
    let title = game.map(|game| format!(" · game {}", game + 1)).unwrap_or_default();
    let mut lines = vec![series.heading() + &title];
    if series.is_match() {
        for &game in &games {
            if series.teams().iter().all(|team| game < team.games()) {
                let totals = [0, 1].map(|team| series.team_totals(team, game));
                lines.push(result(series, &format!("Game {}", game + 1), totals));
            }
        }
        if games.len() > 1 && lines.len() > games.len() {
            lines.push(result(series, "Total pins", [0, 1].map(totals)));
        }
    }
    if let Some([ours, theirs]) = series.points() {
        let [us, them] = [0, 1].map(|team| series.team_name(team));
        lines.push(format!("Points: {us} {ours}, {them} {theirs}"));
    }
    for team in (0..series.teams().len())
        .filter(|&team| games.first().is_some_and(|&first| first < series.teams()[team].games()))
    {
        if series.is_league() {
            lines.push(String::new());
            lines.push(format!("{}: {}", series.team_name(team), sum(totals(team))));
        }
        // One Baker game would only repeat its team's line.
        let telling =
            series.lineup(team, 0).filter(|&seat| games.len() > 1 || !series[seat].is_baker());
        for seat in telling {
            let played = |seat: &Seat| games.contains(&seat.game) && series.has_score(*seat);
            let seats: Vec<_> = series.row(seat).filter(played).collect();
            let spells = seats.chunk_by(|&a, &b| series.bowler(a).is(series.bowler(b)));
            lines.extend(spells.map(|seats| bowler_line(series, seats)));
        }
    }
    let seats = series.seats().filter(|seat| games.contains(&seat.game));
    let scores: Vec<_> = seats.filter_map(|s| Some((series[s].own_score()?, s))).collect();
    if let (Some((high, _)), 3..) = (scores.iter().max(), scores.len()) {
        let best = scores.iter().filter(|(score, _)| score == high);
        let bowlers: BTreeSet<_> = best.map(|&(_, seat)| series.bowler(seat).as_str()).collect();
        let bowlers = listed(bowlers, ", ");
        lines.extend([String::new(), format!("High game: {high} by {bowlers}")]);
    }
    lines
}

/// Who is ahead, with handicap: `Pin Pals up 23`, or once it is over `Pin Pals by 23`.
pub fn margin(series: &Series, [ours, theirs]: [Totals; 2]) -> String {
    let (lead, over) =
        (ours.with_handicap() - theirs.with_handicap(), ours.is_final() && theirs.is_final());
    let word = if over { "by" } else { "up" };
    match lead.cmp(&0) {
        Ordering::Equal => if over { "tied" } else { "level" }.into(),
        Ordering::Greater => format!("{} {word} {lead}", series.team_name(0)),
        Ordering::Less => format!("{} {word} {}", series.team_name(1), -lead),
    }
}

fn result(series: &Series, what: &str, totals: [Totals; 2]) -> String {
    let [ours, theirs] = totals.map(Totals::with_handicap);
    format!("{what}: {ours}-{theirs}, {}", margin(series, totals))
}

/// One bowler's games in one slot, of which there is at least one.
fn bowler_line(series: &Series, seats: &[Seat]) -> String {
    let bowler = series.bowler(seats[0]);
    let score = |&seat: &Seat| {
        let totals = series.totals(seat);
        let remark = match series[seat].play {
            Play::Absent | Play::Vacant => format!(" ({})", series[seat].play),

            _ => String::new(),
        };
        format!("{}{}{remark}", totals.scratch, if totals.is_final() { "" } else { " so far" })
    };
    let totals: Totals = seats.iter().map(|&seat| series.totals(seat)).sum();
    let mut line = format!("{bowler} {}", listed(seats.iter().map(score), ", "));
    if seats.len() > 1 {
        line += &format!(" = {}", totals.scratch);
    }
    if totals.handicap != 0 {
        line += &format!(" ({} with handicap)", totals.with_handicap());
    }
    line
}

/// A series in one line: each team's pins, or each bowler's games.
pub fn scores_in_brief(series: &Series) -> String {
    if series.is_match() {
        let side = |team| {
            format!("{} {}", series.team_name(team), series.team_series(team).with_handicap())
        };
        return format!("{} v {}", side(0), side(1));
    }
    let bowler = |seat: Seat| {
        let games = series.row(seat).filter(|&seat| series[seat].has_begun()).map(|seat| {
            let totals = series.totals(seat);
            format!(" {}{}", totals.scratch, if totals.is_final() { "" } else { "+" })
        });
        format!("{}{}", series.slot(seat).name, games.collect::<String>())
    };
    listed(series.seats_in(0).map(bowler), ", ")
}
