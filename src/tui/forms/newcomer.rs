//! The form for bowlers who join the live series.

use super::{add_average_field, known_names};
use crate::{
    series::{Edit, Series, StartingAverage},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldError, Fields, Form, TextField},
    },
};

const NAMES_WIDTH: u16 = 40;
const AVERAGE_WIDTH: u16 = 30;

/// How many bowlers the form asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Newcomers {
    One,
    /// Their names are typed with commas between them.
    Several,
}

/// The handles of the form's fields.
struct NewcomerFields {
    newcomers: Newcomers,
    names: TextField<String>,
    /// Only a league asks for an average.
    average: Option<TextField<StartingAverage>>,
}

/// Opens a form that asks for bowlers and, in a league, an average.
///
/// `edits_to_join` is given each name with its index among the names, and returns the edits that
/// bring that bowler in.
pub fn open_form(
    title: String,
    newcomers: Newcomers,
    context: &mut Context,
    edits_to_join: impl Fn(usize, Name) -> Vec<Edit> + 'static,
) {
    let mut fields = Fields::default();
    let handles = NewcomerFields::new(&mut fields, newcomers, context);
    let form = Form::new(title, fields)
        .on_submit(move |fields, context| handles.submit(fields, context, &edits_to_join));
    context.open_dialog(form);
}

impl NewcomerFields {
    fn new(fields: &mut Fields, newcomers: Newcomers, context: &mut Context) -> NewcomerFields {
        let label = if newcomers == Newcomers::One { "Name" } else { "Names" };
        let names = fields.add_text(label, NAMES_WIDTH, None::<String>);
        if newcomers == Newcomers::Several {
            fields[names].set_help("In bowling order, with commas between: Ann, Bo, Cy");
        }
        fields[names].set_completions(&likely_bowlers(context));
        fields.lay_out_row([names.id]);

        let mut average = None;
        if context.live_series().is_league() {
            let field = add_average_field(fields, "Average", AVERAGE_WIDTH, None);
            fields.lay_out_row([field.id]);
            average = Some(field);
        }
        NewcomerFields { newcomers, names, average }
    }

    /// The bowlers who are named. If nobody is, there is one with a name that `series` makes up.
    fn read_bowlers(&self, fields: &Fields, series: &Series) -> Result<Vec<Name>, FieldError> {
        let text = fields.parse(self.names)?.unwrap_or_default();
        let mut bowlers: Vec<Name> = match self.newcomers {
            Newcomers::One => Name::new(&text).into_iter().collect(),
            Newcomers::Several => text.split(',').filter_map(Name::new).collect(),
        };
        if bowlers.is_empty() {
            bowlers.push(series.unused_name());
        }
        Ok(bowlers)
    }

    fn read_average(
        &self,
        fields: &Fields,
        bowlers: &[Name],
    ) -> Result<Option<StartingAverage>, FieldError> {
        let Some(field) = self.average else { return Ok(None) };
        let average = fields.parse(field)?;
        if average.is_some() && bowlers.len() > 1 {
            return Err(FieldError(field.id, "an average is for one bowler at a time".into()));
        }
        Ok(average)
    }

    fn submit(
        &self,
        fields: &Fields,
        context: &mut Context,
        edits_to_join: &impl Fn(usize, Name) -> Vec<Edit>,
    ) -> Result<(), FieldError> {
        let set_up = context.scorebook.set_up_of(context.scorebook.live().series);
        let series = context.live_series();
        let bowlers = self.read_bowlers(fields, series)?;
        let typed_average = self.read_average(fields, &bowlers)?;
        let needs_averages = self.average.is_some();
        let library: Vec<&Series> = if needs_averages {
            context.scorebook.library().counted().collect()
        } else {
            Vec::new()
        };

        let mut edits = Vec::new();
        for (index, bowler) in bowlers.into_iter().enumerate() {
            if needs_averages {
                let mut book = series.entrant(bowler.clone(), None, &set_up, &library).book;
                if typed_average.is_some() {
                    book = book.with_typed(typed_average);
                }
                edits.push(Edit::SetAverage { bowler: bowler.clone(), book });
            }
            edits.extend(edits_to_join(index, bowler));
        }
        context.try_edit_live_series(edits).map_err(FieldError::in_field(self.names))
    }
}

/// The members of the live series' season, if it has one, and then everybody in the library.
fn likely_bowlers(context: &mut Context) -> Vec<Name> {
    let library_bowlers = known_names(context.scorebook.whole_library().counted(), Series::bowlers);
    let mut bowlers = Vec::new();
    if let Some(season) = context.scorebook.library().season_of(context.live_series()) {
        bowlers.extend(season.members().map(|member| member.name.clone()));
    }
    bowlers.extend(library_bowlers);
    bowlers
}
