//! Stepping through a series throw by throw.

use ratatui::layout::Rect;

use crate::{
    rules::{Pins, Place, Rack, Shot},
    scorebook::Shown,
    series::{GameNumber, Seat, Series, describe, said},
    sheet::{remarks, sum},
    text::{listed, sentence},
    tui::{
        commands::{Command, Tab},
        context::Context,
        motion::Motion,
        surface::{Cut, Surface},
        theme::PLAIN,
        widgets::{
            grid::SheetSize,
            layout::Layout,
            rack::{Look, RackView, numbered},
            scoresheet::Scoresheet,
        },
    },
};

pub struct Replay {
    pub shown: Shown,
    pub seat: Seat,
    pub place: Place,
    /// The screen that it was opened from.
    pub back: Tab,
}

/// The rows that go on one sheet with `game`: its lineups, or all of a lone bowler's games.
pub fn rows(series: &Series, game: GameNumber) -> Vec<Seat> {
    if series.is_solo() { series.seats().collect() } else { series.seats_in(game).collect() }
}

impl Replay {
    fn shots(&self) -> Vec<Shot> {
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
    pub fn follow(&mut self, command: Command) -> bool {
        match command {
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
        true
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

    pub fn view(&self, s: &mut Surface, area: Rect) {
        let (series, seat, theme) = (&*self.shown.series, self.seat, s.theme);
        let seats = rows(series, seat.game);
        let mut layout = Layout::new(area, SheetSize::of(series, &seats));
        let sheet = Scoresheet {
            focus: Some(seat),

            cursor: Some((self.place, theme.selected)),
            footer: &series.heading(),
            ..Scoresheet::new(series, &seats)
        };
        sheet.view(s, &mut layout.sheet);
        layout.panel = layout.panel.union(layout.corner.unwrap_or(layout.panel));

        let shot = self.shots().into_iter().find(|shot| shot.place() == self.place);
        let pins =
            shot.and_then(|shot| Some((shot.rack().pins().or(shot.standing())?, shot.standing()?)));
        let inside = s.panel(layout.rack, "Solid pins stood; rings fell");
        match pins {
            Some((before, after)) => {
                let look = &|pin| Look::of(pin, before, after);
                RackView { look, label: &numbered, cursor: None }.view(s, inside);
            }
            None => s.centred(
                inside.middle(inside.width, 1),
                "The pins were not recorded.",
                theme.faint,
            ),
        }

        let (Place { frame, ball }, thrower) = (self.place, series.thrower(seat, self.place));
        let title = format!("{thrower} · game {}", seat.game);
        let mut inside = s.boxed(layout.panel, theme.faint, &title, theme.accent).padded(1);
        let mut foot = s.pen(layout.panel.padded(1).cut_bottom(1));
        foot.gap(1)
            .hint(Command::EarlierThrow, "before")
            .gap(2)
            .hint(Command::LaterThrow, "after")
            .gap(1);
        if let Some(shot) = shot {
            let lane =
                series.lane(seat, frame).map(|lane| format!(", lane {lane}")).unwrap_or_default();
            s.paragraph(&mut inside, &format!("Frame {frame}, {ball}{lane}"), PLAIN);
            s.paragraph(&mut inside, &sentence(said(shot)), theme.mark(shot.mark()).bold());
            let leave =
                if shot.rack() == Rack::Full { shot.standing() } else { shot.rack().pins() };
            let leave = leave.filter(|&leave| !leave.is_empty() && leave != Pins::ALL);
            if let Some(leave) = leave {
                s.paragraph(&mut inside, &format!("Leave: {}", describe(leave)), PLAIN)
            }
        }
        s.paragraph(&mut inside, &format!("Game: {}", sum(series.totals(seat))), theme.faint);
        let notes = remarks(series, seat)
            .into_iter()
            .chain(series.details.note.iter().map(ToString::to_string));
        s.paragraph(&mut inside, &listed(notes, "; "), theme.faint);
    }
}
