//! The form for a series' details, lineups and league rules.

mod lineups;

use std::{num::NonZeroU8, rc::Rc};

use self::lineups::Lineups;
use crate::{
    series::{Details, HandicapRule, League, Score, Series},
    store::{self, Library},
    text::{Name, Note},
    tui::{
        context::Context,
        dialogs::{Fault, FieldId, Form},
        keymap::Key,
    },
};

const WIDE: u16 = 26;
const NARROW: u16 = 13;
const A_SCORE: &str = "a number from 0 to 300";

/// The names that `pick` finds in the library, the latest first.
pub fn known<'a, I: IntoIterator<Item = &'a Name>>(
    library: impl DoubleEndedIterator<Item = &'a Series>,
    pick: impl Fn(&'a Series) -> I,
) -> Vec<Name> {
    let mut seen = std::collections::HashSet::new();
    let spellings = library.rev().flat_map(pick).filter(|name| seen.insert(name.as_str()));
    let mut keys = std::collections::HashSet::new();
    spellings.filter(|name| keys.insert(name.key())).cloned().collect()
}

struct Fields {
    event: FieldId,
    date: FieldId,
    centre: FieldId,
    lanes: FieldId,
    pattern: FieldId,
    counts: FieldId,
    note: FieldId,
    rules: Option<Rules>,
    lineups: Lineups,
}

struct Rules {
    percent: FieldId,
    basis: FieldId,
    negative: FieldId,
    games: FieldId,
    absent: FieldId,
    vacant: FieldId,
    game_points: FieldId,
    total_points: FieldId,
}

/// Opens the form. Without `league` it has only names and details, unless the series is a league's.
pub fn open(key: store::Key, league: bool, cx: &mut Context) {
    cx.library.ensure_loaded();
    let series = cx.library[key].clone();
    let league = league || series.is_league();
    let mut form = Form::new(if league { "League set-up" } else { "Bowlers and details" });
    let fields = Rc::new(Fields::new(&mut form, &series, league, &cx.library));
    let (saving, extending, recalling) = (fields.clone(), fields.clone(), fields.clone());
    form.button(Key::Enter, "done", move |form, cx| saving.save(form, key, cx));
    if !league {
        form.focus(fields.lineups.name_of(series.up(0)));
        form.button(Key::Ctrl('l'), "league", move |form, cx| {
            extending.save(form, key, cx).map(|()| open(key, true, cx))
        });
    }
    form.button(Key::Ctrl('r'), "as last time", move |form, cx| {
        recall(key, form.name(recalling.event), cx).map_err(|reason| Fault(recalling.event, reason))
    });
    form.keep_fresh(cx, move |form, cx| {
        let mut preview = Series::clone(&cx.library[key]);
        preview.details.event = form.name(fields.event);
        fields.lineups.show_averages(form, &cx.library[key], &preview, &cx.library);
    });
    cx.open(form);
}

/// Takes the set-up of the event's last series or, with no event named, of the last event.
fn recall(key: store::Key, event: Option<Name>, cx: &mut Context) -> Result<(), String> {
    let own = cx.library[key].order();
    let library: Vec<_> = cx.library.series().filter(|other| other.order() < own).collect();
    let wanted = |other: &&&Series| match (&event, &other.details.event) {
        (Some(wanted), Some(found)) => found.key().starts_with(&wanted.key()),
        (Some(_), None) => false,
        (None, found) => found.is_some() || other.is_league(),
    };
    let exact = |other: &&&Series| {
        event.as_ref().zip(other.details.event.as_ref()).is_some_and(|(a, b)| a.is(b))
    };
    let last = library.iter().rfind(exact).or(library.iter().rfind(wanted));
    let last = last.ok_or("there is no earlier series of this event")?;
    let mut series = Series::clone(&cx.library[key]);
    series.set_up_like(last);
    if series.is_league() {
        let unbooked = series.bowlers().filter(|bowler| series.book(bowler) == Default::default());
        for bowler in unbooked.cloned().collect::<Vec<_>>() {
            series.set_book(&bowler, series.look_up(&bowler, library.iter().copied()));
        }
    }
    let label = format!("set up as on {}", last.heading());
    cx.try_edit(key, |own| {
        *own = series;
        Ok::<_, String>(label)
    })?;
    open(key, false, cx);
    Ok(())
}

impl Fields {
    fn new(form: &mut Form, series: &Series, league: bool, library: &Library) -> Fields {
        let (details, all) = (&series.details, library.series());
        let named = |form: &mut Form, label, pick: fn(&Series) -> &Option<Name>| {
            let field = form.text(label, WIDE, pick(series).as_ref());
            form[field].known(&known(all.clone(), pick));
            field
        };
        let event = named(form, "Event", |series| &series.details.event);
        let date = form.text("Date", WIDE, series.date);
        let centre = named(form, "Centre", |series| &series.details.centre);
        let lanes = form.text("Lanes", WIDE, details.lanes);
        let pattern = named(form, "Pattern", |series| &series.details.pattern);
        let counts = form.yes_or_no("Counts", WIDE, !details.uncounted);
        let note = form.text("Note", 2 * WIDE + 12, details.note.as_ref());
        form[event].help("Everything is optional. Ctrl-R brings back this event's last set-up.");
        form[lanes].help("7, or a pair such as 7-8. The first team starts on the first number.");
        form[counts].help("No keeps bumpers and drills out of statistics and averages.");
        for row in [&[event, date][..], &[centre, lanes], &[pattern, counts], &[note], &[]] {
            form.row(row.iter().copied());
        }
        let rules = league.then(|| Rules::new(form, series));
        let lineups = Lineups::new(form, series, league, library);
        Fields { event, date, centre, lanes, pattern, counts, note, rules, lineups }
    }

    fn save(&self, form: &Form, key: store::Key, cx: &mut Context) -> Result<(), Fault> {
        let before = cx.library[key].clone();
        let mut series = Series::clone(&before);
        series.date = form.parse(self.date, "a date such as 2026-03-17")?;
        series.details = Details {
            event: form.name(self.event),
            centre: form.name(self.centre),
            pattern: form.name(self.pattern),
            lanes: form.parse(self.lanes, "a lane such as 7, or a pair such as 7-8")?,
            note: Note::new(form.get(self.note)),
            uncounted: !form.is_yes(self.counts),
        };
        if let Some(rules) = &self.rules {
            series.league = rules.read(form)?;
        }
        self.lineups.save(form, &before, &mut series, &cx.library)?;
        cx.try_edit(key, |own| {
            *own = series;
            Ok("changed the details".into())
        })
    }
}

impl Rules {
    fn new(form: &mut Form, series: &Series) -> Rules {
        let League { handicap, games, absent_penalty, vacant_score, game_points, total_points } =
            series.league;
        let games =
            games.or(NonZeroU8::new(3).filter(|_| !series.is_league() && series.games() <= 3));
        let rules = Rules {
            percent: form.text("Handicap%", NARROW, handicap.map(|rule| rule.percent)),
            basis: form.text("Basis", NARROW, handicap.map(|rule| rule.basis)),
            negative: form.yes_or_no(
                "Negative",
                NARROW,
                handicap.is_some_and(|rule| rule.negative),
            ),
            games: form.text("Games", NARROW, games),
            absent: form.text("Absent by", NARROW, Some(absent_penalty)),
            vacant: form.text("Vacancy", NARROW, Some(vacant_score)),
            game_points: form.text("Game pts", NARROW, Some(game_points)),
            total_points: form.text("Total pts", NARROW, Some(total_points)),
        };
        form[rules.percent]
            .placeholder("scratch")
            .help("The 90 in 90% of 220. Leave it blank for scratch.");
        form[rules.basis].help("The 220 in 90% of 220.");
        form[rules.negative].help("Whether an average above the basis gives pins back.");
        form[rules.games].placeholder("any").help("After this many, a stray key starts no more.");
        form[rules.absent].help("An absent bowler scores their average less this.");
        form[rules.vacant].help("What a vacancy scores, before handicap.");
        form[rules.game_points].help("Points for each game won. A tie halves them.");
        form[rules.total_points].help("Points for total pins.");
        form.row([rules.percent, rules.basis, rules.negative]);
        form.row([rules.games, rules.absent, rules.vacant]);
        form.row([rules.game_points, rules.total_points]);
        form.row([]);
        rules
    }

    fn read(&self, form: &Form) -> Result<League, Fault> {
        let percent = form.get(self.percent).trim_end_matches('%');
        let handicap = match (percent.parse::<u8>(), form.parse::<Score>(self.basis, A_SCORE)?) {
            (_, None) if percent.is_empty() => None,
            (Ok(percent @ ..=100), Some(basis)) => {
                Some(HandicapRule { percent, basis, negative: form.is_yes(self.negative) })
            }
            (Ok(..=100), None) => {
                return Err(Fault(self.basis, "a handicap needs a basis, such as 220".into()));
            }
            _ => {
                return Err(Fault(
                    self.percent,
                    "a handicap needs a percentage from 0 to 100".into(),
                ));
            }
        };
        let (usual, points) = (League::default(), "a whole number of points");
        Ok(League {
            handicap,
            games: form.parse(self.games, "a number of games")?,
            absent_penalty: form.parse(self.absent, A_SCORE)?.unwrap_or(usual.absent_penalty),
            vacant_score: form.parse(self.vacant, A_SCORE)?.unwrap_or(usual.vacant_score),
            game_points: form.parse(self.game_points, points)?.unwrap_or(0),
            total_points: form.parse(self.total_points, points)?.unwrap_or(0),
        })
    }
}

/// A field for a bowler's average, as [`Book::with_typed`](crate::series::Book::with_typed) takes it.
pub fn average_field(
    form: &mut Form,
    label: &str,
    columns: u16,
    typed: Option<crate::series::Start>,
) -> FieldId {
    let field = form.text(label, columns, typed);
    form[field].help("181, or pins/games as 5400/30. Blank uses this event's games.");
    field
}

pub const AN_AVERAGE: &str = "an average such as 181, or pins and games such as 5400/30";
