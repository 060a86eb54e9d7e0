//! The night so far: a match and its odds, friends' games, or a lone bowler's figures.

use super::{scene::Scene, wrap_up};
use crate::{
    forecast::{Chance, Likely, MatchOdds},
    present::sheet::{Results, RowKind, margin, winner},
    series::{GameNumber, Seat, Series, TeamId},
    stats::{Counts, Rate},
    text::{Charset, listed, pad},
    tui::{
        commands::Command,
        ui::*,
        widgets::{
            chart::{Bars, Interval, Reading},
            digits::{Dots, LargeNumber},
            table::{results, results_width},
        },
    },
};

/// The games to tabulate: those of the match up to the one in view, or that one if it is extra.
pub fn games(series: &Series, in_view: GameNumber) -> Vec<GameNumber> {
    let last = series.games_begun().rfind(|&game| series.is_scheduled(game)).unwrap_or_default();
    if series.is_scheduled(in_view) {
        GameNumber::first(last.max(in_view).number()).collect()
    } else {
        vec![in_view]
    }
}

fn odds(scene: &Scene) -> Option<MatchOdds> {
    scene.facts.outlook.as_ref()?.odds
}

/// The favourite and their chance.
fn favourite(series: &Series, first_teams: Chance) -> String {
    let (team, chance) = if first_teams.share >= 0.5 {
        (TeamId::FIRST, first_teams)
    } else {
        (TeamId::FIRST.opponent(), first_teams.other_side())
    };
    format!("{} {chance}", crate::text::clip(series.team_name(team).as_str(), 18))
}

/// A lone bowler's games, as a sum.
fn own_games(series: &Series, focus: Seat) -> Option<String> {
    let scores: Vec<_> = series
        .row(focus)
        .filter(|&seat| series.has_score(seat))
        .map(|seat| series.totals(seat).scratch)
        .collect();
    let total: i32 = scores.iter().sum();
    match scores.len() {
        ..2 => None,
        2..6 => Some(format!("{} = {total}", listed(scores, " + "))),
        games => Some(format!("{total} in {games} games")),
    }
}

fn is_unnamed(series: &Series) -> bool {
    !series.has_begun() && series.is_solo() && series.bowlers().all(|name| name.is_made_up())
}

/// For the foot of the sheet.
pub fn in_a_line(scene: &Scene) -> String {
    let series = scene.series;
    let parts = if let Some(result) = &scene.facts.result {
        let ([ours, theirs], game) = (result.points(), scene.game());
        let which = if game == scene.focus.game { String::new() } else { format!("game {game}: ") };
        let in_series =
            odds(scene).and_then(|odds| odds.in_series).filter(|chance| !chance.is_certain);
        vec![
            Some(which + &margin(series, &series.contest(game))),
            Some(format!("points {ours}-{theirs}")),
            in_series.map(|chance| format!("series: {}", favourite(series, chance))),
            series.handicap_is_provisional().then(|| "handicap provisional".into()),
        ]
    } else if is_unnamed(series) {
        vec![Some(format!(
            "Press {} to type the bowlers' names, or just bowl",
            scene.cx.key(Command::AddBowler)
        ))]
    } else if series.is_solo() {
        let tonight = tonight(series);
        let rate = |what, rate: Rate| {
            (rate.chances > 0).then(|| format!("{what} {}/{}", rate.made, rate.chances))
        };
        vec![
            own_games(series, scene.focus),
            rate("strikes", tonight.strikes),
            rate("spares", tonight.spares()),
            last_split(scene),
        ]
    } else {
        vec![winner(series, scene.game())]
    };
    listed(parts.into_iter().flatten(), " · ")
}

/// A small sheet has no room for a split's pins under its mark.
fn last_split(scene: &Scene) -> Option<String> {
    let shots = scene.series.get(scene.focus)?.game()?.shots();
    let split = shots.filter(|shot| matches!(shot.mark(), crate::rules::Mark::Split(_))).last()?;
    Some(format!(
        "{} {}",
        crate::present::sheet::glyph(split.mark(), scene.ui.charset),
        split.standing()?
    ))
}

