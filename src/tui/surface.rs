//! What views draw on.
//!
//! A view is a pure function of the model. To find what a click hit, the same view is run again
//! with a probe, so drawing and hit-testing cannot disagree and no geometry is stored.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Margin, Position, Rect},
    style::{Modifier, Style},
};

use super::{
    commands::{Command, Keymap, Tab},
    theme::{PLAIN, Theme},
};
use crate::{
    rules::{Count, Pin, Place},
    series::Seat,
    text::{Charset, clip, printable, width, wrap},
};

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Command(Command),
    Tab(Tab),
    Pin(Pin),
    Count(Count),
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

pub struct Surface<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pub charset: Charset,
    pub keymap: &'a Keymap,
    probe: Option<Position>,
    hit: Option<Target>,
    /// Where the terminal's own cursor goes, in a text field.
    pub caret: Option<Position>,
}

/// Writes along one row, and never past its right end.
pub struct Pen<'s, 'a> {
    surface: &'s mut Surface<'a>,
    /// What is left of the row.
    room: Rect,
}

/// The columns that `text` takes.
pub fn span(text: &str) -> u16 {
    width(text).try_into().unwrap_or(u16::MAX)
}

/// A length as a count of cells.
pub fn cells(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

/// The part of a list to show in `room` rows, with `selected` in view.
pub fn window(length: usize, selected: usize, room: usize) -> std::ops::Range<usize> {
    let start = selected.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
}

/// Cutting rectangles. Each part is as large as there is room for.
pub trait Cut: Sized {
    fn cut_top(&mut self, rows: u16) -> Self;
    fn cut_bottom(&mut self, rows: u16) -> Self;
    fn cut_left(&mut self, columns: u16) -> Self;
    fn cut_right(&mut self, columns: u16) -> Self;
    fn middle(self, columns: u16, rows: u16) -> Self;
    fn padded(self, columns: u16) -> Self;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let part = Rect { height: rows.min(self.height), ..*self };
        self.y = part.bottom();
        self.height -= part.height;
        part
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let rest = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let part = Rect { width: columns.min(self.width), ..*self };
        self.x = part.right();
        self.width -= part.width;
        part
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let rest = self.cut_left(self.width.saturating_sub(columns));
        std::mem::replace(self, rest)
    }

    fn middle(self, columns: u16, rows: u16) -> Rect {
        let (width, height) = (columns.min(self.width), rows.min(self.height));
        Rect::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    fn padded(self, columns: u16) -> Rect {
        self.middle(self.width.saturating_sub(2 * columns), self.height)
    }
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, charset: Charset, keymap: &'a Keymap) -> Self {
        Surface { buffer, theme, charset, keymap, probe: None, hit: None, caret: None }
    }

    /// The same, noting what is drawn at one position.
    pub fn probing(self, at: Position) -> Self {
        Surface { probe: Some(at), ..self }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// What lies under the probe. The last target drawn there wins.
    pub fn hit(&self) -> Option<Target> {
        self.hit
    }

    pub fn is_probing(&self) -> bool {
        self.probe.is_some()
    }

    pub fn copy(&self, area: Rect) -> Vec<Cell> {
        area.positions().filter_map(|at| self.buffer.cell(at).cloned()).collect()
    }

    /// Puts back what was [copied](Self::copy) from the same area.
    pub fn paste(&mut self, area: Rect, cells: &[Cell]) {
        for (y, row) in (area.y..).zip(cells.chunks(area.width.max(1).into())) {
            let start = self.buffer.index_of(area.x, y);
            self.buffer.content[start..][..row.len()].clone_from_slice(row);
        }
    }

    pub fn target(&mut self, area: Rect, target: impl Into<Target>) {
        if self.probe.is_some_and(|probe| area.contains(probe)) {
            self.hit = Some(target.into());
        }
    }

    /// Puts everything drawn so far behind a dialog: dimmed, and deaf to clicks.
    pub fn recede(&mut self) {
        self.hit = None;
        for cell in &mut self.buffer.content {
            (cell.fg, cell.bg, cell.modifier) = Default::default();
            cell.set_style(self.theme.faint);
        }
    }

    /// A pen at the start of the first row of `area`.
    pub fn pen(&mut self, mut area: Rect) -> Pen<'_, 'a> {
        let room = area.cut_top(1).intersection(self.area());
        Pen { surface: self, room }
    }

    /// A pen for the first row of `area`, which then gives that row up.
    pub fn line(&mut self, area: &mut Rect) -> Pen<'_, 'a> {
        self.pen(area.cut_top(1))
    }

    /// Sets one cell to one of the program's own narrow symbols.
    pub fn symbol(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        let symbol = self.charset.symbol(symbol);
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            (cell.fg, cell.bg, cell.modifier) = Default::default();
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn centred(&mut self, mut area: Rect, text: &str, style: Style) {
        self.pen(area.cut_top(1).middle(span(text), 1)).put(text, style);
    }

    pub fn flush_right(&mut self, mut area: Rect, text: &str, style: Style) {
        self.pen(area.cut_right(span(text))).put(text, style);
    }

    /// Wraps `text` into the top of `area`, which gives those rows up.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in wrap(text, area.width.into()) {
            self.line(area).put(line, style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        for Position { x, y } in area.positions() {
            self.symbol(x, y, symbol, style);
        }
    }

    /// Underlines a row, which parts it from the next where there is no room for a rule.
    pub fn underline(&mut self, row: Rect) {
        for at in row.intersection(self.area()).positions() {
            let cell = &mut self.buffer[at];
            if cell.symbol() == " " && cell.modifier.is_empty() {
                cell.set_style(self.theme.faint);
            }
            cell.modifier |= Modifier::UNDERLINED;
        }
    }

    /// Blanks `area`, and any wide letter that reaches into it.
    pub fn clear(&mut self, area: Rect) {
        self.fill(area, ' ', PLAIN);
        for y in area.top()..area.bottom() {
            let beside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = beside.filter(|cell| width(cell.symbol()) > 1) {
                cell.reset();
            }
        }
    }

    /// Draws a rounded border with a title, and returns what is inside it.
    pub fn boxed(&mut self, area: Rect, border: Style, title: &str, title_style: Style) -> Rect {
        if area.width < 2 || area.height < 2 {
            return Rect::default();
        }
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for y in [area.y, bottom] {
            self.fill(Rect { y, height: 1, ..area }, '─', border);
        }
        for x in [area.x, right] {
            self.fill(Rect { x, width: 1, ..area }, '│', border);
        }
        for (x, y, corner) in [
            (area.x, area.y, '╭'),
            (right, area.y, '╮'),
            (area.x, bottom, '╰'),
            (right, bottom, '╯'),
        ] {
            self.symbol(x, y, corner, border);
        }
        if !title.is_empty() {
            let title = clip(title, usize::from(area.width).saturating_sub(4));
            self.pen(area.padded(1)).gap(1).put(&title, title_style).gap(1);
        }
        area.inner(Margin::new(1, 1))
    }

    /// A quiet box with a strong title.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.boxed(area, self.theme.faint, title, self.theme.strong)
    }
}

/// ASCII, and the program's own lines, blocks and arrows: each is one cell by itself.
fn is_narrow(c: char) -> bool {
    matches!(c, ' '..='~' | '·' | '…' | '←'..='↓' | '─'..='●')
}

impl Pen<'_, '_> {
    pub fn put(&mut self, text: &str, style: Style) -> &mut Self {
        let Rect { x, y, .. } = self.room;
        if self.room.is_empty() {
            return self;
        }
        if text.len() <= self.room.width.into() && text.chars().all(is_narrow) {
            for symbol in text.chars() {
                self.surface.symbol(self.room.cut_left(1).x, y, symbol, style);
            }
            return self;
        }
        let safe = printable(text);
        let room = usize::from(self.room.width);
        let clipped = clip(&safe, room);
        let text = self.surface.charset.spell(&clipped);
        let taken = self.room.cut_left(span(&text));
        self.surface.fill(taken, ' ', PLAIN);
        self.surface.buffer.set_stringn(x, y, &text, room, style);
        // Terminals shrink or clip a circled digit unless a real space follows it, and ratatui
        // does not send unchanged blanks. So the space rides in the digit's own cell.
        for x in taken.left()..taken.right().saturating_sub(1) {
            let circled = |symbol: &str| symbol.starts_with(|c| ('①'..='⑩').contains(&c));
            let [cell, next] = [x, x + 1].map(|x| self.surface.buffer[(x, y)].symbol());
            if circled(cell) && next == " " {
                let spaced = format!("{cell} ");
                self.surface.buffer[(x, y)].set_symbol(&spaced);
            }
        }
        self
    }

    pub fn gap(&mut self, columns: u16) -> &mut Self {
        let blank = self.room.cut_left(columns);
        self.surface.fill(blank, ' ', PLAIN);
        self
    }

    /// `text` at the left of a column this wide.
    pub fn column(&mut self, columns: u16, text: &str, style: Style) -> &mut Self {
        let column = self.room.cut_left(columns);
        self.surface.fill(column, ' ', style);
        self.surface.pen(column).put(text, style);
        self
    }

    /// `text` at the right of a column this wide.
    pub fn figure(&mut self, columns: u16, text: &str, style: Style) -> &mut Self {
        let column = self.room.cut_left(columns);
        self.surface.fill(column, ' ', style);
        self.surface.flush_right(column, text, style);
        self
    }

    /// Makes whatever `draw` writes a click target.
    pub fn link(
        &mut self,
        target: impl Into<Target>,
        draw: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        let before = self.room;
        draw(self);
        self.surface.target(Rect { width: before.width - self.room.width, ..before }, target);
        self
    }

    /// A command's key and a word for it, which can also be clicked.
    pub fn hint(&mut self, command: Command, label: &str) -> &mut Self {
        self.hints(&[command], label)
    }

    /// The keys of commands that go together. A click runs the last.
    pub fn hints(&mut self, commands: &[Command], label: &str) -> &mut Self {
        let keys = self.surface.keymap.joined(commands);
        let accent = self.surface.theme.accent;
        match commands.last() {
            Some(&command) => {
                self.link(command, |pen| pen.put(&keys, accent).gap(1).put(label, PLAIN))
            }
            None => self,
        }
    }

    /// A command's key alone.
    pub fn key(&mut self, command: Command) -> &mut Self {
        self.put(&self.surface.keymap.key(command), self.surface.theme.accent)
    }

    pub fn room(&self) -> u16 {
        self.room.width
    }
}
