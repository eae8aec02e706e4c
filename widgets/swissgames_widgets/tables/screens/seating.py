"""Who sits at a table, in words and with their links."""

from swissgames.registry import bot_names
from swissgames.words import Message, _
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.records import REMOTE, SITTER_NAMES
from swissgames_widgets.tables.model.table import Table
from swissgames_widgets.tables.screens.links import Links
from swissgames_widgets.tables.screens.scenes import Seating, Sitter
from swissgames_widgets.tables.storage.rows import GameFact


def player_name(table: Table, seat: str) -> Message:
    name, pupil = presenter(table.row.game).seat_name(seat), table.pupil_at(seat)
    return _("{name} ({seat})", name=pupil.nickname, seat=name) if pupil else name


def waiting_for(table: Table, seat: str) -> Message:
    return _("Waiting for {name}…", name=player_name(table, seat))


def outcome(table: Table, status: str, lang: str) -> str:
    """A finished game's status. In a class, whoever has sat down since must not look like its winner."""
    end, classroom = table.host.node.ply, table.classroom
    changed = {each.seat for each in table.hand_overs if each.ply >= end and each.taker != "device"}
    if not (classroom and changed):
        return status
    sittings = table.directory.store.all(GameFact, table_id=table.row.id, kind="sit")
    last = {each.seat: each for each in sittings if each.ply < end and each.seat in changed}
    for seat, sitting in last.items():
        pupil = classroom.pupils.get(sitting.pupil_id or "")
        name = pupil.nickname if pupil else "?" if sitting.sitter == REMOTE else SITTER_NAMES[sitting.sitter]
        note = _("{seat} was played by: {name}.", seat=presenter(table.row.game).seat_name(seat), name=name)
        status = f"{status} {note.say(lang)}"
    return status


def sitters(table: Table, lang: str) -> list[Sitter]:
    """Who has each seat."""
    return [
        {
            "seat": seat,
            "name": presenter(table.row.game).seat_name(seat).say(lang),
            "kind": row.sitter,
            "sitter": pupil.nickname
            if (pupil := table.pupil_at(seat))
            else SITTER_NAMES[row.sitter].say(lang),
            "isAway": row.sitter == REMOTE and not table.audience.connected_as(seat),
            "hasArrived": seat in table.arrived,
        }
        for seat, row in table.seats.items()
    ]


def seating(table: Table, links: Links, lang: str) -> Seating:
    """What somebody needs who may hand the seats over."""
    keys = [row.key for row in table.seats.values()]
    return {
        "seats": [
            {**each, "link": links.to(key) if key else None}
            for each, key in zip(sitters(table, lang), keys, strict=True)
        ],
        "bots": [(name, SITTER_NAMES[name].say(lang)) for name in bot_names(table.row.game)],
        "watch": links.to(table.row.watch_key),
    }
