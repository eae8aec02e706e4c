"""Labyrinth (Swiss edition) and Garibaldi: rules, records and bots."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from swissgames.drawing import draw
from swissgames.errors import IllegalMove, InputError, NotationError
from swissgames.playout import play
from swissgames.records.record import Record

if TYPE_CHECKING:
    from swissgames import garibaldi, labyrinth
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

# Imported on first use, so that one game starts without the other.
_PLACES = {
    "arena": "swissgames.arenas:arena",
    "arenas": "swissgames.arenas:",
    "garibaldi": "swissgames.garibaldi:",
    "labyrinth": "swissgames.labyrinth:",
}

if not TYPE_CHECKING:  # else a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _PLACES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return resolve_name(_PLACES[name])

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
