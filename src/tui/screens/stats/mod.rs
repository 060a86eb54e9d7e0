//! The Stats screen: a page for each of a bowler's questions. This file has what its keys and
//! clicks do. `state` has what it remembers, and each page is drawn in a file of its own.

mod attendance;
mod compare;
mod highs;
mod lane;
mod leaves;
mod lines;
mod lineup;
mod lists;
mod miss_racks;
mod misses;
mod notes;
mod overview;
mod panels;
mod reviews;
mod state;
mod toolbar;
mod topic;
mod trends;

use ratatui::{buffer::Buffer, layout::Rect, text::Line};
pub use state::StatsScreen;

use self::topic::Topic;
use super::{Caption, Hint, Screen, applicable_hints, examples_status_line, render_empty_message};
use crate::{
    coach::Weakness,
    present::report::BowlerReport,
    rules::Pins,
    stats::{Aspect, Filter, Measure, SpareTarget},
    text::{Name, pluralize},
    tui::{
        commands::{Command, Scope, Tab},
        context::{Context, Request},
        forms::filters,
        motion::Motion,
        ui::{ClickTarget, Ui},
    },
};

impl StatsScreen {
    /// Turns to the next tab or the one before. The last is followed by the first.
    fn turn_tab(&mut self, motion: Motion) {
        let tabs = self.tabs();
        let current = tabs.iter().position(|&(topic, _)| topic == self.page.tab()).unwrap_or(0);
        let (topic, _) = tabs[motion.move_wrapping(current, tabs.len())];
        self.turn_to(topic);
    }

    /// Returns the page that a command turns to, if that page has a tab now.
    fn tab_of_command(&self, command: Command) -> Option<Topic> {
        let tab = self.tabs().into_iter().find(|&(_, tab_command)| tab_command == command);
        tab.map(|(topic, _)| topic)
    }

    fn open_row(&mut self, context: &mut Context) {
        match self.page {
            Topic::Compare | Topic::Bowlers => self.open_group(context),
            Topic::Highs => self.replay_selected_score(context),
            Topic::Lines => self.replay_selected_night(context),
            Topic::Lineup => self.toggle_selected_bowler(),
            _ => match self.selected_weakness() {
                Some(Weakness::Leave(leave) | Weakness::Family { commonest: leave, .. }) => {
                    context.open_dialog(self.frames_menu(leave))
                }
                Some(Weakness::StrikeBall | Weakness::Spares) => self.turn_to(Topic::Misses),
                None => {}
            },
        }
    }

    /// Returns whose practice it is to be. The bowlers of the examples are nobody, so no practice
    /// is kept for them.
    fn practising_bowler(&self) -> Option<Name> {
        if self.shows_examples() { None } else { self.filter().bowler.clone() }
    }

    fn shoot(&self, leaves: Vec<Pins>, context: &mut Context) {
        context.request(Request::ShootLeaves { bowler: self.practising_bowler(), leaves });
    }

    fn shoot_plan(&self, context: &mut Context) {
        let targets = self.review().plan().spare_targets();
        self.shoot(targets.flat_map(SpareTarget::leaves_to_shoot).copied().collect(), context);
    }

    fn show_shot(&self, leave: Pins, context: &mut Context) {
        let hand = self.review().hand();
        match &self.filter().bowler {
            Some(bowler) => context.show_bowlers_shot(leave, hand, bowler),
            None => context.show_shot(leave, hand),
        }
    }

    fn practise(&self, weakness: Weakness, context: &mut Context) {
        match weakness {
            Weakness::Leave(leave) => {
                context.request(Request::Drill { bowler: self.practising_bowler(), leave })
            }
            Weakness::Family { commonest, .. } => {
                let mut targets = self.review().plan().spare_targets();
                if let Some(target) = targets.find(|target| target.leaves.contains(&commonest)) {
                    self.shoot(target.leaves_to_shoot().to_vec(), context);
                }
            }
            Weakness::Spares => self.shoot_plan(context),
            Weakness::StrikeBall => {
                context.request(Request::SwitchTab(Tab::Score));
                context.inform("Bowl a game, and mark what each first ball leaves. Stats follows your strike rate.");
            }
        }
    }

