//! The form for a series' details, lineups and league rules. It fills in a [`SetUp`], and nothing
//! changes until that is applied.

mod lineups;
pub mod rules;

use std::rc::Rc;

use jiff::civil::Date;

use self::{lineups::Lineups, rules::RuleFields};
use super::known;
use crate::{
    scorebook::{Change, Refused},
    series::{Details, Edit, Lanes, League, Series, SeriesId, SetUp},
    text::{Name, Note},
    tui::{
        commands::Command,
        context::Context,
        dialogs::{Choice, FieldFault, Fields, Form, TextField},
    },
};

const WIDE: u16 = 26;

/// How much the form asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    NamesAndDetails,
    League,
}

struct SetUpFields {
    key: SeriesId,
    /// What the form was filled in from.
    shown: SetUp,
    event: TextField<Name>,
    date: TextField<Date>,
    centre: TextField<Name>,
    lanes: TextField<Lanes>,
    pattern: TextField<Name>,
    counts: Choice<bool>,
    note: TextField<Note>,
    rules: Option<RuleFields>,
    lineups: Lineups,
}

/// A league's series always gets the whole form.
pub fn open(key: SeriesId, extent: Extent, cx: &mut Context) {
    let set_up = cx.book.set_up_of(key);
    show(key, set_up, extent, cx);
}

fn show(key: SeriesId, mut set_up: SetUp, extent: Extent, cx: &mut Context) {
    if extent == Extent::League && !set_up.is_league() && cx.book.library()[key].game_count() <= 3 {
        set_up.league.games = set_up.league.games.or(League::USUAL_GAMES);
    }
    let extent = if set_up.is_league() { Extent::League } else { extent };
    let mut fields = Fields::default();
    let ids = Rc::new(SetUpFields::new(&mut fields, key, set_up, extent, cx));
    let (saving, extending, recalling) = (ids.clone(), ids.clone(), ids.clone());
    let title = if extent == Extent::League { "League set-up" } else { "Bowlers and details" };
    let mut form = Form::new(title, fields).done(move |fields, cx| saving.save(fields, cx));
    if extent == Extent::NamesAndDetails {
        form = form.button(Command::AddLeagueRules, "league", move |fields, cx| {
            extending.read(fields, cx).map(|typed| show(key, typed, Extent::League, cx))
        });
    }
    let form = form.button(Command::AsLastTime, "as last time", move |fields, cx| {
        recalling.as_last_time(fields, cx).map(|set_up| show(key, set_up, extent, cx))
    });
    cx.open(form.kept_fresh(cx, move |fields, cx| ids.show_averages(fields, cx)));
}

impl SetUpFields {
    fn new(fields: &mut Fields, key: SeriesId, shown: SetUp, extent: Extent, cx: &Context) -> Self {
        let details = &shown.details;
        let library = cx.book.library();
        let named = |fields: &mut Fields, label, pick: fn(&Details) -> &Option<Name>| {
            let field = fields.text(label, WIDE, pick(details).clone());
            fields[field].known(&known(library.counted(), |series: &Series| pick(&series.details)));
            field
        };
        let event = named(fields, "Event", |details| &details.event);
        let date = fields.text("Date", WIDE, shown.date);
        let centre = named(fields, "Centre", |details| &details.centre);
        let lanes = fields.text("Lanes", WIDE, details.lanes);
        let pattern = named(fields, "Pattern", |details| &details.pattern);
        let counts = fields.yes_or_no("Counts", WIDE, !details.uncounted);
        let note = fields.text("Note", 2 * WIDE + 13, details.note.clone());
        fields[note].long().help("Anything to remember about the night.");
        fields[date].help("Year, month and day, as in 2026-03-17.");
        fields[centre].help("The bowling centre. Stats can be filtered by it.");
        fields[pattern].help("The oil pattern, such as House. Stats can be filtered by it.");
        let recall = cx.key(Command::AsLastTime);
        fields[event].help(format!(
            "Everything is optional. {recall} brings back this event's last set-up."
        ));
        fields[lanes].help("7, or a pair such as 7-8. The first team starts on the first number.");
        fields[&counts].help("No keeps bumpers and drills out of statistics and averages.");
        for row in [
            &[event.id, date.id][..],
            &[centre.id, lanes.id],
            &[pattern.id, counts.id],
            &[note.id],
            &[],
        ] {
            fields.row(row.iter().copied());
        }
        let rules = (extent == Extent::League).then(|| RuleFields::new(fields, shown.league));
        if rules.is_some() {
            fields.row([]);
        }
        let lineups = Lineups::new(fields, &library[key], &shown, extent, library);
        if extent == Extent::NamesAndDetails {
            let up = library[key].up(Default::default());
            fields.focus(lineups.name_at(library[key].team(up.team).position(up.slot, up.game)));
        }
        SetUpFields {
            key,
            shown,
            event,
            date,
            centre,
            lanes,
            pattern,
            counts,
            note,
            rules,
            lineups,
        }
    }

    /// All but the lineups.
    fn read_heading(&self, fields: &Fields) -> Result<SetUp, FieldFault> {
        let details = Details {
            event: fields.name(self.event),
            centre: fields.name(self.centre),
            pattern: fields.name(self.pattern),
            lanes: fields.get(self.lanes)?,
            note: fields.get(self.note)?,
            uncounted: !fields.chosen(&self.counts),
        };
        let league =
            self.rules.as_ref().map_or(Ok(self.shown.league), |rules| rules.read(fields))?;
        Ok(SetUp {
            date: fields.get(self.date)?,
            details,
            league,
            teams: Vec::new(),
            season_books: self.shown.season_books.clone(),
        })
    }

    fn read(&self, fields: &Fields, cx: &Context) -> Result<SetUp, FieldFault> {
        let heading = self.read_heading(fields)?;
        let library = cx.book.library();
        let all: Vec<_> = library.counted().collect();
        let teams = self.lineups.read(fields, &library[self.key], &heading, &all)?;
        Ok(SetUp { teams, ..heading })
    }

    fn show_averages(&self, fields: &mut Fields, cx: &Context) {
        let library = cx.book.library();
        if let Ok(heading) = self.read_heading(fields) {
            let all: Vec<_> = library.counted().collect();
            self.lineups.show_averages(fields, &library[self.key], &heading, &all);
        }
    }

    fn as_last_time(&self, fields: &Fields, cx: &Context) -> Result<SetUp, FieldFault> {
        let typed = self.read(fields, cx)?;
        let library = cx.book.library();
        let series = &library[self.key];
        let all = library.counted().collect::<Vec<_>>();
        let last = series.last_time(&typed, &all).ok_or("there is no earlier series of this event");
        Ok(series.set_up_like(last.map_err(FieldFault::at(self.event))?, typed))
    }

    fn save(&self, fields: &Fields, cx: &mut Context) -> Result<(), FieldFault> {
        let edit = Edit::SetUp(self.read(fields, cx)?.into());
        let outcome = cx.book.commit(Change::Series(self.key, vec![edit])).map(drop);
        outcome.map_err(|refusal| match refusal {
            Refused::Series(error) => FieldFault::at(self.lineups.field_for(fields, &error))(error),
            other => FieldFault::at(fields.focused())(other),
        })
    }
}
