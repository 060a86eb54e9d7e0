//! The keys that the Score screen suggests at its foot.

use super::{
    state::{Cursor, LastNights, Scorer},
    view::ScoreView,
};
use crate::{
    store::Direction,
    tui::{
        commands::Command,
        context::Context,
        screens::{Hint, applicable_hints},
    },
};

/// The hints that apply now, the most needed first.
pub fn score_hints(
    scorer: &Scorer,
    view: ScoreView,
    last_nights: &LastNights,
    context: &Context,
) -> Vec<Hint> {
    let series = context.live_series();
    let focus = scorer.focus(context);
    let has_begun = series.has_begun();
    let has_company = !series.is_solo();
    let is_correcting = scorer.is_correcting();
    let has_marks = scorer
        .destination(context)
        .is_ok_and(|destination| !scorer.pending_at(destination).is_empty());
    let game_has_ended = series.team(focus.team).has_ended(focus.game);
    let can_practise = game_has_ended && scorer.costliest_leave(context).is_some();
    let has_other_games = game_has_ended || series.game_count() > 1;
    let other_view = match view {
        ScoreView::Sheet => "scoreboard",
        ScoreView::Scoreboard => "sheet",
    };
    applicable_hints([
        (has_marks || scorer.cursor != Cursor::Turn, &[Command::Cancel], "cancel"),
        (is_correcting, &[Command::Clear], "clear"),
        (is_correcting && has_company, &[Command::MoveFrame], "move"),
        (last_nights.on_offer(scorer, context).is_some(), &[Command::LastLine], "last line"),
        (game_has_ended, &[Command::Recap], "recap"),
        (can_practise, &[Command::PractiseCostliest], "practise"),
        (
            context.scorebook.unfinished_series_on_offer().is_some(),
            &[Command::OpenUnfinished],
            "open it",
        ),
        (context.scorebook.has_run_step(Direction::Redo), &[Command::Redo], "redo"),
        (has_begun, &[Command::EarlierThrow, Command::LaterThrow], "correct"),
        (has_company, &[Command::PreviousBowler, Command::NextBowler], "bowler"),
        (!has_begun, &[Command::AddBowler], "add bowlers"),
        (!has_begun, &[Command::Details], "details"),
        (!has_begun && series.is_league(), &[Command::League], "league set-up"),
        (has_begun || view == ScoreView::Scoreboard, &[Command::Scoreboard], other_view),
        (true, &[Command::More], "more"),
        (true, &[Command::Line], "line"),
        (has_other_games, &[Command::PreviousGame, Command::NextGame], "game"),
        (has_begun, &[Command::NewSeries], "new series"),
        (true, &[Command::Palette], "commands"),
        (has_begun, &[Command::Forecast], "forecast"),
    ])
}
