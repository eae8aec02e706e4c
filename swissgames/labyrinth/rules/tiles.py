"""A path tile. Its open sides are a bit mask of NORTH, EAST, SOUTH and WEST."""

from functools import cache
from typing import NamedTuple

from swissgames.errors import NotationError, excerpt
from swissgames.labyrinth.rules.grid import EAST, NORTH, SOUTH, WEST
from swissgames.words import _

TRAIN, SIGNPOSTS, PLAIN = "train", "signposts", "plain"
EVENTS = (TRAIN, SIGNPOSTS)

_LETTERS = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
# Each shape's turns, clockwise from the way it is drawn.
_SHAPES = {
    "straight": {"NS": "│", "EW": "─"},
    "corner": {"NE": "└", "ES": "┌", "SW": "┐", "NW": "┘"},
    "junction": {"ESW": "┬", "NSW": "┤", "NEW": "┴", "NES": "├"},
}

SIDES = {name: sum(_LETTERS[letter] for letter in name) for turns in _SHAPES.values() for name in turns}
NAMES = {sides: name for name, sides in SIDES.items()}
GLYPHS = {SIDES[name]: glyph for turns in _SHAPES.values() for name, glyph in turns.items()}
SHAPE = {SIDES[name]: shape for shape, turns in _SHAPES.items() for name in turns}
TURNS = {sides: tuple(SIDES[name] for name in _SHAPES[shape]) for sides, shape in SHAPE.items()}

_SPELLINGS = {"".join(sorted(name)): sides for name, sides in SIDES.items()} | {
    glyph: sides for sides, glyph in GLYPHS.items()
}


class Tile(NamedTuple):
    """What everybody knows of a tile: `back` is None until it has been turned over."""

    sides: int
    souvenir: str | None = None
    back: str | None = None


# Thousands of positions can share the few different tiles, which saves memory and time.
shared_tile = cache(Tile)


def quarter_turns(sides: int) -> int:
    return TURNS[sides].index(sides)


def read_sides(text: str) -> int:
    """A glyph, or the letters of the open sides in any order."""
    sides = _SPELLINGS.get("".join(sorted(str(text).strip().upper())))
    if sides is None:
        raise NotationError(
            _(
                "“{text}” is not a tile. Name its open sides, such as NE, or draw one of {glyphs}.",
                text=excerpt(text),
                glyphs="".join(GLYPHS.values()),
            )
        )
    return sides
