//! `pindeck stats`, `lineup` and `report`.

use std::io;

use serde::Serialize;

use super::{Console, Failure, Outcome, args::Filters, items, review::say_why_empty};
use crate::{
    coach::{Candidate, Gains, Lineup, Plan},
    practice::{Profile, Transfer},
    present::{report::Report, stats::*},
    rules::Pin,
    scorebook::Clock,
    series::{Format, Series},
    stats::{
        Aspect, BakerGames, Changes, Comparison, Conclusion, Counts, Figures, Filter, Grouping,
        LeftOut, Rate,
    },
    store::Library,
    text::{Name, fold, wrap},
};

/// Scripts rely on these keys: add to them, but never change one.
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
    washouts: Rate,
    pocket: Rate,
    carry: Rate,
    doubles: Rate,
    fill: Rate,
    margin: Option<f64>,
    gains: Option<GainsJson>,
    count_only_chances: u32,
    leaves: Vec<LeaveRateJson>,
}

#[derive(Serialize)]
struct GainsJson {
    strike_ball: f64,
    spares: f64,
}

#[derive(Serialize)]
struct LeaveRateJson {
    pins: Vec<u8>,
    left: u32,
    made: u32,
    chances: u32,
    pins_lost_a_game: f64,
}

#[derive(Serialize)]
struct GroupJson {
    group: Option<String>,
    #[serde(flatten)]
    figures: StatsJson,
}

impl From<&Figures> for StatsJson {
    fn from(figures: &Figures) -> StatsJson {
        let Counts { games, opens, strikes, pocket, carry, doubles, .. } = figures.counts;
        let counts = &figures.counts;
        let leaves = figures.leaves().into_iter().map(|row| LeaveRateJson {
            pins: row.pins.iter().map(Pin::number).collect(),
            left: row.left,
            made: row.rate.made,
            chances: row.rate.chances,
            pins_lost_a_game: row.lost_a_game,
        });
        StatsJson {
            games: games.games,
            pins: games.pins,
            average: games.average(),
            high_game: figures.high_game(),
            high_series: figures.high_series(),
            clean_games: counts.clean.made,
            first_ball_average: counts.first_balls.mean(),
            longest_run: figures.longest_run,
            opens,
            strikes,
            spares: counts.spares(),
            singles: counts.singles.rate,
            multis: counts.multis.rate,
            splits: counts.splits.rate,
            washouts: counts.washouts.rate,
            pocket,
            carry,
            doubles,
            fill: counts.fill(),
            margin: figures.sample().margin(),
            gains: Gains::of(figures)
                .map(|Gains { strike_ball, spares, .. }| GainsJson { strike_ball, spares }),
            count_only_chances: counts.count_only,
            leaves: leaves.collect(),
        }
    }
}

fn question(console: &Console, filters: Filters) -> (Vec<&'static Series>, Filter) {
    let all: Vec<_> = console.library().counted().collect();
    let filter = filters.resolve(Some(Format::Standard), &all);
    (all, filter)
}

pub fn json(console: &mut Console, filters: Filters, by: Option<Grouping>) -> Outcome {
    let (all, filter) = question(console, filters);
    let Some(grouping) = by else {
        return items::json(console, &StatsJson::from(&Figures::of(&all, &filter)));
    };
    let groups = grouping
        .groups(&all, &filter)
        .into_iter()
        .map(|group| GroupJson { figures: (&group.figures).into(), group: group.name });
    items::json(console, &groups.collect::<Vec<_>>())
}

pub fn text(console: &mut Console, filters: Filters, by: Option<Grouping>) -> Outcome {
    let (all, filter) = question(console, filters);
    let comparison = Comparison::of(by.unwrap_or(Grouping::Bowler), &all, &filter);
    match (&comparison.groups[..], by) {
        ([], _) => say_why_empty(console, &all, &filter),
        ([only], None) => {
            let bowler = filter.bowler.clone().or(only.name.as_deref().and_then(Name::new));
            one_bowler(console, &only.figures, &all, &Filter { bowler, ..filter.clone() })?;
        }
        _ => {
            let order = comparison.sorted_by(Aspect::Name);
            console.lines(comparison_table(&comparison, &order).lines())?;
            say(console, &comparison.answer())?;
        }
    }
    let left_out = LeftOut::of(&all, &filter).in_words(["see --scoring", "see pindeck list"]);
    Ok(console.lines(left_out.map(|words| format!("\n{words}")))?)
}

