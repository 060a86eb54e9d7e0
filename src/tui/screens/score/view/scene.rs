//! All that the Score screen is drawn from.

use crate::{
    forecast::{LikelyScore, MatchOdds},
    scorebook::EntryMode,
    series::{GameNumber, NoThrowDue, Seat, Series},
    tui::{
        context::Context,
        screens::score::{
            facts::{BowlerHistories, Facts},
            state::{Cheer, Destination, LastNights, PendingThrow, Scorer},
        },
        ui::Ui,
    },
};

/// The model and the screen's state, gathered for one drawing.
#[derive(Clone, Copy)]
pub struct ScoreScene<'a> {
    pub ui: &'a Ui<'a>,
    pub context: &'a Context,
    pub series: &'a Series,
    pub scorer: &'a Scorer,
    pub facts: &'a Facts,
    pub histories: &'a BowlerHistories,
    pub last_nights: &'a LastNights,
    /// The row that the cursor is on.
    pub focus: Seat,
    /// Where the next throw goes, or why none can be entered.
    pub destination: Result<Destination, NoThrowDue>,
    /// What has been keyed for that throw.
    pub pending: &'a PendingThrow,
    pub cheer: Option<&'a Cheer>,
}

impl ScoreScene<'_> {
    /// The game that a match is compared in: the earliest on the sheet.
    pub fn game(&self) -> GameNumber {
        self.facts.seats.iter().map(|seat| seat.game).min().unwrap_or_default()
    }

    /// The games to tabulate: those of the match so far, or the one in view alone if it is extra.
    pub fn games_to_tabulate(&self, in_view: GameNumber) -> Vec<GameNumber> {
        let series = self.series;
        if !series.is_scheduled(in_view) {
            return vec![in_view];
        }
        let last_begun =
            series.games_begun().rfind(|&game| series.is_scheduled(game)).unwrap_or_default();
        GameNumber::first(last_begun.max(in_view).number()).collect()
    }

    /// The position of the cursor's row among those on the sheet.
    pub fn focus_position(&self) -> usize {
        self.facts.seats.iter().position(|&seat| seat == self.focus).unwrap_or(0)
    }

    pub fn is_correcting(&self) -> bool {
        self.scorer.is_correcting()
    }

    /// Whether throws are entered as counts, and not as the pins left.
    pub fn is_counting(&self) -> bool {
        self.context.scorebook.habits.entry_mode == EntryMode::Counts
    }

    /// Whether everybody on the sheet has finished, and nothing is being entered.
    pub fn is_between_games(&self) -> bool {
        let series = self.series;
        let have_all_ended =
            self.facts.seats.iter().all(|seat| series.team(seat.team).has_ended(seat.game));
        have_all_ended && series.has_begun() && !self.is_correcting() && self.pending.is_empty()
    }

    /// The chances of winning the match, if there is a forecast.
    pub fn odds(&self) -> Option<MatchOdds> {
        self.facts.outlook.as_ref()?.odds
    }

    /// How a row's game is likely to finish, if there is a forecast.
    pub fn likely_score(&self, seat: Seat) -> Option<LikelyScore> {
        self.facts.outlook.as_ref()?.games.get(&seat).copied()
    }
}
