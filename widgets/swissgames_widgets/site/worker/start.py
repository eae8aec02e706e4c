"""The two workers' entry points. `js` is the object that static/site/worker.js passes."""

import gc
import json
import os
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from swissgames_widgets.core.links import SITE_VARIABLE
from swissgames_widgets.site.worker.late_parts import LateParts
from swissgames_widgets.site.worker.scheduler import WorkerScheduler, work

PACKAGES = Path(__file__).parents[3]
GZIP = 31  # zlib's name for the format


def dashboard(js: Any) -> Callable[[str, Any], None]:
    """Show the dashboard. Returns the function that takes what the page and the other worker send."""
    from swissgames_widgets.core import assets  # for the other worker's start-up time
    from swissgames_widgets.core.game_ui import presenter  # for the other worker's start-up time
    from swissgames_widgets.dashboard import lobby  # for the other worker's start-up time
    from swissgames_widgets.site.worker.outlet import WorkerOutlet  # for the other worker's start-up time

    _set_up(js)
    assets.FOLDERS.update(json.loads((PACKAGES / "folders.json").read_bytes()))
    for urls in json.loads((PACKAGES / "drawings.json").read_bytes()).values():
        assets.DRAWING_URLS.update(urls)
    lobby.SCENES.update(json.loads((PACKAGES / "lobbies.json").read_bytes()))
    scheduler = WorkerScheduler(js.setTimer, js.handOver)
    outlet = WorkerOutlet(js.post, scheduler, list(js.languages))
    _collect_from_now()

    def receive(kind: str, content: Any) -> None:
        if kind == "message":
            outlet.receive(content)
        elif kind == "timer":
            scheduler.ring(content)
        elif kind == "import":
            presenter(content)
        elif kind == "outcome":
            scheduler.hear(content.to_bytes())
        else:
            scheduler.work_alone()

    return receive


def jobs(js: Any) -> Callable[[str, Any], None]:
    """Returns the function that runs a job and posts its outcome."""
    _set_up(js)
    _collect_from_now()
    return lambda _kind, job: js.finish(work(job.to_bytes()))


def _collect_from_now() -> None:
    """The collector is off during the imports, and need never look at what they made."""
    gc.freeze()
    gc.enable()


def _set_up(js: Any) -> None:
    def install(part: str) -> bool:
        packed = js.download(part)
        try:
            js.unpack(zlib.decompress(packed.to_bytes() if packed else b"", GZIP))
        except zlib.error:
            js.tellFailure()
            return False
        return True

    os.environ[SITE_VARIABLE] = js.address
    parts = json.loads((PACKAGES / "late-parts.json").read_bytes())
    LateParts(parts, install, PACKAGES).join(sys.meta_path)
