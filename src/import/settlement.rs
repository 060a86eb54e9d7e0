//! Fitting a spreadsheet's matches into their season, beside those that it has already.
//!
//! A file may correct a score, replace the bowler in a place, or move a match by days or to another
//! week. It never shortens a lineup or takes a team away.

use std::collections::HashMap;

use super::{
    Batch, Merge, Refusal,
    copies::with_copies,
    doubles, other_season,
    report::{Remark, Weight},
};
use crate::{
    season::Season,
    series::{
        Away, Book, Details, Edit, Entry, Play, Score, SeasonId, Seat, Series, SeriesId, SetUp,
        Slot, Team, TeamId, is_vacancy,
    },
    store::Library,
    text::{Name, listed},
};

pub fn settle(
    batch: Batch,
    id: SeasonId,
    library: &mut Library,
    merge: &mut Merge,
) -> Result<(), Refusal> {
    let mut season = library.season(id).ok_or(Refusal::SeasonGone)?.clone();
    check_entering_averages(&batch, &season, merge);
    let ledger = library.ledger(&season);
    let matches = with_copies(&batch.series, &ledger, library);
    other_season::check(&matches, &ledger)?;
    doubles::check(&matches, &ledger, library)?;
    let copies: Vec<_> = matches.iter().map(|(_, ours)| ours.map(|own| own.id)).collect();

    // The bowlers who are new to each match, and so have no average in it yet.
    let mut newcomers = Vec::new();
    for (theirs, copy) in batch.series.into_iter().zip(copies) {
        let ours = copy.map(|id| library[id].clone());
        let is_new = |name: &&Name| ours.as_ref().is_none_or(|ours| !ours.has_name(name));
        let names: Vec<_> = theirs.bowlers().filter(is_new).cloned().collect();
        let id = match &ours {
            Some(ours) => revise(ours, theirs, &mut season, library, merge),
            None => add(theirs, &mut season, library, merge),
        };
        newcomers.push((id, names));
    }

    let groups: HashMap<_, _> =
        batch.groups.into_iter().map(|(name, group)| (name.key(), group)).collect();
    for member in season.members_mut() {
        member.group = member.group.take().or_else(|| groups.get(&member.name.key()).cloned());
    }
    let ids: Vec<_> = newcomers.iter().map(|&(id, _)| id).collect();
    let mut due = library.ledger(&season).averages_due();
    let mut stand_ins = batch.stand_ins.into_iter().peekable();
    for (at, (id, names)) in newcomers.into_iter().enumerate() {
        let mut edits = due.remove(&id).unwrap_or_default();
        edits.retain(|edit| matches!(edit, Edit::SetAverage(name, _) if names.contains(name)));
        let Ok(mut series) = library[id].edited(edits) else { continue };
        while let Some((_, bowler, stated)) = stand_ins.next_if(|&(own, ..)| own <= at) {
            let is_new = names.contains(&bowler) || is_vacancy(&bowler) && !names.is_empty();
            if is_new && let Some(remark) = check_stand_in(&mut series, &bowler, stated) {
                merge.note(format!("{bowler}, {}", series.heading()), remark);
            }
        }
        library.series.update(series);
    }
    if !season.schedule.0.is_empty() {
        let programme = library.ledger(&season).reports().programme();
        let strays = programme.iter().flat_map(|plan| plan.strays());
        for stray in strays.filter(|own| own.series.is_some_and(|id| ids.contains(&id))) {
            merge.note(
                stray.title(),
                format!("the schedule has no such match in week {}", stray.week),
            );
        }
    }
    note_new_names(&library.seasons[&id], &season, merge);
    library.seasons.put(season);
    Ok(())
}

/// Once a season has its people, a name that it does not know may be a slip.
fn note_new_names(before: &Season, after: &Season, merge: &mut Merge) {
    if before.members().next().is_none() {
        return;
    }
    for team in after.teams.iter().filter(|team| before.roster(team.id).is_none()) {
        merge.note(&team.name, "a new team. If it is misspelt, pindeck rename team joins the two");
    }
    for member in after.members().filter(|member| before.member(&member.name).is_none()) {
        merge.note(
            &member.name,
            "a new bowler. If it is misspelt, pindeck rename bowler joins the two",
        );
    }
}

