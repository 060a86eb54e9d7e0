//! Games sorted into groups: by ball, centre, month, bowler and so on.

use std::{collections::BTreeMap, fmt};

use rayon::prelude::{IndexedParallelIterator, ParallelIterator, ParallelSlice};

use crate::{
    rules::FrameNumber,
    series::{GameNumber, Lane, Seat, Series},
    stats::{
        Figures, Filter,
        counting::{SERIES_PER_THREAD, counted_seats},
    },
    text::{Name, fold_case},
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
    Named(&'a str),
    Lane(Lane),
    Game(GameNumber),
    Month {
        year: i16,
        month: i8,
    },
    Year(i16),
    /// The game has nothing to be grouped by.
    Missing,
}

/// A [`GroupKey`] in which all the spellings of a name are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum FoldedKey<'a> {
    Named(String),
    Other(GroupKey<'a>),
}

impl<'a> GroupKey<'a> {
    fn from_name(name: &'a Name) -> GroupKey<'a> {
        GroupKey::Named(name.as_str())
    }

    fn folded(self) -> FoldedKey<'a> {
        match self {
            GroupKey::Named(name) => FoldedKey::Named(fold_case(name)),
            other => FoldedKey::Other(other),
        }
    }

    fn group_name(self) -> Option<String> {
        match self {
            GroupKey::Named(name) => Some(name.into()),
            GroupKey::Lane(lane) => Some(lane.to_string()),
            GroupKey::Game(game) => Some(game.to_string()),
            GroupKey::Month { year, month } => Some(format!("{year:04}-{month:02}")),
            GroupKey::Year(year) => Some(year.to_string()),
            GroupKey::Missing => None,
        }
    }
}

/// A group that is being added up.
struct PartialGroup {
    /// The filter for the group's throws, or `None` if the user's filter shuts the group out.
    filter: Option<Filter>,
    figures: Figures,
}

impl Grouping {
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
        let mut groups = BTreeMap::new();
        let mut keys = Vec::new();
        for (series_index, series) in (first_index..).zip(chunk) {
            for seat in counted_seats(series, filter) {
                if !filter.admits_owner_or_thrower(series, seat) {
                    continue;
                }
                self.find_keys(series, seat, &mut keys);
                for &key in &keys {
                    let group = groups.entry(key).or_insert_with(|| PartialGroup {
                        filter: self.filter_for_group(filter, key),
                        figures: Figures::default(),
                    });
                    if let Some(group_filter) = &group.filter {
                        group.figures.add_game(series_index, series, seat, group_filter);
                    }
                }
            }
        }
        groups
            .into_iter()
            .filter(|(_, group)| !group.figures.counts.is_empty())
            .map(|(key, group)| (key, group.figures))
            .collect()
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
            Grouping::Ball => keys.extend(entry.ball_names().map(GroupKey::from_name)),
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

    /// Narrows `filter` to one group's throws. Returns `None` if it asks for another group's.
    fn filter_for_group(self, filter: &Filter, key: GroupKey) -> Option<Filter> {
        match (self, key) {
            (Grouping::Ball, GroupKey::Named(ball)) => {
                if asks_for_another(filter.ball.as_ref(), ball) {
                    return None;
                }
                Some(Filter { ball: Name::new(ball), ..filter.clone() })
            }
            (Grouping::Bowler, GroupKey::Named(bowler)) => {
                if asks_for_another(filter.bowler.as_ref(), bowler) {
                    return None;
                }
                Some(filter.with_bowler(Name::new(bowler)))
            }
            (_, GroupKey::Lane(lane)) => {
                if filter.lane.is_some_and(|wanted| wanted != lane) {
                    return None;
                }
                Some(Filter { lane: Some(lane), ..filter.clone() })
            }
            _ => Some(filter.clone()),
        }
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

fn asks_for_another(wanted: Option<&Name>, name: &str) -> bool {
    wanted.is_some_and(|wanted| wanted.key() != fold_case(name))
}

/// Writes the grouping's name in the middle of a sentence.
impl fmt::Display for Grouping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading().to_lowercase())
    }
}
