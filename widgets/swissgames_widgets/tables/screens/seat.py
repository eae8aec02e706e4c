"""A table as one device sees it: a player's, a spectator's or its owner's."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from swissgames import IllegalMove, InputError
from swissgames.words import Message, _
from swissgames_widgets.core.records import REMOTE
from swissgames_widgets.core.scenes import Download
from swissgames_widgets.core.screen import Outlet
from swissgames_widgets.play.screen import Hint, PlayOptions, PlayScreen
from swissgames_widgets.tables.model.game_story import GameStory
from swissgames_widgets.tables.model.table import REMATCH, UNDO, Table
from swissgames_widgets.tables.screens.links import Links
from swissgames_widgets.tables.screens.scenes import AtTable, OwnersSeating, Pointer, Proposed, SeatScene
from swissgames_widgets.tables.screens.seating import outcome, player_name, seating, waiting_for

PLACE = re.compile(r"[a-z]?[0-9]{1,7}")  # a space or a square, and never a word for the others to read
HAND_OVERS = {
    "bot": _("{seat} was handed over to a bot."),
    "link": _("{seat} was handed over to a new link. Whoever opens it sees that seat’s secrets."),
    "pupil": _("{seat} was handed over to another pupil."),
    "device": _("{seat} got a link for another device. Whoever opens it sees that seat’s secrets."),
}


class SeatScreen(PlayScreen):
    # By name, so that whatever one-screen play learns to do later cannot give a secret away here.
    kinds: tuple[str, ...] = ("log", "rules", "download")
    players_kinds = ("move", "peek", "uncover", "hint", "undo", "rematch", "answer", "point")

    def __init__(self, table: Table, seats: tuple[str, ...]) -> None:
        super().__init__(table.host, seats, table.background)
        self.table = table
        self._hint: Future[Hint] | None = None

    def open(self, outlet: Outlet) -> None:
        self.table.arrived.update(self.seats)
        super().open(outlet)

    def handler(self, kind: str) -> Callable[..., object] | None:
        is_allowed = kind in self.kinds or (self.seats and kind in self.players_kinds)
        return super().handler(kind) if is_allowed else None

    def scene(self) -> SeatScene:
        table, mover = self.table, self.host.mover
        with table.postponed.drawing():
            scene = super().scene()
        if not mover:
            status = outcome(table, scene["stage"]["status"], self.lang)
            scene = {**scene, "stage": {**scene["stage"], "status": status}}
        elif mover not in self.seats and mover not in self.host.bots:
            scene = {**scene, "stage": {**scene["stage"], "status": self.say(waiting_for(table, mover))}}
        can: PlayOptions = {
            "move": scene["can"]["move"],
            "undo": not table.proposal and self.host.undo_target(self.seats) is not None,
            "redo": False,
            "hint": self._has_hints,
        }
        remarks = self._remarks()
        around: AtTable = {
            "epoch": table.row.epoch,
            "seats": list(self.seats),
            "you": self.say(self._introduction()),
            "devices": max((len(table.audience.connected_as(seat)) for seat in self.seats), default=1),
            "proposal": self._proposal(),
            "declined": bool(self.seats) and table.declined == self.seats,
            "pointers": self._pointers(),
            "handOvers": len(remarks),
            "lastHandOver": self.say(remarks[-1][1]) if remarks else "",
        }
        return {**scene, "screen": "tables/table.js", "can": can, "table": around, "owner": None}

    def _remarks(self) -> list[tuple[int, Message]]:
        """An undo takes back no hand-over."""
        name = self.presenter.seat_name
        return [
            (
                min(each.ply, self.host.node.ply),
                replace(HAND_OVERS[each.taker], blanks={"seat": name(each.seat)}),
            )
            for each in self.table.hand_overs
        ]

    def _introduction(self) -> Message:
        if not self.seats:
            return _("You are watching.")
        seats = tuple(map(self.presenter.seat_name, self.seats))
        if self.table.classroom:
            return _("Table {number}. You play {seat}.", number=self.table.row.number, seat=seats)
        return _("You play {seat}.", seat=seats)

    def _sitter(self, seat: str) -> Message | None:
        if seat in self.seats or seat in self.host.bots:
            return super()._sitter(seat)
        pupil = self.table.pupil_at(seat)
        if self.table.audience.connected_as(seat):
            return Message("{name}", {"name": pupil.nickname}) if pupil else None
        return _("{name} (away)", name=pupil.nickname) if pupil else _("not connected")

    def _proposal(self) -> Proposed | None:
        proposal = self.table.proposal
        if not proposal or not self.seats:
            return None
        name = tuple(player_name(self.table, seat) for seat in proposal.by)
        if not (is_asked := bool(proposal.awaited & set(self.seats))):
            awaited = tuple(player_name(self.table, seat) for seat in sorted(proposal.awaited))
            text = _("Waiting for {names} to agree…", names=awaited)
        elif proposal.kind == UNDO:
            text = _("{name} would like to take a move back.", name=name)
        else:
            text = _("{name} would like a rematch.", name=name)
        return {"id": proposal.id, "text": self.say(text), "isAsked": is_asked}

    def _pointers(self) -> list[Pointer] | None:
        team = [seat for seat in self.presenter.team(self.view) if seat not in self.host.bots]
        if len(team) < 2 or not self.host.mover:
            return None
        return [
            {
                "name": self.say(player_name(self.table, seat)),
                "isOwn": seat == self.view.seat,
                "places": self.table.pointers.get(seat, []),
            }
            for seat in team
        ]

    @property
    def _has_hints(self) -> bool:
        return self.table.classroom is None or bool(self.table.classroom.row.has_hints)

    def on_move(self, move: str, ply: int, auto_pass: bool = False, epoch: int = 0) -> None:
        if epoch != self.table.row.epoch:
            raise IllegalMove(_("The game has moved on since you chose that move."))
        super().on_move(move, ply, auto_pass)

    def on_hint(self) -> Future[Hint]:
        if not self._has_hints:
            raise InputError(_("The teacher has switched hints off."))
        if self._hint and not self._hint.done():
            raise InputError(_("A hint is already on its way."))
        self._hint = super().on_hint()
        return self._hint

    def on_undo(self) -> None:
        if self.host.undo_target(self.seats) is None:
            raise InputError(_("There is no move that can be taken back."))
        self.table.propose(UNDO, self.seats)

    def on_rematch(self) -> None:
        self._check_over()
        self.table.propose(REMATCH, self.seats)

    def on_answer(self, proposal: str, agrees: bool) -> None:
        self.table.answer(self.seats, proposal, agrees)

    def on_point(self, place: str) -> None:
        seat = self.view.seat
        if seat is None or self._pointers() is None or not PLACE.fullmatch(place):
            raise InputError(_("There is nothing to point at here."))
        self.table.point(seat, place)

    def on_download(self, agreed: list[str] | None = None) -> Download:
        self._check_over()
        return {"name": f"{self.presenter.game}.txt", "text": str(GameStory.of(self.table).record())}

    def _check_over(self) -> None:
        if self.host.mover:
            raise InputError(_("That must wait until the game is over."))


class OwnerScreen(SeatScreen):
    """The owner sees no more of the game than the seats played here, but has the links."""

    kinds = (*SeatScreen.kinds, "cover", "hand_over", "close_table", "choose_address")

    def __init__(self, table: Table, seats: tuple[str, ...], links: Links) -> None:
        super().__init__(table, seats)
        self._links = links
        self._has_company = self._is_inviting

    @property
    def _is_inviting(self) -> bool:
        return any(row.key and seat not in self.table.arrived for seat, row in self.table.seats.items())

    @property
    def _is_private(self) -> bool:
        return super()._is_private and not self._has_company

    def _moved(self) -> None:
        """The others scan their codes from this screen, and are still there when their pages open."""
        self._has_company = self._is_inviting
        if self._has_company and self.host.mover != self._uncovered:
            self._uncovered = None
        super()._moved()

    def on_cover(self) -> None:
        """Until the next move, since somebody is about to scan a code."""
        self._has_company = True
        super().on_cover()

    def scene(self) -> SeatScene:
        owner: OwnersSeating = {**seating(self.table, self._links, self.lang), "reach": self._links.reach()}
        return {**super().scene(), "owner": owner}

    def on_hand_over(self, seat: str, sitter: str) -> None:
        """A seat is never handed to this screen, which would show its secrets."""
        self.table.hand_over(seat, sitter)
        if sitter == REMOTE:
            self._has_company, self._uncovered = True, None

    def on_close_table(self) -> None:
        self.table.directory.rearrange(closed=[self.table])

    def on_choose_address(self, address: str) -> None:
        self._links.choose(address)
        self.outlet.changed()
