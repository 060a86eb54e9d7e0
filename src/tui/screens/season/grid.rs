//! The grid that a paper recap is typed into, across each bowler. It edits the live series.

use crate::{
    rules::Place,
    series::{Arrival, Away, Book, Edit, GameNumber, Score, Seat, Series, SeriesId},
    tui::{
        commands::{Command, Key},
        context::{Context, Request},
        dialogs::{FieldFault, Fields, Form, Menu},
        forms::{
            newcomer::{self, Newcomers},
            setup::{self, Extent},
        },
        motion::Motion,
        screens::Hint,
    },
};

pub const HINTS: [Hint; 7] = [
    Hint { commands: &[Command::Absent], label: "absent" },
    Hint { commands: &[Command::Vacancy], label: "vacant" },
    Hint { commands: &[Command::Substitute], label: "substitute" },
    Hint { commands: &[Command::HandicapByHand], label: "handicap" },
    Hint { commands: &[Command::Details], label: "lineups" },
    Hint { commands: &[Command::Undo], label: "undo" },
    Hint { commands: &[Command::Cancel], label: "done" },
];

pub struct RecapGrid {
    series: SeriesId,
    /// Its game may not have been started. `None` after the last.
    cursor: Option<Seat>,
    /// The digits of a score that is not yet whole.
    pub(super) typed: String,
}

pub fn games(series: &Series) -> impl DoubleEndedIterator<Item = GameNumber> + Clone + use<> {
    GameNumber::first(series.games_in_a_match())
}

/// In the order that they are typed.
fn boxes(series: &Series) -> Vec<Seat> {
    series.starters().flat_map(|row| games(series).map(move |game| Seat { game, ..row })).collect()
}

/// Whether a box has a score. One in a game that has not been started goes by the game before.
fn is_filled(series: &Series, seat: Seat) -> bool {
    match series.get(seat) {
        Some(entry) => entry.has_begun() || entry.is_away(),
        None => series.row(seat).last().is_some_and(|last| series[last].is_away()),
    }
}

/// A bowler who was skipped leaves a row empty, and the scores after them on the wrong rows.
fn point_out_blanks(cx: &mut Context) {
    let series = cx.series().clone();
    if let Some(seat) =
        boxes(&series).into_iter().find(|&seat| series.has_begun() && !is_filled(&series, seat))
    {
        let bowler = &series.slot(seat).name;
        cx.warn(format_args!(
            "{bowler} has no score in game {}, so the match is unfinished. Was a bowler skipped?",
            seat.game
        ));
    }
}

fn set_handicap(seat: Seat, cx: &mut Context) {
    let series = cx.series();
    if series.league.handicap.is_none() {
        return cx.say("This match is bowled without handicap.");
    }
    let bowler = series.get(seat).map_or(&series.slot(seat).name, |_| series.bowler(seat)).clone();
    let mut fields = Fields::default();
    let pins = fields.text("Handicap", 40, series.book(&bowler).handicap);
    fields[pins].placeholder("by the rules").help("For each game of this match only.");
    fields.row([pins.id]);
    cx.open(Form::new(bowler.as_str(), fields).done(move |fields, cx: &mut Context| {
        let book = Book { handicap: fields.get(pins)?, ..cx.series().book(&bowler) };
        cx.try_edit(vec![Edit::SetAverage(bowler.clone(), book)]).map_err(FieldFault::at(pins))
    }));
}

impl RecapGrid {
    pub fn new(cx: &Context) -> RecapGrid {
        let all = boxes(cx.series());
        let cursor =
            all.iter().find(|&&seat| !is_filled(cx.series(), seat)).or(all.first()).copied();
        RecapGrid { series: cx.book.live().series, cursor, typed: String::new() }
    }

    pub fn is_current(&self, cx: &Context) -> bool {
        cx.book.live().series == self.series && !cx.book.library().is_draft(self.series)
    }

    /// It returns to the first empty box if its own has gone.
    pub(super) fn seat(&self, series: &Series) -> Option<Seat> {
        let all = boxes(series);
        self.cursor
            .filter(|seat| all.contains(seat))
            .or(all.into_iter().find(|&seat| !is_filled(series, seat)))
    }

    /// Makes edits with every game started, since an absence holds for those to come.
    fn edit(cx: &mut Context, edits: impl IntoIterator<Item = Edit>) -> bool {
        let outcome = cx.try_edit(RecapGrid::with_every_game(cx.series(), edits));
        outcome.map_err(|refusal| cx.warn(refusal)).is_ok()
    }

    fn with_every_game(series: &Series, edits: impl IntoIterator<Item = Edit>) -> Vec<Edit> {
        let mut ready = series.clone();
        let mut starts = Vec::new();
        for team in series.team_ids() {
            while ready.team(team).game_count() < games(series).count()
                && ready.apply(Edit::StartGame(team)).is_ok()
            {
                starts.push(Edit::StartGame(team));
            }
        }
        starts.into_iter().chain(edits).collect()
    }

    /// The box and those after it in its row, as far as the same bowler has them.
    fn rest_of_the_row(series: &Series, from: Seat) -> Vec<Seat> {
        let bowler = |seat: Seat| series.get(seat).map(|_| series.bowler(seat));
        let rest = games(series).skip(from.game.index()).map(|game| Seat { game, ..from });
        rest.take_while(|&seat| bowler(seat).is_none_or(|own| Some(own) == bowler(from))).collect()
    }

    /// On to the next box that wants a score.
    fn advance(&mut self, from: Seat, series: &Series) {
        let mut later = boxes(series).into_iter().skip_while(|&seat| seat != from).skip(1);
        self.cursor = later.find(|&seat| !is_filled(series, seat));
    }

