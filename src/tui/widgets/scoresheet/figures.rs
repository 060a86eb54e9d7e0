//! The figures after the frames.

use super::{Scoresheet, at};
use crate::{
    series::{Seat, Totals},
    tui::{
        ui::*,
        widgets::grid::{Figure, Grid},
    },
};

impl Scoresheet<'_> {
    /// The most wanted first. Which are wanted does not change in the course of a game.
    pub(super) fn wanted_figures(&self) -> Vec<Figure> {
        let series = self.series;
        let is_live =
            self.outlook.is_some() || self.seats.iter().any(|&seat| series[seat].due().is_some());
        let figures = [
            (Figure::Score, true),
            (Figure::WithHandicap, series.league.handicap.is_some()),
            (Figure::Points, self.result.is_some_and(|result| !result.duels.is_empty())),
            (Figure::Expected, self.outlook.is_some()),
            (Figure::Series, series.game_count() > 1 && !self.is_by_game()),
            (Figure::Max, is_live),
        ];
        figures.into_iter().filter_map(|(figure, wanted)| wanted.then_some(figure)).collect()
    }

    /// A bowler's, or a whole lineup's. A large row has those without a column under its score.
    pub(super) fn figures(&self, grid: &Grid, seats: &[Seat], rows: Rect, buf: &mut Buffer) {
        let totals = seats.iter().map(|&seat| self.series.totals(seat)).sum::<Totals>();
        for &(kind, column) in &grid.figures {
            self.figure(kind, seats, totals)
                .map(Span::into_right_aligned_line)
                .render(at(column, rows), buf);
        }
        if rows.height > 3 {
            let others = self.wanted_figures().into_iter().skip(grid.figures.len());
            let others = others.filter_map(|kind| Some((kind, self.figure(kind, seats, totals)?)));
            for (row, (kind, figure)) in [2, 4].into_iter().zip(others) {
                let below = grid.figures[0].1;
                let lines = [kind.heading().set_style(self.ui.theme.faint), figure];
                Text::from_iter(lines)
                    .right_aligned()
                    .render(Rect { y: rows.y + row, height: 2, ..below }, buf);
            }
        }
    }

    fn figure(&self, kind: Figure, seats: &[Seat], totals: Totals) -> Option<Span<'static>> {
        let (theme, &first) = (self.ui.theme, seats.first()?);
        let (figure, style) = match kind {
            Figure::Score => (totals.scratch, theme.strong),
            Figure::WithHandicap => (totals.with_handicap(), PLAIN),
            Figure::Points => return self.points(first, seats.len() > 1),
            Figure::Series if seats.len() > 1 => {
                (self.series.team_series(first.team).scratch, theme.faint)
            }
            Figure::Series => (self.series.slot_series(first).scratch, theme.faint),
            _ if totals.is_final() => return None,
            Figure::Max => (totals.max, theme.faint),
            Figure::Expected => {
                let expected =
                    seats.iter().map(|&seat| self.expected(seat)).sum::<Option<i32>>()?;
                return Some(format!("~{expected}").set_style(theme.faint));
            }
        };
        Some(figure.to_string().set_style(style))
    }

    fn expected(&self, seat: Seat) -> Option<i32> {
        match self.outlook?.games.get(&seat) {
            Some(likely) => Some(likely.expected),
            None => {
                Some(self.series.totals(seat)).filter(|own| own.is_final()).map(|own| own.scratch)
            }
        }
    }

    /// A team's, or a bowler's with an arrow while they are ahead of their opponent.
    fn points(&self, seat: Seat, is_the_teams: bool) -> Option<Span<'static>> {
        let (result, theme) = (self.result?, self.ui.theme);
        let mut open = result
            .duels_of(seat)
            .filter(|duel| duel.game == Some(seat.game) && !duel.contest.is_decided());
        Some(if is_the_teams {
            result.award(seat.team).won.to_string().set_style(theme.strong)
        } else if !self.series[seat].is_away()
            && open.any(|duel| duel.contest.leader() == Some(seat.team))
        {
            format!("▲{}", result.points_of(seat)).set_style(theme.good)
        } else {
            result.points_of(seat).to_string().set_style(PLAIN)
        })
    }
}
