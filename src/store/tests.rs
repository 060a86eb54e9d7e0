use std::{fs, sync::Arc};

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::{
    practice::{Card, Drill},
    series::{Series, fixtures::*},
};

const SERIES_V1: &str = include_str!("../../tests/formats/series-v1.ron");
const PRACTICE_V1: &str = include_str!("../../tests/formats/practice-v1.ron");

fn folder() -> (TempDir, Folder) {
    let dir = TempDir::new().unwrap();
    let folder = Folder::locate(Some(dir.path().into())).unwrap();
    (dir, folder)
}

fn without_comments(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.starts_with("//")).collect()
}

fn add(library: &mut Library, series: Series) -> Key {
    let key = library.draft(series);
    library.put(key, library[key].clone(), Shelf::Open);
    assert_eq!(library.save_next().unwrap(), None);
    key
}

fn everything(folder: &Folder) -> Vec<String> {
    let mut all: Vec<_> = Library::load(folder.clone()).series().flat_map(rows).collect();
    all.sort();
    all
}

#[test]
fn a_version_1_series_opens_whole() {
    let series = read_series(SERIES_V1.as_bytes()).unwrap();
    // 20 + 18 + 9 + 8 + 17 + 9 + 16 + 9 + 30 + 29
    assert_eq!(series.totals(seat(0, 0, 0)).scratch, 165);
    assert_eq!(series.handicap(seat(0, 0, 0)), 35);
    assert_eq!(series.totals(seat(0, 3, 0)).scratch, 125);
    assert_eq!(without_comments(&write_series(&series).unwrap()), without_comments(SERIES_V1));
}

#[test]
fn version_1_practice_opens_whole_and_survives_a_restart() {
    let (dir, folder) = folder();
    let path = dir.path().join("practice/zoe.ron");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, PRACTICE_V1).unwrap();
    let mut profiles = Profiles::load(folder.clone());
    let profile = profiles.get(&name("ZOË")).unwrap().clone();
    assert_eq!(
        profile.due(Card { drill: Drill::Read, leave: "3-10".parse().unwrap() }),
        Some(date(2026, 3, 20))
    );
    profiles.put(profile.clone());
    assert_eq!(profiles.save().unwrap(), None);
    assert_eq!(
        without_comments(&fs::read_to_string(&path).unwrap()),
        without_comments(PRACTICE_V1)
    );

    fs::write(&path, "edited").unwrap();
    profiles.put(profile.clone());
    assert!(profiles.save().unwrap().unwrap().contains("Both versions are kept"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "edited");
    let restarted = Profiles::load(folder);
    assert_eq!(
        (restarted.all().collect::<Vec<_>>(), restarted.problems().len()),
        (vec![&profile], 1)
    );
}

