//! A dialog in which lines are typed, clicked or nudged on a picture of the boards.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    macros::{horizontal, vertical},
    style::Styled,
    text::Line,
    widgets::Widget,
};

use super::{
    Host,
    line_draft::{LineChange, LineDraft, OfferedLine},
    popup::render_popup,
    text_input::TextInput,
};
use crate::{
    limits,
    series::Side,
    text::{Name, capitalize, clip_to_width, or_dash, pad_to_width},
    tui::{
        commands::{Command, Key, Keymap},
        motion::Motion,
        ui::{ClickTarget, Ui, centered_rect, saturating_u16, wrapped_paragraph},
        widgets::{line_picture::LinePicture, links::Links, list::ListView},
    },
};

/// The width of the list and the fields. The picture is wider where there is room.
const TEXT_WIDTH: u16 = 70;
const MIN_SCREEN_WIDTH_FOR_HALF_BOARDS: u16 = 112;
const MAX_LIST_HEIGHT: u16 = 7;
const LABEL_WIDTH: usize = 48;
const MESSAGE_HEIGHT: u16 = 2;

/// Makes the changes, each of which comes with the index of its line, or says why it cannot.
type SubmitFn<H> = dyn Fn(Vec<(usize, LineChange)>, &mut H) -> Result<(), String>;

/// The field that typing goes to.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Boards,
    Ball,
}

/// Some lines, of which one at a time is on the picture. All that are changed are noted together.
pub struct LineDialog<H> {
    title: String,
    drafts: Vec<LineDraft>,
    /// This is always the index of one of the drafts.
    selected: usize,
    focus: Focus,
    error_message: Option<String>,
    submit: Box<SubmitFn<H>>,
}

impl<H: Host> LineDialog<H> {
    /// Returns `None` if `selected` is not the index of one of the lines.
    pub fn new(
        title: String,
        lines: Vec<OfferedLine>,
        selected: usize,
        submit: impl Fn(Vec<(usize, LineChange)>, &mut H) -> Result<(), String> + 'static,
    ) -> Option<LineDialog<H>> {
        if selected >= lines.len() {
            return None;
        }
        Some(LineDialog {
            title,
            drafts: lines.into_iter().map(LineDraft::new).collect(),
            selected,
            focus: Focus::Boards,
            error_message: None,
            submit: Box::new(submit),
        })
    }

    /// Returns the dialog if it stays open.
    pub(super) fn handle_key(mut self, key: Key, host: &mut H) -> Option<Self> {
        self.error_message = None;
        if let Some(command) = self.command_for(key, host.keymap()) {
            return self.run(command, host);
        }
        let draft = &mut self.drafts[self.selected];
        match (self.focus, key) {
            (Focus::Boards, Key::Tab) => self.select_neighbour(Motion::Forward),
            (Focus::Boards, Key::BackTab) => self.select_neighbour(Motion::Back),
            (Focus::Boards, Key::Left) => draft.nudge_feet(Side::Left),
            (Focus::Boards, Key::Right) => draft.nudge_feet(Side::Right),
            (Focus::Boards, Key::Up) => draft.nudge_target(Side::Left),
            (Focus::Boards, Key::Down) => draft.nudge_target(Side::Right),
            (Focus::Boards, _) => {
                self.type_key(host.keymap().digit_for(key).map_or(key, Key::Char))
            }
            (Focus::Ball, Key::Tab | Key::BackTab) => self.set_focus(Focus::Boards),
            (Focus::Ball, Key::Up) => self.pick_ball(Motion::Back),
            (Focus::Ball, Key::Down) => self.pick_ball(Motion::Forward),
            (Focus::Ball, _) => self.type_key(key),
        }
        Some(self)
    }

