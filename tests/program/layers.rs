//! Imports point one way, as `docs/architecture.md` says.

use std::{fs, path::Path};

/// From the top down. Each imports only from those after it.
const CRATE: &str = "cli tui scorebook import present store coach forecast practice season stats series simulation rules limits text";
const TUI: &str = "app input terminal chrome help screens event forms context dialogs widgets memo \
                   motion rolling ui commands theme";
const SCORE: &str = "view panel scoreboard layout rack summary wrap_up scene bowler_menu entry facts \
                     bag prompts signs subject scorer pending cursor";

/// The `use` declarations of a module and all below it, apart from its tests.
fn imports(module: &Path) -> Vec<String> {
    if module.is_dir() {
        let parts = fs::read_dir(module).unwrap().map(|entry| entry.unwrap().path());
        let is_test = |path: &Path| {
            ["tests", "properties"].map(Some).contains(&path.file_stem().unwrap().to_str())
        };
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
        for (at, layer) in layers.iter().enumerate() {
            assert_imports_none_of(&format!("{folder}{layer}"), &layers[..at]);
        }
    }
}

#[test]
fn no_part_of_the_score_screen_imports_one_above_it() {
    let parts: Vec<_> = SCORE.split(' ').collect();
    for (at, part) in parts.iter().enumerate() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui/screens/score").join(part);
        for import in imports(&path).iter().filter(|import| import.starts_with("super::")) {
            let mut words = import.split(|c: char| !c.is_alphanumeric() && c != '_');
            assert!(
                words.all(|word| word != "ScoreScreen" && !parts[..at].contains(&word)),
                "{import}"
            );
        }
    }
}

#[test]
fn no_screen_imports_another() {
    for screen in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/screens")).unwrap() {
        let module = Path::new("tui/screens").join(screen.unwrap().file_name());
        for import in imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
            let after_screens = import.split("screens::").nth(1).unwrap_or_default();
            let named =
                |other| after_screens.trim_start_matches('{').trim_start().starts_with(other);
            assert!(
                !["score", "games", "stats", "practice", "season"].into_iter().any(named),
                "{import}"
            );
        }
    }
}
