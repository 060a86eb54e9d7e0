//! The forms and menus that start, gather and settle a season's matches.

use std::rc::Rc;

use jiff::civil::Date;

use super::state::SeasonState;
use crate::{
    present::sheet::scores_in_brief,
    scorebook::{Change, Transaction},
    season::{Listing, MatchState, Pairing, Season, WeekPlan, is_a_bye, taking_in},
    series::{Edit, Lanes, Progress, Ruling, SeasonId, SeriesId, TeamId, Week, days_between},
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
    programme: Vec<WeekPlan>,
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
        let mut names = self.season.teams.iter().map(|team| &team.name);
        let begun = names.find(|name| name.key().starts_with(&typed.key()) && !is_a_bye(&typed));
        let named = self.season.team_called(&typed).map(|team| &team.name).or(begun);
        Some(named.cloned().unwrap_or(typed))
    }

    /// The match on the schedule that the form is about.
    fn scheduled(&self, fields: &Fields, cx: &Context) -> Option<&Listing> {
        let team = self.team(fields, self.teams[0])?;
        let week = fields.get(self.week).ok().flatten().filter(|_| fields[self.week].is_edited());
        let opponents =
            self.team(fields, self.teams[1]).filter(|_| fields[self.teams[1]].is_edited());
        let listings = self.programme.iter().flat_map(|plan| &plan.matches);
        let mut theirs = listings.filter(|own| own.meeting.is_some() && own.has_team(&team));
        if let Some(week) = week {
            return theirs.find(|own| own.week == week);
        }
        // Opponents whose match was postponed mean that match, and not this week's.
        let postponed = |own: &&Listing| {
            own.state == MatchState::Postponed
                && opponents.as_ref().is_some_and(|name| own.has_team(name))
        };
        theirs.clone().find(postponed).or_else(|| due(theirs, self.occasion, cx))
    }

    /// The week and date that hold unless others are typed.
    fn likely(&self, fields: &Fields, cx: &Context) -> Result<(Week, Date), FieldFault> {
        let ledger = cx.book.library().ledger(&self.season);
        let typed = if fields[self.week].is_edited() { fields.get(self.week)? } else { None };
        let scheduled = self.scheduled(fields, cx);
        let week = typed.or(scheduled.map(|own| own.week)).unwrap_or_else(|| {
            self.team(fields, self.teams[0])
                .map_or(ledger.last_week().unwrap_or_default(), |team| ledger.next_week(&team))
        });
        match scheduled.map_or(ledger.date_of(week), |own| own.date) {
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

/// A forfeited match does too, until the opponents have bowled.
pub fn awaits_scores(listing: &Listing, cx: &Context) -> bool {
    listing.state != MatchState::Finished
        && listing.series.is_none_or(|id| cx.book.library()[id].progress() != Progress::Over)
}

/// Of some matches, the one to be entered next. At the lanes that is tonight's, even if earlier ones
/// were never entered.
fn due<'a>(
    listings: impl Iterator<Item = &'a Listing> + Clone,
    occasion: Occasion,
    cx: &Context,
) -> Option<&'a Listing> {
    let today = cx.book.clock.today();
    let waiting = listings.filter(|own| awaits_scores(own, cx));
    let mut open = waiting.clone().filter(|own| own.state != MatchState::Postponed);
    let days_away = |own: &&Listing| own.date.map(|date| days_between(today, date).abs());
    let tonight =
        waiting.filter(|own| days_away(own).is_some_and(|days| days <= 3)).min_by_key(days_away);
    let latest = open.clone().filter(|own| !own.is_a_bye()).map(|own| own.week).min();
    tonight
        .filter(|_| occasion == Occasion::Live)
        .or_else(|| open.find(|own| latest.is_none_or(|week| own.week >= week)))
}

/// Sets a match up, or opens it if that has been done.
pub fn choose_teams(shown: &SeasonState, occasion: Occasion, cx: &mut Context) {
    let (season, programme) = (&shown.season, shown.programme.clone());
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
    // Weeks from before the season was kept here are not waited for.
    let kept =
        programme.iter().position(|plan| plan.matches.iter().any(|own| own.series.is_some()));
    let programme = programme[kept.unwrap_or(0)..].to_vec();
    let scheduled =
        programme.iter().flat_map(|plan| &plan.matches).filter(|own| own.meeting.is_some());
    let is_known = own.is_some();
    let own = own.or_else(|| due(scheduled, occasion, cx)?.teams.iter().flatten().next().cloned());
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
    fields.focus(teams[usize::from(is_known)]);

    let ids = Rc::new(PairingFields {
        season: season.clone(),
        programme,
        occasion,
        teams,
        lanes,
        week,
        date,
    });
    let shown = ids.clone();
    let title = if occasion == Occasion::Live { "League night" } else { "A paper recap" };
    let form = Form::new(title, fields).kept_fresh(cx, move |fields, cx| {
        let (week, date) = shown.likely(fields, cx).ok().unzip();
        let team = shown.team(fields, teams[0]);
        let scheduled = shown.scheduled(fields, cx).zip(team).map(|(listing, team)| {
            let ([odd, even], mut pair) =
                (listing.names(), listing.lanes.iter().flat_map(|own| own.each()));
            let turned =
                pair.next().zip(pair.next()).map(|(first, other)| Lanes::pair(other, first));
            if odd.is(&team) { (even, listing.lanes) } else { (odd, turned) }
        });
        let (opponents, pair) = scheduled.unzip();
        fields[teams[1]].suggest(opponents);
        fields[lanes].suggest(pair.flatten());
        fields[shown.week].suggest(week);
        fields[shown.date].suggest(date);
    });
    cx.open(form.done(move |fields, cx: &mut Context| {
        let pairing = ids.read(fields, cx)?;
        open(ids.season.id, pairing, occasion, cx).map_err(FieldFault::at(teams[0]))
    }));
}

/// Opens a match, and says so if the schedule does not have it.
pub fn open(
    season: SeasonId,
    pairing: Pairing,
    occasion: Occasion,
    cx: &mut Context,
) -> Result<(), crate::scorebook::Refused> {
    let week = pairing.week;
    cx.book.commit(Change::OpenMatch(season, pairing))?;
    cx.request(if occasion == Occasion::Live {
        Request::Go(Tab::Score)
    } else {
        Request::TypeRecap
    });
    let library = cx.book.library();
    let programme = library.ledger(&library.seasons[&season]).reports().programme();
    let mut strays = programme.iter().flat_map(WeekPlan::strays);
    if let Some(stray) = strays.find(|own| own.series == Some(cx.series().id)) {
        cx.warn(format_args!(
            "{} is not on the schedule for week {week}. {} undoes.",
            stray.title(),
            cx.key(crate::tui::commands::Command::Undo)
        ));
    }
    Ok(())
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
            |cx: &mut Context| cx.commit(Transaction::library(changes).described_as(words)),
        );
    }
    cx.open(menu);
}

pub fn gather(season: &Season, cx: &mut Context) {
    let loose = cx.book.library().series_in_no_season();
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
