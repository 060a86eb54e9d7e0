//! A file as it would be read, and what can be done about it: import it, explain a column, or answer
//! a question.

use clap::ValueEnum;

use super::reading::start_reading;
use crate::{
    import::{Overlap, OverlapAnswer, Preview},
    store::{ColumnChoice, ColumnRole},
    tui::{
        commands::Command,
        context::{Context, ImportJob, ImportPurpose},
        dialogs::Menu,
        motion::Motion,
    },
};

/// A file as it would be read. Nothing has been written.
pub struct ImportPreview {
    pub job: ImportJob,
    /// The file's columns, and the games in it.
    pub contents: Preview,
    pub readiness: Readiness,
    /// The column that is selected or, in a question about nights, the first night in view.
    pub selected: usize,
}

/// Whether a file can be imported as it is, or what has to be answered first.
pub enum Readiness {
    /// These lines say what importing would do.
    Ready(Vec<String>),
    /// This sentence says which column has to be explained.
    ColumnsInDoubt(String),
    /// These nights may be in the library already.
    MayBeHere(Vec<Overlap>),
}

impl ImportPreview {
    pub fn new(job: ImportJob, contents: Preview, readiness: Readiness) -> ImportPreview {
        ImportPreview { job, contents, readiness, selected: 0 }
    }

    pub fn asks_about_nights(&self) -> bool {
        matches!(self.readiness, Readiness::MayBeHere(_))
    }

    /// How many columns or nights there are to move through.
    pub fn item_count(&self) -> usize {
        match &self.readiness {
            Readiness::MayBeHere(overlaps) => overlaps.len(),
            Readiness::Ready(_) | Readiness::ColumnsInDoubt(_) => self.contents.columns.len(),
        }
    }

    pub fn move_selection(&mut self, motion: Motion) {
        self.selected = motion.move_clamped(self.selected, self.item_count());
    }

    /// Imports the file or, if it has a question, says how to answer that.
    pub fn confirm(&self, context: &mut Context) {
        match &self.readiness {
            Readiness::Ready(_) => self.import(None, context),
            Readiness::ColumnsInDoubt(_) => self.ask_for_role(context),
            Readiness::MayBeHere(_) => {
                let replace_key = context.key_label(Command::ImportReplacing);
                let add_key = context.key_label(Command::ImportAdding);
                context.warn(format!(
                    "Press {replace_key} to take the file's side, or {add_key} to keep both."
                ));
            }
        }
    }

    /// Imports the file with an answer about its nights. An answer counts only once the question
    /// has been shown.
    pub fn answer(&self, answer: OverlapAnswer, context: &mut Context) {
        if self.asks_about_nights() {
            self.import(Some(answer), context);
        }
    }

    /// Asks what the selected column holds, and then has the file read again that way.
    pub fn ask_for_role(&self, context: &mut Context) {
        if self.asks_about_nights() {
            return;
        }
        let Some(column) = self.contents.columns.get(self.selected) else { return };
        let mut menu = Menu::new(format!("What is column {}?", column.name));
        for &role in ColumnRole::value_variants() {
            let mut job = ImportJob { purpose: ImportPurpose::Preview, ..self.job.clone() };
            job.options.column_choices.retain(|choice| choice.column != column.name);
            job.options.column_choices.push(ColumnChoice { role, column: column.name.clone() });
            menu.add_numbered_item(role_label(role), |context: &mut Context| {
                start_reading(job, context)
            });
        }
        context.open_dialog(menu);
    }

    fn import(&self, answer: Option<OverlapAnswer>, context: &mut Context) {
        start_reading(
            ImportJob { purpose: ImportPurpose::Import(answer), ..self.job.clone() },
            context,
        );
    }
}

/// A role's name, and its meaning where the name does not give that.
fn role_label(role: ColumnRole) -> String {
    let meaning = match role {
        ColumnRole::Score => "a game's score, or several",
        ColumnRole::Game => "the game's number",
        ColumnRole::Absent => "yes where the scores were not bowled",
        ColumnRole::Present => "yes where the scores were bowled",
        ColumnRole::OwnScores => "the scores of the bowler named in its header",
        ColumnRole::Line => "a game's throws",
        ColumnRole::Total => "the sum of the row's games, as a check",
        ColumnRole::Entering | ColumnRole::Average | ColumnRole::Week => "for a season",
        _ => "",
    };
    format!("{:11} {meaning}", role.to_string())
}
