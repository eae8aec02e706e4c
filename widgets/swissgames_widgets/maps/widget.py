"""The map editor in a notebook."""

import os
from typing import Any

from swissgames import InputError
from swissgames.files import textfile
from swissgames.garibaldi import Deck, Map, Position, new_game
from swissgames.garibaldi.maps import map_file
from swissgames.words import _
from swissgames_widgets.maps import files
from swissgames_widgets.maps.draft import blank
from swissgames_widgets.maps.files import Opened
from swissgames_widgets.maps.screen import MapScreen
from swissgames_widgets.notebook.widget import ScreenWidget
from swissgames_widgets.play.widget import Board


class MapEditor(ScreenWidget):
    """An editor for a Garibaldi map and its deck. It begins empty, or with `map` and `deck`.

    `map` is a `Map`, or the path of a file: a CSV, a workbook, or what `save` wrote. `deck` is a `Deck`.
    `lang` is "de", "fr", "it" or "en", and by default the browser's language. Raises `InputError` for an
    unreadable file or an unknown language, and `OSError` for a file that it cannot open. Other `options` are
    those of every ipywidget, such as `layout`.

    >>> from swissgames import garibaldi
    >>> from swissgames_widgets import MapEditor
    >>> editor = MapEditor(garibaldi.Map.built_in("teaching"))
    >>> len(editor.map.spaces), len(editor.deck)
    (30, 55)
    >>> editor.close()
    """

    def __init__(
        self,
        map: Map | str | os.PathLike[str] | None = None,
        deck: Deck | None = None,
        lang: str | None = None,
        **options: Any,
    ) -> None:
        if not isinstance(map, Map | str | os.PathLike | None) or not isinstance(deck, Deck | None):
            raise InputError(_("The map editor takes a map or the path of its file, and a deck."))
        if isinstance(map, Map):
            opened = Opened(blank().with_map(*map_file.read(str(map))))
        else:
            opened = Opened(blank()) if map is None else files.read(textfile.read_bytes(map), blank())
        if deck is not None:
            opened = opened._replace(draft=opened.draft.with_deck(deck))
        self._editor = MapScreen(opened, has_library=False)
        super().__init__(self._editor, lang, **options)

    @property
    def map(self) -> Map:
        """The `Map` as it is now. Raises `InputError`, which names a fault, until it can be played."""
        with self._lock:
            return self._editor.playable()[0]

    @property
    def deck(self) -> Deck:
        """The `Deck` as it is now. Raises `InputError` if it has no cards."""
        with self._lock:
            return Deck.parse(self._editor.draft.deck_text())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the map, finished or not, to `path`. Raises `OSError`.

        A name that ends in .csv gets the map alone. Any other gets JSON with the deck and the background too.
        """
        with self._lock:
            is_table = os.fspath(path).lower().endswith(".csv")
            textfile.write_text(path, self._editor.on_download("map" if is_table else "all")["text"])

    def board(self, position: Position | None = None, **options: Any) -> Board:
        """Return a `Board` that shows the background, with a new game on this map or else with `position`.

        `options` are those of `Board`, such as `bots`. Raises `InputError` as `map` and `Board` do.
        """
        with self._lock:
            board_map, deck = self._editor.playable()
            start = new_game(map=board_map, deck=deck) if position is None else position
            board = Board(start, **{"lang": None if self._follows_browser else self.lang, **options})
            if start.map == board_map:
                board._lay_under(self._editor.background)
            return board

    def _picture(self) -> str | None:
        return self._editor.picture().replace("<svg ", '<svg width="240" role="img" ', 1) or None

    def _sketch(self) -> str | None:
        return self._picture()
