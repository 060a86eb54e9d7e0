//! The grid that a paper recap is typed into. It edits the live series.
//!
//! The grid has a row for each bowler and a box for each game, and is typed a row at a time. A box
//! is addressed by its `Seat`.

use std::mem;

use crate::{
    rules::Place,
    series::{Arrival, Away, Book, Edit, GameNumber, Score, Seat, Series, SeriesId},
    text::Name,
    tui::{
        commands::{Command, Key},
        context::{Context, Request},
        dialogs::{FieldError, Fields, Form, Menu},
        forms::{
            newcomer::{self, Newcomers},
            setup::{self, SetUpExtent},
        },
        motion::Motion,
        screens::Hint,
    },
};

/// The keys to name at the foot of the screen while the grid is open.
pub const HINTS: [Hint; 7] = [
    Hint { commands: &[Command::Absent], label: "absent" },
    Hint { commands: &[Command::Vacancy], label: "vacant" },
    Hint { commands: &[Command::Substitute], label: "substitute" },
    Hint { commands: &[Command::HandicapByHand], label: "handicap" },
    Hint { commands: &[Command::Details], label: "lineups" },
    Hint { commands: &[Command::Undo], label: "undo" },
    Hint { commands: &[Command::Cancel], label: "done" },
];

/// The most digits that a score has.
const SCORE_DIGITS: usize = 3;
const HANDICAP_FIELD_WIDTH: u16 = 40;

/// A paper recap that is being typed.
pub struct RecapGrid {
    series: SeriesId,
    /// The box being typed, whose game may not have been started. It is `None` after the last box.
    cursor: Option<Seat>,
    /// The digits of a score that is not yet whole.
    pub(super) typed: String,
}

impl RecapGrid {
    /// Opens on the live series, at its first empty box or else at its first box.
    pub fn new(context: &Context) -> RecapGrid {
        let series = context.live_series();
        let cursor = first_empty_box(series).or_else(|| all_boxes(series).first().copied());
        RecapGrid { series: context.scorebook.live().series, cursor, typed: String::new() }
    }

    /// Whether the grid's match is still the live series. An undo may have taken it away.
    pub fn is_on_live_series(&self, context: &Context) -> bool {
        context.scorebook.live().series == self.series
            && !context.scorebook.library().is_draft(self.series)
    }

    /// The box that the cursor is on or, if that has gone, the first empty box.
    pub(super) fn current_box(&self, series: &Series) -> Option<Seat> {
        match self.cursor {
            Some(seat) if all_boxes(series).contains(&seat) => Some(seat),
            _ => first_empty_box(series),
        }
    }

    /// Runs one of the grid's commands, and returns the grid unless it has closed.
    pub fn run(mut self, command: Command, context: &mut Context) -> Option<RecapGrid> {
        let boxes_in_a_row = match_games(context.live_series()).count();
        let is_typing = !self.typed.is_empty();
        match (command, self.current_box(context.live_series())) {
            (Command::Cancel | Command::Confirm, None) => return None,
            (Command::Cancel, _) if is_typing => self.typed.clear(),
            (Command::Cancel, _) => {
                warn_of_empty_box(context);
                return None;
            }
            (Command::Confirm, _) if is_typing => self.enter_typed_score(context),
            (Command::Unmark, _) if is_typing => {
                self.typed.pop();
            }
            (Command::Left | Command::Unmark, _) => self.move_cursor(Motion::Back, 1, context),
            (Command::Right | Command::Confirm, _) => self.move_cursor(Motion::Forward, 1, context),
            (Command::Up, _) => self.move_cursor(Motion::Back, boxes_in_a_row, context),
            (Command::Down, _) => self.move_cursor(Motion::Forward, boxes_in_a_row, context),
            (Command::Details, _) => setup::open(self.series, SetUpExtent::League, context),
            (Command::HandicapByHand, Some(seat)) => open_handicap_form(seat, context),
            (Command::Clear, Some(seat)) => {
                edit_or_warn([Edit::Arrive { seat, arrival: Arrival::CatchUp }], context);
            }
            (Command::Absent, Some(seat)) => self.mark_away(seat, Away::Absent, context),
            (Command::Vacancy, Some(seat)) => self.mark_away(seat, Away::Vacant, context),
            (Command::Substitute, Some(seat)) => ask_for_substitute(seat, context),
            _ => {}
        }
        Some(self)
    }

