"""What one seat knows of a Labyrinth game."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.open_facts import OpenFacts
from swissgames.labyrinth.setup import deal
from swissgames.labyrinth.tabletop import Tabletop

if TYPE_CHECKING:
    from swissgames.labyrinth.position import Position


@dataclass(frozen=True, repr=False)
class View(OpenFacts):
    """What one `seat` may know of a game of Labyrinth, as `position.view(seat)` returns it.

    It is all that a bot gets. `seat` is None for a spectator. `history` lists the moves so far, and `game` is
    "labyrinth".
    """

    _position: "type[Position]"  # for `sample`: a position imports its view, and not the reverse
    seat: str | None
    _known: tuple[tuple[str, ...], ...]

    @property
    def cards(self) -> dict[str, tuple[str, ...]]:
        """The cards in sight, by seat: one's own top card, or all of them if they lie face up."""
        return dict(zip(self.seats, self._known, strict=True))

    @property
    def goals(self) -> tuple[str, ...]:
        """The souvenirs that this seat may collect now; none once it is on its way home."""
        return self.cards[self.seat] if self.seat else ()

    def goal_places(self) -> list[int]:
        """Where this seat wants to be: its goals' places on the tabletop, or else its home."""
        if self.seat is None:
            return []
        return [self.tabletop.place_of(goal) for goal in self.goals] or [self.tabletop.grid.homes[self.seat]]

    def legal_moves(self) -> tuple[Move, ...]:
        """Return this seat's legal moves in a stable order. There are none unless it is to move."""
        return self.tabletop.legal_moves() if self.seat in self.to_move else ()

    def sample(self, rng: Random) -> "Position":
        """Return a `Position` that looks like this from this seat.

        The unseen cards and backs are dealt anew by `rng`, a `random.Random`.

        >>> from random import Random
        >>> from swissgames import labyrinth
        >>> view = labyrinth.new_game(seed=7).view("red")
        >>> view.sample(Random(1)).view("red") == view
        True
        """
        players = self.tabletop.players
        in_sight = {card for pile in (*self._known, *self.found.values()) for card in pile}
        unseen = [souvenir for souvenir in self.souvenirs if souvenir not in in_sight]
        rng.shuffle(unseen)
        stock = iter(unseen)
        piles = tuple(
            (*known, *islice(stock, player.cards_left - len(known)))
            for player, known in zip(players, self._known, strict=True)
        )
        return self._position(
            self.tabletop, self.history, piles, deal.hide_backs(self.tabletop, rng.getrandbits(64))
        )

    def _knowledge(self) -> tuple[Tabletop, tuple[tuple[str, ...], ...], int]:
        return self.tabletop, self._known, self.seats.index(self.seat) if self.seat else self.tabletop.mover

    def __repr__(self) -> str:
        return f"<Labyrinth view of {self.seat or 'a spectator'}: {self._summary()}>"
