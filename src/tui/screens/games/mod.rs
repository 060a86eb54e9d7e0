//! The Games screen: finding, replaying and looking after saved series.

mod files;
mod import;
mod manage;
mod order;
mod replay;
mod replay_view;
mod trial;
mod view;

use tui_input::Input;

use self::{order::Order, replay::Replay, trial::Trial};
use super::{Caption, Hint, Screen, examples_aside, hints};
use crate::{
    import::{Answer, ReadSource},
    rules::Place,
    scorebook::{Change, Shown},
    series::{GameNumber, Seat, Series, SeriesId},
    stats::Filter,
    store::{BinContent, BinFile, Problem, Rival, Shelf, file_name},
    text::{counted, listed, searchable},
    tui::{
        commands::{Command, Key, Scope, Tab},
        context::{Context, ImportJob, Request},
        dialogs::edit_text,
        forms::{
            filters, recap,
            setup::{self, Extent},
        },
        motion::Motion,
        ui::*,
    },
};

#[derive(Default)]
pub struct GamesScreen {
    query: Query,
    search: Input,
    searching: bool,
    /// The series on the shelf, newest first, and the library's count of changes when they were listed.
    all: Vec<Shown>,
    listed: Option<(u64, bool)>,
    problems: Vec<Problem>,
    /// What else the bin holds, while it is shown: seasons, and copies of any kind.
    bin_files: Vec<BinFile>,
    /// The text to search in each of `all`, made on the first search.
    haystacks: Vec<String>,
    /// What the query in `answered` lets through.
    rows: Vec<ListRow>,
    answered: Option<Query>,
    selected: usize,
    /// The game in the preview.
    game: GameNumber,
    replay: Option<Replay>,
    trial: Option<Trial>,
}

#[derive(Clone, Default, PartialEq)]
struct Query {
    in_bin: bool,
    filter: Filter,
    words: String,
    order: Order,
}

#[derive(Clone, Copy)]
enum ListRow {
    /// An index into `problems`.
    Problem(usize),
    /// An index into `bin_files`.
    BinFile(usize),
    /// An index into `all`.
    Series(usize),
}

fn haystack(series: &Series) -> String {
    let mut text =
        format!("{} {} {}", series.heading(), series.id, listed(&series.details.note, ""));
    text.extend(series.date.map(|date| date.strftime(" %B %A ").to_string()));
    for team in series.teams() {
        text += &listed(team.name.iter().chain(team.slots().map(|slot| &slot.name)), " ");
    }
    for entry in series.seats().map(|seat| &series[seat]) {
        let names = entry.throwers.names().chain(entry.ball_names());
        let notes = entry.notes.game.iter().chain(entry.notes.frames.values());
        text.extend(
            names
                .map(|name| name.as_str())
                .chain(notes.map(|note| note.as_str()))
                .flat_map(|word| [" ", word]),
        );
    }
    searchable(&text)
}

impl GamesScreen {
    /// Opens a series at one throw. Leaving it goes `back`.
    pub fn replay(&mut self, shown: Shown, seat: Seat, place: Place, back: Tab) {
        self.searching = false;
        self.trial = None;
        let story = self.replay.take().map(|replay| replay.story).unwrap_or_default();
        self.replay = Some(Replay { shown, seat, place, back, story });
    }

    /// Goes on with an import whose file has been read.
    pub fn take_in(&mut self, job: ImportJob, source: ReadSource, cx: &mut Context) {
        let selected = self
            .trial
            .take()
            .filter(|trial| trial.job.path == job.path && !trial.asks_about_nights())
            .map(|trial| trial.selected);
        self.trial = import::finish(job, source, cx);
        if let Some(trial) = &mut self.trial {
            if let Some(column) = selected
                && !trial.asks_about_nights()
            {
                trial.selected = column.min(trial.length().saturating_sub(1));
            }
            self.replay = None;
        }
    }

    /// The series that is open, or else selected.
    fn current(&self) -> Option<&Shown> {
        match (&self.replay, self.rows.get(self.selected)) {
            (Some(replay), _) => Some(&replay.shown),
            (None, Some(&ListRow::Series(index))) => self.all.get(index),
            (None, _) => None,
        }
    }

