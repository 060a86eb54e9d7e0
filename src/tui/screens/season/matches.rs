//! Opening a season's match, setting its points by hand, and making matches of saved series.

use crate::{
    present::sheet::scores_in_brief,
    scorebook::{Change, Refused, Transaction},
    season::{Listing, MatchState, Pairing, Season, WeekPlan, taking_in},
    series::{Edit, Progress, Ruling, SeasonId, SeriesId, TeamId},
    text::{clip, counted},
    tui::{
        commands::{Command, Tab},
        context::{Context, Request},
        dialogs::{FieldFault, Fields, Form, Menu},
        forms::known,
    },
};

const FIELD_WIDTH: u16 = 44;
/// The columns that a form has for a field's label.
const LABEL_WIDTH: usize = 10;
/// A menu has digits for this many series.
const MOST_SERIES_OFFERED: usize = 9;
const MOST_EVENTS_OFFERED: usize = 30;

/// How a match's scores will come in.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// Throw by throw, on the Score screen.
    Live,
    /// As totals, typed from the paper recap.
    FromPaper,
}

/// Whether a match still has scores to come. A forfeited one does, until the opponents have bowled.
pub fn awaits_scores(listing: &Listing, context: &Context) -> bool {
    let library = context.book.library();
    listing.state != MatchState::Finished
        && listing.series.is_none_or(|id| library[id].progress() != Progress::Over)
}

/// Makes a match the live series, and goes to where its scores are entered. It warns if the
/// schedule does not have the match.
pub fn open_match(
    season: SeasonId,
    pairing: Pairing,
    occasion: Occasion,
    context: &mut Context,
) -> Result<(), Refused> {
    let week = pairing.week;
    context.book.commit(Change::OpenMatch(season, pairing))?;
    context.request(match occasion {
        Occasion::Live => Request::Go(Tab::Score),
        Occasion::FromPaper => Request::TypeRecap,
    });

    let library = context.book.library();
    let programme = library.ledger(&library.seasons[&season]).reports().programme();
    let opened = context.series().id();
    let mut unscheduled = programme.iter().flat_map(WeekPlan::strays);
    if let Some(listing) = unscheduled.find(|listing| listing.series == Some(opened)) {
        let title = listing.title();
        let undo = context.key(Command::Undo);
        context
            .warn(format_args!("{title} is not on the schedule for week {week}. {undo} undoes."));
    }
    Ok(())
}

/// Opens the form in which a secretary sets a match's points, whatever was bowled.
pub fn open_points_form(id: SeriesId, context: &mut Context) {
    let series = context.book.library()[id].clone();
    let Some(result) = series.result() else { return context.warn("Points need two teams.") };

    let mut fields = Fields::default();
    let [first_field, second_field] = TeamId::PAIR.map(|team| {
        let label = clip(series.team_name(team).as_str(), LABEL_WIDTH).to_string();
        fields.text(&label, FIELD_WIDTH, Some(result.award(team).won))
    });
    let old_reason = series.ruling().map(|ruling| ruling.reason.clone());
    let reason_field = fields.text("Reason", FIELD_WIDTH, old_reason);
    fields[reason_field]
        .long()
        .help("It goes on the weekly sheet. Clear it to go by the pins again.");
    fields.column([first_field.id, second_field.id, reason_field.id]);

    let form = Form::new("Points by hand", fields);
    context.open(form.done(move |fields, context: &mut Context| {
        let points = [
            fields.get(first_field)?.unwrap_or_default(),
            fields.get(second_field)?.unwrap_or_default(),
        ];
        let ruling = fields.get(reason_field)?.map(|reason| Ruling { points, reason });
        if ruling.is_none() && points != result.points() {
            return Err(FieldFault(reason_field.id, "say why the points are set by hand".into()));
        }
        let change = Change::Series(id, vec![Edit::SetRuling(ruling)]);
        context.book.commit(change).map_err(FieldFault::at(reason_field))?;
        Ok(())
    }));
}

/// Offers the series whose games would fit the match. The one chosen then counts only there.
pub fn open_bowled_ahead_menu(id: SeriesId, context: &mut Context) {
    let library = context.book.library();
    let series = &library[id];
    let Some(fixture) = series.fixture() else { return };
    let newest_first = library.counted().rev();
    let candidates: Vec<_> = newest_first
        .filter_map(|ahead| Some((ahead, taking_in(series, ahead)?)))
        .take(MOST_SERIES_OFFERED)
        .collect();
    if candidates.is_empty() {
        context.say("No saved series has games for just the bowlers who have none in this match.");
        return;
    }

    let mut menu = Menu::new("Which games were bowled ahead?");
    for (ahead, edits) in candidates {
        let label = format!("{}  {}", ahead.day(), scores_in_brief(ahead));
        let description = format!("moved the games of {} into week {}", ahead.day(), fixture.week);
        let changes = [Change::Series(id, edits), Change::Series(ahead.id(), vec![Edit::Discount])];
        let transaction = Transaction::library(changes).described_as(description);
        menu.numbered(label, |context: &mut Context| context.commit(transaction));
    }
    context.open(menu);
}

/// Offers the events of series that are in no season. The chosen event's series become matches.
pub fn open_gather_menu(season: &Season, context: &mut Context) {
    let library = context.book.library();
    let loose_series = library.series_in_no_season();
    let events = known(loose_series.iter().copied(), |series| &series.details().event);
    if events.is_empty() {
        return context.say("No series outside a season has an event's name.");
    }

    let ledger = library.ledger(season);
    let mut menu = Menu::new("Gather which event?");
    for event in events.into_iter().take(MOST_EVENTS_OFFERED) {
        let series_count = ledger.gather(&event, &loose_series).amendments.len();
        let label = format!("{event}: {}", counted(series_count, "series"));
        let change = Change::Gather(season.id, event);
        menu.numbered(label, |context: &mut Context| context.commit(change));
    }
    context.open(menu);
}
