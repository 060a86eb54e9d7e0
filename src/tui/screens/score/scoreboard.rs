//! The scores in digits that can be read from the approach.

use ratatui::{layout::Rect, style::Style};

use super::{summary::tug_of_war, view::Scene};
use crate::{
    present::sheet::margin,
    series::{Seat, TeamId, Terms},
    text::{Charset, Name},
    tui::{
        surface::{Cut, Surface, Target, cells, window},
        theme::PLAIN,
        widgets::digits::{self, Dots},
    },
};

/// A tile's border, and a digit three rows tall.
const SMALLEST_TILE: (u16, u16) = (15, 5);

pub fn view(scene: &Scene, s: &mut Surface, area: Rect) {
    if scene.series.is_match() { teams(scene, s, area) } else { bowlers(scene, s, area) }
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

/// A name in large letters, at the top of `area`, which gives that up. It is shortened to fit, but
/// not so that it could be another bowler's.
fn large_name(scene: &Scene, s: &mut Surface, area: &mut Rect, name: &Name, style: Style) {
    let fits = |dots: &Dots| dots.scale_in(area.padded(1)) >= 1 && s.charset == Charset::Unicode;
    let others =
        scene.seats.iter().map(|&seat| scene.series.bowler(seat)).filter(|other| !other.is(name));
    let taken: Vec<_> = others.flat_map(short_forms).collect();
    let [whole, shorter @ ..] = short_forms(name);
    let forms =
        std::iter::once(whole).chain(shorter.into_iter().filter(|form| !taken.contains(form)));
    if let Some(dots) = forms.filter_map(|form| Dots::name(&form)).find(fits) {
        dots.view(s, area.cut_top(4), 1, style.not_bold());
    }
}

fn teams(scene: &Scene, s: &mut Surface, mut area: Rect) {
    let series = &*scene.series;
    let theme = s.theme;
    let contest = series.contest(scene.game());
    let odds = scene.outlook.as_ref().and_then(|outlook| outlook.odds);
    let mut foot = area.cut_bottom(if area.height >= 24 { 8 } else { 4 });
    let pins = contest.pins().map(|pins| pins.max(0).to_string());
    let halves = [area.cut_left(area.width / 2), area];
    let mut insides = TeamId::PAIR.map(|team| {
        let half = halves[team.index()];
        let is_up = team == scene.focus.team;
        s.target(half, Target::Bowler(series.up(team)));
        let border = if is_up { theme.accent } else { theme.faint };
        let mut inside = s.boxed(half, border, series.team_name(team).as_str(), theme.strong);
        who_is_up(scene, s, &mut inside, team);
        inside.padded(1)
    });
    let scale = (0..2)
        .map(|team| Dots::number(&format!("{:0>3}", pins[team])).scale_in(insides[team]))
        .min()
        .unwrap_or(0);
    for (team, inside) in TeamId::PAIR.into_iter().zip(&mut insides) {
        let style = if contest.leader() == Some(team) { theme.good } else { PLAIN };
        digits::number(s, *inside, &pins[team.index()], scale, style);
    }

    let line = foot.cut_bottom(1).padded(1);
    if let Some(odds) = odds {
        tug_of_war(s, line, odds.in_game);
    }
    let mut sides = [foot.cut_left(foot.width / 2), foot];
    if contest.leader() == Some(TeamId::FIRST.opponent()) {
        sides.reverse();
    }
    if contest.leader().is_some() && contest.terms == Terms::HeadToHead {
        digits::number(s, sides[0], &format!("+{}", contest.lead().abs()), u16::MAX, theme.good);
    }
    let mut words = sides[1].middle(sides[1].width, 2);
    s.centred(words.cut_top(1), &margin(series, &contest), theme.strong);
    let [ours, theirs] = series.result().map(|result| result.points()).unwrap_or_default();
    s.centred(words, &format!("game {} · points {ours}-{theirs}", scene.game()), PLAIN);
}

/// At the foot of a team's box, and lit if the next throw entered is theirs.
fn who_is_up(scene: &Scene, s: &mut Surface, inside: &mut Rect, team: TeamId) {
    let series = &*scene.series;
    let theme = s.theme;
    let is_live = team == scene.focus.team;
    let next = if is_live { series.throw_on(scene.focus) } else { series.next_throw(team) };
    let mut banner = inside.cut_bottom(if inside.height >= 17 { 6 } else { 1 });
    let Ok((seat, due)) = next else { return };
    let bowler = series.ready_for(seat).thrower(seat, due.place()).clone();
    let row = banner.cut_bottom(1);
    let style = if is_live { theme.selected } else { PLAIN };
    if banner.height > 4 {
        banner.cut_top(1);
        large_name(
            scene,
            s,
            &mut banner,
            &bowler,
            if is_live { theme.accent } else { theme.faint },
        );
    }
    s.fill(row, ' ', style);
    s.centred(
        row,
        &format!("{} {bowler} · frame {}", if is_live { '▶' } else { '▷' }, due.place().frame),
        style,
    );
}

fn bowlers(scene: &Scene, s: &mut Surface, area: Rect) {
    let most = usize::from((area.width / SMALLEST_TILE.0) * (area.height / SMALLEST_TILE.1)).max(1);
    let focused = scene.seats.iter().position(|&seat| seat == scene.focus).unwrap_or(0);
    let seats = &scene.seats[window(scene.seats.len(), focused, most)];
    let tile = |across: u16| Rect {
        width: area.width / across,
        height: area.height / cells(seats.len()).div_ceil(across),
        ..area
    };
    let scale = |across: u16| {
        Dots::number("888").scale_in(tile(across).inner(ratatui::layout::Margin::new(2, 1)))
    };
    // Among equals, the arrangement with the fewest empty tiles.
    let empty_tiles =
        |across: u16| cells(seats.len()).next_multiple_of(across) - cells(seats.len());
    let across = (1..=cells(seats.len()))
        .max_by_key(|&across| (scale(across), std::cmp::Reverse(empty_tiles(across))))
        .unwrap_or(1);
    let size = tile(across);
    let pins = |seat: Seat| scene.series.totals(seat).with_handicap();
    let mut ranked: Vec<_> = scene.seats.iter().map(|&seat| pins(seat)).collect();
    ranked.sort_by(|a, b| b.cmp(a));
    for (at, &seat) in (0..).zip(seats) {
        let own = Rect {
            x: area.x + at % across * size.width,
            y: area.y + at / across * size.height,
            ..size
        };
        let rival = ranked.get(usize::from(pins(seat) == ranked[0]));
        bowler(scene, s, own, seat, rival.map(|rival| pins(seat) - rival));
    }
}

/// `lead` is over the best of the others.
fn bowler(scene: &Scene, s: &mut Surface, tile: Rect, seat: Seat, lead: Option<i32>) {
    let series = &*scene.series;
    let theme = s.theme;
    let is_up = seat == scene.focus;
    let name = series.bowler(seat);
    let (border, title) =
        if is_up { (theme.accent, format!("▶ {name}")) } else { (theme.faint, name.to_string()) };
    let mut inside =
        s.boxed(tile, border, &title, if is_up { theme.selected } else { theme.strong }).padded(1);
    s.target(tile, Target::Bowler(seat));
    if is_up && inside.height >= 17 || inside.height >= 12 && scene.seats.len() > 1 {
        let mut top = inside.cut_top(5);
        top.cut_top(1);
        large_name(scene, s, &mut top, name, if is_up { theme.accent } else { theme.faint });
    }
    let style = if is_up {
        theme.accent
    } else if lead > Some(0) {
        theme.good
    } else {
        PLAIN
    };
    let scale = Dots::number("888").scale_in(inside);
    digits::number(
        s,
        inside,
        &series.totals(seat).with_handicap().max(0).to_string(),
        scale,
        style,
    );
    let standing = lead.map(|lead| match lead {
        0 => "level".into(),
        1.. => format!("up {lead}"),
        _ => format!("down {}", -lead),
    });
    let frame = series[seat].due().map(|due| format!("frame {}", due.place().frame));
    let parts = standing.into_iter().chain(frame).take(if tile.width >= 24 { 2 } else { 1 });
    let words = crate::text::listed(parts, " · ");
    if !words.is_empty() {
        s.centred(
            tile.padded(1).cut_bottom(1),
            &format!(" {words} "),
            if lead > Some(0) { theme.good } else { PLAIN },
        );
    }
}
