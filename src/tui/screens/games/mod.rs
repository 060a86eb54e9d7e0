//! The Games screen: finding, replaying and looking after saved series.

mod keys;
mod manage;
mod replay;
mod view;

use ratatui::layout::Rect;
use tui_input::Input;

use self::replay::Replay;
pub use self::{
    keys::{Action, LIST_KEYS, REPLAY_KEYS},
    manage::finish_import,
};
use super::{Screen, Tab, examples_aside, filters, score::recap_page, setup};
use crate::{
    rules::Place,
    series::{Seat, Series},
    stats::Filter,
    store::{self, Shelf},
    text::{counted, listed, searchable},
    tui::{
        app,
        context::{Context, Request, Shown},
        dialogs::edit_text,
        keymap::{self, Key, Keymap, Motion},
        surface::Surface,
    },
};

#[derive(Default)]
pub struct Games {
    query: Query,
    search: Input,
    searching: bool,
    /// The series on the shelf, newest first, and the library's revision when they were listed.
    all: Vec<Shown>,
    listed: Option<(u64, bool)>,
    /// The text to search in each of `all`, made on the first search.
    haystacks: Vec<String>,
    /// What the query in `answered` lets through.
    rows: Vec<Row>,
    answered: Option<Query>,
    selected: usize,
    /// The game in the preview.
    game: usize,
    replay: Option<Replay>,
}

#[derive(Clone, Default, PartialEq)]
struct Query {
    in_bin: bool,
    filter: Filter,
    words: String,
}

#[derive(Clone, Copy)]
enum Row {
    /// An index into the library's problems.
    Damaged(usize),
    /// An index into `all`.
    Series(usize),
}

fn haystack(series: &Series) -> String {
    let mut text =
        format!("{} {} {}", series.heading(), series.id, listed(&series.details.note, ""));
    text.extend(series.date.map(|date| date.strftime(" %B %A ").to_string()));
    for team in series.teams() {
        text += &listed(team.name.iter().chain(team.slots().iter().map(|slot| &slot.name)), " ");
    }
    for entry in series.seats().map(|seat| &series[seat]) {
        let names = entry.substitutes.values().chain(&entry.rotation).chain(entry.balls.values());
        let notes = entry.note.iter().chain(entry.frame_notes.values());
        text.extend(
            names
                .map(|name| name.as_str())
                .chain(notes.map(|note| note.as_str()))
                .flat_map(|word| [" ", word]),
        );
    }
    searchable(&text)
}

impl Games {
    pub fn set_filter(&mut self, filter: Filter) {
        self.query.filter = filter;
    }

    /// Opens a series at one throw. Leaving it goes `back`.
    pub fn replay(&mut self, shown: Shown, seat: Seat, place: Place, back: Tab) {
        self.searching = false;
        self.replay = Some(Replay { shown, seat, place, back });
    }

    /// The series that is open, or else selected.
    fn current(&self) -> Option<&Shown> {
        match (&self.replay, self.rows.get(self.selected)) {
            (Some(replay), _) => Some(&replay.shown),
            (None, Some(&Row::Series(index))) => self.all.get(index),
            (None, _) => None,
        }
    }

    /// The current series, if it can be changed.
    fn own(&self, cx: &mut Context) -> Option<store::Key> {
        let key = self.current()?.key;
        match key {
            Some(key) => cx.refresh(key),
            None => cx.warn("This is a generated example, and cannot be changed."),
        }
        key
    }

