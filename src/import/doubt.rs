//! Whether a reading is believable. One that is not imports nothing, and says what to try.

use std::collections::HashSet;

use super::{
    Batch, Preview,
    dates::is_date,
    headers::Role,
    row::several_scores,
    section::{SAMPLE, Section, is_score, number},
    vocabulary::KNOWN,
};
use crate::{
    series::Play,
    store::{ColumnChoice, ColumnRole},
    text::{fold, listed, listed_with_and},
};

/// Fewer scores than this may be equal, or in sequence, by chance.
const TELLING_RUN: usize = 4;

/// A score this low is more likely to be a count of something else.
const TINY: u16 = 30;

#[derive(Clone, Debug)]
pub struct Doubt {
    pub place: String,
    pub reason: String,
    /// Each is one way out, which may take several choices.
    pub ways_out: Vec<Vec<ColumnChoice>>,
    pub preview: Preview,
}

type Warning = (String, Vec<Vec<ColumnChoice>>);

impl Doubt {
    /// `trial` is what the first rows give, read as `parts` are.
    pub(super) fn of(parts: &[Section], trial: &Batch) -> Option<Doubt> {
        let (reason, ways_out) = parts
            .iter()
            .find_map(Section::fault_in_its_headers)
            .or_else(|| parts[0].fault_in_its_games(trial))
            .or_else(|| parts[0].column_left_over())?;
        Some(Doubt {
            place: parts[0].place(),
            reason,
            ways_out,
            preview: Preview::of(parts, trial),
        })
    }

    pub fn advice(&self) -> String {
        match &self.ways_out[..] {
            [] => "Say what a column is with --column ROLE=HEADER".into(),
            ways => {
                format!("Try {}", listed(ways.iter().map(|choices| listed(choices, " ")), ", or "))
            }
        }
    }
}

