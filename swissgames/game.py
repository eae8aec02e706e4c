"""What a game is: the protocols of its positions, views and moves, and the `Game` that names its parts."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, Self

from swissgames.errors import InputError, excerpt
from swissgames.words import Message, _

if TYPE_CHECKING:
    from swissgames.drawing.sheet import Sheet
    from swissgames.records.tree import Node
    from swissgames.verdict import TurningPoint, Verdict


class Move(Protocol):
    """Hashable and comparable; `str(move)` is its notation."""


class _Shared(Protocol):
    """What a position and a view both tell."""

    @property
    def game(self) -> str: ...

    @property
    def seats(self) -> tuple[str, ...]: ...

    @property
    def to_move(self) -> tuple[str, ...]:
        """The one seat that must move, or none once the game is over."""

    @property
    def winners(self) -> tuple[str, ...]: ...

    @property
    def history(self) -> Sequence[Any]:
        """What everybody saw of each move played so far."""

    def legal_moves(self) -> Sequence[Move]:
        """In a stable order. A view lists them only if its own seat must move."""

    def to_numpy(self) -> Any:
        """An array of the same shape all through a game. A view's is what an environment observes."""

    def to_rows(self) -> list[dict[str, Any]]:
        """A dict for each square or space, as pandas takes them."""

    def _repr_svg_(self) -> str: ...


class View(_Shared, Protocol):
    """All that one seat may know. The only way out for anything shown, sent or given to a bot."""

    @property
    def seat(self) -> str | None: ...

    def sample(self, rng: Random) -> "Position":
        """A random full position that looks like this from this seat."""


class Position(_Shared, Protocol):
    """Knows everything and never changes. `str(position)` is one versioned line."""

    def parse_move(self, text: str) -> Move: ...

    def play(self, move: Any) -> Self:
        """The position after a move, given as a `Move` or as text."""

    def view(self, seat: str | None) -> View: ...


Bot = Callable[[Any, Random], Any]


@dataclass(frozen=True, kw_only=True)
class Game:
    """All that the shared code knows of one game. `registry.py` lists them."""

    name: str
    new_game: Callable[..., Position]  # takes `players`, `seed` and the game's own options
    parse_position: Callable[[str], Position]
    bots: Mapping[str, Bot]  # the weakest first
    hint: Callable[[Any], tuple[Move, Message]]  # a good move for a view's seat, and why
    # The hint, and a move that it advises for later in the turn, in place of a formality; or None.
    advise: Callable[[Any], tuple[Move, Message, Move | None]] | None = None
    judge: Callable[[Any, Any], "Verdict | None"]  # a move, from its player's view
    turning_points: Callable[[Sequence["Node"]], Iterable["TurningPoint"]]
    # Whether the move between two positions showed its player something new, so that undo stops there.
    reveals_secret: Callable[[Any, Any], bool]
    places: Callable[[Any], Collection[str]]  # the names of all that can be drawn on, in a position or a view
    sheet: Callable[[Any, int | None, str], "Sheet"]  # a view's picture, at a width in pixels, in a language
    side_of: Callable[[str], str] = lambda seat: seat  # the seats of one side win together
    # The move that nearly everybody makes from this view, so that a player need not be asked. The flag says
    # that other screens watch: whether there is such a move must then not depend on a secret.
    formality: Callable[[Any, bool], Move | None] = lambda view, is_watched: None
    file_options: Mapping[str, Callable[[str], object]] = field(default_factory=dict)  # loaders, by option


def check_seat(seat: object, seats: tuple[str, ...]) -> None:
    if seat not in seats:
        raise InputError(
            _(
                "There is no seat “{seat}” in this game. Its seats are: {seats}.",
                seat=excerpt(seat),
                seats=seats,
            )
        )
