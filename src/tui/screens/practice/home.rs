//! Drawing the Practice screen's first page: today's practice, the drills, the settings and the
//! map.

use jiff::civil::Date;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::{Line, Span},
    widgets::Widget,
};

use super::progress;
use crate::{
    practice::{CARDS_IN_A_ROUND, Drill, Profile},
    stats::LeaveRow,
    text::{pad_to_width, pluralize},
    tui::{
        commands::Command,
        theme::PLAIN,
        ui::{Ui, centered_rect, render_block, rounded_block},
        widgets::links::Links,
    },
};

/// The most room that the page uses.
const PAGE_WIDTH: u16 = 132;
const PAGE_HEIGHT: u16 = 44;
/// The columns for the name of a drill, and of a setting.
const DRILL_NAME_WIDTH: usize = 10;
const SETTING_NAME_WIDTH: usize = 8;

/// A drill as the page offers it.
struct DrillOffer {
    command: Command,
    drill: Drill,
    summary: &'static str,
}

const DRILLS: [DrillOffer; 6] = [
    DrillOffer {
        command: Command::ReadIt,
        drill: Drill::Read,
        summary: "glance, then mark what stood",
    },
    DrillOffer {
        command: Command::CallIt,
        drill: Drill::Call,
        summary: "split, washout or makeable?",
    },
    DrillOffer { command: Command::SetIt, drill: Drill::Set, summary: "from numbers to pins" },
    DrillOffer {
        command: Command::NameIt,
        drill: Drill::Name,
        summary: "the leaves that have names",
    },
    DrillOffer {
        command: Command::ShootIt,
        drill: Drill::Shoot,
        summary: "aim the ball, and roll",
    },
    DrillOffer { command: Command::SpotIt, drill: Drill::Spot, summary: "tell look-alikes apart" },
];

/// A line that shows a command's key, and runs the command when it is clicked.
struct CommandRow {
    command: Command,
    name: Span<'static>,
    detail: Span<'static>,
}

impl CommandRow {
    /// A row for something to do, whose name stands out.
    fn activity(ui: &Ui, command: Command, name: &str, summary: &'static str) -> CommandRow {
        let name = pad_to_width(name, DRILL_NAME_WIDTH).set_style(ui.theme.strong);
        CommandRow { command, name, detail: summary.into() }
    }

    /// A row for a setting, whose value stands out.
    fn setting(ui: &Ui, command: Command, name: &str, value: String) -> CommandRow {
        let name = pad_to_width(name, SETTING_NAME_WIDTH).into();
        CommandRow { command, name, detail: value.set_style(ui.theme.strong) }
    }
}

pub fn drill_started_by(command: Command) -> Option<Drill> {
    DRILLS.iter().find(|offer| offer.command == command).map(|offer| offer.drill)
}

pub fn render(
    ui: &Ui,
    profile: &Profile,
    game_leaves: &[LeaveRow],
    today: Date,
    screen: Rect,
    buf: &mut Buffer,
) {
    let area = centered_rect(screen, PAGE_WIDTH, PAGE_HEIGHT);
    let [top, centre, map] = vertical![==4, ==10, *=1].areas(area);
    let [left, right] = horizontal![==55%, *=1].areas(centre);
    render_today(ui, profile, game_leaves, today, top, buf);
    render_rows(ui, "Or choose", activity_rows(ui), left, buf);
    render_rows(ui, "For", setting_rows(ui, profile), right, buf);
    ui.make_clickable(map, Command::ShowProgress);
    progress::render_map(ui, &profile.mastery_by_leave(game_leaves), map, buf);
}

fn activity_rows(ui: &Ui) -> Vec<CommandRow> {
    let mut rows = Vec::new();
    for offer in DRILLS {
        rows.push(CommandRow::activity(ui, offer.command, &offer.drill.to_string(), offer.summary));
    }
    rows.push(CommandRow::activity(
        ui,
        Command::ShootSpares,
        "Lane",
        "shoot spares, and keep count",
    ));
    rows.push(CommandRow::activity(ui, Command::Explore, "Explore", "any leave, and try a shot"));
    rows
}

fn setting_rows(ui: &Ui, profile: &Profile) -> Vec<CommandRow> {
    let glance = if profile.settings.untimed {
        "untimed".into()
    } else {
        format!("{:.2} s, and adapts", profile.level.glance().as_secs_f32())
    };
    vec![
        CommandRow::setting(ui, Command::ChooseBowler, "Bowler", profile.bowler.to_string()),
        CommandRow::setting(ui, Command::SwitchHand, "Hand", profile.hand.to_string()),
        CommandRow::setting(ui, Command::LeavePool, "Leaves", profile.settings.pool.to_string()),
        CommandRow::setting(ui, Command::RackView, "View", profile.settings.view.to_string()),
        CommandRow::setting(ui, Command::Timed, "Glance", glance),
        CommandRow::setting(
            ui,
            Command::FindLevel,
            "Level",
            format!("{}, or find it", profile.level.number()),
        ),
    ]
}

fn render_rows(ui: &Ui, title: &str, rows: Vec<CommandRow>, area: Rect, buf: &mut Buffer) {
    let inner = render_block(ui.panel(title), area, buf);
    for (row, line) in rows.into_iter().zip(inner.rows()) {
        Line::from_iter([ui.key_span(row.command), " ".into(), row.name, row.detail])
            .render(line, buf);
        ui.make_clickable(line, row.command);
    }
}

/// Draws the box that starts today's practice, with the bowler's level and streak. A newcomer is
/// offered the test of their level instead.
fn render_today(
    ui: &Ui,
    profile: &Profile,
    game_leaves: &[LeaveRow],
    today: Date,
    area: Rect,
    buf: &mut Buffer,
) {
    let theme = ui.theme;
    let inner = render_block(rounded_block(theme.accent.not_bold(), "", PLAIN), area, buf);
    let [first_line, second_line] = vertical![==1, ==1].areas(inner);
    ui.make_clickable(area, Command::TodaysPractice);

    if profile.is_newcomer() {
        let heading = Line::from_iter([
            ui.key_span(Command::TodaysPractice),
            " Find your level  ".set_style(theme.strong),
            "It takes about a minute. You need not know the pins.".into(),
        ]);
        heading.render(first_line, buf);
        Links::new(ui)
            .hint(Command::SkipFindingLevel, "skip it, and start at level 1")
            .render(second_line, buf);
        return;
    }
    let heading = Line::from_iter([
        ui.key_span(Command::TodaysPractice),
        " Today's practice  ".set_style(theme.strong),
        describe_todays_work(profile, game_leaves, today).into(),
    ]);
    heading.render(first_line, buf);
    let level = format!("Level {}: {}", profile.level.number(), profile.level);
    level.set_style(theme.faint).render(second_line, buf);
    let streak = progress::describe_streak(profile, today).set_style(theme.good);
    streak.into_right_aligned_line().render(second_line, buf);
}

fn describe_todays_work(profile: &Profile, game_leaves: &[LeaveRow], today: Date) -> String {
    let due = profile.due_cards(today).count();
    if due > 0 {
        format!("{} due.", pluralize(due, "card"))
    } else if profile.days.contains_key(&today) {
        "Nothing more is due. A round brings new cards.".into()
    } else if game_leaves.is_empty() {
        format!("{CARDS_IN_A_ROUND} questions on common leaves.")
    } else {
        format!("{CARDS_IN_A_ROUND} questions on the leaves that you get.")
    }
}