#[test]
fn a_file_saved_by_another_editor_reads_the_same() {
    let windows = format!("\u{feff}{}", SERIES_V1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16, SERIES_V1.replace('\n', "\r").as_bytes()] {
        assert_eq!(read_series(bytes), read_series(SERIES_V1.as_bytes()));
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (from, to, line, cause) in [
        ("X X 9-", "X X 75", 76, "frame 3: 7 then 5 is more than ten pins"),
        ("total: 181", "total: 301", 57, "301 is more than 300"),
        ("total: 181", "total: 181, away: Absent", 57, "exactly one of"),
        ("fixed 165", "start 165", 29, "is not as in"),
        ("centre:", "center:", 10, "center"),
        ("\"2026-03-17\",", "\"17.3.26\",", 8, "failed to parse"),
        ("frozenone", "../up", 5, "letters and digits"),
        ("version: 1", "version: 2", 4, "newer pindeck"),
        ("version: 1", "novelty: [1], version: 2", 4, "newer pindeck"),
    ] {
        let fault = read_series(SERIES_V1.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert!(fault.reason.contains(cause), "{fault}");
        assert_eq!(fault.at.unwrap().0, line, "{fault}");
    }
    assert_eq!(read_series(b"(\n  note: \"Zo\xeb\"").unwrap_err().at, Some((2, 12)));
}

#[test]
fn a_file_is_named_safely_and_never_renamed() {
    let (dir, folder) = folder();
    let (mut library, mut series) = (Library::new(folder), open_play(&["A: X"]));
    series.details.event = Some(name("../Tuesday: Zoë's \\ league?"));
    let key = add(&mut library, series.clone());
    let path = dir.path().join(format!("2026-03-17-tuesday-zoë-s-league-{}.ron", series.id));
    series.details.event = None;
    library.put(key, Arc::new(series), Shelf::Open);
    library.save_next().unwrap();
    assert_eq!(library.path(key), Some(&*path));
}

#[test]
fn of_two_writers_neither_is_overwritten() {
    let (_dir, folder) = folder();
    let mut first = Library::new(folder.clone());
    let ours = add(&mut first, open_play(&["A: X"]));
    let mut second = Library::load(folder.clone());
    let theirs = second.keys().next().unwrap();
    let save = |library: &mut Library, key, row| {
        library.put(key, open_play(&[row]).into(), Shelf::Open);
        library.save_next().unwrap()
    };
    assert_eq!(save(&mut first, ours, "A: X X"), None);
    assert!(save(&mut second, theirs, "A: X 72").is_some());
    assert_eq!(save(&mut first, ours, "A: X X X"), None);
    assert_eq!(save(&mut second, theirs, "A: X 72 9-"), None);
    assert_eq!(everything(&folder), ["A: X 72 9-", "A: X X X"]);
    assert_eq!(second[theirs].copy_of, Some(first[ours].id));
}

#[test]
fn a_file_damaged_while_open_is_left_alone_and_stops_no_other() {
    let (_dir, folder) = folder();
    let mut library = Library::new(folder.clone());
    let key = add(&mut library, open_play(&["A: X"]));
    let path = library.path(key).unwrap().to_owned();
    fs::write(&path, "(half an edit").unwrap();
    library.put(key, open_play(&["A: X X"]).into(), Shelf::Open);
    assert!(library.save_next().unwrap().is_some());
    assert_eq!(fs::read_to_string(&path).unwrap(), "(half an edit");
    assert_eq!(everything(&folder), ["A: X X"]);
    assert_eq!(Library::load(folder).problems()[0].path, path);
}

#[test]
fn two_files_with_one_id_count_once() {
    let (dir, folder) = folder();
    for (file, row) in [("a.ron", "A: X"), ("b.ron", "A: X X"), ("c.ron", "A: X X")] {
        fs::write(dir.path().join(file), write_series(&open_play(&[row])).unwrap()).unwrap();
    }
    assert_eq!(everything(&folder), ["A: X X"]);
    let mut resumed = Library::new(folder.clone());
    let key = resumed.open("a.ron".as_ref()).unwrap();
    resumed.ensure_loaded();
    assert_eq!(rows(&resumed[key]), ["A: X X"]);
    let problems = Library::load(folder).problems().to_vec();
    assert!(problems.len() == 1 && problems[0].in_brief().starts_with("a.ron: differs from b.ron"));
}

#[test]
fn the_bin_keeps_a_series_until_it_is_restored() {
    let (_dir, folder) = folder();
    add(&mut Library::new(folder.clone()), open_play(&["A: X"]));
    for (shelf, listed) in [(Shelf::Bin, 0), (Shelf::Open, 1)] {
        let mut library = Library::load(folder.clone());
        let key = library.keys().next().unwrap();
        library.put(key, library[key].clone(), shelf);
        library.save_next().unwrap();
        assert_eq!(everything(&folder).len(), listed);
    }
}

#[cfg(unix)]
#[test]
fn a_files_permissions_are_kept() {
    use std::os::unix::fs::PermissionsExt;
    let (_dir, folder) = folder();
    let mut library = Library::new(folder);
    let key = add(&mut library, open_play(&["A: X"]));
    let path = library.path(key).unwrap().to_owned();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o664)).unwrap();
    library.put(key, open_play(&["A: X X"]).into(), Shelf::Open);
    library.save_next().unwrap();
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn every_example_reads() {
    assert_eq!(examples().iter().filter(|series| series.has_begun()).count(), 8);
}
