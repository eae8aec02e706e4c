"""The list of games. Each part of a game is loaded when it is first asked for."""

import re
from collections.abc import Iterable
from functools import cache
from inspect import signature
from pkgutil import resolve_name
from typing import Any, NamedTuple

from swissgames.errors import InputError, NotationError, excerpt
from swissgames.files.fields import MAX_LENGTH, tidied
from swissgames.game import Bot, Game, Position
from swissgames.words import _


class Entry(NamedTuple):
    """Where a game's parts are, each as `module:name`."""

    game: str  # a `Game`
    ui: str  # a `GameUI`
    lessons: str = ""  # a `Subject`
    wording: str = ""  # a `Wording`


REGISTRY = {
    "labyrinth": Entry(
        "swissgames.labyrinth.game:GAME",
        "swissgames_widgets.games.labyrinth.ui:UI",
        "swissgames.lessons.labyrinth:SUBJECT",
        "swissgames.labyrinth.wording:WORDING",
    ),
    "garibaldi": Entry(
        "swissgames.garibaldi.game:GAME",
        "swissgames_widgets.games.garibaldi.ui:UI",
        "swissgames.lessons.garibaldi:SUBJECT",
        "swissgames.garibaldi.wording:WORDING",
    ),
}


def game_names() -> tuple[str, ...]:
    return tuple(REGISTRY)


def entry(game: str) -> Entry:
    if game not in game_names():
        raise InputError(
            _("There is no game “{game}”. Choose from: {games}.", game=excerpt(game), games=game_names())
        )
    return REGISTRY[game]


@cache
def load(place: str) -> Any:
    return resolve_name(place)


def find_game(game: str) -> Game:
    found: Game = load(entry(game).game)
    return found


def parse_position(text: str) -> Position:
    """The position of whichever game the text names."""
    named = re.match(r"[\W_]*(\w+)", tidied(text[:MAX_LENGTH]).lstrip()[:100])
    game = named[1].lower() if named else ""
    if game not in REGISTRY:
        raise NotationError(_("A position starts with the name of its game: {games}.", games=game_names()))
    return find_game(game).parse_position(text)


def bot_names(game: str) -> tuple[str, ...]:
    """The built-in bots, weakest first."""
    return tuple(find_game(game).bots)


def find_bot(game: str, bot: Bot | str) -> Bot:
    """A built-in bot by its name; a function is taken as it is."""
    if callable(bot):
        return bot
    if bot not in bot_names(game):
        raise InputError(
            _("There is no bot “{bot}”. Choose from: {bots}.", bot=excerpt(bot), bots=bot_names(game))
        )
    return find_game(game).bots[bot]


def check_options(game: str, names: Iterable[str]) -> None:
    """For those who deal many games, and so choose the seeds themselves."""
    known = tuple(name for name in signature(find_game(game).new_game).parameters if name != "seed")
    for name in names:
        if name not in known:
            raise InputError(
                _("There is no option “{name}”. Choose from: {names}.", name=excerpt(name), names=known)
            )
