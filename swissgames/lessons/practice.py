"""One learner at one step: the moves or answers tried, and how they were judged."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from swissgames.errors import IllegalMove, InputError
from swissgames.lessons.goals import Choose, Feedback, Finish, MoveGoal, Moves, Question, wrong
from swissgames.lessons.lesson import Lesson
from swissgames.wording import say_move
from swissgames.words import Message, _, ngettext

HINT, DEMONSTRATION = 1, 2


class Attempt(NamedTuple):
    """One `answer` to the `step` of this number, from 0: moves, places or a choice's number.

    If it is not `right`, `reason` says why. `hints` is 1 after the hint, and 2 after the demonstration.
    """

    step: int
    answer: tuple[str, ...]
    right: bool
    hints: int
    reason: Message | None = None


class Hint(NamedTuple):
    words: Message
    move: str | None = None  # to point at


class Practice:
    """One learner at the `step` of this number, from 0, of a `lesson`. It needs no page.

    `play` takes a move, and `answer` takes places or a choice. `mistakes` counts the wrong attempts. `hints`
    is 1 after the hint, and 2 after the demonstration. Raises `InputError` if there is no such step.

    >>> from swissgames import lessons
    >>> practice = lessons.Practice(lessons.find("puzzle/garibaldi/1/1"))
    >>> solution = practice.demonstrate()
    >>> practice.restart()
    >>> practice.answer(solution).right
    True
    """

    def __init__(self, lesson: Lesson, step: int = 0) -> None:
        if step not in range(len(lesson.steps)):
            raise InputError(_("This lesson has steps 1 to {most}.", most=len(lesson.steps)))
        self.number, self.step = step, lesson.steps[step]
        self.goal = self.step.goal
        self.mistakes = 0
        self.hints = 0
        self.restart()

    def restart(self) -> None:
        """Go back to the step's first position. `mistakes` and `hints` are kept."""
        self.line: list[Any] = [self.goal.start]  # every position since the start
        self.moves: Moves = ()
        self.chosen: dict[int, str] = {}  # the learner's moves, by where in `line` they were played
        self.feedback: Feedback | None = None
        self.shown: tuple[str, ...] = ()  # the answer that has just been demonstrated
        self.is_over = False  # nothing more can be tried without a restart

    @property
    def position(self) -> Any:
        """The position that the learner has reached."""
        return self.line[-1]

    def play(self, move: object) -> Attempt | None:
        """Play `move`, and return an `Attempt` once the step is won or lost, and until then None.

        An illegal move is a wrong attempt, after which the learner carries on from the same position. Raises
        `InputError` for text that is no move, if the step asks a question, or if the attempt is over.
        """
        goal = self.goal
        if not isinstance(goal, MoveGoal):
            raise InputError(_("This step asks a question. There is no move to play."))
        self._check_open()
        moves = (*self.moves, self.position.parse_move(str(move)))
        try:
            line, feedback = goal.after(self.position, moves)
        except IllegalMove as error:
            return self._judged(moves, wrong(error.message))
        self.chosen[len(self.line) - 1] = str(moves[-1])
        self.line += line
        self.moves, self.feedback, self.is_over = moves, feedback, feedback is not None
        return feedback and self._judged(moves, feedback)

    def answer(self, given: Iterable[object]) -> Attempt:
        """Judge the places or the choice's number `given`, as a list or a text, and return the `Attempt`.

        Raises `InputError` for an unknown place, if the step asks for a move, or if the attempt is over.
        """
        goal = self.goal
        if not isinstance(goal, Question | Choose):
            raise InputError(_("This step asks for a move."))
        self._check_open()
        items = given.replace(",", " ").split() if isinstance(given, str) else given
        places = tuple(dict.fromkeys(goal.place(str(item)) for item in items))
        feedback = goal.judge(places)
        self.is_over = feedback.right
        return self._judged(places, feedback)

    def _check_open(self) -> None:
        if self.is_over:
            raise InputError(_("This attempt is over. Go on, or try again."))

    def _judged(self, answer: Iterable[object], feedback: Feedback) -> Attempt:
        self.feedback = feedback
        self.mistakes += not feedback.right
        return Attempt(self.number, tuple(map(str, answer)), feedback.right, self.hints, feedback.reason)

    def hint(self) -> Hint:
        """Return a hint, with its `words` and perhaps a `move` to point at.

        The words are the step's own, or else the engine's. Raises `InputError` if it needs a solution and
        finds none.
        """
        self.hints = max(self.hints, HINT)
        goal = self.goal
        if isinstance(goal, Finish):
            move, reason = goal.advice(self.position)
            return Hint(reason, str(move))
        if self.step.hint:
            return Hint(self.step.hint)
        if isinstance(goal, MoveGoal):
            if self.moves and not self.is_over:
                if not (further := goal.solve(self.position, self.moves)):
                    return Hint(_("There seems to be no way from here. Start the step again."))
                return Hint(say_move(self.position, further[0]), str(further[0]))
            first = self._solution()[0]
            return Hint(_("Start like this. {move}", move=goal.in_words([first])), first)
        solution = self._solution()
        if isinstance(goal, Question) and len(solution) > 1 and not goal.one_will_do:
            return Hint(
                ngettext(
                    "Look for {n} place, such as {place}.",
                    "Look for {n} places, such as {place}.",
                    len(solution),
                    place=solution[0],
                )
            )
        return Hint(_("There is just one thing to find. Read the task again, and look at the board."))

    def demonstrate(self) -> tuple[str, ...]:
        """Play a right answer from the start, and return it. It does not count as the learner's attempt.

        Raises `InputError` if no solution is found.
        """
        solution = self._solution()
        self.hints = DEMONSTRATION
        self.restart()
        if isinstance(self.goal, MoveGoal):
            for move in solution:
                self.play(move)
        self.shown, self.feedback, self.is_over = solution, None, True
        return solution

    def _solution(self) -> tuple[str, ...]:
        if self.goal.solution is None:
            raise InputError(_("No answer that meets this step’s goal was found."))
        return self.goal.solution
