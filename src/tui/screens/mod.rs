//! The screens. Each owns its state and its view, and none imports another.

pub mod games;
pub mod practice;
pub mod score;
pub mod season;
pub mod stats;

use jiff::Timestamp;
use ratatui::layout::Rect;

use super::{
    commands::{Command, Key, Scope},
    context::Context,
    motion::Motion,
    surface::{Cut, Surface, Target},
    theme::PLAIN,
};
use crate::stats::Filter;

/// Commands that go together, and a word or two for them at the foot of the screen.
pub struct Hint {
    pub commands: &'static [Command],
    pub label: &'static str,
}

/// What the header says of a screen.
pub struct Caption {
    /// May be cut short.
    pub name: String,
    pub detail: String,
}

/// Keeps the hints whose commands would do something now.
fn hints<const N: usize>(all: [(bool, &'static [Command], &'static str); N]) -> Vec<Hint> {
    all.into_iter()
        .filter_map(|(works, commands, label)| works.then_some(Hint { commands, label }))
        .collect()
}

pub trait Screen {
    /// Whose keys work now.
    fn scope(&self) -> Scope;

    fn run(&mut self, command: Command, cx: &mut Context);

    fn click(&mut self, target: Target, cx: &mut Context);

    /// The most needed first.
    fn hints(&self, cx: &Context) -> Vec<Hint>;

    fn caption(&self, cx: &Context) -> Caption;

    fn view(&self, cx: &Context, s: &mut Surface, area: Rect);

    /// Draws the line that a notice takes over.
    fn aside(&self, cx: &Context, s: &mut Surface, row: Rect);

    /// Brings the screen's own state into line with the model, after every event.
    fn catch_up(&mut self, cx: &mut Context);

    /// The screen has just come into view.
    fn enter(&mut self, _: &mut Context) {}

    /// Takes a key as text, ahead of any binding. Returns whether it did.
    fn type_in(&mut self, _: Key, _: &mut Context) -> bool {
        false
    }

    fn paste(&mut self, _: &str, _: &mut Context) {}

    /// A turn of the wheel. Where throws are entered, a brush of the trackpad must do nothing.
    fn scroll(&mut self, _: Motion) {}

    fn set_filter(&mut self, _: Filter) {}

    /// When the screen changes by itself.
    fn deadline(&self) -> Option<Timestamp> {
        None
    }
}

/// A screen's pages along a row, with the one in view lit.
fn draw_pages<P: PartialEq + std::fmt::Debug>(
    s: &mut Surface,
    row: Rect,
    pages: &[(P, Command)],
    in_view: &P,
) {
    let selected = s.theme.selected;
    let mut pen = s.pen(row);
    for (page, command) in pages {
        pen.link(*command, |pen| {
            pen.put(&format!(" {page:?} "), if page == in_view { selected } else { PLAIN })
        });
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
    let folder = cx.book.library().folder().path().display().to_string();
    s.pen(row)
        .put("Generated examples, until you score or import games into ", theme.correcting)
        .put(&folder, PLAIN);
}
