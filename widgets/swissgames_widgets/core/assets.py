"""The front end, in packs: each folder of static/ with its modules, its styles and its words."""

import json
import posixpath
import re
import string
from functools import cache
from pathlib import Path
from typing import Any, TypedDict
from urllib.parse import quote

from swissgames import art
from swissgames.words import translate
from swissgames_widgets.core.scenes import Pack

STATIC = Path(__file__).parents[1] / "static"

_UNQUOTED = frozenset(" /:=',;-." + string.ascii_letters + string.digits)


class Folder(TypedDict):
    modules: dict[str, str]
    css: str
    texts: list[str]  # the English of each `t("…")`
    imports: list[str]  # other folders


# Both by name. The static site brings them ready, since a browser's Python is slow to read them.
FOLDERS: dict[str, Folder] = {}
DRAWING_URLS: dict[str, str] = {}


def packs(lang: str, *names: str) -> dict[str, Any]:
    """These folders and all that they import from, as assets. Others can be joined to them with `|`."""
    found: dict[str, Pack] = {}
    wanted = ["common", *names]
    for name in wanted:
        if f"pack:{name}" not in found:
            found[f"pack:{name}"] = _pack(name, lang)
            wanted += folder(name)["imports"]
    return found


def drawing_url(name: str) -> str:
    if name not in DRAWING_URLS:
        DRAWING_URLS[name] = svg_url(art.document(name).replace('"', "'"))
    return DRAWING_URLS[name]


def svg_url(document: str) -> str:
    # `quote` alone would look at every byte in Python, which is slow on a map.
    for letter in ("%", *set(document) - _UNQUOTED - {"%"}):
        document = document.replace(letter, quote(letter))
    return "data:image/svg+xml," + document


def folder(name: str) -> Folder:
    if name not in FOLDERS:
        modules = _files(name, ".js")
        source = "\n".join(modules.values())
        others = re.findall(r'\bfrom "(\.\./[\w./]+)/[^"/]+";$', source, re.MULTILINE)
        FOLDERS[name] = {
            "modules": {path: _stripped(module) for path, module in modules.items()},
            "css": _stripped("\n".join(_files(name, ".css").values())),
            "texts": [json.loads(text) for text in re.findall(r"""\bt\(\s*("(?:[^"\\]|\\.)*")""", source)],
            "imports": sorted({posixpath.normpath(f"{name}/{other}") for other in others}),
        }
    return FOLDERS[name]


def _files(name: str, suffix: str) -> dict[str, str]:
    paths = sorted((STATIC / name).glob(f"*{suffix}"))
    return {f"{name}/{path.name}": path.read_text(encoding="utf-8") for path in paths}


def _stripped(source: str) -> str:
    """Without comments and indentation. The line breaks stay, since the loader reads by the line."""
    untyped = re.sub(r" */\*\*\s.*?\*/", lambda found: "\n" * found[0].count("\n"), source, flags=re.DOTALL)
    return re.sub(r"^ *(?://.*|/\* .*\*/$)?", "", untyped, flags=re.MULTILINE)


@cache
def _pack(name: str, lang: str) -> Pack:
    read = folder(name)
    words = {text: said for text in read["texts"] if (said := translate(text, lang)) != text}
    return {"modules": read["modules"], "css": read["css"], "words": words}
