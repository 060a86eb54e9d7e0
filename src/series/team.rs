//! A team: its slots, and the order that they bowl in, game by game.

use std::{collections::BTreeMap, sync::Arc};

use super::{Away, Entry, GameNumber, Play, RosterId, SlotId, Turn};
use crate::text::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: Option<Name>,
    /// In a season's match, which of its teams this is.
    pub roster: Option<RosterId>,
    /// Never empty, and every slot has as many games as the others, at least one. They are shared,
    /// so that a snapshot for undo costs only the slot that changed.
    slots: Vec<Arc<Slot>>,
    /// For the games that are not bowled in the order of the slots.
    orders: BTreeMap<GameNumber, Vec<SlotId>>,
    pub(super) turn: Turn,
}

/// A row of the scoresheet, through all its games. In a Baker game it bears the team's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub name: Name,
    pub games: Vec<Entry>,
}

impl Slot {
    pub fn new(name: Name) -> Slot {
        Slot { name, games: vec![Entry::default()] }
    }

    /// Every name that stands for a bowler, with repeats.
    pub fn bowlers(&self) -> impl Iterator<Item = &Name> {
        let is_a_person = |entry: &Entry| {
            entry.throwers.order().is_empty() && entry.play != Play::Away(Away::Vacant)
        };
        let own = self.games.iter().any(is_a_person).then_some(&self.name);
        own.into_iter().chain(self.games.iter().flat_map(|entry| entry.throwers.names()))
    }
}

impl Team {
    /// A team of `slots`, in which those with fewer games than the rest sit the others out.
    pub fn new(name: Option<Name>, mut slots: Vec<Slot>) -> Team {
        if slots.is_empty() {
            slots.push(Slot::new(Name::unnamed_bowler()));
        }
        if slots.iter().all(|slot| slot.games.is_empty()) {
            for slot in &mut slots {
                slot.games.push(Entry::default());
            }
        }
        let slots = slots.into_iter().map(Arc::new).collect();
        let mut team =
            Team { name, roster: None, slots, orders: BTreeMap::new(), turn: Turn::default() };
        team.square_up();
        team.turn = team.natural_turn();
        team
    }

    /// The same team with another order in one game, unless `order` is not each slot once.
    pub fn with_order(mut self, game: GameNumber, order: Vec<SlotId>) -> Option<Team> {
        let mut sorted = order.clone();
        sorted.sort();
        if !self.has_started(game) || !sorted.into_iter().eq(self.slot_ids()) {
            return None;
        }
        self.set_order(game, order);
        self.turn = self.natural_turn();
        Some(self)
    }

    /// Under another name it is another of its season's teams.
    pub(super) fn rename(&mut self, name: Option<Name>) {
        self.roster = self.roster.filter(|_| self.name == name);
        self.name = name;
    }

    pub(super) fn square_up(&mut self) {
        let games = self.slots.iter().map(|slot| slot.games.len()).max().unwrap_or(0);
        for slot in self.slots.iter_mut().filter(|slot| slot.games.len() < games) {
            Arc::make_mut(slot).games.resize_with(games, || Play::Away(Away::Out).into());
        }
    }

    pub fn slots(&self) -> impl ExactSizeIterator<Item = &Slot> + Clone {
        self.slots.iter().map(|slot| &**slot)
    }

    pub fn slot_ids(&self) -> impl DoubleEndedIterator<Item = SlotId> + Clone + use<> {
        SlotId::first(self.slots.len())
    }

    pub fn slot(&self, slot: SlotId) -> &Slot {
        &self.slots[slot.index()]
    }

    pub(super) fn slot_mut(&mut self, slot: SlotId) -> &mut Slot {
        Arc::make_mut(&mut self.slots[slot.index()])
    }

    pub fn get(&self, slot: SlotId, game: GameNumber) -> Option<&Entry> {
        self.slots.get(slot.index())?.games.get(game.index())
    }

    pub fn game_count(&self) -> usize {
        self.slots[0].games.len()
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = GameNumber> + Clone + use<> {
        GameNumber::first(self.game_count())
    }

    pub fn last_game(&self) -> GameNumber {
        GameNumber::at(self.game_count() - 1)
    }

    pub fn has_started(&self, game: GameNumber) -> bool {
        game <= self.last_game()
    }

    /// Whether a throw or a total has been entered in `game`.
    pub fn has_begun(&self, game: GameNumber) -> bool {
        self.entries(game).any(Entry::has_begun)
    }

    /// Whether nobody has a throw due in `game`.
    pub fn has_ended(&self, game: GameNumber) -> bool {
        self.entries(game).all(|entry| entry.due().is_none())
    }

    fn entries(&self, game: GameNumber) -> impl Iterator<Item = &Entry> {
        self.slots.iter().filter_map(move |slot| slot.games.get(game.index()))
    }

    /// The slots as they bowl in `game`: none, if it has not been started.
    pub fn order(&self, game: GameNumber) -> impl Iterator<Item = SlotId> + Clone {
        let places = if self.has_started(game) { self.slots.len() } else { 0 };
        let order = self.orders.get(&game);
        (0..places).map(move |place| order.map_or(SlotId::at(place), |order| order[place]))
    }

    /// How many bowl before `slot` in `game`.
    pub fn position(&self, slot: SlotId, game: GameNumber) -> usize {
        let order = self.orders.get(&game);
        order.and_then(|order| order.iter().position(|&own| own == slot)).unwrap_or(slot.index())
    }

    /// The games that have an order of their own.
    pub fn orders(&self) -> impl Iterator<Item = (GameNumber, &[SlotId])> {
        self.orders.iter().map(|(&game, order)| (game, order.as_slice()))
    }

    pub(super) fn set_order(&mut self, game: GameNumber, order: Vec<SlotId>) {
        if order.is_sorted() {
            self.orders.remove(&game);
        } else {
            self.orders.insert(game, order);
        }
    }

    /// Adds a slot, which bowls last in every game.
    pub(super) fn add_slot(&mut self, slot: Slot) -> SlotId {
        let id = SlotId::at(self.slots.len());
        self.slots.push(slot.into());
        for order in self.orders.values_mut() {
            order.push(id);
        }
        self.square_up();
        id
    }

    /// Removes a slot, of which there must be another.
    pub(super) fn remove_slot(&mut self, gone: SlotId) {
        self.slots.remove(gone.index());
        let close_up = |slot: SlotId| SlotId::at(slot.index() - usize::from(slot > gone));
        for (game, order) in std::mem::take(&mut self.orders) {
            let others = order.into_iter().filter(|&slot| slot != gone);
            self.set_order(game, others.map(close_up).collect());
        }
        self.turn = if self.turn.slot == gone {
            self.natural_turn_in(self.turn.game)
        } else {
            Turn { slot: close_up(self.turn.slot), ..self.turn }
        };
    }
}
