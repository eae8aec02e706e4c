"""Labyrinth, as the shared code knows it."""

from swissgames.game import Game
from swissgames.labyrinth import Position, bots, hint, new_game
from swissgames.labyrinth.analysis import review
from swissgames.labyrinth.drawing.sheet import sheet

GAME = Game(
    name="labyrinth",
    new_game=new_game,
    parse_position=Position.parse,
    bots=bots.LEVELS,
    hint=hint,
    judge=review.judge,
    turning_points=review.moments,
    reveals_secret=lambda before, after: False,  # any move may be taken back
    places=lambda state: state.tabletop.grid.places,
    sheet=sheet,
)