    /// While a ball's name is typed, every letter is part of it.
    fn command_for(&self, key: Key, keymap: &Keymap) -> Option<Command> {
        let commands: &[Command] = match self.focus {
            Focus::Boards => &[Command::Confirm, Command::Clear, Command::ChooseBall],
            Focus::Ball => &[Command::Confirm],
        };
        let key = key.to_lowercase();
        commands.iter().copied().find(|&command| keymap.keys_of(command).contains(&key))
    }

    /// Returns the dialog if it stays open.
    pub(super) fn handle_click(mut self, target: ClickTarget, host: &mut H) -> Option<Self> {
        self.error_message = None;
        self.set_focus(Focus::Boards);
        match target {
            ClickTarget::Command(command) => return self.run(command, host),
            ClickTarget::FeetBoard(feet) => self.drafts[self.selected].set_feet(feet),
            ClickTarget::TargetBoard(board) => self.drafts[self.selected].set_target(board),
            ClickTarget::Row(index) if index < self.drafts.len() => self.selected = index,
            _ => {}
        }
        Some(self)
    }

    pub(super) fn paste(&mut self, text: &str) {
        if self.has_room_for(text) {
            self.focused_input().paste(text);
        }
    }

    fn run(mut self, command: Command, host: &mut H) -> Option<Self> {
        let outcome = match command {
            Command::Confirm => self.submit_changes(None, host),
            Command::Clear if self.drafts[self.selected].offered.is_removable => {
                self.submit_changes(Some(self.selected), host)
            }
            Command::Clear => Err("nothing was noted just here, so nothing is taken out".into()),
            Command::ChooseBall => {
                self.set_focus(Focus::Ball);
                return Some(self);
            }
            _ => return Some(self),
        };
        self.error_message = Some(capitalize(outcome.err()?));
        Some(self)
    }

    /// Submits every line that has been changed. A line that cannot be is selected instead.
    fn submit_changes(&mut self, removed: Option<usize>, host: &mut H) -> Result<(), String> {
        self.set_focus(Focus::Boards);
        let mut changes = Vec::new();
        for (index, draft) in self.drafts.iter_mut().enumerate() {
            match draft.change() {
                _ if removed == Some(index) => changes.push((index, LineChange::Remove)),
                Ok(Some(change)) => changes.push((index, change)),
                Ok(None) => {}
                Err(error) => {
                    self.selected = index;
                    draft.boards_input.select_all();
                    return Err(error.to_string());
                }
            }
        }
        if changes.is_empty() { Ok(()) } else { (self.submit)(changes, host) }
    }

    fn select_neighbour(&mut self, motion: Motion) {
        self.selected = motion.move_wrapping(self.selected, self.drafts.len());
        self.focused_input().select_all();
    }

    fn set_focus(&mut self, focus: Focus) {
        self.focused_input().accept_completion();
        self.focus = focus;
        self.focused_input().select_all();
    }

    fn focused_input(&mut self) -> &mut TextInput {
        let draft = &mut self.drafts[self.selected];
        match self.focus {
            Focus::Boards => &mut draft.boards_input,
            Focus::Ball => &mut draft.ball_input,
        }
    }

    fn type_key(&mut self, key: Key) {
        if let Key::Char(character) = key
            && !self.has_room_for(&character.to_string())
        {
            return;
        }
        self.focused_input().handle_key(key);
    }

    /// If the focused field has no room for `addition`, this also says so.
    fn has_room_for(&mut self, addition: &str) -> bool {
        let excess = self.focused_input().check_room_for(addition, limits::NAME).err();
        self.error_message = excess.map(|excess| format!("That would be {excess}."));
        self.error_message.is_none()
    }

