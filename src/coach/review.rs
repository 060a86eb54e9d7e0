//! Everything that is worked out from the games that pass one filter. The Stats screen,
//! `pindeck stats` and the report all read it from here, so they cannot disagree.

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    ops::Deref,
    rc::Rc,
};

use super::{
    gains::Gains,
    lineup::Candidate,
    plan::{ImprovementPlan, PlanEvidence},
};
use crate::{
    practice::{CarryOver, Profile},
    rules::Pins,
    series::{GameFormat, Hand, Series},
    stats::{
        BakerGames, FigureChanges, Figures, Filter, GroupComparison, Grouping, LeaveRow, LeftOut,
        LineBook, Measure, Ranking, Trend,
    },
};

/// A review of some games. Each part is worked out when it is first asked for, and then kept.
///
/// Its series, filter and profile never change, so nothing in it goes stale: for other games, make
/// another review. `S` is how it holds a series, which is `&Series` or `Arc<Series>`.
pub struct Review<S> {
    series: Vec<S>,
    filter: Filter,
    profile: Option<Profile>,

    figures: OnceCell<Figures>,
    left_out: OnceCell<LeftOut>,
    leaves: OnceCell<Vec<LeaveRow>>,
    rankings: OnceCell<[Ranking; 3]>,
    gains: OnceCell<Option<Gains>>,
    transfers: OnceCell<Vec<CarryOver>>,
    plan: OnceCell<ImprovementPlan>,
    candidates: OnceCell<Vec<Candidate>>,
    baker_games: OnceCell<BakerGames>,
    line_book: OnceCell<LineBook>,
    /// The key is the extra leave that is followed, if any.
    changes: OnceMap<Option<Pins>, FigureChanges>,
    trends: OnceMap<Measure, Trend>,
    comparisons: OnceMap<Grouping, GroupComparison>,
}

impl<S: Deref<Target = Series>> Review<S> {
    /// Starts a review, and works nothing out yet. `series` run from oldest to newest. `profile`
    /// has the hand and the practice of the filter's bowler.
    pub fn new(series: Vec<S>, filter: Filter, profile: Option<Profile>) -> Review<S> {
        Review {
            series,
            filter,
            profile,
            figures: OnceCell::new(),
            left_out: OnceCell::new(),
            leaves: OnceCell::new(),
            rankings: OnceCell::new(),
            gains: OnceCell::new(),
            transfers: OnceCell::new(),
            plan: OnceCell::new(),
            candidates: OnceCell::new(),
            baker_games: OnceCell::new(),
            line_book: OnceCell::new(),
            changes: OnceMap::new(),
            trends: OnceMap::new(),
            comparisons: OnceMap::new(),
        }
    }

    /// Lists all the series, whether or not they pass the filter. A score's index points into this.
    pub fn library(&self) -> Vec<&Series> {
        self.series.iter().map(Deref::deref).collect()
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref()
    }

    /// Returns the bowler's hand, or the usual one if the review is not of one bowler.
    pub fn hand(&self) -> Hand {
        self.profile().map(|profile| profile.hand).unwrap_or_default()
    }

    pub fn figures(&self) -> &Figures {
        self.figures.get_or_init(|| Figures::of(&self.library(), &self.filter))
    }

    /// Counts the games that are left out. That is quicker than adding up the figures, so it does
    /// not ask for them, but it uses their count if they are there.
    pub fn left_out(&self) -> LeftOut {
        *self.left_out.get_or_init(|| match self.figures.get() {
            Some(figures) => figures.left_out,
            None => LeftOut::of(&self.library(), &self.filter),
        })
    }

    /// Lists the leaves that came up, kind by kind, with the costliest first.
    pub fn leaves(&self) -> &[LeaveRow] {
        self.leaves.get_or_init(|| self.figures().leaves())
    }

    /// Lists the makeable leaves that have been missed, the costliest first.
    pub fn missed_makeables(&self) -> Vec<LeaveRow> {
        self.leaves().iter().copied().filter(LeaveRow::is_missed_makeable).collect()
    }

    /// Lists the best games and series, and the worst games.
    pub fn rankings(&self) -> &[Ranking; 3] {
        self.rankings.get_or_init(|| self.figures().rankings())
    }

    /// Weighs the strike ball against the spares, if there are enough frames.
    pub fn gains(&self) -> Option<&Gains> {
        self.gains.get_or_init(|| Gains::of(self.figures())).as_ref()
    }

    /// Says how each leave that the bowler has practised has gone in games.
    pub fn transfers(&self) -> &[CarryOver] {
        self.transfers.get_or_init(|| match &self.profile {
            Some(profile) => CarryOver::all(profile, &self.library(), &self.filter),
            None => Vec::new(),
        })
    }

    pub fn plan(&self) -> &ImprovementPlan {
        self.plan.get_or_init(|| {
            ImprovementPlan::of(&PlanEvidence {
                figures: self.figures(),
                leaves: self.leaves(),
                gains: self.gains(),
                changes: &self.changes(),
                transfers: self.transfers(),
            })
        })
    }

    /// Lists everybody who could be picked for a team, the best first.
    pub fn candidates(&self) -> &[Candidate] {
        self.candidates.get_or_init(|| Candidate::all(&self.library(), &self.filter))
    }

    pub fn baker_games(&self) -> &BakerGames {
        self.baker_games.get_or_init(|| BakerGames::of(&self.library(), &self.filter))
    }

    /// Lists the nights on which lines were noted, by centre and pattern.
    pub fn line_book(&self) -> &LineBook {
        self.line_book.get_or_init(|| LineBook::of(&self.library(), &self.filter))
    }

    /// Whether the review is of everybody's standard games, and there are Baker games beside them.
    /// Those belong to no bowler, so a report shows them apart.
    pub fn has_baker_games_apart(&self) -> bool {
        self.filter.bowler.is_none()
            && self.filter.format == Some(GameFormat::Standard)
            && !self.baker_games().games.is_empty()
    }

    /// Says how each of the usual figures has moved lately.
    pub fn changes(&self) -> Rc<FigureChanges> {
        self.changes_following(None)
    }

    /// Returns the [`changes`](Self::changes), with one more leave among them if it is given.
    pub fn changes_following(&self, leave: Option<Pins>) -> Rc<FigureChanges> {
        self.changes.get_or_init(leave, || {
            FigureChanges::of(self.figures(), self.leaves(), &self.library(), &self.filter, leave)
        })
    }

    pub fn trend(&self, measure: Measure) -> Rc<Trend> {
        self.trends.get_or_init(measure, || {
            Trend::of(measure, self.figures(), &self.library(), &self.filter)
        })
    }

    pub fn comparison(&self, grouping: Grouping) -> Rc<GroupComparison> {
        self.comparisons
            .get_or_init(grouping, || GroupComparison::of(grouping, &self.library(), &self.filter))
    }
}

/// A [`OnceCell`] for each key.
struct OnceMap<K, V>(RefCell<BTreeMap<K, Rc<V>>>);

impl<K: Ord, V> OnceMap<K, V> {
    fn new() -> OnceMap<K, V> {
        OnceMap(RefCell::new(BTreeMap::new()))
    }

    fn get_or_init(&self, key: K, work_out: impl FnOnce() -> V) -> Rc<V> {
        if let Some(value) = self.0.borrow().get(&key) {
            return Rc::clone(value);
        }
        let value = Rc::new(work_out());
        self.0.borrow_mut().insert(key, Rc::clone(&value));
        value
    }
}
