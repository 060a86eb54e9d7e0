//! Two teams' chances of winning, as one bar.

use ratatui::{buffer::Buffer, layout::Rect, style::Styled, widgets::Widget};

use crate::{
    forecast::WinChance,
    tui::ui::{Ui, fill_area, inset_sides},
};

/// The columns at each end that are kept for a percentage.
const LABEL_WIDTH: u16 = 5;

/// Draws a bar that is shared as the chances are. `chance` is the first team's, on the left.
pub fn render(ui: &Ui, chance: WinChance, row: Rect, buf: &mut Buffer) {
    let theme = ui.theme;
    chance.to_string().set_style(theme.accent).render(row, buf);
    let other_chance = chance.other_side().to_string().set_style(theme.correcting);
    other_chance.into_right_aligned_line().render(row, buf);

    let bar = inset_sides(row, LABEL_WIDTH);
    let first_teams_width = (chance.share * f64::from(bar.width)).round() as u16;
    fill_area(bar, buf, '▒', theme.correcting.not_bold());
    fill_area(Rect { width: first_teams_width, ..bar }, buf, '█', theme.accent.not_bold());
}
