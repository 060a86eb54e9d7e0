//! Undo and redo lose nothing, and are refused when later work makes them unsafe.

use super::*;
use crate::rules::Place;

const WEEK_3: &str = "3,2026-09-22,1-2,Owls,Ada,190,191,192\n3,2026-09-22,1-2,Owls,Ben,193,194,195\n\
                      3,2026-09-22,1-2,Foxes,Cy,196,197,198\n3,2026-09-22,1-2,Foxes,Di,199,200,201\n";

/// Sets week 3's match up as league night does, which `pindeck undo` leaves alone.
fn open_week_3(club: &Club, home_team: &str) {
    let pairing = crate::season::Pairing {
        teams: [name(home_team), name("Foxes")],
        week: "3".parse().unwrap(),
        date: "2026-09-22".parse().unwrap(),
        lanes: None,
    };
    club.commit(Change::OpenMatch { season: club.season, pairing }).unwrap();
}

#[test]
fn as_many_changes_are_redone_as_were_undone_each_after_a_restart() {
    let club = Club::new();
    club.rename_bowler("Ada", "Zoë");
    club.commit(Change::ShelveSeries { id: club.week(1).id(), shelf: Shelf::Bin }).unwrap();
    let latest = club.rows();
    let changes = [
        "deleted Owls v Foxes, week 1",
        "renamed Ada to Zoë in 2 series",
        "imported weeks.csv",
        "started League",
    ];
    for change in changes {
        assert_eq!(club.undo().unwrap(), format!("Undid: {change}"));
    }
    assert_eq!((club.undo(), club.rows()), (Err("nothing to undo".into()), vec![]));
    for change in changes.iter().rev() {
        assert_eq!(club.redo().unwrap(), format!("Redid: {change}"));
    }
    assert_eq!((club.redo(), club.rows()), (Err("nothing to redo".into()), latest));
}

#[test]
fn an_undone_import_comes_back_however_much_has_been_done_since() {
    let club = Club::new();
    let imported = club.rows();
    let id = club.add_open_play(&["Eve"]);
    club.commit(strike(id)).unwrap();
    assert_eq!(club.undo().unwrap(), "Undid: imported weeks.csv");
    assert_eq!(club.rows(), ["Eve: X"]);
    for shelf in [Shelf::Bin, Shelf::Open].repeat(13) {
        club.commit(Change::ShelveSeries { id, shelf }).unwrap();
    }
    club.redo().unwrap();
    assert_eq!(club.rows()[1..], imported);
}

#[test]
fn a_change_is_never_undone_over_later_work_but_an_earlier_one_can_be_named() {
    let club = Club::new();
    let id = club.add_open_play(&["Eve"]);
    club.commit(Change::ShelveSeries { id, shelf: Shelf::Bin }).unwrap();
    club.rename_bowler("Ada", "Zoë");
    club.commit(total(&club.week(2), 99)).unwrap();
    let refusal = club.undo().unwrap_err();
    assert!(refusal.contains(&format!("{}.ron", club.week(2).id())), "{refusal}");

    let mut book = club.start();
    let timeline = book.library.history.timeline();
    let deletion = book.offered_steps(&timeline)[1].id;
    book.take_folder_step(Some(deletion), Direction::Undo).unwrap();
    assert_eq!(club.rows()[0], "Eve:");
}

#[test]
fn a_rename_with_a_night_bowled_since_is_not_undone() {
    let club = Club::new();
    club.rename_bowler("Ada", "Adah");
    open_week_3(&club, "Owls");
    let before = club.rows();
    let refusal = club.undo().unwrap_err();
    assert!(refusal.contains("one bowler would become two. Rename Adah to Ada"), "{refusal}");
    assert_eq!(club.rows(), before);
}

#[test]
fn a_rename_with_a_night_bowled_since_its_undo_is_not_redone() {
    let club = Club::new();
    club.rename_bowler("Ada", "Adah");
    club.undo().unwrap();
    club.add_open_play(&["Ada: X"]);
    assert!(club.redo().unwrap_err().contains("Ada is also in open.ron"));
}

#[test]
fn a_merge_is_undone_though_the_other_bowler_has_games() {
    let club = Club::new();
    let id = club.add_open_play(&["Adda: X"]);
    club.rename_bowler("Adda", "Ada");
    club.undo().unwrap();
    assert_eq!(club.rows_of(id), ["Adda: X"]);
}

#[test]
fn games_are_not_brought_back_under_a_name_that_has_been_given_up() {
    let club = Club::new();
    let batch = import::read(b"Date,Bowler,Score\n2020-01-01,Ada,177", Default::default()).unwrap();
    club.commit(importing("old.csv", batch)).unwrap();
    club.undo().unwrap();
    club.rename_bowler("Ada", "Adah");
    assert!(club.redo().unwrap_err().contains("Ada has since been renamed to Adah"));
}

