//! The Season screen: standings, the week's matches, and the way into league night.

mod arrange;
mod grid;
mod grid_view;
mod matches;
mod publish;
mod rosters;
mod rules;
mod schedule;
mod state;
mod view;

use self::{
    grid::RecapGrid,
    matches::Occasion,
    state::{SeasonPage, SeasonState},
};
use super::{Caption, Hint, Screen, hints};
use crate::{
    rules::Place,
    scorebook::{Change, Shown},
    season::{Correction, Listing, Season},
    series::{SeasonId, Seat, SeriesId, Week},
    store::Shelf,
    text::counted,
    tui::{
        commands::{Command, Key, Scope},
        context::{Context, Request},
        dialogs::Menu,
        motion::Motion,
        ui::*,
    },
};

#[derive(Default)]
pub struct SeasonScreen {
    /// These two are `None` until the user chooses, and then it is the latest.
    chosen: Option<SeasonId>,
    week: Option<Week>,
    page: SeasonPage,
    selected: usize,
    grid: Option<RecapGrid>,
    shown: Option<SeasonState>,
}

fn choose_season(shown: Option<&Season>, cx: &mut Context) {
    let mut menu = Menu::new("Which season?");
    for &Season { id, ref name, .. } in cx.book.library().seasons_on(Shelf::Open) {
        menu.numbered(name.to_string(), move |cx: &mut Context| {
            cx.request(Request::ShowSeason(id))
        });
    }
    for &Season { id, ref name, .. } in cx.book.library().seasons_on(Shelf::Bin) {
        menu.numbered(format!("Restore {name} from the bin"), move |cx: &mut Context| {
            cx.commit(Change::ShelveSeason(id, Shelf::Open));
            cx.request(Request::ShowSeason(id));
        });
    }
    if let Some(season) = shown {
        let season = season.clone();
        menu.numbered(format!("Next year's {}", season.name), move |cx: &mut Context| {
            rules::next_year(&season, cx)
        });
    }
    menu.command(Command::NewSeason, "A new season");
    cx.open(menu);
}

impl SeasonScreen {
    pub fn show(&mut self, season: SeasonId) {
        self.chosen = Some(season);
        self.week = None;
        self.selected = 0;
    }

    /// On the live series.
    pub fn open_grid(&mut self, cx: &Context) {
        self.grid = Some(RecapGrid::new(cx));
        self.week = cx.series().fixture.as_ref().map(|fixture| fixture.week);
        self.page = SeasonPage::Matches;
    }

