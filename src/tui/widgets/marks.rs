//! The pins that the user has marked as standing, by key or by click.

use crate::rules::{Pin, Pins};

/// The marked pins, and what is needed to take the last key back.
#[derive(Clone, Debug, Default)]
pub struct MarkedPins {
    /// They are in the order in which they were marked.
    pins: Vec<Pin>,
    /// If the last key was the head pin's, the marks as they were before it.
    pins_before_head_pin: Option<Vec<Pin>>,
}

impl MarkedPins {
    pub fn pins(&self) -> Pins {
        self.pins.iter().copied().collect()
    }

    /// Marks or unmarks a pin. A pin that is not among `standing` is returned as the error.
    pub fn toggle(&mut self, pin: Pin, standing: Pins) -> Result<(), Pin> {
        self.end_pin_number();
        if let Some(index) = self.pins.iter().position(|&marked| marked == pin) {
            self.pins.remove(index);
        } else if standing.contains(pin) {
            self.pins.push(pin);
        } else {
            return Err(pin);
        }
        Ok(())
    }

    /// Toggles the pin whose key was pressed. The ten pin's key straight after the head pin's takes
    /// that back, so that typing `10` marks only the ten pin.
    pub fn type_pin(&mut self, pin: Pin, standing: Pins) -> Result<(), Pin> {
        if pin == Pin::TEN
            && let Some(earlier_pins) = self.pins_before_head_pin.take()
        {
            self.pins = earlier_pins;
        }
        let pins_before = self.pins.clone();
        let outcome = self.toggle(pin, standing);
        if pin == Pin::HEAD {
            self.pins_before_head_pin = Some(pins_before);
        }
        outcome
    }

    /// Notes that something else has come after a `1`, so that a `0` no longer makes it `10`.
    pub fn end_pin_number(&mut self) {
        self.pins_before_head_pin = None;
    }

    pub fn unmark_last(&mut self) {
        self.end_pin_number();
        self.pins.pop();
    }

    /// Marks those of the `standing` pins that were not marked, and unmarks the others.
    pub fn invert(&mut self, standing: Pins) {
        self.end_pin_number();
        self.pins = (standing - self.pins()).iter().collect();
    }
}
