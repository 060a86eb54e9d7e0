//! Keeping work from one frame for the next.

use std::cell::{RefCell, RefMut};

use ratatui::{buffer::Cell, layout::Rect};

use super::surface::Surface;

/// A value, and all the inputs that it was worked out from.
pub struct Memo<K, V>(RefCell<Option<(K, V)>>);

/// The cells of an area.
pub type Picture<K> = Memo<(K, Rect), Vec<Cell>>;

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::new(None))
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    /// Calls `work` unless `inputs` are as last time.
    pub fn get(&self, inputs: K, work: impl FnOnce(&K) -> V) -> RefMut<'_, V> {
        RefMut::map(self.0.borrow_mut(), |kept| {
            let value = match kept.take() {
                Some((old, value)) if old == inputs => value,
                _ => work(&inputs),
            };
            // The newer of two equal inputs is kept, so that an `Arc` next compares by its address.
            &mut kept.insert((inputs, value)).1
        })
    }
}

impl<K: PartialEq> Picture<K> {
    /// `draw` must stay within `area`.
    pub fn view(&self, s: &mut Surface, area: Rect, inputs: K, draw: fn(&K, &mut Surface, Rect)) {
        // Only drawing finds what a click hit.
        if s.is_probing() {
            return draw(&inputs, s, area);
        }
        let cells = self.get((inputs, area), |(inputs, _)| {
            draw(inputs, s, area);
            s.copy(area)
        });
        s.paste(area, &cells);
    }
}
