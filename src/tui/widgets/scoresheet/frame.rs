//! One frame's box on the scoresheet.

use ratatui::layout::Rect;

use super::{Scoresheet, at};
use crate::{
    present::sheet::{Cell, glyph},
    rules::{Pins, Place},
    series::Seat,
    tui::{
        surface::{Cut, Surface, Target, cells},
        theme::PLAIN,
        widgets::rack::thumbnail,
    },
};

/// `3-10` or `7 pin`: never a bare number, which would be taken for a total.
fn numbers(leave: Pins) -> String {
    if leave.count().get() == 1 { format!("{leave} pin") } else { leave.to_string() }
}

impl Scoresheet<'_> {
    /// A frame's marks, its running total and, if there is room, its leave.
    pub(super) fn frame(&self, s: &mut Surface, mut area: Rect, seat: Seat, cell: &Cell) {
        let theme = s.theme;
        let boxes = self.marks(s, area, seat, cell);
        area.cut_top(1);
        let below = area.cut_top(1);
        match cell.total {
            Some(pins) => s.flush_right(
                at(boxes, below),
                &pins.to_string(),
                if cell.missed { theme.faint } else { PLAIN },
            ),
            None => s.flush_right(at(boxes, below), &"++"[..cell.waiting.into()], theme.faint),
        }
        if self.series[seat].notes.frames.contains_key(&cell.number) {
            s.pen(below).put("*", theme.accent);
        }
        let Some((left, stayed)) = cell.leave() else { return };
        let style = if stayed.is_empty() { theme.faint } else { theme.bad.not_bold() };
        match area.height {
            0 => {}
            1..4 => s.centred(area, &numbers(left), style),
            _ => thumbnail(
                s,
                area.middle(7, area.height),
                left,
                stayed,
                if stayed.is_empty() { PLAIN } else { style },
            ),
        }
    }

    /// Returns the columns that the boxes took.
    fn marks(&self, s: &mut Surface, area: Rect, seat: Seat, cell: &Cell) -> Rect {
        let theme = s.theme;
        let boxes = cell.boxes();
        let cursor =
            self.cursor.filter(|(place, _)| self.focus == Some(seat) && place.frame == cell.number);
        // Each box is two columns, or three where there is room, and the last is followed by a blank.
        let pitch = if area.width > 3 * cells(boxes.len()) { 3 } else { 2 };
        let across = (pitch * cells(boxes.len()) + 1).min(area.width);
        let mut marks = area.middle(across, area.height);
        let taken = Rect { width: pitch * cells(boxes.len()), ..marks };
        let struck = boxes.len() == 2 && boxes[0].0 == boxes[1].0;
        s.target(area, Target::Box(seat, Place::first_in(cell.number)));
        let mut circled = Vec::new();
        for (index, &(ball, mark)) in boxes.iter().enumerate() {
            let place = Place { frame: cell.number, ball };
            let mut spot = marks.cut_left(pitch);
            s.target(Rect { width: area.right() - spot.x, ..spot }, Target::Box(seat, place));
            let selected = cursor.filter(|(at, _)| *at == place && !(struck && index == 0));
            let style = selected
                .map(|(_, style)| style)
                .or(mark.map(|mark| theme.mark(mark)))
                .unwrap_or(PLAIN);
            let text = mark
                .map(|mark| glyph(mark, s.charset))
                .or(selected.map(|_| "_".into()))
                .unwrap_or_default();
            if selected.is_some() {
                s.pen(Rect { x: spot.right() - 2, width: 2, ..spot }).column(2, "", style);
            }
            if text.is_ascii() {
                s.flush_right(spot, &text, style);
            } else {
                circled.push((Rect { width: 2, ..spot.cut_right(1) }, text, style));
            }
        }
        // Last, since each takes the blank that begins the next box.
        for (spot, text, style) in circled {
            s.pen(spot).put(&format!("{text} "), style);
        }
        if cell.missed {
            s.centred(area, "··", theme.faint);
        }
        taken
    }
}
