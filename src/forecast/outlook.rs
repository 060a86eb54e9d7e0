//! Forecasts for a whole sheet, and each team's chance in a match.

use std::{borrow::Cow, collections::HashMap, hash::Hash, rc::Rc};

use super::{
    ability::{Ability, AverageLookup, PossibleForm},
    distribution::{PinDistribution, WinChance},
    game::{AbsentFrames, forecast_over_forms},
};
use crate::{
    rules::Game,
    series::{GameNumber, Seat, Series, TeamId, Terms},
};

/// For somebody without an average, a forecast says little until they have bowled this many frames.
const FRAMES_TO_JUDGE_BY: usize = 3;
/// A series with more games than this still to come gets no odds.
const MOST_GAMES_AHEAD: usize = 8;
/// A cache of this many entries has room for a few frames of a large match.
const CACHE_CAPACITY: usize = 128;

/// All that is forecast for a sheet at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The likely score of each game that is not yet final.
    pub games: HashMap<Seat, LikelyScore>,
    pub odds: Option<MatchOdds>,
}

/// What a game's final score is likely to be, without handicap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LikelyScore {
    pub expected: i32,
    /// The middle 80% of outcomes lie from `low` to `high`.
    pub low: i32,
    pub high: i32,
}

/// The first team's chances in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchOdds {
    pub game: GameNumber,
    /// Its chance of winning that game.
    pub in_game: WinChance,
    /// Its chance of having the most pins over all the games, if there is more than one.
    pub in_series: Option<WinChance>,
}

/// All that the forecast of one unfinished game depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct UnfinishedGame {
    ability: Ability,
    game: Game,
    absent_frames: AbsentFrames,
}

impl UnfinishedGame {
    /// The game at `seat`, or `None` if its score is final.
    fn at_seat(
        series: &Series,
        seat: Seat,
        usual_average: AverageLookup,
    ) -> Option<UnfinishedGame> {
        let (game, absent_frames) = series[seat].game_and_missed_frames()?;
        if game.is_finished() {
            return None;
        }
        let ability = Ability::of_seat(series, seat, usual_average);
        Some(UnfinishedGame { ability, game, absent_frames })
    }

    /// The pins that the league gives, beyond those of the frames, for the frames that were missed.
    fn absence_credit(&self, series: &Series, seat: Seat) -> i32 {
        series.credit_for_missed_frames(seat, &self.absent_frames).into()
    }

    fn is_too_early_to_judge(&self) -> bool {
        let frames_bowled = self.game.due().map_or(10, |due| due.place().frame.index());
        self.ability == Ability::Unknown && frames_bowled < FRAMES_TO_JUDGE_BY
    }
}

/// A team's pins over some games: those that are settled, and the games that are not.
#[derive(Default)]
struct TeamPinfall {
    settled: i32,
    unfinished: Vec<UnfinishedGame>,
}

impl TeamPinfall {
    /// Adds one of the team's games, with handicap.
    fn add_game(
        &mut self,
        series: &Series,
        team: TeamId,
        game: GameNumber,
        usual_average: AverageLookup,
    ) {
        for seat in series.lineup(team, game) {
            match UnfinishedGame::at_seat(series, seat, usual_average) {
                Some(unfinished) => {
                    self.settled += unfinished.absence_credit(series, seat) + series.handicap(seat);
                    self.unfinished.push(unfinished);
                }
                None => self.settled += series.totals(seat).with_handicap(),
            }
        }
    }
}

/// Works out forecasts. It keeps its results, since a throw changes only one game of many.
#[derive(Default)]
pub struct Forecaster {
    games: GameForecasts,
    /// For two lists of games, the first list's pins less the second's.
    leads: BoundedCache<[Vec<UnfinishedGame>; 2], PinDistribution>,
}

impl Forecaster {
    /// Forecasts the games at these `seats` and, in a match, who wins `game` and the series.
    pub fn outlook(
        &mut self,
        series: &Series,
        seats: &[Seat],
        game: GameNumber,
        usual_average: AverageLookup,
    ) -> Outlook {
        let mut games = HashMap::new();
        for &seat in seats {
            if let Some(likely) = self.likely_score(series, seat, usual_average) {
                games.insert(seat, likely);
            }
        }
        Outlook { games, odds: self.match_odds(series, game, usual_average) }
    }

