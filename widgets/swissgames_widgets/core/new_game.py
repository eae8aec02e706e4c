"""A new game from a query such as `game=labyrinth&seed=7&seats=human,easy`."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from swissgames import InputError, Record
from swissgames.errors import excerpt
from swissgames.game import Position
from swissgames.registry import bot_names, find_game, game_names
from swissgames.words import _
from swissgames_widgets.core import address
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.host import Host
from swissgames_widgets.core.presenter import Option, Presenter
from swissgames_widgets.core.records import HUMAN, REMOTE, uploaded_bytes

PARAMETERS = ("game", "seed", "seats")
BACKGROUND = "background"  # among a game's files, the text of the picture under a map


def sitters_for(game: str) -> tuple[str, ...]:
    return (HUMAN, REMOTE, *bot_names(game))


def check_sitter(sitter: str, known: tuple[str, ...]) -> None:
    if sitter not in known:
        raise InputError(
            _("A seat cannot be “{sitter}”. Choose from: {sitters}.", sitter=excerpt(sitter), sitters=known)
        )


def deal(query: Query, files: Mapping[str, str] | None = None) -> tuple[Position, dict[str, str]]:
    """The start, and who sits on each seat. `files` are uploads, by the option that each stands for."""
    if not query.get("game"):
        raise InputError(_("The address names no game. Choose from: {games}.", games=game_names()))
    shown = presenter(query["game"].lower())
    address.refuse_misspelt(
        query, (*PARAMETERS, "lang", "projector", *(option.name for option in shown.options))
    )
    sitters = _read_sitters(query, sitters_for(shown.game)) or [HUMAN, "easy"]
    for sitter in sitters:
        check_sitter(sitter, sitters_for(shown.game))
    options = {each.name: _read(each, query[each.name]) for each in shown.options if each.name in query}
    options |= read_files(shown, {name: data for name, data in (files or {}).items() if name != BACKGROUND})
    seed = address.read_number("seed", query["seed"]) if query.get("seed") else None
    start: Position = find_game(shown.game).new_game(players=len(sitters), seed=seed, **options)
    return start, dict(zip(start.seats, sitters, strict=True))


def background_in(files: Mapping[str, str] | None) -> str:
    """The checked text of the background that has come with a game's files, or nothing."""
    if not files or BACKGROUND not in files:
        return ""
    from swissgames_widgets.core import background  # late, for start-up time

    return str(background.read(files[BACKGROUND]))


def _read_sitters(query: Query, known: tuple[str, ...]) -> list[str]:
    """Blanks may stand for commas. So words after the link are only those that look like no sitter."""
    text = query.get("seats", "")
    if list(query)[-1] == "seats":
        for word in re.finditer(r"(?<![,\s])\s+([^\s,]\w*)", text):
            if not get_close_matches(word[1][:40].lower(), known, 1, 0.7):
                text = text[: word.start()]
                break
    return address.read_list(text.rstrip(address.PUNCTUATION))


def read_files(shown: Presenter, files: Mapping[str, str]) -> dict[str, object]:
    parsers = {option.name: option.parse for option in shown.options if option.parse}
    if unknown := sorted(files.keys() - parsers.keys()):
        raise InputError(_("“{name}” cannot be given as a file.", name=excerpt(unknown[0])))
    return {name: parsers[name](uploaded_bytes(data)) for name, data in files.items()}


def host_for(start: Position, sitters: Mapping[str, str]) -> Host:
    return Host(Record(start), {seat: name for seat, name in sitters.items() if name != HUMAN})


def _read(option: Option, text: str) -> object:
    if option.kind == "flag":
        return address.read_flag(option.name, text)
    if option.kind == "per_seat":
        numbers = [address.read_number(option.name, each) for each in address.read_list(text)]
        return numbers[0] if len(numbers) == 1 else numbers or None
    if isinstance(option.default, int):
        return address.read_number(option.name, text) if text else option.default
    return text.lower()