fn say(console: &mut Console, answer: &Conclusion) -> io::Result<()> {
    console.lines(["", &answer.headline])?;
    console.lines(wrap(&answer.detail, 80))
}

fn profile(console: &Console, filter: &Filter) -> Profile {
    match &filter.bowler {
        Some(bowler) => Library::open(console.folder.clone()).profile(bowler),
        None => Profile::new(Name::unnamed_bowler()),
    }
}

fn one_bowler(
    console: &mut Console,
    figures: &Figures,
    all: &[&Series],
    filter: &Filter,
) -> io::Result<()> {
    let profile = &profile(console, filter);
    console.lines(filter.bowler.iter().map(Name::as_str).chain([""]))?;
    for line in figures.lines() {
        let thin = if line.thin { " *" } else { "" };
        console.line(format!("{:14}{:>5}  {}{thin}", line.label, line.value, line.detail))?;
    }
    let (gains, changes) = (Gains::of(figures), Changes::of(figures, all, filter, None));
    let plan = Plan::of(figures, gains.as_ref(), &changes, &Transfer::all(profile, all, filter));
    for goal in &plan.goals {
        say(
            console,
            &Conclusion::new(format!("{}: {}", goal.title(), goal.worth()), &goal.progress),
        )?;
    }
    say(console, &changes.answer(changes.lead()))?;
    say(console, &Gains::answer(gains.as_ref()))?;
    console.lines(gains.iter().flat_map(|gains| usual_table(&figures.counts, gains).lines()))?;
    let missed = Vec::from_iter(figures.leaves().into_iter().filter(|row| row.lost_a_game > 0.0));
    for kind in missed.chunk_by(|a, b| a.kind == b.kind) {
        console.line(format!("\nCostliest {}s", kind[0].kind))?;
        console.lines(leaves_table(&kind[..kind.len().min(8)], profile.hand).lines())?;
    }
    console.lines(figures.caveats().iter().map(|caveat| format!("\n{caveat}")))
}

pub fn lineup(console: &mut Console, names: &[Name], size: usize, filters: Filters) -> Outcome {
    let (all, filter) = question(console, filters);
    let mut there = Candidate::all(&all, &filter);
    let is = |name: &Name, own: &Candidate| name.key() == fold(&own.name);
    if let Some(stranger) = names.iter().find(|name| !there.iter().any(|own| is(name, own))) {
        say_why_empty(console, &all, &Filter { bowler: Some(stranger.clone()), ..filter });
        return Err(Failure::Reported);
    }
    there.retain(|own| names.is_empty() || names.iter().any(|name| is(name, own)));
    let lineup = Lineup::of(&there, size).ok_or(Failure::NoLineup)?;
    console.lines(team_table(&lineup.team).lines())?;
    say(console, &lineup.for_the_team)?;
    console.line("")?;
    console.lines(baker_order_table(&lineup.baker).lines())?;
    Ok(say(console, &lineup.for_baker)?)
}

/// Without a bowler or a team it is on the only bowler, or else on everybody.
pub fn report(console: &mut Console, filters: Filters) -> Outcome {
    let (all, mut filter) = question(console, filters);
    match &Grouping::Bowler.groups(&all, &filter)[..] {
        [] if filter.bowler.is_none()
            && filter.format == Some(Format::Standard)
            && !BakerGames::of(&all, &filter).games.is_empty() => {}
        [] => {
            say_why_empty(console, &all, &filter);
            return Err(Failure::Reported);
        }
        [only] if filter.team.is_none() => {
            filter.bowler = filter.bowler.or(only.name.as_deref().and_then(Name::new))
        }
        _ => {}
    }
    let profile = &profile(console, &filter);
    let report = Report { library: &all, filter: &filter, profile, today: Clock::system().today() };
    Ok(console.out.write_all(report.html().as_bytes())?)
}
