//! What the scorer is in the middle of, and moving about the sheet.

use std::collections::HashMap;

use super::{
    cursor::{Cursor, Destination, Spot},
    pending::Pending,
};
use crate::{
    rules::{Place, Shot},
    series::{Edit, GameNumber, Halt, Seat, Series, Side},
    tui::{commands::Command, context::Context, motion::Motion},
};

#[derive(Default)]
pub struct Scorer {
    pub cursor: Cursor,
    /// What has been marked for each team's next throw, and for a correction.
    pub pending: HashMap<Spot, Pending>,
    /// The throw entered last.
    pub last: Option<Spot>,
    pub last_key: Option<LastKey>,
}

/// What the last key was, where that changes the meaning of the next.
#[derive(Clone, Copy)]
pub enum LastKey {
    /// A `-` that follows is part of a leave as it is written, and no miss.
    PinThatIsDown,
    /// Asking again is meant.
    AskedForExtraGame,
    /// With the cursor here. A `0` that follows makes it 10.
    CountOfOne(Cursor),
}

fn places(seat: Seat, series: &Series) -> Vec<Place> {
    series[seat].game().iter().flat_map(|game| game.shots()).map(Shot::place).collect()
}

impl Scorer {
    /// The row that the cursor is on.
    pub fn seat(&self, cx: &Context) -> Seat {
        match self.cursor {
            Cursor::Turn => cx.series().up(cx.book.live().team),
            Cursor::Row(seat) | Cursor::Throw(seat, _) => seat,
        }
    }

    pub fn aim(&self, cx: &Context) -> Result<Destination, Halt> {
        let series = cx.series();
        match self.cursor {
            Cursor::Turn => series.next_throw(cx.book.live().team).map(Destination::from),
            Cursor::Row(seat) => series.throw_on(seat).map(Destination::from),
            Cursor::Throw(seat, place) => {
                Destination::at((seat, place), series).ok_or(Halt::NotBowling)
            }
        }
    }

    /// The rows on the sheet. Each team is in its own game, unless another is being looked at.
    pub fn seats(&self, cx: &Context) -> Vec<Seat> {
        let series = cx.series();
        let focus = self.seat(cx);
        let elsewhere = focus.game != series.up(focus.team).game;
        let game = |team| match series.team(team) {
            own if elsewhere => focus.game.min(own.last_game()),
            own => own.turn().game,
        };
        series.team_ids().flat_map(|team| series.lineup(team, game(team))).collect()
    }

    /// Returns to the turn from a row or throw that is no longer there.
    pub fn mend_cursor(&mut self, cx: &Context) {
        let is_there = match self.cursor {
            Cursor::Turn => true,
            Cursor::Row(seat) => {
                cx.series().get(seat).is_some() && seat != cx.series().up(seat.team)
            }
            Cursor::Throw(seat, place) => Destination::at((seat, place), cx.series()).is_some(),
        };
        if !is_there {
            self.cursor = Cursor::Turn;
        }
    }

    /// Once a row has had its change, the next throw is again for whoever is up. An earlier game
    /// stays in view.
    pub fn follow_edit(&mut self, edited: Seat, cx: &Context) {
        if let Cursor::Row(_) = self.cursor
            && cx
                .series()
                .get(edited)
                .is_none_or(|_| edited.game >= cx.series().up(edited.team).game)
        {
            self.cursor = Cursor::Turn;
        }
        self.mend_cursor(cx);
    }

    pub fn look_at(&mut self, seat: Seat, cx: &mut Context) {
        cx.book.attend_to(seat.team);
        self.cursor = Cursor::Row(seat);
        self.mend_cursor(cx);
    }

    /// Selects the throw in a box or, for an empty box, the nearest before it in that frame.
    /// With none there, it goes to the row.
    pub fn select(&mut self, seat: Seat, place: Place, cx: &mut Context) {
        let is_due = cx.series()[seat].due().is_some_and(|due| due.place() == place);
        let mut thrown = places(seat, cx.series()).into_iter();
        match thrown.rfind(|other| other.frame == place.frame && *other <= place) {
            Some(place) if !is_due => self.cursor = Cursor::Throw(seat, place),
            _ => self.look_at(seat, cx),
        }
    }

    /// The last throw on the row being looked at; or the one entered last; or, when that is not
    /// known, the team's latest in order of play.
    pub fn latest_throw(&self, cx: &Context) -> Option<Spot> {
        let series = cx.series();
        let focus = self.seat(cx);
        let last_on = |seat| Some((seat, places(seat, series).pop()?));
        let is_bowled =
            |&spot: &Spot| Destination::at(spot, series).is_some_and(|aim| aim.old.is_some());
        let nearest =
            if self.cursor == Cursor::Turn { self.last.filter(is_bowled) } else { last_on(focus) };
        nearest.or_else(|| {
            GameNumber::first(focus.game.number()).rev().find_map(|game| {
                let throws = series.lineup(focus.team, game).filter_map(last_on);
                throws.max_by_key(|(_, place)| place.frame)
            })
        })
    }

