//! A season's spreadsheet: a row for each place in a lineup in each week.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;

use super::{
    columns::{headers::Role, mapping::Mapping},
    rows::{
        labels::{Presence, is_nobody},
        record::Record,
        repeats::EarlierRows,
    },
    section_games::records,
    table::whole,
};
use crate::{
    import::{Batch, Calendar, Refusal, batch::StandIn, fault::Fault},
    limits,
    rules::Game,
    season::Season,
    series::{
        Away, Book, Lane, Lanes, Play, Score, SeriesId, Slot, Team, ValueError, Week, is_vacancy,
    },
    text::Name,
};

/// One row.
struct LineupPlace {
    team: Name,
    slot: Slot,
    book: Book,
    group: Option<Name>,
    /// What the file says that an absence or a vacancy scored.
    stand_in: Option<Score>,
}

/// The rows of one week on one pair of lanes.
struct Pair {
    place: String,
    date: Option<Date>,
    lanes: Option<Lanes>,
    rows: Vec<LineupPlace>,
    /// Each sound row's place and how many games it has, in case they have to be skipped.
    places: Vec<(String, usize)>,
    is_damaged: bool,
}

fn number<T: std::str::FromStr<Err = ValueError>>(
    what: &'static str,
    cell: &str,
) -> Result<Option<T>, Fault> {
    let parsed = (!cell.is_empty()).then(|| whole(cell).parse()).transpose();
    parsed.map_err(|why: ValueError| Fault::Cell(what, why.into()))
}

/// `181`, `a183` or `v120`. A blank has yet to be bowled.
fn game(cell: &str, season: &Season) -> Result<(Play, Option<Score>), Fault> {
    let cell = whole(cell).to_lowercase();
    let (word, pins) = cell.split_at(cell.find(|c: char| c.is_ascii_digit()).unwrap_or(cell.len()));
    match (word.trim(), number("a game", pins)?) {
        ("", Some(score)) => Ok((Play::Total(score, season.rules.scoring), None)),
        ("", None) => Ok((Play::Bowled(Game::new(season.rules.scoring)), None)),
        ("a" | "b" | "abs" | "absent" | "blind", score) => Ok((Play::Away(Away::Absent), score)),
        ("v" | "vacant", score) => Ok((Play::Away(Away::Vacant), score)),
        ("-" | "–", None) => Ok((Play::Away(Away::Out), None)),
        _ => Err(Fault::NotAsIn(cell.clone(), "181, a183 for an absence or v120 for a vacancy")),
    }
}

fn lineup_place(record: &Record, season: &Season) -> Result<LineupPlace, Fault> {
    let cell = |role| record.cell(role);
    [Role::Bowler, Role::Team]
        .into_iter()
        .try_for_each(|role| limits::NAME.check_letters(cell(role)))?;
    let bowler = record.bowler()?.ok_or(Fault::Blank("bowler"))?;
    let games = record.map.games().map(|(_, column)| game(record.at(column), season));
    let (mut plays, scores): (Vec<_>, Vec<_>) = games.collect::<Result<_, _>>()?;
    let mut stand_in = scores.into_iter().flatten().next();
    if record.is_absent(None, Presence::Present)? {
        stand_in = stand_in.or(plays.iter().find_map(Play::own_score).map(Score::clamped));
        plays.fill(Play::Away(Away::Absent));
    }
    if is_vacancy(&bowler) {
        stand_in = stand_in.or(plays.iter().find_map(Play::own_score).map(Score::clamped));
        plays.fill(Play::Away(Away::Vacant));
    }
    let book = Book {
        start: number("the entering average", cell(Role::Entering))?,
        fixed: number("the average", cell(Role::Average))?
            .filter(|average: &Score| average.get() > 0),
        ..Book::default()
    };
    let book = if is_vacancy(&bowler) { Book::default() } else { book };
    Ok(LineupPlace {
        team: record.name(Role::Team)?.ok_or(Fault::Blank("team"))?,
        slot: Slot { name: bowler, games: plays.into_iter().map(Into::into).collect() },
        book,
        group: record.name(Role::Group)?,
        stand_in,
    })
}

/// The lower lane of a match's pair. A team's own lane, such as 8, is on the pair 7-8.
pub fn odd_lane(lanes: Lanes) -> Option<Lane> {
    let lowest = lanes.lowest();
    if lanes.is_pair() { Some(lowest) } else { Lane::new((lowest.get() - 1) | 1) }
}