pub fn render(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let (ui, series) = (scene.ui, scene.series);
    if let Some((bowler, highlight)) =
        scene.cheer.filter(|_| ui.charset == Charset::Unicode && area.height >= 6)
        && let Some(word) =
            Dots::name(&highlight.word()).filter(|word| word.scale_in(inset(area, 2)) > 0)
    {
        let inner = inside(boxed(ui.theme.good, bowler.as_str(), ui.theme.good), area, buf);
        return word.render(ui, word.scale_in(inner).min(3), ui.theme.good.not_bold(), inner, buf);
    } else if scene.is_between_games() && !series.is_match() {
        return wrap_up::render(scene, area, buf);
    }
    let usual = if series.is_match() { "The match" } else { "Tonight" };
    let inner =
        inside(ui.panel(winner(series, scene.game()).as_deref().unwrap_or(usual)), area, buf);
    if series.is_match() {
        the_match(scene, inner, buf);
    } else if series.is_solo() {
        alone(scene, inner, buf);
    } else {
        friends(scene, inner, buf);
    }
}

fn the_match(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let (ui, series, theme) = (scene.ui, scene.series, scene.ui.theme);
    let table = Results::of_teams(series, &games(series, scene.game()));
    let chances = odds(scene).map(|odds| {
        [(format!("Game {}", odds.game), Some(odds.in_game)), ("Series".into(), odds.in_series)]
    });
    let chances: Vec<_> =
        chances.into_iter().flatten().filter_map(|(what, chance)| Some((what, chance?))).collect();
    let bars = if chances.is_empty() { 0 } else { cells(chances.len()) + 1 };
    let (scores, odds) = if area.width >= results_width(&table) + 48 && bars > 0 {
        let [left, right] = horizontal![==results_width(&table).max(area.width * 2 / 5), *=1]
            .spacing(4)
            .areas(area);
        (left, middle(right, right.width, bars))
    } else {
        vertical![*=1, ==bars.min(area.height.saturating_sub(3))].areas(area).into()
    };
    let large = if scores.height >= 7 { (scores.height - 4).min(11) } else { 0 };
    let [pins, scores] = vertical![==large, ==3].flex(Flex::SpaceAround).areas(scores);
    let contest = series.contest(scene.game());
    for (team, half) in TeamId::PAIR.into_iter().zip(horizontal![*=1, *=1].areas::<2>(pins)) {
        let style = if contest.leader() == Some(team) { theme.good } else { PLAIN };
        let text = contest.pins()[team.index()].max(0).to_string().set_style(style);
        LargeNumber { ui, text, widest: "8888" }.render(inset(half, 1), buf);
    }
    results(ui, &table, scores.width).render(scores, buf);

    let [labels, bars] = horizontal![==7, *=1].areas(odds);
    let [us, them] = TeamId::PAIR.map(|team| series.team_name(team).to_string());
    "To win".set_style(theme.faint).render(labels, buf);
    us.set_style(theme.accent).render(bars, buf);
    format!(" {them}").set_style(theme.correcting).into_right_aligned_line().render(bars, buf);
    for ((what, chance), (label, bar)) in
        chances.into_iter().zip(labels.rows().zip(bars.rows()).skip(1))
    {
        what.render(label, buf);
        tug_of_war(ui, chance, bar, buf);
    }
}

/// One bar, shared as the chances are.
pub fn tug_of_war(ui: &Ui, first_teams: Chance, row: Rect, buf: &mut Buffer) {
    let (theme, bar) = (ui.theme, inset(row, 5));
    first_teams.to_string().set_style(theme.accent).render(row, buf);
    first_teams
        .other_side()
        .to_string()
        .set_style(theme.correcting)
        .into_right_aligned_line()
        .render(row, buf);
    fill(bar, buf, '▒', theme.correcting.not_bold());
    fill(
        Rect { width: (first_teams.share * f64::from(bar.width)).round() as u16, ..bar },
        buf,
        '█',
        theme.accent.not_bold(),
    );
}