    pub fn select_earlier(&mut self, cx: &Context) {
        let earlier = match self.cursor.selected() {
            Some((seat, place)) => places(seat, cx.series())
                .into_iter()
                .rfind(|&other| other < place)
                .map(|other| (seat, other)),
            None => self.latest_throw(cx),
        };
        if earlier.is_some() {
            self.cursor = Cursor::selecting(earlier);
        }
    }

    pub fn select_later(&mut self, cx: &Context) {
        if let Some((seat, place)) = self.cursor.selected() {
            let later = places(seat, cx.series()).into_iter().find(|&other| other > place);
            self.cursor = Cursor::selecting(later.map(|later| (seat, later)));
        }
    }

    pub fn change_row(&mut self, motion: Motion, cx: &mut Context) {
        let (mut seats, from) = (self.seats(cx), self.seat(cx));
        if self.cursor.selected().is_some() {
            seats.retain(|&seat| seat == from || !places(seat, cx.series()).is_empty());
        }
        let at = seats.iter().position(|&seat| seat == from).unwrap_or(0);
        let seat = seats[motion.around(at, seats.len())];
        match self.cursor.selected() {
            Some((_, place)) => {
                let near = places(seat, cx.series()).into_iter().rfind(|&other| other <= place);
                self.cursor = Cursor::selecting(near.map(|near| (seat, near)));
            }
            None => self.look_at(seat, cx),
        }
    }

    pub fn go_to_lane(&mut self, side: Side, cx: &mut Context) {
        match cx.series().next_on(side) {
            _ if !cx.series().is_match() => {
                let league = cx.key(Command::League);
                cx.warn(format_args!(
                    "Changing lanes needs two teams. Press {league} to set them up."
                ));
            }
            // A team between games keeps its finished game in view.
            Some(seat) if seat.game != cx.series().up(seat.team).game => {
                self.look_at(cx.series().up(seat.team), cx)
            }
            Some(seat) => self.look_at(seat, cx),
            None => {
                let rows = cx.keymap.joined(&[Command::PreviousBowler, Command::NextBowler]);
                cx.warn(format_args!("Nobody is due on the {side} lane. {rows} picks a bowler."));
            }
        }
    }

    pub fn previous_game(&mut self, cx: &mut Context) {
        let Seat { game, team, .. } = self.seat(cx);
        self.look_at(cx.series().up_in(team, game.previous().unwrap_or(game)), cx);
    }

    pub fn next_game(&mut self, last_key: Option<LastKey>, cx: &mut Context) {
        let (series, Seat { game, team, .. }) = (cx.series(), self.seat(cx));
        if series.team(team).has_started(game.next()) {
            self.look_at(series.up_in(team, game.next()), cx);
        } else if !series.lineup(team, game).any(|seat| series.has_score(seat)) {
            cx.warn("This game has not begun, so there is no next one yet.");
        } else if series.is_last_game(game) && !matches!(last_key, Some(LastKey::AskedForExtraGame))
        {
            self.last_key = Some(LastKey::AskedForExtraGame);
            let again = cx.key(Command::NextGame);
            cx.warn(format_args!("That was the last game. Press {again} again for an extra one."));
        } else {
            cx.book.attend_to(team);
            cx.edit(Edit::StartGame(team));
            self.cursor = Cursor::Turn;
            self.last = None;
        }
    }

    pub fn pending(&self, aim: Destination) -> Pending {
        self.pending.get(&aim.spot()).cloned().unwrap_or_default()
    }

    /// Forgets marks for a throw that is no longer due.
    pub fn mend_marks(&mut self, cx: &Context) {
        let series = cx.series();
        let live = series.team_ids().filter_map(|team| series.next_throw(team).ok());
        let aims: Vec<_> = live.map(Destination::from).chain(self.aim(cx)).collect();
        self.pending.retain(|&spot, pending| {
            aims.iter()
                .any(|aim| aim.spot() == spot && (pending.marks.pins() - aim.standing()).is_empty())
        });
    }

    /// Drops the marks or, with none, returns to whoever is up.
    pub fn escape(&mut self, cx: &Context) {
        let dropped = self.aim(cx).ok().and_then(|aim| self.pending.remove(&aim.spot()));
        if dropped.is_none_or(|pending| pending.is_empty()) {
            self.cursor = Cursor::Turn;
        }
    }
}
