"""The Labyrinth solver against the plain search and, if it is given, the C++ search of j-blue-arz/labyrinth.

All run on one core and are timed in CPU time. The exit status is 1 if a target is missed.
"""

import argparse
import ctypes
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from swissgames import labyrinth
from swissgames.labyrinth.moves import Push, Walk
from swissgames.labyrinth.rules.grid import grid_of
from swissgames.labyrinth.rules.tiles import NAMES
from swissgames.labyrinth.solver.bitboards import turn_sides
from tests.support.plain_search import fewest_turns

HARD = Path(__file__).parent / "data" / "hard.json"
HARD_RATIO, MEDIAN_MS, MEMORY_MB = 2, 2, 200
# By size: how many random positions, and how many times as fast as the peer a batch must be.
RANDOM = {5: (1000, None), 7: (5000, 6), 9: (500, 3), 11: (50, None), 13: (50, 3)}
MOST_TURNS = 3  # On a large board, longer ones are left out: the other two searches take too long on them.
ROUNDS = 5

# No path can lead into a corner that opens only to the outside.
HOPELESS = """
import resource, time
from swissgames import labyrinth
dealt = labyrinth.new_game(seed=1)
position = labyrinth.Position.from_diagram("┘" + dealt.diagram[1:], dealt.spare, {"red": "d4"})
try:
    labyrinth.solve(position, "a1", max_turns=100)
except labyrinth.OutOfBudget as stop:
    print(stop.proved, time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


class Square(ctypes.Structure):
    _fields_ = (("row", ctypes.c_short), ("column", ctypes.c_short))


class Tile(ctypes.Structure):
    _fields_ = (("number", ctypes.c_uint), ("sides", ctypes.c_ubyte), ("degrees", ctypes.c_short))


class Board(ctypes.Structure):
    _fields_ = (("size", ctypes.c_long), ("count", ctypes.c_ulong), ("tiles", ctypes.POINTER(Tile)))


class Pawns(ctypes.Structure):
    _fields_ = (("squares", ctypes.POINTER(Square)), ("count", ctypes.c_ulong))


class Turn(ctypes.Structure):
    _fields_ = (("arrow", Square), ("degrees", ctypes.c_short), ("walk", Square))


class Peer:
    """Its arguments are made beforehand, so that only its own work is timed."""

    def __init__(self, library, cases):
        self._find = ctypes.CDLL(str(library.resolve())).find_action
        self._find.restype = Turn
        self._cases = cases
        self._calls = [self._arguments(position.tabletop, target) for position, target in cases]

    @staticmethod
    def _arguments(tabletop, target):
        grid = tabletop.grid
        tiles = (Tile * len(grid.places))(
            *((place, tile.sides, 0) for place, tile in enumerate(tabletop.tiles))
        )
        pawn = Square(*divmod(tabletop.player.square, grid.size))
        last_push = (
            Square(*divmod(grid.lines[tabletop.blocked][-1], grid.size))
            if tabletop.blocked
            else Square(-1, -1)
        )
        board, pawns = Board(grid.size, len(tiles), tiles), Pawns(ctypes.pointer(pawn), 1)
        return ctypes.byref(board), ctypes.byref(pawns), grid.index[target], ctypes.byref(last_push)

    def solve_all(self):
        return [self._find(*arguments) for arguments in self._calls]

    def agrees(self, fewest):
        """It tells only its first turn, which must leave one turn fewer than we found."""
        for (position, target), turn, turns in zip(self._cases, self.solve_all(), fewest, strict=True):
            grid = position.tabletop.grid
            arrow, square = (grid.squares[at.row * grid.size + at.column] for at in (turn.arrow, turn.walk))
            pushed = position.play(
                Push(NAMES[turn_sides(position.tabletop.tiles[-1].sides, turn.degrees // 90)], arrow)
            )
            goal = grid.places[grid.slid([grid.index[target]], arrow)[0]]
            if Walk(square) not in pushed.legal_moves():
                return False
            rest = setup(pushed.diagram, pushed.spare, square, pushed.blocked)
            if (0 if square == goal else labyrinth.solve(rest, goal).turns) != turns - 1:
                return False
        return True


def setup(board, spare, pawn, blocked):
    return labyrinth.Position.from_diagram(board, spare, {"red": pawn}, blocked=blocked)


def hard_cases():
    entries = json.loads(HARD.read_text(encoding="utf-8"))
    return [(setup(e["board"], e["spare"], e["pawn"], e["blocked"]), e["target"]) for e in entries]


def random_cases(count, size):
    """A fresh deal each, with any pawn, any target and any blocked arrow."""
    rng, grid = Random(0), grid_of(size)
    deals = (labyrinth.new_game(seed=seed, size=size) for seed in range(count))
    return [
        (
            setup(deal.diagram, deal.spare, rng.choice(grid.squares), rng.choice([*grid.lines])),
            rng.choice(grid.places),
        )
        for deal in deals
    ]


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return process_time() - start, result


def within_reach(cases):
    solutions = labyrinth.solve_many(*zip(*cases, strict=True), MOST_TURNS)
    return [case for case, solution in zip(cases, solutions, strict=True) if solution]


def compare(name, cases, library, ratio, one_by_one=False):
    """Print the figures for one set of positions, and return the targets that it misses."""
    positions, targets = zip(*cases, strict=True)
    fewest = [solution.turns for solution in labyrinth.solve_many(positions, targets)]
    peer = Peer(library, cases) if library else None
    runners = {"solve_many": lambda: labyrinth.solve_many(positions, targets)}
    if one_by_one:
        runners["solve"] = lambda: [labyrinth.solve(*case) for case in cases]
    if peer:
        runners["peer"] = peer.solve_all
    rounds = [{who: timed(work)[0] for who, work in runners.items()} for _round in range(ROUNDS)]
    seconds = {who: median(times[who] for times in rounds) for who in runners}
    seconds["plain search"], plain = timed(lambda: [fewest_turns(*case) for case in cases])
    single = 1000 * median(timed(labyrinth.solve, *case)[0] for case in cases)

    print(f"{name}: {len(cases)} positions, by turns {dict(sorted(Counter(fewest).items()))}")
    for who, time in seconds.items():
        beside_peer = f"{seconds['peer'] / time:8.2f}× the peer" if peer else ""
        print(f"  {who:13}{time:8.3f} s{seconds['plain search'] / time:7.0f}× the plain search{beside_peer}")
    print(f"  median single solve {single:.2f} ms")
    checks = {"the plain search's answers": plain == fewest}
    if not one_by_one and positions[0].size == 7:
        checks[f"a median of {MEDIAN_MS} ms"] = single <= MEDIAN_MS
    if peer:
        slowest = max(seconds[who] for who in runners if who != "peer")
        checks["the peer's answers"] = peer.agrees(fewest)
        if ratio:
            checks[f"{ratio}× the peer"] = seconds["peer"] >= ratio * slowest
    return [f"{name}: {target}" for target, holds in checks.items() if not holds]


def hopeless():
    said = subprocess.run([sys.executable, "-c", HOPELESS], capture_output=True, text=True, check=True)
    proved, seconds, peak = said.stdout.split()
    megabytes = int(peak) / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"hopeless: rules out {proved} turns and stops after {float(seconds):.1f} s, at {megabytes:.0f} MB")
    return [f"{MEMORY_MB} MB"] if megabytes > MEMORY_MB else []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="LIBRARY", help="its libexhsearch.so, already built")
    parser.add_argument("--positions", type=int, help="how many random ones (default: 5000 at size 7)")
    parser.add_argument("--sizes", type=int, nargs="+", choices=RANDOM, default=RANDOM, help="default: all")
    options = parser.parse_args()
    missed = []
    if 7 in options.sizes:
        missed += hopeless() + compare("hard", hard_cases(), options.peer, HARD_RATIO, one_by_one=True)
    for size in options.sizes:
        count, ratio = RANDOM[size]
        cases = random_cases(options.positions or count, size)
        missed += compare(
            f"random, size {size}", cases if size <= 7 else within_reach(cases), options.peer, ratio
        )
    for target in missed:
        print(f"MISSED {target}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
