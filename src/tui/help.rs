//! The help page, made from the tables of keys.

use super::{
    app::EVERYWHERE,
    context::Context,
    dialogs::Page,
    keymap::Keymap,
    screens::{Tab, games, practice, score, stats},
};
use crate::{
    rules::{Count, Mark},
    sheet::glyph,
};

pub fn keymaps(tab: Tab) -> &'static [&'static Keymap] {
    match tab {
        Tab::Score => &[&score::KEYS],
        Tab::Games => &[&games::LIST_KEYS, &games::REPLAY_KEYS],
        Tab::Stats => &[&stats::KEYS],
        Tab::Practice => &practice::KEYMAPS,
    }
}

pub fn page(tab: Tab, cx: &Context) -> Page {
    let mut page = Page::new("Help");
    if tab == Tab::Score {
        page.text("One rule for every throw: mark the pins that are still standing, then press Enter. So x is a strike, 0/ a ten pin made, and 30 Enter 0 Enter a 3-10 with the 10 left up.");
    }
    for keymap in keymaps(tab).iter().copied().chain([&EVERYWHERE]) {
        page.heading(keymap.title);
        keymap.bindings.iter().for_each(|binding| page.term(binding.shown, binding.help));
    }
    page.heading("Marks");
    let split = glyph(Mark::Split(Count::new(8).unwrap_or_default()), cx.settings.charset());
    for (mark, meaning) in [
        ("X / - F", "strike, spare, miss, foul"),
        (
            &split,
            "a split: two or more front pins, with the head pin down. A front pin has no standing pin just ahead of it, straight or diagonally",
        ),
        ("w6", "a washout: the same, with the head pin standing"),
        ("x9", "a no-tap strike, with the pins that really fell"),
        ("?", "a gap: a throw to fill in. The game is unfinished until then"),
        ("+ ++", "the frame is waiting for one or two bonus throws"),
        ("*", "the frame has a note"),
    ] {
        page.term(mark, meaning);
    }
    page.heading("Games are kept in");
    page.text(cx.library.folder().path().display().to_string());
    page
}
