//! The report on a bowler, or on several.

use std::{collections::BTreeSet, ops::Deref};

use jiff::civil::Date;
use maud::{Markup, html};

use super::parts::{
    conclusion_paragraph, figure_tiles, heat_map, html_page, miss_diagram, rack_diagram, svg_chart,
};
use crate::{
    coach::{Gains, ImprovementGoal, ImprovementPlan, Lineup, Review, USUAL_TEAM_SIZE},
    present::{
        lines::nights_table,
        stats::{
            GameColumn, baker_table, college_rate, comparison_table, misses_table, scores_table,
            team_table, usual_table,
        },
    },
    rules::Pins,
    series::{GameFormat, Hand, Series, describe_leave},
    stats::{
        Aspect, BakerGames, GroupComparison, Grouping, LeaveRow, SpareTarget, WhereToLook,
        explain_star,
    },
    text::{capitalize, join_with_and, or_dash, pluralize},
};

const MOST_LEAVES: usize = 6;
const MOST_SCORES_IN_A_RANKING: usize = 5;
/// A report on everybody gives the spares to work on for so many bowlers.
const MOST_BOWLERS_IN_DETAIL: usize = 12;
/// What games are compared by, to see what suits a bowler.
const GROUPINGS: [Grouping; 7] = [
    Grouping::Ball,
    Grouping::Line,
    Grouping::Centre,
    Grouping::Pattern,
    Grouping::Event,
    Grouping::Game,
    Grouping::Year,
];

/// A review as a web page. If its filter has no bowler, the report is on all who pass it.
pub struct BowlerReport<'a, S> {
    pub review: &'a Review<S>,
    pub today: Date,
}

