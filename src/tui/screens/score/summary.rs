//! The night so far: a match and its odds, friends' games, or a lone bowler's figures.

use ratatui::layout::Rect;

use super::view::Scene;
use crate::{
    forecast::{Chance, Likely, MatchOdds},
    present::sheet::{Results, RowKind, margin, winner},
    series::{GameNumber, Seat, Series, TeamId},
    stats::{Counts, Rate},
    text::listed,
    tui::{
        surface::{Cut, Surface, cells, span},
        theme::PLAIN,
        widgets::{chart, digits, results},
    },
};

/// The games to tabulate: those of the match up to the one in view, or that one if it is extra.
pub fn games(series: &Series, in_view: GameNumber) -> Vec<GameNumber> {
    let last = series.games_begun().rfind(|&game| series.is_scheduled(game)).unwrap_or_default();
    if series.is_scheduled(in_view) {
        GameNumber::first(last.max(in_view).number()).collect()
    } else {
        vec![in_view]
    }
}

fn odds(scene: &Scene) -> Option<MatchOdds> {
    scene.outlook.as_ref()?.odds
}

/// The favourite and their chance.
fn favourite(series: &Series, first_teams: Chance) -> String {
    let (team, chance) = if first_teams.share >= 0.5 {
        (TeamId::FIRST, first_teams)
    } else {
        (TeamId::FIRST.opponent(), first_teams.other_side())
    };
    format!("{} {chance}", crate::text::clip(series.team_name(team).as_str(), 18))
}

/// A lone bowler's games, as a sum.
fn own_games(series: &Series, focus: Seat) -> Option<String> {
    let scores: Vec<_> = series
        .row(focus)
        .filter(|&seat| series.has_score(seat))
        .map(|seat| series.totals(seat).scratch)
        .collect();
    let total: i32 = scores.iter().sum();
    match scores.len() {
        ..2 => None,
        2..6 => Some(format!("{} = {total}", listed(scores, " + "))),
        games => Some(format!("{total} in {games} games")),
    }
}

/// For the foot of the sheet.
pub fn in_a_line(scene: &Scene) -> String {
    let series = &*scene.series;
    let parts = if let Some(result) = series.result() {
        let ([ours, theirs], game) = (result.points(), scene.game());
        let which = if game == scene.focus.game { String::new() } else { format!("game {game}: ") };
        let in_series =
            odds(scene).and_then(|odds| odds.in_series).filter(|chance| !chance.is_certain);
        vec![
            Some(which + &margin(series, &series.contest(game))),
            Some(format!("points {ours}-{theirs}")),
            in_series.map(|chance| format!("series: {}", favourite(series, chance))),
            series.handicap_is_provisional().then(|| "handicap provisional".into()),
        ]
    } else if series.is_solo() {
        let tonight = tonight(series);
        let rate = |what, rate: Rate| {
            (rate.chances > 0).then(|| format!("{what} {}/{}", rate.made, rate.chances))
        };
        vec![
            own_games(series, scene.focus),
            rate("strikes", tonight.strikes),
            rate("spares", tonight.chances()),
        ]
    } else {
        vec![winner(series, scene.game())]
    };
    listed(parts.into_iter().flatten(), " · ")
}

pub fn view(scene: &Scene, s: &mut Surface, area: Rect) {
    let series = &*scene.series;
    let usual = if series.is_match() { "The match" } else { "Tonight" };
    let inside = s.panel(area, winner(series, scene.game()).as_deref().unwrap_or(usual)).padded(1);
    if series.is_match() {
        the_match(scene, s, inside);
    } else if series.is_solo() {
        alone(scene, s, inside);
    } else {
        friends(scene, s, inside);
    }
}

fn the_match(scene: &Scene, s: &mut Surface, mut area: Rect) {
    let series = &*scene.series;
    let theme = s.theme;
    let table = Results::of_teams(series, &games(series, scene.game()));
    let chances = odds(scene).map(|odds| {
        [(format!("Game {}", odds.game), Some(odds.in_game)), ("Series".into(), odds.in_series)]
    });
    let chances: Vec<_> =
        chances.into_iter().flatten().filter_map(|(what, chance)| Some((what, chance?))).collect();
    let is_wide = area.width >= results::width(&table) + 48 && !chances.is_empty();
    let mut beside = if is_wide {
        area.cut_right(area.width - results::width(&table).max(area.width * 2 / 5) - 4)
    } else {
        Rect::ZERO
    };
    let needed = if is_wide { 3 } else { 5 + cells(chances.len()) };
    if area.height >= needed + 4 {
        let mut top = area.cut_top((area.height - needed).min(12));
        top.cut_bottom(1);
        let contest = series.contest(scene.game());
        for (team, half) in TeamId::PAIR.into_iter().zip([top.cut_left(top.width / 2), top]) {
            let style = if contest.leader() == Some(team) { theme.good } else { PLAIN };
            let scale = digits::Dots::number("8888").scale_in(half.padded(1));
            digits::number(s, half, &contest.pins()[team.index()].max(0).to_string(), scale, style);
        }
    }
    results::view(s, &mut area, &table);
    if is_wide {
        area = beside.middle(beside.width, 2 * cells(chances.len()) + 1);
        beside = area;
    }
    if !chances.is_empty() && usize::from(area.height) > chances.len() {
        area.cut_top(u16::from(!is_wide && usize::from(area.height) > chances.len() + 1));
        let [us, them] = TeamId::PAIR.map(|team| series.team_name(team));
        let mut heading = area.cut_top(1);
        s.pen(heading.cut_left(7)).put("To win", theme.faint);
        let ours = (heading.width / 2).max(heading.width.saturating_sub(span(them.as_str()) + 1));
        s.pen(heading.cut_left(ours.min(span(us.as_str()) + 1))).put(us.as_str(), theme.accent);
        s.flush_right(heading, them.as_str(), theme.correcting);
    }
    for (what, chance) in chances {
        let mut row = area.cut_top(if beside.height > 3 { 2 } else { 1 });
        s.pen(row.cut_left(7)).put(&what, PLAIN);
        tug_of_war(s, row, chance);
    }
}

