//! One bowler's games in one row, with whose they are and when and where they were bowled.

use std::collections::HashMap;

use jiff::civil::Date;

use crate::{
    import::{
        Batch,
        batch::FoundGame,
        date_reader::DateReader,
        dates::is_date,
        fault::ReadFault,
        spreadsheet::{
            columns::{mapping::MappedSection, role::Role},
            labels::{
                LabelKind, has_absence_in_brackets, label_kind, says_nobody, says_not_a_game,
            },
            rows::{
                absence::{BlankMeans, is_row_absent},
                games::{NumberedPlay, RowGames, read_games},
                record::Record,
                warning::RowWarning,
            },
        },
    },
    rules::{FrameNumber, Place},
    series::{Details, Entry, InGameChanges, Lanes, Notes, Play, Throwers},
    text::{Name, Note},
};

/// One bowler's games in a row, and what the report should say about them.
#[derive(Default)]
pub struct BowlerRow {
    pub games: Vec<FoundGame>,
    /// There is a fault for each score that the row's own total leaves out.
    pub left_out: Vec<ReadFault>,
    pub warnings: Vec<RowWarning>,
}

/// Reads the rows of one section, from the top.
pub struct RowReader<'a> {
    date_reader: &'a DateReader,
    /// Whose games they are, if no column says.
    default_bowler: Name,
    column_count: usize,
    /// The number of the last row with a date. What comes after it is likely to be a footer.
    last_dated_row: Option<usize>,
    /// The number of the last row whose bowler could not be a summary's label.
    last_named_row: Option<usize>,
    /// Whether the user has said which column has the bowlers.
    trusts_names: bool,
    blank_means: BlankMeans,
    /// A team scoring app dates each game to the second, and does not number it. For each team's
    /// day, this has the times so far, each with the index of its game.
    game_times: HashMap<TeamDay, HashMap<String, usize>>,
}

/// One team's games on one day in one event. The names are as they are spelt.
#[derive(PartialEq, Eq, Hash)]
struct TeamDay {
    date: Option<Date>,
    event: Option<String>,
    team: Option<String>,
    is_baker: bool,
}

/// The names that a row's games may go under.
struct RowNames {
    /// The name in the bowler's column. A Baker game is no one bowler's, and so has none.
    bowler: Option<Name>,
    /// A Baker game's team, or else whoever made the game's first throw.
    fallback: Option<Name>,
}

impl RowNames {
    fn read(record: &Record) -> Result<RowNames, ReadFault> {
        let bowler = record.bowler()?;
        if is_baker(record) {
            Ok(RowNames { bowler: None, fallback: record.name(Role::Team)? })
        } else {
            Ok(RowNames { bowler, fallback: record.name(Role::Thrower(Place::START))? })
        }
    }
}

