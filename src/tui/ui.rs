//! What every view draws with, beside ratatui: the theme, the keys, click targets and a few helpers.
//!
//! A view is a pure function of the model. To find what a click hit, the same view is run again
//! with a probe, so drawing and hit-testing cannot disagree and no geometry is stored.

use std::{cell::Cell, ops::Range};

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
    style::{Style, Styled},
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Padding, Paragraph, Widget, Wrap},
};

use super::{
    commands::{Command, Keymap, Tab},
    theme::Theme,
};
use crate::{
    rules::{Count, Pin, Place},
    series::{FeetBoard, Seat, TargetBoard},
    simulation::Board,
    text::{Charset, display_width, printable},
};

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClickTarget {
    Command(Command),
    Tab(Tab),
    Pin(Pin),
    /// A number of pins knocked down.
    Count(Count),
    /// The marked pins as a leave, and a miss at them. The miss key has to be pressed twice for that.
    LeaveAndMiss,
    /// A board of the lane, to aim at.
    Board(Board),
    /// A board of the approach, for the feet of a line.
    FeetBoard(FeetBoard),
    /// A board at the arrows, for the target of a line.
    TargetBoard(TargetBoard),
    /// A bowler's row on a scoresheet.
    Bowler(Seat),
    /// A throw's box on a scoresheet.
    ThrowBox {
        seat: Seat,
        place: Place,
    },
    /// An item of a list or a field of a form, by its index.
    Row(usize),
    /// A heading that a table can be sorted by.
    Column(usize),
}

impl From<Command> for ClickTarget {
    fn from(command: Command) -> ClickTarget {
        ClickTarget::Command(command)
    }
}

/// What a view is given for one pass of drawing, and what it reports back.
pub struct Ui<'a> {
    pub theme: Theme,
    pub charset: Charset,
    pub keymap: &'a Keymap,
    /// While a simulated ball is rolling, how far through the roll it is, from 0 to 1.
    pub roll_progress: Option<f64>,
    /// Where the user clicked, if this pass is to find what is there.
    pub probe: Option<Position>,
    /// What lies under the probe. The last target drawn there wins.
    pub hit: Cell<Option<ClickTarget>>,
    /// Where the terminal's own cursor goes, in a text field.
    pub caret: Cell<Option<Position>>,
}

impl Ui<'_> {
    /// Declares that a click in `area` lands on `target`.
    pub fn make_clickable(&self, area: Rect, target: impl Into<ClickTarget>) {
        if self.probe.is_some_and(|probe| area.contains(probe)) {
            self.hit.set(Some(target.into()));
        }
    }

    /// A block with a faint border and a strong title.
    pub fn panel(&self, title: &str) -> Block<'static> {
        rounded_block(self.theme.faint, title, self.theme.strong)
    }

    /// A command's key, in the style of keys.
    pub fn key_span(&self, command: Command) -> Span<'static> {
        self.keymap.key_label(command).set_style(self.theme.accent)
    }

    /// Replaces the symbols that this terminal would show badly, whichever widgets drew them.
    pub fn adapt_to_terminal(&self, buf: &mut Buffer) {
        for index in 0..buf.content.len() {
            if let Some(symbol) = self.replacement_symbol(buf, index) {
                buf.content[index].set_symbol(&symbol);
            }
        }
    }

    /// What to show in the cell at `index`, or `None` if it can stay as it is.
    fn replacement_symbol(&self, buf: &Buffer, index: usize) -> Option<String> {
        let symbol = buf.content[index].symbol();
        let is_one_ascii_character = symbol.len() == 1;
        if is_one_ascii_character {
            return None;
        }
        let is_circled_digit = symbol.starts_with(|first| ('①'..='⑩').contains(&first));
        let is_last_in_row = (index + 1).is_multiple_of(usize::from(buf.area.width));
        if is_circled_digit && !is_last_in_row && buf.content[index + 1].symbol() == " " {
            // Terminals shrink or clip a circled digit unless a real space follows it, and
            // ratatui does not send unchanged blanks. So the space goes in the digit's own cell.
            Some(format!("{symbol} "))
        } else if printable(symbol) != symbol {
            Some(" ".into())
        } else if self.charset == Charset::Ascii {
            Some(self.charset.substitute_symbols(symbol).into())
        } else {
            None
        }
    }
}

/// A block with rounded corners, and one column of padding on each side.
pub fn rounded_block(border_style: Style, title: &str, title_style: Style) -> Block<'static> {
    let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border_style)
        .title(title.set_style(title_style))
        .padding(Padding::horizontal(1))
}

/// Renders a block, and returns the area inside it.
pub fn render_block(block: Block, area: Rect, buf: &mut Buffer) -> Rect {
    let inner = block.inner(area);
    block.render(area, buf);
    inner
}

/// A paragraph whose lines wrap at their spaces.
pub fn wrapped_paragraph<'a>(lines: impl IntoIterator<Item: Into<Line<'a>>>) -> Paragraph<'a> {
    Paragraph::new(Text::from_iter(lines)).wrap(Wrap { trim: false })
}

/// A rectangle in the middle of `area`, as large as is asked for or as fits.
pub fn centered_rect(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// `area` without `margin` columns on its left and on its right.
pub fn inset_sides(area: Rect, margin: u16) -> Rect {
    area.inner(Margin::new(margin, 0))
}

/// The bottom border of a block in `area`, between its corners.
pub fn bottom_border_of(area: Rect) -> Rect {
    inset_sides(area, 1).rows().next_back().unwrap_or_default()
}

/// The number of columns that `text` takes on the screen.
pub fn width_in_cells(text: &str) -> u16 {
    saturating_u16(display_width(text))
}

/// Converts a length to the type in which ratatui counts cells.
pub fn saturating_u16(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

/// The indexes of a list to show in `row_count` rows, with `selected` as near the middle as it can be.
pub fn visible_range(length: usize, selected: usize, row_count: usize) -> Range<usize> {
    let latest_start = length.saturating_sub(row_count);
    let start = selected.saturating_sub(row_count / 2).min(latest_start);
    start..length.min(start + row_count)
}

/// Sets each cell of `area` that is on the screen.
pub fn fill_area(area: Rect, buf: &mut Buffer, symbol: char, style: Style) {
    for position in area.intersection(buf.area).positions() {
        buf[position].set_char(symbol).set_style(style);
    }
}

/// Sets one cell, if it is on the screen.
pub fn set_cell(x: u16, y: u16, buf: &mut Buffer, symbol: char, style: Style) {
    if let Some(cell) = buf.cell_mut((x, y)) {
        cell.set_char(symbol).set_style(style);
    }
}