    fn pick_ball(&mut self, motion: Motion) {
        let LineDraft { offered, ball_input, .. } = &mut self.drafts[self.selected];
        let typed = Name::new(ball_input.text());
        let position = offered.bag.iter().position(|ball| Some(ball) == typed.as_ref());
        let next = position.map_or(0, |index| motion.move_wrapping(index, offered.bag.len()));
        if let Some(ball) = offered.bag.get(next) {
            ball_input.set_text(ball.as_str());
            ball_input.select_all();
        }
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let draft = &self.drafts[self.selected];
        let mut hints = Links::new(ui).hint(Command::Confirm, "note it");
        if draft.offered.is_removable {
            hints = hints.hint(Command::Clear, "take it out");
        }
        let is_wide = screen.width >= MIN_SCREEN_WIDTH_FOR_HALF_BOARDS;
        let width = if is_wide { LinePicture::WIDTH_WITH_HALF_BOARDS } else { TEXT_WIDTH };
        let list_height = saturating_u16(self.drafts.len()).min(MAX_LIST_HEIGHT);
        // There is a row for the fields, and a blank one above the picture.
        let size = Size::new(width, list_height + LinePicture::HEIGHT + MESSAGE_HEIGHT + 2);
        let inner = render_popup(ui, &self.title, size, hints, screen, buf);
        let [list, _, picture, fields, message] =
            vertical![<=list_height, *=1, ==LinePicture::HEIGHT, ==1, ==MESSAGE_HEIGHT]
                .areas(inner);
        let [list, fields, message] =
            [list, fields, message].map(|area| centered_rect(area, TEXT_WIDTH, area.height));

        let row = |index: usize| self.list_row(index);
        ListView { ui, length: self.drafts.len(), selected: self.selected, row }.render(list, buf);
        LinePicture { ui, boards: draft.boards(), hand: draft.offered.hand }.render(picture, buf);
        self.render_fields(ui, fields, buf);
        wrapped_paragraph(self.message(ui)).render(message, buf);
    }

    fn list_row(&self, index: usize) -> Line<'static> {
        let draft = &self.drafts[index];
        let label = clip_to_width(&draft.offered.label, LABEL_WIDTH - 1);
        let boards = match (draft.offered.boards, draft.boards()) {
            (Some(before), Some(now)) if before != now => format!("{before} → {now}"),
            (_, now) => or_dash(now),
        };
        Line::from(format!("{}{boards}", pad_to_width(&label, LABEL_WIDTH)))
    }

    fn render_fields(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let draft = &self.drafts[self.selected];
        let [boards_label, boards, _, ball_label, ball] =
            horizontal![==16, ==12, ==3, ==7, *=1].areas(area);
        "Feet and target".render(boards_label, buf);
        Links::new(ui).hint(Command::ChooseBall, "ball").render(ball_label, buf);
        ui.make_clickable(boards, Command::Line);
        ui.make_clickable(ball, Command::ChooseBall);
        match self.focus {
            Focus::Boards => {
                draft.boards_input.render_focused(ui, boards, buf);
                draft.ball_input.render_unfocused(ui, ball, buf);
            }
            Focus::Ball => {
                draft.boards_input.render_unfocused(ui, boards, buf);
                draft.ball_input.render_focused(ui, ball, buf);
            }
        }
    }

    /// Says what is wrong, or else the move that is being made and the keys.
    fn message(&self, ui: &Ui) -> Vec<Line<'static>> {
        if let Some(error) = &self.error_message {
            return vec![Line::styled(error.clone(), ui.theme.bad)];
        }
        let mut keys = match self.focus {
            Focus::Boards => vec![("←→", "feet"), ("↑", "target left"), ("↓", "target right")],
            Focus::Ball => vec![("↑↓", "pick from the bag"), ("Tab", "back to the line")],
        };
        if self.focus == Focus::Boards && self.drafts.len() > 1 {
            keys.push(("Tab", "next in the list"));
        }
        let mut help = Line::default();
        for (key, meaning) in keys {
            help.push_span(key.set_style(ui.theme.accent));
            help.push_span(format!(" {meaning}  ").set_style(ui.theme.faint));
        }
        let the_move = match self.drafts[self.selected].describe_move() {
            Some(description) => Line::styled(format!("Move: {description}"), ui.theme.strong),
            None => Line::default(),
        };
        vec![the_move, help]
    }
}
