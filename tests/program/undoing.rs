//! The commands that take a change back, and those that write files where the user says.

use std::{fs, path::PathBuf};

use crate::support::Saves;

const ONE_WEEK: &str = "Week,Date,Lanes,Team,Bowler,Game 1,Game 2,Game 3\n\
                        1,2026-09-08,1-2,Owls,Ada,150,151,152\n\
                        1,2026-09-08,1-2,Foxes,Cy,170,171,172\n";

fn with_a_season() -> Saves {
    let saves = Saves::new();
    saves.out(&["season", "new", "League"]);
    saves.out(&["import", &saves.file("scores.csv", ONE_WEEK), "--season", "League"]);
    saves
}

/// Writes the season's site, and returns its folder.
fn write_site(saves: &Saves) -> PathBuf {
    let site = saves.path().with_file_name("site");
    saves.out(&["season", "site", "League", site.to_str().unwrap()]);
    site
}

fn page_names(site: &PathBuf) -> Vec<String> {
    let entries = fs::read_dir(site).unwrap().map(|entry| entry.unwrap());
    entries.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

#[test]
fn the_history_names_each_change_by_letters_that_undo_and_redo_take() {
    let saves = with_a_season();
    saves.out(&["rename", "bowler", "Ada", "Adah"]);
    assert_eq!(
        saves.out(&["undo"]),
        "Undid: renamed Ada to Adah in 1 series.\nTo bring it back: pindeck redo\n"
    );
    let history = saves.out(&["history"]);
    let changes: Vec<_> = history.lines().map(|line| &line[25..]).collect();
    assert_eq!(
        changes,
        [
            "undone  renamed Ada to Adah in 1 series",
            "done    imported scores.csv",
            "done    started League"
        ]
    );
    let import = &history.lines().nth(1).unwrap()[..5];
    saves.out(&["undo", import]);
    assert!(saves.games().is_empty() && saves.run(&["undo", import]).err.contains("done already"));
    assert_eq!(saves.out(&["redo"]), "Redid: imported scores.csv.\n");
    assert_eq!(saves.games().len(), 6);
}

#[test]
fn a_command_that_changes_nothing_reports_no_change() {
    let saves = with_a_season();
    assert!(
        saves.out(&["season", "team", "League", "Owls", "Ada"]).contains("nothing was changed")
    );
}

#[test]
fn the_bin_is_listed_and_restored() {
    let saves = with_a_season();
    saves.out(&["season", "delete", "League"]);
    assert!(saves.out(&["bin"]).contains("season-league.ron  the season League"));
    assert_eq!(saves.out(&["restore", "season-league.ron"]), "Restored the season League.\n");
    assert_eq!(saves.out(&["bin"]), "The bin is empty.\n");
}

#[test]
fn the_site_removes_its_own_old_pages_and_no_others() {
    let saves = with_a_season();
    let site = write_site(&saves);
    let report = site.join("bowler-ada.html");
    saves.out(&["report", "--bowler", "Ada", "--output", report.to_str().unwrap()]);
    fs::copy(site.join("league-week-1.html"), site.join("league-week-1-kept.html")).unwrap();
    let before = page_names(&site);

    saves.out(&["rename", "bowler", "Ada", "Adah"]);
    let after = page_names(&write_site(&saves));
    let gone: Vec<_> = before.iter().filter(|name| !after.contains(name)).collect();
    assert!(matches!(gone[..], [page] if page.starts_with("bowler-") && page != "bowler-ada.html"));
    assert_eq!(after.len(), before.len());
}

#[test]
fn the_site_replaces_neither_last_years_nor_a_page_that_has_been_edited() {
    let saves = with_a_season();
    let site = write_site(&saves);
    let front_page = fs::read_to_string(site.join("index.html")).unwrap();
    saves.out(&["season", "next", "League", "Next year"]);
    let printed = saves.run(&["season", "site", "Next year", site.to_str().unwrap()]);
    assert!(
        printed.status == 1 && printed.err.contains("another season's site"),
        "{}",
        printed.err
    );

    fs::write(site.join("index.html"), front_page.replace("<h1>", "<h1>Our ")).unwrap();
    let printed = saves.run(&["season", "site", "League", site.to_str().unwrap()]);
    assert!(printed.status == 1 && printed.err.contains("index.html has been edited"));
    assert!(site.join("league-week-1.html").exists());
}

#[test]
fn a_site_from_before_pages_were_sealed_is_brought_up_to_date() {
    let saves = with_a_season();
    let site = write_site(&saves);
    for name in page_names(&site) {
        let page = fs::read_to_string(site.join(&name)).unwrap();
        fs::write(site.join(name), page.split("<!-- pindeck site").next().unwrap()).unwrap();
    }
    write_site(&saves);
    assert!(fs::read_to_string(site.join("index.html")).unwrap().contains("<!-- pindeck site"));
}

#[test]
fn output_goes_onto_no_save_and_into_no_working_folder() {
    let saves = with_a_season();
    let before = saves.games();
    for path in [saves.series_files().remove(0), saves.path().join(".history/1.jsonl")] {
        let printed = saves.run(&["export", "--output", path.to_str().unwrap()]);
        assert!(
            printed.status == 1 && printed.err.contains("pindeck's own files"),
            "{}",
            printed.err
        );
    }
    assert_eq!(saves.games(), before);
}
