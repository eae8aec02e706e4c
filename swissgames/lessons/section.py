"""A table of a lesson file, read key by key, so that every complaint can name its line."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from types import UnionType
from typing import Any, get_args, get_origin

from swissgames.errors import InputError, NotationError, check_name, excerpt, on_line
from swissgames.files.textfile import DASHES, check_plain, unify_lines, visible
from swissgames.files.typecheck import fits
from swissgames.words import Message, _

MAX_LENGTH = 200_000
MAX_WORDS = 500  # characters in one text
MAX_ITEMS = 500

_OWN_WORDS = {"title", "say", "task", "hint", "done", "wrong", "text", "why", "choices", "step", "defaults"}

REQUIRED: Any = object()

_HEADER = re.compile(r"\s*\[\[?\s*(step|defaults)\s*\]", re.IGNORECASE)
_CAPITAL_IN_HEADER = re.compile(r"^[ \t]*\[[\[a-z. ]*[A-Z]", re.MULTILINE)
_LONE_DOT = re.compile(r"(?<!\.)\.(?!\.)")
_MOST_DOTS = 100  # on one line: tomllib's memory grows with the square of a dotted key's parts
_KINDS = {
    str: _("This must be text in double quotes."),
    int: _("This must be a whole number, without quotes."),
    bool: _("This must be true or false."),
    list: _('This must be a list of the right kind of thing, such as ["a1", "b2"] or [3, 15].'),
    dict: _("This must be a table of the right kind of thing, such as {example}.", example='{ red = "a1" }'),
}


class LocatedError(NotationError):
    """An error that names its place in the file. `cause` is the same without the place."""

    cause: Message


def literal(text: str) -> Message:
    """Somebody's own words: never translated, and braces are no blanks."""
    return Message("{text}", {"text": text})


def read_toml(text: str, translated: bool) -> "Section":
    if len(text) > MAX_LENGTH:
        raise NotationError(_("A lesson is at most {limit} characters long.", limit=MAX_LENGTH))
    text = unify_lines(text)
    check_plain(text)
    too_deep = _("The lesson has a number too long or lists too deep to be read.")
    for number, written in enumerate(text.split("\n"), 1):
        if len(_LONE_DOT.findall(written)) > _MOST_DOTS:
            raise on_line(number, too_deep)
    try:
        values = _loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        cause = _(
            "This cannot be read ({detail}). Check its quotation marks, brackets and commas.",
            detail=excerpt(str(error).partition(" (at ")[0], 80),
        )
        raise on_line(int(line[1]) if line else text.rstrip().count("\n") + 1, cause) from None
    except (RecursionError, ValueError):
        raise NotationError(too_deep) from None
    return Section(values, text.split("\n"), translated)


def _loads(text: str) -> dict[str, Any]:
    with suppress(tomllib.TOMLDecodeError):
        # TOML would keep [[Step]] and [[step]] apart, and lose their order.
        if not _CAPITAL_IN_HEADER.search(text):
            return tomllib.loads(text)
    from swissgames.lessons.retyped import straightened  # late, for start-up time

    return tomllib.loads(straightened(text))


