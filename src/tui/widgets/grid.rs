//! Fitting the scoresheet's rows and columns to the room that it has.

use ratatui::layout::Rect;

use crate::{
    series::{Seat, Series},
    tui::surface::{Cut, Surface, cells},
};

/// How many rows a sheet has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SheetSize {
    pub bowlers: usize,
    /// The rules that carry a team's name.
    pub headers: usize,
}

/// How tall a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    /// Marks only.
    Marks,
    /// And running totals.
    Totals,
    /// And a rule between rows, in place of an underline.
    Ruled,
    /// And each frame's leave, by its pins' numbers.
    Leaves,
    /// Each leave as a rack, with rows underlined.
    Racks,
    RuledRacks,
}

/// A column of figures after the frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Score,
    WithHandicap,
    /// A bowler's own.
    Points,
    Expected,
    Series,
    Max,
}

/// Where the columns are. Each is the inside of its rules, at no particular row.
pub struct Grid {
    pub name: Rect,
    pub frames: [Rect; 10],
    /// These share one cell.
    pub figures: Vec<(Figure, Rect)>,
}

/// Widths, in columns. The name and the figures share whatever is over.
const NAME: u16 = 9;
const FIGURE: u16 = 5;
const FRAMES: [u16; 5] = [11, 9, 7, 5, 4];
const LEAVES_NEED: u16 = 104;

impl SheetSize {
    pub fn of(series: &Series, seats: &[Seat]) -> SheetSize {
        let one_game = seats
            .windows(2)
            .all(|pair| pair[0].team != pair[1].team || pair[0].game == pair[1].game);
        let has_teams = series.is_league() || seats.iter().any(|&seat| series[seat].is_baker());
        let headers =
            if one_game && has_teams { seats.chunk_by(|a, b| a.team == b.team).count() } else { 0 };
        SheetSize { bowlers: seats.len(), headers }
    }
}

impl Figure {
    pub fn heading(self) -> &'static str {
        match self {
            Figure::Score => "score",
            Figure::WithHandicap => "+hcp",
            Figure::Points => "pts",
            Figure::Expected => "exp",
            Figure::Series => "ser",
            Figure::Max => "max",
        }
    }
}

impl Density {
    pub fn rows(self) -> u16 {
        [1, 2, 2, 3, 6, 6][self as usize]
    }

    pub fn is_ruled(self) -> bool {
        matches!(self, Density::Ruled | Density::Leaves | Density::RuledRacks)
    }

    /// The tallest that fits.
    pub fn fitting(area: Rect, size: SheetSize) -> Density {
        let all =
            [Density::RuledRacks, Density::Racks, Density::Leaves, Density::Ruled, Density::Totals];
        let fits = |density: &Density| {
            density.height(size) <= area.height
                && (*density < Density::Leaves || area.width >= LEAVES_NEED)
        };
        all.into_iter().find(fits).unwrap_or(Density::Marks)
    }

    /// With marks only, the row in focus keeps its running totals.
    pub fn height(self, SheetSize { bowlers, headers }: SheetSize) -> u16 {
        let rules = if self.is_ruled() { bowlers.saturating_sub(headers.max(1)) } else { 0 };
        cells(
            2 + headers
                + rules
                + bowlers * usize::from(self.rows())
                + usize::from(self == Density::Marks),
        )
    }
}

impl Grid {
    /// Keeps as many of `wanted` as fit, and names up to `longest_name` whole if it can.
    pub fn new(area: Rect, mut wanted: Vec<Figure>, longest_name: u16, density: Density) -> Grid {
        // The outer rules, the name, nine frames and the tenth with their rules, and the figures.
        let needs = |name: u16, frame: u16, figures: usize| {
            3 + name + 9 * (frame + 1) + (frame + 3).max(8) + FIGURE * cells(figures)
        };
        let name = (longest_name + 2).clamp(NAME, 22);
        let suits = |&frame: &u16| match frame {
            7 if density >= Density::Leaves => true,
            ..=5 => needs(name.min(14), frame, wanted.len().min(3)) <= area.width,
            _ => needs(name, frame, wanted.len()) + 2 <= area.width,
        };
        let frame = FRAMES.into_iter().find(suits).unwrap_or(FRAMES[4]);
        while wanted.len() > 1
            && needs(if wanted.len() > 3 { name } else { NAME }, frame, wanted.len()) > area.width
        {
            wanted.pop();
        }
        let slack = area.width.saturating_sub(needs(name, frame, wanted.len()));
        let padding = (slack / cells(wanted.len() + 1)).min(3);
        let mut room = area.padded(1);
        let mut figures = room.cut_right((FIGURE + padding) * cells(wanted.len()) + padding.min(1));
        let mut ruled = |columns| {
            room.cut_right(1);
            room.cut_right(columns)
        };
        let mut frames: [Rect; 10] = std::array::from_fn(|from_right| {
            ruled(if from_right == 0 { (frame + 2).max(7) } else { frame })
        });
        frames.reverse();
        let figures =
            wanted.into_iter().map(|kind| (kind, figures.cut_left(FIGURE + padding))).collect();
        Grid { name: ruled(u16::MAX), frames, figures }
    }

    pub fn rule(&self, s: &mut Surface, row: Rect, [left, joint, right]: [char; 3]) {
        let faint = s.theme.faint;
        if joint != '│' {
            s.fill(row, '─', faint);
        }
        for column in [self.name].iter().chain(&self.frames) {
            s.symbol(column.right(), row.y, joint, faint);
        }
        s.symbol(row.x, row.y, left, faint);
        s.symbol(row.right() - 1, row.y, right, faint);
    }
}
