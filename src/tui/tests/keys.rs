//! Commands, their keys, and the palette.

use std::{collections::BTreeMap, fmt::Write};

use super::{generated::assert_generated, *};
use crate::{
    store::Keyboard,
    tui::{
        commands::{Command, Keymap, Scope, Tab},
        help::{KeyLine, key_lines},
    },
};

/// Starts with one bowler, and with this text in `settings.ron`.
fn with_settings(text: &str) -> Driver {
    let driver = playing(&[]);
    driver.write("settings.ron", text);
    let settings = Settings::read(driver.app.context.scorebook.library().folder()).unwrap();
    driver.reopen(0, Opening::Play(vec![fixtures::name("A")]), settings)
}

#[test]
fn on_each_keyboard_every_command_has_a_scope_and_a_key_of_its_own() {
    for keyboard in [Keyboard::Qwerty, Keyboard::Azerty] {
        let keymap = Keymap::for_keyboard(keyboard).with_bindings(&[]).unwrap();
        for &command in Command::ALL {
            assert!(!keymap.keys_of(command).is_empty(), "{command:?}");
            assert!(
                Scope::all().flat_map(Scope::commands).any(|scoped| scoped == command),
                "{command:?}"
            );
        }
    }
}

/// The source of a file, or of every file in a folder, below `src/tui`.
fn source_of(path: &std::path::Path) -> String {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui").join(path);
    if path.is_file() {
        return std::fs::read_to_string(path).unwrap();
    }
    std::fs::read_dir(path).unwrap().map(|entry| source_of(&entry.unwrap().path())).collect()
}

/// Whether `source` matches on a command, or pairs it with something in a table. A hint or a
/// message that only names it does not count.
fn has_arm(source: &str, command: Command) -> bool {
    let name = format!("Command::{command:?}");
    let is_a_hint = |start: usize| source[..start].lines().next_back().unwrap().contains("&[");
    source.match_indices(&name).any(|(start, _)| {
        let before = source[..start].trim_end();
        let after = source[start + name.len()..].trim_start();
        let is_pattern = ["=>", "|", "if "].iter().any(|next| after.starts_with(next));
        let opens_tuple = before.strip_suffix('(').is_some_and(|rest| rest.ends_with([' ', '[']));
        let is_in_tuple = opens_tuple && after.starts_with(',');
        let is_in_table = before.ends_with("command:") || before.ends_with(',');
        !is_a_hint(start) && (is_pattern || is_in_tuple || is_in_table || before.ends_with('|'))
    })
}

#[test]
fn every_command_that_a_screen_offers_has_an_arm() {
    let shared = ["app.rs", "motion.rs", "dialogs/page.rs"].map(|file| source_of(file.as_ref()));
    let mut without_arms = Vec::new();
    for tab in Tab::ALL {
        let folder = format!("screens/{tab:?}").to_lowercase();
        let source = shared.concat() + &source_of(folder.as_ref());
        for command in tab.scopes().iter().flat_map(|scope| scope.commands()) {
            if command.pin().is_none() && !has_arm(&source, command) {
                without_arms.push((tab, command));
            }
        }
    }
    assert_eq!(without_arms, []);
}

#[test]
fn buttons_hints_menus_and_messages_follow_the_settings() {
    let mut driver = with_settings(
        r#"(keys: {"strike": ["z"], "pin-10": ["à", "0"], "more": ["Ctrl-B"], "recap": [";"]})"#,
    );
    driver.shows("z Strike").shows("Ctrl-B more").press("<enter>").shows("press z for a strike");
    driver
        .press("xZÀ/<ctrl-b>")
        .shows(";  Recap")
        .press("<esc>?")
        .shows("So z is a strike, à/ a ten pin");
    assert_eq!(driver.saved_rows(), ["A: X [10]/"]);
}

