"""A lesson, and its file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from swissgames.errors import InputError, NotationError, check_name
from swissgames.files import textfile
from swissgames.files.fields import check_version
from swissgames.game import Position
from swissgames.lessons.goals import Goal, subject
from swissgames.lessons.section import Section, read_toml
from swissgames.registry import find_game, game_names
from swissgames.words import Message, _

VERSION = 1
MAX_STEPS = 50


@dataclass(frozen=True, eq=False)
class Step:
    goal: Goal  # with the position and the learner's seat
    task: Message
    say: Message | None = None
    hint: Message | None = None
    done: Message | None = None
    marks: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()
    rules: tuple[str, ...] = ()  # those of its lesson's rules that it practises


@dataclass(frozen=True, eq=False, repr=False)
class Lesson:
    """A lesson of one `game`, with a `title` and `steps`. It comes from `find`, `course`, `load` or `parse`.

    `source` is all that `find` needs to make it again: a short name, or else the text of its file.
    """

    source: str
    game: str
    title: Message
    steps: tuple[Step, ...]
    rules: tuple[str, ...] = ()  # the headings of the rules page that it teaches

    @classmethod
    def parse(cls, text: str) -> "Lesson":
        """Return the lesson that `text` describes in TOML.

        Raises `InputError`, which names the line at fault.
        """
        return read_lesson(text)

    @classmethod
    def load(cls, path: textfile.FilePath) -> "Lesson":
        """Return the lesson in the TOML file at `path`. Raises `OSError`, or `InputError` as `parse` does."""
        return read_lesson(textfile.read_text(path))

    @property
    def is_puzzle(self) -> bool:
        return self.source.startswith(("puzzle/", "daily/"))

    def check(self) -> None:
        """Raise `InputError` if a step has no solution that the engine can find."""
        for number, step in enumerate(self.steps, 1):
            if step.goal.solution is None:
                raise InputError(
                    _("Step {step} cannot be solved: no answer that meets its goal was found.", step=number)
                )

    def __repr__(self) -> str:
        return f"<Lesson “{self.title}” of {self.game}, steps: {len(self.steps)}>"


def read_lesson(text: str, name: str = "") -> Lesson:
    """Only a built-in lesson has a `name`, and only its words are looked up in the catalogue."""
    head = read_toml(text, translated=bool(name))
    if "format" not in head:
        raise NotationError(_('This is no lesson: it lacks the line format = "lesson/{n}".', n=VERSION))
    with head.blaming("format"):
        check_version("".join(head.take("format", str).lower().split()), "lesson", VERSION)
    game, title = head.name("game", game_names()), head.needed_words("title")
    rules = head.take("rules", list[str], [])
    defaults = head.part(head.take("defaults", dict[str, Any], {}), "defaults")
    listed = head.take("step", list[dict[str, Any]] | dict[str, Any], [])
    listed = [listed] if isinstance(listed, dict) else listed
    head.finish()
    if not 1 <= len(listed) <= MAX_STEPS:
        raise NotationError(_("A lesson has 1 to {most} steps, each under a line [[step]].", most=MAX_STEPS))
    steps = [read_step(game, head.part(each, "step", n, defaults), rules) for n, each in enumerate(listed, 1)]
    defaults.finish()
    return Lesson(name or text, game, title, tuple(steps), tuple(rules))


def read_step(game: str, section: Section, rules: Sequence[str] = ()) -> Step:
    goals = subject(game).goals
    kind = goals[section.name("goal", goals)]
    start = _read_position(game, section)
    seat = section.name("seat", start.seats, kind.learner(start))
    with section.blaming("goal"):
        goal: Goal = kind(start, seat, section)
    read_place = subject(game).read_place
    with section.blaming("marks"):
        marks = tuple(read_place(start, text) for text in section.items("marks"))
    with section.blaming("arrows"):
        ends = (text.partition("-") for text in section.items("arrows"))
        arrows = tuple((read_place(start, tail), read_place(start, tip)) for tail, _dash, tip in ends)
    task, say, hint, done = map(section.words, ("task", "say", "hint", "done"))
    taught = section.take("teaches", list[str], list(rules))
    with section.blaming("teaches"):
        for rule in taught:
            check_name(rule, rules)
    section.finish()
    return Step(goal, task or goal.task, say, hint, done, marks, arrows, tuple(taught))


def _read_position(game: str, section: Section) -> Position:
    if "position" in section:
        with section.blaming("position"):
            position: Position = find_game(game).parse_position(section.take("position", str))
    else:
        position = subject(game).set_up(section)
    with section.blaming("before"):
        for move in section.items("before"):
            position = position.play(move)
    return position


def write_lesson(head: Mapping[str, object], *steps: Mapping[str, object]) -> str:
    """Texts, numbers and flat lists, which JSON and TOML write alike. Empty ones are left out."""

    def lines(values: Mapping[str, object]) -> str:
        written = (
            f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items() if value
        )
        return "".join(written).replace("\x7f", "").encode(errors="replace").decode()

    return "\n[[step]]\n".join(map(lines, [{"format": f"lesson/{VERSION}", **head}, *steps]))
