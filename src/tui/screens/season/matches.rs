//! The forms and menus that start, gather and settle a season's matches.

use std::rc::Rc;

use jiff::civil::Date;

use crate::{
    present::sheet::scores_in_brief,
    scorebook::{Change, Transaction},
    season::{Pairing, Season, is_a_bye, taking_in},
    series::{Edit, Lanes, Ruling, SeriesId, TeamId, Week},
    text::{Name, clip, counted},
    tui::{
        commands::Tab,
        context::{Context, Request},
        dialogs::{FieldFault, Fields, Form, Menu, TextField},
        forms::known,
    },
};

/// How a match's scores will come in.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Live,
    FromPaper,
}

struct PairingFields {
    season: Season,
    occasion: Occasion,
    teams: [TextField<Name>; 2],
    lanes: TextField<Lanes>,
    week: TextField<Week>,
    date: TextField<Date>,
}

impl PairingFields {
    /// A team by its name, the start of its name, or its number.
    fn team(&self, fields: &Fields, field: TextField<Name>) -> Option<Name> {
        let typed = fields.name(field)?;
        let teams = || self.season.teams.iter().map(|team| &team.name);
        let ends_with_it = |name: &&Name| name.as_str().rsplit(' ').next() == Some(typed.as_str());
        let numbered =
            typed.as_str().parse::<usize>().ok().and_then(|number| {
                teams().find(ends_with_it).or(teams().nth(number.checked_sub(1)?))
            });
        let begun =
            || teams().find(|name| name.key().starts_with(&typed.key()) && !is_a_bye(&typed));
        Some(
            teams()
                .find(|name| name.is(&typed))
                .or(numbered)
                .or_else(begun)
                .cloned()
                .unwrap_or(typed),
        )
    }

    /// The week and date that hold unless others are typed.
    fn likely(&self, fields: &Fields, cx: &Context) -> Result<(Week, Date), FieldFault> {
        let ledger = cx.book.library().ledger(&self.season);
        let typed = if fields[self.week].is_edited() { fields.get(self.week)? } else { None };
        let week = typed.unwrap_or_else(|| {
            self.team(fields, self.teams[0])
                .map_or(ledger.last_week().unwrap_or_default(), |team| ledger.next_week(&team))
        });
        match ledger.date_of(week) {
            Some(date) if self.occasion == Occasion::FromPaper => Ok((week, date)),
            _ => Ok((week, cx.book.clock.today())),
        }
    }

    fn read(&self, fields: &Fields, cx: &Context) -> Result<Pairing, FieldFault> {
        let [ours, theirs] = self.teams.map(|field| {
            self.team(fields, field)
                .ok_or_else(|| FieldFault(field.id, "type a team's name, or its number".into()))
        });
        let teams = [ours?, theirs?];
        if self.season.team(&teams[0]).is_none() {
            return Err(FieldFault(
                self.teams[0].id,
                format!("the season has no team {}", teams[0]),
            ));
        } else if teams[0].is(&teams[1]) {
            return Err(FieldFault(self.teams[1].id, "a team cannot bowl itself".into()));
        }
        let (week, date) = self.likely(fields, cx)?;
        let typed = if fields[self.date].is_edited() { fields.get(self.date)? } else { None };
        Ok(Pairing { teams, week, date: typed.unwrap_or(date), lanes: fields.get(self.lanes)? })
    }
}

