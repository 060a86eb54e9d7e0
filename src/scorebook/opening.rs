//! Which series is live: at the start, on request, and after a long break.

use std::collections::HashSet;

use jiff::SignedDuration;

use super::{EntryMode, Habits, Live, Scorebook, steps::RunStep};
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

/// A second Mike is `Mike 2`.
fn told_apart(bowlers: &[Name]) -> Vec<Slot> {
    let mut taken: HashSet<_> = bowlers.iter().map(Name::key).collect();
    let mut seen = HashSet::new();
    let slot = |name: &Name| {
        if seen.insert(name.key()) {
            return Slot::new(name.clone());
        }
        let mut numbered = (1..).map(|index| Name::numbered(name.as_str(), index));
        Slot::new(numbered.find(|other| taken.insert(other.key())).unwrap_or(name.clone()))
    };
    bowlers.iter().map(slot).collect()
}

impl Scorebook {
    /// Reads the pointer and the one series that it names, and nothing else. A file that cannot be
    /// read is reported once the library has loaded.
    pub fn open(&mut self, opening: &Opening) -> Opened {
        let pointer = Pointer::read(self.library.folder());
        if let Some(Pointer { counting, forecast_off, .. }) = pointer {
            let entry_mode = if counting { EntryMode::Counts } else { EntryMode::Pins };
            self.habits = Habits { entry_mode, forecast: !forecast_off };
        }
        let recovered = self.recover();
        // Saving it at once settles which version counts, if its file has been changed meanwhile.
        self.retry();
        let kept = recovered.into_iter().filter(|id| self.library.series.get(id).is_some());
        if let (Opening::Resume, Some(key)) =
            (opening, kept.max_by_key(|&key| self.library[key].chronology()))
        {
            self.live.series = key;
            self.scored = Some(self.clock.now);
            self.attended = self.library[key].created;
            return Opened::Recovered;
        }
        if let Opening::Play(bowlers) = opening
            && !bowlers.is_empty()
        {
            self.live.series = self.draft(vec![Team::new(None, told_apart(bowlers))]);
            return Opened::Fresh;
        }
        let last = pointer.and_then(|pointer| {
            Some((self.library.series.open(&pointer.file).ok()?, pointer.scored))
        });
        let Some((key, scored)) = last else {
            self.live.series = self.draft(Vec::new());
            return Opened::Fresh;
        };
        let resuming = !matches!(opening, Opening::Play(_));
        if resuming && self.clock.now.duration_since(scored) < LONGEST_BREAK {
            self.live.series = key;
            self.scored = Some(scored);
            self.attended = scored;
            return Opened::Resumed;
        }
        self.live.series = self.draft(self.library[key].fresh_teams());
        self.offered = (resuming && self.library[key].is_under_way()).then_some(key);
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
        let stand_in = |name: &Name| *name == Name::unnamed_bowler();
        let has_an_owner_now =
            self.owner().is_some_and(|owner| !series.bowlers().any(|name| name.is(owner)))
                && series.bowlers().any(stand_in);
        let is_blank = self.library.is_draft(self.live.series) && !series.has_begun();
        if is_blank && (has_an_owner_now || self.redating(series).is_some()) {
            self.live.series = self.draft(series.teams().to_vec());
        }
    }

    pub fn offered(&self) -> Option<SeriesId> {
        self.offered.filter(|&key| key != self.live.series && !self.series().has_begun())
    }

    /// Starts a series for the same bowlers, as a step that can be undone.
    pub fn start_new_series(&mut self) {
        let fresh = self.draft(self.series().fresh_teams());
        self.switch_to(fresh, "a new series");
    }

    /// Makes another series the live one, as a step that can be undone.
    pub fn switch_to(&mut self, series: SeriesId, description: &str) {
        self.attended = self.clock.now;
        if series != self.live.series {
            let before = std::mem::replace(&mut self.live, Live { series, team: TeamId::FIRST });
            self.push_step(RunStep::new(description, Diff::default(), before, self.live));
            self.keep_live_in_view();
            self.scored = None;
        }
    }

    /// Whether the live series was left between games so long ago that the next throw is another
    /// outing's.
    pub fn outing_has_ended(&self) -> bool {
        self.clock.now.duration_since(self.attended) >= LONGEST_BREAK
            && self.series().has_begun()
            && !self.series().is_under_way()
    }
}
