"""Write the built-in Garibaldi maps: python docs/mapmaking/make_maps.py [NAME ...]"""

import argparse
import csv
import io
from pathlib import Path

from layout import Space, lay_out
from plan import HERE, KINDS, Plan
from sheet import draw
from terrain import Terrain

DATA = HERE.parents[1] / "swissgames" / "garibaldi" / "data"


def table(plan: Plan, spaces: dict[int, Space]) -> str:
    """The map as CSV. A link is named once, at its lower number, so that it is removed in one place."""
    regions = {int(number): name for name, numbers in plan.regions.items() for number in numbers.split()}
    links = [plan.links(kind) for kind in KINDS]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["space", "name", "x", "y", "role", "region", *KINDS])
    for number, space in spaces.items():
        neighbours = [" ".join(str(b) for a, b in of_kind if a == number) for of_kind in links]
        writer.writerow(
            [number, space.name, space.x, space.y, plan.role(number), regions[number], *neighbours]
        )
    return text.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["romagna", "lagoons", "teaching"])
    parser.add_argument("--out", type=Path, default=DATA)
    parser.add_argument("--no-picture", action="store_true", help="write only the CSV, which is quick")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.names:
        plan = Plan.load(name)
        spaces = lay_out(plan)
        (arguments.out / f"{name}.csv").write_text(table(plan, spaces), encoding="utf-8", newline="\n")
        if not arguments.no_picture:
            picture = draw(Terrain(plan, spaces))
            (arguments.out / f"{name}.svg").write_text(picture, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
