//! Generated games, for the examples and the benchmark.

use std::collections::BTreeMap;

use fastrand::Rng;
use pindeck::rules::{Game, Pin, Pins, Rack, Throw};

/// How somebody bowls one game.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub strikes: f64,
    /// The share of the spares that college bowlers make which they miss, and of the ten pins.
    pub misses: [f64; 2],
    pub ball: Option<&'static str>,
}

/// Bowls with the leaves and conversion rates of college games.
pub struct Generator {
    rng: Rng,
    /// Each leave as often as it was left, with its chance of being made.
    leaves: Vec<(Pins, f64)>,
}

impl Generator {
    pub fn new(seed: u64) -> Generator {
        let rates: BTreeMap<String, (usize, f64, f64)> =
            ron::from_str(include_str!("../../../assets/leave-rates.ron")).unwrap();
        let leaves = rates.iter().flat_map(|(leave, &(left, chances, made))| {
            std::iter::repeat_n((leave.parse().unwrap(), made / chances.max(1.0)), left)
        });
        Generator { rng: Rng::with_seed(seed), leaves: leaves.collect() }
    }

    pub fn game(&mut self, form: Form) -> Game {
        let mut game = Game::default();
        let mut odds = 0.0;
        while let Some(due) = game.due() {
            let throw = match due.rack() {
                Rack::Full if self.rng.f64() < form.strikes => Throw::Strike,
                Rack::Full => {
                    let leave;
                    (leave, odds) = self.leaves[self.rng.usize(..self.leaves.len())];
                    odds *= 1.0 - form.misses[usize::from(leave == Pin::TEN.into())];
                    Throw::Left(leave)
                }
                _ if self.rng.f64() < odds => Throw::Spare,
                rack => {
                    let stood = rack.pins().unwrap();
                    Throw::Left(
                        stood
                            .iter()
                            .filter(|&pin| Some(pin) == stood.iter().last() || self.rng.bool())
                            .collect(),
                    )
                }
            };
            game.throw(throw).unwrap();
        }
        game
    }

    /// A save file with three games for each bowler. `details` are its lines above the teams.
    pub fn series(
        &mut self,
        details: &[String],
        teams: &[(&str, &[&str])],
        form: impl Fn(&str) -> Form,
    ) -> String {
        let mut lines = vec![
            (0, "// Generated games: nobody bowled these.\n(".into()),
            (1, "version: 4,".into()),
        ];
        lines.extend(details.iter().map(|line| (1, format!("{line},"))));
        lines.push((1, "teams: [".into()));
        for (team, bowlers) in teams {
            lines.push((2, "(".into()));
            lines.extend((!team.is_empty()).then(|| (3, format!("name: {team:?},"))));
            lines.push((3, "lineup: [".into()));
            for bowler in *bowlers {
                lines.extend([
                    (4, "(".into()),
                    (5, format!("bowler: {bowler:?},")),
                    (5, "games: [".into()),
                ]);
                let form = form(bowler);
                let ball = form
                    .ball
                    .map(|ball| format!(", balls: [(strike: {ball:?})]"))
                    .unwrap_or_default();
                lines
                    .extend((0..3).map(|_| (6, format!("(line: \"{}\"{ball}),", self.game(form)))));
                lines.extend([(5, "],".into()), (4, "),".into())]);
            }
            lines.extend([(3, "],".into()), (2, "),".into())]);
        }
        lines.extend([(1, "],".into()), (0, ")".into())]);
        lines.iter().map(|(depth, line)| "  ".repeat(*depth) + line + "\n").collect()
    }
}
