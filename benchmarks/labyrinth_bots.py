"""How strong Labyrinth's six levels are, against each other and against the pool, and how long they think.

Tune on other seeds than the default, and without the pool. The exit status is 1 if a target is missed.
"""

import sys
from functools import partial
from itertools import combinations, pairwise
from statistics import mean
from time import process_time

from benchmarks.labyrinth_pool import POOL, child
from benchmarks.matches import Match, parse_options, print_ratings, run_match
from swissgames import labyrinth, play
from swissgames.chance import derive
from swissgames.labyrinth.bots import LEVELS
from swissgames.labyrinth.rules.grid import SIZES

BOTS = {**LEVELS, **POOL, "child": child}
GAMES = {
    "four cards": {"cards_each": 4},
    "eight cards": {"cards_each": 8},
    "four players": {"players": 4},
    "5×5 with open cards": {"size": 5, "open_cards": True, "cards_each": 3},
    "events and open cards": {"events": True, "open_cards": True, "cards_each": 4},
}
MEAN_SECONDS = 0.5


def rated(bot, opponent):
    return Match(bot, opponent, "four cards", 14 if "ismcts" in (bot, opponent) else 20)


PARTS = {
    "ladder": [
        Match(bot, below, "four cards", games, 0.65, 0.9)
        for (below, bot), games in zip(pairwise(LEVELS), (400, 400, 300, 200, 200), strict=True)
    ],
    "child": [
        Match("child", "novice", game, 300, 0.4, 0.6) for game in ("four cards", "5×5 with open cards")
    ],
    "master": [
        Match("master", "medium", "four players", 200, 0.45),
        Match("master", "greedy", "eight cards", 200, 0.97),
        Match("master", "expert", "events and open cards", 40),
    ],
    "pool": [
        *(rated(level, opponent) for level in LEVELS for opponent in POOL),
        *(rated(*pair) for pair in combinations([name for name in POOL if name != "ismcts"], 2)),
    ],
}


def thinking_times(level, size, seed):
    """The CPU time of each turn, with push and walk, in up to 15 rounds against `medium`."""

    def timed(seconds, view, rng):
        start = process_time()
        move = LEVELS[level](view, rng)
        seconds.append(process_time() - start)
        return move

    seconds = []
    start = labyrinth.new_game(seed=derive(seed, f"time/{size}"), size=size)
    play(start, {"red": partial(timed, seconds), "blue": "medium"}, seed, max_moves=60)
    return [push + walk for push, walk in zip(seconds[::2], seconds[1::2], strict=True)]


def main():
    options = parse_options(__doc__, [*PARTS, "time"])
    missed, for_ratings = [], []
    for match in (match for part in options.only for match in PARTS.get(part, ())):
        games, is_met = run_match("labyrinth", BOTS, GAMES, match, options)
        missed += [] if is_met else [match.name]
        for_ratings += games if match.game == "four cards" else []
    if "pool" in options.only:
        print_ratings(for_ratings)
    if "time" in options.only:
        play(labyrinth.new_game(seed=0), {"red": "master", "blue": "medium"}, 0, max_moves=4)  # the imports
        for level, size in ((level, size) for level in LEVELS for size in SIZES):
            seconds = thinking_times(level, size, options.seed)
            print(f"{level}, size {size}: {1000 * mean(seconds):.1f} ms, {1000 * max(seconds):.0f} at worst")
            missed += [f"thinking time of {level} at size {size}"] if mean(seconds) > MEAN_SECONDS else []
    for name in missed:
        print(f"MISSED {name}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