    fn sort_by_next_column(&mut self) {
        let aspects = Aspect::all_for(self.grouping());
        let column = self.sorted_column().unwrap_or(0);
        self.sorted_by = aspects[Motion::Forward.move_wrapping(column, aspects.len())];
    }

    fn toggle_baker_throws(&mut self) {
        let baker_throws = !self.filter().baker_throws;
        self.set_filter(Filter { baker_throws, ..self.filter().clone() });
    }

    /// Returns the filter that keeps the bowler and asks for nothing else.
    fn plain_filter(&self) -> Filter {
        Filter::standard(self.filter().bowler.clone())
    }

    fn write_report(&self, context: &mut Context) {
        let today = context.scorebook.clock.today();
        let report = BowlerReport { review: self.review_in_view(), today };
        context.write_web_page(&format!("{today} {}", report.subject()), &report.html());
    }

    fn has_nothing_to_count(&self) -> bool {
        if self.page.tab() == Topic::Bowlers {
            self.row_count() == 0
        } else {
            self.review().figures().counts.is_empty()
        }
    }
}

impl Screen for StatsScreen {
    fn scope(&self) -> Scope {
        Scope::Stats
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let is_lineup = self.page == Topic::Lineup;
        match command {
            _ if let Some(motion) = Motion::from_command(command) => self.scroll(motion),
            _ if let Some(topic) = self.tab_of_command(command) => self.turn_to(topic),
            Command::Left => self.turn_tab(Motion::Back),
            Command::Right => self.turn_tab(Motion::Forward),
            Command::AtTheLane => context.inform(format_args!(
                "Nothing yet: shoot some spares with {} in Practice.",
                context.key_label(Command::ShootSpares)
            )),
            Command::LineBook => context.inform("No lines have been noted in these games."),
            Command::OpenRow => self.open_row(context),
            Command::DrillLeave if let Some(weakness) = self.selected_weakness() => {
                self.practise(weakness, context)
            }
            Command::ShootPlan => self.shoot_plan(context),
            Command::LeaveTrend if let Some(leave) = self.selected_leave() => {
                self.followed_leave = Some(leave);
                self.show_trend(Measure::Leave(leave));
            }
            Command::ShowShot if let Some(leave) = self.selected_leave() => {
                self.show_shot(leave, context)
            }
            Command::Lineup => self.turn_to(Topic::Lineup),
            Command::TickBowler if is_lineup => self.toggle_selected_bowler(),
            Command::TickEverybody if is_lineup => {
                self.attendance.toggle_everybody(self.reviews.everybody.candidates())
            }
            Command::TeamSize if is_lineup => self.attendance.cycle_team_size(),
            Command::ScoreLineup if is_lineup => self.score_lineup(context),
            Command::Cancel if is_lineup => self.turn_to(Topic::Bowlers),
            Command::GroupBy => context.open_dialog(lists::grouping_menu()),
            Command::Sort => self.sort_by_next_column(),
            Command::BakerThrows => self.toggle_baker_throws(),
            Command::ChooseBowler => context.open_dialog(self.bowler_menu()),
            Command::Filter => context.open_dialog(filters::form(self.filter(), &self.all_series)),
            Command::Cancel => self.set_filter(self.plain_filter()),
            Command::Report => self.write_report(context),
            Command::Definitions => context.open_dialog(self.definitions_page(context)),
            _ => {}
        }
    }

    /// The first click on a row selects it, and the second opens it. A bowler is ticked at once.
    fn click(&mut self, target: ClickTarget, context: &mut Context) {
        match target {
            ClickTarget::Row(row) => {
                let was_selected = row == self.selected;
                self.selected = row;
                if was_selected || self.page == Topic::Lineup {
                    self.open_row(context);
                }
            }
            ClickTarget::Column(column)
                if let Some(&aspect) = Aspect::all_for(self.grouping()).get(column) =>
            {
                self.sorted_by = aspect;
            }
            _ => {}
        }
    }

