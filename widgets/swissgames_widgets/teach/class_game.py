"""The class against the computer, as a slide that a clicker plays to its end and takes back to its start."""

from concurrent.futures import Future
from functools import partial
from typing import TypedDict

from swissgames import IllegalMove, Record
from swissgames.game import Move, View
from swissgames.records.tree import Node
from swissgames.words import Message, _
from swissgames_widgets.core import new_game
from swissgames_widgets.core.address import read_query, without
from swissgames_widgets.core.documents import State, checked
from swissgames_widgets.core.host import Host
from swissgames_widgets.core.records import host_of
from swissgames_widgets.core.screen import Outlet
from swissgames_widgets.play.screen import GameState, PlayScene, PlayScreen
from swissgames_widgets.teach.plan import Part, game_for_pupils
from swissgames_widgets.teach.slide import Slide


def class_game(query: str, question: Message | None = None) -> Part:
    """Return a part in which the class plays the one person of a new game's `query`.

    A `question` is asked before each of its turns, and the game's spoilers stay off until it is answered.
    """
    for_pupils = game_for_pupils(without(query, "seed").removeprefix("?"))
    return Part("game", partial(GameSlide, query, question), for_pupils)


class _RewindingHost(Host):
    """Undo goes past what a move has revealed, since only a bot plays against the class."""

    def undo_target(self, seats: object = None) -> Node | None:
        for node in self.node.ancestry():
            before = node.parent
            seat = before.position.to_move[0] if before else ""
            if before and seat in self.people and not self.game.formality(before.position.view(seat), False):
                return before
        return None


class ClassGameScene(PlayScene):
    """What teach/game.js adds to a live game."""

    isAsking: bool
    isThinking: bool
    advice: str
    suggested: str | None  # a move


class GamePlace(TypedDict, total=False):
    """The ply at which the class has answered last, and whether a move is suggested."""

    answered: int
    isSuggested: bool


class ClassGame(PlayScreen):
    """The class is the only person, so the wall shows its side."""

    def __init__(self, host: Host, question: Message | None, at: GamePlace) -> None:
        super().__init__(_RewindingHost(host.record, host.bots))
        self._question = question
        self._answered = at.get("answered", -1)
        self._wants_advice = at.get("isSuggested", False)
        self._advice: tuple[Move | None, Message] | None = None  # without a move, why there is none
        self._job: object | None = None

    @property
    def is_asking(self) -> bool:
        """Whether the class's turn has just come, and its question is still open."""
        host = self.host
        history = host.position.history
        has_just_come = host.mover in self.seats and not (history and history[-1].seat in self.seats)
        return bool(self._question) and has_just_come and self._answered != host.node.ply

    @property
    def phase(self) -> int:
        """Three for each move: the question, the position, and the suggestion."""
        return 3 * self.host.node.ply + (0 if self.is_asking else 2 if self._advice else 1)

    def place(self) -> GamePlace:
        return {"answered": self._answered, "isSuggested": self._wants_advice}

    @property
    def _acting(self) -> tuple[str, ...]:
        return () if self.is_asking else super()._acting

    def _acting_view(self) -> View:
        if self.is_asking:
            raise IllegalMove(_("Show the answer first."))
        return super()._acting_view()

    @property
    def _can_undo(self) -> bool:
        return self.host.undo_target() is not None

    @property
    def _may_explore(self) -> bool:
        return False

    def open(self, outlet: Outlet) -> None:
        super().open(outlet)
        if self._wants_advice and self._acting:
            self._think()

    def close(self) -> None:
        self._job = None
        super().close()

    def _moved(self) -> None:
        self._drop_advice()
        super()._moved()

    def _drop_advice(self) -> None:
        self._advice, self._job, self._wants_advice = None, None, False

    def scene(self) -> ClassGameScene:
        scene = super().scene()
        stage, (move, advice) = scene["stage"], self._advice or (None, None)
        if self._question:
            stage = {**stage, "sight": []}
        if self._question and self.host.mover and not self._acting:
            stage = {**stage, "board": {**stage["board"], **dict.fromkeys(self.presenter.spoilers)}}
        if self.is_asking:
            stage = {**stage, "status": self.say(self._question)}
        return {
            **scene,
            "screen": "teach/game.js",
            "stage": stage,
            "isAsking": self.is_asking,
            "isThinking": self._job is not None,
            "advice": self.say(advice),
            "suggested": str(move) if move else None,
        }

    def _think(self) -> None:
        self._job = job = object()

        def hear(outcome: Future[tuple[Move, Message]]) -> None:
            if self._job is not job:
                return
            failed = _("No move could be suggested. Play on by hand, or press again to go on.")
            self._job, self._advice = None, (None, failed) if outcome.exception() else outcome.result()
            # The question was this turn's moment to think, so its moves follow one to a press.
            if self._question and (move := self._advice[0]):
                self.host.play(move, self.seats, auto_pass=True)
            else:
                self._wants_advice = True
                self.outlet.changed()

        self.scheduler.run(partial(self.host.game.hint, self._acting_view()), hear)

    def forward(self) -> bool:
        """Answer, suggest a move or play it. Return False if the game cannot go on."""
        host = self.host
        if not host.mover or host.trouble or (self._advice and not self._advice[0]):
            return False
        if self.is_asking:
            self.on_answer()
        elif host.can_redo:
            host.redo()
        elif self._advice and (move := self._advice[0]):
            host.play(move, self.seats, auto_pass=True)
        elif self._acting and not self._job:
            self._think()
        return True

    def back(self) -> bool:
        """Take back the last press or move. Return False at the start."""
        if self._advice or self._job:
            self._drop_advice()
        elif self._question and self._answered == self.host.node.ply:
            self._answered = -1
            return self.is_asking or self.back()
        elif self._can_undo:
            self.on_undo()
        else:
            return False
        return True

    def on_answer(self) -> None:
        """Show what the question asks for."""
        self._answered = self.host.node.ply
        self.outlet.changed()

    def on_undo(self) -> None:
        if target := self.host.undo_target():
            self._answered = target.ply
        super().on_undo()

    def on_rematch(self) -> None:
        self.close()
        self.host = _RewindingHost(Record(self.presenter.rematch(self.host.record.start)), self.host.bots)
        self._answered = -1
        self.open(self.outlet)
        self._moved()


class GameSlide(Slide):
    """A `ClassGame`. It waits as it was left, however far the presentation goes on or back."""

    screen: ClassGame
    is_kept = True

    def __init__(self, query: str, question: Message | None) -> None:
        self._question = question
        self.screen = ClassGame(new_game.host_for(*new_game.deal(read_query(query))), question, {})

    @property
    def phase(self) -> int:
        return self.screen.phase

    def show(self, phase: int) -> None:
        """A game has no list of phases to choose from."""

    def enter(self, way: int) -> None:
        """It stays where it is."""

    def turn(self, way: int) -> bool:
        return self.screen.forward() if way > 0 else self.screen.back()

    def snapshot(self) -> State:
        return self.screen.snapshot()

    def place(self) -> State:
        return self.screen.place()

    def take_up(self, snapshot: State, place: State) -> None:
        state = checked(snapshot, GameState)
        host = host_of(Record.parse(state["record"]))
        self.screen = ClassGame(host, self._question, checked(place, GamePlace))
        self.screen.host.undone = state.get("undone", [])
