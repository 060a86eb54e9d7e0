//! The report on a bowler, or on several.

use jiff::civil::Date;
use maud::{Markup, html};

use super::parts::{answer, chart, heat_map, page, rack, tiles};
use crate::{
    coach::{Candidate, Gains, Lineup, Plan, Skill, USUAL_TEAM},
    practice::{Profile, Transfer},
    present::stats::*,
    rules::{Pin, Pins},
    series::{Format, Hand, Series, describe},
    stats::{Aspect, BakerGames, Changes, Comparison, Figures, Filter, Grouping, Trend, college},
    text::{counted, listed, or_dash},
};

/// The most of each that a page lists.
const LEAVES: usize = 6;
const HIGHS: usize = 5;
const BOWLERS_IN_DETAIL: usize = 12;

pub struct Report<'a> {
    pub library: &'a [&'a Series],
    /// Without a bowler, the report is on all who pass it.
    pub filter: &'a Filter,
    /// The bowler's hand and practice.
    pub profile: &'a Profile,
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
        let narrowed = Some(filter.in_words(Some(Format::Standard)))
            .filter(|words| !words.is_empty() && words != self.subject());
        let baker = BakerGames::of(library, filter);
        let games = [(figures.counts.games.games, "game"), (baker.games.games, "Baker game")];
        let has_baker = filter.bowler.is_none()
            && filter.format == Some(Format::Standard)
            && !baker.games.is_empty();
        let mut days = if has_baker { baker.days.clone() } else { Default::default() };
        days.extend(figures.nights.iter().filter_map(|night| night.date));
        let span =
            days.pop_first().map(|first| listed([&first].into_iter().chain(days.last()), " to "));
        let subtitle = games[..1 + usize::from(has_baker)]
            .iter()
            .map(|&(games, noun)| counted(games, noun))
            .chain(span)
            .chain(narrowed);
        let left_out = figures.left_out.in_words(["in no average above", "bumpers or drills"]);
        let body = html! {
            @if !figures.counts.is_empty() { (self.review(&figures)) }
            @if has_baker { (baker_games(&baker)) }
            footer {
                @for caveat in left_out.into_iter().chain(figures.caveats()) { p { (caveat) } }
                p { "A margin (±) is half of the 95% interval, and needs five series. College rates are from 563 \
                     games by one school's two squads in 2021-22 (irenekyc/bowling-stats-backend). Made by pindeck on " (self.today) "." }
            }
        };
        page(self.subject(), &listed(subtitle, " · "), body)
    }

    fn review(&self, figures: &Figures) -> Markup {
        let (library, filter) = (self.library, self.filter);
        let (gains, changes) = (Gains::of(figures), Changes::of(figures, library, filter, None));
        let transfers = Transfer::all(self.profile, library, filter);
        html! {
            (tiles(&figures.scoring_lines()))
            @if filter.bowler.is_some() {
                (plan(&Plan::of(figures, gains.as_ref(), &changes, &transfers), figures))
            } @else {
                (self.side_by_side())
            }
            (self.trend(figures, &changes))
            @if figures.counts.opens.chances > 0 { (self.misses(figures, gains.as_ref())) }
            (self.what_suits())
            h2 { "Highs and lows" }
            .halves.highs {
                @for ranking in figures.rankings(HIGHS).iter().filter(|ranking| !ranking.scores.is_empty()) {
                    div { h3 { (ranking.title) } (scores_table(&ranking.scores, library, false)) }
                }
            }
        }
    }

    fn trend(&self, figures: &Figures, changes: &Changes) -> Markup {
        let trend = Trend::of(changes.lead(), figures, self.library, self.filter);
        html! {
            h2 { "Getting better?" }
            (answer(&changes.answer(changes.lead())))
            (chart(&trend.plot(), &trend.title()))
            small { (trend.title()) }
            @for other in changes.real().iter().skip(1) { p { (other.headline()) } }
        }
    }

    fn misses(&self, figures: &Figures, gains: Option<&Gains>) -> Markup {
        html! {
            h2 { "The strike ball, or the spares?" }
            (answer(&Gains::answer(gains)))
            @if let Some(gains) = gains { (usual_table(&figures.counts, gains)) }
            (tiles(&figures.rate_lines()))
            (tiles(&figures.strike_ball_lines()))
            (misses_table(&figures.counts))
            @if figures.stands(Pin::HEAD).chances > 0 {
                @if !figures.costly_leaves().is_empty() { h3 { "The costliest leaves" } }
                (costliest(figures, self.filter.bowler.as_ref().map(|_| self.profile.hand), LEAVES))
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
            .filter(|group| !group.figures.costly_leaves().is_empty());
        html! {
            h2 { "Who should bowl, and where?" }
            (answer(&bowlers.answer()))
            (comparison_table(&bowlers, &bowlers.sorted_by(Aspect::Average)))
            @if let Some(lineup) = Lineup::of(&Candidate::all(self.library, self.filter), USUAL_TEAM) {
                .halves {
                    div { h3 { "A lineup" } (team_table(&lineup.team)) (answer(&lineup.for_the_team)) }
                    div { h3 { "A Baker order" } (baker_order_table(&lineup.baker)) (answer(&lineup.for_baker)) }
                }
            }
            @for bowler in with_leaves.take(BOWLERS_IN_DETAIL) {
                h3 { "For " (bowlers.grouping.label(bowler)) " to work on" }
                (costliest(&bowler.figures, None, 3))
            }
        }
    }
}

fn plan(plan: &Plan, figures: &Figures) -> Markup {
    html! {
        h2 { "The plan" }
        .cards.goals {
            @for goal in &plan.goals {
                div {
                    (rack(if let Skill::Leave(leave) = goal.skill { leave } else { Pins::ALL }))
                    div { b { (goal.title()) } br; (goal.worth()) br; small { (goal.progress) } }
                }
            }
        }
        @if plan.goals.is_empty() { p { (Plan::without_goals(figures)) } }
        h3 { "Going well" }
        @for line in &plan.going_well { p { (line) } }
    }
}

fn baker_games(baker: &BakerGames) -> Markup {
    html! {
        h2 { "Baker games" }
        p { (counted(baker.games.games, "game")) ", with an average of " (or_dash(baker.games.average())) "." }
        @if !baker.by_position.is_empty() {
            .halves {
                div { h3 { "By position" } (baker_table("Position", &baker.by_position)) }
                div { h3 { "By frame" } (baker_table("Frame", &baker.by_frame)) }
            }
        }
    }
}

/// Makeable leaves, each with its diagram and, for a bowler whose hand is known, the college rate.
fn costliest(figures: &Figures, hand: Option<Hand>, most: usize) -> Markup {
    html! {
        .cards {
            @for row in figures.costly_leaves().iter().take(most) {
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
