//! Drawing the choice of drills.

use jiff::civil::Date;

use super::progress;
use crate::{
    practice::{Drill, Level, Profile, ROUND},
    stats::LeaveRow,
    text::{counted, pad},
    tui::{commands::Command, ui::*},
};

pub const DRILLS: [(Command, Drill, &str); 6] = [
    (Command::ReadIt, Drill::Read, "glance, then mark what stood"),
    (Command::CallIt, Drill::Call, "split, washout or makeable?"),
    (Command::SetIt, Drill::Set, "from numbers to pins"),
    (Command::NameIt, Drill::Name, "the leaves that have names"),
    (Command::ShootIt, Drill::Shoot, "aim the ball, and roll"),
    (Command::SpotIt, Drill::Spot, "tell look-alikes apart"),
];

fn level_in_words(level: Level) -> String {
    format!("Level {}: {level}", level.number())
}

/// A row for each command: its key, and two columns of words.
fn render_choices<'a>(
    ui: &Ui,
    choices: impl IntoIterator<Item = (Command, Span<'a>, Span<'a>)>,
    area: Rect,
    buf: &mut Buffer,
) {
    for ((command, name, about), row) in choices.into_iter().zip(area.rows()) {
        Line::from_iter([ui.key(command), " ".into(), name, about]).render(row, buf);
        ui.target(row, command);
    }
}

pub fn render(
    ui: &Ui,
    profile: &Profile,
    leaves: &[LeaveRow],
    today: Date,
    area: Rect,
    buf: &mut Buffer,
) {
    let strong = ui.theme.strong;
    let [top, centre, map] = vertical![==4, ==10, *=1].areas(middle(area, 132, 44));
    let [left, right] = horizontal![==55%, *=1].areas(centre);
    render_today(ui, profile, leaves, today, top, buf);
    let others = [
        (Command::ShootSpares, "Lane".into(), "shoot spares, and keep count"),
        (Command::Explore, "Explore".into(), "any leave, and try a shot"),
    ];
    let drills = DRILLS
        .map(|(command, drill, about)| (command, drill.to_string(), about))
        .into_iter()
        .chain(others);
    let drills = drills
        .map(|(command, name, about)| (command, pad(&name, 10).set_style(strong), about.into()));
    render_choices(ui, drills, inside(ui.panel("Or choose"), left, buf), buf);

    let glance = match profile.plan.untimed {
        true => "untimed".into(),
        false => format!("{:.2} s, and adapts", profile.level.glance().as_secs_f32()),
    };
    let settings = [
        (Command::ChooseBowler, "Bowler", profile.bowler.to_string()),
        (Command::SwitchHand, "Hand", profile.hand.to_string()),
        (Command::LeavePool, "Leaves", profile.plan.pool.to_string()),
        (Command::RackView, "View", profile.plan.view.to_string()),
        (Command::Timed, "Glance", glance),
    ];
    let settings = settings
        .map(|(command, name, value)| (command, pad(name, 8).into(), value.set_style(strong)));
    render_choices(ui, settings, inside(ui.panel("For"), right, buf), buf);
    ui.target(map, Command::ShowProgress);
    progress::render_map(ui, &profile.map(leaves), map, buf);
}

fn render_today(
    ui: &Ui,
    profile: &Profile,
    leaves: &[LeaveRow],
    today: Date,
    area: Rect,
    buf: &mut Buffer,
) {
    let theme = ui.theme;
    let [first, second] =
        vertical![==1, ==1].areas(inside(boxed(theme.accent.not_bold(), "", PLAIN), area, buf));
    ui.target(area, Command::TodaysPractice);
    let whose = if leaves.is_empty() { "common leaves" } else { "the leaves that you get" };
    let work = match profile.due_cards(today).count() {
        0 if profile.days.contains_key(&today) => {
            "Nothing more is due. A round brings new cards.".into()
        }
        0 => format!("{ROUND} questions on {whose}."),
        due => format!("{} due.", counted(due, "card")),
    };
    Line::from_iter([
        ui.key(Command::TodaysPractice),
        " Today's practice  ".set_style(theme.strong),
        work.into(),
    ])
    .render(first, buf);
    level_in_words(profile.level).set_style(theme.faint).render(second, buf);
    progress::run_of_days(profile, today)
        .set_style(theme.good)
        .into_right_aligned_line()
        .render(second, buf);
}