    /// The one that was chosen, or else the one with the latest match.
    fn season<'a>(&self, cx: &'a Context) -> Option<&'a Season> {
        let library = cx.book.library();
        let latest = || library.counted().rev().find_map(|series| library.season_of(series));
        let chosen = self.chosen.and_then(|id| library.season(id));
        chosen.or_else(latest).or_else(|| library.seasons_on(Shelf::Open).pop())
    }

    fn turn_to(&mut self, page: SeasonPage) {
        self.page = page;
        let shown = self.shown.as_ref().filter(|_| page == SeasonPage::Schedule);
        self.selected = shown
            .and_then(|own| own.programme.iter().position(|plan| plan.week == own.week))
            .unwrap_or(0);
    }

    /// The match whose row is selected.
    fn selected_listing(&self) -> Option<&Listing> {
        let plan = self.shown.as_ref().filter(|_| self.page == SeasonPage::Matches)?.plan()?;
        plan.matches.get(self.selected / 2)
    }

    fn selected_match(&self) -> Option<SeriesId> {
        self.selected_listing()?.series
    }

    fn arrange(&self, shown: &SeasonState, cx: &mut Context) {
        let season = &shown.season;
        match self.page {
            _ if let Some((plan, listing)) = shown.plan().zip(self.selected_listing()) => {
                arrange::menu(season, plan, listing, cx)
            }
            SeasonPage::Schedule if let Some(plan) = shown.programme.get(self.selected) => {
                schedule::change_week(season, plan, cx)
            }
            SeasonPage::Averages if let Some(line) = shown.standings.bowlers.get(self.selected) => {
                rosters::transfer(season, &line.name, cx)
            }
            SeasonPage::Standings => self.open_row(shown, cx),
            _ => cx.say("Select a match, a week of the schedule or a bowler first."),
        }
    }

    fn open_row(&self, shown: &SeasonState, cx: &mut Context) {
        let (season, standings) = (&shown.season, &shown.standings);
        match self.page {
            SeasonPage::Standings if standings.teams.is_empty() => rosters::team(season, None, cx),
            SeasonPage::Standings => {
                rosters::team(season, standings.teams.get(self.selected).map(|team| &team.name), cx)
            }
            SeasonPage::Averages => {
                match standings.bowlers.get(self.selected).map(|bowler| &bowler.team) {
                    Some(Some(team)) => rosters::team(season, Some(team), cx),
                    _ => rosters::substitutes(season, cx),
                }
            }
            _ if let Some(listing) =
                self.selected_listing().filter(|own| matches::awaits_scores(own, cx)) =>
            {
                arrange::start(season, listing, cx)
            }
            _ if let Some(key) = self.selected_match() => {
                let shown = Shown { key: Some(key), series: cx.book.library()[key].clone() };
                cx.request(Request::Replay(shown, Seat::default(), Place::START));
            }
            _ => {}
        }
    }

    fn change_match(&mut self, command: Command, cx: &mut Context) {
        match (self.selected_match(), command) {
            (None, Command::CorrectScores)
                if let Some((shown, listing)) =
                    self.shown.as_ref().zip(self.selected_listing()) =>
            {
                arrange::open(&shown.season, listing, Occasion::FromPaper, cx)
            }
            (None, _) if self.selected_listing().is_some() => {
                cx.say("This match has no scores yet.")
            }
            (None, _) => {
                self.turn_to(SeasonPage::Matches);
                cx.say(format_args!("Select a match, and press {} again.", cx.key(command)));
            }
            (Some(key), Command::DeleteSeason) => cx.commit(Change::ShelveSeries(key, Shelf::Bin)),
            (Some(key), Command::SetPoints) => matches::set_points(key, cx),
            (Some(key), Command::BowledAhead) => matches::bowled_ahead(key, cx),
            (Some(key), _) => {
                cx.book.switch_to(key, "opened a match");
                self.open_grid(cx);
            }
        }
    }

    /// A command that needs a season, and changes nothing on this screen.
    fn act(&self, command: Command, shown: &SeasonState, cx: &mut Context) {
        let season = &shown.season;
        match command {
            Command::LeagueNight => matches::choose_teams(shown, Occasion::Live, cx),
            Command::PaperRecap => matches::choose_teams(shown, Occasion::FromPaper, cx),
            Command::OpenRow => self.open_row(shown, cx),
            Command::AddTeam => rosters::team(season, None, cx),
            Command::Substitutes => rosters::substitutes(season, cx),
            Command::SeasonRules => rules::open(Some(season), cx),
            Command::Gather => matches::gather(season, cx),
            Command::DeleteSeason => cx.commit(Change::ShelveSeason(season.id, Shelf::Bin)),
            Command::Rescore => cx.commit(Change::Correct(season.id, Correction::Rescore)),
            Command::LeaveAsBowled => {
                cx.commit(Change::Correct(season.id, Correction::LeaveAsBowled))
            }
            Command::WeeklySheet => {
                publish::write(publish::Paper::WeeklySheet, season.id, shown.standings.week, cx)
            }
            Command::Publish => publish::menu(shown, cx),
            Command::MakeSchedule => schedule::make(season, cx),
            Command::Arrange => self.arrange(shown, cx),
            _ => {}
        }
    }
}

impl Screen for SeasonScreen {
    fn scope(&self) -> Scope {
        if self.grid.is_some() { Scope::Grid } else { Scope::Season }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        // Any command that is not the grid's own closes it.
        if let Some(grid) = self.grid.take()
            && Scope::Grid.commands().any(|own| own == command)
        {
            self.grid = grid.run(command, cx);
            return;
        }
        cx.book.whole_library();
        self.catch_up(cx);
        if command == Command::NewSeason {
            return rules::open(None, cx);
        } else if command == Command::ChooseSeason {
            return choose_season(self.shown.as_ref().map(|shown| &shown.season), cx);
        }
        let Some(shown) = &self.shown else {
            if matches!(command, Command::OpenRow | Command::LeagueNight | Command::PaperRecap) {
                rules::open(None, cx);
            }
            return;
        };
        let pages = shown.pages();
        let week = shown.week;
        let beside = |motion: Motion| pages[motion.around(self.page as usize, pages.len())].0;
        match command {
            _ if let Some(motion) = Motion::down_a_list(command) => self.scroll(motion),
            _ if let Some(&(page, _)) = pages.iter().find(|&&(_, own)| own == command) => {
                self.turn_to(page)
            }
            Command::Left => self.turn_to(beside(Motion::Back)),
            Command::Right => self.turn_to(beside(Motion::Forward)),
            Command::OpenRow
                if self.page == SeasonPage::Schedule && !shown.season.schedule.0.is_empty() =>
            {
                self.week = shown.programme.get(self.selected).map(|plan| plan.week);
                self.turn_to(SeasonPage::Matches);
            }
            Command::OpenRow if self.page == SeasonPage::Schedule => {
                schedule::make(&shown.season, cx)
            }
            Command::PreviousWeek => self.week = Some(week.previous()),
            Command::NextWeek => self.week = Some(week.next().min(shown.final_week)),
            Command::CorrectScores | Command::SetPoints | Command::BowledAhead => {
                self.change_match(command, cx)
            }
            Command::DeleteSeason if self.page == SeasonPage::Matches => {
                self.change_match(command, cx)
            }
            Command::Corrections | Command::Rescore | Command::LeaveAsBowled
                if shown.rescorings.is_empty() =>
            {
                cx.say("No corrected score would move a later match.");
            }
            // What would move is seen before it does.
            Command::Rescore | Command::LeaveAsBowled if self.page != SeasonPage::Corrections => {
                self.turn_to(SeasonPage::Corrections)
            }
            _ => self.act(command, shown, cx),
        }
    }

