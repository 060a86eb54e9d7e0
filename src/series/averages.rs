//! What each bowler's average rests on, and the handicap and absent score that follow from it.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    fmt,
    num::NonZeroU8,
    str::FromStr,
    sync::OnceLock,
};

use jiff::{SignedDuration, civil::Date};

use super::{
    Away, Basis, Chronology, Entrant, Format, HandicapRule, League, Play, Score, Seat, Series,
    SetUp, Tally, ValueError,
};
use crate::{
    rules::{FrameNumber, Place},
    text::Name,
};

/// An event that stops for longer than this has ended its season, and averages start afresh.
pub const BETWEEN_SEASONS: SignedDuration = SignedDuration::from_hours(90 * 24);

/// No real team is larger. One that is gets handicap by bowler, and bowler points for only so many,
/// which costs less to work out.
pub(super) const LARGEST_TEAM: usize = 50;

/// What a bowler brought to the event. Typed as `181`, or as pins and games: `5400/30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Stands until the bowler has games in the event, or as many as a season asks for.
    Entering(Score),
    /// Is pooled with the bowler's games in the event.
    Carried(Tally),
}

impl FromStr for Start {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Start, ValueError> {
        if text.contains('/') {
            text.parse().map(Start::Carried)
        } else {
            text.parse().map(Start::Entering)
        }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Start::Entering(average) => average.fmt(f),
            Start::Carried(tally) => tally.fmt(f),
        }
    }
}

/// What a bowler's average for one series rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Book {
    pub start: Option<Start>,
    /// In a season, how many games an entering average stands for.
    pub hold: Option<NonZeroU8>,
    /// The bowler's earlier games in this event.
    pub earlier: Tally,
    /// Overrides the rest, for this series only.
    pub fixed: Option<Score>,
    /// The average that the series was bowled with, where it was left so after a correction.
    pub kept: Option<Score>,
    /// The percentage and basis of the bowler's group, if it has its own.
    pub group: Option<Basis>,
    /// A handicap that was set by hand, for this series only.
    pub handicap: Option<Score>,
}

/// By the key of each bowler's name.
pub type Books = HashMap<String, Book>;

/// Each bowler's games in one series, added up when a newcomer's average first needs them. It is no
/// part of the series' value, and a copy that is about to be edited starts without it.
#[derive(Debug, Default)]
pub(super) struct Tonight(OnceLock<HashMap<String, Tally>>);

impl Clone for Tonight {
    fn clone(&self) -> Tonight {
        Tonight::default()
    }
}

impl PartialEq for Tonight {
    fn eq(&self, _: &Tonight) -> bool {
        true
    }
}

impl Eq for Tonight {}

impl Book {
    /// The season's book for a bowler, with what was typed for them in one match.
    pub fn amended(self, in_the_match: Book) -> Book {
        let Book { fixed, handicap, .. } = in_the_match;
        Book { start: self.start.or(in_the_match.start), fixed, handicap, ..self }
    }

    /// `None` for a newcomer. Leagues write 0 for a bowler who has no entering average.
    pub fn average(self) -> Option<u16> {
        self.fixed.or(self.kept).map(Score::get).or(match self.start {
            Some(Start::Carried(carried)) => (carried + self.earlier).average(),
            Some(Start::Entering(entering))
                if entering.get() > 0
                    && self.earlier.games < self.hold.map_or(1, |hold| hold.get().into()) =>
            {
                Some(entering.get())
            }
            _ => self.earlier.average(),
        })
    }

    /// Whether it follows from games or from a season, so that an average typed can only override it.
    fn is_settled(self) -> bool {
        !self.earlier.is_empty() || self.hold.is_some()
    }

    /// What was typed for it, if anything.
    pub fn typed(self) -> Option<Start> {
        let standing = |start: &Start| matches!(start, Start::Carried(_)) || !self.is_settled();
        self.fixed.map(Start::Entering).or(self.start.filter(standing))
    }

    /// Takes a typed average: an entering one for a newcomer, else an override.
    pub fn with_typed(self, typed: Option<Start>) -> Book {
        match typed {
            Some(Start::Entering(average)) if self.is_settled() => {
                Book { fixed: Some(average), ..self }
            }
            None if self.fixed.is_some() || self.hold.is_some() => Book { fixed: None, ..self },
            start => Book { start, fixed: None, ..self },
        }
    }
}

impl Series {
    pub fn books(&self) -> &[(Name, Book)] {
        &self.averages
    }

