//! What is worked out once for each throw, and not again for each pin that is marked.

mod histories;
mod warnings;

use std::sync::Arc;

pub use self::histories::BowlerHistories;
use super::state::Scorer;
use crate::{
    forecast::Outlook,
    series::{MatchResult, Prospect, Seat, Series, Side},
    text::Note,
    tui::context::Context,
};

/// What the view shows that is too costly to work out on every key.
pub struct Facts {
    /// The rows on the sheet.
    pub seats: Vec<Seat>,
    pub result: Option<MatchResult>,
    /// The forecast. There is none while it is turned off, or until the library has the averages.
    pub outlook: Option<Outlook>,
    /// What most needs looking at, such as a probable slip.
    pub warning: Option<String>,
    /// The rows that a slip is about.
    pub flagged: Vec<Seat>,
    /// What is certain of the game, such as what the anchor needs to win it.
    pub prospect: Option<String>,
    /// Who is next on the left lane and on the right.
    pub next_up: [Option<Seat>; 2],
    /// A lone bowler's latest note.
    pub last_note: Option<Note>,
}

/// What [`Facts`] are worked out from. They are kept for as long as this stays the same.
#[derive(PartialEq)]
pub struct FactsKey {
    series: Arc<Series>,
    focus: Seat,
    is_correcting: bool,
    library_generation: u64,
    is_forecast_on: bool,
}

impl FactsKey {
    pub fn new(scorer: &Scorer, context: &Context) -> FactsKey {
        FactsKey {
            series: context.live_series().clone(),
            focus: scorer.focus(context),
            is_correcting: scorer.is_correcting(),
            library_generation: context.scorebook.library().generation(),
            is_forecast_on: context.scorebook.habits.shows_forecast,
        }
    }
}

impl Facts {
    pub fn new(scorer: &Scorer, histories: &BowlerHistories, context: &Context) -> Facts {
        let book = &context.scorebook;
        let series = context.live_series();
        let focus = scorer.focus(context);
        let seats = scorer.seats_on_sheet(context);
        let has_forecast =
            book.habits.shows_forecast && context.settings.forecast && book.library().is_loaded();
        let outlook = if has_forecast { Some(histories.outlook(&seats, context)) } else { None };
        let slips = series.slips();
        let last_note = if series.is_solo() { book.last_note(series.bowler(focus)) } else { None };
        Facts {
            seats,
            result: series.result(),
            outlook,
            warning: warnings::most_pressing(scorer, &slips, context),
            flagged: slips.iter().filter_map(|slip| slip.seat()).collect(),
            prospect: describe_prospect(series, focus),
            next_up: [series.next_on_lane(Side::Left), series.next_on_lane(Side::Right)],
            last_note,
        }
    }
}

/// What is certain of the game in `seat`, for its team or else the other.
fn describe_prospect(series: &Series, seat: Seat) -> Option<String> {
    let teams = [seat.team, seat.team.opponent()];
    let (team, prospect) =
        teams.into_iter().find_map(|team| Some((team, series.prospect(team, seat.game)?)))?;
    let description = match prospect {
        Prospect::Needs { seat: anchor, .. }
        | Prospect::CanTie { seat: anchor, .. }
        | Prospect::CanShutOut { seat: anchor, .. } => {
            format!("{} {prospect}", series.bowler(anchor))
        }
        Prospect::AlreadyWon | Prospect::CannotCatch => {
            format!("{}: {prospect}", series.team_name(team))
        }
    };
    Some(description)
}
