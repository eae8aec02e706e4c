"""A Labyrinth position while somebody copies it from the table."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import TypedDict

from swissgames import InputError, labyrinth
from swissgames.game import check_seat
from swissgames.labyrinth import Position, notation
from swissgames.labyrinth.names import SEAT_NAMES, SOUVENIRS
from swissgames.labyrinth.rules.grid import SEATS, SIZE, SIZES, Grid, grid_for
from swissgames.labyrinth.rules.tiles import (
    EVENTS,
    NAMES,
    PLAIN,
    SHAPE,
    TURNS,
    Tile,
    quarter_turns,
    read_sides,
)
from swissgames.labyrinth.setup.arrange import State, read_souvenir
from swissgames.labyrinth.setup.contents import Contents, contents
from swissgames.labyrinth.tabletop import Events, Player, Tabletop
from swissgames.words import Message, _, ngettext
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.documents import checked
from swissgames_widgets.games.labyrinth import scene
from swissgames_widgets.games.labyrinth.presenter import size_name

_TOO_MANY: dict[str, Callable[[int], Message]] = {
    "straight": lambda n: _("The box has only {n} loose straight paths.", n=n),
    "corner": lambda n: _("The box has only {n} loose corners.", n=n),
    "junction": lambda n: _("The box has only {n} loose T-junctions.", n=n),
}
_EMPTY = Tile(0)


class DraftPlayer(TypedDict):
    seat: str
    square: int
    cards: list[str]


class DraftScene(TypedDict):
    tiles: list[tuple[str | None, str | None, str | None]]  # as on the board, but a gap has no sides
    players: list[DraftPlayer]
    mover: str
    hasPushed: bool
    blocked: str | None
    cursor: int
    stock: dict[str, int]  # how many of each shape are left in the box
    loose: list[str]  # the souvenirs of the loose tiles
    misfits: list[int]
    sizes: list[tuple[str, str]]  # each with its name


class StoredDraft(TypedDict):
    tiles: list[tuple[str | None, str | None, str | None]]  # sides, souvenir, and the back if it is known
    backs: dict[str, str]
    pawns: dict[str, str]
    cards: dict[str, list[str]]
    found: dict[str, list[str]]
    mover: str
    blocked: str | None
    hasPushed: bool
    secondTurn: bool
    events: tuple[int, int] | None
    openCards: bool
    cursor: str


class Draft:
    """`cursor` is the place that the next tile goes to. It moves on by itself, row by row."""

    def __init__(self, position: Position | None) -> None:
        if position:
            self._take(position)
            self.cursor = self._loose[0]
        else:
            self.on_size(SIZE)

    @property
    def grid(self) -> Grid:
        return grid_for(self.tiles)

    @property
    def _box(self) -> Contents:
        return contents(self.grid.size)

    @property
    def _loose(self) -> list[int]:
        return [place for place in range(len(self.tiles)) if place not in self.grid.fixed]

    @property
    def _shapes(self) -> dict[str, str]:
        """Of the loose tiles, by their souvenir."""
        return {tile.souvenir: SHAPE[tile.sides] for tile in self._box.loose if tile.souvenir}

    @property
    def _boxed(self) -> Counter[str]:
        return Counter(SHAPE[tile.sides] for tile in self._box.loose)

    def _take(self, position: Position) -> None:
        tabletop = position.tabletop
        self.tiles, self.backs = (
            list(tabletop.tiles),
            {tabletop.grid.index[at]: back for at, back in position.backs.items()},
        )
        self.pawns = {player.seat: player.square for player in tabletop.players}
        self.cards, self.found = {seat: list(pile) for seat, pile in position.cards.items()}, position.found
        self.mover, self.blocked = tabletop.player.seat, tabletop.blocked
        self.has_pushed, self.second_turn = tabletop.step == "walk", tabletop.second_turn
        self.events, self.open_cards = tabletop.events, tabletop.open_cards

    def snapshot(self) -> StoredDraft:
        return {
            "tiles": [(NAMES.get(tile.sides), tile.souvenir, tile.back) for tile in self.tiles],
            "backs": {self.grid.places[place]: back for place, back in self.backs.items()},
            "pawns": {seat: self.grid.places[square] for seat, square in self.pawns.items()},
            "cards": self.cards,
            "found": {seat: list(found) for seat, found in self.found.items()},
            "mover": self.mover,
            "blocked": self.blocked,
            "hasPushed": self.has_pushed,
            "secondTurn": self.second_turn,
            "events": self.events,
            "openCards": self.open_cards,
            "cursor": self.grid.places[self.cursor],
        }

    def restore(self, snapshot: Mapping[str, object]) -> None:
        kept = checked(snapshot, StoredDraft)
        self.tiles = [
            Tile(read_sides(sides) if sides else 0, souvenir, back) for sides, souvenir, back in kept["tiles"]
        ]
        if len(self.tiles) not in (size * size + 1 for size in SIZES):
            raise ValueError(f"no board has {len(self.tiles)} tiles")
        self.backs = {self.grid.read_place(place): back for place, back in kept["backs"].items()}
        self.pawns = {seat: self.grid.read_square(square) for seat, square in kept["pawns"].items()}
        self.cards, self.found = kept["cards"], {seat: tuple(found) for seat, found in kept["found"].items()}
        self.mover, self.blocked, self.cursor = (
            kept["mover"],
            kept["blocked"],
            self.grid.read_place(kept["cursor"]),
        )
        self.has_pushed, self.second_turn = kept["hasPushed"], kept["secondTurn"]
        self.events, self.open_cards = Events(*kept["events"]) if kept["events"] else None, kept["openCards"]

    def position(self) -> Position:
        if empty := self.tiles.count(_EMPTY):
            raise InputError(ngettext("{n} tile is still missing.", "{n} tiles are still missing.", empty))
        seats = [seat for seat in SEATS if seat in self.pawns]
        piles = tuple(tuple(self.cards.get(seat, ())) for seat in seats)
        players = tuple(
            Player(seat, self.pawns[seat], len(pile), self.found.get(seat, ()))
            for seat, pile in zip(seats, piles, strict=True)
        )
        tabletop = Tabletop(
            tuple(self.tiles),
            players,
            seats.index(self.mover),
            "walk" if self.has_pushed else "push",
            self.blocked,
            self.second_turn,
            self.events or (self._box.events if self.backs else None),
            self.open_cards,
        )
        backs = tuple(self.backs.get(place, PLAIN) for place in range(len(self.grid.places)))
        return Position.parse(notation.write(State(tabletop, piles, backs)))

    def _stock(self) -> dict[str, int]:
        laid = Counter(SHAPE.get(self.tiles[place].sides) for place in self._loose)
        return {shape: count - laid[shape] for shape, count in self._boxed.items()}

    def _misfits(self) -> dict[int, Message]:
        misfits, box, shapes = {}, self._box, self._shapes
        for place, tile in enumerate(self.tiles):
            square = self.grid.places[place]
            if fixed := box.fixed.get(place):
                ways = TURNS[fixed.sides] if place == box.centre else (fixed.sides,)
                if tile.sides not in ways or tile.souvenir not in (fixed.souvenir, None):
                    misfits[place] = _("The fixed tile on {square} is not as in the box.", square=square)
            elif tile.souvenir and shapes.get(tile.souvenir) != SHAPE[tile.sides]:
                name = SOUVENIRS[tile.souvenir].title
                misfits[place] = _("In the box, “{name}” is on another kind of tile.", name=name)
        return misfits

    def doubts(self) -> list[Message]:
        doubts = [_TOO_MANY[shape](self._boxed[shape]) for shape, left in self._stock().items() if left < 0]
        doubts += self._misfits().values()
        if _EMPTY not in self.tiles:
            if unplaced := len(set(self._box.cards) - {tile.souvenir for tile in self.tiles}):
                doubts.append(
                    ngettext("{n} souvenir is on no tile.", "{n} souvenirs are on no tile.", unplaced)
                )
            if homing := tuple(SEAT_NAMES[seat] for seat in self.pawns if not self.cards.get(seat)):
                doubts.append(_("Without a card, and so on the way home: {seats}.", seats=homing))
        return doubts

    def assets(self, lang: str) -> Mapping[str, object]:
        return {**packs(lang, "labyrinth/board"), **scene.assets(lang, self.grid.size)}

    def scene(self, lang: str) -> DraftScene:
        return {
            "tiles": [
                (NAMES.get(tile.sides), tile.souvenir, self.backs.get(place))
                for place, tile in enumerate(self.tiles)
            ],
            "players": [
                {"seat": seat, "square": self.pawns[seat], "cards": self.cards.get(seat, [])}
                for seat in SEATS
                if seat in self.pawns
            ],
            "mover": self.mover,
            "hasPushed": self.has_pushed,
            "blocked": self.blocked,
            "cursor": self.cursor,
            "stock": self._stock(),
            "loose": list(self._shapes),
            "misfits": list(self._misfits()),
            "sizes": [(str(size), size_name(size).say(lang)) for size in SIZES],
        }

    def on_clear(self) -> None:
        self.on_size(self.grid.size)

    def on_size(self, size: int) -> None:
        """An empty board of this size."""
        self._take(labyrinth.new_game(seed=0, size=size))
        self.tiles = [self._box.fixed.get(place, _EMPTY) for place in range(len(self.grid.places))]
        self.cards, self.cursor = {}, self._loose[0]

    def on_shuffle(self) -> None:
        self._take(labyrinth.new_game(len(self.pawns), size=self.grid.size))

    def on_point(self, place: str) -> None:
        """Pointing at the cursor's own tile turns it."""
        tile = self.tiles[index := self.grid.read_place(place)]
        if index == self.cursor and tile.sides:
            turns = TURNS[tile.sides]
            self.tiles[index] = tile._replace(sides=turns[(quarter_turns(tile.sides) + 1) % len(turns)])
        self.cursor = index

    def on_lay(self, sides: str) -> None:
        self.tiles[self.cursor] = self.tiles[self.cursor]._replace(sides=read_sides(sides))
        onward = [place for place in self._loose if place > self.cursor] + self._loose
        self.cursor = next((place for place in onward if self.tiles[place] == _EMPTY), onward[0])

    def on_put(self, piece: str, place: str) -> None:
        """A pawn, a souvenir or a back. The last two are taken away by putting them where they are."""
        if piece in SEATS:
            self.pawns[piece] = self.grid.read_square(place)
            return
        tile = self.tiles[index := self.grid.read_place(place)]
        if tile == _EMPTY:
            raise InputError(_("Lay a tile there first."))
        if piece in EVENTS:
            if self.backs.pop(index, None) != piece:
                self.backs[index] = piece
            self.tiles[index] = tile._replace(back=self.backs.get(index))
            return
        souvenir = read_souvenir(piece)
        self.tiles = [
            each._replace(souvenir=None) if each.souvenir == souvenir else each for each in self.tiles
        ]
        self.tiles[index] = tile._replace(souvenir=None if tile.souvenir == souvenir else souvenir)

    def on_seat(self, seat: str, plays: bool) -> None:
        check_seat(seat, SEATS)
        if plays:
            self.pawns.setdefault(seat, self.grid.homes[seat])
            return
        if list(self.pawns) == [seat]:
            raise InputError(_("A position needs at least one pawn."))
        for holdings in (self.pawns, self.cards, self.found):
            holdings.pop(seat, None)
        if self.mover == seat:
            self.on_turn(next(iter(self.pawns)), False)

    def on_card(self, seat: str, souvenir: str, holds: bool) -> None:
        """A new card goes on top, and leaves whoever had it."""
        check_seat(seat, tuple(self.pawns))
        card = read_souvenir(souvenir)
        self.cards = {owner: [each for each in pile if each != card] for owner, pile in self.cards.items()}
        self.found = {owner: tuple(each for each in got if each != card) for owner, got in self.found.items()}
        if holds:
            self.cards[seat] = [card, *self.cards.get(seat, ())]

    def on_turn(self, seat: str, has_pushed: bool) -> None:
        check_seat(seat, tuple(self.pawns))
        self.mover, self.has_pushed, self.second_turn = seat, has_pushed, False

    def on_block(self, arrow: str) -> None:
        if arrow not in self.grid.lines:
            raise InputError(
                _("There is no arrow at {square}. The spare goes in at an arrow.", square=arrow[:9])
            )
        self.blocked = None if arrow == self.blocked else arrow
