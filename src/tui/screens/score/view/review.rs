//! How the series went: each bowler's scores against their average, and what cost the most.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::vertical,
    style::Styled,
    text::{Line, Span},
    widgets::Widget,
};

use super::scene::ScoreScene;
use crate::{
    present::Table,
    rules::Pins,
    series::describe_leave,
    stats::OutingSummary,
    text::{join, pluralize},
    tui::{
        commands::Command,
        theme::PLAIN,
        ui::{centered_rect, render_block, wrapped_paragraph},
        widgets::{links::Links, rack::Thumbnail, table::TableView},
    },
};

const MIN_TABLE_WIDTH: u16 = 58;
const MIN_HEIGHT_FOR_THUMBNAIL: u16 = 10;
/// The rows for the text above a thumbnail.
const TEXT_HEIGHT: u16 = 5;
const THUMBNAIL_WIDTH: u16 = 7;
const THUMBNAIL_HEIGHT: u16 = 4;

/// A bowler's average in this series, beside their usual one.
struct AgainstUsual {
    usual: u16,
    /// This is negative for an average that is under the usual.
    pins_over: i32,
}

impl AgainstUsual {
    /// Without games in the library, the average that the series has for the bowler stands in.
    fn of(scene: &ScoreScene, outing: &OutingSummary) -> Option<AgainstUsual> {
        let from_library = scene.histories.usual_average(&outing.bowler, scene.context);
        let usual = from_library.or(scene.series.book(&outing.bowler).average())?;
        let pins_over = i32::from(outing.average()?) - i32::from(usual);
        Some(AgainstUsual { usual, pins_over })
    }
}

/// Draws a table of everybody on the sheet if there is room, and else the bowler in focus.
pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let ScoreScene { ui, series, facts, .. } = *scene;
    let outings: Vec<_> =
        facts.seats.iter().map(|&seat| OutingSummary::of(series, series.bowler(seat))).collect();
    let focused = outings.get(scene.focus_position());
    let costliest_leave = focused.and_then(|outing| outing.costliest_leave).map(|(leave, _)| leave);
    if outings.len() > 1 && area.width >= MIN_TABLE_WIDTH {
        render_table(scene, &outings, area, buf);
    } else {
        render_bowler_in_focus(scene, costliest_leave, area, buf);
    }
    if let Some(leave) = costliest_leave {
        Links::new(ui)
            .hint(Command::PractiseCostliest, &format!("practise the {leave}"))
            .render_on_bottom_border(area, buf);
    }
}

/// How the series went for the bowler in focus. There is nothing to say until a game is finished.
pub fn lines_for_focus(scene: &ScoreScene) -> Vec<Line<'static>> {
    let outing = OutingSummary::of(scene.series, scene.series.bowler(scene.focus));
    let Some(average) = outing.average() else { return Vec::new() };
    let comparison = AgainstUsual::of(scene, &outing);
    let mut lines = Vec::new();
    // A single score with nothing to compare it with is on the sheet already.
    if outing.scores.len() > 1 || comparison.is_some() {
        let scores = match &outing.scores[..] {
            [only] => only.to_string(),
            scores => format!("{}: average {average}", join(scores, ", ")),
        };
        let mut line = Line::from(scores.set_style(scene.ui.theme.strong));
        if let Some(comparison) = comparison {
            line.push_span(describe_comparison(scene, comparison));
        }
        lines.push(line);
    }
    if let Some((leave, pins)) = outing.costliest_leave {
        let cost = describe_cost(leave, pins);
        let practise_key = scene.ui.key_span(Command::PractiseCostliest);
        lines.push(Line::from_iter([cost.into(), practise_key, " practises it.".into()]));
    }
    lines
}

/// A leave's name or kind stands between commas, as in `The 4-6, a split, cost the most`.
fn describe_cost(leave: Pins, pins: u16) -> String {
    let description = describe_leave(leave);
    let closing_comma = if description.contains(',') { "," } else { "" };
    format!("The {description}{closing_comma} cost the most: {}. ", pluralize(pins, "pin"))
}

fn describe_comparison(scene: &ScoreScene, comparison: AgainstUsual) -> Span<'static> {
    let AgainstUsual { usual, pins_over } = comparison;
    match pins_over {
        0 => format!(", the usual {usual}").set_style(PLAIN),
        1.. => format!(", {pins_over} over the usual {usual}").set_style(scene.ui.theme.good),
        _ => format!(", {} under the usual {usual}", -pins_over).set_style(PLAIN),
    }
}

fn render_table(scene: &ScoreScene, outings: &[OutingSummary], area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let table = Table::of(outings)
        .text_column("Bowler", |outing| &outing.bowler)
        .figure_column("Average", OutingSummary::average)
        .figure_column("v usual", |outing| {
            AgainstUsual::of(scene, outing).map(|comparison| format!("{:+}", comparison.pins_over))
        })
        .text_column("Cost the most", |outing| match outing.costliest_leave {
            Some((leave, pins)) => format!("{leave}: {}", pluralize(pins, "pin")),
            None => String::new(),
        })
        .text_column("Games", |outing| join(&outing.scores, " "))
        .build();
    let inner = render_block(ui.panel("How it went"), area, buf);
    let selected = Some(scene.focus_position());
    TableView { selected, ..TableView::new(ui, &table) }.render(inner, buf);
}

fn render_bowler_in_focus(
    scene: &ScoreScene,
    costliest_leave: Option<Pins>,
    area: Rect,
    buf: &mut Buffer,
) {
    let ui = scene.ui;
    let title = format!("How it went for {}", scene.series.bowler(scene.focus));
    let inner = render_block(ui.panel(&title), area, buf);
    let [text_area, picture_area] = if inner.height >= MIN_HEIGHT_FOR_THUMBNAIL {
        vertical![==TEXT_HEIGHT, *=1].areas(inner)
    } else {
        [inner, Rect::ZERO]
    };
    wrapped_paragraph(lines_for_focus(scene)).render(text_area, buf);
    if let Some(leave) = costliest_leave {
        let thumbnail_area = centered_rect(picture_area, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        Thumbnail::new(ui, leave, ui.theme.bad).render(thumbnail_area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::describe_cost;

    #[test]
    fn every_kind_of_leave_makes_a_sentence() {
        for (leave, subject) in [
            ("10", "The 10 pin"),
            ("6-10", "The 6-10"),
            ("4-6", "The 4-6, a split,"),
            ("1-7", "The 1-7, a washout,"),
            ("3-10", "The 3-10, the baby split,"),
        ] {
            let sentence = describe_cost(leave.parse().unwrap(), 11);
            assert_eq!(sentence, format!("{subject} cost the most: 11 pins. "));
        }
    }
}
