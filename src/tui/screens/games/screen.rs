//! The Games screen itself. It hands each command and click to the import, the replay or the list,
//! whichever is in view.

use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{
    hints,
    import::{self, ImportPreview},
    list::SeriesList,
    manage,
    replay::SeriesReplay,
};
use crate::{
    import::{OverlapAnswer, ReadSource},
    rules::Place,
    scorebook::{Change, ShownSeries},
    series::{Seat, SeriesId},
    stats::Filter,
    store::{Shelf, file_name},
    tui::{
        commands::{Command, Key, Scope, Tab},
        context::{Context, ImportJob, Request},
        forms::{
            filters, recap,
            setup::{self, SetUpExtent},
        },
        motion::Motion,
        screens::{Caption, Hint, Screen, examples_status_line},
        ui::{ClickTarget, Ui},
    },
};

/// How many letters of a paste go into the search.
const MAX_PASTED_LETTERS: usize = 200;

/// The screen of saved series. An import covers a replay, and a replay covers the list.
#[derive(Default)]
pub struct GamesScreen {
    list: SeriesList,
    replay: Option<SeriesReplay>,
    import: Option<ImportPreview>,
}

impl GamesScreen {
    /// Opens a series at one throw. Leaving the replay goes back to `opened_from`.
    pub fn open_replay(&mut self, shown: ShownSeries, seat: Seat, place: Place, opened_from: Tab) {
        self.list.is_searching = false;
        self.import = None;
        // The story is costly, and may be the same one.
        let story = self.replay.take().map(|replay| replay.story).unwrap_or_default();
        self.replay =
            Some(SeriesReplay { prefers_chart: false, shown, seat, place, opened_from, story });
    }

    /// Goes on with an import whose file has been read.
    pub fn continue_import(&mut self, job: ImportJob, source: ReadSource, context: &mut Context) {
        // A file is read again for each column that is explained, and its selection stays.
        let selected_column = match self.import.take() {
            Some(earlier) if earlier.job.path == job.path && !earlier.asks_about_nights() => {
                Some(earlier.selected)
            }
            _ => None,
        };
        let Some(mut preview) = import::finish(job, source, context) else { return };
        if let Some(column) = selected_column
            && !preview.asks_about_nights()
        {
            preview.selected = column.min(preview.item_count().saturating_sub(1));
        }
        self.import = Some(preview);
        self.replay = None;
    }

    /// The series that is being replayed, or else the selected one.
    fn current(&self) -> Option<&ShownSeries> {
        match &self.replay {
            Some(replay) => Some(&replay.shown),
            None => self.list.selected_series(),
        }
    }

    /// Replays the current series from one throw.
    fn replay_from(&mut self, seat: Seat, place: Place) {
        let opened_from = self.replay.as_ref().map_or(Tab::Games, |replay| replay.opened_from);
        if let Some(shown) = self.current().cloned() {
            self.open_replay(shown, seat, place, opened_from);
        }
    }

    /// Replays the previewed game from its start or, on a row about two files, asks which to keep.
    fn open_current(&mut self, context: &mut Context) {
        if self.replay.is_none()
            && let Some(rivals) = self.list.selected_rivals()
        {
            manage::ask_which_to_keep(rivals, context);
            return;
        }
        let game = self.list.previewed_game;
        if let Some(seat) = self.current().and_then(|shown| shown.series.seats_in(game).next()) {
            self.replay_from(seat, Place::START);
        }
    }

    fn change_previewed_game(&mut self, motion: Motion) {
        let game_count = self.current().map_or(0, |shown| shown.series.game_count());
        self.list.change_previewed_game(motion, game_count);
    }

    /// Opens the recap of the game being replayed, or else of the current series' last game.
    fn open_recap(&self, context: &mut Context) {
        let Some(ShownSeries { series, .. }) = self.current() else { return };
        let game = match &self.replay {
            Some(replay) => replay.seat.game,
            None => series.games().last().unwrap_or_default(),
        };
        context.open_dialog(recap::recap_page(series, game, context));
    }

    /// Runs a command while an import is in view. Any that is not for the import closes it, since
    /// nothing is done to a list that is out of sight.
    fn run_in_import(&mut self, command: Command, context: &mut Context) {
        let Some(preview) = &mut self.import else { return };
        match command {
            Command::Left => preview.move_selection(Motion::Back),
            Command::Right => preview.move_selection(Motion::Forward),
            Command::ChooseRole => preview.ask_for_role(context),
            Command::Confirm => preview.confirm(context),
            Command::ImportReplacing => preview.answer(OverlapAnswer::Replace, context),
            Command::ImportAdding => preview.answer(OverlapAnswer::Add, context),
            Command::ImportOptions => import::open_form(Some(&preview.job), None, context),
            _ => self.import = None,
        }
    }

