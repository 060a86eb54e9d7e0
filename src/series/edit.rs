//! Every change to a series, as a value that names its target.

use jiff::{Timestamp, civil::Date};

use super::{
    Arrival, Away, Bag, Book, Delivery, Entry, Fixture, Lanes, League, Notes, RosterId, Ruling,
    Score, Seat, Series, SetUp, Shift, TeamId, words::aftermath,
};
use crate::{
    limits::{self, Excess},
    rules::{FrameNumber, Game, Place, Scoring, ThrowError, Upset},
    text::Name,
};

/// An edit with a [`Seat`] changes that game and no other. Aimed at the game after a team's last,
/// it starts that game first.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The throw that is due. Its bowler takes the turn.
    Bowl(Seat, Delivery),
    Correct(Seat, Place, Delivery),
    Clear(Seat, Place),
    /// Many throws at once, which carry on from those already entered.
    Fill(Seat, Game),
    Total(Seat, Score),
    Rescore(Seat, Scoring),
    /// A frame goes to another row.
    MoveFrame(Seat, FrameNumber, Seat),
    /// A frame, and all that the team has entered since, goes along by one row.
    ShiftFrames(Seat, FrameNumber, Shift),
    /// The balls in use from one throw on.
    Equip(Seat, Place, Bag),
    Annotate(Seat, Notes),
    Relocate(Seat, Option<Lanes>),
    StandDown(Seat, Away),
    Arrive(Seat, Arrival),
    GoHome(Seat),
    /// Somebody else bowls from one throw on.
    Substitute(Seat, Place, Name),
    /// A new bowler joins the team and game of the seat, at the end of the order.
    Join(Seat, Name),
    BowlEarlier(Seat),
    /// The bowler is in the lineup no longer.
    Withdraw(Seat),
    StartGame(TeamId),

    SetUp(Box<SetUp>),
    SetAverage(Name, Book),
    SetRules(League),
    SetFixture(Option<Fixture>),
    SetRuling(Option<Ruling>),
    /// Says which of its season's teams a team is, and what that is called.
    Identify(TeamId, RosterId, Name),
    /// Its games have been put into another series, and count there.
    Discount,
    Rename {
        from: Name,
        to: Name,
    },
    /// The series was set up on one day and begins on another.
    Redate(Timestamp, Date),
    /// A match is bowled on another day, or other lanes.
    Reschedule(Option<Date>, Option<Lanes>),
    /// Each team's turn goes back to its first game that is not over.
    Resume,
}

/// What an edit did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Done {
    /// Such as `Ann, frame 3: strike`.
    pub words: String,
    /// What became of throws that the edit did not name.
    pub upset: Upset,
}

/// Why an edit was refused. The series is then as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Throw(#[from] ThrowError),
    #[error("that would be {0}")]
    TooLarge(#[from] Excess),
    #[error("this series has no such game")]
    NoSuchSeat,
    #[error("{0} has no throw due")]
    NoThrowDue(Name),
    #[error("{0} has no frames in this game")]
    NoFrames(Name),
    #[error("{0} is in the middle of another game")]
    AnotherGame(Name),
    #[error("{0} already has a score")]
    HasBowled(Name),
    #[error("there is a {0} here already: tell two people apart with an initial")]
    SameName(Name),
    #[error("a series needs a bowler")]
    LastBowler,
    #[error("{0} bowls first already")]
    AlreadyFirst(Name),
    #[error("there is no frame to move it to")]
    NoRoom,
    #[error(
        "some throws would not fit there, such as a tenth frame's extra ones: clear them first"
    )]
    WouldNotFit,
    #[error("that would change who threw earlier frames: use a substitute, or end the game first")]
    BakerUnderWay,
}

