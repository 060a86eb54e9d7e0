//! Choosing a round's cards.

use fastrand::Rng;
use jiff::civil::Date;

use super::{
    Card, Drill, Level, Pool, Profile,
    lesson::has_sleeper,
    pool::{common_leaves, costliest_leaves, leaves_at_level},
};
use crate::{
    rules::{LeaveKind, Pins},
    stats::LeaveRow,
};

/// How many cards are dealt for a round.
pub const CARDS_IN_A_ROUND: usize = 15;

/// The drills that fill up today's practice, each with a weight for how often it is drawn.
const FILLER_DRILLS: [(Drill, f64); 4] =
    [(Drill::Read, 1.0), (Drill::Shoot, 1.0), (Drill::Set, 0.3), (Drill::Name, 0.3)];
/// A card that is known is asked again only now and then. These factors scale its weight.
const SEEN_BEFORE_FACTOR: f64 = 0.1;
const SEEN_TODAY_FACTOR: f64 = 0.01;

/// What a round is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundKind {
    /// What is due, and then the leaves that this bowler gets, at their level.
    Today,
    /// One drill, on leaves from the bowler's chosen pool.
    Drill(Drill),
    /// One leave, among enough look-alikes to keep the answers from being obvious.
    Leave(Pins),
}

/// Deals a round's cards, shuffled. `game_leaves` are the leaves that the bowler has had in games.
pub(super) fn deal_round(
    profile: &Profile,
    kind: RoundKind,
    game_leaves: &[LeaveRow],
    today: Date,
    rng: &mut Rng,
) -> Vec<Card> {
    let weighted_leaves = leaves_at_level(profile.level, game_leaves, profile.hand);
    let preferred_leaves = match kind {
        RoundKind::Today => weighted_shuffle(weighted_leaves.iter().copied(), rng),
        RoundKind::Leave(leave) => profile.look_alikes(leave).collect(),
        RoundKind::Drill(drill) => leaves_of_pool(profile, drill, game_leaves, rng),
    };
    let fallback_leaves = common_leaves(profile.hand);
    let mut dealer =
        Dealer { profile, today, preferred_leaves, fallback_leaves, dealt: Vec::new() };
    match kind {
        RoundKind::Today => dealer.deal_todays_practice(&weighted_leaves, rng),
        RoundKind::Leave(leave) => dealer.deal_around_leave(leave),
        RoundKind::Drill(Drill::Call) => dealer.deal_calls(CARDS_IN_A_ROUND),
        RoundKind::Drill(drill) => {
            dealer.deal_many(CARDS_IN_A_ROUND, drill, |leave| Card { drill, leave }.can_be_asked());
        }
    }
    rng.shuffle(&mut dealer.dealt);
    dealer.dealt
}

/// The leaves of the bowler's chosen pool, in the order in which a single drill brings them in.
fn leaves_of_pool(
    profile: &Profile,
    drill: Drill,
    game_leaves: &[LeaveRow],
    rng: &mut Rng,
) -> Vec<Pins> {
    match profile.settings.pool {
        Pool::All => weighted_shuffle(Pins::leaves().map(|leave| (leave, 1.0)), rng),
        Pool::Costly => costliest_leaves(game_leaves).take(CARDS_IN_A_ROUND).collect(),
        Pool::Common => {
            let mut leaves = common_leaves(profile.hand);
            // Most of the leaves with names are rare.
            if drill == Drill::Name {
                leaves.extend(Pins::leaves());
            }
            leaves
        }
    }
}

/// A key that sorts first the card that should be dealt next. Its fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DealingOrder {
    times_dealt: usize,
    is_not_due: bool,
    /// A new card has no date, and so comes before any other that is not due.
    due: Option<Date>,
    times_leave_dealt: usize,
}

