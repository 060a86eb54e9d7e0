//! The commands for one bowler, and their menu: the things that happen on a real night.

use super::{bag, prompts, subject::Subject};
use crate::{
    rules::{NoTap, Place, Scoring},
    series::{Arrival, Away, Edit, Play, Seat},
    tui::{commands::Command, context::Context, dialogs::Menu, forms::record},
};

const FORMATS: [(Command, Scoring); 5] = [
    (Command::StandardScoring, Scoring::Standard),
    (Command::NoTap9, Scoring::NoTap(NoTap::Nine)),
    (Command::NoTap8, Scoring::NoTap(NoTap::Eight)),
    (Command::NoTap7, Scoring::NoTap(NoTap::Seven)),
    (Command::CurrentFrame, Scoring::CurrentFrame),
];

impl Subject {
    pub fn run(self, command: Command, cx: &mut Context) {
        let seat = self.seat;
        if !self.allows(command) {
            return cx.warn(format_args!("That does not apply to {} now.", self.title()));
        }
        match command {
            Command::More => cx.open(self.menu()),
            Command::AddBowler => prompts::add_bowler(self, cx),
            Command::Substitute => prompts::substitute(self, cx),
            Command::Total => prompts::total(self, cx),
            Command::ChooseBall => bag::open(self, cx),
            Command::BallAndNotes => prompts::ball_and_notes(self, cx),
            Command::LastGameNotes => prompts::ball_and_notes(self.in_the_last_game(), cx),
            Command::BowlerRecord => {
                let is_next =
                    self.entry().due().is_some() && !self.is_selected && !self.entry().is_baker();
                record::open(self.thrower(), is_next.then_some((seat, self.place)), cx);
            }
            Command::ScoringFormat => cx.open(self.format_menu()),
            Command::FramesInstead | Command::CatchUp => {
                cx.edit(Edit::Arrive(seat, Arrival::CatchUp))
            }
            Command::JoinLate => cx.edit(Edit::Arrive(seat, Arrival::FromHere)),
            Command::Absent => cx.edit(Edit::StandDown(seat, Away::Absent)),
            Command::Vacancy => cx.edit(Edit::StandDown(seat, Away::Vacant)),
            Command::GoHome => cx.edit(Edit::GoHome(seat)),
            Command::BowlEarlier => cx.edit(Edit::BowlEarlier(seat)),
            Command::RemoveBowler => cx.edit(Edit::Withdraw(seat)),
            _ => self.rescore(command, cx),
        }
    }

    fn in_the_last_game(self) -> Subject {
        let seat = self.just_ended.unwrap_or(self.seat);
        let last = self.series[seat].game().and_then(|game| game.shots().last());
        Subject {
            seat,
            place: last.map_or(Place::START, |shot| shot.place()),
            just_ended: None,
            ..self
        }
    }

    /// Rescoring a finished game can lose throws, so it takes more than a stray key.
    fn rescore(&self, command: Command, cx: &mut Context) {
        let Some(&(_, scoring)) = FORMATS.iter().find(|&&(own, _)| own == command) else { return };
        if self.entry().game().is_some_and(|game| game.due().is_none()) && !self.is_selected {
            let game = self.seat.game;
            let select = cx.key(Command::EarlierThrow);
            cx.warn(format_args!("Game {game} is finished. To rescore it, select one of its throws with {select} first."));
        } else {
            cx.edit(Edit::Rescore(self.seat, scoring));
        }
    }

    fn allows(&self, command: Command) -> bool {
        let (entry, Seat { game, team, slot }) = (self.entry(), self.seat);
        // Someone bowling alone sees nothing of leagues.
        let in_company = self.series.is_league() || !self.series.is_solo() || entry.is_away();
        match command {
            Command::LastGameNotes => self.just_ended.is_some(),
            Command::FramesInstead => matches!(entry.play, Play::Total(..)),
            Command::CatchUp | Command::JoinLate => {
                in_company && (entry.is_away() || entry.due().is_some())
            }
            Command::Absent | Command::Vacancy | Command::RemoveBowler => {
                in_company && !entry.has_begun()
            }
            Command::GoHome => in_company && entry.due().is_some(),
            Command::BowlEarlier => self.series.team(team).position(slot, game) > 0,
            Command::Substitute => {
                in_company && (entry.is_away() || entry.due().is_some() || self.is_selected)
            }
            _ => true,
        }
    }

    fn menu(&self) -> Menu<Context> {
        let mut menu = Menu::new(self.title());
        let last_game = self.just_ended.map(|seat| format!("Notes on game {}", seat.game));
        for (command, label) in [
            (Command::BallAndNotes, "Ball and notes"),
            (Command::LastGameNotes, last_game.as_deref().unwrap_or_default()),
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
            (Command::AddBowler, "Add bowlers"),
            (Command::Details, "Names and details"),
            (Command::League, "League set-up"),
            (Command::PreviousGame, "Previous game"),
            (Command::NextGame, "Next game"),
            (Command::Recap, "Recap"),
            (Command::NewSeries, "New series"),
            (Command::Quit, "Quit"),
        ] {
            let is_unasked_for = command == Command::League && !self.series.is_league();
            if self.allows(command) && !is_unasked_for {
                menu.command(command, label);
            }
        }
        menu
    }

    fn format_menu(&self) -> Menu<Context> {
        let mut menu =
            Menu::new(format!("{} is scored as {}", self.title(), self.series.scoring(self.seat)));
        for (command, scoring) in FORMATS {
            menu.command(command, scoring.to_string());
        }
        menu
    }
}
