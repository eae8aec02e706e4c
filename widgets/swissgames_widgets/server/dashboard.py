"""The web server behind `swissgames serve`: Voilà, cut down to one notebook on one computer."""

import asyncio
import logging
import mimetypes
import re
import socket
import tempfile
import threading
import webbrowser
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import Application, RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.paths import collect_static_paths
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.static_file_handler import MultiStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from swissgames_widgets.core.installed import notebooks_folder, template_folder
from swissgames_widgets.core.loading_screen import add_words
from swissgames_widgets.server import listening
from swissgames_widgets.server.kernel_socket import KernelSocket
from swissgames_widgets.server.kernels import OwnKernelSpecs, PageKernels
from swissgames_widgets.tables.deployment import LOOPBACK, Deployment
from swissgames_widgets.tables.web import routes
from swissgames_widgets.tables.web.caller import LOCAL_NAMES

__all__ = ["serve"]

# What the page needs of Voilà, and what answers. Its other handlers serve files, themes and a login form.
VOILA_HANDLERS = {
    KernelHandler: KernelHandler,
    VoilaKernelWebsocketHandler: KernelSocket,
    VoilaShutdownKernelHandler: VoilaShutdownKernelHandler,
    MultiStaticFileHandler: MultiStaticFileHandler,
    FileFindHandler: FileFindHandler,
}


def serve(
    notebook: Path | None = None,
    *,
    port: int | None = None,
    open_browser: bool = True,
    data: Path | None = None,
    lan: bool = False,
) -> None:
    """Serve the dashboard, or another notebook in its place, until Ctrl-C or SIGTERM."""
    notebook = (notebook or notebooks_folder() / "app.ipynb").resolve(strict=True)
    deployment = Deployment(data, lan)
    sockets = listening.listen(port, deployment.interface)
    # Windows' registry may call these plain text, and a browser would then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # A client that asks for something wrong is told so; the terminal hears only of our own faults.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="swissgames-") as connection_folder:
        listening.run(_serve(_voila(notebook, connection_folder), deployment, sockets, open_browser))


async def _serve(
    voila: Voila, deployment: Deployment, sockets: list[socket.socket], open_browser: bool
) -> None:
    stopping = listening.stop_signal()
    voila.port = deployment.port = sockets[0].getsockname()[1]
    table_routes = routes.routes(deployment)  # before any kernel starts, since it tells them of the tables
    settings = voila.init_settings()  # starts to preheat a kernel
    settings["websocket_compression_options"] = {"compression_level": 1}  # as on Binder
    voila.app = Application(table_routes + _routes(voila), compress_response=True, **settings)
    await _preheating(voila)  # else the first page would start a second kernel, slowing both
    server = HTTPServer(voila.app)
    server.add_sockets(sockets)
    address = f"http://{LOOPBACK}:{voila.port}/"
    print(
        f"swissgames is at {address}\n{routes.announcement(deployment)}Press Ctrl-C to stop it.", flush=True
    )
    if open_browser:  # in a thread, because some browsers return only when they are closed
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    try:
        await stopping.wait()
    finally:
        server.stop()
        deployment.close()
        voila.log.setLevel(logging.CRITICAL)  # a kernel that is still starting complains as it is ended
        await _end_kernels(voila)


async def _end_kernels(voila: Voila) -> None:
    try:
        unwanted = await _preheating(voila)
        for rendering in unwanted:
            rendering.cancel()  # else it would fail when its kernel ends, with nobody to hear of it
    finally:
        await voila.kernel_manager.shutdown_all(now=True)
    await asyncio.gather(*unwanted, return_exceptions=True)


async def _preheating(voila: Voila) -> list[asyncio.Task[Any]]:
    """The tasks that render the next pages, once their kernels have been launched."""
    pools = voila.kernel_manager._pools.values()
    return [kernel["task"] for kernel in await asyncio.gather(*(each for pool in pools for each in pool))]


def _voila(notebook: Path, connection_folder: str) -> Voila:
    """Voilà with our settings alone: `initialize` would also run any voila.py in the current folder."""
    config = Config(
        VoilaConfiguration={
            "template": "base",  # for its scripts; the page comes from `template_paths`
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "preheat_kernel": True,
            "page_config_hook": add_words,
            "kernel_spec_manager_class": OwnKernelSpecs,
            "multi_kernel_manager_class": PageKernels,
        }
    )
    voila = Voila(
        config=config,
        log_level=logging.ERROR,
        notebook_path=str(notebook),
        connection_dir=connection_folder,
        template_paths=[str(template_folder())],
        static_paths=collect_static_paths(["voila"], "base"),
    )
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    return voila


def _routes(voila: Voila) -> list[Any]:
    """The first route that matches wins, so everything below the refusal is for this computer alone."""
    page = {
        "notebook_path": Path(voila.notebook_path).name,
        "template_paths": voila.template_paths,
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    return [
        (Foreign(), Refusal, {"status": 403, "reason": "swissgames answers only its own pages."}),
        ("/", PageHandler, page),
        *(
            (path, VOILA_HANDLERS[kind], *rest)
            for path, kind, *rest in voila.init_handlers()
            if kind in VOILA_HANDLERS
        ),
        (".*", Refusal, {"status": 404, "reason": "There is no such page. The games are at /"}),
    ]


class Foreign(Matcher):
    """Matches what another web site makes the user's browser ask, except following a link to us."""

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        headers = request.headers
        own_origin = f"http://{request.host}"
        is_ours = (
            request.host_name in LOCAL_NAMES  # a site can point its own name at 127.0.0.1
            and headers.get("Origin", own_origin) == own_origin
            and (
                headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
                or headers.get("Sec-Fetch-Dest") == "document"
            )
        )
        return None if is_ours else {}


class Refusal(RequestHandler):
    def initialize(self, status: int, reason: str) -> None:
        self.set_status(status)
        self.explanation = reason

    def prepare(self) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(self.explanation)


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]  # Voilà has no types
    """The notebook's page. A visitor who leaves before it arrives cannot end its kernel, so we do."""

    has_left = False

    def on_connection_close(self) -> None:
        self.has_left = True

    async def get(self) -> None:
        # Voilà would start a cold kernel for ?theme= or ?template=. Only the page reads the query.
        self.request.arguments.clear()
        html = ""
        async for part in self.get_generator():
            html += part
            self.write(part)
            self.flush()
        if self.has_left and (kernel := re.search(r'"kernelId": "([\w-]+)"', html)):
            await self.kernel_manager.shutdown_kernel(kernel[1], now=True)
