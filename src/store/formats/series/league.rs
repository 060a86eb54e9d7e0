//! A league's rules and its bowlers' averages.

use std::{collections::HashSet, num::NonZeroU8};

use jiff::civil::Date;
use serde::{Deserialize, Serialize, Serializer};

use crate::{
    series::{Basis, Book, HandicapRule, League, Percent, Score, Stakes, StartingAverage, Tally},
    store::formats::{
        content_error::ContentError,
        document::serialize_one_per_line,
        values::{Checked, is_default},
    },
    text::Name,
};

/// A league's rules as a series or a season saves them.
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
    /// Whether the rule book says how many must bowl. Without this or `fewest_bowlers`, one bowler
    /// is enough.
    #[serde(skip_serializing_if = "is_default")]
    pub legal_lineup: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub baker_keeps_lane: bool,
}

/// How a league works out handicaps.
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

/// What each bowler's average rests on. No bowler appears twice.
#[derive(Default, PartialEq, Deserialize)]
#[serde(try_from = "Vec<BookFile>")]
pub struct CheckedBooks(pub Vec<(Name, Book)>);

/// One bowler's [`Book`] as it is saved.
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
    #[serde(skip_serializing_if = "is_default")]
    bowled_on: Option<Date>,
}

/// The handicap percentage and basis of a group of bowlers.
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

/// The total pins of a number of games.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Tally", deny_unknown_fields)]
struct TallyFile {
    pins: u32,
    games: u32,
}

// These are what a missing field means, so they must not follow the defaults of the model.
const DEFAULT_BYE_MARGIN: Score = Score::clamped(10);
const DEFAULT_ABSENT_PENALTY: Score = Score::clamped(10);
const DEFAULT_VACANT_SCORE: Score = Score::clamped(120);

impl Default for LeagueFile {
    fn default() -> LeagueFile {
        LeagueFile {
            games: None,
            handicap: None,
            absent_penalty: Checked(DEFAULT_ABSENT_PENALTY),
            vacant_score: Checked(DEFAULT_VACANT_SCORE),
            game_points: 1,
            total_points: 1,
            bowler_game_points: 0,
            bowler_total_points: 0,
            bye_margin: None,
            fewest_bowlers: None,
            legal_lineup: false,
            baker_keeps_lane: false,
        }
    }
}

impl From<LeagueFile> for League {
    fn from(file: LeagueFile) -> League {
        let fewest_bowlers = match file.fewest_bowlers {
            Some(fewest) => Some(fewest),
            None if file.legal_lineup => None,
            None => Some(NonZeroU8::MIN),
        };
        League {
            games: file.games,
            handicap: file.handicap.map(HandicapRule::from),
            absent_penalty: file.absent_penalty.0,
            vacant_score: file.vacant_score.0,
            team_points: Stakes { game: file.game_points, series: file.total_points },
            bowler_points: Stakes {
                game: file.bowler_game_points,
                series: file.bowler_total_points,
            },
            bye_margin: file.bye_margin.map_or(DEFAULT_BYE_MARGIN, |Checked(margin)| margin),
            fewest_bowlers,
            baker_keeps_lane: file.baker_keeps_lane,
        }
    }
}

impl From<League> for LeagueFile {
    fn from(league: League) -> LeagueFile {
        let bye_margin = if league.bye_margin == DEFAULT_BYE_MARGIN {
            None
        } else {
            Some(Checked(league.bye_margin))
        };
        LeagueFile {
            games: league.games,
            handicap: league.handicap.map(HandicapFile::from),
            absent_penalty: Checked(league.absent_penalty),
            vacant_score: Checked(league.vacant_score),
            game_points: league.team_points.game,
            total_points: league.team_points.series,
            bowler_game_points: league.bowler_points.game,
            bowler_total_points: league.bowler_points.series,
            bye_margin,
            fewest_bowlers: league.fewest_bowlers.filter(|&fewest| fewest > NonZeroU8::MIN),
            legal_lineup: league.fewest_bowlers.is_none(),
            baker_keeps_lane: league.baker_keeps_lane,
        }
    }
}

