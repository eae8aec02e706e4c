"""The built-in lessons and puzzles, by name. A course is the files of its game's folder, in order."""

from datetime import date
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from swissgames.chance import derive
from swissgames.errors import InputError, excerpt
from swissgames.lessons.goals import subject
from swissgames.lessons.lesson import Lesson, read_lesson
from swissgames.words import Message, _


@cache
def _files(game: str) -> dict[str, Path]:
    """`03-pushing.toml` is `labyrinth/pushing`, so that renumbering breaks no link and loses no progress."""
    paths = sorted(subject(game).folder.glob("*.toml"))
    return {f"{game}/{path.stem.partition('-')[2]}": path for path in paths}


def course(game: str) -> tuple[Lesson, ...]:
    """Return the built-in lessons of `game` in their order. Raises `InputError` for an unknown game."""
    return tuple(map(find, _files(game)))


def find(source: str) -> Lesson:
    """Return the lesson that `source` names, or whose file it is the text of.

    Names are like `labyrinth/pushing`, `puzzle/labyrinth/3/42` (a level and a seed),
    `puzzle/labyrinth/3/42/9` (on a board of size 9) and `daily/garibaldi/2030-08-04`.
    Raises `InputError` for an unknown name or an unreadable text.

    >>> from swissgames import lessons
    >>> lessons.find("labyrinth/pushing").game
    'labyrinth'
    """
    return _own(source) if "=" in source else _named(source.strip().lower())


@lru_cache(maxsize=8)
def _own(text: str) -> Lesson:
    """A whole class opens the same one, and shares its solutions."""
    return read_lesson(text)


@lru_cache(maxsize=128)
def _named(name: str) -> Lesson:
    match name.split("/"):
        case ["puzzle", game, level, seed, *size] if (
            level.isdecimal() and seed.isdecimal() and len(name) < 70 and _has_size(game, size)
        ):
            title = _("Level {level}, puzzle {number}", level=int(level), number=int(seed))
            return _puzzle(name, game, int(level), int(seed), title, *size)
        case ["daily", game, day]:
            try:
                when = date.fromisoformat(day)
            except ValueError:
                raise InputError(_("“{text}” is not a date like 2030-08-04.", text=excerpt(day))) from None
            todays = subject(game).daily_levels[when.weekday()]
            return _puzzle(name, game, todays, derive(when.toordinal(), "daily"), _("Puzzle of the day"))
        case [game, _lesson] if name in _files(game):
            return read_lesson(_files(game)[name].read_text(encoding="utf-8"), name)
    raise InputError(_("There is no lesson “{name}”.", name=excerpt(name)))


def _has_size(game: str, given: list[str]) -> bool:
    return not given or "/".join(given) in subject(game).other_sizes


def _puzzle(name: str, game: str, level: int, seed: int, title: Message, size: str = "") -> Lesson:
    levels, puzzle_step = subject(game).ladder(size)
    if not 1 <= level <= levels:
        raise InputError(_("The puzzles have levels 1 to {most}.", most=levels))
    return Lesson(name, game, title, (puzzle_step(level, seed),))


RUNGS = 5  # puzzles on each level of the ladder


def following(lesson: Lesson) -> str | None:
    """The name of what comes next in its course or on its ladder. The top level has no end."""
    match lesson.source.split("/"):
        case ["puzzle", game, level, seed, *size]:
            if int(seed) == RUNGS and int(level) < subject(game).ladder(*size)[0]:
                return "/".join([f"puzzle/{game}/{int(level) + 1}/1", *size])
            return "/".join([f"puzzle/{game}/{level}/{int(seed) + 1}", *size])
    return dict(pairwise(_files(lesson.game))).get(lesson.source)