pub fn read(
    mappings: &[Mapping],
    calendar: &Calendar,
    season: &Season,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    batch.format = "a season's scores";
    let mut pairs = BTreeMap::<(Week, _), Pair>::new();
    let mut earlier_rows = EarlierRows::default();
    for mapping in mappings {
        let needed = [Role::Week, Role::Lanes, Role::Team, Role::Bowler, Role::Score(Some(1))];
        if needed.iter().any(|&role| mapping.map.get(role).is_none()) {
            return Err(Refusal::NotASeasons(mapping.section.place()));
        }
        for record in records(mapping, batch) {
            let place = record.place();
            let week = whole(record.cell(Role::Week)).parse::<Week>();
            let (week, lanes) = match week.and_then(|week| Ok((week, record.lanes()?))) {
                Ok(heading) => heading,
                Err(reason) => {
                    batch.skip(place, record.scores(), reason);
                    continue;
                }
            };
            // One lineup may have several vacancies, whose rows are all alike.
            let bowler = record.cell(Role::Bowler);
            let is_a_person =
                !is_nobody(bowler) && Name::new(bowler).is_some_and(|name| !is_vacancy(&name));
            if is_a_person
                && !record.date().is_empty()
                && earlier_rows.report_if_repeated(&mapping.section, &record, batch)
            {
                continue;
            }
            let pair = pairs.entry((week, odd_lane(lanes))).or_insert_with(|| Pair {
                place: place.clone(),
                date: None,
                lanes: None,
                rows: Vec::new(),
                places: Vec::new(),
                is_damaged: false,
            });
            pair.lanes =
                match pair.lanes.and_then(|known| known.each().next()).zip(lanes.each().last()) {
                    Some((first, other)) if first != other => Some(Lanes::pair(first, other)),
                    _ => pair.lanes.or(Some(lanes)),
                };
            match calendar
                .date(&record.date())
                .and_then(|date| Ok((date, lineup_place(&record, season)?)))
            {
                Ok((date, found)) => {
                    pair.date = pair.date.max(date);
                    pair.rows.push(found);
                    pair.places.push((place, record.scores()));
                }
                Err(reason) => {
                    pair.is_damaged = true;
                    batch.skip(place, record.scores(), reason);
                }
            }
        }
    }
    pairs.into_iter().try_for_each(|((week, _), pair)| add_match(week, pair, season, batch))
}

/// A substitute between games has a row of their pair. A blank beside a full lineup, in a row that
/// has other games, is then a game that was sat out, and not one that is still to come.
fn sit_out_blanks(slots: &mut [Slot]) {
    let is_filled = |entry: &crate::series::Entry| entry.has_begun() || entry.is_away();
    let filled_in = |game: usize| {
        slots.iter().filter(|slot| slot.games.get(game).is_some_and(is_filled)).count()
    };
    let filled: Vec<_> = (0..slots[0].games.len()).map(filled_in).collect();
    let lineup = filled.iter().copied().max();
    for slot in slots.iter_mut().filter(|slot| slot.games.iter().any(is_filled)) {
        for (entry, &filled) in slot.games.iter_mut().zip(&filled) {
            if !is_filled(entry) && Some(filled) == lineup {
                entry.play = Play::Away(Away::Out);
            }
        }
    }
}

fn add_match(
    week: Week,
    Pair { place, date, lanes, rows, places, is_damaged }: Pair,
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
    teams.iter_mut().for_each(|(_, slots)| sit_out_blanks(slots));
    let mut seen = HashSet::new();
    let mut names = rows.iter().map(|row| &row.slot.name);
    let fault = match names.find(|name| !is_vacancy(name) && !seen.insert(name.key())) {
        _ if is_damaged => Some(Fault::RestOfMatch),
        Some(twice) => Some(Fault::BowlerTwice(twice.clone(), week)),
        None => (teams.len() > 2).then_some(Fault::TooManyTeams(teams.len(), week)),
    };
    if let Some(fault) = fault {
        places.into_iter().for_each(|(place, games)| batch.skip(place, games, &fault));
        return Ok(());
    } else if teams.len() == 1 {
        batch.note(
            place,
            format!(
                "{} has no opponents in week {week} of this file. For points it needs them, their forfeit, or rows for Vacant",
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
    series.id =
        SeriesId::derived([season.id.to_string(), week.to_string()].into_iter().chain(keys));
    series.details.event = Some(season.name.clone());
    series.details.lanes = lanes;
    series.league = season.rules.league;
    series.fixture = Some(season.fixture(week));
    if !series.has_begun() {
        batch.pass_over(format!("week {week}"), "a match without scores");
        return Ok(());
    }
    batch
        .groups
        .extend(rows.iter().filter_map(|row| Some((row.slot.name.clone(), row.group.clone()?))));
    for row in &rows {
        if let Some(score) = row.stand_in {
            let match_index = batch.series.len();
            batch.stand_ins.push(StandIn { match_index, bowler: row.slot.name.clone(), score });
        }
    }
    batch.add_whole(series.with_books(rows.into_iter().map(|row| (row.slot.name, row.book))))
}
