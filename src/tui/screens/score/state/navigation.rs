//! Moving the cursor about the sheet: from throw to throw, row to row and game to game.

use super::{
    cursor::{Cursor, Spot},
    destination::Destination,
    scorer::Scorer,
};
use crate::{
    rules::{Place, Shot},
    series::{GameNumber, Seat, Series, Side},
    tui::{commands::Command, context::Context, motion::Motion},
};

impl Scorer {
    /// Puts the cursor on a row, and makes its team the one that is being scored.
    pub fn look_at(&mut self, seat: Seat, context: &mut Context) {
        context.scorebook.set_live_team(seat.team);
        self.cursor = Cursor::Row(seat);
        self.drop_stale_cursor(context);
    }

    /// Once a row has had its change, the next throw is again for whoever is up. An earlier game
    /// stays in view.
    pub fn follow_edit(&mut self, edited: Seat, context: &Context) {
        if let Cursor::Row(_) = self.cursor {
            let series = context.live_series();
            let is_in_earlier_game =
                series.get(edited).is_some() && edited.game < series.seat_up(edited.team).game;
            if !is_in_earlier_game {
                self.cursor = Cursor::Turn;
            }
        }
        self.drop_stale_cursor(context);
    }

    /// Selects the throw in a box or, for an empty box, the nearest before it in that frame.
    /// With none there, it goes to the row.
    pub fn select_box(&mut self, seat: Seat, place: Place, context: &mut Context) {
        let series = context.live_series();
        let is_due = series[seat].due().is_some_and(|due| due.place() == place);
        let nearest = thrown_places(seat, series)
            .into_iter()
            .rfind(|&thrown| thrown.frame == place.frame && thrown <= place);
        match nearest {
            Some(place) if !is_due => self.cursor = Cursor::Throw { seat, place },
            _ => self.look_at(seat, context),
        }
    }

    /// Selects the first throw that is missing from the game in view.
    pub fn select_first_gap(&mut self, context: &mut Context) {
        match context.live_series().first_gap(self.focus(context).game) {
            Some((seat, place)) => self.cursor = Cursor::Throw { seat, place },
            None => context.inform("No throw is missing."),
        }
    }

    /// The last throw on the row being looked at; or the one entered last; or, when that is not
    /// known, the team's latest in order of play.
    pub fn latest_throw(&self, context: &Context) -> Option<Spot> {
        let series = context.live_series();
        let focus = self.focus(context);
        let nearest = if self.cursor == Cursor::Turn {
            self.last_entered.filter(|&spot| holds_a_throw(spot, series))
        } else {
            last_throw_on(focus, series)
        };
        nearest.or_else(|| teams_latest_throw(focus, series))
    }

    /// Selects the throw before the selected one or, with none selected, the latest.
    pub fn select_earlier(&mut self, context: &Context) {
        let earlier = match self.cursor.selected() {
            Some((seat, selected)) => thrown_places(seat, context.live_series())
                .into_iter()
                .rfind(|&place| place < selected)
                .map(|place| (seat, place)),
            None => self.latest_throw(context),
        };
        if let Some((seat, place)) = earlier {
            self.cursor = Cursor::Throw { seat, place };
        }
    }

    /// Selects the throw after the selected one. Past the last, it returns to whoever is up.
    pub fn select_later(&mut self, context: &Context) {
        let Some((seat, selected)) = self.cursor.selected() else { return };
        let later =
            thrown_places(seat, context.live_series()).into_iter().find(|&place| place > selected);
        self.cursor = Cursor::selecting(later.map(|place| (seat, place)));
    }

    /// Moves up or down the sheet. A correction moves only among the rows that have throws, and
    /// keeps as near to its box as it can.
    pub fn change_row(&mut self, motion: Motion, context: &mut Context) {
        let focus = self.focus(context);
        let mut seats = self.seats_on_sheet(context);
        if self.is_correcting() {
            seats.retain(|&seat| {
                seat == focus || last_throw_on(seat, context.live_series()).is_some()
            });
        }
        let position = seats.iter().position(|&seat| seat == focus).unwrap_or(0);
        let seat = seats[motion.move_wrapping(position, seats.len())];
        match self.cursor.selected() {
            Some((_, selected)) => {
                let places = thrown_places(seat, context.live_series());
                let nearest = places.into_iter().rfind(|&place| place <= selected);
                self.cursor = Cursor::selecting(nearest.map(|place| (seat, place)));
            }
            None => self.look_at(seat, context),
        }
    }

    /// Goes to whoever is next on one lane of the pair.
    pub fn go_to_lane(&mut self, side: Side, context: &mut Context) {
        let series = context.live_series();
        if !series.is_match() {
            let league_key = context.key_label(Command::League);
            context.warn(format_args!(
                "Changing lanes needs two teams. Press {league_key} to set them up."
            ));
            return;
        }
        let Some(next) = series.next_on_lane(side) else {
            let row_keys =
                context.keymap.group_label(&[Command::PreviousBowler, Command::NextBowler]);
            context
                .warn(format_args!("Nobody is due on the {side} lane. {row_keys} picks a bowler."));
            return;
        };
        // A team between games keeps its finished game in view.
        let up = series.seat_up(next.team);
        let seat = if next.game == up.game { next } else { up };
        self.look_at(seat, context);
    }

    pub fn go_to_previous_game(&mut self, context: &mut Context) {
        let Seat { game, team, .. } = self.focus(context);
        let previous = game.previous().unwrap_or(game);
        self.look_at(context.live_series().seat_up_in(team, previous), context);
    }
}

/// The places of a row's throws, in order.
fn thrown_places(seat: Seat, series: &Series) -> Vec<Place> {
    series[seat].game().iter().flat_map(|game| game.shots()).map(Shot::place).collect()
}

fn last_throw_on(seat: Seat, series: &Series) -> Option<Spot> {
    let shot = series[seat].game()?.shots().last()?;
    Some((seat, shot.place()))
}

fn holds_a_throw(spot: Spot, series: &Series) -> bool {
    Destination::for_spot(spot, series).is_some_and(|destination| destination.replaced.is_some())
}

/// The latest throw in order of play by the team of `focus`, in that game or an earlier one.
fn teams_latest_throw(focus: Seat, series: &Series) -> Option<Spot> {
    GameNumber::first(focus.game.number()).rev().find_map(|game| {
        let last_throws =
            series.lineup(focus.team, game).filter_map(|seat| last_throw_on(seat, series));
        last_throws.max_by_key(|(_, place)| place.frame)
    })
}
