//! The set-up form's teams and bowlers.

use super::extent::SetUpExtent;
use crate::{
    series::{
        Book, EditError, Entrant, Series, SeriesId, SetUp, StartingAverage, TeamFormat, TeamSetUp,
    },
    store::Library,
    text::Name,
    tui::{
        dialogs::{ChoiceField, FieldError, FieldId, Fields, TextField},
        forms::{add_average_field, known_names, team_names_in},
    },
};

const TEAM_FORMATS: [(TeamFormat, &str); 2] =
    [(TeamFormat::GameEach, "a game each"), (TeamFormat::Baker, "Baker")];

const FIELD_WIDTH: u16 = 26;
/// In a league, a bowler's name and average share the width of one field.
const LEAGUE_NAME_WIDTH: u16 = 16;
const AVERAGE_WIDTH: u16 = 8;

/// A league's form shows at least this many places for each team.
const MIN_LEAGUE_ROWS: usize = 6;
/// The rows that appear one by one as they are needed. They limit how many names can be added at
/// one opening of the form.
const EXTRA_ROWS: usize = 30;
const TEAMS_SIDE_BY_SIDE: usize = 2;

/// The handles of the fields for every team.
pub struct Lineups {
    teams: Vec<TeamFields>,
}

/// The handles of one team's fields.
struct TeamFields {
    /// Only a league's form has this.
    heading: Option<TeamHeading>,
    initial_format: TeamFormat,
    places: Vec<PlaceFields>,
}

/// The handles of the fields above a team's bowlers.
struct TeamHeading {
    name: TextField<Name>,
    format: ChoiceField<TeamFormat>,
}

/// The handles of the fields for one place in a lineup.
struct PlaceFields {
    name: TextField<Name>,
    /// Only a league's form has this.
    average: Option<TextField<StartingAverage>>,
    /// Who was in this place when the form opened.
    initial: Option<Entrant>,
}

/// What a bowler's average is worked out from, if none is typed.
pub struct AverageSources<'a> {
    series: &'a Series,
    /// The event and the rules as they have been typed. Its teams are not used.
    set_up: &'a SetUp,
    counted_series: Vec<&'a Series>,
}

impl<'a> AverageSources<'a> {
    pub fn new(series_id: SeriesId, set_up: &'a SetUp, library: &'a Library) -> Self {
        AverageSources {
            series: &library[series_id],
            set_up,
            counted_series: library.counted().collect(),
        }
    }
}

/// Adds the fields of one team after another.
struct TeamFieldsBuilder<'a> {
    series: &'a Series,
    is_league: bool,
    places_per_team: usize,
    known_bowlers: Vec<Name>,
    known_teams: Vec<Name>,
}

impl TeamFieldsBuilder<'_> {
    fn add_team(&self, fields: &mut Fields, team: &TeamSetUp) -> TeamFields {
        let heading = if self.is_league { Some(self.add_heading(fields, team)) } else { None };
        let mut places = Vec::new();
        for index in 0..self.places_per_team {
            let entrant = team.places.get(index).cloned().flatten();
            places.push(self.add_place(fields, index, entrant));
        }
        TeamFields { heading, initial_format: team.format, places }
    }

    fn add_heading(&self, fields: &mut Fields, team: &TeamSetUp) -> TeamHeading {
        let name = fields.add_text("Team", FIELD_WIDTH, team.name.clone());
        fields[name]
            .set_completions(&self.known_teams)
            .set_help("Leave the second team blank to bowl without opponents.");
        let format = fields.add_choice("Format", FIELD_WIDTH, TEAM_FORMATS, &team.format);
        fields[&format].set_help("In a Baker game the bowlers take frames in turn. ←→ changes it.");
        TeamHeading { name, format }
    }

    fn add_place(
        &self,
        fields: &mut Fields,
        index: usize,
        initial: Option<Entrant>,
    ) -> PlaceFields {
        let label = format!("Bowler {}", index + 1);
        let width = if self.is_league { LEAGUE_NAME_WIDTH } else { FIELD_WIDTH };
        let name =
            fields.add_text(&label, width, initial.as_ref().map(|entrant| entrant.name.clone()));
        fields[name].set_completions(&self.known_bowlers).set_help(self.name_help());
        let average =
            if self.is_league { Some(self.add_average(fields, initial.as_ref())) } else { None };
        PlaceFields { name, average, initial }
    }

    fn add_average(
        &self,
        fields: &mut Fields,
        entrant: Option<&Entrant>,
    ) -> TextField<StartingAverage> {
        let field = add_average_field(fields, "", AVERAGE_WIDTH, None);
        // An average that was typed before the form was reopened still counts as typed.
        if let Some(entrant) = entrant
            && let Some(average) = entrant.book.typed()
            && self.series.book(&entrant.name).typed() != Some(average)
        {
            fields[field].set_text(&average.to_string());
        }
        field
    }

    fn name_help(&self) -> &'static str {
        if !self.series.has_begun() {
            "Tab goes on to the next bowler. Clear a name to take one out."
        } else if self.series.is_league() {
            "In mid-game this corrects a name. Between games a new name takes over."
        } else {
            "Typing over a name corrects it in every game."
        }
    }
}

