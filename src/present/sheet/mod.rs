//! The scoresheet as cells, shared by the screen, plain text and SVG.

mod recap;
mod results;
mod text;

use arrayvec::ArrayVec;

pub use recap::{gap_in_words, margin, recap, scores_in_brief, winner};
pub use results::{Results, RowKind};
pub use text::{grid, series_text};

use crate::{
    rules::{Ball, Count, Frame, FrameNumber, Game, Mark, Pins, Place, Rack, Scoring, Shot},
    series::{Away, Play, Seat, Series, Totals},
    text::{Charset, listed},
};

/// One bowler's game.
pub struct Row {
    pub name: String,
    pub body: Body,
    pub totals: Totals,
}

#[expect(clippy::large_enum_variant, reason = "nearly every row has frames")]
pub enum Body {
    Frames([Cell; 10]),
    /// Stands across the frames of a game that has none: `absent`.
    Banner(&'static str),
}

/// One frame.
// RENAME: FrameCell
pub struct Cell {
    pub number: FrameNumber,
    pub shots: ArrayVec<Shot, 3>,
    pub total: Option<u16>,
    /// The bonus throws that it is waiting for.
    pub waiting: u8,
    /// The bowler was away for it.
    pub missed: bool,
}

impl Row {
    pub fn of(series: &Series, seat: Seat) -> Row {
        let entry = &series[seat];
        let body = match (entry.with_absences(), entry.play) {
            (Some((counted, missed)), Play::Bowled(game)) => {
                let mut cells = game.frames().map(Cell::of);
                if counted != game {
                    for (at, (cell, frame)) in cells.iter_mut().zip(counted.frames()).enumerate() {
                        let credit = series.credit(seat, &missed[..=at]);
                        cell.total = frame.total().map(|total| total + credit);
                        cell.waiting = frame.state().bonus_throws_due();
                        cell.missed = missed[at];
                    }
                }
                Body::Frames(cells)
            }
            (_, Play::Away(Away::Absent)) if series.average(seat).is_none() => {
                Body::Banner("absent, with no average")
            }
            (_, Play::Away(Away::Absent)) => Body::Banner("absent"),
            (_, Play::Away(Away::Vacant)) => Body::Banner("vacant"),
            (_, Play::Total(..)) => Body::Banner("total only"),
            _ => Body::Banner("sitting out"),
        };
        Row { name: series.bowler(seat).to_string(), body, totals: series.totals(seat) }
    }

    /// A game that belongs to no series.
    pub fn alone(game: &Game) -> Row {
        let (scratch, max) = (game.min_score().into(), game.max_score().into());
        let totals = Totals { scratch, handicap: 0, max, open: (!game.is_finished()).into() };
        Row { name: String::new(), body: Body::Frames(game.frames().map(Cell::of)), totals }
    }
}

impl Cell {
    fn of(frame: Frame) -> Cell {
        Cell {
            number: frame.number(),
            shots: frame.shots().iter().copied().collect(),
            total: frame.total(),
            waiting: frame.state().bonus_throws_due(),
            missed: false,
        }
    }

    /// The frame's boxes from left to right: the throw that each stands for, and what it holds.
    /// As on paper, a strike before the tenth frame is written in the second box.
    pub fn boxes(&self) -> ArrayVec<(Ball, Option<Mark>), 3> {
        let mark = |ball: Ball| self.shots.get(ball as usize).map(|shot| shot.mark());
        let boxes = if self.number == FrameNumber::TENTH { 3 } else { 2 };
        match mark(Ball::First) {
            _ if self.missed => Ball::ALL[..boxes].iter().map(|&ball| (ball, None)).collect(),
            Some(strike) if strike.is_strike() && boxes == 2 => {
                [(Ball::First, None), (Ball::First, Some(strike))].into_iter().collect()
            }
            _ => Ball::ALL[..boxes].iter().map(|&ball| (ball, mark(ball))).collect(),
        }
    }

    /// The frame's first leave whose pins are known, and which of them still stood at its end.
    pub fn leave(&self) -> Option<(Pins, Pins)> {
        self.shots.iter().enumerate().find_map(|(at, shot)| {
            let left =
                shot.standing().filter(|left| shot.rack() == Rack::Full && !left.is_empty())?;
            let attempt = self.shots.get(at + 1).filter(|next| next.rack() != Rack::Full);
            Some((left, attempt.and_then(|shot| shot.standing()).unwrap_or(left)))
        })
    }
}

/// A mark as it is drawn. A circled count needs a blank after it: many terminals draw it wide.
pub fn glyph(mark: Mark, charset: Charset) -> String {
    match (mark, charset) {
        (Mark::Split(count), Charset::Unicode) => circled(count).to_string(),
        _ => mark.to_string(),
    }
}

fn circled(count: Count) -> char {
    "⓪①②③④⑤⑥⑦⑧⑨⑩".chars().nth(count.get().into()).unwrap_or('s')
}

/// What is unusual about a game, if anything: `no-tap 9`, `late`.
pub fn tag(series: &Series, seat: Seat) -> String {
    let entry = &series[seat];
    let scoring = entry.play.scoring().filter(|&scoring| scoring != Scoring::Standard);
    let tags = [
        scoring.map(|scoring| scoring.to_string()),
        entry.is_baker().then(|| "Baker".into()),
        entry.attendance.joined().map(|_| "late".into()),
        entry.attendance.went_home().then(|| "left".into()),
    ];
    listed(tags.into_iter().flatten(), ", ")
}

/// Everything that sits beside a game's line, as phrases.
pub fn remarks(series: &Series, seat: Seat) -> Vec<String> {
    let entry = &series[seat];
    let mut remarks = Vec::from_iter(Some(tag(series, seat)).filter(|tag| !tag.is_empty()));
    if !entry.throwers.order().is_empty() {
        remarks.push(listed(entry.throwers.order(), ", "));
    }
    remarks.extend(entry.throwers.substitutes().iter().map(|(from, name)| {
        if from == Place::START && !entry.is_baker() {
            format!("in for {}", series.slot(seat).name)
        } else {
            format!("substitute {name} from frame {}", from.frame)
        }
    }));
    remarks.extend(entry.balls.iter().map(|(from, bag)| match from.frame {
        FrameNumber::FIRST => format!("ball {bag}"),
        frame => format!("ball {bag} from frame {frame}"),
    }));
    remarks.extend(entry.lanes.map(|lanes| lanes.label()));
    remarks.extend(entry.notes.game.iter().map(ToString::to_string));
    remarks.extend(entry.notes.frames.iter().map(|(frame, note)| format!("frame {frame}: {note}")));
    remarks
}

/// `612`, or `612 + 105 = 717` with handicap.
pub fn sum(totals: Totals) -> String {
    let Totals { scratch, handicap, .. } = totals;
    match handicap {
        0 => scratch.to_string(),
        1.. => format!("{scratch} + {handicap} = {}", totals.with_handicap()),
        _ => format!("{scratch} - {} = {}", -handicap, totals.with_handicap()),
    }
}

#[cfg(test)]
mod tests;
