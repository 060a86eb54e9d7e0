//! A secretary's changes, and what two copies of pindeck do to each other.

mod bin;
mod interrupted;
mod two_copies;
mod two_laptops;
mod undo;

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use super::*;
use crate::{
    import::{self, NotImported, ReadSource},
    rules::Throw,
    season::{Correction, SeasonEdit, SeasonRules},
    series::{Delivery, Edit, Score, SeasonId, fixtures::*},
    store::{Direction, Trouble, write_series},
};

const HEADER: &str = "Week,Date,Lanes,Team,Bowler,Game 1,Game 2,Game 3\n";
const WEEK_1: &str = "1,2026-09-08,1-2,Owls,Ada,150,151,152\n1,2026-09-08,1-2,Owls,Ben,160,161,162\n\
                      1,2026-09-08,1-2,Foxes,Cy,170,171,172\n1,2026-09-08,1-2,Foxes,Di,180,181,182\n";
const WEEK_2: &str = "2,2026-09-15,1-2,Owls,Ada,110,111,112\n2,2026-09-15,1-2,Owls,Ben,120,121,122\n\
                      2,2026-09-15,1-2,Foxes,Cy,130,131,132\n2,2026-09-15,1-2,Foxes,Di,140,141,142\n";

pub(super) struct Club {
    pub dir: TempDir,
    pub season: SeasonId,
}

impl Club {
    /// With a season of two weeks.
    pub fn new() -> Club {
        let mut club = Club { dir: TempDir::new().unwrap(), season: SeasonId::default() };
        let mut rules = SeasonRules::default();
        rules.league.handicap = "90/220".parse().ok();
        club.commit(Change::NewSeason { name: name("League"), rules, group_handicaps: Vec::new() })
            .unwrap();
        club.season = club.start().library.seasons.all().next().unwrap().id;
        club.import(&[WEEK_1, WEEK_2].concat()).unwrap();
        club
    }

    pub fn start(&self) -> Scorebook {
        let folder = Folder::at(self.dir.path().join("saves"));
        let recovery = Recovery::within([self.dir.path().into()], &folder);
        let mut book =
            Scorebook::new(folder, recovery, None, Clock::at("2026-09-22T19:00Z".parse().unwrap()));
        book.refresh();
        book
    }

    fn commit(&self, change: Change) -> Result<Committed, Refused> {
        self.start().commit(change)
    }

    fn import(&self, rows: &str) -> Result<String, NotImported> {
        let mut book = self.start();
        let options = import::ImportOptions {
            season: book.library.season(self.season).cloned(),
            ..Default::default()
        };
        let batch = import::read(format!("{HEADER}{rows}").as_bytes(), options)?;
        let done = book.commit(importing("weeks.csv", batch)).unwrap();
        let mut outcome = done.imports.into_iter().next().unwrap();
        outcome.report.map(|report| report.summary()).ok_or_else(|| outcome.failures.remove(0).1)
    }

    /// Does what `pindeck undo` does, and returns its message or its refusal.
    fn undo(&self) -> Result<String, String> {
        self.take_step(Direction::Undo)
    }

    fn redo(&self) -> Result<String, String> {
        self.take_step(Direction::Redo)
    }

    fn take_step(&self, direction: Direction) -> Result<String, String> {
        match self.start().take_folder_step(None, direction) {
            Ok(taken) => Ok(taken.message),
            Err(refusal) => Err(refusal.to_string()),
        }
    }

    fn rename_bowler(&self, from: &str, to: &str) {
        self.commit(renaming(from, to)).unwrap();
    }

    /// Saves a series of open play, whose file is `open.ron`.
    fn add_open_play(&self, rows: &[&str]) -> SeriesId {
        let series = open_play(rows);
        fs::write(self.path("open.ron"), write_series(&series).unwrap()).unwrap();
        series.id()
    }

    fn file_of(&self, id: SeriesId) -> PathBuf {
        self.start().library.series.path(&id).unwrap().into()
    }

    fn rows_of(&self, id: SeriesId) -> Vec<String> {
        rows(&self.start().library[id])
    }

    fn rows(&self) -> Vec<String> {
        self.start().library.counted().flat_map(rows).collect()
    }

    fn week(&self, number: usize) -> Series {
        self.start().library.counted().nth(number - 1).unwrap().clone()
    }

    fn teams(&self) -> Vec<String> {
        let book = self.start();
        let standings = book
            .library
            .ledger(book.library.season(self.season).unwrap())
            .into_reports()
            .standings("2".parse().unwrap());
        standings.teams.iter().map(|team| format!("{} {}", team.name, team.record.pins)).collect()
    }

    fn rename_team(&self, from: &str, to: &str) -> Result<Committed, Refused> {
        self.commit(Change::Season {
            id: self.season,
            edit: SeasonEdit::RenameTeam { from: name(from), to: name(to) },
        })
    }

