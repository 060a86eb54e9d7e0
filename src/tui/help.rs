//! The help page and the palette, made from the table of commands.

use super::{
    commands::{Command, Keymap, Scope, Tab},
    context::Context,
    dialogs::{Listing, Page, Palette},
};
use crate::text::{Charset, listed};

/// A line of help for a command, or for a few that go together.
pub struct KeyLine {
    pub keys: String,
    pub name: String,
    pub sentence: &'static str,
}

/// Commands that share one line, wherever they all work.
const TOGETHER: [(&[Command], &str); 3] = {
    use Command::*;
    [
        (&Command::PINS, "Mark or unmark a standing pin. The last key is the ten pin."),
        (&[Answer1, Answer2, Answer3, Answer4], "Choose an answer."),
        (&[Up, Down, PageUp, PageDown, First, Last], "Move up and down."),
    ]
};

pub fn key_lines(scope: Scope, keymap: &Keymap) -> impl Iterator<Item = KeyLine> {
    let are_here = move |(group, _): &(&[Command], _)| {
        group.iter().all(|own| scope.commands().any(|other| other == *own))
    };
    scope.commands().filter_map(move |command| {
        let (keys, name, sentence) = match TOGETHER
            .into_iter()
            .filter(are_here)
            .find(|(group, _)| group.contains(&command))
        {
            None => {
                (listed(keymap.keys(command), " "), command.name().into(), scope.meaning(command))
            }
            Some((group, _)) if group[0] != command => return None,
            Some((group, sentence)) if command == Command::Up => (
                listed(group.iter().map(|&own| keymap.key(own)), " "),
                listed(group.iter().map(|own| own.name()), ", "),
                sentence,
            ),
            Some((group, sentence)) => (
                keymap.joined(group),
                format!("{} … {}", command.name(), group.last()?.name()),
                sentence,
            ),
        };
        Some(KeyLine { keys, name, sentence })
    })
}

/// Every command of every screen, those of the one in view first.
pub fn palette(in_view: Tab) -> Palette {
    let scopes_of =
        |tab: Tab| tab.scopes().iter().map(move |&scope| (scope, (tab != in_view).then_some(tab)));
    let scopes = scopes_of(in_view)
        .chain([(Scope::Everywhere, None)])
        .chain(Tab::ALL.into_iter().flat_map(scopes_of));
    let mut listings: Vec<Listing> = Vec::new();
    for (scope, elsewhere) in scopes {
        for command in scope.commands() {
            if listings.iter().all(|listed| listed.command != command) {
                listings.push(Listing { command, elsewhere, menu: scope.opened_by() });
            }
        }
    }
    // Nobody looks a pin up by name.
    listings.sort_by_key(|listing| listing.command.pin().is_some());
    Palette::new(listings)
}

pub fn page(tab: Tab, cx: &Context) -> Page {
    let mut page = Page::new("Help");
    if tab == Tab::Score {
        let [record, strike, spare, three, ten] =
            [Command::Record, Command::Strike, Command::Spare, Command::Pin3, Command::Pin10]
                .map(|command| cx.key(command));
        page.text(format!(
            "One rule for every throw: mark the pins that are still standing, then press {record}. \
             So {strike} is a strike, {ten}{spare} a ten pin made, and {three}{ten} {record} {ten} {record} \
             a 3-10 with the 10 left up."
        ));
    }
    for &scope in tab.scopes().iter().chain(&[Scope::Everywhere]) {
        page.heading(scope.title());
        for KeyLine { keys, name, sentence } in key_lines(scope, &cx.keymap) {
            page.term(&keys, &format!("{sentence} ({name})"));
        }
    }
    page.heading("Marks");

    for (mark, meaning) in [
        ("X / - F", "strike, spare, miss, foul"),
        (
            if cx.settings.charset() == Charset::Ascii { "s8" } else { "(8) ⑧" },
            "a split: two or more front pins, with the head pin down. A front pin has no standing pin just ahead of it, straight or diagonally",
        ),
        ("w6", "a washout: the same, with the head pin standing"),
        ("x9", "a no-tap strike, with the pins that really fell"),
        ("?", "a gap: a throw to fill in. The game is unfinished until then"),
        ("+ ++", "the frame is waiting for one or two bonus throws"),
        ("*", "the frame has a note"),
        ("score", "the pins earned so far, before handicap"),
        ("+hcp", "the same with handicap"),
        ("pts", "a bowler's points so far, with ▲ while they lead their opponent in this game"),
        ("exp", "the expected final score, from the bowler's average and the frames so far"),
        ("ser max", "the series so far, and the most that the game can still be"),
    ] {
        page.term(mark, meaning);
    }
    page.heading("Games are kept in");
    page.text(cx.book.library().folder().path().display().to_string());
    page
}
