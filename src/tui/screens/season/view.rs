//! Drawing the Season screen's pages.

use ratatui::layout::Rect;

use super::{SeasonPage, SeasonScreen, SeasonState};
use crate::{
    present::{
        Align, Section, Table,
        sheet::Results,
        standings::{bowlers_table, highs, matches_table, rosters, teams_table},
    },
    tui::{
        commands::Command,
        context::Context,
        screens::{draw_pages, explain_emptiness},
        surface::{Cut, Surface, cells},
        theme::PLAIN,
        widgets::{
            chart, results,
            table::{Drawn, TableView},
        },
    },
};

/// From here on, a second panel goes beside the page's table.
const WIDE: u16 = 118;
const SIDE_PANEL: u16 = 52;

impl SeasonScreen {
    /// The rows that the page selects from.
    pub(super) fn table(&self) -> Table {
        let Some(SeasonState { standings, rescorings, .. }) = &self.shown else {
            return Table::default();
        };
        match self.page {
            SeasonPage::Standings => teams_table(standings),
            SeasonPage::Matches => matches_table(standings),
            SeasonPage::Averages => bowlers_table(standings),
            SeasonPage::Highs => Table::default(),
            SeasonPage::Corrections => {
                let moves =
                    rescorings.iter().flat_map(|own| own.moves.iter().map(|each| (own.week, each)));
                Table::of(&moves.collect::<Vec<_>>())
                    .column("Week", Align::Left, |(week, _)| week.number())
                    .words("Who", |(_, (who, _))| who)
                    .figures("Would move", |(_, (_, change))| change.as_str())
                    .build()
            }
        }
    }

    pub(super) fn draw(&self, cx: &Context, s: &mut Surface, mut area: Rect) {
        let Some(shown) = &self.shown else {
            if !cx.book.library().is_loaded() {
                return explain_emptiness(s, area, "Reading your games…", "");
            }
            let advice = format!(
                "A season keeps a league's rules and rosters, starts each league night in a few keys, and works out the standings. Press {} to start one.",
                cx.key(Command::NewSeason)
            );
            return explain_emptiness(s, area, "For those who bowl in a league.", &advice);
        };
        let theme = s.theme;
        let mut bar = area.cut_top(1).padded(1);
        let table = self.table();
        draw_pages(
            s,
            bar.cut_right(if shown.rescorings.is_empty() { 37 } else { 50 }),
            shown.pages(),
            &self.page,
        );
        s.pen(bar).link(Command::ChooseSeason, |pen| {
            pen.key(Command::ChooseSeason).gap(1).put(shown.season.name.as_str(), theme.strong)
        });
        let [add, gather, night, recap] =
            [Command::AddTeam, Command::Gather, Command::LeagueNight, Command::PaperRecap]
                .map(|command| cx.key(command));
        match self.page {
            SeasonPage::Highs => draw_highs(s, area, shown),
            SeasonPage::Matches if table.rows.is_empty() => {
                explain_emptiness(
                    s,
                    area,
                    "No matches in this week.",
                    &format!(
                        "Press {night} to score one live, or {recap} to type one in from its paper recap."
                    ),
                );
            }
            _ if table.rows.is_empty() => {
                explain_emptiness(
                    s,
                    area,
                    "No teams yet.",
                    &format!(
                        "Press {add} to add a team. If you have scored this league's matches already, {gather} gathers them."
                    ),
                );
            }
            SeasonPage::Corrections => {
                s.paragraph(&mut area.cut_top(2).padded(1), "A score has changed since these matches were bowled. You can rescore them with the averages that the games now give, or leave them as they were bowled.", PLAIN);
                let inside = s.panel(area, "What rescoring would move");
                TableView::selecting(&table, self.selected).view(s, inside);
            }
            _ => self.draw_table(cx, s, area, shown, &table),
        }
    }

    fn draw_table(
        &self,
        cx: &Context,
        s: &mut Surface,
        mut area: Rect,
        shown: &SeasonState,
        table: &Table,
    ) {
        let standings = &shown.standings;
        if self.page != SeasonPage::Averages {
            let spare_rows = area.height.saturating_sub(cells(table.rows.len()) + 3);
            let beside = if area.width >= WIDE {
                area.cut_right(SIDE_PANEL)
            } else {
                area.cut_bottom(if spare_rows >= 8 { spare_rows } else { 0 })
            };
            self.draw_detail(cx, s, beside, shown);
        }
        let title = match self.page {
            SeasonPage::Standings => format!("After week {}", standings.week),
            SeasonPage::Averages => format!("Averages for week {}", standings.week.next()),
            _ => format!(
                "Week {}{}",
                standings.week,
                if standings.has_handicap { ", with handicap" } else { "" }
            ),
        };
        let inside = s.panel(area, &title);
        let Drawn { rows, beside } = TableView::selecting(table, self.selected).view(s, inside);
        if self.page == SeasonPage::Standings && beside.width >= 14 {
            for (row, team) in beside.padded(1).rows().zip(&standings.teams[rows]) {
                chart::meter(s, row, team.record.points.share_won().unwrap_or(0.0));
            }
        }
    }

    /// The selected match's scores, or the selected team's roster.
    fn draw_detail(&self, cx: &Context, s: &mut Surface, area: Rect, shown: &SeasonState) {
        if let Some(series) = self.selected_match().map(|key| &cx.book.library()[key]) {
            let games: Vec<_> =
                series.games_begun().filter(|&game| series.is_scheduled(game)).collect();
            let mut inside = s.panel(area, &series.day()).padded(1);
            results::view(s, &mut inside, &Results::of_bowlers(series, &games));
        } else if let Some(team) = shown.standings.teams.get(self.selected) {
            let inside = s.panel(area, team.name.as_str());
            let rosters = rosters(&shown.standings);
            if let Some(roster) = rosters.iter().find(|roster| roster.title == team.name.as_str()) {
                TableView::new(&roster.table).view(s, inside);
            }
        }
    }
}

fn draw_highs(s: &mut Surface, mut area: Rect, shown: &SeasonState) {
    for Section { title, table } in highs(&shown.standings) {
        let inside = s.panel(area.cut_top(cells(table.rows.len()) + 2), &title);
        TableView::new(&table).view(s, inside);
    }
}
