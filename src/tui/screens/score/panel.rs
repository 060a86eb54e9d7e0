//! The panel beside the triangle: whose throw it is, what the next key will record, and buttons.

use super::{cursor::Destination, scene::Scene, summary, wrap_up};
use crate::{
    present::sheet::{Results, RowKind, gap_in_words, glyph, sum, winner},
    rules::{Pin, Pins, Place, Rack, Throw},
    scorebook::EntryMode,
    series::{GameNumber, Halt, Progress, Seat, Series, Side, describe, said},
    stats::{Rate, college},
    text::{clip, counted, width},
    tui::{
        commands::Command,
        theme::Theme,
        ui::*,
        widgets::{
            buttons::{Button, Buttons},
            links::Links,
            table::results,
        },
    },
};

type Lines = Vec<Line<'static>>;

/// How a game that has no more throws due stands.
fn ending(series: &Series, focus: Seat) -> String {
    let gap = |seat: Seat| Some(gap_in_words(series, seat, series[seat].first_gap()?));
    match series.lineup(focus.team, focus.game).find_map(gap) {
        Some(gap) => gap,
        None if series.is_solo() => {
            format!("Game {} is over: {}", focus.game, sum(series.totals(focus)))
        }
        None => {
            winner(series, focus.game).unwrap_or_else(|| format!("Game {} is over.", focus.game))
        }
    }
}

/// A leave's pins, with its name and its kind.
fn in_full(leave: Pins) -> String {
    let described = describe(leave);
    match leave.kind() {
        Some(kind) if !described.contains(&kind.to_string()) => format!("{described} ({kind})"),
        _ => described,
    }
}

/// What the marks would record or, with none, what is being shot at; and the leave in question.
fn rack_lines(scene: &Scene, aim: Destination) -> (Lines, Option<Pins>) {
    let (theme, marked) = (scene.ui.theme, scene.pending.marks.pins());
    if marked.is_empty() {
        let leave = aim.due.rack().pins().filter(|&pins| pins != Pins::ALL);
        let was =
            aim.old.map(|old| Line::styled(format!("It was: {}", said(old)), theme.correcting));
        let shooting = leave
            .map(|leave| Line::styled(format!("Shooting at {}", describe(leave)), theme.strong));
        return (was.into_iter().chain(shooting).collect(), leave);
    }
    let mark = match aim.foresee(marked, scene.series) {
        Ok((shot, _)) => shot.mark(),
        Err(refusal) => return (vec![Line::styled(refusal.to_string(), theme.bad)], None),
    };
    let leave = (aim.is_first_throw() && marked != Pins::ALL).then_some(marked);
    let what = match leave {
        Some(leave) if leave.count().get() > 1 => in_full(leave),
        _ => format!(
            "with the {} left standing",
            if marked.count().get() == 1 { format!("{marked} pin") } else { marked.to_string() }
        ),
    };
    let mut lines = vec![Line::styled(
        format!("{}  {what}", glyph(mark, scene.ui.charset)),
        theme.mark(mark).bold(),
    )];
    // Its keys could be taken for "none" or "all ten".
    if leave == Some(Pins::from_iter([Pin::TEN])) {
        let [cancel, strike, miss] =
            [Command::Cancel, Command::Strike, Command::Miss].map(|own| scene.cx.key(own));
        lines.push(Line::styled(
            format!("All ten? {cancel} {strike}. No pins? {cancel} {miss}."),
            theme.faint,
        ));
    }
    (lines, leave)
}

