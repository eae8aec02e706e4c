"""Everything that lies open on the table, as the rules keep it."""

from typing import Literal, NamedTuple

from swissgames.labyrinth.moves import Move, Pass, pushes, walks
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import Grid, grid_for
from swissgames.labyrinth.rules.tiles import SIGNPOSTS, TRAIN, Tile


class Player(NamedTuple):
    seat: str
    square: int
    cards_left: int
    found: tuple[str, ...] = ()


class Events(NamedTuple):
    """How many backs of each kind the box holds."""

    trains: int = 6
    signposts: int = 6


class Tabletop(NamedTuple):
    tiles: tuple[Tile, ...]  # the squares, then the spare
    players: tuple[Player, ...]
    mover: int = 0  # once the game is over, the winner
    step: Literal["push", "walk", "over"] = "push"
    blocked: str | None = None
    second_turn: bool = False
    events: Events | None = None
    open_cards: bool = False

    @property
    def grid(self) -> Grid:
        return grid_for(self.tiles)

    @property
    def size(self) -> int:
        return self.grid.size

    @property
    def player(self) -> Player:
        return self.players[self.mover]

    @property
    def event(self) -> str | None:
        """The event that the last push gave the mover for this walk."""
        back = self.tiles[-1].back if self.step == "walk" else None
        return back if back == SIGNPOSTS or (back == TRAIN and not self.second_turn) else None

    def paths(self) -> dict[int, tuple[int, ...]]:
        """Where the mover can walk."""
        return maze.paths(self.tiles, self.player.square, shortcut=self.event == SIGNPOSTS)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.step == "over":
            return ()
        if self.step == "walk":
            return tuple(map(walks(self.grid).__getitem__, sorted(self.paths())))
        allowed = tuple(
            push for push in pushes(self.grid, self.tiles[-1].sides) if push.arrow != self.blocked
        )
        return (*allowed, Pass()) if self.second_turn else allowed

    def place_of(self, souvenir: str) -> int:
        return next(place for place, tile in enumerate(self.tiles) if tile.souvenir == souvenir)


class Played(NamedTuple):
    """One entry of a history: the `move`, the `seat` that played it, and the souvenir that it `found`."""

    move: Move
    before: Tabletop
    after: Tabletop

    @property
    def seat(self) -> str:
        """The seat that played this move."""
        return self.before.player.seat

    @property
    def found(self) -> str | None:
        """The souvenir that this move collected, or None."""
        found = self.after.players[self.before.mover].found
        return found[-1] if found != self.before.player.found else None

    def __repr__(self) -> str:
        return f"<{self.seat} played {self.move}>"
