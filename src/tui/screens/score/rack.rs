//! Where a throw is marked: the triangle, or the count buttons.

use super::{cursor::Destination, scene::Scene};
use crate::{
    rules::{Count, LeaveKind, Pins},
    scorebook::EntryMode,
    text::clip,
    tui::{
        commands::Command,
        ui::*,
        widgets::{
            buttons::{Button, Buttons},
            links::Links,
            rack::{Look, Rack, UPRIGHT},
        },
    },
};

pub fn render(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let (ui, theme, aim) = (scene.ui, scene.ui.theme, scene.aim.ok());
    let is_counting = scene.cx.book.habits.entry_mode == EntryMode::Counts;
    let title = if is_counting { "How many pins fell?" } else { "Which pins are still standing?" };
    let border = if scene.is_correcting() { theme.correcting } else { theme.faint };
    let inner = inside(boxed(border, title, theme.strong).padding(Padding::ZERO), area, buf);
    let modes =
        [("pins left", !is_counting), ("count", is_counting)].map(|(label, is_on)| match is_on {
            true => format!(" ● {label} ").set_style(theme.strong),
            false => format!(" ○ {label} ").set_style(theme.faint),
        });
    let switch = [ui.key(Command::CountMode)].into_iter().chain(modes);
    Links::new(ui).link(Command::CountMode, switch).render_below(area, buf);
    if is_counting {
        return count_buttons(scene, inner, buf);
    }
    let (before, marked) =
        (aim.map_or(Pins::NONE, Destination::standing), scene.pending.marks.pins());
    let look = &|pin| match (before.contains(pin), marked.contains(pin)) {
        (false, _) => Look::Down,
        (true, true) => Look::Lit(theme.accent.not_bold()),
        (true, false) if marked.is_empty() => Look::Standing,
        (true, false) => Look::Fallen(theme.faint),
    };
    Rack::new(ui, UPRIGHT, look).render(inner, buf);
    let Some((aim, corners)) = aim.zip(inset(inner, 1).rows().next_back()) else { return };
    let ball = scene.scorer.subject(scene.cx).balls(scene.cx).ball_for(aim.due.rack()).cloned();
    let room = usize::from(corners.width / 2).saturating_sub(5);
    let ball = ball.map_or(" ball".set_style(theme.faint), |ball| {
        format!(" {}", clip(ball.as_str(), room)).set_style(theme.strong)
    });
    Links::new(ui)
        .link(Command::ChooseBall, [ui.key(Command::ChooseBall), ball])
        .render(corners, buf);
    if marked.is_empty() {
        let keys = format!("keys {}", ui.keymap.joined(&Command::PINS)).set_style(theme.faint);
        keys.into_right_aligned_line().render(corners, buf);
    }
}

fn count_buttons(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let aim = scene.aim.ok();
    let most = aim.map(|aim| aim.due.rack().count().unwrap_or(Count::TEN));
    let counts =
        Count::all().map(|count| Button::new(Target::Count(count), "").when(Some(count) <= most));
    let marks =
        [(Command::MarkSplit, LeaveKind::Split), (Command::MarkWashout, LeaveKind::Washout)].map(
            |(command, kind)| {
                let button = Button::new(command, kind.to_string());
                if scene.pending.kind == Some(kind) {
                    button.primary()
                } else {
                    button.when(aim.is_some_and(Destination::is_first_throw))
                }
            },
        );
    let (tall, gap) = match area.height {
        12.. => (3, 0),
        7.. => (1, 1),
        _ => (1, 0),
    };
    let rows = Layout::vertical([tall; 4])
        .spacing(gap)
        .split(inset(middle(area, 44, 4 * tall + 3 * gap), 1));
    for (buttons, &row) in Vec::from_iter(counts).chunks(4).chain([&marks[..]]).zip(&*rows) {
        Buttons(scene.ui, buttons).render(row, buf);
    }
}