    fn scroll(&mut self, motion: Motion) {
        self.selected = motion.move_clamped(self.selected, self.row_count());
    }

    fn set_filter(&mut self, filter: Filter) {
        self.chosen_filter = Some(filter);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let page = self.page;
        let is_filtered = *self.filter() != self.plain_filter();
        let has_leave = self.selected_leave().is_some();
        let has_groups = matches!(page, Topic::Compare | Topic::Bowlers);
        applicable_hints([
            (is_filtered, &[Command::Cancel], "unfilter"),
            (page == Topic::Lineup, &[Command::TickBowler], "here or not"),
            (page == Topic::Lineup, &[Command::TickEverybody], "everybody"),
            (page == Topic::Lineup, &[Command::TeamSize], "team size"),
            (self.selected_weakness().is_some(), &[Command::DrillLeave], "practise"),
            (page == Topic::Bowlers, &[Command::Lineup], "lineup"),
            (true, &[Command::Left, Command::Right], "page"),
            (page == Topic::Trends, &[Command::Up, Command::Down], "figure"),
            (page == Topic::Lane, &[Command::Up, Command::Down], "leave"),
            (has_leave, &[Command::OpenRow], "frames"),
            (has_leave, &[Command::LeaveTrend], "trend"),
            (has_leave, &[Command::ShowShot], "the shot"),
            (page == Topic::Compare, &[Command::GroupBy], "compare by"),
            (has_groups, &[Command::Sort], "sort"),
            (has_groups, &[Command::OpenRow], "games"),
            (matches!(page, Topic::Highs | Topic::Lines), &[Command::OpenRow], "replay"),
            (page.tab() == Topic::Bowlers, &[Command::BakerThrows], "Baker"),
            (true, &[Command::Filter], "filter"),
            (true, &[Command::Report], "report"),
            (true, &[Command::Definitions], "definitions"),
        ])
    }

    fn caption(&self, _: &Context) -> Caption {
        let detail = match self.page.tab() {
            Topic::Bowlers => pluralize(self.row_count(), "bowler"),
            _ => pluralize(self.review().figures().counts.games.games, "game"),
        };
        Caption { name: String::new(), detail }
    }

    fn render(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let area = self.render_toolbar(ui, area, buf);
        if !context.scorebook.library().is_loaded() {
            render_empty_message(ui, "Reading your games…", "", area, buf);
            return;
        }
        // Lane and Lines have something to show even without a finished game.
        if !matches!(self.page, Topic::Lane | Topic::Lines) && self.has_nothing_to_count() {
            let advice = format!(
                "Finish a game on the Score screen, import some in Games, or change the filter with {}.",
                context.key_label(Command::Filter)
            );
            render_empty_message(ui, "No finished games to count.", &advice, area, buf);
            return;
        }
        match self.page {
            Topic::Overview => self.render_overview(context, ui, area, buf),
            Topic::Trends => self.render_trends(ui, area, buf),
            Topic::Leaves => self.render_leaves(context, ui, area, buf),
            Topic::Misses => self.render_misses(ui, area, buf),
            Topic::Compare | Topic::Bowlers => self.render_comparison(ui, area, buf),
            Topic::Highs => self.render_highs(ui, area, buf),
            Topic::Lane => self.render_lane(ui, area, buf),
            Topic::Lines => self.render_lines(ui, area, buf),
            Topic::Lineup => self.render_lineup(ui, area, buf),
        }
    }

    fn status_line(&self, context: &Context, ui: &Ui) -> Line<'static> {
        if self.shows_examples() {
            return examples_status_line(context, ui);
        }
        if self.page == Topic::Lineup {
            return Line::default();
        }
        Line::styled(self.notes_in_brief(context), ui.theme.faint)
    }

    fn sync_with_model(&mut self, context: &mut Context) {
        self.renew_reviews(context);
        if !self.has_page(self.page) {
            self.turn_to(Topic::Overview);
        }
        self.selected = self.selected.min(self.row_count().saturating_sub(1));
    }
}
