"""Garibaldi, as the shared code knows it."""

from swissgames.game import Game
from swissgames.garibaldi import Deck, Map, Position, View, bots, hint, new_game
from swissgames.garibaldi.analysis import hindsight, hints, review
from swissgames.garibaldi.drawing.sheet import sheet
from swissgames.garibaldi.moves import Pass


def _formality(view: View, is_watched: bool) -> Pass | None:
    """Keeping the hand, and playing no event when there is none to play."""
    is_idle = view.step == "event" and not is_watched and view.legal_moves() == (Pass(),)
    return Pass() if is_idle or view.step == "discard" else None


GAME = Game(
    name="garibaldi",
    new_game=new_game,
    parse_position=Position.parse,
    bots=bots.LEVELS,
    hint=hint,
    advise=hints.advise,
    judge=review.judge,
    turning_points=review.moments,
    reveals_secret=hindsight.reveals_secret,
    places=lambda state: frozenset(map(str, state.map.spaces)),
    sheet=sheet,
    side_of=lambda seat: "garibaldi" if seat == "garibaldi" else "austria",
    formality=_formality,
    file_options={"map": Map.load, "deck": Deck.load},
)