/// The frame's note, and the bowler's forecast and average.
fn bowler_lines(scene: &Scene, aim: Destination) -> Lines {
    let (series, facts) = (scene.series, scene.facts);
    let Some(entry) = series.get(aim.seat) else { return Lines::new() };
    let note = entry.notes.frames.get(&aim.due.place().frame).or(facts.note.as_ref());
    let likely = facts.outlook.as_ref().and_then(|outlook| outlook.games.get(&aim.seat));
    let average = if series.is_league() { series.average(aim.seat) } else { None };
    let asides = [
        likely.map(|likely| {
            format!("Expected {}, likely {} to {}", likely.expected, likely.low, likely.high)
        }),
        average
            .map(|average| format!("Average {average} · handicap {}", series.handicap(aim.seat))),
    ];
    let asides = asides.into_iter().flatten().map(|text| Line::styled(text, scene.ui.theme.faint));
    note.map(|note| format!("* {}", clip(note.as_str(), 72)).into())
        .into_iter()
        .chain(asides)
        .collect()
}

/// The table of a game that everybody has finished, with the winner first where it is of bowlers.
fn final_table(series: &Series, game: GameNumber) -> Option<Results> {
    winner(series, game)?;
    if series.teams().len() > 1 {
        return Some(Results::of_teams(series, &summary::games(series, game)));
    }
    let mut table = Results::of_bowlers(series, &[game]);
    table.rows.sort_by_key(|row| match row.kind {
        RowKind::Bowler(seat) => -series.totals(Seat { game, ..seat }).scratch,
        RowKind::Handicap | RowKind::Team(_) => 0,
    });
    Some(table)
}

pub fn render(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let (Scene { ui, series, focus, aim, .. }, theme) = (*scene, scene.ui.theme);
    let (border, title_style) = match scene.is_correcting() {
        true => (theme.correcting, theme.correcting.reversed()),
        false => (theme.faint, theme.accent),
    };
    let title =
        aim.map_or_else(|_| series.bowler(focus).to_string(), |aim| title(scene, aim, area.width));
    let inner = inside(boxed(border, &title, title_style), area, buf);
    if series.is_match() {
        lanes(scene, area, buf);
    }
    let (mut lines, mut rows) = match aim {
        Ok(aim) => (lines(scene, aim), buttons(scene, aim, inner.width)),
        Err(halt) => halted(scene, halt, theme),
    };
    let is_idle = scene.is_between_games();
    let table = is_idle.then(|| final_table(series, focus.game)).flatten();
    if is_idle {
        // Nothing is marked, so there is nothing to record.
        rows.drain(
            ..usize::from(aim.is_ok() && scene.cx.book.habits.entry_mode == EntryMode::Pins),
        );
    }
    if table.is_some() {
        lines.truncate(usize::from(inner.height > 4));
    }
    if let Some((bowler, highlight)) = scene.cheer.filter(|_| table.is_none() || inner.height > 6) {
        lines.insert(0, Line::styled(format!(" ★ {bowler}: {highlight} "), theme.good.reversed()));
    }
    let text = if is_idle { 5.min(inner.height - 1) } else { 2 };
    rows.truncate(inner.height.saturating_sub(text).into());
    let tall = if inner.height > 3 * cells(rows.len()) + text { 3 } else { 1 };
    let [above, below] = vertical![*=1, ==tall * cells(rows.len())].areas(inner);
    for (buttons, y) in rows.iter().zip((below.y..).step_by(tall.into())) {
        Buttons(ui, buttons).render(Rect { y, height: tall, ..below }, buf);
    }
    let [words, scores] =
        vertical![==if table.is_some() { cells(lines.len()) } else { above.height }, *=1]
            .areas(above);
    prose(lines).render(words, buf);
    table.as_ref().map(|table| results(ui, table, scores.width)).render(scores, buf);
}

