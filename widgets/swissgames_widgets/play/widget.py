"""A game to play in a notebook."""

from collections.abc import Mapping
from typing import Any, cast

import traitlets

from swissgames import Record
from swissgames.game import Bot, Move, Position, View, check_seat
from swissgames.registry import find_bot
from swissgames_widgets.core.documents import DocumentScreen
from swissgames_widgets.core.host import Host
from swissgames_widgets.core.records import as_record
from swissgames_widgets.core.screen import Json, Screen
from swissgames_widgets.explorer.view_screen import ViewScreen, is_view, needs_position
from swissgames_widgets.notebook.bot_traceback import bot_traceback
from swissgames_widgets.notebook.drawn_on import DrawnOn
from swissgames_widgets.play.screen import PlayScreen


class _LivePosition(traitlets.Any):
    """The kernel's loop stands still while a cell runs, so a cell that asks takes the bots' moves itself."""

    def __get__(self, board: Any, kind: Any = None) -> Any:
        if board is not None:
            board._scheduler.catch_up_if_free()
        return super().__get__(board, kind)


class Board(DrawnOn):
    """A game to play in a notebook. It starts from a `position`, or carries on a record.

    `bots` gives seats to bots, by name or as functions `(view, rng) -> move`; people play the other seats.
    `lang` is "de", "fr", "it" or "en", and by default the browser's language. Raises `InputError` for an
    unknown seat, bot or language. Other `options` are those of every ipywidget, such as `layout`.

    `board.position` follows the page and can be observed. Assigning to it starts a new record there.
    After a rematch or an opened file, the page's menu leads back to the previous game.
    A view shows just what its seat knows. It cannot be played on, and has no record.

    >>> from swissgames import labyrinth
    >>> from swissgames_widgets import Board
    >>> board = Board(labyrinth.new_game(seed=7), bots={"blue": "easy"})
    >>> board.play("NE@b1")
    >>> board.play("a1")
    >>> len(board.record.moves)  # Blue has replied.
    4
    >>> board.close()
    """

    position: Position | View = _LivePosition()  # type: ignore[assignment]

    def __init__(
        self,
        position: Position | View | Record,
        bots: Mapping[str, Bot | str] | None = None,
        lang: str | None = None,
        **options: Any,
    ) -> None:
        self._bots = dict(bots or {})  # for the next position, while a view shows
        self._left: list[DocumentScreen] = []  # what the page has replaced, the latest last
        if is_view(position):
            for seat, bot in self._bots.items():
                check_seat(seat, position.seats)
                find_bot(position.game, bot)
            screen: Screen = ViewScreen(position)
        else:
            screen = PlayScreen(Host(as_record(cast(Position | Record, position)), self._bots))
        super().__init__(screen, lang, **options)

    @property
    def record(self) -> Record:
        """The game so far, as a copy that later moves leave alone. A view raises `InputError`."""
        self._scheduler.catch_up_if_free()
        with self._lock:
            return as_record(self._host.record)

    def play(self, move: Move | str) -> None:
        """Play `move`, an object or its text, as a click would. Bots have replied by the time this returns.

        Raises `NotationError` if the text is no move, and `IllegalMove` if a rule forbids it. A view raises
        `InputError`.
        """
        with self._lock:
            if isinstance(self._screen, ViewScreen):
                raise needs_position()
            # The page has gone to the explorer, or the board was closed.
            if self._screen is not self._game or not self._host.listeners:
                self._show(self._game)
            self._wait_for_bots()
            self._host.play(move, self._host.position.seats)
            self._wait_for_bots()

    def _lay_under(self, background: str) -> None:
        if isinstance(self._screen, PlayScreen):
            self._screen.background = background
            self._publish()

    def _wait_for_bots(self) -> None:
        """A game of bots alone goes on by itself."""
        self._scheduler.wait(lambda: not (self._host.is_thinking and self._host.people))

    @property
    def _host(self) -> Host:
        if isinstance(self._screen, ViewScreen):
            raise needs_position()
        return self._game.host

    def _show(self, screen: Screen) -> None:
        """A notebook has neither Back nor My games, so the board keeps what a rematch or a file replaces."""
        old = self._screen
        if isinstance(old, DocumentScreen) and isinstance(screen, DocumentScreen):
            if screen.root in self._left:  # Going back again and again comes round to each of them.
                self._left.remove(screen.root)
                self._left.insert(0, old.root)
            elif screen.root is not old.root:
                self._left.append(old.root)
            screen.root.earlier = self._left[-1] if self._left else None
        self._put(screen)

    def _begin(self, screen: Screen) -> None:
        """What a cell assigns replaces everything."""
        self._left.clear()
        self._put(screen)

    def _put(self, screen: Screen) -> None:
        if isinstance(screen, PlayScreen):
            self._game, self._bots = screen, screen.host.bots
        super()._show(screen)

    def _publish(self) -> None:
        super()._publish()
        self.position = self._present

    @property
    def _present(self) -> Position | View:
        return self._screen.view if isinstance(self._screen, ViewScreen) else self._host.position

    @traitlets.validate("position")
    def _start_from(self, proposal: Any) -> Position | View:
        with self._lock:
            if proposal.value is self._present:
                pass
            elif is_view(proposal.value):
                self._show_view(proposal.value)
            else:
                record = as_record(proposal.value)
                bots = {seat: bot for seat, bot in self._bots.items() if seat in record.start.seats}
                self._begin(PlayScreen(Host(record, bots)))
            return self._present

    def _show_view(self, view: View) -> None:
        if isinstance(self._screen, ViewScreen):
            self._screen.show(view)
        else:
            self._begin(ViewScreen(view))

    def _extras(self) -> Json:
        error = isinstance(self._screen, PlayScreen) and self._host.trouble and self._host.bot_error
        return {"traceback": bot_traceback(error)} if error else {}

    def _pictured(self) -> View:
        return self._screen.view if isinstance(self._screen, ViewScreen) else self._host.position.view(None)

    def __repr__(self) -> str:
        return f"<Board of {self.position.game}>"
