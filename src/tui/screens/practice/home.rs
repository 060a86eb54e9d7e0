//! Drawing the choice of drills, a round's results, and progress over the weeks.

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::{
    practice::{Drill, Profile, Round},
    text::counted,
    tui::{
        commands::Command,
        surface::{Cut, Surface},
        theme::PLAIN,
        widgets::chart::{self, Bar},
    },
};

pub fn home(s: &mut Surface, area: Rect, profile: &Profile, today: Date) {
    let (theme, plan, mut area) = (s.theme, profile.plan, area.middle(120, 36));
    let pitch = if area.height >= 30 { 2 } else { 1 };
    let mut top = area.cut_top(6 * pitch + 4 - pitch + 1);
    let mut inside = s.panel(top.cut_left(top.width * 11 / 20), "Drills").padded(1);
    inside.cut_top(1);
    for (command, name, about) in [
        (Command::ReadIt, Drill::Read.to_string(), "glance, then mark what stood"),
        (Command::CallIt, Drill::Call.to_string(), "split, washout or makeable?"),
        (Command::SetIt, Drill::Set.to_string(), "from numbers to pins"),
        (Command::NameIt, Drill::Name.to_string(), "the leaves that have names"),
        (Command::MixedRound, "Mixed".into(), "some of each"),
        (Command::Explore, "Explore".into(), "all about any leave"),
    ] {
        let row = inside.cut_top(pitch);
        s.pen(row).key(command).gap(1).column(9, &name, theme.strong).put(about, PLAIN);
        s.target(row, command);
    }

    let mut inside = s.panel(top, "For").padded(1);
    inside.cut_top(1);
    let glance = if plan.untimed {
        "untimed".into()
    } else {
        format!("{:.2} s, by results", profile.glance().as_secs_f32())
    };
    for (command, name, value) in [
        (Command::ChooseBowler, "Bowler", profile.bowler.to_string()),
        (Command::SwitchHand, "Hand", profile.hand.to_string()),
        (Command::LeavePool, "Leaves", plan.pool.to_string()),
        (Command::RackView, "View", plan.view.to_string()),
        (Command::Timed, "Glance", glance),
    ] {
        let row = inside.cut_top(pitch);
        s.pen(row).key(command).gap(1).column(8, name, PLAIN).put(&value, theme.strong);
        s.target(row, command);
    }
    let (seen, due) = profile.workload(today);
    s.pen(inside).gap(2).put(&format!("{} seen, {due} due", counted(seen, "card")), theme.faint);
    progress(s, area, profile, today);
}

pub fn results(s: &mut Surface, area: Rect, round: &Round, profile: &Profile, today: Date) {
    let (theme, mut area) = (s.theme, area.middle(120, 36));
    let mut top = area.cut_top(10);
    let mut inside = s.panel(top.cut_left(top.width * 2 / 5), "This round").padded(1);
    inside.cut_top(1);
    s.line(&mut inside).column(10, "Right", PLAIN).put(&round.accuracy().to_string(), theme.strong);
    for (label, time) in
        ["Quickest", "Median", "Slowest"].into_iter().zip(round.times().unwrap_or_default())
    {
        s.line(&mut inside)
            .column(10, label, PLAIN)
            .put(&format!("{:.1} s", time.as_secs_f32()), theme.strong);
    }
    inside.cut_top(1);
    s.line(&mut inside).hint(Command::SameDrill, "another round");
    s.line(&mut inside).hint(Command::Cancel, "all drills");

    let mut inside = s.panel(top, "Confused").padded(1);
    let confusions = round.confusions();
    inside.cut_top(u16::from(confusions.len() < 8));
    if confusions.is_empty() {
        s.line(&mut inside).put("Nothing: a clean round.", theme.good);
    }
    for (leave, given, times) in confusions {
        let times = if times > 1 { format!(" ×{times}") } else { String::new() };
        s.line(&mut inside)
            .put(&leave.to_string(), theme.strong)
            .put(" taken for ", theme.faint)
            .put(&format!("{given}{times}"), PLAIN);
    }
    progress(s, area, profile, today);
}

fn progress(s: &mut Surface, mut area: Rect, profile: &Profile, today: Date) {
    let weeks = profile.weeks(today, usize::from(area.width / 2 - 2) / 5);
    if weeks.iter().all(|week| week.accuracy.chances == 0) {
        let mut inside = s.panel(area, "Progress").middle(56, 3);
        let advice = "A round is 15 cards and takes a minute or two. Misses come back soon, and what you know comes back less and less. Your weeks will be charted here.";
        return s.paragraph(&mut inside, advice, s.theme.faint);
    }
    let label = |at: usize| match weeks.len() - 1 - at {
        0 => "now".into(),
        back => format!("-{back}w"),
    };
    let chart = |value: &dyn Fn(usize) -> Option<f64>, digits: usize| -> Vec<Bar> {
        let bar = |at| Bar {
            label: label(at),
            value: value(at),
            text: format!("{:.digits$}", value(at).unwrap_or(0.0)),
        };
        (0..weeks.len()).map(bar).collect()
    };
    let inside = s.panel(area.cut_left(area.width / 2), "Right first time, % by week");
    chart::bars(s, inside, &chart(&|at| weeks[at].accuracy.share().map(|share| share * 100.0), 0));
    let inside = s.panel(area, "Seconds to answer");
    chart::bars(s, inside, &chart(&|at| weeks[at].mean_time.map(|time| time.as_secs_f64()), 1));
}
