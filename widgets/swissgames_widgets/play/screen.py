"""A live game as the people at one screen see it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Literal, NotRequired, TypedDict

from swissgames import IllegalMove, InputError, Record
from swissgames.game import Bot, View
from swissgames.wording import read_move
from swissgames.words import Message, _
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.documents import DocumentScreen, State, Summary, checked, summary_of
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.host import Host
from swissgames_widgets.core.names import LONGEST_NAME, give_names, names_of, with_names
from swissgames_widgets.core.records import SITTER_NAMES, host_of, record_text, sitters_of, uploaded
from swissgames_widgets.core.rules_page import Rules, rules_page
from swissgames_widgets.core.scenes import Download, Scene, Stage
from swissgames_widgets.core.screen import Outlet, Screen
from swissgames_widgets.play.outcome import level_earned, outcome_of

LOG_LINES = 12  # in every scene; the page asks for the whole log when somebody opens it


Disclosure = Literal["explore", "download", "ended"]
DISCLOSURES: dict[Disclosure, Message] = {
    "explore": _("All agreed to open the game in the explorer, which can show every secret."),
    "download": _("All agreed to download the record, which holds every secret."),
    "ended": _("The end of the game was taken back. While it was over, anybody could see every secret."),
}


class LogLine(TypedDict):
    seat: str
    text: str


class PlayOptions(TypedDict):
    move: bool
    undo: bool
    redo: bool
    explore: NotRequired[bool]
    earlier: NotRequired[bool]  # go back to the game that this one replaced
    hint: NotRequired[bool]  # a table can switch hints off
    stronger: NotRequired[str]  # the name of the next opponent, after a win


class PlayScene(Scene):
    stage: Stage
    goal: str  # how to win; empty once somebody has
    guide: str  # in a child's game, the module that shows what to do next
    log: list[LogLine]
    viewer: str | None  # the seat whose secrets are shown
    mover: str  # by name
    secrets: Literal["shown", "covered"] | None  # on a projector
    can: PlayOptions
    consent: list[tuple[str, str]]  # the seats that must agree before all secrets are shown, with their names


class Hint(TypedDict, total=False):
    """Empty if the game has moved on meanwhile."""

    move: str
    reason: str
    then: str  # a later move of this turn, which `auto_pass` would skip


class NameFields(TypedDict):
    seats: list[tuple[str, str, str, bool]]  # a seat, its own name, its player's, and whether a person has it
    longest: int


class GameState(TypedDict):
    record: str
    undone: NotRequired[list[list[str]]]
    disclosures: NotRequired[list[tuple[int, Disclosure]]]


class PlayScreen(DocumentScreen):
    """`seats` are the ones played here: by default, all that no bot has."""

    kind, page, address, is_made = "game", "play", "?page=play", True

    def __init__(self, host: Host, seats: Sequence[str] | None = None, background: str = "") -> None:
        self.host, self.background = host, background
        self.seats = host.people if seats is None else tuple(seats)
        self.presenter = presenter(host.position.game)
        self._uncovered: str | None = None  # the seat that has lifted the curtain
        self._is_projected = False
        self._disclosures: list[tuple[int, Disclosure]] = []  # each after so many moves
        self._is_explored = False  # with everybody's consent, which ends on the way back here

    def snapshot(self) -> GameState:
        return {
            "record": record_text(self.host),
            "undone": self.host.undone,
            "disclosures": list(self._disclosures),
        }

    def place(self) -> State:
        return {"isExplored": self._is_explored}

    @classmethod
    def restore(cls, snapshot: State, place: State, _parent: None) -> "PlayScreen":
        state = checked(snapshot, GameState)
        screen = cls(host_of(Record.parse(state["record"])))
        screen.host.undone = state.get("undone", [])
        screen._disclosures = [(ply, kind) for ply, kind in state.get("disclosures", [])]
        screen._is_explored = place.get("isExplored") is True
        return screen

    def summary(self, lang: str) -> Summary:
        host, names = self.host, names_of(self.host.record)
        return {
            **summary_of(host.record.start, host.position),
            "players": sitters_of(host),
            "names": [names.get(seat, "") for seat in host.position.seats],
            "outcome": outcome_of(host),
            "ply": host.node.ply,
            "over": not host.mover,
            "guarded": bool(self._must_consent),
        }

    def file(self) -> Download | None:
        """The game, and after it its analysis, if somebody has worked on that."""
        from swissgames_widgets.explorer.screen import ExplorerScreen  # late, for start-up time

        if self._must_consent:
            return None
        file, analysis = self.on_download(), self.parts.get("analysis")
        if isinstance(analysis, ExplorerScreen) and analysis.study.adds_to(self.host.record):
            return {**file, "text": f"{file['text']}\n{analysis.file()['text']}"}
        return file

    def screen_at(self, page: str) -> DocumentScreen:
        if self._must_consent and not self._is_explored:
            return self
        return self._explorer(review=True) if page == "review" else super().screen_at(page)

    def open(self, outlet: Outlet) -> None:
        super().open(outlet)
        self._is_explored, self._uncovered = False, None
        self.host.listen(self._moved, self.scheduler)

    def close(self) -> None:
        self.host.stop_listening(self._moved)

    def project(self, is_on: bool) -> None:
        self._is_projected, self._uncovered = is_on, None

    def _moved(self) -> None:
        if self.host.mover in self.seats and self.host.mover != self._uncovered:
            self._uncovered = None
        self.outlet.changed()

    @property
    def _is_private(self) -> bool:
        return len(self.seats) == 1 and not self._is_projected

    @property
    def view(self) -> View:
        """The only source of what is shown. People who share a screen get a spectator's by default."""
        return self.host.position.view(self.seats[0] if self._is_private else self._uncovered)

    @property
    def _curtain_for(self) -> str | None:
        mover = self.host.mover
        is_down = self.presenter.has_curtain and not self._is_private and mover != self._uncovered
        return mover if is_down and mover in self.seats else None

    @property
    def _acting(self) -> tuple[str, ...]:
        """The seat that may act at this screen now, if there is one."""
        mover = self.host.mover
        return (mover,) if mover and mover in self.seats and not self._curtain_for else ()

    def _acting_view(self) -> View:
        if not self._acting:
            raise IllegalMove(_("It is not your turn.") if self.host.mover else _("The game is over."))
        return self.host.position.view(self._acting[0])

    def assets(self) -> Mapping[str, object]:
        folders = filter(None, ("play", self._guide.rpartition("/")[0]))
        board = self.presenter.assets(self.view, self.lang)
        return {**packs(self.lang, *folders), **board, **self.background_assets()}

    def background_assets(self) -> Mapping[str, object]:
        return self.presenter.background_assets(self.view, self.background) if self.background else {}

    @property
    def _guide(self) -> str:
        return self.presenter.guide(self.view) if self.seats else ""

    @property
    def _names(self) -> dict[str, str]:
        return {seat: name for seat, name in names_of(self.host.record).items() if seat in self.host.people}

    def _name(self, seat: str) -> str:
        return self._names.get(seat) or self.say(self.presenter.seat_name(seat))

    def _teller(self) -> Callable[[Message], str]:
        """Says messages with the players' names for those of their seats."""
        names = {self.presenter.seat_name(seat): name for seat, name in self._names.items()}
        lang = self.lang
        return lambda message: (with_names(message, names) if names else message).say(lang)

    def scene(self) -> PlayScene:
        host, view, names, tell = self.host, self.view, self._names, self._teller()
        moves = self._acting_view().legal_moves() if self._acting else ()
        stage: Stage = {
            **self.presenter.stage(view, moves, self.lang),
            "status": tell(self.presenter.status(view)),
            "said": tell(self.presenter.log_line(view.history[-1])) if view.history else "",
            "sitters": {seat: self.say(self._sitter(seat)) for seat in view.seats} | names,
            "names": names,
            "peek": self._peekers,
            "autoPass": True,
        }
        if host.just_played > 1:
            said = " ".join(line["text"] for line in self._log(view.history[-host.just_played :]))
            stage = {**stage, "plies": host.just_played, "said": said}
        if host.mover in host.bots:
            thinking = _("{seat} is thinking…", seat=self.presenter.seat_name(view.to_move[0]))
            stage = {**stage, "status": self.say(host.trouble or thinking)}
        if covered := self._curtain_for:
            stage = {**stage, "curtain": self._name(covered)}
        return {
            "screen": "play/screen.js",
            "stage": stage,
            "goal": self.say(self.presenter.goal(view)) if host.mover else "",
            "guide": self._guide,
            "log": self._log_from(max(0, len(view.history) - LOG_LINES)),
            "viewer": view.seat,
            "mover": self._name(host.mover) if host.mover else "",
            "consent": [(seat, self._name(seat)) for seat in self._must_consent],
            "secrets": self._secrets,
            "can": {
                "move": bool(moves),
                "undo": self._can_undo,
                "redo": host.can_redo,
                "explore": self._may_explore,
                "earlier": self.earlier is not None,
                "stronger": self.say(SITTER_NAMES[level]) if (level := level_earned(host)) else "",
            },
        }

    @property
    def _secrets(self) -> Literal["shown", "covered"] | None:
        """Whether a projector's teacher may show a seat's secrets, or hide them again."""
        if not self._is_projected or not self.host.mover:
            return None
        if self._uncovered:
            return "shown"
        return "covered" if self._acting and self.presenter.has_secret(self._acting_view()) else None

    @property
    def _peekers(self) -> list[str]:
        """The seats that may peek. Whoever has just earned a new card comes before the mover."""
        view = self.view
        if view.seat or self._is_projected or self.presenter.has_curtain or not self.host.mover:
            return []
        if len(self.seats) == 1:
            return list(self.seats)
        finder = None if self.host.can_redo else self.presenter.finder(view, self.seats)
        return [seat for seat in dict.fromkeys((finder, *self._acting)) if seat]

    def _check_not_looking_back(self, view: View) -> None:
        """Whoever has pressed Undo may not be the player whose turn has come back."""
        is_covered = not self.view.seat and not self._is_projected and self.presenter.has_secret(view)
        if is_covered and self.host.is_in_an_earlier_turn:
            raise InputError(_("This turn was taken back, so its card stays covered until the next move."))

    def _sitter(self, seat: str) -> Message | None:
        bot = self.host.bots.get(seat)
        if bot is None:
            return _("You") if self.seats == (seat,) else None
        return SITTER_NAMES[bot] if isinstance(bot, str) else _("Bot")

    def _log(self, history: Sequence[Any]) -> list[LogLine]:
        news, tell = filter(self.presenter.is_news, history), self._teller()
        return [{"seat": each.seat, "text": tell(self.presenter.log_line(each))} for each in news]

    def _remarks(self) -> list[tuple[int, Message]]:
        """What the log says besides the moves, each after so many of them."""
        return [(ply, DISCLOSURES[kind]) for ply, kind in self._disclosures]

    def _log_from(self, ply: int) -> list[LogLine]:
        history, lines = self.view.history, list[LogLine]()
        for then, remark in sorted(self._remarks(), key=lambda each: each[0]):
            if then >= ply:
                lines += [*self._log(history[ply:then]), {"seat": "", "text": self.say(remark)}]
                ply = then
        return lines + self._log(history[ply:])

    @property
    def _can_undo(self) -> bool:
        """Where there is a curtain, only within one's own turn: another seat's would show its secrets."""
        target = self.host.undo_target()
        if target is None or not self.presenter.has_curtain:
            return target is not None
        return target is self.host.node.parent and target.position.to_move == self._acting

    def on_move(self, move: str, ply: int, auto_pass: bool = False) -> None:
        """`ply` is the moment that the player was looking at, so a double click moves once.

        With `auto_pass`, the seat is not asked again until it has a real choice.
        """
        self._acting_view()
        if ply != len(self.host.position.history):
            raise IllegalMove(_("The game has moved on since you chose that move."))
        self.host.play(read_move(self.host.position, move, self.lang), self.seats, auto_pass)

    def on_peek(self, seat: str = "") -> Mapping[str, object]:
        """`seat` is the one that the button named, so a late request shows nobody else's secret."""
        peekers = self._peekers
        seat = seat or next(iter(peekers), "")
        if seat not in peekers:
            raise IllegalMove(_("It is not your turn."))
        view = self.host.position.view(seat)
        self._check_not_looking_back(view)
        return self.presenter.secret(view, self.lang)

    def on_uncover(self) -> None:
        if self._curtain_for or self._secrets == "covered":
            self._uncovered = self.host.mover
        self.outlet.changed()

    def on_cover(self) -> None:
        self._uncovered = None
        self.outlet.changed()

    def on_undo(self) -> None:
        if not self._can_undo:
            raise InputError(_("There is no move that can be taken back."))
        if not self.host.mover:
            self._note_end_taken_back()
        self.host.undo()

    def _note_end_taken_back(self) -> None:
        """A finished game can be reviewed and downloaded without anybody's consent."""
        people, target = self.host.people, self.host.undo_target()
        assert target
        has_secrets = any(self.presenter.has_secret(self.host.record.start.view(seat)) for seat in people)
        note: tuple[int, Disclosure] = (len(target.position.history), "ended")
        if len(people) > 1 and has_secrets and note not in self._disclosures:
            self._disclosures.append(note)

    def on_redo(self) -> None:
        self.host.redo()

    def on_rematch(self) -> None:
        self._play_again(self.host.bots)

    def on_stronger(self) -> None:
        """A rematch against the next level."""
        level = level_earned(self.host)
        if not level:
            raise InputError(_("That must wait until you have beaten a bot."))
        self._play_again(dict.fromkeys(self.host.bots, level))

    def _play_again(self, bots: Mapping[str, Bot | str]) -> None:
        record = Record(self.presenter.rematch(self.host.record.start))
        give_names(record, [self._names.get(seat, "") for seat in record.start.seats])
        self.outlet.replace(PlayScreen(Host(record, bots), background=self.background))

    def on_names(self) -> NameFields:
        names, own = names_of(self.host.record), self.presenter.seat_name
        return {
            "seats": [
                (seat, self.say(own(seat)), names.get(seat, ""), seat in self.host.people)
                for seat in self.host.position.seats
            ],
            "longest": LONGEST_NAME,
        }

    def on_rename(self, names: list[str]) -> bool:
        give_names(self.host.record, names)
        self.outlet.changed()
        return True

    def on_earlier(self) -> None:
        if self.earlier:
            self.outlet.replace(self.earlier)

    def on_hint(self) -> Future[Hint]:
        view, node = self._acting_view(), self.host.node
        self._check_not_looking_back(view)

        def tell(hint: tuple[Any, ...]) -> Hint:
            if self.host.node is not node or not self._acting:  # the curtain may have come down
                return {}
            move, reason, *later = hint
            if self.view.seat is None and self.presenter.has_secret(view):
                reason = self.presenter.discreet(reason)
            told: Hint = {"move": str(move), "reason": self.say(reason)}
            return {**told, "then": str(later[0])} if later and later[0] else told

        game = self.host.game
        return self.scheduler.promise(partial(game.advise or game.hint, view), tell, "slow")

    def on_log(self) -> list[LogLine]:
        return self._log_from(0)

    def on_rules(self) -> Rules:
        return rules_page(self.presenter, self.lang)

    @property
    def _may_explore(self) -> bool:
        """The explorer can show every secret, so a game with people at other screens must be over."""
        return not self.host.mover or set(self.host.people) <= set(self.seats)

    @property
    def _must_consent(self) -> tuple[str, ...]:
        """Nobody has to, once the game is over or if there is nobody to keep a secret from."""
        people = self.host.people
        return people if self.host.mover and len(people) > 1 else ()

    def _disclose(self, kind: Disclosure, agreed: Collection[str]) -> None:
        if not self._may_explore:
            raise InputError(_("That must wait until the game is over."))
        if not set(self._must_consent) <= set(agreed):
            raise InputError(_("That shows every secret, so all the players must agree."))
        if self._must_consent:
            self._disclosures.append((len(self.host.position.history), kind))

    def on_explore(self, review: bool = False, agreed: list[str] | None = None) -> None:
        self._disclose("explore", agreed or ())
        self._is_explored = True
        self.outlet.replace(self._explorer(review))

    def _explorer(self, review: bool) -> DocumentScreen:
        from swissgames_widgets.explorer.screen import explorer_of  # late, for start-up time

        return explorer_of(self, self.host.record, self.seats, review)

    def on_open_record(self, data: str) -> None:
        self.outlet.replace(opened_record(data))

    def on_download(self, agreed: list[str] | None = None) -> Download:
        self._disclose("download", agreed or ())
        if self._must_consent:
            self.outlet.changed()
        return {"name": f"{self.presenter.game}.txt", "text": record_text(self.host)}


def opened_record(data: str) -> Screen:
    """Carry on the game of an uploaded file. Only the explorer can show several games, or variations."""
    games = Record.parse_all(uploaded(data))
    if len(games) == 1 and all(len(node.children) < 2 for node in games[0].root.line()):
        return PlayScreen(host_of(games[0]))
    from swissgames_widgets.explorer.screen import ExplorerScreen  # late, for start-up time

    return ExplorerScreen(games, is_made=True)
