"""Write A4 sheets to print: exercises with their answer key, the rules, a lesson plan, or a paper game.

Each sheet is one HTML file that needs nothing else. Open it in a browser and print it, or save it as a PDF.
"""

import argparse
import errno
from pathlib import Path
from typing import TYPE_CHECKING

from swissgames.words import LANGUAGES

if TYPE_CHECKING:
    from swissgames_widgets.paper.document import PrintedDocument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, metavar="GAME", help="labyrinth (the default) or garibaldi")
    add("--level", type=int, metavar="N", help="from 1 to 4 (default: 2)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same exercises (default: a new one)")
    add("--count", type=int, metavar="N", help="how many exercises (default: 4)")
    add("--size", type=int, metavar="N", help="Labyrinth's board: 5, 7, 9, 11 or 13 (default: 7)")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--rules", action="store_true", help="write the rules on one page instead")
    instead.add_argument("--kit", action="store_true", help="write Garibaldi's map, cards and sheets instead")
    instead.add_argument(
        "--plan", metavar="NAME", help="write a lesson plan instead: rules, paths, deduction or course"
    )
    add("--lang", default="en", help=f"{', '.join(LANGUAGES)} (default: en)")
    add("--out", type=Path, default=Path(), metavar="DIR", help="the folder to write to (default: this one)")
    add("--force", action="store_true", help="replace files that are already there")


def run(options: argparse.Namespace) -> None:
    from swissgames_widgets.core.language import read_language  # late, for start-up time

    folder = options.out.expanduser()
    if folder.suffix.lower() in (".html", ".pdf") or folder.is_file():
        raise ValueError(f"--out names the folder for the sheets, and {folder} looks like a file.")
    files = {folder / name: html for name, html in _documents(options, read_language(options.lang))}
    for path in files:
        if (path.exists() or path.is_symlink()) and not options.force:
            raise FileExistsError(errno.EEXIST, "This file is already there. --force replaces it.", path)
    folder.mkdir(parents=True, exist_ok=True)
    for path, html in files.items():
        with path.open("w" if options.force else "x", encoding="utf-8") as file:
            file.write(html)
        print(path)


def _documents(options: argparse.Namespace, lang: str) -> "list[PrintedDocument]":
    # Late, for start-up time.
    from swissgames_widgets.core.game_ui import kits
    from swissgames_widgets.paper.order import Order

    instead = next((name for name in ("rules", "kit", "plan") if getattr(options, name)), None)
    if instead and (options.level, options.seed, options.count) != (None, None, None):
        raise ValueError(f"--level, --seed and --count are for exercises, not for --{instead}.")
    if instead and options.size is not None:
        raise ValueError(f"--size is for exercises, not for --{instead}.")
    if options.kit and options.game not in (None, *kits()):
        raise ValueError(f"Only {' or '.join(kits())} has a kit to print and play.")
    given = {key: getattr(options, key) for key in ("game", "level", "seed", "count", "size", "plan")}
    order = Order.read({key: str(value) for key, value in given.items() if value is not None})
    sheets = [instead] if instead else ["exercises", "key"]
    return [order._replace(sheet=sheet).document(lang) for sheet in sheets]