impl Section<'_> {
    fn choice(&self, role: ColumnRole, column: usize) -> ColumnChoice {
        ColumnChoice { role, column: self.column_name(column) }
    }

    /// The unknown columns that hold names: different ones on the same day.
    fn columns_of_names(&self) -> Vec<usize> {
        let is_a_name = |cell: &str| {
            !cell.starts_with(char::is_lowercase)
                && cell.len() > 1
                && !is_yes_or_no(cell)
                && KNOWN.could_be_a_name(cell)
        };
        let is_a_handle = |cell: &str| cell.contains(char::is_alphabetic) && !is_date(cell);
        let unknown = self.reading.columns(|role| role == Role::Unknown).into_iter();
        // In the first column, anything in letters that tells rows apart is likely to be who bowled.
        unknown
            .filter(|&column| {
                self.mostly(Some(column), is_a_name)
                    || column == 0 && self.mostly(Some(0), is_a_handle)
            })
            .filter(|&column| self.has_several_a_day(column))
            .collect()
    }

    /// Choices for the other columns that look like scores, and like names or dates if those are lacking.
    fn likely_choices(&self) -> Vec<Vec<ColumnChoice>> {
        let could_be = |role| {
            matches!(role, Role::Unknown | Role::Total | Role::Series | Role::Points | Role::Ignore)
        };
        let holds_scores = |&column: &usize| {
            self.mostly(Some(column), |cell| is_score(cell) || several_scores(cell).is_some())
        };
        let scores = self
            .reading
            .columns(could_be)
            .into_iter()
            .filter(holds_scores)
            .take(6)
            .map(|column| self.choice(ColumnRole::Score, column));
        let bowler = self.unread_names().map(|column| self.choice(ColumnRole::Bowler, column));
        let scores: Vec<_> = scores.collect();
        if scores.is_empty() {
            Vec::new()
        } else {
            vec![scores.into_iter().chain(bowler).collect()]
        }
    }

    fn fault_in_its_headers(&self) -> Option<Warning> {
        let reading = &self.reading;
        let is_open = |column: &usize| !reading.is_chosen(*column);
        let matters = |role: Role| {
            matches!(
                role,
                Role::Bowler
                    | Role::Date
                    | Role::Line
                    | Role::Score(_)
                    | Role::Frame(_)
                    | Role::Throw(_)
            )
        };
        let twice = reading
            .all()
            .filter(|&(role, _)| matters(role))
            .map(|(role, _)| (role, reading.columns(|own| own == role)))
            .find(|(_, columns)| columns.len() > 1);
        let reason = if let Some((role, columns)) = twice {
            let both = matches!(role, Role::Score(_)).then(|| {
                columns.iter().map(|&column| self.choice(ColumnRole::Score, column)).collect()
            });
            let ways = [vec![self.choice(ColumnRole::Ignore, columns[1])]]
                .into_iter()
                .chain(both)
                .collect();
            return Some((
                format!(
                    "columns {} and {} could each be the {role}",
                    columns[0] + 1,
                    columns[1] + 1
                ),
                ways,
            ));
        } else if let Some(column) = reading.get(Role::FrameNumber).filter(|&column| {
            self.mostly(Some(column), |cell| number(cell).is_some_and(|frame| frame <= 12))
        }) {
            return Some((
                "it has a row for each frame, and pindeck reads a row for each game".into(),
                vec![vec![self.choice(ColumnRole::Ignore, column)]],
            ));
        } else if !reading.has_frames()
            && !reading.has_throws()
            && reading.columns(|role| matches!(role, Role::Frame(_) | Role::Throw(_))).len() > 1
        {
            "some frames have a column and others do not: all ten are needed".into()
        } else if reading.holds_games() {
            return self.sum_of_other_columns(reading.get(Role::Score(None)).filter(is_open)?);
        } else if let Some(total) = reading.get(Role::Total) {
            format!("{} may have handicap in it", self.heading(total))
        } else if reading.has(Role::WithHandicap) {
            "its scores have handicap in them".into()
        } else if self.header.cells.is_empty() {
            "it has no header to say what its columns are".into()
        } else {
            "no header says which column has the scores".into()
        };
        Some((reason, self.likely_choices()))
    }

    fn sum_of_other_columns(&self, score: usize) -> Option<Warning> {
        let others = self.reading.columns(|role| role == Role::Unknown);
        let parts = self.rows.iter().take(SAMPLE).find_map(|row| {
            let parts: Vec<_> =
                others.iter().copied().filter(|&column| is_score(row.cell(Some(column)))).collect();
            let sum = parts.iter().filter_map(|&column| number(row.cell(Some(column)))).sum();
            (parts.len() > 1 && number(row.cell(Some(score))) == Some(sum)).then_some(parts)
        })?;
        let reason = format!(
            "{} is the sum of {}",
            self.heading(score),
            listed_with_and(parts.iter().map(|&column| self.column_name(column)))
        );
        Some((
            reason,
            [ColumnRole::Score, ColumnRole::OwnScores]
                .map(|role| parts.iter().map(|&column| self.choice(role, column)).collect())
                .into(),
        ))
    }

    fn fault_in_its_games(&self, trial: &Batch) -> Option<Warning> {
        let scores = self.reading.columns(|role| matches!(role, Role::Score(_)));
        if scores.iter().any(|&column| self.reading.is_chosen(column)) {
            return None;
        }
        let failed = trial.remarks.iter().filter(|remark| remark.is_a_loss());
        let read = trial.plays().count();
        let totals: Vec<_> = trial
            .plays()
            .filter_map(
                |play| if let Play::Total(score, _) = play { Some(score.get()) } else { None },
            )
            .collect();
        let is_a_run = |step: u16| {
            totals.len() >= TELLING_RUN
                && totals.windows(2).filter(|two| two[0] + step == two[1]).count() * 10
                    >= (totals.len() - 1) * 9
        };
        // Throws that make a game vouch for the reading, so more of those must fail.
        let reason = if failed.clone().count()
            >= TELLING_RUN.max(1 + read * if self.reading.is_detailed() { 4 } else { 1 })
        {
            format!(
                "most of its rows cannot be read, such as {}",
                listed(failed.take(1).map(|first| format!("{}: {}", first.place, first.text)), "")
            )
        } else if totals.iter().filter(|&&score| score <= TINY).count() * 2 > read {
            "its scores are too small to be games".into()
        } else if is_a_run(0) {
            "its scores are all the same".into()
        } else if is_a_run(1) && (totals[0] <= TINY || !self.likely_choices().is_empty()) {
            // A run that starts high is believed if no other column could be the scores.
            "its scores count upward, like row numbers".into()
        } else {
            return None;
        };
        let as_guessed = scores
            .into_iter()
            .map(|column| self.choice(ColumnRole::Score, column))
            .collect::<Vec<_>>();
        Some((
            reason,
            self.likely_choices()
                .into_iter()
                .chain((!as_guessed.is_empty()).then_some(as_guessed))
                .collect(),
        ))
    }

    /// A column that looks like names, when the reading takes none for the bowlers'.
    fn unread_names(&self) -> Option<usize> {
        if self.reading.names_bowlers() { None } else { self.columns_of_names().first().copied() }
    }

    /// An unknown column that may say whose the scores are, or that some were not bowled.
    fn column_left_over(&self) -> Option<Warning> {
        let either = |column, roles: &[ColumnRole]| {
            roles.iter().map(|&role| vec![self.choice(role, column)]).collect()
        };
        if let Some(column) = self.unread_names() {
            return Some((
                format!("column {} looks like the bowlers' names", self.column_name(column)),
                either(column, &[ColumnRole::Bowler, ColumnRole::Ignore]),
            ));
        }
        let is_a_flag = |&column: &usize| {
            let values: HashSet<_> = self.sample(column).map(fold).collect();
            values.len() > 1
                && values.iter().all(|value| {
                    is_yes_or_no(value) && value.len() > 1 || value == "y" || value == "n"
                })
        };
        let is_marked = self.reading.is_detailed()
            || self.reading.any(|role| matches!(role, Role::Absent(_) | Role::Present));
        if is_marked {
            return None;
        }
        let column =
            self.reading.columns(|role| role == Role::Unknown).into_iter().find(is_a_flag)?;
        let roles = [ColumnRole::Absent, ColumnRole::Present, ColumnRole::Ignore];
        Some((
            format!(
                "the yes and no in column {} may mark scores that were not bowled",
                self.column_name(column)
            ),
            either(column, &roles),
        ))
    }
}

fn is_yes_or_no(cell: &str) -> bool {
    KNOWN.yes.has(&fold(cell)) || KNOWN.no.has(&fold(cell))
}
