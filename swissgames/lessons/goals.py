"""What a step asks for, and who judges it: moves to be played, places to be shown, or a choice."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple

from swissgames.errors import IllegalMove, InputError, check_name
from swissgames.files.textfile import visible
from swissgames.game import Move, Position
from swissgames.lessons.section import REQUIRED, Section
from swissgames.playout import bot_rng
from swissgames.registry import bot_names, entry, find_bot, find_game, load
from swissgames.wording import say_move, sentences
from swissgames.words import Message, _, ngettext

Moves = tuple[Move, ...]
_ALIKE, _OTHER_WAYS = 24, 3  # positions and solutions tried, to tell whether luck decides


class Feedback(NamedTuple):
    right: bool
    reason: Message | None = None
    places: tuple[str, ...] = ()  # that the reason speaks of


RIGHT = Feedback(True)


def wrong(reason: Message, *places: object) -> Feedback:
    return Feedback(False, reason, tuple(map(str, places)))


def place_name(place: str) -> Message | str:
    """All places but one are called the same in every language."""
    return _("the spare tile") if place == "spare" else place


@dataclass(frozen=True, kw_only=True)
class Subject:
    """A game's part in the lessons."""

    folder: Path  # of its course's files
    goals: Mapping[str, type["Goal"]]
    set_up: Callable[[Section], Position]
    read_place: Callable[[Any, str], str]
    puzzle_step: Callable[[int, int], Any]  # the `Step` of a level and a seed
    levels: Sequence[Message]
    daily_levels: Sequence[int]  # from Monday
    # For boards of other sizes: how many of the levels each has, and its own `puzzle_step`.
    other_sizes: Mapping[str, tuple[int, Callable[[int, int], Any]]] = field(default_factory=dict)

    def ladder(self, size: str = "") -> tuple[int, Callable[[int, int], Any]]:
        return self.other_sizes[size] if size else (len(self.levels), self.puzzle_step)


def subject(game: str) -> Subject:
    if not entry(game).lessons:
        raise InputError(_("There is no lesson “{name}”.", name=game))
    found: Subject = load(entry(game).lessons)
    return found


class Goal:
    label: Message | None = None  # for teachers; one without is for files only
    asks_places: ClassVar[bool] = False
    plays_to_win: ClassVar[bool] = False  # else the board does not urge the learner on to the game's end
    limit: ClassVar[tuple[str, int] | None] = None  # the key that counts its turns, and the most allowed
    task: Message  # unless the step has its own words

    def __init__(self, start: Any, seat: str, section: Section) -> None:
        self.start, self.seat = start, seat
        self.read(section)

    @classmethod
    def learner(cls, start: Any) -> str:
        """The learner's seat, unless the step names one."""
        return str((start.to_move or start.seats)[0])

    def read(self, section: Section) -> None:
        """Take this goal's keys from the step."""

    def most_turns(self) -> int:
        """How many a teacher may allow in this position."""
        return self.limit[1] if self.limit else 1

    def luck(self) -> Message | None:
        """For the teacher: why a pupil cannot be sure of a right answer from what they see."""
        return None

    def clues(self) -> list[tuple[Message, ...]]:
        """What the learner needs to know and the board does not show, in paragraphs."""
        return []

    def read_places(self, section: Section, key: str = "places", default: Any = REQUIRED) -> tuple[str, ...]:
        with section.blaming(key):
            places = tuple(dict.fromkeys(self.place(text) for text in section.items(key, default)))
            if not places and default is REQUIRED:
                raise InputError(_("Choose at least one place on the board."))
            return places

    def place(self, text: str) -> str:
        return str(subject(self.start.game).read_place(self.start, visible(text)))

    def in_words(self, answer: Sequence[str]) -> Message:
        """An answer, right or wrong, as it is told to a child."""
        return Message("{places}", {"places": tuple(map(place_name, answer))})

    @cached_property
    def solution(self) -> tuple[str, ...] | None:
        """One right answer."""
        raise NotImplementedError


