"""The explorer's move tree: walking it, playing in it, and writing on it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypedDict

from swissgames import IllegalMove, Record
from swissgames.drawing.overlay import Overlay, of_notes
from swissgames.errors import excerpt
from swissgames.game import Move, Position
from swissgames.records.tree import Node
from swissgames.words import _, ngettext
from swissgames_widgets.core.documents import DocumentScreen
from swissgames_widgets.core.game_ui import analyst, presenter, presenters
from swissgames_widgets.core.presenter import Presenter
from swissgames_widgets.core.scenes import Stage
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.explorer import eyes, pasted
from swissgames_widgets.explorer.eyes import Eyes, choices
from swissgames_widgets.explorer.movelist import MoveLine, move_list
from swissgames_widgets.explorer.study import Study

_NAMING_TAGS = ("Title", "Event", "Date", "Seats")


class TreeOptions(TypedDict):
    back: bool
    forward: bool
    promote: bool
    restore: bool
    see: bool  # whether these eyes see what the mover can do


class Tree(TypedDict):
    stage: Stage
    node: int
    parent: int | None
    moves: MoveLine
    comment: str
    overlay: Overlay
    revision: int
    eyes: str
    allEyes: list[tuple[str, str]]
    cards: list[str]
    mover: str | None
    games: tuple[int, int]  # the index of this one, and how many there are
    deals: list[tuple[str, str]]  # the games that can be dealt, with their titles
    can: TreeOptions


class TreeScreen(DocumentScreen):
    def __init__(self, games: Sequence[Record]) -> None:
        self.study = Study(games)
        self.eyes = Eyes()
        self.target = ""  # what the analysis aims for, in place of the mover's goal
        self._shown = self.study.record

    @property
    def position(self) -> Position:
        return self.study.node.position

    @property
    def presenter(self) -> Presenter:
        return presenter(self.position.game)

    def go(self, node: Node, eyes: Eyes | None = None) -> None:
        if self._shown is not self.study.record:
            self._shown = self.study.record
            self.begin_game()
        self.study.node, self.eyes = node, eyes or self.eyes
        self.refresh()

    def take_edited(self, position: Position) -> Screen:
        if position != self.position:
            self.go(self.study.add([Record(position)]))
        self.eyes = Eyes(eyes.EVERYTHING)
        return self

    def begin_game(self) -> None:
        """Having asked for the secrets of one game is not asking for those of the next."""
        self.eyes = Eyes()

    def refresh(self) -> None:
        self.outlet.changed()

    def may_move(self, position: Position) -> bool:
        return self.eyes.may_move(position)

    def play(self, move: Move | str) -> None:
        self.go(self.study.play(move))

    def play_line(self, text: str, may_move: Callable[[Position], bool] = lambda position: True) -> None:
        """All of its moves, or none."""
        position, moves = self.position, pasted.read_moves(self.position, text, self.lang)
        for move in moves:
            # Even the reason for a refusal could tell a secret.
            if position.to_move and not may_move(position):
                seat = self.presenter.seat_name(position.to_move[0])
                raise IllegalMove(_("This move belongs to another player: {seat}.", seat=seat))
            try:
                position = position.play(move)
            except IllegalMove:
                if position is self.position or not self._is_line_alone(moves):
                    raise
                return self.play_alone(moves)
        for move in moves[:-1]:
            self.study.node = self.study.play(move)
        return self.play(moves[-1])

    def _is_line_alone(self, moves: Sequence[Move]) -> bool:
        alone = analyst(self.position.game).alone(self.position)
        try:
            return alone is not None and bool(Record(alone, moves))
        except IllegalMove:
            return False

    def play_alone(self, moves: Sequence[Move]) -> None:
        """One player's turns in a row. They are no line beside others, so they get a game of their own."""
        eyes, alone = self.eyes, analyst(self.position.game).alone(self.position)
        if alone:
            self.go(self.study.game_from(Record(alone)))
        for move in moves:
            if self.position.to_move:
                self.study.node = self.study.play(move)
        self.go(self.study.node, eyes if eyes.name in choices(self.position) else None)

    def tree_scene(self) -> Tree:
        study, node, position = self.study, self.study.node, self.position
        mover = next(iter(position.to_move), None)
        moves = position.legal_moves() if self.may_move(position) else ()
        return {
            "stage": self.eyes.stage(position, moves, self.lang),
            "node": study.number(node),
            "parent": study.number(node.parent) if node.parent else None,
            "moves": move_list(node, study.number, partial(self.eyes.notation, present=position)),
            "comment": node.comment,
            "overlay": of_notes(node.arrows, node.marks),
            "revision": study.revision,
            "eyes": self.eyes.name,
            "allEyes": [(name, self.say(label)) for name, label in eyes.choices(position).items()],
            "cards": [self.say(line) for line in self.eyes.cards(position)],
            "mover": mover and self.say(self.presenter.seat_name(mover)),
            "games": (study.game_number, len(study.games)),
            "deals": [(shown.game, self.say(shown.title)) for shown in presenters()],
            "can": {
                "back": node.parent is not None,
                "forward": bool(node.children),
                "promote": not node.on_main_line,
                "restore": study.can_restore,
                "see": not mover or self.eyes.may_move(position),
            },
        }

    def on_step(self, by: int) -> None:
        self.go(self.study.step(by))

    def on_ply(self, ply: int) -> None:
        self.go(self.study.step(ply - len(self.position.history)))

    def on_sibling(self, by: int) -> None:
        self.go(self.study.sibling(by))

    def on_jump(self, node: int) -> None:
        self.go(self.study.find(node))

    def on_move(self, move: str, node: int) -> None:
        """`node` is the one that the user was looking at, so a double click moves once."""
        if node != self.study.number(self.study.node):
            raise IllegalMove(_("The game has moved on since you chose that move."))
        self.play_line(move, self.may_move)

    def on_eyes(self, eyes: str) -> None:
        self.eyes = Eyes.named(eyes, self.position)
        self.refresh()

    def on_promote(self, to_main_line: bool = False) -> None:
        if to_main_line:
            self.study.node.make_main_line()
        else:
            self.study.node.promote()
        self._edited()

    def on_delete(self) -> None:
        self.go(self.study.delete())

    def on_restore(self) -> None:
        self.go(self.study.restore())

    def on_comment(self, text: str, node: int) -> None:
        self.study.comment(self.study.find(node), text)
        self.refresh()

    def on_draw(self, start: str, end: str, colour: str) -> None:
        if start == end:
            self.study.node.toggle_mark(start, colour)
        else:
            self.study.node.toggle_arrow(start, end, colour)
        self._edited()

    def on_erase(self) -> None:
        self.study.node.clear_shapes()
        self._edited()

    def on_games(self) -> list[str]:
        return [self._describe(game) for game in self.study.games]

    def on_choose(self, game: int) -> None:
        self.go(self.study.choose(game))

    def _describe(self, game: Record) -> str:
        names = [excerpt(game.tags[tag]) for tag in _NAMING_TAGS if game.tags.get(tag)]
        title = presenter(game.start.game).title
        length = ngettext("{game}, {n} move", "{game}, {n} moves", len(game.moves), game=title)
        return " · ".join([self.say(length), *names])

    def _edited(self) -> None:
        self.study.revision += 1
        self.refresh()
