//! The Stats screen: a page for each of a bowler's questions.

mod compare;
mod highs;
mod lane;
mod leaves;
mod lineup;
mod lists;

mod misses;
mod overview;
mod review;
mod trends;

use std::collections::HashMap;

use self::{compare::Compared, lineup::Picking};
use super::{Caption, Hint, Screen, examples_aside, explain_emptiness, hints};
use crate::{
    coach::{Candidate, Gains, Lineup, Plan, Skill},
    practice::{Profile, Transfer},
    present::report,
    rules::Pins,
    scorebook::Shown,
    series::{Format, Series},
    stats::{
        Aspect, Changes, Comparison, Conclusion, Figures, Filter, Grouping, LeaveRow, Measure,
        Ranking, Trend,
    },
    store::Shelf,
    text::{Name, clip, counted, listed},
    tui::{
        commands::{Command, Scope, Tab},
        context::{Context, Request},
        forms::filters,
        memo::Memo,
        motion::Motion,
        ui::*,
        widgets::links::{Links, TabBar},
    },
};

#[derive(Default)]
pub struct StatsScreen {
    page: Topic,
    /// The row on that page.
    selected: usize,
    /// `None` until the user chooses: then it is the likeliest bowler's standard games.
    chosen: Option<Filter>,
    grouping: Grouping,
    sorted_by: Aspect,
    /// A leave that Trends follows as well as the usual figures.
    followed: Option<Pins>,

    /// The series, oldest first, and the library's count of changes when they were listed.
    all: Vec<Shown>,
    listed: Option<u64>,
    /// Everyone with a game, those with the most first.
    bowlers: Vec<Name>,
    /// The filter that the rest answers.
    filter: Filter,
    /// Of the bowler in the filter.
    profile: Option<Profile>,
    figures: Figures,
    leaves: Vec<LeaveRow>,

