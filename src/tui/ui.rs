//! What every view draws with, beside ratatui: the theme, the keys, and what a click would hit.
//!
//! A view is a pure function of the model. To find what a click hit, the same view is run again
//! with a probe, so drawing and hit-testing cannot disagree and no geometry is stored.

use std::{cell::Cell, ops::Range};

use ratatui::widgets::{BorderType, Wrap};
pub use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Alignment, Flex, Layout, Margin, Position, Rect, Size},
    macros::{horizontal, vertical},
    style::{Color, Modifier, Style, Styled},
    text::{Line, Span, Text},
    widgets::{Block, Clear, Padding, Paragraph, Widget},
};

pub use super::theme::PLAIN;
use super::{
    commands::{Command, Keymap, Tab},
    theme::Theme,
};
use crate::{
    rules::{Count, Pin, Place},
    series::Seat,
    simulation::Board,
    text::{Charset, printable, width},
};

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Command(Command),
    Tab(Tab),
    Pin(Pin),
    Count(Count),
    Board(Board),
    /// A name on a scoresheet.
    Bowler(Seat),
    /// A throw's box on a scoresheet.
    Box(Seat, Place),
    /// An item of a list or a field of a form, by its position.
    Row(usize),
    /// A heading that a table can be sorted by.
    Column(usize),
}

impl From<Command> for Target {
    fn from(command: Command) -> Target {
        Target::Command(command)
    }
}

pub struct Ui<'a> {
    pub theme: Theme,
    pub charset: Charset,
    pub keymap: &'a Keymap,
    /// While a ball is rolling, how far through it is, from 0 to 1.
    pub rolling: Option<f64>,
    pub probe: Option<Position>,
    /// What lies under the probe. The last target drawn there wins.
    pub hit: Cell<Option<Target>>,
    /// Where the terminal's own cursor goes, in a text field.
    pub caret: Cell<Option<Position>>,
}

impl Ui<'_> {
    pub fn target(&self, area: Rect, target: impl Into<Target>) {
        if self.probe.is_some_and(|probe| area.contains(probe)) {
            self.hit.set(Some(target.into()));
        }
    }

    /// A quiet box with a strong title.
    pub fn panel(&self, title: &str) -> Block<'static> {
        boxed(self.theme.faint, title, self.theme.strong)
    }

    pub fn key(&self, command: Command) -> Span<'static> {
        self.keymap.key(command).set_style(self.theme.accent)
    }

    /// Makes a finished frame fit for this terminal, whichever widgets drew it.
    pub fn finish(&self, buf: &mut Buffer) {
        for at in 0..buf.content.len() {
            let symbol = buf.content[at].symbol();
            if symbol.len() == 1 {
                continue;
            }
            let is_circled = symbol.starts_with(|digit| ('①'..='⑩').contains(&digit));
            let has_room = (at + 1) % usize::from(buf.area.width) > 0;
            let mended = if is_circled && has_room && buf.content[at + 1].symbol() == " " {
                // Terminals shrink or clip a circled digit unless a real space follows it, and
                // ratatui does not send unchanged blanks. So the space rides in the digit's cell.
                format!("{symbol} ")
            } else if printable(symbol) != symbol {
                " ".into()
            } else if self.charset == Charset::Ascii {
                self.charset.spell(symbol).into()
            } else {
                continue;
            };
            buf.content[at].set_symbol(&mended);
        }
    }
}

/// A rounded box, with a column's margin inside it.
pub fn boxed(border: Style, title: &str, title_style: Style) -> Block<'static> {
    let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
    block.title(title.set_style(title_style)).padding(Padding::horizontal(1))
}

/// Renders a block, and returns what is inside it.
pub fn inside(block: Block, area: Rect, buf: &mut Buffer) -> Rect {
    let inner = block.inner(area);
    block.render(area, buf);
    inner
}

/// Lines that wrap at their spaces.
pub fn prose<'a>(lines: impl IntoIterator<Item: Into<Line<'a>>>) -> Paragraph<'a> {
    Paragraph::new(Text::from_iter(lines)).wrap(Wrap { trim: false })
}

/// The middle of `area`, as large as asked or as fits.
pub fn middle(area: Rect, columns: u16, rows: u16) -> Rect {
    let (width, height) = (columns.min(area.width), rows.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// `area` without some columns on each side.
pub fn inset(area: Rect, columns: u16) -> Rect {
    area.inner(Margin::new(columns, 0))
}

/// A box's lower border, between its corners.
pub fn foot_of(area: Rect) -> Rect {
    inset(area, 1).rows().next_back().unwrap_or_default()
}

/// The columns that `text` takes.
pub fn columns(text: &str) -> u16 {
    cells(width(text))
}

/// A length as a count of cells.
pub fn cells(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

/// The part of a list to show in `room` rows, with `selected` in view.
pub fn window(length: usize, selected: usize, room: usize) -> Range<usize> {
    let start = selected.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
}

/// Sets each cell of `area` that is on the screen.
pub fn fill(area: Rect, buf: &mut Buffer, symbol: char, style: Style) {
    for at in area.intersection(buf.area).positions() {
        buf[at].set_char(symbol).set_style(style);
    }
}

pub fn dot(x: u16, y: u16, buf: &mut Buffer, symbol: char, style: Style) {
    if let Some(cell) = buf.cell_mut((x, y)) {
        cell.set_char(symbol).set_style(style);
    }
}