    fn click(&mut self, target: Target, cx: &mut Context) {
        match (target, &mut self.grid) {
            (Target::Bowler(seat), Some(grid)) => grid.go_to(seat, cx),
            (Target::Row(row), None) if row == self.selected => self.run(Command::OpenRow, cx),
            (Target::Row(row), None) => self.selected = row,
            _ => {}
        }
    }

    fn type_in(&mut self, key: Key, cx: &mut Context) -> bool {
        self.grid.as_mut().is_some_and(|grid| grid.type_in(key, cx))
    }

    fn scroll(&mut self, motion: Motion) {
        self.selected = motion.from(self.selected, self.table().rows.len());
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        use Command::*;
        let Some(shown) = &self.shown else { return hints([(true, &[NewSeason], "new season")]) };
        if self.grid.is_some() {
            return grid::HINTS.into();
        }
        let has_teams = !shown.season.teams.is_empty();
        let has_match = self.selected_match().is_some();
        let is_correcting = self.page == SeasonPage::Corrections;
        let (on_schedule, has_schedule) =
            (self.page == SeasonPage::Schedule, !shown.season.schedule.0.is_empty());
        let has_weeks = shown.final_week > Week::default();
        hints([
            (is_correcting, &[Rescore], "rescore them"),
            (is_correcting, &[LeaveAsBowled], "leave them as bowled"),
            (self.selected_listing().is_some_and(|own| own.series.is_none()), &[OpenRow], "start"),
            (self.selected_listing().is_some(), &[Arrange], "postpone, move, forfeit"),
            (on_schedule && has_schedule, &[OpenRow], "matches"),
            (on_schedule && has_schedule, &[Arrange], "change week"),
            (on_schedule, &[MakeSchedule], "new schedule"),
            (has_teams && !is_correcting, &[LeagueNight], "league night"),
            (has_teams && !is_correcting, &[PaperRecap], "type a recap"),
            (has_match, &[CorrectScores], "correct"),
            (has_match, &[OpenRow], "sheet"),
            (!has_weeks, &[AddTeam], "add team"),
            (!has_teams, &[Gather], "gather saved series"),
            (has_weeks, &[PreviousWeek, NextWeek], "week"),
            (has_teams, &[WeeklySheet], "weekly sheet"),
            (has_teams, &[Publish], "print, site"),
            (has_match, &[SetPoints], "points"),
            (has_teams && self.page == SeasonPage::Standings, &[OpenRow], "roster"),
            (true, &[SeasonRules], "rules"),
            (has_weeks, &[AddTeam], "add team"),
            (cx.book.last_step().is_some(), &[Undo], "undo"),
        ])
    }

    fn caption(&self, _: &Context) -> Caption {
        let heading = self.shown.as_ref().map(|shown| shown.standings.heading());
        Caption { name: heading.unwrap_or_default(), detail: String::new() }
    }

    fn render(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        match &self.grid {
            Some(grid) => grid.render(cx.series(), ui, area, buf),
            None => self.render_pages(cx, ui, area, buf),
        }
    }

    fn aside(&self, cx: &Context, ui: &Ui) -> Line<'static> {
        let Some(shown) = &self.shown else { return Line::default() };
        if shown.rescorings.is_empty() || self.page == SeasonPage::Corrections {
            let strays = shown.plan().into_iter().flat_map(|plan| plan.strays());
            let strays = strays.map(|own| {
                format!("! {} is not on the schedule. ", own.title()).set_style(ui.theme.correcting)
            });
            return strays
                .chain([shown.standings.notes.join(" ").set_style(ui.theme.faint)])
                .collect();
        }
        let first = if self.grid.is_some() {
            format!("{}, then ", cx.key(Command::Cancel))
        } else {
            String::new()
        };
        let (matches, key) =
            (counted(shown.rescorings.len(), "later match"), cx.key(Command::Corrections));
        Line::styled(
            format!("! A correction would move {matches}. Press {first}{key} to see."),
            ui.theme.correcting,
        )
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.grid = self.grid.take().filter(|grid| grid.is_current(cx));
        let season = if cx.book.library().is_loaded() { self.season(cx) } else { None };
        let is_fresh = |shown: &SeasonState| {
            (shown.changes, shown.asked, Some(&shown.season))
                == (cx.book.library().generation(), self.week, season)
        };
        if !self.shown.as_ref().is_some_and(is_fresh) {
            self.shown =
                season.map(|season| SeasonState::new(season, self.week, cx.book.library()));
            if self.shown.as_ref().is_none_or(|shown| shown.pages().len() <= self.page as usize) {
                self.page = SeasonPage::Standings;
            }
            self.selected = self.selected.min(self.table().rows.len().saturating_sub(1));
        }
    }
}
