//! The scores in digits that can be read from the approach.

use super::{scene::Scene, summary::tug_of_war};
use crate::{
    present::sheet::margin,
    series::{Seat, TeamId, Terms},
    text::{Charset, Name, listed},
    tui::{
        ui::*,
        widgets::digits::{Dots, LargeNumber},
    },
};

/// A tile's border, and a digit three rows tall.
const SMALLEST_TILE: (u16, u16) = (15, 5);

pub fn render(scene: &Scene, area: Rect, buf: &mut Buffer) {
    if scene.series.is_match() { teams(scene, area, buf) } else { bowlers(scene, area, buf) }
}

/// Ever shorter ways to write a name: whole, its first word, its start, its initials.
fn short_forms(name: &Name) -> [String; 4] {
    let words = || name.as_str().split(' ');
    let first_word = words().next().unwrap_or_default();
    [
        name.to_string(),
        first_word.into(),
        first_word.chars().take(3).collect(),
        words().filter_map(|word| word.chars().next()).collect(),
    ]
}

/// A name in large letters. It is shortened to fit, but not so that it could be another bowler's.
fn large_name(scene: &Scene, name: &Name, is_up: bool, area: Rect, buf: &mut Buffer) {
    let (ui, theme) = (scene.ui, scene.ui.theme);
    let fits = |dots: &Dots| dots.scale_in(inset(area, 1)) >= 1 && ui.charset == Charset::Unicode;
    let others = scene
        .facts
        .seats
        .iter()
        .map(|&seat| scene.series.bowler(seat))
        .filter(|other| !other.is(name));
    let taken: Vec<_> = others.flat_map(short_forms).collect();
    let [whole, shorter @ ..] = short_forms(name);
    let forms =
        std::iter::once(whole).chain(shorter.into_iter().filter(|form| !taken.contains(form)));
    if let Some(dots) = forms.filter_map(|form| Dots::name(&form)).find(fits) {
        dots.render(ui, 1, if is_up { theme.accent.not_bold() } else { theme.faint }, area, buf);
    }
}

fn teams(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let (ui, series, theme) = (scene.ui, scene.series, scene.ui.theme);
    let contest = series.contest(scene.game());
    let [boards, lead, bar] =
        vertical![*=1, ==if area.height >= 24 { 7 } else { 3 }, ==1].areas(area);
    let pins = contest.pins().map(|pins| pins.max(0).to_string());
    let widest = &"8".repeat(pins.iter().map(String::len).fold(3, usize::max));
    for (team, half) in TeamId::PAIR.into_iter().zip(horizontal![*=1, *=1].areas::<2>(boards)) {
        let is_live = team == scene.focus.team;
        ui.target(half, Target::Bowler(series.up(team)));
        let border = if is_live { theme.accent } else { theme.faint };
        let inner = inside(boxed(border, series.team_name(team).as_str(), theme.strong), half, buf);
        let [score, name, banner] =
            vertical![*=1, ==if inner.height >= 17 { 5 } else { 0 }, ==1].areas(inner);
        let text = pins[team.index()].as_str().set_style(if contest.leader() == Some(team) {
            theme.good
        } else {
            PLAIN
        });
        LargeNumber { ui, text, widest }.render(score, buf);
        let next = if is_live { series.throw_on(scene.focus) } else { series.next_throw(team) };
        let Ok((seat, due)) = next else { continue };
        let bowler = series.ready_for(seat).thrower(seat, due.place()).clone();
        large_name(scene, &bowler, is_live, name, buf);
        let (marker, style) = if is_live { ('▶', theme.selected) } else { ('▷', PLAIN) };
        Line::styled(format!("{marker} {bowler} · frame {}", due.place().frame), style)
            .centered()
            .render(banner, buf);
    }

    if let Some(odds) = scene.facts.outlook.as_ref().and_then(|outlook| outlook.odds) {
        tug_of_war(ui, odds.in_game, inset(bar, 1), buf);
    }
    let mut sides: [Rect; 2] = horizontal![*=1, *=1].areas(lead);
    if contest.leader() == Some(TeamId::FIRST.opponent()) {
        sides.reverse();
    }
    if contest.leader().is_some() && contest.terms == Terms::HeadToHead {
        let text = format!("+{}", contest.lead().abs()).set_style(theme.good);
        LargeNumber { ui, text, widest: "8" }.render(sides[0], buf);
    }
    let [ours, theirs] =
        scene.facts.result.as_ref().map(|result| result.points()).unwrap_or_default();
    let words = [
        margin(series, &contest).set_style(theme.strong),
        format!("game {} · points {ours}-{theirs}", scene.game()).into(),
    ];
    Text::from_iter(words).centered().render(middle(sides[1], sides[1].width, 2), buf);
}

