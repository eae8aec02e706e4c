"""The analysis board: a move tree with analysis, a review and a bot to play on against."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, TypedDict

from swissgames import InputError, Record
from swissgames.chance import derive
from swissgames.errors import excerpt
from swissgames.game import Bot, Move, Position, check_seat
from swissgames.playout import bot_rng
from swissgames.records.tree import Node
from swissgames.registry import bot_names, find_bot, find_game
from swissgames.words import _
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.documents import DocumentScreen, State, Summary, checked, summary_of
from swissgames_widgets.core.game_ui import analyst, presenter
from swissgames_widgets.core.records import SITTER_NAMES, as_record
from swissgames_widgets.core.scenes import Download, Scene, Stage
from swissgames_widgets.core.screen import Outlet, Screen
from swissgames_widgets.explorer import sharing
from swissgames_widgets.explorer.exchange import Exchange
from swissgames_widgets.explorer.eyes import Eyes
from swissgames_widgets.explorer.latest_job import LatestJob
from swissgames_widgets.explorer.reviewer import Review, Reviewer
from swissgames_widgets.explorer.tree_screen import Tree, TreeScreen

TABS = ("moves", "analysis", "review")


class ExplorerScene(Scene, Tree):
    tab: str
    analysis: Mapping[str, object] | None  # what the game's analyst found
    survey: Sequence[Mapping[str, object]] | None
    trouble: str
    review: Review | None
    target: str
    opponent: str | None
    bots: list[tuple[str, str]]
    seats: list[str]
    hasGame: bool  # whether it was opened from a live game


class AnalysisState(TypedDict):
    records: list[str]


class AnalysisPlace(TypedDict, total=False):
    game: int
    node: int  # how many come before it in the record's text
    tab: str
    eyes: str
    target: str
    opponent: tuple[str, str] | None  # the user's seat, and the bot
    isReviewed: bool
    point: int | None


class ExplorerScreen(TreeScreen):
    """It changes the records that it is given. Its `parent` is the game that it was opened from."""

    kind, page, address = "analysis", "explore", "?page=explore"

    def __init__(self, games: Sequence[Record], is_made: bool = False) -> None:
        super().__init__(games)
        self.is_made = is_made
        self._wants_review = False  # as soon as it is open
        self._wanted_point: int | None = None  # as soon as the review is there
        self.tab = TABS[0]
        self.reviewer = Reviewer(self, self._hear_reviewer)
        self.reviewed_for: Sequence[str] = ()  # the seats whose turning point opens first
        self._analysis = LatestJob(self, self._publish)
        self._survey = LatestJob(self, self._publish)
        self._bot = LatestJob(self, self._hear_bot)
        self._opponent: tuple[str, str, Bot] | None = None  # the user's seat, and the bot on all the others
        self._played: Node | None = None  # where the last move led
        self._auto_passes = False  # as in a live game
        self._is_open = False
        self._is_projected = False

    def snapshot(self) -> AnalysisState:
        return {"records": self.study.texts()}

    def place(self) -> AnalysisPlace:
        study = self.study
        return {
            "game": study.game_number,
            "node": next(
                index for index, node in enumerate(study.record.root.subtree()) if node is study.node
            ),
            "tab": self.tab,
            "eyes": self.eyes.name,
            "target": self.target,
            "opponent": self._opponent[:2] if self._opponent else None,
            "isReviewed": self._wants_review or self.reviewer.is_asked,
            "point": self._wanted_point if self.reviewer.chosen is None else self.reviewer.chosen,
        }

    @classmethod
    def restore(cls, snapshot: State, place: State, _parent: Screen | None) -> "ExplorerScreen":
        screen = cls([Record.parse(text) for text in checked(snapshot, AnalysisState)["records"]])
        with suppress(InputError):  # The work matters more than the place in it.
            at = checked(place, AnalysisPlace)
            root = screen.study.choose(at.get("game", 0))
            screen.go(next(islice(root.subtree(), max(0, at.get("node", 0)), None), root))
            screen.eyes = Eyes.named(at.get("eyes", screen.eyes.name), screen.position)
            if opponent := at.get("opponent"):
                screen._set_opponent(*opponent)
            screen.tab = at["tab"] if at.get("tab") in TABS else screen.tab
            screen.target = at.get("target", "")
            screen._wants_review, screen._wanted_point = at.get("isReviewed", False), at.get("point")
        return screen

    def summary(self, lang: str) -> Summary:
        record = self.study.record
        return {**summary_of(record.start, record.end), "title": excerpt(record.tags.get("Title", ""), 80)}

    def file(self) -> Download:
        return Exchange(self).on_download(every_game=True)

    def follow_game(self, played: Record, seats: Sequence[str], to_review: bool) -> None:
        """At the game's last move, with no more in sight than the people at its screen had."""
        self._opponent, self.tab = None, "review" if to_review else TABS[0]
        self.go(self.study.follow(played), Eyes(seats[0]) if len(seats) == 1 else Eyes())
        self._wants_review, self.reviewed_for = to_review, (seats or played.start.seats) if to_review else ()

    def open(self, outlet: Outlet) -> None:
        super().open(outlet)
        self._is_open = True
        if self._wants_review:
            self._wants_review = False
            self.reviewer.review(self.study.record)
        self._think()

    def close(self) -> None:
        self._is_open = False
        for job in (self._analysis, self._survey, self._bot):
            job.forget()

    def project(self, is_on: bool) -> None:
        self._is_projected = is_on
        if is_on:
            self.eyes, self._opponent, self.reviewed_for, self._wants_review = Eyes(), None, (), False
            self.reviewer.reset()
            if self._is_open:
                self._think()

    def handler(self, kind: str) -> Callable[..., Any] | None:
        return super().handler(kind) or getattr(Exchange(self), f"on_{kind}", None)

    def assets(self) -> Mapping[str, object]:
        board = {
            **self.presenter.assets(self.position.view(None), self.lang),
            **self.root.background_assets(),
        }
        return {**packs(self.lang, "explorer", f"{self.position.game}/analysis"), **board}

    def scene(self) -> ExplorerScene:
        tree = self.tree_scene()
        stage = tree["stage"]
        if self._opponent:
            seat, level, _bot = self._opponent
            sitters = dict.fromkeys(self.position.seats, self.say(SITTER_NAMES[level]))
            stage = {**stage, "autoPass": True, "sitters": {**sitters, seat: self.say(_("You"))}}
        if self.tab == "analysis":
            stage = {**stage, "studied": True}
        return {
            **tree,
            "stage": stage,
            "screen": "explorer/screen.js",
            "mount": self.position.game,
            "tab": self.tab,
            "analysis": self._analysis.answer,
            "survey": self._survey.answer,
            "trouble": self.say(self._analysis.trouble or self._survey.trouble or self._bot.trouble),
            "review": self.reviewer.scene(self.study.node, self.lang) if self.tab == "review" else None,
            "target": self.target,
            "opponent": self.say(SITTER_NAMES[self._opponent[1]]) if self._opponent else None,
            "bots": [(name, self.say(SITTER_NAMES[name])) for name in bot_names(self.position.game)],
            "seats": list(self.position.seats),
            "hasGame": bool(self.parent or self.earlier),
        }

    def begin_game(self) -> None:
        super().begin_game()
        self.target, self._opponent, self.reviewed_for = "", None, ()
        self.reviewer.reset()

    def refresh(self) -> None:
        if self._is_open:
            self._think()
            self._publish()

    def may_move(self, position: Position) -> bool:
        return not self._is_bots_turn(position) and super().may_move(position)

    def play(self, move: Move | str) -> None:
        node = self.study.node = self._played = self.study.play(move)
        if self._auto_passes and self._opponent and node.position.to_move == self._opponent[:1]:
            if formality := find_game(node.position.game).formality(
                node.position.view(self._opponent[0]), False
            ):
                return self.play(formality)
            self._auto_passes = False
        return self.refresh()

    def _is_bots_turn(self, position: Position) -> bool:
        return bool(self._opponent and position.to_move not in ((), self._opponent[:1]))

    def _publish(self) -> None:
        if self._is_open:
            self.outlet.changed()

    def _think(self) -> None:
        """Ask the questions that belong to what is shown now. Answers to any others are dropped."""
        node, position = self.study.node, self.position
        self.reviewer.follow(self.study.record, node)
        if self.tab == "analysis":
            line, view, game = self.study.line(), self.eyes.view(position), analyst(position.game)
            self._analysis.ask((node, self.eyes, self.target), partial(game.analyse, view, self.target))
            self._survey.ask(line[-1], partial(_survey, [each.position for each in line]))
        else:
            self._analysis.forget()
            self._survey.forget()
        # Somebody who only steps through earlier moves is not answered.
        if self._opponent and self._is_bots_turn(position) and (node is self._played or not node.children):
            rng = bot_rng(derive(0, str(self.study.record.start)), node.ply)
            view = position.view(position.to_move[0])
            self._bot.ask((node, self._opponent), partial(self._opponent[2], view, rng))
        else:
            self._bot.forget()

    def _hear_bot(self) -> None:
        try:
            if self._bot.answer:
                self.play(self._bot.answer)
        except InputError as error:
            self._bot.trouble = error.message
        self._publish()

    def _hear_reviewer(self) -> None:
        if self._wanted_point in range(len(self.reviewer.points)):
            self.reviewer.chosen = self._wanted_point
        self._wanted_point = None
        if self.reviewer.points and self.tab == "review" and self.reviewed_for:
            own = (i for i, point in enumerate(self.reviewer.points) if point.seat in self.reviewed_for)
            self.reviewed_for, first = (), next(own, 0)
            self.on_point(first)
        else:
            self._publish()

    def on_move(self, move: str, node: int, auto_pass: bool = False) -> None:
        self._auto_passes = auto_pass
        super().on_move(move, node)

    def on_step(self, by: int) -> None:
        """Each press of a clicker should show the class something new."""
        if self._is_projected and abs(by) == 1:
            self.go(self.study.step_to(by, self._is_worth_a_press))
        else:
            super().on_step(by)

    def _is_worth_a_press(self, node: Node) -> bool:
        is_written_on = node.comment or node.arrows or node.marks
        return bool(is_written_on or not node.parent or self.presenter.is_news(node.position.history[-1]))

    def on_tab(self, tab: str) -> None:
        if tab not in TABS:
            raise InputError(_("There is no page “{page}”.", page=excerpt(tab)))
        self.tab = tab
        has_no_secrets = self.study.record.end.winners and not self._is_projected
        if tab == "review" and has_no_secrets and not self.reviewer.is_asked:
            self.reviewer.review(self.study.record)
        self.refresh()

    def on_target(self, target: str) -> None:
        self.target = target[:40]
        self.refresh()

    def on_best_line(self) -> Future[list[Stage]]:
        job, lang = sharing.best_line_job(self.position, self.eyes, self.target), self.lang
        return self.scheduler.promise(
            job, lambda best: [presenter(view.game).stage(view, (), lang) for view in best[1]]
        )

    def on_keep_best_line(self) -> Future[None]:
        position, job = self.position, sharing.best_line_job(self.position, self.eyes, self.target)

        def keep(best: tuple[Sequence[Move], object]) -> None:
            if not best[0]:
                raise InputError(_("There is no best line here."))
            if self.position is position:
                self.tab = TABS[0]
                self.play_alone(best[0])

        return self.scheduler.promise(job, keep)

    def on_review(self) -> None:
        self.tab = "review"
        self.reviewer.review(self.study.record)
        self.refresh()

    def on_point(self, index: int) -> None:
        node, seat = self.reviewer.choose(index)
        self._opponent = None
        self.go(node, Eyes(seat))

    def on_play_on(self, seat: str, bot: str) -> None:
        self._set_opponent(seat, bot)
        self.eyes, self.tab = Eyes(seat), TABS[0]
        self._played = self.study.node
        self.refresh()

    def _set_opponent(self, seat: str, bot: str) -> None:
        check_seat(seat, self.position.seats)
        self._opponent = seat, bot, find_bot(self.position.game, bot)

    def on_stop(self) -> None:
        self._opponent = None
        self.refresh()

    def on_back(self) -> None:
        if game := self.parent or self.earlier:
            self.outlet.replace(game)


def explorer_of(
    game: DocumentScreen, played: Record, seats: Sequence[str], to_review: bool
) -> ExplorerScreen:
    """A game has one analysis, which keeps its comments and variations while the game goes on."""
    explorer = game.parts.get("analysis")
    if not isinstance(explorer, ExplorerScreen):
        explorer = game.adopt(ExplorerScreen([as_record(played)]))
    explorer.follow_game(played, seats, to_review)
    return explorer


def _survey(line: list[Position]) -> Sequence[Mapping[str, object]]:
    return analyst(line[0].game).survey(position.view(None) for position in line)
