//! The set-up form's teams and bowlers.

use super::Extent;
use crate::{
    series::{Book, EditError, Entrant, Series, SetUp, Start, TeamFormat, TeamSetUp},
    store::Library,
    text::Name,
    tui::{
        dialogs::{Choice, FieldFault, FieldId, Fields, TextField},
        forms::{average_field, known},
    },
};

const FORMATS: [(TeamFormat, &str); 2] =
    [(TeamFormat::GameEach, "a game each"), (TeamFormat::Baker, "Baker")];
/// How many names can be added at one opening of the form.
const SPARE_ROWS: usize = 30;

pub struct Lineups(Vec<LineupFields>);

struct LineupFields {
    /// The team's name and format.
    heading: Option<(TextField<Name>, Choice<TeamFormat>)>,
    shown_format: TeamFormat,
    places: Vec<PlaceFields>,
}

struct PlaceFields {
    name: TextField<Name>,
    average: Option<TextField<Start>>,
    shown: Option<Entrant>,
}

impl Lineups {
    pub fn new(
        fields: &mut Fields,
        series: &Series,
        set_up: &SetUp,
        extent: Extent,
        library: &Library,
    ) -> Lineups {
        let is_league = extent == Extent::League;
        let people = known(library.counted(), Series::bowlers);
        let sides =
            known(library.counted(), |series| series.teams().iter().flat_map(|team| &team.name));
        let most = set_up.teams.iter().map(|team| team.places.len()).max().unwrap_or(0);
        let rows = if is_league { (most + 1).max(6) } else { most + 2 };
        let name_help = match (series.has_begun(), series.is_league()) {
            (false, _) => "Tab goes on to the next bowler. Clear a name to take one out.",
            (true, false) => "Typing over a name corrects it in every game.",
            (true, true) => {
                "In mid-game this corrects a name. Between games a new name takes over."
            }
        };
        let lineup = |at: usize| {
            let team = set_up.teams.get(at).cloned().unwrap_or_default();
            let heading = is_league.then(|| {
                let name = fields.text("Team", 26, team.name.clone());
                let format = fields.choice("Format", 26, FORMATS, &team.format);
                fields[name]
                    .known(&sides)
                    .help("Leave the second team blank to bowl without opponents.");
                fields[&format]
                    .help("In a Baker game the bowlers take frames in turn. ←→ changes it.");
                (name, format)
            });
            let place = |at: usize| {
                let shown = team.places.get(at).cloned().flatten();
                let label = format!("Bowler {}", at + 1);
                let columns = if is_league { 16 } else { 26 };
                let name = fields.text(
                    &label,
                    columns,
                    shown.as_ref().map(|entrant| entrant.name.clone()),
                );
                fields[name].known(&people).help(name_help);
                let average = is_league.then(|| average_field(fields, "", 8, None));
                // An average typed before the form was last filled in is still as typed.
                let typed = shown
                    .as_ref()
                    .filter(|entrant| entrant.book.typed() != series.book(&entrant.name).typed());
                if let Some((field, typed)) =
                    average.zip(typed.and_then(|entrant| entrant.book.typed()))
                {
                    fields[field].type_in(&typed.to_string());
                }
                PlaceFields { name, average, shown }
            };
            LineupFields {
                heading,
                shown_format: team.format,
                places: (0..rows + SPARE_ROWS).map(place).collect(),
            }
        };
        let teams = set_up.teams.len().max(if is_league { 2 } else { 1 });
        let lineups: Vec<_> = (0..teams).map(lineup).collect();
        for pair in lineups.chunks(2) {
            if is_league {
                fields.row(pair.iter().filter_map(|lineup| Some(lineup.heading.as_ref()?.0.id)));
                fields.row(pair.iter().filter_map(|lineup| Some(lineup.heading.as_ref()?.1.id)));
            }
            for row in 0..rows + SPARE_ROWS {
                let places = pair.iter().map(|lineup| &lineup.places[row]);
                let ids = places.flat_map(|place| {
                    [place.name.id].into_iter().chain(place.average.map(FieldId::from))
                });
                if row < rows { fields.row(ids) } else { fields.spare_row(ids) }
            }
        }
        Lineups(lineups)
    }

