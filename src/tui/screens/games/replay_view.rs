//! Drawing a replay: the sheet, the throw, and the story of the game.

use super::replay::{Replay, rows};
use crate::{
    forecast::{Moment, Story},
    present::sheet::{remarks, sum},
    rules::{Pins, Place, Rack as Standing, Shot},
    series::{TeamId, describe, said},
    stats::opens,
    text::{counted, listed, sentence},
    tui::{
        commands::Command,
        context::Context,
        ui::*,
        widgets::{
            chart::PlotView,
            grid::{Density, SheetSize},
            links::Links,
            rack::{Look, Rack, Thumbnail, UPRIGHT},
            scoresheet::Scoresheet,
            shot::ShotView,
        },
    },
};

/// The rows that the throw and the chart need.
const LEAST_FOOT: u16 = 9;

impl Replay {
    pub fn render(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (series, story) = (&*self.shown.series, self.story(cx));
        let (seats, result) = (rows(series, self.seat.game), series.result());
        let spare =
            area.height.saturating_sub(Density::Totals.height(SheetSize::of(series, &seats)));
        let [room, _] =
            vertical![*=1, ==(area.height * 3 / 7).min(spare).max(LEAST_FOOT)].areas(area);
        let sheet = Scoresheet {
            focus: Some(self.seat),
            cursor: Some((self.place, ui.theme.selected)),
            footer: &series.heading(),
            ..Scoresheet::new(ui, series, &seats, result.as_ref())
        };
        let [above, below] = vertical![==sheet.height(room), *=1].areas(area);
        sheet.render(above, buf);

        let shot = self.shots().into_iter().find(|shot| shot.place() == self.place);
        let pins =
            shot.and_then(|shot| Some((shot.rack().pins().or(shot.standing())?, shot.standing()?)));
        let rack = if area.width >= 118 { 37 } else { 0 };
        let [rack, throw, chart] =
            horizontal![==rack, ==((area.width - rack) / 2).min(46), *=1].areas(below);
        if let Some(leave) = self.missed_spare().filter(|_| !rack.is_empty()) {
            let hand = cx.book.library().record(series.thrower(self.seat, self.place)).hand;
            let inner =
                inside(ui.panel("The shot that was wanted").padding(Padding::ZERO), rack, buf);
            ShotView::advised(ui, leave, hand).render(inner, buf);
        } else if !rack.is_empty() {
            render_rack(ui, pins, rack, buf);
        }
        self.render_throw(ui, shot, pins.filter(|_| rack.is_empty()), &story, throw, buf);
        self.render_story(ui, &story, chart, buf);
    }

    fn render_throw(
        &self,
        ui: &Ui,
        shot: Option<Shot>,
        pins: Option<(Pins, Pins)>,
        story: &Story,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let (series, seat, theme) = (&*self.shown.series, self.seat, ui.theme);
        let title = format!("{} · game {}", series.thrower(seat, self.place), seat.game);
        let inner = inside(boxed(theme.faint, &title, theme.accent), area, buf);
        let links =
            Links::new(ui).hint(Command::EarlierThrow, "before").hint(Command::LaterThrow, "after");
        if self.missed_spare().is_some() {
            links.hint(Command::ShowShot, "the shot")
        } else {
            links
        }
        .render_below(area, buf);
        let [words, _, picture] =
            horizontal![*=1, ==1, ==if pins.is_some() { 7 } else { 0 }].areas(inner);
        if let Some((before, stayed)) = pins {
            let left = if shot.is_some_and(|shot| shot.rack() == Standing::Full) {
                stayed
            } else {
                before
            };
            Thumbnail { ui, left, stayed, style: PLAIN }.render(picture, buf);
        }

        let Place { frame, ball } = self.place;
        let opens = series[seat].game().map(opens).unwrap_or_default();
        let mut lines = Vec::new();
        if let Some(shot) = shot {
            let lane = listed(series.lane(seat, frame).map(|lane| format!(", lane {lane}")), "");
            lines.push(Line::from(format!("Frame {frame}, {ball}{lane}")));
            lines.push(Line::styled(sentence(said(shot)), theme.mark(shot.mark()).bold()));
            let leave =
                if shot.rack() == Standing::Full { shot.standing() } else { shot.rack().pins() };
            let leave = leave.filter(|&leave| !leave.is_empty() && leave != Pins::ALL);
            lines.extend(leave.map(|leave| format!("Leave: {}", describe(leave)).into()));
        }
        let open = opens
            .iter()
            .find(|open| open.first.place().frame == frame && open.first.place() <= self.place);
        lines.extend(open.map(|open| {
            Line::styled(format!("This open cost {}", counted(open.cost, "pin")), theme.bad)
        }));
        if let Some(Moment { expected: [before, after], .. }) =
            self.moment(story).map(|at| story.moments[at])
        {
            lines.push(format!("Expected {before:.0} → {after:.0}").into());
        }
        let costs =
            opens.iter().map(|open| format!("{} in frame {}", open.cost, open.first.place().frame));
        let notes = remarks(series, seat)
            .into_iter()
            .chain(series.details.note.iter().map(ToString::to_string));
        let asides = [
            Some(format!("Game: {}", sum(series.totals(seat)))),
            (!opens.is_empty()).then(|| format!("Opens cost {}", listed(costs, ", "))),
            Some(listed(notes, "; ")),
        ];
        lines.extend(asides.into_iter().flatten().map(|text| Line::styled(text, theme.faint)));
        prose(lines).render(words, buf);
    }

    fn render_story(&self, ui: &Ui, story: &Story, area: Rect, buf: &mut Buffer) {
        let (series, theme) = (&*self.shown.series, ui.theme);
        let title = match story.is_a_match {
            true => format!("Expected lead of {}", series.team_name(TeamId::FIRST)),
            false => "Expected score".into(),
        };
        let inner = inside(ui.panel(&title), area, buf);
        if story.moments.is_empty() {
            return prose(["There are no throws to follow."]).style(theme.faint).render(inner, buf);
        }
        Links::new(ui)
            .and("◆".set_style(theme.correcting))
            .hint(Command::Deciding, "the deciding throws")
            .render_below(area, buf);
        let throws = story.turning_points(series).filter(|_| inner.height >= 11);
        let [chart, words] = vertical![*=1, ==if throws.is_some() { 3 } else { 0 }].areas(inner);
        prose(throws.map(|throws| format!("It turned on {throws}."))).render(words, buf);
        let deciding =
            story.deciding().into_iter().map(|at| (story.point(at), '◆', theme.correcting));
        let marks: Vec<_> = deciding
            .chain(self.moment(story).map(|at| (story.point(at), '●', theme.strong)))
            .collect();
        PlotView { ui, plot: &story.plot(), marks: &marks }.render(chart, buf);
    }
}

fn render_rack(ui: &Ui, pins: Option<(Pins, Pins)>, area: Rect, buf: &mut Buffer) {
    let inner = inside(ui.panel("After the throw").padding(Padding::ZERO), area, buf);
    let Some((before, after)) = pins else {
        return prose(["The pins were not recorded."])
            .style(ui.theme.faint)
            .render(middle(inner, 27, 1), buf);
    };
    let look = &|pin| match pin {
        _ if after.contains(pin) => Look::Standing,
        _ if before.contains(pin) => Look::Fallen(ui.theme.faint),
        _ => Look::Down,
    };
    Rack::new(ui, UPRIGHT, look).render(inner, buf);
}
