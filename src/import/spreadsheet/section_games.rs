//! The games in one section of a bowler's spreadsheet, or of a team scoring app's pin-level CSV.

use std::collections::HashMap;

use super::{
    columns::{ColumnMap, headers::Role, mapping::Mapping},
    doubtful_bowlers::{self, NamedRow},
    rows::{
        games::RowGames,
        labels::{Label, Presence, has_absence_in_brackets, is_nobody, label},
        record::{FillDown, Record},
        repeats::EarlierRows,
    },
};
use crate::{
    import::{Batch, Calendar, Refusal, batch::Found, dates::is_date, fault::Fault},
    limits,
    rules::{FrameNumber, Place, Shot},
    series::{Bag, Changes, Details, Entry, Notes, Play, Throwers},
    text::{Name, Note},
};

/// The rows that are no summaries or headers, with what is written once for several filled in.
pub fn records<'a>(mapping: &'a Mapping, batch: &mut Batch) -> Vec<Record<'a>> {
    let mut records = Vec::<Record>::new();
    for row in mapping.section.rows {
        let record = Record::new(&mapping.section, row, &mapping.map);
        if record.is_summary() {
            batch.pass_over(record.place(), "a summary row");
        } else if record.numbers_the_throws() {
            batch.pass_over(record.place(), "part of the header");
        } else if records.last().is_some_and(|above| record.totals_up(above)) {
            batch.pass_over(record.place(), "the running totals of the row above");
        } else {
            records.push(record);
        }
    }
    let rows: Vec<_> = records.iter().map(|record| record.row).collect();
    let mut filling = FillDown::new(mapping.section, &rows, &mapping.map);
    records.into_iter().map(|record| filling.fill(record)).collect()
}

/// What a section gives.
#[derive(Default)]
pub struct Yield {
    /// The games of each of its parts.
    pub games: Vec<Vec<Found>>,
    pub rows_read: usize,
    /// Those that cannot be read.
    pub bad_rows: usize,
    pub first_fault: Option<String>,
}

pub fn read(
    mapping: &Mapping,
    calendar: &Calendar,
    earlier_rows: &mut EarlierRows,
    batch: &mut Batch,
) -> Result<Yield, Refusal> {
    let (records, parts) = (records(mapping, batch), mapping.parts());
    let is_ordinary = |record: &&Record| {
        !record.cell(Role::Bowler).is_empty() && label(record.cell(Role::Bowler)) == Label::Other
    };
    let present = mapping.map.get(Role::Present).into_iter();
    let mut reader = Reader {
        calendar,
        importer: batch.default_bowler().unwrap_or(Name::unnamed_bowler()),
        last_dated: records
            .iter()
            .rfind(|record| is_date(&record.date()))
            .map(|record| record.row.number),
        last_named: records.iter().rfind(is_ordinary).map(|record| record.row.number),
        trusts_names: mapping.has_chosen(|role| role == Role::Bowler),
        blank: Presence::of_a_blank(present.flat_map(|column| mapping.section.sample(column))),
        times: HashMap::new(),
    };
    let mut all = Yield { games: parts.iter().map(|_| Vec::new()).collect(), ..Yield::default() };
    let mut named_rows = Vec::new();
    for record in &records {
        // A row is taken whole or not at all.
        match parts.iter().map(|part| reader.read(&record.under(part), &mapping.map)).collect() {
            Ok::<Vec<_>, _>(read) => {
                let found = read.iter().flat_map(|(found, _): &(Vec<Found>, RowGames)| found);
                if are_dated_and_numbered(found)
                    && earlier_rows.report_if_repeated(&mapping.section, record, batch)
                {
                    continue;
                }
                let mut games = 0;
                for (taken, (found, RowGames { left_out, notes, .. })) in
                    all.games.iter_mut().zip(read)
                {
                    games += found.len() + left_out.len();
                    found.iter().try_for_each(|game| batch.weigh(game))?;
                    named_rows.extend(NamedRow::of(record, &found));
                    taken.extend(found);
                    left_out.into_iter().for_each(|why| batch.skip(record.place(), 1, why));
                    notes.into_iter().for_each(|note| batch.note(record.place(), note));
                }
                if games == 0 {
                    batch.pass_over(record.place(), "no game was bowled");
                }
                all.rows_read += usize::from(games > 0);
                limits::IMPORTED_GAMES.check(all.games.iter().map(Vec::len).sum())?;
            }
            Err(fault) => {
                all.bad_rows += 1;
                all.first_fault.get_or_insert_with(|| format!("{}: {fault}", record.place()));
                batch.skip(record.place(), record.scores(), fault);
            }
        }
    }
    if mapping.map.names_bowlers() {
        doubtful_bowlers::report(&named_rows, batch);
    }
    Ok(all)
}

/// Tells whether there are games, and every one of them has a date and a game number.
fn are_dated_and_numbered<'a>(games: impl Iterator<Item = &'a Found>) -> bool {
    let mut games = games.peekable();
    games.peek().is_some() && games.all(|game| game.date.is_some() && game.number.is_some())
}

struct Reader<'a> {
    calendar: &'a Calendar,
    /// Whose games they are, if no column says.
    importer: Name,
    /// The last row with a date. What comes after it is likely to be a footer.
    last_dated: Option<usize>,
    /// The last row whose bowler could not be a summary's label.
    last_named: Option<usize>,
    /// Whether the user has said which column has the bowlers.
    trusts_names: bool,
    blank: Presence,
    /// For each day and team, the times of day so far: a team app dates each game to the second.
    times: HashMap<String, HashMap<String, usize>>,
}

