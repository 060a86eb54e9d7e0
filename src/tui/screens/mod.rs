//! The screens. Each owns its state and its view, and none imports another.

pub mod games;
pub mod practice;
pub mod score;
pub mod season;
pub mod stats;

use jiff::Timestamp;

use super::{
    commands::{Command, Key, Scope},
    context::Context,
    motion::Motion,
    ui::*,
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

    fn render(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer);

    /// The line that a notice takes over.
    fn aside(&self, cx: &Context, ui: &Ui) -> Line<'static>;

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

/// A few sentences in the middle of an otherwise empty area.
fn explain_emptiness(ui: &Ui, headline: &str, advice: &str, area: Rect, buf: &mut Buffer) {
    prose([headline.set_style(ui.theme.strong), "".into(), advice.into()])
        .render(middle(area, 60, 6), buf);
}

/// Labels the examples, and says how to replace them.
fn examples_aside(cx: &Context, ui: &Ui) -> Line<'static> {
    let words = "Generated examples, until you score or import games into ";
    let folder = cx.book.library().folder().path().display().to_string();
    Line::from_iter([words.set_style(ui.theme.correcting), folder.into()])
}
