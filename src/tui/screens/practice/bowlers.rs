//! Who is practising.

use crate::{
    practice::Profile,
    scorebook::Change,
    series::Series,
    store::Direction,
    store::Shelf,
    text::Name,
    tui::{
        commands::Command,
        context::{Context, Request},
        dialogs::{FieldFault, Fields, Form, Menu},
        forms::known,
    },
};

/// As many as a menu has digits for.
const OFFERED: usize = 9;

/// Whoever practised last under a name; or else the laptop's owner, or the first on the sheet.
pub fn likeliest(cx: &Context) -> Name {
    let practice = &cx.book.library().practice;
    let unnamed = Name::unnamed_bowler();
    let named = practice.on(Shelf::Open).filter(|profile| profile.bowler != unnamed);
    let last = named.max_by_key(|profile| profile.practised).map(|profile| &profile.bowler);
    match last.or(cx.book.owner()) {
        Some(bowler) => bowler.clone(),
        None if practice.get(&unnamed.key()).is_some() => unnamed,
        None => cx.series().bowlers().next().cloned().unwrap_or(unnamed),
    }
}

/// Whether there is practice under no name that could be this bowler's.
fn could_claim(bowler: &Name, cx: &Context) -> bool {
    let unnamed = Name::unnamed_bowler();
    !bowler.is(&unnamed) && cx.book.library().profile(&unnamed).has_practised()
}

/// What to press when a bowler's practice and their games may be under different names.
pub fn advice(profile: &Profile, cx: &Context) -> Option<String> {
    let key = cx.key(Command::ChooseBowler);
    let unnamed = Name::unnamed_bowler();
    let has_names =
        || cx.book.library().counted().flat_map(Series::bowlers).any(|name| !name.is_made_up());
    if could_claim(&profile.bowler, cx) && !profile.has_practised() {
        Some(format!(
            "There is practice under {unnamed}. If it was yours, press {key} to take it over."
        ))
    } else if profile.bowler == unnamed && has_names() {
        Some(format!("Press {key} to say who you are, so that your games choose the leaves."))
    } else {
        None
    }
}

/// Those who have practised, the laptop's owner, and then those who have games.
pub fn choose(current: &Name, cx: &mut Context) {
    let with_games = known(cx.book.whole_library().counted(), Series::bowlers);
    let mut bowlers: Vec<_> =
        cx.book.library().practice.on(Shelf::Open).map(|profile| profile.bowler.clone()).collect();
    for bowler in cx.book.owner().into_iter().chain(&with_games) {
        if bowlers.len() < OFFERED && !bowlers.iter().any(|listed| listed.is(bowler)) {
            bowlers.push(bowler.clone());
        }
    }
    bowlers.sort_by_cached_key(Name::key);
    let mut menu = Menu::new("Who is practising?");
    menu.command(Command::SomebodyElse, "Somebody else");
    for bowler in bowlers {
        menu.numbered(bowler.to_string(), |cx: &mut Context| cx.request(Request::Practise(bowler)));
    }
    if could_claim(current, cx) {
        let bowler = current.clone();
        menu.numbered(
            format!("Give {}'s practice to {bowler}", Name::unnamed_bowler()),
            move |cx: &mut Context| cx.commit(Change::ClaimPractice(bowler)),
        );
    }
    cx.open(menu);
}

/// Undoes a take-over of practice, and never a step on a sheet that is out of sight.
pub fn give_back(cx: &mut Context) {
    match cx.book.has_just_moved_practice().then(|| cx.book.take_run_step(Direction::Undo)) {
        Some(Ok(taken)) => cx.say(taken.message),
        Some(Err(refusal)) => cx.warn(refusal),
        None => cx.say("Nothing to undo on this screen"),
    }
}

/// The name that this practice is under now, which a rename may have changed.
pub fn whose(profile: &Profile, cx: &Context) -> Name {
    let practice = &cx.book.library().practice;
    if !profile.has_practised() || practice.get(&profile.bowler.key()).is_some() {
        return profile.bowler.clone();
    }
    let moved = practice.on(Shelf::Open).find(|other| other.practised == profile.practised);
    moved.map_or_else(|| likeliest(cx), |moved| moved.bowler.clone())
}

pub fn ask_for_name(cx: &mut Context) {
    let mut fields = Fields::default();
    let name = fields.text("Name", 44, None::<Name>);
    fields[name].known(&known(cx.book.whole_library().counted(), Series::bowlers));
    fields.column([name.id]);
    cx.open(Form::new("Who is practising?", fields).done(move |fields, cx: &mut Context| {
        let bowler = fields.name(name).ok_or("type a name").map_err(FieldFault::at(name));
        bowler.map(|bowler| cx.request(Request::Practise(bowler)))
    }));
}
