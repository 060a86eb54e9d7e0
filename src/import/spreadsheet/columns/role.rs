//! The things that a column can hold.

use std::fmt;

use serde::Deserialize;

use crate::{
    rules::{FrameNumber, Place},
    store::ColumnRole,
};

/// What a column holds. `assets/words.ron` refers to these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Role {
    Bowler,
    Surname,
    Team,
    Opponent,
    /// A bowler's group, such as women or juniors.
    Group,
    Date,
    Year,
    Month,
    Week,
    Event,
    Centre,
    Pattern,
    Lanes,
    Ball,
    Note,
    GameNumber,
    /// A team scoring app's `Team` or `Baker`.
    GameType,
    /// The way of scoring, which has to be one that pindeck knows.
    Scoring,
    /// Free text, which may name a way of scoring.
    Format,
    /// A game's score, with the game's number if the header has one.
    Score(Option<u8>),
    /// The scores of the bowler whose name is the header.
    OwnScores,
    /// A score, the sum of a row's games, or either with handicap: the other columns tell which.
    Total,
    /// The same as a total, but never with handicap.
    Pinfall,
    /// A score in most languages, and match points in English: the cells tell which.
    Points,
    /// The sum of a row's games.
    Series,
    Handicap,
    /// Some figure with handicap in it, which is nobody's score.
    WithHandicap,
    /// How many games a row of a standings sheet covers.
    GamesBowled,
    /// The average that a bowler came into a season with.
    Entering,
    Average,
    /// A mark that the row's scores, or the game with this number, were not bowled.
    Absent(Option<u8>),
    /// A mark that the row's scores were bowled.
    Present,
    /// All of a game's throws, in notation.
    Line,
    /// The frame that a row is about, in a table with a row for each frame.
    FrameNumber,
    /// The tenth frame's extra throws in columns of their own, in this order.
    Fill(u8),
    /// The throws of one frame.
    #[serde(skip)]
    Frame(FrameNumber),
    /// The score up to and including one frame.
    #[serde(skip)]
    RunningTotal(FrameNumber),
    /// The count or the mark of one throw.
    #[serde(skip)]
    Throw(Place),
    /// The pins that stood after one throw.
    #[serde(skip)]
    Standing(Place),
    /// The name of whoever made one throw.
    #[serde(skip)]
    Thrower(Place),
    /// Something that is known to be of no use.
    Ignore,
    Unknown,
}

impl Role {
    pub fn is_score(self) -> bool {
        matches!(self, Role::Score(_) | Role::OwnScores)
    }

    pub fn is_frame_or_throw(self) -> bool {
        matches!(self, Role::Frame(_) | Role::Throw(_))
    }

    /// Tells whether the column has a game, or part of one.
    pub fn is_game_data(self) -> bool {
        self.is_score() || self.is_frame_or_throw() || self == Role::Line
    }

    /// Tells whether any kind of spreadsheet takes anything from such a column.
    pub fn is_used(self) -> bool {
        !matches!(
            self,
            Role::Ignore
                | Role::Unknown
                | Role::WithHandicap
                | Role::GamesBowled
                | Role::FrameNumber
                | Role::RunningTotal(_)
        )
    }
}

impl From<ColumnRole> for Role {
    fn from(chosen: ColumnRole) -> Role {
        match chosen {
            ColumnRole::Bowler => Role::Bowler,
            ColumnRole::Score => Role::Score(None),
            ColumnRole::Date => Role::Date,
            ColumnRole::Game => Role::GameNumber,
            ColumnRole::Team => Role::Team,
            ColumnRole::Event => Role::Event,
            ColumnRole::Centre => Role::Centre,
            ColumnRole::Absent => Role::Absent(None),
            ColumnRole::Present => Role::Present,
            ColumnRole::Ignore => Role::Ignore,
            ColumnRole::OwnScores => Role::OwnScores,
            ColumnRole::Line => Role::Line,
            ColumnRole::Total => Role::Series,
            ColumnRole::Pattern => Role::Pattern,
            ColumnRole::Lanes => Role::Lanes,
            ColumnRole::Ball => Role::Ball,
            ColumnRole::Note => Role::Note,
            ColumnRole::Format => Role::Format,
            ColumnRole::Week => Role::Week,
            ColumnRole::Entering => Role::Entering,
            ColumnRole::Average => Role::Average,
        }
    }
}

/// This is the label above a column in a preview.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Role::Bowler => f.write_str("bowler"),
            Role::Surname => f.write_str("surname"),
            Role::Team => f.write_str("team"),
            Role::Opponent => f.write_str("opponent"),
            Role::Group => f.write_str("group"),
            Role::Date => f.write_str("date"),
            Role::Year => f.write_str("year"),
            Role::Month => f.write_str("month"),
            Role::Week => f.write_str("week"),
            Role::Event => f.write_str("event"),
            Role::Centre => f.write_str("centre"),
            Role::Pattern => f.write_str("pattern"),
            Role::Lanes => f.write_str("lanes"),
            Role::Ball => f.write_str("ball"),
            Role::Note => f.write_str("note"),
            Role::Pinfall => f.write_str("pinfall"),
            Role::Points => f.write_str("points"),
            Role::Handicap => f.write_str("handicap"),
            Role::Entering => f.write_str("entering"),
            Role::Average => f.write_str("average"),
            Role::Present => f.write_str("present"),
            Role::Line => f.write_str("line"),
            Role::Score(Some(game)) => write!(f, "score {game}"),
            Role::Score(None) => f.write_str("score"),
            Role::Absent(_) => f.write_str("absent"),
            Role::OwnScores => f.write_str("own-scores"),
            Role::GameNumber => f.write_str("game"),
            Role::GameType | Role::Scoring | Role::Format => f.write_str("format"),
            Role::Total | Role::Series => f.write_str("total"),
            Role::Frame(frame) => write!(f, "frame {frame}"),
            Role::Fill(_) => f.write_str("fill ball"),
            Role::Throw(place) => write!(f, "frame {}, {}", place.frame, place.ball),
            Role::Standing(place) => write!(f, "pins in frame {}", place.frame),
            Role::Thrower(place) => write!(f, "bowler of frame {}", place.frame),
            Role::Ignore
            | Role::Unknown
            | Role::WithHandicap
            | Role::GamesBowled
            | Role::FrameNumber
            | Role::RunningTotal(_) => f.write_str("not used"),
        }
    }
}
