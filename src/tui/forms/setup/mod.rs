//! The form for a series' details, lineups and league rules. It fills in a [`SetUp`], and nothing
//! changes until that is applied.

mod details;
mod extent;
mod lineups;
pub mod rules;

use std::rc::Rc;

pub use self::extent::SetUpExtent;
use self::{
    details::DetailFields,
    lineups::{AverageSources, Lineups},
    rules::RuleFields,
};
use crate::{
    scorebook::{Change, Refused},
    series::{Edit, League, Series, SeriesId, SetUp},
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldError, Fields, Form},
    },
};

/// The handles of all the form's fields.
struct SetUpFields {
    series_id: SeriesId,
    /// What the form was filled in from.
    initial: SetUp,
    details: DetailFields,
    /// Only a league's form has these.
    rules: Option<RuleFields>,
    lineups: Lineups,
}

/// Opens the form for a series. A league's series always gets the whole form.
pub fn open(series_id: SeriesId, extent: SetUpExtent, context: &mut Context) {
    let set_up = context.scorebook.set_up_of(series_id);
    open_filled_in(series_id, set_up, extent, context);
}

fn open_filled_in(
    series_id: SeriesId,
    mut set_up: SetUp,
    extent: SetUpExtent,
    context: &mut Context,
) {
    // Open play that becomes a league match gets the usual three games, unless it is past them.
    let is_becoming_a_league = extent == SetUpExtent::League && !set_up.is_league();
    if is_becoming_a_league && context.scorebook.library()[series_id].game_count() <= 3 {
        set_up.league.games = set_up.league.games.or(League::USUAL_GAMES);
    }
    let extent = if set_up.is_league() { SetUpExtent::League } else { extent };
    let title = match extent {
        SetUpExtent::NamesAndDetails => "Bowlers and details",
        SetUpExtent::League => "League set-up",
    };
    let mut fields = Fields::default();
    let handles = Rc::new(SetUpFields::new(&mut fields, series_id, set_up, extent, context));

    let mut form = Form::new(title, fields).on_submit({
        let handles = Rc::clone(&handles);
        move |fields, context| handles.save(fields, context)
    });
    if extent == SetUpExtent::NamesAndDetails {
        form = form.with_button(Command::AddLeagueRules, "league", {
            let handles = Rc::clone(&handles);
            move |fields, context| handles.reopen_as_league(fields, context)
        });
    }
    form = form.with_button(Command::AsLastTime, "as last time", {
        let handles = Rc::clone(&handles);
        move |fields, context| handles.reopen_as_last_time(fields, extent, context)
    });
    form = form
        .with_refresh(context, move |fields, context| handles.suggest_averages(fields, context));
    context.open_dialog(form);
}

impl SetUpFields {
    fn new(
        fields: &mut Fields,
        series_id: SeriesId,
        initial: SetUp,
        extent: SetUpExtent,
        context: &Context,
    ) -> SetUpFields {
        let library = context.scorebook.library();
        let series = &library[series_id];

        let details = DetailFields::new(fields, &initial, context);
        fields.lay_out_row([]);
        let mut rules = None;
        if extent == SetUpExtent::League {
            rules = Some(RuleFields::new(fields, initial.league));
            fields.lay_out_row([]);
        }
        let lineups = Lineups::new(fields, series, &initial, extent, library);

        // Typing replaces what a field holds, so the form starts on a bowler only if they have no name.
        let seat = series.seat_up(Default::default());
        if extent == SetUpExtent::NamesAndDetails && series.bowler(seat).is_placeholder() {
            let position = series.team(seat.team).position(seat.slot, seat.game);
            fields.focus(lineups.name_field_in_first_team(position));
        }
        SetUpFields { series_id, initial, details, rules, lineups }
    }

    fn read_without_teams(&self, fields: &Fields) -> Result<SetUp, FieldError> {
        let details = self.details.read(fields)?;
        let league = match &self.rules {
            Some(rules) => rules.read(fields)?,
            None => self.initial.league,
        };
        Ok(SetUp {
            date: fields.parse(self.details.date)?,
            details,
            league,
            teams: Vec::new(),
            season_books: self.initial.season_books.clone(),
        })
    }

    fn read(&self, fields: &Fields, context: &Context) -> Result<SetUp, FieldError> {
        let mut set_up = self.read_without_teams(fields)?;
        let sources = AverageSources::new(self.series_id, &set_up, context.scorebook.library());
        set_up.teams = self.lineups.read(fields, &sources)?;
        Ok(set_up)
    }

    /// The averages depend on the event and the rules, so they wait until those can be read.
    fn suggest_averages(&self, fields: &mut Fields, context: &Context) {
        if let Ok(set_up) = self.read_without_teams(fields) {
            let sources = AverageSources::new(self.series_id, &set_up, context.scorebook.library());
            self.lineups.suggest_averages(fields, &sources);
        }
    }

    /// Opens the league's form, with what has been typed so far.
    fn reopen_as_league(&self, fields: &Fields, context: &mut Context) -> Result<(), FieldError> {
        let set_up = self.read(fields, context)?;
        open_filled_in(self.series_id, set_up, SetUpExtent::League, context);
        Ok(())
    }

    /// Opens the form again, filled in from the last series of the event that has been typed.
    fn reopen_as_last_time(
        &self,
        fields: &Fields,
        extent: SetUpExtent,
        context: &mut Context,
    ) -> Result<(), FieldError> {
        let typed = self.read(fields, context)?;
        let library = context.scorebook.library();
        let series = &library[self.series_id];
        let counted_series: Vec<&Series> = library.counted().collect();
        let Some(last_time) = series.previous_outing(&typed, &counted_series) else {
            let message = "there is no earlier series of this event";
            return Err(FieldError(self.details.event.id, message.into()));
        };
        let set_up = series.set_up_like(last_time, typed);
        open_filled_in(self.series_id, set_up, extent, context);
        Ok(())
    }

    fn save(&self, fields: &Fields, context: &mut Context) -> Result<(), FieldError> {
        let edit = Edit::SetUp(self.read(fields, context)?.into());
        match context.scorebook.commit(Change::Series { id: self.series_id, edits: vec![edit] }) {
            Ok(_) => Ok(()),
            Err(Refused::Series(error)) => {
                Err(FieldError(self.lineups.field_to_blame(fields, &error), error.to_string()))
            }
            Err(refusal) => Err(FieldError(fields.focused(), refusal.to_string())),
        }
    }
}