impl<'a> RowReader<'a> {
    /// `records` are all the rows that will be read.
    pub fn new(
        mapped: &MappedSection,
        records: &[Record],
        date_reader: &'a DateReader,
        batch: &Batch,
    ) -> RowReader<'a> {
        let last_dated = records.iter().rfind(|record| is_date(&record.date_text()));
        let last_named = records.iter().rfind(|record| has_ordinary_bowler(record));
        RowReader {
            date_reader,
            default_bowler: batch.default_bowler().unwrap_or(Name::unnamed_bowler()),
            column_count: mapped.map.roles().len(),
            last_dated_row: last_dated.map(|record| record.row.number),
            last_named_row: last_named.map(|record| record.row.number),
            trusts_names: mapped.has_chosen(|role| role == Role::Bowler),
            blank_means: BlankMeans::in_section(mapped),
            game_times: HashMap::new(),
        }
    }

    /// Reads a row under the map of one of its bowlers.
    pub fn read(&mut self, record: &Record) -> Result<BowlerRow, ReadFault> {
        let is_nobodys =
            says_nobody(record.cell(Role::Bowler)) && record.cell(Role::Surname).is_empty();
        if is_nobodys || is_row_absent(record, self.blank_means)? {
            return Ok(BowlerRow::default());
        }
        let RowGames { plays, left_out, mut warnings } = read_games(record)?;
        let Some(first) = plays.first() else {
            return Ok(BowlerRow { games: Vec::new(), left_out, warnings });
        };
        if record.row.cells.len() > self.column_count {
            return Err(ReadFault::TooWide);
        }

        let date = self.date_reader.read(&record.date_text())?;
        // Throws show that somebody bowled them, and a bare score does not.
        let bowler = if matches!(first.play, Play::Bowled(_)) {
            self.bowler_or_default(record, RowNames::read(record)?)?
        } else {
            self.bowler_of_bare_scores(record, date)?
        };
        if date.is_none() && self.last_dated_row.is_some() {
            warnings.push(RowWarning::Undated);
        }
        let lanes = read_lanes(record, &mut warnings);
        let games = self.games_with_details(record, plays, &bowler, date, lanes);
        Ok(BowlerRow { games, left_out, warnings })
    }

    fn bowler_or_default(&self, record: &Record, names: RowNames) -> Result<Name, ReadFault> {
        match names.bowler.or(names.fallback) {
            Some(name) => Ok(name),
            None if record.map.names_bowlers() => Err(ReadFault::Nameless),
            None => Ok(self.default_bowler.clone()),
        }
    }

    /// Returns the bowler of a row without throws, unless its scores may be something else.
    fn bowler_of_bare_scores(
        &self,
        record: &Record,
        date: Option<Date>,
    ) -> Result<Name, ReadFault> {
        let names = RowNames::read(record)?;
        self.check_is_not_a_footer(record, date, &names)?;
        if let Some(name) = &names.bowler {
            self.check_names_a_bowler(record, name, date)?;
        }
        let bowler = self.bowler_or_default(record, names)?;
        check_says_nothing_against_games(record)?;
        Ok(bowler)
    }

    /// In a table with dates, a row without one may be a summary. It is not if it names its bowler
    /// and has dated rows below it.
    fn check_is_not_a_footer(
        &self,
        record: &Record,
        date: Option<Date>,
        names: &RowNames,
    ) -> Result<(), ReadFault> {
        let Some(last_dated_row) = self.last_dated_row else { return Ok(()) };
        let has_name = names.bowler.is_some() || names.fallback.is_some();
        let is_named_in_its_row = has_name && !record.map.fixed_values.contains_key(&Role::Bowler);
        let may_be_a_footer = !is_named_in_its_row || record.row.number > last_dated_row;
        if date.is_none() && may_be_a_footer { Err(ReadFault::Undated) } else { Ok(()) }
    }

    /// Checks that what stands in the bowler's column is neither an absentee nor a summary's label.
    fn check_names_a_bowler(
        &self,
        record: &Record,
        name: &Name,
        date: Option<Date>,
    ) -> Result<(), ReadFault> {
        if has_absence_in_brackets(name.as_str()) {
            return Err(ReadFault::MayBeAbsent(name.clone()));
        }
        if self.trusts_names {
            return Ok(());
        }
        let may_be_summary = match label_kind(name.as_str()) {
            LabelKind::Summary | LabelKind::PartlySummary => true,
            LabelKind::Doubtful => {
                let is_below_the_names =
                    self.last_named_row.is_none_or(|last| record.row.number > last);
                date.is_none() && is_below_the_names
            }
            LabelKind::Ordinary => name.as_str() == record.cell(Role::Team),
        };
        if may_be_summary { Err(ReadFault::MayBeSummary(name.clone())) } else { Ok(()) }
    }

    /// Gives each of a row's games everything else that the row says.
    fn games_with_details(
        &mut self,
        record: &Record,
        plays: Vec<NumberedPlay>,
        bowler: &Name,
        date: Option<Date>,
        lanes: Option<Lanes>,
    ) -> Vec<FoundGame> {
        let details = Details {
            event: optional_name(record, Role::Event),
            centre: optional_name(record, Role::Centre),
            pattern: optional_name(record, Role::Pattern),
            ..Details::default()
        };
        let team = optional_name(record, Role::Team);
        let index_by_time = self.game_index_by_time(record, date);
        let mut games = Vec::with_capacity(plays.len());
        for NumberedPlay { number, play } in plays {
            let index_by_number = number.and_then(|number| number.checked_sub(1));
            games.push(FoundGame {
                date,
                details: details.clone(),
                team: team.clone(),
                bowler: bowler.clone(),
                number,
                index_in_series: index_by_number.or(index_by_time),
                entry: Entry { lanes, ..entry_for(record, play, bowler) },
            });
        }
        games
    }

    /// Returns which of its team's games that day a team scoring app's row is, counting from 0.
    fn game_index_by_time(&mut self, record: &Record, date: Option<Date>) -> Option<usize> {
        let date_and_time = record.cell(Role::Date);
        let is_from_a_team_app = thrower_at(record, Place::START).is_some();
        if !is_from_a_team_app || !date_and_time.contains(':') {
            return None;
        }
        let team_day = TeamDay {
            date,
            event: optional_name(record, Role::Event).map(|event| event.to_string()),
            team: optional_name(record, Role::Team).map(|team| team.to_string()),
            is_baker: is_baker(record),
        };
        let times = self.game_times.entry(team_day).or_default();
        let next_index = times.len();
        Some(*times.entry(date_and_time.into()).or_insert(next_index))
    }
}

