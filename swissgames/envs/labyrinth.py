"""Labyrinth's actions: each arrow with each of the ten tiles, then each square, then `pass`."""

from collections.abc import Hashable, Iterator

from swissgames.envs.environment import GameEnv
from swissgames.labyrinth import Position, View
from swissgames.labyrinth.moves import Move, Push, Walk
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.rules.tiles import GLYPHS, NAMES, SIDES


class LabyrinthEnv(GameEnv):
    game = "labyrinth"
    highest = len(SOUVENIRS)
    plain_spellings = str.maketrans({glyph: f"{NAMES[sides]:4}" for sides, glyph in GLYPHS.items()})

    def _keys(self, start: Position) -> Iterator[Hashable]:
        yield from ((arrow, sides) for arrow in start.tabletop.grid.lines for sides in SIDES)
        yield from start.tabletop.grid.squares
        yield "pass"

    def _key(self, move: Move) -> Hashable:
        if isinstance(move, Push):
            return move.arrow, move.sides
        return move.square if isinstance(move, Walk) else "pass"

    def _text(self, view: View) -> str:
        pawns = ", ".join(f"{seat} {square}" for seat, square in view.pawns.items())
        return f"{view.diagram}  {view.spare}\n{pawns}\n{view._summary()}"