class Section:
    """`section` is "" for the head of the file, "defaults", or "step" with its `number` from 1."""

    def __init__(
        self,
        values: dict[str, Any],
        lines: list[str],
        translated: bool,
        section: str = "",
        number: int = 1,
        defaults: "Section | None" = None,
    ) -> None:
        self._lines, self._translated = lines, translated
        self._section, self._number, self._defaults = section, number, defaults
        self._asked: set[str] = set()
        self._values: dict[str, Any] = {}
        for spelt, value in values.items():
            key = visible(spelt).strip().lower().replace("-", "_")
            if key in self._values:
                raise self.fault(key, _("This is given twice."))
            self._values[key] = value

    def part(
        self, values: dict[str, Any], section: str, number: int = 1, defaults: "Section | None" = None
    ) -> "Section":
        return Section(values, self._lines, self._translated, section, number, defaults)

    def inner(self, values: dict[str, Any]) -> "Section":
        """A table written inside this one."""
        return self.part(values, self._section, self._number)

    def __contains__(self, key: str) -> bool:
        return key in self._values or bool(self._defaults and key in self._defaults)

    def take(self, key: str, kind: Any, default: Any = REQUIRED) -> Any:
        self._asked.add(key)
        if self._defaults and key in self._defaults:
            default = self._defaults.take(key, kind)
        if key not in self._values:
            if default is REQUIRED:
                for meant in get_close_matches(key, self._values.keys() - self._asked, 1, 0.7):
                    raise self.fault(meant, _("This is not known. Did you mean “{meant}”?", meant=key))
                raise self.fault(key, _("This is missing."))
            return default
        value = self._values[key] if key in _OWN_WORDS else _typed_plainly(self._values[key])
        if not fits(value, kind) and not fits(value := _unquoted(value), kind):
            plainest = get_args(kind)[0] if isinstance(kind, UnionType) else kind
            raise self.fault(key, _KINDS[get_origin(plainest) or plainest])
        return value

    def name(self, key: str, known: Collection[str], default: Any = REQUIRED) -> str:
        name = str(self.take(key, str, default)).strip().lower()
        if name != default:
            with self.blaming(key):
                check_name(name, known)
        return name

    def count(self, key: str, most: int) -> int:
        number: int = self.take(key, int, 1)
        if not 1 <= number <= most:
            raise self.fault(key, _("This must lie between 1 and {most}.", most=most))
        return number

    def items(self, key: str, default: Any = ()) -> tuple[str, ...]:
        """A list, or one text with blanks between its items."""
        given = self.take(key, list[str | int] | str | int, default)
        items = given if isinstance(given, list | tuple) else str(given).split()
        if len(items) > MAX_ITEMS:
            raise self.fault(key, _("A list has at most {limit} items.", limit=MAX_ITEMS))
        return tuple(str(item).strip().rstrip(",") for item in items)

    def words(self, key: str) -> Message | None:
        text = plain(self.take(key, str, ""))
        if len(text) > MAX_WORDS:
            raise self.fault(key, _("A text is at most {limit} characters long.", limit=MAX_WORDS))
        if not text:
            return None
        return Message(text) if self._translated else literal(text)

    def needed_words(self, key: str) -> Message:
        self.take(key, str)
        if words := self.words(key):
            return words
        raise self.fault(key, _("This is missing."))

    def finish(self) -> None:
        """Refuse whatever nobody asked for."""
        for key in self._values:
            if key not in self._asked:
                for meant in get_close_matches(key[:40], self._asked, 1, 0.7):
                    raise self.fault(key, _("This is not known. Did you mean “{meant}”?", meant=meant))
                raise self.fault(key, _("This has no meaning here."))

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except LocatedError:
            raise
        except InputError as error:
            raise self.fault(key, error.message) from None

    def fault(self, key: str, cause: Message) -> LocatedError:
        if key not in self._values and self._defaults and key in self._defaults:
            line = self._defaults._line_of(key)
        else:
            line = self._line_of(key)
        if self._section == "step":
            placed = _(
                "Line {line}, step {step}, “{key}”: {cause}",
                line=line,
                step=self._number,
                key=excerpt(key),
                cause=cause,
            )
        else:
            placed = _("Line {line}, “{key}”: {cause}", line=line, key=excerpt(key), cause=cause)
        error = LocatedError(placed)
        error.cause = cause
        return error

    def _line_of(self, key: str) -> int:
        """tomllib keeps no lines, so look for the key in this section; failing that, for its header."""
        section, steps, found = "", 0, 1
        for number, line in enumerate(map(visible, self._lines), 1):
            if header := _HEADER.match(line):
                section = header[1].lower()
                steps += section == "step"
            if section == self._section and (section != "step" or steps == self._number):
                if line.partition("=")[0].strip().lower().replace("-", "_") == key:
                    return number
                found = number if header else found
        return found


def plain(text: str) -> str:
    """However a text was wrapped in the file, it is one paragraph."""
    return " ".join(text.split())


def _typed_plainly(value: Any, depth: int = 0) -> Any:
    """Names, places and moves, without invisible characters and a word processor's dashes."""
    if isinstance(value, str):
        return value if value.isascii() else visible(value).translate(DASHES)
    if isinstance(value, list) and depth < 3:
        return [_typed_plainly(item, depth + 1) for item in value]
    if isinstance(value, dict) and depth < 3:
        plain = {
            _typed_plainly(name).lower(): _typed_plainly(item, depth + 1) for name, item in value.items()
        }
        return plain if len(plain) == len(value) else value  # Of two spellings, one is then refused by name.
    return value


def _unquoted(value: object) -> object:
    """A number or a truth that somebody has put in quotes."""
    text = value.strip().lower() if isinstance(value, str) else ""
    return (
        int(text) if re.fullmatch(r"[0-9]{1,40}", text) else {"true": True, "false": False}.get(text, value)
    )
