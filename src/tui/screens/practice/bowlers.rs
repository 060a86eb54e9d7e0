//! Who is practising.

use crate::{
    practice::Profile,
    series::Series,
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
    let cabinet = cx.book.cabinet();
    let unnamed = Name::unnamed_bowler();
    let named = cabinet.profiles().filter(|profile| profile.bowler != unnamed);
    let last = named.max_by_key(|profile| profile.practised).map(|profile| &profile.bowler);
    match last.or(cx.book.owner()) {
        Some(bowler) => bowler.clone(),
        None if cabinet.has_profile(&unnamed) => unnamed,
        None => cx.series().bowlers().next().cloned().unwrap_or(unnamed),
    }
}

/// Whether there is practice under no name that could be this bowler's.
fn could_claim(bowler: &Name, cx: &Context) -> bool {
    let unnamed = Name::unnamed_bowler();
    !bowler.is(&unnamed) && cx.book.cabinet().profile(&unnamed).has_practised()
}

/// What to press when a bowler's practice and their games may be under different names.
pub fn advice(profile: &Profile, cx: &Context) -> Option<String> {
    let key = cx.key(Command::ChooseBowler);
    let unnamed = Name::unnamed_bowler();
    let has_names =
        || cx.book.library().series().flat_map(Series::bowlers).any(|name| !name.is_made_up());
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
    let with_games = known(cx.book.whole_library().series(), Series::bowlers);
    let mut bowlers: Vec<_> =
        cx.book.cabinet().profiles().map(|profile| profile.bowler.clone()).collect();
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
            move |cx: &mut Context| {
                let done = cx.book.claim_practice(&bowler);
                let undo = cx.key(Command::Undo);
                cx.say(format_args!("{done}. {undo} undoes."));
            },
        );
    }
    cx.open(menu);
}

/// Undoes a take-over of practice, and never a step on a sheet that is out of sight.
pub fn give_back(cx: &mut Context) {
    if cx.book.has_just_moved_practice()
        && let Some(taken) = cx.book.undo()
    {
        cx.say(taken.words);
    } else {
        cx.say("Nothing to undo on this screen");
    }
}

pub fn ask_for_name(cx: &mut Context) {
    let mut fields = Fields::default();
    let name = fields.text("Name", 44, None::<Name>);
    fields[name].known(&known(cx.book.whole_library().series(), Series::bowlers));
    fields.column([name]);
    cx.open(Form::new("Who is practising?", fields).done(move |fields, cx: &mut Context| {
        let bowler = fields.name(name).ok_or("type a name").map_err(FieldFault::at(name));
        bowler.map(|bowler| cx.request(Request::Practise(bowler)))
    }));
}
