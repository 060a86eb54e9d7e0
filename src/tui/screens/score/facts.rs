//! What is worked out once for each throw, and not again for each pin that is marked.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use super::{scorer::Scorer, signs};
use crate::{
    forecast::{Forecaster, Outlook},
    series::{MatchResult, Prospect, Seat, Series, Side},
    stats::{Figures, Filter},
    text::{Name, Note},
    tui::context::Context,
};

/// What the rest of the library says of each bowler, by name. It is looked up when first needed.
#[derive(Default)]
pub struct Background {
    averages: RefCell<HashMap<String, Option<u16>>>,
    records: RefCell<HashMap<String, Rc<Figures>>>,
    forecaster: RefCell<Forecaster>,
}

impl Background {
    pub fn usual_average(&self, bowler: &Name, cx: &Context) -> Option<u16> {
        let mut averages = cx.book.library().is_loaded().then(|| self.averages.borrow_mut())?;
        *averages.entry(bowler.key()).or_insert_with(|| cx.book.usual_average(bowler))
    }

    pub fn record(&self, bowler: &Name, cx: &Context) -> Option<Rc<Figures>> {
        let library = cx.book.library();
        let mut records = library.is_loaded().then(|| self.records.borrow_mut())?;
        let record = records.entry(bowler.key()).or_insert_with(|| {
            let others: Vec<_> = library.counted().filter(|own| own.id != cx.series().id).collect();
            Figures::of(&others, &Filter::standard(Some(bowler.clone()))).into()
        });
        Some(record.clone())
    }
}

pub struct Facts {
    /// The rows on the sheet.
    pub seats: Vec<Seat>,
    pub result: Option<MatchResult>,
    /// `None` with the forecast off, or until the library has the averages.
    pub outlook: Option<Outlook>,
    pub sign: Option<String>,
    /// The rows that a slip is about.
    pub flagged: Vec<Seat>,
    pub prospect: Option<String>,
    /// Who is next on the left lane and on the right.
    pub next_up: [Option<Seat>; 2],
    /// A lone bowler's latest.
    pub note: Option<Note>,
}

impl Facts {
    pub fn new(scorer: &Scorer, background: &Background, cx: &Context) -> Facts {
        let (series, focus, seats) = (cx.series(), scorer.seat(cx), scorer.seats(cx));
        let has_forecast =
            cx.book.habits.forecast && cx.settings.forecast && cx.book.library().is_loaded();
        let outlook = has_forecast.then(|| {
            let game = seats.iter().map(|seat| seat.game).min().unwrap_or_default();
            let usual = |bowler: &Name| background.usual_average(bowler, cx);
            background.forecaster.borrow_mut().outlook(series, &seats, game, &usual)
        });
        let slips = series.slips();
        Facts {
            seats,
            result: series.result(),
            outlook,
            sign: signs::sign(scorer, &slips, cx),
            flagged: slips.iter().filter_map(|slip| slip.seat()).collect(),
            prospect: prospect(series, focus),
            next_up: [Side::Left, Side::Right].map(|side| series.next_on(side)),
            note: series.is_solo().then(|| cx.book.last_note(series.bowler(focus))).flatten(),
        }
    }
}

/// What is certain of the game in `seat`, for its team or else the other.
fn prospect(series: &Series, seat: Seat) -> Option<String> {
    let teams = [seat.team, seat.team.opponent()];
    let (team, prospect) =
        teams.into_iter().find_map(|team| Some((team, series.prospect(team, seat.game)?)))?;
    Some(match prospect {
        Prospect::Needs(last, _) | Prospect::CanTie(last, _) | Prospect::CanShutOut(last, _) => {
            format!("{} {prospect}", series.bowler(last))
        }
        Prospect::AlreadyWon | Prospect::CannotCatch => {
            format!("{}: {prospect}", series.team_name(team))
        }
    })
}
