//! The small forms that add bowlers, bring in a substitute and enter a total. Each is for one
//! [`Subject`], and makes its edits as one step.

use crate::{
    series::{Edit, Score, Seat, Series},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldError, Fields, Form},
        forms::newcomer::{self, Newcomers},
        screens::score::state::Subject,
    },
};

const FIELD_WIDTH: u16 = 44;

/// Asks for the names of bowlers to add to the subject's team.
pub fn ask_for_bowlers(subject: &Subject, context: &mut Context) {
    let series = context.live_series();
    // Whichever game is being looked at, a newcomer joins the one being bowled.
    let seat = series.seat_in_play(series.seat_up(subject.seat.team));
    let unnamed = Name::unnamed_bowler();
    let replaces_unnamed = !series.has_begun() && series.is_solo() && series.has_name(&unnamed);
    newcomer::open_form("Add bowlers".into(), Newcomers::Several, context, move |index, bowler| {
        if index == 0 && replaces_unnamed {
            vec![Edit::Rename { from: unnamed.clone(), to: bowler }]
        } else {
            vec![Edit::Join { seat, bowler }]
        }
    });
}

/// Asks who takes over from the subject's throw on.
pub fn ask_for_substitute(subject: &Subject, context: &mut Context) {
    let Subject { seat, place, .. } = *subject;
    let title =
        format!("Substitute for {}: game {}, frame {}", subject.thrower(), seat.game, place.frame);
    newcomer::open_form(title, Newcomers::One, context, move |_, bowler| {
        vec![Edit::Substitute { seat, place, bowler }]
    });
}

/// Asks for a game's score, to be kept without its frames.
pub fn ask_for_total(subject: &Subject, context: &mut Context) {
    let series = &subject.series;
    let games = series.row(subject.seat).map(|seat| (seat, game_label(series, seat)));

    let mut fields = Fields::default();
    let score_field = fields.add_text("Score", FIELD_WIDTH, None::<Score>);
    let game_field = fields.add_choice("Game", FIELD_WIDTH, games, &subject.seat);
    fields[score_field].set_help("Scratch, from 0 to 300.");
    fields.lay_out_column([score_field.id, game_field.id]);

    let title = format!("{}: a total only", series.bowler(subject.seat));
    context.open_dialog(Form::new(title, fields).on_submit(
        move |fields, context: &mut Context| {
            let score = fields.parse(score_field)?;
            let score = score.ok_or("type the score").map_err(FieldError::in_field(score_field))?;
            let seat = fields.chosen(&game_field);
            context
                .try_edit_live_series(vec![Edit::Total { seat, score }])
                .map_err(FieldError::in_field(score_field))?;
            context.warn_if_total_is_unlikely(seat);
            Ok(())
        },
    ));
}

/// A game's number, with the score that a total would replace.
fn game_label(series: &Series, seat: Seat) -> String {
    if series[seat].has_begun() {
        format!("{}, in place of {}", seat.game, series.totals(seat).scratch)
    } else {
        seat.game.to_string()
    }
}
