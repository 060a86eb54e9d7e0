//! The set-up form's teams and bowlers. A row is a slot, so retyping a name renames it.

use super::{AN_AVERAGE, average_field, known};
use crate::{
    series::{Book, EditError, Seat, Series, Slot, Team},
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

fn at(field: FieldId) -> impl Fn(EditError) -> Fault {
    move |error| Fault(field, error.to_string())
}

impl Lineup {
    fn save(&self, form: &Form, series: &mut Series, team: usize) -> Result<(), Fault> {
        let names: Vec<_> = self.rows.iter().map(|&(name, _)| form.name(name)).collect();
        let was_baker = is_baker(series, team);
        let (title, baker, format) = match self.heading {
            Some((name, order)) => (form.name(name), form.chosen(order) == 1, order),
            None => (None, was_baker, self.rows[0].0),
        };
        let teams = series.teams().len();
        let stands = if team >= teams {
            add_team(series, title, names)
        } else {
            series.name_team(team, title.clone());
            if baker && was_baker {
                return self.save_baker_order(series, team, title, names);
            } else if was_baker {
                series.toggle_baker(team).map_err(at(format))?;
            }
            self.save_slots(series, team, names)?;
            series.teams().len() == teams
        };
        if baker && stands {
            series.toggle_baker(team).map_err(at(format))?;
        }
        Ok(())
    }

    fn save_baker_order(
        &self,
        series: &mut Series,
        team: usize,
        title: Option<Name>,
        names: Vec<Option<Name>>,
    ) -> Result<(), Fault> {
        let (seat, order) = (series.up(team), names.into_iter().flatten().collect::<Vec<_>>());
        if order.is_empty() {
            return Err(Fault(self.rows[0].0, "a Baker team needs a bowler".into()));
        }
        if let Some(title) = title {
            series.name_slot(seat, title);
        }
        series.set_baker_order(seat, order).map_err(at(self.rows[0].0))
    }

    /// A blank removes its slot, and the team with its last.
    fn save_slots(
        &self,
        series: &mut Series,
        team: usize,
        names: Vec<Option<Name>>,
    ) -> Result<(), Fault> {
        let slots = series.teams()[team].slots().len();
        for name in names.iter().skip(slots).flatten() {
            series.add_bowler(team, name.clone());
        }
        for (slot, name) in names.into_iter().enumerate().take(slots).rev() {
            let seat = Seat { game: 0, team, slot };
            match name {
                Some(name) => series.name_slot(seat, name),
                None => series.remove_slot(seat).map_err(at(self.rows[slot].0))?,
            }
        }
        Ok(())
    }
}

/// Returns whether there was anything to add.
fn add_team(series: &mut Series, title: Option<Name>, names: Vec<Option<Name>>) -> bool {
    let mut slots: Vec<_> = names.into_iter().flatten().map(Slot::new).collect();
    // Opponents whose names are not known can be one row.
    slots.extend(title.clone().filter(|_| slots.is_empty()).map(Slot::new));
    let any = !slots.is_empty();
    if any {
        series.add_team(Team::new(title, slots));
    }
    any
}
