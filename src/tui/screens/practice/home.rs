//! Drawing the choice of drills, and a round's results.

use jiff::civil::Date;
use ratatui::layout::Rect;

use super::{PracticeScreen, progress};
use crate::{
    practice::{Drill, Level, Programme, ROUND, Round},
    text::counted,
    tui::{
        commands::Command,
        surface::{Cut, Surface},
        theme::PLAIN,
    },
};

pub const DRILLS: [(Command, Drill, &str); 6] = [
    (Command::ReadIt, Drill::Read, "glance, then mark what stood"),
    (Command::CallIt, Drill::Call, "split, washout or makeable?"),
    (Command::SetIt, Drill::Set, "from numbers to pins"),
    (Command::NameIt, Drill::Name, "the leaves that have names"),
    (Command::ShootIt, Drill::Shoot, "where do you hit it?"),
    (Command::SpotIt, Drill::Spot, "tell look-alikes apart"),
];

fn level_in_words(level: Level) -> String {
    format!("Level {} of {}: {level}", level.number(), Level::ALL.len())
}

impl PracticeScreen {
    pub(super) fn draw_home(&self, s: &mut Surface, area: Rect, today: Date) {
        let theme = s.theme;
        let profile = &self.profile;
        let mut area = area.middle(132, 44);
        self.draw_today(s, area.cut_top(4), today);
        let mut top = area.cut_top(10);
        let mut inside = s.panel(top.cut_left(top.width * 11 / 20), "Or choose").padded(1);
        let others = [
            (Command::ShootSpares, "Lane", "shoot spares, and keep count"),
            (Command::Explore, "Explore", "all about any leave"),
        ];
        let drills = DRILLS.map(|(command, drill, about)| (command, drill.to_string(), about));
        for (command, name, about) in drills
            .into_iter()
            .chain(others.map(|(command, name, about)| (command, name.into(), about)))
        {
            let row = inside.cut_top(1);
            s.pen(row).key(command).gap(1).column(10, &name, theme.strong).put(about, PLAIN);
            s.target(row, command);
        }

        let mut inside = s.panel(top, "For").padded(1);
        let glance = if profile.plan.untimed {
            "untimed".into()
        } else {
            format!("{:.2} s, and adapts", profile.glance().as_secs_f32())
        };
        for (command, name, value) in [
            (Command::ChooseBowler, "Bowler", profile.bowler.to_string()),
            (Command::SwitchHand, "Hand", profile.hand.to_string()),
            (Command::LeavePool, "Leaves", profile.plan.pool.to_string()),
            (Command::RackView, "View", profile.plan.view.to_string()),
            (Command::Timed, "Glance", glance),
        ] {
            let row = inside.cut_top(1);
            s.pen(row).key(command).gap(1).column(8, name, PLAIN).put(&value, theme.strong);
            s.target(row, command);
        }
        s.target(area, Command::ShowProgress);
        progress::draw_map(s, area, &profile.map(&self.leaves));
    }

    fn draw_today(&self, s: &mut Surface, area: Rect, today: Date) {
        let theme = s.theme;
        let profile = &self.profile;
        let mut inside = s.boxed(area, theme.accent.not_bold(), "", PLAIN).padded(1);
        s.target(area, Command::TodaysPractice);
        let whose =
            if self.leaves.is_empty() { "common leaves" } else { "the leaves that you get" };
        let work = match profile.due_cards(today).count() {
            0 if profile.days.contains_key(&today) => {
                "Nothing more is due. A round brings new cards.".into()
            }
            0 => format!("{ROUND} questions on {whose}."),
            due => format!("{} due.", counted(due, "card")),
        };
        s.line(&mut inside)
            .key(Command::TodaysPractice)
            .put(" Today's practice", theme.strong)
            .gap(2)
            .put(&work, PLAIN);
        s.pen(inside).put(&level_in_words(profile.level), theme.faint);
        s.flush_right(inside, &progress::run_of_days(profile, today), theme.good);
    }

    pub(super) fn draw_results(&self, s: &mut Surface, area: Rect, round: &Round, today: Date) {
        let theme = s.theme;
        let profile = &self.profile;
        let mut area = area.middle(132, 34);
        let mut top = area.cut_top(11);
        let mut inside = s.panel(top.cut_left(top.width * 2 / 5), "This round").padded(1);
        let accuracy = round.accuracy();
        let time = round.median_time().unwrap_or_default();
        s.line(&mut inside)
            .put(&format!("{} of {} right", accuracy.made, accuracy.chances), theme.strong);
        s.line(&mut inside).put(&format!("{:.1} s for a typical card", time.as_secs_f32()), PLAIN);
        s.line(&mut inside).put(&progress::run_of_days(profile, today), PLAIN);
        inside.cut_top(1);
        if profile.level != round.level {
            let (way, style) =
                if profile.level > round.level { ("Up", theme.good) } else { ("Back", PLAIN) };
            s.paragraph(
                &mut inside,
                &format!("{way} to level {}: {}.", profile.level.number(), profile.level),
                style,
            );
        }
        let mut inside = inside.cut_bottom(2);
        let lane = match round.programme {
            Programme::Leave(leave) => format!("shoot the {leave} at the lane"),
            _ => "shoot spares at the lane".into(),
        };
        s.line(&mut inside).hint(Command::SameDrill, "another round like it");
        s.line(&mut inside).hint(Command::ShootSpares, &lane);

        let mut inside = s.panel(top, "Missed").padded(1);
        if round.misses().next().is_none() {
            s.line(&mut inside).put("Nothing: a clean round.", theme.good);
        }
        for miss in round.misses() {
            let (verb, wrong) =
                miss.taken_for().map_or((": not ", miss.given.to_string()), |other| {
                    (" taken for ", other.to_string())
                });
            s.line(&mut inside)
                .put(&miss.card.leave.to_string(), theme.strong)
                .put(verb, theme.faint)
                .put(&wrong, PLAIN);
        }
        progress::draw_days(s, area, profile);
    }
}
