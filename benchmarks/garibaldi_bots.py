"""How strong Garibaldi's six levels are, how fair each map is between equals, and how long a level thinks.

Tune on other seeds than the default, and without the pool. The exit status is 1 if a target is missed.
"""

import gc
import sys
from collections import Counter
from itertools import combinations, pairwise
from statistics import mean, quantiles
from time import process_time

from benchmarks.garibaldi_pool import POOL
from benchmarks.matches import Match, parse_options, print_ratings, run_match
from swissgames import garibaldi, play
from swissgames.arenas.results import wilson_interval
from swissgames.chance import derive
from swissgames.garibaldi.bots import LEVELS
from swissgames.garibaldi.options import CARD_LIMITS, GROUPS, HAND_LIMITS

BOTS, VARIANTS = {**LEVELS, **POOL}, {"Romagna": {}}
FAIR, FAIR_START, BUSIEST_EXIT = (0.4, 0.6), (0.3, 0.7), 0.5
FIRST_GAME_ROUNDS = (8, 14)
MEAN_SECONDS = 0.5

# On the lagoons: a level, the number of players, and of games.
FIRST_GAMES = [
    *((level, 2, games) for level, games in zip(LEVELS, (600, 600, 600, 400, 400, 300), strict=True)),
    *(("expert", players, 200) for players in (3, 4, 5, 6)),
]

MATCHES = {
    "ladder": [
        Match(bot, below, "Romagna", games, 0.65, 0.9)
        for (below, bot), games in zip(pairwise(LEVELS), (400, 400, 200, 300, 200), strict=True)
    ],
    "pool": [
        *(Match(level, each, "Romagna", 10 if each == "ismcts" else 20) for level in LEVELS for each in POOL),
        *(
            Match(*pair, "Romagna", 20)
            for pair in combinations([each for each in POOL if each != "ismcts"], 2)
        ),
    ],
}


class Trial:
    def __init__(self, options):
        self.options, self.missed = options, []

    def ends(self, level, games, players=2, **options):
        """The last positions of games between equals."""
        ends = []
        for game in range(max(2, round(games * self.options.scale))):
            seed = derive(self.options.seed, f"{players}/{game}")
            start = garibaldi.new_game(players, seed, **options)
            ends.append(play(start, dict.fromkeys(start.seats, level), seed).end)
            gc.freeze()  # Or the collector sweeps all these stored games again and again.
        return ends

    def rate(self, name, ends, bounds=(0, 1)):
        wins = sum("garibaldi" in end.winners for end in ends)
        low, high = wilson_interval(wins, len(ends))
        print(f"{name}: he wins {wins / len(ends):.1%} ({low:.0%}–{high:.0%}) of {len(ends)}", flush=True)
        self.check(name, bounds[0] <= wins / len(ends) <= bounds[1])

    def check(self, name, holds):
        if not holds:
            self.missed.append(name)


def romagna(trial):
    played = {}
    for card_limit in (False, True):
        name, everything = "card_limit" if card_limit else "default", []
        for players in GROUPS:
            key = players, CARD_LIMITS[players] if card_limit else HAND_LIMITS
            if key not in played:
                played[key] = trial.ends("expert", 400, players, card_limit=card_limit)
            # Full hands favour many Austrians. That is what the option is for, so only it has a target.
            trial.rate(f"{name}, {players} players", played[key], FAIR if card_limit else (0, 1))
            everything += played[key]
        for start in everything[0].map.starts:
            if ends := [end for end in everything if end.route[0] == (start,)]:
                trial.rate(f"{name}, start {start}", ends, FAIR_START)
        routes(trial, name, everything)


def routes(trial, name, ends):
    escapes = [end.route for end in ends if "garibaldi" in end.winners]
    exits = Counter(route[-1][-1] for route in escapes).most_common()
    spaces = Counter(space for route in escapes for space in set().union(*route[1:])).most_common(3)
    for title, counts in [("exit", exits), ("busiest spaces", spaces)]:
        print(f"{name}, wins by {title}:", *(f"{space}: {n / len(escapes):.0%}" for space, n in counts))
    print(f"{name}: {mean(end.round for end in ends):.1f} rounds,", dict(Counter(end.ending for end in ends)))
    trial.check(f"{name}, routes", all(n <= BUSIEST_EXIT * len(escapes) for _exit, n in exits))


def lagoons(trial):
    for level, players, games in FIRST_GAMES:
        name = f"lagoons, {players} {level}"
        ends = trial.ends(level, games, players, map="lagoons", card_limit=True)
        trial.rate(name, ends, FAIR)
        rounds = [end.round for end in ends]
        low, middle, high = quantiles(rounds)
        print(f"{name}: median {middle:g} rounds, the middle half {low:g}–{high:g}", flush=True)
        trial.check(f"{name}, length", FIRST_GAME_ROUNDS[0] <= middle <= FIRST_GAME_ROUNDS[1])


def thinking(trial):
    """Against `medium`, so that the two sides share nothing that either has worked out."""
    for level in ("expert", "master"):
        for seat in ("garibaldi", "austria1"):
            seconds = []

            def timed(view, rng, bot=LEVELS[level], seconds=seconds):
                start = process_time()
                move = bot(view, rng)
                seconds.append(process_time() - start)
                return move

            for game in range(10):
                start = garibaldi.new_game(seed=derive(trial.options.seed, f"time/{level}/{game}"))
                play(start, dict.fromkeys(start.seats, "medium") | {seat: timed}, game)
            print(
                f"{level} as {seat}: {1000 * mean(seconds):.1f} ms a move, {1000 * max(seconds):.0f} at worst"
            )
            trial.check(f"thinking time of {level} as {seat}", mean(seconds) <= MEAN_SECONDS)


def main():
    parts = {"lagoons": lagoons, "romagna": romagna, "time": thinking}
    options = parse_options(__doc__, [*MATCHES, *parts])
    trial, rated = Trial(options), []
    for match in (match for part in options.only for match in MATCHES.get(part, ())):
        games, is_met = run_match("garibaldi", BOTS, VARIANTS, match, options)
        won = Counter(game.winner for game in games if game.lineup.get(game.winner) == match.bot)
        print("  " + ", ".join(f"{2 * won[side] / len(games):.0%} as {side}" for side in games[0].lineup))
        trial.check(match.name, is_met)
        rated += games
    if "pool" in options.only:
        print_ratings(rated)
    for name in parts:
        if name in options.only:
            parts[name](trial)
    for name in trial.missed:
        print(f"MISSED {name}")
    return bool(trial.missed)


if __name__ == "__main__":
    sys.exit(main())
