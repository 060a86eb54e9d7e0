//! Spare shooting at the lane.

use jiff::civil::Date;

use super::{PracticeScreen, Stage, explore::Exploring, practise, progress::tick};
use crate::{
    practice::{Aim, Attempt, PracticeEdit, Profile, Programme},
    present::{Cell, Table},
    rules::{Pins, PinsError},
    series::describe,
    stats::Rate,
    text::{Name, listed},
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldFault, Fields, Form},
        ui::*,
        widgets::{
            buttons::{Button, Buttons},
            chart::{Bars, Reading},
            shot::ShotView,
            table::TableView,
        },
    },
};

/// More than an evening has time for.
const MOST_LEAVES: usize = 20;

#[derive(Debug, thiserror::Error)]
enum LeavesError {
    #[error(transparent)]
    Pins(#[from] PinsError),
    #[error("choose at most {MOST_LEAVES}")]
    TooMany,
}

/// Pins or names, between commas. A bare `7 10` could be one leave or two, and is one.
fn parse_leaves(text: &str) -> Result<Vec<Pins>, LeavesError> {
    let mut leaves = Vec::new();
    for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
        let named = Pins::named(item);
        let found = if named.is_empty() { vec![item.parse::<Pins>()?] } else { named };
        leaves
            .extend(found.into_iter().filter(|leave| !leaves.contains(leave)).collect::<Vec<_>>());
    }
    if leaves.len() > MOST_LEAVES { Err(LeavesError::TooMany) } else { Ok(leaves) }
}

pub fn choose_leaves(profile: &Profile, cx: &mut Context) {
    let mut fields = Fields::default();
    let bowler = profile.bowler.clone();
    let chosen = fields.text("Leaves", 56, Some(listed(&profile.plan.lane_leaves, ", ")));
    fields[chosen]
        .long()
        .placeholder("your costliest")
        .help("With commas between them, as in 10, 3-6-10, bucket.");
    fields.column([chosen.id]);
    cx.open(Form::new("What will you shoot at?", fields).done(move |fields, cx: &mut Context| {
        let mut plan = cx.book.library().profile(&bowler).plan;
        plan.lane_leaves = parse_leaves(&fields.get(chosen)?.unwrap_or_default())
            .map_err(FieldFault::at(chosen))?;
        practise(&bowler, [PracticeEdit::Plan(plan)], cx);
        Ok(())
    }));
}

fn brief(rate: Rate) -> String {
    if rate.chances == 0 { "–".into() } else { format!("{}/{}", rate.made, rate.chances) }
}

/// The leaves on offer, and the one that attempts are counted for.
#[derive(Default)]
pub struct Shooting {
    /// One that the bowler came here for, from a drill or from Explore.
    visitor: Option<Pins>,
    /// A leave rather than a row, so that it stays put if the list changes.
    selected: Option<Pins>,
    /// The leave of each attempt of this visit, to undo them in order.
    recorded: Vec<Pins>,
    taken_back: Vec<(Pins, Attempt)>,
}

impl Shooting {
    fn record(&mut self, bowler: &Name, leave: Pins, attempt: Attempt, cx: &mut Context) {
        practise(bowler, [PracticeEdit::Shoot(leave, attempt)], cx);
        self.selected = Some(leave);
        self.recorded.push(leave);
    }
}

impl PracticeScreen {
    /// Starting with the leave that was in view, if there is one.
    pub(super) fn go_to_the_lane(&mut self, cx: &mut Context) {
        let visitor = match (&self.stage, self.last_programme()) {
            (Stage::Explore(Exploring { marks, .. }), _) if !marks.pins().is_empty() => {
                Some(marks.pins())
            }
            (_, Programme::Leave(leave)) => Some(leave),
            _ => None,
        };
        cx.book.whole_library();
        self.stage = Stage::Lane(Shooting { visitor, selected: visitor, ..Shooting::default() });
    }

    /// `row` gives the new row from the present one and the number of rows.
    pub(super) fn select_leave(&mut self, row: impl Fn(usize, usize) -> usize) {
        let Stage::Lane(shooting) = &self.stage else { return };
        let (leaves, at) = self.lane_leaves(shooting);
        if let Stage::Lane(shooting) = &mut self.stage {
            shooting.selected = leaves.get(row(at, leaves.len())).copied();
        }
    }

    pub(super) fn record(&mut self, attempt: Attempt, cx: &mut Context) {
        self.select_leave(|at, _| at);
        if let Stage::Lane(shooting) = &mut self.stage
            && let Some(leave) = shooting.selected
        {
            shooting.taken_back.clear();
            shooting.record(&self.profile.bowler, leave, attempt, cx);
        }
    }

