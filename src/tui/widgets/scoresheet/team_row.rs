//! The rule above a team on the scoresheet, which carries its name, its chances and its totals.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Styled,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{
    layout::{MIDDLE_RULE, SheetColumns, column_in_rows},
    sheet::Scoresheet,
};
use crate::{
    rules::{FrameNumber, Place},
    series::{Seat, TeamId},
    text::clip_to_width,
    tui::{
        theme::PLAIN,
        ui::{self, fill_area},
    },
};

impl Scoresheet<'_> {
    /// Draws the rule above the team of `seat`, for the game of `seat`.
    pub(super) fn render_team_row(
        &self,
        columns: &SheetColumns,
        seat: Seat,
        row: Rect,
        buf: &mut Buffer,
    ) {
        columns.render_rule(MIDDLE_RULE, self.ui.theme.faint, row, buf);
        if self.series[seat].is_baker() {
            self.render_baker_order(columns, seat, row, buf);
        } else {
            self.render_team_name(columns, seat, row, buf);
        }

        let lineup: Vec<Seat> = self.series.lineup(seat.team, seat.game).collect();
        if lineup.len() > 1 {
            let left = columns.first_figure().x;
            let width = (row.right() - 1).saturating_sub(left);
            Clear.render(Rect { x: left, width, ..row }, buf);
            self.render_figures(columns, &lineup, row, buf);
        }
    }

    /// A Baker team has the name of each frame's bowler above that frame.
    fn render_baker_order(&self, columns: &SheetColumns, seat: Seat, row: Rect, buf: &mut Buffer) {
        let theme = self.ui.theme;
        let current_frame = self.series[seat].due().map(|due| due.place().frame);
        for (frame, column) in FrameNumber::all().zip(columns.frames) {
            let bowler = self.series.thrower(seat, Place::first_in(frame));
            let style = if current_frame == Some(frame) { theme.accent } else { PLAIN };
            let name = abbreviate(bowler.as_str(), column.width).set_style(style);
            name.into_centered_line().render(column_in_rows(column, row), buf);
        }
        self.render_baker_label(seat, column_in_rows(columns.name, row), buf);
    }

    /// A Baker team's game and chance have only the column of names, and keep a blank before the
    /// first bowler. Where that is too narrow for both, `game 1` is cut to `g1`.
    fn render_baker_label(&self, seat: Seat, area: Rect, buf: &mut Buffer) {
        let chance = match self.chance_to_win(seat.team) {
            Some(chance) => format!("{chance} ").set_style(self.ui.theme.accent),
            None => Span::default(),
        };
        let mut game = self.game_label(seat);
        if game.width() + chance.width() == 0 {
            return;
        }
        if game.width() > 0 && 1 + game.width() + chance.width() > usize::from(area.width) {
            game = game.content(format!("g{} ", seat.game));
        }
        Line::from_iter([" ".into(), game, chance]).render(area, buf);
    }

    /// The team's name and its lane run on over the frames.
    fn render_team_name(&self, columns: &SheetColumns, seat: Seat, row: Rect, buf: &mut Buffer) {
        let theme = self.ui.theme;
        let area = column_in_rows(columns.name.union(columns.frames[9]), row);
        fill_area(area, buf, '─', theme.faint);

        let name = format!(" {} ", self.series.team_name(seat.team)).set_style(theme.strong);
        let lane = self.lane_label(seat).unwrap_or_default().set_style(theme.faint);
        Line::from_iter([name, self.game_label(seat), lane]).render(area, buf);
        if let Some(chance) = self.chance_to_win(seat.team) {
            let chance = format!(" {chance} to win ").set_style(theme.accent);
            chance.into_right_aligned_line().render(area, buf);
        }
    }

    /// Says which game a team is in. This is empty unless the teams are in different games.
    fn game_label(&self, seat: Seat) -> Span<'static> {
        let are_games_different = self.seats.iter().any(|other| other.game != seat.game);
        let label =
            if are_games_different { format!("game {} ", seat.game) } else { String::new() };
        label.set_style(self.ui.theme.correcting)
    }

    /// Says which lane the team's next throw is on, if that throw is in the game that is shown.
    fn lane_label(&self, seat: Seat) -> Option<String> {
        let (next_seat, due) = self.series.next_throw(seat.team).ok()?;
        if next_seat.game != seat.game {
            return None;
        }
        let lane = self.series.lane_label(next_seat, due.place().frame)?;
        Some(format!("· {lane} "))
    }

    /// The team's chance of winning the game, while that is forecast and still open.
    fn chance_to_win(&self, team: TeamId) -> Option<String> {
        let odds = self.outlook?.odds?;
        if self.series.contest(odds.game).is_decided() {
            return None;
        }
        let chance = if team == TeamId::FIRST { odds.in_game } else { odds.in_game.other_side() };
        Some(chance.to_string())
    }
}

/// A name that fits in `width`: the whole of it, or else its initials or its first letters.
fn abbreviate(name: &str, width: u16) -> String {
    if ui::width_in_cells(name) <= width {
        name.into()
    } else if let Some((first_name, surname)) = name.split_once(' ') {
        first_name.chars().take(1).chain(surname.chars().take(2)).collect()
    } else {
        clip_to_width(name, usize::from(width) + 1).trim_end_matches('…').into()
    }
}