class MoveGoal(Goal):
    """The learner plays. `judge` looks only at what came of it, so every way there is accepted."""

    budget: ClassVar[int] = 20_000  # moves tried in the search for a solution

    def __init__(self, start: Any, seat: str, section: Section) -> None:
        if start.to_move != (seat,):
            raise InputError(_("This goal needs a position in which the learner is to move."))
        self.opponent = section.name("opponent", bot_names(start.game), "")
        with section.blaming("replies"):
            self.replies = [start.parse_move(text) for text in section.items("replies")]
        super().__init__(start, seat, section)
        with section.blaming("example"):
            self._example = self._checked(section.items("example"))

    def _checked(self, texts: Sequence[str]) -> Moves:
        now, moves, feedback = self.start, tuple(map(self.start.parse_move, texts)), None
        for count in range(1, len(moves) + 1):
            if feedback:
                raise InputError(_("These moves go on after the step has been judged."))
            (*_between, now), feedback = self.after(now, moves[:count])
        if moves and not (feedback and feedback.right):
            raise InputError(_("These moves do not meet the step’s goal."))
        return moves

    def judge(self, now: Any, moves: Moves) -> Feedback | None:
        """None while it is still open. `moves` are the learner's own."""
        raise NotImplementedError

    def targets(self, now: Any) -> Collection[str]:
        """The places to be marked as the aim."""
        return ()

    def progress(self, now: Any) -> Message | None:
        return None

    def since_start(self, now: Any) -> Sequence[Any]:
        played: Sequence[Any] = now.history[len(self.start.history) :]
        return played

    def after(self, now: Any, moves: Moves) -> tuple[list[Any], Feedback | None]:
        """The last of `moves` and what follows by itself, up to the feedback or the learner's next choice."""
        line = [self.play(now, moves[-1])]
        while not (feedback := self.judge(line[-1], moves)) and (following := self.go_on(line[-1])):
            line.append(following)
        return line, feedback

    def play(self, now: Any, move: Move) -> Any:
        """The position after a move of the learner's."""
        return now.play(move)

    def in_words(self, answer: Sequence[str]) -> Message:
        now, moves, said = self.start, tuple(map(self.start.parse_move, answer)), []
        for count, move in enumerate(moves, 1):
            said.append(say_move(now, move))
            if count < len(moves):
                with suppress(IllegalMove):
                    now = self.after(now, moves[:count])[0][-1]
        return sentences(said)

    def go_on(self, now: Any) -> Any:
        """The position after a move that is not the learner's to choose, if one is due."""
        if now.to_move in ((), (self.seat,)):
            only, *others = now.legal_moves() or [None]
            return now.play(only) if str(only) == "pass" and not others else None
        given = sum(played.seat != self.seat for played in self.since_start(now))
        try:
            return now.play(self.replies[given])
        except (IndexError, IllegalMove):
            bot = find_bot(now.game, self.opponent or "easy")
            return now.play(bot(now.view(now.to_move[0]), bot_rng(0, len(now.history))))

    def candidates(self, now: Any) -> Sequence[Move]:
        """The moves worth trying, likeliest first."""
        moves: Sequence[Move] = now.legal_moves()
        return moves

    def solve(self, now: Any, moves: Moves = ()) -> Moves | None:
        """The learner's further moves to the goal, or None if the search finds none."""
        for _tried, found in zip(range(self.budget), self._search(now, moves), strict=False):
            if found:
                return found[len(moves) :]
        return None

    def _search(self, now: Any, moves: Moves) -> Iterator[Moves | None]:
        """One item for each move tried. Moves that win at once come before any longer line."""
        open_lines = []
        for move in self.candidates(now):
            line, feedback = self.after(now, (*moves, move))
            yield (*moves, move) if feedback and feedback.right else None
            if feedback is None:
                open_lines.append((line[-1], (*moves, move)))
        for later in open_lines:
            yield from self._search(*later)

    def luck(self) -> Message | None:
        """Tries the solution in other positions that would look the same to the learner."""
        view, rng = self.start.view(self.seat), Random(0)
        alike = [view.sample(rng) for _each in range(_ALIKE)]
        moves: Moves | None = tuple(map(self.start.parse_move, self.solution or ()))
        for _each in range(_OTHER_WAYS):
            if not moves:
                break
            failed = next((now for now in (self.start, *alike) if not self._succeeds(now, moves)), None)
            if failed is None:
                return None
            moves = self.solve(failed)
        return _(
            "Luck may decide: the answer depends on cards that pupils cannot see, or on the other side’s "
            "moves. Allow fewer turns, or change the position."
        )

    def _succeeds(self, now: Any, moves: Moves) -> bool:
        with suppress(IllegalMove):
            for count in range(1, len(moves) + 1):
                (*_between, now), feedback = self.after(now, moves[:count])
                if feedback:
                    return feedback.right
        return False

    @cached_property
    def solution(self) -> tuple[str, ...] | None:
        moves = self._example or self.solve(self.start)
        return tuple(map(str, moves)) if moves else None


