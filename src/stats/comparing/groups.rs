//! Games sorted into groups: by ball, centre, month, bowler and so on.

use std::{cmp::Ordering, collections::BTreeMap, fmt};

use rayon::prelude::{IndexedParallelIterator, ParallelIterator, ParallelSlice};

use crate::{
    rules::{FrameNumber, Place, Rack},
    series::{Boards, GameNumber, Lane, Seat, Series},
    stats::{
        Figures, Filter,
        counting::{GamePart, SERIES_PER_THREAD, counted_seats},
    },
    text::Name,
};

/// What games are grouped by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Grouping {
    #[default]
    Event,
    #[value(alias = "center")]
    Centre,
    Pattern,
    Ball,
    Lane,
    Game,
    Month,
    Year,
    Bowler,
    Line,
}

/// The games that have one ball, one event, or whatever they are grouped by.
pub struct Group {
    /// It is `None` for the games that have no such thing.
    pub name: Option<String>,
    pub figures: Figures,
}

/// What puts a game in a group. Groups come in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum GroupKey<'a> {
    /// One spelling of a name.
    Named(Spelling<'a>),
    Lane(Lane),
    Line(Boards),
    Game(GameNumber),
    Month {
        year: i16,
        month: i8,
    },
    Year(i16),
    /// The game, or the throw, has nothing to be grouped by.
    Missing,
}

/// A name that is ordered by its exact letters, which is quicker than folding their case.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Spelling<'a>(&'a Name);

impl Ord for Spelling<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.as_str().cmp(other.0.as_str())
    }
}

impl PartialOrd for Spelling<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A [`GroupKey`] in which all the spellings of a name are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum FoldedKey<'a> {
    Named(String),
    Other(GroupKey<'a>),
}

impl<'a> GroupKey<'a> {
    fn from_name(name: &'a Name) -> GroupKey<'a> {
        GroupKey::Named(Spelling(name))
    }

    fn folded(self) -> FoldedKey<'a> {
        match self {
            GroupKey::Named(Spelling(name)) => FoldedKey::Named(name.key()),
            other => FoldedKey::Other(other),
        }
    }

    fn is_same_as(self, other: GroupKey) -> bool {
        match (self, other) {
            (GroupKey::Named(name), GroupKey::Named(other_name)) => name.0.is_same_as(other_name.0),
            _ => self == other,
        }
    }

    fn group_name(self) -> Option<String> {
        match self {
            GroupKey::Named(Spelling(name)) => Some(name.to_string()),
            GroupKey::Line(boards) => Some(boards.to_string()),
            GroupKey::Lane(lane) => Some(lane.to_string()),
            GroupKey::Game(game) => Some(game.to_string()),
            GroupKey::Month { year, month } => Some(format!("{year:04}-{month:02}")),
            GroupKey::Year(year) => Some(year.to_string()),
            GroupKey::Missing => None,
        }
    }
}

/// A group that is being added up.
struct PartialGroup<'a> {
    key: GroupKey<'a>,
    /// The filter for the group's throws, or `None` if the user's filter shuts the group out.
    filter: Option<Filter>,
    figures: Figures,
}

impl Grouping {
    /// Whether the group can change from one throw of a game to the next.
    pub fn divides_games(self) -> bool {
        matches!(self, Grouping::Ball | Grouping::Lane | Grouping::Line)
    }

    /// Adds up every group that has something to count. All spellings of a name are one group.
    pub fn groups(self, library: &[&Series], filter: &Filter) -> Vec<Group> {
        let mut parts: Vec<(GroupKey, Figures)> = library
            .par_chunks(SERIES_PER_THREAD)
            .enumerate()
            .flat_map_iter(|(number, chunk)| self.add_up(number * SERIES_PER_THREAD, chunk, filter))
            .collect();
        parts.sort_by_cached_key(|(key, _)| key.folded());

        let mut groups: Vec<Group> = Vec::new();
        let mut previous_key = None;
        for (key, figures) in parts {
            let folded_key = Some(key.folded());
            match groups.last_mut() {
                Some(group) if folded_key == previous_key => group.figures.append(figures),
                _ => groups.push(Group { name: key.group_name(), figures }),
            }
            previous_key = folded_key;
        }
        groups
    }

