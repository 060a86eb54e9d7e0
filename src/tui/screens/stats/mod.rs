//! The Stats screen: where the pins go.

mod leaves;
mod overview;
mod trends;

use std::collections::HashMap;

use ratatui::layout::Rect;

use super::{Caption, Hint, Screen, examples_aside, explain_emptiness, hints};
use crate::{
    rules::Pins,
    scorebook::Shown,
    series::{Format, Hand, Series, describe, said},
    stats::{Figures, Filter, LeaveRow, record_with},
    store::Shelf,
    text::{Name, counted, listed},
    tui::{
        commands::{Command, Scope},
        context::{Context, Request},
        dialogs::{Menu, Page},
        forms::filters,
        motion::Motion,
        surface::{Cut, Surface, Target},
        theme::PLAIN,
    },
};

#[derive(Default)]
pub struct StatsScreen {
    page: Topic,
    /// `None` until the user chooses: then it is the likeliest bowler's standard games.
    chosen: Option<Filter>,
    /// The series, oldest first, and the library's count of changes when they were listed.
    all: Vec<Shown>,
    listed: Option<u64>,
    /// Everyone with a game, those with the most first.
    bowlers: Vec<Name>,
    /// The filter that the figures answer.
    filter: Filter,
    figures: Figures,
    leaves: Vec<LeaveRow>,
    hand: Hand,
    selected: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Topic {
    #[default]
    Overview,
    Trends,
    Leaves,
}

const TOPICS: [(Topic, Command); 3] = [
    (Topic::Overview, Command::Overview),
    (Topic::Trends, Command::Trends),
    (Topic::Leaves, Command::Leaves),
];

fn bowlers(all: &[Shown]) -> Vec<Name> {
    let mut by_spelling = HashMap::<&str, (&Name, usize)>::new();
    for Shown { series, .. } in all {
        for seat in
            series.seats().filter(|&seat| series[seat].has_begun() && !series[seat].is_baker())
        {
            let name = series.bowler(seat);
            by_spelling.entry(name.as_str()).or_insert((name, 0)).1 += 1;
        }
    }
    let mut counted: Vec<_> = by_spelling.into_values().collect();
    counted.sort_by_key(|&(name, games)| (std::cmp::Reverse(games), name.as_str()));
    let mut seen = std::collections::HashSet::new();
    counted
        .into_iter()
        .map(|(name, _)| name.clone())
        .filter(|name| seen.insert(name.key()))
        .collect()
}

impl StatsScreen {
    fn is_example(&self) -> bool {
        self.all.first().is_some_and(|shown| shown.key.is_none())
    }

    fn leave(&self) -> Option<Pins> {
        if self.page == Topic::Trends {
            None
        } else {
            self.leaves.get(self.selected).map(|row| row.pins)
        }
    }

    fn turn(&mut self, motion: Motion) {
        (self.page, self.selected) = (TOPICS[motion.around(self.page as usize, TOPICS.len())].0, 0);
    }

    fn bowler_menu(&self) -> Menu<Context> {
        let mut menu = Menu::new("Whose games?");
        for bowler in self.bowlers.iter().cloned().map(Some).chain([None]) {
            let label = bowler.as_ref().map_or("Everyone, pooled".into(), Name::to_string);
            let filter = Filter { bowler, ..self.filter.clone() };
            menu.numbered(label, |cx: &mut Context| cx.request(Request::Filter(filter)));
        }
        menu
    }

    fn frames(&self, leave: Pins) -> Menu<Context> {
        let mut menu = Menu::new(format!("{}, newest first", describe(leave)));
        for shown in self.all.iter().rev() {
            for (seat, first, attempt) in
                record_with(&shown.series, &self.filter, leave).into_iter().rev()
            {
                let (series, place) = (&shown.series, first.place());
                let date = series.day();
                let outcome = attempt
                    .filter(|next| next.place().frame == place.frame)
                    .map_or("last ball".into(), said);
                let (game, thrower) = (seat.game, series.thrower(seat, place));
                let label = format!(
                    "{date:10}  game {game}  frame {:2}  {thrower}: {outcome}",
                    place.frame
                );
                let shown = shown.clone();
                menu.item(label, move |cx: &mut Context| {
                    cx.request(Request::Replay(shown, seat, place))
                });
            }
        }
        menu
    }

    fn definitions(&self) -> Page {
        let mut page = Page::new("Definitions");
        page.text("Figures cover finished games in standard scoring, unless the filter asks for another format. A total counts toward the average and the highs only.");
        self.figures.summary().iter().for_each(|line| page.term(line.label, line.definition));
        page.term("Pins lost", "For each miss, the game rescored with that spare made, less the real score; divided by all games. A fill ball never thrown is worth the first-ball average.");
        page.term(
            "Pin stands",
            "Of first throws whose pins are known, gutter balls and fouls aside.",
        );
        page.term("By frame", "What the frame scores, with its bonus throws.");
        page.term("College", "From 563 college games of 2021-22 (irenekyc/bowling-stats-backend), mirrored for a left-hander.");
        page
    }

