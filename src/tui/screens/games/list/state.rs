//! The list's rows and its selection, and keeping them in line with the library.

use std::cmp::Reverse;

use tui_input::Input;

use super::{
    order::SortOrder,
    query::{ListQuery, search_text},
};
use crate::{
    scorebook::ShownSeries,
    series::{GameNumber, SeriesId},
    store::{BinContent, BinFile, Problem, Rival, Shelf},
    text::{fold_for_search, pluralize},
    tui::{commands::Key, context::Context, dialogs::apply_editing_key, motion::Motion},
};

/// The series in the library or in its bin, under any files that have a problem.
#[derive(Default)]
pub struct SeriesList {
    pub query: ListQuery,
    /// Whether keys are being typed into the search.
    pub is_searching: bool,
    pub(super) search_input: Input,
    /// The game of the selected series that the preview shows.
    pub previewed_game: GameNumber,

    /// The series on the shelf, from the newest.
    pub(super) series: Vec<ShownSeries>,
    /// What `series` was read from.
    source: Option<ListSource>,
    /// The text to search in each of `series`. It is made on the first search.
    search_texts: Vec<String>,
    pub(super) problems: Vec<Problem>,
    /// What else the bin holds, while it is shown: seasons, and copies of any kind.
    pub(super) bin_files: Vec<BinFile>,

    pub(super) rows: Vec<ListRow>,
    /// The query that `rows` were made for.
    rows_query: Option<ListQuery>,
    /// An index into `rows`.
    pub(super) selected: usize,
}

/// One shelf of the library, at one moment.
#[derive(Clone, Copy, PartialEq)]
struct ListSource {
    /// The library's count of changes.
    generation: u64,
    shelf: Shelf,
}

/// What one row of the list stands for.
#[derive(Clone, Copy)]
pub(super) enum ListRow {
    /// An index into `problems`.
    Problem(usize),
    /// An index into `bin_files`.
    BinFile(usize),
    /// An index into `series`.
    Series(usize),
}

impl SeriesList {
    /// Every series on the shelf, whether or not the query lets it through.
    pub fn all_series(&self) -> &[ShownSeries] {
        &self.series
    }

    pub fn selected_series(&self) -> Option<&ShownSeries> {
        let ListRow::Series(index) = *self.rows.get(self.selected)? else { return None };
        self.series.get(index)
    }

    /// The files to choose between, if the selected row is about two.
    pub fn selected_rivals(&self) -> Option<[Rival; 2]> {
        let ListRow::Problem(index) = *self.rows.get(self.selected)? else { return None };
        self.problems[index].rivals()
    }

    /// The selected row's file, if it is in the bin and is not a deleted series.
    pub fn selected_bin_file(&self) -> Option<&BinFile> {
        let ListRow::BinFile(index) = *self.rows.get(self.selected)? else { return None };
        self.bin_files.get(index)
    }

    /// How much is listed, such as `2 series` or, in a bin that has other things too, `3 files`.
    pub fn describe_size(&self) -> String {
        if self.bin_files.is_empty() {
            let series_rows = self.rows.iter().filter(|row| matches!(row, ListRow::Series(_)));
            pluralize(series_rows.count(), "series")
        } else {
            pluralize(self.rows.len(), "file")
        }
    }

    pub fn is_selected(&self, row: usize) -> bool {
        row == self.selected
    }

    /// Selects a row, and previews its first game.
    pub fn select(&mut self, row: usize) {
        self.selected = row;
        self.previewed_game = GameNumber::FIRST;
    }

    pub fn move_selection(&mut self, motion: Motion) {
        self.select(motion.move_clamped(self.selected, self.rows.len()));
    }

    pub fn change_previewed_game(&mut self, motion: Motion, game_count: usize) {
        self.previewed_game =
            GameNumber::from_index(motion.move_clamped(self.previewed_game.index(), game_count));
    }

    /// Drops the search, the filter and the order, and leaves the bin.
    pub fn show_all(&mut self) {
        self.query = ListQuery::default();
        self.search_input = Input::default();
        self.is_searching = false;
    }

    /// Offers a key to the search, and returns whether that used it up. A key that is not typed ends
    /// the search, unless it moves up or down the list.
    pub fn type_in_search(&mut self, key: Key) -> bool {
        if !self.is_searching {
            return false;
        }
        if apply_editing_key(&mut self.search_input, key) {
            return true;
        }
        self.is_searching = matches!(key, Key::Up | Key::Down);
        key == Key::Enter
    }

