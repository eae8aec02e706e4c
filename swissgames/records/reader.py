"""Reading records, as people have typed, saved and mailed them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from swissgames.errors import InputError, NotationError, excerpt, on_line
from swissgames.files import textfile
from swissgames.files.fields import check_version
from swissgames.records.notes import QUOTES, Notes, unescape
from swissgames.records.tree import Node
from swissgames.records.writer import (
    KIND,
    MAX_GAMES,
    OWN_TAGS,
    TAG_NAME,
    VERSION,
    check_moves,
    check_nesting,
    spelling,
)
from swissgames.registry import parse_position
from swissgames.words import _

_TAG_START = re.compile(rf"\[\s*+{TAG_NAME}\s*+[{QUOTES}«»‹‘‚]")
_FENCE = r"(?:```++|~~~++)(?:[a-z]++(?=[^\S\n]*+$))?"
# How moves begin, unlike a chat's talk.
_MOVES = r"[^\S\n]*+(?:\d++[.…]|[{(]|\w++[@:]\w|(?:pass|[a-m]\d\d?)\b)"
# A repeated group ends with |(?!), which never matches. Without it, Python before 3.11.5 loses its place.
_TOKEN = re.compile(
    rf"""\s*+(?:
      (?P<tag>\[\s*+(?P<name>{TAG_NAME})\s*+["“„”](?P<value>(?:\\.|(?!["“”]\s*+\])[^\\"]|(?!))*+)["“”]\s*+\])
    | (?P<curled>\[\s*+(?P<label>{TAG_NAME})\s*+[«»‹‘‚]
        (?P<said>(?:(?![«»›‘’]\s*+\])[^\[]|(?!))*+)[«»›‘’]\s*+\])
    | (?P<comment>\{{(?:\\.|[^\\}}]|(?!))*+\}})
    | (?P<open>\() | (?P<close>\))
    | (?P<fence>{_FENCE}(?:(?!\s*+{_MOVES})(?:(?!{_TAG_START.pattern}|```|~~~|^{_MOVES}).|(?!))*+)?|`)
    | (?P<signature>^(?:--|[–—])[^\S\n]*+$(?:(?!{_TAG_START.pattern}).|(?!))*+)
    | (?P<number>\d++[.…]++)
    | (?P<move>(?:\s*+[@:,]\s*+|(?<=\w)\s*+-(?!-)\s*+|[^\s()\[\]{{}}`]|(?!))++)
    | (?P<stray>\S))""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


class _Token(NamedTuple):
    kind: str
    text: str
    line: int
    name: str = ""


class _Seen:
    """A text without its invisible characters, and with plain dashes. People's own words keep both."""

    def __init__(self, written: str) -> None:
        self._written, self.text = written, textfile.visible(written)
        gone = re.finditer(f"[{textfile.INVISIBLE}]", written) if len(self.text) < len(written) else ()
        self._gaps = [found.start() - count for count, found in enumerate(gone)]
        if not self.text.isascii():
            self.text = re.sub(r"(?<=[0-9])( ?)[‐‑‒–—−](?= ?[0-9])", r"\1-", self.text)

    def as_written(self, start: int, end: int) -> str:
        return self._written[start + bisect_left(self._gaps, start) : end + bisect_right(self._gaps, end)]


def read(text: str) -> list[tuple[Node, dict[str, str]]]:
    """The tree and the tags of each game in the text."""
    textfile.check_size(len(text))
    textfile.check_plain(text)
    games: list[list[_Token]] = []
    for token in _tokens(_without_mail(textfile.unify_lines(text))):
        if not games or _starts_another(token, games[-1]):
            games.append([])
            if len(games) > MAX_GAMES:
                raise on_line(token.line, _("A file may hold at most {limit} games.", limit=MAX_GAMES))
        games[-1].append(token)
    return [_read_game(tokens) for tokens in games]


def _without_mail(text: str) -> str:
    """Drop what stands before the first tag, and the marks that quote it. Lines keep their numbers."""
    seen = _Seen(text)
    first_tag = _TAG_START.search(seen.text)
    if not first_tag:
        raise on_line(
            1, _("This is not a game record: it has no line such as {tag}.", tag='[Format "swissgames/1"]')
        )
    *greeting, margin = seen.text[: first_tag.start()].split("\n")
    record = seen.as_written(first_tag.start(), len(seen.text))
    if margin.lstrip().startswith(">"):
        record = re.sub(
            rf"(?m)^(?:(?:[^\S\n]|[{textfile.INVISIBLE}]|(?!))*+>){{1,{margin.count('>')}}} ?", "", record
        )
    if margin.rstrip().endswith(tuple(textfile.QUOTATION_MARKS)):
        record = record.rstrip().rstrip(textfile.QUOTATION_MARKS)
    return "\n" * len(greeting) + record


def _starts_another(token: _Token, game: list[_Token]) -> bool:
    if token.kind != "tag":
        return False
    return game[-1].kind != "tag" or (token.name == "Format" and any(tag.name == "Format" for tag in game))


def _tokens(written: str) -> Iterator[_Token]:
    """Checks the limits as it goes, so that an oversized record is refused before a move is played."""
    seen = _Seen(written)
    text, line, counted_to, depth, moves = seen.text, 1, 0, 0, 0
    for match in _TOKEN.finditer(text.rstrip()):
        kind = str(match.lastgroup)
        line += text.count("\n", counted_to, match.start(kind))
        counted_to = match.start(kind)
        depth += (kind == "open") - (kind == "close")
        moves += kind == "move"
        try:
            check_nesting(depth)
            check_moves(moves)
            if kind == "stray" or depth < 0:
                raise _unpaired(match[kind])
        except InputError as error:
            raise on_line(line, error.message) from None
        if kind == "tag":
            yield _Token(kind, unescape(seen.as_written(*match.span("value"))), line, spelling(match["name"]))
        elif kind == "curled":
            yield _Token(
                "tag", unescape(seen.as_written(*match.span("said"))), line, spelling(match["label"])
            )
        elif kind == "comment":
            yield _Token(kind, "{" + seen.as_written(match.start(kind) + 1, match.end(kind) - 1) + "}", line)
        elif kind not in ("number", "fence"):
            yield _Token(kind, match[kind], line)


def _unpaired(bracket: str) -> NotationError:
    return NotationError(_("This “{bracket}” is incomplete or has no partner.", bracket=bracket))


def _check_closed(tokens: list[_Token]) -> None:
    """Before any move is played: after a lost bracket, good moves on later lines would get the blame."""
    opened = []
    for token in tokens:
        if token.kind == "open":
            opened.append(token.line)
        elif token.kind == "close" and opened:
            opened.pop()
    if opened:
        raise on_line(opened[-1], _unpaired("(").message)


def _read_game(tokens: list[_Token]) -> tuple[Node, dict[str, str]]:
    tags: dict[str, _Token] = {}
    at = tokens[0]
    _check_closed(tokens)
    try:
        for at in (token for token in tokens if token.kind == "tag"):
            if tags.setdefault(at.name.capitalize(), at) is not at:
                raise NotationError(_("The tag “{name}” is given twice.", name=excerpt(at.name)))
        for name in OWN_TAGS:
            if name not in tags:
                raise NotationError(_("The record lacks its tag “{name}”.", name=name))
        at = tags["Format"]
        check_version("".join(textfile.folded(at.text).split()), KIND, VERSION)
        at = tags["Position"]
        reader = _TreeReader(Node(parse_position(at.text)))
        for at in tokens[len(tags) :]:
            reader.follow(at)
    except InputError as error:
        raise on_line(at.line, error.message) from None
    reader.notes.attach()
    return reader.root, {tag.name: tag.text for name, tag in tags.items() if name not in OWN_TAGS}


class _TreeReader:
    def __init__(self, root: Node) -> None:
        self.root = self.node = root
        self._replaced: list[Node] = []
        self.notes = Notes()
        self._after_move = False

    def follow(self, token: _Token) -> None:
        match token.kind:
            case "move":
                self.node, self._after_move = self._play(token.text), True
            case "comment":
                self.notes.read(self.node, token.text[1:-1])
            case "open":
                if self.node.parent is None or not self._after_move:
                    raise NotationError(_("A variation must follow the move that it replaces."))
                self._replaced.append(self.node)
                self.node, self._after_move = self.node.parent, False
            case "close":
                self.node, self._after_move = self._replaced.pop(), True

    def _play(self, text: str) -> Node:
        move = self.node.position.parse_move(" ".join(text.split()))
        try:
            return self.node.play(move)
        except InputError as error:
            raise InputError(_("{move} cannot be played. {cause}", move=move, cause=error.message)) from None
