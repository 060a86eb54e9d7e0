//! What a card's question, its feedback and Explore draw alike: the layout, a leave, and its
//! lesson.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::Span,
    widgets::Widget,
};

use crate::{
    practice::{Aim, Drill, Sight, Viewpoint, explain_leave},
    rules::{Pin, Pins},
    series::Hand,
    text::wrap,
    tui::{
        ui::{Ui, centered_rect, wrapped_paragraph},
        widgets::{
            approach::Approach,
            rack::{FROM_ABOVE, PinLook, RackDiagram},
        },
    },
};

/// The most room that a card uses.
const CARD_WIDTH: u16 = 140;
const CARD_HEIGHT: u16 = 42;
pub const BUTTON_HEIGHT: u16 = 3;
/// The most columns that a button takes when it is the only one.
pub const ONE_BUTTON_WIDTH: u16 = 30;
/// The most columns that a lesson takes beside a picture.
const LESSON_WIDTH: u16 = 44;
/// A lesson with more rows than this has a blank line after each paragraph.
const CRAMPED_LESSON_HEIGHT: u16 = 18;

/// The part of the screen that a card uses.
pub fn card_area(screen: Rect) -> Rect {
    centered_rect(screen, CARD_WIDTH, CARD_HEIGHT)
}

/// The part of the screen for a card with a rack. One seen from the approach needs all of it.
pub fn card_area_for(view: Viewpoint, screen: Rect) -> Rect {
    if view == Viewpoint::Approach { screen } else { card_area(screen) }
}

/// Whether a card has buttons under its picture. Where the picture needs every row, the keys go on
/// the border instead.
pub fn has_buttons(drill: Drill, view: Viewpoint) -> bool {
    match drill {
        Drill::Shoot => false,
        Drill::Read | Drill::Call | Drill::Spot => view == Viewpoint::Above,
        Drill::Number | Drill::Set | Drill::Name => true,
    }
}

/// The places of a card's heading, picture and buttons. A question and its answer share them, so
/// that the rack stays where it is.
pub fn card_rows(drill: Drill, view: Viewpoint, inner: Rect) -> [Rect; 3] {
    let buttons_height = if has_buttons(drill, view) { BUTTON_HEIGHT } else { 0 };
    vertical![==1, *=1, ==buttons_height].areas(inner)
}

/// The picture's box and the lesson's, side by side.
pub fn picture_and_lesson_areas(screen: Rect) -> [Rect; 2] {
    let area = card_area(screen);
    let lesson_width = (area.width * 3 / 8).min(LESSON_WIDTH);
    horizontal![*=1, ==lesson_width].areas(area)
}

/// How each pin of a rack looks, when some stand and some are picked out.
pub fn pin_looks(ui: &Ui, standing: Pins, highlighted: Pins) -> impl Fn(Pin) -> PinLook {
    move |pin| {
        if highlighted.contains(pin) {
            PinLook::Highlighted(ui.theme.accent)
        } else if standing.contains(pin) {
            PinLook::Standing
        } else {
            PinLook::Fallen(ui.theme.faint)
        }
    }
}

/// What a leave is drawn for.
#[derive(Clone, Copy)]
pub enum LeavePurpose {
    /// The pins have no numbers, and none is picked out.
    Question,
    /// The pins have their numbers when seen from above, and those that differ are picked out.
    Explanation { differing: Pins },
}

/// Draws a leave, as a question or as an explanation. `sight` is for the view from the approach.
pub fn render_leave(
    ui: &Ui,
    leave: Pins,
    (view, sight): (Viewpoint, Sight),
    purpose: LeavePurpose,
    area: Rect,
    buf: &mut Buffer,
) {
    let highlighted = match purpose {
        LeavePurpose::Question => Pins::default(),
        LeavePurpose::Explanation { differing } => differing,
    };
    let looks = &pin_looks(ui, leave, highlighted);
    match view {
        Viewpoint::Approach => {
            Approach { ui, standing: leave, marked: highlighted, sight }.render(area, buf)
        }
        Viewpoint::Above if matches!(purpose, LeavePurpose::Explanation { .. }) => {
            RackDiagram::new(ui, FROM_ABOVE, looks).render(area, buf)
        }
        Viewpoint::Above => RackDiagram::new(ui, FROM_ABOVE, looks).unnumbered().render(area, buf),
    }
}

/// A few paragraphs on how to shoot a leave, and why.
pub struct Lesson {
    /// What comes before the shot, such as the bowler's mistake or what their ball did.
    pub headline: Option<String>,
    pub leave: Pins,
    pub hand: Hand,
    /// What comes after the explanation.
    pub footnotes: Vec<String>,
}

impl Lesson {
    /// Draws the paragraphs, and stops before the first that would not fit.
    pub fn render(self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let is_spaced = area.height > CRAMPED_LESSON_HEIGHT;
        let mut lines = Vec::new();
        let mut rows_used = 0;
        for paragraph in self.paragraphs(ui) {
            rows_used += wrap(&paragraph.content, area.width.into()).len();
            if rows_used > usize::from(area.height) {
                break;
            }
            lines.push(paragraph);
            if is_spaced {
                lines.push(Span::default());
                rows_used += 1;
            }
        }
        wrapped_paragraph(lines).render(area, buf);
    }

    fn paragraphs(self, ui: &Ui) -> Vec<Span<'static>> {
        let shot = Aim::at(self.leave, self.hand).instructions(self.hand).join(" ");
        let mut explanation = explain_leave(self.leave, self.hand);
        let mut paragraphs = Vec::new();
        if let Some(headline) = self.headline {
            explanation.retain(|paragraph| *paragraph != headline);
            paragraphs.push(headline.set_style(ui.theme.strong));
        }
        paragraphs.push(shot.set_style(ui.theme.accent.not_bold()));
        paragraphs.extend(explanation.into_iter().map(Span::from));
        paragraphs.extend(self.footnotes.into_iter().map(Span::from));
        paragraphs
    }
}
