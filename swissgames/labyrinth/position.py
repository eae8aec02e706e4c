"""A Labyrinth position: the tabletop, the piles of cards and the backs of the tiles."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from swissgames.chance import settle_seed
from swissgames.game import check_seat
from swissgames.history import History
from swissgames.labyrinth import notation, turn
from swissgames.labyrinth.moves import Move, Push, Walk, parse_move
from swissgames.labyrinth.open_facts import OpenFacts
from swissgames.labyrinth.options import USUAL_BACKS, settle
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import SIZE, grid_of
from swissgames.labyrinth.rules.tiles import EVENTS
from swissgames.labyrinth.setup import arrange, deal
from swissgames.labyrinth.tabletop import Played, Tabletop
from swissgames.labyrinth.view import View


@dataclass(frozen=True, repr=False)
class Position(OpenFacts):
    """A game of Labyrinth at one moment, with every secret. It never changes: `play` returns the next one.

    Get one from `new_game`, `Position.from_diagram` or `Position.parse`. `str(position)` is one line of text,
    `history` lists the moves that led here, and `game` is "labyrinth". It draws itself in a notebook.
    """

    _piles: tuple[tuple[str, ...], ...]  # for each player, top card first
    _backs: tuple[str, ...]  # for each place, seen or not

    @classmethod
    def from_diagram(
        cls,
        diagram: str | Sequence[str],
        spare: str,
        pawns: Mapping[str, str],
        souvenirs: Mapping[str, str] | None = None,
        cards: Mapping[str, Iterable[str]] | None = None,
        backs: Mapping[str, str] | None = None,
        blocked: str | None = None,
        open_cards: bool = False,
    ) -> "Position":
        """Return a position with any tile on any square.

        `diagram` is 5, 7, 9, 11 or 13 rows of as many glyphs, and `spare` is one glyph. `pawns` gives each
        seat's square, and its first seat moves.

        `souvenirs` gives each souvenir's square, and `cards` each seat's pile, top card
        first. `backs` gives squares a "train" or "signposts", and switches events on. `blocked` is the arrow
        that may not be used, and `open_cards` lays all cards face up. Raises `InputError` for whatever does
        not fit.

        >>> from swissgames import labyrinth
        >>> position = labyrinth.Position.from_diagram(
        ...     ["───────"] * 7, "└", {"red": "a1"}, souvenirs={"cow": "e1"}, cards={"red": ["cow"]}
        ... )
        >>> position.play("NE@a2").play("e1").found
        {'red': ('cow',)}
        """
        state = arrange.from_diagram(
            diagram, spare, pawns, souvenirs or {}, cards or {}, backs, blocked, open_cards
        )
        return cls._of(state)

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Return the position that `str(position)` wrote as `text`.

        Raises `NotationError` if it is unreadable.
        """
        return cls._of(notation.read(text))

    @classmethod
    def _of(cls, state: arrange.State) -> "Position":
        return cls(state.tabletop, History(), state.piles, state.backs)

    @property
    def cards(self) -> dict[str, tuple[str, ...]]:
        """The cards that each seat has yet to find, top card first."""
        return dict(zip(self.seats, self._piles, strict=True))

    @property
    def backs(self) -> dict[str, str]:
        """The places whose tile has an event on its back."""
        places = self.tabletop.grid.places
        return {place: back for place, back in zip(places, self._backs, strict=True) if back in EVENTS}

    def legal_moves(self) -> tuple[Move, ...]:
        """Return every move that the mover may play now, in a stable order. `str(move)` is a move's text."""
        return self.tabletop.legal_moves()

    def parse_move(self, text: str) -> Move:
        """Return the move that `text` names, legal or not. Raises `NotationError` if it names none."""
        return parse_move(text, self.tabletop.grid)

    def play(self, move: Move | str) -> "Position":
        """Return the position after `move`. This one stays as it is.

        A move is one of `legal_moves()`, or its text. A turn is a push, then a walk. "NE@b1" turns the spare
        open to the north and the east, and pushes it in at b1. "c3" walks there. "pass" skips a train's
        second turn.

        Raises `NotationError` if the text is no move, and `IllegalMove` if a rule forbids it.

        >>> from swissgames import labyrinth
        >>> position = labyrinth.new_game(seed=7).play("NE@b1")
        >>> position.step
        'walk'
        >>> position.play("a1").to_move
        ('blue',)
        """
        if not isinstance(move, Move):
            move = self.parse_move(str(move))
        before, piles, backs = self.tabletop, self._piles, self._backs
        turn.check(before, move)
        if isinstance(move, Push):
            expelled = before.grid.lines[move.arrow][-1]
            after = turn.push(before, move, backs[expelled] if before.events else None)
            backs = maze.slide(backs, move.arrow, backs[-1])
        elif isinstance(move, Walk):
            after = turn.walk(before, move, turn.sought(before, piles[before.mover]))
            piles = _without_found(piles, after)
        else:
            after = turn.end_turn(before)
        return Position(after, self.history.then(Played(move, before, after)), piles, backs)

    def view(self, seat: str | None) -> View:
        """Return the `View` of what `seat` may know. None is a spectator.

        Raises `InputError` for an unknown seat.
        """
        if seat is not None:
            check_seat(seat, self.seats)
        tabletop = self.tabletop
        known = tuple(
            turn.sought(tabletop, pile) if tabletop.open_cards or player.seat == seat else ()
            for player, pile in zip(tabletop.players, self._piles, strict=True)
        )
        return View(tabletop, self.history, Position, seat, known)

    def _knowledge(self) -> tuple[Tabletop, tuple[tuple[str, ...], ...], int]:
        tabletop = self.tabletop
        if tabletop.events:
            tiles = (tile._replace(back=back) for tile, back in zip(tabletop.tiles, self._backs, strict=True))
            tabletop = tabletop._replace(tiles=tuple(tiles))
        return tabletop, tuple(turn.sought(tabletop, pile) for pile in self._piles), tabletop.mover

    def _whole(self) -> arrange.State:
        return arrange.State(self.tabletop, self._piles, self._backs)

    def __str__(self) -> str:
        return notation.write(self._whole())

    def __repr__(self) -> str:
        return f"<Labyrinth position: {self._summary()}>"


