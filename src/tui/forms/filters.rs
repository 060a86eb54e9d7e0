//! The form for the filter that narrows Games and Stats.

use std::fmt::Display;

use jiff::civil::Date;

use super::{ball_names_in, known_names, team_names_in};
use crate::{
    scorebook::ShownSeries,
    series::{GameFormat, GameNumber, Lane, Series},
    stats::{Filter, NameQuery},
    text::{Name, fold_case},
    tui::{
        context::{Context, Request},
        dialogs::{ChoiceField, FieldError, Fields, Form, TextField},
    },
};

const FIELD_WIDTH: u16 = 24;

/// The handles of the form's fields. A choice of `None` lets everything through.
struct FilterFields {
    bowler: ChoiceField<Option<Name>>,
    event: ChoiceField<Option<Name>>,
    centre: ChoiceField<Option<Name>>,
    pattern: ChoiceField<Option<Name>>,
    ball: ChoiceField<Option<Name>>,
    format: ChoiceField<Option<GameFormat>>,
    from: TextField<Date>,
    to: TextField<Date>,
    lane: TextField<Lane>,
    game: TextField<GameNumber>,
    team: ChoiceField<Option<Name>>,
    /// The form has no field for this part of the filter, and passes it on as it was.
    baker_throws: bool,
}

/// A form that starts from `filter`, and offers the names that are found in `library`.
pub fn form(filter: &Filter, library: &[ShownSeries]) -> Form<Context> {
    let mut fields = Fields::default();
    let handles = FilterFields::new(&mut fields, filter, library);
    handles.lay_out(&mut fields);
    Form::new("Filter", fields).on_submit(move |fields, context: &mut Context| {
        context.request(Request::SetFilter(handles.read(fields)?));
        Ok(())
    })
}

impl FilterFields {
    fn new(fields: &mut Fields, filter: &Filter, library: &[ShownSeries]) -> FilterFields {
        let bowlers = sorted_names(library, bowlers_and_baker_teams);
        let events = sorted_names(library, |series| &series.details().event);
        let centres = sorted_names(library, |series| &series.details().centre);
        let patterns = sorted_names(library, patterns_in);
        let ball_names = sorted_names(library, ball_names_in);
        let teams = sorted_names(library, team_names_in);
        // Tab visits the fields in the order in which they are added here.
        FilterFields {
            bowler: add_choice_or_all(fields, "Bowler", bowlers, filter.bowler.as_ref()),
            event: add_choice_or_all(fields, "Event", events, filter.event_name()),
            centre: add_choice_or_all(fields, "Centre", centres, filter.centre.as_ref()),
            pattern: add_choice_or_all(fields, "Pattern", patterns, filter.pattern.as_ref()),
            ball: add_choice_or_all(fields, "Ball", ball_names, filter.ball.as_ref()),
            format: add_choice_or_all(
                fields,
                "Scoring",
                GameFormat::ALL.into(),
                filter.format.as_ref(),
            ),
            from: fields.add_text("From", FIELD_WIDTH, filter.from),
            to: fields.add_text("To", FIELD_WIDTH, filter.to),
            lane: fields.add_text("Lane", FIELD_WIDTH, filter.lane),
            game: fields.add_text("Game", FIELD_WIDTH, filter.game),
            team: add_choice_or_all(fields, "Team", teams, filter.team.as_ref()),
            baker_throws: filter.baker_throws,
        }
    }

    fn lay_out(&self, fields: &mut Fields) {
        fields[self.from].set_placeholder("the start");
        fields[self.to].set_placeholder("today");
        fields[self.lane].set_placeholder("all");
        fields[self.game].set_placeholder("all");

        fields.lay_out_row([self.bowler.id, self.event.id]);
        fields.lay_out_row([self.centre.id, self.pattern.id]);
        fields.lay_out_row([self.ball.id, self.format.id]);
        fields.lay_out_row([self.from.id, self.to.id]);
        fields.lay_out_row([self.lane.id, self.game.id]);
        fields.lay_out_row([self.team.id]);
    }

    fn read(&self, fields: &Fields) -> Result<Filter, FieldError> {
        Ok(Filter {
            bowler: fields.chosen(&self.bowler),
            from: fields.parse(self.from)?,
            to: fields.parse(self.to)?,
            event: fields.chosen(&self.event).map(NameQuery::Exactly),
            centre: fields.chosen(&self.centre),
            pattern: fields.chosen(&self.pattern),
            ball: fields.chosen(&self.ball),
            lane: fields.parse(self.lane)?,
            game: fields.parse(self.game)?,
            format: fields.chosen(&self.format),
            team: fields.chosen(&self.team),
            baker_throws: self.baker_throws,
        })
    }
}

/// Adds a choice between "all" and each of `values`. It starts on the value that reads the same as
/// `current`, even if that is spelled a little differently.
fn add_choice_or_all<T: Clone + Display + PartialEq>(
    fields: &mut Fields,
    label: &str,
    values: Vec<T>,
    current: Option<&T>,
) -> ChoiceField<Option<T>> {
    let chosen = current.and_then(|current| {
        let current_key = fold_case(&current.to_string());
        values.iter().find(|value| fold_case(&value.to_string()) == current_key).cloned()
    });
    let mut options = vec![(None, "all".to_string())];
    for value in values {
        let option_label = value.to_string();
        options.push((Some(value), option_label));
    }
    let field = fields.add_choice(label, FIELD_WIDTH, options, &chosen);
    fields[&field].set_help("←→ or a first letter chooses. Tab and ↑↓ move between fields.");
    field
}

/// The names that `names_in` finds in the library, each once, in alphabetical order.
fn sorted_names<'a, I: IntoIterator<Item = &'a Name>>(
    library: &'a [ShownSeries],
    names_in: impl Fn(&'a Series) -> I,
) -> Vec<Name> {
    let mut names = known_names(library.iter().map(|shown| &*shown.series), names_in);
    names.sort_by_cached_key(Name::key);
    names
}

/// Everybody who has games in a series. A Baker game belongs to its team.
fn bowlers_and_baker_teams(series: &Series) -> impl Iterator<Item = &Name> {
    let baker_seats = series.starters().filter(|&seat| series[seat].is_baker());
    series.bowlers().chain(baker_seats.map(|seat| series.bowler(seat)))
}

fn patterns_in(series: &Series) -> impl Iterator<Item = &Name> {
    series.seats().filter_map(|seat| series.pattern(seat))
}
