#!/usr/bin/env python3
"""Checks pindeck's chances of winning against real games, paired at random into matches.

    scripts/check-odds.py GAMES.jsonl [PINDECK]

Each line has a finished game: {"average": 171, "line": "X 9/ ...", "score": 135}. The average is
from earlier games. Lines without one are passed over. It prints the table in docs/reference/methods.md.
"""

import json
import random
import subprocess
import sys
from collections import defaultdict

import numpy

FRAMES = (0, 3, 5, 7, 9)
GIVEN = (0.6, 0.75, 0.9)
NEAR = 0.05
MATCHES = 5000


def forecasts(pindeck, game):
    """The chance of each final score, after each of FRAMES."""
    frames = game["line"].split()

    def after(bowled):
        command = [pindeck, "forecast", "--json", "--average", str(game["average"]), "--", " ".join(frames[:bowled])]
        return numpy.array(json.loads(subprocess.check_output(command))["chances"])

    return [after(bowled) for bowled in FRAMES]


def total(side, moment):
    chances = numpy.ones(1)
    for game in side:
        chances = numpy.convolve(chances, game["forecasts"][moment])
    return chances


def outcomes(games, size, draw):
    """For each chance in GIVEN, how the favourites who were given about that did. A tie is half."""
    seen = defaultdict(list)
    for _ in range(MATCHES):
        drawn = draw.sample(games, 2 * size)
        sides = drawn[:size], drawn[size:]
        lead = sum(game["score"] for game in sides[0]) - sum(game["score"] for game in sides[1])
        won = (numpy.sign(lead) + 1) / 2
        for moment in range(len(FRAMES)):
            ours, theirs = (total(side, moment) for side in sides)
            chance = ours @ (theirs.cumsum() - theirs / 2)
            for given in GIVEN:
                if abs(max(chance, 1 - chance) - given) < NEAR:
                    seen[given].append(won if chance > 0.5 else 1 - won)
    return seen


def main(path, pindeck="pindeck"):
    with open(path, encoding="utf-8") as lines:
        games = [game for game in map(json.loads, lines) if "average" in game]
    for game in games:
        game["forecasts"] = forecasts(pindeck, game)
    print("| Match |", " | ".join(f"Given {given:.0%}" for given in GIVEN), "|\n|---|" + "--:|" * len(GIVEN))
    for size, name in (1, "One against one"), (5, "Five against five"):
        seen = outcomes(games, size, random.Random(1))
        print(f"| {name} |", " | ".join(f"won {numpy.mean(seen[given]):.0%}" for given in GIVEN), "|")


if __name__ == "__main__":
    main(*sys.argv[1:])
