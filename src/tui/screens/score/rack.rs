//! Where a throw is marked: the triangle, or the count buttons.

use ratatui::layout::Rect;

use super::{ScoreScreen, cursor::Destination};
use crate::{
    rules::{Count, LeaveKind, Pins},
    scorebook::EntryMode,
    tui::{
        commands::Command,
        context::Context,
        surface::{Cut, Surface, Target},
        widgets::{
            buttons::{self, Button},
            rack::{Look, RackView, numbered},
        },
    },
};

impl ScoreScreen {
    pub(super) fn draw_rack(&self, cx: &Context, s: &mut Surface, area: Rect) {
        let aim = self.aim(cx).ok();
        let theme = s.theme;
        let counting = cx.book.habits.entry_mode == EntryMode::Counts;
        let title = if counting { "How many pins fell?" } else { "Which pins are still standing?" };
        let inside = s.boxed(
            area,
            if self.cursor.selected().is_some() { theme.correcting } else { theme.faint },
            title,
            theme.strong,
        );
        s.pen(area.padded(1).cut_bottom(1)).link(Command::CountMode, |pen| {
            pen.gap(1).key(Command::CountMode);
            for (label, on) in [("pins left", !counting), ("count", counting)] {
                let (dot, style) =
                    if on { (" ● ", theme.strong) } else { (" ○ ", theme.faint) };
                pen.put(dot, style).put(label, style).gap(1);
            }
            pen
        });
        let pending = aim.map(|aim| self.pending(aim)).unwrap_or_default();
        if counting {
            return count_buttons(s, inside, aim, pending.kind);
        }
        let before = aim.map_or(Pins::NONE, Destination::standing);
        let marked = pending.marks.pins();
        let look = &|pin| Look::of(pin, before, marked);
        RackView { look, label: &numbered, cursor: None }.view(s, inside);
        if marked.is_empty() && aim.is_some() && inside.height >= 7 {
            s.flush_right(
                inside.padded(1).cut_bottom(1),
                &format!("keys {}", cx.keymap.joined(&Command::PINS)),
                theme.faint,
            );
        }
    }
}

fn count_buttons(s: &mut Surface, area: Rect, aim: Option<Destination>, kind: Option<LeaveKind>) {
    let most = aim.map(|aim| aim.due.rack().count().unwrap_or(Count::TEN));
    let counts =
        Count::all().map(|count| Button::new(Target::Count(count), "").when(Some(count) <= most));
    let marks =
        [(Command::MarkSplit, LeaveKind::Split), (Command::MarkWashout, LeaveKind::Washout)].map(
            |(command, own)| {
                let button = Button::new(command, own.to_string());
                if kind == Some(own) {
                    button.primary()
                } else {
                    button.when(aim.is_some_and(Destination::is_first_throw))
                }
            },
        );
    let counts: Vec<_> = counts.collect();
    let (tall, pitch) = match area.height {
        12.. => (3, 3),
        7.. => (1, 2),
        _ => (1, 1),
    };
    let mut grid = area.middle(44, 3 * pitch + tall).padded(1);
    for row in counts.chunks(4).chain([&marks[..]]) {
        buttons::row(s, grid.cut_top(pitch).cut_top(tall), row);
    }
}
