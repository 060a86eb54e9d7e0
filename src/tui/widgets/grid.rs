//! Fitting the scoresheet's rows and columns to the room that it has.

use crate::{
    series::{Seat, Series},
    tui::ui::*,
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
    /// Running totals, with the row in focus drawn large.
    Spotlight,
    /// The same, with rules.
    RuledSpotlight,
    /// Every row large.
    Large,
    /// And each frame's leave.
    LargeLeaves,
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
const LARGE_NEEDS: u16 = 119;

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
    pub fn rows(self, is_in_focus: bool) -> u16 {
        match self {
            Density::Marks => 1 + u16::from(is_in_focus),
            Density::Spotlight | Density::RuledSpotlight if is_in_focus => 6,
            Density::Totals | Density::Ruled | Density::Spotlight | Density::RuledSpotlight => 2,
            Density::Leaves => 3,
            Density::Large => 6,
            Density::LargeLeaves => 7,
        }
    }

    pub fn is_ruled(self) -> bool {
        !matches!(self, Density::Marks | Density::Totals | Density::Spotlight)
    }

    /// The largest that fits. Only a sheet with a row in focus can have a spotlight.
    pub fn fitting(area: Rect, size: SheetSize, has_focus: bool) -> Density {
        use Density::*;
        let fits = |density: &Density| {
            let needs = match density {
                Spotlight | RuledSpotlight if !has_focus => u16::MAX,
                Spotlight | RuledSpotlight | Large | LargeLeaves => LARGE_NEEDS,
                Leaves => LEAVES_NEED,
                Marks | Totals | Ruled => 0,
            };
            density.height(size) <= area.height && area.width >= needs
        };
        [LargeLeaves, Large, RuledSpotlight, Spotlight, Leaves, Ruled, Totals]
            .into_iter()
            .find(fits)
            .unwrap_or(Marks)
    }

    /// With one row in focus.
    pub fn height(self, SheetSize { bowlers, headers }: SheetSize) -> u16 {
        let rules = if self.is_ruled() { bowlers.saturating_sub(headers.max(1)) } else { 0 };
        let others = bowlers.saturating_sub(1) * usize::from(self.rows(false));
        cells(2 + headers + rules + others + usize::from(self.rows(true)))
    }
}

impl Grid {
    /// Keeps as many of `wanted` as fit, and names up to `longest_name` whole if it can.
    pub fn new(area: Rect, mut wanted: Vec<Figure>, longest_name: u16, density: Density) -> Grid {
        let tenth = |frame: u16| if frame >= 11 { frame + 4 } else { (frame + 2).max(7) };
        // The outer rules, the name, nine frames and the tenth with their rules, and the figures.
        let needs = |name: u16, frame: u16, figures: usize| {
            4 + name + 9 * (frame + 1) + tenth(frame) + FIGURE * cells(figures)
        };
        let name = (longest_name + 2).clamp(NAME, 22);
        let suits = |&frame: &u16| match frame {
            9 if density >= Density::Spotlight => true,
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
        let figure = FIGURE + padding;
        let name = area.width.saturating_sub(
            needs(0, frame, wanted.len()) + padding * cells(wanted.len()) + padding.min(1),
        );
        let column = |x: u16, width: u16| Rect { x: area.x + x, width, ..area }.intersection(area);
        let frames = std::array::from_fn(|at| {
            column(name + 2 + (frame + 1) * cells(at), if at == 9 { tenth(frame) } else { frame })
        });
        let first = name + 3 + 9 * (frame + 1) + tenth(frame);
        let figures =
            (0..).zip(wanted).map(|(at, kind)| (kind, column(first + figure * at, figure)));
        Grid { name: column(1, name), frames, figures: figures.collect() }
    }

    pub fn rule(&self, [left, joint, right]: [char; 3], style: Style, row: Rect, buf: &mut Buffer) {
        if joint != '│' {
            fill(row, buf, '─', style);
        }
        for column in [self.name].iter().chain(&self.frames) {
            dot(column.right(), row.y, buf, joint, style);
        }
        dot(row.x, row.y, buf, left, style);
        dot(row.right().saturating_sub(1), row.y, buf, right, style);
    }
}