/// A match with its season's ids and names, in which its teams and bowlers are now enrolled.
fn enrolled(series: Series, season: &mut Season) -> Series {
    season.enrol(&series);
    let week = series.fixture.as_ref().map(|fixture| fixture.week).unwrap_or_default();
    series.edited(season.claiming(&series, week)).unwrap_or(series)
}

fn add(theirs: Series, season: &mut Season, library: &mut Library, merge: &mut Merge) -> SeriesId {
    let mut theirs = enrolled(theirs, season);
    // Its id may be that of a match that has since been given another week or other teams.
    while !library.is_draft(theirs.id) {
        theirs.id = SeriesId::derived([theirs.id.as_str()]);
    }
    let scored = theirs.seats().filter(|&seat| theirs.has_score(seat));
    let (id, games) = (theirs.id, scored.map(|seat| (seat, None)).collect::<Vec<_>>());
    merge.take(theirs, &games, library);
    id
}

/// Whether a row of the library's is the file's. One that was respelt here has the file's
/// spelling in its source keys.
fn is_row(ours: &Slot, theirs: &Slot) -> bool {
    let named = format!("|{}|", theirs.name.key());
    let mut sources = ours.games.iter().filter_map(|entry| entry.source.as_ref());
    ours.name.is(&theirs.name) || sources.any(|source| source.key.contains(&named))
}

/// A team with the file's lineup, if that is whole and loses only what a file gave. Those who stay
/// keep their rows as they are, and everybody stays while the league's lineup has room.
fn lined_up(ours: &Team, theirs: &Team, season: &Season) -> Option<Team> {
    let mut rows: Vec<_> = ours.slots().collect();
    let row = |new: &Slot| {
        let at = rows.iter().position(|own| is_row(own, new));
        at.map_or(new, |at| rows.remove(at)).clone()
    };
    let mut slots: Vec<_> = theirs.slots().map(row).collect();
    if !rows.is_empty()
        && season.rules.lineup.is_some_and(|size| slots.len() + rows.len() <= size.get().into())
    {
        slots.retain(|new| !ours.slots().any(|own| own == new));
        slots.splice(..0, ours.slots().cloned());
        rows.clear();
    }
    let is_as_imported = |entry: &Entry| match &entry.source {
        Some(source) => source.line == entry.play.to_string(),
        None => !entry.has_begun(),
    };
    let is_on_paper = |entry: &Entry| {
        entry.game().is_none_or(|game| game.is_empty()) && entry.throwers.names().next().is_none()
    };
    let can_change = slots.len() >= ours.slots().len()
        && !slots.iter().eq(ours.slots())
        && ours.slots().flat_map(|slot| &slot.games).all(is_on_paper)
        && rows.iter().flat_map(|slot| &slot.games).all(is_as_imported);
    let mut team = can_change.then(|| Team::new(ours.name.clone(), slots))?;
    team.roster = ours.roster;
    Some(team)
}