fn has_ordinary_bowler(record: &Record) -> bool {
    let bowler = record.cell(Role::Bowler);
    !bowler.is_empty() && label_kind(bowler) == LabelKind::Ordinary
}

/// Checks that no column of free text says something such as `Handicap`, `Average` or `Abandoned`.
fn check_says_nothing_against_games(record: &Record) -> Result<(), ReadFault> {
    for (column, role) in record.map.roles().iter().enumerate() {
        if !matches!(role, Role::Unknown | Role::GameType) {
            continue;
        }
        let cell = record.cell_in_column(column);
        if says_not_a_game(cell) {
            return Err(ReadFault::MayBeNoGame { cell: cell.into(), column_number: column + 1 });
        }
    }
    Ok(())
}

/// Lanes that cannot be read are no reason to lose a game, so they only get a warning.
fn read_lanes(record: &Record, warnings: &mut Vec<RowWarning>) -> Option<Lanes> {
    if record.cell(Role::Lanes).is_empty() {
        return None;
    }
    match record.lanes() {
        Ok(lanes) => Some(lanes),
        Err(error) => {
            warnings.push(RowWarning::UnreadableLanes(error));
            None
        }
    }
}

/// Reads a name that a game can do without, so that a spreadsheet's error counts as a blank.
fn optional_name(record: &Record, role: Role) -> Option<Name> {
    record.name(role).ok().flatten()
}

fn thrower_at(record: &Record, place: Place) -> Option<Name> {
    optional_name(record, Role::Thrower(place))
}

fn is_baker(record: &Record) -> bool {
    [Role::GameType, Role::Format]
        .into_iter()
        .any(|role| record.cell(role).eq_ignore_ascii_case("baker"))
}

/// Returns a game's entry, with its throwers, ball and note.
fn entry_for(record: &Record, play: Play, bowler: &Name) -> Entry {
    let throwers = if is_baker(record) {
        baker_order(record, bowler)
    } else {
        Throwers::One { substitutes: substitutes(record, play, bowler) }
    };
    Entry {
        play,
        throwers,
        balls: InGameChanges::one_ball_throughout(optional_name(record, Role::Ball)),
        notes: Notes { game: Note::new(record.cell(Role::Note)), ..Notes::default() },
        ..Entry::default()
    }
}

/// Takes a Baker game's order from the name beside each frame's first throw.
fn baker_order(record: &Record, team: &Name) -> Throwers {
    let mut throwers = std::array::from_fn(|_| team.clone());
    for (thrower, frame) in throwers.iter_mut().zip(FrameNumber::all()) {
        if let Some(name) = thrower_at(record, Place::first_in(frame)) {
            *thrower = name;
        }
    }
    Throwers::baker_from_frames(&throwers)
}

/// Finds each throw at which the name beside the throws changes.
fn substitutes(record: &Record, play: Play, bowler: &Name) -> InGameChanges<Name> {
    let mut substitutes = InGameChanges::default();
    let Play::Bowled(game) = play else { return substitutes };
    for shot in game.shots() {
        if let Some(thrower) = thrower_at(record, shot.place())
            && !substitutes.last().unwrap_or(bowler).is_same_as(&thrower)
        {
            substitutes.insert(shot.place(), thrower);
        }
    }
    substitutes
}