    fn troubles(&self) -> Vec<Trouble> {
        self.start().library.problems().into_iter().map(|problem| problem.trouble).collect()
    }

    fn path(&self, file: &str) -> PathBuf {
        self.dir.path().join("saves").join(file)
    }
}

fn importing(file_name: &str, batch: import::Batch) -> Change {
    Change::Import { source: ReadSource::from_batch(file_name, batch), answer: None }
}

fn renaming(from: &str, to: &str) -> Change {
    Change::RenameBowler { from: name(from), to: name(to) }
}

/// The first bowler's next throw in game 1.
fn strike(id: SeriesId) -> Change {
    Change::Series {
        id,
        edits: vec![Edit::Bowl { seat: seat(0, 0, 0), delivery: Delivery::One(Throw::Strike) }],
    }
}

fn total(series: &Series, score: u16) -> Change {
    Change::Series {
        id: series.id(),
        edits: vec![Edit::Total { seat: seat(0, 0, 0), score: Score::clamped(score) }],
    }
}

#[test]
fn another_years_file_changes_nothing() {
    let club = Club::new();
    let before = club.rows();
    let refusal = club.import(&WEEK_1.replace("2026-09-08", "2027-09-07").replace("15", "19"));
    assert!(matches!(refusal, Err(NotImported::Question(_))));
    assert_eq!(club.rows(), before);
}

#[test]
fn part_of_a_match_sent_again_erases_nothing_and_undoes_no_correction() {
    let club = Club::new();
    club.commit(total(&club.week(1), 199)).unwrap();
    let before = club.rows();
    for lines in [0..2, 0..3, 1..4, 0..4] {
        let _ = club.import(&WEEK_1.lines().collect::<Vec<_>>()[lines].join("\n"));
        assert_eq!(club.rows(), before);
    }
}

#[test]
fn an_old_file_follows_a_renamed_team_and_bowler() {
    let club = Club::new();
    club.rename_team("owls", "Night Owls").unwrap();
    club.commit(Change::RenameBowler { from: name("Ada"), to: name("Ada L") }).unwrap();
    let before = (club.rows(), club.teams());
    assert!(club.import(WEEK_1).unwrap().contains("0 games added, 0 updated"));
    assert_eq!((club.rows(), club.teams()), before);
    assert_eq!(before.1, ["Foxes 1872", "Night Owls 1632"]);
}

#[test]
fn two_spellings_of_a_team_merge_unless_they_have_met() {
    let club = Club::new();
    club.commit(Change::ShelveSeries { id: club.week(2).id(), shelf: Shelf::Bin }).unwrap();
    club.import(&WEEK_2.replace("Owls", "Owlz").replace(",11", ",21")).unwrap();
    assert_eq!(club.teams().len(), 3);
    assert!(matches!(club.rename_team("Owlz", "Foxes"), Err(Refused::TeamsHaveMet)));
    club.rename_team("Owlz", "Owls").unwrap();
    assert_eq!(club.teams(), ["Owls 1932", "Foxes 1872"]);
}

#[test]
fn a_match_in_the_bin_follows_its_season_through_a_rename_and_the_bin() {
    let club = Club::new();
    let (before, id) = (club.teams(), club.week(2).id());
    for change in [
        Change::ShelveSeries { id, shelf: Shelf::Bin },
        Change::Season { id: club.season, edit: SeasonEdit::Rename(name("Tuesday")) },
        Change::ShelveSeason { id: club.season, shelf: Shelf::Bin },
        Change::ShelveSeries { id, shelf: Shelf::Open },
        Change::ShelveSeason { id: club.season, shelf: Shelf::Open },
    ] {
        club.commit(change).unwrap();
    }
    assert_eq!(
        (club.teams(), club.week(2).details().event.clone()),
        (before, Some(name("Tuesday")))
    );
}

#[test]
fn matches_without_their_season_are_pointed_out_and_a_season_of_that_name_takes_them_in() {
    let club = Club::new();
    let before = club.teams();
    fs::remove_dir_all(club.path("seasons")).unwrap();
    assert!(matches!(club.troubles()[..], [Trouble::NoSeason { matches: 2, .. }]));
    club.commit(Change::NewSeason {
        name: name("league"),
        rules: SeasonRules::default(),
        group_handicaps: Vec::new(),
    })
    .unwrap();
    assert_eq!((club.teams(), club.troubles().len()), (before, 0));
}