fn friends(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let table = Results::of_bowlers(scene.series, &games(scene.series, scene.game()));
    if table.rows.is_empty() {
        let words =
            prose(["Each game's scores and its winner will be here."]).style(ui.theme.faint);
        return words.render(middle(area, 36, 2), buf);
    }
    let rows = cells(table.rows.len() + 1);
    let [chart, area] =
        vertical![==if area.height >= rows + 6 { area.height - rows - 1 } else { 0 }, ==rows]
            .flex(Flex::SpaceAround)
            .areas(area);
    let bars = scene.facts.seats.iter().map(|&seat| {
        let pins = scene.series.totals(seat).with_handicap().max(0);
        Reading {
            label: scene.series.bowler(seat).to_string(),
            value: Some(pins.into()),
            text: pins.to_string(),
        }
    });
    Bars(ui, &Vec::from_iter(bars)).render(chart, buf);
    let [scores, ranges] =
        horizontal![==results_width(&table).min(area.width), *=1].spacing(2).areas(area);
    results(ui, &table, scores.width).render(scores, buf);
    let Some(outlook) =
        scene.facts.outlook.as_ref().filter(|own| !own.games.is_empty() && ranges.width >= 24)
    else {
        return;
    };
    "Likely to finish between".set_style(ui.theme.faint).render(ranges, buf);
    let ends = outlook.games.values().flat_map(|likely| [likely.low, likely.high]);
    let scale = &(ends.clone().min().unwrap_or(0).into()..=ends.max().unwrap_or(300).into());
    for (row, line) in table.rows.iter().zip(ranges.rows().skip(1)) {
        if let RowKind::Bowler(slot) = row.kind
            && let Some(&Likely { expected, low, high }) =
                outlook.games.get(&Seat { game: scene.game(), ..slot })
        {
            let range = Some([low, high].map(f64::from));
            Interval { ui, scale, figure: expected.into(), range, style: ui.theme.accent }
                .render(line, buf);
        }
    }
}

fn tonight(series: &Series) -> Counts {
    Counts::so_far(series.seats().filter_map(|seat| series[seat].game()))
}

fn alone(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let (Scene { ui, series, focus, facts, .. }, theme) = (*scene, scene.ui.theme);
    let tonight = tonight(series);
    let likely = facts.outlook.as_ref().and_then(|outlook| outlook.games.get(&focus));
    let rate = |rate: Rate| {
        Some(if rate.chances == 0 {
            "none yet".into()
        } else {
            format!("{} of {}", rate.made, rate.chances)
        })
    };
    let lines = [
        ("Strikes", rate(tonight.strikes)),
        ("Spares", rate(tonight.spares())),
        ("Games", own_games(series, focus)),
        (
            "Usually",
            scene
                .background
                .usual_average(series.bowler(focus), scene.cx)
                .map(|own| own.to_string()),
        ),
        (
            "Expected",
            likely.map(|own| format!("{}, likely {} to {}", own.expected, own.low, own.high)),
        ),
        ("Last note", facts.note.as_ref().map(ToString::to_string)),
    ];
    let lines = Text::from_iter(lines.into_iter().filter_map(|(label, text)| {
        Some(Line::from_iter([
            pad(label, 11).set_style(theme.faint),
            text?.set_style(theme.strong),
        ]))
    }));
    let rows = cells(lines.height());
    let [board, words] = match area.width >= 64 {
        true => horizontal![*=1, *=1].areas(area),
        false => vertical![*=1, ==rows].areas(area),
    };
    let text = series.totals(focus).scratch.to_string().set_style(theme.strong);
    LargeNumber { ui, text, widest: "888" }.render(inset(board, 1), buf);
    lines.render(middle(words, words.width, rows), buf);
}
