//! The form that narrows Games and Stats.

use std::fmt::Display;

use super::setup::known;
use crate::{
    series::{Format, Series},
    stats::{Filter, Wanted},
    text::{Name, fold, listed},
    tui::{
        context::{Request, Shown},
        dialogs::{FieldId, Form},
        keymap::Key,
    },
};

const COLUMNS: u16 = 24;

/// A choice among values, or of none of them.
struct Pick<T>(FieldId, Vec<T>);

impl<T: Clone + Display> Pick<T> {
    fn new(form: &mut Form, label: &str, options: Vec<T>, chosen: Option<&T>) -> Pick<T> {
        let key = |value: &T| fold(&value.to_string());
        let chosen = options
            .iter()
            .position(|option| Some(key(option)) == chosen.map(key))
            .map_or(0, |at| at + 1);
        let labels = ["all".to_string()].into_iter().chain(options.iter().map(T::to_string));
        let field = form.choice(label, COLUMNS, labels, chosen);
        form[field].help("←→ or a first letter chooses. Tab and ↑↓ move between fields.");
        Pick(field, options)
    }

    fn get(&self, form: &Form) -> Option<T> {
        self.1.get(form.chosen(self.0).checked_sub(1)?).cloned()
    }
}

fn event(filter: &Filter) -> Option<&Name> {
    filter.event.as_ref().map(|(Wanted::Exactly(name) | Wanted::Containing(name))| name)
}

pub fn form(filter: &Filter, shown: &[Shown]) -> Form {
    let library = || shown.iter().map(|shown| &*shown.series);
    let sorted = |mut names: Vec<Name>| {
        names.sort_by_cached_key(Name::key);
        names
    };
    fn owners(series: &Series) -> impl Iterator<Item = &Name> {
        let teams = series.seats_in(0).filter(|&seat| series[seat].is_baker());
        series.bowlers().chain(teams.map(|seat| series.bowler(seat)))
    }
    fn balls(series: &Series) -> impl Iterator<Item = &Name> {
        series.seats().flat_map(|seat| series[seat].balls.values())
    }
    let mut form = Form::new("Filter");
    let mut names = |label, names, chosen| Pick::new(&mut form, label, sorted(names), chosen);
    let bowler = names("Bowler", known(library(), owners), filter.bowler.as_ref());
    let event = names("Event", known(library(), |series| &series.details.event), event(filter));
    let centre =
        names("Centre", known(library(), |series| &series.details.centre), filter.centre.as_ref());
    let pattern = names(
        "Pattern",
        known(library(), |series| &series.details.pattern),
        filter.pattern.as_ref(),
    );
    let ball = names("Ball", known(library(), balls), filter.ball.as_ref());
    let format = Pick::new(&mut form, "Scoring", Format::ALL.into(), filter.format.as_ref());
    let [from, to] = [("From", filter.from), ("To", filter.to)]
        .map(|(label, date)| form.text(label, COLUMNS, date));
    let lane = form.text("Lane", COLUMNS, filter.lane);
    let game = form.text("Game", COLUMNS, filter.game.map(|game| game + 1));
    for (field, placeholder) in [(from, "the start"), (to, "today"), (lane, "all"), (game, "all")] {
        form[field].placeholder(placeholder);
    }
    for row in
        [[bowler.0, event.0], [centre.0, pattern.0], [ball.0, format.0], [from, to], [lane, game]]
    {
        form.row(row);
    }
    form.button(Key::Enter, "done", move |form, cx| {
        let a_date = "a date such as 2026-03-17";
        cx.request(Request::Filter(Filter {
            bowler: bowler.get(form),
            from: form.parse(from, a_date)?,
            to: form.parse(to, a_date)?,
            event: event.get(form).map(Wanted::Exactly),
            centre: centre.get(form),
            pattern: pattern.get(form),
            ball: ball.get(form),
            lane: form.parse(lane, "a lane's number")?,
            game: form
                .parse::<std::num::NonZeroUsize>(game, "a game's number")?
                .map(|game| game.get() - 1),
            format: format.get(form),
        }));
        Ok(())
    });
    form
}

/// What a filter asks for, other than its bowler and the `usual` format.
pub fn summary(filter: &Filter, usual: Option<Format>) -> String {
    let names =
        [event(filter), filter.centre.as_ref(), filter.pattern.as_ref(), filter.ball.as_ref()];
    let rest = [
        filter.from.map(|date| format!("from {date}")),
        filter.to.map(|date| format!("to {date}")),
        filter.lane.map(|lane| format!("lane {lane}")),
        filter.game.map(|game| format!("game {}", game + 1)),
        (filter.format != usual)
            .then(|| filter.format.map_or("all formats".into(), |format| format.to_string())),
    ];
    listed(names.map(|name| name.map(Name::to_string)).into_iter().chain(rest).flatten(), " · ")
}
