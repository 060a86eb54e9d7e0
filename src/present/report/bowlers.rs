//! The report on a bowler, or on several.

use jiff::civil::Date;
use maud::{Markup, html};

use super::parts::{answer, chart, heat_map, page, rack, tiles};
use crate::{
    present::stats::{comparison_table, misses_table, scores_table},
    rules::{LeaveKind, Pin},
    series::{Format, Hand, Series, describe},
    stats::{Aspect, Comparison, Figures, Filter, Grouping, Measure, Trend, college},
    text::{counted, listed},
};

/// The most of each that a page lists.
const LEAVES: usize = 6;
const HIGHS: usize = 5;
const BOWLERS_IN_DETAIL: usize = 12;

pub struct Report<'a> {
    pub library: &'a [&'a Series],
    /// Without a bowler, the report is on all who pass it.
    pub filter: &'a Filter,
    pub hand: Hand,
    pub today: Date,
}

impl Report<'_> {
    pub fn subject(&self) -> &str {
        self.filter
            .bowler
            .as_ref()
            .or(self.filter.team.as_ref())
            .map_or("All bowlers", |name| name.as_str())
    }

    pub fn html(&self) -> String {
        let (library, filter) = (self.library, self.filter);
        let figures = Figures::of(library, filter);
        let dates = figures.nights.iter().filter_map(|night| night.date);
        let span =
            dates.clone().min().zip(dates.max()).map(|(first, last)| format!("{first} to {last}"));
        let narrowed = Some(filter.in_words(Some(Format::Standard)))
            .filter(|words| !words.is_empty() && words != self.subject());
        let subtitle =
            [counted(figures.counts.games.games, "game")].into_iter().chain(span).chain(narrowed);
        let left_out = figures
            .left_out
            .in_words(["choose that scoring for their own report", "bumpers or drills"]);
        let body = html! {
            (tiles(&figures.scoring_lines()))
            @if filter.bowler.is_none() { (self.side_by_side()) }
            (self.trend(&figures))
            @if figures.counts.opens.chances > 0 { (self.misses(&figures)) }
            (self.what_suits())
            h2 { "Highs and lows" }
            .halves {
                @for ranking in figures.rankings(HIGHS).iter().filter(|ranking| !ranking.scores.is_empty()) {
                    div { h3 { (ranking.title) } (scores_table(&ranking.scores, library, false)) }
                }
            }
            footer {
                @for caveat in left_out.into_iter().chain(figures.caveats()) { p { (caveat) } }
                p { "A margin (±) is half of the 95% interval, and needs five series. College rates are from 563 \
                     games of 2021-22 (irenekyc/bowling-stats-backend). Made by pindeck on " (self.today) "." }
            }
        };
        page(self.subject(), &listed(subtitle, " · "), body)
    }

    fn trend(&self, figures: &Figures) -> Markup {
        let trend = Trend::of(Measure::Average, figures, self.library, self.filter);
        let description =
            format!("Each game, and a line for {} series at a time.", trend.smoothing());
        html! {
            h2 { "Getting better?" }
            (answer(&trend.answer()))
            (chart(&trend.plot(), &description))
            small { (description) }
        }
    }

    fn misses(&self, figures: &Figures) -> Markup {
        html! {
            h2 { "The strike ball, or the spares?" }
            (answer(&figures.blame()))
            (tiles(&figures.rate_lines()))
            (tiles(&figures.strike_ball_lines()))
            (misses_table(&figures.counts))
            @if figures.stands(Pin::HEAD).chances > 0 && !figures.leaves().is_empty() {
                h3 { "The leaves to work on" }
                (costliest(figures, self.filter.bowler.as_ref().map(|_| self.hand), LEAVES))
                h3 { "How often each pin stands" }
                (heat_map(figures))
            }
        }
    }

    fn what_suits(&self) -> Markup {
        use Grouping::*;
        let comparisons = [Ball, Centre, Pattern, Event, Game, Year]
            .map(|grouping| Comparison::of(grouping, self.library, self.filter));
        let worth_showing: Vec<_> =
            comparisons.iter().filter(|comparison| comparison.groups.len() > 1).collect();
        html! {
            @if !worth_showing.is_empty() { h2 { "What suits?" } }
            @for comparison in worth_showing {
                h3 { "By " (comparison.grouping) }
                (answer(&comparison.answer()))
                (comparison_table(comparison, &comparison.sorted_by(Aspect::Name)))
            }
        }
    }

    fn side_by_side(&self) -> Markup {
        let bowlers = Comparison::of(Grouping::Bowler, self.library, self.filter);
        let with_leaves = bowlers
            .sorted_by(Aspect::Frames)
            .into_iter()
            .map(|at| &bowlers.groups[at])
            .filter(|group| !group.figures.leaves().is_empty());
        html! {
            h2 { "Who should bowl, and where?" }
            (answer(&bowlers.answer()))
            (comparison_table(&bowlers, &bowlers.sorted_by(Aspect::Average)))
            @for bowler in with_leaves.take(BOWLERS_IN_DETAIL) {
                h3 { "For " (bowlers.grouping.label(bowler)) " to work on" }
                (costliest(&bowler.figures, None, 3))
            }
        }
    }
}

/// Makeable leaves, each with its diagram and, for a bowler whose hand is known, the college rate.
fn costliest(figures: &Figures, hand: Option<Hand>, most: usize) -> Markup {
    let leaves = figures
        .leaves()
        .into_iter()
        .filter(|row| row.kind == LeaveKind::Makeable && row.lost_a_game > 0.0);
    html! {
        .cards {
            @for row in leaves.take(most) {
                div {
                    (rack(row.pins))
                    div {
                        b { (describe(row.pins)) } br;
                        (format!("Costs {:.1} a game", row.lost_a_game)) br;
                        small {
                            (row.rate)
                            @if let Some(hand) = hand { br; "College: " (college(hand.as_right_hander(row.pins)).1.percent()) }
                        }
                    }
                }
            }
        }
    }
}
