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
    library.refresh();
    library.save(&lock).unwrap();
}

fn put(library: &mut Library, series: Series) -> (SeriesId, PathBuf) {
    let id = series.id;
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
    series.details.event = Some(name("../Tuesday: Zoë's \\ league?"));
    let (id, path) = put(&mut library, series.clone());
    assert_eq!(path, saves.0.path().join(format!("2026-03-17-tuesday-zoë-s-league-{id}.ron")));
    series.details.event = None;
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
        assert!(fs::read_dir(saves.0.path().join("bin")).unwrap().count() >= 2);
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

#[test]
fn a_change_that_was_cut_off_is_finished_if_its_steps_were_written_and_dropped_if_not() {
    let steps = r#"[{"Write":["a.ron"]},{"Write":["b.ron"]},{"Move":["c.ron","bin/c.ron"]}]"#;
    for (steps, after) in
        [(Some(steps), &["New: X", "New: X"][..]), (None, &["New: X", "Old: X", "Old: X"])]
    {
        let saves = Saves::new();
        let text = |day, row| write_series(&on(day, vec![team("", &[row])])).unwrap();
        fs::create_dir(saves.0.path().join("bin")).unwrap();
        saves.write("a.ron", &text(1, "New: X"));
        saves.write("b.ron", &text(2, "Old: X"));
        saves.write("c.ron", &text(3, "Old: X"));
        saves.write(".journal/1", &text(2, "New: X"));
        steps.map(|steps| saves.write(".journal/steps.json", steps));
        assert_eq!(saves.rows(), after);
        drop(saves.load().folder().lock().unwrap());
        assert!(!saves.0.path().join(".journal").exists());
    }
}

#[test]
fn a_journal_reaches_nothing_outside_the_folder() {
    let saves = Saves::new();
    let outside = saves.write("outside", "");
    saves.write("saves/.journal/steps.json", r#"[{"Remove":"../outside"}]"#);
    assert!(Folder::at(saves.0.path().join("saves")).lock().is_err() && outside.exists());
}

#[test]
fn history_that_a_release_saved_can_be_undone() {
    let saves = Saves::new();
    let mut series = open_play(&["Zoë: X"]);
    series.id = "frozen".parse().unwrap();
    saves.write("a.ron", &write_series(&series).unwrap());
    saves.write(".history/1.json", include_str!("../../tests/formats/history-v1.json"));
    let mut library = saves.load();
    let (_, entry) = library.history.latest().unwrap().unwrap();
    library.revert(&entry.diff).unwrap();
    save(&mut library);
    assert_eq!(saves.rows(), ["Ann: X"]);
}

#[test]
fn two_reports_whose_titles_differ_in_punctuation_have_a_file_each() {
    let saves = Saves::new();
    let [one, other] =
        ["A/B", "A?B"].map(|title| saves.load().folder().write_report(title, "html", "").unwrap());
    assert_ne!(one, other);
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
