//! Making an edit: the one place that passes each kind to the method that makes it, and says what
//! was done.

use crate::{
    limits,
    series::{AppliedEdit, Arrival, Edit, EditError, Seat, Series, TeamId},
};

impl Series {
    /// Makes an edit whole, or not at all.
    pub fn apply(&mut self, edit: Edit) -> Result<AppliedEdit, EditError> {
        let mut edited = self.clone();
        if let Some(seat) = edit.seat() {
            edited.start_game_for(seat)?;
        }
        let done = edited.carry_out(edit)?;
        if edited.entry_count() > self.entry_count() {
            limits::SERIES.check(edited.entry_count())?;
        }
        *self = edited;
        Ok(done)
    }

    /// Returns a copy with all of the edits made.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Result<Series, EditError> {
        let mut series = self.clone();
        for edit in edits {
            series.apply(edit)?;
        }
        Ok(series)
    }

    /// Starts the game of `seat` if it is its team's next, and checks that the seat then exists.
    fn start_game_for(&mut self, seat: Seat) -> Result<(), EditError> {
        self.check_has_team(seat.team)?;
        if seat.game == self.team(seat.team).last_game().next() {
            self.start_next_game_with_any_bye(seat.team);
        }
        if self.get(seat).is_none() {
            return Err(EditError::NoSuchSeat);
        }
        Ok(())
    }

    fn check_has_team(&self, team: TeamId) -> Result<(), EditError> {
        if team.index() < self.teams().len() { Ok(()) } else { Err(EditError::NoSuchSeat) }
    }

    /// Makes an edit in place. If it is refused, the series may be left half changed.
    fn carry_out(&mut self, edit: Edit) -> Result<AppliedEdit, EditError> {
        // This is taken first, because the edit may give the game to somebody else.
        let subject = match edit.seat() {
            Some(seat) => format!("{}, game {}", self.bowler(seat), seat.game),
            None => String::new(),
        };
        let description = match edit {
            Edit::Bowl { seat, delivery } => return self.bowl(seat, delivery),
            Edit::Correct { seat, place, delivery } => return self.correct(seat, place, delivery),
            Edit::Clear { seat, place } => return self.clear(seat, place),
            Edit::Fill { seat, game } => {
                self.fill(seat, game)?;
                format!("{subject}: pasted")
            }
            Edit::Total { seat, score } => {
                self.set_total(seat, score);
                format!("{subject}: total {score}")
            }
            Edit::Rescore { seat, scoring } => {
                let upset = self.rescore(seat, scoring)?;
                return Ok(AppliedEdit::with_upset(format!("{subject}: {scoring} scoring"), upset));
            }
            Edit::MoveFrame { from, frame, to } => {
                let new_frame = self.move_frame(from, frame, to)?;
                format!("{subject}: frame {frame} is now {}'s frame {new_frame}", self.bowler(to))
            }
            Edit::ShiftFrames { from, frame, shift } => {
                self.shift_frames(from, frame, shift)?;
                format!("{subject}: frame {frame} and all since moved a row {shift}")
            }
            Edit::Equip { seat, place, bag } => {
                let description = format!("{subject}: ball {bag} from frame {}", place.frame);
                self.entry_mut(seat).equip(place, bag);
                description
            }
            Edit::NoteLine { seat, place, boards: Some(boards) } => {
                self.entry_mut(seat).lines.insert(place, boards);
                format!("{subject}: line {boards} from frame {}", place.frame)
            }
            Edit::NoteLine { seat, place, boards: None } => {
                self.entry_mut(seat).lines.remove(place);
                format!("{subject}: no move in frame {}", place.frame)
            }
            Edit::Annotate { seat, notes } => {
                self.entry_mut(seat).notes = notes;
                format!("{subject}: notes")
            }
            Edit::Relocate { seat, lanes } => {
                self.entry_mut(seat).lanes = lanes;
                match lanes {
                    Some(lanes) => format!("{subject}: {}", lanes.label()),
                    None => format!("{subject}: on the series' lanes"),
                }
            }
            Edit::StandDown { seat, away } => {
                self.stand_down(seat, away)?;
                format!("{subject}: {away}")
            }
            Edit::Arrive { seat, arrival } => {
                self.arrive(seat, arrival);
                match arrival {
                    Arrival::CatchUp => format!("{subject}: here now"),
                    Arrival::FromHere => format!("{subject}: joins late"),
                }
            }
            Edit::GoHome(seat) => {
                self.go_home(seat)?;
                format!("{subject}: went home")
            }
            Edit::Substitute { seat, place, bowler } => {
                self.substitute(seat, place, &bowler)?;
                format!("{subject}: {bowler} takes over in frame {}", place.frame)
            }
            Edit::Join { seat, bowler } => {
                self.join(seat, &bowler)?;
                format!("added {bowler}")
            }
            Edit::BowlEarlier(seat) => {
                self.bowl_earlier(seat)?;
                format!("{subject}: bowls earlier")
            }
            Edit::Withdraw(seat) => {
                self.withdraw(seat)?;
                format!("{subject}: out of the lineup")
            }
            Edit::StartGame(team) => {
                self.check_has_team(team)?;
                self.start_next_game_with_any_bye(team);
                format!("started game {}", self.team(team).last_game())
            }
            Edit::SetUp(set_up) => {
                self.apply_set_up(*set_up)?;
                "changed the set-up".into()
            }
            Edit::SetAverage { bowler, book } => {
                self.set_book(&bowler, book);
                format!("changed {bowler}'s average")
            }
            Edit::SetRules(league) => {
                self.set_league(league);
                "changed the rules".into()
            }
            Edit::SetFixture(fixture) => {
                self.change_fixture(fixture);
                "changed the week".into()
            }
            Edit::SetRuling(ruling) => {
                self.set_ruling(ruling);
                "set the points".into()
            }
            Edit::Identify { team, roster, name } => {
                self.check_has_team(team)?;
                let team = self.team_mut(team);
                team.roster = Some(roster);
                team.name = Some(name);
                "named a team".into()
            }
            Edit::Discount => {
                self.mark_uncounted();
                "no longer counted".into()
            }
            Edit::Rename { from, to } => {
                self.rename(&from, &to)?;
                format!("renamed {from} to {to}")
            }
            Edit::Redate { now, today } => {
                self.set_created(now);
                self.set_date(Some(today));
                format!("dated {today}")
            }
            Edit::Reschedule { date, lanes } => {
                self.set_date(date);
                self.set_lanes(lanes);
                format!("moved the match to {}", self.date_label())
            }
            Edit::Resume => {
                self.resume_unfinished_games();
                "resumed".into()
            }
        };
        Ok(AppliedEdit::new(description))
    }
}
