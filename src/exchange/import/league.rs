//! A season's spreadsheet: a row for each place in a lineup in each week.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::{Batch, Calendar, Refusal, TableRow, headers::Column, section::Section, table::whole};
use crate::{
    limits,
    rules::Game,
    season::{Ledger, Season},
    series::{
        Away, Book, Edit, Lanes, Play, Score, Series, SeriesId, Slot, Start, Team, Week, is_vacancy,
    },
    text::{Name, counted},
};

/// One row.
struct LineupPlace {
    team: Name,
    slot: Slot,
    book: Book,
    /// What the file says that an absence or a vacancy scored.
    stand_in: Option<Score>,
}

/// The rows of one week on one pair of lanes.
struct Pair {
    place: String,
    date: Option<Date>,
    lanes: Option<Lanes>,
    rows: Vec<LineupPlace>,
    is_damaged: bool,
}

fn number<T: std::str::FromStr<Err = String>>(what: &str, cell: &str) -> Result<Option<T>, String> {
    (!cell.is_empty())
        .then(|| whole(cell).parse())
        .transpose()
        .map_err(|why| format!("{what}: {why}"))
}

/// `181`, `a183` or `v120`. A blank has yet to be bowled.
fn game(cell: &str, season: &Season) -> Result<(Play, Option<Score>), String> {
    let cell = whole(cell).to_lowercase();
    let (word, pins) = cell.split_at(cell.find(|c: char| c.is_ascii_digit()).unwrap_or(cell.len()));
    match (word.trim(), number("a game", pins)?) {
        ("", Some(score)) => Ok((Play::Total(score, season.rules.scoring), None)),
        ("", None) => Ok((Play::Bowled(Game::new(season.rules.scoring)), None)),
        ("a" | "b" | "abs" | "absent" | "blind", score) => Ok((Play::Away(Away::Absent), score)),
        ("v" | "vacant", score) => Ok((Play::Away(Away::Vacant), score)),
        ("-" | "–", None) => Ok((Play::Away(Away::Out), None)),
        _ => Err(format!(
            "{cell:?} is not a score, as in 181, a183 for an absence or v120 for a vacancy"
        )),
    }
}

fn lineup_place(row: &TableRow, section: &Section, season: &Season) -> Result<LineupPlace, String> {
    let cell = |column| section.columns.cell(row, column);
    let name = |column, what| {
        limits::NAME
            .check_letters(cell(column))
            .map_err(|excess| format!("its {what} is {excess}"))?;
        Name::new(cell(column)).ok_or(format!("it names no {what}"))
    };
    let bowler =
        Name::new(&format!("{} {}", name(Column::Bowler, "bowler")?, cell(Column::Surname)))
            .unwrap_or(Name::vacancy());
    let (mut plays, scores): (Vec<_>, Vec<_>) = section
        .columns
        .games()
        .map(|(_, at)| game(row.cell(Some(at)), season))
        .collect::<Result<_, _>>()?;
    let mut stand_in = scores.into_iter().flatten().next();
    if is_vacancy(&bowler) {
        stand_in = stand_in.or(plays.iter().find_map(Play::own_score).map(Score::clamped));
        plays.fill(Play::Away(Away::Vacant));
    }
    let book = Book {
        start: number("the entering average", cell(Column::Entering))?.map(Start::Entering),
        fixed: number("the average", cell(Column::Average))?,
        ..Book::default()
    };
    let book = if is_vacancy(&bowler) { Book::default() } else { book };
    Ok(LineupPlace {
        team: name(Column::Team, "team")?,
        slot: Slot { name: bowler, games: plays.into_iter().map(Into::into).collect() },
        book,
        stand_in,
    })
}

pub fn read(
    sections: &[Section],
    calendar: &Calendar,
    season: &Season,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    batch.format = "a season's scores";
    let mut pairs = BTreeMap::<(Week, _), Pair>::new();
    for section in sections {
        let (columns, needed) = (
            &section.columns,
            [Column::Week, Column::Lanes, Column::Team, Column::Bowler, Column::Game(1)],
        );
        if needed.iter().any(|&column| columns.get(column).is_none()) {
            return Err(Refusal::Unreadable(format!(
                "{}: a season's scores need the columns Week, Lanes, Team, Bowler and Game 1",
                section.place()
            )));
        }
        for row in &super::spreadsheet::rows_of_games(section, batch)? {
            let place = section.table.place(row);
            let heading = || {
                Ok::<_, String>((
                    whole(columns.cell(row, Column::Week)).parse()?,
                    columns.cell(row, Column::Lanes).parse::<Lanes>()?,
                ))
            };
            let (week, lanes) = match heading() {
                Ok(heading) => heading,
                Err(reason) => {
                    batch.reject(place, reason);
                    continue;
                }
            };
            // A team's own lane, such as 8, is on the pair 7-8.
            let pair = lanes
                .each()
                .min()
                .map(|lane| if lanes.is_pair() { lane.get() } else { (lane.get() - 1) | 1 });
            let own = pairs.entry((week, pair)).or_insert_with(|| Pair {
                place: place.clone(),
                date: None,
                lanes: None,
                rows: Vec::new(),
                is_damaged: false,
            });
            own.lanes =
                match own.lanes.and_then(|known| known.each().next()).zip(lanes.each().last()) {
                    Some((first, other)) if first != other => Some(Lanes::pair(first, other)),
                    _ => own.lanes.or(Some(lanes)),
                };
            match calendar
                .date(&columns.date(row))
                .and_then(|date| Ok((date, lineup_place(row, section, season)?)))
            {
                Ok((date, found)) => {
                    own.date = own.date.max(date);
                    own.rows.push(found);
                }
                Err(reason) => {
                    own.is_damaged = true;
                    batch.reject(place, format!("{reason}; so is the rest of its match"));
                }
            }
        }
    }
    pairs
        .into_iter()
        .filter(|(_, pair)| !pair.is_damaged)
        .try_for_each(|((week, _), pair)| add_match(week, pair, season, batch))
}

