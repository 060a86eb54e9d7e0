//! Imports point one way, as `docs/reference/architecture.md` says.

use std::{fs, path::Path};

// The layers, from the top down. Each imports only from those after it.
const CRATE: &str = "cli tui scorebook import present store coach forecast practice season stats series simulation rules limits text";
const TUI: &str = "event_loop app input terminal chrome help screens event forms context dialogs widgets memo \
                   motion roll_animation ui commands theme";
const SCREENS: [&str; 5] = ["score", "games", "stats", "practice", "season"];

fn is_test(module: &Path) -> bool {
    matches!(module.file_stem().unwrap().to_str(), Some("tests" | "properties"))
}

/// The `use` declarations of a module and all below it, apart from its tests.
fn imports(module: &Path) -> Vec<String> {
    if module.is_dir() {
        let parts = fs::read_dir(module).unwrap().map(|entry| entry.unwrap().path());
        return parts.filter(|path| !is_test(path)).flat_map(|path| imports(&path)).collect();
    }
    let source = fs::read_to_string(module.with_extension("rs")).unwrap();
    let declarations = source.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
    declarations
        .filter(|path| path.starts_with("crate") || path.starts_with("super::"))
        .map(String::from)
        .collect()
}

fn assert_imports_none_of(module: &str, forbidden: &[&str]) {
    for import in imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
        let mut words = import.split(|c: char| !c.is_alphanumeric() && c != '_');
        assert_eq!(words.find(|word| forbidden.contains(word)), None, "in {module}: {import}");
    }
}

#[test]
fn no_module_imports_one_above_it() {
    for (folder, layers) in [("", CRATE), ("tui/", TUI)] {
        let layers: Vec<_> = layers.split(' ').collect();
        for (position, layer) in layers.iter().enumerate() {
            assert_imports_none_of(&format!("{folder}{layer}"), &layers[..position]);
        }
    }
}

#[test]
fn no_screen_imports_another() {
    let screens = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui/screens");
    for entry in fs::read_dir(screens).unwrap() {
        let module = entry.unwrap().path();
        for import in imports(&module) {
            let after_screens = import.split("screens::").nth(1).unwrap_or_default();
            let imported = after_screens.trim_start_matches('{').trim_start();
            for screen in SCREENS {
                if imported.starts_with(screen) {
                    assert!(module.ends_with(screen), "in {}: {import}", module.display());
                }
            }
        }
    }
}
