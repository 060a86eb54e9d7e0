//! The Stats screen: where the pins go.

mod leaves;
mod overview;
mod trends;

use std::collections::HashMap;

use ratatui::layout::Rect;

use super::{Screen, examples_aside, explain_emptiness, filters};
use crate::{
    practice::{Hand, describe},
    rules::Pins,
    series::{Format, Series},
    stats::{Figures, Filter, LeaveRow, record_with},
    store::Shelf,
    text::{Name, counted, listed},
    tui::{
        context::{Context, Request, Shown},
        dialogs::{self, Menu},
        keymap::{self, Key, Key::Char, Keymap, Motion, THROUGH_A_LIST, bind},
        screens::score::said,
        surface::{Cut, Surface},
        theme::PLAIN,
    },
};

#[derive(Default)]
pub struct Stats {
    page: Page,
    /// `None` until the user chooses: then it is the likeliest bowler's standard games.
    chosen: Option<Filter>,
    /// The series, oldest first, and the library's revision when they were listed.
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
pub enum Page {
    #[default]
    Overview,
    Trends,
    Leaves,
}

const PAGES: [Page; 3] = [Page::Overview, Page::Trends, Page::Leaves];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Turn(Motion),
    Move(Motion),
    /// A click on a leave: the first selects it, and the second lists its frames.
    Click(usize),
    Frames,
    Drill,
    Bowler,
    Filter,
    Unfilter,
    Definitions,
}

#[rustfmt::skip]
pub const KEYS: Keymap = Keymap {
    title: "Stats",
    bindings: &[
        bind(&[Key::Right, Key::Left], |key| Action::Turn(key.motion()).into(), "←→", "page", "the page before or after"),
        bind(&[Char('1'), Char('2'), Char('3')], |key| Action::Turn(Motion::To(usize::from(key.digit()) - 1)).into(), "1 2 3", "", "overview, trends, leaves"),
        bind(THROUGH_A_LIST, |key| Action::Move(key.motion()).into(), "↑↓", "leave", "choose a leave"),
        bind(&[Key::Enter], |_| Action::Frames.into(), "Enter", "frames", "list the frames in which it was left, and open one"),
        bind(&[Char('p')], |_| Action::Drill.into(), "p", "practise", "drill it and its look-alikes"),
        bind(&[Char('d')], |_| Action::Definitions.into(), "d", "definitions", "what each figure means"),
        bind(&[Char('b')], |_| Action::Bowler.into(), "b", "", "another bowler"),
        bind(&[Char('f')], |_| Action::Filter.into(), "f", "", "filter by dates, event, centre, pattern, ball, lane, game or format"),
        bind(&[Key::Esc], |_| Action::Unfilter.into(), "Esc", "unfilter", "drop the filter"),
    ],
};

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

impl Stats {
    pub fn set_filter(&mut self, filter: Filter) {
        self.chosen = Some(filter);
    }

    fn is_example(&self) -> bool {
        self.all.first().is_some_and(|shown| shown.key.is_none())
    }

