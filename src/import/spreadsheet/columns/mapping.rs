//! A section's column map: from the user's choices, and else from known headers. The cells only
//! confirm it.

use super::{
    ColumnMap,
    headers::{Role, Trust, classify},
};
use crate::{
    import::{
        dates::{is_date, lacks_its_year},
        spreadsheet::{
            question::Unsure,
            rows::{
                games::several_scores,
                labels::{Label, label},
            },
            section::Section,
            table::{is_score, number},
            vocabulary::{KNOWN, words},
        },
    },
    rules::{Ball, FrameNumber, Game, Place},
    store::{ColumnChoice, KeptReading},
    text::searchable,
};

const SCORE: Role = Role::Score(None);

pub struct Mapping<'a> {
    pub section: Section<'a>,
    pub map: ColumnMap,
    /// What the user has just said of its columns, to be remembered if that gives any games.
    pub answer: Option<KeptReading>,
    /// The columns whose roles the user has given.
    chosen: Vec<usize>,
    /// The column that is taken for the score by a loose word, such as `Total`.
    loose: Option<usize>,
}

pub(super) fn is_notation(cell: &str) -> bool {
    cell.len() > 9 && cell.parse::<Game>().is_ok()
}

fn is_number(cell: &str) -> bool {
    cell.trim_end_matches('%').replace(',', ".").parse::<f64>().is_ok()
}

