//! The throws from which a line can be noted now.

use super::{scorer::Scorer, subject::Subject};
use crate::{
    rules::{Ball, FrameNumber, Place, Rack},
    series::{Boards, Seat, Series, Side},
    text::Name,
};

/// The throw from which a line holds, which may be still to come. It settles the bowler and the lane.
#[derive(Clone, Copy, PartialEq)]
pub struct LineStart {
    pub seat: Seat,
    pub place: Place,
}

impl LineStart {
    /// Returns the subject's throw. A selected spare attempt stands for the first throw of its
    /// frame, unless a move was noted at the attempt itself.
    pub fn of_subject(subject: &Subject) -> LineStart {
        let start = LineStart { seat: subject.seat, place: subject.place };
        let series = &subject.series;
        if subject.is_selected && !start.is_at_full_rack(series) && !start.has_note(series) {
            return LineStart { place: Place::first_in(start.place.frame), ..start };
        }
        start
    }

    /// Returns every start that is worth offering: the subject's, that of whoever has just bowled,
    /// and the other lane for each. A selected throw has only its own.
    pub fn all_on_offer(scorer: &Scorer, subject: &Subject) -> Vec<LineStart> {
        let series = &subject.series;
        let first = LineStart::of_subject(subject);
        if subject.is_selected {
            return vec![first];
        }
        let mut starts = vec![first];
        if let Some(last_throw) = last_throw_of_another(scorer, subject) {
            starts.extend(last_throw.next_on(last_throw.side(series), series));
        }
        let other_lanes: Vec<_> =
            starts.iter().filter_map(|start| start.on_other_lane(series)).collect();
        starts.extend(other_lanes);
        starts
    }

    pub fn bowler(self, series: &Series) -> &Name {
        series.thrower(self.seat, self.place)
    }

    pub fn side(self, series: &Series) -> Option<Side> {
        series.side_of_pair(self.seat, self.place.frame)
    }

    pub fn boards(self, series: &Series) -> Option<Boards> {
        series.line_at(self.seat, self.place)
    }

    /// Whether a line was noted at this very throw.
    pub fn has_note(self, series: &Series) -> bool {
        series[self.seat].lines.iter().any(|(place, _)| place == self.place)
    }

    /// Returns the same bowler's start on the other lane, if they are on a pair.
    pub fn on_other_lane(self, series: &Series) -> Option<LineStart> {
        let other_side = match self.side(series)? {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        };
        self.next_on(Some(other_side), series)
    }

    /// Says whose line it is, on which lane, and from when.
    pub fn describe(self, series: &Series) -> String {
        let Place { frame, ball } = self.place;
        let when = if ball == Ball::First {
            format!("from frame {frame}")
        } else if self.is_at_full_rack(series) {
            format!("from frame {frame}, ball {}", ball.number())
        } else {
            format!("after frame {frame}")
        };
        match series.lane_label(self.seat, frame) {
            Some(lane) => format!("{} · {lane} · {when}", self.bowler(series)),
            None => format!("{} · {when}", self.bowler(series)),
        }
    }

    /// Returns the start of this bowler's next frame on a lane. With none left in the game, it is
    /// the end of their last frame there, from which a line carries on into the next game.
    fn next_on(self, side: Option<Side>, series: &Series) -> Option<LineStart> {
        let next_place = series[self.seat].due().map(|due| due.place());
        let mut last_frame = None;
        for frame in FrameNumber::all() {
            let start = LineStart { seat: self.seat, place: Place::first_in(frame) };
            if start.side(series) != side || !start.bowler(series).is_same_as(self.bowler(series)) {
                continue;
            }
            if next_place.is_some_and(|next_place| next_place <= start.place) {
                return Some(start);
            }
            last_frame = Some(frame);
        }
        let frame = last_frame?;
        let ball = if frame.next().is_some() { Ball::Second } else { Ball::Third };
        Some(LineStart { seat: self.seat, place: Place { frame, ball } })
    }

    fn is_at_full_rack(self, series: &Series) -> bool {
        let Some(game) = series[self.seat].game() else { return false };
        let throw = game.shot(self.place).map(|shot| shot.due()).or(game.due());
        throw.is_some_and(|due| due.place() == self.place && due.rack() == Rack::Full)
    }
}

/// Returns the latest throw by somebody other than the subject: the one that was entered last, or
/// else that of the bowler before them in the order.
fn last_throw_of_another(scorer: &Scorer, subject: &Subject) -> Option<LineStart> {
    let series = &subject.series;
    let mut seats: Vec<Seat> = series.lineup(subject.seat.team, subject.seat.game).collect();
    let position = seats.iter().position(|&seat| seat == subject.seat)?;
    seats.rotate_left(position);
    if let Some((seat, _)) = scorer.last_entered
        && seat != subject.seat
        && series.get(seat).is_some()
    {
        seats.push(seat);
    }
    for &seat in seats.iter().rev() {
        let Some(game) = series[seat].game() else { continue };
        let throws = game.shots().map(|shot| LineStart { seat, place: shot.place() });
        let by_others = throws.filter(|throw| !throw.bowler(series).is_same_as(subject.thrower()));
        if let Some(throw) = by_others.last() {
            return Some(throw);
        }
    }
    None
}
