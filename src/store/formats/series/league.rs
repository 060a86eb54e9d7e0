//! A league's rules and its bowlers' averages.

use std::{collections::HashSet, num::NonZeroU8};

use serde::{Deserialize, Serialize, Serializer};

use crate::{
    series::{Basis, Book, HandicapRule, League, Percent, Score, Stakes, Start, Tally},
    store::formats::flaw::Flaw,
    store::formats::{
        document::line_each,
        values::{Checked, is_default},
    },
    text::Name,
};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "League", default, deny_unknown_fields)]
pub struct LeagueFile {
    #[serde(skip_serializing_if = "is_default")]
    pub games: Option<NonZeroU8>,
    #[serde(skip_serializing_if = "is_default")]
    pub handicap: Option<HandicapFile>,
    pub absent_penalty: Checked<Score>,
    pub vacant_score: Checked<Score>,
    pub game_points: u8,
    pub total_points: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub bowler_game_points: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub bowler_total_points: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub bye_margin: Option<Checked<Score>>,
    #[serde(skip_serializing_if = "is_default")]
    pub fewest_bowlers: Option<NonZeroU8>,
    /// The rule book says how many must bowl. With neither, one is enough.
    #[serde(skip_serializing_if = "is_default")]
    pub legal_lineup: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Handicap", deny_unknown_fields)]
pub struct HandicapFile {
    pub percent: Checked<Percent>,
    pub basis: Checked<Score>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub negative: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub cap: Option<Checked<Score>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_team: bool,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(try_from = "Vec<BookFile>")]
pub struct CheckedBooks(pub Vec<(Name, Book)>);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Average", deny_unknown_fields)]
struct BookFile {
    bowler: Name,
    #[serde(skip_serializing_if = "is_default")]
    entering: Option<Checked<Score>>,
    #[serde(skip_serializing_if = "is_default")]
    carried: Option<TallyFile>,
    #[serde(skip_serializing_if = "is_default")]
    hold: Option<NonZeroU8>,
    #[serde(skip_serializing_if = "is_default")]
    earlier: Option<TallyFile>,
    #[serde(skip_serializing_if = "is_default")]
    fixed: Option<Checked<Score>>,
    #[serde(skip_serializing_if = "is_default")]
    kept: Option<Checked<Score>>,
    #[serde(skip_serializing_if = "is_default")]
    group: Option<BasisFile>,
    #[serde(skip_serializing_if = "is_default")]
    handicap: Option<Checked<Score>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Basis", deny_unknown_fields)]
pub struct BasisFile {
    percent: Checked<Percent>,
    basis: Checked<Score>,
}

impl From<BasisFile> for Basis {
    fn from(file: BasisFile) -> Basis {
        Basis { percent: file.percent.0, basis: file.basis.0 }
    }
}

impl From<Basis> for BasisFile {
    fn from(Basis { percent, basis }: Basis) -> BasisFile {
        BasisFile { percent: Checked(percent), basis: Checked(basis) }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Tally", deny_unknown_fields)]
struct TallyFile {
    pins: u32,
    games: u32,
}

const BYE_MARGIN: Score = Score::clamped(10);

impl Default for LeagueFile {
    fn default() -> LeagueFile {
        LeagueFile {
            games: None,
            handicap: None,
            absent_penalty: Checked(Score::clamped(10)),
            vacant_score: Checked(Score::clamped(120)),
            game_points: 1,
            total_points: 1,
            bowler_game_points: 0,
            bowler_total_points: 0,
            bye_margin: None,
            fewest_bowlers: None,
            legal_lineup: false,
        }
    }
}

impl From<LeagueFile> for League {
    fn from(file: LeagueFile) -> League {
        let rule = |HandicapFile {
                        percent: Checked(percent),
                        basis: Checked(basis),
                        negative,
                        cap,
                        by_team,
                    }| {
            HandicapRule { percent, basis, negative, cap: cap.map(|Checked(cap)| cap), by_team }
        };
        League {
            games: file.games,
            handicap: file.handicap.map(rule),
            absent_penalty: file.absent_penalty.0,
            vacant_score: file.vacant_score.0,
            team_points: Stakes { game: file.game_points, series: file.total_points },
            bowler_points: Stakes {
                game: file.bowler_game_points,
                series: file.bowler_total_points,
            },
            bye_margin: file.bye_margin.map_or(BYE_MARGIN, |Checked(margin)| margin),
            fewest_bowlers: file.fewest_bowlers.or((!file.legal_lineup).then_some(NonZeroU8::MIN)),
        }
    }
}

impl From<League> for LeagueFile {
    fn from(league: League) -> LeagueFile {
        let rule = |HandicapRule { percent, basis, negative, cap, by_team }| HandicapFile {
            cap: cap.map(Checked),
            by_team,
            percent: Checked(percent),
            basis: Checked(basis),
            negative,
        };
        LeagueFile {
            games: league.games,
            handicap: league.handicap.map(rule),
            absent_penalty: Checked(league.absent_penalty),
            vacant_score: Checked(league.vacant_score),
            game_points: league.team_points.game,
            total_points: league.team_points.series,
            bowler_game_points: league.bowler_points.game,
            bowler_total_points: league.bowler_points.series,
            bye_margin: (league.bye_margin != BYE_MARGIN).then_some(Checked(league.bye_margin)),
            fewest_bowlers: league.fewest_bowlers.filter(|&fewest| fewest > NonZeroU8::MIN),
            legal_lineup: league.fewest_bowlers.is_none(),
        }
    }
}

impl CheckedBooks {
    pub fn new(books: Vec<(Name, Book)>) -> Result<CheckedBooks, Flaw> {
        let mut seen = HashSet::new();
        match books.iter().find(|(name, _)| !seen.insert(name.key())) {
            Some((name, _)) => Err(Flaw::TwoAverages(name.clone())),
            None => Ok(CheckedBooks(books)),
        }
    }
}

impl TryFrom<Vec<BookFile>> for CheckedBooks {
    type Error = Flaw;

    fn try_from(files: Vec<BookFile>) -> Result<CheckedBooks, Flaw> {
        let book = |BookFile {
                        bowler,
                        entering,
                        carried,
                        hold,
                        earlier,
                        fixed,
                        kept,
                        group,
                        handicap,
                    }| {
            let tally = |TallyFile { pins, games }| {
                Tally::new(pins, games).ok_or_else(|| Flaw::Tally {
                    bowler: Name::clone(&bowler),
                    pins,
                    games,
                })
            };
            let start = match (entering, carried.map(tally).transpose()?) {
                (Some(_), Some(_)) => return Err(Flaw::TwoStarts(bowler)),
                (Some(Checked(average)), None) => Some(Start::Entering(average)),
                (None, carried) => carried.map(Start::Carried),
            };
            let earlier = earlier.map(tally).transpose()?.unwrap_or_default();
            let [fixed, kept, handicap] =
                [fixed, kept, handicap].map(|pins| pins.map(|Checked(pins)| pins));
            let group = group.map(Basis::from);
            Ok((bowler, Book { start, hold, earlier, fixed, kept, group, handicap }))
        };
        CheckedBooks::new(files.into_iter().map(book).collect::<Result<_, _>>()?)
    }
}

impl Serialize for CheckedBooks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tally = |Tally { pins, games }| (games > 0).then_some(TallyFile { pins, games });
        let file = |(bowler, Book { start, hold, earlier, fixed, kept, group, handicap })| {
            let (entering, carried) = match start {
                Some(Start::Entering(average)) => (Some(Checked(average)), None),
                Some(Start::Carried(carried)) => (None, tally(carried)),
                None => (None, None),
            };
            BookFile {
                bowler,
                entering,
                carried,
                hold,
                earlier: tally(earlier),
                fixed: fixed.map(Checked),
                kept: kept.map(Checked),
                group: group.map(BasisFile::from),
                handicap: handicap.map(Checked),
            }
        };
        line_each(self.0.iter().cloned().map(file), serializer)
    }
}
