//! Games sorted into groups: by ball, centre, month, bowler and so on.

use std::{collections::BTreeMap, fmt};

use rayon::prelude::*;

use super::{
    Figures, Filter,
    figures::{SHARE, counted_seats},
};
use crate::{
    rules::FrameNumber,
    series::{GameNumber, Lane, Seat, Series},
    text::{Name, fold},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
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

pub struct Group {
    /// `None` for the games that have no ball, no event or whatever it is.
    pub name: Option<String>,
    pub figures: Figures,
}

/// What puts a game in a group. Groups come in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum GroupKey<'a> {
    Named(&'a str),
    Lane(Lane),
    Game(GameNumber),
    Month(i16, i8),
    Year(i16),
    Without,
}

impl GroupKey<'_> {
    fn name(self) -> Option<String> {
        Some(match self {
            GroupKey::Named(name) => name.into(),
            GroupKey::Lane(lane) => lane.to_string(),
            GroupKey::Game(game) => game.to_string(),
            GroupKey::Month(year, month) => format!("{year:04}-{month:02}"),
            GroupKey::Year(year) => year.to_string(),
            GroupKey::Without => return None,
        })
    }
}

impl Grouping {
    /// The groups that a game has a part in, once each.
    fn find<'a>(self, series: &'a Series, seat: Seat, keys: &mut Vec<GroupKey<'a>>) {
        let details = &series.details;
        let entry = &series[seat];
        let named = |name: &'a Name| GroupKey::Named(name.as_str());
        keys.clear();
        match self {
            Grouping::Event => keys.extend(details.event.iter().map(named)),
            Grouping::Centre => keys.extend(details.centre.iter().map(named)),
            Grouping::Pattern => keys.extend(series.pattern(seat).map(named)),
            Grouping::Ball => keys.extend(entry.ball_names().map(named)),
            Grouping::Lane => keys.extend(
                FrameNumber::all()
                    .take(2)
                    .filter_map(|frame| series.lane(seat, frame))
                    .map(GroupKey::Lane),
            ),
            Grouping::Game => keys.push(GroupKey::Game(seat.game)),
            Grouping::Month => {
                keys.extend(series.date.map(|date| GroupKey::Month(date.year(), date.month())))
            }
            Grouping::Year => keys.extend(series.date.map(|date| GroupKey::Year(date.year()))),
            Grouping::Bowler => keys
                .extend([series.bowler(seat)].into_iter().chain(entry.throwers.names()).map(named)),
        }
        if keys.len() > 1 && self == Grouping::Lane {
            keys.dedup();
        } else if keys.len() > 1 {
            keys.sort_by_cached_key(|key| key.name().map(|name| fold(&name)));
            keys.dedup_by_key(|key| key.name().map(|name| fold(&name)));
        } else if keys.is_empty() {
            keys.push(GroupKey::Without);
        }
    }

    /// The filter for one group's throws, or `None` if `filter` asks for another group's.
    fn narrowed(self, filter: &Filter, key: GroupKey) -> Option<Filter> {
        let mut own = filter.clone();
        let agrees = match (self, key) {
            (Grouping::Ball, GroupKey::Named(ball)) => narrow(&mut own.ball, ball),
            (Grouping::Bowler, GroupKey::Named(bowler)) => narrow(&mut own.bowler, bowler),
            (_, GroupKey::Lane(lane)) => own.lane.replace(lane).is_none_or(|asked| asked == lane),
            _ => true,
        };
        agrees.then_some(own)
    }

    /// Every group that has something to count. All spellings of a name are one group.
    pub fn groups(self, library: &[&Series], filter: &Filter) -> Vec<Group> {
        let shares = library.par_chunks(SHARE).enumerate();
        let mut parts: Vec<_> = shares
            .flat_map_iter(|(number, share)| self.add_up(number * SHARE, share, filter))
            .collect();
        parts.sort_by_cached_key(|&(key, _)| {
            if let GroupKey::Named(name) = key { Ok(fold(name)) } else { Err(key) }
        });
        let mut groups: Vec<Group> = Vec::new();
        for (key, figures) in parts {
            let name = key.name();
            match groups.pop_if(|last| last.name.as_deref().map(fold) == name.as_deref().map(fold))
            {
                Some(last) => groups.push(Group { figures: last.figures.then(figures), ..last }),
                None => groups.push(Group { name, figures }),
            }
        }
        groups
    }

    /// The groups of some series, of which the first is at `start` in the library.
    fn add_up<'a>(
        self,
        start: usize,
        share: &[&'a Series],
        filter: &Filter,
    ) -> Vec<(GroupKey<'a>, Figures)> {
        let (mut groups, mut keys) = (BTreeMap::new(), Vec::new());
        for (index, series) in (start..).zip(share) {
            for seat in
                counted_seats(series, filter).filter(|&seat| filter.may_credit(series, seat))
            {
                self.find(series, seat, &mut keys);
                for &key in &keys {
                    let group = groups
                        .entry(key)
                        .or_insert_with(|| (self.narrowed(filter, key), Figures::default()));
                    if let (Some(own), figures) = group {
                        figures.add(index, series, seat, own);
                    }
                }
            }
        }
        let groups = groups.into_iter().map(|(key, (_, figures))| (key, figures));
        groups.filter(|(_, figures)| !figures.counts.is_empty()).collect()
    }

    pub(super) fn in_a_sentence(self, group: &Group) -> String {
        match group.name {
            Some(_) => self.label(group),
            None => format!("games with {}", self.label(group).to_lowercase()),
        }
    }

    /// A group's name in a table.
    pub fn label(self, group: &Group) -> String {
        match (&group.name, self) {
            (Some(number), Grouping::Lane | Grouping::Game) => format!("{self:?} {number}"),
            (Some(name), _) => name.clone(),
            (None, Grouping::Month | Grouping::Year) => "No date".into(),
            (None, _) => format!("No {self}"),
        }
    }
}

/// Asks for `name`. Returns whether that agrees with what was asked for before.
fn narrow(wanted: &mut Option<Name>, name: &str) -> bool {
    std::mem::replace(wanted, Name::new(name)).is_none_or(|asked| asked.key() == fold(name))
}

impl fmt::Display for Grouping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}
