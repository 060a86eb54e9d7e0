//! Making a section's column map: from the user's choices, and else from known headers. The cells
//! only confirm it.

use super::{
    headers::{HeaderMeaning, Trust, is_game_word, meaning_of_header, role_of_header},
    map::ColumnMap,
    role::Role,
};
use crate::{
    import::{
        Preview, PreviewColumn, Refusal,
        dates::{is_date, is_date_without_year},
        question::{ColumnDoubt, ColumnQuestion},
        spreadsheet::{
            cells::{has_several_scores, is_likely_score, is_notation, is_numeric, whole_number},
            section::TableSection,
            vocabulary::{VOCABULARY, split_words},
        },
    },
    rules::{Ball, FrameNumber, Place},
    store::{ColumnChoice, KeptReading},
    text::{clip_to_width, fold_for_search, printable},
};

const UNNUMBERED_SCORE: Role = Role::Score(None);

/// With fewer columns than this for frames and throws, their headers are taken for something else.
const FEWEST_FRAME_COLUMNS: usize = 3;

/// A number under `Line` that is no higher than this is a game's number.
const HIGHEST_GAME_NUMBER: u32 = 12;

/// A preview has this many rows, with the header, and cuts its cells to this width.
const PREVIEW_ROWS: usize = 8;
const PREVIEW_CELL_WIDTH: usize = 18;

/// A section, with the role of each of its columns.
pub struct MappedSection<'a> {
    pub section: TableSection<'a>,
    pub map: ColumnMap,
    /// What the user has just said of its columns, to be remembered if that gives any games.
    pub reading_to_keep: Option<KeptReading>,
    /// The columns whose roles the user has given.
    pub chosen_columns: Vec<usize>,
    /// The column that is taken for the score by a word with other meanings, such as `Total`.
    pub guessed_score_column: Option<usize>,
}

