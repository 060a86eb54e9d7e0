//! What the rest of the library says of the bowlers on the sheet.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use crate::{
    forecast::{Forecaster, Outlook},
    series::{Seat, Tally},
    stats::{Figures, Filter, recent_games},
    text::Name,
    tui::context::Context,
};

/// Each bowler's past, by the key of their name. It is looked up when it is first needed, and
/// there is none until the library has been read.
#[derive(Default)]
pub struct BowlerHistories {
    /// The library's count of changes read from files, when these histories were looked up. Its
    /// generation would not do, since that rises with every throw.
    changes_read: Cell<u64>,
    recent_games: RefCell<HashMap<String, Option<Tally>>>,
    figures: RefCell<HashMap<String, Rc<Figures>>>,
    forecaster: RefCell<Forecaster>,
}

impl BowlerHistories {
    /// Forgets what has been looked up, because other series than the live one may have changed.
    pub fn forget(&self) {
        self.recent_games.borrow_mut().clear();
        self.figures.borrow_mut().clear();
    }

    fn forget_if_read_again(&self, context: &Context) {
        let changes_read = context.scorebook.library().series.changes_read();
        if self.changes_read.replace(changes_read) != changes_read {
            self.forget();
        }
    }

    pub fn usual_average(&self, bowler: &Name, context: &Context) -> Option<u16> {
        self.recent_games(bowler, context)?.average()
    }

    /// The bowler's latest games in every series but the live one.
    fn recent_games(&self, bowler: &Name, context: &Context) -> Option<Tally> {
        let library = context.scorebook.library();
        if !library.is_loaded() {
            return None;
        }
        self.forget_if_read_again(context);
        let mut by_bowler = self.recent_games.borrow_mut();
        *by_bowler.entry(bowler.key()).or_insert_with(|| {
            let live_id = context.live_series().id();
            recent_games(library.counted().filter(|series| series.id() != live_id), bowler)
        })
    }

    /// The bowler's figures over every series but the live one.
    pub fn figures(&self, bowler: &Name, context: &Context) -> Option<Rc<Figures>> {
        let library = context.scorebook.library();
        if !library.is_loaded() {
            return None;
        }
        self.forget_if_read_again(context);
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
            &|bowler: &Name| self.recent_games(bowler, context),
        )
    }
}
