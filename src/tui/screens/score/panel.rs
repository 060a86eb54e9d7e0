//! The panel beside the triangle: whose throw it is, what the next key will record, and buttons.

use ratatui::{layout::Rect, style::Style};

use super::{ScoreScreen, cursor::Destination, summary, view::Scene};
use crate::{
    present::sheet::{Results, gap_in_words, glyph, sum, winner},
    rules::{Pins, Place, Rack, Throw},
    scorebook::EntryMode,
    series::{GameNumber, Halt, Progress, Prospect, Seat, Series, Side, describe, said},
    stats::{Rate, college},
    text::{clip, counted, width},
    tui::{
        commands::Command,
        context::Context,
        surface::{Cut, Surface, Target, cells},
        theme::{PLAIN, Theme},
        widgets::{
            buttons::{self, Button},
            results,
        },
    },
};

type Lines = Vec<(String, Style)>;

/// What is certain of the game in `seat`, for its team or else the other.
fn prospect(series: &Series, seat: Seat) -> Option<String> {
    let teams = [seat.team, seat.team.opponent()];
    let (team, prospect) =
        teams.into_iter().find_map(|team| Some((team, series.prospect(team, seat.game)?)))?;
    Some(match prospect {
        Prospect::Needs(last, _) | Prospect::CanTie(last, _) | Prospect::CanShutOut(last, _) => {
            format!("{} {prospect}", series.bowler(last))
        }
        Prospect::AlreadyWon | Prospect::CannotCatch => {
            format!("{}: {prospect}", series.team_name(team))
        }
    })
}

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
fn rack_lines(
    series: &Series,
    aim: Destination,
    marked: Pins,
    s: &Surface,
) -> (Lines, Option<Pins>) {
    let theme = s.theme;
    if marked.is_empty() {
        let leave = aim.due.rack().pins().filter(|&pins| pins != Pins::ALL);
        let was = aim.old.map(|old| (format!("It was: {}", said(old)), theme.correcting));
        let shooting =
            leave.map(|leave| (format!("Shooting at {}", describe(leave)), theme.strong));
        return (was.into_iter().chain(shooting).collect(), leave);
    }
    let mark = match aim.foresee(marked, series) {
        Ok((shot, _)) => shot.mark(),
        Err(refusal) => return (vec![(refusal.to_string(), theme.bad)], None),
    };
    let leave = (aim.is_first_throw() && marked != Pins::ALL).then_some(marked);
    let what = leave.map_or_else(|| format!("with the {marked} left standing"), in_full);
    (vec![(format!("{}  {what}", glyph(mark, s.charset)), theme.mark(mark).bold())], leave)
}

/// The frame's note, and the bowler's forecast, average and ball.
fn bowler_lines(scene: &Scene, aim: Destination, theme: Theme) -> Lines {
    let series = &*scene.series;
    let Some(entry) = series.get(aim.seat) else { return Lines::new() };
    let note = entry.notes.frames.get(&aim.due.place().frame).or(scene.note.as_ref());
    let likely = scene.outlook.as_ref().and_then(|outlook| outlook.games.get(&aim.seat));
    let average = if series.is_league() { series.average(aim.seat) } else { None };
    let lines = [
        note.map(|note| (format!("* {}", clip(note.as_str(), 72)), PLAIN)),
        likely.map(|likely| {
            (
                format!("Expected {}, likely {} to {}", likely.expected, likely.low, likely.high),
                theme.faint,
            )
        }),
        average.map(|average| {
            (format!("Average {average} · handicap {}", series.handicap(aim.seat)), theme.faint)
        }),
        entry.ball(aim.due).map(|ball| (format!("Ball: {ball}"), theme.faint)),
    ];
    lines.into_iter().flatten().collect()
}

/// The table of a game that everybody has finished, with the winner first where it is of bowlers.
fn final_table(series: &Series, game: GameNumber) -> Option<Results> {
    winner(series, game)?;
    if series.teams().len() > 1 {
        return Some(Results::of_teams(series, &summary::games(series, game)));
    }
    let mut table = Results::of_bowlers(series, &[game]);
    table.rows.sort_by_key(|row| std::cmp::Reverse(row.cells[0].text.parse::<i32>().ok()));
    Some(table)
}

impl ScoreScreen {
    pub(super) fn draw_panel(&self, cx: &Context, s: &mut Surface, area: Rect, scene: &Scene) {
        let series = cx.series();
        let theme = s.theme;
        let aim = self.aim(cx);
        let (border, title_style) = match self.cursor.selected() {
            Some(_) => (theme.correcting, theme.correcting.reversed()),
            None => (theme.faint, theme.accent),
        };
        let title = aim.map_or_else(
            |_| series.bowler(scene.focus).to_string(),
            |aim| self.title(scene, aim, area.width),
        );
        let mut inside = s.boxed(area, border, &title, title_style).padded(1);
        if series.is_match() {
            self.draw_lanes(cx, s, area.padded(1).cut_bottom(1), aim.ok());
        }
        let (mut lines, mut rows) = match aim {
            Ok(aim) => (self.lines(cx, s, scene, aim), self.buttons(cx, aim, inside.width)),
            Err(halt) => halted(series, scene.focus, halt, theme),
        };
        let is_idle = self.cursor.selected().is_none()
            && aim.ok().is_none_or(|aim| self.pending(aim).is_empty());
        let game = scene.focus.game;
        let table = self.final_table.get((series.clone(), game), |_| final_table(series, game));
        let table = table.as_ref().filter(|_| is_idle);
        if table.is_some() {
            // Nothing is marked, so there is nothing to record.
            rows.drain(..usize::from(aim.is_ok() && cx.book.habits.entry_mode == EntryMode::Pins));
            lines.truncate(usize::from(inside.height > 4));
        }
        let text = if table.is_some() { 4.min(inside.height - 1) } else { 2 };
        rows.truncate(inside.height.saturating_sub(text).into());
        let tall = if inside.height > 3 * cells(rows.len()) + text { 3 } else { 1 };
        for row in rows.iter().rev() {
            buttons::row(s, inside.cut_bottom(tall), row);
        }
        for (text, style) in &lines {
            s.paragraph(&mut inside, text, *style);
        }
        if let Some(table) = table {
            results::view(s, &mut inside, table);
        }
    }

