//! Keeping part of a frame for the next one.

use std::cell::RefCell;

use ratatui::{buffer::Cell, layout::Rect};

use super::surface::Surface;

/// The cells that were last drawn in an area, and everything that they depend on.
pub struct Memo<K>(RefCell<Option<(K, Rect, Vec<Cell>)>>);

impl<K> Default for Memo<K> {
    fn default() -> Memo<K> {
        Memo(RefCell::new(None))
    }
}

impl<K: PartialEq> Memo<K> {
    /// Calls `draw` unless `inputs` and `area` are as last time. It must stay within `area`.
    pub fn view(&self, s: &mut Surface, area: Rect, inputs: K, draw: impl FnOnce(&mut Surface)) {
        let mut kept = self.0.borrow_mut();
        match &*kept {
            Some((old, at, cells)) if !s.is_probing() && (old, at) == (&inputs, &area) => {
                s.paste(area, cells)
            }
            _ => {
                draw(s);
                *kept = Some((inputs, area, s.copy(area)));
            }
        }
    }
}