    /// For when the screen comes into view. A selection on the first row stays there, on what is now
    /// the newest series. Any other stays on the series that was being looked at.
    pub fn stay_at_top(&mut self, context: &Context) {
        let generation = context.scorebook.library().generation();
        let has_changed = self.source.is_some_and(|source| source.generation != generation);
        if self.selected == 0 && has_changed {
            self.rows_query = None;
        }
    }

    /// Brings the rows into line with the library and the query. `current` is the series in view.
    pub fn refresh(&mut self, current: Option<SeriesId>, context: &Context) {
        let has_same_query = self.rows_query.as_ref() == Some(&self.query);
        let library_has_changed = self.read_library(context);
        self.query.search = fold_for_search(self.search_input.value().trim());
        if library_has_changed || self.rows_query.as_ref() != Some(&self.query) {
            self.rebuild_rows(context);
        }
        // A series that arrives from outside must not take the selection from under the next key.
        if library_has_changed
            && has_same_query
            && let Some(id) = current
            && let Some(row) = self.row_of(id)
        {
            self.selected = row;
        }
    }

    fn row_of(&self, id: SeriesId) -> Option<usize> {
        self.rows.iter().position(
            |&row| matches!(row, ListRow::Series(index) if self.series[index].library_id == Some(id)),
        )
    }

    /// Takes in what the library has now, and returns whether that differs from what was listed.
    fn read_library(&mut self, context: &Context) -> bool {
        let library = context.scorebook.library();
        let shelf = if self.query.in_bin { Shelf::Bin } else { Shelf::Open };
        let source = Some(ListSource { generation: library.generation(), shelf });
        let problems = library.problems();
        let mut bin_files = if self.query.in_bin { library.bin() } else { Vec::new() };
        bin_files.retain(|file| !matches!(file.content, BinContent::DeletedSeries(_)));
        let has_changed = source != self.source
            || problems.len() != self.problems.len()
            || bin_files != self.bin_files;

        self.source = source;
        self.problems = problems;
        self.bin_files = bin_files;
        if has_changed {
            self.series = context.scorebook.series_to_show(shelf);
            self.series.reverse();
            self.search_texts.clear();
        }
        has_changed
    }

    /// Makes the rows for the query. A new query starts from the first row.
    fn rebuild_rows(&mut self, context: &Context) {
        if !self.query.search.is_empty() && self.search_texts.is_empty() {
            self.search_texts =
                self.series.iter().map(|shown| search_text(&shown.series)).collect();
        }
        let mut rows = Vec::new();
        if !self.query.is_narrowed() {
            rows.extend((0..self.problems.len()).map(ListRow::Problem));
        }
        for (index, file) in self.bin_files.iter().enumerate() {
            if self.query.search_matches(&fold_for_search(&file.description)) {
                rows.push(ListRow::BinFile(index));
            }
        }
        rows.extend(self.matching_series(context).into_iter().map(ListRow::Series));
        self.rows = rows;

        let earlier_query = self.rows_query.replace(self.query.clone());
        if earlier_query.is_some_and(|earlier| earlier != self.query) {
            self.select(0);
        }
        self.selected = self.selected.min(self.rows.len().saturating_sub(1));
    }

    /// The indexes of the series that the query lets through, in its order.
    fn matching_series(&self, context: &Context) -> Vec<usize> {
        let mut indexes: Vec<_> =
            (0..self.series.len()).filter(|&index| self.matches_query(index)).collect();
        let order = self.query.order;
        match order {
            SortOrder::Newest => {}
            SortOrder::Oldest => indexes.reverse(),
            SortOrder::BestSeries | SortOrder::BestGame | SortOrder::WorstGame => {
                let bowler = self.query.filter.bowler.as_ref().or(context.scorebook.owner());
                indexes.sort_by_cached_key(|&index| {
                    Reverse(order.rank(&self.series[index].series, bowler))
                });
            }
        }
        indexes
    }

    fn matches_query(&self, index: usize) -> bool {
        let query = &self.query;
        let is_found = query.search.is_empty() || query.search_matches(&self.search_texts[index]);
        is_found && query.filter_matches(&self.series[index].series)
    }
}
