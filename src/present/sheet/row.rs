//! One bowler's game as a row of a scoresheet, with a cell for each frame.

use arrayvec::ArrayVec;

use crate::{
    rules::{Ball, Count, Frame, FrameNumber, Game, Mark, Pins, Rack, Shot},
    series::{Away, Play, Seat, Series, Totals},
    text::Charset,
};

/// One bowler's game on a scoresheet.
pub struct ScoresheetRow {
    pub name: String,
    pub body: RowBody,
    pub totals: Totals,
}

/// What a row shows between the name and the score.
#[expect(clippy::large_enum_variant, reason = "nearly every row has frames")]
pub enum RowBody {
    Frames([FrameCell; 10]),
    /// A phrase, such as `absent`, that is written across a game without frames.
    Banner(&'static str),
}

/// One frame on a scoresheet.
pub struct FrameCell {
    pub number: FrameNumber,
    pub shots: ArrayVec<Shot, 3>,
    /// The running total, once it is known.
    pub total: Option<u16>,
    /// How many bonus throws the frame is waiting for.
    pub bonus_throws_due: u8,
    /// Whether the bowler was away for this frame.
    pub missed: bool,
}

impl ScoresheetRow {
    /// Makes the row for the game in `seat`.
    pub fn of(series: &Series, seat: Seat) -> ScoresheetRow {
        let entry = &series[seat];
        let body = match (entry.game_and_missed_frames(), entry.play) {
            (Some((counted, missed)), Play::Bowled(game)) => {
                RowBody::Frames(frame_cells(series, seat, &game, &counted, &missed))
            }
            (_, Play::Away(Away::Absent)) if series.average(seat).is_none() => {
                RowBody::Banner("absent, with no average")
            }
            (_, Play::Away(Away::Absent)) => RowBody::Banner("absent"),
            (_, Play::Away(Away::Vacant)) => RowBody::Banner("vacant"),
            (_, Play::Total { .. }) => RowBody::Banner("total only"),
            _ => RowBody::Banner("sitting out"),
        };
        ScoresheetRow { name: series.bowler(seat).to_string(), body, totals: series.totals(seat) }
    }

    /// Makes the row for a game that belongs to no series.
    pub fn from_game(game: &Game) -> ScoresheetRow {
        let totals = Totals {
            scratch: game.min_score().into(),
            handicap: 0,
            max: game.max_score().into(),
            unfinished_games: if game.is_finished() { 0 } else { 1 },
        };
        ScoresheetRow {
            name: String::new(),
            body: RowBody::Frames(game.frames().map(FrameCell::of)),
            totals,
        }
    }
}

/// Makes the cells of a game. The marks come from the game as it was `bowled`. If the bowler missed
/// frames, the totals come from the game as it is `counted`, plus the credit for those frames.
fn frame_cells(
    series: &Series,
    seat: Seat,
    bowled: &Game,
    counted: &Game,
    missed: &[bool; 10],
) -> [FrameCell; 10] {
    let mut cells = bowled.frames().map(FrameCell::of);
    if counted == bowled {
        return cells;
    }
    for (index, (cell, frame)) in cells.iter_mut().zip(counted.frames()).enumerate() {
        let credit = series.credit_for_missed_frames(seat, &missed[..=index]);
        cell.total = frame.total().map(|total| total + credit);
        cell.bonus_throws_due = frame.state().bonus_throws_due();
        cell.missed = missed[index];
    }
    cells
}

impl FrameCell {
    fn of(frame: Frame) -> FrameCell {
        FrameCell {
            number: frame.number(),
            shots: frame.shots().iter().copied().collect(),
            total: frame.total(),
            bonus_throws_due: frame.state().bonus_throws_due(),
            missed: false,
        }
    }

    /// Returns the frame's boxes from left to right, each as the ball that it stands for and its mark.
    /// As on paper, a strike before the tenth frame is written in the second box.
    pub fn boxes(&self) -> ArrayVec<(Ball, Option<Mark>), 3> {
        let box_count = if self.number == FrameNumber::TENTH { 3 } else { 2 };
        let balls = &Ball::ALL[..box_count];
        if self.missed {
            return balls.iter().map(|&ball| (ball, None)).collect();
        }
        if self.number != FrameNumber::TENTH
            && let Some(mark) = self.mark(Ball::First)
            && mark.is_strike()
        {
            return [(Ball::First, None), (Ball::First, Some(mark))].into_iter().collect();
        }
        balls.iter().map(|&ball| (ball, self.mark(ball))).collect()
    }

    fn mark(&self, ball: Ball) -> Option<Mark> {
        self.shots.get(ball as usize).map(|shot| shot.mark())
    }

    /// Returns the frame's first leave whose pins are known, and which of them still stood after
    /// the attempt at the spare.
    pub fn leave(&self) -> Option<(Pins, Pins)> {
        for (index, shot) in self.shots.iter().enumerate() {
            if shot.rack() == Rack::Full
                && let Some(leave) = shot.standing()
                && !leave.is_empty()
            {
                let attempt = self.shots.get(index + 1).filter(|next| next.rack() != Rack::Full);
                let still_standing = attempt.and_then(|attempt| attempt.standing());
                return Some((leave, still_standing.unwrap_or(leave)));
            }
        }
        None
    }
}

/// Returns a mark as it is drawn. A circled count needs a blank after it, because many terminals
/// draw it wide.
pub fn mark_glyph(mark: Mark, charset: Charset) -> String {
    match (mark, charset) {
        (Mark::Split(count), Charset::Unicode) => circled(count).to_string(),
        _ => mark.to_string(),
    }
}

fn circled(count: Count) -> char {
    "⓪①②③④⑤⑥⑦⑧⑨⑩".chars().nth(count.get().into()).unwrap_or('s')
}