    /// Takes a key if it is a digit, and returns whether it was.
    ///
    /// A score goes in by itself at its third digit, so that a slip in one stays out of the next.
    pub fn type_digit(&mut self, key: Key, context: &mut Context) -> bool {
        let Some(digit) = context.keymap.digit_for(key) else { return false };
        if self.current_box(context.live_series()).is_none() {
            let finish = context.key_label(Command::Cancel);
            context.warn(format_args!(
                "Every score is in. {finish} to finish, or the arrows to correct one."
            ));
            return true;
        }
        self.typed.push(digit);
        if self.typed.len() == SCORE_DIGITS {
            self.enter_typed_score(context);
        }
        true
    }

    /// Enters what has been typed, and puts the cursor on another box.
    pub fn go_to(&mut self, seat: Seat, context: &mut Context) {
        self.enter_typed_score(context);
        self.cursor = Some(seat);
    }

    /// Moves by `distance` boxes, going round at the ends. From no box, it moves to the last.
    fn move_cursor(&mut self, motion: Motion, distance: usize, context: &mut Context) {
        let boxes = all_boxes(context.live_series());
        let current = self.current_box(context.live_series());
        let destination = match boxes.iter().position(|&seat| Some(seat) == current) {
            Some(mut index) => {
                for _ in 0..distance {
                    index = motion.move_wrapping(index, boxes.len());
                }
                index
            }
            None => boxes.len() - 1,
        };
        self.go_to(boxes[destination], context);
    }

    /// Moves on to the next box after `from` that wants a score.
    fn advance(&mut self, from: Seat, series: &Series) {
        let mut later_boxes =
            all_boxes(series).into_iter().skip_while(|&seat| seat != from).skip(1);
        self.cursor = later_boxes.find(|&seat| !is_filled(series, seat));
    }

    /// Puts the digits that have been typed, if there are any, into the current box.
    fn enter_typed_score(&mut self, context: &mut Context) {
        let typed = mem::take(&mut self.typed);
        let Some(seat) = self.current_box(context.live_series()) else { return };
        if typed.is_empty() {
            return;
        }
        match typed.parse::<Score>() {
            Ok(score) => self.enter_score(seat, score, context),
            Err(error) => context.warn(error),
        }
    }

    fn enter_score(&mut self, seat: Seat, score: Score, context: &mut Context) {
        if let Some(entry) = context.live_series().get(seat)
            && entry.game().is_some_and(|game| !game.is_empty())
        {
            // The game was scored throw by throw, and a total would discard its frames.
            if entry.bowled_score() == Some(score.get()) {
                self.advance(seat, context.live_series());
            } else {
                ask_about_frames(seat, score, context);
            }
            return;
        }
        let was_away = is_away(context.live_series(), seat);
        if !edit_or_warn([Edit::Total { seat, score }], context) {
            return;
        }
        context.warn_if_total_is_unlikely(seat);
        self.advance(seat, context.live_series());
        // Whoever has come after all has probably bowled the next game too.
        let next_game = Seat { game: seat.game.next(), ..seat };
        if was_away && is_away(context.live_series(), next_game) {
            self.cursor = Some(next_game);
        }
    }

    /// Marks a box as an absence or a vacancy. A vacancy also takes the row's later empty boxes.
    fn mark_away(&mut self, seat: Seat, away: Away, context: &mut Context) {
        self.typed.clear();
        let series = context.live_series();
        let mut edits = Vec::new();
        for marked in rest_of_the_row(series, seat).into_iter().rev() {
            let has_begun = series.get(marked).is_some_and(|entry| entry.has_begun());
            let is_left_vacant = away == Away::Vacant && !has_begun;
            if marked == seat || is_left_vacant {
                // Arriving clears whatever the box held.
                edits.push(Edit::Arrive { seat: marked, arrival: Arrival::CatchUp });
                edits.push(Edit::StandDown { seat: marked, away });
            }
        }
        if edit_or_warn(edits, context) {
            self.advance(seat, context.live_series());
        }
    }
}

/// The games of the match, whether or not they have been started.
pub fn match_games(series: &Series) -> impl Iterator<Item = GameNumber> + use<> {
    GameNumber::first(series.games_in_a_match())
}

/// Every box, in the order that they are typed.
fn all_boxes(series: &Series) -> Vec<Seat> {
    let mut boxes = Vec::new();
    for team in series.bowling_teams() {
        for starter in series.lineup(team, GameNumber::FIRST) {
            boxes.extend(match_games(series).map(|game| Seat { game, ..starter }));
        }
    }
    boxes
}

fn first_empty_box(series: &Series) -> Option<Seat> {
    all_boxes(series).into_iter().find(|&seat| !is_filled(series, seat))
}

/// Whether a box has a score. One in a game that has not been started goes by the game before.
fn is_filled(series: &Series, seat: Seat) -> bool {
    match series.get(seat) {
        Some(entry) => entry.has_begun() || entry.is_away(),
        None => series.row(seat).last().is_some_and(|last| series[last].is_away()),
    }
}

