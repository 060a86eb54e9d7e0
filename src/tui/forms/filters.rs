//! The form that narrows Games and Stats.

use std::fmt::Display;

use super::{balls, known};
use crate::{
    scorebook::Shown,
    series::{Format, Series},
    stats::{Filter, Wanted},
    text::{Name, fold},
    tui::{
        context::{Context, Request},
        dialogs::{Choice, Fields, Form},
    },
};

const COLUMNS: u16 = 24;

/// A choice among values, or of none of them.
fn pick<T: Clone + Display + PartialEq>(
    fields: &mut Fields,
    label: &str,
    options: Vec<T>,
    chosen: Option<&T>,
) -> Choice<Option<T>> {
    let key = |value: &T| fold(&value.to_string());
    let chosen = options.iter().find(|option| Some(key(option)) == chosen.map(key)).cloned();
    let options = options.into_iter().map(|option| (Some(option.clone()), option.to_string()));
    let field =
        fields.choice(label, COLUMNS, [(None, "all".into())].into_iter().chain(options), &chosen);
    fields[&field].help("←→ or a first letter chooses. Tab and ↑↓ move between fields.");
    field
}

pub fn form(filter: &Filter, shown: &[Shown]) -> Form<Context> {
    let library = || shown.iter().map(|shown| &*shown.series);
    let sorted = |mut names: Vec<Name>| {
        names.sort_by_cached_key(Name::key);
        names
    };
    fn owners(series: &Series) -> impl Iterator<Item = &Name> {
        let teams = series.starters().filter(|&seat| series[seat].is_baker());
        series.bowlers().chain(teams.map(|seat| series.bowler(seat)))
    }
    let mut fields = Fields::default();
    let mut names = |label, names, chosen| pick(&mut fields, label, sorted(names), chosen);
    let bowler = names("Bowler", known(library(), owners), filter.bowler.as_ref());
    let event =
        names("Event", known(library(), |series| &series.details.event), filter.event_name());
    let centre =
        names("Centre", known(library(), |series| &series.details.centre), filter.centre.as_ref());
    let pattern = names(
        "Pattern",
        known(library(), |series| series.seats().filter_map(|seat| series.pattern(seat))),
        filter.pattern.as_ref(),
    );
    let ball = names("Ball", known(library(), balls), filter.ball.as_ref());
    let teams =
        sorted(known(library(), |series| series.teams().iter().flat_map(|team| &team.name)));
    let format = pick(&mut fields, "Scoring", Format::ALL.into(), filter.format.as_ref());
    let [from, to] = [("From", filter.from), ("To", filter.to)]
        .map(|(label, date)| fields.text(label, COLUMNS, date));
    let lane = fields.text("Lane", COLUMNS, filter.lane);
    let game = fields.text("Game", COLUMNS, filter.game);
    let team = pick(&mut fields, "Team", teams, filter.team.as_ref());
    for (field, placeholder) in
        [(from.id, "the start"), (to.id, "today"), (lane.id, "all"), (game.id, "all")]
    {
        fields[field].placeholder(placeholder);
    }
    for row in [
        [bowler.id, event.id],
        [centre.id, pattern.id],
        [ball.id, format.id],
        [from.id, to.id],
        [lane.id, game.id],
    ] {
        fields.row(row);
    }
    fields.row([team.id]);
    let baker_throws = filter.baker_throws;
    Form::new("Filter", fields).done(move |fields, cx: &mut Context| {
        cx.request(Request::Filter(Filter {
            bowler: fields.chosen(&bowler),
            from: fields.get(from)?,
            to: fields.get(to)?,
            event: fields.chosen(&event).map(Wanted::Exactly),
            centre: fields.chosen(&centre),
            pattern: fields.chosen(&pattern),
            ball: fields.chosen(&ball),
            lane: fields.get(lane)?,
            game: fields.get(game)?,
            format: fields.chosen(&format),
            team: fields.chosen(&team),
            baker_throws,
        }));
        Ok(())
    })
}
