//! `pindeck stats`, `lineup` and `report`.

use std::io;

use serde::Serialize;

use super::{CommandResult, Console, Failure, args::Filters, items, review::warn_of_no_games};
use crate::{
    coach::{Gains, ImprovementGoal, ImprovementPlan, Lineup, Review},
    present::{
        report::BowlerReport,
        stats::{comparison_table, leaves_table, team_table, usual_table},
    },
    rules::{LeaveKind, Pin, Pins},
    scorebook::Clock,
    series::{GameFormat, Series},
    stats::{
        Aspect, Conclusion, Figures, Group, Grouping, LeaveRow, MissSides, Rate, SpareTarget,
        WhereToLook,
    },
    store::Library,
    text::{Name, join, pluralize, wrap},
};

/// The width that sentences are wrapped to.
const TEXT_WIDTH: usize = 80;
const MOST_LEAVES_OF_A_KIND: usize = 8;

/// The figures as `stats --json` prints them. Scripts rely on these keys: add to them, but never
/// change one.
#[derive(Serialize)]
struct StatsJson {
    games: u32,
    pins: u32,
    average: Option<u16>,
    high_game: Option<u16>,
    high_series: Option<u16>,
    clean_games: u32,
    first_ball_average: Option<f64>,
    longest_run: u32,
    opens: Rate,
    strikes: Rate,
    spares: Rate,
    singles: Rate,
    multis: Rate,
    splits: Rate,
    splits_left: Rate,
    washouts: Rate,
    pocket: Rate,
    carry: Rate,
    doubles: Rate,
    fill: Rate,
    margin: Option<f64>,
    gains: Option<GainsJson>,
    count_only_chances: u32,
    leaves: Vec<LeaveRateJson>,
    plan: Vec<SpareTargetJson>,
    sides: MissSides,
}

/// A leave to work on, or several that are counted together.
#[derive(Serialize)]
struct SpareTargetJson {
    leaves: Vec<Vec<u8>>,
    made: u32,
    chances: u32,
}

/// The pins a game that each skill would add at the usual level.
#[derive(Serialize)]
struct GainsJson {
    strike_ball: f64,
    spares: f64,
}

/// The record of one leave.
#[derive(Serialize)]
struct LeaveRateJson {
    pins: Vec<u8>,
    left: u32,
    made: u32,
    chances: u32,
    pins_lost_a_game: f64,
}

/// The figures of one group, with its name.
#[derive(Serialize)]
struct GroupJson {
    group: Option<String>,
    #[serde(flatten)]
    figures: StatsJson,
}

impl StatsJson {
    fn new(figures: &Figures, leaves: &[LeaveRow], gains: Option<&Gains>) -> StatsJson {
        let counts = &figures.counts;
        StatsJson {
            games: counts.games.games,
            pins: counts.games.pins,
            average: counts.games.average(),
            high_game: figures.high_game(),
            high_series: figures.high_series(),
            clean_games: counts.clean_games.made,
            first_ball_average: counts.first_balls.mean(),
            longest_run: figures.longest_run,
            opens: counts.opens,
            strikes: counts.strikes,
            spares: counts.spares(),
            singles: counts.singles.rate,
            multis: counts.multis.rate,
            splits: counts.splits.rate,
            splits_left: counts.split_rate(),
            washouts: counts.washouts.rate,
            pocket: counts.pocket,
            carry: counts.carry,
            doubles: counts.doubles,
            fill: counts.fill(),
            margin: figures.sample().margin(),
            gains: gains
                .map(|gains| GainsJson { strike_ball: gains.strike_ball, spares: gains.spares }),
            count_only_chances: counts.count_only_chances,
            leaves: leaves.iter().map(LeaveRateJson::new).collect(),
            plan: SpareTarget::choose(leaves).iter().map(SpareTargetJson::new).collect(),
            sides: figures.miss_sides(|leave| leave.kind() == Some(LeaveKind::Makeable)),
        }
    }
}

impl SpareTargetJson {
    fn new(target: &SpareTarget) -> SpareTargetJson {
        SpareTargetJson {
            leaves: target.leaves.iter().copied().map(pin_numbers).collect(),
            made: target.rate.made,
            chances: target.rate.chances,
        }
    }
}