#[test]
fn a_key_that_is_given_away_leaves_its_usual_command_to_the_palette() {
    assert_eq!(
        with_settings(r#"(keys: {"strike": ["f"]})"#).press("f:foul<enter>").saved_rows(),
        ["A: X F"]
    );
}

#[test]
fn the_azerty_digit_row_works_without_shift() {
    let mut driver = with_settings("(keyboard: Azerty)");
    assert_eq!(driver.press("\"-à<enter>)&à!bfçç<enter>").saved_rows(), ["A: [3-6-10]- [10] [9]"]);
}

#[test]
fn keys_that_cannot_be_used_are_named_and_the_usual_ones_work() {
    for (keys, complaint) in [
        (r#""strike": ["f"], "foul": ["f"]"#, "f is the key of both strike and foul"),
        (r#""strike": ["q"]"#, "both strike and quit"),
        (r#""stirke": ["z"]"#, "there is no command \"stirke\""),
        (r#""strike": ["zz"]"#, "for strike, \"zz\" is not a key"),
        (r#""confirm": ["y"]"#, "y is typed into forms"),
    ] {
        let mut driver = with_settings(&format!("(keys: {{{keys}}})"));
        assert_eq!(driver.resize(200, 24).shows(complaint).press("x").saved_rows(), ["A: X"]);
    }
}

#[test]
fn the_palette_runs_any_command_by_name() {
    let mut driver = playing(&["A", "B"]);
    insta::assert_snapshot!("palette", driver.press(":late").text());
    driver
        .press("<esc>:strike<enter>:abs<enter>:quoits<enter>")
        .shows("No command has those words");
    assert_eq!(driver.saved_rows(), ["A: X", "B: absent"]);
    driver.press("<esc>:call it<enter>").shows("Split, washout or makeable?");
}

/// How `docs/keys.md` starts.
const KEYS_INTRODUCTION: &str = "# Keys

Letters work in either case. In the program, `?` lists these, and `:` finds any command by its
name. To give a command other keys, or to use an AZERTY keyboard, see
[Settings](saves.md#settings).
";

/// The lines that many screens share: moving in a list, undo, redo and cancel.
fn shared_key_lines(keymap: &Keymap) -> Vec<KeyLine> {
    let mut shared = Vec::new();
    for line in key_lines(Scope::Games, keymap) {
        if line.name == Command::Cancel.name() {
            let sentence =
                "Go back: drop the marks or a filter, stop a round, or close what is open.";
            shared.push(KeyLine { sentence, ..line });
        } else if ["up", "undo", "redo"]
            .iter()
            .any(|name| line.name.split(',').next() == Some(name))
        {
            shared.push(line);
        }
    }
    shared
}

fn is_same_line(one: &KeyLine, other: &KeyLine) -> bool {
    one.name == other.name && one.sentence == other.sentence
}

fn keys_as_code(line: &KeyLine) -> String {
    format!("`{}`", line.keys.replace(' ', "` `"))
}

fn write_key_table(page: &mut String, title: &str, lines: &[KeyLine]) {
    write!(page, "\n## {title}\n").unwrap();
    if !lines.is_empty() {
        page.push_str("\n| Key | Does | Command |\n|---|---|---|\n");
    }
    for line in lines {
        writeln!(page, "| {} | {} | `{}` |", keys_as_code(line), line.sentence, line.name).unwrap();
    }
}

/// No line is on the page twice. A screen only names the keys that an earlier table explains.
#[test]
fn the_page_of_keys_is_made_from_the_tables() {
    let keymap = Keymap::for_keyboard(Keyboard::Qwerty);
    let shared = shared_key_lines(&keymap);
    let mut page = String::from(KEYS_INTRODUCTION);
    let mut explained: Vec<(Scope, KeyLine)> = Vec::new();
    for scope in Scope::all() {
        let mut new_lines = Vec::new();
        let mut repeats: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for line in key_lines(scope, &keymap) {
            let is_shared = shared.iter().any(|other| is_same_line(other, &line));
            if is_shared || line.name == Command::Cancel.name() {
                continue;
            }
            match explained.iter().find(|(_, other)| is_same_line(other, &line)) {
                Some((earlier, _)) => {
                    let mention = format!("{} {}", keys_as_code(&line), line.name);
                    repeats.entry(earlier.title()).or_default().push(mention);
                }
                None => new_lines.push(line),
            }
        }
        write_key_table(&mut page, scope.title(), &new_lines);
        for (title, mentions) in repeats {
            write!(page, "\nAs under \"{title}\": {}.\n", mentions.join(", ")).unwrap();
        }
        if scope == Scope::Everywhere {
            write_key_table(&mut page, "On most screens", &shared);
        }
        explained.extend(new_lines.into_iter().map(|line| (scope, line)));
    }
    assert_generated("keys.md", &page);
}
