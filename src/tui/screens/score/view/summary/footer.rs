//! The night so far in one line, for the foot of the sheet.

use super::solo::{counts_tonight, games_as_a_sum};
use crate::{
    forecast::WinChance,
    present::sheet::{describe_contest, describe_points, describe_winner, mark_glyph},
    rules::Mark,
    series::{MatchResult, Series, TeamId},
    text::clip_to_width,
    tui::{commands::Command, screens::score::view::scene::ScoreScene},
};

const SEPARATOR: &str = " · ";
const MAX_TEAM_NAME_WIDTH: usize = 18;

pub fn sheet_footer(scene: &ScoreScene) -> String {
    let series = scene.series;
    if let Some(result) = &scene.facts.result {
        match_footer(scene, result)
    } else if is_waiting_for_names(series) {
        let add_key = scene.context.key_label(Command::AddBowler);
        format!("Press {add_key} to type the bowlers' names, or just bowl")
    } else if series.is_solo() {
        solo_footer(scene)
    } else {
        describe_winner(series, scene.game()).unwrap_or_default()
    }
}

fn is_waiting_for_names(series: &Series) -> bool {
    !series.has_begun() && series.is_solo() && series.bowlers().all(|name| name.is_placeholder())
}

fn match_footer(scene: &ScoreScene, result: &MatchResult) -> String {
    let series = scene.series;
    let game = scene.game();
    let mut standing = describe_contest(series, &series.contest(game));
    if game != scene.focus.game {
        standing = format!("game {game}: {standing}");
    }
    let mut parts = vec![standing, describe_points(series, result)];
    if let Some(chance) = scene.odds().and_then(|odds| odds.in_series)
        && !chance.is_certain
    {
        parts.push(format!("series: {}", describe_favourite(series, chance)));
    }
    if series.handicap_is_provisional() {
        parts.push("handicap provisional".into());
    }
    parts.join(SEPARATOR)
}

/// The team that is likelier to win, and its chance.
fn describe_favourite(series: &Series, first_teams_chance: WinChance) -> String {
    let (team, chance) = if first_teams_chance.share >= 0.5 {
        (TeamId::FIRST, first_teams_chance)
    } else {
        (TeamId::FIRST.opponent(), first_teams_chance.other_side())
    };
    format!("{} {chance}", clip_to_width(series.team_name(team).as_str(), MAX_TEAM_NAME_WIDTH))
}

fn solo_footer(scene: &ScoreScene) -> String {
    let mut parts = Vec::new();
    if let Some(games) = games_as_a_sum(scene.series, scene.focus) {
        parts.push(games);
    }
    let counts = counts_tonight(scene.series);
    for (label, rate) in [("strikes", counts.strikes), ("spares", counts.all_leaves())] {
        if rate.chances > 0 {
            parts.push(format!("{label} {}/{}", rate.made, rate.chances));
        }
    }
    if let Some(split) = describe_last_split(scene) {
        parts.push(split);
    }
    parts.join(SEPARATOR)
}

/// A small sheet has no room for a split's pins under its mark.
fn describe_last_split(scene: &ScoreScene) -> Option<String> {
    let shots = scene.series.get(scene.focus)?.game()?.shots();
    let split = shots.filter(|shot| matches!(shot.mark(), Mark::Split(_))).last()?;
    Some(format!("{} {}", mark_glyph(split.mark(), scene.ui.charset), split.standing()?))
}
