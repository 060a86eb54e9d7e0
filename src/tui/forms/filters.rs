//! The form that narrows Games and Stats.

use std::fmt::Display;

use super::{A_DATE, balls, known};
use crate::{
    scorebook::Shown,
    series::{Format, GameNumber, Series},
    stats::{Filter, Wanted},
    text::{Name, fold},
    tui::{
        context::{Context, Request},
        dialogs::{FieldId, Fields, Form},
    },
};

const COLUMNS: u16 = 24;

/// A choice among values, or of none of them.
struct Pick<T>(FieldId, Vec<T>);

impl<T: Clone + Display> Pick<T> {
    fn new(fields: &mut Fields, label: &str, options: Vec<T>, chosen: Option<&T>) -> Pick<T> {
        let key = |value: &T| fold(&value.to_string());
        let chosen = options
            .iter()
            .position(|option| Some(key(option)) == chosen.map(key))
            .map_or(0, |at| at + 1);
        let labels = ["all".to_string()].into_iter().chain(options.iter().map(T::to_string));
        let field = fields.choice(label, COLUMNS, labels, chosen);
        fields[field].help("←→ or a first letter chooses. Tab and ↑↓ move between fields.");
        Pick(field, options)
    }

    fn get(&self, fields: &Fields) -> Option<T> {
        self.1.get(fields.chosen(self.0).checked_sub(1)?).cloned()
    }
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
    let mut names = |label, names, chosen| Pick::new(&mut fields, label, sorted(names), chosen);
    let bowler = names("Bowler", known(library(), owners), filter.bowler.as_ref());
    let event =
        names("Event", known(library(), |series| &series.details.event), filter.event_name());
    let centre =
        names("Centre", known(library(), |series| &series.details.centre), filter.centre.as_ref());
    let pattern = names(
        "Pattern",
        known(library(), |series| &series.details.pattern),
        filter.pattern.as_ref(),
    );
    let ball = names("Ball", known(library(), balls), filter.ball.as_ref());
    let teams =
        sorted(known(library(), |series| series.teams().iter().flat_map(|team| &team.name)));
    let format = Pick::new(&mut fields, "Scoring", Format::ALL.into(), filter.format.as_ref());
    let [from, to] = [("From", filter.from), ("To", filter.to)]
        .map(|(label, date)| fields.text(label, COLUMNS, date));
    let lane = fields.text("Lane", COLUMNS, filter.lane);
    let game = fields.text("Game", COLUMNS, filter.game);
    let team = Pick::new(&mut fields, "Team", teams, filter.team.as_ref());
    for (field, placeholder) in [(from, "the start"), (to, "today"), (lane, "all"), (game, "all")] {
        fields[field].placeholder(placeholder);
    }
    for row in
        [[bowler.0, event.0], [centre.0, pattern.0], [ball.0, format.0], [from, to], [lane, game]]
    {
        fields.row(row);
    }
    fields.row([team.0]);
    let baker_throws = filter.baker_throws;
    Form::new("Filter", fields).done(move |fields, cx: &mut Context| {
        cx.request(Request::Filter(Filter {
            bowler: bowler.get(fields),
            from: fields.parse(from, A_DATE)?,
            to: fields.parse(to, A_DATE)?,
            event: event.get(fields).map(Wanted::Exactly),
            centre: centre.get(fields),
            pattern: pattern.get(fields),
            ball: ball.get(fields),
            lane: fields.parse(lane, "a lane's number")?,
            game: fields.parse::<GameNumber>(game, "a game's number")?,
            format: format.get(fields),
            team: team.get(fields),
            baker_throws,
        }));
        Ok(())
    })
}
