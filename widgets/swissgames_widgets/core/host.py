"""One live game: its record, who sits where, the bots' turns, undo and redo."""

from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any

from swissgames import IllegalMove, InputError, Record
from swissgames.chance import derive
from swissgames.errors import excerpt
from swissgames.game import Bot, Move, Position, check_seat
from swissgames.playout import bot_rng
from swissgames.records.tree import Node
from swissgames.registry import find_bot, find_game
from swissgames.words import Message, _
from swissgames_widgets.core.scheduler import Lane, Scheduler

WATCHING_PAUSE = 1.0  # seconds between moves when only bots play


class Host:
    """The record's main line always ends at the current position. Bots move only while somebody listens."""

    scheduler: Scheduler

    def __init__(self, record: Record, bots: Mapping[str, Bot | str]) -> None:
        for seat in bots:
            check_seat(seat, record.start.seats)
        self.record, self.game = record, find_game(record.start.game)
        *_earlier, self.node = record.root.line()
        self.bots = dict(bots)
        self.listeners: list[Callable[[], None]] = []
        self.trouble: Message | None = None  # why a bot has stopped
        self.bot_error: BaseException | None = None  # the cause of the last trouble
        self._players = {seat: find_bot(record.start.game, bot) for seat, bot in bots.items()}
        self.just_played = 0  # the moves that listeners were last told of at once
        self._auto_passing: dict[str, bool] = {}  # by seat, whether other screens watch it
        self._seed = derive(0, str(record.start))  # the same deal and moves, the same replies
        self._undone: list[tuple[list[Node], Node]] = []
        self._question: object | None = None

    @property
    def position(self) -> Position:
        return self.node.position

    @property
    def mover(self) -> str | None:
        return next(iter(self.position.to_move), None)

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.position.seats if seat not in self.bots)

    @property
    def is_thinking(self) -> bool:
        return self._question is not None

    def listen(self, listener: Callable[[], None], scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.listeners.append(listener)
        self.start()

    def stop_listening(self, listener: Callable[[], None]) -> None:
        if listener in self.listeners:
            self.listeners.remove(listener)
        if not self.listeners:
            self.stop()

    def play(self, move: Move | str, seats: Collection[str], auto_pass: bool = False) -> None:
        """Play for whichever of a screen's `seats` must move.

        With `auto_pass`, that seat is not asked again until it has a real choice.
        """
        seat = self.mover or ""
        if seat and seat not in seats:
            raise IllegalMove(_("It is not your turn."))
        self._auto_passing.pop(seat, None)
        self._advance(move)
        if auto_pass:
            self._auto_passing[seat] = not set(self.people) <= set(seats)
        self._go_on()

    def _go_on(self) -> None:
        """Play the formalities that follow a move, and tell of them all at once."""
        played = 1
        while (seat := self.mover or "") in self._auto_passing:
            formality = self.game.formality(self.position.view(seat), self._auto_passing[seat])
            if not formality:
                del self._auto_passing[seat]
                break
            try:
                self._advance(formality)
            except InputError:  # It could not be stored. The move before it was, and the player is asked.
                self._auto_passing.clear()
            else:
                played += 1
        self._arrive(self.node, played=played)

    def _advance(self, move: Move | str) -> None:
        child = self.node.play(move)
        try:
            self._keep(child)
        except InputError:
            child.delete()
            raise
        self._undone.clear()
        self.node = child

    def _keep(self, node: Node) -> None:
        """A host that stores its game does so here, before anybody hears of `node`. InputError refuses it."""

    def hand_over(self, seat: str, bot: Bot | str | None) -> None:
        """Give a seat to a bot, or with None to a person."""
        check_seat(seat, self.position.seats)
        self._auto_passing.pop(seat, None)
        if bot is None:
            self.bots.pop(seat, None)
            self._players.pop(seat, None)
        else:
            self._players[seat] = find_bot(self.position.game, bot)
            self.bots[seat] = bot
        self._arrive(self.node)

    def undo_target(self, seats: Collection[str] | None = None) -> Node | None:
        """The last decision of a person, or of one of `seats`, unless a secret has come out since."""
        seats = self.people if seats is None else seats
        for node in self.node.ancestry():
            if node.parent is None or self.game.reveals_secret(node.parent.position, node.position):
                break
            if node.parent.position.to_move[0] in seats:
                return node.parent
        return None

    def undo(self, seats: Collection[str] | None = None) -> None:
        target = self.undo_target(seats)
        if target is None:
            raise InputError(_("There is no move that can be taken back."))
        self._keep(target)
        self._undone.append((target.children, self.node))
        target.children = []
        self._auto_passing.clear()
        self._arrive(target)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_in_an_earlier_turn(self) -> bool:
        """Whether undo has gone back from another person's turn, and redo still leads there."""
        others = set(self.people) - {self.mover}
        later = self._undone[0][1].ancestry() if self._undone else ()
        return any(others.intersection(node.position.to_move) for node in later if node.ply > self.node.ply)

    @property
    def undone(self) -> list[list[str]]:
        """The moves of each redo, the next one first."""
        return [
            [str(node.move) for node in reversed(list(later.ancestry())) if node.ply >= children[0].ply]
            for children, later in reversed(self._undone)
        ]

    @undone.setter
    def undone(self, redos: list[list[str]]) -> None:
        self._undone, node = [], self.node
        for moves in filter(None, redos):
            target = node
            for move in moves:
                node = node.play(move)
            self._undone.insert(0, (target.children, node))
            target.children = []

    def redo(self) -> None:
        if not self._undone:
            raise InputError(_("There is no move to play again."))
        self.node.children, later = self._undone.pop()
        self._arrive(later)

    def start(self) -> None:
        """Let a bot think, if it is one's turn."""
        seat = self.mover
        if seat not in self._players or self._question:
            return
        assert seat is not None
        self._question = question = object()
        job = partial(self._players[seat], self.position.view(seat), bot_rng(self._seed, self.node.ply))
        ask = partial(self.scheduler.run, job, partial(self._hear_bot, question), self._lane(seat))
        if self.people:
            ask()
        else:
            self.scheduler.later(WATCHING_PAUSE, ask)

    def _lane(self, seat: str) -> Lane:
        """The two weakest bots answer at once, so they need not queue behind those that think."""
        return "quick" if self.bots[seat] in tuple(self.game.bots)[:2] else "slow"

    def stop(self) -> None:
        """Whatever a bot is thinking about will be dropped."""
        self._question = None

    def _hear_bot(self, question: object, answer: Future[Any]) -> None:
        if question is not self._question:
            return
        try:
            self._advance(answer.result())
        except (Exception, SystemExit) as error:  # a user's bot may fail in any way
            self._bot_failed(error)
        else:
            self._go_on()

    def _bot_failed(self, error: BaseException) -> None:
        self.bot_error = error
        cause: Message | str = f"{type(error).__name__}: {excerpt(error, 200)}"
        if type(error) is InputError:  # no fault in its code: on the static site, a failed download
            cause = error.message
        self._arrive(self.node, _("The bot has stopped. {cause}", cause=cause))

    def _arrive(self, node: Node, trouble: Message | None = None, played: int = 0) -> None:
        self.stop()
        self.node, self.trouble, self.just_played = node, trouble, played
        try:
            self._tell()
        finally:
            if self.listeners and not trouble:
                self.start()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()