/// Lays teams out side by side. Their places after the first `shown_rows` appear as they are needed.
fn lay_out_teams(fields: &mut Fields, teams: &[TeamFields], shown_rows: usize) {
    let headings: Vec<&TeamHeading> =
        teams.iter().filter_map(|team| team.heading.as_ref()).collect();
    if !headings.is_empty() {
        fields.lay_out_row(headings.iter().map(|heading| heading.name.id));
        fields.lay_out_row(headings.iter().map(|heading| heading.format.id));
    }
    for row in 0..shown_rows + EXTRA_ROWS {
        let mut ids = Vec::new();
        for team in teams {
            let place = &team.places[row];
            ids.push(place.name.id);
            ids.extend(place.average.map(FieldId::from));
        }
        if row < shown_rows {
            fields.lay_out_row(ids);
        } else {
            fields.lay_out_extra_row(ids);
        }
    }
}

impl Lineups {
    /// Adds the fields, filled in from `set_up`, and lays them out.
    pub fn new(
        fields: &mut Fields,
        series: &Series,
        set_up: &SetUp,
        extent: SetUpExtent,
        library: &Library,
    ) -> Lineups {
        let is_league = extent == SetUpExtent::League;
        let longest_lineup = set_up.teams.iter().map(|team| team.places.len()).max().unwrap_or(0);
        let shown_rows =
            if is_league { (longest_lineup + 1).max(MIN_LEAGUE_ROWS) } else { longest_lineup + 2 };
        let builder = TeamFieldsBuilder {
            series,
            is_league,
            places_per_team: shown_rows + EXTRA_ROWS,
            known_bowlers: known_names(library.counted(), Series::bowlers),
            known_teams: known_names(library.counted(), team_names_in),
        };

        let min_teams = if is_league { 2 } else { 1 };
        let empty_team = TeamSetUp::default();
        let mut teams = Vec::new();
        for index in 0..set_up.teams.len().max(min_teams) {
            let team = set_up.teams.get(index).unwrap_or(&empty_team);
            teams.push(builder.add_team(fields, team));
        }
        for neighbours in teams.chunks(TEAMS_SIDE_BY_SIDE) {
            lay_out_teams(fields, neighbours, shown_rows);
        }
        Lineups { teams }
    }

    /// The name field at `position` in the first team's lineup, or else its first name field.
    pub fn name_field_in_first_team(&self, position: usize) -> FieldId {
        let places = &self.teams[0].places;
        places.get(position).unwrap_or(&places[0]).name.id
    }

    /// Shows, in each average that has not been typed, what the bowler now named there would have.
    pub fn suggest_averages(&self, fields: &mut Fields, sources: &AverageSources) {
        for place in self.places() {
            let Some(field) = place.average else { continue };
            let book = self.entrant(place, fields, sources).map(|entrant| entrant.book);
            fields[field].suggest(book.and_then(Book::typed));
            fields[field].set_placeholder(book.map(average_placeholder).unwrap_or_default());
        }
    }

