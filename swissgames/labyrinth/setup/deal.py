"""How a seed lays out what is in the box."""

from collections.abc import Iterator, Sequence
from itertools import islice

from swissgames.chance import below, shuffled
from swissgames.labyrinth.rules.grid import SIZE, grid_of
from swissgames.labyrinth.rules.tiles import PLAIN, SHAPE, SIGNPOSTS, TRAIN, TURNS, Tile, shared_tile
from swissgames.labyrinth.setup.arrange import State
from swissgames.labyrinth.setup.contents import contents
from swissgames.labyrinth.tabletop import Events, Player, Tabletop

# The box's.
FIXED_TILES, LOOSE_TILES, BLANK_TILES = contents(SIZE).fixed, contents(SIZE).loose, contents(SIZE).blanks


def deal(
    card_counts: dict[str, int],
    seed: int,
    events: Events | None,
    open_cards: bool,
    first: int,
    size: int = SIZE,
) -> State:
    grid, box = grid_of(size), contents(size)
    loose = _turned_at_random(box.loose, seed)
    tiles = [box.fixed.get(place) or next(loose) for place in range(len(grid.places))]
    if box.centre is not None:
        tiles[box.centre] = _turned(tiles[box.centre], seed, "centre")
    deck = iter(shuffled(box.cards, seed, "cards"))
    piles = tuple(tuple(islice(deck, count)) for count in card_counts.values())
    players = tuple(Player(seat, grid.homes[seat], count) for seat, count in card_counts.items())
    tabletop = Tabletop(tuple(tiles), players, first, events=events, open_cards=open_cards)
    return State(tabletop, piles, hide_backs(tabletop, seed))


def _turned_at_random(tiles: Sequence[Tile], seed: int) -> Iterator[Tile]:
    for number, tile in enumerate(shuffled(tiles, seed, "tiles")):
        yield _turned(tile, seed, f"turn/{number}")


def _turned(tile: Tile, seed: int, purpose: str) -> Tile:
    turns = TURNS[tile.sides]
    return shared_tile(turns[below(len(turns), seed, purpose)], tile.souvenir)


def hide_backs(tabletop: Tabletop, seed: int) -> tuple[str, ...]:
    """Keep the backs that were seen; put the others under blank straights and corners, half on each."""
    tiles, fixed = tabletop.tiles, tabletop.grid.fixed
    backs = [tile.back or PLAIN for tile in tiles]
    if tabletop.events is None:
        return tuple(backs)
    free = [
        place
        for place in shuffled(range(len(tiles)), seed, "backs")
        if place not in fixed and not tiles[place].souvenir and not tiles[place].back
        if SHAPE[tiles[place].sides] != "junction"
    ]
    for event, total in zip((TRAIN, SIGNPOSTS), tabletop.events, strict=True):
        shapes = [SHAPE[tile.sides] for tile in tiles if tile.back == event]
        while len(shapes) < total and free:
            place = min(free, key=lambda place: shapes.count(SHAPE[tiles[place].sides]))
            free.remove(place)
            backs[place] = event
            shapes.append(SHAPE[tiles[place].sides])
    return tuple(backs)