/// One bar, shared as the chances are.
pub fn tug_of_war(s: &mut Surface, mut row: Rect, first_teams: Chance) {
    let theme = s.theme;
    row = row.cut_top(1);
    s.pen(row.cut_left(5)).put(&first_teams.to_string(), theme.accent);
    s.flush_right(row.cut_right(5), &first_teams.other_side().to_string(), theme.correcting);
    s.fill(
        row.cut_left((first_teams.share * f64::from(row.width)).round() as u16),
        '█',
        theme.accent.not_bold(),
    );
    s.fill(row, '▒', theme.correcting.not_bold());
}

fn friends(scene: &Scene, s: &mut Surface, area: Rect) {
    let table = Results::of_bowlers(&scene.series, &games(&scene.series, scene.game()));
    if table.rows.is_empty() {
        let faint = s.theme.faint;
        return s.paragraph(
            &mut area.middle(36, 2),
            "Each game's scores and its winner will be here.",
            faint,
        );
    }
    let mut area = area.middle(area.width, cells(table.rows.len() + 1));
    let mut ranges = area.cut_right(area.width.saturating_sub(results::width(&table) + 3));
    results::view(s, &mut area, &table);
    let Some(outlook) =
        scene.outlook.as_ref().filter(|outlook| !outlook.games.is_empty() && ranges.width >= 36)
    else {
        return;
    };
    let faint = s.theme.faint;
    s.pen(ranges.cut_top(1)).put("Likely to finish between", faint);
    let ends = outlook.games.values().flat_map(|likely| [likely.low, likely.high]);
    let scale = ends.clone().min().unwrap_or(0).into()..=ends.max().unwrap_or(300).into();
    for (row, line) in table.rows.iter().zip(ranges.rows()) {
        if let RowKind::Bowler(slot) = row.kind
            && let Some(&Likely { expected, low, high }) =
                outlook.games.get(&Seat { game: scene.game(), ..slot })
        {
            chart::interval(
                s,
                line.padded(4),
                &scale,
                expected.into(),
                Some([low, high].map(f64::from)),
                s.theme.accent,
            );
        }
    }
}

fn tonight(series: &Series) -> Counts {
    Counts::so_far(series.seats().filter_map(|seat| series[seat].game()))
}

fn alone(scene: &Scene, s: &mut Surface, mut area: Rect) {
    let series = &*scene.series;
    let theme = s.theme;
    let tonight = tonight(&scene.series);
    let score = series.totals(scene.focus).scratch.to_string();
    let board = area.cut_left(area.width * 2 / 5).padded(1);
    digits::number(
        s,
        board,
        &score,
        digits::Dots::number("888").scale_in(board).min(4),
        theme.strong,
    );
    let likely = scene.outlook.as_ref().and_then(|outlook| outlook.games.get(&scene.focus));
    let rate =
        |rate: Rate| (rate.chances > 0).then(|| format!("{} of {}", rate.made, rate.chances));
    let lines = [
        ("Strikes", rate(tonight.strikes).or(Some("none yet".into()))),
        ("Spares", rate(tonight.chances())),
        ("Games", own_games(series, scene.focus)),
        ("Last note", scene.note.as_ref().map(ToString::to_string)),
        (
            "Expected",
            likely.map(|likely| {
                format!("{}, likely {} to {}", likely.expected, likely.low, likely.high)
            }),
        ),
    ];
    let lines: Vec<_> =
        lines.into_iter().filter_map(|(label, text)| Some((label, text?))).collect();
    let pitch = if usize::from(area.height) >= 2 * lines.len() { 2 } else { 1 };
    let mut area = area.middle(area.width, pitch * cells(lines.len()) + 1 - pitch);
    for (label, text) in lines {
        s.pen(area.cut_top(pitch)).column(11, label, theme.faint).put(&text, theme.strong);
    }
}
