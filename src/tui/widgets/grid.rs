//! Fitting the scoresheet's rows and columns to the room that it has.

use ratatui::layout::Rect;

use crate::{
    series::{Series, Totals},
    tui::surface::{Cut, Surface, cells},
};

/// How tall a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    /// Marks only.
    Marks,
    /// And running totals.
    Totals,
    /// And a rule between rows.
    Ruled,
    /// And a small pin diagram under each frame.
    Pins,
    /// A larger one.
    LargePins,
}

/// A column of figures after the frames.
#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Scratch,
    Handicap,
    Total,
    Max,
    Series,
}

impl Figure {
    pub fn heading(self) -> &'static str {
        match self {
            Figure::Scratch => "pins",
            Figure::Handicap => "hcp",
            Figure::Total => "tot",
            Figure::Max => "max",
            Figure::Series => "ser",
        }
    }

    pub fn of(self, totals: Totals, series: impl Fn() -> Totals) -> String {
        match self {
            Figure::Scratch => totals.scratch.to_string(),
            Figure::Handicap => totals.handicap.to_string(),
            Figure::Total => totals.with_handicap().to_string(),
            Figure::Max if totals.is_final() => String::new(),
            Figure::Max => totals.max_with_handicap().to_string(),
            Figure::Series => series().with_handicap().to_string(),
        }
    }
}

/// Where the columns are. Each is the inside of its rules, at no particular row.
pub struct Grid {
    pub name: Rect,
    pub frames: [Rect; 10],
    pub figures: Vec<(Figure, Rect)>,
}

/// Widths, in columns. The name and the figures share whatever is over.
const NAME: u16 = 10;
const FIGURE: u16 = 4;
const FRAMES: [u16; 5] = [11, 9, 7, 5, 4];
const DIAGRAMS_NEED: u16 = 100;

impl Density {
    pub fn rows(self) -> u16 {
        [1, 2, 2, 4, 6][self as usize]
    }

    /// The tallest that fits, for `bowlers` rows under `teams` headers.
    pub fn fitting(area: Rect, bowlers: usize, teams: usize) -> Density {
        let all = [Density::LargePins, Density::Pins, Density::Ruled, Density::Totals];
        let fits = |density: &Density| {
            density.height(bowlers, teams) <= area.height
                && (*density < Density::Pins || area.width >= DIAGRAMS_NEED)
        };
        all.into_iter().find(fits).unwrap_or(Density::Marks)
    }

    pub fn height(self, bowlers: usize, teams: usize) -> u16 {
        let rules = if self >= Density::Ruled { bowlers.saturating_sub(teams.max(1)) } else { 0 };
        cells(
            2 + teams
                + rules
                + bowlers * usize::from(self.rows())
                + usize::from(self == Density::Marks),
        )
    }
}

impl Grid {
    pub fn new(area: Rect, series: &Series, density: Density) -> Grid {
        let mut wanted = match (series.league.handicap, density) {
            (Some(_), _) => vec![Figure::Scratch, Figure::Handicap, Figure::Total, Figure::Max],
            (None, Density::Marks) => vec![Figure::Scratch, Figure::Max],
            (None, _) if series.is_league() => vec![Figure::Scratch, Figure::Max],
            (None, _) => vec![Figure::Max],
        };
        let essential = cells(wanted.len().min(3));
        wanted.extend((series.game_count() > 1).then_some(Figure::Series));
        // Two rules, the name, nine frames with their rules, the tenth, and the figures.
        let needs = |frame: u16, figures: u16| {
            2 + NAME + 9 * (frame + 1) + (frame + 3).max(8) + (FIGURE + 1) * figures
        };
        // Wide frames must not cost a figure, or cramp the name.
        let roomy = |&frame: &u16| {
            let spare = if frame > 7 || frame == 7 && density < Density::Pins { 8 } else { 0 };
            needs(frame, if spare > 0 { cells(wanted.len()) } else { essential }) + spare
                <= area.width
        };
        let frame = FRAMES.into_iter().find(roomy).unwrap_or(FRAMES[4]);
        while wanted.len() > 1 && needs(frame, cells(wanted.len())) > area.width {
            wanted.pop();
        }
        let slack = area.width.saturating_sub(needs(frame, cells(wanted.len())));
        let figure = FIGURE + (slack / cells(wanted.len()) / 3).min(4);
        let mut room = area.padded(1);
        let mut next = |columns| {
            let column = room.cut_left(columns);
            room.cut_left(1);
            column
        };
        let name = next(NAME + slack - (figure - FIGURE) * cells(wanted.len()));
        let frames =
            std::array::from_fn(|at| next(if at == 9 { (frame + 2).max(7) } else { frame }));
        Grid {
            name,
            frames,
            figures: wanted.into_iter().map(|kind| (kind, next(figure))).collect(),
        }
    }

    /// The columns that the rules after each cell stand in.
    fn rules(&self) -> impl Iterator<Item = u16> {
        let figures = self.figures.iter().map(|&(_, column)| column);
        [self.name].into_iter().chain(self.frames).chain(figures).map(|column| column.right())
    }

    pub fn rule(&self, s: &mut Surface, row: Rect, [left, joint, right]: [char; 3]) {
        let faint = s.theme.faint;
        if joint != '│' {
            s.fill(row, '─', faint);
        }
        self.rules().for_each(|x| s.symbol(x, row.y, joint, faint));
        s.symbol(row.x, row.y, left, faint);
        s.symbol(row.right() - 1, row.y, right, faint);
    }
}
