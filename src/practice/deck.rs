//! Choosing a round's cards.

use std::{cmp::Reverse, fmt};

use fastrand::Rng;
use jiff::civil::Date;

use super::{Card, Drill, Profile};
use crate::{
    rules::{LeaveKind, Pins},
    series::Hand,
    stats::college,
};

pub(super) const ROUND: usize = 15;

/// Which leaves new cards come from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pool {
    /// Those that come up most, most common first.
    #[default]
    Common,
    /// The bowler's own, most costly first.
    Costly,
    /// All 1,023.
    All,
}

/// A [`Pool`] with what it needs, or one leave to concentrate on.
pub enum Focus {
    Common,
    Costly(Vec<Pins>),
    All,
    Around(Pins),
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Pool::Common => "common leaves first",
            Pool::Costly => "own most costly",
            Pool::All => "all 1,023",
        })
    }
}

/// Pairs that catch people out, for a right-hander.
const TRAPS: [(&str, &str); 3] = [("2-8", "5-6"), ("3-6-10", "3-10"), ("1-2-4", "1-2-4-10")];

fn commonness(leave: Pins, hand: Hand) -> u32 {
    college(hand.as_right_hander(leave)).0
}

/// Sorts look-alikes, the most telling first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unlikeness {
    no_trap: bool,
    never_seen: bool,
    same_kind: bool,
    rarity: Reverse<u32>,
}

/// Leaves that are easily taken for this one: its trap, then those a pin away. Leaves of another
/// kind come first, and common ones before rare.
pub(super) fn look_alikes(leave: Pins, hand: Hand) -> Vec<Pins> {
    let own = |text: &str| text.parse().map(|pins| hand.as_right_hander(pins)).ok();
    let traps = TRAPS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    let trap = traps.filter(|(a, _)| own(a) == Some(leave)).find_map(|(_, b)| own(b));
    let a_pin_away = |other: &Pins| {
        let (added, gone) = ((*other - leave).count().get(), (leave - *other).count().get());
        *other != leave && added <= 1 && gone <= 1 && added + gone <= leave.count().get()
    };
    let mut near: Vec<_> =
        Pins::leaves().filter(|other| a_pin_away(other) || Some(*other) == trap).collect();
    near.sort_by_cached_key(|&other| {
        let seen = commonness(other, hand);
        Unlikeness {
            no_trap: Some(other) != trap,
            never_seen: seen == 0,
            same_kind: other.kind() == leave.kind(),
            rarity: Reverse(seen),
        }
    });
    near
}

/// Not every bowler would call the 1-2-9 a washout, so only those with a corner pin are called.
fn is_fair_to_call(leave: Pins) -> bool {
    let corner = leave.front().iter().any(|pin| matches!(pin.number(), 7 | 10));
    corner || leave.kind() != Some(LeaveKind::Washout)
}

impl Focus {
    /// The leaves to practise, most wanted first.
    fn leaves(&self, hand: Hand, rng: &mut Rng) -> Vec<Pins> {
        match self {
            Focus::Around(leave) => {
                [*leave].into_iter().chain(look_alikes(*leave, hand).into_iter().take(5)).collect()
            }
            Focus::Costly(own) if !own.is_empty() => own.iter().copied().take(ROUND).collect(),
            Focus::Costly(_) | Focus::Common => common(hand),
            Focus::All => {
                let mut all: Vec<_> = Pins::leaves().collect();
                rng.shuffle(&mut all);
                all
            }
        }
    }
}

fn common(hand: Hand) -> Vec<Pins> {
    let seen = |&leave: &Pins| commonness(leave, hand) > 0 || leave.name().is_some();
    let mut leaves: Vec<_> = Pins::leaves().filter(seen).collect();
    leaves.sort_by_cached_key(|&leave| Reverse(commonness(leave, hand)));
    leaves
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
    spare: Vec<Pins>,
    hand: Vec<Card>,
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
                    self.hand.iter().filter(|other| same(other, &card)).count()
                };
                Wait {
                    times_dealt: dealt(Card::eq),
                    not_yet_due: due.is_none_or(|due| due > self.today),
                    due,
                    times_leave_dealt: dealt(|a, b| a.leave == b.leave),
                }
            })
        };
        let card = best(&self.wanted).or_else(|| best(&self.spare))?;
        self.hand.push(card);
        Some(card)
    }

    /// Deals kinds in turn, so that no fixed answer scores over half, and follows a makeable with
    /// its look-alike where that is of the kind due.
    fn deal_calls(&mut self, cards: usize) {
        let mut makeable = None;
        for kind in LeaveKind::ALL.into_iter().cycle().take(cards) {
            let suits = |leave: Pins| leave.kind() == Some(kind) && is_fair_to_call(leave);
            let alike =
                makeable.and_then(|leave| look_alikes(leave, self.profile.hand).first().copied());
            let alike = alike.map(|leave| Card { drill: Drill::Call, leave }).filter(|card| {
                let wanted = self.profile.due(*card).is_none_or(|due| due <= self.today);
                suits(card.leave) && wanted && !self.hand.contains(card)
            });
            match (kind, alike) {
                (LeaveKind::Makeable, _) => {
                    makeable = self.deal(Drill::Call, suits).map(|card| card.leave)
                }
                (_, Some(card)) => self.hand.push(card),
                (_, None) => drop(self.deal(Drill::Call, suits)),
            }
        }
    }
}

/// A round of one drill or, with `None`, of all four.
pub(super) fn deal(
    profile: &Profile,
    drill: Option<Drill>,
    focus: &Focus,
    today: Date,
    rng: &mut Rng,
) -> Vec<Card> {
    let (wanted, spare) = (focus.leaves(profile.hand, rng), common(profile.hand));
    let names = if wanted.iter().any(|leave| leave.name().is_some()) { 2 } else { 0 };
    let mut dealer = Dealer { profile, today, wanted, spare, hand: Vec::new() };
    let mixed = [(Drill::Read, 6 - names), (Drill::Call, 6), (Drill::Set, 3), (Drill::Name, names)];
    for (drill, cards) in drill.map_or(mixed.to_vec(), |drill| vec![(drill, ROUND)]) {
        match drill {
            Drill::Call => dealer.deal_calls(cards),
            _ => (0..cards).for_each(|_| {
                dealer.deal(drill, |leave| drill != Drill::Name || leave.name().is_some());
            }),
        }
    }
    rng.shuffle(&mut dealer.hand);
    dealer.hand
}