impl Reader<'_> {
    /// The bowler of a row that has games, unless it may be a summary.
    fn bowler(&self, record: &Record, is_dated: bool, has_throws: bool) -> Result<Name, Fault> {
        let written = record.bowler()?.filter(|_| !is_baker(record));
        let standing_in = if is_baker(record) { Role::Team } else { Role::Thrower(Place::START) };
        let named = written.clone().or(record.name(standing_in)?);
        let is_named_in_its_row = named.is_some() && !record.map.fixed.contains_key(&Role::Bowler);
        let may_be_a_footer = |last| !is_named_in_its_row || record.row.number > last;
        if !is_dated && !has_throws && self.last_dated.is_some_and(may_be_a_footer) {
            return Err(Fault::Undated);
        }
        let may_be_summary = |name: &Name| match label(name.as_str()) {
            Label::Doubtful => !is_dated && Some(record.row.number) > self.last_named,
            Label::Summary | Label::PartlySummary => true,
            Label::Other => name.as_str() == record.cell(Role::Team),
        };
        match named {
            None if record.map.names_bowlers() => Err(Fault::Nameless),
            None => Ok(self.importer.clone()),
            Some(name) if written.is_none() || has_throws => Ok(name),
            Some(name) if has_absence_in_brackets(name.as_str()) => Err(Fault::MayBeAbsent(name)),
            Some(name) if !self.trusts_names && may_be_summary(&name) => {
                Err(Fault::MayBeSummary(name))
            }
            Some(name) => Ok(name),
        }
    }

    /// One bowler's games in a row, and what there is to say of them.
    fn read(
        &mut self,
        record: &Record,
        whole: &ColumnMap,
    ) -> Result<(Vec<Found>, RowGames), Fault> {
        if is_nobody(record.cell(Role::Bowler)) && record.cell(Role::Surname).is_empty()
            || record.is_absent(None, self.blank)?
        {
            return Ok(Default::default());
        }
        let mut games = record.games()?;
        if games.plays.is_empty() {
            return Ok((Vec::new(), games));
        } else if record.row.cells.len() > whole.roles().len() {
            return Err(Fault::TooWide);
        }
        let date = self.calendar.date(&record.date())?;
        let has_throws = matches!(games.plays[0], (_, Play::Bowled(_)));
        let bowler = self.bowler(record, date.is_some(), has_throws)?;
        if !has_throws && let Some(column) = record.disowning_column() {
            return Err(Fault::MayBeNoGame(record.at(column).into(), column + 1));
        }
        if date.is_none() && self.last_dated.is_some() {
            games.notes.push("it has no date, and is kept without one".into());
        }
        let name = |role| record.name(role).ok().flatten();
        let [event, centre, pattern, team] =
            [Role::Event, Role::Centre, Role::Pattern, Role::Team].map(name);
        let details = Details { event, centre, pattern, ..Details::default() };
        let (time, is_baker) = (record.cell(Role::Date), is_baker(record));
        let by_time =
            (name(Role::Thrower(Place::START)).is_some() && time.contains(':')).then(|| {
                let outing = format!("{date:?}|{:?}|{team:?}|{is_baker}", details.event);
                let times = self.times.entry(outing).or_default();
                let next = times.len();
                *times.entry(time.into()).or_insert(next)
            });
        let lanes = record.lanes().inspect_err(|why| {
            if !record.cell(Role::Lanes).is_empty() {
                games.notes.push(format!("{why}, and is left out"));
            }
        });
        let thrower = |place| name(Role::Thrower(place));
        let found = games.plays.iter().map(|&(number, play)| Found {
            date,
            details: details.clone(),
            team: team.clone(),
            bowler: bowler.clone(),
            number,
            game: number.and_then(|number| number.checked_sub(1)).or(by_time),
            entry: Entry {
                throwers: if is_baker {
                    baker_order(&bowler, thrower)
                } else {
                    substitutes(play, &bowler, thrower)
                },
                balls: Changes::throughout(name(Role::Ball).map(Bag::of)),
                lanes: lanes.as_ref().ok().copied(),
                notes: Notes { game: Note::new(record.cell(Role::Note)), ..Notes::default() },
                ..play.into()
            },
        });
        Ok((found.collect(), games))
    }
}

fn is_baker(record: &Record) -> bool {
    [Role::GameType, Role::Format]
        .into_iter()
        .any(|role| record.cell(role).eq_ignore_ascii_case("baker"))
}

/// From the name beside each frame's first throw.
fn baker_order(team: &Name, thrower: impl Fn(Place) -> Option<Name>) -> Throwers {
    let mut frames = FrameNumber::all().map(Place::first_in).map(thrower);
    Throwers::baker_from_frames(&std::array::from_fn(|_| {
        frames.next().flatten().unwrap_or(team.clone())
    }))
}

/// From the name beside each throw.
fn substitutes(play: Play, bowler: &Name, thrower: impl Fn(Place) -> Option<Name>) -> Throwers {
    let mut substitutes = Changes::default();
    if let Play::Bowled(game) = play {
        for place in game.shots().map(Shot::place) {
            if let Some(name) =
                thrower(place).filter(|name| !substitutes.last().unwrap_or(bowler).is(name))
            {
                substitutes.insert(place, name);
            }
        }
    }
    Throwers::One { substitutes }
}
