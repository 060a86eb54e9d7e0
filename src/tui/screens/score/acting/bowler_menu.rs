//! The commands for one bowler, and their menu: the things that happen on a real night.

use super::{bag, ball_and_notes, prompts};
use crate::{
    rules::{NoTap, Scoring},
    series::{Arrival, Away, Edit, Play, Seat},
    tui::{
        commands::Command, context::Context, dialogs::Menu, forms::record,
        screens::score::state::Subject,
    },
};

/// Each way to score a game, with the command that chooses it.
const SCORING_COMMANDS: [(Command, Scoring); 5] = [
    (Command::StandardScoring, Scoring::Standard),
    (Command::NoTap9, Scoring::NoTap(NoTap::Nine)),
    (Command::NoTap8, Scoring::NoTap(NoTap::Eight)),
    (Command::NoTap7, Scoring::NoTap(NoTap::Seven)),
    (Command::CurrentFrame, Scoring::CurrentFrame),
];

/// Runs a command that is about one bowler's game. Any other command does nothing.
pub fn run_for_bowler(command: Command, subject: Subject, context: &mut Context) {
    if !applies_to(command, &subject) {
        context.warn(format_args!("That does not apply to {} now.", subject.title()));
        return;
    }
    let seat = subject.seat;
    match command {
        Command::More => context.open_dialog(bowler_menu(&subject)),
        Command::AddBowler => prompts::ask_for_bowlers(&subject, context),
        Command::Substitute => prompts::ask_for_substitute(&subject, context),
        Command::Total => prompts::ask_for_total(&subject, context),
        Command::ChooseBall => bag::open(subject, context),
        Command::BallAndNotes => ball_and_notes::open(subject, context),
        Command::LastGameNotes => ball_and_notes::open(subject.in_game_just_ended(), context),
        Command::BowlerRecord => open_bowler_record(&subject, context),
        Command::ScoringFormat => context.open_dialog(scoring_menu(&subject)),
        Command::FramesInstead | Command::CatchUp => {
            context.edit_live_series(Edit::Arrive { seat, arrival: Arrival::CatchUp });
        }
        Command::JoinLate => {
            context.edit_live_series(Edit::Arrive { seat, arrival: Arrival::FromHere })
        }
        Command::Absent => context.edit_live_series(Edit::StandDown { seat, away: Away::Absent }),
        Command::Vacancy => context.edit_live_series(Edit::StandDown { seat, away: Away::Vacant }),
        Command::GoHome => context.edit_live_series(Edit::GoHome(seat)),
        Command::BowlEarlier => context.edit_live_series(Edit::BowlEarlier(seat)),
        Command::RemoveBowler => context.edit_live_series(Edit::Withdraw(seat)),
        _ => {
            if let Some(scoring) = scoring_chosen_by(command) {
                rescore(&subject, scoring, context);
            }
        }
    }
}

/// Whether a command makes sense for the subject's game as it stands.
fn applies_to(command: Command, subject: &Subject) -> bool {
    let series = &subject.series;
    let entry = subject.entry();
    let Seat { game, team, slot } = subject.seat;
    // Someone bowling alone sees nothing of leagues.
    let is_in_company = series.is_league() || !series.is_solo() || entry.is_away();
    let could_still_bowl = entry.is_away() || entry.due().is_some();
    match command {
        Command::LastGameNotes => subject.just_ended.is_some(),
        Command::FramesInstead => matches!(entry.play, Play::Total { .. }),
        Command::CatchUp | Command::JoinLate => is_in_company && could_still_bowl,
        Command::Absent | Command::Vacancy | Command::RemoveBowler => {
            is_in_company && !entry.has_begun()
        }
        Command::GoHome => is_in_company && entry.due().is_some(),
        Command::BowlEarlier => series.team(team).position(slot, game) > 0,
        Command::Substitute => is_in_company && (could_still_bowl || subject.is_selected),
        _ => true,
    }
}

/// Opens the thrower's hand and usual balls. New balls are also used from their next throw, if the
/// subject is that throw.
fn open_bowler_record(subject: &Subject, context: &mut Context) {
    let entry = subject.entry();
    let is_next_throw = entry.due().is_some() && !subject.is_selected && !entry.is_baker();
    let next_throw = if is_next_throw { Some((subject.seat, subject.place)) } else { None };
    record::open(subject.thrower(), next_throw, context);
}

fn scoring_chosen_by(command: Command) -> Option<Scoring> {
    let (_, scoring) = SCORING_COMMANDS.into_iter().find(|&(chooser, _)| chooser == command)?;
    Some(scoring)
}

/// Rescoring a finished game can lose throws, so it takes more than a stray key.
fn rescore(subject: &Subject, scoring: Scoring, context: &mut Context) {
    let is_finished = subject.entry().game().is_some_and(|game| game.due().is_none());
    if is_finished && !subject.is_selected {
        let game = subject.seat.game;
        let select_key = context.key_label(Command::EarlierThrow);
        context.warn(format_args!(
            "Game {game} is finished. To rescore it, select one of its throws with {select_key} \
             first."
        ));
    } else {
        context.edit_live_series(Edit::Rescore { seat: subject.seat, scoring });
    }
}

fn bowler_menu(subject: &Subject) -> Menu<Context> {
    let last_game_label = match subject.just_ended {
        Some(seat) => format!("Notes on game {}", seat.game),
        None => String::new(),
    };
    let items = [
        (Command::BallAndNotes, "Ball and notes"),
        (Command::LastGameNotes, last_game_label.as_str()),
        (Command::ScoringFormat, "Scoring format"),
        (Command::Total, "Enter a total only"),
        (Command::FramesInstead, "Enter frames instead"),
        (Command::CatchUp, "Here now: catches up"),
        (Command::JoinLate, "Here now: joins at this frame"),
        (Command::Absent, "Absent"),
        (Command::Vacancy, "Vacancy"),
        (Command::GoHome, "Goes home"),
        (Command::BowlEarlier, "Bowls earlier in the order"),
        (Command::Substitute, "A substitute takes over"),
        (Command::RemoveBowler, "Remove from the lineup"),
        (Command::BowlerRecord, "Hand and usual balls"),
        (Command::SpareBook, "Spare book"),
        (Command::AddBowler, "Add bowlers"),
        (Command::Details, "Names and details"),
        (Command::League, "League set-up"),
        (Command::PreviousGame, "Previous game"),
        (Command::NextGame, "Next game"),
        (Command::Recap, "Recap"),
        (Command::NewSeries, "New series"),
        (Command::Quit, "Quit"),
    ];
    let mut menu = Menu::new(subject.title());
    for (command, label) in items {
        // The league set-up works anywhere, but is offered only to those who bowl in a league.
        let is_hidden = command == Command::League && !subject.series.is_league();
        if applies_to(command, subject) && !is_hidden {
            menu.add_command(command, label);
        }
    }
    menu
}

fn scoring_menu(subject: &Subject) -> Menu<Context> {
    let current = subject.series.scoring(subject.seat);
    let mut menu = Menu::new(format!("{} is scored as {current}", subject.title()));
    for (command, scoring) in SCORING_COMMANDS {
        menu.add_command(command, scoring.to_string());
    }
    menu
}