    fn is_narrowed(&self) -> bool {
        self.query != Query::default()
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(motion) => {
                (self.selected, self.game) = (motion.from(self.selected, self.rows.len()), 0)
            }
            Action::Click(row) if row != self.selected => {
                self.update(Action::Move(Motion::To(row)), cx)
            }
            Action::Open | Action::Click(_) => {
                let first =
                    self.current().and_then(|shown| shown.series.seats_in(self.game).next());
                if let Some(seat) = first {
                    self.update(Action::Point(seat, None), cx);
                }
            }
            Action::Point(seat, place) => {
                let (shown, back) = match self.replay.take() {
                    Some(replay) => (Some(replay.shown), replay.back),
                    None => (self.current().cloned(), Tab::Games),
                };
                if let Some(shown) = shown {
                    self.replay(shown, seat, place.unwrap_or(Place::START), back)
                }
            }
            Action::Game(motion) => match &mut self.replay {
                Some(replay) => replay.change_game(motion),
                None => {
                    self.game = motion
                        .from(self.game, self.current().map_or(0, |shown| shown.series.games()))
                }
            },
            Action::Step(motion) if let Some(replay) = &mut self.replay => replay.step(motion),
            Action::Row(motion) if let Some(replay) = &mut self.replay => replay.change_row(motion),
            Action::Step(_) | Action::Row(_) => {}
            Action::Back => match self.replay.take() {
                Some(replay) => cx.act(app::Action::Go(replay.back)),
                None => (self.query, self.search, self.searching) = Default::default(),
            },
            Action::Search => self.searching = true,
            Action::Filter => cx.open(filters::form(&self.query.filter, &self.all)),
            Action::ShowBin => self.query.in_bin = !self.query.in_bin,
            Action::Import => manage::import(None, cx),
            Action::Recap => {
                let Some(Shown { series, .. }) = self.current() else { return };
                let game =
                    self.replay.as_ref().map_or(series.games() - 1, |replay| replay.seat.game);
                cx.open(recap_page(series, game));
            }
            Action::Continue
            | Action::Correct
            | Action::Details
            | Action::Rename
            | Action::Delete => {
                if let Some(key) = self.own(cx) {
                    self.change(action, key, cx);
                }
            }
        }
    }

    fn change(&mut self, action: Action, key: store::Key, cx: &mut Context) {
        match action {
            Action::Delete => manage::shelve(key, cx),
            _ if cx.library.shelf(key) == Shelf::Bin => cx.warn("Restore it first, with d."),
            Action::Details => setup::open(key, false, cx),
            Action::Rename => manage::rename(key, cx),
            _ => {
                cx.switch_to(key, "opened a saved series");
                let spot = self.replay.take().map(|replay| (replay.seat, replay.place));
                match spot.filter(|&(seat, _)| {
                    action == Action::Correct && cx.series().get(seat).is_some()
                }) {
                    Some((seat, place)) => cx.request(Request::Correct(seat, place)),
                    None => cx.act(app::Action::Go(Tab::Score)),
                }
            }
        }
    }

    fn answer(&mut self, cx: &Context) {
        let Query { in_bin, filter, words } = &self.query;
        if !words.is_empty() && self.haystacks.is_empty() {
            self.haystacks = self.all.iter().map(|shown| haystack(&shown.series)).collect();
        }
        let wanted = |&index: &usize| {
            words.split_whitespace().all(|word| self.haystacks[index].contains(word))
                && (*filter == Filter::default()
                    || !filter.seats(&self.all[index].series).is_empty())
        };
        let damaged = (0..cx.library.problems().len()).filter(|_| !in_bin && !self.is_narrowed());
        self.rows = damaged
            .map(Row::Damaged)
            .chain((0..self.all.len()).filter(wanted).map(Row::Series))
            .collect();
        if self.answered.replace(self.query.clone()).is_some_and(|old| old != self.query) {
            (self.selected, self.game) = (0, 0);
        }
        self.selected = self.selected.min(self.rows.len().saturating_sub(1));
    }
}

impl Screen for Games {
    fn keymap(&self) -> &'static Keymap {
        if self.replay.is_some() { &REPLAY_KEYS } else { &LIST_KEYS }
    }

    fn offers(&self, action: keymap::Action, _: &Context) -> bool {
        let keymap::Action::Games(action) = action else { return true };
        let own = self.current().is_some_and(|shown| shown.key.is_some());
        match action {
            _ if self.searching => action == Action::Back,
            Action::Open | Action::Recap => self.current().is_some(),
            Action::Delete => own,
            Action::Continue | Action::Correct | Action::Details | Action::Rename => {
                own && !self.query.in_bin
            }
            Action::Back => self.replay.is_some() || self.is_narrowed(),
            _ => true,
        }
    }

    fn caption(&self, _: &Context) -> [String; 2] {
        let series = self.rows.iter().filter(|row| matches!(row, Row::Series(_))).count();
        let place = if self.query.in_bin { "bin" } else { "" };
        [place.into(), counted(series, "series")]
    }

    fn view(&self, cx: &Context, s: &mut Surface, area: Rect) {
        match &self.replay {
            Some(replay) => replay.view(s, area),
            None => self.draw_list(cx, s, area),
        }
    }

    fn aside(&self, cx: &Context, s: &mut Surface, row: Rect) {
        let faint = s.theme.faint;
        match self.current().map(|shown| shown.key) {
            Some(None) => examples_aside(cx, s, row),
            Some(Some(key)) => {
                let file =
                    cx.library.path(key).and_then(|path| path.file_name()).unwrap_or_default();
                s.pen(row).put(&file.to_string_lossy(), faint);
            }
            None => {}
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let state = (cx.library.revision(), self.query.in_bin);
        let stale = self.listed.replace(state) != Some(state);
        if stale {
            self.all = cx.shown(if self.query.in_bin { Shelf::Bin } else { Shelf::Open });
            self.all.reverse();
            self.haystacks.clear();
        }
        self.query.words = searchable(self.search.value().trim());
        if stale || self.answered.as_ref() != Some(&self.query) {
            self.answer(cx);
        }
        self.replay = self.replay.take().and_then(|replay| replay.catch_up(cx));
    }

    fn type_in(&mut self, key: Key) -> bool {
        let typing = self.searching && edit_text(&mut self.search, key);
        let finished = self.searching && key == Key::Enter;
        self.searching &= typing || matches!(key, Key::Up | Key::Down);
        typing || finished
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        for letter in text.chars().take(200) {
            self.type_in(Key::Char(letter));
        }
    }
}