impl<'a> Mapping<'a> {
    pub fn new(section: Section<'a>, choices: &[ColumnChoice]) -> Mapping<'a> {
        let headed = (0..section.header.cells.len()).map(|column| {
            let found = classify(section.heading(column));
            let confirmed = found.map(|(role, trust)| (confirmed(&section, column, role), trust));
            confirmed.unwrap_or((Role::Unknown, Trust::Loose))
        });
        let mut columns: Vec<_> = headed.collect();
        if !section.has_header() {
            columns.resize(section.width(), (Role::Unknown, Trust::Loose));
        }
        let mut chosen = Vec::new();
        for choice in choices {
            for column in section.named(&choice.column) {
                columns.resize(columns.len().max(column + 1), (Role::Unknown, Trust::Loose));
                let role = match (columns[column].0, choice.role.into()) {
                    (numbered @ Role::Score(_), SCORE) => numbered,
                    (_, role) => role,
                };
                columns[column] = (role, Trust::Chosen);
                chosen.push(column);
            }
        }
        // Equals stay, to be asked about if it matters.
        let roles = columns.iter().map(|&(role, trust)| {
            let gives_way = columns.iter().any(|&(other, more)| other == role && more < trust);
            if gives_way && role != Role::Unknown { Role::Ignore } else { role }
        });
        let mut mapping = Mapping {
            section,
            map: ColumnMap::new(roles.collect()),
            answer: None,
            chosen,
            loose: None,
        };
        mapping.settle_frames();
        mapping.settle_scores();
        mapping.find_single_games();
        mapping
    }

    /// Whether the user has said what any such column is.
    pub fn has_chosen(&self, wanted: impl Fn(Role) -> bool) -> bool {
        self.chosen.iter().any(|&column| wanted(self.map.roles()[column]))
    }

    fn unknown(&self) -> Vec<usize> {
        self.map.columns(|role| role == Role::Unknown)
    }

    fn find_single_games(&mut self) {
        for column in self.map.columns(|role| matches!(role, Role::Score(Some(_)))) {
            let heading = searchable(self.section.heading(column));
            let says_game =
                words(&heading).iter().any(|word| matches!(KNOWN.plainest(word), "game" | "g"));
            if says_game && !self.chosen.contains(&column) {
                self.map.single_games.push(column);
            }
        }
    }

    fn settle_frames(&mut self) {
        // Some sheets count a throw under `Frame 1 Ball 1 Pins`, with no other column for it.
        if !self.map.any(|role| matches!(role, Role::Throw(_))) {
            for (role, column) in self.map.clone().all() {
                if let Role::Standing(place) = role {
                    self.map.set([column], Role::Throw(place));
                }
            }
        }
        let frames: Vec<_> = FrameNumber::all()
            .map_while(|frame| Some((frame, self.map.get(Role::Frame(frame))?)))
            .collect();
        let is_blank = |column| self.section.heading(column).is_empty();
        if self.map.has_frames()
            && frames.windows(2).all(|two| two[1].1 == two[0].1 + 2 && is_blank(two[0].1 + 1))
        {
            // As on paper, each frame's header spans a cell for each throw.
            for (frame, start) in frames {
                for (ball, column) in Ball::ALL.into_iter().zip(start..) {
                    if column == start || is_blank(column) {
                        self.map.set([column], Role::Throw(Place { frame, ball }));
                    }
                }
            }
        }
        let is_of_a_frame = |role| matches!(role, Role::Frame(_) | Role::Throw(_) | Role::Fill(_));
        let is_stray = self.map.all().filter(|&(role, _)| is_of_a_frame(role)).count() < 3;
        if !self.map.has_frames() && !self.map.has_throws() && (is_stray || !self.chosen.is_empty())
        {
            self.map.set(self.map.columns(is_of_a_frame), Role::Unknown);
        }
    }

    fn settle_scores(&mut self) {
        let scores = self.map.columns(|role| matches!(role, Role::Score(_)));
        let lacks_the_first =
            self.map.has(Role::Score(Some(2))) && !self.map.has(Role::Score(Some(1)));
        if self.map.has(SCORE) && (self.has_chosen(|role| role == SCORE) || lacks_the_first) {
            self.map.number_games(scores);
        }
        if self.map.has(Role::Thrower(Place::START)) && !self.map.has(SCORE) {
            self.map.replace(Role::RunningTotal(FrameNumber::TENTH), SCORE);
        }
        if !self.map.holds_games() && !self.take_a_column_for_each_bowler() {
            let has_handicap = self.map.has(Role::Handicap);
            let words = [Role::GameNumber, Role::Pinfall, Role::Points, Role::Total].into_iter();
            let mut columns = words
                .filter(|&role| role != Role::Total || !has_handicap)
                .filter_map(|role| self.map.get(role));
            self.loose = columns.find(|&column| self.section.mostly(column, is_score));
            self.map.set(self.loose, SCORE);
        }
        let is_across = self.map.games().next().is_some();
        let has_several =
            |column| self.section.mostly(column, |cell| several_scores(cell).is_some());
        if is_across || self.map.get(SCORE).is_some_and(has_several) {
            let sums = [SCORE, Role::Total, Role::Pinfall].into_iter().skip((!is_across).into());
            sums.for_each(|role| self.map.replace(role, Role::Series));
        } else if self.map.is_detailed() {
            self.map.replace(Role::Pinfall, Role::Total);
        }
    }

    /// The one shape that is known by its cells: a date, and then believable scores under names.
    fn take_a_column_for_each_bowler(&mut self) -> bool {
        let section = self.section;
        let date = self.map.get(Role::Date).or(section.mostly(0, is_date).then_some(0));
        let others: Vec<_> = self.unknown().into_iter().filter(|&own| Some(own) != date).collect();
        let is_a_bowlers = |&column: &usize| {
            KNOWN.could_be_a_name(section.heading(column))
                && (section.mostly(column, is_score) || section.sample(column).next().is_none())
        };
        let is_so = date.is_some() && !self.map.names_bowlers() && others.len() > 1;
        let is_so = is_so && others.iter().all(is_a_bowlers);
        if is_so {
            self.map.set(date, Role::Date);
            self.map.set(others, Role::OwnScores);
        }
        is_so
    }

    /// A map for each bowler that a row has: nearly always one.
    pub fn parts(&self) -> Vec<ColumnMap> {
        let part = |column: usize| {
            let mut part = self.map.clone();
            let is_anothers =
                |role: Role| role.is_of_a_game() || matches!(role, Role::Series | Role::Total);
            part.set(part.columns(is_anothers), Role::Ignore);
            part.set([column], SCORE);
            part.fixed.insert(Role::Bowler, self.section.heading(column).into());
            part
        };
        match self.map.columns(|role| role == Role::OwnScores) {
            none if none.is_empty() => self.map.side_by_side().unwrap_or(vec![self.map.clone()]),
            columns => columns.into_iter().map(part).collect(),
        }
    }

    /// Why the map cannot be relied on, before any row is read.
    pub fn unsure(&self) -> Option<Unsure> {
        let (section, map) = (&self.section, &self.map);
        let name = |column| section.name_of(column);
        if self.has_cells_between_frames() {
            return Some(Unsure::BetweenFrames);
        } else if map.any(|role| matches!(role, Role::Frame(_) | Role::Throw(_)))
            && !map.has_frames()
            && !map.has_throws()
        {
            return Some(Unsure::SomeFrames);
        } else if !map.holds_games() {
            let has_handicap =
                map.has(Role::WithHandicap) || map.has(Role::Total) && map.has(Role::Handicap);
            return Some(match (section.has_header(), has_handicap) {
                (false, _) => Unsure::NoHeader,
                (true, true) => Unsure::Handicap,
                (true, false) => Unsure::NoScores,
            });
        }
        let part = &self.parts()[0];
        for (role, _) in part.all() {
            if (role.is_of_a_game() || matches!(role, Role::Bowler | Role::Date))
                && let [one, other, ..] = part.columns(|own| own == role)[..]
            {
                return Some(Unsure::Twice(name(one), name(other)));
            }
        }
        if let Some(loose) = self.loose
            && (0..map.roles().len()).any(|column| self.could_be_the_score(column))
        {
            return Some(Unsure::LooseWord(name(loose)));
        }
        let is_a_game = |&column: &usize| {
            let heading = searchable(section.heading(column));
            words(&heading).contains(&"game")
                && label(&heading) == Label::Other
                && section.mostly(column, is_score)
        };
        if let Some(column) =
            self.unknown().into_iter().find(is_a_game).filter(|_| self.chosen.is_empty())
        {
            return Some(Unsure::LooseWord(name(column)));
        }
        let dates = self.unknown().into_iter().find(|&column| {
            !map.has(Role::Date) && section.mostly(column, |cell| cell.len() > 5 && is_date(cell))
        });
        let bowlers = (0..map.roles().len()).find(|&column| self.could_be_the_bowler(column));
        bowlers.map(name).map(Unsure::Bowler).or(dates.map(name).map(Unsure::Date))
    }

    /// As on a printed sheet, whose boxes are drawn with cells.
    fn has_cells_between_frames(&self) -> bool {
        let frames = self.map.columns(|role| matches!(role, Role::Frame(_)));
        let is_between =
            |column: &usize| frames.first() < Some(column) && Some(column) < frames.last();
        let mut between = self.unknown().into_iter().filter(is_between);
        between.any(|column| {
            self.section.heading(column).is_empty() && self.section.sample(column).next().is_some()
        })
    }

    fn could_be_the_score(&self, column: usize) -> bool {
        match self.map.roles()[column] {
            Role::Unknown | Role::Average | Role::GamesBowled => {
                self.section.mostly(column, is_number)
            }
            Role::Total if self.map.has(Role::Handicap) => false,
            Role::Total | Role::Pinfall | Role::Points => self.section.mostly(column, is_score),
            _ => false,
        }
    }

    fn could_be_the_bowler(&self, column: usize) -> bool {
        let section = &self.section;
        let varies = || section.varies_within_a_day(column, self.map.get(Role::Date));
        match self.map.roles()[column] {
            _ if self.map.names_bowlers() || self.chosen.contains(&column) => false,
            Role::Team => varies(),
            // The user has seen the table, and passed this column by.
            Role::Unknown if !self.chosen.is_empty() => {
                let mut names = section.sample(column).filter(|cell| KNOWN.could_be_a_name(cell));
                let first_name = names.next();
                let has_several_names = names.any(|name| Some(name) != first_name);
                has_several_names
                    && section.mostly(column, |cell| KNOWN.could_be_a_name(cell))
                    && varies()
            }
            Role::Unknown if section.mostly(column, is_number) => {
                let counts_rows =
                    section.sample(column).zip(1..).all(|(cell, n)| number(cell) == Some(n));
                let is_before_the_games =
                    !self.map.roles()[..column].iter().any(|role| role.is_of_a_game());
                is_before_the_games && !counts_rows && varies()
            }
            Role::Unknown => {
                section.mostly(column, |cell| !is_date(cell) && !KNOWN.is_yes_or_no(cell))
            }
            _ => false,
        }
    }
}

/// The role of a header that has two meanings, as its cells bear out.
fn confirmed(section: &Section, column: usize, role: Role) -> Role {
    let holds = |test: fn(&str) -> bool| section.mostly(column, test);
    let has_a_year =
        || section.header.cells.iter().any(|cell| matches!(classify(cell), Some((Role::Year, _))));
    let has_first_names =
        || section.header.cells.iter().any(|cell| KNOWN.first_names.has(&searchable(cell)));
    match role {
        Role::Bowler
            if matches!(&*searchable(section.heading(column)), "name" | "nom")
                && has_first_names() =>
        {
            Role::Surname
        }
        Role::Line if section.sample(column).any(is_notation) => Role::Line,
        Role::Line if holds(|cell| number(cell).is_some_and(|game| game <= 12)) => Role::GameNumber,
        Role::Line | Role::Centre if holds(|cell| cell.len() <= 4 && is_number(cell)) => {
            Role::Unknown
        }
        Role::GameNumber if holds(is_notation) => Role::Line,
        Role::GamesBowled if holds(|cell| several_scores(cell).is_some()) => SCORE,
        Role::Week if holds(is_date) => Role::Date,
        Role::Date if holds(|cell| KNOWN.weekdays.has_start(&cell.to_lowercase())) => Role::Ignore,
        Role::Date if holds(|cell| cell.len() <= 2 && !lacks_its_year(cell)) && !has_a_year() => {
            Role::Ignore
        }
        _ => role,
    }
}
