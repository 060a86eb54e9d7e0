//! The set-up form's teams and bowlers. A row is a slot, so retyping a name renames it.

use super::{AN_AVERAGE, average_field, known};
use crate::{
    series::{Book, Seat, Series, Slot, Team},
    store::Library,
    text::Name,
    tui::dialogs::{Fault, FieldId, Form},
};

pub struct Lineups(Vec<Lineup>);

struct Lineup {
    /// The team's name, and whether it bowls Baker.
    heading: Option<(FieldId, FieldId)>,
    rows: Vec<(FieldId, Option<FieldId>)>,
}

fn is_baker(series: &Series, team: usize) -> bool {
    series
        .teams()
        .get(team)
        .is_some_and(|own| own.slots().len() == 1 && series[series.up(team)].is_baker())
}

/// A team's bowlers as the form lists them.
fn bowlers(series: &Series, team: usize) -> Vec<Name> {
    match series.teams().get(team) {
        Some(_) if is_baker(series, team) => series[series.up(team)].rotation.clone(),
        team => team.iter().flat_map(|team| team.slots()).map(|slot| slot.name.clone()).collect(),
    }
}

/// A bowler's book in `after`. Once bowling has begun, what was copied in stays as it is unless
/// the event, the date or the bowler is new.
fn book(bowler: &Name, before: &Series, after: &Series, library: &[&Series]) -> Book {
    let kept = before.book(bowler);
    let same = (&before.details.event, before.date) == (&after.details.event, after.date);
    if same
        && before.has_begun()
        && before.is_league()
        && before.bowlers().any(|name| name.is(bowler))
    {
        return kept;
    }
    let found = after.look_up(bowler, library.iter().copied());
    Book { start: kept.start.or(found.start), ..found }
}

impl Lineups {
    pub fn new(form: &mut Form, series: &Series, league: bool, library: &Library) -> Lineups {
        let people = known(library.series(), Series::bowlers);
        let sides = known(library.series(), |series: &Series| {
            series.teams().iter().filter_map(|team| team.name.as_ref())
        });
        let teams = series.teams().len().max(if league { 2 } else { 1 });
        let most = (0..teams).map(|team| bowlers(series, team).len()).max().unwrap_or(0);
        let rows = if league { (most + 1).max(6) } else { most + 2 };
        let lineup = |team: usize| {
            let heading = league.then(|| {
                let name = form.text(
                    "Team",
                    26,
                    series.teams().get(team).and_then(|team| team.name.as_ref()),
                );
                form[name].known(&sides);
                let order = form.choice(
                    "Format",
                    26,
                    ["a game each", "Baker"],
                    is_baker(series, team).into(),
                );
                form[order].help("In a Baker game the bowlers take frames in turn. ←→ changes it.");
                (name, order)
            });
            let names = bowlers(series, team);
            let row = |slot: usize| {
                let name = form.text(
                    &format!("Bowler {}", slot + 1),
                    if league { 16 } else { 26 },
                    names.get(slot),
                );
                form[name].known(&people);
                let typed = names.get(slot).and_then(|name| series.book(name).typed());
                (name, league.then(|| average_field(form, "", 8, typed)))
            };
            Lineup { heading, rows: (0..rows).map(row).collect() }
        };
        let lineups: Vec<_> = (0..teams).map(lineup).collect();
        for pair in lineups.chunks(2) {
            if league {
                form.row(pair.iter().filter_map(|lineup| Some(lineup.heading?.0)));
                form.row(pair.iter().filter_map(|lineup| Some(lineup.heading?.1)));
            }
            for row in 0..rows {
                form.row(
                    pair.iter()
                        .flat_map(|lineup| [Some(lineup.rows[row].0), lineup.rows[row].1])
                        .flatten(),
                );
            }
        }
        Lineups(lineups)
    }

    pub fn name_of(&self, seat: Seat) -> FieldId {
        self.0[seat.team].rows[seat.slot].0
    }