impl From<HandicapFile> for HandicapRule {
    fn from(file: HandicapFile) -> HandicapRule {
        HandicapRule {
            percent: file.percent.0,
            basis: file.basis.0,
            negative: file.negative,
            cap: file.cap.map(|Checked(cap)| cap),
            by_team: file.by_team,
        }
    }
}

impl From<HandicapRule> for HandicapFile {
    fn from(rule: HandicapRule) -> HandicapFile {
        HandicapFile {
            percent: Checked(rule.percent),
            basis: Checked(rule.basis),
            negative: rule.negative,
            cap: rule.cap.map(Checked),
            by_team: rule.by_team,
        }
    }
}

impl CheckedBooks {
    /// Accepts the books unless a bowler has two.
    pub fn new(books: Vec<(Name, Book)>) -> Result<CheckedBooks, ContentError> {
        let mut seen_names = HashSet::new();
        for (name, _) in &books {
            if !seen_names.insert(name.key()) {
                return Err(ContentError::TwoAverages(name.clone()));
            }
        }
        Ok(CheckedBooks(books))
    }
}

impl TallyFile {
    /// Returns `None` for a tally of no games, which is left out of the file.
    fn unless_empty(Tally { pins, games }: Tally) -> Option<TallyFile> {
        if games == 0 { None } else { Some(TallyFile { pins, games }) }
    }

    /// Checks that so many pins are possible in so many games. The error names `bowler`.
    fn check(self, bowler: &Name) -> Result<Tally, ContentError> {
        let TallyFile { pins, games } = self;
        Tally::new(pins, games).ok_or_else(|| ContentError::ImpossibleTally {
            bowler: bowler.clone(),
            pins,
            games,
        })
    }
}

impl BookFile {
    fn new(bowler: &Name, book: &Book) -> BookFile {
        let (entering, carried) = match book.start {
            Some(StartingAverage::Entering(average)) => (Some(Checked(average)), None),
            Some(StartingAverage::Carried(tally)) => (None, TallyFile::unless_empty(tally)),
            None => (None, None),
        };
        BookFile {
            bowler: bowler.clone(),
            entering,
            carried,
            hold: book.hold,
            earlier: TallyFile::unless_empty(book.earlier),
            fixed: book.fixed.map(Checked),
            kept: book.kept.map(Checked),
            group: book.group.map(BasisFile::from),
            handicap: book.handicap.map(Checked),
            bowled_on: book.bowled_on,
        }
    }

    fn into_named_book(self) -> Result<(Name, Book), ContentError> {
        let bowler = self.bowler;
        let carried = self.carried.map(|tally| tally.check(&bowler)).transpose()?;
        let start = match (self.entering, carried) {
            (Some(_), Some(_)) => return Err(ContentError::TwoStarts(bowler)),
            (Some(Checked(average)), None) => Some(StartingAverage::Entering(average)),
            (None, carried) => carried.map(StartingAverage::Carried),
        };
        let earlier = match self.earlier {
            Some(tally) => tally.check(&bowler)?,
            None => Tally::default(),
        };
        let book = Book {
            start,
            hold: self.hold,
            earlier,
            fixed: self.fixed.map(|Checked(average)| average),
            kept: self.kept.map(|Checked(average)| average),
            group: self.group.map(Basis::from),
            handicap: self.handicap.map(|Checked(pins)| pins),
            bowled_on: self.bowled_on,
        };
        Ok((bowler, book))
    }
}

impl TryFrom<Vec<BookFile>> for CheckedBooks {
    type Error = ContentError;

    fn try_from(files: Vec<BookFile>) -> Result<CheckedBooks, ContentError> {
        let books = files.into_iter().map(BookFile::into_named_book).collect::<Result<_, _>>()?;
        CheckedBooks::new(books)
    }
}

impl Serialize for CheckedBooks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let files = self.0.iter().map(|(bowler, book)| BookFile::new(bowler, book));
        serialize_one_per_line(files, serializer)
    }
}
