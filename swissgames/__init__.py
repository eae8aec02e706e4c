"""Labyrinth (Swiss edition) and Garibaldi: rules, records and bots."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from swissgames import garibaldi, labyrinth
from swissgames.drawing import draw
from swissgames.errors import IllegalMove, InputError, NotationError
from swissgames.playout import play
from swissgames.records.record import Record

if TYPE_CHECKING:
    from swissgames.arenas import arena

__all__ = [
    "IllegalMove",
    "InputError",
    "NotationError",
    "Record",
    "arena",
    "draw",
    "garibaldi",
    "labyrinth",
    "play",
]

if not TYPE_CHECKING:  # else a type checker would accept any name

    def __getattr__(name: str) -> object:
        """The arena is imported on first use, so that a game starts sooner."""
        if name not in ("arena", "arenas"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return resolve_name("swissgames.arenas:arena" if name == "arena" else "swissgames.arenas")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
