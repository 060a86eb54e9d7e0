//! Drawing a replay: the sheet, the throw in view, and the forecast rising and falling.

use ratatui::layout::Rect;

use super::replay::{Replay, rows};
use crate::{
    forecast::{Moment, Story},
    present::sheet::{remarks, sum},
    rules::{Pins, Place, Rack, Shot},
    series::{TeamId, describe, said},
    stats::opens,
    text::{counted, listed, sentence},
    tui::{
        commands::Command,
        context::Context,
        surface::{Cut, Surface},
        theme::PLAIN,
        widgets::{
            chart,
            grid::{Density, SheetSize},
            rack::{Look, RackView, numbered, thumbnail},
            scoresheet::Scoresheet,
        },
    },
};

/// The rows that the throw and the chart need, and the rows and columns that a whole rack does.
const LEAST_FOOT: u16 = 9;
const RACK: (u16, u16) = (37, 14);

impl Replay {
    pub fn view(&self, cx: &Context, s: &mut Surface, mut area: Rect) {
        let series = &*self.shown.series;
        let story = self.story(cx);
        let seats = rows(series, self.seat.game);
        let size = SheetSize::of(series, &seats);
        let mut room = area;
        room.cut_bottom(
            LEAST_FOOT
                .max(area.height * 2 / 5)
                .min(area.height.saturating_sub(Density::Totals.height(size)).max(LEAST_FOOT)),
        );
        let sheet = Scoresheet {
            focus: Some(self.seat),
            cursor: Some((self.place, s.theme.selected)),
            footer: &series.heading(),
            ..Scoresheet::new(series, &seats)
        };
        sheet
            .view(s, &mut area.cut_top(Density::fitting(room, size).height(size).min(room.height)));

        let shot = self.shots().into_iter().find(|shot| shot.place() == self.place);
        let pins =
            shot.and_then(|shot| Some((shot.rack().pins().or(shot.standing())?, shot.standing()?)));
        let small_rack = if area.width >= 118 {
            draw_rack(s, area.cut_left(RACK.0), pins);
            None
        } else {
            pins
        };
        self.draw_throw(s, area.cut_left((area.width / 2).min(46)), shot, small_rack, &story);
        self.draw_story(s, area, &story);
    }

    fn draw_throw(
        &self,
        s: &mut Surface,
        area: Rect,
        shot: Option<Shot>,
        pins: Option<(Pins, Pins)>,
        story: &Story,
    ) {
        let (series, seat, theme, Place { frame, ball }) =
            (&*self.shown.series, self.seat, s.theme, self.place);
        let title = format!("{} · game {}", series.thrower(seat, self.place), seat.game);
        let mut inside = s.boxed(area, theme.faint, &title, theme.accent).padded(1);
        s.pen(area.padded(1).cut_bottom(1))
            .gap(1)
            .hint(Command::EarlierThrow, "before")
            .gap(2)
            .hint(Command::LaterThrow, "after")
            .gap(1);
        if let Some((before, after)) = pins {
            let shown =
                if shot.is_some_and(|shot| shot.rack() == Rack::Full) { after } else { before };
            thumbnail(s, inside.cut_right(8).cut_right(7).cut_top(4), shown, after, PLAIN);
        }
        let opens = series[seat].game().map(opens).unwrap_or_default();
        if let Some(shot) = shot {
            let lane =
                series.lane(seat, frame).map(|lane| format!(", lane {lane}")).unwrap_or_default();
            s.paragraph(&mut inside, &format!("Frame {frame}, {ball}{lane}"), PLAIN);
            s.paragraph(&mut inside, &sentence(said(shot)), theme.mark(shot.mark()).bold());
            let leave =
                if shot.rack() == Rack::Full { shot.standing() } else { shot.rack().pins() };
            if let Some(leave) = leave.filter(|&leave| !leave.is_empty() && leave != Pins::ALL) {
                s.paragraph(&mut inside, &format!("Leave: {}", describe(leave)), PLAIN);
            }
        }
        if let Some(open) = opens
            .iter()
            .find(|open| open.first.place().frame == frame && open.first.place() <= self.place)
        {
            s.paragraph(
                &mut inside,
                &format!("This open cost {}", counted(open.cost, "pin")),
                theme.bad,
            );
        }
        if let Some(Moment { expected: [before, after], .. }) =
            self.moment(story).map(|at| story.moments[at])
        {
            s.paragraph(&mut inside, &format!("Expected {before:.0} → {after:.0}"), PLAIN);
        }
        s.paragraph(&mut inside, &format!("Game: {}", sum(series.totals(seat))), theme.faint);
        if !opens.is_empty() {
            let each = opens
                .iter()
                .map(|open| format!("{} in frame {}", open.cost, open.first.place().frame));
            s.paragraph(&mut inside, &format!("Opens cost {}", listed(each, ", ")), theme.faint);
        }
        let notes = remarks(series, seat)
            .into_iter()
            .chain(series.details.note.iter().map(ToString::to_string));
        s.paragraph(&mut inside, &listed(notes, "; "), theme.faint);
    }

    fn draw_story(&self, s: &mut Surface, area: Rect, story: &Story) {
        let series = &*self.shown.series;
        let theme = s.theme;
        let title = if story.is_a_match {
            format!("Expected lead of {}", series.team_name(TeamId::FIRST))
        } else {
            "Expected score".into()
        };
        let mut inside = s.panel(area, &title);
        if story.moments.is_empty() {
            return s.centred(
                inside.middle(inside.width, 1),
                "There are no throws to follow.",
                theme.faint,
            );
        }
        s.pen(area.padded(1).cut_bottom(1))
            .gap(1)
            .put("◆ ", theme.correcting)
            .hint(Command::Deciding, "the deciding throws")
            .gap(1);
        if inside.height >= 11
            && let Some(throws) = story.turning_points(series)
        {
            s.paragraph(
                &mut inside.cut_bottom(3).padded(1),
                &format!("It turned on {throws}."),
                PLAIN,
            );
        }
        let deciding =
            story.deciding().into_iter().map(|at| (story.point(at), '◆', theme.correcting));
        let marks: Vec<_> = deciding
            .chain(self.moment(story).map(|at| (story.point(at), '●', theme.strong)))
            .collect();
        inside.cut_right(1);
        chart::plot(s, inside, &story.plot(), &marks);
    }
}

fn draw_rack(s: &mut Surface, area: Rect, pins: Option<(Pins, Pins)>) {
    let inside = s.panel(area, "Solid pins stood; rings fell").middle(RACK.0 - 2, RACK.1);
    match pins {
        Some((before, after)) => {
            RackView { look: &|pin| Look::of(pin, before, after), label: &numbered, cursor: None }
                .view(s, inside)
        }
        None => {
            s.centred(inside.middle(inside.width, 1), "The pins were not recorded.", s.theme.faint)
        }
    }
}
