//! The figures that follow the frames on the scoresheet, such as the score and the points.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Styled,
    text::{Span, Text},
    widgets::Widget,
};

use super::{
    large,
    layout::{SheetColumns, SheetFigure, column_in_rows},
    sheet::Scoresheet,
};
use crate::{
    series::{Seat, Totals},
    tui::{theme::PLAIN, widgets::grid::are_one_bowlers_games},
};

/// How far down a large row each figure without a column of its own starts.
const EXTRA_FIGURE_ROWS: [u16; 2] = [2, 4];

impl Scoresheet<'_> {
    /// The figures to show, with the most wanted first. They do not change in the course of a game.
    pub(super) fn wanted_figures(&self) -> Vec<SheetFigure> {
        let series = self.series;
        let mut figures = vec![SheetFigure::Score];
        if series.league().handicap.is_some() {
            figures.push(SheetFigure::WithHandicap);
        }
        if self.result.is_some_and(|result| !result.duels.is_empty()) {
            figures.push(SheetFigure::Points);
        }
        if self.outlook.is_some() || self.seats.iter().any(|&seat| series[seat].due().is_some()) {
            figures.push(SheetFigure::Max);
        }
        if series.game_count() > 1 && !are_one_bowlers_games(self.seats) {
            figures.push(SheetFigure::Series);
        }
        if self.outlook.is_some() {
            figures.push(SheetFigure::Expected);
        }
        figures
    }

    /// Draws the figures of `seats`, which are one bowler or a whole lineup.
    pub(super) fn render_figures(
        &self,
        columns: &SheetColumns,
        seats: &[Seat],
        area: Rect,
        buf: &mut Buffer,
    ) {
        let totals: Totals = seats.iter().map(|&seat| self.series.totals(seat)).sum();
        for &(figure, column) in &columns.figures {
            if let Some(value) = self.figure_value(figure, seats, totals) {
                value.into_right_aligned_line().render(column_in_rows(column, area), buf);
            }
        }
        if !large::is_large_row(area) {
            return;
        }

        // A large row has room under its score for the figures that did not get a column.
        let extra_figures = self
            .wanted_figures()
            .into_iter()
            .skip(columns.figures.len())
            .filter_map(|figure| Some((figure, self.figure_value(figure, seats, totals)?)));
        for (offset, (figure, value)) in EXTRA_FIGURE_ROWS.into_iter().zip(extra_figures) {
            let heading = figure.heading().set_style(self.ui.theme.faint);
            let figure_area = Rect { y: area.y + offset, height: 2, ..columns.first_figure() };
            Text::from_iter([heading, value]).right_aligned().render(figure_area, buf);
        }
    }

    /// One figure of `seats`, whose sum is `totals`. A finished game has no maximum or forecast.
    fn figure_value(
        &self,
        figure: SheetFigure,
        seats: &[Seat],
        totals: Totals,
    ) -> Option<Span<'static>> {
        let theme = self.ui.theme;
        let seat = *seats.first()?;
        let is_team = seats.len() > 1;
        let value = match figure {
            SheetFigure::Score => totals.scratch.to_string().set_style(theme.strong),
            SheetFigure::WithHandicap => totals.with_handicap().to_string().set_style(PLAIN),
            SheetFigure::Points if is_team => {
                self.result?.award(seat.team).won.to_string().set_style(theme.strong)
            }
            SheetFigure::Points => self.bowlers_points(seat)?,
            SheetFigure::Series if is_team => {
                self.series.team_series_totals(seat.team).scratch.to_string().set_style(theme.faint)
            }
            SheetFigure::Series => {
                self.series.slot_series_totals(seat).scratch.to_string().set_style(theme.faint)
            }
            SheetFigure::Max | SheetFigure::Expected if totals.is_final() => return None,
            SheetFigure::Max => totals.max.to_string().set_style(theme.faint),
            SheetFigure::Expected => {
                let scores = seats.iter().map(|&seat| self.expected_score(seat));
                let expected = scores.sum::<Option<i32>>()?;
                format!("~{expected}").set_style(theme.faint)
            }
        };
        Some(value)
    }

    /// The forecast for a game, or its score once it is over.
    fn expected_score(&self, seat: Seat) -> Option<i32> {
        if let Some(forecast) = self.outlook?.games.get(&seat) {
            return Some(forecast.expected);
        }
        let totals = self.series.totals(seat);
        if totals.is_final() { Some(totals.scratch) } else { None }
    }

    /// A bowler's points, with an arrow while they are ahead of their opponent in this game.
    fn bowlers_points(&self, seat: Seat) -> Option<Span<'static>> {
        let result = self.result?;
        let points = result.points_of(seat);
        let is_leading = result
            .duels_of(seat)
            .filter(|duel| duel.game == Some(seat.game) && !duel.contest.is_decided())
            .any(|duel| duel.contest.leader() == Some(seat.team));
        if is_leading && !self.series[seat].is_away() {
            Some(format!("▲{points}").set_style(self.ui.theme.good))
        } else {
            Some(points.to_string().set_style(PLAIN))
        }
    }
}
