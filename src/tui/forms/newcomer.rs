//! The form for somebody who joins the live series.

use super::{AN_AVERAGE, average_field, known};
use crate::{
    series::{Edit, Series},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldFault, Fields, Form},
    },
};

/// Asks for a bowler and, in a league, their average. `joining` gives the edits that bring them in.
pub fn ask(title: String, cx: &mut Context, joining: impl Fn(Name) -> Vec<Edit> + 'static) {
    let mut fields = Fields::default();
    let name = fields.text("Name", 30, None::<Name>);
    let mut names = known(cx.book.whole_library().counted(), Series::bowlers);
    let season = cx.book.library().season_of(cx.series());
    names.splice(
        ..0,
        season.iter().flat_map(|season| season.members()).map(|member| member.name.clone()),
    );
    fields[name].known(&names);
    let average = cx.series().is_league().then(|| average_field(&mut fields, "Average", 30, None));
    fields.column([name].into_iter().chain(average));
    cx.open(Form::new(title, fields).done(move |fields, cx: &mut Context| {
        let set_up = cx.book.set_up_of(cx.book.live().series);
        let series = cx.series();
        let bowler = fields.name(name).unwrap_or_else(|| series.unused_name());
        let mut edits = Vec::new();
        if let Some(average) = average {
            let library: Vec<_> = cx.book.library().counted().collect();
            let book = series.entrant(bowler.clone(), None, &set_up, &library).book;
            let typed = fields.parse(average, AN_AVERAGE)?;
            edits.push(Edit::SetAverage(
                bowler.clone(),
                if typed.is_some() { book.with_typed(typed) } else { book },
            ));
        }
        edits.extend(joining(bowler));
        cx.try_edit(edits).map_err(FieldFault::at(name))
    }));
}
