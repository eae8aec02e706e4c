"""The board as a picture shows it to one seat."""

import math
import re
from functools import cache

from swissgames import art
from swissgames.drawing.colours import heat_colour
from swissgames.drawing.sheet import Artwork, Look, Point, Sheet
from swissgames.labyrinth.names import SEAT_NAMES
from swissgames.labyrinth.rules.grid import Grid
from swissgames.labyrinth.rules.tiles import EVENTS, SHAPE, quarter_turns
from swissgames.labyrinth.view import View
from swissgames.words import Message, _

TILE = 100
LOOK = Look(radius=41, room=TILE, labelAt=(-29, -29), labelPaper="#fff", labelInk="#1b1b1b")
_MARGIN = 80
_USUAL_SIZES = {5: 420, 7: 490, 9: 570, 11: 650, 13: 730}
# Pixels a tile below which the coordinates could not be read, and give their room to the tiles.
_SMALL_SIZE = 30
_PAPER, _DARK, _INK, _GOLD = "#2f4a3c", "#243a2f", "#e6efdf", "#ffcd1f"
_LETTERING = f'fill="{_INK}" font-family="sans-serif" font-size="28" text-anchor="middle"'


@cache
def corridor(shape: str) -> str:
    """The outline of a tile's path before it is turned, as its artwork has it."""
    return str(re.findall(r'd="([^"]+)" fill="#f8edcd"', art.shapes(f"tile-{shape}"))[0])


def sheet(view: View, size: int | None, lang: str) -> Sheet:
    return _Drawing(view, size or _USUAL_SIZES[view.size]).sheet(lang)


def centre(grid: Grid, place: int, margin: int = _MARGIN) -> tuple[int, int]:
    row, column = divmod(place, grid.size)
    first = margin + TILE // 2
    return (
        (first + grid.size * TILE + margin, first)
        if place == grid.spare
        else (first + column * TILE, first + row * TILE)
    )


