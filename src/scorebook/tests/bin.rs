//! Settling is a change like any other, and whatever is in the bin can be restored.

use super::*;
use crate::practice::{Level, Profile};

/// A series whose file says `X X`, with a copy that says `9`.
fn with_a_differing_copy(club: &Club) -> SeriesId {
    let id = club.add_open_play(&["Eve: X X"]);
    fs::write(club.path("copy.ron"), write_series(&open_play(&["Eve: 9"])).unwrap()).unwrap();
    id
}

fn bin_descriptions(club: &Club) -> Vec<String> {
    club.start().library.bin().into_iter().map(|file| file.description).collect()
}

fn restore_the_only_file(club: &Club) {
    let [file] = &club.start().library.bin()[..] else { panic!("{:?}", bin_descriptions(club)) };
    club.commit(Change::Restore(file.path.clone())).unwrap();
}

#[test]
fn undo_takes_back_a_settling_whichever_file_was_chosen() {
    for (chosen, row) in [("open.ron", "Eve: X X"), ("copy.ron", "Eve: 9")] {
        let club = Club::new();
        let id = with_a_differing_copy(&club);
        club.commit(Change::Choose(club.path(chosen))).unwrap();
        for _ in 0..2 {
            assert_eq!((club.rows_of(id), club.troubles().len()), (vec![row.to_string()], 0));
            assert_eq!(club.undo().unwrap(), format!("Undid: chose {chosen}"));
            assert_eq!(club.rows_of(id), ["Eve: X X"]);
            assert!(matches!(club.troubles()[..], [Trouble::Differs(_)]));
            assert_eq!((club.rows().len(), bin_descriptions(&club).len()), (9, 0));
            club.redo().unwrap();
        }
    }
}

#[test]
fn the_copy_that_lost_changes_places_with_the_one_that_won() {
    let club = Club::new();
    let id = with_a_differing_copy(&club);
    club.commit(Change::Choose(club.path("open.ron"))).unwrap();
    assert_eq!(bin_descriptions(&club), ["another copy of the series of 2026-03-17"]);
    for row in ["Eve: 9", "Eve: X X"] {
        restore_the_only_file(&club);
        assert_eq!((club.rows_of(id), club.troubles().len()), (vec![row.to_string()], 0));
    }
}

#[test]
fn a_seasons_losing_copy_is_restored() {
    let club = Club::new();
    let file = club.start().library.seasons.path(&club.season).unwrap().to_path_buf();
    let other = fs::read_to_string(&file).unwrap().replace("\"Di\"", "\"Dot\"");
    fs::write(club.path("seasons/season-league (conflicted copy).ron"), other).unwrap();
    club.commit(Change::Choose(file)).unwrap();
    assert_eq!(bin_descriptions(&club), ["another copy of the season League"]);
    restore_the_only_file(&club);
    assert!(club.start().library.season(club.season).unwrap().member(&name("Dot")).is_some());
}

#[test]
fn a_losing_copy_of_practice_is_restored_and_never_counts_by_itself() {
    let club = Club::new();
    let mut book = club.start();
    book.library.practice.put(Profile { level: Level::SLEEPERS, ..Profile::new(name("Ada")) });
    book.retry_save();
    fs::rename(club.path("practice/bowler-ada.ron"), club.path("ada.txt")).unwrap();
    book.refresh();
    book.library.practice.put(Profile::new(name("Ada")));
    book.retry_save();
    fs::rename(club.path("ada.txt"), club.path("practice/bowler-ada (copy).ron")).unwrap();

    club.commit(Change::Choose(club.path("practice/bowler-ada.ron"))).unwrap();
    assert_eq!(bin_descriptions(&club), ["another copy of Ada's practice"]);
    club.rename_bowler("Ada", "Adah");
    club.undo().unwrap();
    restore_the_only_file(&club);
    assert_eq!(club.start().library.profile(&name("Ada")).level, Level::SLEEPERS);
}

#[test]
fn a_season_that_the_second_release_deleted_is_in_the_bin() {
    let club = Club::new();
    let before = club.teams();
    let file = club.path("seasons/season-league.ron");
    fs::rename(&file, file.with_extension("removed")).unwrap();
    assert_eq!(
        (bin_descriptions(&club), club.troubles().len()),
        (vec!["the season League".into()], 0)
    );
    restore_the_only_file(&club);
    assert!(club.teams() == before && file.exists());
}
