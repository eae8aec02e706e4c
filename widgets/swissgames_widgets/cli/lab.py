"""Copy the notebooks to a working folder and open them in JupyterLab.

A notebook that is already in the folder is left as it is. Delete it to get a fresh copy.
"""

import argparse
import os
import socket
from pathlib import Path

from swissgames_widgets.cli._options import add_server_options
from swissgames_widgets.core.installed import notebooks_folder
from swissgames_widgets.server import quick_start

FIRST_NOTEBOOK = "labyrinth.ipynb"
# Its labconfig/ changes JupyterLab's defaults, so a user's own settings still win.
_DEFAULTS = Path(__file__).parents[1] / "notebook"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("swissgames-notebooks"),
        help="the working folder (default: %(default)s)",
    )
    add_server_options(parser)


def run(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser().resolve()
    copied = copy_missing(notebooks_folder(), folder)
    print(f"Your notebooks are in {folder} ({len(copied)} new).", flush=True)

    folders = [os.environ.get("JUPYTER_CONFIG_PATH"), str(_DEFAULTS)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))

    quick_start.import_jsonschema()
    from jupyterlab.labapp import LabApp

    from swissgames_widgets.notebook.server_log import shorten_stale_requests  # late, for start-up time
    from swissgames_widgets.server.kernels import OwnKernelSpecs

    shorten_stale_requests()
    arguments = [
        f"--ServerApp.root_dir={folder}",
        f"--ServerApp.kernel_spec_manager_class={OwnKernelSpecs.__module__}.{OwnKernelSpecs.__name__}",
        "--ServerApp.ip=127.0.0.1",
        "--allow-root",
        # Neither Jupyter's news nor its update check: they ask outside hosts.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    if folder / FIRST_NOTEBOOK in copied:  # on later visits, JupyterLab reopens the last tabs
        arguments.append(f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}")
    if options.port is not None:
        arguments += [f"--port={options.port or _free_port()}", "--port-retries=0"]
    if options.no_browser:
        arguments.append("--no-browser")
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]


def _free_port() -> int:
    """Given port 0, JupyterLab would print that in place of the one that it got."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port


def copy_missing(source: Path, folder: Path) -> list[Path]:
    """Copy the files of `source` that `folder` lacks, and return the new copies."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the notebooks")
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for original in sorted(source.rglob("*")):
        relative = original.relative_to(source)
        copy = folder / relative
        is_litter = any(part.startswith((".", "__")) for part in relative.parts)
        if original.is_dir() or is_litter or copy.exists():
            continue
        copy.parent.mkdir(parents=True, exist_ok=True)
        # Half a copy, left by a full disk, would pass for the user's edit ever after.
        partial = copy.with_name(f".{copy.name}.part")
        partial.write_bytes(original.read_bytes())
        copied.append(partial.rename(copy))
    return copied
