//! A game or a series in a few sentences and a table, for a team chat.

use std::collections::BTreeSet;

use super::Results;
use crate::{
    rules::Place,
    series::{Contest, GameNumber, MatchResult, Progress, Seat, Series, TeamId, Terms, Totals},
    text::listed,
};

/// More games than this go into a second table.
const GAMES_ACROSS: usize = 5;

/// The recap of one game or, without one, of the whole series. Its first line is the heading.
/// `story` is a sentence or two on how it went.
pub fn recap(series: &Series, game: Option<GameNumber>, story: Option<String>) -> Vec<String> {
    let wanted = |&own: &GameNumber| game.is_none_or(|game| game == own);
    let begun: Vec<_> = series.games_begun().filter(wanted).collect();
    let title = game.map(|game| format!(" · game {game}")).unwrap_or_default();
    let mut lines = vec![series.heading() + &title];
    if let Some(result) = series.result() {
        lines.extend(match_lines(series, &result, &begun));
    }
    lines.extend(story);
    let seats = || series.seats().filter(|seat| wanted(&seat.game));
    lines.extend(
        seats().filter_map(|seat| Some(gap_in_words(series, seat, series[seat].first_gap()?))),
    );

    let (games, extra): (Vec<_>, Vec<_>) =
        begun.iter().partition(|&&own| game.is_some() || series.is_scheduled(own));
    for games in games.chunks(GAMES_ACROSS) {
        lines.extend([String::new()].into_iter().chain(Results::of_bowlers(series, games).lines()));
    }
    for game in extra {
        let scored = series.seats_in(game).filter(|&seat| series[seat].has_begun());
        let scores =
            scored.map(|seat| format!("{} {}", series.bowler(seat), series.totals(seat).scratch));
        lines.extend([String::new(), format!("Extra game {game}: {}", listed(scores, ", "))]);
    }

    let counted = seats().filter(|seat| games.binary_search(&seat.game).is_ok());
    let scores: Vec<_> =
        counted.filter_map(|seat| Some((series[seat].own_score()?, seat))).collect();
    if let (Some(high), 3..) = (scores.iter().map(|&(score, _)| score).max(), scores.len()) {
        let best = scores.iter().filter(|&&(score, _)| score == high);
        let bowlers: BTreeSet<_> = best.map(|&(_, seat)| series.bowler(seat).as_str()).collect();
        lines.extend([String::new(), format!("High game: {high} by {}", listed(bowlers, ", "))]);
    }
    lines
}

fn match_lines(series: &Series, result: &MatchResult, wanted: &[GameNumber]) -> Vec<String> {
    let line = |what: &str, contest: &Contest| {
        let [ours, theirs] = contest.totals.map(Totals::with_handicap);
        format!("{what}: {ours}-{theirs}, {}", margin(series, contest))
    };
    let both_started = |game| series.teams().iter().all(|team| team.has_started(game));
    let games = series.games().zip(&result.games);
    let shown =
        games.filter(|&(game, _)| wanted.binary_search(&game).is_ok() && both_started(game));
    let mut lines: Vec<_> =
        shown.map(|(game, contest)| line(&format!("Game {game}"), contest)).collect();
    if lines.len() > 1 && lines.len() == result.games.len() {
        lines.push(line("Total pins", &result.total));
    }
    let ([us, them], [ours, theirs]) =
        (TeamId::PAIR.map(|team| series.team_name(team)), result.points());
    let so_far = if result.progress == Progress::Over { "" } else { " so far" };
    lines.push(format!("Points{so_far}: {us} {ours}, {them} {theirs}"));
    lines.extend(
        series
            .ruling
            .iter()
            .map(|ruling| format!("The points were set by hand: {}", ruling.reason)),
    );
    lines
}

/// `Pin Pals win game 2 by 23`, once everybody has finished it and there is somebody to beat.
pub fn winner(series: &Series, game: GameNumber) -> Option<String> {
    if let Some(contest) = series
        .is_match()
        .then(|| series.contest(game))
        .filter(|contest| contest.terms != Terms::HeadToHead)
    {
        return contest.is_decided().then(|| format!("Game {game}: {}", margin(series, &contest)));
    }
    let (verb, mut sides): (_, Vec<_>) = if series.teams().len() > 1 {
        (
            "win",
            series
                .team_ids()
                .map(|team| (series.team_name(team), series.team_totals(team, game)))
                .collect(),
        )
    } else {
        let playing = series.seats_in(game).filter(|&seat| series[seat].play.scoring().is_some());
        ("wins", playing.map(|seat| (series.bowler(seat).clone(), series.totals(seat))).collect())
    };
    if !series.game_has_begun(game) || !sides.iter().all(|(_, totals)| totals.is_final()) {
        return None;
    }
    sides.sort_by_key(|(_, totals)| -totals.with_handicap());
    let [(name, first), (_, second), ..] = &sides[..] else { return None };
    Some(match first.with_handicap() - second.with_handicap() {
        0 => format!("Game {game} is tied"),
        pins => format!("{name} {verb} game {game} by {pins}"),
    })
}

/// `Ann's frame 3 of game 2 is missing a throw`.
pub fn gap_in_words(series: &Series, seat: Seat, place: Place) -> String {
    let game =
        if series.game_count() > 1 { format!(" of game {}", seat.game) } else { String::new() };
    format!("{}'s frame {}{game} is missing a throw", series.thrower(seat, place), place.frame)
}

/// Who is ahead, with handicap: `Pin Pals up 23`, or once it is decided `Pin Pals by 23`.
pub fn margin(series: &Series, contest: &Contest) -> String {
    let (ahead, level) = if contest.is_decided() { ("by", "tied") } else { ("up", "level") };
    match (contest.terms, contest.leader()) {
        (Terms::Unopposed(side, target), leader) => {
            let verb = if leader.is_some() {
                "reach"
            } else if contest.is_decided() {
                "miss"
            } else {
                "need"
            };
            format!("{}, unopposed, {verb} {target} scratch", series.team_name(side))
        }
        (Terms::Void, _) => "both teams forfeit".into(),
        (_, Some(team)) => format!("{} {ahead} {}", series.team_name(team), contest.lead().abs()),
        (_, None) => level.into(),
    }
}

/// A series in one line: each team's pins, or each bowler's games and their total.
pub fn scores_in_brief(series: &Series) -> String {
    if let Some(result) = series.result() {
        let [ours, theirs] = TeamId::PAIR.map(|team| {
            format!(
                "{} {}",
                series.team_name(team),
                result.total.totals[team.index()].with_handicap()
            )
        });
        let state = if result.progress == Progress::Over { "" } else { " (unfinished)" };
        return format!("{ours} v {theirs}{state}");
    }
    let bowler = |seat: Seat| {
        let games: Vec<_> = series
            .row(seat)
            .filter(|&seat| series[seat].has_begun())
            .map(|seat| series.totals(seat))
            .collect();
        let scores = games
            .iter()
            .map(|game| format!(" {}{}", game.scratch, if game.is_final() { "" } else { "+" }));
        let total = (games.len() > 1)
            .then(|| format!(" = {}", games.iter().copied().sum::<Totals>().scratch));
        series.slot(seat).name.to_string() + &scores.chain(total).collect::<String>()
    };
    listed(series.starters().map(bowler), ", ")
}
