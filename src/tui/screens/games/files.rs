//! Finding a file to import: from a path, or by choosing among folders.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use crate::{
    import::pages_in,
    tui::{context::Context, dialogs::Menu},
};

const ENDINGS: [&str; 13] = [
    "csv", "tsv", "txt", "xlsx", "xls", "ods", "pinpal", "ron", "db", "sqlite", "backup", "html",
    "htm",
];
const MOST_LISTED: usize = 500;

/// Where a file that somebody was sent most likely is.
pub fn likeliest_folder() -> PathBuf {
    let home = etcetera::home_dir().unwrap_or_default();
    [home.join("Downloads"), home].into_iter().find(|folder| folder.is_dir()).unwrap_or(".".into())
}

pub type WhenChosen = Rc<dyn Fn(PathBuf, &mut Context)>;

/// The files that may hold games, the newest first; then the folders; then any other files.
pub fn menu(folder: &Path, when_chosen: WhenChosen) -> Menu<Context> {
    let folder = std::path::absolute(folder).unwrap_or(folder.into());
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .collect();
    let is_likely = |path: &Path| {
        path.extension()
            .is_some_and(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
    };
    let modified = |path: &Path| {
        is_likely(path).then(|| fs::metadata(path).and_then(|file| file.modified()).ok())
    };
    paths.sort_by_cached_key(|path| {
        (Reverse(modified(path)), !path.is_dir(), path.as_os_str().to_ascii_lowercase())
    });
    paths.truncate(MOST_LISTED);
    let likely = paths.iter().take_while(|path| is_likely(path)).count();
    paths.splice(likely..likely, folder.parent().map(Path::to_path_buf));

    let mut menu = Menu::new(folder.display().to_string());
    let page_count = pages_in(&folder).len();
    if page_count > 1 {
        let (when_chosen, folder) = (when_chosen.clone(), folder.clone());
        let label = format!("All {page_count} web pages in this folder");
        menu.item(label, move |cx: &mut Context| when_chosen(folder, cx));
    }
    for path in paths {
        let name = path.file_name().unwrap_or_default().display().to_string();
        let when_chosen = when_chosen.clone();
        if path.is_dir() {
            let label = if folder.starts_with(&path) {
                "↑ the folder above".into()
            } else {
                format!("{name}/")
            };
            menu.item(label, move |cx: &mut Context| cx.open(self::menu(&path, when_chosen)));
        } else {
            menu.numbered(name, move |cx: &mut Context| when_chosen(path, cx));
        }
    }
    menu
}
