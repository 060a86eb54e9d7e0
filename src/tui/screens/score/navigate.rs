//! Moving among throws, bowlers, lanes and games.

use super::{Aim, Refused, Score, Spot, entry::aftermath};
use crate::{
    rules::{Place, Shot},
    series::{Seat, Side},
    tui::{context::Context, keymap::Motion},
};

fn places(seat: Seat, cx: &Context) -> Vec<Place> {
    cx.series()[seat].game().iter().flat_map(|game| game.shots()).map(Shot::place).collect()
}

impl Score {
    /// The throw entered last or, when that is not known, the team's latest in order of play.
    pub(super) fn last_entered(&self, cx: &Context) -> Option<Spot> {
        let (series, up) = (cx.series(), cx.series().up(cx.live.team));
        let bowled = |&spot: &Spot| Aim::at(spot, cx).is_some_and(|aim| aim.old.is_some());
        self.last.filter(bowled).or_else(|| {
            let seats = (0..=up.game).flat_map(|game| series.lineup(up.team, game));
            let latest = seats.filter_map(|seat| Some((seat, places(seat, cx).pop()?)));
            latest.max_by_key(|&(seat, place)| (seat.game, place.frame, seat.slot))
        })
    }

    /// Selects the throw in a box or, for an empty box, the nearest before it in that frame.
    /// With none there, it picks the bowler.
    pub fn select(&mut self, seat: Seat, place: Place, cx: &mut Context) {
        let due = cx.series()[seat].due().is_some_and(|due| due.place() == place);
        match places(seat, cx)
            .into_iter()
            .rfind(|other| other.frame == place.frame && *other <= place)
        {
            Some(place) if !due => self.selected = Some((seat, place)),
            _ => self.pick(seat, cx),
        }
    }

    /// Gives a bowler the turn.
    pub(super) fn pick(&mut self, seat: Seat, cx: &mut Context) {
        self.selected = None;
        cx.live.team = seat.team;
        cx.steer(|series| series.pick(seat));
    }

    pub(super) fn step(&mut self, motion: Motion, cx: &mut Context) {
        self.selected = match (self.selected, motion) {
            (None, Motion::Back) => self.last_entered(cx),
            (None, _) => None,
            (Some((seat, place)), Motion::Back) => Some((
                seat,
                places(seat, cx).into_iter().rfind(|&other| other < place).unwrap_or(place),
            )),
            (Some((seat, place)), _) => {
                places(seat, cx).into_iter().find(|&other| other > place).map(|next| (seat, next))
            }
        };
    }

    pub(super) fn change_row(&mut self, motion: Motion, cx: &mut Context) {
        let mut seats = self.seats(cx);
        if self.selected.is_some() {
            seats.retain(|&seat| seat == self.seat(cx) || !places(seat, cx).is_empty());
        }
        let at = seats.iter().position(|&seat| seat == self.seat(cx)).unwrap_or(0);
        let seat = seats[motion.around(at, seats.len())];
        match self.selected {
            Some((_, place)) => {
                self.selected = places(seat, cx)
                    .into_iter()
                    .rfind(|&other| other <= place)
                    .map(|near| (seat, near));
            }
            None => self.pick(seat, cx),
        }
    }

    pub(super) fn go_to_lane(&mut self, side: Side, cx: &mut Context) {
        match cx.series().next_on(side) {
            _ if !cx.series().is_match() => {
                cx.warn("j and k go between two teams' lanes. Press l to set up teams.")
            }
            // A team between games keeps its finished game in view.
            Some(seat) if seat.game != cx.series().up(seat.team).game => {
                (self.selected, cx.live.team) = (None, seat.team)
            }
            Some(seat) => self.pick(seat, cx),
            None => cx.warn(format_args!("Nobody is due on the {side} lane. ↑↓ picks a bowler.")),
        }
    }

    pub(super) fn change_game(
        &mut self,
        motion: Motion,
        refused: Option<Refused>,
        cx: &mut Context,
    ) {
        let Seat { game, team, .. } = self.seat(cx);
        let games = cx.series().teams()[team].games();
        (self.selected, self.last, cx.live.team) = (None, None, team);
        if motion == Motion::Back || game + 1 < games {
            let to = motion.from(game, games);
            cx.steer(|series| {
                if to != series.up(team).game {
                    series.turn_to(team, to)
                }
            });
        } else if !cx.series().lineup(team, game).any(|seat| cx.series().has_score(seat)) {
            cx.warn("This game has not begun, so there is no next one yet.");
        } else if cx.series().is_last_game(game) && refused != Some(Refused::ExtraGame) {
            self.refused = Some(Refused::ExtraGame);
            cx.warn("That was the last game. Press ] again for an extra one.");
        } else {
            cx.edit(|series| {
                series.start_game(team);
                Ok(format!("started game {}", game + 2))
            });
        }
    }

    /// Drops the marks or, with none, ends a correction.
    pub(super) fn escape(&mut self, cx: &Context) {
        let dropped = self.aim(cx).ok().and_then(|aim| self.pending.remove(&aim.spot()));
        if dropped.is_none_or(|pending| pending.marks.pins().is_empty() && pending.kind.is_none()) {
            self.selected = None;
        }
    }

    pub(super) fn clear(&mut self, cx: &mut Context) {
        let Some((seat, place)) = self.selected.take() else {
            return cx.warn("Select a throw with ← first. To take back the last entry, press u.");
        };
        cx.edit(|series| {
            let upset = series.clear(seat, place)?;
            Ok(format!(
                "{}, frame {}: cleared the {}{}",
                series.bowler(seat),
                place.frame,
                place.ball,
                aftermath(upset)
            ))
        });
    }
}
