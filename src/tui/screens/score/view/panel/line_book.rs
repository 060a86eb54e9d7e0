//! What the panel says of a bowler's lines: the one in use, last time's, and the one for a spare.

use ratatui::{style::Styled, text::Line};

use crate::{
    rules::{Pins, Rack},
    series::NightOnLane,
    text::join,
    tui::{
        commands::Command,
        screens::score::{
            state::{Destination, LastNight, Subject},
            view::scene::ScoreScene,
        },
    },
};

/// Returns the bowler's own line for a leave, if their spare book has one.
pub fn spare_line(
    scene: &ScoreScene,
    destination: Destination,
    leave: Pins,
) -> Option<Line<'static>> {
    let record = scene.context.scorebook.library().record(&destination.thrower(scene.series));
    let line = record.spares.line_for(leave)?;
    Some(Line::styled(format!("Spare line {line}"), scene.ui.theme.accent))
}

/// Returns the line in use at a full rack or, for a bowler who has none in their first game, last
/// time's.
pub fn strike_lines(scene: &ScoreScene, destination: Destination) -> Vec<Line<'static>> {
    if destination.due.rack() != Rack::Full {
        return Vec::new();
    }
    if scene.series.has_lines() {
        let subject = Subject::at_cursor(scene.scorer, scene.context);
        if let Some(boards) = subject.series.line_at(subject.seat, subject.place) {
            let text = match subject.balls(scene.context).strike {
                Some(ball) => format!("Line {boards} · {ball}"),
                None => format!("Line {boards}"),
            };
            return vec![Line::styled(text, scene.ui.theme.accent)];
        }
    }
    if !scene.pending.is_empty() {
        return Vec::new();
    }
    match scene.last_nights.on_offer(scene.scorer, scene.context) {
        Some(night) => describe_last_night(scene, &night),
        None => Vec::new(),
    }
}

fn describe_last_night(scene: &ScoreScene, night: &LastNight) -> Vec<Line<'static>> {
    let ui = scene.ui;
    let mut heading = String::from("Last time");
    if let Some(date) = night.date {
        heading += &format!(", {}", date.strftime("%-d %b %Y"));
    }
    if !night.scores.is_empty() {
        heading += &format!(": {}", join(&night.scores, " "));
    }
    let lanes = join(night.lanes.iter().map(describe_lane), "  ");
    let offer = match &night.ball {
        Some(ball) => format!(" starts there, with {ball}"),
        None => " starts there".into(),
    };
    vec![
        Line::from(heading),
        Line::styled(lanes, ui.theme.strong),
        Line::from_iter([ui.key_span(Command::LastLine), offer.set_style(ui.theme.faint)]),
    ]
}

/// Says where the night began and ended on one lane, as in `left 20/10→24/12`.
fn describe_lane(lane: &NightOnLane) -> String {
    let (began, ended) = (lane.began.boards, lane.ended.boards);
    let boards = if began == ended { began.to_string() } else { format!("{began}→{ended}") };
    match lane.side {
        Some(side) => format!("{side} {boards}"),
        None => boards,
    }
}