impl<'a> MappedSection<'a> {
    pub fn new(section: TableSection<'a>, choices: &[ColumnChoice]) -> MappedSection<'a> {
        let mut meanings = meanings_of_headers(&section);
        let mut chosen_columns = Vec::new();
        for choice in choices {
            for column in section.columns_named(&choice.column) {
                apply_choice(&mut meanings, column, choice.role.into());
                chosen_columns.push(column);
            }
        }
        let mut mapped = MappedSection {
            section,
            map: ColumnMap::new(most_trusted_roles(&meanings)),
            reading_to_keep: None,
            chosen_columns,
            guessed_score_column: None,
        };
        mapped.take_pins_for_throws();
        mapped.spread_frames_over_throws();
        mapped.forget_stray_frames();
        mapped.number_score_columns();
        mapped.find_missing_scores();
        mapped.settle_totals();
        mapped.find_single_game_columns();
        mapped
    }

    /// Tells whether the user has given any column its role.
    pub fn has_choices(&self) -> bool {
        !self.chosen_columns.is_empty()
    }

    /// Tells whether the user has given any column a role that is wanted.
    pub fn has_chosen(&self, is_wanted: impl Fn(Role) -> bool) -> bool {
        self.chosen_columns.iter().any(|&column| is_wanted(self.map.roles()[column]))
    }

    /// Some sheets count a throw under `Frame 1 Ball 1 Pins`, with no other column for it.
    fn take_pins_for_throws(&mut self) {
        if self.map.has_any(|role| matches!(role, Role::Throw(_))) {
            return;
        }
        let first_columns: Vec<_> = self.map.first_columns().collect();
        for (role, column) in first_columns {
            if let Role::Standing(place) = role {
                self.map.assign([column], Role::Throw(place));
            }
        }
    }

    /// As on paper, each frame's header may span a cell for each throw.
    fn spread_frames_over_throws(&mut self) {
        if !self.map.has_all_frames() {
            return;
        }
        let section = self.section;
        let frame_columns: Vec<_> =
            FrameNumber::all().filter_map(|frame| self.map.column(Role::Frame(frame))).collect();
        let each_spans_two = frame_columns
            .windows(2)
            .all(|pair| pair[1] == pair[0] + 2 && section.heading(pair[0] + 1).is_empty());
        if !each_spans_two {
            return;
        }
        for (frame, first_column) in FrameNumber::all().zip(frame_columns) {
            for (ball, column) in Ball::ALL.into_iter().zip(first_column..) {
                if column == first_column || section.heading(column).is_empty() {
                    self.map.assign([column], Role::Throw(Place { frame, ball }));
                }
            }
        }
    }

    /// Headers for only some of the frames mean something else if they are few, or if the user has
    /// seen the table and has made choices.
    fn forget_stray_frames(&mut self) {
        if self.map.has_all_frames() || self.map.has_all_throws() {
            return;
        }
        let count = self.map.first_columns().filter(|&(role, _)| is_part_of_a_frame(role)).count();
        if count < FEWEST_FRAME_COLUMNS || self.has_choices() {
            self.map.assign(self.map.columns_where(is_part_of_a_frame), Role::Unknown);
        }
    }

    /// A score without a number is one of the row's games if the user chose it, or if it stands for
    /// the first, as in `Score, Score 2`.
    fn number_score_columns(&mut self) {
        let lacks_first_game =
            self.map.has(Role::Score(Some(2))) && !self.map.has(Role::Score(Some(1)));
        let is_chosen = self.has_chosen(|role| role == UNNUMBERED_SCORE);
        if self.map.has(UNNUMBERED_SCORE) && (is_chosen || lacks_first_game) {
            let score_columns = self.map.columns_where(|role| matches!(role, Role::Score(_)));
            self.map.number_games(&score_columns);
        }
    }

    /// Looks for the scores under other headers, if none plainly names them.
    fn find_missing_scores(&mut self) {
        // A team scoring app gives a game's score as the running total of its tenth frame.
        if self.map.has(Role::Thrower(Place::START)) && !self.map.has(UNNUMBERED_SCORE) {
            self.map.replace_role(Role::RunningTotal(FrameNumber::TENTH), UNNUMBERED_SCORE);
        }
        if !self.map.holds_games() {
            self.take_a_column_for_each_bowler();
        }
        if !self.map.holds_games() {
            self.guess_score_column();
        }
    }

    /// This is the one shape that is known by its cells: a date, and believable scores under names.
    fn take_a_column_for_each_bowler(&mut self) {
        let section = self.section;
        let date_column = match self.map.column(Role::Date) {
            Some(column) => column,
            None if section.is_mostly(0, is_date) => 0,
            None => return,
        };
        let mut other_columns = self.map.columns_of(Role::Unknown);
        other_columns.retain(|&column| column != date_column);
        if !self.map.names_bowlers()
            && other_columns.len() > 1
            && other_columns.iter().all(|&column| could_be_one_bowlers_scores(&section, column))
        {
            self.map.assign([date_column], Role::Date);
            self.map.assign(other_columns, Role::OwnScores);
        }
    }

    fn guess_score_column(&mut self) {
        let mut candidates = vec![Role::GameNumber, Role::Pinfall, Role::Points];
        // Beside a handicap, a total may have that in it.
        if !self.map.has(Role::Handicap) {
            candidates.push(Role::Total);
        }
        self.guessed_score_column = candidates
            .into_iter()
            .filter_map(|role| self.map.column(role))
            .find(|&column| self.section.is_mostly(column, is_likely_score));
        self.map.assign(self.guessed_score_column, UNNUMBERED_SCORE);
    }

    /// A total is the sum of a row that has several games, and the score of a row that has throws.
    fn settle_totals(&mut self) {
        let has_numbered_games = self.map.numbered_games().next().is_some();
        if has_numbered_games {
            self.map.replace_role(UNNUMBERED_SCORE, Role::Series);
        }
        let has_games_in_one_cell = self
            .map
            .column(UNNUMBERED_SCORE)
            .is_some_and(|column| self.section.is_mostly(column, has_several_scores));
        if has_numbered_games || has_games_in_one_cell {
            self.map.replace_role(Role::Total, Role::Series);
            self.map.replace_role(Role::Pinfall, Role::Series);
        } else if self.map.has_whole_games_of_throws() {
            self.map.replace_role(Role::Pinfall, Role::Total);
        }
    }

    fn find_single_game_columns(&mut self) {
        for column in self.map.columns_where(|role| matches!(role, Role::Score(Some(_)))) {
            let heading = fold_for_search(self.section.heading(column));
            let says_game =
                split_words(&heading).iter().any(|word| is_game_word(VOCABULARY.usual_word(word)));
            if says_game && !self.chosen_columns.contains(&column) {
                self.map.single_game_columns.push(column);
            }
        }
    }

    /// Returns a map for each bowler that a row has. There is nearly always just one.
    pub fn bowler_maps(&self) -> Vec<ColumnMap> {
        let bowler_columns = self.map.columns_of(Role::OwnScores);
        if bowler_columns.is_empty() {
            return self.map.split_side_by_side().unwrap_or_else(|| vec![self.map.clone()]);
        }
        bowler_columns.into_iter().map(|column| self.map_for_bowler_column(column)).collect()
    }

    /// Returns the map in which the only scores are those under one bowler's name.
    fn map_for_bowler_column(&self, column: usize) -> ColumnMap {
        let mut map = self.map.clone();
        let games_and_totals = map.columns_where(|role| {
            role.is_game_data() || matches!(role, Role::Series | Role::Total)
        });
        map.assign(games_and_totals, Role::Ignore);
        map.assign([column], UNNUMBERED_SCORE);
        map.fixed_values.insert(Role::Bowler, self.section.heading(column).into());
        map
    }

    /// Returns the refusal that asks the user about this section.
    pub fn question(&self, doubt: ColumnDoubt) -> Refusal {
        let place = self.section.place();
        Refusal::Question(Box::new(ColumnQuestion { place, doubt, preview: self.preview() }))
    }

    /// Returns the top of the section with its roles, as yet without any games.
    pub fn preview(&self) -> Preview {
        let columns = (0..self.section.width()).map(|column| self.preview_column(column));
        Preview { columns: columns.collect(), ..Preview::default() }
    }

    fn preview_column(&self, column: usize) -> PreviewColumn {
        let section = &self.section;
        let header = if section.has_header() { Some(section.header) } else { None };
        let rows = header.into_iter().chain(section.rows).take(PREVIEW_ROWS);
        let cells =
            rows.map(|row| clip_to_width(&printable(row.cell(column)), PREVIEW_CELL_WIDTH).into());
        let role = self.map.roles().get(column).filter(|role| role.is_used());
        PreviewColumn {
            number: section.column_number(column),
            name: section.column_name(column),
            role: role.map(Role::to_string),
            cells: cells.collect(),
        }
    }
}

fn is_part_of_a_frame(role: Role) -> bool {
    role.is_frame_or_throw() || matches!(role, Role::Fill(_))
}

fn could_be_one_bowlers_scores(section: &TableSection, column: usize) -> bool {
    let has_only_scores = section.is_mostly(column, is_likely_score) || !section.has_cells(column);
    has_only_scores && VOCABULARY.could_be_a_name(section.heading(column))
}

/// Returns what the header of each column means.
fn meanings_of_headers(section: &TableSection) -> Vec<HeaderMeaning> {
    if !section.has_header() {
        return vec![HeaderMeaning::UNKNOWN; section.width()];
    }
    let mut meanings = Vec::new();
    for column in 0..section.header.cells.len() {
        let mut meaning =
            meaning_of_header(section.heading(column)).unwrap_or(HeaderMeaning::UNKNOWN);
        meaning.role = role_borne_out(section, column, meaning.role);
        meanings.push(meaning);
    }
    meanings
}

fn apply_choice(meanings: &mut Vec<HeaderMeaning>, column: usize, chosen_role: Role) {
    if column >= meanings.len() {
        meanings.resize(column + 1, HeaderMeaning::UNKNOWN);
    }
    let meaning = &mut meanings[column];
    // A column such as `Game 2` keeps its number when the user says that it has scores.
    let keeps_number = chosen_role == UNNUMBERED_SCORE && matches!(meaning.role, Role::Score(_));
    if !keeps_number {
        meaning.role = chosen_role;
    }
    meaning.trust = Trust::Chosen;
}

/// Ignores each column whose role another has with more trust. Equals stay, to be asked about if
/// it matters.
fn most_trusted_roles(meanings: &[HeaderMeaning]) -> Vec<Role> {
    let mut roles = Vec::new();
    for &HeaderMeaning { role, trust } in meanings {
        let gives_way = role != Role::Unknown
            && meanings.iter().any(|other| other.role == role && other.trust < trust);
        roles.push(if gives_way { Role::Ignore } else { role });
    }
    roles
}

/// Returns the role of a header that has two meanings, as its cells and the other headers bear out.
fn role_borne_out(section: &TableSection, column: usize, role: Role) -> Role {
    match role {
        Role::Bowler if is_surname_column(section, column) => Role::Surname,
        Role::Line if section.sample(column).any(is_notation) => Role::Line,
        Role::Line if section.is_mostly(column, is_game_number) => Role::GameNumber,
        Role::Line | Role::Centre if section.is_mostly(column, is_short_number) => Role::Unknown,
        Role::GameNumber if section.is_mostly(column, is_notation) => Role::Line,
        Role::GamesBowled if section.is_mostly(column, has_several_scores) => UNNUMBERED_SCORE,
        Role::Week if section.is_mostly(column, is_date) => Role::Date,
        Role::Date if section.is_mostly(column, is_weekday) => Role::Ignore,
        Role::Date if section.is_mostly(column, is_bare_day) && !has_year_column(section) => {
            Role::Ignore
        }
        _ => role,
    }
}

/// Beside a column of first names, the German `Name` and the French `Nom` have the surname.
fn is_surname_column(section: &TableSection, column: usize) -> bool {
    let mut headers = section.header.cells.iter();
    matches!(fold_for_search(section.heading(column)).as_str(), "name" | "nom")
        && headers.any(|header| VOCABULARY.first_names.has(&fold_for_search(header)))
}

fn has_year_column(section: &TableSection) -> bool {
    section.header.cells.iter().any(|header| role_of_header(header) == Some(Role::Year))
}

fn is_game_number(cell: &str) -> bool {
    whole_number(cell).is_some_and(|number| number <= HIGHEST_GAME_NUMBER)
}

fn is_short_number(cell: &str) -> bool {
    cell.len() <= 4 && is_numeric(cell)
}

fn is_weekday(cell: &str) -> bool {
    VOCABULARY.weekdays.has_prefix(&cell.to_lowercase())
}

/// Tells whether a cell has room for no more than a day of the month.
fn is_bare_day(cell: &str) -> bool {
    cell.len() <= 2 && !is_date_without_year(cell)
}