    trend: Memo<Measure, Trend>,
    rankings: Memo<(), [Ranking; 4]>,
    compared: Memo<(Grouping, Filter), Compared>,
    changes: Memo<Option<Pins>, Changes>,
    gains: Memo<(), Option<Gains>>,
    plan: Memo<(), Plan>,
    picking: Picking,
    candidates: Memo<(), Vec<Candidate>>,
    lineup: Memo<Picking, Option<Lineup>>,
    transfers: Memo<(), Vec<Transfer>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Topic {
    #[default]
    Overview,
    Trends,
    Leaves,
    Misses,
    Compare,
    Highs,
    Bowlers,
    Lane,
    /// Opened from Bowlers.
    Lineup,
}

const TOPICS: [(Topic, Command); 8] = [
    (Topic::Overview, Command::Overview),
    (Topic::Trends, Command::Trends),
    (Topic::Leaves, Command::Leaves),
    (Topic::Misses, Command::Misses),
    (Topic::Compare, Command::Compare),
    (Topic::Highs, Command::Highs),
    (Topic::Bowlers, Command::Bowlers),
    (Topic::Lane, Command::AtTheLane),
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

/// Returns what is left of `area`, which is the same whatever the answer, so that nothing jumps.
fn render_answer(ui: &Ui, answer: &Conclusion, area: Rect, buf: &mut Buffer) -> Rect {
    let is_roomy = area.height >= 28 && area.width >= 110;
    let rows = if area.width < 110 { 4 } else { 3 };
    let [_, words, rest] = vertical![==is_roomy.into(), ==rows, *=1].areas(area);
    let headline = answer.headline.as_str().set_style(ui.theme.strong);
    prose([headline, answer.detail.as_str().into()]).render(inset(words, 1), buf);
    rest
}

impl StatsScreen {
    /// Lane is there only for a bowler who has practised a leave.
    fn topics(&self) -> &'static [(Topic, Command)] {
        &TOPICS[..TOPICS.len() - usize::from(self.transfers().is_empty())]
    }

    fn is_example(&self) -> bool {
        self.all.first().is_some_and(|shown| shown.key.is_none())
    }

    fn library(&self) -> Vec<&Series> {
        self.all.iter().map(|shown| &*shown.series).collect()
    }

    /// The page whose tab is lit.
    fn tab(&self) -> Topic {
        if self.page == Topic::Lineup { Topic::Bowlers } else { self.page }
    }

    /// What is selected that can be practised.
    fn skill(&self) -> Option<Skill> {
        match self.page {
            Topic::Overview => self.plan().goals.get(self.selected).map(|goal| goal.skill),
            Topic::Leaves => self.leaves.get(self.selected).map(|row| Skill::Leave(row.pins)),
            _ => None,
        }
    }

    fn leave(&self) -> Option<Pins> {
        if let Some(Skill::Leave(leave)) = self.skill() { Some(leave) } else { None }
    }

    fn practise(&self, skill: Skill, cx: &mut Context) {
        let bowler = self.filter.bowler.clone().filter(|_| !self.is_example());
        match skill {
            Skill::Leave(leave) => cx.request(Request::Drill(bowler, leave)),
            Skill::Spares => {
                bowler.into_iter().for_each(|bowler| cx.request(Request::Practise(bowler)));
                cx.request(Request::Run(Command::ShootSpares));
            }
            Skill::StrikeBall => {
                cx.request(Request::Go(Tab::Score));
                cx.say("Bowl a game, and mark what each first ball leaves. Stats follows your strike rate.");
            }
        }
    }

    /// How many rows the page has to select from.
    fn rows(&self) -> usize {
        match self.page {
            Topic::Overview => self.plan().goals.len(),
            Topic::Leaves => self.leaves.len(),
            Topic::Trends => self.changes().0.len(),
            Topic::Lineup => self.candidates().len(),
            Topic::Misses => 0,
            Topic::Lane => self.transfers().len(),
            Topic::Compare | Topic::Bowlers => self.compared().comparison.groups.len(),
            Topic::Highs => self.rankings().iter().map(|ranking| ranking.scores.len()).sum(),
        }
    }

    fn turn_to(&mut self, page: Topic) {
        let sorted_by = if page == Topic::Bowlers { Aspect::Average } else { Aspect::Name };
        self.page = page;
        self.selected = 0;
        self.sorted_by = sorted_by;
        if page == Topic::Trends {
            let lead = self.changes().lead();
            self.follow(lead);
        }
    }

    fn follow(&mut self, measure: Measure) {
        let row = self.changes().position(measure);
        (self.page, self.selected) = (Topic::Trends, row.unwrap_or(0));
    }

    fn open_row(&mut self, cx: &mut Context) {
        match (self.page, self.skill()) {
            (Topic::Compare | Topic::Bowlers, _) => self.open_group(cx),
            (Topic::Highs, _) => self.open_high(cx),
            (Topic::Lineup, _) => self.tick_bowler(),
            (_, Some(Skill::Leave(leave))) => cx.open(self.frames(leave)),
            (_, Some(_)) => self.turn_to(Topic::Misses),
            (_, None) => {}
        }
    }

    /// The Bowlers page reports on everybody.
    fn write_report(&self, cx: &mut Context) {
        let filter =
            if self.tab() == Topic::Bowlers { self.for_everybody() } else { self.filter.clone() };
        let library = self.library();
        let today = cx.book.clock.today();
        let profile =
            &cx.book.library().profile(filter.bowler.as_ref().unwrap_or(&Name::unnamed_bowler()));
        let page = report::Report { library: &library, filter: &filter, profile, today };
        cx.write_page(&format!("{today} {}", page.subject()), &page.html());
    }

    /// Returns what is left of `area`.
    fn render_toolbar(&self, ui: &Ui, area: Rect, buf: &mut Buffer) -> Rect {
        let tabs = TabBar::new(ui, self.topics().iter().copied(), &self.tab());
        let whose = match &self.filter.bowler {
            Some(bowler) if self.tab() != Topic::Bowlers => clip(bowler.as_str(), 22),
            _ => "Everyone".into(),
        };
        let whose = format!(" {whose}").set_style(ui.theme.strong);
        let bowler =
            Links::new(ui).link(Command::ChooseBowler, [ui.key(Command::ChooseBowler), whose]);
        let narrowed = self.filter.in_words(Some(Format::Standard));
        let filter = Links::new(ui)
            .hint(Command::Filter, "filter ")
            .and(narrowed.as_str().set_style(ui.theme.correcting));
        let is_below =
            !narrowed.is_empty() && bowler.width() + filter.width() + tabs.width() + 6 > area.width;
        let [bar, below, rest] = vertical![==1, ==is_below.into(), *=1].areas(area);
        let [left, pages] = horizontal![*=1, ==tabs.width()].areas(inset(bar, 1));
        let [name, beside] = horizontal![==bowler.width() + 2, *=1].areas(left);
        tabs.render(pages, buf);
        bowler.render(name, buf);
        (!narrowed.is_empty())
            .then_some(filter)
            .render(if is_below { inset(below, 1) } else { beside }, buf);
        rest
    }
}

impl Screen for StatsScreen {
    fn scope(&self) -> Scope {
        Scope::Stats
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let topics = self.topics();
        let beside = |motion: Motion| topics[motion.around(self.tab() as usize, topics.len())].0;
        match command {
            _ if let Some(motion) = Motion::down_a_list(command) => self.scroll(motion),
            _ if let Some(&(topic, _)) = topics.iter().find(|&&(_, own)| own == command) => {
                self.turn_to(topic)
            }
            Command::Left => self.turn_to(beside(Motion::Back)),
            Command::Right => self.turn_to(beside(Motion::Forward)),
            Command::AtTheLane => cx.say(format_args!(
                "Nothing yet: shoot some spares with {} in Practice.",
                cx.key(Command::ShootSpares)
            )),
            Command::OpenRow => self.open_row(cx),
            Command::DrillLeave if let Some(skill) = self.skill() => self.practise(skill, cx),
            Command::LeaveTrend if let Some(leave) = self.leave() => {
                self.followed = Some(leave);
                self.follow(Measure::Leave(leave));
            }
            Command::ShowShot if let Some(leave) = self.leave() => cx.show_shot(leave, self.hand()),
            Command::Lineup => self.turn_to(Topic::Lineup),
            Command::TickBowler if self.page == Topic::Lineup => self.tick_bowler(),
            Command::TickEverybody if self.page == Topic::Lineup => self.tick_everybody(),
            Command::TeamSize if self.page == Topic::Lineup => self.picking.resize(),
            Command::Cancel if self.page == Topic::Lineup => self.turn_to(Topic::Bowlers),
            Command::GroupBy => cx.open(compare::menu()),
            Command::Sort => {
                let aspects = Comparison::aspects(self.grouping());
                let at = aspects.iter().position(|&aspect| aspect == self.sorted_by).unwrap_or(0);
                self.sorted_by = aspects[Motion::Forward.around(at, aspects.len())];
            }
            Command::BakerThrows => self.set_filter(Filter {
                baker_throws: !self.filter.baker_throws,
                ..self.filter.clone()
            }),
            Command::ChooseBowler => cx.open(self.bowler_menu()),
            Command::Filter => cx.open(filters::form(&self.filter, &self.all)),
            Command::Cancel => self.set_filter(Filter::standard(self.filter.bowler.clone())),
            Command::Report => self.write_report(cx),
            Command::Definitions => cx.open(self.definitions()),
            _ => {}
        }
    }

