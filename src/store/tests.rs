use std::{fs, sync::Arc};

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::{
    practice::{Attempt, Drill, Profile, Programme, Round},
    season::{Member, Roster, Season, SeasonRules},
    series::{Bag, Bowler, Hand, Series, fixtures::*},
};

const PRACTICE_V1: &str = include_str!("../../tests/formats/practice-v1.ron");

fn folder() -> (TempDir, Folder) {
    let dir = TempDir::new().unwrap();
    let folder = Folder::locate(Some(dir.path().into())).unwrap();
    (dir, folder)
}

fn add(library: &mut Library, series: Series) -> SeriesKey {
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

fn with_old_practice() -> (TempDir, Folder, std::path::PathBuf) {
    let (dir, folder) = folder();
    let path = dir.path().join("practice/zoe.ron");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, PRACTICE_V1).unwrap();
    (dir, folder, path)
}

#[test]
fn a_hand_that_was_kept_with_practice_is_the_bowlers() {
    let (_dir, folder, _) = with_old_practice();
    assert_eq!(Cabinet::load(&folder).record(&name("ZOË")).hand, Hand::Left);
}

#[test]
fn practice_in_two_copies_adds_up() {
    let (_dir, folder, _) = with_old_practice();
    let zoe = name("Zoë");
    let today = date(2026, 3, 17);
    for (mut people, drill) in
        [Drill::Set, Drill::Name].map(|drill| (Cabinet::load(&folder), drill))
    {
        let mut profile = people.profile(&zoe);
        let mut round = Round::new(&profile, Programme::Drill(drill), &[], today, 1);
        let right = round.prompt().unwrap().answer;
        round.answer(&mut profile, right, Default::default(), today);
        people.put_profile(profile);
        people.save().unwrap();
    }
    let profile = Cabinet::load(&folder).profile(&zoe);
    assert_eq!((profile.cards.len(), profile.days[&today].asked), (2 + 2, 15 + 2));
}

#[test]
fn what_a_sync_tools_copy_adds_outlasts_the_next_save() {
    let (dir, folder) = folder();
    let (ann, ten, today) = (name("Ann"), "10".parse().unwrap(), date(2026, 3, 17));
    let shoot = |cabinet: &mut Cabinet, attempt| {
        let mut profile = cabinet.profile(&ann);
        profile.lane.record(ten, today, attempt);
        cabinet.put_profile(profile);
        cabinet.save().unwrap();
    };
    let mut cabinet = Cabinet::load(&folder);
    cabinet.put_record(Bowler::new(ann.clone()));
    shoot(&mut cabinet, Attempt::Made);
    let files = ["practice", "bowlers"].map(|kind| dir.path().join(kind).join("bowler-ann.ron"));
    let before = files.each_ref().map(|file| fs::read(file).unwrap());
    cabinet.put_record(Bowler { hand: Hand::Left, ..cabinet.record(&ann) });
    shoot(&mut cabinet, Attempt::Missed);
    for (file, before) in files.iter().zip(before) {
        fs::rename(file, file.with_file_name("bowler-ann (conflict).ron")).unwrap();
        fs::write(file, before).unwrap();
    }

    for mut cabinet in [Cabinet::load(&folder), Cabinet::load(&folder)] {
        cabinet.put_record(Bowler { bag: Bag::of(name("Red")), ..cabinet.record(&ann) });
        shoot(&mut cabinet, Attempt::Made);
    }
    let cabinet = Cabinet::load(&folder);
    let rate = cabinet.profile(&ann).lane.rate(ten);
    assert_eq!((rate.made, rate.chances, cabinet.record(&ann).hand), (3, 4, Hand::Left));
}

fn season_of(teams: &[(&str, &[&str])]) -> Season {
    let mut season = Season::new(name("Tuesday"), SeasonRules::default());
    for (team, bowlers) in teams {
        let bowlers = bowlers.iter().map(|own| Member { name: name(own), start: None }).collect();
        season.put_team(None, Roster { bowlers, ..Roster::new(name(team)) });
    }
    season
}

#[test]
fn a_team_renamed_and_a_bowler_moved_in_one_copy_join_a_team_added_in_another() {
    let base = season_of(&[("Pals", &["Ann"]), ("Gang", &["Bo", "Cy"])]);
    let ours = season_of(&[("Pals", &["Ann"]), ("Gang", &["Bo", "Cy"]), ("Third", &["Di"])]);
    let theirs = season_of(&[("Aces", &["Ann", "Cy", "Di"]), ("Gang", &["Bo"])]);
    assert_eq!(
        ours.together_with(theirs, Some(&base)),
        season_of(&[("Gang", &["Bo"]), ("Third", &["Di"]), ("Aces", &["Ann", "Cy"])])
    );
}

#[test]
fn each_deleted_season_of_one_name_keeps_its_file() {
    let (dir, folder) = folder();
    let mut cabinet = Cabinet::load(&folder);
    for _ in 0..2 {
        cabinet.seasons.put(season_of(&[]));
        cabinet.save().unwrap();
        cabinet.seasons.remove(&name("Tuesday"));
        cabinet.save().unwrap();
    }
    assert_eq!(fs::read_dir(dir.path().join("seasons")).unwrap().count(), 2);
    assert_eq!(Cabinet::load(&folder).seasons.all().count(), 0);
}

#[test]
fn practice_that_was_damaged_meanwhile_is_left_alone() {
    let (_dir, folder, path) = with_old_practice();
    let mut people = Cabinet::load(&folder);
    let profile = Profile { glance_millis: 500, ..people.profile(&name("Zoë")) };
    fs::write(&path, "edited").unwrap();
    people.put_profile(profile.clone());
    people.save().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "edited");
    let restarted = Cabinet::load(&folder);
    assert_eq!((restarted.profile(&name("Zoë")), restarted.problems().count()), (profile, 1));
}

#[test]
fn a_file_is_named_safely_and_never_renamed() {
    let (dir, folder) = folder();
    let mut library = Library::new(folder);
    let mut series = open_play(&["A: X"]);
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