    /// The files to choose between, if the selected row is about two.
    fn rivals(&self) -> Option<[Rival; 2]> {
        match (&self.replay, self.rows.get(self.selected)) {
            (None, Some(&ListRow::Problem(index))) => self.problems[index].rivals(),
            _ => None,
        }
    }

    /// The selected row's file, if it is in the bin and is not a deleted series.
    fn selected_bin_file(&self) -> Option<&BinFile> {
        match (&self.replay, self.rows.get(self.selected)) {
            (None, Some(&ListRow::BinFile(index))) => self.bin_files.get(index),
            _ => None,
        }
    }

    /// The current series, if it can be changed.
    fn own(&self, cx: &mut Context) -> Option<SeriesId> {
        let key = self.current()?.key;
        if key.is_none() {
            cx.warn("This is a generated example, and cannot be changed.");
        }
        key
    }

    fn is_narrowed(&self) -> bool {
        self.query != Query { order: self.query.order, ..Query::default() }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
        self.game = GameNumber::FIRST;
    }

    /// Replays the current series from one throw.
    fn point(&mut self, seat: Seat, place: Place) {
        let back = self.replay.as_ref().map_or(Tab::Games, |replay| replay.back);
        if let Some(shown) = self.current().cloned() {
            self.replay(shown, seat, place, back);
        }
    }

    fn replay_from_the_start(&mut self) {
        if let Some(seat) = self.current().and_then(|shown| shown.series.seats_in(self.game).next())
        {
            self.point(seat, Place::START);
        }
    }

    fn preview(&mut self, motion: Motion) {
        let games = self.current().map_or(0, |shown| shown.series.game_count());
        self.game = GameNumber::at(motion.from(self.game.index(), games));
    }

    fn change(&mut self, command: Command, key: SeriesId, cx: &mut Context) {
        match command {
            _ if cx.book.library().is_draft(key) => cx.warn("Its file is no longer in the folder."),
            Command::Delete => manage::shelve(key, cx),
            _ if cx.book.library().series.shelf(&key) == Shelf::Bin => {
                cx.warn(format!("Restore it first, with {}.", cx.key(Command::Delete)));
            }
            Command::Details => setup::open(key, Extent::NamesAndDetails, cx),
            Command::Rename => manage::rename(key, cx),
            _ => {
                cx.book.switch_to(key, "opened a saved series");
                match self.replay.take().filter(|replay| cx.series().get(replay.seat).is_some()) {
                    Some(replay) => cx.request(Request::Correct(replay.seat, replay.place)),
                    None => cx.request(Request::Go(Tab::Score)),
                }
            }
        }
    }

    fn answer(&mut self, cx: &Context) {
        let Query { filter, words, order, .. } = &self.query;
        if !words.is_empty() && self.haystacks.is_empty() {
            self.haystacks = self.all.iter().map(|shown| haystack(&shown.series)).collect();
        }
        let wanted = |&index: &usize| {
            words.split_whitespace().all(|word| self.haystacks[index].contains(word))
                && (*filter == Filter::default()
                    || !filter.seats(&self.all[index].series).is_empty())
        };
        let mut found: Vec<_> = (0..self.all.len()).filter(wanted).collect();
        match order {
            Order::Newest => {}
            Order::Oldest => found.reverse(),
            _ => found.sort_by_cached_key(|&at| {
                std::cmp::Reverse(
                    order.rank(&self.all[at].series, filter.bowler.as_ref().or(cx.book.owner())),
                )
            }),
        }
        let problems = 0..if self.is_narrowed() { 0 } else { self.problems.len() };
        self.rows = problems.map(ListRow::Problem).collect();
        for (index, file) in self.bin_files.iter().enumerate() {
            let description = searchable(&file.description);
            if words.split_whitespace().all(|word| description.contains(word)) {
                self.rows.push(ListRow::BinFile(index));
            }
        }
        self.rows.extend(found.into_iter().map(ListRow::Series));
        if self.answered.replace(self.query.clone()).is_some_and(|old| old != self.query) {
            self.select(0);
        }
        self.selected = self.selected.min(self.rows.len().saturating_sub(1));
    }
}

