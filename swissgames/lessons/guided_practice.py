"""Practice with help: a wrong answer gets its reason, then a hint, then a demonstration."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise
from typing import Any, TypedDict

from swissgames.errors import InputError
from swissgames.lessons.goals import Finish, MoveGoal
from swissgames.lessons.lesson import Lesson
from swissgames.lessons.practice import HINT, Attempt, Hint, Practice
from swissgames.words import _

MISTAKES_BEFORE_HINT, MISTAKES_BEFORE_DEMONSTRATION = 2, 3


class Try(TypedDict):
    """A practice as JSON values."""

    moves: list[str]  # the learner's
    replies: list[str] | None  # in a guided game, since a later release's bot may choose others
    last: list[str]  # the answer, or the illegal move, that has just been judged
    isShown: bool
    hasHint: bool
    mistakes: int
    hints: int


class GuidedPractice(Practice):
    """`offered` is the hint that stands before the learner now."""

    def __init__(self, lesson: Lesson, step: int) -> None:
        super().__init__(lesson, step)
        self.offered: Hint | None = None
        # A puzzle is not spoilt unasked, and a guided game has its guide.
        self._helps_unasked = not (lesson.is_puzzle or isinstance(self.goal, Finish))

    def restart(self) -> None:
        super().restart()
        self._last: list[str] = []
        self._replies: list[str] | None = [] if isinstance(self.goal, Finish) else None

    def snapshot(self) -> Try:
        return {
            "moves": list(map(str, self.moves)),
            "replies": self._replies,
            "last": self._last,
            "isShown": bool(self.shown),
            "hasHint": self.offered is not None,
            "mistakes": self.mistakes,
            "hints": self.hints,
        }

    def restore(self, kept: Try) -> None:
        """What no longer fits the step is left out."""
        with suppress(InputError):
            if kept["isShown"]:
                self.demonstrate()
            elif isinstance(self.goal, Finish) and kept["replies"] is not None:
                self._replay(self.goal, kept["moves"], kept["replies"])
            else:
                self.resume(kept["moves"], 0, 0)
            self._last = kept["last"]
            if self._last:
                self.play(self._last[0]) if isinstance(self.goal, MoveGoal) else self.answer(self._last)
            self.offered = self.hint() if kept["hasHint"] else None
        self.mistakes, self.hints = kept["mistakes"], kept["hints"]

    def _replay(self, goal: Finish, moves: list[str], replies: list[str]) -> None:
        """Each reply is led by the number of the learner's moves before it."""
        for count, move in enumerate(moves, 1):
            self.chosen[len(self.line) - 1] = move
            self.moves += (self.position.parse_move(move),)
            answers = [reply.partition(" ")[2] for reply in replies if reply.startswith(f"{count} ")]
            for each in (move, *answers):
                self.line.append(self.position.play(each))
        self._replies, self.feedback = replies, goal.judge(self.position, self.moves)
        self.is_over = self.feedback is not None

    def enter(self) -> None:
        """A step starts afresh, but a guided game waits where it was left."""
        if not isinstance(self.goal, Finish):
            self.restart()
        self.offered = None

    def resume(self, moves: Iterable[str], mistakes: int, hints: int) -> None:
        """Take up a try that was stored. Moves that no longer fit the step are left out."""
        with suppress(InputError):
            for move in moves:
                super().play(move)
        self.mistakes, self.hints = mistakes, hints

    def try_move(self, move: str) -> Attempt | None:
        before = len(self.line)
        attempt = self.play(move)
        self._last = [] if len(self.line) > before else [move]
        if self._replies is not None:
            found = [_move_between(*pair) for pair in pairwise(self.line[before:])]
            self._replies = (
                self._replies + [f"{len(self.moves)} {each}" for each in found] if all(found) else None
            )
        if len(self.line) > before and self.offered and self.offered.move:
            self.offered = None
        return attempt and self._follow_up(attempt)

    def try_answer(self, places: Iterable[str]) -> Attempt:
        attempt = self.answer(places)
        self._last = list(attempt.answer)
        return self._follow_up(attempt)

    def try_again(self) -> None:
        self.restart()
        self.offered = self.offered and self.hint()

    def take_back(self) -> None:
        """The learner's last move, with the replies to it. Raises InputError if there is none."""
        if not self.moves or self.shown or (self.feedback and self.feedback.right):
            raise InputError(_("There is no move that can be taken back."))
        played_at = max(self.chosen)
        del self.chosen[played_at], self.line[played_at + 1 :]
        if self._replies:
            self._replies = [each for each in self._replies if not each.startswith(f"{len(self.moves)} ")]
        self.moves, self.feedback, self.is_over, self._last = self.moves[:-1], None, False, []
        self.offered = self.offered and self.hint()

    def offer_hint(self) -> None:
        if not (self.feedback and self.feedback.right):
            self.offered = self.hint()

    def demonstrate(self) -> tuple[str, ...]:
        self.offered = None
        return super().demonstrate()

    def _follow_up(self, attempt: Attempt) -> Attempt:
        if attempt.right:
            self.offered = None
        elif self._helps_unasked and self.goal.solution:
            if self.mistakes >= MISTAKES_BEFORE_DEMONSTRATION and self.hints == HINT:
                mistake = self.feedback
                self.demonstrate()
                self.feedback = mistake  # its reason is still to be read
            elif self.mistakes >= MISTAKES_BEFORE_HINT:
                self.offer_hint()
        return attempt


def _move_between(before: Any, after: Any) -> str:
    """Empty if a seat was skipped. The history has only what everybody saw of a move."""
    moves = sorted(before.legal_moves(), key=lambda move: move != after.history[-1].move)
    return next((str(move) for move in moves if before.play(move) == after), "")
