//! A season's teams, and the bowlers on them.

use crate::{
    series::{Award, RosterId, StartingAverage, Week, is_vacancy},
    text::Name,
};

/// A team as its season knows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub id: RosterId,
    pub name: Name,
    /// The names that it was renamed from, which a file to import may still use.
    pub former_names: Vec<Name>,
    /// Its bowlers, in their usual order.
    pub bowlers: Vec<Member>,
    /// Its record from the weeks before pindeck kept the season.
    pub carried_record: TeamRecord,
    pub leavers: Vec<Leaver>,
    /// The first week that it does not bowl, if it has withdrawn.
    pub withdrawn_from: Option<Week>,
}

/// A bowler who has left a team. A sheet's rosters are for the week after it, so the sheets before
/// their last week still show them on the team.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaver {
    pub name: Name,
    pub last_week: Week,
}

/// A bowler on a roster, or a substitute.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: Name,
    /// The average that they entered with, or the pins and games that they brought with them.
    pub start: Option<StartingAverage>,
    /// Their group, such as women or juniors.
    pub group: Option<Name>,
}

/// The points and pins that a team has gathered.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TeamRecord {
    pub points: Award,
    /// Its scratch pins.
    pub pins: i64,
    /// Its scratch pins and its handicap together.
    pub pins_with_handicap: i64,
}

impl Roster {
    /// Makes a team that has no bowlers yet.
    pub(super) fn new(id: RosterId, name: Name) -> Roster {
        Roster {
            id,
            name,
            former_names: Vec::new(),
            bowlers: Vec::new(),
            carried_record: TeamRecord::default(),
            leavers: Vec::new(),
            withdrawn_from: None,
        }
    }

    /// Whether the team has been renamed from `name`.
    pub(super) fn was_called(&self, name: &Name) -> bool {
        self.former_names.iter().any(|former_name| former_name.is_same_as(name))
    }

    /// Whether the team is still in the league in `week`.
    pub(super) fn bowls_in(&self, week: Week) -> bool {
        self.withdrawn_from.is_none_or(|first_week_out| week < first_week_out)
    }
}

impl Member {
    /// Makes a member who is in no group.
    pub fn new(name: Name, start: Option<StartingAverage>) -> Member {
        Member { name, start, group: None }
    }
}

/// Whether a bowler's name only holds a place. A vacancy does, and so does a name such as
/// `Pin Pals 2`, which is given to an opponent whose name is not known.
pub fn is_placeholder_name(bowler: &Name, team: Option<&Name>) -> bool {
    is_vacancy(bowler) || team.is_some_and(|team| is_team_name_and_number(bowler, team))
}

fn is_team_name_and_number(bowler: &Name, team: &Name) -> bool {
    let after_team_name = bowler.as_str().strip_prefix(team.as_str());
    let number = after_team_name.and_then(|rest| rest.strip_prefix(' '));
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}