    /// Whose throw it is, in as many words as fit.
    fn title(&self, scene: &Scene, aim: Destination, columns: u16) -> String {
        let (series, Place { frame, ball }) = (&*scene.series, aim.due.place());
        let correcting = if self.cursor.selected().is_some() { "CORRECTING " } else { "" };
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
        let room = |detail: &str| {
            usize::from(columns).saturating_sub(4 + correcting.len() + width(detail))
        };
        let details = [
            format!("{game} · frame {frame} · {ball}{lane}"),
            format!("{game} · frame {frame} ball {}{lane}", ball.number()),
        ];
        let detail =
            details.into_iter().find(|detail| room(detail) >= width(thrower.as_str()).min(10));
        let detail = detail.unwrap_or_else(|| format!("{game} · frame {frame}"));
        format!("{correcting}{}{detail}", clip(thrower.as_str(), room(&detail)))
    }

    /// Who is next on each lane, with the one being entered lit.
    fn draw_lanes(&self, cx: &Context, s: &mut Surface, mut row: Rect, aim: Option<Destination>) {
        let series = cx.series();
        let theme = s.theme;
        let halves = [row.cut_left(row.width / 2), row];
        let sides = [(Side::Left, Command::LeftLane), (Side::Right, Command::RightLane)];
        let next_up =
            *self.next_up.get(series.clone(), |_| sides.map(|(side, _)| series.next_on(side)));
        for (((side, command), next), half) in sides.into_iter().zip(next_up).zip(halves) {
            let here = aim.filter(|aim| Some(aim.seat) == next && self.cursor.selected().is_none());
            let bowler = next
                .and_then(|seat| series.throw_on(seat).ok())
                .map(|due| Destination::from(due).thrower(series));
            let lanes = next.and_then(|seat| series.get(seat)?.lanes).or(series.details.lanes);
            let lane = lanes.map_or(side.to_string(), |lanes| format!("lane {}", lanes.on(side)));
            let text = format!(" {lane} {} ", bowler.as_ref().map_or("–", |name| name.as_str()));
            s.pen(half).link(command, |pen| {
                pen.gap(1)
                    .key(command)
                    .put(&text, if here.is_some() { theme.selected } else { PLAIN })
            });
        }
    }

    /// What to say above the buttons, the most needed first.
    fn lines(&self, cx: &Context, s: &Surface, scene: &Scene, aim: Destination) -> Lines {
        let series = cx.series();
        let theme = s.theme;
        let pending = self.pending(aim);
        let marked = pending.marks.pins();
        let focus = self.seat(cx);
        let (mut lines, leave) = rack_lines(series, aim, marked, s);
        if aim.seat.game > focus.game {
            lines.push((ending(series, focus), theme.strong));
        }
        let prospect = self.prospect.get((series.clone(), focus), |_| prospect(series, focus));
        lines.extend(prospect.clone().map(|text| (text, theme.accent)));
        lines.extend(
            leave.and_then(|leave| self.record_line(series, aim, leave)).map(|text| (text, PLAIN)),
        );
        if lines.is_empty() {
            let how = match (cx.book.habits.entry_mode == EntryMode::Counts, pending.kind) {
                (true, Some(kind)) => format!("A {kind}: now type its count."),
                (true, None) => "Type how many pins fell.".into(),
                (false, _) => format!("Mark the pins left, then {}.", cx.key(Command::Record)),
            };
            lines.push((how, PLAIN));
        }
        lines.extend(bowler_lines(scene, aim, theme));
        lines
    }

    /// The bowler's own record with a leave, tonight included; or, with none, the college rate.
    fn record_line(&self, series: &Series, aim: Destination, leave: Pins) -> Option<String> {
        let bowler = aim.thrower(series);
        let mut rate = self
            .records
            .get(&bowler.key())
            .map_or(Rate::default(), |figures| figures.rate_with(leave));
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
            (Rate { chances: 0, .. }, rate) => Some(format!("College bowlers: {rate}")),
            (Rate { made, chances }, _) => {
                Some(format!("Made it {} in {chances} ({})", counted(made, "time"), rate.percent()))
            }
        }
    }

    fn buttons(&self, cx: &Context, aim: Destination, columns: u16) -> Vec<Vec<Button>> {
        let marked = self.pending(aim).marks.pins();
        let counting = cx.book.habits.entry_mode == EntryMode::Counts;
        let clear = marked.is_empty();
        let first = aim.is_first_throw();
        let foreseen = if clear { None } else { aim.foresee(marked, cx.series()).ok() };
        let record = match foreseen {
            Some((shot, _)) => {
                Button::new(Command::Record, format!("Record {}", said(shot))).primary()
            }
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
}

fn halted(series: &Series, focus: Seat, halt: Halt, theme: Theme) -> (Lines, Vec<Vec<Button>>) {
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
    let prospect = prospect(series, focus).map(|text| (text, theme.accent));
    ([(headline, theme.strong)].into_iter().chain(prospect).collect(), buttons)
}
