"""One page's WebSocket: the limits on what comes in, and scenes on their way out."""

import asyncio
import json
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from tornado.web import HTTPError, stream_request_body
from tornado.websocket import WebSocketClosedError, WebSocketHandler, WebSocketProtocol13

from swissgames_widgets.tables import limits
from swissgames_widgets.tables.deployment import FOLDER, Deployment
from swissgames_widgets.tables.web import caller, files

if TYPE_CHECKING:
    from swissgames_widgets.core.scheduler import Scheduler
    from swissgames_widgets.tables.screens.scenes import SceneMessage
    from swissgames_widgets.tables.screens.session import Session

BROKE_A_RULE = 1008  # the WebSocket status


@stream_request_body
class Connection(WebSocketHandler):
    """The outlet of a `Session`. The page's first message says where it is; the others go to the screen."""

    max_message_size = limits.MESSAGE_BYTES
    ping_interval = 20.0  # finds the pages that vanished, and keeps a proxy from hanging up
    ping_timeout = 20.0

    def initialize(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._address = caller.address_of(deployment, self.request)
        self._session: Session | None = None
        self._allowance = limits.Allowance(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND)
        self._loop = asyncio.get_running_loop()
        self._is_open = self._is_stale = False
        self._last_scene, self._next_scene_at = "", 0.0
        self._unsent = 0

    def prepare(self) -> None:
        counts = self._deployment.sockets
        if self.request.method != "GET" or not caller.knows_host(self._deployment, self.request):
            raise HTTPError(403)
        if (
            sum(counts.values()) >= limits.SOCKETS
            or counts.get(self._address, 0) >= limits.SOCKETS_AN_ADDRESS
        ):
            raise HTTPError(429)

    def data_received(self, chunk: bytes) -> None:
        """A handshake has no body."""

    def check_origin(self, origin: str) -> bool:
        return caller.is_own_origin(self._deployment, origin, self.request)

    def open(self, *_arguments: str, **_named: str) -> None:
        self._is_open = True
        self._deployment.sockets[self._address] = self._deployment.sockets.get(self._address, 0) + 1
        self.set_nodelay(True)
        self._hello_timer = self._loop.call_later(limits.HELLO_SECONDS, self._hang_up, "no hello")

    def on_close(self) -> None:
        if not self._is_open:
            return
        self._is_open = False
        self._hello_timer.cancel()
        self._deployment.sockets[self._address] -= 1
        if not self._deployment.sockets[self._address]:
            del self._deployment.sockets[self._address]
        if self._session:
            self._session.close()

    def _hang_up(self, reason: str) -> None:
        self.close(BROKE_A_RULE, reason)
        self.on_close()

    def on_message(self, text: str | bytes) -> None:
        from swissgames_widgets.core.screen import answer  # late, for start-up time

        if not self._is_open:
            return None
        if not self._allowance.spend():
            return self._hang_up("too many messages")
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return self._hang_up("not JSON")
        if self._session:
            return answer(self._session, message, self._send_after_scene)
        return self._greet(message)

    def _greet(self, message: object) -> None:
        # Late, for start-up time.
        from swissgames_widgets.tables.screens.client import Client
        from swissgames_widgets.tables.screens.links import Links
        from swissgames_widgets.tables.screens.session import Session, read_hello

        hello = read_hello(message)
        if hello is None:
            return self._hang_up("no hello")
        self._hello_timer.cancel()
        deployment, request = self._deployment, self.request
        origin = request.headers.get("Origin", f"{request.protocol}://{request.host}")
        links = Links(deployment, origin, request.path.removesuffix(f"{FOLDER}socket"))
        is_teacher = caller.is_local(deployment, request) or deployment.is_staff(hello["staff"])
        self._session = Session(Client(deployment, links, self._address, is_teacher), hello)
        self._session.open(self)
        if self._session.is_teacher and isinstance(self.ws_connection, WebSocketProtocol13):
            self.ws_connection.params.max_message_size = limits.TEACHERS_MESSAGE_BYTES
        return self.changed()

    @property
    def lang(self) -> str:
        assert self._session
        return self._session.lang

    @property
    def scheduler(self) -> "Scheduler":
        return self._deployment.directory.scheduler

    def changed(self) -> None:
        """Changes that come together make one scene."""
        if not self._is_stale:
            self._is_stale = True
            self._loop.call_soon(self._send_scene_in_turn)

    def emit(self, kind: str, **fields: object) -> None:
        self._send_after_scene({"kind": kind, **fields})

    def replace(self, screen: object) -> None:
        raise NotImplementedError("a session is its socket's only screen")

    def _send_scene_in_turn(self) -> None:
        if (wait := self._next_scene_at - time.monotonic()) > 0:
            self._loop.call_later(wait, self._send_scene)
        else:
            self._send_scene()

    def _send_scene(self) -> None:
        if not (self._is_stale and self._is_open and self._session):
            return
        scene, assets = self._session.present()
        self._is_stale = False
        paths = {name: files.publish(name, asset) for name, asset in assets.items()}
        message: SceneMessage = {"kind": "scene", "scene": scene, "assets": paths, "release": files.release()}
        text = _json(message)
        # An equal scene would tell a seat that something has happened which it may not know.
        if text != self._last_scene:
            self._last_scene, self._next_scene_at = (
                text,
                time.monotonic() + self._session.seconds_between_scenes,
            )
            self._write(text)

    def _send_after_scene(self, message: Mapping[str, object]) -> None:
        """A reply follows the scene that it has caused, as it does in a widget."""

        def send() -> None:
            self._send_scene()
            self._write(_json(message))

        self._loop.call_soon(send)

    def _write(self, text: str) -> None:
        if self._unsent >= limits.MESSAGES_UNSENT:
            self._hang_up("not reading")
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(self._written)
            self._unsent += 1

    def _written(self, outcome: "asyncio.Future[None]") -> None:
        self._unsent -= 1
        if not outcome.cancelled():
            outcome.exception()  # a page that has gone needs no report


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), check_circular=False)