    fn run_in_list_or_replay(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Left => self.change_previewed_game(Motion::Back),
            Command::Right => self.change_previewed_game(Motion::Forward),
            Command::Replay => self.open_current(context),
            Command::Cancel => match self.replay.take() {
                Some(replay) => context.request(Request::SwitchTab(replay.opened_from)),
                None => self.list.show_all(),
            },
            Command::Search => {
                self.replay = None;
                self.list.is_searching = true;
            }
            Command::Bin => {
                self.replay = None;
                self.list.query.in_bin = !self.list.query.in_bin;
            }
            Command::Sort => {
                self.replay = None;
                self.list.query.order = self.list.query.order.next();
            }
            Command::Filter => {
                context.open_dialog(filters::form(&self.list.query.filter, self.list.all_series()));
            }
            Command::Import => import::open_form(None, None, context),
            Command::Recap => self.open_recap(context),
            Command::Notes => {
                if let Some(shown) = self.current() {
                    context.open_dialog(recap::notes_page(&shown.series));
                }
            }
            Command::Delete => match self.list.selected_bin_file() {
                Some(file) if self.replay.is_none() => {
                    context.commit_and_report(Change::Restore(file.path.clone()));
                }
                _ => self.change_current(command, context),
            },
            Command::Continue | Command::Details | Command::Rename => {
                self.change_current(command, context);
            }
            _ => {}
        }
    }

    /// Deletes, restores, edits or continues the current series, or says why that cannot be done.
    fn change_current(&mut self, command: Command, context: &mut Context) {
        context.scorebook.refresh();
        let Some(shown) = self.current() else { return };
        let Some(id) = shown.library_id else {
            context.warn("This is a generated example, and cannot be changed.");
            return;
        };
        if context.scorebook.library().is_draft(id) {
            context.warn("Its file is no longer in the folder.");
            return;
        }
        let is_in_bin = context.scorebook.library().series.shelf(&id) == Shelf::Bin;
        match command {
            Command::Delete if is_in_bin => manage::restore(id, context),
            Command::Delete => manage::delete(id, context),
            _ if is_in_bin => {
                context.warn(format!(
                    "Restore it first, with {}.",
                    context.key_label(Command::Delete)
                ));
            }
            Command::Details => setup::open(id, SetUpExtent::NamesAndDetails, context),
            Command::Rename => manage::ask_for_rename(id, context),
            _ => self.continue_scoring(id, context),
        }
    }

    /// Opens a series on the Score screen. From a replay, its throw is selected to be corrected.
    fn continue_scoring(&mut self, id: SeriesId, context: &mut Context) {
        context.scorebook.switch_to(id, "opened a saved series");
        match self.replay.take() {
            Some(replay) if context.live_series().get(replay.seat).is_some() => {
                context.request(Request::Correct { seat: replay.seat, place: replay.place });
            }
            _ => context.request(Request::SwitchTab(Tab::Score)),
        }
    }

    /// In the list, the first click on a row selects it, and the second opens it.
    fn click_row(&mut self, row: usize, context: &mut Context) {
        if let Some(preview) = &mut self.import {
            preview.selected = row;
            preview.ask_for_role(context);
        } else if self.list.is_selected(row) {
            self.run(Command::Replay, context);
        } else {
            self.list.select(row);
        }
    }
}

impl Screen for GamesScreen {
    fn scope(&self) -> Scope {
        if self.import.is_some() {
            Scope::Importing
        } else if self.replay.is_some() {
            Scope::Replay
        } else {
            Scope::Games
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        if let Some(replay) = &mut self.replay
            && replay.try_run(command, context)
        {
            return;
        }
        if let Some(motion) = Motion::from_command(command) {
            self.scroll(motion);
        } else if self.import.is_some() {
            self.run_in_import(command, context);
        } else {
            self.run_in_list_or_replay(command, context);
        }
    }

    fn click(&mut self, target: ClickTarget, context: &mut Context) {
        match target {
            ClickTarget::Row(row) => self.click_row(row, context),
            ClickTarget::Bowler(seat) => self.replay_from(seat, Place::START),
            ClickTarget::ThrowBox { seat, place } => self.replay_from(seat, place),
            _ => {}
        }
    }

    fn scroll(&mut self, motion: Motion) {
        if let Some(preview) = &mut self.import {
            preview.move_selection(motion);
        } else if let Some(replay) = &mut self.replay {
            replay.change_row(motion);
        } else {
            self.list.move_selection(motion);
        }
    }

    fn set_filter(&mut self, filter: Filter) {
        self.list.query.filter = filter;
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        if let Some(preview) = &self.import {
            hints::for_import(preview)
        } else if self.list.is_searching {
            hints::for_search()
        } else if let Some(replay) = &self.replay {
            hints::for_replay(&replay.shown, &self.list)
        } else {
            hints::for_list(&self.list, context)
        }
    }

    fn caption(&self, _: &Context) -> Caption {
        let name = if self.list.query.in_bin { "bin" } else { "" };
        Caption { name: name.into(), detail: self.list.describe_size() }
    }

    fn render(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        if let Some(preview) = &self.import {
            preview.render(ui, area, buf);
        } else if let Some(replay) = &self.replay {
            replay.render(context, ui, area, buf);
        } else {
            self.list.render(context, ui, area, buf);
        }
    }

    /// Names the current series' file.
    fn status_line(&self, context: &Context, ui: &Ui) -> Line<'static> {
        if self.import.is_some() {
            return Line::default();
        }
        let Some(shown) = self.current() else { return Line::default() };
        let Some(id) = shown.library_id else { return examples_status_line(context, ui) };
        let path = context.scorebook.library().series.path(&id);
        Line::styled(path.map(file_name).unwrap_or_default(), ui.theme.faint)
    }

    fn sync_with_model(&mut self, context: &mut Context) {
        let current_id = self.current().and_then(|shown| shown.library_id);
        self.list.refresh(current_id, context);
        self.replay = self.replay.take().and_then(|replay| replay.refreshed(context));
    }

    fn enter(&mut self, context: &mut Context) {
        self.list.stay_at_top(context);
    }

    fn take_as_text(&mut self, key: Key, _: &mut Context) -> bool {
        self.list.type_in_search(key)
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        for letter in text.chars().take(MAX_PASTED_LETTERS) {
            self.list.type_in_search(Key::Char(letter));
        }
    }
}