    pub fn with_books(mut self, books: impl IntoIterator<Item = (Name, Book)>) -> Series {
        self.averages.extend(books.into_iter().filter(|(_, book)| *book != Book::default()));
        self.averages.sort_by_cached_key(|(name, _)| name.key());
        self.averages.dedup_by(|(later, _), (first, _)| later.is(first));
        self
    }

    pub fn book(&self, bowler: &Name) -> Book {
        let found = self.averages.binary_search_by(|(name, _)| name.order(bowler));
        found.map(|at| self.averages[at].1).unwrap_or_default()
    }

    pub(super) fn set_book(&mut self, bowler: &Name, book: Book) {
        self.averages.retain(|(name, _)| !name.is(bowler));
        if book != Book::default() {
            self.averages.push((bowler.clone(), book));
            self.averages.sort_by_cached_key(|(name, _)| name.key());
        }
    }

    pub(super) fn forget_unused_books(&mut self) {
        let rows = self.starters().map(|seat| &self.slot(seat).name);
        let named: HashSet<_> = rows.chain(self.bowlers()).map(Name::key).collect();
        self.averages.retain(|(name, _)| named.contains(&name.key()));
    }

    /// The book that an entrant would have under `set_up`, before anything is typed for it. Once
    /// bowling has begun, what was copied in stays unless the event, date or bowler is new.
    pub(super) fn book_under(
        &self,
        set_up: &SetUp,
        entrant: &Entrant,
        library: &[&Series],
    ) -> Book {
        let (bowler, kept) = (&entrant.name, self.book(&entrant.name));
        let same_night = self.details.event == set_up.details.event && self.date == set_up.date;
        let was_here = self.is_league() && self.bowlers().any(|name| name.is(bowler));
        if same_night && was_here && self.has_begun() {
            return kept;
        }
        if let Some(books) = &set_up.season_books {
            return books.get(&bowler.key()).copied().unwrap_or_default().amended(kept);
        }
        let earlier = self.season_so_far(set_up.details.event.as_ref(), set_up.date, library);
        let format = entrant.opening.format();
        let start = earlier.iter().find_map(|other| other.book(bowler).start);
        let scores = earlier.iter().flat_map(|other| other.own_scores(bowler, format));
        Book { start: kept.start.or(start), earlier: scores.collect(), ..kept }
    }

