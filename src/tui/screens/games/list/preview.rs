//! Drawing what the list's selected row stands for: a series, a file in the bin, or a problem.

use ratatui::{
    buffer::Buffer, layout::Rect, macros::vertical, style::Styled, text::Line, widgets::Widget,
};

use crate::{
    series::{GameNumber, Series},
    store::{BinContent, BinFile, Problem, Trouble, file_name},
    text::{Note, capitalize},
    tui::{
        commands::Command,
        screens::games::replay::seats_on_sheet,
        theme::PLAIN,
        ui::{Ui, inset_sides, width_in_cells, wrapped_paragraph},
        widgets::{links::Links, scoresheet::Scoresheet},
    },
};

/// The rows of a problem's box that are kept for all but the lines in which two files differ.
const PROBLEM_FIXED_HEIGHT: u16 = 9;

/// Draws the sheet of game `wanted`, or of the last game if the series has fewer.
pub fn render_series(ui: &Ui, series: &Series, wanted: GameNumber, area: Rect, buf: &mut Buffer) {
    let game = series.games().rfind(|&game| game <= wanted).unwrap_or_default();
    let seats = seats_on_sheet(series, game);
    let [heading_row, body] = vertical![==1, *=1].areas(area);
    series.heading().set_style(ui.theme.strong).render(inset_sides(heading_row, 1), buf);
    let has_hidden_games = series.game_count() > 1 && seats.iter().all(|seat| seat.game == game);
    if has_hidden_games {
        let label = format!("game {game} of {} ", series.game_count()).set_style(PLAIN);
        Links::new(ui)
            .link(Command::Left, ["  ".into(), ui.key_span(Command::Left)])
            .link(Command::Right, [label, ui.key_span(Command::Right)])
            .right_aligned()
            .render(inset_sides(heading_row, 1), buf);
    }

    let result = series.result();
    let sheet = Scoresheet::new(ui, series, &seats, result.as_ref());
    let [sheet_area, note_area] = vertical![==sheet.height(body), *=1].areas(body);
    sheet.render(sheet_area, buf);
    if let Some(note) = &series.details().note {
        render_note(ui, note, note_area, buf);
    }
}

/// Draws as much of a note as fits, and the key for the rest if there may be more.
fn render_note(ui: &Ui, note: &Note, area: Rect, buf: &mut Buffer) {
    // A fifth of the room is allowed for what wrapping wastes.
    let may_overflow = u32::from(width_in_cells(note.as_str())) > area.area() * 4 / 5;
    let link_height = if may_overflow { 1 } else { 0 };
    let [text_area, link_area] = vertical![*=1, ==link_height].areas(inset_sides(area, 1));
    wrapped_paragraph([note.as_str()]).style(ui.theme.faint).render(text_area, buf);
    Links::new(ui).hint(Command::Notes, "reads the whole note").render(link_area, buf);
}

/// Says what restoring a file would do and, for a copy, what only it has.
pub fn render_bin_file(ui: &Ui, file: &BinFile, area: Rect, buf: &mut Buffer) {
    let restore_key = ui.keymap.key_label(Command::Delete);
    let advice = match file.content {
        BinContent::Copy => format!(
            "{restore_key} makes this copy the one that counts, and puts the other in the bin."
        ),
        BinContent::DeletedSeries(_) | BinContent::DeletedSeason(_) => {
            format!("{restore_key} restores it.")
        }
    };
    let mut lines = vec![Line::styled(file_name(&file.path), ui.theme.strong), Line::from(advice)];
    if let Some(rival) = file.differences() {
        lines.push(Line::styled("Only in this copy:", ui.theme.strong));
        lines.extend(rival.unshared_lines.iter().map(|line| Line::from(format!("  {line}"))));
    }
    wrapped_paragraph(lines).block(ui.panel("In the bin")).render(area, buf);
}

/// Says what is wrong with a file and, if it has a rival, where the two differ.
pub fn render_problem(ui: &Ui, problem: &Problem, area: Rect, buf: &mut Buffer) {
    let mut lines = vec![
        Line::styled(problem.path.display().to_string(), ui.theme.strong),
        Line::styled(capitalize(&problem.trouble), ui.theme.bad),
        Line::from(remedy(&problem.trouble)),
    ];
    let lines_per_rival = usize::from(area.height.saturating_sub(PROBLEM_FIXED_HEIGHT) / 2);
    for rival in problem.rivals().into_iter().flatten() {
        lines.push(Line::styled(format!("Only in {}:", file_name(&rival.path)), ui.theme.strong));
        for line in rival.unshared_lines.iter().take(lines_per_rival) {
            lines.push(Line::from(format!("  {line}")));
        }
    }
    wrapped_paragraph(lines).block(ui.panel("This file is left as it is")).render(area, buf);
}

/// What to do about a trouble, where the hints do not say so.
fn remedy(trouble: &Trouble) -> &'static str {
    match trouble {
        Trouble::Unreadable(_) => {
            "Mend it in a text editor. It is read again as soon as it changes."
        }
        Trouble::NotDownloaded => "Download it in the Finder. It is read as soon as it arrives.",
        Trouble::NoSeason { .. } => {
            "Copy the season's file into the seasons folder, or start a season of that name on the \
             Season screen."
        }
        _ => "",
    }
}
