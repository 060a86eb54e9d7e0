//! A league's own schedule: a row for each match. One that cannot be right is refused whole.

use std::path::Path;

use jiff::civil::Date;

use super::{
    cells::unformatted,
    columns::{headers::role_of_header, mapping::MappedSection, role::Role},
    delimited,
    header_rows::split_into_sections,
    rows::{data_rows::date_reader_for, fill_down::FillDown, record::Record},
    section::TableSection,
    table::RawTable,
    workbook,
};
use crate::{
    import::{
        Batch, ImportOptions, Refusal,
        date_reader::DateReader,
        decode::{decode_text, read_bytes},
        fault::ReadFault,
    },
    limits,
    season::{
        Meeting, Schedule, ScheduleError, ScheduledWeek, Season, SeasonEdit, SeasonError, is_a_bye,
    },
    series::{Lane, Lanes, RosterId, Week},
    text::{Name, fold_case},
};

const NEEDED_COLUMNS: [Role; 4] = [Role::Week, Role::Lanes, Role::Team, Role::Opponent];
const ALL_COLUMNS: [Role; 5] = [Role::Week, Role::Lanes, Role::Team, Role::Opponent, Role::Date];

/// In a schedule these headers stand over teams, whatever they mean in a table of scores.
const TEAM_HEADERS: [(Role, [&str; 4]); 2] = [
    (Role::Team, ["home", "home team", "odd", "odd lane"]),
    (Role::Opponent, ["away", "away team", "even", "even lane"]),
];

/// Returns the edits that add the teams that the season lacks, and give it the file's schedule.
pub fn read_schedule(
    path: &Path,
    season: &Season,
    options: ImportOptions,
) -> Result<Vec<SeasonEdit>, Refusal> {
    let mut batch = Batch::new(options);
    let tables = read_tables(path, &mut batch)?;
    let sections: Vec<_> = tables
        .iter()
        .flat_map(|table| split_into_sections(table, &[]))
        .filter(|section| section.has_header())
        .map(map_columns)
        .collect();
    let date_reader = date_reader_for(&sections, &mut batch)?;
    let mut builder = ScheduleBuilder {
        season: season.clone(),
        schedule: Schedule::default(),
        new_teams: Vec::new(),
    };
    for mapped in &sections {
        check_columns(mapped)?;
        builder.add_section(mapped, &date_reader)?;
    }
    builder.into_edits(season)
}

fn read_tables(path: &Path, batch: &mut Batch) -> Result<Vec<RawTable>, Refusal> {
    let bytes = read_bytes(path)?;
    if workbook::is_workbook(&bytes) {
        return workbook::read_sheets(&bytes, batch);
    }
    let text = decode_text(&bytes, batch)?;
    Ok(vec![delimited::parse(&text, |cell| role_of_header(cell).is_some())?])
}

fn map_columns(section: TableSection) -> MappedSection {
    let mut mapped = MappedSection::new(section, &[]);
    for (role, headers) in TEAM_HEADERS {
        let column = (0..section.width())
            .find(|&column| headers.contains(&fold_case(section.heading(column)).as_str()));
        // Beside a plain `Team` or `Opponent`, such a column is refused as one too many.
        if !mapped.map.has(role) {
            mapped.map.assign(column, role);
        }
    }
    mapped
}

fn refuse_row(place: String, fault: ReadFault) -> Refusal {
    Refusal::InSchedule { place, fault: Box::new(fault) }
}

/// Checks that a section has a schedule's columns, and nothing but remarks in any other.
fn check_columns(MappedSection { section, map, .. }: &MappedSection) -> Result<(), Refusal> {
    for column in 0..section.width() {
        let is_known = map
            .roles()
            .get(column)
            .is_some_and(|role| ALL_COLUMNS.contains(role) || *role == Role::Note);
        if !is_known && section.has_cells(column) {
            let fault = ReadFault::UnknownColumn(section.column_name(column));
            return Err(refuse_row(section.place(), fault));
        }
    }
    if NEEDED_COLUMNS.into_iter().all(|role| map.has(role)) {
        Ok(())
    } else {
        Err(Refusal::NotASchedule)
    }
}

