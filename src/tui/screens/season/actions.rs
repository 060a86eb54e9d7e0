//! What each command does while the Season screen shows its pages, and not the recap grid.

use super::{
    SeasonScreen, announcement, arrange, choosing,
    matches::{self, Occasion},
    members, pairing,
    publish::{self, Publication},
    rules, schedule,
    state::{SeasonPage, SeasonState},
    team_form, transfer,
};
use crate::{
    rules::Place,
    scorebook::{Change, ShownSeries},
    season::Correction,
    series::Seat,
    store::Shelf,
    tui::{
        commands::Command,
        context::{Context, Request},
        motion::Motion,
        screens::Screen,
    },
};

impl SeasonScreen {
    /// Runs a command. Until there is a season, only those that lead to one do anything.
    pub(super) fn run_on_pages(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::NewSeason => rules::open_form(None, context),
            Command::ChooseSeason => {
                choosing::open_menu(self.state.as_ref().map(|state| &state.season), context)
            }
            Command::OpenRow | Command::LeagueNight | Command::PaperRecap
                if self.state.is_none() =>
            {
                rules::open_form(None, context)
            }
            _ => self.run_in_season(command, context),
        }
    }

    /// Runs the commands that may change what is in view, and passes the others on.
    fn run_in_season(&mut self, command: Command, context: &mut Context) {
        let Some(state) = &self.state else { return };
        if let Some(motion) = Motion::from_command(command) {
            return self.scroll(motion);
        }
        if let Some(page) = state.page_opened_by(command) {
            if page == SeasonPage::Averages && self.page == page {
                self.is_by_merit = !self.is_by_merit;
            }
            return self.turn_to(page);
        }
        match command {
            Command::Left => self.turn_to(state.page_beside(self.page, Motion::Back)),
            Command::Right => self.turn_to(state.page_beside(self.page, Motion::Forward)),
            Command::OpenRow if self.page == SeasonPage::Schedule && state.has_schedule() => {
                self.chosen_week = state.programme.get(self.selected_row).map(|plan| plan.week);
                self.turn_to(SeasonPage::Matches);
            }
            Command::PreviousWeek => self.chosen_week = Some(state.week.previous()),
            Command::NextWeek => self.chosen_week = Some(state.week.next().min(state.final_week)),
            Command::CorrectScores | Command::SetPoints | Command::BowledAhead => {
                self.run_on_selected_match(command, context)
            }
            Command::DeleteSeason if self.page == SeasonPage::Matches => {
                self.run_on_selected_match(command, context)
            }
            Command::Corrections | Command::Rescore | Command::LeaveAsBowled
                if state.rescorings.is_empty() =>
            {
                context.inform("No corrected score would move a later match.");
            }
            // What would move is seen before it does.
            Command::Rescore | Command::LeaveAsBowled if self.page != SeasonPage::Corrections => {
                self.turn_to(SeasonPage::Corrections)
            }
            _ => self.run_action(command, state, context),
        }
    }

    /// Runs a command that opens a dialog or changes the season, and leaves the page as it is.
    fn run_action(&self, command: Command, state: &SeasonState, context: &mut Context) {
        let season = &state.season;
        match command {
            Command::LeagueNight => pairing::open_form(state, Occasion::Live, context),
            Command::PaperRecap => pairing::open_form(state, Occasion::FromPaper, context),
            Command::OpenRow => self.open_selected_row(state, context),
            Command::AddTeam => team_form::open(season, None, context),
            Command::Substitutes => members::open_substitutes_form(season, context),
            Command::SeasonRules => rules::open_form(Some(season), context),
            Command::Announce => announcement::open_form(season, context),
            Command::Gather => matches::open_gather_menu(season, context),
            Command::DeleteSeason => {
                context.commit_and_report(Change::ShelveSeason { id: season.id, shelf: Shelf::Bin })
            }
            Command::Rescore => context.commit_and_report(Change::Correct {
                season: season.id,
                correction: Correction::Rescore,
            }),
            Command::LeaveAsBowled => context.commit_and_report(Change::Correct {
                season: season.id,
                correction: Correction::LeaveAsBowled,
            }),
            Command::WeeklySheet => {
                publish::publish(Publication::WeeklySheet, season.id, state.standings.week, context)
            }
            Command::Publish => publish::open_menu(state, context),
            Command::MakeSchedule => schedule::open_schedule_form(season, context),
            Command::Arrange => self.arrange_selected_row(state, context),
            _ => {}
        }
    }

    /// Opens what the selected row stands for: a roster or a match. An empty page opens the form
    /// that fills it.
    fn open_selected_row(&self, state: &SeasonState, context: &mut Context) {
        let season = &state.season;
        match self.page {
            SeasonPage::Standings => {
                let team = state.standings.teams.get(self.selected_row);
                team_form::open(season, team.map(|team| &team.name), context);
            }
            SeasonPage::Averages => {
                match self.selected_bowler(state).and_then(|bowler| bowler.team.as_ref()) {
                    Some(team) => team_form::open(season, Some(team), context),
                    None => members::open_substitutes_form(season, context),
                }
            }
            SeasonPage::Schedule => schedule::open_schedule_form(season, context),
            SeasonPage::Matches => self.open_selected_match(state, context),
            SeasonPage::Highs | SeasonPage::Corrections => {}
        }
    }

    /// Offers to score the selected match or, if it is over, shows its sheet.
    fn open_selected_match(&self, state: &SeasonState, context: &mut Context) {
        let Some(listing) = self.selected_listing() else { return };
        if !listing.is_in() {
            arrange::open_start_menu(&state.season, listing, context);
        } else if let Some(id) = listing.series {
            let shown = ShownSeries {
                library_id: Some(id),
                series: context.scorebook.library()[id].clone(),
            };
            context.request(Request::Replay { shown, seat: Seat::default(), place: Place::START });
        }
    }

    /// Opens the dialog that rearranges the selected match, week, bowler or team.
    fn arrange_selected_row(&self, state: &SeasonState, context: &mut Context) {
        let season = &state.season;
        let row = self.selected_row;
        match self.page {
            SeasonPage::Matches
                if let (Some(plan), Some(listing)) =
                    (state.week_plan(), self.selected_listing()) =>
            {
                arrange::open_menu(season, plan, listing, context)
            }
            SeasonPage::Schedule if let Some(plan) = state.programme.get(row) => {
                schedule::open_week_form(season, plan, context)
            }
            SeasonPage::Averages if let Some(bowler) = self.selected_bowler(state) => {
                transfer::open_form(season, &bowler.name, context)
            }
            SeasonPage::Standings => self.open_selected_row(state, context),
            _ => context.inform("Select a match, a week of the schedule or a bowler first."),
        }
    }

    /// Corrects, deletes or sets the points of the selected match, or moves games into it.
    fn run_on_selected_match(&mut self, command: Command, context: &mut Context) {
        let (Some(state), Some(listing)) = (&self.state, self.selected_listing()) else {
            self.turn_to(SeasonPage::Matches);
            let key = context.key_label(command);
            context.inform(format_args!("Select a match, and press {key} again."));
            return;
        };
        match (command, listing.series) {
            (Command::CorrectScores, None) => {
                arrange::start_match(&state.season, listing, Occasion::FromPaper, context)
            }
            (_, None) => context.inform("This match has no scores yet."),
            (Command::CorrectScores, Some(id)) => {
                context.scorebook.switch_to(id, "opened a match");
                self.open_recap_grid(context);
            }
            (Command::DeleteSeason, Some(id)) => {
                context.commit_and_report(Change::ShelveSeries { id, shelf: Shelf::Bin })
            }
            (Command::SetPoints, Some(id)) => matches::open_points_form(id, context),
            (Command::BowledAhead, Some(id)) => matches::open_bowled_ahead_menu(id, context),
            _ => {}
        }
    }
}
