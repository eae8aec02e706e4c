"""The small pages on the way in: a code, a nickname, waiting, and a notice."""

from collections.abc import Mapping
from typing import NoReturn

from swissgames import InputError
from swissgames.words import Message, _
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.tables.limits import NICKNAME_LENGTH
from swissgames_widgets.tables.model.classroom import Classroom
from swissgames_widgets.tables.screens.client import Client
from swissgames_widgets.tables.screens.scenes import EntranceScene, EntranceStep, drawings


class _Card(Screen):
    drawing: str

    def assets(self) -> Mapping[str, object]:
        return drawings(self.drawing)

    def _card(self, step: EntranceStep) -> EntranceScene:
        return {"screen": "tables/entrance.js", "step": step, "drawing": self.drawing}


class Notice(_Card):
    drawing = "back-signposts"

    def __init__(self, message: Message) -> None:
        self._message = message

    def scene(self) -> EntranceScene:
        return {**self._card("notice"), "text": self.say(self._message)}

    def handler(self, kind: str) -> NoReturn:
        """A page may still ask for what it showed a moment ago."""
        raise InputError(self._message)


class Loading(_Card):
    drawing = "marmot"

    def scene(self) -> EntranceScene:
        return self._card("loading")

    def handler(self, kind: str) -> NoReturn:
        raise InputError(_("The lesson is still loading. Try again in a moment."))


class CodeScreen(_Card):
    drawing = "postbus"

    def __init__(self, client: Client) -> None:
        self._client = client

    def scene(self) -> EntranceScene:
        return self._card("code")

    def on_code(self, code: str) -> str:
        return self._client.directory.class_with_code(code, self._client.address).row.invitation


class JoinScreen(_Card):
    drawing = "backpack"

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom

    def scene(self) -> EntranceScene:
        return {**self._card("join"), "longest": NICKNAME_LENGTH}

    def on_recall(self, key: str) -> str | None:
        """The nickname under which this browser came in before."""
        access = self._classroom.directory.access(key)
        pupil = self._classroom.pupils.get(access.who) if access else None
        return pupil.nickname if pupil else None

    def on_join(self, nickname: str, ticket: str) -> str:
        return self._classroom.join(nickname, ticket).key


class WaitingScreen(_Card):
    drawing = "marmot"

    def __init__(self, nickname: str) -> None:
        self._nickname = nickname

    def scene(self) -> EntranceScene:
        return {**self._card("waiting"), "nickname": self._nickname}