    /// Adds up the groups of some series, of which the first is at `first_index` in the library.
    fn add_up<'a>(
        self,
        first_index: usize,
        chunk: &[&'a Series],
        filter: &Filter,
    ) -> Vec<(GroupKey<'a>, Figures)> {
        let mut groups = Vec::<PartialGroup>::new();
        // Every spelling of a name leads to one group, so that its series stay in order.
        let mut index_by_key = BTreeMap::new();
        let mut index_by_folded_key = BTreeMap::new();
        let mut keys = Vec::new();
        for (series_index, series) in (first_index..).zip(chunk) {
            for seat in counted_seats(series, filter) {
                if !filter.admits_owner_or_thrower(series, seat) {
                    continue;
                }
                self.find_keys(series, seat, &mut keys);
                for &key in &keys {
                    let index = *index_by_key.entry(key).or_insert_with(|| {
                        *index_by_folded_key.entry(key.folded()).or_insert(groups.len())
                    });
                    if index == groups.len() {
                        let filter = self.filter_for_group(filter, key);
                        groups.push(PartialGroup { key, filter, figures: Figures::default() });
                    }
                    let PartialGroup { filter: Some(filter), figures, .. } = &mut groups[index]
                    else {
                        continue;
                    };
                    if self.divides_games() && keys.len() > 1 {
                        let part = self.part_of_game(series, seat, key);
                        figures.add_part_of_game(series_index, series, seat, filter, part);
                    } else {
                        figures.add_game(series_index, series, seat, filter);
                    }
                }
            }
        }
        groups
            .into_iter()
            .filter(|group| !group.figures.counts.is_empty())
            .map(|group| (group.key, group.figures))
            .collect()
    }

    /// Returns one group's share of a game. The score is its own only if every first throw is.
    fn part_of_game(
        self,
        series: &Series,
        seat: Seat,
        key: GroupKey,
    ) -> GamePart<impl Fn(Place, Rack) -> bool> {
        let has_throw =
            move |place, rack| self.key_of_throw(series, seat, place, rack).is_same_as(key);
        let has_score = throws_of(series, seat)
            .all(|(place, rack)| rack != Rack::Full || has_throw(place, rack));
        GamePart { has_throw, has_score }
    }

