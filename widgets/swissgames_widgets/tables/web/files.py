"""What a page fetches over HTTP. An asset is named by its content, so that a browser keeps it for good."""

import gzip
import hashlib
import json
from functools import cache
from html import escape
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from swissgames_widgets.core.installed import template_folder

_STATIC = Path(__file__).resolve().parents[2] / "static"
_SCRIPTS = {
    Path(path).name: path for path in ("socket/page.js", "socket/connection.js", "loader.js", "stand-in.js")
}
_VERSIONS_KEPT = 16  # of one asset: four languages, and a few maps
_NAMES_KEPT = 128  # each map of a user's own brings two; every scene publishes what it needs again


class File(NamedTuple):
    kind: str
    plain: bytes
    packed: bytes
    is_immutable: bool = False


_assets: dict[str, File] = {}
_published: dict[str, list[tuple[object, str]]] = {}


def publish(name: str, asset: object) -> str:
    """The path at which the asset can now be fetched. Assets are the same for every seat."""
    versions = _published[name] = _published.pop(name, [])  # the latest last
    if len(_published) > _NAMES_KEPT:
        for _asset, path in _published.pop(next(iter(_published))):
            _assets.pop(path, None)
    for known, path in versions:
        if (known is asset or known == asset) and path in _assets:
            return path
    text = json.dumps(asset, separators=(",", ":"))
    path = f"assets/{hashlib.sha256(text.encode()).hexdigest()[:24]}.json"
    _assets[path] = _file("application/json", text)._replace(is_immutable=True)
    versions.append((asset, path))
    if len(versions) > _VERSIONS_KEPT:
        _assets.pop(versions.pop(0)[1], None)
    return path


def find(path: str) -> File | None:
    if path in _SCRIPTS:
        return _script(path)
    return _assets.get(path) if path else _page()


@cache
def release() -> str:
    return version("swissgames")


def _file(kind: str, text: str) -> File:
    return File(kind, text.encode(), gzip.compress(text.encode(), 6, mtime=0))


@cache
def _script(name: str) -> File:
    source = (_STATIC / _SCRIPTS[name]).read_text(encoding="utf-8")
    return _file("text/javascript", source.replace('from "../', 'from "./'))


@cache
def _page() -> File:
    """With the dashboard's loading screen."""
    from swissgames.words import LANGUAGES  # late, for start-up time
    from swissgames_widgets.core.loading_screen import WORDS

    style, tile, icon = (
        (template_folder() / name).read_text(encoding="utf-8")
        for name in ("page.css", "tile.svg", "favicon.svg")
    )
    sentences = dict.fromkeys(WORDS["noscript"].say(lang) for lang in LANGUAGES)
    noscript = "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)
    page = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    return _file("text/html", page.format(style=style, tiles=4 * tile, icon=quote(icon), noscript=noscript))
