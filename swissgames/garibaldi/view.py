"""What one seat knows of a game of Garibaldi."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from swissgames.drawing import draw
from swissgames.garibaldi import turn
from swissgames.garibaldi.legal import Choices
from swissgames.garibaldi.moves import Move
from swissgames.garibaldi.open_facts import OpenFacts
from swissgames.garibaldi.rules.cards import Card
from swissgames.garibaldi.rules.piles import Hand
from swissgames.garibaldi.setup import deal
from swissgames.garibaldi.tabletop import Route
from swissgames.garibaldi.tracker import reasons
from swissgames.garibaldi.tracker.blend import Blend, blend
from swissgames.garibaldi.tracker.routes import track
from swissgames.words import Message, _

if TYPE_CHECKING:
    from swissgames.garibaldi.position import Position


@dataclass(frozen=True, repr=False)
class View(OpenFacts):
    """What one `seat` may know of a game of Garibaldi, as `position.view(seat)` returns it.

    It is all that a bot gets. `seat` is None for a spectator. `route`, `stock` and `discards` are None while
    the seat may not know them, and everything opens when the game ends. `history` lists the moves so far, and
    `game` is "garibaldi".
    """

    _position: "type[Position]"  # for `sample`: a position imports its view, and not the reverse
    seat: str | None
    route: Route | None
    _hands: tuple[Hand | None, ...]
    stock: tuple[Card, ...] | None = None
    discards: tuple[Card, ...] | None = None

    @property
    def hands(self) -> dict[str, Hand]:
        """The hands in sight, by seat."""
        return {seat: hand for seat, hand in zip(self.seats, self._hands, strict=True) if hand is not None}

    @property
    def hand(self) -> Hand:
        """This seat's own cards. A spectator has none."""
        return self.hands[self.seat] if self.seat else ()

    @property
    def hideout(self) -> int | None:
        """The space where Garibaldi is, or None if this seat may not know."""
        return self.route[-1][-1] if self.route else None

    @property
    def ending(self) -> str | None:
        """How the game ended: "escaped", "caught" or "time". It is None until then."""
        return turn.ending(self.tabletop, self.route) if self.route and self.winners else None

    def legal_moves(self) -> tuple[Move, ...]:
        """Return this seat's legal moves in a stable order. There are none unless it is to move."""
        if self.seat not in self.to_move:
            return ()
        return Choices.of(self.tabletop, self.hand, self.hideout or 0).legal_moves()

    @cached_property
    def _blend(self) -> Blend:
        return blend(self.tabletop)

    def possible(self) -> frozenset[int]:
        """Return exactly the spaces where he can be, by all that is public. Every seat gets the same.

        >>> from swissgames import garibaldi
        >>> sorted(garibaldi.new_game(seed=7).view("austria1").possible())
        [1, 2, 3, 4, 5]
        """
        if self.winners and self.hideout is not None:
            return frozenset([self.hideout])
        return track(self.tabletop).possible()

    def whereabouts(self) -> dict[int, float]:
        """Return the odds of each possible space, likeliest first.

        They suppose that he probably heads for an exit and avoids the patrols, and that he may just wander.
        """
        if self.winners and self.hideout is not None:
            return {self.hideout: 1.0}
        return self._blend.whereabouts()

    def exclusions(self) -> dict[int, Message]:
        """Return, for each space where he cannot be, a message that says why not."""
        if self.winners:
            elsewhere = _("Not here: he ended the game at {space}.", space=self.hideout)
            return {space: elsewhere for space in self.map.spaces if space != self.hideout}
        return reasons.exclusions(self.tabletop)

    def why_not(self, space: int) -> Message | None:
        """Return why he cannot be on `space`, or None if he can. Raises `InputError` if the map lacks it."""
        self.map.check_space(space)
        return self.exclusions().get(space)

    def sample(self, rng: Random) -> "Position":
        """Return a `Position` that looks like this from this seat.

        `rng`, a `random.Random`, draws a route by its odds and deals the unseen cards anew.
        """
        route = self.route or self._blend.sample(rng)
        if self.step == "move":
            route = route[: self.round]  # This round's line is still blank.
        piles = deal.redeal(self.tabletop, self.history, self._hands, rng)
        if self.stock is not None and self.discards is not None:
            piles = piles._replace(stock=self.stock, discards=self.discards)
        return self._position(self.tabletop, self.history, route, piles)

    def _knowledge(self) -> tuple[Route | None, dict[str, Hand], int]:
        return self.route, self.hands, self.seats.index(self.seat) if self.seat else self.tabletop.mover

    def __repr__(self) -> str:
        return f"<Garibaldi view of {self.seat or 'a spectator'}: {self._summary()}>"

    def _repr_svg_(self) -> str:
        return str(draw(self))
