//! The form for those who join the live series.

use super::{average_field, known};
use crate::{
    series::{Edit, Series},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldFault, Fields, Form},
    },
};

#[derive(PartialEq)]
pub enum Newcomers {
    One,
    /// With commas between them.
    Several,
}

/// Asks for bowlers and, in a league, an average. `joining` gives the edits that bring each in,
/// from their place among the names.
pub fn ask(
    title: String,
    newcomers: Newcomers,
    cx: &mut Context,
    joining: impl Fn(usize, Name) -> Vec<Edit> + 'static,
) {
    let mut fields = Fields::default();
    let name =
        fields.text(if newcomers == Newcomers::One { "Name" } else { "Names" }, 40, None::<String>);
    if newcomers == Newcomers::Several {
        fields[name].help("In bowling order, with commas between: Ann, Bo, Cy");
    }
    let mut names = known(cx.book.whole_library().counted(), Series::bowlers);
    let season = cx.book.library().season_of(cx.series());
    names.splice(
        ..0,
        season.iter().flat_map(|season| season.members()).map(|member| member.name.clone()),
    );
    fields[name].known(&names);
    let average = cx.series().is_league().then(|| average_field(&mut fields, "Average", 30, None));
    fields.column([name.id].into_iter().chain(average.map(|own| own.id)));
    cx.open(Form::new(title, fields).done(move |fields, cx: &mut Context| {
        let set_up = cx.book.set_up_of(cx.book.live().series);
        let series = cx.series();
        let typed = fields.get(name)?.unwrap_or_default();
        let names = typed.split(|letter| letter == ',' && newcomers == Newcomers::Several);
        let mut bowlers: Vec<_> = names.filter_map(Name::new).collect();
        if bowlers.is_empty() {
            bowlers.push(series.unused_name());
        }
        let start = average.map(|average| fields.get(average)).transpose()?;
        if let (Some(field), Some(Some(_)), 2..) = (average, start, bowlers.len()) {
            return Err(FieldFault(field.id, "an average is for one bowler at a time".into()));
        }
        let library: Vec<_> = start.iter().flat_map(|_| cx.book.library().counted()).collect();
        let mut edits = Vec::new();
        for (at, bowler) in bowlers.into_iter().enumerate() {
            if let Some(typed) = start {
                let book = series.entrant(bowler.clone(), None, &set_up, &library).book;
                edits.push(Edit::SetAverage(
                    bowler.clone(),
                    if typed.is_some() { book.with_typed(typed) } else { book },
                ));
            }
            edits.extend(joining(at, bowler));
        }
        cx.try_edit(edits).map_err(FieldFault::at(name))
    }));
}
