"""Open the dashboard on this computer, and with --lan its tables and classes to the room."""

import argparse
import os
from pathlib import Path

from swissgames_widgets.cli._options import add_server_options
from swissgames_widgets.core.links import SITE_VARIABLE, site_address
from swissgames_widgets.server import quick_start


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_options(parser)
    parser.add_argument("--data", type=Path, metavar="DIR", help="keep tables and classes in this folder")
    parser.add_argument(
        "--site",
        type=_site,
        metavar="URL",
        help="lead links to exercises, positions and puzzles to this site",
    )
    reach = parser.add_mutually_exclusive_group()
    reach.add_argument("--lan", action="store_true", help="let the room's devices join tables and classes")
    reach.add_argument(
        "--public-url",
        metavar="URL",
        help="serve only tables and classes, to a reverse proxy at this address",
    )


def _site(text: str) -> str:
    try:
        return site_address(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def run(options: argparse.Namespace) -> None:
    if options.site:
        os.environ[SITE_VARIABLE] = options.site  # for the kernels
    data = options.data and options.data.expanduser().resolve()
    if data:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)  # a bad folder is told now, not in class
    if options.public_url is not None:
        from swissgames_widgets.server.school import serve_school  # late, for start-up time

        serve_school(options.public_url, options.port, data)
    else:
        quick_start.import_jsonschema()
        from swissgames_widgets.server.dashboard import serve

        serve(port=options.port, open_browser=not options.no_browser, data=data, lan=options.lan)
