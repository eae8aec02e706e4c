"""Let bots play each other, and print their win rates.

A bot is a built-in one's name, such as easy, or a function of your own: file.py:function or module:function.
A folder enters each .py file that defines bot. With a folder or --seconds, each bot runs in a process of its
own, with a clock and a cap on memory. That guards against mistakes, and is no sandbox.
"""

import argparse
import ast
from dataclasses import dataclass
from functools import cache
from inspect import signature
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from swissgames.arenas.entrants import defines_bot, name_in_file
from swissgames.game import Bot
from swissgames.isolation import Source
from swissgames.registry import bot_names, find_game, game_names
from swissgames.words import LANGUAGES

_OWN_OPTIONS = ("games", "seed", "workers", "checkpoint", "max_moves", "seconds", "megabytes")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=game_names())
    add("bots", nargs="+", metavar="BOT", help="with more bots than sides, all meet all")
    add("--games", type=int, metavar="N", help="play at least this many games (default: 200)")
    add("--players", type=int, metavar="N", help="the number of seats (default: 2)")
    add(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="an option of new_game, such as events=true, cards_each=3 or map=mine.csv; may be repeated",
    )
    add("--seed", type=int, metavar="N", help="another seed gives other deals (default: 0)")
    add("--workers", type=int, metavar="N", help="the number of processes (default: one for each core)")
    add("--max-moves", type=int, metavar="N", help="a longer game has no winner (default: 5000)")
    add("--checkpoint", type=Path, metavar="FILE", help="keep finished games here, and resume from them")
    add("--plot", type=Path, metavar="FILE", help="save a plot as .png, .svg or .pdf")
    add(
        "--seconds",
        type=float,
        metavar="S",
        help="the time for one move (default: 2 for a folder, else none)",
    )
    add("--megabytes", type=int, metavar="N", help="the memory of a bot with a clock (default: 1024)")
    add("--standings", action="store_true", help="print ratings, times and head to head without a clock too")
    add("--page", type=Path, metavar="FILE", help="save an .html page with the standings and replays")
    add("--lang", type=str.lower, choices=LANGUAGES, default="en", help="the page's language (default: en)")
    add("--quiet", action="store_true", help="show no progress bar")


def run(options: argparse.Namespace) -> None:
    from swissgames import arena  # late, for start-up time

    settings = {name: _loaded(options.game, name, value) for name, value in options.option}
    for name in (*_OWN_OPTIONS, "players"):
        if getattr(options, name) is not None:
            settings[name] = getattr(options, name)
    if taken := {"game", "bots", "progress"} & set(settings):
        raise ValueError(f"{taken.pop()} is not an option of new_game")
    bots: list[Bot | str] = [
        name.lower() if name.lower() in bot_names(options.game) else name for name in options.bots
    ]
    is_clocked = bool({"seconds", "megabytes"} & set(settings)) or any(
        _needs_clock(str(name)) for name in bots if name not in bot_names(options.game)
    )
    if not is_clocked:
        bots = [_own_bot(options.game, name) if _is_address(name) else name for name in map(str, bots)]
    if options.page:
        _check_output(options.page, "page", (".html", ".htm"))
    if options.plot:
        _check_output(options.plot, "plot", (".png", ".svg", ".pdf"))
    results = arena(options.game, bots, progress=not options.quiet, **settings)
    if options.page:  # before printing, which a closed pipe cuts short
        results.save_page(options.page, options.lang)
    print(results)
    if options.standings and not is_clocked:
        print(f"\n{results.standings}")
    if options.plot:
        from matplotlib import pyplot

        pyplot.switch_backend("agg")
        results.plot()
        pyplot.savefig(options.plot, dpi=150)


def _is_address(name: str) -> bool:
    return ":" in name or name.endswith(".py")


def _needs_clock(name: str) -> bool:
    path = Path(name).expanduser()
    return path.is_dir() or (path.suffix == ".py" and path.is_file() and bool(defines_bot(path)))


def _check_output(path: Path, kind: str, endings: tuple[str, ...]) -> None:
    """Before the run, which may take hours."""
    if path.suffix.lower() not in endings:
        raise ValueError(
            f"a {kind}'s name ends in {', '.join(endings[:-1])} or {endings[-1]}, not {path.name}"
        )
    if not path.parent.is_dir():
        raise ValueError(f"there is no folder {path.parent} for the {kind}")


def _option(text: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in text.partition("="))
    name = name.replace("-", "_")
    switches = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
    if not equals or value.lower() in switches:
        return name, switches.get(value.lower(), True)
    try:
        return name, ast.literal_eval(value)
    except (ValueError, SyntaxError):
        return name, value


def _loaded(game: str, name: str, value: Any) -> Any:
    """A map or a deck is read from its file. A mistyped switch must not count as on."""
    parameter = signature(find_game(game).new_game).parameters.get(name)
    if parameter and isinstance(parameter.default, bool) and value not in (True, False):
        raise ValueError(f"{name} is true or false, not {value}")
    load = find_game(game).file_options.get(name)
    return load(value) if load and str(value).lower().endswith((".csv", ".xlsx", ".ods")) else value


@dataclass
class _OwnBot:
    """Goes to a worker as its address, and is loaded there."""

    source: str
    name: str
    __name__: str

    @property
    def __wrapped__(self) -> Bot:
        bot: Bot = getattr(_load(self.source), self.name)
        return bot

    def __call__(self, view: Any, rng: Random) -> Any:
        return self.__wrapped__(view, rng)


def _own_bot(game: str, address: str) -> _OwnBot:
    source, _colon, name = address.rpartition(":")
    if not source or not name.isidentifier():
        raise ValueError(f"name the function too, as in bots.py:my_bot, not {address}")
    if source.endswith(".py"):
        source = str(Path(source).expanduser().resolve(strict=True))
    try:
        module = _load(source)
    except (Exception, SystemExit) as error:
        raise ValueError(f"{source} could not be loaded: {type(error).__name__}: {error}") from None
    if not callable(getattr(module, name, None)):
        raise ValueError(f"{source} has no function called {name}")
    return _OwnBot(source, name, name_in_file(game, Source(source, name)))


@cache
def _load(source: str) -> ModuleType:
    return Source(source, "").run()
