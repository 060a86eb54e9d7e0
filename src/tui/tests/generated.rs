//! Keeping the generated files under `docs/` up to date.

/// Asserts that a file under `docs/` has these contents. With `UPDATE_GENERATED=1` it is written first.
#[track_caller]
pub fn assert_generated(file: &str, contents: &str) {
    let path = format!("{}/docs/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, contents).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == contents,
        "docs/{file} is stale: run UPDATE_GENERATED=1 cargo test"
    );
}
