//! Which series is live: at the start, on request, and after a long break.

use std::collections::HashSet;

use jiff::SignedDuration;

use super::{
    Scorebook,
    run_step::RunStep,
    session::{EntryMode, Habits, Live},
};
use crate::{
    series::{Edit, Series, SeriesId, Slot, Team, TeamId},
    store::{Diff, Pointer},
    text::Name,
};

/// A break longer than this ends an outing.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_hours(8);

/// How the program was started.
pub enum Opening {
    Resume,
    /// With these bowlers or, with none, the last lineup.
    Play(Vec<Name>),
    Practice,
}

/// What is live at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    Resumed,
    /// One that could not be saved last time.
    Recovered,
    Fresh,
}

/// Gives each bowler a slot, and numbers repeated names: a second Mike is `Mike 2`.
fn slots_with_distinct_names(bowlers: &[Name]) -> Vec<Slot> {
    let mut taken: HashSet<_> = bowlers.iter().map(Name::key).collect();
    let mut seen = HashSet::new();
    let mut slots = Vec::new();
    for name in bowlers {
        let is_first_use = seen.insert(name.key());
        if is_first_use {
            slots.push(Slot::new(name.clone()));
            continue;
        }
        let numbered = (1..)
            .map(|number| Name::numbered(name.as_str(), number))
            .find(|candidate| !taken.contains(&candidate.key()))
            .unwrap_or(name.clone());
        taken.insert(numbered.key());
        slots.push(Slot::new(numbered));
    }
    slots
}

impl Scorebook {
    /// Chooses the series that is live at the start.
    ///
    /// It reads the pointer and the one series that it names, and nothing else. A file that cannot
    /// be read is reported once the library has loaded.
    pub fn open(&mut self, opening: &Opening) -> Opened {
        let pointer = Pointer::read(self.library.folder());
        if let Some(Pointer { counting, forecast_off, .. }) = pointer {
            let entry_mode = if counting { EntryMode::Counts } else { EntryMode::Pins };
            self.habits = Habits { entry_mode, shows_forecast: !forecast_off };
        }
        let recovered = self.recover();
        // Saving it at once settles which version counts, if its file has been changed meanwhile.
        self.retry_save();
        let latest_recovered = recovered
            .into_iter()
            .filter(|id| self.library.series.get(id).is_some())
            .max_by_key(|&id| self.library[id].chronology());
        if let (Opening::Resume, Some(id)) = (opening, latest_recovered) {
            self.live.series = id;
            self.last_scored = Some(self.clock.now);
            self.last_active = self.library[id].created();
            return Opened::Recovered;
        }
        if let Opening::Play(bowlers) = opening
            && !bowlers.is_empty()
        {
            self.live.series =
                self.draft(vec![Team::new(None, slots_with_distinct_names(bowlers))]);
            return Opened::Fresh;
        }
        self.open_from_pointer(pointer, opening)
    }

    /// Resumes the series that was scored last or, if that outing is over, drafts one for its lineup.
    fn open_from_pointer(&mut self, pointer: Option<Pointer>, opening: &Opening) -> Opened {
        let last = pointer.and_then(|pointer| {
            Some((self.library.series.open(&pointer.file).ok()?, pointer.scored))
        });
        let Some((id, scored)) = last else {
            self.live.series = self.draft(Vec::new());
            return Opened::Fresh;
        };
        let may_resume = !matches!(opening, Opening::Play(_));
        if may_resume && self.clock.now.duration_since(scored) < LONGEST_BREAK {
            self.live.series = id;
            self.last_scored = Some(scored);
            self.last_active = scored;
            return Opened::Resumed;
        }
        self.live.series = self.draft(self.library[id].fresh_teams());
        let is_unfinished = self.library[id].is_under_way();
        self.offered = if may_resume && is_unfinished { Some(id) } else { None };
        Opened::Fresh
    }

    /// A series for today, which has no file until something is entered. A first bowler who has
    /// not been named is the owner.
    pub(super) fn draft(&mut self, teams: Vec<Team>) -> SeriesId {
        let id = SeriesId::random(&mut self.rng);
        let mut series = Series::new(id, self.clock.now, Some(self.clock.today()), teams);
        if let Some(owner) = self.owner().cloned() {
            // Refused only if the owner is in the lineup already.
            let _ = series.apply(Edit::Rename { from: Name::unnamed_bowler(), to: owner });
        }
        self.library.series.draft(series);
        id
    }

    /// Brings a live series that nothing has been entered in up to date with the day and the owner.
    pub fn renew_draft(&mut self) {
        let series = self.series();
        let has_an_owner_now =
            self.owner().is_some_and(|owner| !series.bowlers().any(|name| name.is_same_as(owner)))
                && series.bowlers().any(|name| *name == Name::unnamed_bowler());
        let is_blank = self.library.is_draft(self.live.series) && !series.has_begun();
        if is_blank && (has_an_owner_now || self.edit_to_redate(series).is_some()) {
            self.live.series = self.draft(series.teams().to_vec());
        }
    }

    /// The unfinished series to offer in place of the live one, until a score is entered.
    pub fn unfinished_series_on_offer(&self) -> Option<SeriesId> {
        self.offered.filter(|&id| id != self.live.series && !self.series().has_begun())
    }

    /// Starts a series for the same bowlers, as a step that can be undone.
    pub fn start_new_series(&mut self) {
        let fresh = self.draft(self.series().fresh_teams());
        self.switch_to(fresh, "a new series");
    }

    /// Starts a series for these bowlers, as a step that can be undone.
    pub fn start_series_for(&mut self, bowlers: &[Name]) {
        let fresh = self.draft(vec![Team::new(None, slots_with_distinct_names(bowlers))]);
        self.switch_to(fresh, "a new series");
    }

    /// Makes another series the live one, as a step that can be undone.
    pub fn switch_to(&mut self, series: SeriesId, description: &str) {
        self.last_active = self.clock.now;
        if series != self.live.series {
            let before = std::mem::replace(&mut self.live, Live { series, team: TeamId::FIRST });
            self.push_step(RunStep::new(description, Diff::default(), before, self.live));
            self.keep_live_in_view();
            self.last_scored = None;
        }
    }

    /// Whether the live series was left between games so long ago that the next throw is another
    /// outing's.
    pub fn outing_has_ended(&self) -> bool {
        self.clock.now.duration_since(self.last_active) >= LONGEST_BREAK
            && self.series().has_begun()
            && !self.series().is_under_way()
    }
}