fn pin_numbers(pins: Pins) -> Vec<u8> {
    pins.iter().map(Pin::number).collect()
}

impl LeaveRateJson {
    fn new(leave: &LeaveRow) -> LeaveRateJson {
        LeaveRateJson {
            pins: pin_numbers(leave.pins),
            left: leave.times_left,
            made: leave.rate.made,
            chances: leave.rate.chances,
            pins_lost_a_game: leave.pins_lost_per_game,
        }
    }
}

impl GroupJson {
    fn new(group: &Group) -> GroupJson {
        let figures = &group.figures;
        GroupJson {
            group: group.name.clone(),
            figures: StatsJson::new(figures, &figures.leaves(), Gains::of(figures).as_ref()),
        }
    }
}

/// Starts a review of the games that the command line's filters choose. It has nobody's profile.
fn review_games(console: &Console, filters: Filters) -> Review<&'static Series> {
    let library: Vec<_> = console.open_library().counted().collect();
    let filter = filters.resolve(Some(GameFormat::Standard), &library);
    Review::new(library, filter, None)
}

/// Narrows a review to one bowler, and gives it their hand and their practice.
fn review_bowler<'a>(
    console: &Console,
    review: &'a Review<&Series>,
    bowler: Option<Name>,
) -> Review<&'a Series> {
    let profile =
        bowler.as_ref().map(|bowler| Library::open(console.folder.clone()).profile(bowler));
    Review::new(review.library(), review.filter().with_bowler(bowler), profile)
}

/// Returns the bowler whom the filter names or else the one whose games are `only_group`.
fn only_bowler(review: &Review<&Series>, only_group: &Group) -> Option<Name> {
    review.filter().bowler.clone().or(only_group.name.as_deref().and_then(Name::new))
}

/// Runs `stats --json`. With a grouping it prints a list, with the figures of each group.
pub fn print_json(
    console: &mut Console,
    filters: Filters,
    grouping: Option<Grouping>,
) -> CommandResult {
    let review = review_games(console, filters);
    match grouping {
        None => items::print_json(
            console,
            &StatsJson::new(review.figures(), review.leaves(), review.gains()),
        ),
        Some(grouping) => {
            let groups: Vec<_> =
                review.comparison(grouping).groups.iter().map(GroupJson::new).collect();
            items::print_json(console, &groups)
        }
    }
}

/// Runs `stats`. It prints a table of the groups or of the bowlers, or all about the only bowler.
pub fn print_text(
    console: &mut Console,
    filters: Filters,
    grouping: Option<Grouping>,
) -> CommandResult {
    let review = review_games(console, filters);
    let comparison = review.comparison(grouping.unwrap_or(Grouping::Bowler));
    match &comparison.groups[..] {
        [] => warn_of_no_games(console, &review.library(), review.filter()),
        [only_group] if grouping.is_none() => {
            let bowler_review = review_bowler(console, &review, only_bowler(&review, only_group));
            print_bowler(console, &bowler_review)?;
        }
        _ => {
            let order = comparison.order_by(Aspect::Name);
            console.print_lines(comparison_table(&comparison, &order).lines())?;
            print_conclusion(console, comparison.answer())?;
        }
    }
    let where_to_look =
        WhereToLook { other_formats: "see --scoring", uncounted: "see pindeck list" };
    if let Some(left_out) = review.left_out().describe(where_to_look) {
        console.print_line(format!("\n{left_out}"))?;
    }
    Ok(())
}

fn print_bowler(console: &mut Console, review: &Review<&Series>) -> io::Result<()> {
    let figures = review.figures();
    if let Some(bowler) = &review.filter().bowler {
        console.print_line(bowler.as_str())?;
    }
    console.print_line("")?;
    for line in figures.lines() {
        let star = if line.is_thin { " *" } else { "" };
        console.print_line(format!("{:14}{:>5}  {}{star}", line.label, line.value, line.detail))?;
    }
    print_plan(console, review)?;
    let changes = review.changes();
    print_conclusion(console, &changes.answer(changes.leading_measure()))?;
    print_conclusion(console, &Gains::answer(review.gains()))?;
    if let Some(gains) = review.gains() {
        console.print_lines(usual_table(&figures.counts, gains).lines())?;
    }
    print_costliest_leaves(console, review)?;
    for caveat in figures.caveats() {
        console.print_line(format!("\n{caveat}"))?;
    }
    Ok(())
}

