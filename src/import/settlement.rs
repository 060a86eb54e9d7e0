//! Fitting a spreadsheet's matches into their season, beside those that it has already.

use std::collections::{BTreeSet, HashMap};

use super::Batch;
use crate::{
    season::{Ledger, Season},
    series::{Away, Book, Details, Edit, Play, Score, Series, SetUp},
    text::{Name, listed},
};

pub struct Settlement {
    /// With the teams and bowlers that it gains.
    pub season: Season,
    /// The library's matches as the file changes them, apart from single scores.
    pub revised: Vec<Series>,
}

/// Whether every score in a match is still as a file gave it.
fn is_as_imported(series: &Series) -> bool {
    series.seats().map(|seat| &series[seat]).all(|entry| match &entry.source {
        Some(source) => source.line == entry.play.to_string(),
        None => !entry.has_begun(),
    })
}

/// A bowler who was renamed here keeps the source keys of the old name.
fn has_another_lineup(theirs: &Series, ours: &Series) -> bool {
    let rows = |series: &Series| -> Vec<_> {
        let key = |seat| Some(series[seat].source.as_ref()?.key.clone());
        series.starters().map(|seat| series.row(seat).find_map(key)).collect()
    };
    let names = |series: &Series| series.bowlers().map(Name::key).collect::<BTreeSet<_>>();
    rows(theirs) != rows(ours) && (is_as_imported(ours) || names(theirs) != names(ours))
}

/// Leaves in the batch the new matches, with the averages of their weeks, and those whose scores
/// are to be compared with the library's.
pub fn settle(batch: &mut Batch, mut season: Season, library: &[&Series]) -> Settlement {
    check_entering_averages(batch, &season);
    let here = Ledger::new(&season, library);
    let (mut stand_ins, mut arriving, mut revised) =
        (HashMap::<_, Vec<_>>::new(), Vec::new(), Vec::new());
    for (at, bowler, stated) in std::mem::take(&mut batch.stand_ins) {
        stand_ins.entry(at).or_default().push((bowler, stated));
    }
    let mut replaced = BTreeSet::new();
    for (at, mut theirs) in std::mem::take(&mut batch.series).into_iter().enumerate() {
        let teams: Vec<_> = theirs.team_ids().map(|team| theirs.team_name(team)).collect();
        let found = theirs.fixture.as_ref().and_then(|fixture| here.find(fixture.week, &teams));
        if let Some(ours) = found.map(|index| library[index]) {
            let place = format!("{}, {}", listed(&teams, " v "), ours.heading());
            theirs.id = ours.id;
            if !has_another_lineup(&theirs, ours) {
                revised.extend(with_the_files_details(ours, &theirs, &place, batch));
                batch.series.push(theirs);
                continue;
            } else if !is_as_imported(ours) {
                batch.reject(place, "it was scored or corrected here, with other bowlers than the file's: change the lineup in one of them");
                continue;
            }
            batch.note(place, "the file has another lineup, which replaces the one here");
            replaced.insert(ours.id.to_string());
            let date = theirs.date.or(ours.date);
            let lanes = theirs.details.lanes;
            theirs.created = ours.created;
            theirs.league = ours.league;
            theirs.ruling = ours.ruling.clone();
            theirs.date = date;
            theirs.details = Details { lanes, ..ours.details.clone() };
        }
        arriving.push((theirs, stand_ins.remove(&at).unwrap_or_default()));
    }

    for (series, _) in &arriving {
        season.enrol(series);
    }
    let staying = library.iter().copied().filter(|ours| !replaced.contains(ours.id.as_str()));
    let all: Vec<_> = arriving.iter().map(|(series, _)| series).chain(staying).collect();
    let mut due = Ledger::new(&season, &all).averages_due();
    for (at, (series, stand_ins)) in arriving.into_iter().enumerate() {
        let mut series = series.edited(due.remove(&at).unwrap_or_default()).unwrap_or(series);
        for (bowler, stated) in stand_ins {
            if let Some(remark) = check_stand_in(&mut series, &bowler, stated) {
                batch.note(format!("{bowler}, {}", series.heading()), remark);
            }
        }
        if replaced.contains(series.id.as_str()) { &mut revised } else { &mut batch.series }
            .push(series);
    }
    Settlement { season, revised }
}

/// `ours` with the date, lanes and overriding averages that the file states, if any is new.
fn with_the_files_details(
    ours: &Series,
    theirs: &Series,
    place: &str,
    batch: &mut Batch,
) -> Option<Series> {
    let mut changes = Vec::new();
    let (date, lanes) = (theirs.date.or(ours.date), theirs.details.lanes.or(ours.details.lanes));
    if (date, lanes) != (ours.date, ours.details.lanes) {
        let set_up =
            SetUp { date, details: Details { lanes, ..ours.details.clone() }, ..ours.set_up() };
        let words = format!("now on {}, lanes {}", theirs.day(), listed(lanes, ""));
        changes.push((Edit::SetUp(set_up.into()), words));
    }
    for (bowler, book) in theirs.books() {
        if let Some(average) =
            book.fixed.filter(|&fixed| Some(fixed.get()) != ours.book(bowler).average())
        {
            let book = Book { fixed: Some(average), ..ours.book(bowler) };
            changes.push((
                Edit::SetAverage(bowler.clone(), book),
                format!("{bowler}'s average that night is now {average}"),
            ));
        }
    }
    let (edits, words): (Vec<_>, Vec<_>) = changes.into_iter().unzip();
    let revised = ours.edited(edits).ok().filter(|revised| revised != ours)?;
    batch.note(place.into(), listed(words, "; "));
    Some(revised)
}

/// A roster's entering average stands, since a later week's row may hold a later average.
fn check_entering_averages(batch: &mut Batch, season: &Season) {
    let mut stated = HashMap::new();
    for (bowler, book) in batch.series.iter().flat_map(Series::books) {
        if let Some(start) = book.start {
            stated.entry(bowler.key()).or_insert(start);
        }
    }
    for member in season.members() {
        if let Some((ours, theirs)) = member
            .start
            .zip(stated.remove(&member.name.key()))
            .filter(|(ours, theirs)| ours != theirs)
        {
            batch.note(member.name.to_string(), format!("the roster's entering average of {ours} is kept: to use the file's {theirs}, change the roster"));
        }
    }
}

/// An absent score that the season's rules do not give tells which average the league used.
fn check_stand_in(series: &mut Series, bowler: &Name, stated: Score) -> Option<String> {
    let seat = series.seats().find(|&seat| {
        series.bowler(seat).is(bowler)
            && matches!(series[seat].play, Play::Away(Away::Absent | Away::Vacant))
    })?;
    let given = series.totals(seat).scratch;
    let book = series.book(bowler);
    if given == i32::from(stated.get()) {
        None
    } else if series[seat].play == Play::Away(Away::Vacant) || book.fixed.is_some() {
        Some(format!(
            "the season's rules give {given} and not the file's {stated}, and are followed"
        ))
    } else {
        let average = Score::clamped(stated.get() + series.league.absent_penalty.get());
        series
            .apply(Edit::SetAverage(bowler.clone(), Book { fixed: Some(average), ..book }))
            .ok()?;
        Some(format!(
            "the season's rules give {given}, so the file's {stated} is taken to mean an average of {average} that night"
        ))
    }
}
