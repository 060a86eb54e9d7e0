//! The Score screen's menus and prompts: the things that happen on a real night.

use super::{Action, entry::aftermath};
use crate::{
    rules::{FrameNumber, Place, Scoring},
    series::{Arrival, Book, EditError, Play, Score, Seat, Series, Shift},
    sheet::recap,
    text::{Name, Note},
    tui::{
        context::Context,
        dialogs::{Fault, Form, Menu, Page},
        keymap::{Key, Motion},
        screens::setup::{AN_AVERAGE, average_field, known},
    },
};

/// A game's recap and, after more than one, the series'.
pub fn recap_page(series: &Series, game: usize) -> Page {
    let mut lines = recap(series, Some(game));
    if series.games_begun().count() > 1 {
        let whole = series.games_begun().last() == Some(game) && series.is_last_game(game);
        lines = if whole {
            recap(series, None)
        } else {
            [lines, vec![String::new()], recap(series, None)].concat()
        };
    }
    Page::to_copy("Recap", &lines)
}

/// Asks for a bowler and, in a league, their average. `join` puts them into the series.
fn ask_for_bowler(
    title: String,
    cx: &mut Context,
    join: impl Fn(&mut Series, Name) -> Result<String, EditError> + 'static,
) {
    cx.library.ensure_loaded();
    let mut form = Form::new(title);
    let name = form.text("Name", 30, None::<Name>);
    form[name].known(&known(cx.library.series(), Series::bowlers));
    form.row([name]);
    let average = cx.series().is_league().then(|| average_field(&mut form, "Average", 30, None));
    form.row(average);
    form.button(Key::Enter, "done", move |form, cx| {
        let series = cx.series();
        let bowler =
            form.name(name).unwrap_or_else(|| Name::numbered("Bowler", series.seats_in(0).count()));
        let typed = average.map_or(Ok(None), |average| form.parse(average, AN_AVERAGE))?;
        let mut book = series.book(&bowler);
        if average.is_some() && book == Book::default() {
            book = series.look_up(&bowler, cx.library.series());
        }
        cx.edit(|series| {
            series.set_book(&bowler, if typed.is_some() { book.with_typed(typed) } else { book });
            join(series, bowler)
        });
        Ok(())
    });
    cx.open(form);
}

pub fn add_bowler(cx: &mut Context) {
    let team = cx.live.team;
    ask_for_bowler("Add a bowler".into(), cx, move |series, bowler| {
        let up = series.up(team);
        if series[up].is_baker() {
            let order = series[up].rotation.iter().chain([&bowler]).cloned().collect();
            series.set_baker_order(up, order)?;
        } else {
            series.add_bowler(team, bowler.clone());
        }
        Ok(format!("added {bowler}"))
    });
}

/// Between games it is for the next one, as a throw would be, unless another is chosen.
pub fn total(seat: Seat, cx: &mut Context) {
    let (series, in_play) = (cx.series(), cx.series().seat_in_play(seat));
    let mut form = Form::new(format!("{}: a total only", series.slot(seat).name));
    let score = form.text("Score", 44, None::<Score>);
    let so_far = |game| match series.get(Seat { game, ..seat }) {
        Some(entry) if entry.has_begun() => {
            format!(", in place of {}", series.totals(Seat { game, ..seat }).scratch)
        }
        _ => String::new(),
    };
    let games = (0..series.row(seat).count().max(in_play.game + 1))
        .map(|game| format!("{}{}", game + 1, so_far(game)));
    let game = form.choice("Game", 44, games, in_play.game);
    form[score].help("Scratch, from 0 to 300.");
    form.row([score]);
    form.row([game]);
    form.button(Key::Enter, "done", move |form, cx| {
        let total: Score = form.get(score).parse().map_err(|reason| Fault(score, reason))?;
        let to = Seat { game: form.chosen(game), ..seat };
        cx.edit(|series| {
            series.reach(to);
            if to == in_play {
                series.pick(to);
            }
            series.set_total(to, total);
            Ok(format!("{}, game {}: total {total}", series.bowler(to), to.game + 1))
        });
        Ok(())
    });
    cx.open(form);
}

/// Adds an item that changes the live series.
fn edit(
    menu: &mut Menu,
    key: char,
    label: &str,
    said: String,
    change: impl FnOnce(&mut Series) -> Result<(), EditError> + 'static,
) {
    menu.item(key, label, |cx| {
        cx.edit(|series| change(series).map(|()| said));
    });
}

