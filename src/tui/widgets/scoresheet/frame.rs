//! One frame's box on the scoresheet.

use super::{
    Scoresheet, at,
    large::{self, Large},
    row_of,
};
use crate::{
    present::sheet::{Cell, glyph},
    rules::{Mark, Pins, Place},
    series::Seat,
    tui::ui::*,
};

/// One throw's box, and how it shows if it is selected.
struct Throw {
    place: Place,
    mark: Option<Mark>,
    selected: Option<Style>,
}

/// `3-10` or `7 pin`: never a bare number, which would be taken for a total.
fn numbers(leave: Pins) -> String {
    if leave.count().get() == 1 { format!("{leave} pin") } else { leave.to_string() }
}

impl Scoresheet<'_> {
    /// A frame's marks, its running total and, if there is room, its leave.
    pub(super) fn frame(&self, seat: Seat, cell: &Cell, area: Rect, buf: &mut Buffer) {
        let (theme, throws) = (self.ui.theme, self.throws(seat, cell));
        self.ui.target(area, Target::Box(seat, Place::first_in(cell.number)));
        let total = match cell.total {
            Some(pins) => pins.to_string().set_style(if cell.missed { theme.faint } else { PLAIN }),
            None => "++"[..cell.waiting.into()].set_style(theme.faint),
        };
        let tall = if area.height >= 2 * large::ROWS { large::ROWS } else { 1 };
        if tall > 1 {
            self.large_marks(seat, &throws, area, buf);
            let digits = Large::text(&total.content, self.ui.charset);
            let below = Rect { y: area.y + tall, height: tall, ..area };
            let spot = middle(below, digits.width(), tall);
            digits.render(total.style, spot, buf);
        } else {
            let boxes = self.marks(seat, &throws, area, buf);
            total.into_right_aligned_line().render(at(boxes, row_of(area, 1)), buf);
        }
        if cell.missed {
            "··".set_style(theme.faint).into_centered_line().render(area, buf);
        }
        if self.series[seat].notes.frames.contains_key(&cell.number) {
            "*".set_style(theme.accent).render(row_of(area, tall), buf);
        }
        if let Some((left, stayed)) = cell.leave().filter(|&(left, _)| left != Pins::ALL) {
            let style = if stayed.is_empty() { theme.faint } else { theme.bad.not_bold() };
            let words = crate::text::clip(&numbers(left), area.width.into()).into_owned();
            words.set_style(style).into_centered_line().render(row_of(area, 2 * tall), buf);
        }
    }

    fn throws(&self, seat: Seat, cell: &Cell) -> Vec<Throw> {
        let boxes = cell.boxes();
        // A strike has both boxes, and its mark is in the second.
        let struck = boxes.len() == 2 && boxes[0].0 == boxes[1].0;
        let throws = boxes.iter().enumerate().map(|(index, &(ball, mark))| {
            let place = Place { frame: cell.number, ball };
            let is_here = |&(own, _): &(Place, Style)| {
                own == place && self.focus == Some(seat) && !(struck && index == 0)
            };
            Throw { place, mark, selected: self.cursor.filter(is_here).map(|(_, style)| style) }
        });
        throws.collect()
    }

    fn style(&self, throw: &Throw) -> Style {
        throw.selected.or(throw.mark.map(|mark| self.ui.theme.mark(mark))).unwrap_or(PLAIN)
    }

    /// Returns the columns that the boxes took.
    fn marks(&self, seat: Seat, throws: &[Throw], area: Rect, buf: &mut Buffer) -> Rect {
        // Each box is two columns, or three where there is room, and the last is followed by a blank.
        let count = cells(throws.len());
        let pitch = if area.width > 3 * count { 3 } else { 2 };
        let all = Rect { width: pitch * count, ..middle(area, pitch * count + 1, area.height) };
        for (index, throw) in (0..).zip(throws) {
            let spot = Rect { x: all.x + pitch * index, width: pitch, ..all };
            self.ui.target(
                Rect { width: area.right() - spot.x, ..spot },
                Target::Box(seat, throw.place),
            );
            let text = throw.mark.map(|mark| glyph(mark, self.ui.charset));
            let Some(text) = text.or(throw.selected.map(|_| "_".into())) else { continue };
            let line = match throw.mark {
                _ if throw.selected.is_some() => format!("{text:>2}").set_style(self.style(throw)),
                // Most fonts draw ⑧ too small to read, so the circle takes the blanks on each side.
                Some(Mark::Split(count)) if !text.is_ascii() => {
                    let round = Rect { x: spot.right() - 2, width: 3, ..spot };
                    format!("({count})").set_style(self.style(throw)).render(round, buf);
                    continue;
                }
                _ => text.set_style(self.style(throw)),
            };
            line.into_right_aligned_line().render(spot, buf);
        }
        all
    }

    /// A tenth frame of splits and washouts may be too wide, and then has small marks.
    fn large_marks(&self, seat: Seat, throws: &[Throw], area: Rect, buf: &mut Buffer) {
        let charset = self.ui.charset;
        let shown = throws.iter().filter(|throw| throw.mark.is_some() || throw.selected.is_some());
        let shape = |throw: &Throw| {
            throw.mark.map_or(Large::text("_", charset), |mark| Large::mark(mark, charset))
        };
        let shapes: Vec<_> = shown.map(|throw| (throw, shape(throw))).collect();
        let needed = shapes.iter().map(|(_, shape)| shape.width()).sum::<u16>();
        if needed > area.width {
            self.marks(seat, throws, row_of(area, 1), buf);
            return;
        }
        let gaps = cells(shapes.len().saturating_sub(1));
        let gap = u16::from(needed + gaps <= area.width);
        let mut x = middle(area, needed + gap * gaps, 1).x;
        for (throw, shape) in shapes {
            let spot = Rect { x, width: shape.width(), ..area };
            self.ui.target(spot, Target::Box(seat, throw.place));
            let style = self.style(throw);
            shape.render(
                if throw.mark.is_some() { style } else { style.not_reversed() },
                spot,
                buf,
            );
            x += spot.width + gap;
        }
    }
}
