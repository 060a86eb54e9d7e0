//! The averages that the bowlers of imported matches bowl with.

use std::collections::HashMap;

use super::planner::PlannedMatch;
use crate::{
    import::{Batch, ImportReport, batch::StandIn, plan::draft::Draft},
    season::{Ledger, Season},
    series::{Away, Book, Edit, Play, Score, Series, is_vacancy},
};

/// Gives each bowler who is new to a match the average that the season's games give them there.
/// `planned` has the file's matches, in its order.
pub fn give_to_newcomers(
    planned: &[PlannedMatch],
    batch: &Batch,
    season: &Season,
    draft: &mut Draft,
) {
    let mut averages_due = Ledger::new(season, draft.counted()).edits_to_set_averages();
    for PlannedMatch { id, newcomers } in
        planned.iter().filter(|planned| !planned.newcomers.is_empty())
    {
        let mut edits = averages_due.remove(id).unwrap_or_default();
        edits.retain(|edit| matches!(edit, Edit::SetAverage { bowler: name, .. } if newcomers.contains(name)));
        if let Ok(series) = draft.series(*id).edited(edits) {
            *draft.series_mut(*id) = series;
        }
    }
    for stand_in in &batch.stand_ins {
        let Some(PlannedMatch { id, newcomers }) = planned.get(stand_in.match_index) else {
            continue;
        };
        let is_new = newcomers.contains(&stand_in.bowler)
            || (is_vacancy(&stand_in.bowler) && !newcomers.is_empty());
        if !is_new {
            continue;
        }
        let series = draft.series_mut(*id);
        if let Some(remark) = follow_stated_score(series, stand_in) {
            let place = format!("{}, {}", stand_in.bowler, series.heading());
            draft.report.warn(place, remark);
        }
    }
}

/// An absent score that the season's rules do not give tells which average the league used.
/// Returns what to say, if the rules and the file differ.
fn follow_stated_score(series: &mut Series, stand_in: &StandIn) -> Option<String> {
    let StandIn { bowler, score: stated, .. } = stand_in;
    let seat = series.seats().find(|&seat| {
        series.bowler(seat).is_same_as(bowler)
            && matches!(series[seat].play, Play::Away(Away::Absent | Away::Vacant))
    })?;
    let by_the_rules = series.totals(seat).scratch;
    let book = series.book(bowler);
    if by_the_rules == i32::from(stated.get()) {
        return None;
    }
    if series[seat].play == Play::Away(Away::Vacant) || book.fixed.is_some() {
        return Some(format!(
            "the season's rules give {by_the_rules} and not the file's {stated}, and are followed"
        ));
    }
    let average = Score::clamped(stated.get() + series.league().absent_penalty.get());
    series
        .apply(Edit::SetAverage {
            bowler: bowler.clone(),
            book: Book { fixed: Some(average), ..book },
        })
        .ok()?;
    Some(format!(
        "the season's rules give {by_the_rules}, so the file's {stated} is taken to mean an average of {average} that night"
    ))
}

/// A roster's entering average stands, since a later week's row may hold a later average.
pub fn note_other_entering_averages(batch: &Batch, season: &Season, report: &mut ImportReport) {
    let mut first_stated = HashMap::new();
    for (bowler, book) in batch.series.iter().flat_map(Series::books) {
        if let Some(start) = book.start {
            first_stated.entry(bowler.key()).or_insert(start);
        }
    }
    for member in season.members() {
        if let (Some(kept), Some(stated)) = (member.start, first_stated.remove(&member.name.key()))
            && kept != stated
        {
            let remark = format!(
                "the roster's entering average of {kept} is kept: to use the file's {stated}, change the roster"
            );
            report.warn(&member.name, remark);
        }
    }
}
