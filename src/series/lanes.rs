//! Which lane each frame is bowled on.

use std::{fmt, num::NonZeroU16, str::FromStr};

use super::{GameNumber, Seat, Series, TeamId, ValueError};
use crate::rules::FrameNumber;

pub type Lane = NonZeroU16;

/// One lane, or a pair written with the starting lane first: `7-8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    start: Lane,
    other: Lane,
}

/// As the bowler sees it: a lane of a pair, or a side of a pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Lanes {
    pub fn single(lane: Lane) -> Lanes {
        Lanes { start: lane, other: lane }
    }

    pub fn pair(start: Lane, other: Lane) -> Lanes {
        Lanes { start, other }
    }

    /// The starting lane, and the other if there is one.
    pub fn each(self) -> impl Iterator<Item = Lane> {
        [self.start, self.other].into_iter().take(if self.is_pair() { 2 } else { 1 })
    }

    pub fn lowest(self) -> Lane {
        self.on(Side::Left)
    }

    pub fn is_pair(self) -> bool {
        self.start != self.other
    }

    /// `lane 7` or `lanes 7-8`.
    pub fn label(self) -> String {
        format!("{} {self}", if self.is_pair() { "lanes" } else { "lane" })
    }

    pub fn on(self, side: Side) -> Lane {
        match side {
            Side::Left => self.start.min(self.other),
            Side::Right => self.start.max(self.other),
        }
    }

    fn side_after(lanes: Option<Lanes>, swaps: usize) -> Side {
        let starts_right = lanes.is_some_and(|lanes| lanes.start > lanes.other);
        if starts_right == swaps.is_multiple_of(2) { Side::Right } else { Side::Left }
    }
}

/// A bowler's claim on a lane. The least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    /// A team-mate bowls before them.
    waiting: bool,
    game: GameNumber,
    frame: FrameNumber,
}

impl Series {
    /// Teams swap lanes each frame, and start a game where the last one ended.
    pub fn side(&self, seat: Seat, frame: FrameNumber) -> Side {
        match self.get(seat).and_then(|entry| entry.lanes) {
            Some(own) => Lanes::side_after(Some(own), frame.index()),
            None => {
                let swaps = seat.team.index() + seat.game.index() + frame.index();
                Lanes::side_after(self.details.lanes, swaps)
            }
        }
    }

    /// The oil pattern that a game was bowled on.
    pub fn pattern(&self, seat: Seat) -> Option<&crate::text::Name> {
        self[seat].pattern.as_ref().or(self.details.pattern.as_ref())
    }

    pub fn lane(&self, seat: Seat, frame: FrameNumber) -> Option<Lane> {
        let lanes = self.get(seat).and_then(|entry| entry.lanes).or(self.details.lanes)?;
        Some(lanes.on(self.side(seat, frame)))
    }

    /// `lane 7`, or `left lane` in a match without numbers.
    pub fn lane_in_words(&self, seat: Seat, frame: FrameNumber) -> Option<String> {
        let numbered = self.lane(seat, frame).map(|lane| format!("lane {lane}"));
        numbered.or_else(|| self.is_match().then(|| format!("{} lane", self.side(seat, frame))))
    }

    /// Who bowls next on one lane of the pair: the bowler who is up and due there.
    ///
    /// As the teams swap, both can be bound for one lane, and the earlier frame has it first. The
    /// other lane is then for whoever is next due there, and a team-mate who is still a frame
    /// behind keeps their claim.
    pub fn next_on(&self, side: Side) -> Option<Seat> {
        let claims = self.team_ids().flat_map(|team| self.claims(team));
        let here = claims.filter(|&(seat, claim)| self.side(seat, claim.frame) == side);
        here.min_by_key(|&(_, claim)| claim).map(|(seat, _)| seat)
    }

    /// Each of a team's bowlers who has a throw due, in bowling order.
    fn claims(&self, team: TeamId) -> Vec<(Seat, Claim)> {
        let Ok((up, due)) = self.next_throw(team) else { return Vec::new() };
        let first = Claim { waiting: false, game: up.game, frame: due.place().frame };
        let after_up: Vec<_> = self.lineup(team, up.game).skip_while(|&seat| seat != up).collect();
        let others = self.lineup(team, up.game).filter(|&seat| seat != up).filter_map(|seat| {
            let frame = self[seat].due()?.place().frame;
            let is_behind = frame < first.frame && after_up.contains(&seat);
            Some((seat, Claim { waiting: !is_behind, frame, ..first }))
        });
        [(up, first)].into_iter().chain(others).collect()
    }
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_pair() { write!(f, "{}-{}", self.start, self.other) } else { self.start.fmt(f) }
    }
}

impl FromStr for Lanes {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Lanes, ValueError> {
        let words = text.split(['-', '–', '/', '&', ',', ' ']).filter(|word| !word.is_empty());
        match words.map(str::parse).collect::<Result<Vec<Lane>, _>>().as_deref() {
            Ok(&[lane]) => Ok(Lanes::single(lane)),
            Ok(&[start, other]) => Ok(Lanes { start, other }),
            _ => Err(ValueError::NotLanes(text.into())),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Left => "left",
            Side::Right => "right",
        })
    }
}
