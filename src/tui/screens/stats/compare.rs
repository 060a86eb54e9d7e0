//! Groups of games, or bowlers, side by side.

use std::cell::RefMut;

use clap::ValueEnum;

use super::{StatsScreen, Topic, render_answer};
use crate::{
    present::{Table, stats::comparison_table},
    stats::{Aspect, Comparison, Conclusion, Filter, Grouping, LeftOut, Measure, Trend, Verdict},
    tui::{
        context::{Context, Request},
        dialogs::Menu,
        memo::Memo,
        ui::*,
        widgets::{
            chart::{Interval, PlotView},
            table::TableView,
        },
    },
};

/// With so many rows to spare, the selected group's games are charted.
const CHART_ROWS: u16 = 10;

pub struct Compared {
    pub comparison: Comparison,
    pub left_out: LeftOut,
    answer: Conclusion,
    verdicts: Vec<Verdict>,
    /// The groups in the table's order, and the table.
    sorted: Memo<Aspect, (Vec<usize>, Table)>,
}

impl Compared {
    fn sorted(&self, aspect: Aspect) -> RefMut<'_, (Vec<usize>, Table)> {
        self.sorted.get(aspect, |_| {
            let order = self.comparison.sorted_by(aspect);
            let table = comparison_table(&self.comparison, &order);
            (order, table)
        })
    }
}

pub fn menu() -> Menu<Context> {
    let mut menu = Menu::new("Compare by");
    for &grouping in Grouping::value_variants() {
        menu.numbered(format!("{grouping:?}"), move |cx: &mut Context| {
            cx.request(Request::CompareBy(grouping))
        });
    }
    menu
}

impl StatsScreen {
    pub fn compare_by(&mut self, grouping: Grouping) {
        if grouping == Grouping::Bowler {
            return self.turn_to(Topic::Bowlers);
        }
        self.grouping = grouping;
        self.turn_to(Topic::Compare);
    }

    pub(super) fn grouping(&self) -> Grouping {
        if self.page == Topic::Bowlers { Grouping::Bowler } else { self.grouping }
    }

    pub(super) fn for_everybody(&self) -> Filter {
        Filter { bowler: None, ..self.filter.clone() }
    }

    pub(super) fn compared(&self) -> RefMut<'_, Compared> {
        let filter =
            if self.page == Topic::Bowlers { self.for_everybody() } else { self.filter.clone() };
        self.compared.get((self.grouping(), filter), |(grouping, filter)| {
            let library = self.library();
            let comparison = Comparison::of(*grouping, &library, filter);
            let verdicts = comparison.verdicts();
            let left_out = if *filter == self.filter {
                self.figures.left_out
            } else {
                LeftOut::of(&library, filter)
            };
            Compared {
                answer: comparison.answer(),
                verdicts,
                comparison,
                left_out,
                sorted: Memo::default(),
            }
        })
    }

    pub(super) fn open_group(&self, cx: &mut Context) {
        let compared = self.compared();
        let Some(&at) = compared.sorted(self.sorted_by).0.get(self.selected) else { return };
        let (grouping, group) = (compared.comparison.grouping, &compared.comparison.groups[at]);
        match &group.figures.scores[..] {
            [] => cx.say("That row has throws, but no whole games."),
            scores => cx.open(self.games(&grouping.label(group), scores)),
        }
    }

    pub(super) fn render_comparison(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (compared, theme) = (self.compared(), ui.theme);
        let (Comparison { grouping, groups }, (order, table)) =
            (&compared.comparison, &*compared.sorted(self.sorted_by));
        let area = render_answer(ui, &compared.answer, area, buf);
        let needed = cells(2 * groups.len() + 5);
        let spare = Some(area.height.saturating_sub(needed)).filter(|&rows| rows >= CHART_ROWS);
        let [area, chart] = vertical![*=1, ==spare.unwrap_or(0)].areas(area);
        if let Some(&at) = order.get(self.selected).filter(|_| spare.is_some()) {
            let trend =
                Trend::of(Measure::Average, &groups[at].figures, &self.library(), &self.filter);
            let title = format!("{} · {}", grouping.label(&groups[at]), trend.title());
            PlotView { ui, plot: &trend.plot(), marks: &[] }
                .render(inside(ui.panel(&title), chart, buf), buf);
        }
        let foot =
            " a margin needs 5 series · * under 12 games or 20 chances ".set_style(theme.faint);
        let inner = inside(
            ui.panel(&format!("By {grouping}")).title_bottom(foot.into_right_aligned_line()),
            area,
            buf,
        );
        let sorted =
            Comparison::aspects(*grouping).iter().position(|&aspect| aspect == self.sorted_by);
        let view = TableView { sorted, ..TableView::new(ui, table).selecting(self.selected) };
        let (rows, mut lines) = view.beside(inner);
        view.render(inner, buf);
        if usize::from(inner.height) > 2 * rows.len() + 2 {
            let [_, caption, below] = vertical![==cells(rows.len()) + 2, ==1, *=1].areas(inner);
            let [names, ranges] = horizontal![==cells(table.widths()[0]) + 2, *=1].areas(below);
            "Each average, and the range that it may really be in"
                .set_style(theme.faint)
                .render(caption, buf);
            Text::from_iter(table.rows.iter().map(|row| row[0].to_string()))
                .style(theme.strong)
                .render(names, buf);
            lines = ranges;
        } else if lines.width < 24 {
            return;
        }
        let shown: Vec<_> = order[rows]
            .iter()
            .map(|&at| (groups[at].figures.sample(), compared.verdicts[at]))
            .collect();
        let ends = shown
            .iter()
            .flat_map(|(sample, _)| {
                [-1.0, 1.0].map(|side| Some(sample.mean()? + side * sample.margin().unwrap_or(0.0)))
            })
            .flatten();
        let scale = (ends.clone().fold(300.0, f64::min) / 10.0).floor() * 10.0
            ..=(ends.fold(0.0, f64::max) / 10.0).ceil() * 10.0;
        for (row, (sample, verdict)) in lines.rows().zip(shown) {
            let style = match verdict {
                Verdict::Higher => theme.good,
                Verdict::Lower => theme.bad,
                _ => PLAIN,
            };
            if let Some(mean) = sample.mean() {
                let range = sample.margin().map(|margin| [mean - margin, mean + margin]);
                Interval { ui, scale: &scale, figure: mean, range, style }.render(row, buf);
            }
        }
    }
}
