"""What is settled before a game starts."""

from collections.abc import Mapping, Sequence
from numbers import Integral

from swissgames.errors import InputError, excerpt
from swissgames.game import check_seat
from swissgames.labyrinth.rules.grid import SEATS
from swissgames.labyrinth.setup.contents import contents
from swissgames.labyrinth.tabletop import Events
from swissgames.words import _

CardsEach = int | Sequence[int] | Mapping[str, int] | None


class _Usual(int):
    """The box's number of backs, as a default. Other sizes read it as their own usual number."""


USUAL_BACKS: int = _Usual(6)


def settle(
    players: int,
    events: bool,
    cards_each: CardsEach,
    first: str | None,
    trains: int,
    signposts: int,
    size: int,
) -> tuple[dict[str, int], Events | None, int]:
    """The options as `new_game` takes them, checked: each seat's cards, the backs, and who starts."""
    box = contents(size)
    trains = box.events.trains if isinstance(trains, _Usual) else trains
    signposts = box.events.signposts if isinstance(signposts, _Usual) else signposts
    if not _within(players, 1, len(SEATS)):
        raise InputError(_("Labyrinth is for 1 to 4 players, not {players}.", players=excerpt(players)))
    seats = SEATS[::2] if players == 2 else SEATS[:players]
    if first is not None:
        check_seat(first, seats)
    if not (_within(trains, 0, box.blanks) and _within(signposts, 0, box.blanks - trains)):
        raise InputError(_("Trains and signposts need a blank tile each, and there are {n}.", n=box.blanks))
    backs = Events(int(trains), int(signposts)) if events else None
    return _card_counts(seats, cards_each, len(box.cards)), backs, seats.index(first) if first else 0


def _card_counts(seats: tuple[str, ...], cards_each: CardsEach, deck: int) -> dict[str, int]:
    counts = dict.fromkeys(seats, deck // len(seats))
    if isinstance(cards_each, Mapping):
        for seat in cards_each:
            check_seat(seat, seats)
        counts.update(cards_each)
    elif isinstance(cards_each, Sequence) and not isinstance(cards_each, str):
        if len(cards_each) != len(seats):
            raise InputError(_("Give one number of cards for each of these seats: {seats}.", seats=seats))
        counts = dict(zip(seats, cards_each, strict=True))
    elif cards_each is not None:
        counts = dict.fromkeys(seats, cards_each)
    if not all(_within(count, 1, deck) for count in counts.values()) or sum(counts.values()) > deck:
        raise InputError(
            _("Every player needs at least one card, and there are only {n} cards in all.", n=deck)
        )
    return {seat: int(count) for seat, count in counts.items()}


def _within(number: object, lowest: int, highest: int) -> bool:
    return isinstance(number, Integral) and lowest <= int(number) <= highest