    /// The first click on a row selects it, and the second opens it.
    fn click(&mut self, target: Target, cx: &mut Context) {
        match target {
            Target::Row(row) if row == self.selected || self.page == Topic::Lineup => {
                self.selected = row;
                self.open_row(cx)
            }
            Target::Row(row) => self.selected = row,
            Target::Column(column)
                if let Some(&aspect) = Comparison::aspects(self.grouping()).get(column) =>
            {
                self.sorted_by = aspect
            }
            _ => {}
        }
    }

    fn scroll(&mut self, motion: Motion) {
        self.selected = motion.from(self.selected, self.rows());
    }

    fn set_filter(&mut self, filter: Filter) {
        self.chosen = Some(filter);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        use Command::*;
        let has_leave = self.leave().is_some();
        let is_table = matches!(self.page, Topic::Compare | Topic::Bowlers);
        hints([
            (
                self.filter != crate::stats::Filter::standard(self.filter.bowler.clone()),
                &[Cancel],
                "unfilter",
            ),
            (self.page == Topic::Lineup, &[TickBowler], "here or not"),
            (self.page == Topic::Lineup, &[TickEverybody], "everybody"),
            (self.page == Topic::Lineup, &[TeamSize], "team size"),
            (self.skill().is_some(), &[DrillLeave], "practise"),
            (self.page == Topic::Bowlers, &[Lineup], "lineup"),
            (true, &[Left, Right], "page"),
            (self.page == Topic::Trends, &[Up, Down], "figure"),
            (self.page == Topic::Lane, &[Up, Down], "leave"),
            (has_leave, &[OpenRow], "frames"),
            (has_leave, &[LeaveTrend], "trend"),
            (has_leave, &[ShowShot], "the shot"),
            (self.page == Topic::Compare, &[GroupBy], "compare by"),
            (is_table, &[Sort], "sort"),
            (is_table, &[OpenRow], "games"),
            (self.page == Topic::Highs, &[OpenRow], "replay"),
            (self.page == Topic::Bowlers, &[BakerThrows], "Baker"),
            (true, &[Filter], "filter"),
            (true, &[Report], "report"),
            (true, &[Definitions], "definitions"),
        ])
    }

