"""What a web server needs to offer tables. Keys travel after the # of a link, so no log ever sees one."""

import os
import re
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import RequestHandler, stream_request_body

from swissgames_widgets.core.tables_address import TABLES_VARIABLE, wants_tables
from swissgames_widgets.tables.deployment import FOLDER, Deployment
from swissgames_widgets.tables.web import caller, files
from swissgames_widgets.tables.web.connection import Connection


def pages(deployment: Deployment, base: str = "/") -> list[Any]:
    """The pages without a kernel, which anybody may ask for."""
    folder = re.escape(base + FOLDER)
    handlers = {
        f"{folder}socket": Connection,
        f"{folder}(.*)": FileHandler,
        folder.removesuffix("/"): ToTables,
    }
    return [(pattern, handler, {"deployment": deployment}) for pattern, handler in handlers.items()]


def routes(deployment: Deployment) -> list[Any]:
    """Put these first: they let only this computer's own requests through to whatever follows."""
    os.environ[TABLES_VARIABLE] = f"/{FOLDER}"
    return [*pages(deployment), (NotForKernels(deployment), TablesOnly, {"deployment": deployment})]


def announcement(deployment: Deployment) -> str:
    """What the terminal says about --lan."""
    if not deployment.lan:
        return ""
    where = " or ".join(f"http://{address}:{deployment.port}/" for address in deployment.room_addresses())
    return (
        f"Open to the room: other devices can join tables and classes at {where}\n"
        if where
        else "Open to the room, but this computer is on no network yet.\n"
    ) + "The dashboard and the teacher's page stay on this computer.\n"


class NotForKernels(Matcher):
    """Matches other devices, and the addresses of tables, for which a kernel would only be in the way."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        is_table = request.path == "/" and wants_tables(request.query)
        return {} if is_table or not caller.is_local(self._deployment, request) else None


@stream_request_body  # so that a request is refused before its body is read
class Plain(RequestHandler):
    def initialize(self, deployment: Deployment) -> None:
        self.deployment = deployment

    def prepare(self) -> None:
        if self.request.method not in ("GET", "HEAD") or not caller.knows_host(self.deployment, self.request):
            self.refuse(403)

    def data_received(self, chunk: bytes) -> None:
        """Nothing here takes a body."""

    def refuse(self, status: int) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish("This page is not open to you." if status == 403 else "There is no such page.")


class ToTables(Plain):
    def get(self) -> None:
        query = self.request.query
        self.redirect(FOLDER + (query and f"?{query}"))  # relative, for a proxy's prefix

    head = get


class TablesOnly(ToTables):
    """Leads from the first page to the tables, and refuses every other address."""

    def prepare(self) -> None:
        return super().prepare() if self.request.path == "/" else self.refuse(403)


class FileHandler(Plain):
    def get(self, name: str) -> None:
        file = files.find(name)
        if file is None:
            return self.refuse(404)
        is_packed = "gzip" in self.request.headers.get("Accept-Encoding", "")
        headers = {
            "Content-Type": f"{file.kind}; charset=utf-8",
            "Cache-Control": "private, max-age=31536000, immutable" if file.is_immutable else "no-cache",
            "Content-Security-Policy": "frame-ancestors 'none'",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Vary": "Accept-Encoding",
        }
        for header, value in (headers | ({"Content-Encoding": "gzip"} if is_packed else {})).items():
            self.set_header(header, value)
        return self.write(file.packed if is_packed else file.plain)

    head = get
