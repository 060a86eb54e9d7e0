//! Opening a season's match, setting its points by hand, and making matches of saved series.

use crate::{
    present::sheet::scores_in_brief,
    scorebook::{Change, Refused, Transaction},
    season::{Pairing, Season, WeekPlan, edits_to_take_in},
    series::{Edit, Ruling, SeasonId, SeriesId, TeamId},
    text::{clip_to_width, pluralize},
    tui::{
        commands::{Command, Tab},
        context::{Context, Request},
        dialogs::{FieldError, Fields, Form, Menu},
        forms::known_names,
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

/// Makes a match the live series, and goes to where its scores are entered. It warns if the
/// schedule does not have the match.
pub fn open_match(
    season: SeasonId,
    pairing: Pairing,
    occasion: Occasion,
    context: &mut Context,
) -> Result<(), Refused> {
    let week = pairing.week;
    context.scorebook.commit(Change::OpenMatch { season, pairing })?;
    context.request(match occasion {
        Occasion::Live => Request::SwitchTab(Tab::Score),
        Occasion::FromPaper => Request::OpenRecapGrid,
    });

    let library = context.scorebook.library();
    let programme = library.ledger(&library.seasons[&season]).into_reports().programme();
    let opened = context.live_series().id();
    let mut unscheduled = programme.iter().flat_map(WeekPlan::unscheduled_matches);
    if let Some(listing) = unscheduled.find(|listing| listing.series == Some(opened)) {
        let title = listing.title();
        let undo = context.key_label(Command::Undo);
        context
            .warn(format_args!("{title} is not on the schedule for week {week}. {undo} undoes."));
    }
    Ok(())
}

/// Opens the form in which a secretary sets a match's points, whatever was bowled.
pub fn open_points_form(id: SeriesId, context: &mut Context) {
    let series = context.scorebook.library()[id].clone();
    let Some(result) = series.result() else { return context.warn("Points need two teams.") };

    let mut fields = Fields::default();
    let [first_field, second_field] = TeamId::PAIR.map(|team| {
        let label = clip_to_width(series.team_name(team).as_str(), LABEL_WIDTH).to_string();
        fields.add_text(&label, FIELD_WIDTH, Some(result.award(team).won))
    });
    let old_reason = series.ruling().map(|ruling| ruling.reason.clone());
    let reason_field = fields.add_text("Reason", FIELD_WIDTH, old_reason);
    fields[reason_field]
        .allow_long_text()
        .set_help("It goes on the weekly sheet. Clear it to go by the pins again.");
    fields.lay_out_column([first_field.id, second_field.id, reason_field.id]);

    let form = Form::new("Points by hand", fields);
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let points = [
            fields.parse(first_field)?.unwrap_or_default(),
            fields.parse(second_field)?.unwrap_or_default(),
        ];
        let ruling = fields.parse(reason_field)?.map(|reason| Ruling { points, reason });
        if ruling.is_none() && points != result.points() {
            return Err(FieldError(reason_field.id, "say why the points are set by hand".into()));
        }
        let change = Change::Series { id, edits: vec![Edit::SetRuling(ruling)] };
        context.scorebook.commit(change).map_err(FieldError::in_field(reason_field))?;
        Ok(())
    }));
}

/// Offers the series whose games would fit the match. The one chosen then counts only there.
pub fn open_bowled_ahead_menu(id: SeriesId, context: &mut Context) {
    let library = context.scorebook.library();
    let series = &library[id];
    let Some(fixture) = series.fixture() else { return };
    let Some(season) = library.seasons.get(&fixture.season) else { return };
    let ledger = library.ledger(season);
    let newest_first = library.counted().rev();
    let candidates: Vec<_> = newest_first
        .filter_map(|ahead| Some((ahead, edits_to_take_in(series, ahead)?)))
        .take(MOST_SERIES_OFFERED)
        .collect();
    if candidates.is_empty() {
        context
            .inform("No saved series has games for just the bowlers who have none in this match.");
        return;
    }

    let mut menu = Menu::new("Which games were bowled ahead?");
    for (ahead, mut edits) in candidates {
        edits.extend(ledger.edits_to_date_games(series, fixture.week, ahead));
        let label = format!("{}  {}", ahead.date_label(), scores_in_brief(ahead));
        let description =
            format!("moved the games of {} into week {}", ahead.date_label(), fixture.week);
        let changes = [
            Change::Series { id, edits },
            Change::Series { id: ahead.id(), edits: vec![Edit::Discount] },
        ];
        let transaction = Transaction::library(changes).described_as(description);
        menu.add_numbered_item(label, |context: &mut Context| {
            context.commit_and_report(transaction)
        });
    }
    context.open_dialog(menu);
}

/// Offers the events of series that are in no season. The chosen event's series become matches.
pub fn open_gather_menu(season: &Season, context: &mut Context) {
    let library = context.scorebook.library();
    let loose_series = library.series_in_no_season();
    let events = known_names(loose_series.iter().copied(), |series| &series.details().event);
    if events.is_empty() {
        return context.inform("No series outside a season has an event's name.");
    }

    let ledger = library.ledger(season);
    let mut menu = Menu::new("Gather which event?");
    for event in events.into_iter().take(MOST_EVENTS_OFFERED) {
        let series_count = ledger.gather(&event, &loose_series).amendments.len();
        let label = format!("{event}: {}", pluralize(series_count, "series"));
        let change = Change::Gather { season: season.id, event };
        menu.add_numbered_item(label, |context: &mut Context| context.commit_and_report(change));
    }
    context.open_dialog(menu);
}