fn is_away(series: &Series, seat: Seat) -> bool {
    series.get(seat).is_some_and(|entry| entry.is_away())
}

/// Whose box it is, once its game has been started.
fn bowler_in(series: &Series, seat: Seat) -> Option<&Name> {
    if series.get(seat).is_some() { Some(series.bowler(seat)) } else { None }
}

/// A box and those after it in its row, up to the first that is another bowler's.
fn rest_of_the_row(series: &Series, from: Seat) -> Vec<Seat> {
    let first_bowler = bowler_in(series, from);
    let mut seats = Vec::new();
    for game in match_games(series).skip(from.game.index()) {
        let seat = Seat { game, ..from };
        let bowler = bowler_in(series, seat);
        if bowler.is_some() && bowler != first_bowler {
            break;
        }
        seats.push(seat);
    }
    seats
}

/// Makes edits to the live series, or warns that they were refused. Returns whether they were made.
fn edit_or_warn(edits: impl IntoIterator<Item = Edit>, context: &mut Context) -> bool {
    let edits = after_starting_every_game(context.live_series(), edits);
    match context.try_edit_live_series(edits) {
        Ok(()) => true,
        Err(refusal) => {
            context.warn(refusal);
            false
        }
    }
}

/// Puts before `edits` those that start every game, since an absence holds for the games to come.
fn after_starting_every_game(series: &Series, edits: impl IntoIterator<Item = Edit>) -> Vec<Edit> {
    let games_in_the_match = match_games(series).count();
    let mut trial = series.clone();
    let mut all_edits = Vec::new();
    for team in series.team_ids() {
        while trial.team(team).game_count() < games_in_the_match {
            if trial.apply(Edit::StartGame(team)).is_err() {
                break;
            }
            all_edits.push(Edit::StartGame(team));
        }
    }
    all_edits.extend(edits);
    all_edits
}

/// Warns of the first empty box in a match that has scores. A bowler who was skipped leaves a row
/// empty, and the scores after them on the wrong rows.
fn warn_of_empty_box(context: &mut Context) {
    let series = context.live_series();
    if series.has_begun()
        && let Some(seat) = first_empty_box(series)
    {
        let warning = format!(
            "{} has no score in game {}, so the match is unfinished. Was a bowler skipped?",
            series.slot(seat).name,
            seat.game
        );
        context.warn(warning);
    }
}

/// Asks whether a total should take the place of a game that was scored throw by throw.
fn ask_about_frames(seat: Seat, score: Score, context: &mut Context) {
    let bowler = context.live_series().bowler(seat);
    let mut menu = Menu::new(format!("{bowler}'s game {} has its frames", seat.game));
    menu.add_numbered_item("Correct the frames on the sheet", move |context: &mut Context| {
        context.request(Request::Correct { seat, place: Place::START })
    });
    menu.add_numbered_item(
        format!("Discard them, and keep only {score}"),
        move |context: &mut Context| {
            edit_or_warn([Edit::Total { seat, score }], context);
        },
    );
    context.open_dialog(menu);
}

/// Asks who bowls in this box, and in the rest of its bowler's games.
fn ask_for_substitute(from: Seat, context: &mut Context) {
    let series = context.live_series().clone();
    let seats = rest_of_the_row(&series, from);
    let title = format!("A substitute from game {}", from.game);
    newcomer::open_form(title, Newcomers::One, context, move |_, substitute| {
        let edits = seats.iter().map(|&seat| Edit::Substitute {
            seat,
            place: Place::START,
            bowler: substitute.clone(),
        });
        after_starting_every_game(&series, edits)
    });
}

/// Opens the form that sets a bowler's handicap for this match by hand.
fn open_handicap_form(seat: Seat, context: &mut Context) {
    let series = context.live_series();
    if series.league().handicap.is_none() {
        return context.inform("This match is bowled without handicap.");
    }
    let bowler = bowler_in(series, seat).unwrap_or(&series.slot(seat).name).clone();
    let mut fields = Fields::default();
    let field = fields.add_text("Handicap", HANDICAP_FIELD_WIDTH, series.book(&bowler).handicap);
    fields[field].set_placeholder("by the rules").set_help("For each game of this match only.");
    fields.lay_out_row([field.id]);

    let form = Form::new(bowler.as_str(), fields);
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let book = Book { handicap: fields.parse(field)?, ..context.live_series().book(&bowler) };
        let edit = Edit::SetAverage { bowler: bowler.clone(), book };
        context.try_edit_live_series(vec![edit]).map_err(FieldError::in_field(field))
    }));
}