/// Everything else, for the bowler in focus and for the series. `selected` is the throw in focus.
pub fn more(seat: Seat, selected: Option<Place>, cx: &mut Context) {
    let series = cx.series();
    let (entry, bowler) = (&series[seat], series.bowler(seat));
    let mut menu = Menu::new(format!("{bowler}, game {}", seat.game + 1));
    menu.item('b', "Ball and notes", move |cx| ball_and_notes(seat, selected, cx));
    menu.item('f', "Scoring format", move |cx| format(seat, cx));
    menu.item('t', "Enter a total only", move |cx| total(seat, cx));
    if matches!(entry.play, Play::Total(..)) {
        edit(
            &mut menu,
            'h',
            "Enter frames instead",
            format!("{bowler}: frames instead of a total"),
            move |series| {
                series.arrive(seat, Arrival::CatchUp);
                Ok(())
            },
        );
    }
    if series.is_league() || series.seats_in(0).count() > 1 || entry.play.scoring().is_none() {
        attendance(&mut menu, series, seat, selected);
    }
    for (key, label, action) in [
        ('a', "Add a bowler", Action::Add),
        ('e', "Names and details", Action::Details),
        ('l', "League set-up", Action::League),
        ('[', "Previous game", Action::Game(Motion::Back)),
        (']', "Next game", Action::Game(Motion::Forward)),
        ('p', "Recap", Action::Recap),
        ('n', "New series", Action::New),
    ] {
        menu.item(key, label, move |cx| cx.act(action));
    }
    menu.item('q', "Quit", |cx| cx.act(crate::tui::app::Action::Quit));
    cx.open(menu);
}

/// Who is bowling, in this game or, between games, in the next.
fn attendance(menu: &mut Menu, series: &Series, seat: Seat, selected: Option<Place>) {
    let next = if selected.is_some() { seat } else { series.seat_in_play(seat) };
    let when = if next == seat { String::new() } else { format!(", from game {}", next.game + 1) };
    let (seat, mut series) = (next, series.clone());
    series.reach(seat);
    let (entry, bowler) = (&series[seat], series.bowler(seat));
    let away = entry.left || entry.play.scoring().is_none();
    let mut simply = |key, label: &str, said: &str, change: fn(&mut Series, Seat)| {
        edit(
            menu,
            key,
            &format!("{label}{when}"),
            format!("{bowler} {said}{when}"),
            move |series| {
                series.reach(seat);
                change(series, seat);
                Ok(())
            },
        );
    };
    if away || entry.due().is_some() {
        simply('c', "Here now: catches up", "is catching up", |series, seat| {
            series.arrive(seat, Arrival::CatchUp)
        });
        simply('j', "Here now: joins at this frame", "joins late", |series, seat| {
            series.arrive(seat, Arrival::FromHere)
        });
    }
    if !entry.has_begun() {
        simply('x', "Absent", "is absent", |series, seat| series.stand_down(seat, Play::Absent));
        simply('v', "Vacancy", "is a vacancy", |series, seat| {
            series.stand_down(seat, Play::Vacant)
        });
    }
    if entry.due().is_some() {
        simply('g', "Goes home", "has left", Series::depart);
    }
    if seat.slot > 0 {
        simply('o', "Bowls earlier in the order", "moves up", Series::move_up);
    }
    let place = selected
        .or(entry.game().and_then(|game| game.due()).map(|due| due.place()))
        .unwrap_or(Place::START);
    let replaced = series.thrower(seat, place).clone();
    menu.item('s', format!("A substitute takes over{when}"), move |cx| {
        ask_for_bowler(
            format!("Substitute for {replaced}: game {}, frame {}", seat.game + 1, place.frame),
            cx,
            move |series, sub| {
                series.reach(seat);
                series.substitute(seat, place, sub.clone());
                Ok(format!("{sub} takes over in frame {}", place.frame))
            },
        );
    });
    if !series.row(seat).any(|seat| series[seat].has_begun()) {
        edit(menu, 'r', "Remove from the lineup", format!("removed {bowler}"), move |series| {
            series.remove_slot(seat)
        });
    }
}

