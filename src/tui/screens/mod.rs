//! The four screens. Each owns its state, its actions, its keys and its view.

mod filters;
pub mod games;
pub mod practice;
pub mod score;
mod setup;
pub mod stats;

use jiff::Timestamp;
use ratatui::layout::Rect;

use super::{
    context::Context,
    keymap::{Action, Key, Keymap},
    surface::{Cut, Surface},
    theme::PLAIN,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Score,
    Games,
    Stats,
    Practice,
}

impl Tab {
    pub const ALL: [Tab; 4] = [Tab::Score, Tab::Games, Tab::Stats, Tab::Practice];
}

pub trait Screen {
    fn keymap(&self) -> &'static Keymap;

    /// Whether an action would do anything now, and so deserves a hint.
    fn offers(&self, action: Action, cx: &Context) -> bool;

    /// For the header: a name, which may be cut short, and a detail, which is not.
    fn caption(&self, cx: &Context) -> [String; 2];

    fn view(&self, cx: &Context, s: &mut Surface, area: Rect);

    /// Draws the line that a notice takes over.
    fn aside(&self, cx: &Context, s: &mut Surface, row: Rect);

    /// Brings the screen's own state into line with the model, after every event.
    fn catch_up(&mut self, cx: &mut Context);

    /// The screen has just come into view.
    fn enter(&mut self, _: &mut Context) {}

    /// Takes a key as text, ahead of any binding. Returns whether it did.
    fn type_in(&mut self, _: Key) -> bool {
        false
    }

    fn paste(&mut self, _: &str, _: &mut Context) {}

    /// When the screen changes by itself.
    fn deadline(&self) -> Option<Timestamp> {
        None
    }
}

/// A few sentences in the middle of an otherwise empty area.
fn explain_emptiness(s: &mut Surface, area: Rect, headline: &str, advice: &str) {
    let mut block = area.middle(60, 6);
    s.paragraph(&mut block, headline, s.theme.strong);
    block.cut_top(1);
    s.paragraph(&mut block, advice, PLAIN);
}

/// Labels the examples, and says how to replace them.
fn examples_aside(cx: &Context, s: &mut Surface, row: Rect) {
    let theme = s.theme;
    let folder = cx.library.folder().path().display().to_string();
    s.pen(row)
        .put("Generated examples, until you score or import games into ", theme.correcting)
        .put(&folder, PLAIN);
}
