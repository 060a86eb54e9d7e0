//! Taking in what a file says of a match that is here already.

use super::{
    finding::{is_same_team, week_of},
    lineup::{RowMatching, TeamIn, without_any_scores},
    moving::Moves,
    planner::{PlannedMatch, SeasonPlanner},
};
use crate::{
    import::plan::{
        draft::place_of,
        games::{GameId, games_of},
        overlap::{OverlapAnswer, OverlapDoubt},
    },
    series::{Book, Edit, Seat, Series, SeriesId, SlotId, Team, TeamId},
    text::{Name, join, or_blank, or_dash},
};

/// Where the rows of one of the file's teams are in a match that is here.
struct Placing {
    team: TeamId,
    /// The row here of each row in the file.
    rows: Vec<SlotId>,
    /// The rows of the file whose bowlers have scores in the match already.
    known_rows: Vec<SlotId>,
}

impl<'a> SeasonPlanner<'a, '_> {
    /// Takes in what the file says of a match that is here. `answer` is given if the user has
    /// already taken the file's side on it.
    pub(super) fn revise(
        &mut self,
        in_file: &'a Series,
        here: &'a Series,
        answer: Option<OverlapAnswer>,
    ) -> PlannedMatch {
        let mut teams = here.teams().to_vec();
        let mut placings = Vec::new();
        for team in in_file.bowling_teams() {
            let file_team = TeamIn { series: in_file, team };
            let same = here
                .team_ids()
                .find(|&other| is_same_team(file_team.get(), here.team(other), &self.season));
            placings.push(match same {
                Some(team) => {
                    let (lined_up, placing) =
                        self.line_up(file_team, TeamIn { series: here, team }, answer);
                    teams[team.index()] = lined_up;
                    placing
                }
                None => {
                    teams.push(without_any_scores(file_team.get()));
                    let rows = file_team.get().slot_ids().collect();
                    Placing {
                        team: TeamId::from_index(teams.len() - 1),
                        rows,
                        known_rows: Vec::new(),
                    }
                }
            });
        }

        let mut revised = here.clone();
        if teams != here.teams() {
            let books = in_file.books().iter().filter(|(name, _)| !here.has_name(name));
            revised = self.enrol(revised.with_teams(teams).with_books(books.cloned()));
        }
        if in_file.bye().is_some() {
            revised = revised.with_bye();
        }
        let revised = self.with_the_files_details(revised, in_file, answer);
        if revised != *here {
            self.draft.report.revised += 1;
            *self.draft.series_mut(here.id()) = revised;
        }

        for (team, placing) in in_file.bowling_teams().zip(placings) {
            self.take_in_scores(TeamIn { series: in_file, team }, here.id(), &placing, answer);
        }
        let newcomers = in_file.bowlers().filter(|name| is_new_to(here, name)).cloned().collect();
        PlannedMatch { id: here.id(), newcomers }
    }

    fn line_up(
        &mut self,
        in_file: TeamIn,
        here: TeamIn,
        answer: Option<OverlapAnswer>,
    ) -> (Team, Placing) {
        let places =
            self.season.rules.lineup.map_or(here.get().slots().len(), |size| size.get().into());
        let matching = RowMatching::new(in_file.get(), here);
        let replace = matching.lacks_room(in_file.get(), here.get(), places)
            && answer.unwrap_or_else(|| {
                self.ask(OverlapDoubt::OtherLineup, in_file.series, here.series)
            }) == OverlapAnswer::Replace;
        let (team, rows) = matching.line_up(in_file.get(), here.get(), places, replace);
        for &slot in &matching.unmentioned {
            let name = &here.get().slot(slot).name;
            if team.slots().any(|row| row.name == *name) {
                let remark = "not in the file's lineup, and stays. If that is wrong, correct the match's lineup";
                self.draft.report.warn(format!("{name}, {}", here.series.heading()), remark);
            } else {
                for game in here.games_of_row(slot) {
                    self.draft.report.list_removal(place_of(game), game.entry());
                }
            }
        }
        (team, Placing { team: here.team, rows, known_rows: matching.known_rows(here.get()) })
    }

    fn take_in_scores(
        &mut self,
        in_file: TeamIn<'a>,
        id: SeriesId,
        placing: &Placing,
        answer: Option<OverlapAnswer>,
    ) {
        let mut moves = Moves::new();
        self.find_likenesses(in_file, &placing.known_rows, &mut moves);
        for game in games_of(in_file.series).filter(|game| game.seat.team == in_file.team) {
            let seat = Seat {
                team: placing.team,
                slot: placing.rows[game.seat.slot.index()],
                ..game.seat
            };
            let series = self.draft.series(id);
            let is_here =
                series.get(seat).is_some_and(|entry| entry.source.is_some() || entry.has_begun());
            if !is_here {
                let entry = self.arriving_entry(game, &moves);
                self.draft.series_mut(id).fill_seat(seat, entry);
            } else if answer == Some(OverlapAnswer::Replace) {
                self.draft.overwrite_game(game, GameId { series: id, seat });
            } else {
                self.draft.update_game(game, GameId { series: id, seat });
            }
        }
    }

    /// Gives a match the lanes and the overriding averages that the file states. It takes the
    /// file's week and date only if it had none that mattered, or the user has said so.
    fn with_the_files_details(
        &mut self,
        here: Series,
        in_file: &Series,
        answer: Option<OverlapAnswer>,
    ) -> Series {
        let mut edits = Vec::new();
        let mut changes = Vec::new();
        let is_moving = answer == Some(OverlapAnswer::Replace);
        let takes_date = is_moving || here.date().is_none() || !here.has_begun();
        let date = if takes_date { in_file.date().or(here.date()) } else { here.date() };
        let has_every_team = in_file.teams().len() >= here.teams().len();
        let lanes = if has_every_team {
            in_file.details().lanes.or(here.details().lanes)
        } else {
            here.details().lanes
        };
        if (date, lanes) != (here.date(), here.details().lanes) {
            edits.push(Edit::Reschedule { date, lanes });
            changes.push(format!("now on {}, lanes {}", or_dash(date), or_blank(lanes)));
        }
        if is_moving && week_of(in_file) != week_of(&here) {
            edits.push(Edit::SetFixture(in_file.fixture().cloned()));
            changes.push(format!("now in week {}", or_blank(week_of(in_file))));
        }
        for (bowler, book) in in_file.books() {
            if let Some(average) = book.fixed
                && Some(average.get()) != here.book(bowler).average()
            {
                edits.push(Edit::SetAverage {
                    bowler: bowler.clone(),
                    book: Book { fixed: Some(average), ..here.book(bowler) },
                });
                changes.push(format!("{bowler}'s average that night is now {average}"));
            }
        }
        if changes.is_empty() {
            return here;
        }
        let place = format!("{}, {}", here.teams_label(), here.heading());
        self.draft.report.list_difference(place, join(changes, "; "));
        here.edited(edits).unwrap_or(here)
    }
}

/// Whether a bowler is not in a match, or only holds a place that an earlier file had no row for.
fn is_new_to(here: &Series, bowler: &Name) -> bool {
    let mut their_seats = here.seats().filter(|&seat| here.bowler(seat).is_same_as(bowler));
    let is_imported = here.seats().any(|seat| here[seat].source.is_some());
    !here.has_name(bowler) || (is_imported && !their_seats.any(|seat| here.has_score(seat)))
}