impl Screen for GamesScreen {
    fn scope(&self) -> Scope {
        match (&self.trial, &self.replay) {
            (Some(_), _) => Scope::Importing,
            (_, Some(_)) => Scope::Replay,
            _ => Scope::Games,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.replay.as_mut().is_some_and(|replay| replay.follow(command, cx)) {
            return;
        }
        match command {
            _ if let Some(motion) = Motion::down_a_list(command) => self.scroll(motion),
            Command::Left if self.trial.is_some() => self.scroll(Motion::Back),
            Command::Right if self.trial.is_some() => self.scroll(Motion::Forward),
            Command::ChooseRole if let Some(trial) = &self.trial => trial.choose_role(cx),
            Command::Confirm if let Some(trial) = &self.trial => trial.confirm(cx),
            Command::ImportReplacing if let Some(trial) = &self.trial => {
                trial.answer(Answer::Replace, cx)
            }
            Command::ImportAdding if let Some(trial) = &self.trial => trial.answer(Answer::Add, cx),
            Command::ImportOptions if let Some(trial) = &self.trial => {
                import::open_form(Some(&trial.job), None, cx)
            }
            // Nothing else is done to a list that is out of sight.
            _ if self.trial.take().is_some() => {}
            Command::Left => self.preview(Motion::Back),
            Command::Right => self.preview(Motion::Forward),
            Command::Replay if let Some(rivals) = self.rivals() => manage::settle(rivals, cx),
            Command::Replay => self.replay_from_the_start(),
            Command::Cancel => match self.replay.take() {
                Some(replay) => cx.request(Request::Go(replay.back)),
                None => (self.query, self.search, self.searching) = Default::default(),
            },
            Command::Search => (self.searching, self.replay) = (true, None),
            Command::Filter => cx.open(filters::form(&self.query.filter, &self.all)),
            Command::Bin => (self.query.in_bin, self.replay) = (!self.query.in_bin, None),
            Command::Import => import::open_form(None, None, cx),
            Command::Recap if let Some(Shown { series, .. }) = self.current() => {
                let game = self.replay.as_ref().map(|replay| replay.seat.game);
                cx.open(recap::page(
                    series,
                    game.or(series.games().last()).unwrap_or_default(),
                    cx,
                ));
            }
            Command::Notes if let Some(Shown { series, .. }) = self.current() => {
                cx.open(recap::notes(series))
            }
            Command::Sort => (self.query.order, self.replay) = (self.query.order.next(), None),
            Command::Delete if let Some(file) = self.selected_bin_file() => {
                cx.commit(Change::Restore(file.path.clone()))
            }
            Command::Continue | Command::Details | Command::Rename | Command::Delete => {
                cx.book.refresh();
                if let Some(key) = self.own(cx) {
                    self.change(command, key, cx);
                }
            }
            _ => {}
        }
    }

    /// The first click on a row selects it, and the second opens it.
    fn click(&mut self, target: Target, cx: &mut Context) {
        match target {
            Target::Row(row) if let Some(trial) = &mut self.trial => {
                trial.selected = row;
                trial.choose_role(cx);
            }
            Target::Row(row) if row == self.selected => self.run(Command::Replay, cx),
            Target::Row(row) => self.select(row),
            Target::Bowler(seat) => self.point(seat, Place::START),
            Target::Box(seat, place) => self.point(seat, place),
            _ => {}
        }
    }

    fn scroll(&mut self, motion: Motion) {
        match &mut self.replay {
            _ if let Some(trial) = &mut self.trial => {
                trial.selected = motion.from(trial.selected, trial.length())
            }
            Some(replay) => replay.change_row(motion),
            None => self.select(motion.from(self.selected, self.rows.len())),
        }
    }

    fn set_filter(&mut self, filter: Filter) {
        self.query.filter = filter;
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        use Command::*;
        let any = self.current().is_some();
        let own = self.current().is_some_and(|shown| shown.key.is_some());
        let changeable = own && !self.query.in_bin;
        if let Some(trial) = &self.trial {
            let is_asking = trial.asks_about_nights();
            let has_columns = !is_asking && trial.length() > 0;
            hints([
                (is_asking, &[ImportReplacing], "take the file's side"),
                (is_asking, &[ImportAdding], "keep both"),
                (!is_asking, &[Confirm], "import"),
                (has_columns, &[Left, Right], "column"),
                (has_columns, &[ChooseRole], "say what it is"),
                (true, &[ImportOptions], "options"),
                (true, &[Cancel], "cancel"),
            ])
        } else if self.searching {
            hints([(true, &[Cancel], "show all")])
        } else if self.replay.is_some() {
            hints([
                (true, &[EarlierThrow, LaterThrow], "throw"),
                (true, &[Deciding], "deciding"),
                (true, &[PreviousBowler, NextBowler], "row"),
                (true, &[PreviousGame, NextGame], "game"),
                (changeable, &[Continue], "correct"),
                (true, &[Cancel], "back"),
                (true, &[Notes], "notes"),
                (true, &[Recap], "recap"),
            ])
        } else {
            hints([
                (self.is_narrowed(), &[Cancel], "show all"),
                (any, &[Command::Replay], "replay"),
                (self.rivals().is_some(), &[Command::Replay], "choose one"),
                (changeable, &[Continue], "continue"),
                (changeable, &[Details], "edit"),
                (changeable, &[Rename], "rename"),
                (own, &[Delete], if changeable { "delete" } else { "restore" }),
                (self.selected_bin_file().is_some(), &[Delete], "restore"),
                (cx.book.last_step().is_some(), &[Undo], "undo"),
                (any, &[Notes], "notes"),
                (any, &[Recap], "recap"),
                (true, &[History], "history"),
            ])
        }
    }

    fn caption(&self, _: &Context) -> Caption {
        let series = self.rows.iter().filter(|row| matches!(row, ListRow::Series(_))).count();
        let name = if self.query.in_bin { "bin" } else { "" };
        let detail = match self.bin_files.len() {
            0 => counted(series, "series"),
            _ => counted(self.rows.len(), "file"),
        };
        Caption { name: name.into(), detail }
    }

    fn render(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        match &self.replay {
            _ if let Some(trial) = &self.trial => trial.render(ui, area, buf),
            Some(replay) => replay.render(cx, ui, area, buf),
            None => self.render_list(cx, ui, area, buf),
        }
    }

    fn aside(&self, cx: &Context, ui: &Ui) -> Line<'static> {
        match self.current().filter(|_| self.trial.is_none()).map(|shown| shown.key) {
            Some(None) => examples_aside(cx, ui),
            Some(Some(id)) => Line::styled(
                cx.book.library().series.path(&id).map(file_name).unwrap_or_default(),
                ui.theme.faint,
            ),
            None => Line::default(),
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let state = (cx.book.library().generation(), self.query.in_bin);
        let selected = self.current().and_then(|shown| shown.key);
        let known = std::mem::replace(&mut self.problems, cx.book.library().problems()).len();
        let mut bin_files = if self.query.in_bin { cx.book.library().bin() } else { Vec::new() };
        bin_files.retain(|file| !matches!(file.content, BinContent::DeletedSeries(_)));
        let stale = self.listed.replace(state) != Some(state)
            || known != self.problems.len()
            || bin_files != self.bin_files;
        self.bin_files = bin_files;
        let same_question = self.answered.as_ref() == Some(&self.query);
        if stale {
            self.all = cx.book.shown(if self.query.in_bin { Shelf::Bin } else { Shelf::Open });
            self.all.reverse();
            self.haystacks.clear();
        }
        self.query.words = searchable(self.search.value().trim());
        if stale || self.answered.as_ref() != Some(&self.query) {
            self.answer(cx);
        }
        // A series that arrives from outside must not take the selection from under the next key.
        let is_selected =
            |row: &ListRow| matches!(*row, ListRow::Series(at) if self.all[at].key == selected);
        if stale && same_question && selected.is_some() {
            self.selected = self.rows.iter().position(is_selected).unwrap_or(self.selected);
        }
        self.replay = self.replay.take().and_then(|replay| replay.catch_up(cx));
    }

    /// It opens on the newest series, or on the one that was being looked at.
    fn enter(&mut self, cx: &mut Context) {
        if self.selected == 0
            && self.listed.is_some_and(|(changes, _)| changes != cx.book.library().generation())
        {
            self.answered = None;
        }
    }

    fn type_in(&mut self, key: Key, _: &mut Context) -> bool {
        let typing = self.searching && edit_text(&mut self.search, key);
        let finished = self.searching && key == Key::Enter;
        self.searching &= typing || matches!(key, Key::Up | Key::Down);
        typing || finished
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        for letter in text.chars().take(200) {
            self.type_in(Key::Char(letter), cx);
        }
    }
}
