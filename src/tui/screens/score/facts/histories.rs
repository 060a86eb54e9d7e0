//! What the rest of the library says of the bowlers on the sheet.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use crate::{
    forecast::{Forecaster, Outlook},
    series::Seat,
    stats::{Figures, Filter},
    text::Name,
    tui::context::Context,
};

/// Each bowler's past, by the key of their name. It is looked up when it is first needed, and
/// there is none until the library has been read.
#[derive(Default)]
pub struct BowlerHistories {
    averages: RefCell<HashMap<String, Option<u16>>>,
    figures: RefCell<HashMap<String, Rc<Figures>>>,
    forecaster: RefCell<Forecaster>,
}

impl BowlerHistories {
    pub fn usual_average(&self, bowler: &Name, context: &Context) -> Option<u16> {
        if !context.scorebook.library().is_loaded() {
            return None;
        }
        let mut averages = self.averages.borrow_mut();
        *averages.entry(bowler.key()).or_insert_with(|| context.scorebook.usual_average(bowler))
    }

    /// The bowler's figures over every series but the live one.
    pub fn figures(&self, bowler: &Name, context: &Context) -> Option<Rc<Figures>> {
        let library = context.scorebook.library();
        if !library.is_loaded() {
            return None;
        }
        let mut by_bowler = self.figures.borrow_mut();
        let figures = by_bowler.entry(bowler.key()).or_insert_with(|| {
            let live_id = context.live_series().id();
            let others: Vec<_> =
                library.counted().filter(|series| series.id() != live_id).collect();
            Rc::new(Figures::of(&others, &Filter::standard(Some(bowler.clone()))))
        });
        Some(Rc::clone(figures))
    }

    /// Forecasts these rows of the live series, from their bowlers' usual averages. The odds are
    /// for the earliest game among them.
    pub fn outlook(&self, seats: &[Seat], context: &Context) -> Outlook {
        let game = seats.iter().map(|seat| seat.game).min().unwrap_or_default();
        self.forecaster.borrow_mut().outlook(
            context.live_series(),
            seats,
            game,
            &|bowler: &Name| self.usual_average(bowler, context),
        )
    }
}