    pub fn read(
        &self,
        fields: &Fields,
        sources: &AverageSources,
    ) -> Result<Vec<TeamSetUp>, FieldError> {
        self.teams.iter().map(|team| self.read_team(team, fields, sources)).collect()
    }

    fn read_team(
        &self,
        team: &TeamFields,
        fields: &Fields,
        sources: &AverageSources,
    ) -> Result<TeamSetUp, FieldError> {
        let mut places = Vec::new();
        let mut used_length = 0;
        for place in &team.places {
            let entrant = self.read_place(place, fields, sources)?;
            // A place that has been cleared is kept, since that is how a bowler is taken out.
            let is_used = entrant.is_some() || place.initial.is_some();
            places.push(entrant);
            if is_used {
                used_length = places.len();
            }
        }
        places.truncate(used_length);

        let Some(heading) = &team.heading else {
            return Ok(TeamSetUp { name: None, format: team.initial_format, places });
        };
        Ok(TeamSetUp {
            name: fields.typed_name(heading.name),
            format: fields.chosen(&heading.format),
            places,
        })
    }

    fn read_place(
        &self,
        place: &PlaceFields,
        fields: &Fields,
        sources: &AverageSources,
    ) -> Result<Option<Entrant>, FieldError> {
        let Some(mut entrant) = self.entrant(place, fields, sources) else { return Ok(None) };
        if let Some(field) = place.average
            && fields[field].is_edited()
        {
            entrant.book = entrant.book.with_typed(fields.parse(field)?);
        }
        Ok(Some(entrant))
    }

    /// Whoever is named in a place, with the average that they have if none is typed.
    fn entrant(
        &self,
        place: &PlaceFields,
        fields: &Fields,
        sources: &AverageSources,
    ) -> Option<Entrant> {
        let name = fields.typed_name(place.name)?;
        let predecessor = self.predecessor(place, &name, fields);
        let needs_average = place.average.is_some();
        let library = if needs_average { sources.counted_series.as_slice() } else { &[] };
        Some(sources.series.entrant(name, predecessor, sources.set_up, library))
    }

    /// Which of the form's initial bowlers `name` carries on from. That is the bowler of the same
    /// name, in any place. Otherwise it is whoever was typed over, unless they have moved elsewhere.
    fn predecessor<'a>(
        &'a self,
        place: &'a PlaceFields,
        name: &Name,
        fields: &Fields,
    ) -> Option<&'a Entrant> {
        let this_place_first = std::iter::once(place).chain(self.places());
        let namesake = this_place_first
            .filter_map(|candidate| candidate.initial.as_ref())
            .find(|entrant| entrant.name.is_same_as(name));
        if namesake.is_some() {
            return namesake;
        }
        let typed_over = place.initial.as_ref()?;
        let has_moved = self.places().any(|other| other.holds_name(&typed_over.name, fields));
        if has_moved { None } else { Some(typed_over) }
    }

    /// The field that a refusal is about, as nearly as can be told.
    pub fn field_to_blame(&self, fields: &Fields, error: &EditError) -> FieldId {
        let place = match error {
            EditError::SameName(name) => {
                self.places().rfind(|place| place.holds_name(name, fields))
            }
            EditError::HasBowled(name) => self.places().rfind(|place| place.started_with(name)),
            _ => None,
        };
        place.map_or(fields.focused(), |place| place.name.id)
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = &PlaceFields> {
        self.teams.iter().flat_map(|team| &team.places)
    }
}

impl PlaceFields {
    /// Whether `name` is what this place's field holds now.
    fn holds_name(&self, name: &Name, fields: &Fields) -> bool {
        fields.typed_name(self.name).is_some_and(|typed| typed.is_same_as(name))
    }

    /// Whether `name` was in this place when the form opened.
    fn started_with(&self, name: &Name) -> bool {
        self.initial.as_ref().is_some_and(|entrant| entrant.name.is_same_as(name))
    }
}

/// What an empty average field shows, which is the average that leaving it empty would give.
fn average_placeholder(book: Book) -> String {
    match book.with_typed(None).average() {
        Some(average) => format!("avg {average}"),
        None => "avg new".into(),
    }
}