/// Builds up one round.
struct Dealer<'a> {
    profile: &'a Profile,
    today: Date,
    /// The leaves to deal from. Among equal cards, the one whose leave is earlier here is dealt.
    preferred_leaves: Vec<Pins>,
    /// These fill in when none of the preferred leaves suits a drill.
    fallback_leaves: Vec<Pins>,
    dealt: Vec<Card>,
}

impl Dealer<'_> {
    /// Deals what the bowler's level brings, then what is due, and then fills the round at random.
    fn deal_todays_practice(&mut self, weighted_leaves: &[(Pins, f64)], rng: &mut Rng) {
        if self.profile.level >= Level::SLEEPERS {
            self.deal_many(2, Drill::Read, has_sleeper);
        }
        if self.profile.level >= Level::LOOK_ALIKES {
            self.deal_many(2, Drill::Spot, |_| true);
        }
        self.fill_at_random(self.weighted_due_cards(weighted_leaves), rng);

        // There is one call of each kind, if that leaves room for as many other cards.
        let calls = LeaveKind::ALL.len();
        if self.dealt.len() + 2 * calls <= CARDS_IN_A_ROUND {
            self.deal_calls(calls);
        }
        self.fill_at_random(self.weighted_filler_cards(weighted_leaves), rng);
    }

    /// The cards that are due, each with its leave's weight. A leave without one gets the least.
    fn weighted_due_cards(&self, weighted_leaves: &[(Pins, f64)]) -> Vec<(Card, f64)> {
        let least_weight = weighted_leaves.iter().map(|&(_, weight)| weight).fold(1.0, f64::min);
        let mut cards = Vec::new();
        for card in self.profile.due_cards(self.today) {
            let weighted_leave = weighted_leaves.iter().find(|&&(leave, _)| leave == card.leave);
            cards.push((card, weighted_leave.map_or(least_weight, |&(_, weight)| weight)));
        }
        cards
    }

    /// The cards that may fill up today's practice, each with a weight for how likely it is to.
    fn weighted_filler_cards(&self, weighted_leaves: &[(Pins, f64)]) -> Vec<(Card, f64)> {
        let mut cards = Vec::new();
        for &(leave, leave_weight) in weighted_leaves {
            for (drill, drill_weight) in FILLER_DRILLS {
                let card = Card { drill, leave };
                if !card.can_be_asked() {
                    continue;
                }
                let novelty = match self.profile.cards.get(&card) {
                    None => 1.0,
                    Some(memory) if memory.seen == self.today => SEEN_TODAY_FACTOR,
                    Some(_) => SEEN_BEFORE_FACTOR,
                };
                cards.push((card, leave_weight * drill_weight * novelty));
            }
        }
        cards
    }

    /// Adds cards that are not in the round yet, each drawn by its weight, until the round is full.
    fn fill_at_random(&mut self, mut weighted_cards: Vec<(Card, f64)>, rng: &mut Rng) {
        weighted_cards.retain(|(card, _)| !self.dealt.contains(card));
        let room = CARDS_IN_A_ROUND.saturating_sub(self.dealt.len());
        self.dealt.extend(weighted_shuffle(weighted_cards, rng).into_iter().take(room));
    }

    /// Deals ten cards on the leave itself, and five on its look-alikes.
    fn deal_around_leave(&mut self, leave: Pins) {
        let call_if_fair = if is_fair_to_call(leave) { Drill::Call } else { Drill::Read };
        let cards_by_drill = [
            (Drill::Read, 4),
            (Drill::Shoot, 2),
            (Drill::Spot, 2),
            (call_if_fair, 1),
            (Drill::Set, 1),
        ];
        for (drill, count) in cards_by_drill {
            self.dealt.extend(std::iter::repeat_n(Card { drill, leave }, count));
        }
        self.deal_many(3, Drill::Read, |_| true);
        self.deal_many(2, Drill::Shoot, |_| true);
    }

    /// Deals the kinds of leave in turn, so that no fixed answer scores over half. A makeable leave
    /// is followed by its look-alike, where that is of the kind whose turn it is.
    fn deal_calls(&mut self, count: usize) {
        let mut last_makeable = None;
        for kind in LeaveKind::ALL.into_iter().cycle().take(count) {
            if kind == LeaveKind::Makeable {
                last_makeable = self.deal_one(Drill::Call, |leave| can_be_called(leave, kind));
            } else if let Some(makeable) = last_makeable
                && let Some(card) = self.look_alike_to_call(makeable.leave, kind)
            {
                self.dealt.push(card);
            } else {
                self.deal_one(Drill::Call, |leave| can_be_called(leave, kind));
            }
        }
    }

    /// The call of a leave's first look-alike, if that is of this `kind`, is new or due, and is not
    /// in the round yet.
    fn look_alike_to_call(&self, leave: Pins, kind: LeaveKind) -> Option<Card> {
        let card = Card { drill: Drill::Call, leave: self.profile.look_alikes(leave).next()? };
        let is_new_or_due = self.profile.due_date(card).is_none_or(|due| due <= self.today);
        if can_be_called(card.leave, kind) && is_new_or_due && !self.dealt.contains(&card) {
            Some(card)
        } else {
            None
        }
    }

    fn deal_many(&mut self, count: usize, drill: Drill, is_suitable: impl Fn(Pins) -> bool) {
        for _ in 0..count {
            self.deal_one(drill, &is_suitable);
        }
    }

    /// Deals the suitable card that has been dealt least so far: a due one, else a new one, else the
    /// one that is due soonest.
    fn deal_one(&mut self, drill: Drill, is_suitable: impl Fn(Pins) -> bool) -> Option<Card> {
        let card = self
            .best_card(&self.preferred_leaves, drill, &is_suitable)
            .or_else(|| self.best_card(&self.fallback_leaves, drill, &is_suitable))?;
        self.dealt.push(card);
        Some(card)
    }

    fn best_card(
        &self,
        leaves: &[Pins],
        drill: Drill,
        is_suitable: impl Fn(Pins) -> bool,
    ) -> Option<Card> {
        leaves
            .iter()
            .filter(|&&leave| is_suitable(leave))
            .map(|&leave| Card { drill, leave })
            .min_by_key(|&card| self.dealing_order(card))
    }

    fn dealing_order(&self, card: Card) -> DealingOrder {
        let due = self.profile.due_date(card);
        DealingOrder {
            times_dealt: self.dealt.iter().filter(|&&dealt| dealt == card).count(),
            is_not_due: due.is_none_or(|due| due > self.today),
            due,
            times_leave_dealt: self.dealt.iter().filter(|dealt| dealt.leave == card.leave).count(),
        }
    }
}

/// Whether *Call it* can ask about this leave when it wants one of this kind.
fn can_be_called(leave: Pins, kind: LeaveKind) -> bool {
    leave.kind() == Some(kind) && is_fair_to_call(leave)
}

/// Not every bowler would call the 1-2-9 a washout, so only washouts with a corner pin are called.
fn is_fair_to_call(leave: Pins) -> bool {
    let has_a_lone_corner_pin = leave.front().iter().any(|pin| matches!(pin.number(), 7 | 10));
    has_a_lone_corner_pin || leave.kind() != Some(LeaveKind::Washout)
}

/// Puts the items in a random order, in which each comes next with a chance in proportion to its weight.
fn weighted_shuffle<T>(items: impl IntoIterator<Item = (T, f64)>, rng: &mut Rng) -> Vec<T> {
    // Each item arrives after an exponentially distributed wait, whose rate is its weight.
    let mut arrivals = Vec::new();
    for (item, weight) in items {
        let wait = -(1.0 - rng.f64()).ln() / weight;
        arrivals.push((item, wait));
    }
    arrivals.sort_by(|(_, left), (_, right)| left.total_cmp(right));
    arrivals.into_iter().map(|(item, _)| item).collect()
}
