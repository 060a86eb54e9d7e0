//! A league's own schedule: a row for each match. One that cannot be right is refused whole.

use std::path::Path;

use super::{
    calendar,
    columns::{
        headers::{Role, classify},
        mapping::Mapping,
    },
    rows::record::{FillDown, Record},
    section::sections,
    table::{Table, whole},
    workbook,
};
use crate::{
    import::{Batch, Options, Refusal, decode::decode, fault::Fault, reading::bytes_of},
    limits,
    season::{Meeting, Schedule, ScheduleError, ScheduledWeek, Season, SeasonEdit, is_a_bye},
    series::{Lane, Lanes, RosterId, Week},
    text::Name,
};

const COLUMNS: [Role; 5] = [Role::Week, Role::Lanes, Role::Team, Role::Opponent, Role::Date];

/// The edits that add the teams that the season lacks, and give it the schedule.
pub fn read_schedule(
    path: &Path,
    season: &Season,
    options: Options,
) -> Result<Vec<SeasonEdit>, Refusal> {
    let (bytes, mut batch) = (bytes_of(path)?, Batch::new(options));
    let tables = if workbook::is_one(&bytes) {
        workbook::sheets(&bytes, &mut batch)?
    } else {
        vec![Table::from_text(&decode(&bytes, &mut batch)?, |cell| classify(cell).is_some())?]
    };
    let found = tables.iter().flat_map(|table| sections(table, &[])).filter(|own| own.has_header());
    let mappings: Vec<_> = found.map(|section| Mapping::new(section, &[])).collect();
    let calendar = calendar(&mappings, &mut batch)?;
    let mut reader =
        Reader { season: season.clone(), schedule: Schedule::default(), added: Vec::new() };
    for Mapping { section, map, .. } in &mappings {
        let is_unknown =
            |&column: &usize| !map.roles().get(column).is_some_and(|role| COLUMNS.contains(role));
        let mut unknown = (0..section.width()).filter(is_unknown);
        if let Some(column) = unknown.find(|&column| section.sample(column).next().is_some()) {
            return Err(Refusal::InRow(
                section.place(),
                Fault::UnknownColumn(section.name_of(column)).to_string(),
            ));
        } else if !COLUMNS[..4].iter().all(|&role| map.has(role)) {
            return Err(Refusal::NotASchedule);
        }
        let mut filling = FillDown::new(*section, &Vec::from_iter(section.rows), map);
        for row in section.rows {
            let record = filling.fill(Record::new(section, row, map));
            let outcome = calendar.date(&record.date()).and_then(|date| reader.take(&record, date));
            outcome.map_err(|fault| Refusal::InRow(record.place(), fault.to_string()))?;
        }
    }
    reader.finish(season)
}

struct Reader {
    /// With the teams that have been added.
    season: Season,
    schedule: Schedule,
    /// Each new team, and its first row.
    added: Vec<(Name, String)>,
}

impl Reader {
    fn team(&mut self, record: &Record, role: Role) -> Result<Option<RosterId>, Fault> {
        limits::NAME.check_letters(record.cell(role))?;
        // A blank is a bye, so it is never filled from above.
        let written = Name::new(&whole(record.row.cell(record.map.get(role))));
        let Some(name) = written.filter(|name| !is_a_bye(name)) else { return Ok(None) };
        let renamed =
            self.season.teams.iter().find(|own| own.formerly.iter().any(|old| old.is(&name)));
        let number = name.as_str().parse::<usize>().ok().filter(|&number| number > 0);
        let numbered = number.map(|number| Name::numbered("Team", number - 1));
        let known = match &numbered {
            Some(numbered) if !self.added.is_empty() => self.season.team(numbered),
            _ => self.season.team_called(&name).or(renamed),
        };
        if let Some(known) = known {
            return Ok(Some(known.id));
        }
        let name = numbered.unwrap_or(name);
        limits::TEAMS.check(self.season.teams.len() + 1)?;
        self.season = self.season.edited(SeasonEdit::AddTeam(name.clone()))?.0;
        self.added.push((name, record.place()));
        Ok(self.season.teams.last().map(|team| team.id))
    }

    fn take(&mut self, record: &Record, date: Option<jiff::civil::Date>) -> Result<(), Fault> {
        let week: Week = whole(record.cell(Role::Week)).parse()?;
        let blank = ScheduledWeek { week, date, is_position_round: false, meetings: Vec::new() };
        let mut scheduled = self.schedule.week(week).cloned().unwrap_or(blank);
        let says = |role| crate::text::fold(record.cell(role));
        if COLUMNS.into_iter().any(|role| matches!(&*says(role), "position" | "position round")) {
            scheduled.is_position_round = true;
        } else {
            let teams = [self.team(record, Role::Team)?, self.team(record, Role::Opponent)?];
            if teams == [None; 2] {
                return Err(Fault::Blank("team"));
            }
            let meeting = Meeting::new(pair(record.lanes()?), teams);
            let date = date.filter(|_| date != scheduled.date);
            scheduled.meetings.push(Meeting { date, ..meeting });
            scheduled.check(&self.season).map_err(crate::season::SeasonError::from)?;
        }
        let is_out_of_order = |other: &&ScheduledWeek| {
            other.date.zip(scheduled.date).is_some_and(|(theirs, ours)| {
                theirs != ours && (other.week < week) != (theirs < ours)
            })
        };
        if let Some(other) = self.schedule.0.iter().find(is_out_of_order) {
            let error = ScheduleError::OutOfOrder(week.max(other.week), week.min(other.week));
            return Err(Fault::Season(error.into()));
        }
        self.schedule.put(scheduled);
        Ok(())
    }

    /// A new name is a slip if it is in one week of several, or one of the season's teams is in none.
    fn finish(self, old: &Season) -> Result<Vec<SeasonEdit>, Refusal> {
        let meetings = || self.schedule.0.iter().flat_map(|week| &week.meetings);
        let times = |name: &Name| {
            let id = self.season.team(name).map(|team| team.id);
            meetings().filter(|meeting| meeting.teams.contains(&id)).count()
        };
        let is_one_left_out =
            old.teams.iter().any(|team| !is_a_bye(&team.name) && times(&team.name) == 0);
        let is_a_slip = |(name, _): &&(Name, _)| {
            is_one_left_out || times(name) == 1 && self.schedule.0.len() > 2
        };
        if let Some((name, place)) = self.added.iter().find(is_a_slip) {
            return Err(Refusal::InRow(
                place.clone(),
                Fault::StrangeTeam(name.clone()).to_string(),
            ));
        } else if meetings().next().is_none() {
            return Err(Refusal::NotASchedule);
        }
        let teams = self.added.into_iter().map(|(name, _)| SeasonEdit::AddTeam(name));
        Ok(teams.chain([SeasonEdit::Schedule(self.schedule)]).collect())
    }
}

/// A lone odd lane stands for its pair.
fn pair(lanes: Lanes) -> Lanes {
    let first = lanes.each().next().filter(|lane| !lanes.is_pair() && lane.get() % 2 == 1);
    let both =
        first.and_then(|lane| Some(Lanes::pair(lane, Lane::new(lane.get().checked_add(1)?)?)));
    both.unwrap_or(lanes)
}
