//! The Score screen: keeping score live.

mod entry;
mod keys;
mod layout;
mod menus;
mod navigate;
mod opening;
mod panel;
mod view;

use std::{collections::HashMap, sync::Arc};

use ratatui::layout::Rect;

pub use self::{
    entry::said,
    keys::{Action, KEYS},
    layout::Layout,
    menus::recap_page,
};
use super::{Screen, setup};
use crate::{
    rules::{Due, LeaveKind, Pins, Place, Rack, Shot},
    series::{Halt, Seat, Series},
    stats::{Figures, Filter},
    store::{Key, Shelf},
    tui::{
        context::Context,
        keymap::{self, Keymap},
        memo::{Memo, Picture},
        surface::Surface,
        widgets::{marks::Marks, scoresheet::headers},
    },
};

/// A box on the scoresheet.
type Spot = (Seat, Place);

#[derive(Default)]
pub struct Score {
    /// Digits are counts, not pins.
    counting: bool,
    /// What has been marked for each team's next throw, and for a correction.
    pending: HashMap<Spot, Pending>,
    /// The throw being corrected.
    selected: Option<Spot>,
    /// The throw entered last.
    last: Option<Spot>,
    /// What the last key was refused for, if the next must know.
    refused: Option<Refused>,
    /// An older series with a game unfinished, which one key opens.
    offered: Option<Key>,
    /// The series that the rest of this state is about.
    series: Option<Key>,
    /// The bowlers and team headers that the layout allows for. It holds through a game, so that
    /// the triangle does not move.
    sized_for: (usize, usize),
    /// Each bowler's figures from other series, by name, worked out when first needed.
    records: HashMap<String, Figures>,
    /// Marking a pin changes neither the sheet nor the match, which are most of a frame's work.
    sheet: Picture<view::SheetInputs>,
    prospect: Memo<(Arc<Series>, Seat), Option<String>>,
}

#[derive(Clone, Default)]
struct Pending {
    marks: Marks,
    /// In count mode, the mark for the next count.
    kind: Option<LeaveKind>,
}

#[derive(Clone, Copy, PartialEq)]
enum Refused {
    /// So a `-` that follows is part of a leave as it is written, and no miss.
    Pin,
    /// So asking again is meant.
    ExtraGame,
}

/// Where the next entry goes.
#[derive(Clone, Copy)]
struct Aim {
    seat: Seat,
    due: Due,
    /// The throw that it replaces.
    old: Option<Shot>,
}

impl Aim {
    fn spot(self) -> Spot {
        (self.seat, self.due.place())
    }

    fn is_first_throw(self) -> bool {
        self.due.rack() == Rack::Full
    }

    /// The pins that can be marked. After a count or a gap that is any of them.
    fn standing(self) -> Pins {
        self.due.rack().pins().unwrap_or(Pins::ALL)
    }

    fn at((seat, place): Spot, cx: &Context) -> Option<Aim> {
        let game = cx.series().get(seat)?.game()?;
        let old = game.shot(place);
        let due = old.map(Shot::due).or(game.due().filter(|due| due.place() == place))?;
        Some(Aim { seat, due, old })
    }

    fn live(team: usize, cx: &Context) -> Result<Aim, Halt> {
        cx.series().next_throw(team).map(|(seat, due)| Aim { seat, due, old: None })
    }
}

impl Score {
    pub fn is_counting(&self) -> bool {
        self.counting
    }

    /// After an undo, nothing half entered makes sense.
    pub fn forget_entry(&mut self) {
        self.pending.clear();
        self.records.clear();
        (self.selected, self.last) = (None, None);
    }

    fn aim(&self, cx: &Context) -> Result<Aim, Halt> {
        self.selected
            .and_then(|spot| Aim::at(spot, cx))
            .map_or_else(|| Aim::live(cx.live.team, cx), Ok)
    }

    fn pending(&self, aim: Aim) -> Pending {
        self.pending.get(&aim.spot()).cloned().unwrap_or_default()
    }

    /// The row in focus: the one being corrected, or else the one that is up.
    fn seat(&self, cx: &Context) -> Seat {
        self.selected.map_or(cx.series().up(cx.live.team), |(seat, _)| seat)
    }

