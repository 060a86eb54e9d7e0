//! A whole night by key, checked against arithmetic that shares nothing with the program's.

use fastrand::Rng;

use crate::support::{Saves, Terminal};

const TEAMS: [&str; 2] = ["Home", "Away"];
const AVERAGES: [[i32; 5]; 2] = [[181, 150, 164, 203, 172], [190, 141, 177, 225, 158]];
/// By team and slot. One misses the night, and one the first three frames.
const ABSENT: (usize, usize) = (0, 2);
const LATE: (usize, usize) = (1, 4);
const MISSED: usize = 3;
const LEFT: &str = "\x1b[D";

/// The pins that each throw of a frame knocks down.
fn bowl(rng: &mut Rng, tenth: bool) -> Vec<i32> {
    let mut throws = Vec::new();
    let mut standing = 10;
    let mut due = 2;
    while throws.len() < due {
        let count = if rng.bool() { standing } else { rng.i32(standing / 2..=standing) };
        throws.push(count);
        standing -= count;
        if standing == 0 {
            standing = 10;
            due = if tenth { 3 } else { 0 };
        }
    }
    throws
}

/// The highest-numbered pins are the ones left standing.
fn keys(throws: &[i32]) -> String {
    let mut standing = 10;
    let key = |&count: &i32| {
        standing -= count;
        if standing > 0 {
            return format!("{}\r", &"0987654321"[..standing as usize]);
        }
        standing = 10;
        "x".into()
    };
    throws.iter().map(key).collect()
}

fn score(frames: &[Vec<i32>]) -> i32 {
    let scored = |at: usize| {
        let onward = frames[at..].concat();
        let marked = onward[0] == 10 || onward[0] + onward[1] == 10;
        onward[..if marked { 3 } else { 2 }].iter().sum::<i32>()
    };
    (0..frames.len()).map(scored).sum()
}

fn set_up(terminal: &mut Terminal) {
    terminal.send("lTuesday\x1b[B\t7-8\t\t\t\t90\t220\t\t\t\t\t\t\t\t");
    for (team, averages) in TEAMS.iter().zip(AVERAGES) {
        terminal.send(&format!("{team}\t"));
        for (slot, average) in (1..).zip(averages) {
            terminal.send(&format!("\t{team} {slot}\t{average}"));
        }
        terminal.send(if *team == TEAMS[0] { "\t\t\t" } else { "\r" });
    }
    terminal.wait_for("Home 1 · frame 1");
}

#[test]
fn two_teams_of_five_bowl_three_games() {
    let saves = Saves::new();
    let mut rng = Rng::with_seed(3);
    let mut terminal = saves.open(&[]);
    set_up(&mut terminal);
    let mut night: [[[Vec<Vec<i32>>; 5]; 2]; 3] = Default::default();
    for (game, sheets) in night.iter_mut().enumerate() {
        for frame in 0..10 {
            for (team, slot) in (0..10).map(|turn| (turn % 2, turn / 2)) {
                let lane = ["j", "k"][(game + frame + team) % 2];
                let away =
                    (team, slot) == ABSENT || (game, (team, slot)) == (0, LATE) && frame < MISSED;
                if away && (game, frame) == (0, 0) {
                    terminal.send(lane).send("bx");
                } else if !away {
                    terminal.send(lane);
                    if (game, frame, (team, slot)) == (0, MISSED, LATE) {
                        arrive(&mut terminal);
                    }
                    let throws = bowl(&mut rng, frame == 9);
                    terminal.send(&keys(&throws));
                    sheets[team][slot].push(throws);
                }
            }
            if (game, frame) == (0, 6) {
                correct(&mut terminal, &mut sheets[1][4]);
            } else if (game, frame) == (1, 4) {
                assert_eq!(terminal.send("q").wait_for_exit(), 0);
                terminal = saves.open(&[]);
                terminal.wait_for("Resumed");
            }
        }
    }

    let scratch = |game: usize, team: usize, slot: usize| {
        let absent = AVERAGES[team][slot] - 10;
        score(&night[game][team][slot]) + absent * (10 - night[game][team][slot].len() as i32) / 10
    };
    let handicap = |team: usize, slot: usize| (220 - AVERAGES[team][slot]).max(0) * 90 / 100;
    let total = |game, team| {
        (0..5).map(|slot| scratch(game, team, slot) + handicap(team, slot)).sum::<i32>()
    };
    let mut results: Vec<_> = (0..3)
        .map(|game| (format!("Game {}", game + 1), [0, 1].map(|team| total(game, team))))
        .collect();
    results
        .push(("Total pins".into(), [0, 1].map(|team| (0..3).map(|game| total(game, team)).sum())));
    let home: f64 =
        results.iter().map(|(_, [home, away])| f64::from((home - away).signum() + 1) / 2.0).sum();

    terminal.send("x").send("p").wait_for(&format!("Points: Home {home}, Away {}", 4.0 - home));
    assert_eq!(terminal.send("\x03").wait_for_exit(), 0);
    let recap = saves.out(&["show", "last", "--recap"]);
    for (what, [home, away]) in results {
        assert!(
            recap.contains(&format!("{what}: {home}-{away}")),
            "{what}: {home}-{away}\n{recap}"
        );
    }
    let games = saves.games();
    assert_eq!(games.len(), 30, "the stray strike must not start a fourth game");
    for (at, saved) in games.iter().enumerate() {
        let game = at / 10;
        let team = at / 5 % 2;
        let slot = at % 5;
        assert_eq!(saved.get("team_score").unwrap_or(&saved["score"]), scratch(game, team, slot));
        assert_eq!(saved["handicap"], handicap(team, slot));
    }
}

/// The late bowler is picked from the row below, and joins at the frame that the team is in.
fn arrive(terminal: &mut Terminal) {
    terminal.send("\x1b[Abj").wait_for("Away 5 · frame 4");
}

/// Three frames back from the last one entered, the first throw was really a strike.
fn correct(terminal: &mut Terminal, frames: &mut [Vec<i32>]) {
    let back = frames.len() - 4;
    assert_ne!(frames[back], [10], "the seed must give something to correct");
    terminal.send(&LEFT.repeat(frames[back..].concat().len())).send("x");
    frames[back] = vec![10];
}