    fn caption(&self, _: &Context) -> Caption {
        let detail = match self.tab() {
            Topic::Bowlers => counted(self.rows(), "bowler"),
            _ => counted(self.figures.counts.games.games, "game"),
        };
        Caption { name: String::new(), detail }
    }

    fn render(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let area = self.render_toolbar(ui, area, buf);
        let is_empty = if self.tab() == Topic::Bowlers {
            self.rows() == 0
        } else {
            self.figures.counts.is_empty()
        };
        match self.page {
            _ if !cx.book.library().is_loaded() => {
                explain_emptiness(ui, "Reading your games…", "", area, buf)
            }
            Topic::Lane => self.render_lane(ui, area, buf),
            _ if is_empty => {
                let advice = format!(
                    "Finish a game on the Score screen, import some in Games, or change the filter with {}.",
                    cx.key(Command::Filter)
                );
                explain_emptiness(ui, "No finished games to count.", &advice, area, buf);
            }
            Topic::Overview => self.render_overview(ui, area, buf),
            Topic::Trends => self.render_trends(ui, area, buf),
            Topic::Leaves => self.render_leaves(ui, area, buf),
            Topic::Misses => self.render_misses(ui, area, buf),
            Topic::Compare | Topic::Bowlers => self.render_comparison(ui, area, buf),
            Topic::Highs => self.render_highs(ui, area, buf),
            Topic::Lineup => self.render_lineup(ui, area, buf),
        }
    }

    fn status_line(&self, cx: &Context, ui: &Ui) -> Line<'static> {
        if self.is_example() {
            return examples_aside(cx, ui);
        } else if self.page == Topic::Lineup {
            return Line::default();
        }
        let left_out = if self.page == Topic::Bowlers {
            self.compared().left_out
        } else {
            self.figures.left_out
        };
        let left_out =
            left_out.in_words([&format!("{}, then Scoring", cx.key(Command::Filter)), "see Games"]);
        Line::styled(
            listed(left_out.into_iter().chain(self.figures.caveats()), " "),
            ui.theme.faint,
        )
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let stale = self.listed.replace(cx.book.library().generation())
            != Some(cx.book.library().generation());
        if stale {
            let was_example = self.is_example();
            self.all = cx.book.shown(Shelf::Open);
            self.bowlers = bowlers(&self.all);
            self.compared = Memo::default();
            if was_example != self.is_example() {
                self.chosen = None;
            }
        }
        let own = cx.book.owner().and_then(|own| self.bowlers.iter().find(|name| name.is(own)));
        let filter = self
            .chosen
            .clone()
            .unwrap_or_else(|| Filter::standard(own.or(self.bowlers.first()).cloned()));
        let profile = filter.bowler.as_ref().map(|bowler| cx.book.library().profile(bowler));
        if profile != self.profile {
            self.profile = profile;
            (self.transfers, self.plan) = Default::default();
        }
        if stale || filter != self.filter {
            self.figures = Figures::of(&self.library(), &filter);
            self.leaves = self.figures.leaves();
            (self.trend, self.rankings, self.transfers, self.changes) = Default::default();
            (self.gains, self.plan, self.candidates, self.lineup) = Default::default();
            if std::mem::replace(&mut self.filter, filter) != self.filter
                && self.page != Topic::Trends
            {
                self.selected = 0;
            }
        }
        if self.page == Topic::Lane && self.transfers().is_empty() {
            self.turn_to(Topic::Overview);
        }
        self.selected = self.selected.min(self.rows().saturating_sub(1));
    }
}