    fn likely_score(
        &mut self,
        series: &Series,
        seat: Seat,
        usual_average: AverageLookup,
    ) -> Option<LikelyScore> {
        let unfinished = UnfinishedGame::at_seat(series, seat, usual_average)?;
        if unfinished.is_too_early_to_judge() {
            return None;
        }
        let credit = unfinished.absence_credit(series, seat);
        let scores = self.games.final_scores(unfinished);
        let (low, high) = scores.likely_range().into_inner();
        let expected = scores.expected().round() as i32;
        Some(LikelyScore { expected: expected + credit, low: low + credit, high: high + credit })
    }

    fn match_odds(
        &mut self,
        series: &Series,
        game: GameNumber,
        usual_average: AverageLookup,
    ) -> Option<MatchOdds> {
        if !has_odds(series, game) {
            return None;
        }
        let game_count = series.games_in_a_match();
        let mut this_game = <[TeamPinfall; 2]>::default();
        let mut other_games = <[TeamPinfall; 2]>::default();
        for team in TeamId::PAIR {
            // Every game to come is like the first of them, so that one stands for them all.
            let next_game = series.team(team).last_game().next();
            let with_next_game = if next_game.index() < game_count {
                series.with_game_started(Seat { game: next_game, ..series.seat_up(team) })
            } else {
                Cow::Borrowed(series)
            };
            this_game[team.index()].add_game(
                &with_next_game,
                team,
                game.min(next_game),
                usual_average,
            );
            for other_game in GameNumber::first(game_count).filter(|&number| number != game) {
                let stand_in = other_game.min(next_game);
                other_games[team.index()].add_game(&with_next_game, team, stand_in, usual_average);
            }
        }

        let lead = self.lead_of_first_team(this_game);
        let in_game = lead.chance_to_beat(&PinDistribution::certain(0));
        let in_series = if game_count > 1 && game_count - game.number() <= MOST_GAMES_AHEAD {
            let deficit_in_other_games = self.lead_of_first_team(other_games).negated();
            Some(lead.chance_to_beat(&deficit_in_other_games))
        } else {
            None
        };
        Some(MatchOdds { game, in_game, in_series })
    }

    /// The first team's pins less the second's.
    fn lead_of_first_team(&mut self, [first, second]: [TeamPinfall; 2]) -> PinDistribution {
        let settled_lead = PinDistribution::certain(first.settled - second.settled);
        let unfinished = [first.unfinished, second.unfinished];
        let unfinished_lead =
            self.leads.get_or_compute(unfinished, |[first_games, second_games]| {
                let first_total = self.games.total_of(first_games);
                let second_total = self.games.total_of(second_games);
                first_total.plus(&second_total.negated())
            });
        unfinished_lead.plus(&settled_lead)
    }
}

/// There are no odds in a bye, or while a newcomer's handicap depends on tonight's games.
fn has_odds(series: &Series, game: GameNumber) -> bool {
    series.is_match()
        && !series.handicap_is_provisional()
        && series.is_scheduled(game)
        && series.contest(game).terms == Terms::HeadToHead
}

/// The forecasts of single games that have been worked out lately.
#[derive(Default)]
struct GameForecasts {
    forms: BoundedCache<Ability, Vec<PossibleForm>>,
    scores: BoundedCache<UnfinishedGame, PinDistribution>,
}

impl GameForecasts {
    fn final_scores(&mut self, unfinished: UnfinishedGame) -> Rc<PinDistribution> {
        self.scores.get_or_compute(unfinished, |unfinished| {
            let forms =
                self.forms.get_or_compute(unfinished.ability, |ability| ability.possible_forms());
            forecast_over_forms(&forms, &unfinished.game, &unfinished.absent_frames)
        })
    }

    /// The distribution of these games' final scores added together.
    fn total_of(&mut self, games: &[UnfinishedGame]) -> PinDistribution {
        let mut total = PinDistribution::certain(0);
        for &game in games {
            total = total.plus(&self.final_scores(game));
        }
        total
    }
}

/// A cache that forgets everything when it is full.
struct BoundedCache<K, V>(HashMap<K, Rc<V>>);

impl<K, V> Default for BoundedCache<K, V> {
    fn default() -> Self {
        BoundedCache(HashMap::new())
    }
}

impl<K: Eq + Hash, V> BoundedCache<K, V> {
    fn get_or_compute(&mut self, key: K, compute: impl FnOnce(&K) -> V) -> Rc<V> {
        if self.0.len() >= CACHE_CAPACITY && !self.0.contains_key(&key) {
            self.0.clear();
        }
        self.0.entry(key).or_insert_with_key(|key| Rc::new(compute(key))).clone()
    }
}