impl Edit {
    /// The game that it is aimed at. One without is for the series as a whole.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Edit::Bowl(seat, _)
            | Edit::Correct(seat, ..)
            | Edit::Clear(seat, _)
            | Edit::Fill(seat, _)
            | Edit::Total(seat, _)
            | Edit::Rescore(seat, _)
            | Edit::MoveFrame(seat, ..)
            | Edit::ShiftFrames(seat, ..)
            | Edit::Equip(seat, ..)
            | Edit::Annotate(seat, _)
            | Edit::Relocate(seat, _)
            | Edit::StandDown(seat, _)
            | Edit::Arrive(seat, _)
            | Edit::GoHome(seat)
            | Edit::Substitute(seat, ..)
            | Edit::Join(seat, _)
            | Edit::BowlEarlier(seat)
            | Edit::Withdraw(seat) => Some(seat),
            Edit::StartGame(_)
            | Edit::SetUp(_)
            | Edit::SetAverage(..)
            | Edit::SetRules(_)
            | Edit::SetFixture(_)
            | Edit::SetRuling(_)
            | Edit::Identify(..)
            | Edit::Discount
            | Edit::Rename { .. }
            | Edit::Redate(..)
            | Edit::Reschedule(..)
            | Edit::Resume => None,
        }
    }

    /// Whether it means the same in `now` as it did in `seen`, which is what its maker had in view.
    pub fn still_fits(&self, seen: &Series, now: &Series) -> bool {
        let Some(seat) = self.seat() else {
            return !matches!(self, Edit::SetUp(_)) || seen.set_up() == now.set_up();
        };
        let [then, entry] = [seen, now].map(|series| series.get(seat));
        let is_throw = matches!(self, Edit::Bowl(..));
        is_the_same_row(seat, seen, now)
            && (then == entry || is_throw && then.map(Entry::due) == entry.map(Entry::due))
    }

    /// The seat that it enters a score for, if it is scoring and not mending or arranging.
    pub fn scores_for(&self) -> Option<Seat> {
        match *self {
            Edit::Bowl(seat, _) | Edit::Fill(seat, _) | Edit::Total(seat, _) => Some(seat),
            _ => None,
        }
    }
}

/// Whether a seat's row is the same bowler's in two versions of a series, even if renamed.
fn is_the_same_row(seat: Seat, seen: &Series, now: &Series) -> bool {
    match (row_name(seen, seat), row_name(now, seat)) {
        (Some(old), Some(new)) => old.is(new) || (!now.has_name(old) && !seen.has_name(new)),
        (old, new) => old.is_none() && new.is_none(),
    }
}

fn row_name(series: &Series, seat: Seat) -> Option<&Name> {
    let mut slots = series.teams.get(seat.team.index())?.slots();
    slots.nth(seat.slot.index()).map(|slot| &slot.name)
}

impl Done {
    pub(super) fn upsetting(words: String, upset: Upset) -> Done {
        Done { words: words + &aftermath(upset), upset }
    }
}

impl<T: Into<String>> From<T> for Done {
    fn from(words: T) -> Done {
        Done { words: words.into(), upset: Upset::default() }
    }
}

impl Series {
    /// Makes an edit whole, or not at all.
    pub fn apply(&mut self, edit: Edit) -> Result<Done, EditError> {
        let mut edited = self.clone();
        if let Some(seat) = edit.seat() {
            edited.start_game_for(seat)?;
        }
        let done = edited.carry_out(edit)?;
        if edited.size() > self.size() {
            limits::SERIES.check(edited.size())?;
        }
        *self = edited;
        Ok(done)
    }

