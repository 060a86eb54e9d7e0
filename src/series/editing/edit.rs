//! Every change to a series, as a value that names its target.

use jiff::{Timestamp, civil::Date};

use crate::{
    rules::{FrameNumber, Game, Place, Scoring},
    series::{
        Arrival, Away, Bag, Boards, Book, Delivery, Entry, Fixture, Lanes, League, Notes, RosterId,
        Ruling, Score, Seat, Series, SetUp, Shift, TeamId,
    },
    text::Name,
};

/// One change to a series.
///
/// An edit with a [`Seat`] changes that game and no other. Aimed at the game after a team's last,
/// it starts that game first.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Enters the throw that is due. Its bowler takes the turn.
    Bowl {
        seat: Seat,
        delivery: Delivery,
    },
    /// Replaces a throw, or fills a gap.
    Correct {
        seat: Seat,
        place: Place,
        delivery: Delivery,
    },
    /// Takes a throw out.
    Clear {
        seat: Seat,
        place: Place,
    },
    /// Enters many throws at once, as a game that carries on from those already entered.
    Fill {
        seat: Seat,
        game: Game,
    },
    /// Gives a game a score without any frames.
    Total {
        seat: Seat,
        score: Score,
    },
    /// Changes how a game is scored.
    Rescore {
        seat: Seat,
        scoring: Scoring,
    },
    /// Moves a frame to another row.
    MoveFrame {
        from: Seat,
        frame: FrameNumber,
        to: Seat,
    },
    /// Moves a frame, and all that the team has entered since, along by one row.
    ShiftFrames {
        from: Seat,
        frame: FrameNumber,
        shift: Shift,
    },
    /// Says which balls are in use from one throw on.
    Equip {
        seat: Seat,
        place: Place,
        bag: Bag,
    },
    /// Notes the line that holds on a throw's lane from that throw on, or with `None` takes out the
    /// one that was noted there.
    NoteLine {
        seat: Seat,
        place: Place,
        boards: Option<Boards>,
    },
    /// Replaces the notes on a game and its frames.
    Annotate {
        seat: Seat,
        notes: Notes,
    },
    /// Puts one game on other lanes, or back on the series'.
    Relocate {
        seat: Seat,
        lanes: Option<Lanes>,
    },
    /// Marks a row that has not bowled as absent, vacant or sitting out.
    StandDown {
        seat: Seat,
        away: Away,
    },
    /// Brings a bowler who was away into the game.
    Arrive {
        seat: Seat,
        arrival: Arrival,
    },
    /// The bowler leaves, and their game stops where it is.
    GoHome(Seat),
    /// Has somebody else bowl from one throw on.
    Substitute {
        seat: Seat,
        place: Place,
        bowler: Name,
    },
    /// Adds a bowler to the team and game of the seat, at the end of the order.
    Join {
        seat: Seat,
        bowler: Name,
    },
    /// Swaps the bowler with the one before in the order.
    BowlEarlier(Seat),
    /// Takes the bowler out of the lineup.
    Withdraw(Seat),
    /// Adds a game after the team's last.
    StartGame(TeamId),

    /// Changes the date, details, rules and lineups together.
    SetUp(Box<SetUp>),
    /// Replaces what a bowler's average rests on.
    SetAverage {
        bowler: Name,
        book: Book,
    },
    SetRules(League),
    SetFixture(Option<Fixture>),
    SetRuling(Option<Ruling>),
    /// Says which of its season's teams a team is, and what that is called.
    Identify {
        team: TeamId,
        roster: RosterId,
        name: Name,
    },
    /// Stops the series counting, because its games have been put into another and count there.
    Discount,
    /// Respells a bowler or a Baker team wherever the name stands.
    Rename {
        from: Name,
        to: Name,
    },
    /// Dates a series afresh that was set up on one day and begins on another.
    Redate {
        now: Timestamp,
        today: Date,
    },
    /// Moves a match to another day, or to other lanes.
    Reschedule {
        date: Option<Date>,
        lanes: Option<Lanes>,
    },
    /// Takes each team's turn back to its first game that is not over.
    Resume,
}

impl Edit {
    /// Returns the game that it is aimed at. An edit without one is for the series as a whole.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Edit::Bowl { seat, .. }
            | Edit::Correct { seat, .. }
            | Edit::Clear { seat, .. }
            | Edit::Fill { seat, .. }
            | Edit::Total { seat, .. }
            | Edit::Rescore { seat, .. }
            | Edit::MoveFrame { from: seat, .. }
            | Edit::ShiftFrames { from: seat, .. }
            | Edit::Equip { seat, .. }
            | Edit::NoteLine { seat, .. }
            | Edit::Annotate { seat, .. }
            | Edit::Relocate { seat, .. }
            | Edit::StandDown { seat, .. }
            | Edit::Arrive { seat, .. }
            | Edit::GoHome(seat)
            | Edit::Substitute { seat, .. }
            | Edit::Join { seat, .. }
            | Edit::BowlEarlier(seat)
            | Edit::Withdraw(seat) => Some(seat),
            Edit::StartGame(_)
            | Edit::SetUp(_)
            | Edit::SetAverage { .. }
            | Edit::SetRules(_)
            | Edit::SetFixture(_)
            | Edit::SetRuling(_)
            | Edit::Identify { .. }
            | Edit::Discount
            | Edit::Rename { .. }
            | Edit::Redate { .. }
            | Edit::Reschedule { .. }
            | Edit::Resume => None,
        }
    }

    /// Whether it means the same in `current` as it did in `seen`, which is the version of the
    /// series that its maker had in view.
    pub fn still_fits(&self, seen: &Series, current: &Series) -> bool {
        let Some(seat) = self.seat() else {
            return match self {
                Edit::SetUp(_) => seen.set_up() == current.set_up(),
                _ => true,
            };
        };
        if !is_the_same_row(seat, seen, current) {
            return false;
        }
        let seen_entry = seen.get(seat);
        let current_entry = current.get(seat);
        match self {
            // A throw needs only that the same throw is still due.
            Edit::Bowl { .. } => seen_entry.map(Entry::due) == current_entry.map(Entry::due),
            _ => seen_entry == current_entry,
        }
    }

    /// Returns the seat that it enters a score for, if it is scoring and not mending or arranging.
    pub fn scored_seat(&self) -> Option<Seat> {
        match *self {
            Edit::Bowl { seat, .. } | Edit::Fill { seat, .. } | Edit::Total { seat, .. } => {
                Some(seat)
            }
            _ => None,
        }
    }
}

/// Whether a seat's row is the same bowler's in two versions of a series, even if renamed.
fn is_the_same_row(seat: Seat, seen: &Series, current: &Series) -> bool {
    match (row_name(seen, seat), row_name(current, seat)) {
        (Some(old), Some(new)) if old.is_same_as(new) => true,
        // After a renaming, each version has only one of the two names.
        (Some(old), Some(new)) => !current.has_name(old) && !seen.has_name(new),
        (None, None) => true,
        _ => false,
    }
}

/// Returns the name of the slot of `seat`, if the series has that slot.
fn row_name(series: &Series, seat: Seat) -> Option<&Name> {
    let team = series.teams().get(seat.team.index())?;
    let slot = team.slots().nth(seat.slot.index())?;
    Some(&slot.name)
}
