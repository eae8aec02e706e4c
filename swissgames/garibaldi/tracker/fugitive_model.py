"""The models behind the odds: what kinds of fugitive do. No legal route has odds of zero in any of them."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol

from swissgames.garibaldi.maps.map import Map
from swissgames.garibaldi.rules.gaits import MOVEMENTS, STAY, Gait, Path

Choices = Mapping[int, tuple[tuple[Path, float], ...]]  # for each space, the paths at one gait and their odds


class Model(Hashable, Protocol):
    @property
    def near_patrol(self) -> float:
        """A route counts this many times for each round in which he stops one card away from a patrol."""

    def choices(self, board: Map, gaits: tuple[Gait, ...]) -> list[Choices]:
        """For each of the moves of one round."""


class Temper(NamedTuple):
    """He weighs staying and every move that some movement card allows."""

    exit_bias: float  # a move weighs this many times more for each card that it brings him nearer to an exit
    near_patrol: float

    def choices(self, board: Map, gaits: tuple[Gait, ...]) -> list[Choices]:
        return [STAYING if gait == STAY else _choices(self, board, gait) for gait in gaits]


RUNNER = Temper(exit_bias=5.0, near_patrol=0.2)
WANDERER = Temper(exit_bias=1.0, near_patrol=1.0)


class _Choices(dict[int, tuple[tuple[Path, float], ...]]):
    """Worked out when first asked for."""

    def __init__(self, temper: Temper, board: Map, gait: Gait) -> None:
        self._temper, self._board, self._gait = temper, board, gait

    def __missing__(self, space: int) -> tuple[tuple[Path, float], ...]:
        board, left = self._board, self._board.exit_distances

        def weight(path: Path) -> float:
            return float(self._temper.exit_bias ** (left.get(space, 0) - left.get(path[-1], 0)))

        total = sum(weight(path) for gait in (STAY, *MOVEMENTS.values()) for path in board.ways(space, gait))
        self[space] = tuple((path, weight(path) / total) for path in board.ways(space, self._gait))
        return self[space]


class _Staying(dict[int, tuple[tuple[Path, float], ...]]):
    """A fugitive who stays mostly lacks a card, wherever he is. So a stay changes no odds."""

    def __missing__(self, space: int) -> tuple[tuple[Path, float], ...]:
        return (((space,), 1.0),)


_choices = lru_cache(maxsize=64)(_Choices)
STAYING: Choices = _Staying()


@lru_cache(maxsize=32)
def exposed(board: Map, patrols: tuple[int, ...]) -> frozenset[int]:
    return frozenset(space for patrol in patrols for space in board.one_card_away[patrol])
