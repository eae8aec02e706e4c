"""What enters and leaves the explorer. Secrets leave as replies to a request, never in a scene."""

import re
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import TypedDict

from swissgames import InputError, Record
from swissgames.files import textfile
from swissgames.game import Position
from swissgames.records.writer import MAX_GAMES
from swissgames.registry import find_game
from swissgames.words import _
from swissgames_widgets.core import address
from swissgames_widgets.core.links import dashboard_query, for_others
from swissgames_widgets.core.records import uploaded
from swissgames_widgets.core.scenes import Download
from swissgames_widgets.explorer import pasted, pasted_link, sharing
from swissgames_widgets.explorer.editor import editor_of
from swissgames_widgets.explorer.links import link, position_in
from swissgames_widgets.explorer.tree_screen import TreeScreen

_TAG = re.compile(r"\[\s*+(format|position)\s*+[^\w\s\]]", re.IGNORECASE)


def read_games(text: str) -> list[Record]:
    """Records, the texts of positions, or a link to one."""
    textfile.check_size(len(text))
    textfile.check_plain(text)
    letter = pasted.unquoted(text)
    has_link = pasted_link.has_link(letter)
    if _TAG.search(letter) or ("[" in text and not has_link):
        return Record.parse_all(text)
    if has_link:
        return [Record(_linked(letter))]
    return [Record(position) for position in pasted.read_positions(text, MAX_GAMES)]


def _linked(letter: str) -> Position:
    fault = InputError(_("This link holds no position."))
    for text in pasted_link.queries_in(letter):
        try:
            query = address.read_query(dashboard_query(text))
            if query.keys() & {"position", "seed"}:
                return position_in(query)
        except InputError as error:
            fault = error
    raise fault


class SharedPosition(TypedDict):
    text: str
    link: str | None  # None if it is too long
    exercise: str | None


@dataclass
class Exchange:
    screen: TreeScreen

    def on_share(self) -> SharedPosition:
        position = self.screen.position
        query = link("explore", position)
        return {
            "text": str(position),
            "link": query and for_others(query),
            "exercise": link("exercise", position),
        }

    def on_picture(self) -> Download:
        screen = self.screen
        return self._file("svg", sharing.picture(screen.study.node, screen.eyes, screen.lang))

    def on_replay(self, best_line: bool = False) -> Future[Download]:
        screen = self.screen
        line = [screen.study.node] if best_line else screen.study.line()
        job = partial(sharing.replay, line, screen.eyes, screen.lang, screen.target)
        file = self._file("html", "")
        return screen.scheduler.promise(lambda: {**file, "text": job()})

    def on_download(self, every_game: bool = False) -> Download:
        study = self.screen.study
        return self._file("txt", "\n".join(map(str, study.games if every_game else [study.record])))

    def on_open_record(self, data: str) -> None:
        self._add(read_games(uploaded(data)))

    def on_paste(self, text: str) -> None:
        self._add(read_games(text))

    def on_deal(self, game: str) -> None:
        self._add([Record(find_game(game).new_game())])

    def on_edit(self) -> None:
        self.screen.outlet.replace(editor_of(self.screen, self.screen.position, self.screen.take_edited))

    def _add(self, games: list[Record]) -> None:
        self.screen.go(self.screen.study.add(games))

    def _file(self, extension: str, text: str) -> Download:
        return {"name": f"{self.screen.position.game}.{extension}", "text": text}