def new_game(
    players: int = 2,
    seed: int | None = None,
    events: bool = False,
    open_cards: bool = False,
    cards_each: int | Sequence[int] | Mapping[str, int] | None = None,
    *,
    first: str | None = None,
    trains: int = USUAL_BACKS,
    signposts: int = USUAL_BACKS,
    size: int = SIZE,
) -> Position:
    """Deal a game for 1 to 4 `players`, and return its first `Position`.

    Two players take red and blue; otherwise seats fill clockwise from red. `first` is the seat that starts. A
    `seed` gives the same deal in every release. `events` hides `trains` and `signposts` on the backs of so
    many tiles. With `open_cards`, all cards lie face up and count in any order. `cards_each` shortens the
    game: one number for all, or a handicap by seat, as a list or a mapping.

    `size` is 7 as in the box. The sizes 5, 9, 11 and 13 are our own variant. Size 5 has 12 cards and the
    others 24, and each has its own usual number of backs. Raises `InputError` for an option out of range.

    >>> from swissgames import labyrinth
    >>> labyrinth.new_game(players=3, seed=7).seats
    ('red', 'yellow', 'blue')
    """
    size = grid_of(size).size
    counts, backs, starter = settle(players, events, cards_each, first, trains, signposts, size)
    return Position._of(deal.deal(counts, settle_seed(seed), backs, bool(open_cards), starter, size))


def _without_found(piles: tuple[tuple[str, ...], ...], tabletop: Tabletop) -> tuple[tuple[str, ...], ...]:
    return tuple(
        pile if len(pile) == player.cards_left else tuple(card for card in pile if card not in player.found)
        for player, pile in zip(tabletop.players, piles, strict=True)
    )