    /// This visit's last attempt or, after those, today's last at the selected leave.
    pub(super) fn take_back(&mut self, cx: &mut Context) {
        self.select_leave(|at, _| at);
        let Stage::Lane(shooting) = &mut self.stage else { return };
        let Some(leave) = shooting.recorded.pop().or(shooting.selected) else { return };
        let today = cx.book.clock.today();
        match self.profile.lane.attempts(leave, today).last() {
            Some(&attempt) => {
                practise(&self.profile.bowler, [PracticeEdit::TakeBack(leave)], cx);
                shooting.selected = Some(leave);
                shooting.taken_back.push((leave, attempt));
                cx.say(format_args!("Took back the last attempt at the {leave}."));
            }
            None => cx.say(format_args!("There is no attempt at the {leave} today.")),
        }
    }

    pub(super) fn put_back(&mut self, cx: &mut Context) {
        let Stage::Lane(shooting) = &mut self.stage else { return };
        match shooting.taken_back.pop() {
            Some((leave, attempt)) => shooting.record(&self.profile.bowler, leave, attempt, cx),
            None => cx.say("Nothing to redo"),
        }
    }

    /// The list, which is never empty, and the place in it.
    fn lane_leaves(&self, shooting: &Shooting) -> (Vec<Pins>, usize) {
        let mut leaves = self.profile.leaves_to_shoot(&self.leaves);
        if let Some(visitor) = shooting.visitor.filter(|visitor| !leaves.contains(visitor)) {
            leaves.insert(0, visitor);
        }
        let at = leaves.iter().position(|&leave| Some(leave) == shooting.selected).unwrap_or(0);
        (leaves, at)
    }

    pub(super) fn render_lane(
        &self,
        ui: &Ui,
        shooting: &Shooting,
        today: Date,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let (profile, area) = (&self.profile, middle(area, 132, 34));
        let (leaves, at) = self.lane_leaves(shooting);
        let Some(&leave) = leaves.get(at) else { return };
        let [shot, side] = horizontal![==if area.width >= 110 { 68 } else { 42 }, *=1].areas(area);
        let [list, tally] =
            vertical![==(cells(leaves.len()) + 3).min(side.height - 12), *=1].areas(side);
        let inner = inside(ui.panel(&describe(leave)).padding(Padding::ZERO), shot, buf);
        ShotView::advised(ui, leave, profile.hand).render(inner, buf);

        let in_games = |leave| {
            self.leaves.iter().find(|row| row.pins == leave).map(|row| row.rate).unwrap_or_default()
        };
        let percent =
            |rate: Rate| rate.share().map(|share| Cell::Percent { share, is_thin: false });
        let table = Table::of(&leaves)
            .words("Leave", |leave| leave)
            .figures("Today", |&leave| brief(profile.lane.rate_on(leave, today)))
            .figures("Practice", |&leave| percent(profile.lane.rate(leave)))
            .figures("Games", |&leave| percent(in_games(leave)))
            .build();
        let title = match (&profile.plan.lane_leaves[..], &self.leaves[..]) {
            ([], []) => "Common leaves",
            ([], _) => "Your costliest",
            _ => "Your choice",
        };
        TableView::new(ui, &table).selecting(at).render(inside(ui.panel(title), list, buf), buf);
        render_attempts(ui, profile, leave, today, tally, buf);
    }
}

fn render_attempts(
    ui: &Ui,
    profile: &Profile,
    leave: Pins,
    today: Date,
    area: Rect,
    buf: &mut Buffer,
) {
    let inner = inside(ui.panel("At the lane"), area, buf);
    let [advice, chart, tally, buttons] = vertical![<=5, *=1, ==2, ==3].areas(inner);
    prose(Aim::at(leave, profile.hand).in_words(profile.hand)).render(advice, buf);
    Buttons(ui, &[Button::new(Command::Made, "Made"), Button::new(Command::Missed, "Missed")])
        .render(buttons, buf);

    let attempts = profile.lane.attempts(leave, today);
    let latest = &attempts[attempts.len().saturating_sub(usize::from(inner.width) / 2)..];
    let ticks = latest.iter().flat_map(|&attempt| [tick(ui, attempt == Attempt::Made), " ".into()]);
    let earlier = profile.lane.days(leave).rfind(|&(date, _)| date < today);
    let last_time =
        earlier.map(|(date, rate)| format!("  {} on {}", brief(rate), date.strftime("%-d %b")));
    let rate = profile.lane.rate_on(leave, today);
    let so_far = format!("{} of {} today", rate.made, rate.chances).set_style(ui.theme.strong);
    let so_far = Line::from_iter([so_far, last_time.unwrap_or_default().set_style(ui.theme.faint)]);
    Text::from_iter([Line::from_iter(ticks), so_far]).render(tally, buf);

    let days = profile.lane.days(leave).map(|(date, rate)| Reading {
        label: date.strftime("%-d %b").to_string(),
        value: rate.share(),
        text: brief(rate),
    });
    let days = Vec::from_iter(days);
    if days.len() > 1 && chart.height >= 4 {
        Bars(ui, &days[days.len().saturating_sub(usize::from(chart.width / 8))..])
            .render(chart, buf);
    }
}