#[test]
fn a_seasons_change_that_a_later_match_relies_on_is_not_undone() {
    let edits = [
        (SeasonEdit::Rename(name("Tuesday")), "Owls"),
        (SeasonEdit::RenameTeam { from: name("Owls"), to: name("Hawks") }, "Hawks"),
        (SeasonEdit::AddTeam(name("Hens")), "Hens"),
    ];
    for (edit, team) in edits {
        let club = Club::new();
        club.commit(Change::Season { id: club.season, edit }).unwrap();
        open_week_3(&club, team);
        assert!(club.undo().unwrap_err().contains("a later match relies on the season"));
    }
}

#[test]
fn an_import_of_which_only_some_files_have_arrived_is_not_undone() {
    let club = Club::new();
    fs::remove_file(club.file_of(club.week(2).id())).unwrap();
    assert!(club.undo().unwrap_err().contains("is not in the folder"));
    assert_eq!(club.rows().len(), 4);
}

#[test]
fn a_deletion_is_undone_even_after_the_bin_has_been_emptied() {
    let club = Club::new();
    let before = club.rows();
    club.commit(Change::ShelveSeries { id: club.week(1).id(), shelf: Shelf::Bin }).unwrap();
    fs::remove_dir_all(club.path("bin")).unwrap();
    club.undo().unwrap();
    assert_eq!(club.rows(), before);
}

#[test]
fn a_damaged_last_step_is_named_and_the_one_before_is_not_taken_for_it() {
    let club = Club::new();
    club.import(WEEK_3).unwrap();
    let files = fs::read_dir(club.path(".history")).unwrap().map(|entry| entry.unwrap().path());
    let last = files.max().unwrap();
    fs::write(&last, "").unwrap();
    let refusal = club.undo().unwrap_err();
    assert!(refusal.contains(last.to_str().unwrap()) && refusal.contains("delete it"), "{refusal}");
    assert_eq!(club.rows().len(), 12);

    club.rename_bowler("Ada", "Adah");
    assert_eq!(club.undo().unwrap(), "Undid: renamed Ada to Adah in 3 series");
}

#[test]
fn a_step_that_another_pindeck_has_undone_is_not_undone_again() {
    let club = Club::new();
    let mut book = club.start();
    book.commit(renaming("Ada", "Adah")).unwrap();
    club.undo().unwrap();
    assert!(matches!(book.take_run_step(Direction::Undo), Err(Refused::AlreadyTaken { .. })));
    assert_eq!(club.rows().len(), 8);
}

#[test]
fn throws_that_were_undone_are_redone_after_a_restart() {
    let club = Club::new();
    let id = club.add_open_play(&["Eve"]);
    let mut book = club.start();
    for _ in 0..3 {
        book.commit(strike(id)).unwrap();
    }
    for _ in 0..2 {
        book.take_run_step(Direction::Undo).unwrap();
    }
    for line in ["Eve: X X", "Eve: X X X"] {
        club.redo().unwrap();
        assert_eq!(club.rows_of(id), [line]);
    }
    assert_eq!(club.undo().unwrap(), "Undid: imported weeks.csv");
}

#[test]
fn a_throw_that_has_been_bowled_over_stands_in_no_redos_way_and_comes_back_as_a_copy() {
    let club = Club::new();
    let id = club.add_open_play(&["Eve"]);
    club.undo().unwrap();
    let mut book = club.start();
    book.commit(strike(id)).unwrap();
    book.take_run_step(Direction::Undo).unwrap();
    let miss = Edit::Bowl { seat: seat(0, 0, 0), delivery: Delivery::One(Throw::Miss) };
    book.commit(Change::Series { id, edits: vec![miss] }).unwrap();
    let undone_strike = book.library.history.timeline().steps[0].id;
    assert_eq!(club.redo().unwrap(), "Redid: imported weeks.csv");

    book.take_folder_step(Some(undone_strike), Direction::Redo).unwrap();
    let in_bin: Vec<_> =
        club.start().library.series.on(Shelf::Bin).flat_map(|series| rows(series)).collect();
    assert_eq!((club.rows_of(id), in_bin), (vec!["Eve: -".into()], vec!["Eve: X".to_string()]));
}

#[test]
fn a_correction_is_in_the_history_and_a_throw_is_not() {
    let club = Club::new();
    let id = club.add_open_play(&["Eve"]);
    club.commit(strike(id)).unwrap();
    assert_eq!(club.start().library.history.timeline().steps.len(), 2);
    let correction = Edit::Correct {
        seat: seat(0, 0, 0),
        place: Place::START,
        delivery: Delivery::One(Throw::Miss),
    };
    club.commit(Change::Series { id, edits: vec![correction] }).unwrap();
    let mut book = club.start();
    let step = book.library.history.timeline().steps[0].id;
    book.take_folder_step(Some(step), Direction::Undo).unwrap();
    assert_eq!(club.rows_of(id), ["Eve: X"]);
}
