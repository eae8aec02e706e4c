"""What a finished game adds to the record against each level, which static/record/ sums up."""

import hashlib
from urllib.parse import urlencode

from swissgames import InputError
from swissgames_widgets.core import address, new_game
from swissgames_widgets.core.documents import Outcome
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.host import Host
from swissgames_widgets.core.names import names_of
from swissgames_widgets.core.records import sitters_of


def level_played(host: Host) -> str | None:
    """The strongest of our bots among the opponents, if one person plays alone against some."""
    if len(host.people) != 1:
        return None
    side = host.game.side_of(host.people[0])
    opponents = [bot for seat, bot in host.bots.items() if host.game.side_of(seat) != side]
    return next((level for level in reversed(list(host.game.bots)) if level in opponents), None)


def level_earned(host: Host) -> str | None:
    """The level above the one that the person has just beaten, if there is one."""
    level, levels = level_played(host), list(host.game.bots)
    if level is None or level == levels[-1] or host.people[0] not in host.position.winners:
        return None
    return levels[levels.index(level) + 1]


def outcome_of(host: Host) -> Outcome | None:
    """None unless the game is over, and one person has played it against our bots."""
    level = level_played(host)
    if host.mover or level is None:
        return None
    (seat,) = host.people
    return {
        "deal": hashlib.sha256(f"{seat} {host.record.start}".encode()).hexdigest()[:16],
        "level": level,
        "won": seat in host.position.winners,
        "name": names_of(host.record).get(seat, ""),
        "query": _query_like(host),
    }


def _query_like(host: Host) -> str:
    """A new deal with these seats and options. If an address cannot give one, the game's quick start."""
    shown = presenter(host.game.name)
    flags = {option.name: "0" for option in shown.options if option.kind == "flag"}
    variant = {name: value for name, value in shown.variant(host.record.start).items() if value}
    query = urlencode({"game": shown.game, "seats": ",".join(sitters_of(host)), **flags, **variant})
    try:
        new_game.deal(address.read_query(query))
    except InputError:
        return f"game={shown.game}&{shown.quick_start}"
    return query