/// Whose throw it is, in as many words as fit.
fn title(scene: &Scene, aim: Destination, columns: u16) -> String {
    let (series, Place { frame, ball }) = (scene.series, aim.due.place());
    let correcting = if scene.is_correcting() { "CORRECTING " } else { "" };
    let elsewhere =
        aim.seat.game != scene.focus.game || aim.seat.game != series.up(aim.seat.team).game;
    let (game, lane) = match series.lane_in_words(aim.seat, frame) {
        _ if elsewhere => (format!(" · game {}", aim.seat.game), String::new()),
        // A team's lane is on its rule.
        Some(lane) if correcting.is_empty() && !series.is_league() => {
            (String::new(), format!(" · {lane}"))
        }
        _ => Default::default(),
    };
    let thrower = aim.thrower(series);
    let room =
        |detail: &str| usize::from(columns).saturating_sub(4 + correcting.len() + width(detail));
    let details = [
        format!("{game} · frame {frame} · {ball}{lane}"),
        format!("{game} · frame {frame} ball {}{lane}", ball.number()),
    ];
    let detail = details.into_iter().find(|detail| room(detail) >= width(thrower.as_str()).min(10));
    let detail = detail.unwrap_or_else(|| format!("{game} · frame {frame}"));
    format!("{correcting}{}{detail}", clip(thrower.as_str(), room(&detail)))
}

/// Who is next on each lane, with the one being entered lit.
fn lanes(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let (ui, series) = (scene.ui, scene.series);
    let sides = [(Side::Left, Command::LeftLane), (Side::Right, Command::RightLane)];
    let halves: [Rect; 2] = horizontal![*=1, *=1].areas(foot_of(area));
    for (((side, command), next), half) in sides.into_iter().zip(scene.facts.next_up).zip(halves) {
        let is_here = scene.aim.is_ok_and(|aim| Some(aim.seat) == next) && !scene.is_correcting();
        let due = next.and_then(|seat| series.throw_on(seat).ok());
        let bowler = due.map(|due| Destination::from(due).thrower(series));
        let lanes = next.and_then(|seat| series.get(seat)?.lanes).or(series.details.lanes);
        let lane = lanes.map_or(side.to_string(), |lanes| format!("lane {}", lanes.on(side)));
        let text = format!(" {lane} {} ", bowler.as_ref().map_or("–", |name| name.as_str()));
        let text = text.set_style(if is_here { ui.theme.selected } else { PLAIN });
        Links::new(ui).link(command, [" ".into(), ui.key(command), text]).render(half, buf);
    }
}

/// What to say above the buttons, the most needed first.
fn lines(scene: &Scene, aim: Destination) -> Lines {
    let (Scene { cx, series, focus, .. }, theme) = (*scene, scene.ui.theme);
    let (mut lines, leave) = rack_lines(scene, aim);
    if aim.seat.game > focus.game {
        lines.push(Line::styled(ending(series, focus), theme.strong));
    }
    if scene.is_between_games() && series.is_solo() {
        lines.extend(wrap_up::lines(scene));
    }
    lines.extend(scene.facts.prospect.clone().map(|text| Line::styled(text, theme.accent)));
    lines.extend(leave.and_then(|leave| record_line(scene, aim, leave)).map(Line::from));
    if lines.is_empty() {
        lines.push(Line::from(match (cx.book.habits.entry_mode, scene.pending.kind) {
            (EntryMode::Counts, Some(kind)) => format!("A {kind}: now type its count."),
            (EntryMode::Counts, None) => "Type how many pins fell.".into(),
            (EntryMode::Pins, _) => {
                format!("Mark the pins left, then {}.", cx.key(Command::Record))
            }
        }));
    }
    lines.extend(bowler_lines(scene, aim));
    lines
}

/// The bowler's own record with a leave, tonight included; or, with none, the college rate.
fn record_line(scene: &Scene, aim: Destination, leave: Pins) -> Option<String> {
    let (series, bowler) = (scene.series, aim.thrower(scene.series));
    let record = scene.background.record(&bowler, scene.cx);
    let mut rate = record.map_or(Rate::default(), |figures| figures.rate_with(leave));
    for seat in series.seats().take(if series.details.uncounted { 0 } else { usize::MAX }) {
        let shots = series[seat].game().into_iter().flat_map(|game| game.shots());
        let attempts =
            shots.filter(|shot| shot.rack() == Rack::Pins(leave) && shot.throw() != Throw::Gap);
        let own = attempts.filter(|shot| series.thrower(seat, shot.place()).is(&bowler));
        for shot in own {
            rate.record(shot.mark().clears());
        }
    }
    match (rate, college(leave).1) {
        (Rate { chances: 0, .. }, Rate { chances: 0, .. }) => None,
        (Rate { chances: 0, .. }, rate) => Some(format!("Two college squads: {rate}")),
        (Rate { made, chances }, _) => {
            Some(format!("Made it {} in {chances} ({})", counted(made, "time"), rate.percent()))
        }
    }
}

