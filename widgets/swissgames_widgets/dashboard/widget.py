"""The dashboard as a widget."""

from typing import Any

from swissgames import art
from swissgames.registry import game_names
from swissgames_widgets.dashboard.lobby import lobby_scene
from swissgames_widgets.dashboard.shell import Shell
from swissgames_widgets.notebook.widget import ScreenWidget


class Dashboard(ScreenWidget):
    """All of swissgames in one widget. Under Voilà it fills the page and follows the address.

    `lang` is "de", "fr", "it" or "en", and by default the browser's language. Raises `InputError` for
    another. Other `options` are those of every ipywidget, such as `layout`.
    """

    def __init__(self, lang: str | None = None, **options: Any) -> None:
        super().__init__(Shell(self._speak), lang, **options)
        lobby_scene(self.lang)  # imports the games now, since Voilà runs this before the visitor comes

    def _picture(self) -> str:
        """The covers of the first page: what the dashboard shows is only known in the browser."""
        covers = [name for game in game_names() if (name := f"cover-{game}") in art.names()]
        shapes = "".join(
            f'<svg x="{330 * place}" width="320" height="180">{art.shapes(name)}</svg>'
            for place, name in enumerate(covers)
        )
        width = 330 * len(covers) - 10
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 180" width="{width}" role="img">'
            f"<title>swissgames</title>{shapes}</svg>"
        )

    def _speak(self, lang: str) -> None:
        self.lang = lang
        self._follows_browser = False