    /// A copy with all of the edits made.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Result<Series, EditError> {
        let mut series = self.clone();
        edits.into_iter().try_for_each(|edit| series.apply(edit).map(drop)).map(|()| series)
    }

    fn start_game_for(&mut self, seat: Seat) -> Result<(), EditError> {
        let team = self.teams.get(seat.team.index()).ok_or(EditError::NoSuchSeat)?;
        if seat.game == team.last_game().next() {
            self.start_game(seat.team);
        }
        self.get(seat).map(drop).ok_or(EditError::NoSuchSeat)
    }

    fn carry_out(&mut self, edit: Edit) -> Result<Done, EditError> {
        let whose = edit.seat().map(|seat| format!("{}, game {}", self.bowler(seat), seat.game));
        let say = |what: &str| Done::from(format!("{}: {what}", whose.as_deref().unwrap_or("")));
        Ok(match edit {
            Edit::Bowl(seat, delivery) => self.bowl(seat, delivery)?,
            Edit::Correct(seat, place, delivery) => self.correct(seat, place, delivery)?,
            Edit::Clear(seat, place) => self.clear(seat, place)?,
            Edit::Fill(seat, game) => self.fill(seat, game).map(|()| say("pasted"))?,
            Edit::Total(seat, score) => {
                self.set_total(seat, score);
                say(&format!("total {score}"))
            }
            Edit::Rescore(seat, scoring) => {
                let upset = self.rescore(seat, scoring)?;
                Done::upsetting(say(&format!("{scoring} scoring")).words, upset)
            }
            Edit::MoveFrame(from, frame, to) => {
                let landed = self.move_frame(from, frame, to)?;
                say(&format!("frame {frame} is now {}'s frame {landed}", self.bowler(to)))
            }
            Edit::ShiftFrames(from, frame, shift) => {
                self.shift_frames(from, frame, shift)?;
                say(&format!("frame {frame} and all since moved a row {shift}"))
            }
            Edit::Equip(seat, place, bag) => {
                let done = say(&format!("ball {bag} from frame {}", place.frame));
                self.entry_mut(seat).equip(place, bag);
                done
            }
            Edit::Annotate(seat, notes) => {
                self.entry_mut(seat).notes = notes;
                say("notes")
            }
            Edit::Relocate(seat, lanes) => {
                self.entry_mut(seat).lanes = lanes;
                say(&lanes.map_or("on the series' lanes".into(), Lanes::label))
            }
            Edit::StandDown(seat, away) => {
                self.stand_down(seat, away).map(|()| say(&away.to_string()))?
            }
            Edit::Arrive(seat, arrival) => {
                self.arrive(seat, arrival);
                say(if arrival == Arrival::CatchUp { "here now" } else { "joins late" })
            }
            Edit::GoHome(seat) => self.go_home(seat).map(|()| say("went home"))?,
            Edit::Substitute(seat, place, bowler) => {
                let done = say(&format!("{bowler} takes over in frame {}", place.frame));
                self.substitute(seat, place, bowler).map(|()| done)?
            }
            Edit::Join(seat, bowler) => {
                let done = format!("added {bowler}").into();
                self.join(seat, bowler).map(|()| done)?
            }
            Edit::BowlEarlier(seat) => self.bowl_earlier(seat).map(|()| say("bowls earlier"))?,
            Edit::Withdraw(seat) => self.withdraw(seat).map(|()| say("out of the lineup"))?,
            Edit::StartGame(team) => {
                self.teams.get(team.index()).ok_or(EditError::NoSuchSeat)?;
                self.start_game(team);
                format!("started game {}", self.team(team).last_game()).into()
            }
            Edit::SetUp(set_up) => {
                self.take_set_up(*set_up)?;
                "changed the set-up".into()
            }
            Edit::SetAverage(bowler, book) => {
                self.set_book(&bowler, book);
                format!("changed {bowler}'s average").into()
            }
            Edit::SetRules(league) => {
                self.league = league;
                "changed the rules".into()
            }
            Edit::SetFixture(fixture) => {
                if let Some((old, new)) = self.fixture.as_ref().zip(fixture.as_ref())
                    && self.details.event.as_ref() == Some(&old.label)
                {
                    self.details.event = Some(new.label.clone());
                }
                self.fixture = fixture;
                "changed the week".into()
            }
            Edit::SetRuling(ruling) => {
                self.ruling = ruling;
                "set the points".into()
            }
            Edit::Identify(team, roster, name) => {
                let team = self.teams.get_mut(team.index()).ok_or(EditError::NoSuchSeat)?;
                (team.roster, team.name) = (Some(roster), Some(name));
                "named a team".into()
            }
            Edit::Discount => {
                self.details.uncounted = true;
                "no longer counted".into()
            }
            Edit::Rename { from, to } => {
                self.rename(&from, &to)?;
                format!("renamed {from} to {to}").into()
            }
            Edit::Redate(now, today) => {
                self.created = now;
                self.date = Some(today);
                format!("dated {today}").into()
            }
            Edit::Reschedule(date, lanes) => {
                (self.date, self.details.lanes) = (date, lanes);
                format!("moved the match to {}", self.day()).into()
            }
            Edit::Resume => {
                for team in self.team_ids() {
                    let game =
                        self.team(team).games().find(|&game| !self.team(team).has_ended(game));
                    game.filter(|&game| game != self.up(team).game)
                        .inspect(|&game| self.turn_to(team, game));
                }
                "resumed".into()
            }
        })
    }
}