    fn averages(&self, form: &Form) -> Vec<(Option<Name>, FieldId)> {
        let rows = self.0.iter().flat_map(|lineup| &lineup.rows);
        rows.filter_map(|&(name, average)| Some((form.name(name), average?))).collect()
    }

    /// Shows in each empty average what it would come to.
    pub fn show_averages(
        &self,
        form: &mut Form,
        before: &Series,
        after: &Series,
        library: &Library,
    ) {
        let library: Vec<_> = library.series().collect();
        for (bowler, field) in self.averages(form) {
            let average = bowler
                .map(|bowler| book(&bowler, before, after, &library).with_typed(None).average());
            form[field].placeholder(match average {
                Some(Some(average)) => format!("avg {average}"),
                Some(None) => "avg new".into(),
                None => String::new(),
            });
        }
    }

    pub fn save(
        &self,
        form: &Form,
        before: &Series,
        series: &mut Series,
        library: &Library,
    ) -> Result<(), Fault> {
        // Last first, since emptying a team removes it.
        for (team, lineup) in self.0.iter().enumerate().rev() {
            lineup.save(form, series, team)?;
        }
        let library: Vec<_> = library.series().filter(|_| series.is_league()).collect();
        for (bowler, field) in self.averages(form) {
            let (typed, Some(bowler)) = (form.parse(field, AN_AVERAGE)?, bowler) else { continue };
            let mut book = book(&bowler, before, series, &library);
            if typed.is_some() || before.book(&bowler).typed().is_some() {
                book = book.with_typed(typed);
            }
            series.set_book(&bowler, book);
        }
        Ok(())
    }
}

impl Lineup {
    fn save(&self, form: &Form, series: &mut Series, team: usize) -> Result<(), Fault> {
        let names: Vec<_> = self.rows.iter().map(|&(name, _)| form.name(name)).collect();
        let (title, baker) = match self.heading {
            Some((name, order)) => (form.name(name), form.chosen(order) == 1),
            None => (None, is_baker(series, team)),
        };
        let fault = |field, error: crate::series::EditError| Fault(field, error.to_string());
        let format = self.heading.map_or(self.rows[0].0, |(_, order)| order);
        if team >= series.teams().len() {
            let mut slots: Vec<_> = names.into_iter().flatten().map(Slot::new).collect();
            // Opponents whose names are not known can be one row.
            slots.extend(title.clone().filter(|_| slots.is_empty()).map(Slot::new));
            if !slots.is_empty() {
                series.add_team(Team::new(title, slots));
                baker
                    .then(|| series.toggle_baker(team))
                    .transpose()
                    .map_err(|e| fault(format, e))?;
            }
            return Ok(());
        }
        series.name_team(team, title.clone());
        if baker && is_baker(series, team) {
            let (seat, rotation) =
                (series.up(team), names.into_iter().flatten().collect::<Vec<_>>());
            if rotation.is_empty() {
                return Err(Fault(self.rows[0].0, "a Baker team needs a bowler".into()));
            }
            title.into_iter().for_each(|title| series.name_slot(seat, title));
            series[seat].rotation = rotation;
            series.carry_forward(seat);
            return Ok(());
        }
        if is_baker(series, team) {
            series.toggle_baker(team).map_err(|error| fault(format, error))?;
        }
        let (slots, teams) = (series.teams()[team].slots().len(), series.teams().len());
        for name in names.iter().skip(slots).flatten() {
            series.add_bowler(team, name.clone());
        }
        for (slot, name) in names.into_iter().enumerate().take(slots).rev() {
            let seat = Seat { game: 0, team, slot };
            match name {
                Some(name) => series.name_slot(seat, name),
                None => {
                    series.remove_slot(seat).map_err(|error| fault(self.rows[slot].0, error))?
                }
            }
        }
        if baker && series.teams().len() == teams {
            series.toggle_baker(team).map_err(|error| fault(format, error))?;
        }
        Ok(())
    }
}
