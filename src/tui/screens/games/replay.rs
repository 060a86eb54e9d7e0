//! Stepping through a series throw by throw.

use ratatui::layout::Rect;

use super::Action;
use crate::{
    practice::describe,
    rules::{Pins, Place, Rack, Shot},
    series::{Seat, Series},
    sheet::{remarks, sum},
    text::listed,
    tui::{
        context::{Context, Shown, sentence},
        keymap::Motion,
        screens::{
            Tab,
            score::{Layout, said},
        },
        surface::{Cut, Surface},
        theme::PLAIN,
        widgets::{
            rack::{self, Look, numbered},
            scoresheet::{Scoresheet, headers},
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
pub fn rows(series: &Series, game: usize) -> Vec<Seat> {
    if series.seats_in(0).count() == 1 {
        series.seats().collect()
    } else {
        series.seats_in(game).collect()
    }
}

impl Replay {
    fn shots(&self) -> Vec<Shot> {
        self.shown.series[self.seat].game().iter().flat_map(|game| game.shots()).collect()
    }

    /// Follows changes to the series, and lands on a throw that it has.
    pub fn catch_up(mut self, cx: &Context) -> Option<Replay> {
        if let Some(key) = self.shown.key {
            self.shown.series = cx.library[key].clone();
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

    /// Past a row's last throw comes the next row's first.
    pub fn step(&mut self, motion: Motion) {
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

    pub fn change_game(&mut self, motion: Motion) {
        self.seat.game =
            motion.from(self.seat.game, self.shown.series.teams()[self.seat.team].games());
        self.place = Place::START;
    }

    pub fn view(&self, s: &mut Surface, area: Rect) {
        let (series, seat, theme) = (&*self.shown.series, self.seat, s.theme);
        let seats = rows(series, seat.game);
        let mut layout = Layout::new(area, (seats.len(), headers(series, &seats)));
        let sheet = Scoresheet {
            series,
            seats: &seats,
            focus: Some(seat),
            also_up: &[],
            cursor: Some((self.place, theme.selected)),
            footer: &series.heading(),
            on_click: |seat, place| Action::Point(seat, place).into(),
        };
        sheet.view(s, &mut layout.sheet);

        let shot = self.shots().into_iter().find(|shot| shot.place() == self.place);
        let pins =
            shot.and_then(|shot| Some((shot.rack().pins().or(shot.standing())?, shot.standing()?)));
        let inside = s.panel(layout.rack, "Solid pins stood; rings fell");
        match pins {
            Some((before, after)) => {
                let look = &|pin| Look::of(pin, before, after);
                rack::Rack { look, label: &numbered, cursor: None, on_click: None }.view(s, inside);
            }
            None => s.centred(
                inside.middle(inside.width, 1),
                "The pins were not recorded.",
                theme.faint,
            ),
        }

        let (Place { frame, ball }, thrower) = (self.place, series.thrower(seat, self.place));
        let title = format!("{thrower} · game {}", seat.game + 1);
        let mut inside = s.boxed(layout.panel, theme.faint, &title, theme.accent).padded(1);
        let mut foot = s.pen(layout.panel.padded(1).cut_bottom(1));
        foot.gap(1)
            .hint("←", "before", Action::Step(Motion::Back))
            .gap(2)
            .hint("→", "after", Action::Step(Motion::Forward))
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
