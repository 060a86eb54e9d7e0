//! The pins that have been marked as standing, by key or click.

use crate::rules::{Pin, Pins};

#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// In the order they were marked.
    pins: Vec<Pin>,
    /// The marks before the last key, if that was a `1`.
    before_one: Option<Vec<Pin>>,
}

impl Marks {
    pub fn pins(&self) -> Pins {
        self.pins.iter().copied().collect()
    }

    /// Marks or unmarks a pin. One that is not among `standing` is the error.
    pub fn toggle(&mut self, pin: Pin, standing: Pins) -> Result<(), Pin> {
        self.interrupt();
        match self.pins.iter().position(|&marked| marked == pin) {
            Some(at) => drop(self.pins.remove(at)),
            None if standing.contains(pin) => self.pins.push(pin),
            None => return Err(pin),
        }
        Ok(())
    }

    /// The ten pin's key straight after the head pin's takes that back, so `10` is the ten pin.
    pub fn type_pin(&mut self, pin: Pin, standing: Pins) -> Result<(), Pin> {
        if let (Pin::TEN, Some(before)) = (pin, self.before_one.take()) {
            self.pins = before;
        }
        let before = self.pins.clone();
        let outcome = self.toggle(pin, standing);
        self.before_one = (pin == Pin::HEAD).then_some(before);
        outcome
    }

    /// Another key has come between the digits.
    pub fn interrupt(&mut self) {
        self.before_one = None;
    }

    pub fn unmark_last(&mut self) {
        self.interrupt();
        self.pins.pop();
    }

    pub fn invert(&mut self, standing: Pins) {
        self.interrupt();
        self.pins = (standing - self.pins()).iter().collect();
    }
}