/// A schedule whose rows are being read.
struct ScheduleBuilder {
    /// This has the new teams too.
    season: Season,
    schedule: Schedule,
    new_teams: Vec<NewTeam>,
}

/// A team that the file has and the season did not.
struct NewTeam {
    name: Name,
    /// The place of the first row that names it.
    place: String,
}

impl ScheduleBuilder {
    fn add_section(
        &mut self,
        MappedSection { section, map, .. }: &MappedSection,
        date_reader: &DateReader,
    ) -> Result<(), Refusal> {
        let mut fill_down = FillDown::new(*section, &Vec::from_iter(section.rows), map);
        for row in section.rows {
            let mut record = Record::new(section, row, map);
            fill_down.fill(&mut record);
            self.add_row(&record, date_reader)
                .map_err(|fault| refuse_row(record.place(), fault))?;
        }
        Ok(())
    }

    /// Adds a row's match to its week, or makes that week a position round.
    fn add_row(&mut self, record: &Record, date_reader: &DateReader) -> Result<(), ReadFault> {
        let date = date_reader.read(&record.date_text())?;
        let week: Week = unformatted(record.cell(Role::Week)).parse()?;
        let mut scheduled = match self.schedule.week(week) {
            Some(scheduled) => scheduled.clone(),
            None => ScheduledWeek { week, date, is_position_round: false, meetings: Vec::new() },
        };
        if is_position_round(record) {
            scheduled.is_position_round = true;
        } else {
            self.add_meeting(record, date, &mut scheduled)?;
        }
        self.check_weeks_follow_dates(&scheduled)?;
        self.schedule.put(scheduled);
        Ok(())
    }

    fn add_meeting(
        &mut self,
        record: &Record,
        date: Option<Date>,
        scheduled: &mut ScheduledWeek,
    ) -> Result<(), ReadFault> {
        let team = self.find_or_add_team(record, Role::Team)?;
        let opponent = self.find_or_add_team(record, Role::Opponent)?;
        if team.is_none() && opponent.is_none() {
            return Err(ReadFault::Blank("team"));
        }
        let lanes = record.lanes()?;
        let meeting = Meeting::new(pair_of_odd_lane(lanes).unwrap_or(lanes), [team, opponent]);
        // A match has a date of its own only if that is not its week's.
        let date = if date == scheduled.date { None } else { date };
        scheduled.meetings.push(Meeting { date, ..meeting });
        scheduled.check(&self.season).map_err(SeasonError::from)?;
        Ok(())
    }

    /// Returns the team that a row names under a role, or `None` for a bye.
    fn find_or_add_team(
        &mut self,
        record: &Record,
        role: Role,
    ) -> Result<Option<RosterId>, ReadFault> {
        limits::NAME.check_letters(record.cell(role))?;
        // A blank is a bye, so it is never filled from above.
        let written = Name::new(&unformatted(record.written_cell(role)));
        let Some(name) = written.filter(|name| !is_a_bye(name)) else { return Ok(None) };
        if let Some(id) = self.find_team(&name) {
            return Ok(Some(id));
        }
        let name = name_for_team_number(&name).unwrap_or(name);
        limits::TEAMS.check(self.season.teams.len() + 1)?;
        (self.season, _) = self.season.edited(SeasonEdit::AddTeam(name.clone()))?;
        self.new_teams.push(NewTeam { name, place: record.place() });
        Ok(self.season.teams.last().map(|team| team.id))
    }

