//! Which throw a replay is at, and stepping from one to another.

use std::{cell::RefMut, sync::Arc};

use crate::{
    forecast::{Story, StoryMoment},
    rules::{Mark, Pins, Place, Shot},
    scorebook::ShownSeries,
    series::{GameNumber, Seat, Series},
    stats::games_before,
    tui::{
        commands::{Command, Tab},
        context::Context,
        dialogs::Host,
        memo::Memo,
        motion::Motion,
    },
};

/// A series that is open at one of its throws.
pub struct SeriesReplay {
    pub shown: ShownSeries,
    pub seat: Seat,
    pub place: Place,
    /// The screen that leaving the replay goes back to.
    pub opened_from: Tab,
    /// Whether the chart is shown, and not the moves, where there is room for only one.
    pub prefers_chart: bool,
    /// The story of the game in view, by the series and the seat that it is about.
    pub story: Memo<(Arc<Series>, Seat), Story>,
}

/// The rows that go on one sheet with `game`: its lineups, or all of a lone bowler's games.
pub fn seats_on_sheet(series: &Series, game: GameNumber) -> Vec<Seat> {
    if series.is_solo() {
        series.seats().collect()
    } else {
        series.bowling_teams().flat_map(|team| series.lineup(team, game)).collect()
    }
}

impl SeriesReplay {
    /// Follows changes to the series, and lands on a throw that it has. The replay ends if its row
    /// has gone.
    pub fn refreshed(mut self, context: &Context) -> Option<SeriesReplay> {
        if let Some(id) = self.shown.library_id {
            self.shown.series = context.scorebook.library()[id].clone();
        }
        self.shown.series.get(self.seat)?;
        let mut places = self.shots().into_iter().map(Shot::place);
        self.place = places.rfind(|&place| place <= self.place).unwrap_or(Place::START);
        Some(self)
    }

    /// Runs a command if it is one of the replay's own, and returns whether it was.
    pub fn try_run(&mut self, command: Command, context: &mut Context) -> bool {
        match command {
            Command::ShowShot => {
                context.show_shot_for_latest_leave(&self.shown.series, self.seat, self.place)
            }
            Command::Deciding => self.go_to_next_deciding_throw(context),
            Command::MovesOrChart => self.prefers_chart = !self.prefers_chart,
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
        // A missed spare is shown with a ball rolling on the line that was wanted.
        if self.missed_spare().is_some() {
            context.start_roll();
        }
        true
    }

    /// Moves up or down the sheet, round its ends.
    pub fn change_row(&mut self, motion: Motion) {
        let seats = seats_on_sheet(&self.shown.series, self.seat.game);
        let position = seats.iter().position(|&seat| seat == self.seat).unwrap_or(0);
        self.seat = seats[motion.move_wrapping(position, seats.len())];
    }

    /// How the expected score or lead moved through the game in view.
    pub(super) fn current_story(&self, context: &Context) -> RefMut<'_, Story> {
        let series = &self.shown.series;
        let subject = Story::representative_seat(series, self.seat);
        self.story.get_or_compute((series.clone(), subject), |_| {
            let library = context.scorebook.library().counted();
            Story::new(series, subject, &|bowler| games_before(library.clone(), series, bowler))
        })
    }

    /// The index of the throw in view among the story's moments.
    pub(super) fn position_in(&self, story: &Story) -> Option<usize> {
        story
            .moments
            .iter()
            .position(|moment| moment.seat == self.seat && moment.shot.place() == self.place)
    }

    /// The throw in view. A game that is only a total has none.
    pub(super) fn current_shot(&self) -> Option<Shot> {
        self.shots().into_iter().find(|shot| shot.place() == self.place)
    }

    /// The leave, if the throw in view missed one.
    pub(super) fn missed_spare(&self) -> Option<Pins> {
        let shot = self.current_shot()?;
        let leave = shot.rack().pins()?;
        let is_miss = leave != Pins::ALL && !matches!(shot.mark(), Mark::Spare | Mark::Gap);
        if is_miss { Some(leave) } else { None }
    }

    /// The throws of the row in view.
    fn shots(&self) -> Vec<Shot> {
        self.shown.series[self.seat].game().iter().flat_map(|game| game.shots()).collect()
    }

    fn go_to_next_deciding_throw(&mut self, context: &Context) {
        if let Some(moment) = self.next_deciding_moment(context) {
            self.seat = moment.seat;
            self.place = moment.shot.place();
        }
    }

    /// The next of the throws that decided the game. After the last comes the first again.
    fn next_deciding_moment(&self, context: &Context) -> Option<StoryMoment> {
        let story = self.current_story(context);
        let deciding = story.deciding_throws();
        let current = self.position_in(&story);
        let later = deciding.iter().find(|&&index| current.is_none_or(|current| index > current));
        let index = *later.or(deciding.first())?;
        Some(story.moments[index])
    }

    /// Moves along the row. A single step past its end goes into the neighbouring row.
    fn step(&mut self, motion: Motion) {
        let shots = self.shots();
        let position = shots.iter().position(|shot| shot.place() == self.place).unwrap_or(0);
        let target = motion.move_clamped(position, shots.len());
        if target == position && matches!(motion, Motion::Back | Motion::Forward) {
            self.step_into_neighbouring_row(motion);
        } else {
            self.place = shots.get(target).map_or(Place::START, |shot| shot.place());
        }
    }

    /// Goes to the next row's first throw, or to the previous row's last.
    fn step_into_neighbouring_row(&mut self, motion: Motion) {
        let seats: Vec<_> = self.shown.series.seats().collect();
        let position = seats.iter().position(|&seat| seat == self.seat).unwrap_or(0);
        let target = motion.move_clamped(position, seats.len());
        if target != position {
            self.seat = seats[target];
            self.step(if motion == Motion::Back { Motion::Last } else { Motion::First });
        }
    }

    fn change_game(&mut self, motion: Motion) {
        let game_count = self.shown.series.team(self.seat.team).game_count();
        self.seat.game =
            GameNumber::from_index(motion.move_clamped(self.seat.game.index(), game_count));
        self.place = Place::START;
    }
}