fn revise(
    ours: &Series,
    mut theirs: Series,
    season: &mut Season,
    library: &mut Library,
    merge: &mut Merge,
) -> SeriesId {
    let place = format!("{}, {}", theirs.teams_in_words(), ours.heading());
    let is_open = library.series.get(&ours.id).is_some();
    let mut teams = ours.teams().to_vec();
    let mut sides = Vec::new();
    for team in theirs.teams() {
        let key = |team| season.name_of(team).map(Name::key);
        let at = ours.teams().iter().position(|own| key(own) == key(team));
        match at.and_then(|at| lined_up(&teams[at], team, season)).zip(at).filter(|_| is_open) {
            Some((changed, at)) => teams[at] = changed,
            None if at.is_none() && is_open => teams.push(team.clone()),
            None => {}
        }
        sides.push(TeamId::at(at.unwrap_or(teams.len() - 1)));
    }
    let mut revised = ours.clone();
    if teams != ours.teams() {
        let stays =
            |name: &&Name| teams.iter().flat_map(Team::slots).any(|slot| slot.name.is(name));
        let gone = ours
            .teams()
            .iter()
            .flat_map(Team::slots)
            .map(|slot| &slot.name)
            .filter(|name| !stays(name));
        merge.note(
            &place,
            match listed(gone, ", ") {
                none if none.is_empty() => {
                    "the file has another lineup, in which everybody here stays".into()
                }
                names => {
                    format!("the file has another lineup, which takes out the games of {names}")
                }
            },
        );
        let books = theirs.books().iter().filter(|(name, _)| !ours.has_name(name));
        revised = enrolled(revised.with_teams(teams).with_books(books.cloned()), season);
    }
    if is_open {
        revised = with_the_files_details(&revised, &theirs, &place, merge).unwrap_or(revised);
    }
    merge.revised += usize::from(revised != *ours);

    let is_new_row = |own: Seat| {
        let before = ours.teams().get(own.team.index());
        before.is_none_or(|team| !team.slots().any(|slot| slot.name == revised.slot(own).name))
    };
    let (mut games, mut taken) = (Vec::new(), Vec::new());
    for seat in theirs.seats().filter(|&seat| theirs.has_score(seat)) {
        let (team, row) = (sides[seat.team.index()], theirs.slot(seat));
        // A game that has not been started here goes by the lineup of the last.
        let game = seat.game.min(revised.team(team).last_game());
        let is_it = |&own: &Seat| {
            !taken.contains(&Seat { game: seat.game, ..own })
                && (revised.bowler(own).is(&row.name) || is_row(revised.slot(own), row))
        };
        let own = revised.lineup(team, game).find(is_it).map(|own| Seat { game: seat.game, ..own });
        taken.extend(own);
        match own {
            None => {
                let why = format!(
                    "{} is not in the lineup here: send the whole team, or change the lineup in Games",
                    row.name
                );
                merge.skipped += 1;
                merge.remarks.push(Remark::new(Weight::Loss, place.clone(), why));
            }
            Some(own) if revised.get(own).is_none() || !revised.has_score(own) => {
                games.push((seat, None))
            }
            Some(own) if is_new_row(own) => merge.count_arrival(&theirs, seat),
            Some(own) => games.push((seat, Some((ours.id, own)))),
        }
    }
    // A game that is added finds its team by name.
    let names = theirs.team_ids().zip(sides).map(|(team, own)| {
        Edit::Identify(team, revised.team(own).roster.unwrap_or_default(), revised.team_name(own))
    });
    theirs = theirs.edited(names).unwrap_or(theirs);
    theirs.id = ours.id;
    library.series.update(revised);
    merge.take(theirs, &games, library);
    ours.id
}

/// `ours` with the week, date, lanes and overriding averages that the file states, if any is new.
fn with_the_files_details(
    ours: &Series,
    theirs: &Series,
    place: &str,
    merge: &mut Merge,
) -> Option<Series> {
    let mut changes = Vec::new();
    let (date, lanes) = (
        theirs.date.or(ours.date),
        theirs
            .details
            .lanes
            .filter(|_| theirs.teams().len() >= ours.teams().len())
            .or(ours.details.lanes),
    );
    if (date, lanes) != (ours.date, ours.details.lanes) {
        let set_up =
            SetUp { date, details: Details { lanes, ..ours.details.clone() }, ..ours.set_up() };
        let words = format!("now on {}, lanes {}", theirs.day(), listed(lanes, ""));
        changes.push((Edit::SetUp(set_up.into()), words));
    }
    // A match's id comes from the week that its file gave, so with the same id it was moved here.
    if let Some((old, new)) = ours.fixture.as_ref().zip(theirs.fixture.as_ref())
        && old.week != new.week
        && ours.id != theirs.id
    {
        changes
            .push((Edit::SetFixture(theirs.fixture.clone()), format!("now in week {}", new.week)));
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
    merge.note(place, listed(words, "; "));
    Some(revised)
}

/// A roster's entering average stands, since a later week's row may hold a later average.
fn check_entering_averages(batch: &Batch, season: &Season, merge: &mut Merge) {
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
            merge.note(&member.name, format!("the roster's entering average of {ours} is kept: to use the file's {theirs}, change the roster"));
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
