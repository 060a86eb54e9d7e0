//! A team and a Baker order, from the bowlers who are there.

use std::{cell::RefMut, collections::BTreeSet};

use super::StatsScreen;
use crate::{
    coach::{Candidate, Lineup, TEAM_SIZES, USUAL_TEAM},
    present::stats::{baker_order_table, team_table},
    text::pad,
    tui::{
        ui::*,
        widgets::{chart, list::ListView, table::TableView},
    },
};

/// What the coach has chosen.
#[derive(Clone, PartialEq)]
pub struct Picking {
    away: BTreeSet<String>,
    size: usize,
}

impl Default for Picking {
    fn default() -> Picking {
        Picking { away: BTreeSet::new(), size: USUAL_TEAM }
    }
}

impl Picking {
    pub fn resize(&mut self) {
        self.size = if self.size > *TEAM_SIZES.start() { self.size - 1 } else { *TEAM_SIZES.end() };
    }
}

impl StatsScreen {
    pub(super) fn candidates(&self) -> RefMut<'_, Vec<Candidate>> {
        self.candidates.get((), |()| Candidate::all(&self.library(), &self.filter))
    }

    pub(super) fn tick_bowler(&mut self) {
        let name = self.candidates().get(self.selected).map(|own| own.name.clone());
        if let Some(name) = name.filter(|name| !self.picking.away.remove(name)) {
            self.picking.away.insert(name);
        }
    }

    /// Everybody is there or, if they all are, nobody.
    pub(super) fn tick_everybody(&mut self) {
        let everybody = self.candidates().iter().map(|own| own.name.clone()).collect();
        self.picking.away = if self.picking.away.is_empty() { everybody } else { BTreeSet::new() };
    }

    pub(super) fn render_lineup(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (theme, candidates) = (ui.theme, self.candidates());
        let is_there = |own: &Candidate| !self.picking.away.contains(&own.name);
        let [list, rest] = horizontal![==(area.width / 5).clamp(18, 30), *=1].areas(area);
        let inner = inside(ui.panel("Who is here?"), list, buf);
        let row = |at: usize| {
            let name = pad(&candidates[at].name, inner.width.saturating_sub(2).into());
            match is_there(&candidates[at]) {
                true => Line::from_iter(["✓ ".set_style(theme.good), name.into()]),
                false => Line::styled(format!("· {name}"), theme.faint),
            }
        };
        ListView { ui, length: candidates.len(), selected: self.selected, row }.render(inner, buf);

        let lineup = self.lineup.get(self.picking.clone(), |picking| {
            Lineup::of(
                &Vec::from_iter(candidates.iter().filter(|own| is_there(own)).cloned()),
                picking.size,
            )
        });
        let Some(lineup) = &*lineup else {
            return prose(["A lineup needs two bowlers."])
                .block(ui.panel("Lineup"))
                .render(rest, buf);
        };
        let parts = [
            (
                format!("A team of {}", lineup.team.len()),
                team_table(&lineup.team),
                &lineup.for_the_team,
                Vec::from_iter(lineup.team.iter().map(|own| own.level / 300.0)),
            ),
            (
                "Baker order".into(),
                baker_order_table(&lineup.baker),
                &lineup.for_baker,
                Vec::from_iter(lineup.baker.iter().map(|own| own.racks.strikes())),
            ),
        ];
        let is_roomy = rest.width >= 84 && rest.height >= 24;
        let layout = if is_roomy { vertical![*=1, *=1] } else { horizontal![*=1, *=1] };
        for ((title, table, answer, shares), part) in parts.iter().zip(layout.areas::<2>(rest)) {
            let inner = inside(ui.panel(title), part, buf);
            let [rows, _, words] = vertical![==cells(table.rows.len()) + 1, ==1, *=1].areas(inner);
            let table = TableView::new(ui, table);
            let (_, bars) = table.beside(rows);
            table.render(rows, buf);
            for (row, &share) in bars.rows().zip(shares).filter(|_| is_roomy) {
                chart::meter(ui, share, row, buf);
            }
            prose([
                answer.headline.as_str().set_style(theme.strong),
                answer.detail.as_str().into(),
            ])
            .render(words, buf);
        }
    }
}