    fn enter(&mut self, cx: &mut Context) {
        let (Some(seat), typed) = (self.seat(cx.series()), std::mem::take(&mut self.typed)) else {
            return;
        };
        let is_away = |seat, series: &Series| series.get(seat).is_some_and(|entry| entry.is_away());
        let was_away = is_away(seat, cx.series());
        let next = Seat { game: seat.game.next(), ..seat };
        match typed.parse::<Score>() {
            _ if typed.is_empty() => {}
            Ok(score)
                if let Some(entry) = cx
                    .series()
                    .get(seat)
                    .filter(|own| own.game().is_some_and(|game| !game.is_empty())) =>
            {
                if entry.own_score() == Some(score.get()) {
                    return self.advance(seat, cx.series());
                }
                RecapGrid::ask_about_frames(seat, score, cx);
            }
            Ok(score) if RecapGrid::edit(cx, [Edit::Total(seat, score)]) => {
                cx.query_total(seat);
                self.advance(seat, cx.series());
                // Whoever has come after all has probably bowled the next game too.
                if was_away && is_away(next, cx.series()) {
                    self.cursor = Some(next);
                }
            }
            Ok(_) => {}
            Err(why) => cx.warn(why),
        }
    }

    /// A total in place of a game that was scored throw by throw would discard its frames.
    fn ask_about_frames(seat: Seat, score: Score, cx: &mut Context) {
        let bowler = cx.series().bowler(seat);
        let mut menu = Menu::new(format!("{bowler}'s game {} has its frames", seat.game));
        menu.numbered("Correct the frames on the sheet", move |cx: &mut Context| {
            cx.request(Request::Correct(seat, Place::START))
        });
        menu.numbered(format!("Discard them, and keep only {score}"), move |cx: &mut Context| {
            RecapGrid::edit(cx, [Edit::Total(seat, score)]);
        });
        cx.open(menu);
    }

    /// A score goes in by itself at its third digit, so that a slip in one stays out of the next.
    pub fn type_in(&mut self, key: Key, cx: &mut Context) -> bool {
        let Some(digit) = cx.keymap.digit(key) else { return false };
        if self.seat(cx.series()).is_none() {
            cx.warn(format_args!(
                "Every score is in. {} to finish, or the arrows to correct one.",
                cx.key(Command::Cancel)
            ));
            return true;
        }
        self.typed.push(digit);
        if self.typed.len() == 3 {
            self.enter(cx);
        }
        true
    }

    pub fn go_to(&mut self, seat: Seat, cx: &mut Context) {
        self.enter(cx);
        self.cursor = Some(seat);
    }

    fn step(&mut self, motion: Motion, stride: usize, cx: &mut Context) {
        let all = boxes(cx.series());
        let at = all.iter().position(|&seat| Some(seat) == self.seat(cx.series()));
        let to = at
            .map_or(all.len() - 1, |at| (0..stride).fold(at, |at, _| motion.around(at, all.len())));
        self.go_to(all[to], cx);
    }

    /// Returns itself unless it has closed.
    pub fn run(mut self, command: Command, cx: &mut Context) -> Option<RecapGrid> {
        let across = games(cx.series()).count();
        let seat = self.seat(cx.series());
        let mut rest =
            seat.map(|seat| RecapGrid::rest_of_the_row(cx.series(), seat)).unwrap_or_default();
        match (command, seat) {
            (Command::Cancel | Command::Confirm, None) => return None,
            (Command::Cancel, _) if self.typed.is_empty() => {
                point_out_blanks(cx);
                return None;
            }
            (Command::HandicapByHand, Some(seat)) => set_handicap(seat, cx),
            (Command::Cancel, _) => self.typed.clear(),
            (Command::Confirm, _) if self.typed.is_empty() => self.step(Motion::Forward, 1, cx),
            (Command::Confirm, _) => self.enter(cx),
            (Command::Unmark, _) if self.typed.pop().is_some() => {}
            (Command::Left | Command::Unmark, _) => self.step(Motion::Back, 1, cx),
            (Command::Right, _) => self.step(Motion::Forward, 1, cx),
            (Command::Up, _) => self.step(Motion::Back, across, cx),
            (Command::Down, _) => self.step(Motion::Forward, across, cx),
            (Command::Details, _) => setup::open(self.series, Extent::League, cx),
            (Command::Clear, Some(seat)) => {
                _ = RecapGrid::edit(cx, [Edit::Arrive(seat, Arrival::CatchUp)])
            }
            (Command::Absent | Command::Vacancy, Some(seat)) => {
                let away = if command == Command::Absent { Away::Absent } else { Away::Vacant };
                self.typed.clear();
                rest.retain(|&later| {
                    later == seat
                        || away == Away::Vacant
                            && !cx.series().get(later).is_some_and(|entry| entry.has_begun())
                });
                if RecapGrid::edit(
                    cx,
                    rest.iter().rev().flat_map(|&seat| {
                        [Edit::Arrive(seat, Arrival::CatchUp), Edit::StandDown(seat, away)]
                    }),
                ) {
                    self.advance(seat, cx.series());
                }
            }
            (Command::Substitute, Some(seat)) => {
                let series = cx.series().clone();
                newcomer::ask(
                    format!("A substitute from game {}", seat.game),
                    Newcomers::One,
                    cx,
                    move |_, bowler| {
                        RecapGrid::with_every_game(
                            &series,
                            rest.iter()
                                .map(|&seat| Edit::Substitute(seat, Place::START, bowler.clone())),
                        )
                    },
                );
            }
            _ => {}
        }
        Some(self)
    }
}