    /// The field for a place in the first team.
    pub fn name_at(&self, place: usize) -> FieldId {
        let places = &self.0[0].places;
        places.get(place).unwrap_or(&places[0]).name.id
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = &PlaceFields> {
        self.0.iter().flat_map(|lineup| &lineup.places)
    }

    /// Whoever is named in a place, with the book that they have if no average is typed.
    fn entrant(
        &self,
        place: &PlaceFields,
        fields: &Fields,
        series: &Series,
        heading: &SetUp,
        library: &[&Series],
    ) -> Option<Entrant> {
        let name = fields.name(place.name)?;
        let is_still_named = |old: &Entrant| {
            self.places().any(|other| fields.name(other.name).is_some_and(|own| own.is(&old.name)))
        };
        let own = [place]
            .into_iter()
            .chain(self.places())
            .flat_map(|other| &other.shown)
            .find(|shown| shown.name.is(&name));
        let replaced = own.or(place.shown.as_ref().filter(|old| !is_still_named(old)));
        Some(series.entrant(
            name,
            replaced,
            heading,
            if place.average.is_some() { library } else { &[] },
        ))
    }

    /// Shows in each average that has not been typed what the bowler now named there would have.
    pub fn show_averages(
        &self,
        fields: &mut Fields,
        series: &Series,
        heading: &SetUp,
        library: &[&Series],
    ) {
        for (place, field) in self.places().filter_map(|place| Some((place, place.average?))) {
            let book =
                self.entrant(place, fields, series, heading, library).map(|entrant| entrant.book);
            fields[field].suggest(book.and_then(Book::typed));
            fields[field].placeholder(match book.map(|book| book.with_typed(None).average()) {
                Some(Some(average)) => format!("avg {average}"),
                Some(None) => "avg new".into(),
                None => String::new(),
            });
        }
    }

    pub fn read(
        &self,
        fields: &Fields,
        series: &Series,
        heading: &SetUp,
        library: &[&Series],
    ) -> Result<Vec<TeamSetUp>, FieldFault> {
        let entrant = |place: &PlaceFields| {
            let Some(mut entrant) = self.entrant(place, fields, series, heading, library) else {
                return Ok(None);
            };
            if let Some(field) = place.average.filter(|&field| fields[field].is_edited()) {
                entrant.book = entrant.book.with_typed(fields.get(field)?);
            }
            Ok(Some(entrant))
        };
        let team = |lineup: &LineupFields| {
            let mut places = lineup.places.iter().map(entrant).collect::<Result<Vec<_>, _>>()?;
            let shown = lineup.places.iter().rposition(|place| place.shown.is_some());
            places.truncate(
                shown.max(places.iter().rposition(Option::is_some)).map_or(0, |last| last + 1),
            );
            Ok(match &lineup.heading {
                Some((name, format)) => {
                    TeamSetUp { name: fields.name(*name), format: fields.chosen(format), places }
                }
                None => TeamSetUp { name: None, format: lineup.shown_format, places },
            })
        };
        self.0.iter().map(team).collect()
    }

    /// The field that a refusal is about, as nearly as can be told.
    pub fn field_for(&self, fields: &Fields, error: &EditError) -> FieldId {
        let is_about = |place: &&PlaceFields| match error {
            EditError::SameName(name) => fields.name(place.name).is_some_and(|own| own.is(name)),
            EditError::HasBowled(name) => place.shown.as_ref().is_some_and(|own| own.name.is(name)),
            _ => false,
        };
        self.places().rfind(is_about).map_or(fields.focused(), |place| place.name.id)
    }
}
