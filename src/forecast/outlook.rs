//! Forecasts for a whole sheet, and each team's chance in a match.

use std::{collections::HashMap, hash::Hash, rc::Rc};

use super::{Ability, Chance, Chances, game::forecast_in, skill::Skill};
use crate::{
    rules::{FrameNumber, Game, Scoring},
    series::{GameNumber, Seat, Series, Tally, TeamId, Terms},
    text::Name,
};

/// For somebody without an average, a forecast says little until they have bowled this many frames.
const FRAMES_TO_JUDGE_BY: usize = 3;
/// A series with more games than this still to come gets no odds.
const MOST_GAMES_AHEAD: usize = 8;

/// What is forecast at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// For the games that are not yet final.
    pub games: HashMap<Seat, Likely>,
    pub odds: Option<MatchOdds>,
}

/// A game's final score, without handicap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likely {
    pub expected: i32,
    /// The middle 80% lies from here.
    pub low: i32,
    pub high: i32,
}

/// The first team's chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchOdds {
    pub game: GameNumber,
    pub in_game: Chance,
    /// Of the most pins over all the games, if there is more than one.
    pub in_series: Option<Chance>,
}

/// All that one unfinished game's forecast depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct OpenGame {
    ability: Ability,
    game: Game,
    missed: [bool; 10],
}

/// Some games' pins: those that are settled, and the games that are not.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Pinfall {
    settled: i32,
    open: Vec<OpenGame>,
}

/// Remembers its working, since a throw changes only one game of many.
#[derive(Default)]
pub struct Forecaster {
    forms: Remembered<Ability, Vec<(Skill, f64)>>,
    games: Remembered<OpenGame, Chances>,
    /// The first list's pins less the second's.
    leads: Remembered<[Vec<OpenGame>; 2], Chances>,
}

struct Remembered<K, V>(HashMap<K, Rc<V>>);

impl<K, V> Default for Remembered<K, V> {
    fn default() -> Self {
        Remembered(HashMap::new())
    }
}

impl<K: Eq + Hash, V> Remembered<K, V> {
    /// Room for a few frames of a large match.
    const MOST: usize = 128;

    fn get(&mut self, key: K, work: impl FnOnce(&K) -> V) -> Rc<V> {
        if self.0.len() >= Self::MOST && !self.0.contains_key(&key) {
            self.0.clear();
        }
        self.0.entry(key).or_insert_with_key(|key| work(key).into()).clone()
    }
}

/// A bowler's average outside this series, if they have one.
pub type Usual<'a> = &'a dyn Fn(&Name) -> Option<u16>;

/// By the league's average, or else the usual one, or else tonight's.
pub(super) fn ability(series: &Series, seat: Seat, usual: Usual) -> Ability {
    let last = FrameNumber::TENTH;
    let scoring = series.scoring(seat);
    if let Some(average) = series.booked_average(seat, last) {
        return Ability::Average(average, scoring);
    }
    let averages = |order: Vec<Name>| order.iter().map(usual).collect::<Option<Tally>>()?.average();
    let usual =
        usual(series.holder(seat, last)).or_else(|| averages(series[seat].throwers.order_in(last)));
    match (usual, series.average_in(seat, last)) {
        (Some(average), _) => Ability::Average(average, Scoring::Standard),
        (None, Some(average)) => Ability::Average(average, scoring),
        (None, None) => Ability::Unknown,
    }
}

/// A game that is not final, and the pins that it has beyond those of its frames.
fn open(series: &Series, seat: Seat, usual: Usual) -> Option<(OpenGame, i32)> {
    let (game, missed) = series[seat].with_absences().filter(|(game, _)| !game.is_finished())?;
    Some((
        OpenGame { ability: ability(series, seat, usual), game, missed },
        series.credit(seat, &missed).into(),
    ))
}

impl Pinfall {
    /// Adds one game of a team's, with handicap.
    fn add(&mut self, series: &Series, team: TeamId, game: GameNumber, usual: Usual) {
        for seat in series.lineup(team, game) {
            match open(series, seat, usual) {
                Some((open, credit)) => {
                    self.open.push(open);
                    self.settled += credit + series.handicap(seat);
                }
                None => self.settled += series.totals(seat).with_handicap(),
            }
        }
    }
}

impl Forecaster {
    /// For these rows and, in a match, for `game` and the series.
    pub fn outlook(
        &mut self,
        series: &Series,
        seats: &[Seat],
        game: GameNumber,
        usual: Usual,
    ) -> Outlook {
        let likely = |&seat: &Seat| {
            let (open, credit) = open(series, seat, usual)?;
            let bowled = open.game.due().map_or(10, |due| due.place().frame.index());
            if open.ability == Ability::Unknown && bowled < FRAMES_TO_JUDGE_BY {
                return None;
            }
            let chances = chances_of(open, &mut self.games, &mut self.forms);
            let (low, high) = chances.likely().into_inner();
            Some((
                seat,
                Likely {
                    expected: chances.expected().round() as i32 + credit,
                    low: low + credit,
                    high: high + credit,
                },
            ))
        };
        Outlook {
            games: seats.iter().filter_map(likely).collect(),
            odds: self.odds(series, game, usual),
        }
    }

    /// There are none while a newcomer's handicap depends on tonight's games, or in a bye.
    fn odds(&mut self, series: &Series, game: GameNumber, usual: Usual) -> Option<MatchOdds> {
        if !series.is_match()
            || series.handicap_is_provisional()
            || !series.is_scheduled(game)
            || series.contest(game).terms != Terms::HeadToHead
        {
            return None;
        }
        let games = series.games_in_a_match();
        let [mut this_game, mut the_rest] = <[[Pinfall; 2]; 2]>::default();
        for team in TeamId::PAIR {
            let next = series.team(team).last_game().next();
            let ahead = if next.index() < games {
                series.ready_for(Seat { game: next, ..series.up(team) })
            } else {
                std::borrow::Cow::Borrowed(series)
            };
            // Every game to come is like the first of them.
            this_game[team.index()].add(&ahead, team, game.min(next), usual);
            for other in GameNumber::first(games).filter(|&other| other != game) {
                the_rest[team.index()].add(&ahead, team, other.min(next), usual);
            }
        }
        let lead = self.lead(this_game);
        let in_reach = games > 1 && games - game.number() <= MOST_GAMES_AHEAD;
        let in_series = in_reach.then(|| lead.beats(&self.lead(the_rest).negated()));
        Some(MatchOdds { game, in_game: lead.beats(&Chances::certain(0)), in_series })
    }

    fn lead(&mut self, [ours, theirs]: [Pinfall; 2]) -> Chances {
        let Forecaster { forms, games, leads } = self;
        let open = leads.get([ours.open, theirs.open], |sides| {
            let [ours, theirs] = sides.each_ref().map(|side| {
                side.iter().fold(Chances::certain(0), |sum, &open| {
                    sum.plus(&chances_of(open, games, forms))
                })
            });
            ours.plus(&theirs.negated())
        });
        open.plus(&Chances::certain(ours.settled - theirs.settled))
    }
}

fn chances_of(
    open: OpenGame,
    games: &mut Remembered<OpenGame, Chances>,
    forms: &mut Remembered<Ability, Vec<(Skill, f64)>>,
) -> Rc<Chances> {
    games.get(open, |open| {
        forecast_in(&forms.get(open.ability, |ability| ability.forms()), &open.game, &open.missed)
    })
}