    /// Finds a team by its name, its number or a former name.
    fn find_team(&self, name: &Name) -> Option<RosterId> {
        // Once the file has added teams, a number is no guide to a team's place in the season.
        if !self.new_teams.is_empty()
            && let Some(numbered_name) = name_for_team_number(name)
        {
            return self.season.team(&numbered_name).map(|team| team.id);
        }
        // The weekly sheet writes a team with its number, as in `Owls (3)`.
        let with_number = self.season.teams.iter().find(|team| {
            let number = self.season.team_number(&team.name);
            number.is_some_and(|number| name.key() == format!("{} ({number})", team.name.key()))
        });
        let mut teams = self.season.teams.iter();
        let renamed =
            teams.find(|team| team.former_names.iter().any(|former| former.is_same_as(name)));
        self.season.team_by_name_or_number(name).or(renamed).or(with_number).map(|team| team.id)
    }

    /// Checks that no other week has an earlier number and a later date, or the reverse.
    fn check_weeks_follow_dates(&self, scheduled: &ScheduledWeek) -> Result<(), ReadFault> {
        let ScheduledWeek { week, date: Some(date), .. } = *scheduled else { return Ok(()) };
        for other in &self.schedule.0 {
            if let Some(other_date) = other.date
                && other_date != date
                && (other.week < week) != (other_date < date)
            {
                let error = ScheduleError::OutOfOrder {
                    week: week.max(other.week),
                    previous: week.min(other.week),
                };
                return Err(ReadFault::Season(error.into()));
            }
        }
        Ok(())
    }

    fn into_edits(self, season_before: &Season) -> Result<Vec<SeasonEdit>, Refusal> {
        if let Some(team) = self.find_misspelt_team(season_before) {
            return Err(refuse_row(team.place.clone(), ReadFault::UnknownTeam(team.name.clone())));
        }
        if self.meetings().next().is_none() {
            return Err(Refusal::NotASchedule);
        }
        let mut edits: Vec<_> =
            self.new_teams.into_iter().map(|team| SeasonEdit::AddTeam(team.name)).collect();
        edits.push(SeasonEdit::Schedule(self.schedule));
        Ok(edits)
    }

    /// A new name is a slip if one of the season's teams is in no week, or it is in one of several.
    fn find_misspelt_team(&self, season_before: &Season) -> Option<&NewTeam> {
        let leaves_a_team_out = season_before
            .teams
            .iter()
            .any(|team| !is_a_bye(&team.name) && self.count_meetings_of(&team.name) == 0);
        if leaves_a_team_out {
            return self.new_teams.first();
        }
        if self.schedule.0.len() <= 2 {
            return None;
        }
        self.new_teams.iter().find(|team| self.count_meetings_of(&team.name) == 1)
    }

    fn meetings(&self) -> impl Iterator<Item = &Meeting> {
        self.schedule.0.iter().flat_map(|week| &week.meetings)
    }

    fn count_meetings_of(&self, team_name: &Name) -> usize {
        let id = self.season.team(team_name).map(|team| team.id);
        self.meetings().filter(|meeting| meeting.teams.contains(&id)).count()
    }
}

/// Whether a row only says that its week is a position round. A remark beside teams is just that.
fn is_position_round(record: &Record) -> bool {
    let says_so =
        |role| matches!(fold_case(record.cell(role)).as_str(), "position" | "position round");
    let has_no_teams = record.written_cell(Role::Team).is_empty()
        && record.written_cell(Role::Opponent).is_empty();
    ALL_COLUMNS.into_iter().any(says_so) || (has_no_teams && says_so(Role::Note))
}

/// Returns a name such as `Team 3`, for a team that is written as a bare number.
fn name_for_team_number(written: &Name) -> Option<Name> {
    let number: usize = written.as_str().parse().ok()?;
    Some(Name::numbered("Team", number.checked_sub(1)?))
}

/// A lone odd lane stands for its pair. Any other lanes give `None`.
fn pair_of_odd_lane(lanes: Lanes) -> Option<Lanes> {
    let lane = lanes.lowest();
    if lanes.is_pair() || lane.get().is_multiple_of(2) {
        return None;
    }
    Some(Lanes::pair(lane, Lane::new(lane.get().checked_add(1)?)?))
}
