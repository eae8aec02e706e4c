"""index.html: the first page's scene as plain HTML in each language, to show until Python has started."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from swissgames.words import LANGUAGES, _, translate
from swissgames_widgets.core import loading_screen
from swissgames_widgets.core.assets import STATIC, packs
from swissgames_widgets.core.installed import template_folder
from swissgames_widgets.dashboard.cards import card
from swissgames_widgets.dashboard.lobby import LobbyScene, lobby_scene
from swissgames_widgets.site.worker import late_parts

WORDS = {
    **loading_screen.WORDS,
    "loading": _("Loading the games: {done} of {all} MB", done="{done}", all="{all}"),
    "more": _("Loading more of the games…"),
    "download": late_parts.FAILED,
    "stopped": _("The games have stopped."),
    "old": _("This browser is too old for this site. It needs Safari 16.4, Chrome 112 or Firefox 128."),
}


def lobby_scenes(has_notebooks: bool) -> dict[str, LobbyScene]:
    """By language, and with a link to the site's notebooks."""
    title, blurb = _("Notebooks"), _("Program the games in Python, in this browser.")
    scenes: dict[str, LobbyScene] = {}
    for lang in LANGUAGES:
        links = [card(f"lab/?lang={lang}", title, blurb, "crystal", lang)] if has_notebooks else []
        scenes[lang] = {**lobby_scene(lang), "pages": [*lobby_scene(lang)["pages"], *links]}
    return scenes


def first_page(
    add_file: Callable[[str, bytes], str],
    lobbies: Mapping[str, LobbyScene],
    site: Mapping[str, Any],
    **linked: str,
) -> str:
    """`add_file(name, content)` returns a file's address. `site` is what the page's scripts are told."""
    folders = [Path(__file__).parent, STATIC, template_folder()]
    templates = Environment(loader=FileSystemLoader(folders), autoescape=True, undefined=StrictUndefined)
    words = {lang: {name: message.say(lang) for name, message in WORDS.items()} for lang in LANGUAGES}
    return templates.get_template("index.html").render(
        site={**site, "words": words},
        styles="\n".join(pack["css"] for pack in packs("en", "dashboard").values()),
        lobbies=lobbies,
        languages=LANGUAGES,
        translators={lang: partial(translate, lang=lang) for lang in LANGUAGES},
        picture=lambda url: add_file("picture.svg", unquote(url.partition(",")[2]).encode()),
        source=lambda name: templates.loader and templates.loader.get_source(templates, name)[0],
        **linked,
    )