    /// The event's series before this one would be on `date`, the latest first, back to a break.
    fn season_so_far<'a>(
        &self,
        event: Option<&Name>,
        date: Option<Date>,
        library: &[&'a Series],
    ) -> Vec<&'a Series> {
        let tonight = Chronology { date, ..self.chronology() };
        let counts = |other: &&Series| {
            let events = event.zip(other.details.event.as_ref());
            events.is_some_and(|(ours, theirs)| ours.is(theirs))
                && other.id != self.id
                && other.chronology() < tonight
                && !other.details.uncounted
        };
        let mut earlier: Vec<_> = library.iter().copied().filter(counts).collect();
        earlier.sort_by_key(|other| Reverse(other.chronology()));
        let mut next = date;
        let follows_on = |other: &&Series| {
            let dates = std::mem::replace(&mut next, other.date).zip(other.date);
            dates.is_some_and(|(next, own)| next.duration_since(own) <= BETWEEN_SEASONS)
        };
        earlier.into_iter().take_while(follows_on).collect()
    }

    /// A game's score for its bowler's league average. An extra game has none, and nor has one that a
    /// substitute finished.
    pub fn league_score(&self, seat: Seat) -> Option<u16> {
        let counts =
            self.is_scheduled(seat.game) && self[seat].throwers.takeovers().next().is_none();
        if counts { self[seat].own_score() } else { None }
    }

    fn own_scores(&self, bowler: &Name, format: Format) -> impl Iterator<Item = u16> {
        let counts = move |&seat: &Seat| {
            self.bowler(seat).is(bowler) && (self[seat].is_baker() || self[seat].format() == format)
        };
        self.seats().filter(counts).filter_map(|seat| self.league_score(seat))
    }

    fn average_tonight(&self, bowler: &Name) -> Option<u16> {
        let tallies = self.tonight.0.get_or_init(|| {
            let mut tallies = HashMap::<_, Tally>::new();
            for (seat, score) in
                self.seats().filter_map(|seat| Some((seat, self.league_score(seat)?)))
            {
                tallies.entry(self.bowler(seat).key()).or_default().record(score);
            }
            tallies
        });
        tallies.get(&bowler.key())?.average()
    }

    /// The average that a game starts with.
    pub fn average(&self, seat: Seat) -> Option<u16> {
        self.average_in(seat, FrameNumber::FIRST)
    }

    /// The average of whoever has the row in `frame`. A newcomer's is from tonight's games.
    pub fn average_in(&self, seat: Seat, frame: FrameNumber) -> Option<u16> {
        if self[seat].play == Play::Away(Away::Vacant) {
            return Some(self.league.vacant_score.get());
        }
        self.booked_average(seat, frame).or_else(|| self.average_tonight(self.holder(seat, frame)))
    }

    /// Whoever starts `frame` or, in a Baker game, the team.
    pub fn holder(&self, seat: Seat, frame: FrameNumber) -> &Name {
        if self[seat].is_baker() {
            self.bowler(seat)
        } else {
            self.thrower(seat, Place::first_in(frame))
        }
    }

    /// A Baker team without an average of its own has the mean of its bowlers'.
    pub fn booked_average(&self, seat: Seat, frame: FrameNumber) -> Option<u16> {
        self.book(self.holder(seat, frame)).average().or_else(|| {
            let order = self[seat].throwers.order_in(frame);
            order
                .iter()
                .map(|bowler| self.book(bowler).average())
                .collect::<Option<Tally>>()?
                .average()
        })
    }

    /// What an absence scores for whoever has the row in `frame`. A bowler without an average is
    /// scored as a vacancy.
    pub(super) fn absent_score(&self, seat: Seat, frame: FrameNumber) -> u16 {
        let League { absent_penalty, vacant_score, .. } = self.league;
        let average = self.average_in(seat, frame).or(self.average(seat));
        average.map_or(vacant_score.get(), |average| average.saturating_sub(absent_penalty.get()))
    }

    /// With a substitute, each frame brings a tenth of the handicap of whoever had it (USBC rule
    /// 107c). A substitute with no average at all bowls with the starter's.
    pub fn handicap(&self, seat: Seat) -> i32 {
        let Some(rule) = self.league.handicap else { return 0 };
        let starting = self.handicap_average(seat);
        if self[seat].play == Play::Away(Away::Out) {
            return 0;
        } else if rule.by_team && self.team(seat.team).slots().len() <= LARGEST_TEAM {
            let by_hand = self.book(self.bowler(seat)).handicap;
            return by_hand
                .map_or_else(|| self.share_of_handicap(seat, rule), |pins| pins.get().into());
        }
        let handicap = |frame, average: Option<u16>| {
            let book = self.book(self.holder(seat, frame));
            let by_rule = average.map_or(0, |average| rule.for_group(book.group).handicap(average));
            book.handicap.map_or(by_rule, |pins| pins.get().into())
        };
        if self[seat].throwers.takeovers().next().is_none() {
            return handicap(FrameNumber::FIRST, starting);
        }
        let each = FrameNumber::all()
            .map(|frame| handicap(frame, self.average_in(seat, frame).or(starting)));
        each.sum::<i32>() / 10
    }

    /// An absentee without an average is taken for a vacancy.
    pub(super) fn handicap_average(&self, seat: Seat) -> Option<u16> {
        match self[seat].play {
            Play::Away(Away::Out) => None,
            Play::Away(_) => self.average(seat).or(Some(self.league.vacant_score.get())),
            _ => self.average(seat),
        }
    }

    /// A team's handicap is shared equally among its rows, so that they add up to it.
    fn share_of_handicap(&self, seat: Seat, rule: HandicapRule) -> i32 {
        let with_averages = self
            .lineup(seat.team, seat.game)
            .filter_map(|own| Some((own, self.handicap_average(own)?)));
        let (seats, averages): (Vec<_>, Vec<_>) = with_averages.unzip();
        let Some(place) = seats.iter().position(|&own| own == seat) else { return 0 };
        (rule.for_all(&averages) + place as i32).div_euclid(seats.len() as i32)
    }

    /// Whether a newcomer's games could still move a handicap.
    pub fn handicap_is_provisional(&self) -> bool {
        let may_bowl = |seat: Seat| {
            let more_to_come = self.league.games.is_some()
                && !self.is_last_game(seat.game)
                && seat.game == self.team(seat.team).last_game();
            self[seat].due().is_some() || more_to_come && !self[seat].is_away()
        };
        let newcomer = |seat| self.booked_average(seat, FrameNumber::FIRST).is_none();
        self.league.handicap.is_some() && self.seats().any(|seat| may_bowl(seat) && newcomer(seat))
    }
}
