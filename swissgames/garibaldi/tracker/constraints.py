"""The public clues, turned into what each round of the route must be like.

A clue reaches back at most four rounds, so a round's constraints are settled three rounds later.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from swissgames.garibaldi.maps.map import Map
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.options import TRACE_ROUNDS, gait_of
from swissgames.garibaldi.rules.gaits import STAY, Gait
from swissgames.garibaldi.tabletop import Clues, Tabletop

# The kinds of clue, in the order in which a round gives them.
BLOCKED, SEEN, REGION, NOT_ESCAPED, NOT_CAUGHT, NO_TRACE, TRACE = range(7)


class Clue(NamedTuple):
    """Sorts by when it became known."""

    round: int
    kind: int
    space: int = 0
    patrol: str = ""


class Constraints(NamedTuple):
    """A trace is owed a visit in one of four rounds. It has a bit, which the visit sets."""

    gaits: tuple[Gait, ...]
    patrols: tuple[int, ...]
    avoid: tuple[Clue, ...]  # spaces that are not on this round's line of the sheet
    end_off: tuple[tuple[frozenset[int], Clue], ...]
    end_on: tuple[tuple[frozenset[int], Clue], ...]
    visits: tuple[tuple[int, int], ...]  # a space, and the bits that a visit in this round sets
    due: tuple[tuple[int, Clue], ...]  # bits that must be set when this round ends


def constraints_of(tabletop: Tabletop) -> Iterator[Constraints]:
    """For each round from 0."""
    board, short_horse, clues = tabletop.options.map, tabletop.options.short_horse, tabletop.clues
    return (of_round(board, short_horse, now, clues[now : now + TRACE_ROUNDS]) for now in range(len(clues)))


@lru_cache(maxsize=256)
def of_round(board: Map, short_horse: bool, now: int, window: tuple[Clues, ...]) -> Constraints:
    """From the clues of round `now`, and of up to three rounds after it."""
    own = window[0]
    avoid = _blocked(now, own.patrols)
    end_off = _went_on(board.exits, now, window[1].patrols) if len(window) > 1 else ()
    end_on, due = [], []
    visits: dict[int, int] = {}
    if own.region is not None:
        end_on.append((board.regions[own.region], Clue(now, REGION)))
    for round, clues in enumerate(window, now):
        avoid += _no_traces(round, clues.clear)
        if clues.seen and clues.seen[0] == now:
            end_on.append((frozenset(clues.seen[1:]), Clue(round, SEEN, clues.seen[1])))
        for index, space in enumerate(clues.found):
            bit = 1 << (index * TRACE_ROUNDS + round % TRACE_ROUNDS)
            visits[space] = visits.get(space, 0) | bit
            if round == now:
                due.append((bit, Clue(round, TRACE, space)))
    gaits = tuple([gait for half in own.travels if (gait := gait_of(half, short_horse))]) or (STAY,)
    return Constraints(gaits, own.patrols, avoid, end_off, tuple(end_on), tuple(visits.items()), tuple(due))


# The same clues come up in many windows, so these are remembered too.


@lru_cache(maxsize=32)
def _blocked(round: int, patrols: tuple[int, ...]) -> tuple[Clue, ...]:
    return tuple([Clue(round, BLOCKED, at, patrol) for patrol, at in zip(PATROLS, patrols, strict=False)])


@lru_cache(maxsize=32)
def _no_traces(round: int, clear: tuple[tuple[str, int], ...]) -> tuple[Clue, ...]:
    return tuple([Clue(round, NO_TRACE, space, patrol) for patrol, space in clear])


@lru_cache(maxsize=32)
def _went_on(
    exits: tuple[int, ...], round: int, patrols: tuple[int, ...]
) -> tuple[tuple[frozenset[int], Clue], ...]:
    caught = [Clue(round, NOT_CAUGHT, at, patrol) for patrol, at in zip(PATROLS, patrols, strict=False)]
    return (frozenset(exits), Clue(round, NOT_ESCAPED)), *[(frozenset([each.space]), each) for each in caught]
