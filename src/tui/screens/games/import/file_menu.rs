//! Finding a file to import, by choosing among folders.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    time::SystemTime,
};

use crate::{
    import::web_pages_in,
    tui::{context::Context, dialogs::Menu},
};

/// The extensions of the files that may hold games.
const LIKELY_EXTENSIONS: [&str; 13] = [
    "csv", "tsv", "txt", "xlsx", "xls", "ods", "pinpal", "ron", "db", "sqlite", "backup", "html",
    "htm",
];
const MAX_PATHS: usize = 500;

/// What to do with the file, or the folder of pages, that is chosen.
pub type WhenChosen = Rc<dyn Fn(PathBuf, &mut Context)>;

/// Where a file that somebody was sent most likely is.
pub fn likeliest_folder() -> PathBuf {
    let home = etcetera::home_dir().unwrap_or_default();
    [home.join("Downloads"), home].into_iter().find(|folder| folder.is_dir()).unwrap_or(".".into())
}

/// A menu of what is in `folder`. Choosing a folder in it opens that folder's menu.
pub fn folder_menu(folder: &Path, when_chosen: WhenChosen) -> Menu<Context> {
    let folder = std::path::absolute(folder).unwrap_or(folder.into());
    let mut menu = Menu::new(folder.display().to_string());
    let page_count = web_pages_in(&folder).len();
    if page_count > 1 {
        let when_chosen = when_chosen.clone();
        let folder = folder.clone();
        let label = format!("All {page_count} web pages in this folder");
        menu.add_item(label, move |context: &mut Context| when_chosen(folder, context));
    }
    for path in paths_to_offer(&folder) {
        let name = path.file_name().unwrap_or_default().display().to_string();
        let when_chosen = when_chosen.clone();
        if path.is_dir() {
            let is_parent = folder.starts_with(&path);
            let label = if is_parent { "↑ the folder above".into() } else { format!("{name}/") };
            menu.add_item(label, move |context: &mut Context| {
                context.open_dialog(folder_menu(&path, when_chosen));
            });
        } else {
            menu.add_numbered_item(name, move |context: &mut Context| when_chosen(path, context));
        }
    }
    menu
}

/// The files that may hold games, from the newest; then the folder above and the folders within;
/// then any other files. Hidden ones are left out.
fn paths_to_offer(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .collect();
    paths.sort_by_cached_key(|path| {
        let is_likely = may_hold_games(path);
        let modified = if is_likely { modified_time(path) } else { None };
        (!is_likely, Reverse(modified), !path.is_dir(), path.as_os_str().to_ascii_lowercase())
    });
    paths.truncate(MAX_PATHS);
    if let Some(parent) = folder.parent() {
        let likely_count = paths.iter().take_while(|path| may_hold_games(path)).count();
        paths.insert(likely_count, parent.to_path_buf());
    }
    paths
}

fn may_hold_games(path: &Path) -> bool {
    let Some(extension) = path.extension() else { return false };
    LIKELY_EXTENSIONS.iter().any(|likely| extension.eq_ignore_ascii_case(likely))
}

fn modified_time(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}
