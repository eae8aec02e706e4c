"""Writes the site's dashboard. Each file under app/ is named by its content, so releases cannot mix."""

import base64
import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from swissgames.drawing.png import png
from swissgames_widgets.core.assets import STATIC
from swissgames_widgets.core.installed import template_folder
from swissgames_widgets.site import parts
from swissgames_widgets.site.first_page import first_page, lobby_scenes

_MODULES = (
    "loader.js",
    "stand-in.js",
    "site/page.js",
    "site/ahead.js",
    "site/worker.js",
    "site/python.js",
    "site/tar.js",
)
_PAPER = "#f5f1e6"


class _Release:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.hashes: dict[str, str] = {}  # by address, as `fetch` takes them for `integrity`

    def add(self, name: str, content: bytes) -> str:
        """Write a file, and return its address."""
        return self.write(f"app/{_digest(content)}-{name}", content)

    def add_folder(self, files: Mapping[str, bytes]) -> str:
        """For files that name each other."""
        address = f"app/{_digest(b''.join(files.values()))}"
        for name, content in files.items():
            self.write(f"{address}/{name}", content)
        return address

    def write(self, address: str, content: bytes) -> str:
        (self._folder / address).parent.mkdir(parents=True, exist_ok=True)
        (self._folder / address).write_bytes(content)
        self.hashes[address] = "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        return address


def write_dashboard(folder: Path, pyodide: Path, has_notebooks: bool) -> None:
    """Write index.html, its service worker and app/ into `folder`."""
    release = _Release(folder)
    lobbies, downloads = lobby_scenes(has_notebooks), {}
    for name, archive in parts.archives(pyodide, lobbies).items():
        # Packed here, since not every host compresses. One that saw ".gz" might unpack it on the way.
        packed = gzip.compress(archive, compresslevel=6, mtime=0)
        downloads[name] = {"url": release.add(f"{name}.bin", packed), "size": len(packed)}
    code = release.add_folder({name: (STATIC / name).read_bytes() for name in _MODULES})
    icon = (template_folder() / "favicon.svg").read_text(encoding="utf-8")
    icons = {size: release.add(f"icon-{size}.png", png(icon, size)) for size in (192, 512)}
    name = _digest("".join(release.hashes).encode())
    page = first_page(
        release.add,
        lobbies,
        {"release": name, "code": code, "downloads": downloads},
        manifest=release.add("manifest.json", json.dumps(_manifest(icons)).encode()),
        icon=release.add("icon.svg", icon.encode()),
        touch_icon=release.add("icon-180.png", png(icon, 180, "#5f9450")),
    ).encode()
    # The service worker keeps a copy, since some hosts add scripts of their own to HTML.
    kept = {"page": release.add("page.bin", page), "release": name, "hashes": release.hashes}
    service_worker = (STATIC / "site/service-worker.js").read_text(encoding="utf-8")
    (folder / "sw.js").write_bytes(f"const RELEASE = {json.dumps(kept)};\n{service_worker}".encode())
    (folder / "index.html").write_bytes(page)
    (folder / ".nojekyll").touch()  # else GitHub Pages leaves out names that begin with "_"


def _manifest(icons: Mapping[int, str]) -> dict[str, object]:
    return {
        "name": "swissgames",
        "short_name": "swissgames",
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [{"src": f"../{url}", "sizes": f"{n}x{n}", "type": "image/png"} for n, url in icons.items()],
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
