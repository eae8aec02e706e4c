"""Which of our columns a heading means, in any of our languages."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from swissgames.files.textfile import folded

_NOTES = {"note", "notes", "nota", "notiz"}  # near to "nome" and "route", and never meant for them


@dataclass(frozen=True)
class Columns:
    """The columns of one kind of table. `synonyms` gives each one's other names, folded, between commas."""

    required: Sequence[str]
    optional: Sequence[str]
    synonyms: Mapping[str, str]
    is_data: Callable[[Mapping[str, str]], bool]  # whether a row seems meant as data, even with a fault
    key: Sequence[str]  # those that tell one row from another
    texts: Sequence[str] = ()  # those that may hold any text
    splittable: Sequence[str] = ()  # those whose numbers may have a comma within or between them
    kindred: Mapping[str, str] = field(default_factory=dict)  # like `synonyms`, but less sure
    compounding: Sequence[str] = ()  # names of under four letters that still count as part of a word

    @cached_property
    def names(self) -> tuple[str, ...]:
        return (*self.required, *self.optional)

    @cached_property
    def _meanings(self) -> dict[str, str]:
        listed = {each: name for name, names in self.synonyms.items() for each in names.split(", ")}
        return listed | {name: name for name in self.names}

    def meant_by(self, heading: str) -> str | None:
        return self._meanings.get(" ".join(_words(heading)))

    def misspelt_as(self, heading: str) -> str | None:
        """The column whose name this is but for a slip, or a number after it."""
        from difflib import get_close_matches  # late, for start-up time

        name = re.sub(r"[0-9 ]", "", " ".join(_words(heading)))
        close = [] if name in _NOTES else get_close_matches(name, self._meanings, 1, 0.75)
        return self._meanings[close[0]] if close else None

    def resembled_by(self, heading: str) -> list[str]:
        """Also the columns whose name is one word of it, as in "x (cm)" or "road links"."""
        found = (self.misspelt_as(heading), *map(self._meanings.get, _words(heading)))
        return [name for name in found if name]

    def akin_to(self, heading: str) -> list[str]:
        """The columns that a word of it is kindred to, or begins or ends with, as "Hauptstrassen" does."""
        words = _words(heading)
        names = [each for each in self._meanings if len(each) > 3 or each in self.compounding]
        found = [self._meanings[n] for n in names if any(w.startswith(n) or w.endswith(n) for w in words)]
        return found + [name for name, kin in self.kindred.items() if set(kin.split()).intersection(words)]


def _words(heading: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(heading[:60]))
