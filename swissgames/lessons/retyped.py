"""A lesson's file as it was meant, after a word processor or a chat has had it. Lines keep their numbers."""

import re
from collections.abc import Callable

from swissgames.files.textfile import DASHES, unfenced, visible

_DOUBLE, _SINGLE = '"“”„‟«»', "'‘’‚‹›"
_PLAIN = re.compile(rf"[^#{_DOUBLE}{_SINGLE}]+")
_COMMENT = re.compile(r"#.*")
_TRIPLE = re.compile(rf"[{_DOUBLE}](?:[\xa0\u202f]?[{_DOUBLE}]){{2}}|[{_SINGLE}]{{3}}")
_STRAIGHT = re.compile(r'''"""(?s:.*?)"{3,5}|\'\'\'(?s:.*?)\'{3,5}|"(?:\\.|[^\\"\n])*"|'[^'\n]*\'''')
# What may follow a text. After a comma comes another value or a key, unlike after a comma in a sentence.
_AT_TOP = re.compile(r"\s*(?:#.*|=.*)?")
_NESTED = re.compile(rf"\s*(?:$|[#=\]}}]|,\s*(?:$|[#\[\]{{}}0-9{_DOUBLE}{_SINGLE}]|[\w-]+\s*=))")
_NEAR = 200  # characters after a quotation mark that are looked at


def straightened(text: str) -> str:
    """Straight quotation marks around texts, and outside texts no capitals and nothing invisible."""
    text = unfenced(text, r"^\s*(\[|[\w-]+\s*=)")
    parts, at, depth = [], 0, 0
    while at < len(text):
        if found := _PLAIN.match(text, at):
            part, at = re.sub(r"[^\S\n]", " ", visible(found[0])).translate(DASHES).lower(), found.end()
            depth += sum(map(part.count, "[{")) - sum(map(part.count, "]}"))
        elif found := _COMMENT.match(text, at):
            part, at = "", found.end()
        else:
            part, at = _text_at(text, at, _NESTED.match if depth > 0 else _AT_TOP.fullmatch)
        parts.append(part)
    return "".join(parts)


def _text_at(text: str, start: int, may_follow: Callable[[str], object]) -> tuple[str, int]:
    """The text that begins here, and where it ends. If it has no end, the rest is left for the error."""

    def may_end(end: int) -> bool:
        return bool(may_follow(visible(text[end : end + _NEAR].partition("\n")[0])))

    straight, triple = _STRAIGHT.match(text, start), _TRIPLE.match(text, start)
    if straight and may_end(straight.end()):
        return straight[0], straight.end()
    if triple and (closer := _TRIPLE.search(text, triple.end())):
        return f'"""{_escaped(text[triple.end() : closer.start()])}"""', closer.end()
    marks = _DOUBLE if text[start] in _DOUBLE else _SINGLE
    for closer in re.compile(f"[{marks}\n]").finditer(text, start + 1):
        if closer[0] == "\n":
            break
        if may_end(closer.end()):
            return f'"{_escaped(text[start + 1 : closer.start()].strip())}"', closer.end()
    return text[start:], len(text)


def _escaped(words: str) -> str:
    return re.sub(r'\\.|"', lambda found: r"\"" if found[0] == '"' else found[0], words)
