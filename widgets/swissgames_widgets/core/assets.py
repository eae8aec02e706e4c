"""The front end, in packs: each folder of static/ with its modules, its styles and its words."""

import json
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from swissgames import art
from swissgames.words import translate
from swissgames_widgets.core.scenes import Pack

STATIC = Path(__file__).parents[1] / "static"

_OTHER_PACK = re.compile(r'\bfrom "(\.\./[\w./]+)/[^"/]+";$', re.MULTILINE)
_JSDOC = re.compile(r" */\*\*\s.*?\*/", re.DOTALL)
_INDENT_OR_COMMENT = re.compile(r"^ *(?://.*|/\* .*\*/$)?", re.MULTILINE)
_WORDS = re.compile(r"""\bt\(\s*("(?:[^"\\]|\\.)*")""")


def packs(lang: str, *names: str) -> dict[str, Any]:
    """These folders and all that they import from, as assets. Others can be joined to them with `|`."""
    found: dict[str, Pack] = {}
    wanted = ["common", *names]
    for name in wanted:
        if f"pack:{name}" not in found:
            found[f"pack:{name}"] = _pack(name, lang)
            wanted += _imported(name)
    return found


@cache
def drawing_url(name: str) -> str:
    return svg_url(art.document(name).replace('"', "'"))


def svg_url(document: str) -> str:
    # `quote` alone would look at every byte in Python, which is slow on a map.
    for letter in ("%", *set(document) - {"%"}):
        if (quoted := quote(letter, safe=" /:=',;-.")) != letter:
            document = document.replace(letter, quoted)
    return "data:image/svg+xml," + document


@cache
def _files(name: str, suffix: str) -> dict[str, str]:
    paths = sorted((STATIC / name).glob(f"*{suffix}"))
    return {f"{name}/{path.name}": path.read_text(encoding="utf-8") for path in paths}


@cache
def _imported(name: str) -> list[str]:
    folders = _OTHER_PACK.findall("\n".join(_files(name, ".js").values()))
    return sorted({posixpath.normpath(f"{name}/{folder}") for folder in folders})


def words_of(name: str) -> list[str]:
    """The English of each `t("…")` in a folder's modules."""
    return [json.loads(literal) for literal in _WORDS.findall("\n".join(_files(name, ".js").values()))]


def _stripped(source: str) -> str:
    """Without comments and indentation. The line breaks stay, since the loader reads by the line."""
    return _INDENT_OR_COMMENT.sub("", _JSDOC.sub(lambda found: "\n" * found[0].count("\n"), source))


@cache
def _pack(name: str, lang: str) -> Pack:
    return {
        "modules": {path: _stripped(source) for path, source in _files(name, ".js").items()},
        "css": _stripped("\n".join(_files(name, ".css").values())),
        "words": {text: translate(text, lang) for text in words_of(name) if translate(text, lang) != text},
    }
