//! Stepping through a series throw by throw.

use std::{cell::RefMut, sync::Arc};

use crate::{
    forecast::Story,
    rules::{Mark, Pins, Place, Shot},
    scorebook::Shown,
    series::{GameNumber, Seat, Series},
    stats::average_before,
    tui::{
        commands::{Command, Tab},
        context::Context,
        dialogs::Host,
        memo::Memo,
        motion::Motion,
    },
};

pub struct Replay {
    pub shown: Shown,
    pub seat: Seat,
    pub place: Place,
    /// The screen that it was opened from.
    pub back: Tab,
    pub story: Memo<(Arc<Series>, Seat), Story>,
}

/// The rows that go on one sheet with `game`: its lineups, or all of a lone bowler's games.
pub fn rows(series: &Series, game: GameNumber) -> Vec<Seat> {
    if series.is_solo() { series.seats().collect() } else { series.seats_in(game).collect() }
}

impl Replay {
    pub(super) fn story(&self, cx: &Context) -> RefMut<'_, Story> {
        let series = &self.shown.series;
        self.story.get((series.clone(), Story::subject(series, self.seat)), |&(_, seat)| {
            let library = cx.book.library().counted();
            Story::of(series, seat, &|bowler| average_before(library.clone(), series, bowler))
        })
    }

    /// Where the throw in view is in its story.
    pub(super) fn moment(&self, story: &Story) -> Option<usize> {
        story
            .moments
            .iter()
            .position(|moment| (moment.seat, moment.shot.place()) == (self.seat, self.place))
    }

    fn go_to_deciding(&mut self, cx: &Context) {
        let story = self.story(cx);
        let deciding = story.deciding();
        let now = self.moment(&story);
        let next = deciding
            .iter()
            .find(|&&at| Some(at) > now)
            .or(deciding.first())
            .map(|&at| story.moments[at]);
        drop(story);
        if let Some(moment) = next {
            (self.seat, self.place) = (moment.seat, moment.shot.place());
        }
    }

    pub(super) fn shots(&self) -> Vec<Shot> {
        self.shown.series[self.seat].game().iter().flat_map(|game| game.shots()).collect()
    }

    /// Follows changes to the series, and lands on a throw that it has.
    pub fn catch_up(mut self, cx: &Context) -> Option<Replay> {
        if let Some(key) = self.shown.key {
            self.shown.series = cx.book.library()[key].clone();
        }
        self.shown.series.get(self.seat)?;
        self.place = self
            .shots()
            .into_iter()
            .map(Shot::place)
            .rfind(|&place| place <= self.place)
            .unwrap_or(Place::START);
        Some(self)
    }

    /// Returns whether the command was a move through the replay.
    pub fn follow(&mut self, command: Command, cx: &mut Context) -> bool {
        match command {
            Command::ShowShot => cx.show_shot_at(&self.shown.series, self.seat, self.place),
            Command::Deciding => self.go_to_deciding(cx),
            Command::EarlierThrow => self.step(Motion::Back),
            Command::LaterThrow | Command::Step => self.step(Motion::Forward),
            Command::First => self.step(Motion::First),
            Command::Last => self.step(Motion::Last),
            Command::PreviousBowler => self.change_row(Motion::Back),
            Command::NextBowler => self.change_row(Motion::Forward),
            Command::PreviousGame => self.change_game(Motion::Back),
            Command::NextGame => self.change_game(Motion::Forward),
            _ => return false,
        }
        if self.missed_spare().is_some() {
            cx.roll();
        }
        true
    }

    /// The leave, if the throw in view missed one.
    pub(super) fn missed_spare(&self) -> Option<Pins> {
        let shot = self.shots().into_iter().find(|shot| shot.place() == self.place)?;
        shot.rack()
            .pins()
            .filter(|&leave| leave != Pins::ALL && !matches!(shot.mark(), Mark::Spare | Mark::Gap))
    }

    /// Past a row's last throw comes the next row's first.
    fn step(&mut self, motion: Motion) {
        let shots = self.shots();
        let at = shots.iter().position(|shot| shot.place() == self.place).unwrap_or(0);
        let to = motion.from(at, shots.len());
        if to != at || !matches!(motion, Motion::Back | Motion::Forward) {
            self.place = shots.get(to).map_or(Place::START, |shot| shot.place());
            return;
        }
        let seats: Vec<_> = self.shown.series.seats().collect();
        let at = seats.iter().position(|&seat| seat == self.seat).unwrap_or(0);
        if motion.from(at, seats.len()) != at {
            self.seat = seats[motion.from(at, seats.len())];
            self.step(if motion == Motion::Back { Motion::Last } else { Motion::First });
        }
    }

    pub fn change_row(&mut self, motion: Motion) {
        let rows = rows(&self.shown.series, self.seat.game);
        let at = rows.iter().position(|&seat| seat == self.seat).unwrap_or(0);
        self.seat = rows[motion.around(at, rows.len())];
    }

    fn change_game(&mut self, motion: Motion) {
        self.seat.game = GameNumber::at(
            motion
                .from(self.seat.game.index(), self.shown.series.team(self.seat.team).game_count()),
        );
        self.place = Place::START;
    }
}