def coordinates(grid: Grid) -> str:
    middles = [_MARGIN + step * TILE + TILE // 2 for step in range(grid.size)]
    columns = "".join(
        f'<text x="{x}" y="36">{grid.squares[step][0]}</text>' for step, x in enumerate(middles)
    )
    rows = "".join(f'<text x="25" y="{y + 10}">{step}</text>' for step, y in enumerate(middles, 1))
    return f"<g {_LETTERING}>{columns}{rows}</g>"


class _Drawing:
    def __init__(self, view: View, size: int) -> None:
        self.view, self.tabletop, self.grid, self.size = view, view.tabletop, view.tabletop.grid, size
        self.is_small = size < _SMALL_SIZE * (view.size + 3)
        self.margin = 36 if self.is_small else _MARGIN
        self.side = view.size * TILE + 2 * self.margin
        # Beside the smallest board, only two players fit under the spare and the card.
        self.columns = 2 if len(view.seats) > view.size - 3 else 1
        self.artwork = Artwork()

    def sheet(self, lang: str) -> Sheet:
        places = range(self.grid.spare + 1)
        fixed = "".join(map(self.ground, sorted(self.grid.fixed))) + (
            "" if self.is_small else coordinates(self.grid)
        )
        loose = "".join(self.ground(place) for place in places if place not in self.grid.fixed)
        return Sheet(
            title=self.title().say(lang),
            size=self.size,
            width=self.side + TILE + 112 * (self.columns - 1) + (16 if self.is_small else 40),
            height=self.side,
            paper=_PAPER,
            ink=_INK,
            ground=loose
            + "".join(map(self.artwork.use, (fixed, self.arrows(), self.players())))
            + self.card(),
            middle="",
            pieces="".join(map(self.things, places)) + self.goals() + self.pawns(),
            artwork=self.artwork,
            centres={self.grid.places[place]: self.centre(place) for place in places},
            look=LOOK,
            tint=self.tint,
        )

    def title(self) -> Message:
        seat = SEAT_NAMES[self.tabletop.player.seat]
        return {
            "push": _("Labyrinth. {seat} must push.", seat=seat),
            "walk": _("Labyrinth. {seat} may walk.", seat=seat),
            "over": _("Labyrinth. {seat} has won.", seat=seat),
        }[self.tabletop.step]

    def centre(self, place: int) -> Point:
        return centre(self.grid, place, self.margin)

    def art(self, name: str, x: float, y: float, scale: float, turn: int = 0) -> str:
        """A drawing, by its centre."""
        drawing = self.artwork.use(art.shapes(name), -50, -50)
        return self.artwork.use(f'<g transform="scale({scale:.3g})rotate({turn})">{drawing}</g>', x, y)

    def ground(self, place: int) -> str:
        sides = self.tabletop.tiles[place].sides
        name = f"tile-{SHAPE[sides]}{'-fixed' if place in self.grid.fixed else ''}"
        return self.art(name, *self.centre(place), 0.97, 90 * quarter_turns(sides))

    def tint(self, name: str, heat: float | None, fill: str | None) -> str:
        """The meadow takes the colour, so the maze stays clear. Beside heat, a fill takes the path."""
        place = self.grid.places.index(name)
        (x, y), sides = self.centre(place), self.tabletop.tiles[place].sides
        meadow, strength = (fill, 0.25) if heat is None else (heat_colour(heat), 1)
        way, angle = corridor(SHAPE[sides]), 90 * quarter_turns(sides)
        return (
            f'<g transform="translate({x} {y})scale(.97)rotate({angle})translate(-50 -50)">'
            f'<path d="M0 0H100V100H0z{way}" fill-rule="evenodd" fill="{meadow}"/>'
            f'<path d="{way}" fill="{fill or "none"}" fill-opacity="{strength}" '
            'stroke="#514a2e" stroke-width="2.4"/></g>'
        )

    def things(self, place: int) -> str:
        tile, (x, y) = self.tabletop.tiles[place], self.centre(place)
        drawn = [
            self.art(f"home-{seat}", x, y, 0.6) for seat, home in self.grid.homes.items() if home == place
        ]
        if tile.souvenir:
            drawn.append(self.art(tile.souvenir, x, y, 0.6))
        if tile.back in EVENTS:
            drawn.append(self.art(f"back-{tile.back}", x + 33, y - 33, 0.27))
        return "".join(drawn)

    def arrows(self) -> str:
        drawn = []
        for arrow, (first, second, *_rest) in self.grid.lines.items():
            x, y = self.centre(first)
            angle = {1: 0, self.grid.size: 90, -1: 180, -self.grid.size: 270}[second - first]
            shape = (
                '<path d="M-80-12l24 24m0-24l-24 24" stroke="#f2a79b" stroke-width="7" '
                'stroke-linecap="round"/>'
                if arrow == self.tabletop.blocked
                else f'<path d="M-81-19l26 19-26 19z" fill="{_GOLD}"/>'
            )
            drawn.append(self.artwork.use(f'<g transform="rotate({angle})">{shape}</g>', x, y))
        return "".join(drawn)

    def players(self) -> str:
        """Each pawn with its cards found and dealt. A frame marks the mover, or the winner."""
        drawn, players = [], self.tabletop.players
        rows = math.ceil(len(players) / self.columns)
        for number, player in enumerate(players):
            row, column = divmod(number, self.columns)
            x, y = self.side + 112 * column, self.side - self.margin + 10 - 112 * (rows - row)
            frame = f' stroke="{_GOLD}" stroke-width="5"' if number == self.tabletop.mover else ""
            drawn.append(f'<rect x="{x}" y="{y}" width="{TILE}" height="102" rx="14" fill="{_DARK}"{frame}/>')
            if self.is_small:
                drawn.append(self.art(f"pawn-{player.seat}", x + 50, y + 51, 0.8))
                continue
            progress = f"{len(player.found)}/{len(player.found) + player.cards_left}"
            # Only eyes that see everything know another player's card.
            known = (
                ()
                if player.seat == self.view.seat or self.tabletop.open_cards
                else self.view.cards[player.seat]
            )
            drawn += [
                self.art(f"pawn-{player.seat}", x + (27 if known else 50), y + 36, 0.58),
                *(self.art(card, x + 72, y + 36, 0.44) for card in known),
                f'<text x="{x + 50}" y="{y + 93}" {_LETTERING}>{progress}</text>',
            ]
        return "".join(drawn)

    def card(self) -> str:
        """What the seat looks for: its card, all its cards if they lie open, or else its home."""
        if self.view.seat is None or self.view.winners:
            return ""
        sought = self.view.goals or (f"home-{self.view.seat}",)
        x, y, across = self.side, self.margin + 122, math.ceil(math.sqrt(len(sought)))
        drawn = [
            f'<g><title>{", ".join(sought)}</title><rect x="{x}" y="{y}" width="{TILE}" height="122" rx="12" '
            f'fill="#fbf1d5" stroke="{_GOLD}" stroke-width="5"/>'
        ]
        for number, name in enumerate(sought):
            row, column = divmod(number, across)
            step = 88 / across
            drawn.append(
                self.art(name, x + 6 + step * (column + 0.5), y + 17 + step * (row + 0.5), 0.84 / across)
            )
        return "".join(drawn) + "</g>"

    def goals(self) -> str:
        drawn = []
        for place in () if self.view.winners else self.view.goal_places():
            x, y = self.centre(place)
            frame = f'x="{x - 45}" y="{y - 45}" width="90" height="90" rx="16" fill="none"'
            width = 11 if self.is_small else 7
            drawn.append(
                f'<rect {frame} stroke="#2b2622" stroke-width="{width + 6}"/>'
                f'<rect {frame} stroke="{_GOLD}" stroke-width="{width}"/>'
            )
        return "".join(drawn)

    def pawns(self) -> str:
        drawn = []
        for player in self.tabletop.players:
            together = [other for other in self.tabletop.players if other.square == player.square]
            (x, y), name = self.centre(player.square), f"pawn-{player.seat}"
            if len(together) == 1 and (self.is_small or not self.tabletop.tiles[player.square].souvenir):
                drawn.append(self.art(name, x, y - 4, 0.95 if self.is_small else 0.72))
            else:
                row, column = divmod(together.index(player), 2)
                drawn.append(self.art(name, x - 25 + 50 * column, y + 21 - 46 * row, 0.58))
        return "".join(drawn)