fn print_plan(console: &mut Console, review: &Review<&Series>) -> io::Result<()> {
    let plan = review.plan();
    if plan.goals.is_empty() {
        let reason = ImprovementPlan::why_no_goals(review.figures());
        print_conclusion(console, &Conclusion::new("What to work on?", reason))?;
    }
    for goal in &plan.goals {
        print_goal(console, goal)?;
    }
    for habit in &plan.habits {
        console.print_line(format!("\n{habit}"))?;
    }
    Ok(())
}

fn print_goal(console: &mut Console, goal: &ImprovementGoal) -> io::Result<()> {
    let headline = format!("{}: {}", goal.title(), goal.describe_worth());
    let detail = join(goal.describe_family().iter().chain([&goal.progress]), " ");
    print_conclusion(console, &Conclusion::new(headline, detail))?;
    for pattern in &goal.miss_patterns {
        let times = pluralize(pattern.times, "time");
        console.print_line(format!("  You left {} standing {times}.", pattern.describe()))?;
    }
    Ok(())
}

/// Prints a table for each kind of leave that has been missed.
fn print_costliest_leaves(console: &mut Console, review: &Review<&Series>) -> io::Result<()> {
    let missed: Vec<_> =
        review.leaves().iter().copied().filter(|leave| leave.pins_lost_per_game > 0.0).collect();
    for of_one_kind in missed.chunk_by(|leave, next| leave.kind == next.kind) {
        let costliest = &of_one_kind[..of_one_kind.len().min(MOST_LEAVES_OF_A_KIND)];
        console.print_line(format!("\nCostliest {}s", costliest[0].kind))?;
        console.print_lines(leaves_table(costliest, review.hand()).lines())?;
    }
    Ok(())
}

fn print_conclusion(console: &mut Console, conclusion: &Conclusion) -> io::Result<()> {
    console.print_lines(["", &conclusion.headline])?;
    console.print_lines(wrap(&conclusion.detail, TEXT_WIDTH))
}

/// Runs `lineup`. It picks from the named bowlers or, if none are named, from everybody.
pub fn print_lineup(
    console: &mut Console,
    names: &[Name],
    size: usize,
    filters: Filters,
) -> CommandResult {
    let review = review_games(console, filters);
    let mut present = review.candidates().to_vec();
    for name in names {
        if !present.iter().any(|candidate| candidate.name.is_same_as(name)) {
            let filter = review.filter().with_bowler(Some(name.clone()));
            warn_of_no_games(console, &review.library(), &filter);
            return Err(Failure::AlreadyReported);
        }
    }
    if !names.is_empty() {
        present.retain(|candidate| names.iter().any(|name| candidate.name.is_same_as(name)));
    }
    let lineup = Lineup::of(&present, size).ok_or(Failure::NoLineup)?;
    console.print_lines(team_table(&lineup.team).lines())?;
    print_conclusion(console, &lineup.outlook)?;
    Ok(())
}

/// Runs `report`. Without a bowler or a team, it is on the only bowler, or else on everybody.
pub fn print_report(console: &mut Console, filters: Filters) -> CommandResult {
    let review = review_games(console, filters);
    let bowlers = review.comparison(Grouping::Bowler);
    if bowlers.groups.is_empty() && !review.has_baker_games_apart() {
        warn_of_no_games(console, &review.library(), review.filter());
        return Err(Failure::AlreadyReported);
    }
    let bowler = match &bowlers.groups[..] {
        [only_group] if review.filter().team.is_none() => only_bowler(&review, only_group),
        _ => review.filter().bowler.clone(),
    };
    let today = Clock::system().today();
    let html = if bowler.is_some() {
        BowlerReport { review: &review_bowler(console, &review, bowler), today }.html()
    } else {
        BowlerReport { review: &review, today }.html()
    };
    console.out.write_all(html.as_bytes())?;
    Ok(())
}
