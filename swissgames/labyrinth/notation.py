"""A position as one line of text. docs/formats.md describes it."""

from swissgames.errors import InputError, NotationError, excerpt
from swissgames.files.fields import read_count, read_fields, read_pairs, write_fields, write_pairs
from swissgames.game import check_seat
from swissgames.labyrinth.rules.tiles import EVENTS, GLYPHS, NAMES
from swissgames.labyrinth.setup import arrange
from swissgames.labyrinth.setup.arrange import State
from swissgames.labyrinth.tabletop import Events, Tabletop
from swissgames.words import _

VERSION = 1

_REQUIRED = ("board", "spare", "pawns", "turn")
_OPTIONAL = ("blocked", "souvenirs", "cards", "found", "open-cards", "events", "backs", "seen")
_DIGITS = str.maketrans({f"{sides:x}": glyph for sides, glyph in GLYPHS.items()})


def write(state: State) -> str:
    tabletop, piles, backs = state
    tiles, players, grid = tabletop.tiles, tabletop.players, tabletop.grid
    digits = "".join(f"{tile.sides:x}" for tile in tiles)
    placed = list(zip(grid.places, tiles, strict=True))
    fields = {
        "board": "/".join(digits[start : start + grid.size] for start in range(0, grid.spare, grid.size)),
        "spare": NAMES[tiles[grid.spare].sides],
        "pawns": write_pairs({player.seat: grid.squares[player.square] for player in players}),
        "turn": f"{tabletop.player.seat}:{tabletop.step}{':again' if tabletop.second_turn else ''}",
        "blocked": tabletop.blocked or "",
        "souvenirs": write_pairs({tile.souvenir: place for place, tile in placed if tile.souvenir}),
        "cards": write_pairs(
            {player.seat: "/".join(pile) for player, pile in zip(players, piles, strict=True)}
        ),
        "found": write_pairs({player.seat: "/".join(player.found) for player in players}),
        "open-cards": "yes" if tabletop.open_cards else "",
        "events": "/".join(map(str, tabletop.events or ())),
        "backs": write_pairs(
            {place: back for place, back in zip(grid.places, backs, strict=True) if back in EVENTS}
        ),
        "seen": ",".join(place for place, tile in placed if tile.back),
    }
    return write_fields("labyrinth", VERSION, fields)


def read(text: str) -> State:
    try:
        return _read_state(read_fields(text, "labyrinth", VERSION, _REQUIRED, _OPTIONAL))
    except InputError as error:
        raise NotationError(error.message) from None


def _read_state(fields: dict[str, str]) -> State:
    if fields["open-cards"] not in ("", "yes", "no"):
        raise _unreadable(fields, "open-cards")
    tabletop, piles, backs = arrange.from_diagram(
        fields["board"].translate(_DIGITS),
        fields["spare"],
        read_pairs(fields["pawns"]),
        read_pairs(fields["souvenirs"]),
        _read_piles(fields["cards"]),
        read_pairs(fields["backs"]) if fields["events"] or fields["backs"] or fields["seen"] else None,
        fields["blocked"],
        fields["open-cards"] == "yes",
    )
    if fields["events"]:
        trains, _slash, signposts = fields["events"].partition("/")
        tabletop = tabletop._replace(events=Events(read_count(trains), read_count(signposts)))
    seen = {tabletop.grid.read_place(name) for name in fields["seen"].split(",") if name}
    tiles = tuple(
        tile._replace(back=backs[place]) if place in seen else tile
        for place, tile in enumerate(tabletop.tiles)
    )
    found = _read_piles(fields["found"])
    for seat in found:
        check_seat(seat, tuple(player.seat for player in tabletop.players))
    arrange.check_cards(tiles, [*piles, *found.values()])
    players = tuple(player._replace(found=found.get(player.seat, ())) for player in tabletop.players)
    return State(_with_turn(tabletop._replace(tiles=tiles, players=players), fields), piles, backs)


def _read_piles(value: str) -> dict[str, tuple[str, ...]]:
    return {seat: tuple(filter(None, cards.split("/"))) for seat, cards in read_pairs(value).items()}


def _with_turn(tabletop: Tabletop, fields: dict[str, str]) -> Tabletop:
    seat, *step = fields["turn"].split(":")
    seats = tuple(player.seat for player in tabletop.players)
    check_seat(seat, seats)
    tabletop = tabletop._replace(mover=seats.index(seat))
    home = tabletop.grid.homes[seat]
    match step:
        case ["push" | "walk", *again] if not again or (again == ["again"] and tabletop.events):
            return tabletop._replace(step="push" if step[0] == "push" else "walk", second_turn=bool(again))
        case ["over"] if tabletop.player.cards_left == 0 and tabletop.player.square == home:
            return tabletop._replace(step="over")
    raise _unreadable(fields, "turn")


def _unreadable(fields: dict[str, str], name: str) -> NotationError:
    return NotationError(
        _("“{name}” cannot be “{value}” in this position.", name=name, value=excerpt(fields[name]))
    )