/// Sets a match up, or opens it if that has been done.
pub fn choose_teams(season: &Season, occasion: Occasion, cx: &mut Context) {
    let mut fields = Fields::default();
    let names = season.teams.iter().map(|team| team.name.clone()).collect::<Vec<_>>();
    let owners =
        cx.book.owner().and_then(|owner| season.team_of(owner)).map(|team| team.name.clone());
    let own = match &names[..] {
        [only] => Some(only.clone()),
        _ if occasion == Occasion::Live => {
            owners.or_else(|| cx.book.library().ledger(season).team_last_scored())
        }
        _ => None,
    };
    let teams = [fields.text("Team", 30, own.clone()), fields.text("Against", 30, None::<Name>)];
    let (lanes, week, date) = (
        fields.text("Lanes", 30, None),
        fields.text("Week", 30, None),
        fields.text("Date", 30, None),
    );
    fields[teams[0]].known(&names).help("The start of its name is enough, or its number.");
    fields[teams[1]].known(&names).help("A team of the season, any other name, or Bye.");
    fields[lanes].help("Optional: 7-8. The first team starts on the first number.");
    fields[week].help("For games bowled ahead, type the week that they are for.");
    fields.column([teams[0].id, teams[1].id, lanes.id, week.id, date.id]);
    fields.focus(teams[usize::from(own.is_some())]);

    let ids = Rc::new(PairingFields { season: season.clone(), occasion, teams, lanes, week, date });
    let shown = ids.clone();
    let title = if occasion == Occasion::Live { "League night" } else { "A paper recap" };
    let form = Form::new(title, fields).kept_fresh(cx, move |fields, cx| {
        let (week, date) = shown.likely(fields, cx).ok().unzip();
        fields[shown.week].suggest(week);
        fields[shown.date].suggest(date);
    });
    cx.open(form.done(move |fields, cx: &mut Context| {
        let pairing = ids.read(fields, cx)?;
        cx.book
            .commit(Change::OpenMatch(ids.season.id, pairing))
            .map_err(FieldFault::at(teams[0]))?;
        cx.request(if occasion == Occasion::Live {
            Request::Go(Tab::Score)
        } else {
            Request::TypeRecap
        });
        Ok(())
    }));
}

pub fn set_points(key: SeriesId, cx: &mut Context) {
    let series = cx.book.library()[key].clone();
    let mut fields = Fields::default();
    let Some(result) = series.result() else { return cx.warn("Points need two teams.") };
    let points = TeamId::PAIR.map(|team| {
        fields.text(&clip(series.team_name(team).as_str(), 10), 44, Some(result.award(team).won))
    });
    let reason =
        fields.text("Reason", 44, series.ruling.as_ref().map(|ruling| ruling.reason.clone()));
    fields[reason].long().help("It goes on the weekly sheet. Clear it to go by the pins again.");
    fields.column([points[0].id, points[1].id, reason.id]);
    cx.open(Form::new("Points by hand", fields).done(move |fields, cx: &mut Context| {
        let [ours, theirs] = points.map(|field| fields.get(field));
        let points = [ours?.unwrap_or_default(), theirs?.unwrap_or_default()];
        let ruling = fields.get(reason)?.map(|reason| Ruling { points, reason });
        if ruling.is_none() && points != result.points() {
            return Err(FieldFault(reason.id, "say why the points are set by hand".into()));
        }
        cx.book
            .commit(Change::Series(key, vec![Edit::SetRuling(ruling)]))
            .map(drop)
            .map_err(FieldFault::at(reason))
    }));
}

/// Offers the series whose games would fit the match. The one chosen then counts only there.
pub fn bowled_ahead(key: SeriesId, cx: &mut Context) {
    const OFFERED: usize = 9;
    let library = cx.book.library();
    let series = &library[key];
    let Some(fixture) = &series.fixture else { return };
    let fitting =
        library.counted().rev().filter_map(|ahead| Some((ahead, taking_in(series, ahead)?)));
    let fitting: Vec<_> = fitting.take(OFFERED).collect();
    if fitting.is_empty() {
        return cx
            .say("No saved series has games for just the bowlers who have none in this match.");
    }
    let mut menu = Menu::new("Which games were bowled ahead?");
    for (ahead, edits) in fitting {
        let words = format!("moved the games of {} into week {}", ahead.day(), fixture.week);
        let changes = [Change::Series(key, edits), Change::Series(ahead.id, vec![Edit::Discount])];
        menu.numbered(
            format!("{}  {}", ahead.day(), scores_in_brief(ahead)),
            |cx: &mut Context| cx.commit(Transaction::new(words, changes)),
        );
    }
    cx.open(menu);
}

pub fn gather(season: &Season, cx: &mut Context) {
    let loose = cx.book.library().loose();
    let events = known(loose.iter().copied(), |series| &series.details.event);
    if events.is_empty() {
        return cx.say("No series outside a season has an event's name.");
    }
    let mut menu = Menu::new("Gather which event?");
    let (ledger, id) = (cx.book.library().ledger(season), season.id);
    for event in events.into_iter().take(30) {
        let series = counted(ledger.gather(&event, &loose).amendments.len(), "series");
        menu.numbered(format!("{event}: {series}"), move |cx: &mut Context| {
            cx.commit(Change::Gather(id, event))
        });
    }
    cx.open(menu);
}
