"""Babel's way into the built-in lessons. tests/catalogues.py names it as their reader."""

import tomllib
from collections.abc import Iterator
from typing import IO, Any

from swissgames.lessons.section import plain

_ROLES = {
    "title": "A lesson's title.",
    "rules": "The name of a rule, for the teacher.",
    "say": "A lesson explains, to a child of ten.",
    "task": "What the learner must do.",
    "hint": "A hint.",
    "done": "Said after a right answer.",
    "wrong": "Said after a wrong answer.",
    "text": "An answer to choose.",
    "why": "Why an answer is right or wrong.",
}


def extract(
    file: IO[bytes], keywords: object, comment_tags: object, options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """The signature is Babel's. A lesson needs none of its settings."""
    text = file.read().decode()
    for key, words in _words(tomllib.loads(text)):
        line = text.count("\n", 0, max(0, text.find(words))) + 1
        yield line, None, plain(words), [_ROLES[key]]


def _words(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _words(inner, name)
    elif isinstance(value, list):
        for item in value:
            yield from _words(item, key)
    elif key in _ROLES:
        yield key, value
