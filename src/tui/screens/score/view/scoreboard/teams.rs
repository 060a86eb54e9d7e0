//! The scoreboard of a match: each team's pins, the lead, and the odds.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::{Line, Text},
    widgets::Widget,
};

use super::large_name;
use crate::{
    present::sheet::{describe_contest, describe_points},
    series::{Contest, TeamId, Terms},
    tui::{
        screens::score::view::{odds_bar, scene::ScoreScene},
        theme::PLAIN,
        ui::{ClickTarget, centered_rect, inset_sides, render_block, rounded_block},
        widgets::digits::LargeNumber,
    },
};

const MIN_HEIGHT_FOR_TALL_LEAD: u16 = 24;
const TALL_LEAD_HEIGHT: u16 = 7;
const LEAD_HEIGHT: u16 = 3;
const MIN_HEIGHT_FOR_LARGE_NAME: u16 = 17;
/// Scores are sized for at least this many digits, so that they do not shrink as they grow.
const MIN_DIGITS: usize = 3;

pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let contest = scene.series.contest(scene.game());
    let lead_height =
        if area.height >= MIN_HEIGHT_FOR_TALL_LEAD { TALL_LEAD_HEIGHT } else { LEAD_HEIGHT };
    let [teams_area, lead_area, odds_row] = vertical![*=1, ==lead_height, ==1].areas(area);
    let halves: [Rect; 2] = horizontal![*=1, *=1].areas(teams_area);
    for (team, half) in TeamId::PAIR.into_iter().zip(halves) {
        render_team(scene, &contest, team, half, buf);
    }
    if let Some(odds) = scene.odds() {
        odds_bar::render(scene.ui, odds.in_game, inset_sides(odds_row, 1), buf);
    }
    render_lead(scene, &contest, lead_area, buf);
}

/// Draws a team's box: its pins, and who throws next.
fn render_team(scene: &ScoreScene, contest: &Contest, team: TeamId, area: Rect, buf: &mut Buffer) {
    let ScoreScene { ui, series, focus, .. } = *scene;
    let theme = ui.theme;
    let is_being_scored = team == focus.team;
    let is_a_bye = series.bye() == Some(team);
    if !is_a_bye {
        ui.make_clickable(area, ClickTarget::Bowler(series.seat_up(team)));
    }
    let title = if is_a_bye { "Scratch needed".into() } else { series.team_name(team).to_string() };
    let border = if is_being_scored { theme.accent } else { theme.faint };
    let inner = render_block(rounded_block(border, &title, theme.strong), area, buf);
    let name_height =
        if inner.height >= MIN_HEIGHT_FOR_LARGE_NAME { large_name::HEIGHT } else { 0 };
    let [score_area, name_area, banner_row] = vertical![*=1, ==name_height, ==1].areas(inner);

    let scores = contest.pins().map(|pins| pins.max(0).to_string());
    let digits = scores.iter().map(String::len).fold(MIN_DIGITS, usize::max);
    let score_style = if contest.leader() == Some(team) { theme.good } else { PLAIN };
    let text = scores[team.index()].as_str().set_style(score_style);
    LargeNumber { ui, text, widest: &"8".repeat(digits) }.render(score_area, buf);

    let next_throw =
        if is_being_scored { series.next_throw_entered_at(focus) } else { series.next_throw(team) };
    let Ok((seat, due)) = next_throw else { return };
    let bowler = series.with_game_started(seat).thrower(seat, due.place()).clone();
    large_name::render(scene, &bowler, is_being_scored, name_area, buf);
    let (marker, style) = if is_being_scored { ('▶', theme.selected) } else { ('▷', PLAIN) };
    let banner = format!("{marker} {bowler} · frame {}", due.place().frame);
    Line::styled(banner, style).centered().render(banner_row, buf);
}

/// Draws the lead under the team that has it, and the margin and the points under the other.
fn render_lead(scene: &ScoreScene, contest: &Contest, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let [left, right]: [Rect; 2] = horizontal![*=1, *=1].areas(area);
    let second_team_leads = contest.leader() == Some(TeamId::FIRST.opponent());
    let [lead_area, text_area] = if second_team_leads { [right, left] } else { [left, right] };
    if contest.leader().is_some() && contest.terms == Terms::HeadToHead {
        let text = format!("+{}", contest.lead().abs()).set_style(ui.theme.good);
        LargeNumber { ui, text, widest: "8" }.render(lead_area, buf);
    }
    let mut game_and_points = format!("game {}", scene.game());
    if let Some(result) = &scene.facts.result {
        game_and_points = format!("{game_and_points} · {}", describe_points(scene.series, result));
    }
    let lines = [
        describe_contest(scene.series, contest).set_style(ui.theme.strong),
        game_and_points.into(),
    ];
    Text::from_iter(lines).centered().render(centered_rect(text_area, text_area.width, 2), buf);
}
