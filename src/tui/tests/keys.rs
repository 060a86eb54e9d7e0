use std::{collections::HashSet, fmt::Write};

use crate::tui::{app::EVERYWHERE, help::keymaps, screens::Tab};

#[test]
fn no_key_is_bound_twice() {
    for keymap in Tab::ALL.into_iter().flat_map(keymaps) {
        let mut seen = HashSet::new();
        for key in
            keymap.bindings.iter().chain(EVERYWHERE.bindings).flat_map(|binding| binding.keys)
        {
            assert!(seen.insert(key), "{key:?} in {}", keymap.title);
        }
    }
}

#[test]
fn the_page_of_keys_is_made_from_the_tables() {
    let mut page = String::from(
        "# Keys\n\nLetters work in either case. `?` shows these in the program, from the same tables.\n",
    );
    for keymap in [&EVERYWHERE].into_iter().chain(Tab::ALL.into_iter().flat_map(keymaps).copied()) {
        write!(page, "\n## {}\n\n| Key | Does |\n|---|---|\n", keymap.title).unwrap();
        for binding in keymap.bindings {
            writeln!(page, "| `{}` | {} |", binding.shown.replace(' ', "` `"), binding.help)
                .unwrap();
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page, "run UPDATE_GENERATED=1 cargo test");
}
