//! Comparing the file's record of one game with the library's.

use crate::series::{Entry, Play};

/// What becomes of a game that both the file and the library have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayComparison {
    /// The file has nothing to add.
    Same,
    /// The file has the same game, with more of its throws or pins.
    MoreDetail,
    /// The file has been corrected since it was imported.
    CorrectedInFile,
    /// They differ, and the library's was entered or corrected in pindeck.
    CorrectedHere,
}

pub fn compare(in_file: &Play, here: &Entry) -> PlayComparison {
    if *in_file == here.play || is_same_text(in_file, &here.play) {
        return PlayComparison::Same;
    }
    let could_be_one_game = could_be_one_game(in_file, &here.play);
    if could_be_one_game && detail(in_file) < detail(&here.play) {
        return PlayComparison::Same;
    }
    if was_imported_as(here, in_file) {
        return PlayComparison::CorrectedHere;
    }
    if could_be_one_game && detail(in_file) > detail(&here.play) {
        return PlayComparison::MoreDetail;
    }
    // A bare total is no reason to give up a game's throws.
    let would_lose_throws = detail(in_file).throws == 0 && detail(&here.play).throws > 0;
    if was_imported_as(here, &here.play) && !would_lose_throws {
        PlayComparison::CorrectedInFile
    } else if could_be_one_game {
        PlayComparison::Same
    } else {
        PlayComparison::CorrectedHere
    }
}

/// Whether the library's game is the file's, either as it stands or as it was imported.
pub fn agrees(in_file: &Play, here: &Entry) -> bool {
    *in_file == here.play
        || could_be_one_game(in_file, &here.play)
        || was_imported_as(here, in_file)
}

/// The library's entry for a game that is being moved to the file's night, under the file's key.
pub fn moved_entry(in_file: &Entry, here: &Entry) -> Entry {
    let mut entry = Entry { source: in_file.source.clone(), ..here.clone() };
    if compare(&in_file.play, here) == PlayComparison::MoreDetail {
        entry.play = in_file.play;
    }
    entry
}

/// Two plays have the same text if they differ only in a scoring format that was set here.
fn is_same_text(one: &Play, other: &Play) -> bool {
    one.to_string() == other.to_string()
}

fn was_imported_as(entry: &Entry, play: &Play) -> bool {
    entry.source.as_ref().is_some_and(|source| source.line == play.to_string())
}

/// Whether two records could be of one game, with one of them knowing more.
fn could_be_one_game(one: &Play, other: &Play) -> bool {
    let (Play::Bowled(one_game), Play::Bowled(other_game)) = (one, other) else {
        return one.bowled_score().is_some() && one.bowled_score() == other.bowled_score();
    };
    if one_game.is_empty() || other_game.is_empty() {
        return false;
    }
    one_game.shots().all(|shot| {
        let other_count = other_game.shot(shot.place()).and_then(|other_shot| other_shot.count());
        shot.count().is_none() || other_count.is_none() || shot.count() == other_count
    })
}

/// How much a record knows.
#[derive(Default, PartialEq, PartialOrd)]
struct Detail {
    throws: usize,
    throws_with_pins: usize,
}

fn detail(play: &Play) -> Detail {
    let Play::Bowled(game) = play else { return Detail::default() };
    let known = game.shots().filter(|shot| shot.count().is_some());
    Detail {
        throws: known.clone().count(),
        throws_with_pins: known.filter(|shot| shot.standing().is_some()).count(),
    }
}

/// A game in a word or two: its score, if it has one.
pub fn short_description(play: &Play) -> String {
    match (play.bowled_score(), play) {
        (Some(score), _) => score.to_string(),
        (None, Play::Bowled(game)) if game.is_empty() => "no score".into(),
        (None, Play::Bowled(game)) => format!("{} (unfinished)", game.score()),
        (None, other) => other.to_string(),
    }
}
