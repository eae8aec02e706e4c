"""Find the fewest turns to a target in Labyrinth positions, with the moves.

POSITION is a position's text, a file, or - for standard input. A file holds positions' texts, or a game's
record (its last position is solved), or a JSON list of objects with board, spare, pawn, target and blocked.
"""

import argparse
import json
import os
import re
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from swissgames.labyrinth import Position

    Case = tuple[Position, str | None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("position", nargs="?", metavar="POSITION", help="a position's text, a file, or -")
    source.add_argument("--seed", type=int, metavar="N", help="solve the start of this two-player deal")
    add("--size", type=int, metavar="N", help="the board of --seed: 5, 7, 9, 11 or 13 (default: 7)")
    add("--target", help="a souvenir, a square or spare (default: the mover's goal)")
    add("--max-turns", type=int, metavar="N", help="look no further (default: 6, or 5 with --rank)")
    add("--rank", action="store_true", help="list every push with its best walk and the turns then left")
    add("--json", action="store_true", help="print one JSON object a line")


def run(options: argparse.Namespace) -> None:
    from swissgames import labyrinth  # late, for start-up time

    sized = {} if options.size is None else {"size": options.size}
    if sized and options.seed is None:
        raise ValueError("--size goes with --seed, since a position has its own size")
    cases = (
        _read(options.position)
        if options.seed is None
        else [(labyrinth.new_game(seed=options.seed, **sized), None)]
    )
    cases = [(position, options.target or target) for position, target in cases]
    default = 5 if options.rank else 6
    max_turns = default if options.max_turns is None else options.max_turns
    (_rank if options.rank else _solve)(cases, max_turns, options.json)


def _solve(cases: "list[Case]", max_turns: int, as_json: bool) -> None:
    from swissgames import labyrinth  # late, for start-up time

    positions, targets = zip(*cases, strict=True)
    stop = None
    try:
        solutions = labyrinth.solve_many(positions, targets, max_turns)
    except labyrinth.OutOfBudget as error:
        stop, solutions = error, error.solutions
    for index, solution in enumerate(solutions):
        finished = not (stop and index in stop.unfinished)
        moves = [str(move) for move in solution.moves] if solution else []
        if as_json:
            print(json.dumps({"turns": solution and solution.turns, "moves": moves, "proved": finished}))
        elif solution:
            print(f"{_turns(solution.turns)}: {' '.join(moves)}")
        else:
            print(f"no way in {_turns(max_turns)}" if finished else "not known")
    if stop:
        raise stop


def _rank(cases: "list[Case]", max_turns: int, as_json: bool) -> None:
    from swissgames import labyrinth  # late, for start-up time

    if len(cases) > 1:
        raise ValueError(f"--rank takes one position, not {len(cases)}")
    listed = set()
    for push, walk, left in labyrinth.rank_moves(*cases[0], max_turns):
        if push and push in listed:
            continue
        listed.add(push)
        moves = [str(move) for move in (push, walk) if move]
        if as_json:
            print(json.dumps({"moves": moves, "turns_left": left}))
        else:
            outlook = f"over {_turns(max_turns - 1)}" if left is None else _turns(left)
            print(f"{' '.join(moves):10} {'arrives' if left == 0 else f'{outlook} left'}")


def _turns(count: int) -> str:
    return "1 turn" if count == 1 else f"{count} turns"


def _read(source: str) -> "list[Case]":
    from swissgames import Record, labyrinth  # late, for start-up time
    from swissgames.files import textfile
    from swissgames_widgets.explorer.pasted import read_positions

    if source == "-":
        text = textfile.decode(sys.stdin.buffer.read(textfile.MAX_BYTES + 1))
    elif "=" in source and not os.path.exists(source):  # noqa: PTH110 - Path.exists fails on a long name
        text = source
    else:
        text = textfile.read_text(source)
    if re.match(r'\s*(\[\s*[{\]]|\{\s*")', text):
        return _read_json(text)
    if re.search(r"\[\s*format\b", text, re.IGNORECASE):
        found = [record.end for record in Record.parse_all(text)]
    else:
        found = read_positions(text)
    positions = [each for each in found if isinstance(each, labyrinth.Position)]
    if not positions:
        raise ValueError("only Labyrinth positions can be solved")
    for number, position in enumerate(positions, 1):
        if position.winners:
            raise ValueError(f"game {number} is over, so its last position has nothing to solve")
    return [(position, None) for position in positions]


def _read_json(text: str) -> "list[Case]":
    try:
        entries = json.loads(text)
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError(f"this is not valid JSON: {error}") from None
    if entries == []:
        raise ValueError("the list holds no positions")
    return [
        _read_entry(entry, n)
        for n, entry in enumerate(entries if isinstance(entries, list) else [entries], 1)
    ]


def _read_entry(entry: Any, number: int) -> "Case":
    from swissgames.labyrinth import Position  # late, for start-up time

    try:
        position = Position.from_diagram(
            entry["board"], entry["spare"], {"red": entry["pawn"]}, blocked=entry.get("blocked")
        )
        return position, entry.get("target")
    except KeyError as error:
        raise ValueError(f"position {number} has no {error.args[0]}") from None
    except (TypeError, AttributeError):
        raise ValueError(f"position {number} needs a board of rows, a spare and a pawn") from None
    except ValueError as error:
        raise ValueError(f"position {number}: {error}") from None
