//! Choosing how tall the scoresheet's rows can be in the room that it has.

use ratatui::layout::Rect;

use crate::{
    series::{Seat, Series},
    tui::ui::saturating_u16,
};

/// The sheet's top and bottom borders.
pub const BORDER_ROWS: u16 = 2;
/// A sheet narrower than this has no room for a leave's pin numbers in a frame.
const MIN_WIDTH_FOR_LEAVES: u16 = 104;
const MIN_WIDTH_FOR_LARGE_MARKS: u16 = 119;

/// How many rows of each kind a sheet has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SheetSize {
    pub bowlers: usize,
    /// The rules that carry a team's name.
    pub headers: usize,
}

impl SheetSize {
    /// The size of a sheet that has a row for each of `seats`.
    pub fn of(series: &Series, seats: &[Seat]) -> SheetSize {
        let has_teams = series.is_league() || seats.iter().any(|&seat| series[seat].is_baker());
        let headers = if has_teams && !are_one_bowlers_games(seats) {
            seats.chunk_by(|above, below| above.team == below.team).count()
        } else {
            0
        };
        SheetSize { bowlers: seats.len(), headers }
    }
}

/// Whether a sheet's rows are one bowler's games, rather than the lineups of one game.
pub fn are_one_bowlers_games(seats: &[Seat]) -> bool {
    seats.windows(2).any(|pair| pair[0].team == pair[1].team && pair[0].game != pair[1].game)
}

/// How much each bowler's row shows, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    /// Only the marks. The row in focus has its running totals too.
    Marks,
    /// The marks and the running totals.
    Totals,
    /// As `Totals`, with a rule between rows in place of an underline.
    Ruled,
    /// As `Ruled`, with each frame's leave written as pin numbers.
    Leaves,
    /// As `Totals`, with the row in focus drawn large.
    Spotlight,
    /// As `Spotlight`, with rules between rows.
    RuledSpotlight,
    /// Every row is drawn large.
    Large,
    /// As `Large`, with each frame's leave.
    LargeLeaves,
}

impl Density {
    const MOST_DETAILED_FIRST: [Density; 8] = [
        Density::LargeLeaves,
        Density::Large,
        Density::RuledSpotlight,
        Density::Spotlight,
        Density::Leaves,
        Density::Ruled,
        Density::Totals,
        Density::Marks,
    ];

    /// The most detailed that fits. Only a sheet with a row in focus can have a spotlight.
    pub fn fitting(area: Rect, size: SheetSize, has_focus: bool) -> Density {
        Density::MOST_DETAILED_FIRST
            .into_iter()
            .filter(|density| has_focus || !density.has_spotlight())
            .find(|density| {
                density.sheet_height(size) <= area.height && density.min_width() <= area.width
            })
            .unwrap_or(Density::Marks)
    }

    /// The height of a whole sheet that has one row in focus.
    pub fn sheet_height(self, size: SheetSize) -> u16 {
        let SheetSize { bowlers, headers } = size;
        let rules = if self.is_ruled() { bowlers.saturating_sub(headers.max(1)) } else { 0 };
        let focused_row = usize::from(self.focused_row_height());
        let other_rows = bowlers.saturating_sub(1) * usize::from(self.row_height());
        saturating_u16(usize::from(BORDER_ROWS) + headers + rules + focused_row + other_rows)
    }

    /// The height of a bowler's row that is not in focus.
    pub fn row_height(self) -> u16 {
        match self {
            Density::Marks => 1,
            Density::Totals | Density::Ruled | Density::Spotlight | Density::RuledSpotlight => 2,
            Density::Leaves => 3,
            Density::Large => 6,
            Density::LargeLeaves => 7,
        }
    }

    pub fn focused_row_height(self) -> u16 {
        match self {
            Density::Marks => Density::Totals.row_height(),
            Density::Spotlight | Density::RuledSpotlight => Density::Large.row_height(),
            _ => self.row_height(),
        }
    }

    /// Whether there is a rule between one bowler's row and the next.
    pub fn is_ruled(self) -> bool {
        !matches!(self, Density::Marks | Density::Totals | Density::Spotlight)
    }

    fn has_spotlight(self) -> bool {
        matches!(self, Density::Spotlight | Density::RuledSpotlight)
    }

    fn min_width(self) -> u16 {
        match self {
            Density::Marks | Density::Totals | Density::Ruled => 0,
            Density::Leaves => MIN_WIDTH_FOR_LEAVES,
            Density::Spotlight
            | Density::RuledSpotlight
            | Density::Large
            | Density::LargeLeaves => MIN_WIDTH_FOR_LARGE_MARKS,
        }
    }
}
