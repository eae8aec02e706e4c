"""The maze and its pawns in a few hundred bytes."""

from swissgames.labyrinth import View
from swissgames.labyrinth.rules.grid import EAST, NORTH, SOUTH, WEST

_ARMS = {NORTH: "v-5", EAST: "h5", SOUTH: "v5", WEST: "h-5"}
_COLOURS = {"red": "#e2302b", "yellow": "#ffcd1f", "blue": "#2673e0", "green": "#12a552"}


def thumbnail(view: View) -> str:
    centres = [(10 * column + 5, 10 * row + 5) for row in range(view.size) for column in range(view.size)]
    paths = "".join(
        f"M{x} {y}{arm}"
        for (x, y), tile in zip(centres, view.tabletop.tiles, strict=False)
        for side, arm in _ARMS.items()
        if tile.sides & side
    )
    pawns = "".join(
        '<circle cx="{}" cy="{}" r="3.8" fill="{}" stroke="#222"/>'.format(
            *centres[each.square], _COLOURS[each.seat]
        )
        for each in view.tabletop.players
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {10 * view.size} {10 * view.size}" '
        'style="background:#5f9a45">'
        f'<path d="{paths}" stroke="#f3e6bf" stroke-width="3" stroke-linecap="round"/>{pawns}</svg>'
    )
