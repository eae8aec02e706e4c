"""What a position and a view both tell: the tabletop, in the players' own terms."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, cast

from swissgames.drawing import draw
from swissgames.history import History
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.tiles import GLYPHS, NAMES, SHAPE
from swissgames.labyrinth.tabletop import Played, Tabletop

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from swissgames.labyrinth.view import View


@dataclass(frozen=True, eq=False, repr=False)
class OpenFacts:
    """The tabletop in the players' own terms, for positions and views alike."""

    game: ClassVar[str] = "labyrinth"

    tabletop: Tabletop
    history: History[Played] = field(compare=False)

    @property
    def size(self) -> int:
        """The number of squares along a side of the board: 7 as in the box, or else 5, 9, 11 or 13."""
        return self.tabletop.size

    @property
    def seats(self) -> tuple[str, ...]:
        """The players' colours, clockwise from red."""
        return tuple(player.seat for player in self.tabletop.players)

    @property
    def to_move(self) -> tuple[str, ...]:
        """A tuple of the one seat that must move. It is empty once the game is over."""
        return () if self.step == "over" else (self.tabletop.player.seat,)

    @property
    def winners(self) -> tuple[str, ...]:
        """A tuple of the seat that has won. It is empty until the game is over."""
        return (self.tabletop.player.seat,) if self.step == "over" else ()

    @property
    def step(self) -> str:
        """What the mover must do now, "push" or "walk", or else "over"."""
        return self.tabletop.step

    @property
    def diagram(self) -> str:
        """The board as lines of glyphs such as `┌─┬`, with row 1 at the top."""
        glyphs = "".join(GLYPHS[tile.sides] for tile in self.tabletop.tiles)
        return "\n".join(glyphs[row * self.size :][: self.size] for row in range(self.size))

    @property
    def spare(self) -> str:
        """The glyph of the tile that lies beside the board."""
        return GLYPHS[self.tabletop.tiles[-1].sides]

    @property
    def blocked(self) -> str | None:
        """The arrow at which nobody may push now, because the last tile came out there, or None."""
        return self.tabletop.blocked

    @property
    def pawns(self) -> dict[str, str]:
        """The square of each seat's pawn."""
        return {player.seat: self.squares[player.square] for player in self.tabletop.players}

    @property
    def souvenirs(self) -> dict[str, str]:
        """Where each souvenir is: a square, or "spare"."""
        grid = self.tabletop.grid
        return {
            tile.souvenir: grid.places[place]
            for place, tile in enumerate(self.tabletop.tiles)
            if tile.souvenir
        }

    @property
    def found(self) -> dict[str, tuple[str, ...]]:
        """The souvenirs that each seat has collected, in order."""
        return {player.seat: player.found for player in self.tabletop.players}

    @property
    def squares(self) -> tuple[str, ...]:
        """The names of all squares, row by row from a1."""
        return self.tabletop.grid.squares

    @property
    def homes(self) -> dict[str, str]:
        """The square where each seat starts, and to which it must return."""
        return {seat: self.squares[self.tabletop.grid.homes[seat]] for seat in self.seats}

    def neighbours(self, square: str) -> tuple[str, ...]:
        """Return the squares next to `square` that a path joins to it, clockwise from the north.

        Raises `NotationError` if there is no such square.
        """
        grid = self.tabletop.grid
        return tuple(
            grid.squares[beyond] for beyond in maze.joined(self.tabletop.tiles, grid.read_square(square))
        )

    def to_numpy(self) -> "NDArray[np.int8]":
        """Return an int8 array of rows × columns × planes, as the environments observe it.

        A view's holds what its seat knows, and a position's holds everybody's secrets.
        """
        from swissgames.labyrinth.arrays import encode  # late, for start-up time

        return encode(*self._knowledge())

    def to_rows(self) -> list[dict[str, Any]]:
        """Return a dict for each square and the spare, for pandas: its tile, souvenir, back and pawns."""
        tabletop, goals, _own = self._knowledge()
        grid = tabletop.grid
        seekers = {goal: seat for seat, sought in zip(self.seats, goals, strict=True) for goal in sought}
        return [
            {
                "square": grid.places[place],
                "row": None if place == grid.spare else place // grid.size,
                "column": None if place == grid.spare else place % grid.size,
                "sides": NAMES[tile.sides],
                "shape": SHAPE[tile.sides],
                "fixed": place in grid.fixed,
                "souvenir": tile.souvenir,
                "sought_by": seekers.get(tile.souvenir or ""),
                "back": tile.back,
                "pawns": " ".join(player.seat for player in tabletop.players if player.square == place),
            }
            for place, tile in enumerate(tabletop.tiles)
        ]

    def _knowledge(self) -> tuple[Tabletop, tuple[tuple[str, ...], ...], int]:
        """The tabletop with every known back, each player's known goals, and whose eyes these are."""
        raise NotImplementedError

    def _summary(self) -> str:
        return f"{self.tabletop.player.seat} {'has won' if self.winners else f'to {self.step}'}"

    def _repr_svg_(self) -> str:
        return str(draw(cast("View", self)))
