//! Drawing the Season screen's pages.

use super::{SeasonPage, SeasonScreen, SeasonState};
use crate::{
    present::{
        Align, Section, Table,
        sheet::Results,
        standings::{bowlers_table, highs, numbers_table, rosters, schedule_table, teams_table},
    },
    text::{listed, wrap},
    tui::{
        commands::Command,
        context::Context,
        screens::explain_emptiness,
        ui::*,
        widgets::{
            chart,
            links::{Links, TabBar},
            table::{TableView, results},
        },
    },
};

/// From here on, a second panel goes beside the page's table.
const WIDE: u16 = 118;
const SIDE_PANEL: u16 = 52;

impl SeasonScreen {
    /// The rows that the page selects from.
    pub(super) fn table(&self) -> Table {
        let Some(SeasonState { standings, rescorings, matches, season, programme, .. }) =
            &self.shown
        else {
            return Table::default();
        };
        match self.page {
            SeasonPage::Standings => teams_table(standings),
            SeasonPage::Matches => matches.clone(),
            SeasonPage::Schedule if season.schedule.0.is_empty() => Table::default(),
            SeasonPage::Schedule => schedule_table(season, programme),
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

    pub(super) fn render_pages(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        use Command::*;
        let [add, gather, night, recap, new] =
            [AddTeam, Gather, LeagueNight, PaperRecap, NewSeason].map(|own| cx.key(own));
        let Some(shown) = &self.shown else {
            if !cx.book.library().is_loaded() {
                return explain_emptiness(ui, "Reading your games…", "", area, buf);
            }
            let advice = format!(
                "A season keeps a league's rules and rosters, starts each league night in a few keys, and works out the standings. Press {new} to start one."
            );
            return explain_emptiness(ui, "For those who bowl in a league.", &advice, area, buf);
        };
        let [bar, area] = vertical![==1, *=1].areas(area);
        let tabs = TabBar::new(ui, shown.pages().iter().copied(), &self.page);
        let [name, pages] = horizontal![*=1, ==tabs.width()].areas(inset(bar, 1));
        tabs.render(pages, buf);
        let season = format!(" {}", shown.season.name).set_style(ui.theme.strong);
        Links::new(ui).link(ChooseSeason, [ui.key(ChooseSeason), season]).render(name, buf);
        let table = self.table();
        match self.page {
            SeasonPage::Highs if !shown.standings.highs[1].is_empty() => {
                let sections = highs(&shown.standings);
                let parts =
                    Layout::vertical(sections.iter().map(|own| cells(own.table.rows.len()) + 2))
                        .split(area);
                for (Section { title, table }, &part) in sections.iter().zip(&*parts) {
                    TableView::new(ui, table).render(inside(ui.panel(title), part, buf), buf);
                }
            }
            SeasonPage::Schedule if table.rows.is_empty() => {
                let advice = format!(
                    "Once the teams are in, press {} to make one, or to read the league's own. League night then takes two keys.",
                    cx.key(MakeSchedule)
                );
                explain_emptiness(ui, "No schedule yet.", &advice, area, buf);
            }
            SeasonPage::Schedule => {
                let numbers = numbers_table(&shown.season);
                let needed = |table: &Table| {
                    cells(table.widths().iter().map(|width| width + 2).sum::<usize>() + 2)
                };
                let weeks = if needed(&table) + needed(&numbers) <= area.width
                    && cells(numbers.rows.len()) + 3 <= area.height
                {
                    let [weeks, teams] = horizontal![*=1, ==needed(&numbers)].areas(area);
                    TableView::new(ui, &numbers).render(inside(ui.panel("Teams"), teams, buf), buf);
                    weeks
                } else {
                    let key = listed(numbers.rows.iter().map(|row| listed(row, " ")), ", ");
                    let lines = wrap(&key, area.width.saturating_sub(4).into());
                    let [weeks, teams] =
                        vertical![*=1, ==(cells(lines.len()) + 2).min(area.height / 2)].areas(area);
                    Text::from_iter(lines).render(inside(ui.panel("Teams"), teams, buf), buf);
                    weeks
                };
                let inner = inside(ui.panel("Teams by number, under their lanes"), weeks, buf);
                TableView::new(ui, &table).selecting(self.selected).render(inner, buf);
            }
            SeasonPage::Matches
                if shown
                    .plan()
                    .is_some_and(|plan| plan.is_position_round && plan.matches.is_empty()) =>
            {
                let advice = "Its matches follow from the standings, once the weeks before it have been bowled.";
                explain_emptiness(
                    ui,
                    &format!("Week {} is a position round.", shown.week),
                    advice,
                    area,
                    buf,
                );
            }
            SeasonPage::Highs => explain_emptiness(ui, "No scores yet.", "", area, buf),
            SeasonPage::Matches if table.rows.is_empty() => {
                let advice = format!(
                    "Press {night} to score one live, or {recap} to type one in from its paper recap."
                );
                explain_emptiness(ui, "No matches in this week.", &advice, area, buf);
            }
            _ if table.rows.is_empty() => {
                let advice = format!(
                    "Press {add} to add a team. If you have scored this league's matches already, {gather} gathers them."
                );
                explain_emptiness(ui, "No teams yet.", &advice, area, buf);
            }
            SeasonPage::Corrections => {
                let [words, area] = vertical![==2, *=1].areas(area);
                prose(["A score or a date has changed since these matches were bowled. You can rescore them with the averages that the games now give, or leave them as they were bowled."]).render(inset(words, 1), buf);
                let inner = inside(ui.panel("What rescoring would move"), area, buf);
                TableView::new(ui, &table).selecting(self.selected).render(inner, buf);
            }
            _ => {
                let spare_rows = area.height.saturating_sub(cells(table.rows.len()) + 3);
                let [main, detail] = match self.page {
                    SeasonPage::Averages => [area, Rect::ZERO],
                    _ if area.width >= WIDE => horizontal![*=1, ==SIDE_PANEL].areas(area),
                    _ => vertical![*=1, ==if spare_rows >= 8 { spare_rows } else { 0 }].areas(area),
                };
                self.render_table(ui, shown, &table, main, buf);
                self.render_detail(cx, ui, shown, detail, buf);
            }
        }
    }

    fn render_table(
        &self,
        ui: &Ui,
        shown: &SeasonState,
        table: &Table,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let standings = &shown.standings;
        let title = match self.page {
            SeasonPage::Standings => format!("After week {}", standings.week),
            SeasonPage::Averages => format!("Averages for week {}", standings.week.next()),
            _ => {
                let date = shown.plan().and_then(|plan| plan.date).map(|date| format!(" · {date}"));
                let is_handicapped = standings.has_handicap && standings.week == shown.week;
                format!(
                    "Week {}{}{}",
                    shown.week,
                    date.unwrap_or_default(),
                    if is_handicapped { ", with handicap" } else { "" }
                )
            }
        };
        let inner = inside(ui.panel(&title), area, buf);
        let table = TableView::new(ui, table).selecting(self.selected);
        let (rows, beside) = table.beside(inner);
        table.render(inner, buf);
        if self.page == SeasonPage::Standings && beside.width >= 12 {
            for (row, team) in beside.rows().zip(&standings.teams[rows]) {
                chart::meter(ui, team.record.points.share_won().unwrap_or(0.0), row, buf);
            }
        }
    }

    /// The selected match's scores, or the selected team's roster.
    fn render_detail(
        &self,
        cx: &Context,
        ui: &Ui,
        shown: &SeasonState,
        area: Rect,
        buf: &mut Buffer,
    ) {
        if area.is_empty() {
            return;
        }
        if let Some(series) = self.selected_match().map(|key| &cx.book.library()[key]) {
            let games: Vec<_> =
                series.games_begun().filter(|&game| series.is_scheduled(game)).collect();
            let inner = inside(ui.panel(&series.day()), area, buf);
            Widget::render(
                results(ui, &Results::of_bowlers(series, &games), inner.width),
                inner,
                buf,
            );
        } else if let Some(team) = match self.selected_listing() {
            Some(listing) => listing.teams[self.selected % 2].as_ref(),
            None => shown.standings.teams.get(self.selected).map(|team| &team.name),
        } {
            let inner = inside(ui.panel(team.as_str()), area, buf);
            let rosters = rosters(&shown.standings);
            let roster = rosters.iter().find(|roster| roster.title == team.as_str());
            roster.map(|roster| TableView::new(ui, &roster.table)).render(inner, buf);
        }
    }
}