    fn draw_toolbar(&self, s: &mut Surface, mut row: Rect) {
        let theme = s.theme;
        let mut pen = s.pen(row.cut_right(29));
        for (page, command) in TOPICS {
            let style = if page == self.page { theme.selected } else { PLAIN };
            pen.gap(1).link(command, |pen| pen.put(&format!(" {page:?} "), style));
        }
        let bowler = self.filter.bowler.as_ref().map_or("Everyone", Name::as_str);
        s.pen(row)
            .link(Command::ChooseBowler, |pen| {
                pen.key(Command::ChooseBowler).gap(1).put(bowler, theme.strong)
            })
            .gap(2)
            .hint(Command::Filter, "filter")
            .gap(1)
            .put(&filters::summary(&self.filter, Some(Format::Standard)), theme.correcting);
    }
}

impl Screen for StatsScreen {
    fn scope(&self) -> Scope {
        Scope::Stats
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            _ if let Some(motion) = Motion::down_a_list(command) => self.scroll(motion),
            _ if let Some(&(topic, _)) = TOPICS.iter().find(|&&(_, own)| own == command) => {
                (self.page, self.selected) = (topic, 0);
            }
            Command::Left => self.turn(Motion::Back),
            Command::Right => self.turn(Motion::Forward),
            Command::Frames if let Some(leave) = self.leave() => cx.open(self.frames(leave)),
            Command::DrillLeave if let Some(leave) = self.leave() => {
                let bowler = if self.is_example() { None } else { self.filter.bowler.clone() };
                cx.request(Request::Drill(bowler, leave));
            }
            Command::ChooseBowler => cx.open(self.bowler_menu()),
            Command::Filter => cx.open(filters::form(&self.filter, &self.all)),
            Command::Cancel => self.set_filter(Filter::standard(self.filter.bowler.clone())),
            Command::Definitions => cx.open(self.definitions()),
            _ => {}
        }
    }

    /// The first click on a leave selects it, and the second lists its frames.
    fn click(&mut self, target: Target, cx: &mut Context) {
        match target {
            Target::Row(row) if row == self.selected => self.run(Command::Frames, cx),
            Target::Row(row) => self.selected = row,
            _ => {}
        }
    }

    fn scroll(&mut self, motion: Motion) {
        self.selected = motion.from(self.selected, self.leaves.len());
        if self.page == Topic::Overview && self.selected >= overview::LEAVES {
            self.page = Topic::Leaves;
        }
    }

    fn set_filter(&mut self, filter: Filter) {
        self.chosen = Some(filter);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let has_leave = self.leave().is_some();
        hints([
            (true, &[Command::Left, Command::Right], "page"),
            (has_leave, &[Command::Up, Command::Down], "leave"),
            (has_leave, &[Command::Frames], "frames"),
            (has_leave, &[Command::DrillLeave], "practise"),
            (true, &[Command::Definitions], "definitions"),
            (
                self.filter != Filter::standard(self.filter.bowler.clone()),
                &[Command::Cancel],
                "unfilter",
            ),
        ])
    }

    fn caption(&self, _: &Context) -> Caption {
        Caption { name: String::new(), detail: counted(self.figures.games.games, "game") }
    }

    fn view(&self, cx: &Context, s: &mut Surface, mut area: Rect) {
        self.draw_toolbar(s, area.cut_top(1).padded(1));
        match self.page {
            _ if !cx.book.library().is_loaded() => {
                explain_emptiness(s, area, "Reading your games…", "")
            }
            _ if self.figures.is_empty() => {
                let filter = cx.key(Command::Filter);
                let advice = &format!(
                    "Finish a game on the Score screen, import some in Games, or change the filter with {filter}."
                );
                explain_emptiness(s, area, "No finished games to count.", advice);
            }
            Topic::Overview => self.draw_overview(s, area),
            Topic::Trends => self.draw_trends(s, area),
            Topic::Leaves => self.draw_leaves(s, area),
        }
    }

    fn aside(&self, cx: &Context, s: &mut Surface, row: Rect) {
        if self.is_example() {
            return examples_aside(cx, s, row);
        }
        let faint = s.theme.faint;
        s.pen(row).put(&listed(self.figures.caveats(), " "), faint);
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let stale =
            self.listed.replace(cx.book.library().changes()) != Some(cx.book.library().changes());
        if stale {
            let was_example = self.is_example();
            self.all = cx.book.shown(Shelf::Open);
            self.bowlers = bowlers(&self.all);
            if was_example != self.is_example() {
                self.chosen = None;
            }
        }
        let own = cx.book.owner().and_then(|own| self.bowlers.iter().find(|name| name.is(own)));
        let filter = self
            .chosen
            .clone()
            .unwrap_or_else(|| Filter::standard(own.or(self.bowlers.first()).cloned()));
        if stale || filter != self.filter {
            let library: Vec<&Series> = self.all.iter().map(|shown| &*shown.series).collect();
            self.figures = Figures::of(&library, &filter);
            self.leaves = self.figures.leaves();
            self.selected = if filter == self.filter {
                self.selected.min(self.leaves.len().saturating_sub(1))
            } else {
                0
            };
            self.filter = filter;
        }
        let record = self.filter.bowler.as_ref().map(|bowler| cx.book.people().record(bowler));
        self.hand = record.map(|record| record.hand).unwrap_or_default();
    }
}
