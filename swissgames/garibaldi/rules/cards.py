"""Two-sided cards, and a deck's CSV: `red,white,count`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from swissgames.errors import InputError, excerpt
from swissgames.files import textfile
from swissgames.files.columns import Columns
from swissgames.files.spreadsheet import in_row, read_whole, write_rows
from swissgames.files.table import read_table, warn_of
from swissgames.garibaldi import packing
from swissgames.garibaldi.rules.events import EVENTS, Side
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from swissgames.words import Message, _

VERSIONS = {"standard": 1}
MAX_CARDS = 1000

HALVES = {
    side: (*MOVEMENTS, *(name for name, event in EVENTS.items() if event.side == side))
    for side in ("red", "white")
}


class Card(NamedTuple):
    """Two halves, such as "foot" and "boat". Garibaldi plays the `red`, the Austrians the `white`."""

    red: str
    white: str

    def half(self, side: Side) -> str:
        return self.red if side == "red" else self.white

    def __str__(self) -> str:
        return f"{self.red}/{self.white}"


def _half_named(text: str) -> str:
    half = "".join(text.lower().split()).removeprefix("event:").replace("à", "a")
    if half in MOVEMENTS or half in EVENTS:
        return half
    from swissgames.garibaldi.rules import synonyms  # late, for start-up time

    return synonyms.halves().get(textfile.folded(text[:100]), "")


def _is_a_card(cells: Mapping[str, str]) -> bool:
    signs = (_half_named(cells["red"]), _half_named(cells["white"]), cells["count"][:1].isdecimal())
    return sum(map(bool, signs)) >= 2


_COLUMNS = Columns(
    ("red", "white", "count"),
    (),
    {
        "red": "red half, rot, rote halfte, rouge, cote rouge, rosso, rossa, meta rossa",
        "white": "white half, weiss, weisse halfte, blanc, cote blanc, bianco, bianca, meta bianca",
        "count": "counts, quantity, copies, anzahl, menge, nombre, quantite, quantita",
    },
    _is_a_card,
    key=("red", "white"),
)


def read_half(text: str, side: Side) -> str:
    half = _half_named(text)
    if half not in HALVES[side]:
        found, halves = excerpt(text), HALVES[side]
        raise InputError(
            _("“{found}” cannot be a red half. Choose from: {halves}.", found=found, halves=halves)
            if side == "red"
            else _("“{found}” cannot be a white half. Choose from: {halves}.", found=found, halves=halves)
        )
    return half


def read_card(text: str) -> Card:
    red, _slash, white = text.partition("/")
    return Card(read_half(red, "red"), read_half(white, "white"))


@dataclass(frozen=True, repr=False)
class Deck:
    """The `cards` of a game, sorted. Get one from `built_in`, `load` or `parse`.

    Only a built-in deck has a `name`. `str(deck)` is its file, and two are equal if they hold the same cards.
    `passed_over` has a message for the sheets, columns and rows of the file that were not read.
    """

    cards: tuple[Card, ...]  # sorted, so that the order of a file's rows changes no deal
    name: str | None = field(default=None, compare=False)  # only a built-in deck has one
    passed_over: tuple[Message, ...] = field(default=(), compare=False)

    @classmethod
    def parse(cls, data: str | bytes) -> "Deck":
        r"""Return the deck in `data`, a CSV file's text or bytes, or the bytes of an .xlsx or .ods file.

        Warns of what it passes over. Raises `InputError`, which names the fault.

        >>> from swissgames import garibaldi
        >>> len(garibaldi.Deck.parse("red,white,count\nfoot,horse,30\nboat,foot,10"))
        40
        """
        return cls._read(data)

    @classmethod
    def _read(cls, data: str | bytes) -> "Deck":
        cards: list[Card] = []
        table = read_table(data, _COLUMNS)
        for number, cells in table.rows:
            with in_row(number):
                card = Card(read_half(cells["red"], "red"), read_half(cells["white"], "white"))
                cards += [card] * read_whole(cells["count"], "count")
                if len(cards) > MAX_CARDS:
                    raise InputError(_("A deck has at most {limit} cards.", limit=MAX_CARDS))
        if not cards:
            raise InputError(_("The deck has no cards."))
        warn_of(table.passed_over)
        return cls(tuple(sorted(cards)), passed_over=table.passed_over)

    @classmethod
    def load(cls, path: textfile.FilePath) -> "Deck":
        """Return the deck in the file at `path`. Raises `OSError`, or `InputError` as `parse` does."""
        return cls._read(textfile.read_bytes(path))

    @classmethod
    def built_in(cls, name: str = "standard") -> "Deck":
        """Return the deck with this `name`. Raises `InputError` for any but "standard"."""
        packing.built_in_file(name, VERSIONS)
        return _built_in(name)

    def in_play(self, events: bool) -> tuple[Card, ...]:
        """Without events, every card that shows one stays in the box."""
        if events:
            return self.cards
        return tuple(card for card in self.cards if card.red in MOVEMENTS and card.white in MOVEMENTS)

    @property
    def word(self) -> str:
        """The deck in a position's text."""
        return f"{self.name}/{VERSIONS[self.name]}" if self.name else packing.pack(str(self))

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return write_rows(
            [("red", "white", "count"), *((*card, n) for card, n in Counter(self.cards).items())]
        )

    def __repr__(self) -> str:
        return f"<Deck {self.name or 'from a file'}: {len(self)} cards>"


@cache
def _built_in(name: str) -> Deck:
    return Deck(Deck.load(packing.built_in_file(name, VERSIONS)).cards, name)


def deck_from_word(word: str) -> Deck:
    if word.startswith(packing.CUSTOM):
        return Deck.parse(packing.unpack(word))
    return Deck.built_in(packing.built_in_name(word, VERSIONS))
