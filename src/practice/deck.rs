//! Choosing a round's cards.

use fastrand::Rng;
use jiff::civil::Date;

use super::{
    Card, Drill, Level, Pool, Profile,
    lesson::sleepers,
    pool::{common, costliest, leaves_at},
};
use crate::{
    rules::{LeaveKind, Pins},
    stats::LeaveRow,
};

pub const ROUND: usize = 15;

/// What a round is of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Programme {
    /// What is due, and then the leaves that this bowler gets, at their level.
    Today,
    Drill(Drill),
    /// One leave, among enough look-alikes to keep the answers from being obvious.
    Leave(Pins),
}

/// Not every bowler would call the 1-2-9 a washout, so only those with a corner pin are called.
fn is_fair_to_call(leave: Pins) -> bool {
    let corner = leave.front().iter().any(|pin| matches!(pin.number(), 7 | 10));
    corner || leave.kind() != Some(LeaveKind::Washout)
}

/// How long a card can wait. The least is dealt first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Wait {
    times_dealt: usize,
    not_yet_due: bool,
    due: Option<Date>,
    times_leave_dealt: usize,
}

struct Dealer<'a> {
    profile: &'a Profile,
    today: Date,
    wanted: Vec<Pins>,
    /// Fills in when `wanted` has no leave that a drill can ask.
    fallback: Vec<Pins>,
    round: Vec<Card>,
}

impl Dealer<'_> {
    /// The card least dealt so far: a due one, else a new one, else the one due soonest.
    fn deal(&mut self, drill: Drill, suits: impl Fn(Pins) -> bool) -> Option<Card> {
        let best = |leaves: &[Pins]| {
            let cards =
                leaves.iter().filter(|&&leave| suits(leave)).map(|&leave| Card { drill, leave });
            cards.min_by_key(|&card| {
                let due = self.profile.due(card);
                let dealt = |same: fn(&Card, &Card) -> bool| {
                    self.round.iter().filter(|other| same(other, &card)).count()
                };
                Wait {
                    times_dealt: dealt(Card::eq),
                    not_yet_due: due.is_none_or(|due| due > self.today),
                    due,
                    times_leave_dealt: dealt(|a, b| a.leave == b.leave),
                }
            })
        };
        let card = best(&self.wanted).or_else(|| best(&self.fallback))?;
        self.round.push(card);
        Some(card)
    }

    /// Deals kinds in turn, so that no fixed answer scores over half, and follows a makeable with
    /// its look-alike where that is of the kind due.
    fn deal_calls(&mut self, cards: usize) {
        let mut makeable = None;
        for kind in LeaveKind::ALL.into_iter().cycle().take(cards) {
            let suits = |leave: Pins| leave.kind() == Some(kind) && is_fair_to_call(leave);
            let alike = makeable.and_then(|leave| self.profile.look_alikes(leave).next());
            let alike = alike.map(|leave| Card { drill: Drill::Call, leave }).filter(|card| {
                let wanted = self.profile.due(*card).is_none_or(|due| due <= self.today);
                suits(card.leave) && wanted && !self.round.contains(card)
            });
            match (kind, alike) {
                (LeaveKind::Makeable, _) => {
                    makeable = self.deal(Drill::Call, suits).map(|card| card.leave)
                }
                (_, Some(card)) => self.round.push(card),
                (_, None) => drop(self.deal(Drill::Call, suits)),
            }
        }
    }

    fn deal_some(&mut self, cards: usize, drill: Drill, suits: impl Fn(Pins) -> bool) {
        for _ in 0..cards {
            self.deal(drill, &suits);
        }
    }

    /// Adds cards, each drawn by its weight, until the round is full.
    fn draw(&mut self, cards: impl Iterator<Item = (Card, f64)>, rng: &mut Rng) {
        let fresh = cards.filter(|(card, _)| !self.round.contains(card));
        let drawn = by_weight(fresh, rng);
        self.round.extend(drawn.into_iter().take(ROUND.saturating_sub(self.round.len())));
    }

    fn deal_for_today(&mut self, usual: &[(Pins, f64)], rng: &mut Rng) {
        let profile = self.profile;
        let today = self.today;
        if profile.level >= Level::SLEEPERS {
            self.deal_some(2, Drill::Read, |leave| sleepers(leave).next().is_some());
        }
        if profile.level >= Level::LOOK_ALIKES {
            self.deal_some(2, Drill::Spot, |_| true);
        }
        let least = usual.iter().map(|&(_, weight)| weight).fold(1.0, f64::min);
        let weight = |card: Card| {
            usual
                .iter()
                .find(|(leave, _)| *leave == card.leave)
                .map_or(least, |&(_, weight)| weight)
        };
        self.draw(profile.due_cards(today).map(|card| (card, weight(card))), rng);
        if self.round.len() + 2 * LeaveKind::ALL.len() <= ROUND {
            self.deal_calls(LeaveKind::ALL.len());
        }
        // A card that is known is asked again only now and then.
        let need = |card| {
            profile
                .cards
                .get(&card)
                .map_or(1.0, |memory| if memory.seen == today { 0.01 } else { 0.1 })
        };
        let drills =
            [(Drill::Read, 1.0), (Drill::Shoot, 1.0), (Drill::Set, 0.3), (Drill::Name, 0.3)];
        let cards = usual.iter().flat_map(|&(leave, weight)| {
            drills.map(|(drill, share)| (Card { drill, leave }, weight * share))
        });
        let cards =
            cards.filter(|(card, _)| card.drill != Drill::Name || card.leave.name().is_some());
        self.draw(cards.map(|(card, weight)| (card, weight * need(card))), rng);
    }

    fn deal_around(&mut self, leave: Pins) {
        use Drill::*;
        let own = [
            Read,
            Read,
            Read,
            Read,
            Shoot,
            Shoot,
            Spot,
            Spot,
            if is_fair_to_call(leave) { Call } else { Read },
            Set,
        ];
        self.round.extend(own.map(|drill| Card { drill, leave }));
        self.deal_some(3, Read, |_| true);
        self.deal_some(2, Shoot, |_| true);
    }
}

