//! The text that is written beside a game on a scoresheet.

use crate::{
    rules::{FrameNumber, Place, Scoring},
    series::{Boards, Seat, Series, Totals},
    text::join,
};

/// Says what is unusual about a game, such as `no-tap 9, late`. It is empty for an ordinary game.
pub fn game_tags(series: &Series, seat: Seat) -> String {
    let entry = &series[seat];
    let mut tags = Vec::new();
    if let Some(scoring) = entry.play.scoring()
        && scoring != Scoring::Standard
    {
        tags.push(scoring.to_string());
    }
    if entry.is_baker() {
        tags.push("Baker".into());
    }
    if entry.attendance.joined().is_some() {
        tags.push("late".into());
    }
    if entry.attendance.went_home() {
        tags.push("left".into());
    }
    tags.join(", ")
}

/// Returns a phrase for each thing recorded beside a game: its tags, throwers, balls, lines, lanes
/// and notes.
pub fn remarks(series: &Series, seat: Seat) -> Vec<String> {
    remarks_with_lines(series, seat, series.lines_in_game(seat))
}

/// Returns the same phrases without the lines, for a screen that shows those in another way.
pub fn remarks_without_lines(series: &Series, seat: Seat) -> Vec<String> {
    remarks_with_lines(series, seat, Vec::new())
}

fn remarks_with_lines(series: &Series, seat: Seat, lines: Vec<(Place, Boards)>) -> Vec<String> {
    let entry = &series[seat];
    let mut remarks = Vec::new();
    let tags = game_tags(series, seat);
    if !tags.is_empty() {
        remarks.push(tags);
    }
    if !entry.throwers.order().is_empty() {
        remarks.push(join(entry.throwers.order(), ", "));
    }
    for (from, name) in entry.throwers.substitutes().iter() {
        if from == Place::START && !entry.is_baker() {
            remarks.push(format!("in for {}", series.slot(seat).name));
        } else {
            remarks.push(format!("substitute {name} from frame {}", from.frame));
        }
    }
    for (from, bag) in entry.balls.iter() {
        remarks.push(match from.frame {
            FrameNumber::FIRST => format!("ball {bag}"),
            frame => format!("ball {bag} from frame {frame}"),
        });
    }
    for (from, boards) in lines {
        remarks.push(describe_line(series, seat, from.frame, boards));
    }
    if let Some(lanes) = entry.lanes {
        remarks.push(lanes.label());
    }
    if let Some(note) = &entry.notes.game {
        remarks.push(note.to_string());
    }
    remarks.extend(entry.notes.frames.iter().map(|(frame, note)| format!("frame {frame}: {note}")));
    remarks
}

/// Writes a line as `line 22/11 on lane 8 from frame 4`. The lane is named only on a pair.
fn describe_line(series: &Series, seat: Seat, from: FrameNumber, boards: Boards) -> String {
    let mut words = vec![format!("line {boards}")];
    if series.side_of_pair(seat, from).is_some()
        && let Some(lane) = series.lane_label(seat, from)
    {
        words.push(format!("on {lane}"));
    }
    if from != FrameNumber::FIRST {
        words.push(format!("from frame {from}"));
    }
    words.join(" ")
}

/// Writes a score as `612`, or as `612 + 105 = 717` if it has a handicap.
pub fn format_totals(totals: Totals) -> String {
    let Totals { scratch, handicap, .. } = totals;
    match handicap {
        0 => scratch.to_string(),
        1.. => format!("{scratch} + {handicap} = {}", totals.with_handicap()),
        _ => format!("{scratch} - {} = {}", -handicap, totals.with_handicap()),
    }
}