    /// Returns the group of one throw, for a grouping that [divides games](Self::divides_games).
    fn key_of_throw(self, series: &Series, seat: Seat, place: Place, rack: Rack) -> GroupKey<'_> {
        let key = match self {
            Grouping::Ball => {
                let bag = series[seat].balls.at(place);
                bag.and_then(|bag| bag.ball_for(rack)).map(GroupKey::from_name)
            }
            Grouping::Lane => series.lane(seat, place.frame).map(GroupKey::Lane),
            Grouping::Line => series.line_at(seat, place).map(GroupKey::Line),
            _ => None,
        };
        key.unwrap_or(GroupKey::Missing)
    }

    /// Fills `keys` with the groups that a game has a part in, once each. The caller keeps the
    /// list, so that a game needs no allocation.
    fn find_keys<'a>(self, series: &'a Series, seat: Seat, keys: &mut Vec<GroupKey<'a>>) {
        let details = series.details();
        let entry = &series[seat];
        keys.clear();
        match self {
            Grouping::Event => keys.extend(details.event.as_ref().map(GroupKey::from_name)),
            Grouping::Centre => keys.extend(details.centre.as_ref().map(GroupKey::from_name)),
            Grouping::Pattern => keys.extend(series.pattern(seat).map(GroupKey::from_name)),
            Grouping::Ball => {
                keys.extend(entry.ball_names().map(GroupKey::from_name));
                let starts_without_a_bag = entry.balls.at(Place::START).is_none();
                if starts_without_a_bag || entry.balls.values().any(|bag| bag.strike.is_none()) {
                    keys.push(GroupKey::Missing);
                }
            }
            Grouping::Line => {
                if series.row(seat).any(|game| !series[game].lines.is_empty()) {
                    for (place, rack) in throws_of(series, seat) {
                        keys.push(self.key_of_throw(series, seat, place, rack));
                    }
                }
            }
            Grouping::Lane => {
                // Bowlers change lanes every frame, so two frames show both lanes of a pair.
                let lanes = FrameNumber::all().take(2).filter_map(|frame| series.lane(seat, frame));
                keys.extend(lanes.map(GroupKey::Lane));
            }
            Grouping::Game => keys.push(GroupKey::Game(seat.game)),
            Grouping::Month => {
                if let Some(date) = series.date() {
                    keys.push(GroupKey::Month { year: date.year(), month: date.month() });
                }
            }
            Grouping::Year => keys.extend(series.date().map(|date| GroupKey::Year(date.year()))),
            Grouping::Bowler => {
                keys.push(GroupKey::from_name(series.bowler(seat)));
                keys.extend(entry.throwers.names().map(GroupKey::from_name));
            }
        }
        if keys.is_empty() {
            keys.push(GroupKey::Missing);
        } else if self == Grouping::Lane {
            keys.dedup();
        } else if keys.len() > 1 {
            keys.sort_by_cached_key(|key| key.folded());
            keys.dedup_by_key(|key| key.folded());
        }
    }

    /// Narrows `filter` to the group's bowler, if it is a bowler's. Returns `None` if the filter
    /// asks for somebody else.
    fn filter_for_group(self, filter: &Filter, key: GroupKey) -> Option<Filter> {
        let (Grouping::Bowler, GroupKey::Named(Spelling(bowler))) = (self, key) else {
            return Some(filter.clone());
        };
        if filter.bowler.as_ref().is_some_and(|wanted| !wanted.is_same_as(bowler)) {
            return None;
        }
        Some(filter.with_bowler(Some(bowler.clone())))
    }

    /// Returns the grouping's name in a menu, or over a column.
    pub fn heading(self) -> &'static str {
        match self {
            Grouping::Event => "Event",
            Grouping::Centre => "Centre",
            Grouping::Pattern => "Pattern",
            Grouping::Ball => "Ball",
            Grouping::Lane => "Lane",
            Grouping::Game => "Game",
            Grouping::Month => "Month",
            Grouping::Year => "Year",
            Grouping::Bowler => "Bowler",
            Grouping::Line => "Line",
        }
    }

    /// Returns a group's name in a table, such as `Lane 9` or `No ball`.
    pub fn label(self, group: &Group) -> String {
        match (&group.name, self) {
            (Some(number), Grouping::Lane | Grouping::Game) => {
                format!("{} {number}", self.heading())
            }
            (Some(name), _) => name.clone(),
            (None, _) => format!("No {}", self.what_is_missing()),
        }
    }

    /// Returns a group's name in the middle of a sentence.
    pub(super) fn label_in_a_sentence(self, group: &Group) -> String {
        match group.name {
            Some(_) => self.label(group),
            None if self.divides_games() => format!("throws with no {self}"),
            None => format!("games with no {}", self.what_is_missing()),
        }
    }

    /// Names what the games of the group without a name lack.
    fn what_is_missing(self) -> String {
        match self {
            Grouping::Month | Grouping::Year => "date".into(),
            _ => self.to_string(),
        }
    }
}

/// Returns the place and the rack of each throw of a game. A game that is only a total is taken to
/// have one first throw in each frame.
fn throws_of(series: &Series, seat: Seat) -> impl Iterator<Item = (Place, Rack)> {
    let game = series[seat].game();
    let shots = game.into_iter().flat_map(|game| game.shots());
    let frames = if game.is_none() { Some(FrameNumber::all()) } else { None };
    let frame_starts =
        frames.into_iter().flatten().map(|frame| (Place::first_in(frame), Rack::Full));
    shots.map(|shot| (shot.place(), shot.rack())).chain(frame_starts)
}

/// Writes the grouping's name in the middle of a sentence.
impl fmt::Display for Grouping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading().to_lowercase())
    }
}
