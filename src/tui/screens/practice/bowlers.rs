//! Who is practising: the guess, the menu that corrects it, and claiming practice that has no name.

use crate::{
    practice::Profile,
    scorebook::Change,
    series::Series,
    store::{Direction, Shelf},
    text::Name,
    tui::{
        commands::Command,
        context::{Context, Request},
        dialogs::{FieldError, Fields, Form, Menu},
        forms::known_names,
    },
};

/// A menu has digits for this many.
const MOST_BOWLERS_OFFERED: usize = 9;
const NAME_WIDTH: u16 = 44;

/// Whoever practised last under a name; or else the laptop's owner, or the first on the sheet.
pub fn likeliest_bowler(context: &Context) -> Name {
    let practice = &context.scorebook.library().practice;
    let unnamed = Name::unnamed_bowler();
    let named_profiles = practice.on(Shelf::Open).filter(|profile| profile.bowler != unnamed);
    if let Some(latest) = named_profiles.max_by_key(|profile| profile.last_practised) {
        return latest.bowler.clone();
    }
    if let Some(owner) = context.scorebook.owner() {
        return owner.clone();
    }
    if practice.get(&unnamed.key()).is_some() {
        return unnamed;
    }
    context.live_series().bowlers().next().cloned().unwrap_or(unnamed)
}

/// The name that this practice is under now, which a rename may have changed.
pub fn current_name(profile: &Profile, context: &Context) -> Name {
    let practice = &context.scorebook.library().practice;
    if !profile.has_practised() || practice.get(&profile.bowler.key()).is_some() {
        return profile.bowler.clone();
    }
    // A renamed profile is known by when it was last practised.
    match practice.on(Shelf::Open).find(|other| other.last_practised == profile.last_practised) {
        Some(renamed) => renamed.bowler.clone(),
        None => likeliest_bowler(context),
    }
}

/// Says what to press when a bowler's practice and their games may be under different names.
pub fn advice_on_names(profile: &Profile, context: &Context) -> Option<String> {
    let key = context.key_label(Command::ChooseBowler);
    let unnamed = Name::unnamed_bowler();
    if can_claim_practice(&profile.bowler, context) && !profile.has_practised() {
        Some(format!(
            "There is practice under {unnamed}. If it was yours, press {key} to take it over."
        ))
    } else if profile.bowler == unnamed && has_named_games(context) {
        Some(format!("Press {key} to say who you are, so that your games choose the leaves."))
    } else {
        None
    }
}

/// Whether there is practice under no name that could be this bowler's.
fn can_claim_practice(bowler: &Name, context: &Context) -> bool {
    let unnamed = Name::unnamed_bowler();
    !bowler.is_same_as(&unnamed) && context.scorebook.library().profile(&unnamed).has_practised()
}

/// Whether any saved game is under a name that somebody gave.
fn has_named_games(context: &Context) -> bool {
    context
        .scorebook
        .library()
        .counted()
        .flat_map(Series::bowlers)
        .any(|name| !name.is_placeholder())
}

/// Opens the menu that asks who is practising.
pub fn open_menu(current: &Name, context: &mut Context) {
    let mut menu = Menu::new("Who is practising?");
    menu.add_command(Command::SomebodyElse, "Somebody else");
    for bowler in bowlers_to_offer(context) {
        menu.add_numbered_item(bowler.to_string(), |context: &mut Context| {
            context.request(Request::PractiseAs(bowler))
        });
    }
    if can_claim_practice(current, context) {
        let label = format!("Give {}'s practice to {current}", Name::unnamed_bowler());
        let change = Change::ClaimPractice(current.clone());
        menu.add_numbered_item(label, |context: &mut Context| context.commit_and_report(change));
    }
    context.open_dialog(menu);
}

/// Those who have practised and, as far as there is room, the laptop's owner and those who have
/// games. They are in alphabetical order.
fn bowlers_to_offer(context: &mut Context) -> Vec<Name> {
    let with_games = known_names(context.scorebook.whole_library().counted(), Series::bowlers);
    let profiles = context.scorebook.library().practice.on(Shelf::Open);
    let mut bowlers: Vec<_> = profiles.map(|profile| profile.bowler.clone()).collect();
    for candidate in context.scorebook.owner().into_iter().chain(&with_games) {
        let has_room = bowlers.len() < MOST_BOWLERS_OFFERED;
        if has_room && !bowlers.iter().any(|bowler| bowler.is_same_as(candidate)) {
            bowlers.push(candidate.clone());
        }
    }
    bowlers.sort_by_cached_key(Name::key);
    bowlers
}

/// Opens a form for the name of somebody who is not in the menu.
pub fn ask_for_name(context: &mut Context) {
    let mut fields = Fields::default();
    let name_field = fields.add_text("Name", NAME_WIDTH, None::<Name>);
    let with_games = known_names(context.scorebook.whole_library().counted(), Series::bowlers);
    fields[name_field].set_completions(&with_games);
    fields.lay_out_column([name_field.id]);

    let form = Form::new("Who is practising?", fields);
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let Some(bowler) = fields.typed_name(name_field) else {
            return Err(FieldError(name_field.id, "type a name".into()));
        };
        context.request(Request::PractiseAs(bowler));
        Ok(())
    }));
}

/// Undoes a claim of practice, and never a step on a sheet that is out of sight.
pub fn undo_claim(context: &mut Context) {
    if !context.scorebook.has_just_moved_practice() {
        context.inform("Nothing to undo on this screen");
        return;
    }
    match context.scorebook.take_run_step(Direction::Undo) {
        Ok(taken) => context.inform(taken.message),
        Err(refusal) => context.warn(refusal),
    }
}