#[test]
fn one_match_under_two_ids_counts_once() {
    let club = Club::new();
    let (before, mut twin) = (club.teams(), club.week(1));
    twin.set_id("twin".parse().unwrap());
    fs::write(club.path("twin.ron"), write_series(&twin).unwrap()).unwrap();
    assert!(club.teams() == before && matches!(club.troubles()[..], [Trouble::SameMatch(_)]));
    club.commit(Change::Choose(club.path("twin.ron"))).unwrap();
    assert_eq!((club.teams(), club.troubles().len(), club.week(1).id()), (before, 0, twin.id()));
}

#[test]
fn weeks_left_as_bowled_are_asked_about_again_after_another_correction() {
    let club = Club::new();
    let pending = || {
        let book = club.start();
        book.library.ledger(book.library.season(club.season).unwrap()).rescorings().len()
    };
    for score in [250, 280] {
        club.commit(total(&club.week(1), score)).unwrap();
        assert_eq!(pending(), 1);
        club.commit(Change::Correct { season: club.season, correction: Correction::LeaveAsBowled })
            .unwrap();
        assert_eq!((pending(), club.week(2).average(seat(0, 0, 0))), (0, Some(151)));
    }
}

#[test]
fn a_transaction_with_a_refused_change_makes_none() {
    let club = Club::new();
    let (mut book, before) = (club.start(), club.rows());
    let merging = Change::RenameBowler { from: name("Ada"), to: name("Cy") };
    assert!(book.commit(Transaction::library([total(&club.week(1), 99), merging])).is_err());
    assert!(book.library.counted().flat_map(rows).eq(before.clone()) && club.rows() == before);
}

#[test]
fn two_copies_score_one_series_and_a_throw_for_a_frame_that_has_gone_is_refused() {
    let club = Club::new();
    let series = open_play(&["A", "B"]);
    fs::write(club.path("open.ron"), write_series(&series).unwrap()).unwrap();
    let bowl = |slot, throw| Change::Series {
        id: series.id(),
        edits: vec![Edit::Bowl { seat: seat(0, slot, 0), delivery: Delivery::One(throw) }],
    };
    let [mut first, mut second, mut late] = [(); 3].map(|()| club.start());
    first.commit(bowl(0, Throw::Strike)).unwrap();
    second.commit(bowl(1, Throw::Miss)).unwrap();
    assert!(matches!(late.commit(bowl(0, Throw::Miss)), Err(Refused::ChangedElsewhere)));
    assert_eq!(rows(&club.week(1)), ["A: X", "B: -"]);
}

#[test]
fn a_change_to_many_files_that_cannot_be_written_changes_none_and_comes_back_whole() {
    let club = Club::new();
    let (mut book, before) = (club.start(), club.rows());
    fs::create_dir(club.path("seasons/.saving")).unwrap();
    book.commit(Change::RenameBowler { from: name("Ada"), to: name("Zoë") }).unwrap();
    book.commit(Change::ShelveSeries { id: club.week(1).id(), shelf: Shelf::Bin }).unwrap();
    book.save();
    assert!(book.save_failure().is_some() && club.rows() == before);

    fs::remove_dir(club.path("seasons/.saving")).unwrap();
    let shown: Vec<_> = book.library.counted().flat_map(rows).collect();
    drop(book);
    let mut next = club.start();
    next.recover();
    assert!(next.retry_save());
    assert_eq!(club.rows(), shown);
    assert_eq!((club.rows().len(), club.troubles().len()), (4, 0));
    assert_eq!(club.undo().unwrap(), "Undid: deleted Owls v Foxes, week 1");
}

#[test]
fn a_forfeit_after_the_opponents_scores_came_in_is_the_same_match() {
    let club = Club::new();
    club.import("3,2026-09-22,1-2,Owls,Ada,200,201,202\n3,2026-09-22,1-2,Owls,Ben,210,211,212")
        .unwrap();
    let pairing = crate::season::Pairing {
        teams: [name("Foxes"), name("Owls")],
        week: "3".parse().unwrap(),
        date: "2026-09-22".parse().unwrap(),
        lanes: None,
    };
    club.commit(Change::Forfeit { season: club.season, pairing, team: name("Foxes") }).unwrap();
    assert_eq!(club.start().library.counted().count(), 3);
    assert_eq!(club.week(3).result().unwrap().points().map(f64::from), [0.0, 4.0]);
}

#[test]
fn choosing_a_copy_from_before_a_rename_keeps_the_new_name() {
    let club = Club::new();
    let old = write_series(&club.week(1)).unwrap();
    club.commit(Change::RenameBowler { from: name("Ada"), to: name("Zoë") }).unwrap();
    let (renamed, copy) = (club.rows(), club.path("week 1 (conflicted copy).ron"));
    fs::write(&copy, old.replace("152", "153")).unwrap();
    club.commit(Change::Choose(copy)).unwrap();
    assert!(
        club.rows().into_iter().eq(renamed.iter().map(|row| row.replace("152", "153"))),
        "{:?}",
        club.rows()
    );
}