    fn leave(&self) -> Option<Pins> {
        self.leaves.get(self.selected).filter(|_| self.page != Page::Trends).map(|row| row.pins)
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Turn(motion) => {
                self.page = PAGES[motion.around(self.page as usize, PAGES.len())];
                self.selected = 0;
            }
            Action::Move(motion) => {
                self.selected = motion.from(self.selected, self.leaves.len());
                if self.page == Page::Overview && self.selected >= overview::LEAVES {
                    self.page = Page::Leaves;
                }
            }
            Action::Click(row) if row != self.selected => self.selected = row,
            Action::Frames | Action::Click(_) => {
                if let Some(leave) = self.leave() {
                    cx.open(self.frames(leave));
                }
            }
            Action::Drill => {
                let bowler = self.filter.bowler.clone().filter(|_| !self.is_example());
                if let Some(leave) = self.leave() {
                    cx.request(Request::Drill(bowler.clone(), leave));
                }
            }
            Action::Bowler => {
                let mut menu = Menu::new("Whose games?");
                for bowler in self.bowlers.iter().cloned().map(Some).chain([None]) {
                    let label = bowler.as_ref().map_or("Everyone, pooled".into(), Name::to_string);
                    let filter = Filter { bowler, ..self.filter.clone() };
                    menu.numbered(label, |cx| cx.request(Request::Filter(filter)));
                }
                cx.open(menu);
            }
            Action::Filter => cx.open(filters::form(&self.filter, &self.all)),
            Action::Unfilter => self.set_filter(Filter::standard(self.filter.bowler.clone())),
            Action::Definitions => cx.open(self.definitions()),
        }
    }

    fn frames(&self, leave: Pins) -> Menu {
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
                let (game, thrower) = (seat.game + 1, series.thrower(seat, place));
                let label = format!(
                    "{date:10}  game {game}  frame {:2}  {thrower}: {outcome}",
                    place.frame
                );
                let shown = shown.clone();
                menu.item(None, label, move |cx| cx.request(Request::Replay(shown, seat, place)));
            }
        }
        menu
    }

    fn definitions(&self) -> dialogs::Page {
        let mut page = dialogs::Page::new("Definitions");
        page.text("Figures cover finished games in standard scoring, unless the filter asks for another format. A total counts toward the average and the highs only.");
        self.figures.summary().iter().for_each(|line| page.term(line.label, line.definition));
        page.term("Pins lost", "For each miss, the game rescored with that spare made, less the real score; divided by all games. A fill ball never thrown is worth the first-ball average.");
        page.term(
            "Pin stands",
            "Of first throws whose pins are known, gutter balls and fouls aside.",
        );
        page.term("By frame", "What the frame scores, with its bonus throws.");
        page.term("College", "From 563 college games of 2021-22 (irenekyc/bowling-stats-backend), mirrored for a bowler whom Practice knows as left-handed.");
        page
    }

    fn draw_toolbar(&self, s: &mut Surface, mut row: Rect) {
        let theme = s.theme;
        let mut pen = s.pen(row.cut_right(29));
        for (index, page) in PAGES.into_iter().enumerate() {
            let style = if page == self.page { theme.selected } else { PLAIN };
            pen.gap(1).link(Action::Turn(Motion::To(index)), |pen| {
                pen.put(&format!(" {page:?} "), style)
            });
        }
        let bowler = self.filter.bowler.as_ref().map_or("Everyone", Name::as_str);
        s.pen(row)
            .link(Action::Bowler, |pen| pen.put("b ", theme.accent).put(bowler, theme.strong))
            .gap(2)
            .hint("f", "filter", Action::Filter)
            .gap(1)
            .put(&filters::summary(&self.filter, Some(Format::Standard)), theme.correcting);
    }
}

impl Screen for Stats {
    fn keymap(&self) -> &'static Keymap {
        &KEYS
    }

    fn offers(&self, action: keymap::Action, _: &Context) -> bool {
        match action {
            keymap::Action::Stats(Action::Move(_) | Action::Frames | Action::Drill) => {
                self.leave().is_some()
            }
            keymap::Action::Stats(Action::Unfilter) => {
                self.filter != Filter::standard(self.filter.bowler.clone())
            }
            _ => true,
        }
    }

    fn caption(&self, _: &Context) -> [String; 2] {
        [String::new(), counted(self.figures.games.games, "game")]
    }

    fn view(&self, cx: &Context, s: &mut Surface, mut area: Rect) {
        self.draw_toolbar(s, area.cut_top(1).padded(1));
        match self.page {
            _ if !cx.library.is_loaded() => explain_emptiness(s, area, "Reading your games…", ""),
            _ if self.figures.is_empty() => {
                let advice = "Finish a game on the Score screen, import some in Games, or change the filter with f.";
                explain_emptiness(s, area, "No finished games to count.", advice);
            }
            Page::Overview => self.draw_overview(s, area),
            Page::Trends => self.draw_trends(s, area),
            Page::Leaves => self.draw_leaves(s, area),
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
        let stale = self.listed.replace(cx.library.revision()) != Some(cx.library.revision());
        if stale {
            let was_example = self.is_example();
            self.all = cx.shown(Shelf::Open);
            self.bowlers = bowlers(&self.all);
            self.chosen = self.chosen.take().filter(|_| was_example == self.is_example());
        }
        let own =
            cx.settings.name.as_ref().and_then(|own| self.bowlers.iter().find(|name| name.is(own)));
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
        let profile = self.filter.bowler.as_ref().and_then(|bowler| cx.profiles().get(bowler));
        self.hand = profile.map(|profile| profile.plan.hand).unwrap_or_default();
    }
}
