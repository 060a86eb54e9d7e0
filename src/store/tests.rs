use std::{fs, path::PathBuf};

use tempfile::TempDir;

use super::*;
use crate::{
    practice::Profile,
    series::{Hand, Series, SeriesId, fixtures::*},
};

const PRACTICE_V1: &str = include_str!("../../tests/formats/practice-v1.ron");

struct Saves(TempDir);

impl Saves {
    fn new() -> Saves {
        Saves(TempDir::new().unwrap())
    }

    fn load(&self) -> Library {
        let mut library = Library::open(Folder::at(self.0.path()));
        library.refresh();
        library
    }

    fn write(&self, file: &str, text: &str) -> PathBuf {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn rows(&self) -> Vec<String> {
        self.load().counted().flat_map(rows).collect()
    }

    fn problems(&self) -> Vec<String> {
        self.load().problems().iter().map(Problem::in_brief).collect()
    }
}

fn save(library: &mut Library) {
    let lock = library.folder().lock().unwrap();
    library.reread();
    library.save(&lock).unwrap();
}

fn put(library: &mut Library, series: Series) -> (SeriesId, PathBuf) {
    let id = series.id();
    library.series.put(series);
    save(library);
    (id, library.series.path(&id).unwrap().into())
}

#[test]
fn a_hand_that_was_kept_with_practice_is_the_bowlers_and_outlasts_the_next_save() {
    let saves = Saves::new();
    saves.write("practice/zoe.ron", PRACTICE_V1);
    let mut library = saves.load();
    assert_eq!(library.record(&name("ZOË")).hand, Hand::Left);
    library.migrate();
    library
        .practice
        .put(Profile { level: crate::practice::Level::SLEEPERS, ..library.profile(&name("Zoë")) });
    save(&mut library);
    assert_eq!(saves.load().profile(&name("Zoë")).hand, Hand::Left);
}

#[test]
fn a_file_is_named_safely_and_never_renamed() {
    let saves = Saves::new();
    let (mut library, mut series) = (saves.load(), open_play(&["A: X"]));
    series.details_mut().event = Some(name("../Tuesday: Zoë's \\ league?"));
    let (id, path) = put(&mut library, series.clone());
    assert_eq!(path, saves.0.path().join(format!("2026-03-17-tuesday-zoë-s-league-{id}.ron")));
    series.details_mut().event = None;
    assert_eq!(put(&mut library, series).1, path);
}

#[test]
fn a_file_damaged_while_open_is_left_alone_and_stops_no_other() {
    let saves = Saves::new();
    let mut library = saves.load();
    let (_, path) = put(&mut library, open_play(&["A: X"]));
    fs::write(&path, "(half an edit").unwrap();
    put(&mut library, open_play(&["A: X X"]));
    assert_eq!(fs::read_to_string(&path).unwrap(), "(half an edit");
    assert_eq!(saves.rows(), ["A: X X"]);
    assert_eq!(saves.load().problems()[0].path, path);
}

#[test]
fn files_with_one_id_count_once_and_one_that_differs_is_pointed_out_until_it_is_settled() {
    for (chosen, row) in [("a.ron", "A: X"), ("b.ron", "A: X X")] {
        let saves = Saves::new();
        for (file, row) in [("a.ron", "A: X"), ("b.ron", "A: X X"), ("c.ron", "A: X X")] {
            saves.write(file, &write_series(&open_play(&[row])).unwrap());
        }
        assert_eq!(saves.rows(), ["A: X X"]);
        assert_eq!(
            saves.problems(),
            ["a.ron: it is a copy of b.ron that differs, so it is not counted"]
        );
        let mut library = saves.load();
        assert!(library.choose(&saves.0.path().join(chosen)));
        save(&mut library);
        assert_eq!((saves.rows(), saves.problems()), (vec![row.into()], vec![]));
        assert!(fs::read_dir(saves.0.path().join("bin")).unwrap().count() == 2);
    }
}

#[test]
fn a_save_that_icloud_has_not_downloaded_is_pointed_out() {
    let saves = Saves::new();
    saves.write(".tuesday.ron.icloud", "");
    assert!(saves.problems()[0].starts_with("tuesday.ron: it is in iCloud"));
}

#[test]
fn the_bin_keeps_a_series_until_it_is_restored() {
    let saves = Saves::new();
    let (id, _) = put(&mut saves.load(), open_play(&["A: X"]));
    for (shelf, listed) in [(Shelf::Bin, 0), (Shelf::Open, 1)] {
        let mut library = saves.load();
        library.series.shelve(&id, shelf);
        save(&mut library);
        assert_eq!(saves.rows().len(), listed);
    }
}

/// The text of a series of one day of March, which has been saved `revision` times.
fn series_text(day: i8, row: &str, revision: u32) -> String {
    let text = write_series(&on(day, vec![team("", &[row])])).unwrap();
    text.replacen("  id:", &format!("  revision: {revision},\n  id:"), 1)
}

/// A journal of version 1 that has replaced `a.ron`, and is still to replace `b.ron` and delete
/// `c.ron`.
fn with_a_journal_of_version_1() -> Saves {
    let saves = Saves::new();
    saves.write("a.ron", &series_text(1, "New: X", 1));
    saves.write("b.ron", &series_text(2, "Old: X", 0));
    saves.write("c.ron", &series_text(3, "Old: X", 0));
    saves.write(".journal/steps.json", include_str!("../../tests/formats/journal-v1.json"));
    saves
}

#[test]
fn a_journal_of_version_1_waits_for_its_files_and_is_then_finished() {
    let saves = with_a_journal_of_version_1();
    assert_eq!(saves.rows(), ["New: X", "Old: X", "Old: X"]);
    assert!(saves.problems()[0].starts_with("steps.json: only part of this change has arrived"));
    saves.write(".journal/1", &series_text(2, "New: X", 1));
    assert_eq!((saves.rows(), saves.problems()), (vec!["New: X".to_string(); 2], vec![]));
    assert!(!saves.0.path().join(".journal").exists());
}

#[test]
fn a_journal_of_version_1_leaves_newer_throws_alone() {
    let saves = with_a_journal_of_version_1();
    saves.write(".journal/1", &series_text(2, "New: X", 1));
    saves.write("b.ron", &series_text(2, "Old: X X", 1));
    assert_eq!(
        (saves.rows(), saves.problems().len()),
        (vec!["New: X".into(), "Old: X X".to_string()], 1)
    );
}

#[test]
fn a_journal_of_version_2_is_finished() {
    let saves = Saves::new();
    saves.write("a.ron", "first");
    saves.write("b.ron", "second");
    saves.write(".journal/frozen.json", include_str!("../../tests/formats/journal-v2.json"));
    assert_eq!((saves.rows(), saves.problems().len()), (vec!["Zoë: X".to_string()], 0));
    assert_eq!(fs::read_to_string(saves.0.path().join("kept.txt")).unwrap(), "second");
}

#[test]
fn a_journal_reaches_nothing_outside_the_folder() {
    let saves = Saves::new();
    let outside = saves.write("outside", "");
    saves.write("saves/.journal/steps.json", r#"[{"Remove":"../outside"}]"#);
    let library = Library::open(Folder::at(saves.0.path().join("saves")));
    assert!(library.problems()[0].to_string().contains("outside the folder") && outside.exists());
}

#[test]
fn a_newer_pindecks_working_file_is_not_called_damaged() {
    let saves = Saves::new();
    saves.write(".journal/next.json", r#"{"version": 3, "novelty": []}"#);
    assert!(saves.problems()[0].ends_with("upgrade to open it"));
}

#[test]
fn the_history_of_each_version_can_be_undone() {
    let frozen = [
        ("1.json", include_str!("../../tests/formats/history-v1.json")),
        ("1.jsonl", include_str!("../../tests/formats/history-v2.jsonl")),
    ];
    for (file, text) in frozen {
        let saves = Saves::new();
        let mut series = open_play(&["Zoë: X"]);
        series.set_id("frozen".parse().unwrap());
        saves.write("a.ron", &write_series(&series).unwrap());
        saves.write(&format!(".history/{file}"), text);
        let mut library = saves.load();
        let step = &library.history.timeline().steps[0];
        assert_eq!(step.description, "renamed Ann to Zoë in 1 series");
        library.apply(&library.history.diff(step.id).unwrap().reversed()).unwrap();
        save(&mut library);
        assert_eq!(saves.rows(), ["Ann: X"]);
    }
}

#[test]
fn two_reports_whose_titles_differ_in_punctuation_have_a_file_each() {
    let saves = Saves::new();
    let [with_slash, with_question_mark] =
        ["A/B", "A?B"].map(|title| saves.load().folder().write_report(title, "html", "").unwrap());
    assert_ne!(with_slash, with_question_mark);
}

#[cfg(unix)]
#[test]
fn a_files_permissions_are_kept() {
    use std::os::unix::fs::PermissionsExt;
    let saves = Saves::new();
    let mut library = saves.load();
    let (_, path) = put(&mut library, open_play(&["A: X"]));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o664)).unwrap();
    put(&mut library, open_play(&["A: X X"]));
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn every_example_reads() {
    assert_eq!(examples().iter().filter(|series| series.has_begun()).count(), 24);
}