class Finish(MoveGoal):
    """A guided game. Playing it to the end is the task, whoever wins."""

    label = _("Play the game to its end, with a guide")
    task = _("Play the game to its end.")
    plays_to_win = True

    def judge(self, now: Any, moves: Moves) -> Feedback | None:
        if now.to_move:
            return None
        if self.seat in now.winners:
            return Feedback(True, _("You have won!"))
        return Feedback(True, _("The computer won this time, but you have played a whole game."))

    def luck(self) -> None:
        """Whoever wins, the task is done."""

    def advice(self, now: Any) -> tuple[Move, Message]:
        return find_game(now.game).hint(now.view(self.seat))

    def solve(self, now: Any, moves: Moves = ()) -> Moves:
        """Only the next move: the game is the learner's to play."""
        return (self.advice(now)[0],)


class Question(Goal):
    """The learner shows places. All of `answers` are wanted, or with `any = true` one of them."""

    answers: frozenset[str]
    hides_count: ClassVar[bool] = False  # how many there are is part of the question
    spared: frozenset[str] = frozenset()  # neither wanted nor wrong

    def __init__(self, start: Any, seat: str, section: Section) -> None:
        super().__init__(start, seat, section)
        self.one_will_do: bool = section.take("any", bool, False)

    @property
    def wants_one(self) -> bool:
        """Whether the learner is told that one place is the whole answer."""
        return self.one_will_do or (len(self.answers) == 1 and not self.hides_count)

    def why_not(self, place: str) -> Message:
        return _("That is not the right place: {place}.", place=place_name(place))

    def judge(self, places: Collection[str]) -> Feedback:
        if not places:
            raise InputError(_("Choose at least one place on the board."))
        for place in places:
            if place not in self.answers | self.spared:
                return wrong(self.why_not(place), place)
        if self.answers.isdisjoint(places):
            return wrong(_("That is where you stand now. Look for other places."), *places)
        missing = len(self.answers.difference(places))
        if not missing or (self.one_will_do and missing < len(self.answers)):
            return RIGHT
        return wrong(
            ngettext(
                "Right so far, but {n} place is missing.",
                "Right so far, but {n} places are missing.",
                missing,
            )
        )

    @cached_property
    def solution(self) -> tuple[str, ...] | None:
        return tuple(sorted(self.answers, key=lambda place: (len(place), place))) or None


class Show(Question):
    label = _("Show the places that I choose")
    asks_places = True
    task = _("Show the right places on the board.")

    def read(self, section: Section) -> None:
        self.answers = frozenset(self.read_places(section))
        self._reason = section.words("wrong")

    def why_not(self, place: str) -> Message:
        return self._reason or super().why_not(place)


class Choose(Goal):
    """For what no move can show. An answer is the number of a choice, from 1."""

    task = _("Choose the right answer.")

    def read(self, section: Section) -> None:
        self.choices: dict[str, tuple[Message, Feedback]] = {}
        listed = section.take("choices", list[dict[str, Any]])
        if not 2 <= len(listed) <= 6:
            raise section.fault("choices", _("Give 2 to 6 choices."))
        for number, values in enumerate(listed, 1):
            choice = section.inner(values)
            text, is_right = choice.needed_words("text"), choice.take("right", bool, False)
            reason = choice.words("why") or (None if is_right else _("That is not the answer."))
            self.choices[str(number)] = text, Feedback(is_right, reason)
            choice.finish()

    def place(self, text: str) -> str:
        check_name(text, self.choices)
        return text

    def in_words(self, answer: Sequence[str]) -> Message:
        return sentences(self.choices[number][0] for number in answer)

    def judge(self, numbers: Sequence[str]) -> Feedback:
        if len(numbers) != 1:
            raise InputError(_("Choose one answer."))
        return self.choices[numbers[0]][1]

    @cached_property
    def solution(self) -> tuple[str, ...] | None:
        return (
            tuple(number for number, (_text, feedback) in self.choices.items() if feedback.right)[:1] or None
        )


SHARED_GOALS: dict[str, type[Goal]] = {"show": Show, "choose": Choose, "finish": Finish}
