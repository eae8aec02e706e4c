"""The Garibaldi tracker: the cost of an update, its growth with the map, and the log-loss of its odds.

The exit status is 1 if a target is missed.
"""

import argparse
import gc
import math
import time
import tracemalloc
from collections.abc import Callable, Iterator
from random import Random
from statistics import mean, median, quantiles, stdev

from benchmarks.garibaldi_pool import wanderer
from swissgames import garibaldi, play
from swissgames.garibaldi import Map, Position, View
from swissgames.garibaldi.moves import Move
from swissgames.garibaldi.tracker import constraints, routes

UPDATE_MS = 20
FIRST_SEED = 1_000_000  # Tune the model on lower seeds only.


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal_moves())


FUGITIVES = {**garibaldi.bots.LEVELS, "random": at_random, "wanderer": wanderer}


def positions(seed: int, fugitive: object, hunter: object, board: Map | None = None) -> list[Position]:
    start = garibaldi.new_game(2 + seed % 5, seed, map=board)
    record = play(start, dict.fromkeys(start.seats, hunter) | {"garibaldi": fugitive}, seed)
    return [node.position for node in record.root.line()][:-1]


def forget() -> None:
    """All that the tracker remembers of games."""
    for remembered in (*vars(routes).values(), *vars(constraints).values()):
        if hasattr(remembered, "cache_clear"):
            remembered.cache_clear()


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def update(position: Position) -> None:
    view = position.view(None)
    view.possible()
    view.whereabouts()


def updates(game: list[Position]) -> Iterator[float]:
    """After each move that gave a new clue; the others cost a look-up."""
    forget()
    clues = None
    for position in game:
        if position.tabletop.clues != clues:
            clues = position.tabletop.clues
            yield milliseconds(update, position)


def speed(games: int) -> bool:
    """Random play makes the hard case: long games, with much of the map possible."""
    played = [positions(FIRST_SEED + game, at_random, at_random) for game in range(games)]
    gc.collect()
    gc.freeze()  # Or an update is now and then charged for sweeping all these stored games.
    times = [cost for game in played for cost in updates(game)]
    whole = []
    for game in played:
        forget()
        whole.append(milliseconds(update, game[-1]))
    views = [game[-1].view(None) for game in played]
    print(
        f"{len(times)} updates on Romagna: median {median(times):.2f} ms, "
        f"99th percentile {quantiles(times, n=100)[-1]:.2f} ms, worst {max(times):.2f} ms"
    )
    print(f"a whole game afresh: {median(whole):.1f} ms, {median(whole) / median(times):.0f}× an update")
    print(f"all the reasons: {median(milliseconds(view.exclusions) for view in views):.1f} ms")
    for view in views:  # so that a sample is timed without its update
        view.whereabouts()
    print(f"a sample: {median(milliseconds(view.sample, Random(1)) for view in views):.2f} ms")
    return max(times) < UPDATE_MS


def grid(columns: int, rows: int, shift: int = 0) -> str:
    """With another `shift` it is another map, of which nothing is remembered."""
    spaces = columns * rows
    roles = {1: "start", spaces: "exit"} | {spaces - n: f"patrol {p}" for n, p in enumerate("ABCDE", 1)}
    lines = ["space,x,y,role,road,path,water"]
    for space in range(1, spaces + 1):
        y, x = divmod(space - 1, columns)
        right, down = space + 1 if x + 1 < columns else "", space + columns if y + 1 < rows else ""
        water = down if x % 3 == 0 else ""
        lines.append(f"{space},{x + shift},{y},{roles.get(space, '')},{right},{down},{water}")
    return "\n".join(lines)


def everything(text: str) -> None:
    """Load the map, track 29 rounds from every space at once, draw, and save and read the position."""
    board = Map.parse(text)
    position = Position.from_route([1] + [2, 1] * 14, map=board, starts=board.spaces)
    forget()
    update(position)
    position._repr_svg_()
    Position.parse(str(position))


def afresh(text: str) -> float:
    """Without the cost of freeing or sweeping what earlier work has left."""
    forget()
    gc.collect()
    gc.freeze()
    return milliseconds(everything, text)


def growth() -> None:
    everything(grid(5, 5))
    sizes, costs = [(19, 10), (50, 38)], []
    # The least of five tries by turns, since one try of the small map is too short to be steady.
    tries = [[afresh(grid(columns, rows, shift)) for columns, rows in sizes] for shift in range(1, 6)]
    for (columns, rows), spent in zip(sizes, map(min, *tries), strict=True):
        tracemalloc.start()
        everything(grid(columns, rows))
        costs.append((spent, tracemalloc.get_traced_memory()[1]))
        tracemalloc.stop()
    (small_time, small_memory), (large_time, large_memory) = costs
    print(
        f"10× the spaces (1,900): {large_time / small_time:.1f}× the time ({large_time:.0f} ms), "
        f"{large_memory / small_memory:.1f}× the memory ({large_memory / 1e6:.0f} MB)"
    )


def log_loss(games: int, fugitive: object) -> tuple[float, float, float]:
    """Of the odds and of uniform ones, in bits, as the patrols start each turn; and the gap's 95% margin."""
    ours, uniform = [], []
    for game in range(games):
        asked = {}
        for position in positions(FIRST_SEED + game, fugitive, "easy"):
            if position.step == "patrol" and position.round not in asked:
                asked[position.round] = position.view(None).whereabouts(), position.hideout
        ours.append(mean(-math.log2(odds[hideout]) for odds, hideout in asked.values()))
        uniform.append(mean(math.log2(len(odds)) for odds, _hideout in asked.values()))
    gaps = [theirs - own for own, theirs in zip(ours, uniform, strict=True)]
    return mean(ours), mean(uniform), 1.96 * stdev(gaps) / math.sqrt(games)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--fugitives", nargs="+", choices=FUGITIVES, default=list(FUGITIVES))
    arguments = parser.parse_args()
    met = speed(max(2, 2 * arguments.games // 5))
    growth()
    for name in arguments.fugitives:
        games = arguments.games // 2 if name == "master" else arguments.games
        ours, uniform, margin = log_loss(games, FUGITIVES[name])
        print(f"log-loss, {name} fugitive: {ours:.2f} bits, uniform {uniform:.2f} (gap ± {margin:.2f})")
        met &= ours < uniform
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