/// In an order where each comes next with a chance in step with its weight.
fn by_weight<T>(items: impl Iterator<Item = (T, f64)>, rng: &mut Rng) -> Vec<T> {
    let mut waits: Vec<_> =
        items.map(|(item, weight)| (item, -(1.0 - rng.f64()).ln() / weight)).collect();
    waits.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    waits.into_iter().map(|(item, _)| item).collect()
}

/// `own` are the leaves of the bowler's games.
pub(super) fn deal(
    profile: &Profile,
    programme: Programme,
    own: &[LeaveRow],
    today: Date,
    rng: &mut Rng,
) -> Vec<Card> {
    let usual = leaves_at(profile.level, own, profile.hand);
    let wanted = match (programme, profile.plan.pool) {
        (Programme::Today, _) => by_weight(usual.iter().copied(), rng),
        (Programme::Leave(leave), _) => profile.look_alikes(leave).collect(),
        (_, Pool::All) => by_weight(Pins::leaves().map(|leave| (leave, 1.0)), rng),
        (_, Pool::Costly) => costliest(own).take(ROUND).collect(),
        // Most of the leaves with names are rare.
        (Programme::Drill(Drill::Name), Pool::Common) => {
            common(profile.hand).into_iter().chain(Pins::leaves()).collect()
        }
        (_, Pool::Common) => common(profile.hand),
    };
    let mut dealer =
        Dealer { profile, today, wanted, fallback: common(profile.hand), round: Vec::new() };
    match programme {
        Programme::Today => dealer.deal_for_today(&usual, rng),
        Programme::Leave(leave) => dealer.deal_around(leave),
        Programme::Drill(Drill::Call) => dealer.deal_calls(ROUND),
        Programme::Drill(drill) => {
            dealer.deal_some(ROUND, drill, |leave| drill != Drill::Name || leave.name().is_some())
        }
    }
    rng.shuffle(&mut dealer.round);
    dealer.round
}