fn bowlers(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let most = usize::from((area.width / SMALLEST_TILE.0) * (area.height / SMALLEST_TILE.1)).max(1);
    let focused = scene.facts.seats.iter().position(|&seat| seat == scene.focus).unwrap_or(0);
    let seats = &scene.facts.seats[window(scene.facts.seats.len(), focused, most)];
    let tile = |across: u16| Rect {
        width: area.width / across,
        height: area.height / cells(seats.len()).div_ceil(across),
        ..area
    };
    let scale = |across: u16| Dots::number("888").scale_in(tile(across).inner(Margin::new(2, 1)));
    // Among equals, the arrangement with the fewest empty tiles.
    let empty_tiles =
        |across: u16| cells(seats.len()).next_multiple_of(across) - cells(seats.len());
    let across = (1..=cells(seats.len()))
        .max_by_key(|&across| (scale(across), std::cmp::Reverse(empty_tiles(across))))
        .unwrap_or(1);
    let size = tile(across);
    let pins = |seat: Seat| scene.series.totals(seat).with_handicap();
    let mut ranked: Vec<_> = scene.facts.seats.iter().map(|&seat| pins(seat)).collect();
    ranked.sort_by(|a, b| b.cmp(a));
    for (at, &seat) in (0..).zip(seats) {
        let own = Rect {
            x: area.x + at % across * size.width,
            y: area.y + at / across * size.height,
            ..size
        };
        let rival = ranked.get(usize::from(pins(seat) == ranked[0]));
        bowler(scene, seat, rival.map(|rival| pins(seat) - rival), own, buf);
    }
}

/// `lead` is over the best of the others.
fn bowler(scene: &Scene, seat: Seat, lead: Option<i32>, tile: Rect, buf: &mut Buffer) {
    let (ui, series, theme) = (scene.ui, scene.series, scene.ui.theme);
    let (is_up, name) = (seat == scene.focus, series.bowler(seat));
    let block = if is_up {
        boxed(theme.accent, &format!("▶ {name}"), theme.selected)
    } else {
        ui.panel(name.as_str())
    };
    let inner = inside(block, tile, buf);
    ui.target(tile, Target::Bowler(seat));
    let is_named = inner.height >= if scene.facts.seats.len() > 1 { 12 } else { 17 };
    let [top, score] = vertical![==if is_named { 5 } else { 0 }, *=1].areas(inner);
    large_name(scene, name, is_up, top, buf);
    let leading = if lead > Some(0) { theme.good } else { PLAIN };
    let text = series.totals(seat).with_handicap().max(0).to_string();
    LargeNumber {
        ui,
        text: text.set_style(if is_up { theme.accent } else { leading }),
        widest: "888",
    }
    .render(score, buf);
    let standing = lead.map(|lead| match lead {
        0 => "level".into(),
        1.. => format!("up {lead}"),
        _ => format!("down {}", -lead),
    });
    let frame = series[seat].due().map(|due| format!("frame {}", due.place().frame));
    let parts = standing.into_iter().chain(frame).take(if tile.width >= 24 { 2 } else { 1 });
    let words = listed(parts, " · ");
    if !words.is_empty() {
        format!(" {words} ").set_style(leading).into_centered_line().render(foot_of(tile), buf);
    }
}