fn add_match(
    week: Week,
    Pair { place, date, lanes, rows, .. }: Pair,
    season: &Season,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    let mut teams = Vec::<(Name, Vec<Slot>)>::new();
    for LineupPlace { team, slot, .. } in &rows {
        match teams.iter_mut().find(|(name, _)| name.is(team)) {
            Some((_, slots)) => slots.push(slot.clone()),
            None => teams.push((team.clone(), vec![slot.clone()])),
        }
    }
    let mut seen = HashSet::new();
    if let Some(twice) = rows
        .iter()
        .map(|row| &row.slot.name)
        .find(|name| !is_vacancy(name) && !seen.insert(name.key()))
    {
        batch.reject(place, format!("{twice} has two rows in this match of week {week}"));
        return Ok(());
    } else if teams.len() > 2 {
        batch.reject(
            place,
            format!("week {week} has {} on these lanes", counted(teams.len(), "team")),
        );
        return Ok(());
    } else if teams.len() == 1 {
        batch.note(
            place,
            format!(
                "{} has no opponents in week {week}, and so no points: a bye needs rows for Vacant",
                teams[0].0
            ),
        );
    }
    let mut keys: Vec<_> = teams.iter().map(|(name, _)| name.key()).collect();
    keys.sort();
    let mut series = batch.new_series(
        date,
        teams.into_iter().map(|(name, slots)| Team::new(Some(name), slots)).collect(),
    );
    series.id = SeriesId::derived([season.name.key(), week.to_string()].into_iter().chain(keys));
    (series.details.event, series.details.lanes) = (Some(season.name.clone()), lanes);
    (series.league, series.fixture) = (season.rules.league, Some(season.fixture(week)));
    if !series.has_begun() {
        batch.pass_over(format!("week {week}"), "a match without scores");
        return Ok(());
    }
    batch.stand_ins.extend(
        rows.iter()
            .filter_map(|row| Some((batch.series.len(), row.slot.name.clone(), row.stand_in?))),
    );
    batch.add_whole(series.with_books(rows.into_iter().map(|row| (row.slot.name, row.book))))
}

/// Gives the batch's matches the averages of their weeks, and the ids of those that are here
/// already. Returns the season with the teams and bowlers that it gains.
pub fn settle(batch: &mut Batch, mut season: Season, library: &[&Series]) -> Season {
    let here = Ledger::new(&season, library);
    let mut new = Vec::new();
    for (at, series) in batch.series.iter_mut().enumerate() {
        let teams: Vec<_> = series.team_ids().map(|team| series.team_name(team)).collect();
        match series.fixture.as_ref().and_then(|fixture| here.find(fixture.week, &teams)) {
            Some(index) => series.id = library[index].id,
            None => new.push(at),
        }
    }
    batch.series.iter().for_each(|series| season.enrol(series));
    let all: Vec<_> =
        new.iter().map(|&at| &batch.series[at]).chain(library.iter().copied()).collect();
    let ledger = Ledger::new(&season, &all);
    let due: HashMap<_, _> = ledger
        .matches
        .iter()
        .zip(ledger.books_due())
        .filter_map(|(own, books)| Some((*new.get(own.index)?, books)))
        .collect();
    for (&at, books) in &due {
        let edits = books.iter().map(|(bowler, book)| Edit::SetAverage(bowler.clone(), *book));
        batch.series[at] =
            batch.series[at].edited(edits).unwrap_or_else(|_| batch.series[at].clone());
    }
    for (at, bowler, stated) in
        std::mem::take(&mut batch.stand_ins).into_iter().filter(|(at, ..)| due.contains_key(at))
    {
        if let Some(remark) = check_stand_in(&mut batch.series[at], &bowler, stated) {
            batch.note(format!("{bowler}, {}", batch.series[at].heading()), remark);
        }
    }
    season
}

/// An absent score that the season's rules do not give tells which average the league used.
fn check_stand_in(series: &mut Series, bowler: &Name, stated: Score) -> Option<String> {
    let seat = series.seats().find(|&seat| {
        series.bowler(seat).is(bowler)
            && matches!(series[seat].play, Play::Away(Away::Absent | Away::Vacant))
    })?;
    let (given, book) = (series.totals(seat).scratch, series.book(bowler));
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
