//! The five screens, and the trait through which the app drives them. Each screen owns its state and
//! its view, and none imports another.

pub mod games;
pub mod practice;
pub mod score;
pub mod season;
pub mod stats;

use jiff::Timestamp;
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Styled,
    text::Line,
    widgets::Widget,
};

use super::{
    commands::{Command, Key, Scope},
    context::Context,
    motion::Motion,
    ui::{ClickTarget, Ui, centered_rect, wrapped_paragraph},
};
use crate::stats::Filter;

/// The room for the message on an empty screen.
const EMPTY_MESSAGE_SIZE: Size = Size::new(60, 6);

/// Commands that go together, and a word or two for them at the foot of the screen.
pub struct Hint {
    pub commands: &'static [Command],
    pub label: &'static str,
}

/// What the header says about a screen.
pub struct Caption {
    /// This is clipped if the header is too narrow.
    pub name: String,
    pub detail: String,
}

/// One of the screens that the tabs lead to.
pub trait Screen {
    /// The scope whose keys work now.
    fn scope(&self) -> Scope;

    /// Runs a command, which may come from a key, a click, a menu or the palette.
    fn run(&mut self, command: Command, context: &mut Context);

    /// Handles a click on anything but a command or a tab.
    fn click(&mut self, target: ClickTarget, context: &mut Context);

    /// The hints for the foot of the screen, with the most needed first.
    fn hints(&self, context: &Context) -> Vec<Hint>;

    fn caption(&self, context: &Context) -> Caption;

    fn render(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer);

    /// The status line above the hints. A notice takes its place while there is one.
    fn status_line(&self, context: &Context, ui: &Ui) -> Line<'static>;

    /// Brings the screen's own state into line with the model. This is called after every event.
    fn sync_with_model(&mut self, context: &mut Context);

    /// This is called when the screen comes into view.
    fn enter(&mut self, _context: &mut Context) {}

    /// Takes a key as text, ahead of any binding. Returns whether it did.
    fn take_as_text(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
    }

    fn paste(&mut self, _text: &str, _context: &mut Context) {}

    /// Handles a turn of the wheel. Where throws are entered, a brush of the trackpad must do nothing.
    fn scroll(&mut self, _motion: Motion) {}

    fn set_filter(&mut self, _filter: Filter) {}

    /// When the screen will next change by itself.
    fn deadline(&self) -> Option<Timestamp> {
        None
    }
}

/// Keeps the hints that apply. Each candidate says first whether its commands would do anything now.
fn applicable_hints<const N: usize>(
    candidates: [(bool, &'static [Command], &'static str); N],
) -> Vec<Hint> {
    let mut applicable = Vec::new();
    for (applies, commands, label) in candidates {
        if applies {
            applicable.push(Hint { commands, label });
        }
    }
    applicable
}

/// Says, in the middle of an empty area, why it is empty and how to fill it.
fn render_empty_message(ui: &Ui, headline: &str, advice: &str, area: Rect, buf: &mut Buffer) {
    let lines = [headline.set_style(ui.theme.strong), "".into(), advice.into()];
    wrapped_paragraph(lines)
        .render(centered_rect(area, EMPTY_MESSAGE_SIZE.width, EMPTY_MESSAGE_SIZE.height), buf);
}

/// The status line that labels the examples, and says how to replace them.
fn examples_status_line(context: &Context, ui: &Ui) -> Line<'static> {
    let label = "Generated examples, until you score or import games into ";
    let folder = context.scorebook.library().folder().path().display().to_string();
    Line::from_iter([label.set_style(ui.theme.correcting), folder.into()])
}