fn buttons(scene: &Scene, aim: Destination, columns: u16) -> Vec<Vec<Button>> {
    let (cx, marked) = (scene.cx, scene.pending.marks.pins());
    let counting = cx.book.habits.entry_mode == EntryMode::Counts;
    let clear = marked.is_empty();
    let first = aim.is_first_throw();
    let foreseen = if clear { None } else { aim.foresee(marked, cx.series()).ok() };
    let record = match foreseen {
        Some((shot, _)) => Button::new(Command::Record, format!("Record {}", said(shot))).primary(),
        None => Button::new(Command::Record, "Record").when(false),
    };
    let all_down = match (first, clear) {
        (true, true) => Button::new(Command::Strike, "Strike"),
        (true, false) => {
            Button::new(Command::Spare, "Spare").when(foreseen.is_some_and(|(_, due)| due))
        }
        (false, _) => Button::new(Command::Spare, "Spare").when(clear),
    };
    let mut common = vec![
        all_down,
        Button::new(Command::Miss, if first { "Gutter" } else { "Miss" }).when(clear),
        Button::new(Command::Foul, "Foul"),
        Button::new(Command::Undo, "Undo").when(cx.book.last_step().is_some()),
    ];
    let mut rare = vec![
        Button::new(Command::Invert, "Invert").when(!counting),
        Button::new(Command::Unseen, "Unseen").when(clear),
        Button::new(Command::More, "More"),
    ];
    let mut rows = if counting { Vec::new() } else { vec![vec![record]] };
    if columns < 39 {
        let last = common.pop().into_iter().chain(rare.pop()).collect();
        rows.extend([common, last, rare]);
    } else {
        rows.extend([common, rare]);
    }
    rows
}

fn halted(scene: &Scene, halt: Halt, theme: Theme) -> (Lines, Vec<Vec<Button>>) {
    let Scene { series, focus, .. } = *scene;
    let undo = Button::new(Command::Undo, "Undo");
    let bowling = series.team_ids().find(|&team| series.next_throw(team) != Err(Halt::NoMoreGames));
    let totals = sum(series.team_series(focus.team));
    let (headline, buttons) = match (halt, bowling, series.progress()) {
        (Halt::NoMoreGames, Some(team), _) => {
            let go = Button::new(
                Target::Bowler(series.up(team)),
                format!("Go to {}", series.team_name(team)),
            );
            (format!("Finished: {totals}"), vec![vec![go.primary()], vec![undo]])
        }
        (Halt::NoMoreGames, None, Progress::Gap(seat, place)) => {
            let fill = Button::new(Target::Box(seat, place), "Fill it in");
            (gap_in_words(series, seat, place), vec![vec![fill.primary()], vec![undo]])
        }
        (Halt::NoMoreGames, ..) => {
            let recap = Button::new(Command::Recap, "Recap");
            let new = Button::new(Command::NewSeries, "New series");
            (format!("The series is over: {totals}"), vec![vec![recap.primary()], vec![new, undo]])
        }
        (Halt::NotBowling, ..) => {
            let next = Button::new(Command::NextBowler, "Next bowler");
            let more = Button::new(Command::More, "More");
            let headline =
                format!("No throw due. Game {}: {}", focus.game, sum(series.totals(focus)));
            (headline, vec![vec![next], vec![more, undo]])
        }
    };
    let prospect = scene.facts.prospect.clone().map(|text| Line::styled(text, theme.accent));
    ([Line::styled(headline, theme.strong)].into_iter().chain(prospect).collect(), buttons)
}