impl<S: Deref<Target = Series>> BowlerReport<'_, S> {
    /// Names the bowler or the team that the report is on.
    pub fn subject(&self) -> &str {
        let filter = self.review.filter();
        let name = filter.bowler.as_ref().or(filter.team.as_ref());
        name.map_or("All bowlers", |name| name.as_str())
    }

    pub fn html(&self) -> String {
        let review = self.review;
        let body = html! {
            body {
                header { h1 { (self.subject()) } p.soft { (self.subtitle()) } }
                @if !review.figures().counts.is_empty() { (self.main_sections()) }
                @if review.has_baker_games_apart() { (baker_section(review.baker_games())) }
                (self.footer())
            }
        };
        html_page(self.subject(), "", body)
    }

    fn is_on_one_bowler(&self) -> bool {
        self.review.filter().bowler.is_some()
    }

    /// Says how many games there are, when they were bowled, and how they were chosen.
    fn subtitle(&self) -> String {
        let figures = self.review.figures();
        let mut parts = vec![pluralize(figures.counts.games.games, "game")];
        let mut days: BTreeSet<Date> =
            figures.by_series.iter().filter_map(|series| series.date).collect();
        if self.review.has_baker_games_apart() {
            let baker = self.review.baker_games();
            parts.push(pluralize(baker.games.games, "Baker game"));
            days.extend(&baker.days);
        }
        if let (Some(first), Some(last)) = (days.first(), days.last()) {
            parts.push(if first == last {
                first.to_string()
            } else {
                format!("{first} to {last}")
            });
        }
        let filter_description = self.review.filter().describe(Some(GameFormat::Standard));
        if !filter_description.is_empty() && filter_description != self.subject() {
            parts.push(filter_description);
        }
        parts.join(" · ")
    }

    fn main_sections(&self) -> Markup {
        let figures = self.review.figures();
        let mut scoring_lines = Vec::from(figures.scoring_lines());
        scoring_lines.retain(|line| line.value != or_dash(None::<u16>));
        html! {
            (figure_tiles(&scoring_lines))
            @if self.is_on_one_bowler() { (self.plan_section()) } @else { (self.bowlers_section()) }
            (self.trend_section())
            @if figures.counts.frames() > 0 { (self.misses_section()) }
            (self.comparisons_section())
            @if self.has_line_book() { (self.line_book_section()) }
            (self.highs_section())
        }
    }

    fn plan_section(&self) -> Markup {
        let plan = self.review.plan();
        html! {
            h2 { "The plan" }
            .cards.goals { @for goal in &plan.goals { (goal_card(goal)) } }
            @if plan.goals.iter().any(|goal| !goal.miss_patterns.is_empty()) {
                p.soft { "The small racks are your commonest misses. Solid pins stayed up, and rings fell." }
            }
            @for habit in &plan.habits { p { b { (habit) } } }
            @if plan.goals.is_empty() { p { (ImprovementPlan::why_no_goals(self.review.figures())) } }
            h3 { "Going well" }
            @for praise in &plan.going_well { p { (praise) } }
        }
    }

    fn bowlers_section(&self) -> Markup {
        let bowlers = self.review.comparison(Grouping::Bowler);
        html! {
            h2 { "Who should bowl, and where?" }
            (conclusion_paragraph(bowlers.answer()))
            (comparison_table(&bowlers, &bowlers.order_by(Aspect::Average)))
            @if let Some(lineup) = Lineup::of(self.review.candidates(), USUAL_TEAM_SIZE) {
                h3 { "A lineup" }
                (team_table(&lineup.team))
                (conclusion_paragraph(&lineup.outlook))
            }
            (leaves_to_work_on(&bowlers))
        }
    }

    fn trend_section(&self) -> Markup {
        let changes = self.review.changes();
        let measure = changes.leading_measure();
        let trend = self.review.trend(measure);
        html! {
            h2 { "Getting better?" }
            (conclusion_paragraph(&changes.answer(measure)))
            (svg_chart(&trend.plot(), &trend.title()))
            small { (trend.title()) }
            // The clearest change is the one in the chart.
            @for change in changes.real().iter().skip(1) { p { (change.headline()) } }
        }
    }

    fn misses_section(&self) -> Markup {
        let figures = self.review.figures();
        let gains = self.review.gains();
        let leaves = self.review.missed_makeables();
        let hand = if self.is_on_one_bowler() { Some(self.review.hand()) } else { None };
        html! {
            // Several bowlers together have no weaker side.
            @if self.is_on_one_bowler() {
                h2 { "The strike ball, or the spares?" }
                (conclusion_paragraph(&Gains::answer(gains)))
                @if let Some(gains) = gains { (usual_table(&figures.counts, gains)) }
            } @else {
                h2 { "Strikes and spares" }
            }
            (figure_tiles(&figures.rate_lines()))
            (figure_tiles(&figures.strike_ball_lines()))
            @for line in figures.strike_ball_lines() {
                small { b { (line.label) } " " (line.definition) } br;
            }
            (misses_table(&figures.counts))
            @if figures.known_racks() > 0 {
                @if !leaves.is_empty() { h3 { "The costliest leaves" } }
                (leave_cards(first_few(&leaves, MOST_LEAVES), hand))
                h3 { "How often each pin stands" }
                (heat_map(figures))
            }
        }
    }

    fn comparisons_section(&self) -> Markup {
        let comparisons: Vec<_> = GROUPINGS
            .into_iter()
            .filter(|&grouping| grouping != Grouping::Line || self.has_line_book())
            .map(|grouping| self.review.comparison(grouping))
            .filter(|comparison| comparison.groups.len() > 1)
            .collect();
        html! {
            @if !comparisons.is_empty() { h2 { "What suits?" } }
            @for comparison in &comparisons {
                h3 { "By " (comparison.grouping) }
                (conclusion_paragraph(comparison.answer()))
                (comparison_table(comparison, &comparison.order_by(Aspect::Name)))
            }
        }
    }

    /// Whether there are lines to show. One bowler's lines mean nothing to another, so a report on
    /// several has none.
    fn has_line_book(&self) -> bool {
        self.is_on_one_bowler() && !self.review.line_book().is_empty()
    }

    fn line_book_section(&self) -> Markup {
        html! {
            h2 { "The line book" }
            p { "Feet and target, where each night began and where it ended." }
            @for page in &self.review.line_book().pages {
                h3 { (page.title()) }
                (nights_table(&page.nights))
            }
        }
    }

    fn highs_section(&self) -> Markup {
        let library = self.review.library();
        html! {
            h2 { "Highs and lows" }
            .halves.highs {
                @for ranking in self.review.rankings() {
                    @let scores = first_few(&ranking.scores, MOST_SCORES_IN_A_RANKING);
                    @if !scores.is_empty() {
                        div { h3 { (ranking.title) } (scores_table(scores, &library, GameColumn::Hidden)) }
                    }
                }
            }
        }
    }

    fn footer(&self) -> Markup {
        let where_to_look =
            WhereToLook { other_formats: "in no average above", uncounted: "bumpers or drills" };
        html! {
            footer {
                @if let Some(left_out) = self.review.left_out().describe(where_to_look) { p { (left_out) } }
                @for caveat in self.review.figures().caveats() {
                    @if caveat != explain_star() { p { (caveat) } }
                }
                // A table may have a star even when no headline figure does.
                p { (explain_star()) " Fill is the share of frames with a strike or a spare." }
                p { "A margin (±) is half of the 95% interval, and needs five series. College rates are from 563 \
                     games by one school's two squads in 2021-22 (irenekyc/bowling-stats-backend). Made by pindeck on " (self.today) "." }
            }
        }
    }
}

