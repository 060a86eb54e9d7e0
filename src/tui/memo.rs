//! Keeping the result of slow work, such as a forecast, so that each key need not do it again.

use std::cell::{RefCell, RefMut};

/// The latest value that was worked out, with all the inputs that it was worked out from.
pub struct Memo<K, V>(RefCell<Option<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::new(None))
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    /// Returns the value for `inputs`. It calls `compute` unless they are the same as last time.
    pub fn get_or_compute(&self, inputs: K, compute: impl FnOnce(&K) -> V) -> RefMut<'_, V> {
        RefMut::map(self.0.borrow_mut(), |latest| {
            let value = match latest.take() {
                Some((previous_inputs, value)) if previous_inputs == inputs => value,
                _ => compute(&inputs),
            };
            // The newer of two equal inputs is kept, so that an `Arc` next compares by its address.
            let (_, value) = latest.insert((inputs, value));
            value
        })
    }
}