fn format(seat: Seat, cx: &mut Context) {
    let series = cx.series();
    let mut menu =
        Menu::new(format!("{} is scored as {}", series.bowler(seat), series.scoring(seat)));
    for (scoring, key) in Scoring::ALL.into_iter().zip(['s', '9', '8', '7', 'c']) {
        menu.item(key, scoring.to_string(), move |cx| {
            cx.edit(|series| {
                let upset = series.set_scoring(seat, scoring)?;
                Ok(format!("{}: {scoring} scoring{}", series.bowler(seat), aftermath(upset)))
            });
        });
    }
    cx.open(menu);
}

fn ball_and_notes(seat: Seat, selected: Option<Place>, cx: &mut Context) {
    cx.library.ensure_loaded();
    let series = cx.series();
    let (entry, bowler) = (&series[seat], series.bowler(seat).clone());
    let last = entry.game().and_then(|game| game.shots().last()).map(|shot| shot.place());
    let frame = selected.or(last).unwrap_or(Place::START).frame;
    // The first ball named was in use from the start.
    let changing = entry.due().map(|due| due.place()).filter(|_| !entry.balls.is_empty());
    let from = selected.or(changing).unwrap_or(Place::START);

    let mut form = Form::new(format!("{bowler}, game {}", seat.game + 1));
    let ball = form.text("Ball", 50, entry.balls.at(from));
    let balls = known(cx.library.series(), |series| {
        series.seats().flat_map(|seat| series[seat].balls.values())
    });
    form[ball].known(&balls).help(if from == Place::START {
        "Used from the start of this game."
    } else {
        "Used from this throw on."
    });
    let frame_note = form.text(&format!("Frame {frame}"), 50, entry.frame_notes.get(&frame));
    form[frame_note].help("A note on this frame. Select another with ←→ first.");
    let game_note = form.text("Game", 50, entry.note.as_ref());
    form[game_note].help("A note on this game.");
    let lanes = form.text("Lanes", 50, entry.lanes);
    form[lanes]
        .placeholder("as for the series")
        .help("If this game moved: the starting lane first, as in 10-9.");
    let average = series
        .is_league()
        .then(|| average_field(&mut form, "Average", 50, series.book(&bowler).typed()));
    [ball, frame_note, game_note, lanes]
        .into_iter()
        .chain(average)
        .for_each(|field| form.row([field]));
    form.button(Key::Enter, "done", move |form, cx| {
        cx.try_edit(cx.live.series, |series| -> Result<_, Fault> {
            if let Some(average) = average {
                let (typed, book) = (form.parse(average, AN_AVERAGE)?, series.book(&bowler));
                series.set_book(
                    &bowler,
                    if typed == book.typed() { book } else { book.with_typed(typed) },
                );
            }
            let entry = &mut series[seat];
            entry.lanes = form.parse(lanes, "a lane such as 7, or a pair such as 7-8")?;
            entry.note = Note::new(form.get(game_note));
            entry.frame_notes.remove(&frame);
            entry.frame_notes.extend(Note::new(form.get(frame_note)).map(|note| (frame, note)));
            if entry.balls.at(from) != form.name(ball).as_ref() {
                entry.balls.set(from, form.name(ball));
                series.carry_forward(seat);
            }
            Ok(format!("{bowler}: ball and notes"))
        })
    });
    cx.open(form);
}

pub fn move_frame(from: Seat, frame: FrameNumber, cx: &mut Context) {
    let series = cx.series();
    let mut menu = Menu::new(format!("Move {}'s frame {frame}", series.bowler(from)));
    let leave_correction = |cx: &mut Context| cx.act(Action::Escape);
    for (key, shift, label) in [
        ('d', Shift::Down, "With all since, one row down: a frame was missed"),
        ('u', Shift::Up, "With all since, one row up, over the frame before"),
    ] {
        menu.item(key, label, move |cx| {
            cx.edit(|series| {
                series.shift_frames(from, frame, shift).map(|()| "moved a run of frames".into())
            });
            leave_correction(cx);
        });
    }
    let game = |team| if team == from.team { from.game } else { series.up(team).game };
    let rows = (0..series.teams().len()).flat_map(|team| series.lineup(team, game(team)));
    for to in rows.filter(|&to| to != from && series[to].game().is_some()) {
        menu.numbered(format!("To {}", series.bowler(to)), move |cx| {
            cx.edit(|series| {
                let landed = series.move_frame(from, frame, to)?;
                Ok(format!("moved a frame to {}'s frame {landed}", series.bowler(to)))
            });
            leave_correction(cx);
        });
    }
    cx.open(menu);
}