    /// The rows on the sheet: each team's lineup, in the game that it is on.
    fn seats(&self, cx: &Context) -> Vec<Seat> {
        let (series, focus) = (cx.series(), self.seat(cx));
        let game = |team| if team == focus.team { focus.game } else { series.up(team).game };
        (0..series.teams().len()).flat_map(|team| series.lineup(team, game(team))).collect()
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) {
        let refused = self.refused.take();
        if !matches!(action, Action::Enter(keys::Entry::Digit(_))) {
            self.pending.values_mut().for_each(|pending| pending.marks.interrupt());
        }
        match action {
            Action::Enter(entry) => self.take(entry, refused, cx),
            Action::CountMode => {
                self.counting = !self.counting;
                self.pending.clear();
            }
            Action::Escape => self.escape(cx),
            Action::Step(motion) => self.step(motion, cx),
            Action::Clear => self.clear(cx),
            Action::Bowler(motion) => self.change_row(motion, cx),
            Action::Point(seat, Some(place)) => self.select(seat, place, cx),
            Action::Point(seat, None) => self.pick(seat, cx),
            Action::Lane(side) => self.go_to_lane(side, cx),
            Action::Game(motion) => self.change_game(motion, refused, cx),
            Action::Add => menus::add_bowler(cx),
            Action::Details => setup::open(cx.live.series, false, cx),
            Action::League => setup::open(cx.live.series, true, cx),
            Action::Total => menus::total(self.seat(cx), cx),
            Action::More => menus::more(self.seat(cx), self.selected.map(|(_, place)| place), cx),
            Action::Move => match self.selected.or(self.last_entered(cx)) {
                Some((seat, place)) => menus::move_frame(seat, place.frame, cx),
                None => cx.warn("There is no frame to move yet"),
            },
            Action::Recap => cx.open(recap_page(cx.series(), self.seat(cx).game)),
            Action::New => {
                let fresh = cx.draft(cx.series().fresh_teams(false));
                cx.switch_to(fresh, "a new series");
                cx.say(if cx.series().is_league() {
                    opening::WITHOUT_RULES
                } else {
                    "A new series. The last one is in Games; u goes back to it."
                });
            }
            Action::OpenOffered => {
                if let Some(key) = self.offered.take() {
                    cx.switch_to(key, "opened the unfinished series");
                }
            }
        }
    }

    /// Works out the record of the bowler who has marked a leave, if the library is there to ask.
    fn study(&mut self, cx: &Context) {
        let marked = |aim: &Aim| {
            cx.library.is_loaded()
                && (self.pending.contains_key(&aim.spot()) || !aim.is_first_throw())
        };
        let Some(aim) = self.aim(cx).ok().filter(marked) else { return };
        let bowler = view::thrower(cx.series(), aim);
        self.records.entry(bowler.key()).or_insert_with(|| {
            let others = cx
                .library
                .keys()
                .filter(|&key| key != cx.live.series && cx.library.shelf(key) == Shelf::Open);
            let others: Vec<_> = others.map(|key| &*cx.library[key]).collect();
            Figures::of(&others, &Filter::standard(Some(bowler.clone())))
        });
    }
}

impl Screen for Score {
    fn keymap(&self) -> &'static Keymap {
        &KEYS
    }

    fn offers(&self, action: keymap::Action, cx: &Context) -> bool {
        let keymap::Action::Score(action) = action else { return true };
        let (series, correcting) = (cx.series(), self.selected.is_some());
        let marked = self.aim(cx).is_ok_and(|aim| !self.pending(aim).marks.pins().is_empty());
        let ended = series.teams()[cx.live.team].has_ended(self.seat(cx).game);
        match action {
            Action::Enter(keys::Entry::Digit(_)) => !self.counting && self.aim(cx).is_ok(),
            Action::Enter(_) => marked,
            Action::Escape => marked || correcting,
            Action::Clear => correcting,
            Action::Move => correcting && self.seats(cx).len() > 1,
            Action::Step(_) => series.has_begun(),
            Action::Bowler(_) => self.seats(cx).len() > 1,
            Action::Game(_) => ended || series.games() > 1,
            Action::Recap => ended,
            Action::Add | Action::Details => !series.has_begun(),
            Action::New => series.has_begun(),
            Action::OpenOffered => self.offered.is_some(),
            _ => true,
        }
    }

    fn caption(&self, cx: &Context) -> [String; 2] {
        let series = cx.series();
        let of = series.league.games.map(|games| format!(" of {games}")).unwrap_or_default();
        let copy = if series.copy_of.is_some() { "copy · " } else { "" };
        let title = series.details.event.as_ref().map(ToString::to_string);
        let title = title.or(series.date.map(|date| date.to_string())).unwrap_or_default();
        [title, format!("{copy}game {}{of}", self.seat(cx).game + 1)]
    }

    fn view(&self, cx: &Context, s: &mut Surface, area: Rect) {
        self.draw(cx, s, area);
    }

    fn aside(&self, cx: &Context, s: &mut Surface, row: Rect) {
        let faint = s.theme.faint;
        if let Some(last) = cx.history.last() {
            s.pen(row).put("Last: ", faint).put(last, crate::tui::theme::PLAIN);
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if cx.library.shelf(cx.live.series) == Shelf::Bin {
            (cx.live.series, cx.scored) = (cx.draft(cx.series().fresh_teams(false)), None);
        }
        cx.live.team = cx.live.team.min(cx.series().teams().len() - 1);
        let switched = self.series.replace(cx.live.series) != Some(cx.live.series);
        if switched {
            self.forget_entry();
        }
        self.selected = self.selected.filter(|&spot| Aim::at(spot, cx).is_some());
        self.offered = self.offered.filter(|_| !cx.series().has_begun());
        let live = (0..cx.series().teams().len()).filter_map(|team| Aim::live(team, cx).ok());
        let aims: Vec<_> = live.chain(self.aim(cx)).collect();
        self.pending.retain(|&spot, pending| {
            aims.iter()
                .any(|aim| aim.spot() == spot && (pending.marks.pins() - aim.standing()).is_empty())
        });
        let (series, seats) = (cx.series(), self.seats(cx));
        if switched || seats.iter().all(|&seat| !series[seat].has_begun()) {
            self.sized_for = (seats.len(), headers(series, &seats));
        }
        self.study(cx);
    }

    fn enter(&mut self, _: &mut Context) {
        self.records.clear();
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.paste_games(text, cx);
    }
}
