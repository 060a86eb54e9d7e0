//! Rows that are not games. Only a whole cell can say so: never arithmetic, or part of a name.

use super::record::Record;
use crate::{
    import::{
        dates::is_date,
        fault::Fault,
        spreadsheet::{
            columns::headers::{Role, classify},
            table::whole,
            vocabulary::{KNOWN, words},
        },
    },
    text::searchable,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// `Total`, `Team average`.
    Summary,
    /// `Ann total`.
    PartlySummary,
    /// `Max`, `Dev Best`: also names.
    Doubtful,
    Other,
}

pub fn label(cell: &str) -> Label {
    let cell = searchable(cell);
    let lists = [&KNOWN.sums, &KNOWN.figures, &KNOWN.doubtful];
    match &words(&cell)[..] {
        [] => Label::Other,
        words if words.iter().all(|word| KNOWN.doubtful.has(word)) => Label::Doubtful,
        words if words.iter().all(|word| lists.iter().any(|list| list.has(word))) => Label::Summary,
        [.., word] | [word, "for" | "of" | "per" | "de", ..] if KNOWN.sums.has(word) => {
            Label::PartlySummary
        }
        _ => Label::Other,
    }
}

/// As `Averages` and `Scores with handicap` do, and `Tuesday Handicap League` does not.
pub fn titles_other_figures(title: &str) -> bool {
    let folded = searchable(title);
    let words = words(&folded);
    label(title) == Label::Summary
        && words.iter().any(|word| KNOWN.not_games.has(word))
        && !words.contains(&"scratch")
}

impl Record<'_> {
    /// A column that pindeck does not know, whose cell says `Handicap`, `Average` or `Abandoned`.
    pub fn disowning_column(&self) -> Option<usize> {
        let disowns = |cell: &str| KNOWN.not_games.has(&words(&searchable(cell)).concat());
        self.map
            .columns(|role| matches!(role, Role::Unknown | Role::GameType))
            .into_iter()
            .find(|&column| disowns(self.at(column)))
    }

    pub fn is_summary(&self) -> bool {
        let first = self.row.cells.iter().position(|cell| !cell.trim().is_empty());
        let is_a_name = [Role::Bowler, Role::Surname, Role::Team]
            .map(|role| self.map.get(role))
            .contains(&first);
        let written = |role| self.row.cell(self.map.get(role));
        label(written(Role::Bowler)) == Label::Summary && written(Role::Surname).is_empty()
            || [Role::Date, Role::GameNumber, Role::Week]
                .into_iter()
                .any(|role| label(written(role)) != Label::Other)
            || [Role::Event, Role::Centre, Role::Team]
                .into_iter()
                .any(|role| KNOWN.sums.has(&searchable(written(role))))
            || !is_a_name && label(self.row.cell(first)) != Label::Other && !is_date(&self.date())
    }

    /// Whether its scores, or those of one game, are marked as not bowled. `blank` is what a blank
    /// says in a column of those present.
    pub fn is_absent(&self, game: Option<u8>, blank: Presence) -> Result<bool, Fault> {
        let [absent, present] = [Role::Absent(game), Role::Present].map(|role| self.cell(role));
        let is_marked = |cell| is_nobody(cell) || matches!(cell, "a" | "A" | "b" | "B" | "v" | "V");
        let says_present = present.eq_ignore_ascii_case("p")
            || !present.is_empty() && matches!(classify(present), Some((Role::Present, _)));
        let is_a_status = |&(_, role): &(usize, &Role)| {
            matches!(role, Role::Unknown | Role::GameType | Role::Note)
        };
        let mut statuses = self.map.roles().iter().enumerate().filter(is_a_status);
        // Words such as `sub`, in a column that marks absences in words, are no absence.
        Ok(is_marked(absent)
            || matches!(says_yes(absent), Ok(Some(true)))
            || is_marked(present)
            || game.is_none() && statuses.any(|(column, _)| is_nobody(self.at(column)))
            || !says_present
                && says_yes(present)?.map_or(blank == Presence::Absent, |there| !there))
    }
}

/// `Vacant`, `Blind` or `Vacant 2`.
pub fn is_nobody(cell: &str) -> bool {
    cell.len() >= 5
        && KNOWN.nobody.has(searchable(cell).trim_end_matches(|c: char| !c.is_alphabetic()))
}

/// As in `Bo (absent)`.
pub fn has_absence_in_brackets(cell: &str) -> bool {
    cell.rsplit_once(['(', '[']).is_some_and(|(_, end)| is_nobody(end))
}

/// `None` for a blank.
fn says_yes(cell: &str) -> Result<Option<bool>, Fault> {
    match &*searchable(&whole(cell)) {
        "" => Ok(None),
        word if KNOWN.no.has(word) => Ok(Some(false)),
        "✓" | "✔" | "*" => Ok(Some(true)),
        word if KNOWN.yes.has(word) || word.parse::<u16>().is_ok() => Ok(Some(true)),
        _ => Err(Fault::NotYesOrNo(cell.into())),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Absent,
    Present,
}

impl Presence {
    /// A blank means absent in a column that has no other way of saying so.
    pub fn of_a_blank<'a>(cells: impl Iterator<Item = &'a str>) -> Presence {
        let mut cells = cells.peekable();
        let is_only_ticks =
            cells.peek().is_some() && cells.all(|cell| matches!(says_yes(cell), Ok(Some(true))));
        if is_only_ticks { Presence::Absent } else { Presence::Present }
    }
}