fn goal_card(goal: &ImprovementGoal) -> Markup {
    html! {
        div {
            (rack_diagram(goal.weakness.leave().unwrap_or(Pins::ALL)))
            div {
                b { (goal.title()) } br;
                (goal.describe_worth()) br;
                small { @if let Some(family) = goal.describe_family() { (family) " " } (goal.progress) }
                .misses {
                    @for &pattern in &goal.miss_patterns {
                        small { (miss_diagram(pattern)) "×" (pattern.times) }
                    }
                }
            }
        }
    }
}

fn baker_section(baker: &BakerGames) -> Markup {
    html! {
        h2 { "Baker games" }
        p { (pluralize(baker.games.games, "game")) ", with an average of " (or_dash(baker.games.average())) "." }
        @if !baker.by_position.is_empty() {
            .halves {
                div { h3 { "By position" } (baker_table("Position", &baker.by_position)) }
                div { h3 { "By frame" } (baker_table("Frame", &baker.by_frame)) }
            }
        }
    }
}

/// Shows the spares to work on, for the bowlers who have thrown the most frames.
fn leaves_to_work_on(bowlers: &GroupComparison) -> Markup {
    let bowlers_with_targets = bowlers
        .order_by(Aspect::Frames)
        .into_iter()
        .map(|index| &bowlers.groups[index])
        .map(|bowler| (bowler, SpareTarget::choose(&bowler.figures.leaves())))
        .filter(|(_, targets)| !targets.is_empty());
    html! {
        @for (bowler, targets) in bowlers_with_targets.take(MOST_BOWLERS_IN_DETAIL) {
            h3 { "For " (bowlers.grouping.label(bowler)) " to work on" }
            .cards { @for target in &targets { (target_card(target)) } }
        }
    }
}

fn target_card(target: &SpareTarget) -> Markup {
    html! {
        div {
            @if let Some(&commonest) = target.leaves.first() { (rack_diagram(commonest)) }
            div {
                @if let [leave] = target.leaves[..] {
                    b { (describe_leave(leave)) }
                } @else {
                    b { (capitalize(target.family)) } ", such as the " (join_with_and(target.leaves_to_shoot()))
                }
                br;
                (format!("{:.1} pins a game to gain", target.pins_per_game)) br;
                small { (target.rate) }
            }
        }
    }
}

/// Shows each leave with its diagram and, for a bowler whose hand is known, the college rate.
fn leave_cards(leaves: &[LeaveRow], hand: Option<Hand>) -> Markup {
    html! {
        .cards {
            @for leave in leaves {
                div {
                    (rack_diagram(leave.pins))
                    div {
                        b { (describe_leave(leave.pins)) } br;
                        (format!("Costs {:.1} a game", leave.pins_lost_per_game)) br;
                        small {
                            (leave.rate)
                            @if let Some(hand) = hand { br; "College: " (college_rate(leave, hand).percent()) }
                        }
                    }
                }
            }
        }
    }
}

fn first_few<T>(items: &[T], most: usize) -> &[T] {
    &items[..items.len().min(most)]
}
