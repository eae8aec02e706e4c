"""What is known of a game as a NumPy array. docs/environments.md lists the planes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.rules.grid import EAST, NORTH, SEATS, SOUTH, WEST
from swissgames.labyrinth.rules.tiles import PLAIN, SIGNPOSTS, TRAIN
from swissgames.labyrinth.tabletop import Tabletop


def _for_players(name: str) -> list[str]:
    return [f"{name} {number}" for number in range(len(SEATS))]


_OF_TILE = ["north", "east", "south", "west", "souvenir", TRAIN, SIGNPOSTS, PLAIN, *_for_players("goal")]
_OF_SQUARE = [*_OF_TILE, *_for_players("pawn"), *_for_players("home"), "blocked"]
_OF_GAME = [*_for_players("cards"), *_for_players("to move"), "walk", "second turn", "events", "open cards"]
PLANES = (*_OF_SQUARE, *(f"spare {name}" for name in _OF_TILE), *_OF_GAME)

_GOAL, _PAWN, _HOME, _BLOCKED = map(PLANES.index, ("goal 0", "pawn 0", "home 0", "blocked"))
_SIDE_BYTES = [bytes(bool(sides & side) for side in (NORTH, EAST, SOUTH, WEST)) for sides in range(16)]
# By open sides, then whether there is a souvenir, then the back.
_SQUARE_BYTES = [
    [
        {
            back: (sides + bytes([souvenir, back == TRAIN, back == SIGNPOSTS, back == PLAIN])).ljust(
                len(PLANES), b"\0"
            )
            for back in (None, TRAIN, SIGNPOSTS, PLAIN)
        }
        for souvenir in (False, True)
    ]
    for sides in _SIDE_BYTES
]


def encode(tabletop: Tabletop, goals: Sequence[Sequence[str]], own: int) -> NDArray[np.int8]:
    """Rows × columns × planes. Players are numbered clockwise from `own`; `goals` are those in sight."""
    width, tiles, players = len(PLANES), tabletop.tiles, tabletop.players
    grid = tabletop.grid
    # Filling bytes and converting once is several times quicker than setting NumPy's cells one by one.
    cells = bytearray().join([_SQUARE_BYTES[sides][name is not None][back] for sides, name, back in tiles])
    souvenirs = [tile.souvenir for tile in tiles]
    cards, to_move = [0] * len(SEATS), [False] * len(SEATS)
    for index, player in enumerate(players):
        number = (index - own) % len(players)
        home = grid.homes[player.seat]
        cells[player.square * width + _PAWN + number] = cells[home * width + _HOME + number] = 1
        for place in map(souvenirs.index, goals[index]) if player.cards_left else [home]:
            cells[place * width + _GOAL + number] = 1
        cards[number] = player.cards_left
        to_move[number] = index == tabletop.mover and tabletop.step != "over"
    if tabletop.blocked:
        cells[grid.index[tabletop.blocked] * width + _BLOCKED] = 1
    flags = [tabletop.step == "walk", tabletop.second_turn, tabletop.events is not None, tabletop.open_cards]
    everywhere = cells[grid.spare * width :][: len(_OF_TILE)] + bytes([*cards, *to_move, *flags])
    planes = np.frombuffer(cells, np.int8, grid.spare * width).reshape(grid.size, grid.size, width)
    planes[:, :, len(_OF_SQUARE) :] = np.frombuffer(everywhere, np.int8)
    return planes
