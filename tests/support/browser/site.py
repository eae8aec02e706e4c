"""The static site, and a plain web host for it."""

import contextlib
import gzip
import os
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path

from tests.support.browser.servers import SWISSGAMES

GIVEN_SITE = os.environ.get("SWISSGAMES_TEST_SITE")  # a site's folder, for the browser tests in Voilà's place
PATH = "/some one/games/".replace(" ", "%20")
CHUNK = 16_384


def built_site(folder):
    if GIVEN_SITE:
        return Path(GIVEN_SITE)
    subprocess.run([*SWISSGAMES, "site", "--no-notebooks", str(folder)], check=True)
    return folder


class WebHost:
    """Serves `folder` under a path. It sends no header for caching unless told, and compresses only text."""

    def __init__(self, folder, megabits=None):
        self.folder, self.megabits = Path(folder), megabits
        self.sent = []  # each request's path, and the bytes of its answer
        self.cut = None  # files with this in their name break off halfway
        self.held = None  # files with this in their name wait halfway until it is None again
        self.is_up = True
        self.max_age = None  # seconds for which a browser may keep a file
        self._line, self._free_at = threading.Lock(), 0.0
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                with contextlib.suppress(ConnectionError):
                    if host.is_up:
                        host.answer(self)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def answer(self, request):
        name = request.path.removeprefix(PATH).partition("?")[0] or "index.html"
        file = self.folder / name
        if not request.path.startswith(PATH) or ".." in name or not file.is_file():
            self.sent.append((request.path, 0))
            request.send_error(404)
            return
        content, kind = file.read_bytes(), guess_type(name)[0] or "application/octet-stream"
        request.send_response(200)
        request.send_header("Content-Type", kind)
        if self.max_age:
            request.send_header("Cache-Control", f"max-age={self.max_age}")
        if file.suffix in (".html", ".js", ".svg"):
            content = gzip.compress(content, 6)
            request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(content)))
        request.end_headers()
        self.sent.append((request.path, len(content)))
        for at in range(0, len(content), CHUNK):
            if at >= len(content) / 2 and self.cut and self.cut in name:
                return
            while at >= len(content) / 2 and (held := self.held) and held in name:
                time.sleep(0.05)
            self._wait_for_the_line(len(content[at : at + CHUNK]))
            request.wfile.write(content[at : at + CHUNK])

    def _wait_for_the_line(self, size):
        if self.megabits:
            with self._line:
                due = self._free_at = max(self._free_at, time.monotonic()) + size * 8e-6 / self.megabits
            time.sleep(max(0, due - time.monotonic()))

    def has_sent(self, part):
        return any(part in path for path, _size in self.sent)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.held = None
        self._server.shutdown()
        self._server.server_close()


def wait_until_kept(page):
    """Until the site would work offline."""
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def wait_for_the_live_page(page):
    """Make `goto` and `reload` outlast the site's plain first page, whose controls would be found twice."""

    def waiting(navigate):
        def navigate_and_wait(*arguments, **options):
            response = navigate(*arguments, **options)
            if PATH in page.url:
                page.wait_for_selector("#first", state="detached")
            return response

        return navigate_and_wait

    page.goto, page.reload = waiting(page.goto), waiting(page.reload)
